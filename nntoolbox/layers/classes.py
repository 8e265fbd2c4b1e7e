"""Class numbers, and the columns of 0 and 1 that stand for them."""

import numpy as np
from numpy.typing import ArrayLike

from ..core.checks import Matrix, conform, count, require_finite, vector


def ind2vec(indices: ArrayLike, classes: ArrayLike | None = None) -> Matrix:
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
    labels = [count(label, "a class number", least=1) for label in vector(indices, "indices")]
    largest = max(labels, default=0)
    V = np.zeros((largest if classes is None else count(classes, "classes", largest), len(labels)))
    V[np.array(labels, dtype=int) - 1, np.arange(len(labels))] = 1
    return V


def vec2ind(V: ArrayLike) -> Matrix:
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
    require_finite(V=V if V.shape[1] or not len(V) else None)  # a test set may be empty
    return V.argmax(axis=0, keepdims=True) + 1.0
