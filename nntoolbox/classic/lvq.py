"""Learning vector quantisation: a competitive layer whose neurons each belong to a class."""

import numpy as np
from numpy.typing import ArrayLike

from ..core.checks import Matrix, advise_on_rows, conform, numbers, require_finite, scalar
from ..core.nargout import Matrices, leading, usually_all, usually_one, wanted
from ..core.rounding import rounded
from ..core.speech import transposed
from ..core.streams.draws import Private
from ..layers.classes import ind2vec
from ..layers.learning import instar
from ..layers.starting import midpoint
from ..plots.clusters import ClassPlot
from ..plots.live import Plot
from ..results import Nargout
from ..training.competition import Prototypes, quantising
from ..training.driver import Callback
from .competitive import simuc
from .parameters import read_settings
from .presenting import present, random_order
from .signatures import spelling_checked

_DEFAULTS = {"disp_freq": 25, "max_epoch": 100, "lr": 0.01, "c": 0.99}


def _require_one_class(name: str, columns: Matrix) -> None:
    wrong = ((columns != 0) & (columns != 1)).any(axis=0) | (columns.sum(axis=0) != 1)
    if wrong.any():
        k = int(wrong.argmax())
        raise ValueError(
            f"column {k + 1} of {name} ({name}[:, {k}]) must hold one 1, in the row of its class, "
            "and otherwise 0. ind2vec makes such columns from a row of class numbers"
        )


def _targets(T: ArrayLike, classes: int = 0) -> Matrix:
    """T with one row for each class, of which there are at least ``classes``."""
    (T,) = conform("T:S2xQ", np.atleast_2d(numbers(T, "T")))
    require_finite(T=T)
    if len(T) > T.shape[1] and T.sum() >= len(T):  # too many marks for one in each column
        raise ValueError(
            f"T is {len(T)}x{T.shape[1]}, and seems to have one sample in each row. Each sample is "
            f"one column, so transpose it ({transposed('T')})"
        )
    if len(T) == 1:
        if T.min() < 1:
            raise ValueError(f"T holds {T.min():g}, but class numbers start at 1")
        return ind2vec(T, max(classes, int(T.max())))
    _require_one_class("T", T)
    return T


@usually_all
def initlvq(
    P: ArrayLike, S1: ArrayLike, T: ArrayLike, *, nargout: Nargout | None = None
) -> Matrices:
    """Starting weights for LVQ. Each class gets neurons in proportion to its samples.

    MATLAB: ``[W1, W2] = initlvq(P, S1, T)``.

    Parameters
    ----------
    P : array_like (R, Q)
        Inputs, or their ranges as two columns.
    S1 : int
        The number of competitive neurons. A small class may get none.
    T : array_like (S2, Q) or (1, Q)
        A 1 in the row of each sample's class, or class numbers from 1.
    nargout : int, optional
        With 1, W1 alone.

    Returns
    -------
    W1 : ndarray (S1, R)
    W2 : ndarray (S2, S1)
        A 1 in the row of each neuron's class.

    Examples
    --------
    >>> [W1, W2] = initlvq([[0, 1, 2]], 3, [1, 2, 1])
    >>> W2
    array([[1., 1., 0.],
           [0., 0., 1.]])
    """
    advise_on_rows(P, T, one_d_is_row=True)
    number, W1, T = wanted(nargout, 2), midpoint(S1, P), _targets(T)
    ends = rounded(np.cumsum(T.sum(axis=1) / T.shape[1]) * len(W1))
    classes = np.searchsorted(ends, np.arange(len(W1)), side="right") + 1
    return leading([W1, ind2vec(classes, len(T))], number)


@usually_one
def simulvq(
    P: ArrayLike, W1: ArrayLike, W2: ArrayLike, *, nargout: Nargout | None = None
) -> Matrices:
    """The output of an LVQ network: the class of the nearest neuron.

    MATLAB: ``A2 = simulvq(P, W1, W2)``, ``[A1, A2] = simulvq(P, W1, W2)``.

    Parameters
    ----------
    P : array_like (R, Q)
    W1 : array_like (S1, R)
    W2 : array_like (S2, S1)
    nargout : int, optional
        With 2, the competitive layer's output A1 (S1, Q) comes first.

    Returns
    -------
    A2 : ndarray (S2, Q)

    Examples
    --------
    >>> vec2ind(simulvq([[1, 4, 9]], [[0], [5], [10]], ind2vec([1, 2, 1])))
    array([[1., 2., 1.]])
    """
    number = wanted(nargout, 2, default=1)
    W1, W2, P = conform("W1:S1xR W2:S2xS1 P:RxQ", W1, W2, P)
    A1 = simuc(P, W1)
    return leading([A1, W2 @ A1][-number:], number)


