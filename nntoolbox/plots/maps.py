"""The picture of a self-organising map's weights or positions."""

from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import ArrayLike

from ..core.checks import conform, scalar
from ..layers.distances import dist
from .canvas.figures import pyplot
from .canvas.panels import held, titled_panel
from .vectors import draw_map, panel_unless_held

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.lines import Line2D


def plotsom(
    W: ArrayLike, D: ArrayLike | None = None, nd: ArrayLike = 1, *, ax: "Axes | None" = None
) -> list["Line2D"]:
    """Plot a map's neurons as red dots, joined to their neighbours by blue lines.

    MATLAB: ``plotsom(W, D, nd)``, ``plotsom(pos)``.

    Parameters
    ----------
    W : array_like (S, R) or (n, S)
        The weights; or alone, the positions. Of three dimensions or more, three are drawn.
    D : array_like (S, S), optional
        The distances between the neurons.
    nd : float, optional
        Neighbours are at most this far apart.
    ax : matplotlib Axes, optional
        Add to these. Otherwise the current plot is replaced, unless ``hold`` is on.

    Returns
    -------
    list of Line2D
        The lines and the dots.

    Examples
    --------
    >>> [lines, dots] = plotsom(gridtop(2, 2))
    >>> dots.get_ydata()
    array([0., 0., 1., 1.])
    """
    title, axis = "Weight Vectors", "W(i,{})"
    if D is None:
        (positions,) = conform("pos:NxS", W)
        W, D, title, axis = positions.T, dist(positions), "Neuron Positions", "position({},i)"
    points, distances = conform("W:SxR D:SxS", W, D)
    joined = np.triu(distances <= scalar(nd, "nd") + 1e-10, 1)
    if points.shape[1] > 3:
        print("Warning - PLOTSOM only shows first three dimensions.")
    if (
        ax is None
        and points.shape[1] > 2
        and not (pyplot().gca() in held and pyplot().gca().has_data())
    ):
        ax = titled_panel(three_d=True)
    ax = panel_unless_held(ax)
    names = "xyz" if ax.name == "3d" else "xy"
    points = np.pad(points, [(0, 0), (0, 2)])[:, : len(names)]
    first, second = joined.nonzero()
    joined[first, second] = (points[first] != points[second]).any(axis=1)
    drawn = draw_map(ax, points, joined)
    ax.set(title=title, **{f"{name}label": axis.format(k) for k, name in enumerate(names, 1)})
    if joined.any():
        ax.set_aspect("equal", adjustable="box")
    return drawn
