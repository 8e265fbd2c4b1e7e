"""Scores of a network's outputs against their targets."""

import numpy as np

from ...core.checks import Matrix, describe, vector
from ...core.containers import Value, cell_of
from ...core.nargout import Outcome, leading, wanted
from ...core.releases import release_for
from ...plots.regression import draw_regression
from ...results import Nargout
from ..data.arguments import Argument, advise_if_tall, one_of, paired, signal
from .signatures import as_confusion, as_matrices, as_numbers


def fitted_line(targets: Matrix, outputs: Matrix) -> tuple[float, float, float]:
    """The slope, intercept and correlation of two 1-D arrays, over the pairs without NaN."""
    known = ~(np.isnan(targets) | np.isnan(outputs))
    if not known.any():
        return np.nan, np.nan, np.nan
    targets, outputs = targets[known], outputs[known]
    t, y = targets - targets.mean(), outputs - outputs.mean()
    with np.errstate(all="ignore"):  # constant data has no line, and NaN says so
        slope, r = (t @ y) / (t @ t), (t @ y) / np.sqrt((t @ t) * (y @ y))
    return float(slope), float(outputs.mean() - slope * targets.mean()), float(r)


@as_numbers
def postreg(
    A: Argument, T: Argument, *, nargout: Nargout | None = None, plot: bool = True
) -> Outcome:
    """Fit the line A = m*T + b to outputs and targets, and plot it.

    MATLAB: ``[m, b, r] = postreg(A, T)``.

    Parameters
    ----------
    A, T : array_like (1, Q)
        One output and its targets.
    nargout : int, optional
    plot : bool, optional
        False draws nothing.

    Returns
    -------
    m, b, r : float
        The slope, the intercept and the correlation.

    Examples
    --------
    >>> postreg([[3, 5, 7]], [[1, 2, 3]])
    Results(2.0, 1.0, 1.0)
    """
    number = wanted(nargout, 3)
    outputs, targets = vector(signal(A, "A").matrix, "A"), vector(signal(T, "T").matrix, "T")
    if len(outputs) != len(targets) or not len(targets):
        raise ValueError(
            f"A has {len(outputs)} values and T has {len(targets)}, but postreg needs pairs"
        )
    line = fitted_line(targets, outputs)
    if plot:
        draw_regression(targets, outputs, *line)
    return leading(line, number)


@as_matrices
def regression(
    T: Argument, Y: Argument, how: Argument = None, *, nargout: Nargout | None = None
) -> Outcome:
    """Fit the line Y = m*T + b to each row. Pairs with NaN are left out.

    MATLAB: ``[r, m, b] = regression(T, Y)``, ``regression(T, Y, 'one')``.

    Parameters
    ----------
    T, Y : array_like (S, Q) or cell
    how : str, optional
        ``'one'`` fits one line to all rows together.
    nargout : int, optional

    Returns
    -------
    r, m, b : ndarray (S, 1)
        The correlation, the slope and the intercept.

    Examples
    --------
    >>> [r, m, b] = regression([[1, 2, 3]], [[3, 5, 7]])
    >>> m
    array([[2.]])
    """
    number, (targets, outputs) = wanted(nargout, 3), paired(T, Y)
    if how is not None and one_of(how, "the third argument of regression", ["one"]):
        targets, outputs = targets.reshape(1, -1), outputs.reshape(1, -1)
    _require_samples(targets)
    advise_if_tall(targets, outputs, "T and Y")
    m, b, r = np.hsplit(np.array(list(map(fitted_line, targets, outputs))), 3)
    return leading([r.copy(), m.copy(), b.copy()], number)


def _require_samples(targets: Matrix) -> None:
    if not len(targets) or targets.shape[1] == 1 < len(targets):  # a test set may be empty
        raise ValueError(
            f"T is {describe(targets.shape)}, which is too few samples to score. "
            "Each sample is one column, so you may need to transpose T and Y"
        )


def _share(part: Matrix, whole: Matrix) -> Matrix:
    return part / np.maximum(whole, 1)


