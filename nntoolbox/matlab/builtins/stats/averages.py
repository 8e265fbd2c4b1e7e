"""Averages and spreads, by column or along ``dim`` as in ``reductions``."""

import warnings
from functools import partial

import numpy as np

from ....core.checks import Matrix
from ....core.containers import Value
from ....core.errors import Unsupported
from ....results import Results
from ...language.values import (
    Array,
    array,
    characters,
    is_text,
    numeric,
    refuse_complex,
    simple,
    with_dimensions,
)
from ...registry import builtin
from ..arguments import OfOne, OfSeveral, Options, along, flat, optional, several
from ..arrays.reductions import REDUCING, Reducer, by_column, reduce_with

_declare = partial(builtin, "Statistics", role="computes")


def _mean(a: Matrix, axis: int) -> Array:
    return np.add.reduce(a, axis) / a.shape[axis]


def _median(a: Matrix, axis: int) -> Array:
    return np.median(a, axis) if a.size else _mean(a, axis)


def _range(a: Matrix, axis: int) -> Array:
    return np.fmax.reduce(a, axis, initial=np.nan) - np.fmin.reduce(a, axis, initial=np.nan)


def _quantiles(a: Matrix, shares: Matrix) -> Matrix:
    """Down the first axis."""
    if not a.size:
        return np.full((len(shares), *a.shape[1:]), np.nan)
    if np.isinf(a).any():  # beside which NumPy gives NaN, even where its weight is 0
        near = _quantiles(np.clip(a, -1e300, 1e300), shares)
        return np.where(np.abs(near) > 1e280, np.copysign(np.inf, near), near)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", RuntimeWarning)  # of a column that is all NaN
        return (np.nanquantile if np.isnan(a).any() else np.quantile)(a, shares, 0, method="hazen")


def _between_quartiles(a: Matrix, axis: int) -> Array:
    low, high = _quantiles(np.moveaxis(a, axis, 0), np.array([0.25, 0.75]))
    return high - low  # type: ignore[no-any-return]


def _geometric(a: Matrix, axis: int) -> Array:
    refuse_complex(a < 0, "geomean")
    return np.exp(_mean(np.log(a), axis))


def _average(usage: str, function: Reducer, *always: str) -> OfSeveral:
    usage += ", by column" + ("" if always else ", also with 'all' or 'omitnan'")
    average = by_column(function, None, *always)
    average.__module__ = __name__
    return _declare(usage=usage, check=REDUCING, gives="by_column", up_to=2)(average)


mean = _average("mean(A, dim): the average", _mean)
median = _average("median(A, dim): the middle value", _median)
rms = _average("rms(A, dim): the root mean square", lambda a, axis: np.sqrt(_mean(a * a, axis)))
sumsq = _average("sumsq(A, dim): the sum of squares", lambda a, axis: (a * a).sum(axis))
range_ = _average("range(A, dim): the largest less the smallest", _range)
geomean = _average("geomean(A, dim): the geometric mean", _geometric)
harmmean = _average("harmmean(A, dim): the harmonic mean", lambda a, axis: 1 / _mean(1 / a, axis))
iqr = _average("iqr(A, dim): the third quartile less the first", _between_quartiles)
nansum = _average("nansum(A, dim): the sum without the NaNs", np.nansum)
nanmean = _average("nanmean(A, dim): the mean without the NaNs", _mean, "omitnan")
nanmedian = _average("nanmedian(A, dim): the median without the NaNs", _median, "omitnan")


