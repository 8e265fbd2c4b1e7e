"""Assigning by subscript, ``A(i, j) = value``, which may grow A."""

import math
from collections.abc import Callable, Sequence
from typing import Literal

import numpy as np
from numpy import ndarray

from ...core.checks import DOUBLE, Shape, count, describe
from ...core.containers import (
    Struct,
    StructArray,
    Value,
    cell_of,
    empty_cell,
    require_room,
)
from ...core.integers import Typed, typed
from ...core.shapes import seen_as
from ..registry import helper
from .joining import with_fields_of
from .sharing import has_own_memory, set_apart
from .subscripts import block, block_of, element, is_colon, positions, reach
from .values import (
    Array,
    Held,
    array,
    characters,
    has_value,
    is_text,
    kind_of,
    numeric,
    plainest,
    trimmed,
    widened,
    with_dimensions,
)

_VAST = (2**53, 2**53)  # a shape that holds any subscripts


def _common_class(A: Held, value: Array) -> tuple[Array, Array]:
    nothing = value.reshape(-1)[:0].reshape(0, 0)
    if not has_value(A):
        return nothing, value
    a = array(A)
    if a.dtype == object or value.dtype == object:
        if a.size == 0 and a.dtype is DOUBLE:
            return nothing, value
        if type(a) is not type(value) or a.dtype != value.dtype:
            advice = "; c{k} = x puts x into a cell" if type(a) is np.ndarray else ""
            raise TypeError(f"{kind_of(value)} cannot be assigned to part of {kind_of(a)}{advice}")
        return a, with_fields_of(a, value)
    if a.dtype == value.dtype:
        return a, value
    if is_text(a):
        return a, characters(value)
    # The matrix keeps its class in MATLAB, even if it is []. In Octave the integers win.
    if type(a) is Typed:
        return a, typed(widened(value) if is_text(value) else value, a.dtype)
    if type(value) is Typed:
        value = widened(value)
    if is_text(value) and a.shape == (0, 0):
        return nothing, value
    # Today's MATLAB would make the -1 of T(T == 0) = -1 true. The MATLAB of the toolbox kept it.
    if a.dtype == bool and np.isin(numeric(value), (0, 1)).all():
        return a, numeric(value) != 0
    return numeric(a), numeric(value)


def blank(like: StructArray) -> Struct:
    """What MATLAB fills a new place of a struct array with."""
    return Struct(**dict.fromkeys(like.field_names, np.zeros((0, 0))))


class _Room(bytearray):
    """The memory of a growing matrix, with zeros to spare so that a step need not copy it."""

    used = 0


