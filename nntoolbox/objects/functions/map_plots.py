"""The plots of a self-organising map. Each takes its figure as those in ``plots`` do."""

import math
from typing import TYPE_CHECKING, cast

import numpy as np

from ...core.checks import Matrix
from ...core.streams.shared import shared
from ...layers.grids import spacings
from ...plots import lattice
from ...plots.canvas.figures import pyplot
from ...plots.reports import current_figure, own_panels
from ..data.arguments import Argument, is_empty, require_rows, signal
from ..model import Layer
from ..network import Network, model_of

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

_MOST_PANELS = 25  # axes are slow, and more would have no room for their titles
_BLOCK = 2**22  # outputs that are held at once


def _map(net: Network) -> Layer:
    model = model_of(net)
    if (0, 0) not in model.input_weights or model.layers[0].transfer.name != "compet":
        raise ValueError("this plot needs a map, as from selforgmap or newsom")
    if not model.layers[0].size:
        raise ValueError("the map has no neurons")
    return model.layers[0]


def _weights(net: Network) -> Matrix:
    _map(net)
    if not (W := model_of(net).input_weights[0, 0].value).size:
        raise ValueError(
            "the map has no weights yet. Call train(net, P) or configure(net, P) first"
        )
    return W


def _samples(net: Network, P: Argument) -> Matrix:
    """Those without NaN."""
    rows = _weights(net).shape[1]
    samples = signal(P, "P", rows).matrix
    require_rows(samples, "P", rows, "as the map has inputs")
    return samples[:, ~np.isnan(samples).any(axis=0)]


def _lattice(net: Network) -> lattice.Lattice:
    layer = _map(net)
    per_plane = math.prod(layer.dimensions[:2] or [layer.size])
    return lattice.Lattice.of(layer.positions(), layer.topology_fcn, per_plane)


def _links(net: Network) -> np.ndarray:
    """A row for each pair of neighbours."""
    layer = _map(net)
    D = layer.distances() if layer.distance_fcn else spacings(layer.positions(), "euclidean")
    return np.argwhere(np.triu(D <= 1.001, 1))


def _panel(cells: lattice.Lattice) -> "Axes":
    return own_panels(1, side=float(np.clip(0.25 * cells.extent.max(), 4.8, 10)))[0]


def plotsomtop(net: Network) -> "Figure":
    """Plot a map's neurons where they stand.

    MATLAB: ``plotsomtop(net)``.

    Parameters
    ----------
    net : Network

    Returns
    -------
    matplotlib Figure

    Examples
    --------
    >>> plotsomtop(newsom([[0, 1]], [3, 2])).axes[0].get_title()
    'SOM Topology'
    """
    cells = _lattice(net)
    lattice.draw_topology(_panel(cells), cells)
    return current_figure()


def plotsomnc(net: Network) -> "Figure":
    """Plot which neurons of a map are neighbours.

    MATLAB: ``plotsomnc(net)``.

    Parameters
    ----------
    net : Network

    Returns
    -------
    matplotlib Figure

    Examples
    --------
    >>> plotsomnc(newsom([[0, 1]], [3, 2])).axes[0].get_title()
    'SOM Neighbor Connections'
    """
    cells = _lattice(net)
    lattice.draw_links(_panel(cells), cells, _links(net), None)
    return current_figure()


def plotsomnd(net: Network) -> "Figure":
    """Plot how far apart the weights of neighbours are, from yellow (near) to black (far).

    MATLAB: ``plotsomnd(net)``.

    As in MATLAB, this takes three numbers from ``rand`` for each link, unless the current figure
    shows this plot already.

    Parameters
    ----------
    net : Network

    Returns
    -------
    matplotlib Figure

    Examples
    --------
    >>> plotsomnd(newsom([[0, 1]], [3, 2])).axes[0].get_title()
    'SOM Neighbor Weight Distances'
    """
    W, cells, links = _weights(net), _lattice(net), _links(net)
    earlier = [ax.get_title() for ax in pyplot().gcf().axes]
    lengths = np.linalg.norm(W[links[:, 0]] - W[links[:, 1]], axis=1)
    lattice.draw_links(ax := _panel(cells), cells, links, lengths)
    if ax.get_title() not in earlier:
        shared.random(3 * len(links))
    return current_figure()


def plotsomhits(net: Network, P: Argument) -> "Figure":
    """Plot how many samples each neuron of a map wins.

    MATLAB: ``plotsomhits(net, P)``.

    Parameters
    ----------
    net : Network
    P : array_like (R, Q) or cell
        Samples with NaN are left out.

    Returns
    -------
    matplotlib Figure

    Examples
    --------
    >>> net = newsom([[0, 1]], [2])
    >>> net.IW[0, 0] = [[0], [1]]
    >>> [text.get_text() for text in plotsomhits(net, [[0.1, 0.8, 0.9]]).axes[0].texts]
    ['1', '2']
    """
    samples, cells, S = _samples(net, P), _lattice(net), _map(net).size
    if list(model_of(net).outputs) != [0]:
        raise ValueError("plotsomhits needs a network whose one output is the map")
    hits, step = np.zeros(S), max(_BLOCK // S, 1)
    for start in range(0, samples.shape[1], step):
        hits += np.nansum(cast(Matrix, net(samples[:, start : start + step])), axis=1)
    lattice.draw_hits(_panel(cells), cells, hits)
    return current_figure()


def plotsomplanes(net: Network) -> "Figure":
    """Plot each input's weights across a map, from black (least) to yellow (greatest).

    MATLAB: ``plotsomplanes(net)``.

    Parameters
    ----------
    net : Network

    Returns
    -------
    matplotlib Figure

    Examples
    --------
    >>> plotsomplanes(newsom([[0, 1], [0, 1]], [3, 2])).axes[1].get_title()
    'Weights from Input 2'
    """
    W, cells = _weights(net), _lattice(net)
    R = W.shape[1]
    panels = own_panels(R, side=4) if R <= _MOST_PANELS else own_panels(1, side=10)
    lattice.draw_planes(panels, cells, W)
    return current_figure()


def plotsompos(net: Network, P: Argument = None) -> "Figure":
    """Plot a map's first two weights, with neighbours joined, among the samples.

    MATLAB: ``plotsompos(net)``, ``plotsompos(net, P)``.

    Parameters
    ----------
    net : Network
    P : array_like (R, Q) or cell, optional

    Returns
    -------
    matplotlib Figure

    Examples
    --------
    >>> plotsompos(newsom([[0, 1], [0, 1]], [3, 2]), rand(2, 9)).axes[0].get_title()
    'SOM Weight Positions'
    """
    W, samples = _weights(net), np.zeros((2, 0)) if is_empty(P) else _samples(net, P)
    lattice.draw_positions(own_panels(1)[0], W, _links(net), samples)
    return current_figure()
