"""How MATLAB values are held, and the conversions between them.

A matrix is an ndarray of two or more dimensions: float64, bool, or one character per element.
Integers and singles are ``Typed``.
A 1x1 value may also be a plain number, and a row of characters is a str. ``core.containers`` has
cells, structs and handles. Functions take any of these through ``array`` or ``numeric``, and give
their results through ``simple``.
"""

import sys
from typing import TypeAlias

import numpy as np
from numpy import float64, ndarray
from numpy.typing import ArrayLike

from ...core.checks import DOUBLE, NUMBERS, TRUTH, Matrix, describe, numbers
from ...core.containers import (
    Handle,
    Record,
    Struct,
    StructArray,
    Value,
    duplicate,
    structs,
)
from ...core.containers import Unset as Unset
from ...core.containers import unset as unset
from ...core.errors import Unsupported
from ...core.integers import Typed, is_integer, needs_double
from ...core.ranges import colon
from ...core.shapes import EmptyRow, text_shape
from ..registry import HELPERS, builtin, helper
from ..strings import String
from .sharing import Boxed, set_apart

Array: TypeAlias = np.ndarray


helper(Unset)
HELPERS["unset"] = unset
Held: TypeAlias = Value | Unset | None  # what a variable holds. From Python, None is no value too


class Cube(np.ndarray):
    """An array of three or more dimensions whose operators pair dimensions from the first.

    MATLAB does so, and NumPy pairs them from the last. With this, ported code can write a + b
    without knowing how many dimensions they have.
    """

    def __array_ufunc__(
        self, ufunc: np.ufunc, method: str, *inputs: ArrayLike, **options: object
    ) -> object:
        if Typed in map(type, inputs):
            return NotImplemented
        arrays = [np.asarray(x) for x in inputs]
        if ufunc is np.matmul:
            raise mismatch("matrix product", *arrays)
        if method == "__call__":
            arrays = [with_dimensions(a, max(b.ndim for b in arrays)) for a in arrays]
        if isinstance(out := options.get("out"), tuple):
            options["out"] = tuple(map(np.asarray, out))
        result = getattr(ufunc, method)(*arrays, **options)
        return result.view(Cube) if getattr(result, "ndim", 0) > 2 else result


def array(x: Held | ArrayLike) -> Array:
    """``x`` as a matrix of its own class. It may share memory with ``x``."""
    if type(x) is ndarray and x.ndim >= 2 and x.dtype.char in "d?UO":
        return x
    if type(x) is Cube and x.dtype is DOUBLE and x.ndim > 1:
        return x.view(ndarray)
    if isinstance(x, (float, int)) and type(x) is not bool:
        return np.array(x, DOUBLE, ndmin=2)
    if type(x) is list and x and NUMBERS.issuperset(map(type, x)):
        return np.array([x], DOUBLE)
    if isinstance(x, str) and type(x) is not String:
        codes = bytearray(x.encode("utf-32-le", "surrogatepass"))
        return np.frombuffer(codes, "<U1").reshape(text_shape(x))
    if isinstance(x, (bool, np.bool_)):
        return np.array([[x]])
    if type(x) is range:
        return colon(x.start, x.step, x.stop - 1 if x.step > 0 else x.stop + 1)
    if isinstance(x, (StructArray, Boxed)):
        return x
    if type(x) is Typed:
        return x if x.ndim > 1 else x.reshape(1, -1)
    if isinstance(x, Struct):
        one = structs([x])
        one.repeats_one = True
        return one
    if isinstance(x, (Record, Handle, String)):
        box = np.empty((1, 1), dtype=object)
        box[0, 0] = x
        return box.view(Boxed)
    if x is None or isinstance(x, Unset):
        (unset if x is None else x).refuse()
    a = np.asarray(x)
    # A network's IW is a cell by its own account; a table of mixed columns is not.
    is_kept = a.dtype == bool or a.dtype == "U1" or (a.dtype == object and not hasattr(x, "iloc"))
    return np.atleast_2d(a if is_kept else numbers(x, "the value"))


def is_text(a: Array) -> bool:
    return a.dtype.kind == "U"


def kind_of(x: Held) -> str:
    """The class of ``x`` in words, for a message."""
    a = array(x)
    if isinstance(a, StructArray):
        return "a struct" if a.size == 1 else f"a {describe(a.shape)} struct array"
    if isinstance(a, Boxed) and type(a.flat[0]) is String:
        return "a string"
    if isinstance(a, Boxed):
        return "a function handle" if isinstance(a.flat[0], Handle) else "a network"
    return {"O": "a cell array", "U": "text"}.get(a.dtype.kind, f"a {describe(a.shape)} matrix")


