"""Weight changes that need no gradient, for checked W (S, R), P (R, Q) and A (S, Q).

Each is a sum over the samples, all taken from the same W.
"""

import numpy as np

from ..core.checks import Matrix


def hebb(P: Matrix, A: Matrix, lr: float) -> Matrix:
    """Each weight grows with its input times its output."""
    return lr * A @ P.T


def hebb_with_decay(W: Matrix, P: Matrix, A: Matrix, lr: float, dr: float) -> Matrix:
    """The decay counts once, however many samples there are."""
    return hebb(P, A, lr) - dr * W


def instar(W: Matrix, P: Matrix, A: Matrix, lr: float) -> Matrix:
    """Each row moves towards the inputs, in proportion to its output."""
    return lr * (A @ P.T - A.sum(axis=1, keepdims=True) * W)


def outstar(W: Matrix, P: Matrix, A: Matrix, lr: float) -> Matrix:
    """Each column moves towards the outputs, in proportion to its input."""
    return instar(W.T, A, P, lr).T


def kohonen(W: Matrix, P: Matrix, A: Matrix, lr: float) -> Matrix:
    """The instar rule, with every output that is not 0 counted as 1."""
    return instar(W, P, (A != 0).astype(float), lr)


def shortened(P: Matrix) -> Matrix:
    """The inputs of the normalised perceptron rule: each column p over sqrt(1 + |p|**2)."""
    return P / np.sqrt(1 + (P * P).sum(axis=0))


def conscience(shares: Matrix) -> Matrix:
    """The biases, e/share, of neurons that have won these shares of the samples.

    The function is its own inverse, so it also gives the shares that biases stand for.
    """
    return np.exp(1 - np.log(shares))
