"""Averages and spreads, by column or along ``dim`` as in ``reductions``."""

import numpy as np

from ....core.checks import Matrix
from ....core.containers import Value
from ....core.errors import Unsupported
from ....results import Results
from ...language.values import Array, array, characters, is_text, numeric, simple, with_dimensions
from ...registry import builtin
from ..arguments import Options, along, flat, optional, several
from ..arrays import reductions
from ..arrays.reductions import REDUCING, reduce_with


def _mean(a: Matrix, axis: int) -> Array:
    return a.sum(axis) / a.shape[axis]


def _median(a: Matrix, axis: int) -> Array:
    return np.median(a, axis) if a.size else _mean(a, axis)


@builtin("Statistics", check=REDUCING)
def mean(A: Value, dim: Value | None = None, *options: Value) -> Value:
    """MATLAB's ``mean(A)``, ``mean(A, dim)``, with 'all' or 'omitnan': by column.

    Examples
    --------
    >>> mean([[1, 2], [3, 4]])
    array([[2., 3.]])
    """
    return reduce_with(_mean, A, [*optional(dim), *options])


@builtin("Statistics", check=REDUCING)
def median(A: Value, dim: Value | None = None, *options: Value) -> Value:
    """MATLAB's ``median(A)``, ``median(A, dim)``, with 'all' or 'omitnan': by column.

    Examples
    --------
    >>> median([[1, 2], [3, 4], [9, 9]])
    array([[3., 4.]])
    """
    return reduce_with(_median, A, [*optional(dim), *options])


@builtin("Statistics", results=2, check=Options("all"))
def mode(A: Value, dim: Value | None = None, *, nargout: int = 1) -> Value | Results:
    """MATLAB's ``[m, times] = mode(A, dim)``: the commonest value by column, the smallest of a tie.

    Examples
    --------
    >>> float(mode([[3, 1, 3, 1, 2]]))
    1.0
    """

    def commonest(v: Matrix) -> Array:
        values, times = np.unique(v[~np.isnan(v)], return_counts=True)
        return np.array([values[times.argmax()], times.max()] if len(times) else [np.nan, 0])

    def part(k: int) -> Value:
        def pick(a: Matrix, axis: int) -> Array:
            if not a.size:
                return a.sum(axis) + commonest(a)[k]
            return np.apply_along_axis(commonest, axis, a).take(k, axis)

        return reduce_with(pick, A, optional(dim))

    results = [array(part(k)) for k in range(2 if nargout > 1 else 1)]
    if is_text(array(A)) and array(A).size:
        results[0] = characters(results[0])
    return several(results, nargout)


@builtin("Statistics", check=REDUCING)
def var(A: Value, flag: Value = 0, dim: Value | None = None, *options: Value) -> Value:
    """MATLAB's ``var(A, flag, dim)``: by column, over n - 1; over n if ``flag`` is 1. ``flag`` may
    also hold a weight for each row.

    Examples
    --------
    >>> var([[1, 2], [3, 6]])
    array([[2., 8.]])
    """
    options = (*optional(dim), *options)
    if isinstance(flag, str):
        flag, options = 0, (flag, *options)
    weights = flat(flag)

    def spread(a: Matrix, axis: int) -> Array:
        n = a.shape[axis]
        if weights.tolist() in ([], [0], [1]):
            squares = np.square(a - np.expand_dims(_mean(a, axis), axis)).sum(axis)
            return squares / (n if n < 2 or weights.any() else n - 1)
        if len(weights) != n or (weights < 0).any():
            raise ValueError(
                "the second argument of var and std must be 0, 1, [] or a weight for each row; "
                "the dimension comes third"
            )
        rows, shares = np.moveaxis(a, axis, -1), weights / weights.sum()
        return np.square(rows - (rows @ shares)[..., np.newaxis]) @ shares

    return reduce_with(spread, A, options)


@builtin("Statistics", check=REDUCING)
def std(A: Value, flag: Value = 0, dim: Value | None = None, *options: Value) -> Value:
    """MATLAB's ``std(A, flag, dim)``: by column, over n - 1; over n if ``flag`` is 1.

    Examples
    --------
    >>> std([[1, 2], [2, 4], [3, 6]])
    array([[1., 2.]])
    """
    return simple(np.sqrt(numeric(var(A, flag, dim, *options))))


@builtin("Statistics", check=REDUCING)
def rms(A: Value, *options: Value) -> Value:
    """MATLAB's ``rms(A, dim)``: the root of the mean square, by column.

    Examples
    --------
    >>> float(rms([[1, 7]]))
    5.0
    """
    return reduce_with(lambda a, axis: np.sqrt(_mean(a * a, axis)), A, options)


@builtin("Statistics", name="range")
def range_(A: Value, dim: Value | None = None) -> Value:
    """MATLAB's ``range(A, dim)``: the largest less the smallest, by column.

    Examples
    --------
    >>> float(range_([[1, 7, 3]]))
    6.0
    """
    return reduce_with(
        lambda a, axis: (
            np.fmax.reduce(a, axis, initial=np.nan) - np.fmin.reduce(a, axis, initial=np.nan)
        ),
        A,
        optional(dim),
    )


