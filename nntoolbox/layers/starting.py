"""Starting weights. The order of the draws is part of the behaviour: it fixes the digits."""

import math
from typing import Literal, TypeAlias, overload

import numpy as np
from numpy.typing import ArrayLike

from ..core.checks import (
    Matrix,
    advise_on_rows,
    conform,
    count,
    count_or_rows,
    numbers,
    require_finite,
)
from ..core.containers import Cell, cell_of, is_cell
from ..core.nargout import Matrices, leading, usually_all, usually_one, wanted
from ..core.speech import transposed
from ..core.streams.draws import Private, Source, source, uniform
from ..results import Nargout, Results
from .distances import normc, normr
from .transfer_table import LOGSIG, TANSIG, Transfer, TransferLike, lookup

Rng: TypeAlias = Private

_NGUYEN_WIDROW_SCALE = {"nwtan": 0.7, "nwlog": 2.8}


def symmetric(stream: Source, rows: int, columns: int) -> Matrix:
    """Draws between -1 and 1."""
    return 2 * uniform(stream, rows, columns) - 1


def input_ranges(P: ArrayLike) -> Matrix:
    """The least and greatest value of each input, as two columns."""
    P = np.atleast_2d(numbers(P, "P"))  # a range needs two samples, so 1-D can only be a row
    (P,) = conform("P:RxQ", P)
    require_finite(P=P)
    if P.shape[1] < 2:
        raise ValueError(
            f"P is {len(P)}x1, but needs two or more columns to show the range of each input. "
            f"Each sample is one column, so you may need to transpose it ({transposed('P')})"
        )
    return np.column_stack([P.min(axis=1), P.max(axis=1)])


def _start_layer(stream: Source, transfer: Transfer, S: int, ranges: Matrix) -> list[Matrix]:
    R, (low, high) = len(ranges), ranges.T
    if transfer.init == "midpoint":
        return list(midpoint(S, ranges, nargout=2))
    if transfer.init == "rands":
        return [symmetric(stream, S, R), symmetric(stream, S, 1)]
    if (low == high).any():
        row = int(np.argmax(low == high))
        raise ValueError(
            f"row {row + 1} of P is constant, so {transfer.init} has no range to "
            "scale it by. Drop that input, give its range as [low, high], or use rands"
        )
    magnitude = _NGUYEN_WIDROW_SCALE[transfer.init] * S ** (1 / R)
    W = 2 * magnitude * normr(symmetric(stream, S, R)) / (high - low)
    return [W, magnitude * symmetric(stream, S, 1) - W @ ranges.mean(axis=1, keepdims=True)]


def _nguyen_widrow(
    transfer: Transfer,
    S: ArrayLike,
    R: ArrayLike,
    P: ArrayLike | None,
    nargout: int | None,
    rng: Private,
) -> Results[Matrix]:
    wanted(nargout, 2, least=2)
    if P is None and numbers(R, "R").size == 1:
        ranges = np.tile(np.array(transfer.output, dtype=float), (count(R, "R", least=1), 1))
    else:
        ranges = input_ranges(R if P is None else P)
    return Results(_start_layer(source(rng), transfer, count(S, "S", least=1), ranges))


@overload
def rands(S: ArrayLike, *, nargout: int | None = None, rng: Private = None) -> Matrix: ...
@overload
def rands(S: ArrayLike, R: ArrayLike, *, nargout: Literal[1], rng: Private = None) -> Matrix: ...
@overload
def rands(
    S: ArrayLike, R: ArrayLike, *, nargout: Literal[2] | None = None, rng: Private = None
) -> Results[Matrix]: ...
@overload
def rands(S: ArrayLike, R: ArrayLike, *, nargout: int | None, rng: Private = None) -> Matrices: ...
def rands(
    S: ArrayLike, R: ArrayLike | None = None, *, nargout: int | None = None, rng: Private = None
) -> Matrices:
    """Random weights and biases between -1 and 1.

    MATLAB: ``[W, B] = rands(S, R)``, ``W = rands(S, R)``, ``B = rands(S)``.

    Parameters
    ----------
    S : int
        The number of neurons.
    R : int or array_like (R, Q), optional
        The number of inputs, or the inputs or their ranges. Without it, B is the only result.
    nargout : int, optional
        With 1, W alone; no bias is drawn, so later draws differ too.
    rng : numpy.random.Generator or int, optional
        Draw from this and leave the shared stream alone.

    Returns
    -------
    W : ndarray (S, R)
    B : ndarray (S, 1)

    Examples
    --------
    >>> rand('seed', 1012629486)
    >>> [W1, B1] = rands(5, 1)
    >>> W1.T.round(4)
    array([[ 0.7771, -0.5336, -0.3874, -0.298 ,  0.0265]])
    """
    if R is None:
        return rands(S, 1, nargout=wanted(nargout, 1), rng=rng)
    number, stream = wanted(nargout, 2), source(rng)
    S, R = count(S, "S", least=1), count_or_rows(R, "R")
    return leading([symmetric(stream, S, columns) for columns in (R, 1)[:number]], number)


