"""Figure windows, wait bars and the mouse."""

from collections.abc import Sequence

import numpy as np

from ...core.checks import count
from ...core.containers import Value
from ...core.errors import Unsupported, warn
from ...core.nargout import leading, wanted
from ...plots.canvas.figures import has_window, keep_pictures, open_figures, pyplot, pyplot_as_it_is
from ...plots.canvas.panels import clear_figure
from ...plots.canvas.sketches import catch_up, new_figure
from ...plots.scripted import make_way
from ...results import Results
from ..builtins.console.echo import disp
from ..language.values import numeric, simple
from ..registry import builtin
from .arguments import has_word, known_pairs, lines_of, pairs_in
from .handles import Thing, Unseen, find, handle, kind, notes, parts_of, things, wait_bars
from .properties import finish


@builtin("Drawing", quiet=True, draws=True, check=known_pairs(), gives="figure")
def figure(*args: Value) -> Value:
    """MATLAB's ``figure``, ``figure(n)``, ``figure('Name', name)``. It returns the number.

    >>> print(figure(3))
    3.0
    """
    number = None
    if args and not isinstance(args[0], str):
        number, args = count(args[0], "the figure", least=1), args[1:]
        make_way(number)
    pyplot_as_it_is()
    catch_up(window := new_figure(number))
    return finish([window], pairs_in(args))


@builtin("Drawing", quiet=True, draws=True, gives="figure")
def gcf() -> float:
    """MATLAB's ``gcf``: the number of the current figure.

    >>> gcf()
    1.0
    """
    return handle(pyplot().gcf())


def _remove(thing: Thing) -> None:
    if isinstance(thing, Unseen):
        wait_bars.discard(thing)
    elif kind(thing) == "figure":
        keep_pictures([thing])  # type: ignore[list-item]
        pyplot().close(thing)
    else:
        for part in parts_of(thing):
            if part.axes is not None:
                part.remove()


@builtin("Drawing", results=0)
def close(*which: Value) -> None:
    """MATLAB's ``close``, ``close(h)``, ``close all``, ``close all hidden``.

    >>> close('all', 'hidden')
    """
    figures = open_figures()
    chosen: list[Thing]
    if has_word(which, "all"):
        chosen = [*figures, *wait_bars]
    elif not which or has_word(which, "gcf"):
        chosen = [pyplot().gcf()] if figures else []
    elif isinstance(which[0], str):
        chosen = [f for f in figures if which[0] in (str(f.number), notes(f).told.get("name"))]
    else:
        found = map(find, numeric(which[0]).ravel().tolist())
        chosen = [thing for thing in found if thing is not None]
    for thing in chosen:
        _remove(thing)


def _no_file(texts: Sequence[str | None], nargout: int) -> str | None:
    return "delete removes only drawings: remove the file yourself" if any(texts) else None


@builtin("Drawing", name="delete", results=0, check=_no_file)
def delete_drawn(h: Value) -> None:
    """MATLAB's ``delete(h)``: take objects out of their figure. It never deletes a file.

    >>> delete_drawn(matlab.plot([[1, 2]]))
    >>> len(pyplot().gca().lines)
    0
    """
    if isinstance(h, str):
        raise Unsupported(f"delete({h!r}): {_no_file(['file'], 0)}")
    for thing in things(h):
        _remove(thing)


@builtin("Drawing", aliases="clg", results=0)
def clf(*which: Value) -> None:
    """MATLAB's ``clf``, ``clf(n)``, ``clf reset`` and ``clg``: empty a figure.

    >>> clf()
    """
    numbered = which and not isinstance(which[0], str)
    for window in things(which[0]) if numbered else [pyplot().gcf()]:
        clear_figure(window)  # type: ignore[arg-type]


@builtin("Drawing", quiet=True)
def waitbar(fraction: Value, *args: Value) -> float:
    """MATLAB's ``h = waitbar(0, words)``, ``waitbar(x, h)``. It gives a handle and shows nothing.

    >>> h = waitbar(0, 'training')
    >>> waitbar(0.5, h) == h
    True
    >>> close(h)
    """
    if args and not isinstance(args[0], str):
        return handle(things(args[0])[0])
    if args or not wait_bars:
        wait_bars.add(Unseen())
    return max(map(handle, wait_bars))


@builtin("Drawing", aliases="errordlg warndlg helpdlg", quiet=True)
def msgbox(message: Value = "", *look: Value) -> float:
    """MATLAB's ``msgbox(message, title)``, ``errordlg``, ``warndlg`` and ``helpdlg``: print the
    message, and give a handle.

    >>> close(msgbox('Done'))
    Done
    """
    for line in lines_of(message):
        disp(line)
    wait_bars.add(box := Unseen())
    return handle(box)


@builtin("Drawing", aliases="waitfor", results=0)
def uiwait(*args: Value) -> None:
    """MATLAB's ``uiwait(h)`` and ``waitfor(h)``. No box stays open, so they do not wait.

    >>> uiwait(msgbox('Done'))
    Done
    """


@builtin("Drawing", quiet=True)
def web(*args: Value) -> float:
    """MATLAB's ``web(address)``. It opens nothing, and gives 1, the status for "no browser".

    >>> web('notes.html', '-browser')
    1.0
    """
    return 1.0


@builtin("Drawing", results=3, draws=True)
def ginput(n: Value | None = None, *, nargout: int = 1) -> Value | Results:
    """MATLAB's ``[x, y, button] = ginput(n)``: n clicks, or all until Enter. The button is always
    1. Without a window it warns and gives no points, as when Enter is pressed at once.

    >>> ginput(0).shape
    (0, 2)
    """
    results, clicks, points = wanted(nargout, 3), -1 if n is None else count(n, "n"), []
    if clicks and has_window():
        pyplot().gcf().show()
        points = pyplot().ginput(clicks, timeout=0)
    elif clicks:
        warn("ginput has no window to click in, so it gives no points")
    xy = np.array(points, dtype=float).reshape(-1, 2)
    if results == 1:
        return xy
    columns = [xy[:, [0]], xy[:, [1]], np.ones((len(xy), 1))]
    return leading([simple(column) for column in columns], results)
