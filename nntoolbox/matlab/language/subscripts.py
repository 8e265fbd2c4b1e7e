"""MATLAB's subscripts, counted from 1, as NumPy's positions."""

from collections.abc import Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from ...core.checks import Shape, describe
from ...core.containers import Value
from ...core.errors import Unsupported
from ...core.ranges import LONGEST_RANGE, colon
from ...core.shapes import seen_as
from ..registry import helper
from .values import Array, Held, array, has_value, item, widened

Positions: TypeAlias = NDArray[np.intp]
Plain: TypeAlias = tuple[int | slice, int | slice]

_FEW = 24  # up to this many positions, Python checks them sooner than NumPy starts to


def is_colon(subscript: Value) -> bool:
    return isinstance(subscript, str) and subscript == ":"


def positions(subscript: Value, length: int) -> Positions:
    """The positions from 0 that a subscript picks, as a flat array."""
    if is_colon(subscript):
        return np.arange(length)
    if type(subscript) is int and subscript > 0:
        return np.array([subscript - 1])
    given = array(subscript)
    if given.dtype == bool:
        return np.flatnonzero(given.ravel(order="F"))
    given = widened(given).ravel(order="F")
    if len(given) <= _FEW:
        found = [int(k) - 1 for k in given.tolist() if 1 <= k < 2**53 and k.is_integer()]
        if len(found) == len(given):
            return np.array(found, np.intp)
    valid = (given >= 1) & (given == np.floor(given)) & (given < 2**53)
    if not valid.all():
        is_mask = len(given) > 1 and set(given) <= {0, 1}
        hint = "; for a mask, write logical(...)" if is_mask else ""
        raise IndexError(
            f"the subscript {given[~valid][0]:g} is not a whole number from 1 up{hint}"
        )
    return given.astype(np.intp) - 1


def reach(picks: Positions) -> int:
    """The length that holds all these positions."""
    return (max(picks.tolist(), default=-1) if len(picks) <= _FEW else int(picks.max())) + 1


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


def plain(shape: Shape, subscripts: Sequence[Value]) -> Plain | None:
    """NumPy's own subscripts for one element, row or column within a shape: the case in loops."""
    if len(shape) != 2:
        return None
    rows, columns = shape
    if len(subscripts) == 1:
        (k,) = subscripts
        if type(k) is int and 0 < k <= rows * columns:
            return (k - 1) % rows, (k - 1) // rows
    elif len(subscripts) == 2:
        i, j = subscripts
        has_row = type(i) is int and 0 < i <= rows
        if type(j) is int and 0 < j <= columns:
            if type(i) is int and has_row:
                return i - 1, j - 1
            if is_colon(i):
                return slice(None), slice(j - 1, j)
        elif type(i) is int and has_row and is_colon(j):
            return slice(i - 1, i), slice(None)
    if any(isinstance(s, float) and s.is_integer() for s in subscripts):
        whole = [int(s) if isinstance(s, float) and s.is_integer() else s for s in subscripts]
        return plain(shape, whole)
    return None


def pixel(shape: Shape, subscripts: Sequence[Value]) -> tuple[slice, ...] | None:
    """Slices for one element that has a subscript for each dimension, as in loops on pictures."""
    slices = [slice(k - 1, k) for k, n in zip(subscripts, shape) if type(k) is int and 0 < k <= n]
    return tuple(slices) if len(slices) == len(shape) == len(subscripts) else None


def element(shape: Shape, subscripts: Sequence[Value]) -> Plain | None:
    """As ``plain``, for one element only."""
    direct = plain(shape, subscripts)
    return direct if direct and type(direct[0]) is type(direct[1]) else None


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
    if is_colon(chosen):
        raise Unsupported("a variable that holds ':' cannot stand for a whole dimension here")
    return positions(chosen, 0)


@helper
def between(*limits: Value) -> Positions:
    """A range of MATLAB's subscripts: ``A(:, n:-1:k)`` is ``A[:, between(n, -1, k)]``.

    Examples
    --------
    >>> np.array([[10., 20, 30]])[:, between(3, -1, 2)]
    array([[30., 20.]])
    """
    first, step, final = limits if len(limits) == 3 else (limits[0], 1, limits[1])
    if type(first) is int and type(step) is int and type(final) is int:  # noqa: SIM102
        if step and 0 < first < LONGEST_RANGE and 0 < final < LONGEST_RANGE:
            return np.arange(first - 1, final if step > 0 else final - 2, step)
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
