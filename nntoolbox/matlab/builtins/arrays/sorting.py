"""Putting numbers, characters and cells of strings in order. Ties keep their order."""

import numpy as np

from ....core.checks import DOUBLE, Matrix, count, describe, scalar
from ....core.containers import Value, is_cell
from ....results import Results
from ...language.values import Array, array, numeric, simple
from ...registry import builtin
from ..arguments import Options, along, flat, is_cellstr, several, text_of

_DIRECTION = Options("ascend descend", most=3)


def keys_of(a: Array) -> Matrix:
    """Numbers, in the shape of ``a``, that are in the same order as its elements."""
    if not is_cell(a):
        return numeric(a)
    texts = [text_of(item, "each cell to be compared") for item in a.flat]
    ranks = {text: rank for rank, text in enumerate(sorted(set(texts)))}
    return np.array([ranks[text] for text in texts], float).reshape(a.shape)


def _downward(keys: Matrix) -> list[Array]:
    """For ``np.lexsort``. NaN counts as the largest."""
    return [-keys, ~np.isnan(keys)]


@builtin("Sorting and sets", results=2, check=_DIRECTION)
def sort(A: Value, *options: Value, nargout: int = 1) -> Value | Results:
    """MATLAB's ``[B, I] = sort(A)``, ``sort(A, dim, 'descend')``: by column.

    >>> sort([[3, 1, 2]], 'descend')
    array([[3., 2., 1.]])
    """
    words, dims = _DIRECTION.split(options, 1) if options else ([], [])
    a, axis = along(array(A), dims[0] if dims else None)
    if nargout <= 1 and a.dtype == float:
        return simple(np.flip(np.sort(a, axis), axis) if "descend" in words else np.sort(a, axis))
    if a.dtype is DOUBLE and a.ndim == 2 and a.shape[axis] == a.size > 50 and nargout == 2:
        order = a.argsort(axis)  # several times quicker, and the same unless there are ties
        ordered = a.take(order)
        values = ordered.ravel()
        if np.count_nonzero(values[1:] > values[:-1]) == a.size - 1:
            places = order.astype(DOUBLE) + 1.0
            if "descend" in words:
                return Results((ordered[::-1, ::-1].copy(), places[::-1, ::-1].copy()))
            return Results((ordered, places))
    if "descend" in words:
        order = np.lexsort(_downward(keys_of(a)), axis)
    else:
        order = keys_of(a).argsort(axis, kind="stable")
    ordered = a.take(order) if a.shape[axis] == a.size else np.take_along_axis(a, order, axis)
    return several([ordered, order + 1.0], nargout)


@builtin("Sorting and sets", results=2, check=_DIRECTION)
def sortrows(A: Value, *options: Value, nargout: int = 1) -> Value | Results:
    """MATLAB's ``[B, I] = sortrows(A, columns, 'descend')``: rows in the order of those columns; a
    negative column sorts downward.

    >>> sortrows([[2, 1], [1, 9]])
    array([[1., 9.],
           [2., 1.]])
    """
    words, given = _DIRECTION.split(options, 1)
    a = array(A)
    if a.ndim > 2:
        raise ValueError(f"sortrows needs a matrix of two dimensions, not {describe(a.shape)}")
    keys: list[Array] = []
    for k in (flat(given[0]) if given else np.arange(1, a.shape[1] + 1))[::-1]:
        if count(abs(k), "a column", least=1) > a.shape[1]:
            raise IndexError(f"sortrows: there is no column {abs(k):g} in {describe(a.shape)}")
        column = a[:, [int(abs(k)) - 1]]
        if is_cell(a) and not is_cellstr(column):
            column = np.array([[scalar(item, "a cell to be compared")] for item in column.flat])
        key = keys_of(column).ravel()
        keys += _downward(key) if "descend" in words or (k < 0 and not words) else [key]
    order = np.lexsort(keys) if keys else np.arange(len(a))
    return several([a[order], order[:, np.newaxis] + 1.0], nargout)


@builtin("Sorting and sets")
def issorted(A: Value) -> bool:
    """MATLAB's ``issorted(A)``: whether each column, or the one row, rises.

    >>> issorted([[1, 2, 2]])
    True
    """
    keys, axis = along(keys_of(array(A)), None)
    return np.array_equal(keys, np.sort(keys, axis), equal_nan=True)
