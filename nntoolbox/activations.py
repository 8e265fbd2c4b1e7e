"""The public transfer functions: documented doors to the table in ``transfer``."""

from typing import Any

from .transfer import TRANSFERS


def tansig(N: Any, B: Any = None) -> Any:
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
    return TRANSFERS["tansig"](N, B)


def logsig(N: Any, B: Any = None) -> Any:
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
    return TRANSFERS["logsig"](N, B)


def purelin(N: Any, B: Any = None) -> Any:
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
    return TRANSFERS["purelin"](N, B)


def hardlim(N: Any, B: Any = None) -> Any:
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
    return TRANSFERS["hardlim"](N, B)


def hardlims(N: Any, B: Any = None) -> Any:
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
    return TRANSFERS["hardlims"](N, B)


def satlin(N: Any, B: Any = None) -> Any:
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
    return TRANSFERS["satlin"](N, B)


def satlins(N: Any, B: Any = None) -> Any:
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
    return TRANSFERS["satlins"](N, B)


def compet(N: Any, B: Any = None) -> Any:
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
    return TRANSFERS["compet"](N, B)


def radbas(N: Any, B: Any = None) -> Any:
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
    return TRANSFERS["radbas"](N, B)