@as_confusion
def confusion(T: Argument, Y: Argument, *, nargout: int | None = None) -> Outcome:
    """Count how each class was classified. A column's class is the row of its largest value.

    MATLAB: ``[c, cm, ind, per] = confusion(T, Y)``.

    Parameters
    ----------
    T, Y : array_like (S, Q) or cell
        One row means two classes, split at 0.5. Release 6 puts class 1 first, and 7 class 0.
    nargout : int, optional

    Returns
    -------
    c : float
        The fraction misclassified.
    cm : ndarray (S, S)
        ``cm[i, j]`` counts the samples of class i that were called j.
    ind : cell (S, S)
        Their column numbers, from 1.
    per : ndarray (S, 3) or (S, 4)
        Release 6: misses, false alarms and hits, over the size of the class. Release 7: the
        rates of false negatives, false positives, true positives and true negatives.

    Examples
    --------
    >>> [c, cm] = confusion([[1, 0, 0, 0], [0, 1, 1, 1]], [[9, 8, 1, 2], [1, 2, 9, 8]], nargout=2)
    >>> c
    0.25
    """
    number, (targets, outputs), release = wanted(nargout, 4), paired(T, Y), release_for(6)
    _require_samples(targets)
    known = ~(np.isnan(targets) | np.isnan(outputs)).any(axis=0)
    if not np.isin(targets[:, known], (0, 1)).all():
        raise ValueError("T must hold only 0 and 1; ind2vec turns class numbers into such columns")
    if len(targets) > targets.shape[1] > 1 and (targets.sum(axis=1) == 1).all():
        raise ValueError(
            f"T is {describe(targets.shape)} and names a class in each row. "
            "Each sample is one column, so transpose T and Y"
        )
    if len(targets) == 1:
        true, called = (
            ((M[0] >= 0.5) == release.confusion_by_call).astype(int) for M in (targets, outputs)
        )
    else:
        true, called = targets.argmax(axis=0), outputs.argmax(axis=0)
    S = max(len(targets), 2)
    place = np.where(known, true + S * called, -1)
    cm = np.bincount(place[known], minlength=S * S).reshape(S, S).T.astype(float)
    hits, sizes, calls, total = cm.diagonal(), cm.sum(axis=1), cm.sum(axis=0), cm.sum()
    if release.confusion_by_call:
        misses, rest = sizes - hits, total - calls
        rates = [_share(misses, rest), _share(calls - hits, calls), _share(hits, calls)]
        rates.append(_share(rest - misses, rest))
    else:
        rates = [_share(part, sizes) for part in (sizes - hits, calls - hits, hits)]
    results: list[Value] = [float((total - hits.sum()) / total) if total else np.nan, cm]
    if number > 2:
        columns = (np.flatnonzero(place == k)[np.newaxis] + 1.0 for k in range(S * S))
        results += [cell_of(columns, (S, S)), np.column_stack(rates)]
    return leading(results, number)


def require_classes(T: Matrix) -> None:
    if len(T) > max(T.shape[1], 100):  # a confusion table grows as the square of the rows
        raise ValueError(
            f"T has {len(T)} classes and {T.shape[1]} samples. Each sample is one column, "
            "so you may need to transpose T and Y"
        )
    if not np.isin(T[~np.isnan(T)], (0, 1)).all():
        raise ValueError("T must hold only 0 and 1; ind2vec turns class numbers into such columns")


def positive_rates(targets: Matrix, outputs: Matrix, thresholds: Matrix) -> list[Matrix]:
    """The shares of one class's members, and of the others, that are above each threshold."""
    groups = (np.sort(outputs[(targets == member) & ~np.isnan(outputs)]) for member in (1, 0))
    return [(len(g) - g.searchsorted(thresholds, "right")) / max(len(g), 1) for g in groups]


@as_matrices
def roc(T: Argument, Y: Argument, *, nargout: Nargout | None = None) -> Outcome:
    """Each class's receiver operating characteristic. Pairs with NaN are left out.

    MATLAB: ``[tpr, fpr, thresholds] = roc(T, Y)``.

    Parameters
    ----------
    T, Y : array_like (S, Q) or cell
        T holds 0 and 1.
    nargout : int, optional

    Returns
    -------
    tpr, fpr, thresholds : ndarray (1, N) for one row, and otherwise a cell (1, S) of such rows
        The thresholds are the distinct outputs with 0 and 1, falling. The rates are the shares of
        the class, and of the other samples, whose outputs are above each.

    Examples
    --------
    >>> [tpr, fpr, thresholds] = roc([[1, 0, 1]], [[0.9, 0.6, 0.4]])
    >>> thresholds, tpr
    (array([[1. , 0.9, 0.6, 0.4, 0. ]]), array([[0. , 0. , 0.5, 0.5, 1. ]]))
    """
    number, (targets, outputs) = wanted(nargout, 3), paired(T, Y)
    _require_samples(targets)
    require_classes(targets)
    advise_if_tall(targets, outputs, "T and Y")
    curves = []
    for t, y in zip(targets, outputs):
        thresholds = np.union1d(y[~np.isnan(t + y)], [0, 1])[::-1]
        curves.append([np.array([row]) for row in (*positive_rates(t, y, thresholds), thresholds)])
    if len(curves) == 1:
        return leading(curves[0], number)
    return leading([cell_of(rows, (1, len(curves))) for rows in zip(*curves)], number)
