"""Reaching into cells and structs: ``c{i}``, ``s.name``, and assignments through them.

What is read is still the container's own, so whoever changes it copies it first. See ``sharing``.
"""

import itertools
from collections.abc import Callable, Sequence
from typing import TypeAlias, cast

import numpy as np
from numpy import ndarray

from ...core.checks import Shape
from ...core.containers import (
    LiveCells,
    LiveRecord,
    Record,
    Struct,
    StructArray,
    Value,
    cell_of,
    is_cell,
    require_room,
    structs,
)
from ...core.errors import Unsupported
from ...core.shapes import seen_as
from ..registry import helper
from .assigning import appended, assign, blank, longer_for
from .indexing import delete, index, picked
from .sharing import own_item, set_apart
from .subscripts import element, positions
from .values import Array, Held, Unset, array, has_value, kind_of, plainest, simple, unset

# A field's name, a list for subscripts in { }, or a tuple for those in ( ).
Step: TypeAlias = str | list[Value] | tuple[Value, ...]
Change: TypeAlias = Callable[[Held, Step], Held]


def _is_nothing(x: Held) -> bool:
    """Whether ``x`` may turn into a cell or a struct."""
    return not has_value(x) or (isinstance(x, np.ndarray) and x.size == 0 and x.dtype != object)


def _cell(x: Held) -> Array:
    if not is_cell(c := array(x)):
        raise TypeError(f"{{ }} takes a value out of a cell array, but this is {kind_of(x)}")
    return c


def _only(values: list[Value], what: str) -> Value:
    if len(values) != 1:
        kind = Unsupported if values else ValueError  # MATLAB may take the first, or pass on all
        raise kind(f"{what} gives {len(values)} values here, where one is needed")
    return values[0]


@helper
def contents(C: Value, *subscripts: Value) -> list[Value]:
    """MATLAB's ``C{:}`` and ``C{2:3}``: several values, to be passed on with ``*``.

    Examples
    --------
    >>> contents(cell_of('abc'), [1, 3])
    ['a', 'c']
    """
    return list(picked(_cell(C), subscripts).ravel(order="F"))


@helper
def content(C: Value, *subscripts: Value) -> Value:
    """MATLAB's ``C{i}`` and ``C{i, j}``: the value in one cell.

    Examples
    --------
    >>> content(cell_of('ab'), 2)
    'b'
    """
    c = C if (type(C) is ndarray and C.dtype.hasobject) or isinstance(C, LiveCells) else _cell(C)
    if direct := element(c.shape, subscripts):
        return c[direct]  # type: ignore[no-any-return, index]
    return _only(contents(C, *subscripts), "{ }")


@helper
def member(S: Value, *subscripts: Value) -> Value:
    """The ``S(i)`` of MATLAB's ``S(i).name``: that struct itself, and not a copy.

    Examples
    --------
    >>> member(structs([Struct(x=1), Struct(x=2)]), 2).x
    2
    """
    if type(S) is StructArray:
        a: Array = S
    elif isinstance(S, (StructArray, Struct)):
        a = array(S)
    else:
        return index(S, *subscripts)
    if direct := element(a.shape, subscripts):
        return a[direct]  # type: ignore[no-any-return]
    found = picked(a, subscripts)
    return plainest(found) if found.size == 1 else simple(found)


@helper
def fields(S: Value, name: str) -> list[Value]:
    """MATLAB's ``S.name`` on any number of structs: several values, to be passed on with ``*``.

    Examples
    --------
    >>> fields(structs([Struct(x=1), Struct(x=2)]), 'x')
    [1, 2]
    """
    if not isinstance(name, str):
        raise TypeError(f"the name of a field must be text, not {kind_of(name)}")
    if isinstance(S, Record):
        return [getattr(S, name)]
    if not isinstance(S, StructArray):
        raise TypeError(f".{name} needs a struct, but this is {kind_of(S)}")
    return [s[name] for s in S.ravel(order="F")]


@helper
def field(S: Value, name: str) -> Value:
    """MATLAB's ``S.(name)``.

    Examples
    --------
    >>> field(Struct(lr=0.1), 'lr')
    0.1
    """
    return _only(fields(S, name), f".{name}")


@helper
def record(S: Held) -> Record:
    """``S`` ready for ``S.name = value``: a new struct if it is ``[]`` or has no value.

    Examples
    --------
    >>> record(unset)
    Struct()
    """
    if isinstance(S, Record):
        return S
    if _is_nothing(S):
        return Struct()
    advice = "; for a drawing, write set(h, 'Name', value)" if isinstance(S, (int, float)) else ""
    raise TypeError(f"a field can be assigned to one struct, but this is {kind_of(S)}{advice}")


def _field_or_unset(S: Struct, name: str) -> Held:
    # A network's settings may take a name in another letter case.
    return vars(S).get(name, unset) if type(S) is Struct else getattr(S, name, unset)


