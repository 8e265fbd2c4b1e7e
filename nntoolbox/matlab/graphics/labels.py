"""Titles, labels, free text and legends."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from ...core.checks import scalar, vector
from ...core.containers import Value, cell_of, is_cell
from ...plots.canvas.figures import has_window, pyplot
from ..language.values import numeric
from ..registry import builtin
from .arguments import Pairs, drawing, has_word, known_pairs, lines_of, pairs_in
from .handles import Group, Thing, handle, handles, notes, things
from .properties import apply, finish
from .reading import series
from .targets import named_axes

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.text import Text

_writes = drawing(check=known_pairs(after=1))
_CORNERS = {1: "northeast", 2: "northwest", 3: "southwest", 4: "southeast", -1: "northeastoutside"}
_OF_LEGENDS = {"location", "orientation", "numcolumns", "fontsize", "fontweight", "fontangle",
               "fontname", "interpreter", "textcolor", "edgecolor",
               "box", "autoupdate"}  # fmt: skip


def _write(label: "Text", args: Sequence[Value]) -> Value:
    if not args:
        raise ValueError("the text to write is missing")
    notes(label).told.clear()
    return finish([label], {"string": args[0]} | pairs_in(args[1:]))


@_writes
def title(*args: Value) -> Value:
    """MATLAB's ``title(words, subtitle, 'FontSize', n)``. A cell or a matrix gives several lines.

    >>> matlab.get(title('Fit'), 'String')
    'Fit'
    """
    ax, rest = named_axes(args)
    if rest and len(rest) % 2 == 0:
        rest = [cell_of([*lines_of(rest[0]), *lines_of(rest[1])]), *rest[2:]]
    return _write(ax.title, rest)


@_writes
def subtitle(*args: Value) -> Value:
    """MATLAB's ``subtitle(words)``: a further line of the title.

    >>> h = subtitle('8 hidden neurons')
    """
    ax, rest = named_axes(args)
    return title(handle(ax), notes(ax.title).told.get("string", cell_of([])), *rest[:1])


@_writes
def xlabel(*args: Value) -> Value:
    """MATLAB's ``xlabel(words)``.

    >>> h = xlabel('p_1')
    """
    ax, rest = named_axes(args)
    return _write(ax.xaxis.label, rest)


@_writes
def ylabel(*args: Value) -> Value:
    """MATLAB's ``ylabel(words)``.

    >>> h = ylabel('a')
    """
    ax, rest = named_axes(args)
    return _write(ax.yaxis.label, rest)


@_writes
def zlabel(*args: Value) -> Value:
    """MATLAB's ``zlabel(words)``; on 2-D axes it shows nothing.

    >>> h = zlabel('SSE')
    """
    ax, rest = named_axes(args)
    return _write(ax.zaxis.label, rest) if hasattr(ax, "zaxis") else handles([])


@drawing(aliases="suptitle", check=known_pairs(after=1))
def sgtitle(words: Value, *properties: Value) -> Value:
    """MATLAB's ``sgtitle(words)`` and ``suptitle(words)``: a title above all the panels.

    >>> h = sgtitle('Results')
    """
    return _write(pyplot().suptitle(""), [words, *properties])


@drawing(check=known_pairs(after=3))
def text(*args: Value) -> Value:
    """MATLAB's ``text(x, y, words)``, ``text(x, y, z, words)``. Several points take a row or a cell
    of ``words`` each.

    >>> text([[0, 1]], [[0, 1]], 'here').shape
    (2, 1)
    """
    ax, rest = named_axes(args)
    if rest and isinstance(rest[0], str):
        pairs = pairs_in(rest)
        rest = [
            *vector(pairs.get("position", np.zeros(2)), "Position"),
            pairs.get("string", ""),
            *rest,
        ]
    if len(rest) == 4 and isinstance(rest[2], str) and has_word(rest[3:], "sc"):
        rest = [*rest[:3], "units", "normalized"]  # the old way to say so
    if len(rest) < 3:
        raise ValueError("text takes x, y and the words")
    size = 2 if len(rest) % 2 else 3
    given = [vector(values, "a coordinate") for values in rest[:size]]
    points = np.broadcast(*[*given, np.zeros(1)][: 3 if ax.name == "3d" else 2])
    lines = lines_of(rest[size])
    each = lines if points.size == len(lines) > 1 else [rest[size]] * points.size
    pairs, written = pairs_in(rest[size + 1 :]), []
    for point, words in zip(points, each):
        written.append(ax.text(*point, s="", verticalalignment="center"))  # type: ignore[misc]
        apply(written[-1], {"string": words} | pairs)
    return handles(written)


@_writes
def gtext(words: Value, *properties: Value) -> Value:
    """MATLAB's ``gtext(words)``: write where the mouse clicks; without a window, at the top left.

    >>> h = gtext('target')
    """
    ax = pyplot().gca()
    place = (0.04, 0.93 - 0.07 * (len(ax.texts) % 13))
    if has_window():
        ax.figure.show()
        for click in pyplot().ginput(1, timeout=0):
            place = (ax.transData - ax.transAxes).transform(click)
    write = ax.text2D if ax.name == "3d" else ax.text
    return _write(write(*place, "", transform=ax.transAxes), [words, *properties])


def make_legend(ax: "Axes", drawn: Sequence[Thing], names: Sequence[str], pairs: Pairs) -> Value:
    """A legend for as many of ``drawn`` as there are names."""
    keys: list = []
    for thing, name in zip(drawn, names):
        notes(thing).told["displayname"] = name
        if isinstance(thing, Group):
            keys.append(thing.key or thing.parts[0])
        elif hasattr(thing, "levels"):  # matplotlib has no key for contours
            keys.append(pyplot().Line2D([], [], color=thing.cmap(0.5)))  # type: ignore[union-attr]
        else:
            keys.append(thing)
    across = str(pairs.get("orientation", "")).lower().startswith("h")
    columns = len(keys) if across else int(scalar(pairs.get("numcolumns", 1), "NumColumns"))
    # Placeholders, since matplotlib would drop a label that starts with an underscore.
    box = ax.legend(keys, ["x"] * len(keys), ncols=max(columns, 1))
    return finish([box], {"string": cell_of(names[: len(keys)])} | pairs)


def _is_words(value: Value) -> bool:
    return is_cell(value) or np.asarray(value).dtype.kind == "U"


def _is_hidden(thing: Thing) -> bool:
    return notes(thing).told.get("handlevisibility") == "off"


def _is_pair(word: str, value: Value) -> bool:
    """``'Position'`` and ``'Color'`` are likely entries too, so their values decide."""
    if word in ("position", "color"):
        return has_word([value], "none") or (not _is_words(value) and numeric(value).size > 1)
    return word in _OF_LEGENDS


@builtin("Drawing", quiet=True, draws=True, gives="drawn")
def legend(*args: Value) -> Value:
    """MATLAB's ``legend(a, b, 'Location', 'NorthWest')``, ``legend([h1 h2], {a, b})``, ``legend
    off``, and the old numbered corners.

    >>> matlab.get(legend(matlab.plot([[1, 2]]), 'target'), 'Type')
    'legend'
    """
    ax, rest = named_axes(args)
    words = [arg.lower() if isinstance(arg, str) else "" for arg in rest]
    starts = [k for k in range(len(rest) % 2, len(rest), 2) if _is_pair(words[k], rest[k + 1])]
    start = min(starts, default=len(rest))
    labels, pairs, box = list(rest[:start]), pairs_in(rest[start:]), ax.get_legend()
    if words in (["off"], ["hide"], ["boxoff"], ["boxon"]) or (box and words in ([], ["show"])):
        if box and words == ["off"]:
            box.remove()
        elif box:
            box.set_visible(words != ["hide"])
            box.set_frame_on(words != ["boxoff"])
            return handle(box)
        return handles([])
    drawn = things(labels.pop(0)) if labels and not _is_words(labels[0]) else None
    if labels and not _is_words(labels[-1]):
        corner = vector(labels.pop(), "the corner")[0]
        pairs = {"location": _CORNERS.get(corner, "best")} | pairs
    names = [line for label in labels for line in lines_of(label)]
    is_automatic = not names or words == ["show"]
    if drawn is None:
        hidden = sum(map(_is_hidden, ax.lines))
        plotted = series(ax, None if is_automatic else len(names) + hidden)
        drawn = [thing for thing in plotted if not _is_hidden(thing)]
    if is_automatic:
        names = [str(notes(t).told.get("displayname", f"data{k}")) for k, t in enumerate(drawn, 1)]
    return make_legend(ax, drawn, names, pairs)
