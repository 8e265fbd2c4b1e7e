"""Subscripts: counted from 1, column by column, and growing the matrix on assignment."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from ...core.checks import DOUBLE, Shape, describe
from ...core.shapes import seen_as
from ..registry import helper
from .values import Array, array, characters, is_text, numeric, simple, trimmed, with_dimensions


def _is_colon(subscript: Any) -> bool:
    return isinstance(subscript, str) and subscript == ":"


def _positions(subscript: Any, length: int) -> Array:
    """The positions from 0 that a subscript picks, as a flat array."""
    if _is_colon(subscript):
        return np.arange(length)
    if type(subscript) is int and subscript > 0:
        return np.array([subscript - 1])
    given = array(subscript).ravel(order="F")
    if given.dtype == bool:
        return np.flatnonzero(given)
    given = numeric(given)[0] if is_text(given) else given
    valid = (given >= 1) & (given == np.floor(given)) & (given < 2**53)
    if not valid.all():
        hint = "; for a mask, write logical(...)" * bool(len(given) > 1 and set(given) <= {0, 1})
        raise IndexError(
            f"the subscript {given[~valid][0]:g} is not a whole number from 1 up{hint}"
        )
    return given.astype(np.intp) - 1


def _reach(positions: Array) -> int:
    return int(positions.max()) + 1 if len(positions) else 0


def _within(subscript: Any, length: int, a: Array) -> Array:
    positions = _positions(subscript, length)
    if _reach(positions) > length:
        raise IndexError(
            f"the subscript {_reach(positions)} is past the end ({length}) of a "
            f"{describe(a.shape)} matrix"
        )
    return positions


def _plain(a: Any, subscripts: Sequence[Any]) -> tuple[Any, Any] | None:
    """NumPy's own subscripts for one element, row or column within ``a``: the case in loops."""
    if type(a) is not np.ndarray or a.dtype is not DOUBLE or a.ndim != 2:
        return None
    rows, columns = a.shape
    if len(subscripts) == 1:
        (k,) = subscripts
        if type(k) is int and 0 < k <= rows * columns:
            return (k - 1) % rows, (k - 1) // rows
    elif len(subscripts) == 2:
        i, j = subscripts
        has_column = type(j) is int and 0 < j <= columns
        if type(i) is int and 0 < i <= rows:
            if has_column:
                return i - 1, j - 1
            if _is_colon(j):
                return slice(i - 1, i), slice(None)
        elif has_column and _is_colon(i):
            return slice(None), slice(j - 1, j)
    if any(isinstance(s, float) and s.is_integer() for s in subscripts):
        return _plain(
            a, [int(s) if isinstance(s, float) and s.is_integer() else s for s in subscripts]
        )
    return None


@helper
def index(A: Any, *subscripts: Any) -> Any:
    """MATLAB's ``A(i)``, ``A(i, j)`` and ``A(i, j, k)``. ``":"`` takes a whole dimension.

    Examples
    --------
    >>> index([[1, 2], [3, 4]], [2, 3])
    array([[3., 2.]])
    """
    if len(subscripts) == 1 and type(A) is np.ndarray and A.dtype is DOUBLE:
        (k,) = subscripts
        if type(k) is int and 0 < k <= A.size:  # the commonest call, so it takes no detour
            return A.T.flat[k - 1]
    if plain := _plain(A, subscripts):
        part = A[plain]
        return part if type(plain[0]) is int else simple(part.copy())
    a = array(A)
    if not subscripts:
        return simple(a.copy())
    if len(subscripts) > 1:
        shape = seen_as(a.shape, len(subscripts))
        picks = [_within(s, length, a) for s, length in zip(subscripts, shape)]
        return simple(a.reshape(shape, order="F")[np.ix_(*picks)])
    (subscript,) = subscripts
    positions = _within(subscript, a.size, a)
    found = a[np.unravel_index(positions, a.shape, order="F")] if a.size else a.ravel().copy()
    if _is_colon(subscript):
        return simple(found.reshape(-1, 1))
    shape = array(subscript).shape
    if array(subscript).dtype == bool:
        count = len(found)
        is_row = len(shape) == 2 and shape[0] == 1
        shape = (
            (count, count) if shape in ((0, 0), (1, 1)) else (1, count) if is_row else (count, 1)
        )
    if sum(length != 1 for length in a.shape) == 1 and sum(length != 1 for length in shape) == 1:
        shape = tuple(1 if length == 1 else len(found) for length in a.shape)
    return simple(found.reshape(shape, order="F"))


@helper
def last(A: Any, position: int, subscripts: int) -> int:
    """MATLAB's ``end`` as subscript number ``position`` of ``subscripts``.

    Examples
    --------
    >>> last(np.ones((2, 3, 4)), 2, 2)
    12
    """
    return 0 if A is None else seen_as(array(A).shape, subscripts)[position - 1]


def _common_class(A: Any, value: Array) -> tuple[Array, Array]:
    if A is None:
        return np.zeros((0, 0), value.dtype), value
    a = array(A)
    if a.dtype == value.dtype:
        return a, value
    if is_text(a):
        return a, characters(value)
    # Today's MATLAB would make the -1 of T(T == 0) = -1 true. The MATLAB of the toolbox kept it.
    if a.dtype == bool and np.isin(numeric(value), (0, 1)).all():
        return a, numeric(value) != 0
    return numeric(a), numeric(value)


def _grown(a: Array, shape: Shape) -> Array:
    if shape == a.shape:
        return a
    larger = np.zeros(shape, a.dtype)
    if a.size:
        larger[tuple(map(slice, a.shape))] = a
    return larger


