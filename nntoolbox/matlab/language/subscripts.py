"""MATLAB's subscripts, counted from 1, as NumPy's positions."""

from collections.abc import Sequence
from functools import lru_cache
from struct import pack
from typing import TypeAlias

import numpy as np
from numpy import ndarray
from numpy.typing import NDArray

from ...core.checks import DOUBLE, NUMBERS, Matrix, Shape, describe
from ...core.containers import Value
from ...core.errors import Unsupported
from ...core.ranges import colon, whole_range
from ...core.shapes import seen_as
from ..registry import helper
from .values import Array, Held, array, has_value, item, widened

Subscript: TypeAlias = Value | range  # a range counts from 1 too
Positions: TypeAlias = NDArray[np.intp]
Block: TypeAlias = tuple[slice | Positions | int, ...]
# A subscript's positions, the length that holds them, and a slice if they follow each other.
_Reading: TypeAlias = tuple[Positions, int, slice | None]

_FEW = 64  # a subscript of up to this many numbers is remembered, since loops repeat it
_ALL = slice(None)
_COUNTED = 2**16
_COUNTING = np.arange(_COUNTED)  # cutting a range from it takes a fifth as long as making one
_COUNTING.setflags(write=False)


def is_colon(subscript: Value) -> bool:
    return isinstance(subscript, str) and subscript == ":"


def _of_positions(picks: Positions, end: int) -> _Reading:
    start = end - len(picks)
    is_run = end and picks.item(0) == start and picks.tobytes() == np.arange(start, end).tobytes()
    return picks, end, slice(start, end) if is_run else None


def _of_numbers(given: Matrix) -> _Reading:
    if not len(given):
        return np.arange(0), 0, None
    # argmin and argmax find NaN too, and start sooner than min and max.
    if given.item(given.argmin()) >= 1 and (end := given.item(given.argmax())) < 2**53:
        picks = given.astype(np.intp)
        if picks.astype(DOUBLE).tobytes() == given.tobytes():
            return _of_positions(picks - 1, int(end))
    valid = (given >= 1) & (given == np.floor(given)) & (given < 2**53)
    is_mask = len(given) > 1 and set(given) <= {0, 1}
    hint = "; for a mask, write logical(...)" if is_mask else ""
    raise IndexError(f"the subscript {given[~valid][0]:g} is not a whole number from 1 up{hint}")


@lru_cache(maxsize=1024)
def _of_bytes(doubles: bytes) -> _Reading:
    reading = _of_numbers(np.frombuffer(doubles))
    reading[0].setflags(write=False)
    return reading


def _read(subscript: Value) -> _Reading:
    if type(subscript) is not ndarray or subscript.dtype is not DOUBLE:
        if type(subscript) in NUMBERS:
            return _of_bytes(pack("d", subscript))
        if (subscript := array(subscript)).dtype.kind == "b":
            (picks,) = subscript.ravel("F").nonzero()
            return picks, picks.item(-1) + 1 if len(picks) else 0, None
        subscript = widened(subscript)
    if subscript.size <= _FEW:
        return _of_bytes(subscript.tobytes("F"))
    return _of_numbers(subscript.ravel("F"))


def positions(subscript: Value, length: int) -> Positions:
    """The positions from 0 that a subscript picks, as a flat array."""
    return np.arange(length) if is_colon(subscript) else _read(subscript)[0]


def reach(picks: Positions) -> int:
    """The length that holds all these positions."""
    return picks.item(picks.argmax()) + 1 if len(picks) else 0


def within(subscript: Value, length: int, a: Array) -> Positions:
    picks = positions(subscript, length)
    if reach(picks) > length:
        raise IndexError(
            f"the subscript {reach(picks)} is past the end ({length}) of a "
            f"{describe(a.shape)} matrix"
        )
    return picks


def block_of(picks: Sequence[Positions]) -> tuple[Positions, ...]:
    """``np.ix_``, which is slow for the usual two."""
    return (picks[0][:, np.newaxis], picks[1]) if len(picks) == 2 else np.ix_(*picks)


