"""Plots of input and weight vectors, and of the maps that join them."""

from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import ArrayLike

from ..core.checks import Matrix, conform, require_finite
from .canvas.figures import pyplot
from .canvas.panels import empty_panel, held, only_curves, parts, with_round_ticks
from .canvas.styles import Style, style_in

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.lines import Line2D

_NEIGHBOURS = 1.1  # the furthest apart in M that two joined neurons are
_COLOURS = 64


def _adding_to(ax: "Axes") -> "Axes":
    only_curves.pop(ax, None)
    return with_round_ticks(ax)


def panel_unless_held(ax: "Axes | None") -> "Axes":
    """The given axes as they are; or else the current ones, cleared unless ``hold`` is on."""
    if ax is None and pyplot().gca() not in held:
        return empty_panel()
    return _adding_to(ax or pyplot().gca())


def _style(text: str, name: str) -> Style:
    style = style_in(text) if isinstance(text, str) else None
    if style is None:
        raise ValueError(f"{name} is {text!r}, but must be a style such as '+', 'o' or 'r--'")
    return style


def draw_map(ax: "Axes", points: Matrix, joined: np.ndarray) -> list["Line2D"]:
    """Red dots at the rows of ``points``, and blue lines between the pairs that are ``joined``."""
    first, second = np.nonzero(np.triu(joined | joined.T, 1))
    gaps = np.full((len(first), points.shape[1]), np.nan)  # so that one line draws them all
    path = np.stack([points[first], points[second], gaps], axis=1).reshape(-1, points.shape[1])
    return [*ax.plot(*path.T, "b-", linewidth=1), *ax.plot(*points.T, "r.", markersize=10)]


def draw_classes(
    ax: "Axes", X: Matrix, classes: np.ndarray, ends: tuple[float, float], shape: str
) -> list["Line2D"]:
    """Mark the columns of X, in colours that run from the lowest class to the highest."""
    low, high = ends
    span = max(high, high - low) or 1
    shades = np.floor((classes - low) * (_COLOURS - 2) / span + 0.5).astype(int)
    ax.patch.set_facecolor("0.5")  # unlike the axes' own colour, this goes with the next plot
    points = np.pad(X[:3], [(0, 2), (0, 0)])[: 3 if ax.name == "3d" else 2]
    colours, style = pyplot().get_cmap("jet", _COLOURS), Style(marker=shape).keywords(ax)
    if shape != ".":
        style["markerfacecolor"] = "none"
    return [
        ax.plot(*points[:, shades == shade], color=colours(shade), **style)[0]
        for shade in np.unique(shades)
    ]


def plotsm(W: ArrayLike, M: ArrayLike, *, ax: "Axes | None" = None) -> list["Line2D"]:
    """Plot a self-organising map: each neuron at its first two weights, joined to its neighbours.

    MATLAB: ``plotsm(W, M)``.

    Parameters
    ----------
    W : array_like (S, R)
        Two columns or more.
    M : array_like (S, S)
        The distances between the neurons.
    ax : matplotlib Axes, optional
        Add to these. Otherwise the current plot is replaced, unless ``hold`` is on.

    Returns
    -------
    list of Line2D
        The lines and the dots.

    Examples
    --------
    >>> [lines, dots] = plotsm([[0, 0], [1, 2]], nbman(2))
    >>> dots.get_ydata()
    array([0., 2.])
    """
    W, M = conform("W:SxR M:SxS", W, M)
    if W.shape[1] < 2:
        raise ValueError(f"W is {len(W)}x{W.shape[1]}, but needs two columns or more to be drawn")
    ax = panel_unless_held(ax)
    ax.set(xlabel="W(i,1)", ylabel="W(i,2)")
    held.discard(ax)
    return draw_map(ax, W[:, :2], M <= _NEIGHBOURS)


def plotvec(
    X: ArrayLike, C: ArrayLike | None = None, marker: str = "+", *, ax: "Axes | None" = None
) -> list["Line2D"]:
    """Add vectors to the current plot, coloured by class, on a grey background.

    MATLAB: ``plotvec(X, C, marker)``.

    Parameters
    ----------
    X : array_like (R, Q)
        One row lies on y = 0. Of three or more, the first three are drawn in 3-D.
    C : array_like (1, Q), optional
        A number, such as the class, that picks each colour. By default they run evenly.
    marker : str, optional
    ax : matplotlib Axes, optional

    Returns
    -------
    list of Line2D
        One for each colour.

    Examples
    --------
    >>> len(plotvec([[0, 1, 2], [0, 1, 0]], [1, 2, 1], 'o'))
    2
    """
    X, C = conform("X:RxQ C?:1xQ", X, C)
    require_finite(X=X, C=C)
    shape = _style(marker, "marker").marker or "+"
    values = np.linspace(0, 1, X.shape[1]) if C is None else C[0]
    if ax is None:
        ax = pyplot().gca()
        if ax in parts or (len(X) > 2 and not ax.has_data()):
            ax = empty_panel(three_d=len(X) > 2)
    held.discard(_adding_to(ax))
    return draw_classes(ax, X, values, (values.min(), values.max()), shape)


def plotv(X: ArrayLike, style: str = "-", *, ax: "Axes | None" = None) -> list["Line2D"]:
    """Plot vectors as lines from the origin.

    MATLAB: ``plotv(X, style)``.

    Parameters
    ----------
    X : array_like (R, Q)
        Two rows or more, of which the first two are drawn.
    style : str, optional
    ax : matplotlib Axes, optional
        Add to these. Otherwise the current plot is replaced, unless ``hold`` is on.

    Returns
    -------
    list of Line2D
        One for each column.

    Examples
    --------
    >>> plotv([[3], [4]])[0].get_ydata()
    array([0., 4.])
    """
    (X,), chosen = conform("X:RxQ", X), _style(style, "style")
    if len(X) < 2:
        raise ValueError(f"X is {len(X)}x{X.shape[1]}, but needs two rows or more to be drawn")
    ax, origin = panel_unless_held(ax), np.zeros(X.shape[1])
    return ax.plot(np.array([origin, X[0]]), np.array([origin, X[1]]), **chosen.keywords(ax))
