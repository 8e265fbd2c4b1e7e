"""Small functions of the toolbox that belong to no family."""

import math

import numpy as np
from numpy.typing import ArrayLike

from ..core.checks import Matrix, conform, count, numbers, scalar
from ..core.rounding import rounded

_MOST_ELEMENTS = 2**28
_ROUNDING = 4 * np.finfo(float).eps  # by which a column of length r may seem longer


def _rows(X: ArrayLike, name: str) -> Matrix:
    """A matrix, in which a 1-D array is one row."""
    return conform(f"{name}:RxQ", np.atleast_2d(numbers(X, name)))[0]


def _zeros(rows: int, columns: int) -> Matrix:
    if rows * columns > _MOST_ELEMENTS:
        raise ValueError(f"the result would be {rows}x{columns}, but the most is 2**28 elements")
    return np.zeros((rows, columns))


def delaysig(X: ArrayLike, d1: ArrayLike, d2: ArrayLike | None = None) -> Matrix:
    """Stack delayed copies of a signal, with zeros before its start.

    MATLAB: ``Y = delaysig(X, d1, d2)``, ``Y = delaysig(X, d)``.

    Parameters
    ----------
    X : array_like (R, Q)
        One column for each time. A 1-D array is one row.
    d1, d2 : int
        The shortest and the longest delay. One alone is the longest, and the shortest is then 0.

    Returns
    -------
    Y : ndarray (R * (d2 - d1 + 1), Q)

    Examples
    --------
    >>> delaysig([1, 2, 3], 1)
    array([[1., 2., 3.],
           [0., 1., 2.]])
    """
    X, first = _rows(X, "X"), count(d1, "d1")
    first, last = (0, first) if d2 is None else (first, count(d2, "d2", least=first))
    R, Q = X.shape
    Y = _zeros(R * (last - first + 1), Q)
    for block, delay in enumerate(range(first, min(last + 1, Q))):
        Y[block * R : (block + 1) * R, delay:] = X[:, : Q - delay]
    return Y


def combvec(*matrices: ArrayLike) -> Matrix:
    """Every way to stack one column of each matrix. The first one's columns run fastest.

    MATLAB: ``Y = combvec(A, B, ...)``.

    Parameters
    ----------
    *matrices : array_like (Ri, Qi)
        A 1-D array is one row.

    Returns
    -------
    Y : ndarray (R1 + R2 + ..., Q1 * Q2 * ...)

    Examples
    --------
    >>> combvec([1, 2], [7, 8])
    array([[1., 2., 1., 2.],
           [7., 7., 8., 8.]])
    """
    parts = [_rows(X, f"A{k}") for k, X in enumerate(matrices, 1)]
    Y = _zeros(sum(map(len, parts)), math.prod(X.shape[1] for X in parts) if parts else 0)
    row, remaining = 0, np.arange(Y.shape[1])
    for X in parts:
        remaining, columns = np.divmod(remaining, X.shape[1])
        Y[row : row + len(X)] = X[:, columns]
        row += len(X)
    return Y


def quant(X: ArrayLike, q: ArrayLike) -> Matrix:
    """Round to the nearest multiple of q. Halves go away from zero.

    MATLAB: ``Y = quant(X, q)``.

    Parameters
    ----------
    X : array_like
    q : float

    Returns
    -------
    Y : ndarray
        Of the shape of X.

    Examples
    --------
    >>> quant([[1, -1, 2.9]], 2)
    array([[ 2., -2.,  2.]])
    """
    step = scalar(q, "q")
    if step == 0 or not math.isfinite(step):
        raise ValueError(f"q is {step:g}, but must be finite and not 0")
    return rounded(numbers(X, "X") / step) * step


def pnormc(X: ArrayLike, r: ArrayLike = 1) -> Matrix:
    """Add a row that makes every column r long.

    MATLAB: ``Y = pnormc(X, r)``.

    Parameters
    ----------
    X : array_like (R, Q)
        No column may be longer than r.
    r : float, optional

    Returns
    -------
    Y : ndarray (R + 1, Q)

    Examples
    --------
    >>> pnormc([[3, 0]], 5)
    array([[3., 0.],
           [4., 5.]])
    """
    (X,), length = conform("X:RxQ", X), scalar(r, "r")
    squares = np.square(X).sum(axis=0)
    if (squares > length**2 * (1 + _ROUNDING)).any():
        k = int(np.nanargmax(squares))
        raise ValueError(
            f"column {k + 1} of X (X[:, {k}]) has length {math.sqrt(squares[k]):g}, "
            f"so r must be at least that, not {length:g}"
        )
    return np.vstack([X, np.sqrt(np.maximum(length**2 - squares, 0))])


def nntwarn(state: str = "off") -> None:
    """Do nothing. Later toolboxes needed it to silence warnings about these functions.

    MATLAB: ``nntwarn off``.

    Parameters
    ----------
    state : str, optional
        Ignored.

    Examples
    --------
    >>> nntwarn('off')
    """
