"""Figures, axes and their labels."""

from functools import partial
from typing import Any

import numpy as np

from ...core.checks import count, scalar, vector
from ...plots.curves import split_properties
from ...plots.figures import keep_pictures, pyplot
from ...plots.panels import colour_maps, held
from ...plots.text import verbatim
from ..builtins.strings import num2str, rows_of
from ..language.values import array, numeric
from ..registry import builtin

_FONT = {"fontsize", "fontweight", "fontname", "color", "rotation", "horizontalalignment",
         "verticalalignment", "interpreter"}  # fmt: skip


_PLACES = {
    "northeast": "upper right", "northwest": "upper left", "southwest": "lower left",
    "southeast": "lower right", "north": "upper center", "south": "lower center",
    "east": "center right", "west": "center left",
}  # fmt: skip


@builtin("Drawing", quiet=True, draws=True)
def figure(*args: Any) -> int:
    """MATLAB's ``figure``, ``figure(n)``, ``figure('Name', name)``. It returns the number.

    Examples
    --------
    >>> figure(3)
    3
    """
    numbered = args and not isinstance(args[0], str)
    return pyplot().figure(count(args[0], "the figure", least=1) if numbered else None).number


@builtin("Drawing", quiet=True, draws=True)
def gcf() -> int:
    """MATLAB's ``gcf``: the number of the current figure.

    Examples
    --------
    >>> gcf()
    1
    """
    return pyplot().gcf().number


@builtin("Drawing", results=0)
def close(which: Any = None) -> None:
    """MATLAB's ``close``, ``close(n)``, ``close all``.

    Examples
    --------
    >>> close('all')
    """
    keep_pictures()
    if isinstance(which, str):
        pyplot().close(int(which) if which.isdigit() else which.lower())
    else:
        pyplot().close(None if which is None else count(which, "the figure"))


@builtin("Drawing", aliases="clg", results=0)
def clf(reset: Any = None) -> None:
    """MATLAB's ``clf`` and ``clg``: empty the current figure.

    Examples
    --------
    >>> clf()
    """
    pyplot().clf()


@builtin("Drawing", results=0, quiet=True, draws=True)
def cla() -> None:
    """MATLAB's ``cla``: empty the current axes.

    Examples
    --------
    >>> cla()
    """
    pyplot().cla()


def _switch(word: str | None, now: bool, command: str) -> bool:
    if word is not None and word.lower() not in ("on", "all", "minor", "off"):
        raise ValueError(f"{command} takes on or off, not {word!r}")
    return not now if word is None else word.lower() != "off"


@builtin("Drawing", results=0, quiet=True, draws=True)
def hold(state: Any = None) -> None:
    """MATLAB's ``hold on``, ``hold off``, ``hold``: whether the next plot adds to this one.

    Examples
    --------
    >>> hold('on')
    """
    ax = pyplot().gca()
    (held.add if _switch(state, ax in held, "hold") else held.discard)(ax)


@builtin("Drawing", results=0, quiet=True, draws=True)
def grid(state: Any = None) -> None:
    """MATLAB's ``grid on``, ``grid off``, ``grid``.

    Examples
    --------
    >>> grid('on')
    """
    ax = pyplot().gca()
    ax.grid(_switch(state, any(line.get_visible() for line in ax.get_xgridlines()), "grid"))


@builtin("Drawing", quiet=True, draws=True)
def subplot(*args: Any) -> Any:
    """MATLAB's ``subplot(rows, columns, k)``, ``subplot(221)``. k may span several panels.

    Examples
    --------
    >>> subplot(2, 1, 2).get_subplotspec().get_geometry()
    (2, 1, 1, 1)
    """
    if len(args) == 1:
        args = tuple(map(int, num2str(args[0])))
    rows, columns, panels = count(args[0], "rows"), count(args[1], "columns"), numeric(args[2])
    plt = pyplot()
    plt.gcf().set_layout_engine(None)
    plt.subplots_adjust(hspace=0.55, wspace=0.35)  # room for each panel's title and labels
    place = plt.GridSpec(rows, columns)[int(panels.min()) - 1 : int(panels.max())]
    box = place.get_position(plt.gcf())
    for other in plt.gcf().axes:
        spec = other.get_subplotspec()
        if spec is not None and spec.get_geometry() == place.get_geometry():
            plt.sca(other)
            return other
        if box.fully_overlaps(other.get_position()):
            other.remove()
    return plt.gcf().add_subplot(place)


