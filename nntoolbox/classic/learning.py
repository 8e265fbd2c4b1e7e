"""Backpropagation one equation at a time, for hand-written loops.

The equation numbers are those of the lecture.
"""

from typing import Literal, overload

import numpy as np
from numpy.typing import ArrayLike

from ..core.checks import Matrix, conform, numbers, scalar
from ..core.nargout import Matrices, leading, usually_all, wanted
from ..layers.transfer_table import LOGSIG, PURELIN, TANSIG, Transfer
from ..results import Nargout, Results


def _delta(transfer: Transfer, A: ArrayLike, D: ArrayLike | None, W: ArrayLike | None) -> Matrix:
    assert transfer.slope is not None
    if W is not None:
        A, D, W = conform("A:SxQ D:S2xQ W:S2xS", A, D, W)
        return transfer.slope(A) * (W.T @ D)
    if D is not None:
        A, E = conform("A:SxQ E:SxQ", A, D)
        return transfer.slope(A) * E
    return transfer.slope(numbers(A, "A"))


def deltalin(A: ArrayLike, D: ArrayLike | None = None, W: ArrayLike | None = None) -> Matrix:
    """Deltas of a ``purelin`` layer, whose slope is 1 (equations 6.5 and 6.9).

    MATLAB: ``deltalin(A, E)`` for the output layer, ``deltalin(A, D, W)`` for a hidden layer,
    ``deltalin(A)`` for the slope alone.

    Parameters
    ----------
    A : array_like (S, Q)
        The layer's output.
    D : array_like, optional
        The errors T - A (S, Q); or, with W, the next layer's deltas (S2, Q).
    W : array_like (S2, S), optional
        The next layer's weights.

    Returns
    -------
    ndarray (S, Q)

    Examples
    --------
    >>> deltalin([[0.5, 2]], [[0.1, -1]])
    array([[ 0.1, -1. ]])
    """
    return _delta(PURELIN, A, D, W)


def deltatan(A: ArrayLike, D: ArrayLike | None = None, W: ArrayLike | None = None) -> Matrix:
    """Deltas of a ``tansig`` layer, whose slope is 1 - A*A (equations 6.5 and 6.9).

    MATLAB: ``deltatan(A, E)`` for the output layer, ``deltatan(A, D, W)`` for a hidden layer,
    ``deltatan(A)`` for the slope alone.

    Parameters
    ----------
    A : array_like (S, Q)
        The layer's output.
    D : array_like, optional
        The errors T - A (S, Q); or, with W, the next layer's deltas (S2, Q).
    W : array_like (S2, S), optional
        The next layer's weights.

    Returns
    -------
    ndarray (S, Q)

    Examples
    --------
    >>> deltatan([[0.5]], [[2]], [[3]])
    array([[4.5]])
    """
    return _delta(TANSIG, A, D, W)


def deltalog(A: ArrayLike, D: ArrayLike | None = None, W: ArrayLike | None = None) -> Matrix:
    """Deltas of a ``logsig`` layer, whose slope is A*(1 - A) (equations 6.5 and 6.9).

    MATLAB: ``deltalog(A, E)`` for the output layer, ``deltalog(A, D, W)`` for a hidden layer,
    ``deltalog(A)`` for the slope alone.

    Parameters
    ----------
    A : array_like (S, Q)
        The layer's output.
    D : array_like, optional
        The errors T - A (S, Q); or, with W, the next layer's deltas (S2, Q).
    W : array_like (S2, S), optional
        The next layer's weights.

    Returns
    -------
    ndarray (S, Q)

    Examples
    --------
    >>> deltalog([[0.5]], [[2]])
    array([[0.5]])
    """
    return _delta(LOGSIG, A, D, W)


