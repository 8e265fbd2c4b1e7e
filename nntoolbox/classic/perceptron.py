"""The perceptron: one ``hardlim`` layer."""

import math
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from ..core.checks import Matrix, conform, count_or_rows, numbers, scalar
from ..core.nargout import leading, wanted
from ..layers.starting import rands
from ..layers.transfer import TRANSFERS
from ..training.loop import States
from ..training.parameters import Settings, entries, read_settings
from ..training.problem import Problem, single_layer
from ..training.session import Callback, Trainer, train
from .learning import learnbp

_HARDLIM = TRANSFERS["hardlim"]


def _perceptron_rule(problem: Problem, normalise: bool) -> States:
    P, T, x = problem.P, problem.T, problem.start
    scaled = P / np.sqrt(1 + (P * P).sum(axis=0)) if normalise else P
    while True:
        ((W, B, _),) = problem.network(x)
        E = T - _HARDLIM.respond(W @ P, B)
        yield np.abs(E).sum() if np.isfinite(x).all() else math.nan, x, 1.0
        dW, dB = learnbp(scaled, E)
        dB /= math.sqrt(2) if normalise else 1
        x = x + np.vstack([dW.T, dB.T]).ravel()[: len(x)]


_TRAINP = Trainer(
    "trainp",
    {"disp_freq": 1, "max_epoch": 100},
    partial(_perceptron_rule, normalise=False),
    can_diverge=False,
    hint="Targets must be 0 or 1, and the classes linearly separable; if so, train longer.",
)
_TRAINPN = replace(_TRAINP, name="trainpn", rule=partial(_perceptron_rule, normalise=True))


def _settings(TP: Any, disp_freq: Any, max_epoch: Any) -> Settings:
    # The sign of disp_freq only chose the picture.
    given = entries(TP)
    keywords = {
        "disp_freq": None if disp_freq is None else abs(scalar(disp_freq, "disp_freq")),
        "max_epoch": max_epoch,
    }
    settings = read_settings(_TRAINP.defaults, [*map(abs, given[:1]), *given[1:]], keywords)
    return settings | {"err_goal": math.ulp(0)}  # only an error of exactly 0 is below this


def initp(R: Any, S: Any, *, nargout: int | None = None, rng: Any = None) -> Any:
    """Random starting weights for a perceptron. The inputs come first, unlike in ``rands``.

    MATLAB: ``[W, B] = initp(R, S)``, ``[W, B] = initp(P, T)``.

    Parameters
    ----------
    R : int or array_like (R, Q)
        The number of inputs, or the inputs.
    S : int or array_like (S, Q)
        The number of neurons, or the targets.
    nargout : int, optional
        With 1, W alone; B is drawn regardless.
    rng : numpy.random.Generator or int, optional
        Draw from this and leave the shared stream alone.

    Returns
    -------
    W : ndarray (S, R)
    B : ndarray (S, 1)

    Examples
    --------
    >>> initp(2, 1)
    Results(1x2 matrix, 1x1 matrix)
    """
    number, P, T = wanted(nargout, 2), numbers(R, "R"), numbers(S, "S")
    samples = next((data.shape[1] for data in (P, T) if data.ndim == 2), None)
    inputs, neurons = count_or_rows(P, "R", samples), count_or_rows(T, "S", samples)
    return leading(rands(neurons, inputs, rng=rng), number)


def simup(P: Any, W: Any, B: Any = None) -> Matrix:
    """The output of a perceptron.

    MATLAB: ``A = simup(P, W, B)``.

    Parameters
    ----------
    P : array_like (R, Q)
    W : array_like (S, R)
    B : array_like (S, 1), optional

    Returns
    -------
    A : ndarray (S, Q) of 0 and 1

    Examples
    --------
    >>> simup([[0, 0, 1, 1], [0, 1, 0, 1]], [[1, 1]], -2)
    array([[0., 0., 0., 1.]])
    """
    W, B, P = conform("W:SxR B?:Sx1 P:RxQ", W, B, P)
    return _HARDLIM.respond(W @ P, B)


