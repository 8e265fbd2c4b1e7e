"""The competitive layer: the neuron nearest to an input wins it."""

from typing import cast

from numpy.typing import ArrayLike

from ..core.checks import Matrix, conform, require_finite
from ..core.containers import Record
from ..core.streams.draws import Private
from ..layers.distances import dist
from ..layers.starting import midpoint
from ..layers.transfer_table import TRANSFERS
from ..plots.clusters import ClusterPlot
from ..plots.live import Plot
from ..training.competition import Prototypes, competitive
from ..training.driver import Callback
from .parameters import read_settings
from .presenting import present, random_order
from .signatures import spelling_checked
from .trainer import called_on_network

_DEFAULTS = {"disp_freq": 25, "max_epoch": 100, "lr": 0.01, "c": 0.999}


def initc(P: ArrayLike, S: ArrayLike) -> Matrix:
    """Starting weights for a competitive layer: every neuron in the middle of the inputs.

    MATLAB: ``W = initc(P, S)``.

    Parameters
    ----------
    P : array_like (R, Q)
        Inputs, or their ranges as two columns.
    S : int
        The number of neurons.

    Returns
    -------
    W : ndarray (S, R)

    Examples
    --------
    >>> initc([[0, 4], [1, 2]], 1)
    array([[2. , 1.5]])
    """
    return midpoint(S, P)


def simuc(P: ArrayLike, W: ArrayLike, B: ArrayLike | None = None) -> Matrix:
    """The output of a competitive layer: 1 for the nearest neuron, the first on a tie.

    MATLAB: ``A = simuc(P, W)``, ``A = simuc(P, W, B)``.

    Parameters
    ----------
    P : array_like (R, Q)
    W : array_like (S, R)
    B : array_like (S, 1), optional
        Taken off each neuron's distance.

    Returns
    -------
    A : ndarray (S, Q) of 0 and 1

    Examples
    --------
    >>> vec2ind(simuc([[1, 9, 4]], [[0], [10]]))
    array([[1., 2., 1.]])
    """
    W, B, P = conform("W:SxR B?:Sx1 P:RxQ", W, B, P)
    require_finite(W=W, B=B, P=P)
    return TRANSFERS["compet"].respond(-dist(W, P), B)


@spelling_checked
def trainc(
    W: ArrayLike,
    P: ArrayLike,
    TP: ArrayLike | None = None,
    *,
    disp_freq: float | None = None,
    max_epoch: float | None = None,
    lr: float | None = None,
    c: float | None = None,
    verbose: bool = True,
    plot: Plot = False,
    callback: Callback | None = None,
    rng: Private = None,
    nargout: int | None = None,
) -> Matrix:
    """Train a competitive layer: the winner of each random sample moves towards it.

    MATLAB: ``W = trainc(W, P, TP)``, and ``[net, tr] = trainc(net, P, T)``, which is ``train``
    with the later trainer of this name.

    Parameters
    ----------
    W : array_like (S, R)
    P : array_like (R, Q)
    TP : array_like, optional
        [disp_freq, max_epoch, lr, c], by default [25, 100, 0.01, 0.999].
    max_epoch : float, optional
        How many samples to present. Here an epoch is **one sample**.
    c : float, optional
        How much of its past the conscience keeps at each sample; 1 switches it off.
    disp_freq, lr, verbose, plot, callback : optional
        As for ``trainbp``.
    rng : numpy.random.Generator or int, optional
        Draw from this and leave the shared stream alone.
    nargout : int, optional
        2 gives ``tr`` too, for a network.

    Returns
    -------
    W : ndarray (S, R)

    Examples
    --------
    >>> P = [[0, 0.2, 5, 5.2]]
    >>> W = trainc(initc(P, 2), P, [500, 500, 0.1])
    TRAINC: 0/500 epochs.
    TRAINC: 500/500 epochs.
    >>> np.sort(W.T).round()
    array([[0., 5.]])
    """
    if isinstance(W, Record):
        options = {"verbose": None if verbose else False, "callback": callback, "nargout": nargout}
        return cast(Matrix, called_on_network("trainc", (W, P, TP), **options))
    W, P = conform("W:SxR P:RxQ", W, P)
    require_finite(W=W, P=P)
    settings = read_settings(_DEFAULTS, TP, disp_freq=disp_freq, max_epoch=max_epoch, lr=lr, c=c)
    order = random_order(P, settings, rng, callback)
    states = competitive(Prototypes(W, P), order, settings["lr"], settings["c"])
    picture = ClusterPlot("trainc", plot, P) if plot else None
    return present("trainc", states, settings, verbose, picture, callback)
