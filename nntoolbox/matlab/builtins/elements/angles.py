"""Angles in degrees, polar coordinates, and the reciprocals of sin and its kin."""

import numpy as np

from ....core.containers import Value
from ....results import Results
from ...language.operators import bsxfun
from ...language.values import array, numeric, simple
from ...registry import builtin
from ..arguments import several
from .elementwise import acos, asin


@builtin("Each element")
def sind(x: Value) -> Value:
    """MATLAB's ``sind(x)``: the sine of degrees, exact at multiples of 90.

    Examples
    --------
    >>> sind([[90, 180]])
    array([[1., 0.]])
    """
    with np.errstate(invalid="ignore"):
        degrees = np.fmod(numeric(x), 360)
        return simple(np.where(degrees % 180 == 0, 0.0, np.sin(np.radians(degrees))))


@builtin("Each element")
def cosd(x: Value) -> Value:
    """MATLAB's ``cosd(x)``: the cosine of degrees, exact at multiples of 90.

    Examples
    --------
    >>> cosd([[90, 180]])
    array([[ 0., -1.]])
    """
    return sind(numeric(x) + 90)


@builtin("Each element")
def tand(x: Value) -> Value:
    """MATLAB's ``tand(x)``: the tangent of degrees.

    Examples
    --------
    >>> tand([[0, 90]])
    array([[ 0., inf]])
    """
    with np.errstate(divide="ignore"):
        return bsxfun(np.divide, sind(x), cosd(x))


@builtin("Each element")
def asind(x: Value) -> Value:
    """MATLAB's ``asind(x)``: ``asin`` in degrees.

    Examples
    --------
    >>> asind([[0, 1]])
    array([[ 0., 90.]])
    """
    return simple(np.degrees(numeric(asin(x))))


@builtin("Each element")
def acosd(x: Value) -> Value:
    """MATLAB's ``acosd(x)``: ``acos`` in degrees.

    Examples
    --------
    >>> acosd([[0, 1]])
    array([[90.,  0.]])
    """
    return simple(np.degrees(numeric(acos(x))))


@builtin("Each element")
def atand(x: Value) -> Value:
    """MATLAB's ``atand(x)``: ``atan`` in degrees.

    Examples
    --------
    >>> atand([[0, 1]])
    array([[ 0., 45.]])
    """
    return simple(np.degrees(np.arctan(numeric(x))))


@builtin("Each element", results=2)
def cart2pol(x: Value, y: Value, *, nargout: int = 1) -> Value | Results:
    """MATLAB's ``[theta, rho] = cart2pol(x, y)``: the angle in radians, and the radius.

    Examples
    --------
    >>> float(cart2pol(3, 4, nargout=2)[1])
    5.0
    """
    return several([array(bsxfun(np.arctan2, y, x)), array(bsxfun(np.hypot, x, y))], nargout)


@builtin("Each element", results=2)
def pol2cart(theta: Value, rho: Value, *, nargout: int = 1) -> Value | Results:
    """MATLAB's ``[x, y] = pol2cart(theta, rho)``.

    Examples
    --------
    >>> float(pol2cart(0, 2))
    2.0
    """
    parts = [bsxfun(np.multiply, rho, turn(numeric(theta))) for turn in (np.cos, np.sin)]
    return several([*map(array, parts)], nargout)


def _reciprocal(function: np.ufunc, x: Value) -> Value:
    with np.errstate(all="ignore"):
        return simple(1 / function(numeric(x)))


@builtin("Each element")
def cot(x: Value) -> Value:
    """MATLAB's ``cot(x)``: 1/tan(x).

    Examples
    --------
    >>> round(float(cot(1)), 4)
    0.6421
    """
    return _reciprocal(np.tan, x)


@builtin("Each element")
def sec(x: Value) -> Value:
    """MATLAB's ``sec(x)``: 1/cos(x).

    Examples
    --------
    >>> round(float(sec(1)), 4)
    1.8508
    """
    return _reciprocal(np.cos, x)


@builtin("Each element")
def csc(x: Value) -> Value:
    """MATLAB's ``csc(x)``: 1/sin(x).

    Examples
    --------
    >>> round(float(csc(1)), 4)
    1.1884
    """
    return _reciprocal(np.sin, x)


@builtin("Each element")
def coth(x: Value) -> Value:
    """MATLAB's ``coth(x)``: 1/tanh(x).

    Examples
    --------
    >>> round(float(coth(1)), 4)
    1.313
    """
    return _reciprocal(np.tanh, x)


@builtin("Each element")
def csch(x: Value) -> Value:
    """MATLAB's ``csch(x)``: 1/sinh(x).

    Examples
    --------
    >>> round(float(csch(1)), 4)
    0.8509
    """
    return _reciprocal(np.sinh, x)
