"""The error surface of one neuron, and a path across it."""

from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ..core.checks import conform, require_finite, scalar, vector
from .canvas.figures import pyplot
from .canvas.panels import enlarge, remove, whole_figure
from .canvas.text import label

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.lines import Line2D
    from mpl_toolkits.mplot3d import Axes3D


class Position(NamedTuple):
    """What ``plotep`` returns: where it drew, and the dots that the next call removes."""

    W: float
    B: float
    dots: list["Line2D"]


def _name_panels(left: "Axes3D", right: "Axes") -> None:
    from matplotlib.ticker import MaxNLocator

    enlarge(pyplot().gcf(), 10, 4.8)
    label(left, "Error Surface", "Weight W", "Bias B")
    label(right, "Error Contour", "Weight W", "Bias B")
    left.set_zlabel("Sum Squared Error")
    left.locator_params(nbins=4)  # more ticks would overlap
    for axis in (left.xaxis, left.yaxis):  # and so would the two at a corner
        axis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10], prune="both"))
    left.set_box_aspect(None, zoom=0.88)  # room for the z label


def plotes(
    WV: ArrayLike, BV: ArrayLike, ES: ArrayLike, V: ArrayLike = (-37.5, 30)
) -> tuple["Axes", "Axes"]:
    """Plot an error surface beside its contours, both coloured by steepness.

    MATLAB: ``plotes(WV, BV, ES)``, ``plotes(WV, BV, ES, V)``.

    Parameters
    ----------
    WV : array_like (1, N)
        Weights.
    BV : array_like (1, M)
        Biases.
    ES : array_like (M, N)
        The errors, from ``errsurf``.
    V : array_like (1, 2), optional
        The view, as MATLAB's azimuth and elevation.

    Returns
    -------
    left, right : Axes

    Examples
    --------
    >>> WV, BV = colon(-2, 2), colon(-1, 1)
    >>> panels = plotes(WV, BV, errsurf([1, 2], [0.2, 0.8], WV, BV, 'logsig'))
    >>> [ax.get_title() for ax in panels]
    ['Error Surface', 'Error Contour']
    """
    WV, BV, ES, V = conform("WV:1xN BV:1xM ES:MxN V:1x2", vector(WV, "WV"), vector(BV, "BV"), ES, V)
    require_finite(WV=WV, BV=BV, ES=ES)
    if min(ES.shape) < 2:
        raise ValueError("plotes needs at least two weights and two biases")
    plt, (W, B) = pyplot(), np.meshgrid(WV, BV)
    steepness = np.hypot(*np.gradient(ES))
    colours = plt.get_cmap("cool")(plt.Normalize()(steepness))
    floor = 2 * ES.min() - ES.max() if ES.min() < ES.max() else ES.min() - 1

    left: Axes3D
    left, right = whole_figure(1, 2, first_3d=True)
    left.computed_zorder = False  # or the surface would hide plotep's dots
    ground = left.plot_surface(W, B, np.full_like(ES, floor), facecolors=colours, shade=False)
    ground.set(edgecolor="grey", linewidth=0.2)
    left.plot_surface(W, B, ES, facecolors=colours, shade=False, zorder=3).set(
        edgecolor=(0, 0, 0, 0.25), linewidth=0.2
    )
    left.set(zlim=(floor, ES.max()))
    left.view_init(elev=V[0, 1], azim=V[0, 0] - 90)  # MATLAB measures from the -y axis
    right.pcolormesh(W, B, steepness, cmap="cool", shading="gouraud")
    levels = np.unique(np.linspace(ES.min(), ES.max(), 14)[1:-1])
    right.contour(W, B, ES, levels, colors="white", linewidths=0.8)
    _name_panels(left, right)
    for ax in (left, right):
        ax.set(xlim=(WV.min(), WV.max()), ylim=(BV.min(), BV.max()))
    return left, right


def _surface_panels(E: float) -> list["Axes3D"]:
    """The two panels of ``plotes``; where there are none, a pair without a surface."""
    panels = pyplot().gcf().axes
    if len(panels) != 2 or panels[0].name != "3d":
        panels = whole_figure(1, 2, first_3d=True)
        panels[0].set(zlim=(-abs(E) or -1, abs(E) or 1) if np.isfinite(E) else (-1, 1))
        _name_panels(*panels)
    return panels


def plotep(W: ArrayLike, B: ArrayLike, E: ArrayLike, H: Position | None = None) -> Position:
    """Mark a weight and bias on the figure that ``plotes`` drew, or else on empty panels.

    MATLAB: ``H = plotep(W, B, E)``, ``H = plotep(W, B, E, H)``.

    Parameters
    ----------
    W, B, E : float
        The weight, the bias and their error.
    H : optional
        The previous result. The marks move on from there and leave a trail.

    Returns
    -------
    H : tuple
        W, B and the list of marks, which are Line2D objects.

    Examples
    --------
    >>> panels = plotes([0, 1], [0, 1], [[3, 2], [2, 1]])
    >>> H = plotep(0, 0, 3)
    >>> plotep(1, 1, 1, H).W
    1.0
    """
    W, B, E = scalar(W, "W"), scalar(B, "B"), scalar(E, "E")
    if H is not None and not isinstance(H, Position):
        raise TypeError("H must be what an earlier call of plotep returned")
    left, right = _surface_panels(E)
    floor = left.get_zlim()[0]
    lift = -0.05 * floor
    if H is not None:
        remove(H.dots)
        left.plot([H.W, W], [H.B, B], [floor + lift] * 2, "b", linewidth=2)
        right.plot([H.W, W], [H.B, B], "b", linewidth=2)
    left.plot([W], [B], [floor + lift], "k.", markersize=2)
    dot: dict = {"mfc": "white", "mec": "black", "markersize": 8, "zorder": 5}
    dots = [
        *left.plot([W], [B], [E + lift], "o", **dot),
        *left.plot([W], [B], [floor + lift], "o", **dot),
        *right.plot([W], [B], "o", **dot),
    ]
    return Position(W, B, dots)