def _child(x: Held, step: Step) -> Held:
    """What lies one step into ``x``, or ``unset`` if an assignment would make it."""
    if _is_nothing(x):
        return unset
    x = cast(Value, x)
    if isinstance(step, str):
        return _field_or_unset(x, step) if isinstance(x, Struct) else field(x, step)
    try:
        return content(x, *step) if isinstance(step, list) else member(x, *step)
    except IndexError:
        return unset


@helper
def peek(root: Held, *steps: Step) -> Held:
    """What ``put`` would replace, or ``unset``: for ``end`` in ``s.log(end + 1) = x``.

    Examples
    --------
    >>> peek(Struct(a=1), 'a'), peek(Struct(a=1), 'b')
    (1, unset)
    """
    for step in steps:
        root = _child(root, step)
    return root


def _with_field(S: Held, name: str) -> StructArray:
    """All the structs of an array have the same fields."""
    if _is_nothing(S):
        return structs([], (0, 0), [name])
    if not isinstance(a := array(S), StructArray):
        raise TypeError(f".{name} needs a struct, but this is {kind_of(S)}")
    if name not in a.field_names:
        nothing = np.zeros((0, 0))
        for place in np.ndindex(a.shape):
            cast(Struct, own_item(a, place))[name] = nothing
        a.field_names += (name,)
    return a


def _store_content(C: Held, subscripts: list[Value], value: Value) -> Held:
    if _is_nothing(C):
        return assign(unset, *subscripts, cell_of([value]))
    c = C if isinstance(C, LiveCells) else _cell(C)
    if direct := element(c.shape, subscripts):
        c[direct] = value  # type: ignore[index]
        return C
    if isinstance(c, LiveCells):
        raise Unsupported(f"these subscripts are not those of one item of {c.name}")
    if longer := longer_for(subscripts, c.shape):
        return appended(c, longer, value)
    if {*map(type, subscripts)} != {int} and len(_chosen(c.shape, subscripts)) > 1:
        raise ValueError("{ } = assigns to one cell; for several, write c(...) = {...}")
    return assign(c, *subscripts, cell_of([value]))


def _store(x: Held, step: Step, value: Value) -> Held:
    """``x`` with ``value`` one step in. In a field or a cell it is not copied."""
    if isinstance(step, tuple):
        return assign(x, *step, value)
    if isinstance(step, list):
        return _store_content(x, step, value)
    if isinstance(x := record(x), Struct):
        x[step] = value
    else:
        setattr(x, step, value)
    return x


def _chosen(
    shape: Shape, subscripts: Sequence[Value], like: object = None
) -> list[tuple[int, ...]]:
    """The subscripts, from 1, of each element that these pick, column by column."""
    lengths = seen_as(shape, len(subscripts))
    picks = [positions(s, length) + 1 for s, length in zip(subscripts, lengths)]
    require_room(tuple(map(len, picks)), like)
    return [place[::-1] for place in itertools.product(*(pick.tolist() for pick in picks[::-1]))]


def _place(shape: Shape, subscripts: Sequence[Value]) -> tuple[int, ...] | None:
    """NumPy's subscripts for the one element that is meant, or None if it is past the end."""
    if direct := element(shape, subscripts):
        return direct
    if len(chosen := _chosen(shape, subscripts)) != 1:
        raise ValueError(f"an assignment goes through one element, and these are {len(chosen)}")
    lengths, place = seen_as(shape, len(subscripts)), [k - 1 for k in chosen[0]]
    if any(k >= length for k, length in zip(place, lengths)):
        return None
    flat = np.ravel_multi_index(place, lengths, order="F")
    return tuple(map(int, np.unravel_index(flat, shape, order="F")))


def _updated(x: Held, steps: Sequence[Step], change: Change) -> Held:
    """``x``, which nothing else holds, after ``change`` is made at the last of ``steps``."""
    step, rest = steps[0], steps[1:]
    if not rest:
        return change(x, step)
    if isinstance(step, tuple):
        if isinstance(x, Record) and element((1, 1), step):
            return _updated(x, rest, change)
        if isinstance(rest[0], str):
            return _in_struct_array(_with_field(x, rest[0]), step, rest, change)
    elif isinstance(x, LiveCells) and isinstance(step, list):
        places = _chosen(x.shape, step)
        for place in places:  # net.biases{:}.learn = 0 passes over what is not connected
            if len(places) == 1 or not _is_nothing(content(x, *place)):
                _in_network(x, list(place), rest, change)
        return x
    elif isinstance(x, Record) and type(x) is not Struct:
        return _in_network(x, step, rest, change)
    old: Held
    if isinstance(step, str) and type(x) is Struct:
        old = own_item(vars(x), step) if step in vars(x) else unset
    elif isinstance(step, list) and not _is_nothing(x):
        x = _cell(x)
        old = own_item(x, key) if (key := _place(x.shape, step)) else unset
    else:
        old = _child(x, step)
    new = cast(Value, _updated(old, rest, change))
    return x if new is old and not isinstance(step, tuple) else _store(x, step, new)


