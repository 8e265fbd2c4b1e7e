"""How MATLAB values are held, and the conversions between them.

A matrix is an ndarray of two or more dimensions: float64, bool, or one character per element.
A 1x1 value may also be a plain number, and a row of characters is a str.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...core.checks import DOUBLE, Matrix, describe, numbers
from ..registry import builtin, helper

Array = NDArray[Any]


def array(x: Any) -> Array:
    """``x`` as a matrix of its own class. It may share memory with ``x``."""
    if type(x) is np.ndarray and x.ndim >= 2 and x.dtype.char in "d?U":
        return x
    if isinstance(x, str):
        return np.array(list(x), dtype="U1").reshape(1 if x else 0, len(x))
    if isinstance(x, (bool, np.bool_)):
        return np.array([[x]])
    if isinstance(x, (float, int)):
        return np.array([[x]], dtype=float)
    if x is None:
        raise NameError("a variable, argument or result is used before it has a value")
    return np.atleast_2d(x if np.asarray(x).dtype == bool else numbers(x, "the value"))


def is_text(a: Array) -> bool:
    return a.dtype.kind == "U"


def numeric(x: Any) -> Matrix:
    """``x`` as a float64 matrix; characters become their codes."""
    if type(x) is np.ndarray and x.dtype is DOUBLE and x.ndim > 1:
        return x
    a = array(x)
    return (a.view(np.uint32) if is_text(a) else a).astype(float, copy=False)


def characters(x: Any) -> Array:
    """``x`` as a matrix of characters; numbers are their codes."""
    a = array(x)
    return a if is_text(a) else a.astype(np.uint32).view("U1")


def as_text(a: Array) -> str:
    """Characters as a str, by their codes, since NumPy reads a NUL character as nothing."""
    return "".join(map(chr, a.view(np.uint32).flat))


def trimmed(a: Array) -> Array:
    """Without the trailing dimensions of length 1, which MATLAB does not keep."""
    while a.ndim > 2 and a.shape[-1] == 1:
        a = a[..., 0]
    return a


def simple(a: Array) -> Any:
    """A result in its plainest form: a number for 1x1, a str for a row of characters."""
    a = trimmed(a) if a.ndim > 2 else a
    if a.dtype is not DOUBLE and is_text(a):
        return as_text(a) if a.shape in ((0, 0), (1, a.size)) else a
    return a[0, 0] if a.size == 1 else a


def with_dimensions(a: Array, ndim: int) -> Array:
    """With trailing dimensions of length 1 added, up to ``ndim``."""
    return a.reshape(a.shape + (1,) * (ndim - a.ndim))


def refuse_complex(where: Any, operation: str) -> None:
    """Stop at a result that MATLAB would make complex, where NumPy gives NaN."""
    if np.any(where):
        raise ValueError(f"{operation} is complex here, and complex numbers are not supported")


def mismatch(operation: str, *operands: Array) -> ValueError:
    shapes = " and ".join(describe(a.shape) for a in operands)
    return ValueError(f"{operation}: the sizes {shapes} do not agree")


@builtin("Each element")
def double(x: Any) -> Any:
    """MATLAB's ``double(x)``: truth values and characters as numbers, in the same shape.

    Examples
    --------
    >>> double('AB')
    array([[65., 66.]])
    """
    if isinstance(x, np.ndarray) and x.dtype.char == "d":
        return x
    if isinstance(x, (float, int, np.bool_)):
        return np.float64(x)
    return numeric(x) if isinstance(x, np.ndarray) else simple(numeric(x))


@builtin("Each element")
def logical(x: Any) -> Any:
    """MATLAB's ``logical(x)``: true where x is not 0, in the same shape.

    Examples
    --------
    >>> logical([[2, 0]])
    array([[ True, False]])
    """
    return simple(numeric(x) != 0)


@helper
def copy(x: Any) -> Any:
    """MATLAB's ``y = x``, after which changing one does not change the other.

    Examples
    --------
    >>> x = np.ones((1, 2))
    >>> copy(x) is x
    False
    """
    return x.copy() if isinstance(x, np.ndarray) else x


@helper
def item(x: Any) -> Any:
    """A 1x1 MATLAB value as a plain number, on which arithmetic is many times quicker.

    Examples
    --------
    >>> float(item(np.array([[2.0]])))
    2.0
    """
    return x if type(x) is np.float64 else np.float64(np.asarray(x).item())


@helper
def matrix(x: Any) -> Any:
    """A MATLAB function's argument as a matrix (m, n), even if it is one number.

    Examples
    --------
    >>> matrix(2)
    array([[2.]])
    """
    return None if x is None else numeric(x)
