"""Sums, differences and extremes.

Each works down the columns of A (m, n), giving (1, n), but along a single row; or along the
dimension ``dim``, counted from 1.
"""

from collections.abc import Callable, Sequence

import numpy as np

from ....core.checks import DOUBLE, Matrix, count
from ....core.containers import Value
from ....core.nargout import wanted
from ....results import Results
from ...language.operators import bsxfun
from ...language.values import Array, array, mismatch, numeric, simple
from ...registry import builtin
from ..arguments import Options, along, flat, optional, several

REDUCING = Options("all omitnan includenan double default", most=4)
_ALL = Options("all")
_RUNNING = Options("forward reverse", most=3)
_EXTREME = Options("all omitnan includenan", 2, most=4)


def _plain_axis(a: Array, dim: Value | None) -> int | None:
    """The axis in the forms that training loops call, which skip the reading of options."""
    if a.ndim != 2 or not a.size:
        return None
    if dim is None:
        return 1 if len(a) == 1 else 0
    return dim - 1 if type(dim) is int and 0 < dim < 3 else None


def reduce_with(
    function: Callable[[Matrix, int], Array | np.generic],
    A: Value,
    options: Sequence[Value],
    nan_as: float | None = None,
) -> Value:
    """Apply ``function(a, axis)``, which drops that axis, as MATLAB's trailing ``options`` ask.

    With 'omitnan', NaN is replaced by ``nan_as`` or, without one, left out.
    """
    a = numeric(A)
    words, dims = REDUCING.split(options, 1) if options else ([], [])
    if "all" in words or (not dims and a.shape == (0, 0)):  # sum([]) is 0, not an empty row
        a = a.reshape(-1, 1, order="F")
    a, axis = along(a, dims[0] if dims else None)
    shape = (*a.shape[:axis], 1, *a.shape[axis + 1 :])
    with np.errstate(all="ignore"):
        if "omitnan" not in words or not np.isnan(a).any():
            result = function(a, axis)
        elif nan_as is not None:
            result = function(np.where(np.isnan(a), nan_as, a), axis)
        else:
            result = np.apply_along_axis(lambda v: function(v[~np.isnan(v)], 0), axis, a)
    return simple(np.asarray(result).reshape(shape))


@builtin("By column", check=REDUCING)
def sum(A: Value, dim: Value | None = None, *options: Value) -> Value:
    """MATLAB's ``sum(A)``, ``sum(A, dim)``, with 'all' or 'omitnan': by column.

    Examples
    --------
    >>> sum([[1, 2], [3, 4]])
    array([[4., 6.]])
    """
    a = numeric(A)
    if not options and (axis := _plain_axis(a, dim)) is not None:
        with np.errstate(all="ignore"):
            return simple(np.add.reduce(a, axis, keepdims=True))
    return reduce_with(np.add.reduce, A, [*optional(dim), *options], 0)


@builtin("By column", check=REDUCING)
def prod(A: Value, dim: Value | None = None, *options: Value) -> Value:
    """MATLAB's ``prod(A)``, ``prod(A, dim)``, with 'all' or 'omitnan': by column.

    Examples
    --------
    >>> prod([[1, 2], [3, 4]])
    array([[3., 8.]])
    """
    return reduce_with(np.multiply.reduce, A, [*optional(dim), *options], 1)


def _of_truths(operation: np.ufunc, truths: Array, dim: Value | None) -> Value:
    if (axis := _plain_axis(truths, dim)) is not None:
        return simple(operation.reduce(truths, axis, keepdims=True))
    return reduce_with(lambda a, axis: operation.reduce(a != 0, axis), truths, optional(dim))


@builtin("By column", check=_ALL)
def any(A: Value, dim: Value | None = None) -> Value:
    """MATLAB's ``any(A)``, ``any(A, dim)``, ``any(A, 'all')``: by column. NaN does not count.

    Examples
    --------
    >>> any([[1, 0], [0, 0]])
    array([[ True, False]])
    """
    a = array(A)
    return _of_truths(np.logical_or, a if a.dtype == bool else np.abs(numeric(a)) > 0, dim)


@builtin("By column", check=_ALL)
def all(A: Value, dim: Value | None = None) -> Value:
    """MATLAB's ``all(A)``, ``all(A, dim)``, ``all(A, 'all')``: by column.

    Examples
    --------
    >>> all([[1, 0], [1, 1]])
    array([[ True, False]])
    """
    a = array(A)
    return _of_truths(np.logical_and, a if a.dtype == bool else numeric(a) != 0, dim)


def _running(operation: np.ufunc, A: Value, options: Sequence[Value]) -> Value:
    words, dims = _RUNNING.split(options, 1)
    a, axis = along(numeric(A), dims[0] if dims else None)
    with np.errstate(all="ignore"):
        if "reverse" in words:
            return simple(np.flip(operation.accumulate(np.flip(a, axis), axis), axis))
        return simple(operation.accumulate(a, axis))


@builtin("By column", check=_RUNNING)
def cumsum(A: Value, dim: Value | None = None, *options: Value) -> Value:
    """MATLAB's ``cumsum(A)``, ``cumsum(A, dim, 'reverse')``: running sums, in the shape of A.

    Examples
    --------
    >>> cumsum([[1, 2, 3]])
    array([[1., 3., 6.]])
    """
    return _running(np.add, A, [*optional(dim), *options])


@builtin("By column", check=_RUNNING)
def cumprod(A: Value, dim: Value | None = None, *options: Value) -> Value:
    """MATLAB's ``cumprod(A)``, ``cumprod(A, dim, 'reverse')``: running products, in the shape of A.

    Examples
    --------
    >>> cumprod([[1, 2, 3]])
    array([[1., 2., 6.]])
    """
    return _running(np.multiply, A, [*optional(dim), *options])


