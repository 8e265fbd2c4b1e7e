"""Correlations between time series, and the plots of a series and its errors."""

from typing import TYPE_CHECKING, overload

import numpy as np

from ...core.checks import Matrix, count, describe
from ...core.containers import Value, cell_of, is_cell, require_room
from ...plots import series
from ...plots.reports import current_figure, own_panels
from ..data.arguments import Argument, is_empty, one_of, signal
from ..data.types import Times
from .plots import groups, indices

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_MOST_LAGS = 20  # in a plot


def _series(value: Argument, name: str) -> Matrix:
    """Elements by times by samples. The columns of a matrix are times."""
    matrix, _, widths = signal(value, name)
    if not matrix.size:
        raise ValueError(f"{name} is empty")
    if widths is None and len(matrix) > matrix.shape[1] == 1:
        raise ValueError(
            f"{name} is {describe(matrix.shape)}. Each time is one column: transpose it"
        )
    if len({*(widths or [1])}) > 1:
        raise ValueError(f"the cells of {name} must hold equally many samples")
    return matrix.reshape(len(matrix), -1, widths[0] if widths else 1)


def _require_same_times(A: Matrix, B: Matrix, names: str) -> None:
    if A.shape[1:] != B.shape[1:]:
        raise ValueError(
            f"{names} must have the same times and samples, but have {A.shape[1]} times of "
            f"{A.shape[2]} and {B.shape[1]} of {B.shape[2]}. With delays, use what preparets gives"
        )


def _correlation(a: Matrix, b: Matrix, m: int, flag: str) -> Matrix:
    """For two elements, each times by samples."""
    (TS, Q), sums = a.shape, np.zeros(m + 1)
    a, b = (np.where(np.isnan(x), 0, x) for x in (a, b))
    sums[:TS] = [np.vdot(a[: TS - k], b[k:]) for k in range(min(m + 1, TS))]
    divisor = {"none": 1, "biased": TS, "unbiased": np.maximum(TS - np.arange(m + 1), 1)}[flag]
    c = sums / Q / divisor
    return np.concatenate([c[:0:-1], c])


@overload
def nncorr(A: Times, B: Argument = ..., maxlag: Argument = ..., flag: str = ...) -> Times: ...  # type: ignore[overload-overlap]
@overload
def nncorr(A: Argument, B: Argument = ..., maxlag: Argument = ..., flag: str = ...) -> Matrix: ...
def nncorr(A: Argument, B: Argument = None, maxlag: Argument = None, flag: str = "none") -> Value:
    """The sums of A(t) * B(t + k) for the lags k = 0 to maxlag. Pairs with NaN are left out.

    MATLAB: ``C = nncorr(A, B, maxlag, flag)``.

    As in MATLAB, the negative lags mirror the positive ones, even if A and B differ.

    Parameters
    ----------
    A, B : array_like (N, TS) and (M, TS), or sequences
        B is A by default. The samples of a sequence are averaged.
    maxlag : int, optional
        TS - 1 by default.
    flag : str, optional
        ``'biased'`` divides by TS, ``'unbiased'`` by TS - k, and ``'none'`` not at all.

    Returns
    -------
    ndarray (1, 2*maxlag + 1) for two rows, and otherwise a cell (N, M) of such rows

    Examples
    --------
    >>> nncorr([1, 2, 3], [1, 2, 3], 1)
    array([[ 8., 14.,  8.]])
    """
    first = _series(A, "A")
    second = first if is_empty(B) else _series(B, "B")
    _require_same_times(first, second, "A and B")
    m = first.shape[1] - 1 if is_empty(maxlag) else count(maxlag, "maxlag")
    flag, shape = one_of(flag, "flag", ("none", "biased", "unbiased")), (len(first), len(second))
    require_room((*shape, 2 * m + 1))
    rows = [_correlation(a, b, m, flag)[np.newaxis] for b in second for a in first]
    return rows[0] if len(rows) == 1 and not (is_cell(A) or is_cell(B)) else cell_of(rows, shape)


def _pick(items: Matrix, number: int, option: str) -> Matrix:
    if number > len(items):
        raise ValueError(f"{option} is {number}, but can be at most {len(items)}")
    return items[number - 1]


