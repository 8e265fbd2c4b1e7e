"""Copying a cell or struct without copying what it holds.

Containers may hold the same item, so whoever changes an item in place first takes it through
``own_item``, which copies it if Python counts another holder. No container holds an array that a
variable changes in place: what goes in is ``set_apart``.

Code written by hand or by release 0.2 changes ``s.w[0, 0]`` without asking. So a struct shares its
fields only once it has been through ``lazy_copy``, which that code does not call.
"""

import sys
from typing import TypeVar, cast
from weakref import WeakSet

import numpy as np
from numpy import ndarray

from ...core.containers import UNCHANGING, Struct, StructArray, Unset, Value, duplicate
from ..registry import helper

T = TypeVar("T")
Key = str | int | tuple[int, ...]
Holder = dict[str, Value] | np.ndarray

_lazy: "WeakSet[Struct]" = WeakSet()


class Boxed(np.ndarray):
    """A handle or a network as a 1x1 array, which is no cell."""


def _outer_copy(value: T) -> T:
    if type(value) is Struct:
        twin = Struct(**vars(value))
        if value in _lazy:
            _lazy.add(twin)
        return cast(T, twin)
    return cast(T, value.copy()) if isinstance(value, np.ndarray) else duplicate(value)


@helper
def lazy_copy(x: T) -> T:
    """MATLAB's ``y = x``. A cell or struct shares its contents until ``put`` or ``unshared``
    changes one.

    Examples
    --------
    >>> s = Struct(P=np.ones((2, 2)), w=0)
    >>> t = lazy_copy(s)
    >>> t.w = 1
    >>> s.w, t.P is s.P
    (0, True)
    """
    if type(x) is not Struct:
        return x if isinstance(x, Unset) else set_apart(x)
    _lazy.add(twin := Struct(**vars(x)))
    return cast(T, twin)


def set_apart(value: T) -> T:
    """A copy for a container to take in, or for a built-in to give out."""
    if type(value) in UNCHANGING:
        return value
    if type(value) is ndarray:
        return value.copy()  # type: ignore[attr-defined, no-any-return]
    if type(value) is Struct and value not in _lazy:
        return cast(T, Struct(**{name: set_apart(item) for name, item in vars(value).items()}))
    if isinstance(value, StructArray) and (value.size == 1 or value.repeats_one):
        twin = value.copy()
        twin.repeats_one, places = False, twin.reshape(-1)
        for position, item in enumerate(places):
            places[position] = set_apart(item)
        return cast(T, twin)
    if isinstance(value, Boxed):
        return cast(T, duplicate(value))
    return _outer_copy(value)


def _holders(holder: Holder, key: Key) -> int:
    return sys.getrefcount(holder[key])  # type: ignore[index]


def _viewers(a: np.ndarray) -> int:
    return sys.getrefcount(a.base)


# What is counted for one holder differs between versions of Python.
_ALONE, _ONLY_VIEW = _holders({"": np.zeros(1)}, ""), _viewers(np.zeros(1)[:])


def has_own_memory(a: np.ndarray) -> bool:
    """Whether no other array is a view of the same memory."""
    if a.base is None:
        return True
    if _viewers(a) > _ONLY_VIEW:
        return False
    return isinstance(a.base, bytearray) or (
        isinstance(a.base, np.ndarray) and has_own_memory(a.base)
    )


def own_item(holder: Holder, key: Key) -> Value:
    """``holder[key]``, first replaced by a copy if anything else can reach it."""
    is_shared = _holders(holder, key) > _ALONE
    item: Value = holder[key]  # type: ignore[index]
    if isinstance(item, ndarray):
        is_shared = is_shared or not (item.flags.writeable and has_own_memory(item))
    elif type(item) is not Struct and isinstance(item, Struct):  # it may refuse to be changed
        is_shared = True
    if is_shared:
        item = holder[key] = _outer_copy(item)  # type: ignore[index]
    return item


@helper
def unshared(S: Value, *names: str) -> Value:
    """``S.name``, ready to be changed in place without a change to any copy of S.

    Examples
    --------
    >>> s = Struct(w=np.zeros((1, 2)))
    >>> t = lazy_copy(s)
    >>> unshared(t, 'w')[0, 0] = 7
    >>> s.w, t.w
    (array([[0., 0.]]), array([[7., 0.]]))
    """
    for name in names:
        S = (
            own_item(vars(S), name)
            if isinstance(S, Struct) and name in vars(S)
            else getattr(S, name)
        )
    return S
