"""Functions of each element that are NumPy's own. The result has the argument's shape."""

from collections.abc import Callable

import numpy as np

from ....core.checks import Matrix
from ....core.containers import Value
from ...language.values import array, numeric, simple
from ...registry import builtin


def _each(function: Callable[[Matrix], np.ndarray], x: Value) -> Value:
    with np.errstate(all="ignore"):  # overflow gives Inf, and sin(Inf) NaN, without a word
        return simple(function(numeric(x)))


@builtin("Each element", numpy="exp")
def exp(x: Value) -> Value:
    """MATLAB's ``exp(x)``.

    Examples
    --------
    >>> exp([[0, 1]]).round(4)
    array([[1.    , 2.7183]])
    """
    return _each(np.exp, x)


@builtin("Each element", numpy="sin")
def sin(x: Value) -> Value:
    """MATLAB's ``sin(x)``, for x in radians.

    Examples
    --------
    >>> sin([[0, 1]]).round(4)
    array([[0.    , 0.8415]])
    """
    return _each(np.sin, x)


@builtin("Each element", numpy="cos")
def cos(x: Value) -> Value:
    """MATLAB's ``cos(x)``, for x in radians.

    Examples
    --------
    >>> cos([[0, 1]]).round(4)
    array([[1.    , 0.5403]])
    """
    return _each(np.cos, x)


@builtin("Each element", numpy="tan")
def tan(x: Value) -> Value:
    """MATLAB's ``tan(x)``, for x in radians.

    Examples
    --------
    >>> tan([[0, 1]]).round(4)
    array([[0.    , 1.5574]])
    """
    return _each(np.tan, x)


@builtin("Each element", numpy="arctan")
def atan(x: Value) -> Value:
    """MATLAB's ``atan(x)``, in radians.

    Examples
    --------
    >>> atan([[0, 1]]).round(4)
    array([[0.    , 0.7854]])
    """
    return _each(np.arctan, x)


@builtin("Each element", numpy="sinh")
def sinh(x: Value) -> Value:
    """MATLAB's ``sinh(x)``.

    Examples
    --------
    >>> sinh([[0, 1]]).round(4)
    array([[0.    , 1.1752]])
    """
    return _each(np.sinh, x)


@builtin("Each element", numpy="cosh")
def cosh(x: Value) -> Value:
    """MATLAB's ``cosh(x)``.

    Examples
    --------
    >>> cosh([[0, 1]]).round(4)
    array([[1.    , 1.5431]])
    """
    return _each(np.cosh, x)


@builtin("Each element", numpy="tanh")
def tanh(x: Value) -> Value:
    """MATLAB's ``tanh(x)``.

    Examples
    --------
    >>> tanh([[0, 1]]).round(4)
    array([[0.    , 0.7616]])
    """
    return _each(np.tanh, x)


@builtin("Each element", numpy="abs")
def abs(x: Value) -> Value:
    """MATLAB's ``abs(x)``; characters become their codes.

    Examples
    --------
    >>> abs([[-2, 1]])
    array([[2., 1.]])
    """
    return _each(np.abs, x)


@builtin("Each element", numpy="floor")
def floor(x: Value) -> Value:
    """MATLAB's ``floor(x)``: rounded down.

    Examples
    --------
    >>> floor([[-1.5, 1.5]])
    array([[-2.,  1.]])
    """
    return _each(np.floor, x)


@builtin("Each element", numpy="ceil")
def ceil(x: Value) -> Value:
    """MATLAB's ``ceil(x)``: rounded up.

    Examples
    --------
    >>> ceil([[-1.5, 1.5]])
    array([[-1.,  2.]])
    """
    return _each(np.ceil, x)


@builtin("Each element", numpy="trunc")
def fix(x: Value) -> Value:
    """MATLAB's ``fix(x)``: rounded toward 0.

    Examples
    --------
    >>> fix([[-1.5, 1.5]])
    array([[-1.,  1.]])
    """
    return _each(np.trunc, x)


@builtin("Each element", numpy="sign")
def sign(x: Value) -> Value:
    """MATLAB's ``sign(x)``: -1, 0 or 1.

    Examples
    --------
    >>> sign([[-2, 0, 3]])
    array([[-1.,  0.,  1.]])
    """
    return _each(np.sign, x)


@builtin("Each element", numpy="isnan")
def isnan(x: Value) -> Value:
    """MATLAB's ``isnan(x)``.

    Examples
    --------
    >>> isnan([[1, np.nan]])
    array([[False,  True]])
    """
    return _each(np.isnan, x)


@builtin("Each element", numpy="isinf")
def isinf(x: Value) -> Value:
    """MATLAB's ``isinf(x)``.

    Examples
    --------
    >>> isinf([[1, np.inf]])
    array([[False,  True]])
    """
    return _each(np.isinf, x)


@builtin("Each element", aliases="finite", numpy="isfinite")
def isfinite(x: Value) -> Value:
    """MATLAB's ``isfinite(x)``: neither NaN nor Inf.

    Examples
    --------
    >>> isfinite([[1, np.nan]])
    array([[ True, False]])
    """
    return _each(np.isfinite, x)


@builtin("Each element", numpy="arcsinh")
def asinh(x: Value) -> Value:
    """MATLAB's ``asinh(x)``.

    Examples
    --------
    >>> asinh([[0, 1]]).round(4)
    array([[0.    , 0.8814]])
    """
    return _each(np.arcsinh, x)


@builtin("Each element", numpy="expm1")
def expm1(x: Value) -> Value:
    """MATLAB's ``expm1(x)``: exp(x) - 1, exact for small x too.

    Examples
    --------
    >>> expm1([[0, 1]]).round(4)
    array([[0.    , 1.7183]])
    """
    return _each(np.expm1, x)


@builtin("Each element", numpy="deg2rad")
def deg2rad(x: Value) -> Value:
    """MATLAB's ``deg2rad(x)``.

    Examples
    --------
    >>> deg2rad([[0, 180]]).round(4)
    array([[0.    , 3.1416]])
    """
    return _each(np.deg2rad, x)


@builtin("Each element", numpy="rad2deg")
def rad2deg(x: Value) -> Value:
    """MATLAB's ``rad2deg(x)``.

    Examples
    --------
    >>> rad2deg([[0, np.pi]])
    array([[  0., 180.]])
    """
    return _each(np.rad2deg, x)


@builtin("Each element")
def real(x: Value) -> Value:
    """MATLAB's ``real(x)``: x as numbers, since no value here is complex.

    Examples
    --------
    >>> real([[1, 2]])
    array([[1., 2.]])
    """
    return _each(np.copy, x)


@builtin("Each element")
def full(x: Value) -> Value:
    """MATLAB's ``full(x)``: x itself, since no matrix here is sparse.

    Examples
    --------
    >>> full([[1, 2]])
    array([[1., 2.]])
    """
    return simple(array(x).copy())
