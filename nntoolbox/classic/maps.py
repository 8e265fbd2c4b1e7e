"""The self-organising map: a competitive layer whose neighbouring neurons learn together."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from ..core.checks import Matrix, conform, require_finite
from ..core.streams.draws import Private
from ..layers.distances import dist
from ..layers.grids import Metric, activity, grid_positions, grid_sizes, spacings
from ..layers.starting import midpoint
from ..plots.clusters import MapPlot
from ..plots.live import Plot
from ..training.competition import Prototypes, map_schedule, self_organising
from ..training.driver import Callback
from ..training.loop import Entries
from .parameters import checked, read_settings
from .presenting import present, random_order
from .signatures import spelling_checked

_DEFAULTS = {"disp_freq": 25, "max_epoch": 100, "lr": 1.0}


def _distances(sizes: Sequence[ArrayLike], metric: Metric) -> Matrix:
    return spacings(grid_positions(grid_sizes(sizes)[::-1]), metric)


def _read_map(W: ArrayLike, M: ArrayLike, P: ArrayLike) -> list[Matrix]:
    W, M, P = conform("W:SxR M:SxS P:RxQ", W, M, P)
    require_finite(W=W, M=M, P=P)
    if M.min() < 0:
        raise ValueError("M holds a negative distance; make it with nbman, nbgrid or nbdist")
    return [W, M, P]


def _details(now: Entries) -> str:
    return f", neighborhood = {now['radius']:g}, lr = {now['lr']:g}"


def nbman(*sizes: ArrayLike) -> Matrix:
    """Distances between the neurons of a grid: the steps along its lines.

    MATLAB: ``M = nbman(d1, d2)``.

    Parameters
    ----------
    *sizes : int
        The number of neurons along each side, or one row of them. The last runs fastest.

    Returns
    -------
    M : ndarray (S, S)

    Examples
    --------
    >>> nbman(2, 3)[0]
    array([0., 1., 2., 1., 2., 3.])
    """
    return _distances(sizes, "cityblock")


def nbgrid(*sizes: ArrayLike) -> Matrix:
    """Distances between the neurons of a grid: the steps, if a diagonal one counts as 1.

    MATLAB: ``M = nbgrid(d1, d2)``.

    Parameters
    ----------
    *sizes : int
        The number of neurons along each side, or one row of them. The last runs fastest.

    Returns
    -------
    M : ndarray (S, S)

    Examples
    --------
    >>> nbgrid(2, 3)[0]
    array([0., 1., 2., 1., 1., 2.])
    """
    return _distances(sizes, "chebyshev")


def nbdist(*sizes: ArrayLike) -> Matrix:
    """Distances between the neurons of a grid: in a straight line.

    MATLAB: ``M = nbdist(d1, d2)``.

    Parameters
    ----------
    *sizes : int
        The number of neurons along each side, or one row of them. The last runs fastest.

    Returns
    -------
    M : ndarray (S, S)

    Examples
    --------
    >>> nbdist(2, 3)[0].round(2)
    array([0.  , 1.  , 2.  , 1.  , 1.41, 2.24])
    """
    return _distances(sizes, "euclidean")


def initsm(P: ArrayLike, S: ArrayLike) -> Matrix:
    """Starting weights for a map: every neuron in the middle of the inputs.

    MATLAB: ``W = initsm(P, S)``.

    Parameters
    ----------
    P : array_like (R, Q)
        Inputs, or their ranges as two columns.
    S : int
        The number of neurons in the whole map.

    Returns
    -------
    W : ndarray (S, R)

    Examples
    --------
    >>> initsm([[0, 4]], 3).T
    array([[2., 2., 2.]])
    """
    return midpoint(S, P)


def simusm(P: ArrayLike, W: ArrayLike, M: ArrayLike, n: ArrayLike = 1) -> Matrix:
    """The output of a map: 1 for the nearest neuron, 0.5 for its neighbours, and otherwise 0.

    MATLAB: ``A = simusm(P, W, M, n)``.

    Parameters
    ----------
    P : array_like (R, Q)
    W : array_like (S, R)
    M : array_like (S, S)
        The distances between the neurons, from ``nbman``, ``nbgrid`` or ``nbdist``.
    n : float, optional
        Neighbours are at most this far from the winner.

    Returns
    -------
    A : ndarray (S, Q)

    Examples
    --------
    >>> simusm(0.1, [[0], [1], [2]], nbman(3)).T
    array([[1. , 0.5, 0. ]])
    """
    W, M, P = _read_map(W, M, P)
    radius = checked("n", n, "n")
    winners, columns = np.unique(dist(W, P).argmin(axis=0), return_inverse=True)
    return np.column_stack([activity(M, winner, radius) for winner in winners]).take(columns, 1)


@spelling_checked
def trainsm(
    W: ArrayLike,
    M: ArrayLike,
    P: ArrayLike,
    TP: ArrayLike | None = None,
    *,
    disp_freq: float | None = None,
    max_epoch: float | None = None,
    lr: float | None = None,
    verbose: bool = True,
    plot: Plot = False,
    callback: Callback | None = None,
    rng: Private = None,
) -> Matrix:
    """Train a map: the winner of each random sample and its neighbours move towards it.

    MATLAB: ``W = trainsm(W, M, P, TP)``.

    The neighbourhood shrinks from the whole map to 1 in the first tenth of the run.

    Parameters
    ----------
    W : array_like (S, R)
    M : array_like (S, S)
        The distances between the neurons, from ``nbman``, ``nbgrid`` or ``nbdist``.
    P : array_like (R, Q)
    TP : array_like, optional
        [disp_freq, max_epoch, lr], by default [25, 100, 1].
    max_epoch : float, optional
        How many samples to present. Here an epoch is **one sample**.
    lr : float, optional
        The first learning rate. It falls throughout the run.
    disp_freq, verbose, plot, callback : optional
        As for ``trainbp``.
    rng : numpy.random.Generator or int, optional
        Draw from this and leave the shared stream alone.

    Returns
    -------
    W : ndarray (S, R)

    Examples
    --------
    >>> P = colon(0, 0.01, 1)
    >>> W = trainsm(initsm(P, 5), nbman(5), P, max_epoch=500, verbose=False)
    >>> abs(np.sign(np.diff(W.T)).sum()).item()  # the five neurons lie in order
    4.0
    """
    W, M, P = _read_map(W, M, P)
    settings = read_settings(_DEFAULTS, TP, disp_freq=disp_freq, max_epoch=max_epoch, lr=lr)
    order = random_order(P, settings, rng, callback)
    schedule = map_schedule(float(M.max()), settings["lr"], int(settings["max_epoch"]))
    states = self_organising(Prototypes(W, P), order, M, schedule, settings["lr"])
    picture = MapPlot("trainsm", plot, P, M) if plot else None
    return present("trainsm", states, settings, verbose, picture, callback, details=_details)
