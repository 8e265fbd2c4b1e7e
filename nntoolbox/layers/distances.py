"""Unit vectors and distances."""

import numpy as np
from numpy.typing import ArrayLike

from ..core.checks import Matrix, conform
from ..core.releases import skips_nonfinite
from .weighing import WEIGHT_FUNCTIONS


def _unit(M: ArrayLike, axis: int) -> Matrix:
    (matrix,) = conform("M:SxR", M)
    with np.errstate(invalid="ignore"):  # a zero vector has no direction: NaN, as in MATLAB
        unit = matrix / np.hypot.reduce(matrix, axis=axis, keepdims=True, initial=0)
    return np.where(np.isfinite(unit), unit, 1.0) if skips_nonfinite() else unit


def normr(M: ArrayLike) -> Matrix:
    """Scale each row to length 1. A zero row gives NaN, or ones once release 7 is in use.

    MATLAB: ``N = normr(M)``.

    Parameters
    ----------
    M : array_like (S, R)

    Returns
    -------
    N : ndarray (S, R)

    Examples
    --------
    >>> normr([[3, 4]])
    array([[0.6, 0.8]])
    """
    return _unit(M, axis=1)


def normc(M: ArrayLike) -> Matrix:
    """Scale each column to length 1. A single row keeps its signs; for zeros, see ``normr``.

    MATLAB: ``N = normc(M)``.

    Parameters
    ----------
    M : array_like (S, R)

    Returns
    -------
    N : ndarray (S, R)

    Examples
    --------
    >>> normc([[3, -4]])
    array([[ 1., -1.]])
    """
    return _unit(M, axis=0)


def dist(W: ArrayLike, P: ArrayLike | None = None) -> Matrix:
    """Euclidean distances from each row of W to each column of P.

    MATLAB: ``Z = dist(W, P)``, and ``dist(X)`` for the distances between the columns of X.

    Parameters
    ----------
    W : array_like (S, R)
    P : array_like (R, Q), optional

    Returns
    -------
    Z : ndarray (S, Q)
        Exactly 0 for equal vectors.

    Examples
    --------
    >>> dist([[0, 0]], [[3, 0], [4, 0]])
    array([[5., 0.]])
    """
    if P is None:
        (P,) = conform("X:RxQ", W)
        W = P.T
    return WEIGHT_FUNCTIONS["dist"](*conform("W:SxR P:RxQ", W, P))