def numeric(x: Held | ArrayLike) -> Matrix:
    """``x`` as a float64 matrix; characters become their codes.

    Integers are refused, since MATLAB would round and saturate what is computed from them.
    """
    if type(x) is ndarray and x.dtype is DOUBLE and x.ndim > 1:
        return x
    if type(x) is ndarray and x.dtype is TRUTH and x.ndim > 1:
        return x.astype(DOUBLE)
    if is_integer(a := array(x)):
        raise needs_double(a.dtype)
    if type(x) is String:
        raise Unsupported(
            "a string is used as numbers or characters here. Write string(s) + ... to join text, "
            "strcmp to compare it, or char(s)"
        )
    if a.dtype == object:
        advice = "; c{k} takes a value out of a cell" if type(a) is ndarray else ""
        raise TypeError(f"numbers are needed here, but this is {kind_of(a)}{advice}")
    return (a.view(np.uint32) if is_text(a) else a).astype(float, copy=False)


def widened(x: Held | ArrayLike) -> Matrix:
    """``numeric`` for a use to which the class makes no difference, so that it takes integers."""
    return array(x).astype(float) if type(x) is Typed else numeric(x)


def characters(x: Held | ArrayLike) -> Array:
    """``x`` as a matrix of characters; numbers are their codes."""
    a = array(x)
    if is_text(a):
        return a
    return np.fmin(np.fmax(widened(a), 0), sys.maxunicode).astype(np.uint32).view("U1")


def as_text(a: Array) -> str:
    """Characters as a str, by their codes, since NumPy reads a NUL character as nothing."""
    return a.tobytes().decode("utf-32-le", "surrogatepass")


def trimmed(a: Array) -> Array:
    """Without the trailing dimensions of length 1, which MATLAB does not keep."""
    while a.ndim > 2 and a.shape[-1] == 1:
        a = a[..., 0]
    return a


def plainest(a: Array) -> Value:
    """A number for 1x1, a str for a row of characters, a Struct for one struct."""
    if a.ndim > 2:
        a = trimmed(np.asarray(a) if isinstance(a, Cube) else a)
    if a.dtype is not DOUBLE:
        if type(a) is Typed:
            return a
        if is_text(a):
            if a.shape == (1, 0):
                return EmptyRow()
            return as_text(a) if a.shape in ((0, 0), (1, a.size)) else a
        if a.dtype == object:
            return a[0, 0] if a.size == 1 and type(a) is not ndarray else a
    if a.ndim > 2:
        return a.view(Cube)
    return a[0, 0] if a.size == 1 else a


def simple(a: Array) -> Value:
    """A function's result: in its plainest form, and a container apart from the arguments."""
    if a.dtype is DOUBLE:
        if a.ndim == 2:
            return a[0, 0] if a.size == 1 else a
        if a.ndim == 3 and a.shape[2] != 1:
            return a.view(Cube)
    return plainest(set_apart(a) if a.dtype.hasobject else a)


def with_dimensions(a: Array, ndim: int) -> Array:
    """With trailing dimensions of length 1 added, up to ``ndim``."""
    return a.reshape(a.shape + (1,) * (ndim - a.ndim)) if ndim > a.ndim else a


def refuse_complex(where: ArrayLike, operation: str) -> None:
    """Stop at a result that MATLAB would make complex, where NumPy gives NaN."""
    if np.count_nonzero(where):
        raise Unsupported(f"{operation} is complex here, and complex numbers are not supported")


def mismatch(operation: str, *operands: Array) -> ValueError:
    shapes = " and ".join(describe(a.shape) for a in operands)
    return ValueError(f"{operation}: the sizes {shapes} do not agree")


@helper
def has_value(x: Held) -> bool:
    """MATLAB's ``exist('x', 'var')``.

    Examples
    --------
    >>> has_value(0), has_value(unset)
    (True, False)
    """
    return x is not None and not isinstance(x, Unset)


@helper
def needed(x: Held) -> Value:
    """``x``, or MATLAB's error if it has no value, as in ``try, lr; catch, lr = 0.1; end``.

    Examples
    --------
    >>> needed(Unset('lr'))
    Traceback (most recent call last):
    NameError: lr has no value
    """
    if x is None or isinstance(x, Unset):
        (unset if x is None else x).refuse()
    return x


@builtin("Each element")
def double(x: Value) -> Value:
    """MATLAB's ``double(x)``: integers, truth values and characters as doubles, in the same shape.

    Examples
    --------
    >>> double('AB')
    array([[65., 66.]])
    """
    if type(x) is float64 or (type(x) is ndarray and x.dtype is DOUBLE and x.ndim < 3):
        return x
    if isinstance(x, (float, int, np.bool_)):
        return np.float64(x)
    if type(x) is Typed:
        return simple(widened(x))
    return numeric(x) if isinstance(x, np.ndarray) and x.ndim == 2 else plainest(numeric(x))


