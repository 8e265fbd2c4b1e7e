"""Dividing samples for cross-validation."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from ....core.checks import count, scalar
from ....core.containers import Struct, Value, is_cell
from ....core.errors import Unsupported
from ....core.nargout import leading, wanted
from ....core.streams.draws import Private, source
from ....results import Results
from ...language.values import (
    Array,
    array,
    numeric,
    simple,
)
from ...registry import builtin
from ..arguments import (
    OfSeveral,
    Settings,
    before_text,
)
from .groups import grouped
from .random import at_most, shuffled

_PARTITIONS = Settings("cvpartition", "KFold HoldOut LeaveOut")
_STRATIFY = Settings("cvpartition", "Stratify")


def _classes(samples: Value) -> Array:
    """Of each sample, from 0. A number of samples stands for one class."""
    a = array(samples)
    index = (
        np.zeros(count(a, "N", least=1), int) if a.size == 1 and not is_cell(a) else grouped(a)[0]
    )
    if (index < 0).any():
        raise Unsupported("a sample has no class; remove those whose class is NaN or empty")
    return index


def _groups(samples: Value) -> list[Array]:
    classes = _classes(samples)
    return np.split(np.argsort(classes, kind="stable"), np.cumsum(np.bincount(classes))[:-1])


_SPLITS = {"kfold": 5, "holdout": 0.5, "leavemout": 1}  # with the default of each one's number


def _known_split(texts: Sequence[str | None], nargout: int) -> str | None:
    if texts and texts[0] is not None and texts[0].lower() not in _SPLITS:
        return f"the method {texts[0]!r} is not supported: use 'Kfold', 'HoldOut' or 'LeaveMOut'"
    return None


@builtin("Random numbers", results=2, check=_known_split)
def crossvalind(
    method: str,
    samples: Value,
    amount: ArrayLike | None = None,
    *,
    nargout: int = 1,
    rng: Private = None,
) -> Value | Results:
    """MATLAB's ``fold = crossvalind('Kfold', N, K)``, ``[train, test] = crossvalind('HoldOut', N,
    P)`` and ``crossvalind('LeaveMOut', N, M)``, as columns. In place of N, a vector of classes
    splits each class evenly. With 'LeaveMOut', a seed need not give MATLAB's own split.

    >>> crossvalind('Kfold', 4, 2).T
    array([[2., 1., 1., 2.]])
    """
    if problem := _known_split([method], nargout):
        raise Unsupported(problem)
    method = method.lower()
    results = wanted(nargout, 1 if method == "kfold" else 2)
    number = scalar(_SPLITS[method] if amount is None else amount, "the third argument")
    groups, stream = _groups(samples), source(rng)
    total = sum(map(len, groups))
    if method == "kfold":
        folds, K = np.empty((total, 1)), count(number, "K", least=1)
        for group in groups:
            names, n = shuffled(stream, K) + 1, len(group)
            folds[group[shuffled(stream, n)], 0] = names[(K * np.arange(1, n + 1) - 1) // n]
        return simple(folds)
    if method == "holdout" and not 0 < number < 1:
        raise ValueError(f"P is {number:g}, but the share held out must lie between 0 and 1")
    test = np.zeros((total, 1), dtype=bool)
    for group in groups:
        n = len(group)
        held_out = int(number * n) if method == "holdout" else at_most(number, n)
        test[group[shuffled(stream, n)[n - held_out :]]] = True
    return leading([simple(~test), simple(test)], results)


def _held_out(classes: Array, amount: float) -> Array:
    """Of samples sorted by class: each class's share, and one more at the largest remainders."""
    n, sizes = len(classes), np.bincount(classes)
    total = math.floor(amount * n + 1e-9) if amount < 1 else count(amount, "the number held out")
    if not 0 < total < n:
        raise ValueError(f"holding out {amount:g} of {n} samples leaves one of the two sets empty")
    taken, remainders = np.divmod(sizes * total, n)
    taken[np.argsort(-remainders, kind="stable")[: total - taken.sum()]] += 1
    return np.asarray(np.arange(n) - (sizes.cumsum() - sizes)[classes] < taken[classes])


def _known_partition(texts: Sequence[str | None], nargout: int) -> str | None:
    kind = _PARTITIONS.check(0)([*texts[1:2], None], nargout)
    return kind or _STRATIFY.check(3)(texts, nargout)


@builtin("Random numbers", check=_known_partition, gives="partition")
def cvpartition(samples: Value, kind: Value, *options: Value, rng: Private = None) -> Struct:
    """MATLAB's ``c = cvpartition(n, 'KFold', k)``, ``cvpartition(n, 'HoldOut', p)`` and
    ``cvpartition(n, 'LeaveOut')``, for ``training`` and ``test``. In place of n, a list of classes
    splits each class evenly. A seed does not give MATLAB's own split.

    >>> cvpartition(10, 'KFold', 3).TestSize
    array([[3., 4., 3.]])
    """
    amount, pairs = before_text(options)
    (name,), classes = _PARTITIONS.read([kind, 0]), _classes(samples)
    n, number = len(classes), scalar(amount[0], "the third argument") if amount else math.nan
    if not scalar(_STRATIFY.read(pairs).get("stratify", True), "Stratify"):
        classes = np.zeros(n, int)
    if name == "leaveout":
        sets, folds = n, np.arange(1.0, n + 1)
    else:
        order, folds = shuffled(source(rng), n), np.empty(n)
        order = order[np.argsort(classes[order], kind="stable")]
        if name == "holdout":
            sets, folds[order] = 1, _held_out(classes[order], number if amount else 0.1)
        else:
            sets = min(count(number if amount else 10, "the number of folds", least=2), n)
            folds[order] = np.arange(1, n + 1) % sets + 1
    sizes = np.bincount(folds.astype(int))[np.newaxis, 1:].astype(float)
    return Struct(
        Type=name,
        NumObservations=np.float64(n),
        N=np.float64(n),
        NumTestSets=np.float64(sets),
        TrainSize=simple(n - sizes),
        TestSize=simple(sizes),
        Folds=folds[:, np.newaxis],
    )


def _side(usage: str, is_in: np.ufunc) -> OfSeveral:
    @builtin("Random numbers", usage=usage, gives="binary")
    def side(c: Value, k: Value = 1) -> Value:
        if not isinstance(c, Struct) or "Folds" not in vars(c):
            raise TypeError(
                f"{side.__name__} is no variable here, and as a function it needs a cvpartition"
            )
        if (fold := count(k, "the fold", least=1)) > scalar(c["NumTestSets"], "NumTestSets"):
            raise IndexError(f"the partition has no fold {fold}")
        return simple(is_in(numeric(c["Folds"]), fold))

    return side


training = _side("training(c, k): true at the samples that fold k trains on", np.not_equal)
test = _side("test(c, k): true at the samples that fold k holds out", np.equal)