@builtin("By column", check=_RUNNING)
def cummax(A: Value, dim: Value | None = None, *options: Value) -> Value:
    """MATLAB's ``cummax(A)``, ``cummax(A, dim)``: the largest so far, skipping NaN.

    Examples
    --------
    >>> cummax([[1, 3, 2]])
    array([[1., 3., 3.]])
    """
    return _running(np.fmax, A, [*optional(dim), *options])


@builtin("By column", check=_RUNNING)
def cummin(A: Value, dim: Value | None = None, *options: Value) -> Value:
    """MATLAB's ``cummin(A)``, ``cummin(A, dim)``: the smallest so far, skipping NaN.

    Examples
    --------
    >>> cummin([[2, 3, 1]])
    array([[2., 2., 1.]])
    """
    return _running(np.fmin, A, [*optional(dim), *options])


@builtin("By column")
def diff(A: Value, n: Value = 1, dim: Value | None = None) -> Value:
    """MATLAB's ``diff(A)``, ``diff(A, n, dim)``: differences of neighbours, one fewer each time.

    Examples
    --------
    >>> diff([[1, 4, 9]])
    array([[3., 5.]])
    """
    a = numeric(A)
    for _ in range(count(n, "n") if numeric(n).size else 1):
        if dim is None and a.shape in ((0, 0), (1, 1)):
            return np.zeros((0, 0))
        a, axis = along(a, dim)
        with np.errstate(invalid="ignore"):
            a = np.diff(a, axis=axis)
    return simple(a.copy())


@builtin("By column")
def trapz(x: Value, y: Value | None = None, dim: Value | None = None) -> Value:
    """MATLAB's ``trapz(y)``, ``trapz(y, dim)``, ``trapz(x, y, dim)``: the area under straight lines
    between the points, by column.

    Examples
    --------
    >>> float(trapz([[0, 2]], [[1, 3]]))
    4.0
    """
    if y is None or (dim is None and numeric(y).size == 1 and numeric(x).size != 1):
        x, y, dim = 1, x, y
    knots = numeric(x)

    def area(a: Matrix, axis: int) -> Array:
        heights = np.moveaxis(a, axis, -1)
        if knots.size == 1:
            widths = knots.ravel()
        elif knots.shape == a.shape:
            widths = np.diff(np.moveaxis(knots, axis, -1))
        elif knots.size == a.shape[axis]:
            widths = np.diff(knots.ravel())
        else:
            raise mismatch("trapz", knots, a)
        return (widths * (heights[..., 1:] + heights[..., :-1]) / 2).sum(-1)

    return reduce_with(area, y, optional(dim))


def _is_double(x: Value) -> bool:
    return x.dtype is DOUBLE if type(x) is np.ndarray else type(x) in (np.float64, float, int)


def _extreme(
    skipping: np.ufunc,
    keeping: np.ufunc,
    A: Value,
    B: Value | None,
    dim: Value | None,
    options: Sequence[Value],
    nargout: int,
) -> Value | Results:
    if dim is None and nargout == 1 and _is_double(A):
        a = numeric(A)
        if B is None and (axis := _plain_axis(a, None)) is not None:
            return simple(skipping.reduce(a, axis, keepdims=True))
        if isinstance(B, (float, int)):
            return simple(skipping(a, float(B)))
    words, dims = ([], []) if dim is None else _EXTREME.split([dim, *options], 1)
    pick = keeping if "includenan" in words else skipping
    if B is not None and not dims and (not words or array(B).size):
        wanted(nargout or 1, 1)
        if array(A).dtype == array(B).dtype == bool:
            return bsxfun(lambda a, b: pick(a, b) != 0, A, B)
        return bsxfun(pick, A, B)
    if B is not None and array(B).size:
        raise ValueError("with a dimension, the second argument of max and min must be []")
    a = flat(A)[:, np.newaxis] if "all" in words else numeric(A)
    a, axis = along(a, dims[0] if dims else None)
    dtype = bool if array(A).dtype == bool else float
    if a.shape[axis] == 0:
        return several([a.astype(dtype), a.copy()], nargout)
    best = pick.reduce(a, axis, keepdims=True)
    if nargout <= 1:
        return simple(best.astype(dtype))
    found = a == best
    if pick is keeping:  # otherwise NaN is best only where all are NaN, and the first is taken
        found |= np.isnan(a)
    return several([best.astype(dtype), found.argmax(axis, keepdims=True) + 1.0], nargout)


@builtin("By column", results=2, check=_EXTREME)
def max(
    A: Value, B: Value | None = None, dim: Value | None = None, *options: Value, nargout: int = 1
) -> Value | Results:
    """MATLAB's ``[m, i] = max(A)``, ``max(A, [], dim)``, ``max(A, [], 'all')``: by column, skipping
    NaN; and ``max(A, B)``, element by element.

    Examples
    --------
    >>> max([[1, 5], [3, 2]], nargout=2)[1]
    array([[2., 1.]])
    """
    return _extreme(np.fmax, np.maximum, A, B, dim, options, nargout)


@builtin("By column", results=2, check=_EXTREME)
def min(
    A: Value, B: Value | None = None, dim: Value | None = None, *options: Value, nargout: int = 1
) -> Value | Results:
    """MATLAB's ``[m, i] = min(A)``, ``min(A, [], dim)``, ``min(A, [], 'all')``: by column, skipping
    NaN; and ``min(A, B)``, element by element.

    Examples
    --------
    >>> min([[1, 5], [3, 2]])
    array([[1., 2.]])
    """
    return _extreme(np.fmin, np.minimum, A, B, dim, options, nargout)