@builtin("Statistics", results=2, check=Options("all"))
def mode(A: Value, dim: Value | None = None, *, nargout: int = 1) -> Value | Results:
    """MATLAB's ``[m, times] = mode(A, dim)``: the commonest value by column, the smallest of a tie.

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


def _variance(a: Matrix, axis: int, weights: Matrix) -> Array:
    n = a.shape[axis]
    if weights.tolist() in ([], [0], [1]):
        squares = np.square(a - a.sum(axis, keepdims=True) / n).sum(axis)
        return squares / (n if n < 2 or weights.any() else n - 1)
    if len(weights) != n or (weights < 0).any():
        raise ValueError(
            "the second argument of var and std must be 0, 1, [] or a weight for each row; "
            "the dimension comes third"
        )
    rows, shares = np.moveaxis(a, axis, -1), weights / weights.sum()
    return np.square(rows - (rows @ shares)[..., np.newaxis]) @ shares


def _spread(usage: str, finish: np.ufunc, *always: str) -> OfSeveral:
    usage += ", by column: over n - 1, or over n if flag is 1. flag may also weigh the rows"

    @_declare(usage=usage, check=REDUCING, gives="spread", up_to=3)
    def spread(A: Value, flag: Value = 0, dim: Value | None = None, *options: Value) -> Value:
        options = (*optional(dim), *options, *always)
        if isinstance(flag, str):
            flag, options = 0, (flag, *options)
        return reduce_with(lambda a, axis: finish(_variance(a, axis, flat(flag))), A, options)

    return spread


var = _spread("var(A, flag, dim): the variance", np.positive)
std = _spread("std(A, flag, dim): the standard deviation", np.sqrt)
nanvar = _spread("nanvar(A, flag, dim): the variance without the NaNs", np.positive, "omitnan")
nanstd = _spread("nanstd(A, flag, dim): the deviation without the NaNs", np.sqrt, "omitnan")


@builtin("Statistics", results=3)
def zscore(
    A: Value, flag: Value = 0, dim: Value | None = None, *, nargout: int = 1
) -> Value | Results:
    """MATLAB's ``[Z, mu, sigma] = zscore(A, flag, dim)``: each column with mean 0 and spread 1; a
    constant one becomes 0.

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

    >>> quantile([[1, 2, 3, 4]], [[0.25, 0.5]])
    array([[1.5, 2.5]])
    """
    shares = flat(p)
    if not ((shares >= 0) & (shares <= 1)).all():
        raise Unsupported(
            "quantile takes shares from 0 to 1, and prctile percentages from 0 to 100"
        )
    a = numeric(A)
    if dim is None and (a.shape == (0, 0) or (a.ndim == 2 and 1 in a.shape)):
        return simple(_quantiles(a.ravel(), shares).reshape(numeric(p).shape))
    a, axis = along(a, dim)
    return simple(np.moveaxis(_quantiles(np.moveaxis(a, axis, 0), shares), 0, axis))


@builtin("Statistics")
def prctile(A: Value, p: Value, dim: Value | None = None) -> Value:
    """MATLAB's ``prctile(A, p, dim)``: ``quantile``, for p from 0 to 100.

    >>> float(prctile([[1, 2, 3, 4]], 50))
    2.5
    """
    return quantile(A, numeric(p) / 100, dim)


def _moment(usage: str, order: int) -> OfOne:
    def moment(a: Matrix, axis: int) -> Array:
        present = (~np.isnan(a)).sum(axis, keepdims=True)  # NaN stands for a missing value
        centred = np.where(np.isnan(a), 0, a - np.nansum(a, axis, keepdims=True) / present)
        higher, second = ((centred**k).sum(axis) / present.squeeze(axis) for k in (order, 2))
        return np.asarray(higher / second ** (order / 2))

    return builtin("Statistics", usage=usage)(lambda A: reduce_with(moment, A, []))


skewness = _moment("skewness(A): the third central moment over the cube of std(A, 1)", 3)
kurtosis = _moment("kurtosis(A): the fourth central moment over the square of var(A, 1)", 4)


@builtin("Statistics")
def mad(A: Value, by_median: Value = 0) -> Value:
    """MATLAB's ``mad(A)``: the mean distance from the mean; ``mad(A, 1)``: the median distance
    from the median. NaN stands for a missing value.

    >>> float(mad([[1, 2, 6]]))
    2.0
    """
    middle = np.nanmedian if numeric(by_median).any() else np.nanmean
    return reduce_with(
        lambda a, axis: np.asarray(middle(abs(a - middle(a, axis, keepdims=True)), axis)), A, []
    )
