"""Special functions of each element."""

import numpy as np

from ...core.containers import Value
from ..language.values import numeric, refuse_complex, simple
from ..registry import builtin


def _special(name: str, x: Value) -> Value:
    import scipy.special

    return simple(getattr(scipy.special, name)(numeric(x)))


@builtin("Each element")
def erf(x: Value) -> Value:
    """MATLAB's ``erf(x)``: the error function.

    Examples
    --------
    >>> erf([[0, 1]]).round(4)
    array([[0.    , 0.8427]])
    """
    return _special("erf", x)


@builtin("Each element")
def erfc(x: Value) -> Value:
    """MATLAB's ``erfc(x)``: 1 - erf(x).

    Examples
    --------
    >>> erfc([[0, 1]]).round(4)
    array([[1.    , 0.1573]])
    """
    return _special("erfc", x)


@builtin("Each element")
def erfinv(x: Value) -> Value:
    """MATLAB's ``erfinv(x)``: the inverse of erf.

    Examples
    --------
    >>> erfinv([[0, 1]])
    array([[ 0., inf]])
    """
    return _special("erfinv", x)


@builtin("Each element")
def gamma(x: Value) -> Value:
    """MATLAB's ``gamma(x)``; it is Inf at 0 and at the negative whole numbers.

    Examples
    --------
    >>> gamma([[5, -1]])
    array([[24., inf]])
    """
    a = numeric(x)
    return simple(np.where((a < 0) & (a == np.floor(a)), np.inf, numeric(_special("gamma", a))))


@builtin("Each element")
def gammaln(x: Value) -> Value:
    """MATLAB's ``gammaln(x)``: log(gamma(x)), for x from 0 up.

    Examples
    --------
    >>> gammaln([[1, 3]]).round(4)
    array([[0.    , 0.6931]])
    """
    refuse_complex(numeric(x) < 0, "gammaln")
    return _special("gammaln", x)


@builtin("Each element")
def sinc(x: Value) -> Value:
    """MATLAB's ``sinc(x)``: sin(pi*x) / (pi*x), and 1 at 0.

    Examples
    --------
    >>> sinc([[0, 0.5]]).round(4)
    array([[1.    , 0.6366]])
    """
    with np.errstate(invalid="ignore"):
        return simple(np.sinc(numeric(x)))
