"""Bars, histograms, pies and filled shapes."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from ...core.checks import Matrix, count, scalar, vector
from ...core.containers import Value, is_cell
from ...core.errors import Unsupported
from ...core.nargout import leading, wanted
from ...plots.canvas.figures import pyplot
from ...plots.canvas.styles import colour
from ...plots.curves import columns_of
from ...results import Results
from ..language.values import numeric, simple
from ..registry import builtin
from .arguments import data_and_style, drawing, has_word, known_pairs, lines_of, split_pairs
from .handles import Group, handles
from .properties import apply, finish
from .targets import customise, next_axes, select_axes

if TYPE_CHECKING:
    from mpl_toolkits.mplot3d import Axes3D

_LAYOUTS = ("stacked", "stack", "grouped", "group", "hist", "histc")
_plots = drawing(check=known_pairs(*_LAYOUTS))


def _bars(args: Sequence[Value], along: str) -> Value:
    rest, pairs = split_pairs(select_axes(args), _LAYOUTS)
    data, style = data_and_style(rest)
    width = scalar(pairs.get("barwidth", 1 if has_word(rest, "hist", "histc") else 0.8), "width")
    if len(data) == 3 or (len(data) == 2 and numeric(data[1]).size == 1 < numeric(data[0]).size):
        width = scalar(data.pop(), "the width")
    x, y = columns_of(*data)
    if not y.size:
        next_axes()
        return handles([])
    stacked = has_word(rest, "stacked", "stack")
    ax, places, abreast = next_axes(), x[:, 0], 1 if stacked else y.shape[1]
    floors = y.cumsum(axis=1) - y if stacked else np.zeros_like(y)
    if len(places) <= 15 and np.array_equal(places, np.round(places)):
        axis = getattr(ax, f"{along}axis")
        earlier = axis.get_ticklocs() if ax.has_data() else []
        axis.set_ticks(sorted({*places, *earlier}))
    step = (np.diff(np.sort(places)).min() if len(places) > 1 else 1) / abreast
    step *= 0.8 if abreast > 1 else 1  # a gap between the groups
    look: dict = {"color": style.colour or None, "edgecolor": "k", "linewidth": 0.5}
    if y.size > 200:  # the edges would hide the colour
        look["linewidth"] = 0
    drawn = []
    for k, heights in enumerate(y.T):
        centres = places + (k % abreast - (abreast - 1) / 2) * step
        draw = ax.bar if along == "x" else ax.barh
        bars = draw(centres, heights, width * step, floors[:, k], **look)
        drawn.append(Group(bars, bars))
    return finish(drawn, pairs)


@_plots
def bar(*args: Value) -> Value:
    """MATLAB's ``bar(y)``, ``bar(x, y, width, colour, 'stacked')``. The columns of a matrix stand
    side by side, and each has a handle.

    >>> bar([[1, 2], [3, 4]]).shape
    (2, 1)
    """
    return _bars(args, "x")


@_plots
def barh(*args: Value) -> Value:
    """MATLAB's ``barh(y)``: ``bar`` lying on its side.

    >>> h = barh([[1, 2]])
    """
    return _bars(args, "y")


def _bins(values: Matrix, bins: Value) -> tuple[Matrix, Matrix]:
    """The centres, and the edges between them."""
    centres, finite = vector(bins, "bins"), values[np.isfinite(values)]
    if len(centres) != 1:
        return centres.copy(), (centres[:-1] + centres[1:]) / 2
    n = count(bins, "bins", least=1)
    if not values.size:
        return _bins(values, np.arange(1.0, n + 1)) if n > 1 else (np.ones(1), np.empty(0))
    low, high = (finite.min(), finite.max()) if finite.size else (0.0, 0.0)
    if low == high:
        low, high = low - n // 2 - 0.5, high + (n + 1) // 2 - 0.5
    edges = low + (high - low) / n * np.arange(n + 1)
    return edges[:-1] + (high - low) / n / 2, edges[1:-1]


@builtin("Drawing", results=2, quiet=True, counts_zero=True, draws=True)
def hist(y: Value, bins: Value = 10, *, nargout: int = 1) -> Value | Results:
    """MATLAB's ``[n, centres] = hist(y, bins)``; it draws if ``nargout`` is 0. ``bins`` is a
    number, or the centres. A matrix gives a column of counts for each column. NaN is left out, and
    Inf counts in the end bin.

    >>> hist([[1, 2, 2, 5]], 2)
    array([[3., 1.]])
    """
    values = numeric(y)
    is_vector = 1 in values.shape or not values.size
    centres, inner = _bins(values, bins)
    counts = np.zeros((len(centres), 1 if is_vector else values[0].size))
    for k, column in enumerate([values] if is_vector else values.reshape(len(values), -1).T):
        places = np.searchsorted(inner, column[~np.isnan(column)])
        counts[:, k] = np.bincount(places, minlength=len(centres))
    if nargout == 0:
        return bar(centres, counts, 1)
    results = [counts, centres[:, np.newaxis]]
    return leading([simple(a.T if is_vector else a) for a in results], wanted(nargout, 2))


@drawing()
def histogram(*args: Value) -> Value:
    """MATLAB's ``histogram(y)``, ``histogram(y, n)``, ``histogram(y, edges)``, with ``'BinWidth'``
    and ``'Normalization'``. It returns a handle. Automatic edges are NumPy's; ``hist`` counts.

    >>> h = histogram([[1, 2, 2, 5]], 4, 'Normalization', 'probability')
    """
    data, pairs = split_pairs(select_axes(args))
    values = numeric(data[0]).ravel()
    finite, given = values[np.isfinite(values)], data[1] if data[1:] else pairs.get("numbins")
    bins: str | int | Matrix = "sturges" if len(finite) < 200 else "scott"
    if given is not None:
        bins = (
            count(given, "bins", least=1)
            if numeric(given).size == 1
            else vector(given, "the edges")
        )
    elif "binwidth" in pairs and len(finite):
        width = scalar(pairs["binwidth"], "BinWidth")
        bins = width * np.arange(finite.min() // width, finite.max() // width + 2)
    counts, edges = np.histogram(finite, bins)
    widths, share = np.diff(edges), counts / max(len(values), 1)
    scaled = {"count": counts, "probability": share, "pdf": share / widths, "cdf": share.cumsum(),
              "cumcount": counts.cumsum(), "countdensity": counts / widths}  # fmt: skip
    if (name := str(pairs.get("normalization", "count")).lower()) not in scaled:
        raise ValueError(f"the normalization is {name!r}, but must be one of {', '.join(scaled)}")
    bars = next_axes().bar(edges[:-1], scaled[name], widths, align="edge", alpha=0.6, edgecolor="k")
    return finish([Group(bars, bars)], pairs)


@_plots
def area(*args: Value) -> Value:
    """MATLAB's ``area(y)``, ``area(x, y, base)``. The columns of a matrix are stacked.

    >>> h = area([[1, 3, 2]])
    """
    data, pairs = split_pairs(select_axes(args))
    base = scalar(data.pop(), "the base") if len(data) > 1 and numeric(data[-1]).size == 1 else 0
    (x, y), ax = columns_of(*data), next_axes()
    tops = [np.full(len(y), base), *y.cumsum(axis=1).T]
    return finish([ax.fill_between(x[:, 0], *band) for band in zip(tops, tops[1:])], pairs)


def _polygons(args: Sequence[Value]) -> Value:
    data, pairs = split_pairs(args)
    if not data or len(data) % 3:
        raise ValueError("a polygon takes x, y and a colour")
    ax, drawn = customise(pyplot().gca()), []
    for x, y, shade in zip(data[::3], data[1::3], data[2::3]):
        face = colour(shade) if isinstance(shade, str) or numeric(shade).size == 3 else None
        drawn += ax.fill(*columns_of(x, y), facecolor=face, edgecolor="k", linewidth=0.5)
    return finish(drawn, pairs)


@_plots
def fill(*args: Value) -> Value:
    """MATLAB's ``fill(x, y, colour, ...)``: polygons.

    >>> h = fill([[0, 1, 1]], [[0, 0, 1]], 'r', 'FaceAlpha', 0.3)
    """
    rest = select_axes(args)
    next_axes()
    return _polygons(rest)


def _has_corners(texts: Sequence[str | None], nargout: int) -> str | None:
    if len(texts) < 3 or texts[0] is not None:
        return "only patch(x, y, colour) is supported"
    return known_pairs()(texts, nargout)


@drawing(check=_has_corners)
def patch(*args: Value) -> Value:
    """MATLAB's ``patch(x, y, colour)``: add a polygon, whatever ``hold`` says.

    >>> h = patch([[0, 1, 1]], [[0, 0, 1]], [[0.8, 0.8, 1]])
    """
    return _polygons(select_axes(args))


@builtin("Drawing", quiet=True, draws=True)
def pie(x: Value, *options: Value) -> Value:
    """MATLAB's ``pie(x, explode, labels)``. It returns a row with each slice and then its label.

    >>> pie([[1, 3]]).shape
    (1, 4)
    """
    shares = vector(x, "x") / max(vector(x, "x").sum(), 1) * (1 - 1e-7)  # rounding must not pass 1
    names, apart = [f"{share:.0%}" for share in shares], None
    for option in options:
        if is_cell(option):
            names = lines_of(option)
        else:
            apart = 0.1 * (vector(option, "explode") != 0)
    drawn = next_axes().pie(shares, explode=apart, labels=names, startangle=90, normalize=False)
    for label, name in zip(drawn[1], names):
        apply(label, {"string": name})
    return numeric(handles([part for both in zip(drawn[0], drawn[1]) for part in both])).T


@drawing()
def bar3(Z: Value, width: Value = 0.8) -> Value:
    """MATLAB's ``bar3(Z)``, ``bar3(Z, width)``: a row of bars for each column.

    >>> bar3([[1, 2], [3, 4]]).shape
    (2, 1)
    """
    heights, side = columns_of(Z)[1], scalar(width, "the width")
    ax: Axes3D = next_axes(three_d=True)
    if ax.name != "3d":
        raise Unsupported("bar3 cannot add to a 2-D plot: use hold off or a new figure")
    starts = np.arange(1, len(heights) + 1) - side / 2
    drawn = [
        ax.bar3d(k - side / 2, starts, 0, side, side, column, edgecolor="k", linewidth=0.3)
        for k, column in enumerate(heights.T, 1)
    ]
    for letter in "xy":
        ax.locator_params(axis=letter, integer=True)
    ax.yaxis.set_inverted(True)  # as a matrix is written
    return handles(drawn)