def _assign_linear(a: Array, subscript: Any, value: Array) -> Array:
    positions = _positions(subscript, a.size)
    if value.size not in (1, len(positions)):
        raise ValueError(f"{value.size} values cannot be assigned to {len(positions)} elements")
    if (reach := _reach(positions)) > a.size:
        if a.ndim > 2 or (len(a) > 1 and a.shape[1] != 1):
            raise IndexError(f"one subscript ({reach}) cannot grow a {describe(a.shape)} matrix")
        a = _grown(a, (1, reach) if len(a) <= 1 else (reach, 1))
    if len(positions):
        a[np.unravel_index(positions, a.shape, order="F")] = value.flatten(order="F")
    return a


def _colon_lengths(subscripts: Sequence[Any], value: Array) -> list[int]:
    """In an empty matrix, each ``:`` takes its length from the value."""
    spans = [_is_colon(s) or len(_positions(s, 0)) != 1 for s in subscripts]
    lengths = list(value.shape)
    if sum(spans) < len(lengths):
        lengths = [length for length in lengths if length != 1]
    return [lengths.pop(0) if span and lengths else 1 for span in spans]


def _assign_block(a: Array, subscripts: Sequence[Any], value: Array) -> Array:
    seen = seen_as(a.shape, len(subscripts))
    lengths = seen if any(a.shape) else _colon_lengths(subscripts, value)
    picks = [_positions(s, length) for s, length in zip(subscripts, lengths)]
    block = tuple(map(len, picks))
    if value.size != 1 and [n for n in block if n != 1] != [n for n in value.shape if n != 1]:
        if value.size == 0 == math.prod(block):
            return a
        raise ValueError(
            f"a {describe(value.shape)} value cannot be assigned to a {describe(block)} part"
        )
    needed = tuple(max(length, _reach(pick)) for length, pick in zip(seen, picks))
    if not any(a.shape):
        needed = tuple(map(_reach, picks))
    value = value.reshape(block if value.size != 1 else ())
    if len(subscripts) >= a.ndim:
        a = _grown(with_dimensions(a, len(subscripts)), needed)
        a[np.ix_(*picks)] = value.copy()
        return a
    if needed != seen:
        raise IndexError(f"{len(subscripts)} subscripts cannot grow a {describe(a.shape)} array")
    folded = a.reshape(seen, order="F").copy()
    folded[np.ix_(*picks)] = value
    return folded.reshape(a.shape, order="F")


@helper
def assign(A: Any, *subscripts_and_value: Any) -> Any:
    """MATLAB's ``A(i, j) = value``, written ``A = assign(A, i, j, value)``.

    A is changed in place where the value fits, and otherwise grows. None is a new variable.

    Examples
    --------
    >>> assign(None, 3, 7)
    array([[0., 0., 7.]])
    """
    value = subscripts_and_value[-1]
    if isinstance(value, float) and type(A) is np.ndarray and A.dtype is DOUBLE and A.ndim == 2:
        i, j = subscripts_and_value[:2]  # the commonest calls, so they take no detour
        if type(i) is int and i > 0:
            if len(subscripts_and_value) == 2:
                if i <= A.size:
                    A.T.flat[i - 1] = value
                    return A
                if len(A) == 1 and i == A.size + 1:
                    return np.concatenate([A, [[value]]], axis=1)
            elif (
                len(subscripts_and_value) == 3
                and type(j) is int
                and 0 < j <= A.shape[1]
                and i <= len(A)
            ):
                A[i - 1, j - 1] = value
                return A
    subscripts = subscripts_and_value[:-1]
    if (plain := _plain(A, subscripts)) and (
        isinstance(value, (float, int))
        or (type(value) is np.ndarray and value.dtype is DOUBLE and value.shape == A[plain].shape)
    ):
        A[plain] = value
        return A
    if type(value) is np.ndarray and value.size == 1 and value.dtype is DOUBLE:
        return assign(A, *subscripts, value.item())
    a, value = _common_class(A, array(value))
    if len(subscripts) == 1:
        a = _assign_linear(a, subscripts[0], value)
    else:
        a = _assign_block(a, subscripts, value)
    return simple(a) if is_text(a) else trimmed(a)


@helper
def delete(A: Any, *subscripts: Any) -> Any:
    """MATLAB's ``A(i, :) = []``, written ``A = delete(A, i, ":")``.

    Examples
    --------
    >>> delete([[1, 2], [3, 4]], 1, ":")
    array([[3., 4.]])
    """
    a = array(A)
    if len(subscripts) == 1:
        positions = _within(subscripts[0], a.size, a)
        if not len(positions):
            return simple(a.copy())
        rest = np.delete(a.ravel(order="F"), positions)
        if _is_colon(subscripts[0]):
            return simple(rest.reshape(0, 0))
        return simple(rest.reshape((-1, 1) if a.shape[1:] == (1,) and len(a) > 1 else (1, -1)))
    a = a.reshape(seen_as(a.shape, len(subscripts)), order="F")
    picks = [_within(s, length, a) for s, length in zip(subscripts, a.shape)]
    axes = [axis for axis, s in enumerate(subscripts) if not _is_colon(s)] or [0]
    partial = [axis for axis in axes if len(set(picks[axis])) < a.shape[axis]]
    if len(partial) > 1:
        if all(map(len, picks)):
            raise IndexError("only whole rows or whole columns can be deleted")
        return simple(array(A).copy())
    axis = (partial or axes)[0]
    return simple(np.delete(a, picks[axis], axis))
