"""How well a classifier did. As in MATLAB's statistics, a sample is a row."""

import numpy as np

from ....core.checks import Matrix, vector
from ....core.containers import Struct, Value, is_cell
from ....core.errors import Unsupported
from ....results import Results
from ...language.values import Array, mismatch, numeric, simple
from ...registry import builtin
from ..arguments import Options, Settings, flat, optional, several, texts_of
from .groups import grouped, labels_of

_ORDER = Settings("confusionmat", "order")
_CLASSES = Settings("classperf", "Positive Negative")
_CURVE = Settings("perfcurve", "XCrit YCrit TVals XVals")
# A criterion of perfcurve is a sum of some of TP, FN, FP and TN, over a sum of others.
_CRITERIA = {
    "tp": ("TP", ""), "fn": ("FN", ""), "fp": ("FP", ""), "tn": ("TN", ""), "tp+fp": ("TP FP", ""),
    "tpr sens reca": ("TP", "TP FN"), "fnr miss": ("FN", "TP FN"), "ppv prec": ("TP", "TP FP"),
    "fpr fall": ("FP", "FP TN"), "tnr spec": ("TN", "FP TN"), "npv": ("TN", "TN FN"),
    "accu": ("TP TN", "TP FN FP TN"), "rpp": ("TP FP", "TP FN FP TN"),
    "rnp": ("TN FN", "TP FN FP TN"),
}  # fmt: skip


def _confusion(known: Value, predicted: Value, order: Value | None = None) -> tuple[Matrix, Array]:
    lists = [labels_of(x) for x in (*optional(order), known, predicted)]
    if len(lists[-1]) != len(lists[-2]) or len({*map(is_cell, lists)}) > 1:
        raise ValueError("two lists of classes are needed, of the same length and kind")
    index, classes = grouped(np.vstack(lists))
    named, pairs = np.split(index, [0 if order is None else len(lists[0])])
    counts = np.zeros((len(classes) + 1, len(classes) + 1))  # the last for NaN
    np.add.at(counts, tuple(pairs.reshape(2, -1)), 1)
    if order is None:
        return counts[:-1, :-1], classes
    if sorted(named) != list(range(len(classes))):
        raise ValueError("the order of confusionmat must hold every class, once")
    return counts[np.ix_(named, named)], classes[named]


@builtin("Statistics", results=2, check=_ORDER.check(2), gives="matrix")
def confusionmat(
    known: Value, predicted: Value, *options: Value, nargout: int = 1
) -> Value | Results:
    """MATLAB's ``[C, order] = confusionmat(known, predicted, 'order', order)``: C(i, j) counts the
    samples of class i that were taken for j. Numbers are sorted, names come as first met, and NaN
    is left out.

    >>> confusionmat([[1, 1, 2]], [[1, 2, 2]])
    array([[1., 1.],
           [0., 1.]])
    """
    return several(_confusion(known, predicted, _ORDER.read(options).get("order")), nargout)


@np.errstate(all="ignore")
def _criterion(name: Value, counts: dict[str, Matrix]) -> Matrix:
    word = Options(" ".join(_CRITERIA)).word(name)
    above, below = next(row for words, row in _CRITERIA.items() if word in words.split())
    top, bottom = (np.sum([counts[n] for n in part.split()], 0) for part in (above, below))
    return np.asarray(top / bottom if below else top, float)


