"""Drawing. As in MATLAB, a new plot replaces the last unless ``hold`` is on."""

from typing import Any

import numpy as np

from ...core.checks import count, vector
from ...core.nargout import leading, wanted
from ...plots import curves
from ...plots.figures import pyplot
from ...plots.panels import colour_maps, empty_panel, held
from ..language.values import numeric, simple
from ..registry import builtin


def _next_axes(three_d: bool = False) -> Any:
    ax = pyplot().gca()
    if ax not in held:
        return empty_panel(three_d=three_d)
    if three_d and ax.name != "3d":
        if ax.has_data():
            raise ValueError("a 3-D plot cannot be added to a 2-D one: start a new figure")
        ax = empty_panel(three_d=True)
        held.add(ax)
    return ax


def _scaled(args: tuple[Any, ...], logarithmic: str = "") -> list[Any]:
    ax = _next_axes()
    if not ax.has_data():
        for name in logarithmic:
            getattr(ax, f"set_{name}scale")("log", nonpositive="mask")
    lines = curves.plot(*args, ax=ax)
    for drawn in lines:
        if drawn.get_marker() in list("osd^v<>ph") and "markerfacecolor" not in map(_word, args):
            drawn.set_markerfacecolor("none")
    return lines


def _word(arg: Any) -> str:
    return arg.lower() if isinstance(arg, str) else ""


def _colour_map() -> str:
    return colour_maps.get(pyplot().gcf(), "viridis")


def _x_y_style(args: tuple[Any, ...]) -> tuple[Any, Any, str]:
    data = [arg for arg in args if not isinstance(arg, str)]
    style = next((arg for arg in args if isinstance(arg, str) and arg != "filled"), "")
    return (*curves.columns_of(*[None, *data][-2:] if len(data) < 3 else data[:2]), style)


def _colour(style: str) -> str | None:
    return (
        next((letter for letter in style if letter in "bgrcmykw"), None) if len(style) < 5 else None
    )


@builtin("Drawing", quiet=True, draws=True)
def plot(*args: Any) -> list[Any]:
    """MATLAB's ``plot(x, y, style, ...)``: ``nntoolbox.plot``, obeying ``hold``.

    Examples
    --------
    >>> len(plot([[1, 2]], [[3, 4]], 'r+'))
    1
    """
    return _scaled(args)


@builtin("Drawing", quiet=True, draws=True)
def semilogx(*args: Any) -> list[Any]:
    """MATLAB's ``semilogx(x, y)``: ``plot`` with a logarithmic x axis.

    Examples
    --------
    >>> semilogx([[1, 10]])[0].axes.get_xscale()
    'log'
    """
    return _scaled(args, "x")


@builtin("Drawing", quiet=True, draws=True)
def semilogy(*args: Any) -> list[Any]:
    """MATLAB's ``semilogy(x, y)``: ``plot`` with a logarithmic y axis.

    Examples
    --------
    >>> semilogy([[1, 10]])[0].axes.get_yscale()
    'log'
    """
    return _scaled(args, "y")


@builtin("Drawing", quiet=True, draws=True)
def loglog(*args: Any) -> list[Any]:
    """MATLAB's ``loglog(x, y)``: ``plot`` with both axes logarithmic.

    Examples
    --------
    >>> loglog([[1, 10]])[0].axes.get_xscale()
    'log'
    """
    return _scaled(args, "xy")


@builtin("Drawing", quiet=True, draws=True)
def line(x: Any, y: Any, *properties: Any) -> list[Any]:
    """MATLAB's ``line(x, y)``: add a line, whatever ``hold`` says.

    Examples
    --------
    >>> len(line([[0, 1]], [[0, 1]]))
    1
    """
    return curves.plot(x, y, *properties)


@builtin("Drawing", quiet=True, draws=True)
def stairs(*args: Any) -> list[Any]:
    """MATLAB's ``stairs(y)``, ``stairs(x, y)``.

    Examples
    --------
    >>> stairs([[1, 2]])[0].get_drawstyle()
    'steps-post'
    """
    return curves.plot(*args, ax=_next_axes(), drawstyle="steps-post")


