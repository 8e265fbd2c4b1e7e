"""The Elman network: a ``tansig`` layer that sees its own last output, then a ``purelin`` one."""

from collections.abc import Sequence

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
from ..core.nargout import Matrices, leading, usually_all, usually_one, wanted
from ..core.streams.draws import Private
from ..layers.forward import Layer
from ..layers.graph import BIAS, INPUT, LAYER, Graph, Link, Node, Series
from ..layers.starting import initff, input_ranges
from ..layers.transfer_table import PURELIN, TANSIG
from ..plots.live import Plot
from ..results import Nargout, Trained
from ..training.driver import Callback
from ..training.objectives.graph import Plain
from ..training.objectives.measure import CLASSIC_SSE
from ..training.objectives.problem import Problem
from ..training.rules.descent import guarded_descent
from .parameters import read_settings
from .signatures import two_stages
from .trainer import Trainer, train

_DEFAULTS = {"disp_freq": 5, "max_epoch": 500, "err_goal": 0.01, "lr": 0.001, "lr_inc": 1.05,
             "lr_dec": 0.5, "mc": 0.95, "err_ratio": 1.04}  # fmt: skip
_NETWORK = "W1:S1x(R+S1) B1?:S1x1 W2:S2xS1 B2?:S2x1"


def _wired(
    layers: Sequence[Layer], P: Matrix, A0: Matrix | None = None
) -> tuple[Graph, list[Matrix], Series]:
    """The network and its data for the general engine. W1's last columns are the feedback."""
    (W1, B1, _), (W2, B2, _) = layers
    blocks = {
        Link(0, INPUT): W1[:, : len(P)],
        Link(0, LAYER, 0, (1,)): W1[:, len(P) :],
        Link(0, BIAS): B1,
        Link(1, LAYER): W2,
        Link(1, BIAS): B2,
    }
    present = {link: W for link, W in blocks.items() if W is not None}
    states = [np.zeros((len(W1), 1)) if A0 is None else A0, np.zeros((len(W2), 1))]
    graph = Graph([Node(len(W), F) for W, _, F in layers], [*present], [1])
    return graph, [*present.values()], Series([P], P.shape[1], 1, states)


def _objective(problem: Problem) -> Plain:
    """The problem's P ends in one row for each fed-back value, which is not used."""
    wired = _wired(problem.layers, problem.P[: -problem.widths[1]])
    return Plain(*wired, problem.T, CLASSIC_SSE, through_time=False)


_TRAINELM = Trainer(
    "trainelm", _DEFAULTS, guarded_descent, "lr", objective=_objective, feed_forward=False
)


def _read_inputs(P: ArrayLike, W1: Matrix) -> Matrix:
    """P, checked against the columns of W1 that the fed-back values leave over."""
    S1, columns = W1.shape
    if columns <= S1:
        raise ValueError(
            f"W1 is {S1}x{columns}, but needs a column for each input and then {S1} more for the "
            "layer's own outputs. initelm makes such weights"
        )
    return conform("W1_inputs:S1xR P:RxQ", W1[:, :-S1], P)[1]


@usually_all
def initelm(
    P: ArrayLike,
    S1: ArrayLike,
    S2: ArrayLike,
    *,
    nargout: Nargout | None = None,
    rng: Private = None,
) -> Matrices:
    """Starting weights for an Elman network, from ``nwtan`` and ``rands``.

    MATLAB: ``[W1, B1, W2, B2] = initelm(P, S1, S2)``.

    Parameters
    ----------
    P : array_like (R, Q)
        Inputs, or their ranges as two columns.
    S1 : int
        The number of recurrent neurons.
    S2 : int or array_like (S2, Q)
        The number of outputs, or the targets.
    nargout : int, optional
        How many results to return.
    rng : numpy.random.Generator or int, optional
        Draw from this and leave the shared stream alone.

    Returns
    -------
    W1 : ndarray (S1, R + S1)
        The inputs' columns come first.
    B1 : ndarray (S1, 1)
    W2 : ndarray (S2, S1)
    B2 : ndarray (S2, 1)

    Examples
    --------
    >>> initelm([[-1, 1]], 3, 1)
    Results(3x4 matrix, 3x1 matrix, 1x3 matrix, 1x1 matrix)
    """
    S1 = count(S1, "S1", least=1)
    ranges = np.vstack([input_ranges(P), np.tile([-1, 1], (S1, 1))])
    advise_on_rows(P, S2)
    S2 = count_or_rows(S2, "S2", samples=numbers(P, "P").shape[-1])
    return initff(ranges, S1, "tansig", S2, "purelin", nargout=nargout, rng=rng)


