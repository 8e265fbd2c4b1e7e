"""MATLAB's subscripts, counted from 1, as NumPy's positions."""

from collections.abc import Sequence
from functools import lru_cache
from struct import pack
from typing import TypeAlias

import numpy as np
from numpy import ndarray
from numpy.typing import NDArray

from ...core.checks import DOUBLE, Matrix, Shape, describe
from ...core.containers import Value
from ...core.errors import Unsupported
from ...core.ranges import colon, whole_range
from ...core.shapes import seen_as
from ..registry import helper
from .values import Array, Held, array, has_value, item, widened

Positions: TypeAlias = NDArray[np.intp]
Block: TypeAlias = tuple[slice | Positions, ...]
# A subscript's positions, the length that holds them, and a slice if they follow each other.
_Reading: TypeAlias = tuple[Positions, int, slice | None]

_FEW = 64  # a subscript of up to this many numbers is remembered, since loops repeat it
_ALL = slice(None)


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
        if type(subscript) is np.float64:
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
        if (given := len(subscripts)) == 1 and type(k := subscripts[0]) is int:
            return ((k - 1) % rows, (k - 1) // rows) if 0 < k <= rows * columns else None
        if given == 1:
            return element(shape, (int(k),)) if isinstance(k, float) and k.is_integer() else None
        if given == 2 and type(i := subscripts[0]) is int and type(j := subscripts[1]) is int:
            return (i - 1, j - 1) if 0 < i <= rows and 0 < j <= columns else None
    place = []
    for k, length in zip(subscripts, shape):
        if type(k) is not int:
            if not (isinstance(k, float) and k.is_integer()):
                return None
            k = int(k)
        if not 0 < k <= length:
            return None
        place.append(k - 1)
    return tuple(place) if len(subscripts) == len(shape) else None


def _along(k: Value, length: int) -> slice | Positions | None:
    if type(k) is int:
        return slice(k - 1, k) if 0 < k <= length else None
    if type(k) is ndarray:
        is_few = k.dtype is DOUBLE and k.size <= _FEW
        picks, end, run = _of_bytes(k.tobytes("F")) if is_few else _read(k)
        return (run or picks) if end <= length else None
    if type(k) is str:
        return _ALL if k == ":" else None
    return _along(int(k), length) if isinstance(k, float) and k.is_integer() else None


def block(shape: Shape, subscripts: Sequence[Value]) -> Block | None:
    """NumPy's subscripts for a part within a shape, if slices and one array can say them."""
    if len(shape) == 2:
        rows, columns = shape
        if len(subscripts) == 2:
            i, j = _along(subscripts[0], rows), _along(subscripts[1], columns)
            is_plain = type(i) is slice or type(j) is slice
            return (i, j) if is_plain and i is not None and j is not None else None
        if len(subscripts) != 1 or (rows == 1) == (columns == 1):
            return None
        if type(k := subscripts[0]) is not ndarray or k.ndim != 2 or k.shape.count(1) != 1:
            return None
        if (i := _along(k, rows * columns)) is None:
            return None
        return (_ALL, i) if rows == 1 else (i, _ALL)
    key, arrays = (*map(_along, subscripts, shape),), 0
    for part in key:
        if type(part) is not slice and (part is None or (arrays := arrays + 1) > 1):
            return None
    return key if len(shape) == len(subscripts) else None  # type: ignore[return-value]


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
