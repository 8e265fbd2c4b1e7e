"""The perceptron: one ``hardlim`` layer."""

import math
from dataclasses import replace
from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from ..core.checks import Matrix, advise_on_rows, conform, count_or_rows, numbers, scalar
from ..core.nargout import Matrices, leading, usually_all, wanted
from ..core.streams.draws import Private
from ..layers.learning import shortened
from ..layers.starting import rands
from ..layers.transfer_table import TRANSFERS
from ..plots.live import Plot
from ..results import Nargout, Trained
from ..training.driver import Callback
from ..training.objective import Objective
from ..training.objectives.problem import Problem
from ..training.rules.descent import plain_descent
from .arguments import single_layer
from .learning import learnbp
from .parameters import Settings, entries, read_settings
from .signatures import one_layer
from .trainer import Trainer, train

_HARDLIM = TRANSFERS["hardlim"]
_SHORTENED_BIAS = math.sqrt(2)  # the normalised rule divides the bias's input of 1 by this


class _Mistakes(Objective):
    """The sum of the absolute errors. The perceptron rule's change stands in for its descent."""

    def __init__(self, problem: Problem, normalise: bool = False) -> None:
        P, self._problem, self.start = problem.P, problem, problem.start
        self._inputs = shortened(P) if normalise else P
        self._bias_divisor = _SHORTENED_BIAS if normalise else 1

    def value(self, x: Matrix) -> float:
        return self.gradient(x)[0]

    def gradient(self, x: Matrix) -> tuple[float, Matrix]:
        ((W, B, _),) = self._problem.network(x)
        E = self._problem.T - _HARDLIM.respond(W @ self._problem.P, B)
        dW, dB = learnbp(self._inputs, E)
        change = np.vstack([dW.T, dB.T / self._bias_divisor]).ravel()[: len(x)]
        return np.abs(E).sum() if np.isfinite(x).all() else math.nan, -change


_TRAINP = Trainer(
    "trainp",
    {"disp_freq": 1, "max_epoch": 100},
    partial(plain_descent, lr=1.0),
    objective=_Mistakes,
    can_diverge=False,
    hint="Targets must be 0 or 1, and the classes linearly separable; if so, train longer.",
)
_TRAINPN = replace(_TRAINP, name="trainpn", objective=partial(_Mistakes, normalise=True))


def _settings(TP: ArrayLike | None, disp_freq: float | None, max_epoch: float | None) -> Settings:
    # The sign of disp_freq only chose the picture.
    given = entries(TP)
    settings = read_settings(
        _TRAINP.defaults,
        [*map(abs, given[:1]), *given[1:]],
        disp_freq=None if disp_freq is None else abs(scalar(disp_freq, "disp_freq")),
        max_epoch=max_epoch,
    )
    return settings | {"err_goal": math.ulp(0)}  # only an error of exactly 0 is below this


@usually_all
def initp(
    R: ArrayLike,
    S: ArrayLike,
    *,
    nargout: Nargout | None = None,
    rng: Private = None,
) -> Matrices:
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
    advise_on_rows(P, T)
    samples = next((data.shape[1] for data in (P, T) if data.ndim == 2), None)
    inputs, neurons = count_or_rows(P, "R", samples), count_or_rows(T, "S", samples)
    return leading(rands(neurons, inputs, rng=rng), number)


def simup(P: ArrayLike, W: ArrayLike, B: ArrayLike | None = None) -> Matrix:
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


@usually_all
def learnp(
    P: ArrayLike, E: ArrayLike, T: ArrayLike | None = None, *, nargout: Nargout | None = None
) -> Matrices:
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


@usually_all
def learnpn(P: ArrayLike, E: ArrayLike, *, nargout: Nargout | None = None) -> Matrices:
    """Weight and bias changes by the normalised perceptron rule of ``trainpn``.

    MATLAB: ``[dW, dB] = learnpn(P, E)``.

    Parameters
    ----------
    P : array_like (R, Q)
    E : array_like (S, Q)
        The errors.
    nargout : int, optional
        With 1, dW alone.

    Returns
    -------
    dW : ndarray (S, R)
    dB : ndarray (S, 1)

    Examples
    --------
    >>> learnpn([[2], [2]], 3, nargout=1)
    array([[2., 2.]])
    """
    P, E = conform("P:RxQ E:SxQ", P, E)
    dW, dB = learnbp(shortened(P), E)
    return leading([dW, dB / _SHORTENED_BIAS], wanted(nargout, 2))


@one_layer
def trainp(
    W: ArrayLike,
    B: ArrayLike | None,
    P: ArrayLike,
    T: ArrayLike,
    TP: ArrayLike | None = None,
    *,
    disp_freq: float | None = None,
    max_epoch: float | None = None,
    nargout: Nargout | None = None,
    verbose: bool = True,
    plot: Plot = False,
    callback: Callback | None = None,
) -> Matrix | Trained:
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


@one_layer
def trainpn(
    W: ArrayLike,
    B: ArrayLike | None,
    P: ArrayLike,
    T: ArrayLike,
    TP: ArrayLike | None = None,
    *,
    disp_freq: float | None = None,
    max_epoch: float | None = None,
    nargout: Nargout | None = None,
    verbose: bool = True,
    plot: Plot = False,
    callback: Callback | None = None,
) -> Matrix | Trained:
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
