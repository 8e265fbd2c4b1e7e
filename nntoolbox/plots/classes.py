"""Plots of a perceptron's inputs and decision boundaries."""

from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import ArrayLike

from ..core.checks import Matrix, conform, require_finite, vector
from .canvas.figures import pyplot
from .canvas.panels import empty_panel, remove, titled_panel
from .canvas.styles import Style
from .canvas.text import label

if TYPE_CHECKING:
    from matplotlib.artist import Artist
    from matplotlib.axes import Axes
    from matplotlib.lines import Line2D
    from mpl_toolkits.mplot3d import Axes3D

_MARKERS = {(0, 0): "o", (0, 1): "*", (1, 0): "+", (1, 1): "x"}


def _three_rows(matrix: Matrix, name: str, what: str = "rows") -> Matrix:
    if len(matrix) > 3:
        raise ValueError(f"{name} has {len(matrix)} {what}, but at most 3 can be drawn")
    return np.pad(matrix, [(0, 3 - len(matrix)), (0, 0)])


def plotpv(
    P: ArrayLike, T: ArrayLike, V: ArrayLike | None = None, *, ax: "Axes | None" = None
) -> list["Line2D"]:
    """Plot input vectors, with a marker for each class.

    MATLAB: ``plotpv(P, T)``, ``plotpv(P, T, V)``.

    Parameters
    ----------
    P : array_like (R, Q)
        Up to 3 rows.
    T : array_like (S, Q) of 0 and 1
        Up to 3 rows. The plot is 3-D if either has 3.
    V : array_like (1, 4) or (1, 6), optional
        The axis limits: x low, x high, y low, y high, ...
    ax : matplotlib Axes, optional
        Replace what these show. Otherwise the current plot is replaced, unless ``hold`` is on.

    Returns
    -------
    list of Line2D
        One for each class.

    Examples
    --------
    >>> [line.get_marker() for line in plotpv([[0, 1], [0, 1]], [[0, 1]])]
    ['o', '+']
    """
    P, T = conform("P:RxQ T:SxQ", P, T)
    require_finite(P=P, T=T)
    if not np.isin(T, (0, 1)).all():
        raise ValueError("T must hold only 0 and 1; for targets of -1 and 1, pass T > 0")
    axes = 3 if max(len(P), len(T)) > 2 else 2
    P, T = _three_rows(P, "P"), _three_rows(T, "T")
    margins = 0.4 * np.ptp(P, axis=1) + [0.1, 0.1, 0.1 * (np.ptp(P[2]) == 0)]
    limits = np.column_stack([P.min(axis=1) - margins, P.max(axis=1) + margins])
    given = np.zeros(0) if V is None else vector(V, "V")
    if V is not None and len(given) not in (4, 6):
        raise ValueError(f"V has {len(given)} numbers, but needs a low and a high for each axis")
    ax, lines = titled_panel(ax, three_d=axes == 3), []
    if ax.lines and ax.name != "3d":  # what is held must stay in view
        lows, highs = ax.dataLim.get_points() + [[-0.1], [0.1]]
        limits[:2] = np.column_stack([np.fmin(limits[:2, 0], lows), np.fmax(limits[:2, 1], highs)])
    limits.flat[: len(given)] = given
    for target in np.unique(T, axis=1).T:
        points = P[:axes, (target[:, np.newaxis] == T).all(axis=0)]
        style = Style("br"[int(target[2])], marker=_MARKERS[int(target[0]), int(target[1])])
        lines += ax.plot(*points, **style.keywords(ax), markerfacecolor="none")
    label(ax, "Vectors to be Classified", "P(1)", "P(2)")
    ax.set(xlim=limits[0], ylim=limits[1])
    if axes == 3:
        ax.set(zlim=limits[2], zlabel="P(3)")
    return lines


def _plane(ax: "Axes3D", w: Matrix, b: float, colour: str) -> "Artist":
    limits = [ax.get_xlim(), ax.get_ylim(), ax.get_zlim()]
    solved = 2 if w[2] else int(np.abs(w).argmax())  # an upright plane has no z(x, y)
    free = [axis for axis in range(3) if axis != solved]
    grid = list(np.meshgrid(*(np.linspace(limits[axis][0], limits[axis][1], 21) for axis in free)))
    height = -(b + w[free[0]] * grid[0] + w[free[1]] * grid[1]) / w[solved]
    inside = (min(limits[solved]) <= height) & (height <= max(limits[solved]))
    grid.insert(solved, height)
    corners = [np.where(inside, coordinate, np.nan) for coordinate in grid]
    plane = ax.plot_surface(
        *corners, color=colour, alpha=0.3, edgecolor="grey", lw=0.3, shade=False
    )
    ax.set(xlim=limits[0], ylim=limits[1], zlim=limits[2])
    return plane


def _line(ax: "Axes", w: Matrix, b: float, colour: str) -> "Artist":
    x, y = np.array(ax.get_xlim()), np.array(ax.get_ylim())
    if w[1]:
        y = -(b + w[0] * x) / w[1]
    else:
        x = np.full(2, -b / w[0])
    return ax.plot(x, y, colour, scalex=False, scaley=False)[0]


def plotpc(
    W: ArrayLike, B: ArrayLike | None, H: "list[Artist] | None" = None, *, ax: "Axes | None" = None
) -> list["Artist"]:
    """Add each neuron's decision boundary to the plot that ``plotpv`` drew.

    MATLAB: ``H = plotpc(W, B)``, ``H = plotpc(W, B, H)``.

    Parameters
    ----------
    W : array_like (S, R)
        Up to 3x3.
    B : array_like (S, 1) or None
    H : list, optional
        An earlier result, which is removed.
    ax : matplotlib Axes, optional

    Returns
    -------
    H : list
        A line, or in 3-D a plane, for each neuron. It is empty if the weights are all 0.

    Examples
    --------
    >>> lines = plotpv([[0, 1], [0, 1]], [[0, 1]])
    >>> plotpc([[1, 1]], -1)[0].get_ydata()
    array([ 1.5, -0.5])
    """
    W, B = conform("W:SxR B?:Sx1", W, B)
    require_finite(W=W, B=B)
    biases, three_d = np.zeros(len(W)) if B is None else B[:, 0], max(W.shape) > 2
    weights = _three_rows(_three_rows(W.T, "W", "columns").T, "W")
    if ax is None:
        figure = pyplot().gcf()
        ax = figure.gca() if figure.axes else empty_panel(three_d=three_d)
    if W.shape[1] == 3 and ax.name != "3d":
        raise ValueError("three inputs need 3-D axes: call plotpv first")
    remove([] if H is None else H)
    draw = _plane if ax.name == "3d" else _line
    return [
        draw(ax, w, b, colour) if w.any() else ax.plot([], [])[0]
        for w, b, colour in zip(weights, biases, "brg")
    ]