def nwtan(
    S: ArrayLike,
    R: ArrayLike,
    P: ArrayLike | None = None,
    *,
    nargout: int | None = None,
    rng: Private = None,
) -> Results[Matrix]:
    """Nguyen-Widrow weights for a ``tansig`` layer, of size 0.7 * S**(1/R) (section 6.4.3).

    MATLAB: ``[W, B] = nwtan(S, R)``, ``nwtan(S, R, P)``, ``nwtan(S, P)``.

    Parameters
    ----------
    S : int
        The number of neurons.
    R : int or array_like (R, Q)
        The number of inputs, each taken to run from -1 to 1; or P.
    P : array_like (R, Q), optional
        Inputs, or their ranges as two columns. R is then ignored.
    nargout : int, optional
        Only 2.
    rng : numpy.random.Generator or int, optional
        Draw from this and leave the shared stream alone.

    Returns
    -------
    W : ndarray (S, R)
    B : ndarray (S, 1)

    Examples
    --------
    >>> [W, B] = nwtan(5, 1)
    >>> abs(W.T)
    array([[3.5, 3.5, 3.5, 3.5, 3.5]])
    """
    return _nguyen_widrow(TANSIG, S, R, P, nargout, rng)


def nwlog(
    S: ArrayLike,
    R: ArrayLike,
    P: ArrayLike | None = None,
    *,
    nargout: int | None = None,
    rng: Private = None,
) -> Results[Matrix]:
    """Nguyen-Widrow weights for a ``logsig`` layer, of size 2.8 * S**(1/R) (section 6.4.3).

    MATLAB: ``[W, B] = nwlog(S, R)``, ``nwlog(S, R, P)``, ``nwlog(S, P)``.

    Parameters
    ----------
    S : int
        The number of neurons.
    R : int or array_like (R, Q)
        The number of inputs, each taken to run **from 0 to 1**; or P.
    P : array_like (R, Q), optional
        Inputs, or their ranges as two columns. R is then ignored.
    nargout : int, optional
        Only 2.
    rng : numpy.random.Generator or int, optional
        Draw from this and leave the shared stream alone.

    Returns
    -------
    W : ndarray (S, R)
    B : ndarray (S, 1)

    Examples
    --------
    >>> [W, B] = nwlog(2, [[-1, 1]])
    >>> abs(W.T)
    array([[5.6, 5.6]])
    """
    return _nguyen_widrow(LOGSIG, S, R, P, nargout, rng)


def randnr(S: ArrayLike, R: ArrayLike, *, rng: Private = None) -> Matrix:
    """Random weights whose rows have length 1.

    MATLAB: ``W = randnr(S, R)``.

    Parameters
    ----------
    S, R : int
        The numbers of rows and columns.
    rng : numpy.random.Generator or int, optional
        Draw from this and leave the shared stream alone.

    Returns
    -------
    W : ndarray (S, R)

    Examples
    --------
    >>> round(sumsqr(randnr(4, 3)), 9)
    4.0
    """
    return normr(rands(S, R, nargout=1, rng=rng))


def randnc(S: ArrayLike, R: ArrayLike, *, rng: Private = None) -> Matrix:
    """Random weights whose columns have length 1.

    MATLAB: ``W = randnc(S, R)``.

    Parameters
    ----------
    S, R : int
        The numbers of rows and columns.
    rng : numpy.random.Generator or int, optional
        Draw from this and leave the shared stream alone.

    Returns
    -------
    W : ndarray (S, R)

    Examples
    --------
    >>> round(sumsqr(randnc(4, 3)), 9)
    3.0
    """
    return normc(rands(S, R, nargout=1, rng=rng))


