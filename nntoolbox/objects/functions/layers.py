"""The pieces of a layer as scripts call them: weight functions, net inputs and starting values."""

from functools import reduce

import numpy as np
from numpy.typing import ArrayLike

from ...core.checks import Matrix, conform, count, describe
from ...core.containers import is_cell
from ...core.releases import release_for
from ...core.streams.draws import source
from ...layers.weighing import NET_INPUT_FUNCTIONS, WEIGHT_FUNCTIONS, weight_function
from ..data.arguments import Argument, listed, signal
from ..engine.starting import WEIGHT_STARTS
from ..parts.ports import input_ranges


def _joined(function: str, given: list[Argument]) -> Matrix:
    terms = [signal(term, "Z").matrix for term in given]
    if len({term.shape for term in terms if term.size != 1}) > 1 or not terms:
        raise ValueError(
            f"{function} needs matrices of one shape, but has "
            f"{', '.join(describe(term.shape) for term in terms) or 'none'}. "
            "concur(B, Q) repeats a bias for Q samples"
        )
    return reduce(NET_INPUT_FUNCTIONS[function], terms).copy()


def dotprod(W: ArrayLike, P: ArrayLike) -> Matrix:
    """The product of weights and inputs.

    MATLAB: ``Z = dotprod(W, P)``.

    Parameters
    ----------
    W : array_like (S, R)
    P : array_like (R, Q)

    Returns
    -------
    Z : ndarray (S, Q)

    Examples
    --------
    >>> dotprod([[1, 2]], [[3], [4]])
    array([[11.]])
    """
    return WEIGHT_FUNCTIONS["dotprod"](*conform("W:SxR P:RxQ", W, P))


def normprod(W: ArrayLike, P: ArrayLike) -> Matrix:
    """The product of weights and inputs, with each column of P divided by its sum.

    MATLAB: ``Z = normprod(W, P)``.

    Parameters
    ----------
    W : array_like (S, R)
    P : array_like (R, Q)

    Returns
    -------
    Z : ndarray (S, Q)

    Examples
    --------
    >>> normprod([[1, 2]], [[1], [3]])
    array([[1.75]])
    """
    return weight_function("normprod", release_for(4))(*conform("W:SxR P:RxQ", W, P))


def negdist(W: ArrayLike, P: ArrayLike) -> Matrix:
    """Minus the Euclidean distance from each row of W to each column of P.

    MATLAB: ``Z = negdist(W, P)``.

    Parameters
    ----------
    W : array_like (S, R)
    P : array_like (R, Q)

    Returns
    -------
    Z : ndarray (S, Q)

    Examples
    --------
    >>> negdist([[0, 0]], [[3], [4]])
    array([[-5.]])
    """
    return WEIGHT_FUNCTIONS["negdist"](*conform("W:SxR P:RxQ", W, P))


def netsum(Z: Argument, *others: Argument) -> Matrix:
    """The sum of weighted inputs and biases.

    MATLAB: ``N = netsum(Z1, Z2, ...)``, ``N = netsum({Z1, Z2, ...})``.

    Parameters
    ----------
    Z : array_like (S, Q), or a cell of such matrices
    *others : array_like (S, Q)
        ``concur`` gives a bias this shape.

    Returns
    -------
    N : ndarray (S, Q)

    Examples
    --------
    >>> netsum([[1, 2]], concur(10, 2))
    array([[11., 12.]])
    """
    return _joined("netsum", [*listed(Z), *others] if is_cell(Z) else [Z, *others])


def netprod(Z: Argument, *others: Argument) -> Matrix:
    """The product, element by element, of weighted inputs and biases.

    MATLAB: ``N = netprod(Z1, Z2, ...)``, ``N = netprod({Z1, Z2, ...})``.

    Parameters
    ----------
    Z : array_like (S, Q), or a cell of such matrices
    *others : array_like (S, Q)
        ``concur`` gives a bias this shape.

    Returns
    -------
    N : ndarray (S, Q)

    Examples
    --------
    >>> netprod([[1, 2]], concur(10, 2))
    array([[10., 20.]])
    """
    return _joined("netprod", [*listed(Z), *others] if is_cell(Z) else [Z, *others])


def concur(B: ArrayLike, Q: ArrayLike) -> Matrix:
    """A bias, repeated for each sample.

    MATLAB: ``Z = concur(B, Q)``.

    Parameters
    ----------
    B : array_like (S, 1)
    Q : int

    Returns
    -------
    Z : ndarray (S, Q)

    Examples
    --------
    >>> concur(5, 3)
    array([[5., 5., 5.]])
    """
    return np.tile(conform("B:Sx1", B)[0], count(Q, "Q"))


def initcon(S: ArrayLike) -> Matrix:
    """The biases of competing neurons that have all won equally often.

    MATLAB: ``B = initcon(S)``.

    Parameters
    ----------
    S : int

    Returns
    -------
    B : ndarray (S, 1)

    Examples
    --------
    >>> initcon(2).T.round(4)
    array([[5.4366, 5.4366]])
    """
    return WEIGHT_STARTS["initcon"](source(None), count(S, "S", least=1), np.ones((1, 2)))


def initzero(S: ArrayLike, PR: ArrayLike | None = None) -> Matrix:
    """Weights or biases of zero.

    MATLAB: ``W = initzero(S, PR)``, ``B = initzero(S)``.

    Parameters
    ----------
    S : int
    PR : array_like (R, 2), optional
        The inputs' ranges.

    Returns
    -------
    W : ndarray (S, R)

    Examples
    --------
    >>> initzero(1, [[0, 1], [0, 5]])
    array([[0., 0.]])
    """
    return np.zeros((count(S, "S", least=1), 1 if PR is None else len(input_ranges(PR, "PR"))))
