"""The linear network: one ``purelin`` layer."""

import math
from typing import cast

import numpy as np
from numpy.typing import ArrayLike

from ..core.checks import Matrix, conform, require_finite
from ..core.errors import warn
from ..core.linalg import basic_solution
from ..core.nargout import Matrices, leading, usually_all, wanted
from ..core.streams.draws import Private
from ..layers.transfer_table import PURELIN
from ..plots.live import Plot, Surface
from ..results import Nargout, Trained
from ..training.driver import FAR_ABOVE, Callback, DivergenceWarning
from ..training.rules.descent import plain_descent
from .arguments import single_layer
from .feedforward import errsurf
from .learning import learnbp
from .parameters import checked, read_settings
from .perceptron import initp
from .signatures import one_layer
from .trainer import Trainer, train

_TRAINWH = Trainer(
    "trainwh",
    {"disp_freq": 100, "max_epoch": 100, "err_goal": 0.02, "lr": math.nan},  # lr follows from P
    plain_descent,
    hint="Train longer; solvelin gives the least error that a linear layer can reach.",
)


def _with_ones(P: Matrix) -> Matrix:
    return np.vstack([P, np.ones(P.shape[1])])


@usually_all
def initlin(
    R: ArrayLike,
    S: ArrayLike,
    *,
    nargout: Nargout | None = None,
    rng: Private = None,
) -> Matrices:
    """Random starting weights for a linear layer. The inputs come first, unlike in ``rands``.

    MATLAB: ``[W, B] = initlin(R, S)``, ``[W, B] = initlin(P, T)``.

    Parameters
    ----------
    R, S, nargout, rng
        As for ``initp``.

    Returns
    -------
    W : ndarray (S, R)
    B : ndarray (S, 1)

    Examples
    --------
    >>> initlin(3, 2)
    Results(2x3 matrix, 2x1 matrix)
    """
    return initp(R, S, nargout=nargout, rng=rng)


def simulin(P: ArrayLike, W: ArrayLike, B: ArrayLike | None = None) -> Matrix:
    """The output of a linear layer.

    MATLAB: ``A = simulin(P, W, B)``, ``A = simulin(P, W)``.

    Parameters
    ----------
    P : array_like (R, Q)
    W : array_like (S, R)
    B : array_like (S, 1), optional

    Returns
    -------
    A : ndarray (S, Q)

    Examples
    --------
    >>> simulin([[1, 2]], 3, 1)
    array([[4., 7.]])
    """
    W, B, P = conform("W:SxR B?:Sx1 P:RxQ", W, B, P)
    return PURELIN.respond(W @ P, B)


@usually_all
def solvelin(P: ArrayLike, T: ArrayLike, *, nargout: Nargout | None = None) -> Matrices:
    """The linear layer with the least sum-squared error.

    MATLAB: ``[W, B] = solvelin(P, T)``, ``W = solvelin(P, T)``.

    Where several layers are equally good this gives MATLAB's basic solution, in which some
    weights are exactly 0, and not the shortest one that ``np.linalg.lstsq`` gives.

    Parameters
    ----------
    P : array_like (R, Q)
    T : array_like (S, Q)
    nargout : int, optional
        With 1, the best layer **without a bias**, which is a different W.

    Returns
    -------
    W : ndarray (S, R)
    B : ndarray (S, 1)

    Examples
    --------
    >>> [W, B] = solvelin([[1, 2, 3]], [[3, 5, 7]])
    >>> W.round(9), B.round(9)
    (array([[2.]]), array([[1.]]))
    """
    number = wanted(nargout, 2)
    P, T = conform("P:RxQ T:SxQ", P, T)
    require_finite(P=P, T=T)
    X = basic_solution((_with_ones(P) if number == 2 else P).T, T.T).T
    return leading([X[:, : len(P)].copy(), X[:, len(P) :].copy()], number)


@usually_all
def learnwh(
    P: ArrayLike, E: ArrayLike, lr: ArrayLike, *, nargout: Nargout | None = None
) -> Matrices:
    """Weight and bias changes by the Widrow-Hoff rule.

    MATLAB: ``[dW, dB] = learnwh(P, E, lr)``.

    Parameters
    ----------
    P : array_like (R, Q)
    E : array_like (S, Q)
        The errors T - A.
    lr : float
    nargout : int, optional
        With 1, dW alone.

    Returns
    -------
    dW : ndarray (S, R)
    dB : ndarray (S, 1)

    Examples
    --------
    >>> learnwh([[2], [4]], 1, 0.5, nargout=1)
    array([[1., 2.]])
    """
    P, E = conform("P:RxQ E:SxQ", P, E)
    return learnbp(P, E, lr, nargout=nargout)


def maxlinlr(P: ArrayLike, bias: str | float | None = None) -> float:
    """The fastest safe learning rate: 0.9999 over the largest eigenvalue of P @ P.T.

    MATLAB: ``lr = maxlinlr(P)``, ``lr = maxlinlr(P, 'bias')``.

    Parameters
    ----------
    P : array_like (R, Q)
    bias : optional
        Anything given here, even 0, means that the layer has a bias, as in the original.

    Returns
    -------
    float

    Examples
    --------
    >>> round(maxlinlr([[1, 2]]), 5)
    0.19998
    """
    (P,) = conform("P:RxQ", P, either_way=bias is None)
    require_finite(P=P)
    P = P if bias is None else _with_ones(P)
    largest = np.linalg.eigvalsh(P @ P.T if len(P) <= P.shape[1] else P.T @ P)[-1]
    if largest <= 0:
        raise ValueError("P is all zeros, so it sets no limit on the learning rate")
    return float(0.9999 / largest)


