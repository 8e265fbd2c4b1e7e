"""Reaching into cells and structs: ``c{i}``, ``s.name``, and assignments through them.

What is read is still the container's own, so whoever changes it copies it first.
"""

import itertools
from collections.abc import Callable, Sequence
from typing import TypeAlias, cast

import numpy as np

from ...core.containers import (
    Record,
    Struct,
    StructArray,
    Value,
    cell_of,
    duplicate,
    is_cell,
    structs,
)
from ...core.errors import Unsupported
from ...core.shapes import seen_as
from ...objects.views import Cells
from ..registry import helper
from .assigning import assign
from .indexing import delete, index, picked
from .subscripts import element, positions
from .values import Array, Held, array, has_value, kind_of, plainest, unset

# A field's name, a list for subscripts in { }, or a tuple for those in ( ).
Step: TypeAlias = str | list[Value] | tuple[Value, ...]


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
    c = C if (type(C) is np.ndarray and C.dtype.hasobject) or isinstance(C, Cells) else _cell(C)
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
    if not isinstance(S, (StructArray, Struct)):
        return index(S, *subscripts)
    a = S if type(S) is StructArray else array(S)
    if direct := element(a.shape, subscripts):
        return a[direct]  # type: ignore[no-any-return]
    return plainest(picked(a, subscripts))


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


def _child(x: Held, step: Step) -> Held:
    """What lies one step into ``x``, or ``unset`` if an assignment would make it."""
    if _is_nothing(x):
        return unset
    x = cast(Value, x)
    if isinstance(step, str):
        return vars(x).get(step, unset) if type(x) is Struct else field(x, step)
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


def _with_field(S: Held, name: str) -> Held:
    """All the structs of an array have the same fields."""
    if _is_nothing(S):
        return structs([], (0, 0), [name])
    if not isinstance(a := array(S), StructArray):
        raise TypeError(f".{name} needs a struct, but this is {kind_of(S)}")
    if name not in a.field_names:
        for s in a.flat:
            s[name] = np.zeros((0, 0))
        a.field_names += (name,)
    return a


def _store_content(C: Held, subscripts: list[Value], value: Value) -> Held:
    if _is_nothing(C):
        return assign(unset, *subscripts, cell_of([value]))
    if isinstance(C, np.ndarray) and not C.flags.writeable:  # a property of a network
        C = C.copy()
    c = C if isinstance(C, Cells) else _cell(C)
    if direct := element(c.shape, subscripts):
        c[direct] = value  # type: ignore[index]
        return C
    if isinstance(c, Cells):
        raise IndexError(f"these subscripts are not those of one item of {c.name}")
    if any(not isinstance(s, str) and np.count_nonzero(array(s)) > 1 for s in subscripts):
        raise ValueError("{ } = assigns to one cell; for several, write c(...) = {...}")
    return assign(c, *subscripts, cell_of([value]))


def _updated(x: Held, steps: Sequence[Step], change: Callable[[Held], Held]) -> Held:
    """``x`` with ``change`` made to what lies at the end of ``steps``."""
    if not steps:
        return change(x)
    step, rest = steps[0], steps[1:]
    if isinstance(step, tuple) and isinstance(rest[0], str) and not _is_other_record(x):
        x = _with_field(x, rest[0])
        if not has_value(old := _child(x, step)):
            assert isinstance(x, StructArray)
            x = assign(x, *step, Struct(**dict.fromkeys(x.field_names, np.zeros((0, 0)))))
            old = _child(x, step)
        _updated(old, rest, change)
        return plainest(array(x))
    old = _child(x, step)
    new = cast(Value, _updated(old, rest, change))
    if isinstance(step, tuple):
        return assign(x, *step, new)
    if new is old:
        return x
    if isinstance(step, list):
        return _store_content(x, step, new)
    x = record(x)
    if isinstance(x, Struct):
        x[step] = new
    else:
        setattr(x, step, new)
    return x


def _is_other_record(x: Held) -> bool:
    return isinstance(x, Record) and not isinstance(x, Struct)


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
    if not has_value(value):
        array(value)
    # Loops spend their time here: c{k} = x and s(k).name = x, where the place exists.
    if type(root) is np.ndarray and root.dtype.hasobject and root.flags.writeable:
        if len(steps) == 1 and type(steps[0]) is list and (direct := element(root.shape, steps[0])):
            root[direct] = duplicate(value)
            return root
    elif type(root) is StructArray and len(steps) == 2 and root.size > 1:
        which, name = steps
        is_field = type(which) is tuple and type(name) is str and name in root.field_names
        if is_field and (direct := element(root.shape, which)):
            setattr(root[direct], name, duplicate(value))  # type: ignore[arg-type]
            return root
    if isinstance(subscripts := steps[-1], tuple):
        return _updated(root, steps[:-1], lambda old: assign(old, *subscripts, value))
    return _updated(root, steps, lambda old: duplicate(value))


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
    shape = seen_as(array(owner).shape if has_value(owner) else (0, 0), len(chosen))
    picks = [(positions(s, length) + 1).tolist() for s, length in zip(chosen, shape)]
    each = [place[::-1] for place in itertools.product(*picks[::-1])]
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
    for place, value in zip(places, [*map(duplicate, values)]):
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
    return _updated(root, steps[:-1], lambda old: delete(array(old), *steps[-1]))
