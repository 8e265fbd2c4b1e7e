"""Colour maps and the colour bar."""

import re
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

import numpy as np

from ...core.checks import Matrix, count, describe
from ...core.containers import Value
from ...plots.canvas.figures import pyplot
from ..builtins.arguments import OfSeveral
from ..language.values import numeric
from ..registry import builtin
from .arguments import has_word
from .handles import handle, handles, notes
from .properties import apply
from .targets import customise, named_axes

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.collections import Collection
    from matplotlib.colors import Colormap

_ROWS = 64
_LINES = [[0, 0, 1], [0, 0.5, 0], [1, 0, 0], [0, 0.75, 0.75], [0.75, 0, 0.75], [0.75, 0.75, 0],
          [0.25, 0.25, 0.25]]  # fmt: skip


def _blend(first: list[float], last: list[float]) -> Callable[[int], Matrix]:
    return lambda n: np.linspace(first, last, n)


_gray = _blend([0, 0, 0], [1, 1, 1])


def _jet(n: int) -> Matrix:
    """Red, green and blue are the same trapezium, a quarter of the map apart."""
    quarter = max(-(-n // 4), 1)
    green_start = -(-quarter // 2) - (n % 4 == 1)
    steps = np.arange(1, n + 1)[:, np.newaxis] - green_start - quarter * np.array([1, 0, -1])
    return np.clip(np.minimum(steps, 3 * quarter - steps) / quarter, 0, 1)


def _hot(n: int) -> Matrix:
    """Red rises, then green, then blue."""
    rise = 3 * n // 8
    steps = np.arange(1, n + 1)[:, np.newaxis] - rise * np.arange(3)
    return np.clip(steps / np.maximum([rise, rise, n - 2 * rise], 1), 0, 1)


def _hsv(n: int) -> Matrix:
    sectors = (6 * np.arange(n)[:, np.newaxis] / max(n, 1) + [0, 4, 2]) % 6
    return np.clip(np.abs(sectors - 3) - 1, 0, 1)


_MAPS: dict[str, OfSeveral] = {}


def _map(name: str, colours: str, rows: Callable[[int], Matrix]) -> OfSeveral:
    declare = builtin("Colour maps", usage=f"{name}(n): n colours {colours}, as (n, 3)")
    return _MAPS.setdefault(name, declare(lambda n=_ROWS: rows(count(n, "n"))))


def _viridis(n: int) -> Matrix:
    return np.array(pyplot().get_cmap("viridis")(np.linspace(0, 1, n))[:, :3])


jet = _map("jet", "from blue through green to red", _jet)
hot = _map("hot", "from black through red to white", _hot)
hsv = _map("hsv", "once round the hues", _hsv)
gray = _map("gray", "from black to white", _gray)
cool = _map("cool", "from cyan to magenta", _blend([0, 1, 1], [1, 0, 1]))
spring = _map("spring", "from magenta to yellow", _blend([1, 0, 1], [1, 1, 0]))
summer = _map("summer", "from green to yellow", _blend([0, 0.5, 0.4], [1, 1, 0.4]))
autumn = _map("autumn", "from red to yellow", _blend([1, 0, 0], [1, 1, 0]))
winter = _map("winter", "from blue to green", _blend([0, 0, 1], [0, 1, 0.5]))
bone = _map("bone", "of bluish grey", lambda n: (7 * _gray(n) + _hot(n)[:, ::-1]) / 8)
copper = _map("copper", "up to copper", lambda n: np.fmin(_gray(n) * [1.25, 0.7812, 0.4975], 1))
pink = _map("pink", "of sepia", lambda n: np.sqrt((2 * _gray(n) + _hot(n)) / 3))
lines = _map("lines", "of old MATLAB's curves", lambda n: np.array(_LINES)[np.arange(n) % 7])
parula = _map("parula", "of viridis, which stands in for it", _viridis)


def _matrix(ax: "Axes") -> Matrix:
    for owner in (ax, ax.figure):
        if "colormap" in notes(owner).told:
            return numeric(notes(owner).told["colormap"])
    return _viridis(256)


def colour_map(ax: "Axes") -> "Colormap":
    """The colour map that plots in ``ax`` use."""
    from matplotlib.colors import ListedColormap

    return ListedColormap(_matrix(ax))


def colour_edges(net: "Collection") -> None:
    """Colour a mesh's edges by its heights."""
    if (heights := notes(net).heights) is not None:
        net.set(edgecolor=net.to_rgba(heights))


def _known_map(texts: Sequence[str | None], nargout: int) -> str | None:
    name = texts[-1] if texts else None
    if name is not None and not re.fullmatch(
        rf"(default|{'|'.join(_MAPS)})(\(\d+\))?", name.lower()
    ):
        return f"there is no colour map {name!r}: use one of {', '.join(_MAPS)}"
    return None


@builtin("Drawing", quiet=True, draws=True, check=_known_map)
def colormap(*args: Value) -> Matrix:
    """MATLAB's ``colormap(jet(5))``, ``colormap gray``, for the current figure; ``colormap(ax,
    map)``. It returns the map (n, 3).

    >>> colormap(gray(2))
    array([[0., 0., 0.],
           [1., 1., 1.]])
    """
    ax, rest = named_axes(args)
    if rest:
        chosen = rest[-1]
        if isinstance(chosen, str):
            name, _, rows = chosen.lower().replace("default", "parula").rstrip(")").partition("(")
            if name in _MAPS:
                chosen = _MAPS[name](int(rows or _ROWS))
            else:
                chosen = pyplot().get_cmap(chosen)(np.linspace(0, 1, 256))[:, :3]
        matrix = numeric(chosen)
        if matrix.shape[1:] != (3,) or not (matrix.size and 0 <= matrix.min() <= matrix.max() <= 1):
            raise ValueError(f"the map is {describe(matrix.shape)}, but must be n x 3, from 0 to 1")
        notes(ax if len(rest) < len(args) else ax.figure).told["colormap"] = matrix.copy()
        for panel in ax.figure.axes:
            for coloured in (*panel.collections, *panel.images):
                if "color" not in notes(coloured).told:
                    coloured.set_cmap(colour_map(panel))
                    colour_edges(coloured)  # type: ignore[arg-type]
    return _matrix(ax).copy()


@builtin("Drawing", quiet=True, draws=True, gives="drawn")
def colorbar(*args: Value) -> Value:
    """MATLAB's ``colorbar``, ``colorbar off``: the scale of the newest coloured plot, at the right.

    >>> _ = matlab.imagesc([[1, 2]])
    >>> matlab.get(colorbar(), 'YLim')
    array([[1., 2.]])
    """
    ax, rest = named_axes(args)
    for old in list(customise(ax).child_axes):
        old.remove()
    if has_word(rest, "off", "delete", "hide"):
        return handles([])
    scales = [pyplot().cm.ScalarMappable(cmap=colour_map(ax))]
    for drawn in (*ax.collections, *ax.images):
        if drawn.get_array() is not None or notes(drawn).heights is not None:
            scales.append(drawn)
    strip = ax.inset_axes((1.12 if ax.name == "3d" else 1.02, 0, 0.035, 1))
    ax.figure.colorbar(scales[-1], cax=strip)
    return handle(strip)


@builtin("Drawing", aliases="clim", results=0, quiet=True, draws=True)
def caxis(limits: Value) -> None:
    """MATLAB's ``caxis([low high])``: the values at the two ends of the colour map.

    >>> caxis([[0, 1]])
    """
    if not isinstance(limits, str):
        apply(pyplot().gca(), {"clim": limits})
