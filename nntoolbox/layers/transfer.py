"""The public transfer functions. Each reads its row of ``transfer_table``."""

from collections.abc import Callable
from typing import Protocol, cast, overload

import numpy as np
from numpy.typing import ArrayLike

from ..core.checks import Matrix, numbers
from .transfer_table import TRANSFERS, Elementwise, Transfer


class _Function(Protocol):
    @overload
    def __call__(self, N: str) -> str | Matrix: ...  # type: ignore[overload-overlap]
    @overload
    def __call__(self, N: ArrayLike, B: ArrayLike | None = None) -> Matrix: ...


def _typed(function: Callable[..., Matrix | str]) -> _Function:
    """Tell type checkers that numbers give a matrix, and only a code can give text."""
    return cast(_Function, function)


@_typed
def tansig(N: ArrayLike, B: ArrayLike | None = None) -> Matrix | str:
    """Hyperbolic tangent sigmoid: 2/(1 + exp(-2n)) - 1, between -1 and 1.

    MATLAB: ``A = tansig(N)``, ``A = tansig(Z, B)``, ``tansig(code)``.

    Parameters
    ----------
    N : array_like (S, Q), or str
        Net inputs; or ``'delta'``, ``'init'``, ``'name'`` or ``'output'`` for that property.
    B : array_like (S, 1), optional
        A bias to add to each column first.

    Returns
    -------
    A : ndarray (S, Q)

    Examples
    --------
    >>> tansig([[0, 1]], 0.5).round(4)
    array([[0.4621, 0.9051]])
    """
    return TRANSFERS["tansig"].apply(N, B)


@_typed
def logsig(N: ArrayLike, B: ArrayLike | None = None) -> Matrix | str:
    """Log sigmoid: 1/(1 + exp(-n)), between 0 and 1.

    MATLAB: ``A = logsig(N)``, ``A = logsig(Z, B)``, ``logsig(code)``.

    Parameters
    ----------
    N : array_like (S, Q), or str
        Net inputs; or ``'delta'``, ``'init'``, ``'name'`` or ``'output'`` for that property.
    B : array_like (S, 1), optional
        A bias to add to each column first.

    Returns
    -------
    A : ndarray (S, Q)

    Examples
    --------
    >>> logsig([[-1000, 0, 1000]])
    array([[0. , 0.5, 1. ]])
    """
    return TRANSFERS["logsig"].apply(N, B)


@_typed
def purelin(N: ArrayLike, B: ArrayLike | None = None) -> Matrix | str:
    """Linear transfer function: n.

    MATLAB: ``A = purelin(N)``, ``A = purelin(Z, B)``, ``purelin(code)``.

    Parameters
    ----------
    N : array_like (S, Q), or str
        Net inputs; or ``'delta'``, ``'init'``, ``'name'`` or ``'output'`` for that property.
    B : array_like (S, 1), optional
        A bias to add to each column first.

    Returns
    -------
    A : ndarray (S, Q)

    Examples
    --------
    >>> purelin([[1, 2], [3, 4]], [[10], [20]])
    array([[11., 12.],
           [23., 24.]])
    """
    return TRANSFERS["purelin"].apply(N, B)


@_typed
def hardlim(N: ArrayLike, B: ArrayLike | None = None) -> Matrix | str:
    """Hard limit: 1 where n >= 0, otherwise 0.

    MATLAB: ``A = hardlim(N)``, ``A = hardlim(Z, B)``, ``hardlim(code)``.

    Parameters
    ----------
    N : array_like (S, Q), or str
        Net inputs; or ``'delta'``, ``'init'``, ``'name'`` or ``'output'`` for that property.
    B : array_like (S, 1), optional
        A bias to add to each column first.

    Returns
    -------
    A : ndarray (S, Q)

    Examples
    --------
    >>> hardlim([[-1, 0, 1]])
    array([[0., 1., 1.]])
    """
    return TRANSFERS["hardlim"].apply(N, B)


@_typed
def hardlims(N: ArrayLike, B: ArrayLike | None = None) -> Matrix | str:
    """Symmetric hard limit: 1 where n >= 0, otherwise -1.

    MATLAB: ``A = hardlims(N)``, ``A = hardlims(Z, B)``, ``hardlims(code)``.

    Parameters
    ----------
    N : array_like (S, Q), or str
        Net inputs; or ``'delta'``, ``'init'``, ``'name'`` or ``'output'`` for that property.
    B : array_like (S, 1), optional
        A bias to add to each column first.

    Returns
    -------
    A : ndarray (S, Q)

    Examples
    --------
    >>> hardlims([[-1, 0, 1]])
    array([[-1.,  1.,  1.]])
    """
    return TRANSFERS["hardlims"].apply(N, B)