@builtin("Statistics", results=3)
def zscore(
    A: Value, flag: Value = 0, dim: Value | None = None, *, nargout: int = 1
) -> Value | Results:
    """MATLAB's ``[Z, mu, sigma] = zscore(A, flag, dim)``: each column with mean 0 and spread 1; a
    constant one becomes 0.

    Examples
    --------
    >>> zscore([[1, 2, 3]])
    array([[-1.,  0.,  1.]])
    """
    a, axis = along(numeric(A), dim)
    if a.shape == (0, 0):
        return several([a.copy() for _ in range(3)], nargout)
    mu, sigma = numeric(mean(a, axis + 1)), numeric(std(a, flag, axis + 1))
    with np.errstate(invalid="ignore"):
        centred = a - with_dimensions(mu, a.ndim)
        scores = centred / with_dimensions(np.where(sigma == 0, 1, sigma), a.ndim)
    return several([scores, mu, sigma], nargout)


@builtin("Statistics")
def quantile(A: Value, p: Value, dim: Value | None = None) -> Value:
    """MATLAB's ``quantile(A, p, dim)``, for p from 0 to 1: by column, skipping NaN. The k-th of n
    sorted values stands at (k - 0.5) / n.

    Examples
    --------
    >>> quantile([[1, 2, 3, 4]], [[0.25, 0.5]])
    array([[1.5, 2.5]])
    """
    shares = flat(p)
    if not ((shares >= 0) & (shares <= 1)).all():
        raise Unsupported(
            "quantile takes shares from 0 to 1, and prctile percentages from 0 to 100"
        )

    def cut(v: Matrix) -> Array:
        v = np.sort(v[~np.isnan(v)])
        return np.interp(shares * len(v) - 0.5, np.arange(len(v)), v) if len(v) else shares * np.nan

    a = numeric(A)
    if dim is None and (a.shape == (0, 0) or (a.ndim == 2 and 1 in a.shape)):
        return simple(cut(a.ravel()).reshape(numeric(p).shape))
    a, axis = along(a, dim)
    return simple(np.apply_along_axis(cut, axis, a))


@builtin("Statistics")
def prctile(A: Value, p: Value, dim: Value | None = None) -> Value:
    """MATLAB's ``prctile(A, p, dim)``: ``quantile``, for p from 0 to 100.

    Examples
    --------
    >>> float(prctile([[1, 2, 3, 4]], 50))
    2.5
    """
    return quantile(A, numeric(p) / 100, dim)


@builtin("Statistics")
def nansum(A: Value, dim: Value | None = None) -> Value:
    """MATLAB's ``nansum(A, dim)``: ``sum`` without the NaNs.

    Examples
    --------
    >>> float(nansum([[1, np.nan, 3]]))
    4.0
    """
    return reductions.sum(A, *optional(dim), "omitnan")


@builtin("Statistics")
def nanmean(A: Value, dim: Value | None = None) -> Value:
    """MATLAB's ``nanmean(A, dim)``: ``mean`` without the NaNs.

    Examples
    --------
    >>> float(nanmean([[1, np.nan, 3]]))
    2.0
    """
    return mean(A, *optional(dim), "omitnan")


@builtin("Statistics")
def nanmedian(A: Value, dim: Value | None = None) -> Value:
    """MATLAB's ``nanmedian(A, dim)``: ``median`` without the NaNs.

    Examples
    --------
    >>> float(nanmedian([[1, np.nan, 3]]))
    2.0
    """
    return median(A, *optional(dim), "omitnan")


@builtin("Statistics")
def nanvar(A: Value, flag: Value = 0, dim: Value | None = None) -> Value:
    """MATLAB's ``nanvar(A, flag, dim)``: ``var`` without the NaNs.

    Examples
    --------
    >>> float(nanvar([[1, np.nan, 3]]))
    2.0
    """
    return var(A, flag, *optional(dim), "omitnan")


@builtin("Statistics")
def nanstd(A: Value, flag: Value = 0, dim: Value | None = None) -> Value:
    """MATLAB's ``nanstd(A, flag, dim)``: ``std`` without the NaNs.

    Examples
    --------
    >>> float(nanstd([[1, np.nan, 3]], 1))
    1.0
    """
    return std(A, flag, *optional(dim), "omitnan")


@builtin("Statistics", results=2)
def nanmax(
    A: Value, B: Value | None = None, dim: Value | None = None, *, nargout: int = 1
) -> Value | Results:
    """MATLAB's ``nanmax``, which is ``max``.

    Examples
    --------
    >>> float(nanmax([[1, np.nan, 3]]))
    3.0
    """
    return reductions.max(A, B, *optional(dim), nargout=nargout)


@builtin("Statistics", results=2)
def nanmin(
    A: Value, B: Value | None = None, dim: Value | None = None, *, nargout: int = 1
) -> Value | Results:
    """MATLAB's ``nanmin``, which is ``min``.

    Examples
    --------
    >>> float(nanmin([[1, np.nan, 3]]))
    1.0
    """
    return reductions.min(A, B, *optional(dim), nargout=nargout)
