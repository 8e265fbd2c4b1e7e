"""Plots of a matrix: surfaces and contours."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from ...core.checks import Matrix, describe, vector
from ...core.containers import Value
from ...core.nargout import leading, wanted
from ...plots.canvas.figures import pyplot
from ...results import Results
from ..builtins.arguments import OfSeveral
from ..language.values import numeric
from ..registry import builtin
from .arguments import data_and_style, drawing, known_pairs, split_pairs
from .colours import colour_edges, colour_map
from .handles import handles, notes
from .images import imagesc  # noqa: F401  handles that 0.2.0 pickled name it here
from .overhead import show_the_highest
from .properties import finish
from .targets import next_axes, select_axes

if TYPE_CHECKING:
    from matplotlib.contour import ContourSet
    from mpl_toolkits.mplot3d import Axes3D

_contours = builtin("Drawing", results=2, quiet=True, draws=True, check=known_pairs())


def _grid(args: Sequence[Value]) -> tuple[list[Matrix], Sequence[Value]]:
    """X, Y and Z from ``(Z, ...)`` or ``(x, y, Z, ...)``, and the other arguments."""
    if len(args) < 3:
        args = [*(np.arange(1, n + 1) for n in numeric(args[0]).shape[::-1]), *args]
    x, y, z = map(numeric, args[:3])
    if 1 in x.shape:
        x, y = np.meshgrid(x, y)
    if not x.shape == y.shape == z.shape:
        raise ValueError(f"Z is {describe(z.shape)}, but x and y make it {describe(x.shape)}")
    return [x, y, np.where(np.isfinite(z), z, np.nan)], args[3:]


def _levels(z: Matrix, given: Sequence[Value]) -> Matrix:
    """One whole number says how many levels; anything else is the levels themselves."""
    from matplotlib.ticker import MaxNLocator

    finite = z[np.isfinite(z)]
    low, high = (finite.min(), finite.max()) if finite.size else (0, 0)
    if not given:
        return np.asarray(MaxNLocator(10, steps=[1, 2, 5, 10]).tick_values(low, high))
    levels = vector(given[0], "the levels")
    if len(levels) == 1 and levels[0] >= 1 and levels[0].is_integer():
        levels = np.linspace(low, high, int(levels[0]) + 2)[1:-1]
    return np.unique(levels)


def _surface(args: Sequence[Value], wires: bool, contours: bool = False) -> Value:
    data, pairs = split_pairs(select_axes(args))
    grid = _grid(data)[0]
    ax: Axes3D = next_axes(three_d=True)
    if ax.name != "3d":  # held 2-D axes show it from above
        x, y, z = grid
        net = ax.pcolormesh(x, y, z[:-1, :-1] if min(z.shape) > 1 else z, cmap=colour_map(ax))
        wires = contours = False
    else:
        net = ax.plot_surface(*grid, cmap=colour_map(ax), edgecolor="k", linewidth=0.2)
    if min(grid[2].shape) > 1:
        notes(net).surface = [coordinate.copy() for coordinate in grid]
    show_the_highest(ax)
    if wires:
        net.autoscale_None()
        notes(net).heights = net.get_array()
        net.set(array=None, facecolor="white", linewidth=0.7)
        colour_edges(net)
    if contours:
        floor = np.nanmin(grid[2]) - 0.3 * (np.nanmax(grid[2]) - np.nanmin(grid[2]))
        ax.contour(*grid, _levels(grid[2], []), offset=floor, cmap=colour_map(ax), linewidths=0.8)
        ax.set_zlim(bottom=floor)
    return finish([net], pairs)


def _in_space(usage: str, wires: bool, contours: bool = False, aliases: str = "") -> OfSeveral:
    return drawing(usage, aliases)(lambda *args: _surface(args, wires, contours))


mesh = _in_space("mesh(x, y, Z): a net of wires, also of Z alone", True, aliases="meshz waterfall")
surf = _in_space("surf(x, y, Z): a coloured surface, also of Z alone", False)
meshc = _in_space("meshc(x, y, Z): mesh with contours under it", True, True)
surfc = _in_space("surfc(x, y, Z): surf with contours under it", False, True)


def _contour_matrix(grid: Sequence[Matrix], levels: Matrix) -> Matrix:
    """Each piece of a contour as a column [level; number of points], and then its points."""
    from contourpy import contour_generator

    x, y, z = grid
    tracer = contour_generator(x, y, np.ma.masked_invalid(z), line_type="Separate")
    blocks = [np.empty((0, 2))]
    for level in levels:
        for piece in tracer.lines(level):
            blocks += [np.array([[level, len(piece)]]), np.asarray(piece)]
    return np.vstack(blocks).T.copy()


def _contour(
    args: Sequence[Value], filled: bool, nargout: int, three_d: bool = False
) -> Value | Results:
    rest, pairs = split_pairs(select_axes(args))
    data, style = data_and_style(rest)
    (grid, given), ax = _grid(data), next_axes(three_d)
    levels = _levels(grid[2], given)
    drawn: ContourSet
    if filled:
        ends = [np.nanmin(grid[2]), np.nextafter(np.nanmax(grid[2]), np.inf)]
        drawn = ax.contourf(*grid, np.unique([*levels, *ends]), cmap=colour_map(ax))
    elif style.colour:
        drawn = ax.contour(*grid, levels, colors=style.colour_on(ax), linestyles=style.line or "-")
        notes(drawn).told["color"] = style.colour
    else:
        drawn = ax.contour(*grid, levels, linestyles=style.line or "-", cmap=colour_map(ax))
    return leading([_contour_matrix(grid, levels), finish([drawn], pairs)], wanted(nargout, 2))


@_contours
def contour(*args: Value, nargout: int = 1) -> Value | Results:
    """MATLAB's ``[C, h] = contour(Z)``, ``contour(x, y, Z, levels, style)``. C has, for each piece,
    a column [level; number of points] and then the points; their order may differ from MATLAB's.

    >>> contour([[0, 1], [0, 1]], 0.5)[0]
    array([0.5, 1.5, 1.5])
    """
    return _contour(args, False, nargout)


@_contours
def contourf(*args: Value, nargout: int = 1) -> Value | Results:
    """MATLAB's ``contourf(Z)``, ``contourf(x, y, Z, levels)``: ``contour`` with the bands filled.

    >>> C = contourf([[1, 2], [3, 5]])
    """
    return _contour(args, True, nargout)


@_contours
def contour3(*args: Value, nargout: int = 1) -> Value | Results:
    """MATLAB's ``contour3(x, y, Z, levels)``: ``contour`` with each line at its own height.

    >>> C = contour3([[1, 2], [3, 5]])
    """
    return _contour(args, False, nargout, three_d=True)


@builtin("Drawing", aliases="camlight", results=0)
def lighting(*args: Value) -> None:
    """MATLAB's ``lighting phong`` and ``camlight``. Surfaces are not lit, so they change nothing.

    >>> lighting('phong')
    """


@builtin("Drawing", quiet=True, draws=True)
def clabel(*args: Value) -> Value:
    """MATLAB's ``clabel(C)``, ``clabel(C, h)``: write the levels on the newest contour plot.

    >>> h = clabel(contour([[1, 2], [3, 5]]))
    """
    ax = pyplot().gca()
    plots = [drawn for drawn in ax.collections if hasattr(drawn, "levels")]
    if not plots:
        raise ValueError("clabel writes on a contour plot: call contour first")
    return handles(ax.clabel(plots[-1], fontsize=8, colors="k" if plots[-1].filled else None))


@drawing()
def pcolor(*args: Value) -> Value:
    """MATLAB's ``pcolor(C)``, ``pcolor(x, y, C)``: cells coloured by their first corner.

    >>> h = pcolor([[1, 2], [3, 5]])
    """
    data, pairs = split_pairs(select_axes(args))
    (x, y, z), ax = _grid(data)[0], next_axes()
    return finish([ax.pcolormesh(x, y, z[:-1, :-1], cmap=colour_map(ax))], pairs)
