"""Measuring arrays, and finding places in them."""

import math
from collections.abc import Callable
from typing import TypeVar

import numpy as np

from ....core.checks import Shape, count, describe, scalar
from ....core.containers import Value
from ....results import Results
from ...language.subscripts import element
from ...language.values import array, mismatch, numeric, simple
from ...registry import builtin
from ..arguments import Options, flat, several, whole

T = TypeVar("T")


@builtin("Sizes and tests")
def length(A: Value) -> int:
    """MATLAB's ``length(A)``: the longest dimension, or 0 if A is empty.

    >>> length(np.ones((2, 5)))
    5
    """
    shape = array(A).shape
    if len(shape) == 2:  # loops ask on every pass
        rows, columns = shape
        return rows and columns and (rows if rows > columns else columns)
    return 0 if 0 in shape else max(shape)


@builtin("Sizes and tests")
def numel(A: Value) -> int:
    """MATLAB's ``numel(A)``: the number of elements.

    >>> numel(np.ones((2, 5)))
    10
    """
    return array(A).size


def _of_shape(
    usage: str, answer: Callable[[Shape], T], gives: str = "truth"
) -> Callable[[Value], T]:
    @builtin("Sizes and tests", usage=usage, gives=gives, role="measures")
    def measure(A: Value) -> T:
        return answer(array(A).shape)

    return measure


ndims = _of_shape("ndims(A): the number of dimensions, at least 2", len, "count")
isempty = _of_shape("isempty(A)", lambda shape: 0 in shape)
isscalar = _of_shape("isscalar(A): whether A is 1x1", lambda shape: math.prod(shape) == 1)
isvector = _of_shape("isvector(A): whether A is 1xN or Nx1", lambda s: len(s) == 2 and 1 in s)
isrow = _of_shape("isrow(A): whether A is 1xN", lambda shape: shape[:-1] == (1,))
iscolumn = _of_shape("iscolumn(A): whether A is Nx1", lambda shape: shape[1:] == (1,))
ismatrix = _of_shape("ismatrix(A): whether A has two dimensions", lambda shape: len(shape) == 2)


@builtin("Sizes and tests", gives="number", role="computes")
def nnz(A: Value) -> int:
    """MATLAB's ``nnz(A)``: how many elements are not 0.

    >>> nnz([[0, 7, 7]])
    2
    """
    return int(np.count_nonzero(numeric(A)))


_END = Options("first last", 2)


@builtin("By column", results=3, check=_END)
def find(
    A: Value, limit: Value | None = None, end: Value = "first", *, nargout: int = 1
) -> Value | Results:
    """MATLAB's ``k = find(A)``, ``find(A, n, 'last')``, ``[i, j, v] = find(A)``: where A is not 0,
    counted from 1. A row gives a row, anything else a column.

    >>> find([[0, 7, 0, 7]])
    array([[2., 4.]])
    """
    a = A if type(A) is np.ndarray and A.dtype == bool and A.ndim > 1 else numeric(A)
    (places,) = a.ravel("F").nonzero()
    if limit is not None:
        n = count(min(scalar(limit, "n"), a.size + 1), "the number to find", least=1)
        places = places[:n] if _END.word(end) == "first" else places[-n:]
    shape = (1, -1) if a.shape == (1, a.size) else (-1, 1)
    if len(places) == 1 == nargout:
        return np.float64(places.item() + 1)
    if a.shape in ((0, 0), (1, 1)):
        shape = (len(places), len(places))
    if nargout <= 1:
        return simple((places.astype(float) + 1.0).reshape(shape))
    column, row = np.divmod(places, len(a) or 1)
    found = [row + 1.0, column + 1.0, array(A).ravel(order="F")[places]]
    return several([part.reshape(shape) for part in found], nargout)


@builtin("By column")
def nonzeros(A: Value) -> Value:
    """MATLAB's ``nonzeros(A)``: the elements that are not 0, as a column.

    >>> nonzeros([[0, 7, 8]])
    array([[7.],
           [8.]])
    """
    return simple(array(A).ravel(order="F")[flat(A) != 0, np.newaxis])


def _folded(size: Value, ndim: int) -> Shape:
    """The size as ``ndim`` subscripts see it: the last spans all the remaining dimensions."""
    lengths = [count(length, "a size") for length in flat(size).tolist()] + [1] * ndim
    return (*lengths[: ndim - 1], math.prod(lengths[ndim - 1 :]))


@builtin("Sizes and tests")
def sub2ind(size: Value, rows: Value, *more: Value) -> Value:
    """MATLAB's ``sub2ind(size(A), i, j)``: the single subscripts of the elements (i, j).

    >>> float(sub2ind([[2, 3]], 1, 2))
    3.0
    """
    if len(more) == 1 and element(lengths := _folded(size, 2), (rows, *more)):
        return np.float64(rows + lengths[0] * (more[0] - 1))  # type: ignore[operator]
    subscripts = [whole(part, "a subscript", 1).astype(int) - 1 for part in (rows, *more)]
    if len({part.shape for part in subscripts if part.size != 1}) > 1:
        raise mismatch("sub2ind", *subscripts)
    shape = _folded(size, len(subscripts))
    if any((part >= limit).any() for part, limit in zip(subscripts, shape)):
        raise IndexError(f"sub2ind: a subscript is beyond the size {describe(shape)}")
    return simple(np.asarray(np.ravel_multi_index(subscripts, shape, order="F")) + 1.0)


@builtin("Sizes and tests", results=None)
def ind2sub(size: Value, places: Value, *, nargout: int = 1) -> Value | Results:
    """MATLAB's ``[i, j] = ind2sub(size(A), k)``: the row and column of each element k.

    >>> ind2sub([[2, 3]], [[2, 3]], nargout=2)[1]
    array([[1., 2.]])
    """
    rest, subscripts = whole(places, "a subscript", 1) - 1, []
    for length in _folded(size, max(nargout, 1))[:-1]:
        rest, subscript = np.divmod(rest, length)
        subscripts.append(subscript + 1)
    return several([*subscripts, rest + 1], nargout)
