"""The error surface of one neuron, and a path across it."""

from typing import Any, NamedTuple

import numpy as np

from ..core.checks import conform, require_finite, scalar, vector
from .figures import pyplot
from .panels import remove, whole_figure
from .text import label


class Position(NamedTuple):
    """What ``plotep`` returns: where it drew, and the dots that the next call removes."""

    W: float
    B: float
    dots: list[Any]


def plotes(WV: Any, BV: Any, ES: Any, V: Any = (-37.5, 30)) -> Any:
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

    left, right = whole_figure(1, 2, first_3d=True)
    if list(left.figure.get_size_inches()) == list(plt.rcParams["figure.figsize"]):
        left.figure.set_size_inches(10, 4.8)
    left.computed_zorder = False  # or the surface would hide plotep's dots
    ground = left.plot_surface(W, B, np.full_like(ES, floor), facecolors=colours, shade=False)
    ground.set(edgecolor="grey", linewidth=0.2)
    left.plot_surface(W, B, ES, facecolors=colours, shade=False, zorder=3).set(
        edgecolor=(0, 0, 0, 0.25), linewidth=0.2
    )
    left.set(zlim=(floor, ES.max()), zlabel="Sum Squared Error")
    left.set_box_aspect(None, zoom=0.88)  # room for the z label
    left.view_init(elev=V[0, 1], azim=V[0, 0] - 90)  # MATLAB measures from the -y axis
    right.pcolormesh(W, B, steepness, cmap="cool", shading="gouraud")
    levels = np.unique(np.linspace(ES.min(), ES.max(), 14)[1:-1])
    right.contour(W, B, ES, levels, colors="white", linewidths=0.8)
    for ax, title in ((left, "Error Surface"), (right, "Error Contour")):
        label(ax, title, "Weight W", "Bias B")
        ax.set(xlim=(WV.min(), WV.max()), ylim=(BV.min(), BV.max()))
    return left, right


def plotep(W: Any, B: Any, E: Any, H: Position | None = None) -> Position:
    """Mark a weight and bias on the figure that ``plotes`` drew.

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
    panels = pyplot().gcf().axes
    if len(panels) != 2 or panels[0].name != "3d":
        raise ValueError("plotep draws on an error surface: call plotes first")
    left, right = panels
    floor = left.get_zlim()[0]
    lift = -0.05 * floor
    if H is not None:
        remove(H.dots)
        left.plot([H.W, W], [H.B, B], [floor + lift] * 2, "b", linewidth=2)
        right.plot([H.W, W], [H.B, B], "b", linewidth=2)
    left.plot([W], [B], [floor + lift], "k.", markersize=2)
    dot: dict[str, Any] = {"mfc": "white", "mec": "black", "markersize": 8, "zorder": 5}
    dots = [
        *left.plot([W], [B], [E + lift], "o", **dot),
        *left.plot([W], [B], [floor + lift], "o", **dot),
        *right.plot([W], [B], "o", **dot),
    ]
    return Position(W, B, dots)