@builtin("Drawing", quiet=True, draws=True)
def plot3(x: Any, y: Any, z: Any, style: Any = "") -> list[Any]:
    """MATLAB's ``plot3(x, y, z, style)``.

    Examples
    --------
    >>> plot3([[0, 1]], [[0, 1]], [[0, 1]])[0].axes.name
    '3d'
    """
    ax = _next_axes(three_d=True)
    coordinates = np.broadcast_arrays(*(curves.columns_of(None, v)[1].T for v in (x, y, z)))
    return [ax.plot(*curve, style)[0] for curve in zip(*coordinates)]


@builtin("Drawing", quiet=True, draws=True)
def stem(*args: Any) -> list[Any]:
    """MATLAB's ``stem(y)``, ``stem(x, y, colour)``.

    Examples
    --------
    >>> len(stem([[1, 2]]))
    1
    """
    (x, y, style), ax = _x_y_style(args), _next_axes()
    pairs = enumerate(zip(*np.broadcast_arrays(x.T, y.T)))
    return [ax.stem(*pair, linefmt=_colour(style) or f"C{k}", basefmt="k") for k, pair in pairs]


@builtin("Drawing", quiet=True, draws=True)
def bar(*args: Any) -> list[Any]:
    """MATLAB's ``bar(y)``, ``bar(x, y, width, colour)``. The columns of a matrix stand side by
    side.

    Examples
    --------
    >>> len(bar([[1, 2], [3, 4]]))
    2
    """
    data, width = [arg for arg in args if not isinstance(arg, str)], 0.8
    if len(data) > 1 and np.size(data[-1]) == 1 < np.size(data[0]):
        width = numeric(data.pop()).item()
    x, y, style = _x_y_style((*data, *(arg for arg in args if isinstance(arg, str))))
    stacked = "stacked" in map(_word, args)
    ax, places, groups = _next_axes(), x[:, 0], 1 if stacked else y.shape[1]
    floors = (y.cumsum(axis=1) - y) * stacked
    if len(places) <= 15 and np.array_equal(places, np.round(places)):
        ax.set_xticks(places)
    width *= (np.diff(np.sort(places)).min() if len(places) > 1 else 1) / groups
    return [
        ax.bar(
            places + (k % groups - (groups - 1) / 2) * width,
            heights,
            width,
            floors[:, k],
            color=_colour(style),
        )
        for k, heights in enumerate(y.T)
    ]


@builtin("Drawing", results=2, quiet=True, counts_zero=True, draws=True)
def hist(y: Any, bins: Any = 10, *, nargout: int = 1) -> Any:
    """MATLAB's ``[n, centres] = hist(y, bins)`` for a vector y; it draws if ``nargout`` is 0.
    ``bins`` is a number, or the centres.

    Examples
    --------
    >>> hist([[1, 2, 2, 5]], 2)
    array([[3., 1.]])
    """
    values = vector(y, "y")
    values, centres = values[~np.isnan(values)], vector(bins, "bins")
    if len(centres) == 1:
        n, low, high = count(bins, "bins", least=1), values.min(), values.max()
        if low == high:
            low, high = low - n // 2 - 0.5, high + (n + 1) // 2 - 0.5
        edges = low + (high - low) / n * np.arange(n + 1)
        centres = edges[:-1] + (high - low) / n / 2
        inner = edges[1:-1]
    else:
        inner = (centres[:-1] + centres[1:]) / 2
    counts = np.bincount(np.searchsorted(inner, values), minlength=len(centres)).astype(float)
    if nargout == 0:
        return bar(centres, counts, 1)
    return leading([simple(counts[None]), simple(centres[None].copy())], wanted(nargout, 2))


@builtin("Drawing", quiet=True, draws=True)
def scatter(x: Any, y: Any, *options: Any) -> Any:
    """MATLAB's ``scatter(x, y, sizes, colours, style, 'filled')``.

    Examples
    --------
    >>> len(scatter([[1, 2]], [[3, 4]], 'r').get_offsets())
    2
    """
    sizes, colours = [*(numeric(o) for o in options if not isinstance(o, str)), None, None][:2]
    style = "".join(o for o in options if isinstance(o, str) and o != "filled")
    if colours is not None and (colours.size == np.size(x) or colours.shape[1] != 3):
        colours = colours.ravel()
    return _next_axes().scatter(
        numeric(x).ravel(),
        numeric(y).ravel(),
        s=sizes.ravel() if sizes is not None and sizes.size else None,
        c=_colour(style) if colours is None else colours,
        marker=style.strip("bgrcmykw") or "o",
    )