@_typed
def satlin(N: ArrayLike, B: ArrayLike | None = None) -> Matrix | str:
    """Saturating linear: n clipped to 0..1.

    MATLAB: ``A = satlin(N)``, ``A = satlin(Z, B)``, ``satlin(code)``.

    Parameters
    ----------
    N : array_like (S, Q), or str
        Net inputs; or ``'delta'``, ``'init'``, ``'name'`` or ``'output'`` for that property.
    B : array_like (S, 1), optional
        A bias to add to each column first.

    Returns
    -------
    A : ndarray (S, Q)

    Examples
    --------
    >>> satlin([[-1, 0.5, 2]])
    array([[0. , 0.5, 1. ]])
    """
    return TRANSFERS["satlin"].apply(N, B)


@_typed
def satlins(N: ArrayLike, B: ArrayLike | None = None) -> Matrix | str:
    """Symmetric saturating linear: n clipped to -1..1.

    MATLAB: ``A = satlins(N)``, ``A = satlins(Z, B)``, ``satlins(code)``.

    Parameters
    ----------
    N : array_like (S, Q), or str
        Net inputs; or ``'delta'``, ``'init'``, ``'name'`` or ``'output'`` for that property.
    B : array_like (S, 1), optional
        A bias to add to each column first.

    Returns
    -------
    A : ndarray (S, Q)

    Examples
    --------
    >>> satlins([[-2, 0.5, 2]])
    array([[-1. ,  0.5,  1. ]])
    """
    return TRANSFERS["satlins"].apply(N, B)


@_typed
def compet(N: ArrayLike, B: ArrayLike | None = None) -> Matrix | str:
    """Competition: 1 at the largest element of each column (the first on a tie), else 0.

    MATLAB: ``A = compet(N)``, ``A = compet(Z, B)``, ``compet(code)``.

    Parameters
    ----------
    N : array_like (S, Q), or str
        Net inputs; or ``'delta'``, ``'init'``, ``'name'`` or ``'output'`` for that property.
    B : array_like (S, 1), optional
        A bias to add to each column first.

    Returns
    -------
    A : ndarray (S, Q)

    Examples
    --------
    >>> compet([[1, 5], [3, 5]])
    array([[0., 1.],
           [1., 0.]])
    """
    return TRANSFERS["compet"].apply(N, B)


@_typed
def radbas(N: ArrayLike, B: ArrayLike | None = None) -> Matrix | str:
    """Radial basis: exp(-n**2).

    MATLAB: ``A = radbas(N)``, ``A = radbas(Z, B)``, ``radbas(code)``.

    Parameters
    ----------
    N : array_like (S, Q), or str
        Net inputs; or ``'delta'``, ``'init'``, ``'name'`` or ``'output'`` for that property.
    B : array_like (S, 1), optional
        A bias that **multiplies** each column first.

    Returns
    -------
    A : ndarray (S, Q)

    Examples
    --------
    >>> radbas([[0, 1]], 2).round(4)
    array([[1.    , 0.0183]])
    """
    return TRANSFERS["radbas"].apply(N, B)


@_typed
def poslin(N: ArrayLike, B: ArrayLike | None = None) -> Matrix | str:
    """Positive linear: n where it is above 0, otherwise 0.

    MATLAB: ``A = poslin(N)``, ``A = poslin(Z, B)``, ``poslin(code)``.

    Parameters
    ----------
    N : array_like (S, Q), or str
        Net inputs; or ``'delta'``, ``'init'``, ``'name'`` or ``'output'`` for that property.
    B : array_like (S, 1), optional
        A bias to add to each column first.

    Returns
    -------
    A : ndarray (S, Q)

    Examples
    --------
    >>> poslin([[-1, 0.5, 2]])
    array([[0. , 0.5, 2. ]])
    """
    return TRANSFERS["poslin"].apply(N, B)


