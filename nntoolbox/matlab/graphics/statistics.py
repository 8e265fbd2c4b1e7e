"""Plots of how samples are spread: boxes, a fitted bell and a tree of clusters."""

import math
from typing import TYPE_CHECKING

import numpy as np

from ...core.checks import Matrix, count, scalar
from ...core.containers import Value, cell_of
from ...core.nargout import leading, wanted
from ...plots.canvas.figures import pyplot
from ...plots.canvas.styles import Style, style_in
from ...results import Results
from ..builtins.arguments import Options, Settings, flat, is_given, plane
from ..builtins.stats.averages import quantile
from ..builtins.stats.distributions import normpdf
from ..builtins.stats.groups import grouped, names_of
from ..builtins.stats.hierarchy import tree_of
from ..language.values import numeric, simple
from ..registry import builtin
from .arguments import drawing, is_on, lines_of
from .charts import bar, hist
from .handles import handles
from .properties import apply, hollow
from .targets import next_axes, select_axes

if TYPE_CHECKING:
    from matplotlib.axes import Axes

# From Widths on they change only fine points of the look, and are passed over.
_BOXES = Settings(
    "boxplot",
    "Labels Notch Whisker Symbol Orientation Positions Widths Colors PlotStyle "
    "BoxStyle LabelOrientation OutlierSize",
)
_TREE = Settings("dendrogram", "Labels Orientation ColorThreshold")


def _name_places(ax: "Axes", letter: str, places: Matrix, names: list[str]) -> None:
    if len(names) != len(places):
        raise ValueError(f"there are {len(names)} labels, but {len(places)} are needed")
    limits = np.array([places.min() - 0.5, places.max() + 0.5])
    apply(
        ax, {f"{letter}lim": limits, f"{letter}tick": places, f"{letter}ticklabel": cell_of(names)}
    )


def _box(values: Matrix, reach: float, is_notched: bool) -> list[tuple[list[float], list[float]]]:
    """The whiskers, their ends, the box, the median and the outliers: across and along."""
    low, middle, high = flat(quantile(values, np.array([0.25, 0.5, 0.75])))
    is_far = (values < low - reach * (high - low)) | (values > high + reach * (high - low))
    least, most = values[~is_far].min(initial=low), values[~is_far].max(initial=high)
    notch = is_notched * 1.57 * (high - low) / math.sqrt(max(len(values), 1))
    waist = 0.5 if is_notched else 1
    across, up = [1, 1, waist, 1, 1], [low, middle - notch, middle, middle + notch, high]
    return [
        ([0, 0], [high, most]),
        ([0, 0], [least, low]),
        ([-0.5, 0.5], [most, most]),
        ([-0.5, 0.5], [least, least]),
        ([*across, *(-x for x in across), 1], [*up, *up[::-1], low]),
        ([-waist, waist], [middle, middle]),
        ([0] * int(is_far.sum()), [*values[is_far]]),
    ]


@drawing(check=_BOXES.check(1))
def boxplot(X: Value, *options: Value) -> Value:
    """MATLAB's ``boxplot(X)``, with a box for each column, and ``boxplot(x, group)``; also
    'Labels', 'Notch', 'Whisker', 'Symbol', 'Positions' and 'Orientation'. Each box has 7 handles.

    >>> boxplot([[1, 2], [3, 5], [4, 9]]).shape
    (7, 2)
    """
    X, *rest = select_axes([X, *options])
    x, settings = plane(X, "boxplot"), _BOXES.read(rest[len(rest) % 2 :])
    x = x.T if len(x) == 1 else x
    index, classes = grouped(rest[0] if len(rest) % 2 else np.arange(1.0, x.shape[1] + 1))
    if len(index) not in (x.shape[1], x.size):
        raise ValueError("boxplot needs a group for each value, or one for each column")
    index = np.repeat(index, len(x)) if len(index) == x.shape[1] else index
    places = flat(settings.get("positions", np.arange(1.0, len(classes) + 1)))
    is_level = str(settings.get("orientation")).lower().startswith("h")
    symbol = style_in(str(settings.get("symbol", "r+"))) or Style()
    styles = ["k--", "k--", "k", "k", "b", "r"]
    reach, is_notched = (
        scalar(settings.get("whisker", 1.5), "Whisker"),
        is_on(settings.get("notch", 0)),
    )
    half = min(0.075 * len(places), 0.25) * (
        np.diff(np.sort(places)).min() if places[1:].size else 1
    )
    ax, lines, values = next_axes(), [], flat(x)
    for k, place in enumerate(places):
        parts = _box(values[(index == k) & ~np.isnan(values)], reach, is_notched)
        for (across, along), style in zip(parts, [*map(style_in, styles), symbol]):
            look: dict = (style or Style()).keywords(ax) | {"linewidth": 0.8}
            if style is symbol:
                look |= {"linestyle": "none", "color": look.get("color", "b")}
            xy = place + half * np.array(across), along
            lines += hollow(ax.plot(*xy[:: -1 if is_level else 1], **look))
    names = lines_of(settings["labels"]) if "labels" in settings else names_of(classes)
    _name_places(ax, "y" if is_level else "x", places, names)
    return numeric(handles(lines)).reshape(7, -1, order="F")