def learnp(P: Any, E: Any, T: Any = None, *, nargout: int | None = None) -> Any:
    """Weight and bias changes by the perceptron rule.

    MATLAB: ``[dW, dB] = learnp(P, E)``, and the older ``learnp(P, A, T)``.

    Parameters
    ----------
    P : array_like (R, Q)
    E : array_like (S, Q)
        The errors; or, with T, the outputs A.
    T : array_like (S, Q), optional
        The targets.
    nargout : int, optional
        With 1, dW alone.

    Returns
    -------
    dW : ndarray (S, R)
    dB : ndarray (S, 1)

    Examples
    --------
    >>> learnp([[2], [3]], -1, nargout=1)
    array([[-2., -3.]])
    """
    if T is None:
        return learnbp(*conform("P:RxQ E:SxQ", P, E), nargout=nargout)
    P, A, T = conform("P:RxQ A:SxQ T:SxQ", P, E, T)
    return learnbp(P, T - A, nargout=nargout)


def trainp(
    W: Any,
    B: Any,
    P: Any,
    T: Any,
    TP: Any = None,
    *,
    disp_freq: float | None = None,
    max_epoch: float | None = None,
    nargout: int | None = None,
    verbose: bool = True,
    plot: bool = False,
    callback: Callback | None = None,
) -> Any:
    """Train a perceptron until no output is wrong.

    MATLAB: ``[W, B, TE, TR] = trainp(W, B, P, T, TP)``.

    Each epoch applies ``learnp`` to the whole batch at once.

    Parameters
    ----------
    W : array_like (S, R)
    B : array_like (S, 1) or None
    P : array_like (R, Q)
    T : array_like (S, Q) of 0 and 1
    TP : array_like, optional
        [disp_freq, max_epoch], by default [1, 100].
    disp_freq, max_epoch, nargout, verbose, plot, callback : optional
        As for ``trainbp``.

    Returns
    -------
    W : ndarray (S, R)
    B : ndarray (S, 1)
    TE : int
    TR : ndarray (1, TE + 1)
        The sum of the absolute errors, which the progress lines call SSE.

    Examples
    --------
    >>> P = [[0, 0, 1, 1], [0, 1, 0, 1]]
    >>> [W, B, TE, TR] = trainp([[0, 0]], 0, P, [[0, 0, 0, 1]], verbose=False)
    >>> simup(P, W, B)
    array([[0., 0., 0., 1.]])
    """
    problem, settings = single_layer(W, B, P, T, "hardlim"), _settings(TP, disp_freq, max_epoch)
    return train(_TRAINP, problem, settings, nargout, verbose, plot, callback)


def trainpn(
    W: Any,
    B: Any,
    P: Any,
    T: Any,
    TP: Any = None,
    *,
    disp_freq: float | None = None,
    max_epoch: float | None = None,
    nargout: int | None = None,
    verbose: bool = True,
    plot: bool = False,
    callback: Callback | None = None,
) -> Any:
    """Train a perceptron with a normalised rule, which outliers slow down less.

    MATLAB: ``[W, B, TE, TR] = trainpn(W, B, P, T, TP)``.

    Each input p counts as p/sqrt(1 + |p|**2), and the bias change is divided by sqrt(2).

    Parameters
    ----------
    W : array_like (S, R)
    B : array_like (S, 1) or None
    P : array_like (R, Q)
    T : array_like (S, Q) of 0 and 1
    TP : array_like, optional
        [disp_freq, max_epoch], by default [1, 100].
    disp_freq, max_epoch, nargout, verbose, plot, callback : optional
        As for ``trainbp``.

    Returns
    -------
    W : ndarray (S, R)
    B : ndarray (S, 1)
    TE : int
    TR : ndarray (1, TE + 1)
        The sum of the absolute errors, which the progress lines call SSE.

    Examples
    --------
    >>> P = [[0, 0, 1, 1], [0, 1, 0, 1]]
    >>> [W, B, TE, TR] = trainpn([[0, 0]], 0, P, [[0, 0, 0, 1]], verbose=False)
    >>> simup(P, W, B)
    array([[0., 0., 0., 1.]])
    """
    problem, settings = single_layer(W, B, P, T, "hardlim"), _settings(TP, disp_freq, max_epoch)
    return train(_TRAINPN, problem, settings, nargout, verbose, plot, callback)