@_typed
def tribas(N: ArrayLike, B: ArrayLike | None = None) -> Matrix | str:
    """Triangular basis: 1 - |n| between -1 and 1, otherwise 0.

    MATLAB: ``A = tribas(N)``, ``A = tribas(Z, B)``, ``tribas(code)``.

    Parameters
    ----------
    N : array_like (S, Q), or str
        Net inputs; or ``'delta'``, ``'init'``, ``'name'`` or ``'output'`` for that property.
    B : array_like (S, 1), optional
        A bias to add to each column first.

    Returns
    -------
    A : ndarray (S, Q)

    Examples
    --------
    >>> tribas([[-2, -0.25, 0, 0.5]])
    array([[0.  , 0.75, 1.  , 0.5 ]])
    """
    return TRANSFERS["tribas"].apply(N, B)


@_typed
def elliotsig(N: ArrayLike, B: ArrayLike | None = None) -> Matrix | str:
    """Elliot's sigmoid: n/(1 + |n|), between -1 and 1.

    MATLAB: ``A = elliotsig(N)``.

    Parameters
    ----------
    N : array_like (S, Q), or str
        Net inputs; or ``'name'`` or ``'output'`` for that property.
    B : array_like (S, 1), optional
        A bias to add to each column first.

    Returns
    -------
    A : ndarray (S, Q)

    Examples
    --------
    >>> elliotsig([[-3, 0, 1]])
    array([[-0.75,  0.  ,  0.5 ]])
    """
    return TRANSFERS["elliotsig"].apply(N, B)


@_typed
def softmax(N: ArrayLike, B: ArrayLike | None = None) -> Matrix | str:
    """Soft maximum: exp(n) over the total of its column, so that each column adds up to 1.

    MATLAB: ``A = softmax(N)``, ``A = softmax(Z, B)``, ``softmax(code)``.

    Parameters
    ----------
    N : array_like (S, Q), or str
        Net inputs; or ``'delta'``, ``'init'``, ``'name'`` or ``'output'`` for that property.
    B : array_like (S, 1), optional
        A bias to add to each column first.

    Returns
    -------
    A : ndarray (S, Q)

    Examples
    --------
    >>> softmax([[0, 1000], [1, 1000]]).round(4)
    array([[0.2689, 0.5   ],
           [0.7311, 0.5   ]])
    """
    return TRANSFERS["softmax"].apply(N, B)


def transfer_function(
    value: Elementwise,
    slope: Elementwise,
    *,
    output: tuple[float, float] = (-1, 1),
    name: str = "custom",
) -> Transfer:
    """A transfer function of your own, for any place that takes ``'tansig'``.

    MATLAB: an M-file like ``logsig.m``, together with its delta function.

    Parameters
    ----------
    value : callable
        The output A for an array of net inputs N, element by element.
    slope : callable
        dA/dN, **as a function of the output A**, as in ``deltalog``. It is checked against
        finite differences here, since a wrong slope would train without any other sign.
    output : (float, float), optional
        The range of the output, by which ``initff`` scales the next layer.
    name : str, optional
        For messages.

    Returns
    -------
    callable
        Called like ``logsig``: ``f(N)`` or ``f(Z, B)``, with Z (S, Q) and B (S, 1).

    Examples
    --------
    A sigmoid with slope parameter a:

    >>> a = 2
    >>> sigmoid = transfer_function(lambda n: 1 / (1 + np.exp(-a * n)), lambda y: a * y * (1 - y))
    >>> simuff([[0, 1]], 1, 0, sigmoid).round(4)
    array([[0.5   , 0.8808]])
    """

    def checked(function: Elementwise, role: str) -> Elementwise:
        def call(argument: Matrix) -> Matrix:
            result = numbers(function(np.array(argument)), f"the {role} of {name}")
            if result.shape not in ((), argument.shape):
                raise ValueError(f"the {role} of {name} must work element by element")
            return np.full(argument.shape, result)

        return call

    value, slope = checked(value, "value"), checked(slope, "slope")
    probes, step = np.array([[-1.37, -0.41, -0.013], [0.017, 0.29, 1.13]]), 1e-6
    with np.errstate(all="ignore"):
        measured = (value(probes + step) - value(probes - step)) / (2 * step)
        stated = slope(value(probes))
    wrong = np.isfinite(measured) & ~np.isclose(stated, measured, rtol=1e-3, atol=1e-6)
    if wrong.any():
        raise ValueError(
            f"the slope of {name} at n = {probes[wrong][0]:g} is {measured[wrong][0]:.4g}, but "
            f"slope(A) gives {stated[wrong][0]:.4g}. slope takes the output A, not the net input"
        )
    return Transfer(name, name, value, output, slope)