def plotresponse(T: Argument, Y: Argument, *args: Argument) -> "Figure":
    """Plot a series of outputs with its targets, and under it the errors.

    MATLAB: ``plotresponse(T, Y)``, ``plotresponse(T1, 'name1', T2, 'name2', ..., Y)``.

    Parameters
    ----------
    T, Y : sequence or array_like (S, TS)
        Times with a NaN target get no marks.
    *args
        Last, ``'outputIndex'`` or ``'sampleIndex'`` with a number from 1.

    Returns
    -------
    matplotlib Figure

    Examples
    --------
    >>> plotresponse([1, 2, 3], [1.1, 1.8, 3]).axes[0].get_title()
    'Response of Output Element 1 for Time-Series 1'
    """
    given, (element, sample) = indices((T, Y, *args), "outputIndex", "sampleIndex")
    form = "plotresponse(T, Y) or plotresponse(T1, 'name1', T2, 'name2', ..., Y)"
    *named, ([last], extra) = groups(given, 1, form)
    if extra or not named:
        raise TypeError(f"the call is {form}")

    def row(data: Matrix) -> Matrix:
        values = _pick(_pick(data, element, "outputIndex").T, sample, "sampleIndex")
        return np.where(np.isfinite(values), values, np.nan)

    outputs, sets = _series(last, "Y"), []
    for [data], name in named:
        _require_same_times(targets := _series(data, "T"), outputs, "T and Y")
        sets.append((name, row(targets)))
    title = f"Response of Output Element {element} for Time-Series {sample}"
    response = row(outputs)
    series.draw_response(own_panels(2, stacked=True), sets, response, title)
    return current_figure()


def _plotted(a: Matrix, b: Matrix) -> Matrix:
    c = _correlation(a, b, min(_MOST_LAGS, len(a) - 1), "unbiased")
    return np.where(np.isfinite(c), c, np.nan)  # a closed loop may have diverged


def ploterrcorr(E: Argument, *args: Argument) -> "Figure":
    """Plot the autocorrelation of a series of errors, with its 95% limits for white noise.

    MATLAB: ``ploterrcorr(E)``, ``ploterrcorr(E, 'outputIndex', k)``.

    Parameters
    ----------
    E : sequence or array_like (S, TS)
    *args
        ``'outputIndex'`` with a number from 1.

    Returns
    -------
    matplotlib Figure

    Examples
    --------
    >>> ploterrcorr([1, -1, 2, 0]).axes[0].get_title()
    'Autocorrelation of Error 1'
    """
    rest, (element,) = indices(args, "outputIndex")
    if rest:
        raise TypeError("the call is ploterrcorr(E) or ploterrcorr(E, 'outputIndex', k)")
    e = _pick(_series(E, "E"), element, "outputIndex")
    c = _plotted(e, e)
    limit = 2 * c[len(c) // 2] / np.sqrt(len(e))
    series.draw_correlations(own_panels(1)[0], c, limit, f"Autocorrelation of Error {element}")
    return current_figure()


def _spread(x: Matrix) -> float:
    known = x[np.isfinite(x)]
    with np.errstate(over="ignore"):
        return float(known.std(ddof=1)) if len(known) > 1 else 0.0


def plotinerrcorr(X: Argument, E: Argument, *args: Argument) -> "Figure":
    """Plot the correlation between a series of inputs and the errors, with its 95% limits.

    MATLAB: ``plotinerrcorr(X, E)``, ``plotinerrcorr(X, E, 'inputIndex', j, 'outputIndex', k)``.

    Parameters
    ----------
    X, E : sequence or array_like (R, TS), (S, TS)
    *args
        ``'inputIndex'`` or ``'outputIndex'`` with a number from 1.

    Returns
    -------
    matplotlib Figure

    Examples
    --------
    >>> plotinerrcorr([1, 2, 3, 4], [1, -1, 2, 0]).axes[0].get_title()
    'Correlation between Input 1 and Error 1'
    """
    rest, (j, k) = indices(args, "inputIndex", "outputIndex")
    if rest:
        raise TypeError("the call is plotinerrcorr(X, E, 'inputIndex', j, 'outputIndex', k)")
    inputs, errors = _series(X, "X"), _series(E, "E")
    _require_same_times(inputs, errors, "X and E")
    x, e = _pick(inputs, j, "inputIndex"), _pick(errors, k, "outputIndex")
    limit = 2 * _spread(x) * _spread(e) / np.sqrt(len(e))
    title = f"Correlation between Input {j} and Error {k}"
    series.draw_correlations(own_panels(1)[0], _plotted(x, e), limit, title)
    return current_figure()
