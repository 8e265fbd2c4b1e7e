"""Joining values with ``[]`` and ``{}``."""

from collections.abc import Sequence

import numpy as np
from numpy import ndarray

from ...core.checks import DOUBLE, NUMBERS, count
from ...core.containers import (
    MOST_STRUCTS,
    Struct,
    StructArray,
    Value,
    cell_of,
    is_cell,
    require_room,
    structs,
)
from ...core.integers import Typed, common_class, typed
from ..registry import builtin, helper
from .sharing import set_apart
from .values import (
    Array,
    array,
    characters,
    is_text,
    kind_of,
    mismatch,
    plainest,
    simple,
    with_dimensions,
)

_ONE = np.ones((1, 1))  # the input of a bias, as in [x; 1]


def with_fields_of(model: Array, a: Array) -> Array:
    """The structs ``a`` with their fields in the order of ``model``, which must have the same."""
    if not (isinstance(model, StructArray) and isinstance(a, StructArray)):
        return a
    names = model.field_names
    if a.field_names == names:
        return a
    if set(a.field_names) != set(names):
        raise ValueError(
            f"structs in one array need the same fields, not ({', '.join(names)}) and "
            f"({', '.join(a.field_names)})"
        )
    ordered = [Struct(**{name: s[name] for name in names}) for s in a.ravel(order="F")]
    made = structs(ordered, a.shape, names)
    made.repeats_one = a.repeats_one
    return made


def _containers(values: Sequence[Value], parts: list[Array]) -> list[Array]:
    """Beside a cell, any other value goes into a cell of its own. Empty matrices drop out."""
    kept = [(x, part) for x, part in zip(values, parts) if part.size or part.dtype == object]
    if any(map(is_cell, parts)):
        return [part if is_cell(part) else cell_of([set_apart(x)]) for x, part in kept]
    first = kept[0][1]
    for _, part in kept:
        if len(kept) > 1 and not isinstance(part, StructArray):
            raise TypeError(f"{kind_of(part)} cannot be joined with these values; use {{ }}")
    return [with_fields_of(first, p if p.size > 1 else set_apart(p)) for _, p in kept]


def _concatenated(axis: int, parts: list[Array]) -> Array:
    try:
        return np.concatenate(parts, axis)
    except ValueError:  # MATLAB lets [] and other empty matrices of the wrong size through
        dtype, ndim = np.result_type(*parts), max(axis + 1, *(part.ndim for part in parts))
    for kept in ([p for p in parts if p.shape != (0, 0)], [p for p in parts if p.size]):
        kept = [with_dimensions(part, ndim) for part in kept]
        if len({part.shape[:axis] + part.shape[axis + 1 :] for part in kept}) <= 1:
            return np.concatenate(kept, axis, dtype=dtype) if kept else np.zeros((0, 0), dtype)
    raise mismatch("concatenation", *parts)


def _typed_as(model: Array, joined: Array) -> Array:
    joined = joined.view(type(model))
    if isinstance(joined, StructArray) and isinstance(model, StructArray):
        joined.field_names = model.field_names
    return joined


def _is_one_more(axis: int, old: Value, new: Value) -> bool:
    """Whether this is ``[history, entry]``: a row or column of structs, and one like them."""
    if type(old) is not StructArray or type(new) is not Struct or old.repeats_one:
        return False
    is_along = axis < old.ndim == 2 and 1 < old.size == old.shape[axis] < MOST_STRUCTS
    return is_along and tuple(vars(new)) == old.field_names


def _join(axis: int, values: Sequence[Value]) -> Value:
    if len(values) > 1 and type(values[0]) is not ndarray and axis < 2:  # noqa: SIM102
        if NUMBERS.issuperset(map(type, values)):
            return np.array(values, DOUBLE).reshape((1, -1) if axis else (-1, 1))
    parts: list[Array] = []
    for value in values:  # loops spend their time on doubles
        if type(value) is ndarray and value.dtype is DOUBLE and value.ndim == 2:
            parts.append(value)
        elif type(value) in NUMBERS:
            parts.append(_ONE if value == 1 else np.array(value, DOUBLE, ndmin=2))
        else:
            break
    else:
        return simple(_concatenated(axis, parts)) if parts else np.zeros((0, 0))
    if axis == 1 and all(type(value) is str and value for value in values):
        return "".join(values)  # type: ignore[arg-type]
    if len(values) == 2 and _is_one_more(axis, *values):
        parts = [array(values[0]), cell_of([set_apart(values[1])])]
        return _typed_as(parts[0], np.concatenate(parts, axis))
    parts = [array(value) for value in values]
    codes = {part.dtype.char for part in parts}
    if "O" in codes:
        parts = _containers(values, parts)
        require_room((sum(part.size for part in parts), 1), parts[0])
        return plainest(_typed_as(parts[0], _concatenated(axis, parts)))
    if len(codes) > 1 and any(map(is_text, parts)):
        parts = [characters(part) for part in parts]
    elif Typed in map(type, parts):
        dtype = common_class(parts)
        return simple(_concatenated(axis, [typed(part, dtype) for part in parts]).view(Typed))
    return simple(_concatenated(axis, parts))


@builtin("Making matrices", gives="joined")
def horzcat(*parts: Value) -> Value:
    """MATLAB's ``[A, B]``: side by side.

    Examples
    --------
    >>> horzcat(np.zeros((0, 0)), 1, [[2, 3]])
    array([[1., 2., 3.]])
    """
    return _join(1, parts)


@builtin("Making matrices", gives="joined")
def vertcat(*parts: Value) -> Value:
    """MATLAB's ``[A; B]``: one under the other.

    Examples
    --------
    >>> vertcat(1, 2).shape
    (2, 1)
    """
    return _join(0, parts)


@builtin("Making matrices", gives="joined")
def cat(dim: Value, *parts: Value) -> Value:
    """MATLAB's ``cat(dim, A, B)``: joined along a dimension counted from 1.

    Examples
    --------
    >>> cat(3, [[1, 2]], [[3, 4]]).shape
    (1, 2, 2)
    """
    return _join(count(dim, "dim", least=1) - 1, parts)


@helper
def cells(*items: Value) -> Value:
    """MATLAB's ``{a, b}``: a row of cells, each with a copy of its value.

    Examples
    --------
    >>> cells('tansig', 'purelin')
    array([['tansig', 'purelin']], dtype=object)
    """
    for value in items:
        if not isinstance(value, (str, float, int)):
            array(value)  # refuses what has no value
    return cell_of(map(set_apart, items))
