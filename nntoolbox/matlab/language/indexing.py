"""Reading and deleting by subscript: ``A(i, j)`` and ``A(i, :) = []``."""

from collections.abc import Sequence

import numpy as np
from numpy import ndarray

from ...core.checks import DOUBLE, NUMBERS, Shape
from ...core.containers import Value
from ...core.integers import Typed
from ...core.shapes import seen_as
from ..registry import helper
from .subscripts import along_vector, block, block_of, element, is_colon, within
from .values import Array, Cube, Unset, array, simple, trimmed


def _is_vector(shape: Shape) -> bool:
    return shape.count(1) == len(shape) - 1


def picked(a: Array, subscripts: Sequence[Value]) -> Array:
    """``a(subscripts)`` as a new array. The contents of a container are still those of ``a``."""
    if not subscripts:
        return a.copy()
    if key := block(a.shape, subscripts):
        return a[key].copy()
    if len(subscripts) > 1:
        shape = seen_as(a.shape, len(subscripts))
        picks = [within(s, length, a) for s, length in zip(subscripts, shape)]
        return a.reshape(shape, order="F")[block_of(picks)]
    (subscript,) = subscripts
    if is_colon(subscript):
        return a.flatten("F").reshape(-1, 1)
    places = within(subscript, a.size, a)
    is_vector = _is_vector(a.shape)
    if is_vector or not a.size:
        found = a.reshape(-1)[places]
    else:
        found = a[np.unravel_index(places, a.shape, order="F")]
    given = array(subscript)
    shape = given.shape
    if given.dtype == bool:
        count = len(found)
        if shape in ((0, 0), (1, 1)):
            shape = (count, count)
        else:
            shape = (1, count) if len(shape) == 2 and shape[0] == 1 else (count, 1)
    if is_vector and _is_vector(shape):
        shape = tuple([1 if length == 1 else len(found) for length in a.shape])
    return found.reshape(shape, order="F")


@helper
def index(A: Value, *subscripts: Value, nargout: int = 1) -> Value:
    """MATLAB's ``A(i)``, ``A(i, j)`` and ``A(i, j, k)``. ``":"`` takes a whole dimension.

    A function handle or a network is called instead, for ``nargout`` results.

    Examples
    --------
    >>> index([[1, 2], [3, 4]], [2, 3])
    array([[3., 2.]])
    """
    # Loops spend their time here, so the usual cases come first.
    if type(A) is ndarray and A.dtype is DOUBLE and nargout == 1 and subscripts:
        shape, first = A.shape, subscripts[0]
        if type(first) in NUMBERS:
            if type(subscripts[-1]) is not str and (place := element(shape, subscripts)):
                return A[place]  # type: ignore[no-any-return]
        elif len(subscripts) == 1 and (picks := along_vector(shape, first)) is not None:
            if type(picks) is ndarray and A.flags.forc:  # then take is thrice as quick
                part = A.take(picks, 1 if shape[0] == 1 else 0)
            else:
                part = (A[:, picks] if shape[0] == 1 else A[picks]).copy()
            return part[0, 0] if part.size == 1 else part
        if key := block(shape, subscripts):
            return simple(A[key].copy())
    elif type(A) is Typed or type(A) is Cube:
        if place := element(A.shape, subscripts):
            return A[place]
    elif type(A) is str and len(subscripts) == 1:
        number = subscripts[0]
        if isinstance(number, (int, float)) and 1 <= number <= len(A) and number % 1 == 0:
            return A[int(number) - 1]
    elif callable(A) and not isinstance(A, Unset):
        args = (array(x) if type(x) is range else x for x in subscripts)
        return A(*args, nargout=nargout)  # type: ignore[no-any-return]
    if nargout > 1:
        raise TypeError("only a function gives several results, and this is a variable")
    return simple(picked(array(A), subscripts))


@helper
def delete(A: Value, *subscripts: Value) -> Value:
    """MATLAB's ``A(i, :) = []``, written ``A = delete(A, i, ":")``.

    Examples
    --------
    >>> delete([[1, 2], [3, 4]], 1, ":")
    array([[3., 4.]])
    """
    rest = trimmed(_without(array(A), subscripts))
    return rest if rest.ndim == 2 and rest.dtype.char in "d?" else simple(rest)


def _without(a: Array, subscripts: Sequence[Value]) -> Array:
    if len(subscripts) == 1:
        places = within(subscripts[0], a.size, a)
        if not len(places):
            return a.copy()
        rest = np.delete(a.ravel(order="F"), places)
        if is_colon(subscripts[0]):
            return rest.reshape(0, 0)
        return rest.reshape((-1, 1) if a.shape[1:] == (1,) and len(a) > 1 else (1, -1))
    whole, a = a, a.reshape(seen_as(a.shape, len(subscripts)), order="F")
    picks = [within(s, length, a) for s, length in zip(subscripts, a.shape)]
    axes = [axis for axis, s in enumerate(subscripts) if not is_colon(s)] or [0]
    partial = [axis for axis in axes if len(set(picks[axis])) < a.shape[axis]]
    if len(partial) > 1:
        if all(map(len, picks)):
            raise IndexError("only whole rows or whole columns can be deleted")
        return whole.copy()
    axis = (partial or axes)[0]
    return np.delete(a, picks[axis], axis)