@builtin("Drawing", quiet=True, draws=True)
def axis(*args: Any) -> Any:
    """MATLAB's ``axis([x0 x1 y0 y1])``, ``axis equal``, ``axis off`` and the like. It returns the
    limits (1, 4).

    Examples
    --------
    >>> axis([[0, 1, 0, 2]])
    array([[0., 1., 0., 2.]])
    """
    ax = pyplot().gca()
    for arg in args:
        if not isinstance(arg, str):
            for name, limits in zip("xyz", vector(arg, "the limits").reshape(-1, 2)):
                getattr(ax, f"set_{name}lim")([v if np.isfinite(v) else None for v in limits])
        elif arg.lower() == "square":
            ax.set_box_aspect((1, 1, 1) if ax.name == "3d" else 1)
        elif arg.lower() in ("ij", "xy"):
            ax.yaxis.set_inverted(arg.lower() == "ij")
        elif arg.lower() == "manual":
            ax.autoscale(False)
        else:
            ax.axis({"normal": "auto", "equal": "scaled"}.get(arg.lower(), arg.lower()))
    return np.array([[*ax.get_xlim(), *ax.get_ylim()]])


@builtin("Drawing", quiet=True, draws=True)
def xlim(limits: Any = None) -> Any:
    """MATLAB's ``xlim([low high])``. It returns the limits (1, 2).

    Examples
    --------
    >>> xlim([[0, 5]])
    array([[0., 5.]])
    """
    return axis(*([] if limits is None else [limits]))[:, :2]


@builtin("Drawing", quiet=True, draws=True)
def ylim(limits: Any = None) -> Any:
    """MATLAB's ``ylim([low high])``. It returns the limits (1, 2).

    Examples
    --------
    >>> ylim([[0, 5]])
    array([[0., 5.]])
    """
    if limits is not None:
        pyplot().ylim([v if np.isfinite(v) else None for v in vector(limits, "the limits")])
    return axis()[:, 2:]


@builtin("Drawing", results=0, quiet=True, draws=True)
def view(*angles: Any) -> None:
    """MATLAB's ``view(azimuth, elevation)``, ``view(2)``, ``view(3)``, on 3-D axes.

    Examples
    --------
    >>> view(3)
    """
    given = np.concatenate([vector(angle, "the view") for angle in angles]).tolist()
    azimuth, elevation = {2: (0, 90), 3: (-37.5, 30)}[given[0]] if len(given) == 1 else given
    if pyplot().gca().name == "3d":
        pyplot().gca().view_init(elevation, azimuth - 90)


def _write(draw: Any, words: Any, options: tuple[Any, ...]) -> Any:
    rest, style = split_properties(options, _FONT)
    if rest:
        raise ValueError(f"{rest[0]!r} is none of the text properties {', '.join(sorted(_FONT))}")
    # The text is shown as it stands, in a font that this machine has.
    style = {key: value for key, value in style.items() if key not in ("interpreter", "fontname")}
    if style.get("verticalalignment") == "middle":
        style["verticalalignment"] = "center"
    return verbatim(draw("\n".join(rows_of(array(num2str(words)))), **style))


@builtin("Drawing", quiet=True, draws=True)
def title(words: Any, *options: Any) -> Any:
    """MATLAB's ``title(words, 'FontSize', n)``.

    Examples
    --------
    >>> title('Fit').get_text()
    'Fit'
    """
    return _write(pyplot().title, words, options)


@builtin("Drawing", quiet=True, draws=True)
def xlabel(words: Any, *options: Any) -> Any:
    """MATLAB's ``xlabel(words)``.

    Examples
    --------
    >>> xlabel('p').get_text()
    'p'
    """
    return _write(pyplot().xlabel, words, options)


@builtin("Drawing", quiet=True, draws=True)
def ylabel(words: Any, *options: Any) -> Any:
    """MATLAB's ``ylabel(words)``.

    Examples
    --------
    >>> ylabel('a').get_text()
    'a'
    """
    return _write(pyplot().ylabel, words, options)


