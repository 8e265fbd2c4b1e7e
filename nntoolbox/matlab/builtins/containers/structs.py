"""Making structs, and working on their fields."""

import math
from collections.abc import Iterable, Sequence

import numpy as np

from ....core.checks import Shape
from ....core.containers import (
    Record,
    Struct,
    StructArray,
    Value,
    cell_of,
    is_cell,
    require_room,
    structs,
)
from ....core.errors import Unsupported
from ...language.sharing import set_apart
from ...language.values import array, kind_of, needed, plainest, simple
from ...registry import builtin
from ..arguments import along, items_of, pairs_of, rows_of, text_of, texts_of


def _fields(S: Value, function: str) -> tuple[str, ...]:
    if isinstance(S, Struct):
        return tuple(vars(S))
    if not isinstance(S, StructArray):
        raise TypeError(f"{function} needs a struct, not {kind_of(S)}")
    return S.field_names


_NO_STRUCTS = structs([])


def _struct_of(pairs: Iterable[tuple[str, Value]]) -> Struct:
    made = Struct()
    for name, value in pairs:
        made[name] = value
    return made


def _taken(x: Value) -> Value:
    return x if type(x) is np.float64 else set_apart(plainest(array(x)))


def _built(names: Sequence[str], rows: Iterable[Iterable[Value]], shape: Shape) -> Value:
    """Structs in that shape, each from a row of values, which they may share."""
    require_room(shape, _NO_STRUCTS)
    return simple(structs([_struct_of(zip(names, row)) for row in rows], shape, names))


def _with_only(S: Value, names: Sequence[str]) -> Value:
    if isinstance(S, StructArray):
        return _built(names, ([vars(s)[name] for name in names] for s in items_of(S)), S.shape)
    fields = vars(twin := set_apart(S))
    kept = {name: fields[name] for name in names}
    fields.clear()
    fields.update(kept)
    return twin


@builtin("Cells and structs")
def struct(*args: Value) -> Value:
    """MATLAB's ``struct(name, value, ...)``. A value that is a cell array gives a struct for each
    of its cells.

    >>> struct('lr', 0.1, 'name', 'net')
    Struct(lr=0.1, name='net')
    """
    if len(args) == 1 and isinstance(args[0], (Struct, StructArray)):
        return set_apart(args[0])
    if len(args) == 1 and not array(args[0]).size:
        return structs([], (0, 0))
    pairs = pairs_of(args, "struct")
    if not any(map(is_cell, args)):
        return _struct_of((name, _taken(x)) for name, x in pairs)
    shapes = {array(value).shape for _, value in pairs if is_cell(value)} - {(1, 1)}
    if len(shapes) > 1:
        raise ValueError(
            "the cell arrays given to struct must have one size; {c} makes c one value"
        )
    shape = shapes.pop() if shapes else (1, 1)
    columns = [items_of(x) if is_cell(x) else [plainest(array(x))] for _, x in pairs]
    rows = (
        [set_apart(items[k % len(items)]) for items in columns] for k in range(math.prod(shape))
    )
    return _built([name for name, _ in pairs], rows, shape)


@builtin("Cells and structs")
def fieldnames(S: Value) -> Value:
    """MATLAB's ``fieldnames(S)``: a column of cells.

    >>> fieldnames(Struct(lr=0.1))
    array([['lr']], dtype=object)
    """
    names = _fields(S, "fieldnames")
    return cell_of(names, (len(names), 1))


@builtin("Cells and structs")
def isfield(S: Value, names: Value) -> Value:
    """MATLAB's ``isfield(S, name)``, also for a cell array of names. It is false if S is no struct.

    >>> isfield(Struct(lr=0.1), 'lr')
    True
    """
    fields = _fields(S, "isfield") if isinstance(needed(S), (Struct, StructArray)) else ()

    def is_known(name: Value) -> bool:
        return isinstance(name, str) and name in fields

    if is_cell(names):
        return simple(np.vectorize(is_known, [bool])(array(names)))
    return is_known(plainest(array(names)))


