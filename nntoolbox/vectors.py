"""Unit vectors, distances and class numbers."""

from typing import Any

import numpy as np

from .checks import Matrix, conform, count, require_finite, vector


def _unit(M: Any, axis: int) -> Matrix:
    (matrix,) = conform("M:SxR", M)
    with np.errstate(invalid="ignore"):  # a zero vector has no direction: NaN, as in MATLAB
        return matrix / np.hypot.reduce(matrix, axis=axis, keepdims=True, initial=0)


def normr(M: Any) -> Matrix:
    """Scale each row to length 1. A zero row gives NaN.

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


def normc(M: Any) -> Matrix:
    """Scale each column to length 1. A zero column gives NaN, and a single row keeps its signs.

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


def dist(W: Any, P: Any = None) -> Matrix:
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
    from scipy.spatial.distance import cdist

    if P is None:
        (P,) = conform("X:RxQ", W)
        W = P.T
    W, P = conform("W:SxR P:RxQ", W, P)
    return cdist(np.ascontiguousarray(W), np.ascontiguousarray(P.T))


def ind2vec(indices: Any, classes: Any = None) -> Matrix:
    """Turn class numbers, **counted from 1**, into columns with a single 1.

    MATLAB: ``V = ind2vec(indices)``.

    Parameters
    ----------
    indices : array_like (1, Q)
    classes : int, optional
        The number of rows S; by default the largest class number.

    Returns
    -------
    V : ndarray (S, Q)

    Examples
    --------
    >>> ind2vec([2, 1, 2])
    array([[0., 1., 0.],
           [1., 0., 1.]])
    """
    labels = [
        count(label, f"indices[{position}] (class numbers start at 1)", least=1)
        for position, label in enumerate(vector(indices, "indices"))
    ]
    largest = max(labels, default=0)
    V = np.zeros((largest if classes is None else count(classes, "classes", largest), len(labels)))
    V[np.array(labels, dtype=int) - 1, np.arange(len(labels))] = 1
    return V


def vec2ind(V: Any) -> Matrix:
    """The row number, **counted from 1**, of the largest element of each column.

    MATLAB: ``indices = vec2ind(V)``.

    Parameters
    ----------
    V : array_like (S, Q)

    Returns
    -------
    indices : ndarray (1, Q)

    Examples
    --------
    >>> vec2ind([[0, 1, 0], [1, 0, 1]])
    array([[2., 1., 2.]])
    """
    (V,) = conform("V:SxQ", V)
    require_finite(V=V)
    return V.argmax(axis=0, keepdims=True) + 1.0