def _extended(a: Array, shape: Shape, order: Literal["C", "F"]) -> Array:
    """A matrix with more rows (order C) or more columns (F), which come last in its memory."""
    room: object = a.base
    size = shape[0] * shape[1]
    is_packed = a.flags.c_contiguous if order == "C" else a.flags.f_contiguous
    if not (type(room) is _Room and room.used == a.size and is_packed and len(room) >= 8 * size):
        room = _Room(8 * max(size, a.size + a.size // 2))
        room[: a.nbytes] = a.tobytes(order)
    room.used = size
    return ndarray(shape, DOUBLE, room, 0, None, order)


def _grown(a: Array, shape: Shape) -> Array:
    if shape == a.shape:
        return a
    # A leap is left to np.zeros, whose memory costs nothing until it is written to.
    if a.dtype is DOUBLE and a.ndim == 2 and a.size and math.prod(shape) <= 4 * a.size:
        if shape[0] == len(a):
            return _extended(a, shape, "F")
        if shape[1] == a.shape[1]:
            return _extended(a, shape, "C")
    old = tuple(map(slice, a.shape)) if a.size else slice(0)
    larger: Array
    if isinstance(a, StructArray):
        require_room(shape, a)
        larger, is_new = np.empty_like(a, shape=shape), np.ones(shape, bool)
        is_new[old] = False
        larger[is_new] = cell_of([blank(a) for _ in range(math.prod(shape) - a.size)]).ravel()
    elif a.dtype == object:
        larger = empty_cell(shape)
        larger = larger if type(a) is ndarray else larger.view(type(a))
    else:
        larger = np.zeros(shape, a.dtype).view(type(a))
    if a.size:
        larger[old] = a
    return larger


def _spread(value: Array, shape: Shape) -> Array:
    """``value`` to fill a part of this shape with."""
    fitted = value.reshape(shape if value.size != 1 else (), order="F")
    if value.dtype == object and fitted.shape != shape:
        fitted = np.broadcast_to(fitted, shape, subok=True)
    return set_apart(fitted)


def _assign_linear(a: Array, subscript: Value, value: Array) -> Array:
    places = positions(subscript, a.size)
    if value.size not in (1, len(places)):
        raise ValueError(f"{value.size} values cannot be assigned to {len(places)} elements")
    if (length := reach(places)) > a.size:
        if a.ndim > 2 or (len(a) > 1 and a.shape[1] != 1):
            raise IndexError(f"one subscript ({length}) cannot grow a {describe(a.shape)} matrix")
        a = _grown(a, (1, length) if len(a) <= 1 else (length, 1))
    if len(places):
        a[np.unravel_index(places, a.shape, order="F")] = _spread(value, places.shape)
    return a


def _colon_lengths(subscripts: Sequence[Value], value: Array) -> list[int]:
    """In an empty matrix, each ``:`` takes its length from the value."""
    spans = [is_colon(s) or len(positions(s, 0)) != 1 for s in subscripts]
    lengths = list(value.shape)
    if sum(spans) < len(lengths):
        lengths = [length for length in lengths if length != 1]
    return [lengths.pop(0) if span and lengths else 1 for span in spans]


def _fits(value: Array, part: Shape) -> bool:
    if value.shape == part or value.size == 1:
        return True
    if value.size in part and value.size in value.shape and math.prod(part) == value.size > 0:
        return True  # two vectors
    return [n for n in part if n != 1] == [n for n in value.shape if n != 1]


def _assign_block(a: Array, subscripts: Sequence[Value], value: Array) -> Array:
    seen = seen_as(a.shape, len(subscripts))
    lengths = seen if any(a.shape) else _colon_lengths(subscripts, value)
    picks = [positions(s, length) for s, length in zip(subscripts, lengths)]
    part = tuple(map(len, picks))
    if not _fits(value, part):
        if value.size == 0 == math.prod(part):
            return a
        raise ValueError(
            f"a {describe(value.shape)} value cannot be assigned to a {describe(part)} part"
        )
    needed = tuple(max(length, reach(pick)) for length, pick in zip(seen, picks))
    if not any(a.shape):
        needed = tuple(map(reach, picks))
    value = _spread(value, part)
    if len(subscripts) >= a.ndim:
        a = _grown(with_dimensions(a, len(subscripts)), needed)
        a[block_of(picks)] = value
        return a
    if needed != seen:
        raise IndexError(f"{len(subscripts)} subscripts cannot grow a {describe(a.shape)} array")
    folded = a.reshape(seen, order="F").copy()
    folded[block_of(picks)] = value
    return folded.reshape(a.shape, order="F")


def longer_for(subscripts: Sequence[Value], shape: Shape) -> Shape | None:
    """The shape of a row or column with one more place, if the subscripts name that place."""
    if len(shape) != 2 or 1 not in shape:
        return None
    for k in subscripts:
        if not isinstance(k, (int, float)):
            return None
    length = shape[0] * shape[1] + 1
    longer = (1, length) if shape[0] == 1 else (length, 1)
    is_next = subscripts[0] == length if len(subscripts) == 1 else (*subscripts,) == longer
    return longer if is_next else None


def appended(a: Array, shape: Shape, last: object) -> Array:
    """A row or column with ``last`` itself at its end, and places to spare for the next ones."""
    room, size = a.base if has_own_memory(a) else None, a.size
    if not (
        isinstance(room, type(a))
        and (room.dtype, room.strides) == (a.dtype, (a.itemsize,))
        and room.size > size
        and a.flags.c_contiguous
        and np.may_share_memory(room[:1], a)
    ):
        room = np.empty_like(a, shape=size + size // 2 + 1)
        room[:size] = a.ravel()
    room[size] = last
    longer = room[: size + 1].reshape(shape)
    if isinstance(longer, StructArray) and isinstance(a, StructArray):
        longer.field_names, longer.repeats_one = a.field_names, False
    return longer


def _one_more(A: Array, subscripts: Sequence[Value]) -> Array | None:
    """A matrix of doubles with its next row or column, if the subscripts name that."""
    if A.ndim == len(subscripts) == 2:
        (rows, columns), (i, j) = A.shape, subscripts
        if isinstance(i, (int, float)) and i == rows + 1:
            return _extended(A, (rows + 1, columns), "C")
        if isinstance(j, (int, float)) and j == columns + 1:
            return _extended(A, (rows, columns + 1), "F")
    return None


def _stored(A: Array, subscripts: Sequence[Value], value: Array | float) -> bool:
    """Put doubles into a part of A, if it plainly has one for them."""
    if not (key := block(A.shape, subscripts)):
        return False
    if type(value) is ndarray:
        if value.shape != (part := A[key].shape):
            if not _fits(value, part):
                return False
            value = value.reshape(part)
        if value is A or value.base is not None:  # NumPy 1 may overwrite what it has yet to read
            value = value.copy()
    A[key] = value
    return True


# Loops spend their time in these. Each takes the usual cases for one class, or else gives None.


def _into_numbers(A: Array, subscripts: Sequence[Value], value: Value) -> Array | None:
    shape = A.shape
    if A.dtype is not DOUBLE or (len(shape) != 2 and (len(shape) < 2 or shape[-1] == 1)):
        return None
    if type(value) is ndarray and value.dtype.char in "d?" and value.ndim > 1:
        if value.size == 1:
            return _into_numbers(A, subscripts, value.item())
    elif not isinstance(value, (float, int, np.bool_)):
        return None
    elif place := element(shape, subscripts):
        A[place] = value
        return A
    elif A.size and (longer := longer_for(subscripts, shape)):
        A = _extended(A, longer, "C")
        A[-1, -1] = value
        return A
    if not A.size:
        return None
    if _stored(A, subscripts, value):  # type: ignore[arg-type]
        return A
    larger = _one_more(A, subscripts)
    return larger if larger is not None and _stored(larger, subscripts, value) else None  # type: ignore[arg-type]


def _into_integers(A: Typed, subscripts: Sequence[Value], value: Value) -> Typed | None:
    is_one = isinstance(value, (float, int)) or (type(value) is Typed and value.size == 1)
    if not (is_one and (place := element(A.shape, subscripts))):
        return None
    A[place] = value  # type: ignore[assignment]
    return A


def _into_text(A: str, subscripts: Sequence[Value], value: Value) -> str | None:
    if not (type(value) is str and len(value) == len(subscripts) == 1):
        return None
    k = subscripts[0]
    return A[: k - 1] + value + A[k:] if type(k) is int and 0 < k <= len(A) + 1 else None


def _into_structs(A: StructArray, subscripts: Sequence[Value], value: Value) -> Array | None:
    if not (type(value) is Struct and A.size > 1 and tuple(vars(value)) == A.field_names):
        return None
    if place := element(A.shape, subscripts):
        A[place] = set_apart(value)
        return A
    longer = longer_for(subscripts, A.shape)
    return appended(A, longer, set_apart(value)) if longer else None


_QUICKLY: dict[type, Callable[..., Value | None]] = {
    ndarray: _into_numbers,
    Typed: _into_integers,
    str: _into_text,
    StructArray: _into_structs,
}


@helper
def assign(A: Held, *subscripts_and_value: Value) -> Value:
    """MATLAB's ``A(i, j) = value``, written ``A = assign(A, i, j, value)``.

    A is changed in place where the value fits, and otherwise grows. It may have no value yet.

    Examples
    --------
    >>> assign(None, 3, 7)
    array([[0., 0., 7.]])
    """
    subscripts, value = subscripts_and_value[:-1], subscripts_and_value[-1]
    if isinstance(A, ndarray) and not A.flags.writeable:  # a property of a network
        A = A.copy()
    if (quickly := _QUICKLY.get(type(A))) and (done := quickly(A, subscripts, value)) is not None:
        return done
    a, new = _common_class(A, array(value))
    if isinstance(a, StructArray):
        a.repeats_one = False
    if new.size == 1 and (direct := element(a.shape, subscripts)):
        a[direct] = set_apart(new).flat[0]
    elif new.size == 1 and (longer := longer_for(subscripts, a.shape)):
        a = appended(a, longer, set_apart(new).flat[0])
    elif new.size + 1 == a.ndim == len(subscripts) == 2 and (direct := element(_VAST, subscripts)):
        a = _grown(a, (max(len(a), direct[0] + 1), max(a.shape[1], direct[1] + 1)))
        a[direct] = set_apart(new).flat[0]
    elif len(subscripts) == 1:
        a = _assign_linear(a, subscripts[0], new)
    else:
        a = _assign_block(a, subscripts, new)
    return trimmed(a) if a.dtype.char in "d?" else plainest(a)


@helper
def grown(A: Held, rows: Value, columns: Value) -> Array:
    """``A`` with zeros added until it has at least this size, as MATLAB's ``A(i, j) = x`` does.

    Examples
    --------
    >>> grown(np.ones((1, 1)), 1, 3)
    array([[1., 0., 0.]])
    """
    if type(A) is ndarray and type(rows) is type(columns) is int and A.dtype is DOUBLE:  # noqa: SIM102
        if A.ndim == 2 and 0 <= rows <= len(A) and 0 <= columns <= A.shape[1]:
            return A
    a = numeric(A) if has_value(A) else np.zeros((0, 0))
    least = 0 if any(a.shape) else 1  # a loop of no passes would leave [] as it is
    rows, columns = count(rows, "a subscript", least), count(columns, "a subscript", least)
    height, width = a.shape
    if rows <= height and columns <= width:
        return a
    return _grown(a, (max(height, rows), max(width, columns)))


@helper
def zeros_to_fill(n: Value) -> Array:
    """The row (1, n) that MATLAB's ``for k = 1:n, y(k) = ...`` makes, before the loop fills it.

    A loop of no passes would make none, so n must be at least 1.

    Examples
    --------
    >>> zeros_to_fill(2)
    array([[0., 0.]])
    """
    return np.zeros((1, count(n, "the number of passes", least=1)))