@drawing(check=Options("normal norm", 2))
def histfit(x: Value, bins: Value | None = None, kind: Value = "normal") -> Value:
    """MATLAB's ``histfit(x, bins)``: a histogram, and the normal density with the same mean and
    spread. It returns the handles of both.

    >>> histfit([[1, 2, 2, 3]]).shape
    (2, 1)
    """
    Options("normal norm").word(kind)
    if len(values := flat(x)[np.isfinite(flat(x))]) < 2:
        raise ValueError("histfit needs at least two values")
    number = count(bins, "bins", least=1) if is_given(bins) else math.ceil(math.sqrt(len(values)))
    counts, centres = hist(values, number, nargout=2)  # type: ignore[misc, str-unpack]
    bars, mean, spread = bar(centres, counts, 1), values.mean(), values.std(ddof=1)
    grid = mean + spread * np.linspace(-3, 3, 100)
    heights = len(values) * np.ptp(values) / number * flat(normpdf(grid, mean, spread))
    curve = pyplot().gca().plot(grid, heights, "r", linewidth=2)
    return np.vstack([numeric(bars), numeric(handles(curve))])


@builtin("Drawing", results=3, quiet=True, draws=True, check=_TREE.check(1), gives="drawn")
def dendrogram(Z: Value, *options: Value, nargout: int = 1) -> Value | Results:
    """MATLAB's ``[h, leaf, order] = dendrogram(Z, p)``, with 'Labels', 'Orientation' and
    'ColorThreshold': the tree from ``linkage``, down to p leaves (30; 0 for all). MATLAB may put
    the leaves in another order.

    >>> dendrogram([[1, 2, 1], [3, 4, 2]], nargout=3)[2]
    array([[3., 1., 2.]])
    """
    from scipy.cluster.hierarchy import dendrogram

    tree, settings = tree_of(Z), _TREE.read(options[len(options) % 2 :])
    samples = len(tree) + 1
    leaves = min(count(options[0], "p") or samples if len(options) % 2 else 30, samples)
    hidden, links = samples - max(leaves, 2), tree[:, :2].astype(int)
    owner = np.arange(2 * samples - 1)  # of each node: the leaf of the picture that holds it
    for row in range(hidden)[::-1]:
        owner[links[row]] = owner[samples + row]
    tops, firsts, leaf = np.unique(owner[:samples], return_index=True, return_inverse=True)
    numbers = np.arange(2 * samples - 1) + 1.0 - 2 * hidden
    numbers[tops] = np.argsort(np.argsort(firsts)) + 1
    shown = tree_of(np.column_stack([numbers[links[hidden:]], tree[hidden:, 2]]))
    threshold = settings.get("colorthreshold", 0)
    limit = None if isinstance(threshold, str) else scalar(threshold, "ColorThreshold")
    layout = dendrogram(shown, no_plot=True, color_threshold=limit)
    side = Options("top bottom left right").word(settings.get("orientation", "top"))
    ax, lines, (letter, scale) = next_axes(), [], "xy" if side in ("top", "bottom") else "yx"
    for across, heights, colour in zip(layout["icoord"], layout["dcoord"], layout["color_list"]):
        xy = np.array(across) / 10 + 0.5, heights
        lines += ax.plot(*xy[:: 1 if letter == "x" else -1], color=colour, linewidth=0.8)
    names, order = [str(k + 1) for k in range(len(tops))], layout["leaves"]
    if "labels" in settings:
        given, is_alone = lines_of(settings["labels"]), np.bincount(leaf) == 1
        names = [given[firsts[k]] if is_alone[k] else "" for k in np.argsort(firsts)]
    _name_places(ax, letter, np.arange(1.0, len(order) + 1), [names[k] for k in order])
    if len(order) > 20:
        getattr(ax, f"{letter}axis").set_tick_params(labelsize=7)
    apply(ax, {f"{scale}lim": np.array([0, np.inf])})
    apply(ax, {f"{scale}dir": "reverse" if side in ("bottom", "left") else "normal"})
    results = [handles(lines), numbers[tops][leaf, np.newaxis], simple(np.array([order]) + 1.0)]
    return leading(results, wanted(nargout or 1, 3))