def _in_struct_array(
    a: StructArray, subscripts: Sequence[Value], rest: Sequence[Step], change: Change
) -> Value:
    if longer := longer_for(subscripts, a.shape):
        return plainest(appended(a, longer, _updated(blank(a), rest, change)))
    if (key := _place(a.shape, subscripts)) is None:
        return assign(a, *subscripts, cast(Value, _updated(blank(a), rest, change)))
    _updated(own_item(a, key), rest, change)
    a.repeats_one = False
    return plainest(a)


def _in_network(x: Held, step: Step, rest: Sequence[Step], change: Change) -> Held:
    """What a network works out when it is read is stored back, so a change holds or is refused."""
    old = _child(x, step)
    is_live = isinstance(old, (LiveRecord, LiveCells)) or (
        not isinstance(x, Struct) and old is _child(x, step)
    )
    if isinstance(old, np.ndarray) and not old.flags.writeable:
        is_live = False
    new = cast(Value, _updated(old if is_live else set_apart(old), rest, change))
    return x if is_live and new is old else _store(x, step, new)


@helper
def put(root: Held, *steps_and_value: Step | Value) -> Held:
    """MATLAB's ``s.w{2}(1, :) = value``, written ``s = put(s, "w", [2], (1, ":"), value)``.

    A name is a field, a list stands for ``{ }`` and a tuple for ``( )``. What is missing on the
    way is made. The value is copied.

    Examples
    --------
    >>> put(unset, 'options', 'lr', 0.1)
    Struct(options=Struct(lr=0.1))
    """
    steps: Sequence[Step] = steps_and_value[:-1]  # type: ignore[assignment]
    value: Value = steps_and_value[-1]  # type: ignore[assignment]
    if value is None or type(value) is Unset:
        array(value)
    # Loops spend their time here: c{k} = x and s(k).name = x, in a place or just after the last.
    if type(root) is ndarray and root.dtype.hasobject:
        if not root.flags.writeable:  # a property of a network
            root = root.copy()
        if len(steps) == 1 and type(steps[0]) is list:
            if direct := element(root.shape, steps[0]):
                root[direct] = set_apart(value)
                return root
            if longer := longer_for(steps[0], root.shape):
                return appended(root, longer, set_apart(value))
    elif type(root) is StructArray and len(steps) == 2 and root.size > 1:
        which, name = steps
        if type(which) is tuple and type(name) is str and name in root.field_names:
            if direct := element(root.shape, which):
                value = set_apart(value)
                setattr(own_item(root, direct), name, value)  # type: ignore[arg-type]
                return root
            if longer := longer_for(which, root.shape):
                setattr(new := blank(root), name, set_apart(value))
                return appended(root, longer, new)
    if (
        not isinstance(steps[-1], tuple)
        or isinstance(value, Record)
        or array(value).dtype == object
    ):
        value = set_apart(value)  # first, as it may hold what is about to change
    return _updated(root, steps, lambda x, step: _store(x, step, value))


def _each_place(x: Held, steps: list[Step]) -> list[list[Step]]:
    """The single places that ``c{1:2}``, ``s(1:2).name`` or ``s.name`` stands for."""
    *before, last = steps
    is_field = isinstance(last, str)
    chosen: Sequence[Value] = [":"]
    if not isinstance(last, str):
        chosen = last
    elif before and isinstance(subscripts := before[-1], tuple):
        chosen, before = subscripts, before[:-1]
    owner = peek(x, *before)
    if is_field and len(before) + 1 == len(steps) and not isinstance(owner, StructArray):
        return [steps]
    shape = array(owner).shape if has_value(owner) else (0, 0)
    each = _chosen(shape, chosen, structs([]) if is_field else None)
    return [[*before, place, last] if is_field else [*before, list(place)] for place in each]


@helper
def put_each(root: Held, *steps_and_source: Step | Callable[[int], Held]) -> Held:
    """MATLAB's ``[c{1:2}] = f(x)``, written ``c = put_each(c, [colon(1, 2)], source)``.

    The steps are those of ``put``. The source is a list of values, or a function that gives as
    many results as it is told.

    Examples
    --------
    >>> put_each(unset, [[1, 2]], ['a', 'b'])
    array([['a', 'b']], dtype=object)
    """
    steps, source = cast(list[Step], list(steps_and_source[:-1])), steps_and_source[-1]
    places = _each_place(root, steps)
    if callable(source):
        found = source(len(places))
        values = list(cast(Sequence[Value], found)) if len(places) > 1 else [cast(Value, found)]
        if not places and found is not None and isinstance(steps[-1], list):
            places = [[*steps[:-1], [1]]]  # [varargout{1:0}] takes the result that is offered
    else:
        values = list(source)
    if len(values) < len(places):
        raise ValueError(f"{len(values)} values cannot be assigned to {len(places)} places")
    for place, value in zip(places, [*map(set_apart, values)]):
        root = put(root, *place, value)
    return root


@helper
def remove(root: Held, *steps: Step) -> Held:
    """MATLAB's ``s.w(2) = []``, written ``s = remove(s, "w", (2,))``.

    Examples
    --------
    >>> remove(Struct(name='abc'), 'name', (2,))
    Struct(name='ac')
    """
    return _updated(root, steps, lambda x, step: delete(array(x), *step))
