"""The same elements in another arrangement. Each also takes cell arrays and structs."""

import math
from itertools import zip_longest

import numpy as np

from ....core.checks import count, describe, scalar
from ....core.containers import Value, require_room
from ...language.values import array, simple, widened, with_dimensions
from ...registry import builtin
from ..arguments import along, flat, shape_from, whole


@builtin("Making matrices")
def reshape(A: Value, size: Value, *more: Value) -> Value:
    """MATLAB's ``reshape(A, m, n)``: filled column by column. One size may be ``[]``.

    >>> reshape([[1, 2, 3, 4]], 2, 2)
    array([[1., 3.],
           [2., 4.]])
    """
    a = array(A)
    if len(more) == 1 and type(size) is int and type(n := more[0]) is int:  # noqa: SIM102
        if n > 0 < size and size * n == a.size:  # as a loop takes weights out of one vector
            return simple(a.reshape((size, n), order="F").copy())
    lengths = [size, *more] if more else list(widened(size).ravel())
    shape = [count(n, "a size") if type(n) is int or array(n).size else -1 for n in lengths]
    if len(shape) < 2 or shape.count(-1) > 1:
        raise ValueError("reshape needs at least two sizes, of which only one may be []")
    if -1 in shape:
        shape[shape.index(-1)] = a.size // (-math.prod(shape) or 1)
    if math.prod(shape) != a.size:
        raise ValueError(
            f"reshape: the {a.size} elements of {describe(a.shape)} do not fill these sizes"
        )
    return simple(a.reshape(shape, order="F").copy())


@builtin("Making matrices")
def repmat(A: Value, *sizes: Value) -> Value:
    """MATLAB's ``repmat(A, m, n)``: m by n copies of A.

    >>> repmat([[1, 2]], 1, 2)
    array([[1., 2., 1., 2.]])
    """
    a, copies = array(A), shape_from(sizes)
    if a.dtype == object:
        require_room(tuple(m * n for m, n in zip_longest(a.shape, copies, fillvalue=1)), a)
    if a.ndim == len(copies) == 2 and (len(a), copies[1]) == (1, 1):
        return simple(a.repeat(copies[0], 0))
    if a.ndim == len(copies) == 2 and (a.shape[1], copies[0]) == (1, 1):
        return simple(a.repeat(copies[1], 1))
    return simple(np.tile(with_dimensions(a, len(copies)), copies + (1,) * (a.ndim - len(copies))))


@builtin("Making matrices", gives="rearranged", role="rearranges")
def squeeze(A: Value) -> Value:
    """MATLAB's ``squeeze(A)``: without its dimensions of length 1, but still 2-D.

    >>> squeeze(np.ones((1, 1, 3))).shape
    (3, 1)
    """
    a = array(A)
    a = a if a.ndim == 2 else a.squeeze()
    return simple((a if a.ndim > 1 else a.reshape(-1, 1)).copy())


@builtin("Making matrices")
def repelem(A: Value, times: Value, *more: Value) -> Value:
    """MATLAB's ``repelem(v, n)``, ``repelem(A, m, n)``: each element repeated in its place.

    >>> repelem([[1, 2]], 2)
    array([[1., 1., 2., 2.]])
    """
    a = array(A)
    if not more and (a.ndim > 2 or 1 not in a.shape):
        raise ValueError("repelem of a matrix needs a count for each dimension")
    counts = [times, *more] if more else [1, times] if len(a) == 1 else [times]
    for axis, n in enumerate(counts):
        a, repeats = with_dimensions(a, axis + 1), whole(n, "a count", 0).astype(int).ravel()
        if a.dtype == object:
            length = int(np.broadcast_to(repeats, a.shape[axis]).sum())
            require_room((*a.shape[:axis], length, *a.shape[axis + 1 :]), a)
        a = a.repeat(repeats, axis)
    return simple(a)


@builtin("Making matrices", gives="joined")
def permute(A: Value, order: Value) -> Value:
    """MATLAB's ``permute(A, order)``: the dimensions in another order, counted from 1.

    >>> permute(np.ones((2, 3, 4)), [[3, 1, 2]]).shape
    (4, 2, 3)
    """
    a, axes = array(A), [count(axis, "a dimension", least=1) - 1 for axis in flat(order)]
    if sorted(axes) != list(range(max(a.ndim, len(axes)))):
        raise ValueError(f"permute: the order must name each dimension of {describe(a.shape)} once")
    return simple(with_dimensions(a, len(axes)).transpose(axes).copy())


@builtin("Making matrices", gives="shuffled", role="rearranges")
def fliplr(A: Value) -> Value:
    """MATLAB's ``fliplr(A)``: the columns in reverse.

    >>> fliplr([[1, 2]])
    array([[2., 1.]])
    """
    return simple(array(A)[:, ::-1].copy())


@builtin("Making matrices", gives="shuffled", role="rearranges")
def flipud(A: Value) -> Value:
    """MATLAB's ``flipud(A)``: the rows in reverse.

    >>> flipud([[1], [2]])
    array([[2.],
           [1.]])
    """
    return simple(array(A)[::-1].copy())


@builtin("Making matrices", gives="rearranged", role="rearranges")
def rot90(A: Value, turns: Value = 1) -> Value:
    """MATLAB's ``rot90(A, turns)``: turned anticlockwise.

    >>> rot90([[1, 2]])
    array([[2.],
           [1.]])
    """
    return simple(np.rot90(array(A), int(scalar(turns, "turns"))).copy())


@builtin("Making matrices", aliases="flipdim")
def flip(A: Value, dim: Value | None = None) -> Value:
    """MATLAB's ``flip(A, dim)`` and ``flipdim(A, dim)``: in reverse along a dimension.

    >>> flip([[1, 2]])
    array([[2., 1.]])
    """
    return simple(np.flip(*along(array(A), dim)).copy())


@builtin("Making matrices", gives="joined")
def circshift(A: Value, steps: Value, dim: Value | None = None) -> Value:
    """MATLAB's ``circshift(A, k, dim)``: moved round by k places; k may have an entry for each
    dimension. A row moves along itself, as from MATLAB R2016b on.

    >>> circshift([[1, 2, 3]], 1)
    array([[3., 1., 2.]])
    """
    shifts = [int(k) for k in flat(whole(steps, "the shift"))]
    if len(shifts) == 1:
        a, axis = along(array(A), dim)
        return simple(np.roll(a, shifts[0], axis))
    if dim is not None:
        raise ValueError("with a dimension, circshift takes one shift")
    return simple(
        np.roll(with_dimensions(array(A), len(shifts)), shifts, tuple(range(len(shifts))))
    )
