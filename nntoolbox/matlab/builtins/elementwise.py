"""Functions of each element whose rules are not NumPy's. The result has the argument's shape."""

import math
from typing import Any

import numpy as np

from ..language.operators import bsxfun
from ..language.values import Array, numeric, refuse_complex, simple
from ..registry import builtin


@builtin("Each element")
def round(x: Any, digits: Any = 0) -> Any:
    """MATLAB's ``round(x)``: halves go away from zero, not to the even neighbour.

    Examples
    --------
    >>> round([[0.5, 2.5, -0.5]])
    array([[ 1.,  3., -1.]])
    """
    scale = 10.0 ** numeric(digits)
    scaled = numeric(x) * scale
    fraction, whole = np.modf(scaled)
    return simple((whole + np.trunc(2 * fraction)) / scale)


def _remainder(x: Array, y: Array, toward: Any) -> Array:
    with np.errstate(all="ignore"):
        quotient = x / y
        nearest = np.rint(quotient)
        # 0.3 is a multiple of 0.1, whatever rounding makes of the quotient.
        multiple = (y != np.floor(y)) & (np.abs(quotient - nearest) < 2.0**-52 * np.abs(nearest))
        return np.where(multiple, 0.0, toward(x, y))


@builtin("Each element")
def rem(x: Any, y: Any) -> Any:
    """MATLAB's ``rem(x, y)``: the remainder, with the sign of x.

    Examples
    --------
    >>> rem([[7, -7]], 3)
    array([[ 1., -1.]])
    """
    if type(x) is type(y) is int and 0 <= x < 2**53 and 0 < y < 2**53:
        return np.float64(x % y)
    return bsxfun(lambda a, b: _remainder(a, b, np.fmod), x, y)


@builtin("Each element")
def mod(x: Any, y: Any) -> Any:
    """MATLAB's ``mod(x, y)``: the remainder, with the sign of y; x itself where y is 0.

    Examples
    --------
    >>> mod([[7, -7]], 3)
    array([[1., 2.]])
    """
    if type(x) is type(y) is int and y > 0 and max(abs(x), y) < 2**53:
        return np.float64(x % y)
    return bsxfun(lambda a, b: np.where(b == 0, a, _remainder(a, b, np.mod)), x, y)


def _on_reals(function: Any, x: Any, low: float = 0, high: float = np.inf) -> Any:
    a = numeric(x)
    refuse_complex((a < low) | (a > high), function.__name__)
    with np.errstate(divide="ignore"):
        return simple(function(a))


@builtin("Each element")
def sqrt(x: Any) -> Any:
    """MATLAB's ``sqrt(x)``. A complex result is refused.

    Examples
    --------
    >>> sqrt([[4, 9]])
    array([[2., 3.]])
    """
    return _on_reals(np.sqrt, x)


@builtin("Each element")
def log(x: Any) -> Any:
    """MATLAB's ``log(x)``, the natural logarithm. A complex result is refused.

    Examples
    --------
    >>> log([[1, 0]])
    array([[  0., -inf]])
    """
    return _on_reals(np.log, x)


@builtin("Each element")
def log2(x: Any) -> Any:
    """MATLAB's ``log2(x)``. A complex result is refused.

    Examples
    --------
    >>> log2([[1, 8]])
    array([[0., 3.]])
    """
    return _on_reals(np.log2, x)


@builtin("Each element")
def log10(x: Any) -> Any:
    """MATLAB's ``log10(x)``. A complex result is refused.

    Examples
    --------
    >>> log10([[1, 100]])
    array([[0., 2.]])
    """
    return _on_reals(np.log10, x)


@builtin("Each element")
def asin(x: Any) -> Any:
    """MATLAB's ``asin(x)``. A complex result is refused.

    Examples
    --------
    >>> asin([[0, 1]]).round(4)
    array([[0.    , 1.5708]])
    """
    return _on_reals(np.arcsin, x, -1, 1)


@builtin("Each element")
def acos(x: Any) -> Any:
    """MATLAB's ``acos(x)``. A complex result is refused.

    Examples
    --------
    >>> acos([[1, 0]]).round(4)
    array([[0.    , 1.5708]])
    """
    return _on_reals(np.arccos, x, -1, 1)


@builtin("Each element")
def atanh(x: Any) -> Any:
    """MATLAB's ``atanh(x)``. A complex result is refused.

    Examples
    --------
    >>> atanh([[0, 0.5]]).round(4)
    array([[0.    , 0.5493]])
    """
    return _on_reals(np.arctanh, x, -1, 1)


@builtin("Each element")
def atan2(y: Any, x: Any) -> Any:
    """MATLAB's ``atan2(y, x)``: the angle of the point (x, y).

    Examples
    --------
    >>> atan2([[0, 1]], 1).round(4)
    array([[0.    , 0.7854]])
    """
    return bsxfun(np.arctan2, y, x)


@builtin("Each element")
def xor(a: Any, b: Any) -> Any:
    """MATLAB's ``xor(a, b)``: true where exactly one is not 0.

    Examples
    --------
    >>> xor([[0, 1]], 1)
    array([[ True, False]])
    """
    return bsxfun(np.logical_xor, a, b)


@builtin("Each element")
def factorial(n: Any) -> Any:
    """MATLAB's ``factorial(n)``.

    Examples
    --------
    >>> factorial([[0, 5]])
    array([[  1., 120.]])
    """
    a = numeric(n)
    if ((a < 0) | (a != np.floor(a))).any():
        raise ValueError("factorial takes whole numbers from 0 up")
    table = [*(float(math.factorial(k)) for k in range(171)), np.inf]
    return simple(np.array(table)[np.minimum(a, 171).astype(int)])


@builtin("Each element")
def sech(x: Any) -> Any:
    """MATLAB's ``sech(x)``: 1/cosh(x).

    Examples
    --------
    >>> sech([[0, 1]]).round(4)
    array([[1.    , 0.6481]])
    """
    return simple(1 / np.cosh(numeric(x)))