@builtin("Statistics", check=_CLASSES.check(2))
def classperf(known: Value, predicted: Value, *options: Value) -> Struct:
    """MATLAB's ``cp = classperf(known, predicted, 'Positive', p, 'Negative', n)``, as a struct with
    CorrectRate, ErrorRate, Sensitivity, Specificity, CountingMatrix and the like. The first class
    is the positive one, unless p numbers others. It cannot be updated fold by fold.

    >>> float(classperf([[1, 1, 2, 2]], [[1, 2, 2, 2]]).Sensitivity)
    0.5
    """
    settings, (counts, classes) = _CLASSES.read(options), _confusion(known, predicted)
    if counts.sum() != len(labels_of(known)) or len(classes) != len(grouped(known)[1]):
        raise Unsupported("classperf takes only predictions that are among the known classes")
    numbers = np.arange(1, len(classes) + 1)
    negative = np.isin(numbers, flat(settings.get("negative", 0)))
    positive = np.isin(
        numbers, flat(settings.get("positive", numbers[~negative] if negative.any() else 1))
    )
    sides = np.array([positive, negative if negative.any() else ~positive], float)
    table, right = sides @ counts @ sides.T, counts.trace() / counts.sum()
    cells = dict(zip(["TP", "FN", "FP", "TN"], table.reshape(4, 1)))
    rates = {
        "Sensitivity": "sens",
        "Specificity": "spec",
        "PositivePredictiveValue": "ppv",
        "NegativePredictiveValue": "npv",
    }
    return Struct(
        ClassLabels=simple(classes),
        NumberOfObservations=counts.sum(),
        CountingMatrix=np.vstack([counts.T, np.zeros(len(classes))]),
        DiagnosticTable=table.T.copy(),
        CorrectRate=right,
        ErrorRate=1 - right,
        **{field: _criterion(name, cells)[0] for field, name in rates.items()},
    )


@builtin("Statistics", results=5, check=_CURVE.check(3), gives="matrix matrix matrix scalar")
def perfcurve(
    labels: Value, scores: Value, positive: Value, *options: Value, nargout: int = 1
) -> Value | Results:
    """MATLAB's ``[X, Y, T, AUC, best] = perfcurve(labels, scores, positive)``: the ROC curve, with
    a point for each threshold T. 'XCrit' and 'YCrit' choose other axes, such as 'reca' and 'prec'.
    A sample whose score is NaN is left out.

    >>> float(perfcurve([[0, 1, 0, 1]], [[0.1, 0.3, 0.4, 0.9]], 1, nargout=4)[3])
    0.75
    """
    settings, values = _CURVE.read(options), vector(numeric(scores), "the scores")
    for name in ("tvals", "xvals"):
        Options("all").word(str(settings.get(name, "all")))
    index, classes = grouped(labels)
    if len(index) != len(values):
        raise mismatch("perfcurve", labels_of(labels), numeric(scores))
    sought = texts_of(positive, "the class") if is_cell(classes) else flat(positive)
    if isinstance(positive, str) and not is_cell(classes):
        sought = np.array([float(positive.replace("true", "1").replace("false", "0"))])
    kept = np.flatnonzero((index >= 0) & ~np.isnan(values))
    kept = kept[np.argsort(-values[kept], kind="stable")]
    hits = np.isin(classes.ravel(), sought)[index[kept]]
    if hits.all() or not hits.any():
        raise ValueError("perfcurve needs samples of the positive class, and of another")
    ends = np.append(values[kept[1:]] != values[kept[:-1]], True)
    TP, FP = (np.append(0.0, side.cumsum()[ends]) for side in (hits, ~hits))
    counts = {"TP": TP, "FN": TP[-1] - TP, "FP": FP, "TN": FP[-1] - FP}
    X, Y = (
        _criterion(settings.get(*axis), counts) for axis in (("xcrit", "fpr"), ("ycrit", "tpr"))
    )
    x, y = (axis[~np.isnan(X + Y)] for axis in (X, Y))
    area = abs(np.diff(x) @ (y[1:] + y[:-1])) / 2
    is_roc = np.array_equal([X, Y], [FP / FP[-1], TP / TP[-1]])
    best = np.array([[X, Y]])[..., (TP - FP).argmax()] * (1 if is_roc else np.nan)
    T = np.append(values[kept[0]], values[kept[ends]])
    return several([X[:, None], Y[:, None], T[:, None], numeric(area), best], nargout)