def _grid(args: tuple[Any, ...]) -> tuple[list[Any], tuple[Any, ...]]:
    """X, Y and Z from ``(Z, ...)`` or ``(x, y, Z, ...)``, and the other arguments."""
    if len(args) < 3:
        args = (*(np.arange(1, n + 1) for n in numeric(args[0]).shape[::-1]), *args)
    x, y, z = map(numeric, args[:3])
    return [*(np.meshgrid(x, y) if 1 in x.shape else (x, y)), z], args[3:]


@builtin("Drawing", quiet=True, draws=True)
def mesh(*args: Any) -> Any:
    """MATLAB's ``mesh(Z)``, ``mesh(x, y, Z)``.

    Examples
    --------
    >>> mesh([[1, 2], [3, 5]]).axes.name
    '3d'
    """
    grid = _grid(args)[0]
    colours = pyplot().get_cmap(_colour_map())(pyplot().Normalize()(grid[2]))
    net = _next_axes(three_d=True).plot_surface(
        *grid, facecolors=colours, shade=False, linewidth=0.7
    )
    net.set_facecolor("white")
    return net


@builtin("Drawing", quiet=True, draws=True)
def surf(*args: Any) -> Any:
    """MATLAB's ``surf(Z)``, ``surf(x, y, Z)``.

    Examples
    --------
    >>> surf([[1, 2], [3, 5]]).axes.name
    '3d'
    """
    return _next_axes(three_d=True).plot_surface(*_grid(args)[0], cmap=_colour_map())


@builtin("Drawing", results=2, quiet=True, draws=True)
def contour(*args: Any, nargout: int = 1) -> Any:
    """MATLAB's ``contour(Z)``, ``contour(x, y, Z, levels, colour)``.

    Examples
    --------
    >>> contour([[1, 2], [3, 5]], [[2, 2]]).levels
    array([2.])
    """
    grid, rest = _grid(args)
    levels = next((numeric(arg) for arg in rest if not isinstance(arg, str)), numeric(8))
    drawn = _next_axes().contour(
        *grid,
        count(levels, "levels") if levels.size == 1 else np.unique(levels),
        colors=_colour("".join(arg for arg in rest if isinstance(arg, str))),
    )
    return leading([drawn, drawn], wanted(nargout, 2))


@builtin("Drawing", quiet=True, draws=True)
def imagesc(A: Any, limits: Any = None) -> Any:
    """MATLAB's ``imagesc(A, [low high])``: a matrix as coloured squares.

    Examples
    --------
    >>> imagesc([[1, 2]]).get_size()
    (1, 2)
    """
    a = numeric(A)
    extent = (0.5, a.shape[1] + 0.5, len(a) + 0.5, 0.5)
    image = _next_axes().imshow(a, extent=extent, aspect="auto", cmap=_colour_map())
    if limits is not None:
        image.set_clim(*vector(limits, "the limits"))
    pyplot().sci(image)
    return image


@builtin("Drawing", quiet=True, draws=True)
def contourf(*args: Any) -> Any:
    """MATLAB's ``contourf(Z)``, ``contourf(x, y, Z, levels)``: ``contour`` with the bands filled.

    Examples
    --------
    >>> contourf([[1, 2], [3, 5]]).filled
    True
    """
    grid, rest = _grid(args)
    levels = numeric(rest[0] if rest else 8)
    steps = (
        count(levels, "levels")
        if levels.size == 1
        else np.unique([*levels.flat, grid[2].min(), grid[2].max()])
    )
    return _next_axes().contourf(*grid, steps, cmap=_colour_map())


@builtin("Drawing", quiet=True, draws=True)
def errorbar(x: Any, y: Any, errors: Any, style: Any = "") -> Any:
    """MATLAB's ``errorbar(x, y, e, style)``, for vectors.

    Examples
    --------
    >>> errorbar([[1, 2]], [[3, 4]], [[1, 1]]).has_yerr
    True
    """
    return _next_axes().errorbar(vector(x, "x"), vector(y, "y"), vector(errors, "e"), fmt=style)
