"""Sums, differences and extremes.

Each works down the columns of A (m, n), giving (1, n), but along a single row; or along the
dimension ``dim``, counted from 1.
"""

import operator
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeAlias

import numpy as np
from numpy import ndarray

from ....core.checks import DOUBLE, NUMBERS, Matrix, count
from ....core.containers import Value
from ....core.nargout import wanted
from ....results import Results
from ...language.operators import bsxfun
from ...language.values import Array, array, mismatch, numeric, simple
from ...registry import builtin
from ..arguments import OfSeveral, Options, along, flat, optional, quietly, several

Reducer: TypeAlias = Callable[[Matrix, int], Array]
REDUCING = Options("all omitnan includenan double default", most=4)
_RUNNING = Options("forward reverse", most=3)
_EXTREME = Options("all omitnan includenan", 2, most=4)
_declare = partial(builtin, "By column", role="computes")


def _plain_axis(a: Array, dim: Value | None) -> int | None:
    """The axis in the forms that training loops call, which skip the reading of options."""
    if a.ndim != 2 or not a.size:
        return None
    if dim is None:
        return 1 if len(a) == 1 else 0
    return dim - 1 if type(dim) is int and 0 < dim < 3 else None


def reduce_with(
    function: Reducer, A: Value, options: Sequence[Value], nan_as: float | None = None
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


def by_column(function: Reducer, nan_as: float | None = None, *always: str) -> OfSeveral:
    """A built-in that takes ``(A, dim, options)``; see ``reduce_with``."""
    quiet, keeps_one = quietly(function), nan_as is not None and not always
    counts = function == np.add.reduce

    def reduced(A: Value, dim: Value | None = None, *options: Value) -> Value:
        if type(A) is np.float64 and keeps_one and dim is None:
            return A
        if counts and dim is None and type(A) is ndarray and A.dtype.kind == "b" and A.size:  # noqa: SIM102
            if A.ndim == 2 and 1 in A.shape:
                return np.float64(np.count_nonzero(A))
        a = numeric(A)
        if options or always or (axis := _plain_axis(a, dim)) is None:
            return reduce_with(function, a, [*optional(dim), *options, *always], nan_as)
        if a.shape[1 - axis] == 1:
            return quiet(a.ravel(), 0)  # type: ignore[return-value]
        return quiet(a, axis)[:, np.newaxis] if axis else quiet(a, axis)[np.newaxis]

    return reduced


def _total(usage: str, operation: np.ufunc) -> OfSeveral:
    usage += ": by column, also with 'all' or 'omitnan'"
    return _declare(usage=usage, check=REDUCING, gives="by_column", up_to=2)(
        by_column(operation.reduce, operation.identity)
    )


def _test(usage: str, operation: np.ufunc, truths: Callable[[Matrix], Array]) -> OfSeveral:
    @_declare(usage=usage, check=Options("all"), gives="mask_by_column")
    def tested(A: Value, dim: Value | None = None) -> Value:
        a = array(A)
        a = a if a.dtype == bool else truths(numeric(a))
        if (axis := _plain_axis(a, dim)) is not None:
            if a.shape[1 - axis] == 1:  # counting takes half as long
                return np.bool_(np.count_nonzero(a) >= (a.size if operation.identity else 1))
            return simple(operation.reduce(a, axis, keepdims=True))
        return reduce_with(lambda a, axis: operation.reduce(a != 0, axis), a, optional(dim))

    return tested


def _running(usage: str, operation: np.ufunc) -> OfSeveral:
    accumulate = quietly(operation.accumulate)

    @_declare(usage=f"{usage}, also with 'reverse'", check=_RUNNING, gives="like_first")
    def running(A: Value, dim: Value | None = None, *options: Value) -> Value:
        words, dims = ([], []) if dim is None else _RUNNING.split([dim, *options], 1)
        a, axis = along(numeric(A), dims[0] if dims else None)
        if "reverse" in words:
            return simple(np.flip(accumulate(np.flip(a, axis), axis), axis))
        return simple(accumulate(a, axis))

    return running


sum = _total("sum(A, dim)", np.add)
prod = _total("prod(A, dim)", np.multiply)
any = _test("any(A, dim): by column, or 'all'. NaN is false", np.logical_or, lambda a: abs(a) > 0)
all = _test("all(A, dim): by column, or 'all'", np.logical_and, lambda a: a != 0)
cumsum = _running("cumsum(A, dim): running sums", np.add)
cumprod = _running("cumprod(A, dim): running products", np.multiply)
cummax = _running("cummax(A, dim): the largest so far, skipping NaN", np.fmax)
cummin = _running("cummin(A, dim): the smallest so far, skipping NaN", np.fmin)


@builtin("By column", gives="array", up_to=2, role="computes")
def diff(A: Value, n: Value = 1, dim: Value | None = None) -> Value:
    """MATLAB's ``diff(A)``, ``diff(A, n, dim)``: differences of neighbours, one fewer each time.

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


def _extreme(name: str, skipping: np.ufunc, keeping: np.ufunc) -> Callable[..., Value | Results]:
    usage = (
        f"[m, i] = {name}(A, [], dim): by column, or 'all', skipping NaN. {name}(A, B) works "
        "element by element"
    )

    is_max = skipping is np.fmax
    beats = operator.gt if is_max else operator.lt

    def plain(A: Value, B: Value | None, dim: Value | None, nargout: int) -> Value | Results | None:
        """The forms that training loops call. NumPy's own places stop at a NaN."""
        is_number = type(A) in NUMBERS
        if not (is_number or (type(A) is ndarray and A.dtype is DOUBLE)):
            return None
        if B is not None and dim is None:
            if nargout > 1 or not isinstance(B, (float, int)):
                return None
            if is_number:
                return np.float64(B if A != A or beats(B, A) else A)  # type: ignore[arg-type]
            return simple(skipping(numeric(A), float(B)))
        a = A if type(A) is ndarray else numeric(A)
        if (axis := _plain_axis(a, dim)) is None or (B is not None and array(B).size):
            return None
        if a.shape[1 - axis] == 1 and nargout < 3:
            k = int(a.argmax() if is_max else a.argmin())
            best = a[0, k] if axis else a[k, 0]
            if best == best:
                return best if nargout < 2 else Results((best, np.float64(k + 1)))
        return simple(skipping.reduce(a, axis, keepdims=True)) if nargout < 2 else None

    @builtin("By column", usage=usage, results=2, check=_EXTREME)
    def extreme(
        A: Value,
        B: Value | None = None,
        dim: Value | None = None,
        *options: Value,
        nargout: int = 1,
    ) -> Value | Results:
        if not options and (found := plain(A, B, dim, nargout)) is not None:
            return found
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

    return extreme


max = _extreme("max", np.fmax, np.maximum)
min = _extreme("min", np.fmin, np.minimum)
nanmax = _extreme("nanmax", np.fmax, np.maximum)
nanmin = _extreme("nanmin", np.fmin, np.minimum)
