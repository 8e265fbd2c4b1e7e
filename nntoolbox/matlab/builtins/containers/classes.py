"""What kind of value something is, and whether two values are the same."""

from dataclasses import fields, is_dataclass

import numpy as np

from ....core.containers import Handle, Record, Struct, StructArray, Value
from ....core.integers import CLASSES, INTEGERS, SINGLE, Typed
from ...language.values import array, has_value, widened
from ...registry import builtin
from ...strings import String
from ..arguments import items_of, text_of

_VALUES = (np.ndarray, np.bool_, float, int, str, Handle)
_FLOATS = ("double", "single")
_KINDS = {"numeric": ("double", *CLASSES), "float": _FLOATS, "integer": tuple(INTEGERS)}


@builtin("Sizes and tests", name="class", gives="string")
def class_(A: Value) -> str:
    """MATLAB's ``class(A)``: 'double', 'uint8' and its kin, 'logical', 'char', 'cell', 'struct',
    'function_handle' or 'network'.

    Examples
    --------
    >>> class_(True)
    'logical'
    """
    if isinstance(A, (Struct, StructArray)):
        return "struct"
    if type(A) is Typed:
        return "single" if A.dtype == SINGLE else A.dtype.name
    if isinstance(A, (Record, String)):
        return type(A).__name__.lower()
    if callable(A) and has_value(A):
        return "function_handle"
    return {"b": "logical", "U": "char", "O": "cell"}.get(array(A).dtype.kind, "double")


@builtin("Sizes and tests", gives="truth")
def isa(A: Value, kind: Value) -> bool:
    """MATLAB's ``isa(A, kind)``, for a name that ``class`` gives, 'numeric', 'float' or 'integer'.

    Examples
    --------
    >>> isa(1, 'numeric')
    True
    """
    name = text_of(kind, "the class")
    return class_(A) in _KINDS.get(name, [name])


@builtin("Sizes and tests", aliases="isstr", gives="truth")
def ischar(A: Value) -> bool:
    """MATLAB's ``ischar(A)`` and ``isstr(A)``.

    Examples
    --------
    >>> ischar('tansig')
    True
    """
    return class_(A) == "char"


@builtin("Sizes and tests", gives="truth")
def isnumeric(A: Value) -> bool:
    """MATLAB's ``isnumeric(A)``: false for text and truth values.

    Examples
    --------
    >>> isnumeric(True)
    False
    """
    return isa(A, "numeric")


isfloat = builtin("Sizes and tests", usage="isfloat(A): double or single", gives="truth")(
    lambda A: class_(A) in _FLOATS
)


@builtin("Sizes and tests", gives="truth")
def islogical(A: Value) -> bool:
    """MATLAB's ``islogical(A)``.

    Examples
    --------
    >>> islogical(True)
    True
    """
    return class_(A) == "logical"


@builtin("Sizes and tests", gives="truth")
def isreal(A: Value) -> bool:
    """MATLAB's ``isreal(A)``: true for numbers, truth values and text.

    Examples
    --------
    >>> isreal(1)
    True
    """
    return class_(A) in ("double", "logical", "char", *CLASSES)


@builtin("Cells and structs", gives="truth")
def iscell(A: Value) -> bool:
    """MATLAB's ``iscell(A)``.

    Examples
    --------
    >>> iscell('text')
    False
    """
    return class_(A) == "cell"


@builtin("Cells and structs", gives="truth")
def iscellstr(A: Value) -> bool:
    """MATLAB's ``iscellstr(A)``: whether A is a cell array that holds only text.

    Examples
    --------
    >>> iscellstr('text')
    False
    """
    return iscell(A) and all(map(ischar, items_of(A)))


@builtin("Cells and structs", gives="truth")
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
        return np.array_equal(widened(A), widened(B), equal_nan)
    if class_(A) != class_(B):
        return False
    if isinstance(A, Struct) and isinstance(B, Struct):
        a, b = vars(A), vars(B)
        return a.keys() == b.keys() and all(_same(a[name], b[name], equal_nan) for name in a)
    if isinstance(A, Record):
        return _same_data(A, B)
    if isinstance(A, Handle) and isinstance(B, Handle):
        return A.function is B.function
    if callable(A):
        return A is B
    one, other = array(A), array(B)
    return (
        one.shape == other.shape
        and set(getattr(one, "field_names", ())) == set(getattr(other, "field_names", ()))
        and all(_same(x, y, equal_nan) for x, y in zip(one.flat, other.flat))
    )


def _contents(x: object) -> object:
    """What an object holds, as a dict or a list. Anything else stays as it is."""
    from ....objects.parameters import Parameters, function_of
    from ....objects.parts.cells import Part

    if isinstance(x, Part):
        x._model.refresh()
        return [x._state]
    if isinstance(x, Parameters):
        return [function_of(x), vars(x)]
    if is_dataclass(x):
        return {f.name: getattr(x, f.name) for f in fields(x) if f.compare}
    return vars(x) if isinstance(x, Record) else x


def _same_data(A: object, B: object) -> bool:
    """For a network and its plain data, where NaN may stand for a setting that is off."""
    a, b = _contents(A), _contents(B)
    if isinstance(a, dict) and isinstance(b, dict):
        return a.keys() == b.keys() and all(_same_data(a[key], b[key]) for key in a)
    if isinstance(a, (list, tuple)) and isinstance(b, (list, tuple)):
        return len(a) == len(b) and all(map(_same_data, a, b))
    if isinstance(a, _VALUES) and isinstance(b, _VALUES):
        return _same(a, b, True)
    return type(a) is type(b) and a == b


@builtin("Sizes and tests", gives="truth")
def isequal(A: Value, B: Value, *more: Value) -> bool:
    """MATLAB's ``isequal(A, B)``: the same shape and the same values, also inside cells and
    structs.

    Examples
    --------
    >>> isequal([[1, 2]], [[1], [2]])
    False
    """
    B = array(B) if type(B) is list else B
    if not more and type(A) is type(B) is np.ndarray and A.shape == B.shape:  # noqa: SIM102
        if A.dtype.char in "d?" and B.dtype.char in "d?":
            return not np.count_nonzero(A != B)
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
    """MATLAB's ``isinteger(A)``, which asks for an integer class.

    Examples
    --------
    >>> isinteger(3)
    False
    """
    return class_(A) in INTEGERS
