"""Sums of powers, and the shape of a distribution, by column."""

import numpy as np

from ....core.checks import Matrix
from ....core.containers import Value
from ...language.values import Array, numeric
from ...registry import builtin
from ..arguments import optional
from ..arrays.reductions import reduce_with


def _standard_moment(A: Value, order: int) -> Value:
    def moment(a: Matrix, axis: int) -> Array:
        present = (~np.isnan(a)).sum(axis, keepdims=True)  # NaN stands for a missing value
        centred = np.where(np.isnan(a), 0, a - np.nansum(a, axis, keepdims=True) / present)
        higher, second = ((centred**k).sum(axis) / present.squeeze(axis) for k in (order, 2))
        return np.asarray(higher / second ** (order / 2))

    return reduce_with(moment, A, [])


@builtin("Statistics")
def skewness(A: Value) -> Value:
    """MATLAB's ``skewness(A)``: the third central moment over the cube of ``std(A, 1)``.

    Examples
    --------
    >>> float(skewness([[1, 2, 3]]))
    0.0
    """
    return _standard_moment(A, 3)


@builtin("Statistics")
def kurtosis(A: Value) -> Value:
    """MATLAB's ``kurtosis(A)``: the fourth central moment over the square of ``var(A, 1)``.

    Examples
    --------
    >>> float(kurtosis([[1, 3]]))
    1.0
    """
    return _standard_moment(A, 4)


@builtin("Statistics")
def sumsq(A: Value, dim: Value | None = None) -> Value:
    """Octave's ``sumsq(A, dim)``: the sum of squares.

    Examples
    --------
    >>> float(sumsq([[1, 2]]))
    5.0
    """
    return reduce_with(lambda a, axis: (a * a).sum(axis), A, optional(dim))


@builtin("Statistics")
def mad(A: Value, by_median: Value = 0) -> Value:
    """MATLAB's ``mad(A)``: the mean distance from the mean; ``mad(A, 1)``: the median distance
    from the median. NaN stands for a missing value.

    Examples
    --------
    >>> float(mad([[1, 2, 6]]))
    2.0
    """
    middle = np.nanmedian if numeric(by_median).any() else np.nanmean
    return reduce_with(
        lambda a, axis: np.asarray(middle(abs(a - middle(a, axis, keepdims=True)), axis)), A, []
    )