def element(shape: Shape, subscripts: Sequence[Value]) -> tuple[int, ...] | None:
    """NumPy's subscripts for one element within a shape, if that is what these plainly are."""
    if len(shape) == 2:  # loops spend their time here
        rows, columns = shape
        if (given := len(subscripts)) == 1:
            if type(k := subscripts[0]) is not int:
                if not (isinstance(k, float) and k.is_integer()):
                    return None
                k = int(k)
            return ((k - 1) % rows, (k - 1) // rows) if 0 < k <= rows * columns else None
        if given == 2 and type(i := subscripts[0]) is int and type(j := subscripts[1]) is int:
            return (i - 1, j - 1) if 0 < i <= rows and 0 < j <= columns else None
    if len(subscripts) != len(shape):
        return None
    place: tuple[int, ...] = ()
    for k in subscripts:
        if type(k) is not int:
            if not (isinstance(k, float) and k.is_integer()):
                return None
            k = int(k)
        if not 0 < k <= shape[len(place)]:
            return None
        place += (k - 1,)
    return place


def _along(k: Subscript, length: int) -> slice | Positions | None:
    if type(k) is str:
        return _ALL if k == ":" else None
    if type(k) is range:
        start, stop = k.start - 1, k.stop - 1
        return slice(start, stop) if 0 <= start < stop <= length and k.step == 1 else None
    if type(k) is ndarray:
        is_few = k.dtype is DOUBLE and k.size <= _FEW
        picks, end, run = _of_bytes(k.tobytes("F")) if is_few else _read(k)
        return (run or picks) if end <= length else None
    if type(k) is not int:
        if not (isinstance(k, float) and k.is_integer()):
            return None
        k = int(k)
    return slice(k - 1, k) if 0 < k <= length else None


def along_vector(shape: Shape, k: Subscript) -> slice | Positions | None:
    """What a range or a vector of subscripts picks within a row or a column. Neither is 1x1."""
    if len(shape) != 2 or (shape[0] == 1) == (shape[1] == 1):
        return None
    if type(k) is range or (type(k) is ndarray and k.ndim == 2 and k.shape.count(1) == 1):
        return _along(k, shape[0] * shape[1])
    return None


def block(shape: Shape, subscripts: Sequence[Value]) -> Block | None:
    """NumPy's subscripts for a part within a shape, if slices and one array can say them."""
    if (given := len(subscripts)) == 1:
        if (i := along_vector(shape, subscripts[0])) is None:
            return None
        return (_ALL, i) if shape[0] == 1 else (i, _ALL)
    if given != len(shape) or not given:
        return None
    i, j = _along(subscripts[0], shape[0]), _along(subscripts[1], shape[1])
    if i is None or j is None or not (type(i) is slice or type(j) is slice):
        return None
    if given == 2:
        return i, j
    if given == 3 and type(k := subscripts[2]) is int:  # a page
        return (i, j, k - 1) if 0 < k <= shape[2] else None
    if given == 3 and type(k) is str and k == ":":
        return i, j, _ALL
    key = (i, j, *map(_along, subscripts[2:], shape[2:]))
    others = [part for part in key if type(part) is not slice]
    return key if len(others) < 2 and not any(part is None for part in others) else None  # type: ignore[return-value]


@helper
def at(k: Value) -> int:
    """One subscript of MATLAB's as one of NumPy's: ``A(i, j)`` is ``A[at(i), at(j)]``.

    Unlike ``k - 1``, it takes a whole float, and refuses 0, which NumPy would count from the end.

    Examples
    --------
    >>> at(3.0)
    2
    """
    if type(k) is int and k > 0:
        return k - 1
    if isinstance(k, float) and k.is_integer() and k >= 1:
        return int(k) - 1
    (position,) = among(item(k))
    return int(position)


@helper
def among(chosen: Value) -> Positions:
    """Any number of MATLAB's subscripts, or a mask: ``A(:, k)`` is ``A[:, among(k)]``.

    Examples
    --------
    >>> np.array([[10., 20, 30]])[:, among([3, 1])]
    array([[30., 10.]])
    """
    if type(chosen) is str and is_colon(chosen):
        raise Unsupported("a variable that holds ':' cannot stand for a whole dimension here")
    return _read(chosen)[0]


@helper
def between(*limits: Value) -> Positions:
    """A range of MATLAB's subscripts: ``A(:, n:-1:k)`` is ``A[:, between(n, -1, k)]``.

    Examples
    --------
    >>> np.array([[10., 20, 30]])[:, between(3, -1, 2)]
    array([[30., 20.]])
    """
    if whole := whole_range(limits):
        start, stop, step = whole
        if 0 < start <= _COUNTED >= stop > 0:
            return _COUNTING[start - 1 : stop - 1 : step]
        if start > 0 <= stop:
            return np.arange(start - 1, stop - 1, step)
    return positions(colon(*map(widened, limits)), 0)


@helper
def last(A: Held, position: int, subscripts: int) -> int:
    """MATLAB's ``end`` as subscript number ``position`` of ``subscripts``.

    Examples
    --------
    >>> last(np.ones((2, 3, 4)), 2, 2)
    12
    """
    return seen_as(array(A).shape, subscripts)[position - 1] if has_value(A) else 0