@builtin("Each element", gives="mask", role="computes")
def logical(x: Value) -> Value:
    """MATLAB's ``logical(x)``: true where x is not 0, in the same shape.

    Examples
    --------
    >>> logical([[2, 0]])
    array([[ True, False]])
    """
    return simple(widened(x) != 0)


@helper
def copy(x: Held) -> Held:
    """MATLAB's ``y = x``, after which changing one does not change the other.

    Examples
    --------
    >>> x = np.ones((1, 2))
    >>> copy(x) is x
    False
    """
    return x if isinstance(x, Unset) else duplicate(x)


@helper
def item(x: Value) -> np.float64:
    """A 1x1 MATLAB value as a plain number, on which arithmetic is many times quicker.

    Examples
    --------
    >>> float(item(np.array([[2.0]])))
    2.0
    """
    if type(x) is float64:
        return x
    a = x if type(x) is ndarray and x.dtype is DOUBLE and x.ndim == 2 else widened(x)
    if a.size != 1:
        raise _reshaped("one number", a)
    return a[0, 0]  # type: ignore[no-any-return]


def _reshaped(was: str, a: Array) -> Unsupported:
    return Unsupported(
        f"this was {was} when it was ported, and later lines rely on that, but it is now "
        f"{describe(a.shape)}. Make the change in the .m file, and port it again"
    )


@helper
def row(x: Value) -> Matrix:
    """``x`` (1, n), checked to be a row, so that MATLAB's ``x(k)`` can be ``x[0, k - 1]``.

    Examples
    --------
    >>> row(np.zeros((1, 2)))
    array([[0., 0.]])
    """
    a = numeric(x)
    if a.shape != (1, a.size):
        raise _reshaped("a row", a)
    return a


@helper
def column(x: Value) -> Matrix:
    """``x`` (n, 1), checked to be a column, so that MATLAB's ``x(k)`` can be ``x[k - 1, 0]``.

    Examples
    --------
    >>> column(np.zeros((2, 1))).shape
    (2, 1)
    """
    a = numeric(x)
    if a.shape != (a.size, 1):
        raise _reshaped("a column", a)
    return a


@helper
def matrix(x: Held, *, strict: bool = False, compared: bool = False) -> Held:
    """A MATLAB value as a matrix (m, n) of numbers that NumPy can subscript, even if it is one.

    ``strict`` refuses text and masks, for a value whose class may be seen later. Integers are
    refused, unless they are only ``compared`` or counted.

    Examples
    --------
    >>> matrix(2)
    array([[2.]])
    """
    if type(x) is ndarray and x.dtype is DOUBLE and x.ndim == 2:
        return x
    if not has_value(x):
        return x
    if strict and array(x).dtype.kind in "Ub":
        raise Unsupported("text and masks are not supported here, so convert this with double(...)")
    if callable(x):
        raise Unsupported(
            "this was ported as a matrix. To call a function f here, write feval(f, ...)"
        )
    a = trimmed(widened(x) if compared else numeric(x))
    if a.ndim > 2:
        raise Unsupported(
            f"this is {describe(a.shape)}, but the code that follows takes it for a matrix. "
            "Pass one page of it, or write all its subscripts out"
        )
    return a


@helper
def operand(x: Held, *, strict: bool = False) -> Held:
    """Any value, ready for Python's operators: as ``double`` gives it, but integers stay.

    ``strict`` refuses them, for code that counts on doubles.

    Examples
    --------
    >>> float(operand(True) + operand(True)), operand(unset)
    (2.0, unset)
    """
    if type(x) is ndarray and x.dtype is DOUBLE and x.ndim == 2:
        return x[0, 0] if x.size == 1 else x  # arithmetic on a plain number is far quicker
    if type(x) is float64:
        return x
    if type(x) is int or type(x) is float:
        return float64(x)
    if type(x) is Typed:
        return simple(numeric(x)) if strict else x
    return x if x is None or isinstance(x, Unset) else double(x)


@helper
def at_least(x: Held, rows: int = 0, columns: int = 0) -> Held:
    """``matrix(x)``, checked to be large enough for the slices that follow.

    NumPy cuts a slice short where MATLAB stops, so change this size along with a slice.

    Examples
    --------
    >>> at_least(np.ones((40, 3)), rows=48)
    Traceback (most recent call last):
    IndexError: this is 40x3, but the code that follows takes 48 rows of it
    """
    if isinstance(a := matrix(x), np.ndarray):
        for length, least, word in zip(a.shape, (rows, columns), ("rows", "columns")):
            if length < least:
                raise IndexError(
                    f"this is {describe(a.shape)}, but the code that follows takes {least} {word} "
                    "of it"
                )
    return a
