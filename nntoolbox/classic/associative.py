"""The associative learning rules, for hand-written loops."""

from numpy.typing import ArrayLike

from ..core.checks import Matrix, conform, scalar
from ..layers.learning import hebb, hebb_with_decay, instar, kohonen, outstar


def learnh(P: ArrayLike, A: ArrayLike, lr: ArrayLike) -> Matrix:
    """Hebb's rule: lr * a * p.

    MATLAB: ``dW = learnh(P, A, lr)``.

    Parameters
    ----------
    P : array_like (R, Q)
    A : array_like (S, Q)
        The layer's outputs.
    lr : float
        The learning rate.

    Returns
    -------
    dW : ndarray (S, R)
        A sum over the samples.

    Examples
    --------
    >>> learnh([[1], [2]], 3, 0.5)
    array([[1.5, 3. ]])
    """
    P, A = conform("P:RxQ A:SxQ", P, A)
    return hebb(P, A, scalar(lr, "lr"))


def learnhd(W: ArrayLike, P: ArrayLike, A: ArrayLike, lr: ArrayLike, dr: ArrayLike) -> Matrix:
    """Hebb's rule with decay: lr * a * p, less dr * w once for all the samples.

    MATLAB: ``dW = learnhd(W, P, A, lr, dr)``.

    Parameters
    ----------
    W : array_like (S, R)
    P : array_like (R, Q)
    A : array_like (S, Q)
        The layer's outputs.
    lr : float
        The learning rate.
    dr : float
        The decay rate.

    Returns
    -------
    dW : ndarray (S, R)
        A sum over the samples.

    Examples
    --------
    >>> learnhd([[10, 10]], [[1], [2]], 3, 0.5, 0.1)
    array([[0.5, 2. ]])
    """
    W, P, A = conform("W:SxR P:RxQ A:SxQ", W, P, A)
    return hebb_with_decay(W, P, A, scalar(lr, "lr"), scalar(dr, "dr"))


def learnis(W: ArrayLike, P: ArrayLike, A: ArrayLike, lr: ArrayLike) -> Matrix:
    """The instar rule: lr * a * (p - w). An active neuron learns its input.

    MATLAB: ``dW = learnis(W, P, A, lr)``.

    Parameters
    ----------
    W : array_like (S, R)
    P : array_like (R, Q)
    A : array_like (S, Q)
        The layer's outputs.
    lr : float
        The learning rate.

    Returns
    -------
    dW : ndarray (S, R)
        A sum over the samples.

    Examples
    --------
    >>> learnis([[1, 1]], [[3], [5]], 0.5, 0.5)
    array([[0.5, 1. ]])
    """
    W, P, A = conform("W:SxR P:RxQ A:SxQ", W, P, A)
    return instar(W, P, A, scalar(lr, "lr"))


def learnos(W: ArrayLike, P: ArrayLike, A: ArrayLike, lr: ArrayLike) -> Matrix:
    """The outstar rule: lr * p * (a - w). An active input learns the outputs.

    MATLAB: ``dW = learnos(W, P, A, lr)``.

    Parameters
    ----------
    W : array_like (S, R)
    P : array_like (R, Q)
    A : array_like (S, Q)
        The layer's outputs.
    lr : float
        The learning rate.

    Returns
    -------
    dW : ndarray (S, R)
        A sum over the samples.

    Examples
    --------
    >>> learnos([[1, 1]], [[1], [0]], 5, 0.5)
    array([[2., 0.]])
    """
    W, P, A = conform("W:SxR P:RxQ A:SxQ", W, P, A)
    return outstar(W, P, A, scalar(lr, "lr"))


def learnk(W: ArrayLike, P: ArrayLike, A: ArrayLike, lr: ArrayLike) -> Matrix:
    """Kohonen's rule: lr * (p - w) for each neuron whose output is not 0.

    MATLAB: ``dW = learnk(W, P, A, lr)``.

    Parameters
    ----------
    W : array_like (S, R)
    P : array_like (R, Q)
    A : array_like (S, Q)
        The layer's outputs.
    lr : float
        The learning rate.

    Returns
    -------
    dW : ndarray (S, R)
        A sum over the samples.

    Examples
    --------
    >>> learnk([[1, 1]], [[3], [5]], 0.5, 0.5)
    array([[1., 2.]])
    """
    W, P, A = conform("W:SxR P:RxQ A:SxQ", W, P, A)
    return kohonen(W, P, A, scalar(lr, "lr"))