def learnlvq(W: ArrayLike, P: ArrayLike, A: ArrayLike, T: ArrayLike, lr: ArrayLike) -> Matrix:
    """The LVQ rule: an active neuron moves towards a sample of its class, and away from others.

    MATLAB: ``dW = learnlvq(W, P, A, T, lr)``.

    Parameters
    ----------
    W : array_like (S, R)
    P : array_like (R, 1)
        One sample.
    A : array_like (S, 1)
        Not 0 for the neurons that are to move.
    T : array_like (S, 1)
        1 for the neurons of the sample's class, and otherwise 0.
    lr : float

    Returns
    -------
    dW : ndarray (S, R)

    Examples
    --------
    >>> learnlvq([[0], [0]], 4, [1, 1], [1, 0], 0.5).T
    array([[ 2., -2.]])
    """
    W, P, A, T = conform("W:SxR P:Rx1 A:Sx1 T:Sx1", W, P, A, T)
    return instar(W, P, np.where(A, 2 * T - 1, 0), scalar(lr, "lr"))


@usually_all
@spelling_checked
def trainlvq(
    W1: ArrayLike,
    W2: ArrayLike,
    P: ArrayLike,
    T: ArrayLike,
    TP: ArrayLike | None = None,
    *,
    disp_freq: float | None = None,
    max_epoch: float | None = None,
    lr: float | None = None,
    c: float | None = None,
    nargout: Nargout | None = None,
    verbose: bool = True,
    plot: Plot = False,
    callback: Callback | None = None,
    rng: Private = None,
) -> Matrices:
    """Train an LVQ network on random samples.

    MATLAB: ``[W1, W2] = trainlvq(W1, W2, P, T, TP)``.

    The best neuron of the sample's class moves towards it, and a winner of another class away.

    Parameters
    ----------
    W1 : array_like (S1, R)
    W2 : array_like (S2, S1)
    P : array_like (R, Q)
    T : array_like (S2, Q) or (1, Q)
        A 1 in the row of each sample's class, or class numbers from 1.
    TP : array_like, optional
        [disp_freq, max_epoch, lr, c], by default [25, 100, 0.01, 0.99].
    disp_freq, max_epoch, lr, c, verbose, plot, callback, rng : optional
        As for ``trainc``.
    nargout : int, optional
        With 1, W1 alone.

    Returns
    -------
    W1 : ndarray (S1, R)
    W2 : ndarray (S2, S1)
        Unchanged.

    Examples
    --------
    >>> P, T = [[0, 1, 5, 6]], [1, 1, 2, 2]
    >>> [W1, W2] = trainlvq(*initlvq(P, 2, T), P, T, lr=0.1, verbose=False)
    >>> vec2ind(simulvq(P, W1, W2))
    array([[1., 1., 2., 2.]])
    """
    number = wanted(nargout, 2)
    W1, W2, P = conform("W1:S1xR W2:S2xS1 P:RxQ", W1, W2, P)
    require_finite(W1=W1, W2=W2, P=P)
    _require_one_class("W2", W2)
    W2, P, T = conform("W2:S2xS1 P:RxQ T:S2xQ", W2, P, _targets(T, len(W2)))
    settings = read_settings(_DEFAULTS, TP, disp_freq=disp_freq, max_epoch=max_epoch, lr=lr, c=c)
    order, classes = random_order(P, settings, rng, callback), T.argmax(axis=0).tolist()
    states = quantising(Prototypes(W1, P), order, W2, classes, settings["lr"], settings["c"])
    picture = ClassPlot("trainlvq", plot, P, T, W2) if plot else None
    return present(
        "trainlvq", states, settings, verbose, picture, callback, fixed=[W2], nargout=number
    )
