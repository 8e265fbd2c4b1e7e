"""The slopes of transfer functions, as later toolboxes gave them to hand-written loops."""

from numpy.typing import ArrayLike

from ..core.checks import Matrix, numbers
from .transfer_table import LOGSIG, PURELIN, TANSIG, Transfer


def _slope(transfer: Transfer, A: ArrayLike) -> Matrix:
    assert transfer.slope is not None
    return transfer.slope(numbers(A, "A"))[()]


def dtansig(N: ArrayLike, A: ArrayLike) -> Matrix:
    """The slope of ``tansig``: 1 - A*A.

    MATLAB: ``dA_dN = dtansig(N, A)``.

    Parameters
    ----------
    N : array_like (S, Q)
        Net inputs. Not used, as in the original.
    A : array_like (S, Q)
        The outputs for them.

    Returns
    -------
    ndarray (S, Q)

    Examples
    --------
    >>> N = [[0, 1]]
    >>> dtansig(N, tansig(N)).round(4)
    array([[1.  , 0.42]])
    """
    return _slope(TANSIG, A)


def dlogsig(N: ArrayLike, A: ArrayLike) -> Matrix:
    """The slope of ``logsig``: A*(1 - A).

    MATLAB: ``dA_dN = dlogsig(N, A)``.

    Parameters
    ----------
    N : array_like (S, Q)
        Net inputs. Not used, as in the original.
    A : array_like (S, Q)
        The outputs for them.

    Returns
    -------
    ndarray (S, Q)

    Examples
    --------
    >>> N = [[0, 1]]
    >>> dlogsig(N, logsig(N)).round(4)
    array([[0.25  , 0.1966]])
    """
    return _slope(LOGSIG, A)


def dpurelin(N: ArrayLike, A: ArrayLike) -> Matrix:
    """The slope of ``purelin``: 1 everywhere.

    MATLAB: ``dA_dN = dpurelin(N, A)``.

    Parameters
    ----------
    N : array_like (S, Q)
        Net inputs. Not used, as in the original.
    A : array_like (S, Q)
        The outputs for them.

    Returns
    -------
    ndarray (S, Q)

    Examples
    --------
    >>> N = [[0, 1]]
    >>> dpurelin(N, purelin(N)).round(4)
    array([[1., 1.]])
    """
    return _slope(PURELIN, A)