@builtin("Cells and structs")
def rmfield(S: Value, names: Value) -> Value:
    """MATLAB's ``rmfield(S, names)``: S without those fields.

    >>> rmfield(Struct(lr=0.1, mc=0.9), 'lr')
    Struct(mc=0.9)
    """
    fields, dropped = _fields(S, "rmfield"), texts_of(names, "the name of a field")
    for name in dropped:
        if name not in fields:
            raise ValueError(f"rmfield: the struct has no field {name!r}")
    return _with_only(S, [name for name in fields if name not in dropped])


@builtin("Cells and structs")
def orderfields(S: Value) -> Value:
    """MATLAB's ``orderfields(S)``: S with its fields in the order of their names.

    >>> orderfields(Struct(mc=0.9, lr=0.1))
    Struct(lr=0.1, mc=0.9)
    """
    return _with_only(S, sorted(_fields(S, "orderfields")))


def _field_name(name: Value) -> str:
    if is_cell(name):
        raise Unsupported("subscripts in a cell are not supported here; write s(k).name")
    return text_of(name, "the name of a field")


def _one(S: Value, function: str) -> Record:
    if not isinstance(S, Record):
        raise TypeError(f"{function} needs one struct, not {kind_of(S)}")
    return S


@builtin("Cells and structs")
def getfield(S: Value, name: Value, *inner: Value) -> Value:
    """MATLAB's ``getfield(S, 'a', 'b')``, which is ``S.a.b``.

    >>> getfield(Struct(lr=0.1), 'lr')
    0.1
    """
    for step in (name, *inner):
        name = _field_name(step)
        S = getattr(_one(S, "getfield"), name)
    return set_apart(S)


@builtin("Cells and structs")
def setfield(S: Value, name: Value, value: Value, *more: Value) -> Value:
    """MATLAB's ``setfield(S, 'a', 'b', value)``: a copy of S after ``S.a.b = value``.

    >>> setfield(Struct(lr=0.1), 'lr', 0.5)
    Struct(lr=0.5)
    """
    field = _field_name(name)
    changed = set_apart(_one(S, "setfield")) if array(S).size else Struct()
    if more:
        value = setfield(getattr(changed, field, Struct()), value, *more)
    if isinstance(changed, Struct):
        changed[field] = set_apart(value)
    else:
        setattr(changed, field, set_apart(value))
    return changed


@builtin("Cells and structs")
def struct2cell(S: Value) -> Value:
    """MATLAB's ``struct2cell(S)``: the values, a row for each field.

    >>> struct2cell(Struct(lr=0.1, mc=0.9))
    array([[0.1],
           [0.9]], dtype=object)
    """
    names = _fields(S, "struct2cell")
    values = (vars(s)[name] for s in items_of(set_apart(S)) for name in names)
    return plainest(cell_of(values, (len(names), *array(S).shape)))


@builtin("Cells and structs")
def cell2struct(C: Value, names: Value, dim: Value = 1) -> Value:
    """MATLAB's ``cell2struct(C, names, dim)``: structs whose fields lie along that dimension of C.

    >>> cell2struct(cell_of([0.1, 0.9]), cell_of(['lr', 'mc']), 2)
    Struct(lr=0.1, mc=0.9)
    """
    if not is_cell(C):
        raise TypeError(f"cell2struct needs a cell array, not {kind_of(C)}")
    fields = (
        texts_of(names, "a name") if is_cell(names) else [r.rstrip() for r in rows_of(array(names))]
    )
    cells, axis = along(array(C), dim)
    if cells.shape[axis] != len(fields):
        raise ValueError(
            f"cell2struct has {len(fields)} names for {cells.shape[axis]} cells along dim"
        )
    shape = (*cells.shape[:axis], *cells.shape[axis + 1 :], 1)
    rows = np.moveaxis(cells, axis, -1).reshape(math.prod(shape), len(fields), order="F")
    return _built(fields, rows, shape)