@usually_one
def midpoint(S: ArrayLike, P: ArrayLike, *, nargout: Nargout | None = None) -> Matrices:
    """Weights that put every neuron in the middle of the inputs' ranges.

    MATLAB: ``W = midpoint(S, P)``, ``[W, B] = midpoint(S, P)``.

    Parameters
    ----------
    S : int
        The number of neurons.
    P : array_like (R, Q)
        Inputs, or their ranges as two columns.
    nargout : int, optional
        With 2, also biases B (S, 1) of 0.

    Returns
    -------
    W : ndarray (S, R)

    Examples
    --------
    >>> midpoint(1, [[0, 1, 4], [-2, 0, 0]])
    array([[ 2., -1.]])
    """
    number, S = wanted(nargout, 2, default=1), count(S, "S", least=1)
    return leading([np.tile(input_ranges(P).mean(axis=1), (S, 1)), np.zeros((S, 1))], number)


@usually_all
def initff(
    P: ArrayLike,
    *layers: ArrayLike | TransferLike,
    nargout: Nargout | None = None,
    rng: Private = None,
) -> Matrices:
    """Starting weights for a feed-forward network of any depth.

    MATLAB: ``[W1, B1, W2, B2] = initff(P, S1, F1, S2, F2)``.

    Each layer gets its transfer function's initialiser (``nwtan``, ``nwlog`` or ``rands``),
    scaled to the range of what feeds it.

    Parameters
    ----------
    P : array_like (R, Q)
        Inputs, or their ranges as two columns.
    *layers
        A size S and a transfer function F for each layer. The targets T (S, Q) may stand for
        the last size.
    nargout : int, optional
        How many results to return. Every layer is drawn regardless.
    rng : numpy.random.Generator or int, optional
        Draw from this and leave the shared stream alone.

    Returns
    -------
    W1 : ndarray (S1, R)
    B1 : ndarray (S1, 1)
        And so on for each layer.

    Examples
    --------
    >>> initff([[-1, 1]], 5, 'tansig', 1, 'purelin')
    Results(5x1 matrix, 5x1 matrix, 1x5 matrix, 1x1 matrix)
    """
    if not layers or len(layers) % 2:
        raise TypeError("initff takes P and then a size and a transfer function for each layer")
    number, ranges, depth = wanted(nargout, len(layers)), input_ranges(P), len(layers) // 2
    transfers = [lookup(F, f"F{k}") for k, F in enumerate(layers[1::2], 1)]
    sizes = [count(S, f"S{k}", least=1) for k, S in enumerate(layers[:-2:2], 1)]
    advise_on_rows(P, layers[-2])
    sizes.append(count_or_rows(layers[-2], f"S{depth}", samples=np.shape(P)[-1]))
    stream, weights = source(rng), []
    for S, transfer in zip(sizes, transfers):
        weights += _start_layer(stream, transfer, S, ranges)
        bounded = all(map(math.isfinite, transfer.output))
        ranges = np.tile(np.array(transfer.output if bounded else (-1, 1), dtype=float), (S, 1))
    return leading(weights, number)


@overload
def minmax(P: Cell) -> Cell: ...  # type: ignore[overload-overlap]
@overload
def minmax(P: ArrayLike) -> Matrix: ...
def minmax(P: ArrayLike) -> Matrix | Cell:
    """The least and the greatest value of each input. NaN is passed over.

    MATLAB: ``PR = minmax(P)``.

    Parameters
    ----------
    P : array_like (R, Q), or a cell (N, TS) of such matrices
        A 1-D array is one row.

    Returns
    -------
    PR : ndarray (R, 2), or a cell (N, 1) of them

    Examples
    --------
    >>> minmax([[3, 1, 2]])
    array([[1., 3.]])
    """
    if is_cell(P):
        rows = [np.hstack([np.atleast_2d(item) for item in row]) for row in np.atleast_2d(P)]
        return cell_of(map(minmax, rows), (len(rows), 1))
    inputs = np.atleast_2d(numbers(P, "P"))
    return np.column_stack([np.fmin.reduce(inputs, 1), np.fmax.reduce(inputs, 1)])
