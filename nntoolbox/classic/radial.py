"""Radial basis networks: a ``radbas`` layer on distances, then a linear layer."""

import math
from collections.abc import Iterator

import numpy as np
from numpy.typing import ArrayLike

from ..core.checks import Matrix, conform, require_finite
from ..core.nargout import Matrices, leading, usually_all, usually_one, wanted
from ..layers.distances import dist
from ..layers.performance import squares
from ..layers.transfer_table import PURELIN, TRANSFERS
from ..plots.live import Plot, show_design
from ..results import Nargout, Trained
from .linear import solvelin
from .parameters import checked, read_settings
from .signatures import two_stages
from .trainer import goal_missed, named_results

MOST_SAMPLES = 20_000  # the responses of every sample to every other then take 3.2 GB
_TRUSTED_CONDITION = 1e9
_BLOCK_ELEMENTS = 2**16  # stays in the cache
_RADBAS = TRANSFERS["radbas"]


def bias_for(spread: float) -> float:
    """With it, a neuron gives one half at the distance ``spread``."""
    return math.sqrt(math.log(2)) / spread


def _responses(P: Matrix, T: Matrix, spread: float) -> tuple[Matrix, float]:
    """Row j is the response to all samples of a neuron centred on sample j; and its bias."""
    require_finite(P=P, T=T)
    if P.shape[1] > MOST_SAMPLES:
        raise ValueError(
            f"P has {P.shape[1]} samples, and a radial basis design takes up to {MOST_SAMPLES}, "
            "since it compares each with every other"
        )
    bias = bias_for(spread)
    responses, rows = np.empty(2 * P.shape[1:]), max(1, _BLOCK_ELEMENTS // P.shape[1])
    for start in range(0, len(responses), rows):  # so that there is only one matrix of this size
        responses[start : start + rows] = _RADBAS.value(dist(P.T[start : start + rows], P) * bias)
    return responses, bias


def _best_centres(responses: Matrix, T: Matrix) -> Iterator[int]:
    """The samples in the order that orthogonal least squares picks them."""
    candidates, samples = responses.copy(), np.arange(len(responses))
    target_squares = (T * T).sum(axis=1)
    chosen = scaled = np.zeros(len(responses))
    rows = max(1, _BLOCK_ELEMENTS // len(responses))
    while len(samples):
        shares = np.empty((len(samples), len(T)))
        with np.errstate(all="ignore"):  # a candidate with nothing left scores 0/0
            for start in range(0, len(samples), rows):
                block = candidates[start : start + rows]
                block -= np.outer(block @ chosen, scaled)
                sizes = np.outer(np.einsum("jq,jq->j", block, block), target_squares)
                shares[start : start + rows] = (block @ T.T) ** 2 / sizes
            shares[np.isnan(shares)] = 0
            scores = shares[:, 0] if len(T) == 1 else (shares * shares).sum(axis=1)
            best = min(np.flatnonzero(scores == scores.max()), key=samples.__getitem__)
            chosen = candidates[best].copy()
            scaled = chosen / (chosen @ chosen)
        yield int(samples[best])
        candidates[best], samples[best] = candidates[-1], samples[-1]
        candidates, samples = candidates[:-1], samples[:-1]


class _RunningFit:
    """The error of the best linear layer, kept up to date as inputs are added to it.

    Solving afresh for every neuron would take hours on thousands of samples. But once the inputs
    are nearly dependent, only ``solvelin`` can say what ``solvelin`` will do with them.
    """

    def __init__(self, T: Matrix, most_inputs: int) -> None:
        self._E, self._rank, self._condition = T.copy(), 0, 0.0
        self._basis = np.empty((most_inputs + 1, T.shape[1]))
        self._inverse = np.zeros((most_inputs + 1, most_inputs + 1))  # of the triangular factor
        self.add(np.ones(T.shape[1]))

    def add(self, row: Matrix) -> float | None:
        """The new sum-squared error, or None if it cannot be trusted."""
        if not self._condition < _TRUSTED_CONDITION:
            return None
        n, new, parts = self._rank, row, np.zeros(self._rank)
        for _ in range(2):  # once loses orthogonality on rows as alike as these
            part = self._basis[:n] @ new
            new, parts = new - part @ self._basis[:n], parts + part
        length = max(float(np.linalg.norm(new)), np.finfo(float).eps)
        self._basis[n] = unit = new / length
        self._inverse[: n + 1, n] = column = np.append(-self._inverse[:n, :n] @ parts, 1) / length
        self._condition = math.hypot(self._condition, math.sqrt(len(row) * (column @ column)))
        self._rank += 1
        self._E -= np.outer(self._E @ unit, unit)
        return squares(self._E) if self._condition < _TRUSTED_CONDITION else None


def grow(
    P: Matrix, T: Matrix, spread: float, most: int, goal: float, least: int = 1
) -> tuple[list[Matrix], Matrix, list[float]]:
    """[W1, B1, W2, B2], their output, and the sum-squared error with 1, 2, ... neurons.

    The goal is first tested at ``least`` neurons.
    """
    responses, bias = _responses(P, T, spread)
    fit, centres, errors = _RunningFit(T, most), [], []
    for centre in _best_centres(responses, T):
        centres.append(centre)
        sse, is_last = fit.add(responses[centre]), len(centres) == most
        if sse is None or sse < goal or is_last:
            W2, B2 = solvelin(responses[centres], T)
            A = W2 @ responses[centres] + B2
            sse = squares(T - A)
        errors.append(sse)
        if is_last or (sse < goal and len(centres) >= least):
            break
    return [P.T[centres], np.full((len(centres), 1), bias), W2, B2], A, errors


@usually_one
def simurb(
    P: ArrayLike,
    W1: ArrayLike,
    B1: ArrayLike | None,
    W2: ArrayLike,
    B2: ArrayLike | None,
    *,
    nargout: Nargout | None = None,
) -> Matrices:
    """The output of a radial basis network.

    MATLAB: ``A2 = simurb(P, W1, B1, W2, B2)``, ``[A1, A2] = simurb(...)``.

    Parameters
    ----------
    P : array_like (R, Q)
    W1 : array_like (S1, R)
        The centres.
    B1 : array_like (S1, 1)
    W2 : array_like (S2, S1)
    B2 : array_like (S2, 1)
    nargout : int, optional
        With 2, the hidden layer's output A1 (S1, Q) and then A2.

    Returns
    -------
    A2 : ndarray (S2, Q)

    Examples
    --------
    >>> simurb([[0, 1]], 0, 1, 2, 0).round(4)
    array([[2.    , 0.7358]])
    """
    number = wanted(nargout, 2, default=1)
    W1, B1, W2, B2, P = conform("W1:S1xR B1?:S1x1 W2:S2xS1 B2?:S2x1 P:RxQ", W1, B1, W2, B2, P)
    A1 = _RADBAS.respond(dist(W1, P), B1)
    A2 = PURELIN.respond(W2 @ A1, B2)
    return A2 if number == 1 else leading([A1, A2], number)


@usually_all
def solverbe(
    P: ArrayLike, T: ArrayLike, spread: ArrayLike = 1.0, *, nargout: Nargout | None = None
) -> Matrices:
    """A radial basis network with one neuron on each sample, which fits them all.

    MATLAB: ``[W1, B1, W2, B2] = solverbe(P, T, spread)``.

    Parameters
    ----------
    P : array_like (R, Q)
    T : array_like (S, Q)
    spread : float, optional
        The distance at which a neuron gives 0.5.
    nargout : int, optional
        How many results to return.

    Returns
    -------
    W1 : ndarray (Q, R)
    B1 : ndarray (Q, 1)
    W2 : ndarray (S, Q)
    B2 : ndarray (S, 1)

    Examples
    --------
    >>> network = solverbe([[1, 2, 4]], [[2, 5, 3]])
    >>> simurb([[1, 2, 4]], *network).round(9)
    array([[2., 5., 3.]])
    """
    number = wanted(nargout, 4)
    P, T = conform("P:RxQ T:SxQ", P, T)
    A1, bias = _responses(P, T, checked("spread", spread, "spread"))
    return leading([P.T.copy(), np.full((len(A1), 1), bias), *solvelin(A1, T)], number)


@two_stages
def solverb(
    P: ArrayLike,
    T: ArrayLike,
    DP: ArrayLike | None = None,
    *,
    disp_freq: float | None = None,
    max_neurons: float | None = None,
    err_goal: float | None = None,
    spread: float | None = None,
    nargout: Nargout | None = None,
    verbose: bool = True,
    plot: Plot = False,
) -> Matrix | Trained:
    """A radial basis network grown one neuron at a time until it meets the error goal.

    MATLAB: ``[W1, B1, W2, B2, TE, TR] = solverb(P, T, DP)``.

    Parameters
    ----------
    P : array_like (R, Q)
    T : array_like (S, Q)
    DP : array_like, optional
        [disp_freq, max_neurons, err_goal, spread], by default [25, Q, 0.02, 1].
    disp_freq, max_neurons, err_goal, spread : float, optional
        Each overrides its entry of DP. disp_freq has no effect: there are no progress lines.
    nargout : int, optional
        How many results to return.
    verbose : bool, optional
        Print a line if the goal is missed.
    plot : bool, optional
        Draw the finished fit, or the errors.

    Returns
    -------
    W1 : ndarray (TE, R)
    B1 : ndarray (TE, 1)
    W2 : ndarray (S, TE)
    B2 : ndarray (S, 1)
    TE : int
        The number of neurons.
    TR : ndarray (1, TE)
        The sum-squared error with 1, 2, ... neurons.

    Examples
    --------
    >>> P = colon(-1, 0.1, 1)
    >>> [W1, B1, W2, B2, TE, TR] = solverb(P, np.sin(3 * P), err_goal=0.01)
    >>> squares(np.sin(3 * P) - simurb(P, W1, B1, W2, B2)) < 0.01
    True
    """
    number = wanted(nargout, 6)
    P, T = conform("P:RxQ T:SxQ", P, T)
    defaults = {"disp_freq": 25, "max_neurons": P.shape[1], "err_goal": 0.02, "spread": 1.0}
    settings = read_settings(
        defaults,
        DP,
        "DP",
        disp_freq=disp_freq,
        max_neurons=max_neurons,
        err_goal=err_goal,
        spread=spread,
    )
    most, goal = min(int(settings["max_neurons"]), P.shape[1]), settings["err_goal"]
    (W1, B1, W2, B2), A, errors = grow(P, T, settings["spread"], most, goal)
    if verbose and errors[-1] > goal:
        print(goal_missed("solverb", "Allow more neurons, or try another spread."))
    TR = np.array([errors])
    if plot:
        show_design(P, T, A, TR, goal, plot)
    return named_results([W1, B1, W2, B2], len(errors), TR, number)