@usually_one
def simuelm(
    P: ArrayLike,
    W1: ArrayLike,
    B1: ArrayLike | None,
    W2: ArrayLike,
    B2: ArrayLike | None,
    A0: ArrayLike | None = None,
    *,
    nargout: Nargout | None = None,
) -> Matrices:
    """The output of an Elman network for a sequence.

    MATLAB: ``A2 = simuelm(P, W1, B1, W2, B2, A0)``, ``[A1, A2] = simuelm(...)``.

    Parameters
    ----------
    P : array_like (R, Q)
        One column for each time.
    W1, B1, W2, B2 : array_like
        As from ``initelm``.
    A0 : array_like (S1, 1), optional
        The recurrent layer's output before the first time; by default zeros.
    nargout : int, optional
        With 2, the recurrent layer's output A1 (S1, Q) comes first.

    Returns
    -------
    A2 : ndarray (S2, Q)

    Examples
    --------
    >>> simuelm([[1, 0, 0]], [[1, 0.5]], 0, 1, 0).round(2)  # a pulse fades
    array([[0.76, 0.36, 0.18]])
    """
    number = wanted(nargout, 2, default=1)
    W1, B1, W2, B2, A0 = conform(f"{_NETWORK} A0?:S1x1", W1, B1, W2, B2, A0)
    graph, W, series = _wired(
        [Layer(W1, B1, TANSIG), Layer(W2, B2, PURELIN)], _read_inputs(P, W1), A0
    )
    return leading([A.copy() for A in graph.forward(W, series).outputs[-number:]], number)


@two_stages
def trainelm(
    W1: ArrayLike,
    B1: ArrayLike | None,
    W2: ArrayLike,
    B2: ArrayLike | None,
    P: ArrayLike,
    T: ArrayLike,
    TP: ArrayLike | None = None,
    *,
    disp_freq: float | None = None,
    max_epoch: float | None = None,
    err_goal: float | None = None,
    lr: float | None = None,
    lr_inc: float | None = None,
    lr_dec: float | None = None,
    mc: float | None = None,
    err_ratio: float | None = None,
    nargout: Nargout | None = None,
    verbose: bool = True,
    plot: Plot = False,
    callback: Callback | None = None,
) -> Matrix | Trained:
    """Train an Elman network on one sequence, by the method of ``trainbpx``.

    MATLAB: ``[W1, B1, W2, B2, TE, TR] = trainelm(W1, B1, W2, B2, P, T, TP)``.

    The fed-back values count as inputs: no error travels back in time.

    Parameters
    ----------
    W1, B1, W2, B2 : array_like
        As from ``initelm``.
    P : array_like (R, Q)
    T : array_like (S2, Q)
        One column for each time.
    TP : array_like, optional
        [disp_freq, max_epoch, err_goal, lr, lr_inc, lr_dec, mc, err_ratio],
        by default [5, 500, 0.01, 0.001, 1.05, 0.5, 0.95, 1.04].
    disp_freq, max_epoch, err_goal, lr, lr_inc, lr_dec, mc, err_ratio : optional
    nargout, verbose, plot, callback : optional
        As for ``trainbpx``.

    Returns
    -------
    W1, B1, W2, B2 : ndarray
    TE : int
    TR : ndarray (1, TE + 1)
        The sum-squared error before training and after each epoch.

    Examples
    --------
    >>> P = [[1, 0, 0, 1, 1, 0, 1, 0]]
    >>> T = delaysig(P, 1, 1)  # the input of one step earlier
    >>> [W1, B1, W2, B2, TE, TR] = trainelm(*initelm(P, 6, T), P, T, verbose=False)
    >>> abs(simuelm(P, W1, B1, W2, B2).round())
    array([[0., 1., 0., 0., 1., 1., 0., 1.]])
    """
    W1, B1, W2, B2 = conform(_NETWORK, W1, B1, W2, B2)
    W2, P, T = conform("W2:S2xS1 P:RxQ T:S2xQ", W2, _read_inputs(P, W1), T)
    require_finite(W1=W1, B1=B1, W2=W2, B2=B2, P=P, T=T)
    settings = read_settings(
        _DEFAULTS,
        TP,
        disp_freq=disp_freq,
        max_epoch=max_epoch,
        err_goal=err_goal,
        lr=lr,
        lr_inc=lr_inc,
        lr_dec=lr_dec,
        mc=mc,
        err_ratio=err_ratio,
    )
    layers = [Layer(W1, B1, TANSIG), Layer(W2, B2, PURELIN)]
    problem = Problem(layers, np.pad(P, [(0, len(W1)), (0, 0)]), T)
    return train(_TRAINELM, problem, settings, nargout, verbose, plot, callback)