@usually_all
def learnbp(
    P: ArrayLike, D: ArrayLike, lr: ArrayLike = 1.0, *, nargout: Nargout | None = None
) -> Matrices:
    """Weight and bias changes by backpropagation (equations 6.4, 6.7, 6.8 and 6.10).

    MATLAB: ``[dW, dB] = learnbp(P, D, lr)``.

    Parameters
    ----------
    P : array_like (R, Q)
        The layer's inputs.
    D : array_like (S, Q)
        Its deltas.
    lr : float, optional
        The learning rate.
    nargout : int, optional
        With 1, dW alone.

    Returns
    -------
    dW : ndarray (S, R)
    dB : ndarray (S, 1)
        Sums over the samples, not means, and without a factor 2.

    Examples
    --------
    >>> [dW, dB] = learnbp([[1, 2]], [[3, 4]], 0.5)
    >>> dW, dB
    (array([[5.5]]), array([[3.5]]))
    """
    P, D = conform("P:RxQ D:SxQ", P, D)
    X = scalar(lr, "lr") * D
    return leading([X @ P.T, X.sum(axis=1, keepdims=True)], wanted(nargout, 2))


@overload
def learnbpm(
    P: ArrayLike, D: ArrayLike, lr: ArrayLike, mc: ArrayLike, dW: ArrayLike, dB: ArrayLike
) -> Results[Matrix]: ...
@overload
def learnbpm(
    P: ArrayLike, D: ArrayLike, lr: ArrayLike, mc: ArrayLike, dW: ArrayLike, dB: None = None
) -> Matrix: ...
@overload
def learnbpm(*args: ArrayLike | None, nargout: Literal[1], **named: ArrayLike | None) -> Matrix: ...  # type: ignore[overload-overlap]
@overload
def learnbpm(
    *args: ArrayLike | None, nargout: int, **named: ArrayLike | None
) -> Results[Matrix]: ...
def learnbpm(  # type: ignore[misc]
    P: ArrayLike,
    D: ArrayLike,
    lr: ArrayLike,
    mc: ArrayLike,
    dW: ArrayLike,
    dB: ArrayLike | None = None,
    *,
    nargout: int | None = None,
) -> Matrices:
    """Changes with momentum: mc*(last change) + (1 - mc)*(``learnbp``'s), equation 6.11.

    MATLAB: ``[dW, dB] = learnbpm(P, D, lr, mc, dW, dB)``, ``dW = learnbpm(P, D, lr, mc, dW)``.

    Parameters
    ----------
    P : array_like (R, Q)
        The layer's inputs.
    D : array_like (S, Q)
        Its deltas.
    lr, mc : float
        The learning rate and the momentum constant.
    dW : array_like (S, R)
        The last weight change; zeros at the start.
    dB : array_like (S, 1), optional
        The last bias change. Without it there is one result.
    nargout : int, optional
        With 1, dW alone.

    Returns
    -------
    dW : ndarray (S, R)
    dB : ndarray (S, 1)

    Examples
    --------
    >>> learnbpm([[1, 2]], [[3, 4]], 0.5, 0.5, [[1]])
    array([[3.25]])
    """
    P, D, dW, dB = conform("P:RxQ D:SxQ dW:SxR dB?:Sx1", P, D, dW, dB)
    mc = scalar(mc, "mc")
    X = (1 - mc) * scalar(lr, "lr") * D
    changes = [mc * dW + X @ P.T]
    if dB is not None:
        changes.append(mc * dB + X.sum(axis=1, keepdims=True))
    return leading(changes, wanted(nargout, len(changes)))


def learnlm(P: ArrayLike, D: ArrayLike) -> Matrix:
    """One layer's part of the Jacobian for Levenberg-Marquardt training.

    MATLAB: ``J = learnlm(P, D)``.

    Parameters
    ----------
    P : array_like (R, Q)
        The layer's inputs.
    D : array_like (S, Q)
        Its deltas.

    Returns
    -------
    J : ndarray (Q, S*R)
        One column for each weight, taking the weight matrix column by column.

    Examples
    --------
    >>> learnlm([[1], [10]], [[2], [3]])
    array([[ 2.,  3., 20., 30.]])
    """
    P, D = conform("P:RxQ D:SxQ", P, D)
    return np.einsum("rq,sq->qrs", P, D).reshape(P.shape[1], len(P) * len(D))
