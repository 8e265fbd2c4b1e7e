"""What kind of value something is, and whether two values are the same."""

import numpy as np

from ...core.containers import Handle, Record, Struct, StructArray, Value
from ..language.values import array, numeric
from ..registry import builtin
from .arguments import items_of, text_of


@builtin("Sizes and tests", name="class")
def class_(A: Value) -> str:
    """MATLAB's ``class(A)``: 'double', 'logical', 'char', 'cell', 'struct', 'function_handle' or
    'network'.

    Examples
    --------
    >>> class_(True)
    'logical'
    """
    if isinstance(A, (Struct, StructArray)):
        return "struct"
    if isinstance(A, Record):
        return type(A).__name__.lower()
    if callable(A):
        return "function_handle"
    return {"b": "logical", "U": "char", "O": "cell"}.get(array(A).dtype.kind, "double")


@builtin("Sizes and tests")
def isa(A: Value, kind: Value) -> bool:
    """MATLAB's ``isa(A, kind)``, for a name that ``class`` gives, 'numeric' or 'float'.

    Examples
    --------
    >>> isa(1, 'numeric')
    True
    """
    name = text_of(kind, "the class")
    return class_(A) == ("double" if name in ("numeric", "float") else name)


@builtin("Sizes and tests", aliases="isstr")
def ischar(A: Value) -> bool:
    """MATLAB's ``ischar(A)`` and ``isstr(A)``.

    Examples
    --------
    >>> ischar('tansig')
    True
    """
    return class_(A) == "char"


@builtin("Sizes and tests", aliases="isfloat")
def isnumeric(A: Value) -> bool:
    """MATLAB's ``isnumeric(A)`` and ``isfloat(A)``: false for text and truth values.

    Examples
    --------
    >>> isnumeric(True)
    False
    """
    return class_(A) == "double"


@builtin("Sizes and tests")
def islogical(A: Value) -> bool:
    """MATLAB's ``islogical(A)``.

    Examples
    --------
    >>> islogical(True)
    True
    """
    return class_(A) == "logical"


@builtin("Sizes and tests")
def isreal(A: Value) -> bool:
    """MATLAB's ``isreal(A)``: true for numbers, truth values and text.

    Examples
    --------
    >>> isreal(1)
    True
    """
    return class_(A) in ("double", "logical", "char")


@builtin("Cells and structs")
def iscell(A: Value) -> bool:
    """MATLAB's ``iscell(A)``.

    Examples
    --------
    >>> iscell('text')
    False
    """
    return class_(A) == "cell"


@builtin("Cells and structs")
def iscellstr(A: Value) -> bool:
    """MATLAB's ``iscellstr(A)``: whether A is a cell array that holds only text.

    Examples
    --------
    >>> iscellstr('text')
    False
    """
    return iscell(A) and all(map(ischar, items_of(A)))


@builtin("Cells and structs")
def isstruct(A: Value) -> bool:
    """MATLAB's ``isstruct(A)``.

    Examples
    --------
    >>> isstruct(Struct(lr=0.1))
    True
    """
    return class_(A) == "struct"


def _same(A: Value, B: Value, equal_nan: bool) -> bool:
    if isreal(A) and isreal(B):
        return np.array_equal(numeric(A), numeric(B), equal_nan)
    if class_(A) != class_(B):
        return False
    if isinstance(A, Record) and isinstance(B, Record):
        return _same_parts(vars(A), vars(B), equal_nan)
    if isinstance(A, Handle) and isinstance(B, Handle):
        return A.function is B.function
    if callable(A):
        return A is B
    a, b = array(A), array(B)
    return (
        a.shape == b.shape
        and set(getattr(a, "field_names", ())) == set(getattr(b, "field_names", ()))
        and all(_same(x, y, equal_nan) for x, y in zip(a.flat, b.flat))
    )


def _same_parts(a: dict[str, Value], b: dict[str, Value], equal_nan: bool) -> bool:
    return a.keys() == b.keys() and all(
        a[name] is b[name] is None or _same(a[name], b[name], equal_nan) for name in a
    )


@builtin("Sizes and tests")
def isequal(A: Value, B: Value, *more: Value) -> bool:
    """MATLAB's ``isequal(A, B)``: the same shape and the same values, also inside cells and
    structs.

    Examples
    --------
    >>> isequal([[1, 2]], [[1], [2]])
    False
    """
    return all(_same(A, other, False) for other in (B, *more))


@builtin("Sizes and tests", aliases="isequalwithequalnans")
def isequaln(A: Value, B: Value, *more: Value) -> bool:
    """MATLAB's ``isequaln(A, B)``: ``isequal``, but NaN equals NaN.

    Examples
    --------
    >>> isequaln(np.nan, np.nan)
    True
    """
    return all(_same(A, other, True) for other in (B, *more))


@builtin("Sizes and tests")
def isinteger(A: Value) -> bool:
    """MATLAB's ``isinteger(A)``, which asks for an integer class. No value here has one.

    Examples
    --------
    >>> isinteger(3)
    False
    """
    return class_(A).startswith(("int", "uint"))