@one_layer
def trainwh(
    W: ArrayLike,
    B: ArrayLike | None,
    P: ArrayLike,
    T: ArrayLike,
    TP: ArrayLike | None = None,
    WV: ArrayLike | None = None,
    BV: ArrayLike | None = None,
    ES: ArrayLike | None = None,
    *,
    disp_freq: float | None = None,
    max_epoch: float | None = None,
    err_goal: float | None = None,
    lr: float | None = None,
    nargout: Nargout | None = None,
    verbose: bool = True,
    plot: Plot = False,
    callback: Callback | None = None,
) -> Matrix | Trained:
    """Train a linear layer by the Widrow-Hoff rule, on the whole batch.

    MATLAB: ``[W, B, TE, TR] = trainwh(W, B, P, T, TP)``, ``trainwh(..., TP, WV, BV, ES)``.

    Parameters
    ----------
    W : array_like (S, R)
    B : array_like (S, 1) or None
    P : array_like (R, Q)
    T : array_like (S, Q)
    TP : array_like, optional
        [disp_freq, max_epoch, err_goal, lr], by default [100, 100, 0.02, maxlinlr(P, 'bias')].
    WV, BV, ES : array_like, optional
        As for ``plotes``. With ``plot=True``, one neuron with one input is shown on that surface.
    disp_freq, max_epoch, err_goal, lr, nargout, verbose, plot, callback : optional
        As for ``trainbp``.

    Returns
    -------
    W : ndarray (S, R)
    B : ndarray (S, 1)
    TE : int
    TR : ndarray (1, TE + 1)

    Examples
    --------
    >>> [W, B, TE, TR] = trainwh(0, 0, [[-1, 1]], [[1, 3]], verbose=False)
    >>> W.round(3), B.round(3)
    (array([[1.]]), array([[2.]]))
    """
    problem = single_layer(W, B, P, T, "purelin")
    settings = read_settings(
        _TRAINWH.defaults, TP, disp_freq=disp_freq, max_epoch=max_epoch, err_goal=err_goal, lr=lr
    )
    if math.isnan(settings["lr"]):
        settings["lr"] = maxlinlr(problem.P, "bias")
    if (WV is None) != (BV is None):
        raise TypeError("trainwh needs both WV and BV to draw the error surface")
    surface: Surface | None = None
    has_surface = problem.widths == [1, 1] and problem.layers[0].B is not None
    if plot and has_surface and WV is not None and BV is not None:
        surface = WV, BV, errsurf(problem.P, problem.T, WV, BV, PURELIN) if ES is None else ES
    return train(_TRAINWH, problem, settings, nargout, verbose, plot, callback, surface)


@usually_all
def adaptwh(
    W: ArrayLike,
    B: ArrayLike | None,
    P: ArrayLike,
    T: ArrayLike,
    lr: ArrayLike = 0.1,
    *,
    nargout: Nargout | None = None,
) -> Matrices:
    """Pass once through the samples, learning after each: an adaptive filter.

    MATLAB: ``[A, E, W, B] = adaptwh(W, B, P, T, lr)``.

    Parameters
    ----------
    W : array_like (S, R)
    B : array_like (S, 1) or None
    P : array_like (R, Q)
    T : array_like (S, Q)
    lr : float, optional
    nargout : int, optional
        How many results to return.

    Returns
    -------
    A, E : ndarray (S, Q)
        Each sample's output and error, before it was learnt. NaN from an overflow on.
    W : ndarray (S, R)
    B : ndarray (S, 1)
        The last finite weights.

    Examples
    --------
    >>> [A, E, W, B] = adaptwh(0, 0, [[1, 1, 1]], [[1, 1, 1]], 0.25)
    >>> E
    array([[1.  , 0.5 , 0.25]])
    """
    number, lr = wanted(nargout, 4), checked("lr", lr, "lr")
    problem = single_layer(W, B, P, T, "purelin")
    P, T = problem.P if B is None else _with_ones(problem.P), problem.T
    (folded,) = problem.split(problem.start)
    A = np.full_like(T, np.nan)
    with np.errstate(all="ignore"):
        unlearnt = np.square(T - folded.T @ P).sum()
        for q, (p, t) in enumerate(zip(P.T, T.T)):
            a = p @ folded
            learnt = folded + np.outer(p, lr * (t - a))
            if not np.isfinite(learnt).all():
                break
            A[:, q], folded = a, learnt
        E = T - A
        if not np.square(E).sum() <= FAR_ABOVE * unlearnt + np.finfo(float).eps:
            message = f"adaptwh diverged. The learning rate lr = {lr:g} is too large"
            warn(message, DivergenceWarning)
    weights = cast("list[Matrix]", problem.weights(folded.ravel()))  # B is None only if it was
    return leading([A, E, *weights], number)