@builtin("Drawing", quiet=True, draws=True)
def zlabel(words: Any, *options: Any) -> Any:
    """MATLAB's ``zlabel(words)``; on 2-D axes it shows nothing.

    Examples
    --------
    >>> zlabel('SSE')
    """
    ax = pyplot().gca()
    return _write(ax.set_zlabel, words, options) if ax.name == "3d" else None


@builtin("Drawing", quiet=True, draws=True)
def text(x: Any, y: Any, words: Any, *options: Any) -> Any:
    """MATLAB's ``text(x, y, words)``, at one point.

    Examples
    --------
    >>> text(0, 0, 'start').get_text()
    'start'
    """
    ax, point = pyplot().gca(), [scalar(x, "x"), scalar(y, "y"), 0.0]
    if len(options) % 2:  # text(x, y, z, words)
        point[2], words, options = scalar(words, "z"), options[0], options[1:]
    return _write(partial(ax.text, *point[: 3 if ax.name == "3d" else 2]), words, options)


@builtin("Drawing", quiet=True, draws=True)
def legend(*args: Any) -> Any:
    """MATLAB's ``legend(a, b, 'Location', 'NorthWest')``, with the old numbered corners too.

    Examples
    --------
    >>> _ = plot([1, 2])
    >>> legend('target').get_texts()[0].get_text()
    'target'
    """
    ax, place = pyplot().gca(), "best"
    labels, options = split_properties(args, {"location", "orientation", *_FONT})
    if labels and isinstance(labels[-1], (int, float)):
        *labels, corner = labels
        place = dict(enumerate(_PLACES.values(), 1)).get(int(corner), "best")
    place = _PLACES.get(options.get("location", "").lower().removesuffix("outside"), place)
    if len(labels) == 1 and isinstance(labels[0], str) and labels[0] in ("off", "boxoff", "show"):
        if labels[0] == "off" and ax.get_legend():
            ax.get_legend().remove()
        if labels[0] != "show":
            return None
        labels = []
    grouped = {id(part) for group in ax.containers for part in group}
    drawn = [*ax.containers, *(a for a in [*ax.lines, *ax.collections] if id(a) not in grouped)]
    if labels and isinstance(labels[0], list):
        drawn, *labels = labels
    names = [row.rstrip() for label in labels for row in rows_of(array(label)) or [""]]
    pairs = list(zip(drawn, names or [artist.get_label() for artist in drawn]))
    # Placeholders, since matplotlib would drop a label that starts with an underscore.
    box = ax.legend([artist for artist, _ in pairs], ["x"] * len(pairs), loc=place)
    for entry, (_, name) in zip(box.get_texts(), pairs):
        entry.set_text(name)
        verbatim(entry)
    return box


@builtin("Drawing", quiet=True, draws=True)
def colorbar() -> Any:
    """MATLAB's ``colorbar``: the scale of the newest coloured plot.

    Examples
    --------
    >>> _ = pyplot().imshow([[1, 2]])
    >>> _ = colorbar()
    """
    ax = pyplot().gca()
    return ax.figure.colorbar(
        [*ax.collections, *ax.images][-1], ax=ax, pad=0.2 if ax.name == "3d" else 0.05
    )


@builtin("Drawing", results=0, quiet=True, draws=True)
def colormap(name: Any) -> None:
    """MATLAB's ``colormap('gray')``: for the whole of the current figure.

    Examples
    --------
    >>> colormap('gray')
    """
    figure = pyplot().gcf()
    colour_maps[figure] = "viridis" if name in ("default", "parula") else name
    for ax in figure.axes:
        for artist in [*ax.collections, *ax.images]:
            artist.set_cmap(colour_maps[figure])


@builtin("Drawing", results=0, quiet=True, draws=True)
def zlim(limits: Any) -> None:
    """MATLAB's ``zlim([low high])``, on 3-D axes.

    Examples
    --------
    >>> _ = pyplot().axes(projection='3d')
    >>> zlim([[0, 5]])
    """
    pyplot().gca().set_zlim(vector(limits, "the limits"))
