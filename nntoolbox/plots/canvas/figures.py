"""Getting figures to the user: on the screen, in a notebook, or as files."""

import io
import os
import re
import sys
from collections.abc import Hashable, Sequence
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary, WeakSet

from . import sketches

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_FILE_BACKENDS = {"agg", "cairo", "pdf", "pgf", "ps", "svg", "template"}
_NOTEBOOK_BACKEND = re.compile("inline|ipympl|widget|nbagg", re.IGNORECASE)
_MOST_EARLIER = 30
_shown: WeakSet["Figure"] = WeakSet()
_in_cell: WeakKeyDictionary["Figure", bytes] = WeakKeyDictionary()  # as a notebook last showed it
_in_this_cell: WeakSet["Figure"] = WeakSet()
_earlier: dict[bytes, int] = {}  # pictures that a screen would have shown, and their figures
diagrams: dict[Hashable, "Figure"] = {}  # from view(net); pyplot does not know them


def _in_notebook() -> bool:
    return "IPython" in sys.modules and sys.modules["IPython"].get_ipython() is not None


@cache
def pyplot_as_it_is() -> ModuleType:
    """matplotlib.pyplot, imported on first use because that takes longer than most training.

    Call it before importing any other part of matplotlib.
    """
    backend = os.environ.get("MPLBACKEND", "")
    if _NOTEBOOK_BACKEND.search(backend) and not _in_notebook():
        # A program that Jupyter starts inherits its backend, but has no notebook to draw in.
        os.environ["MPLBACKEND"] = "agg"
        try:
            import matplotlib
        finally:
            os.environ["MPLBACKEND"] = backend
        if _NOTEBOOK_BACKEND.search(matplotlib.rcParams["backend"]):  # it was imported before
            matplotlib.use("agg")
    import matplotlib.pyplot

    return matplotlib.pyplot


def pyplot() -> ModuleType:
    """matplotlib.pyplot, with the current figure up to date."""
    plt = pyplot_as_it_is()
    if sketches.waiting and plt.get_fignums():
        sketches.catch_up(plt.gcf())
    return plt


def has_screen() -> bool:
    """Whether anyone can see a figure without its being saved."""
    return pyplot_as_it_is().get_backend().lower() not in _FILE_BACKENDS


def is_inline() -> bool:
    """Whether figures are still pictures in a notebook."""
    return "inline" in pyplot_as_it_is().get_backend()


def has_window() -> bool:
    """Whether a figure is a window that can be redrawn and clicked in."""
    return has_screen() and not is_inline()


def open_figures() -> list["Figure"]:
    """The figures so far, in order; asking does not import matplotlib or change the current one."""
    if "matplotlib.pyplot" not in sys.modules:
        return []
    plt = pyplot_as_it_is()
    numbers = plt.get_fignums()
    if not numbers:
        return []
    current = plt.gcf()
    figures = [plt.figure(number) for number in numbers]
    plt.figure(current)
    return figures


def refresh(figure: "Figure") -> None:
    """Bring a figure's window up to date, without waiting for anything."""
    if has_window():
        sketches.catch_up(figure)
        if figure not in _shown:  # showing again would steal the focus
            figure.show()
            _shown.add(figure)
        figure.canvas.draw_idle()
        figure.canvas.flush_events()


def _picture(figure: "Figure") -> bytes:
    figure.savefig(stream := io.BytesIO(), format="png", bbox_inches="tight")
    return stream.getvalue()


def _show_in_cell(figure: "Figure") -> None:
    """Show a figure that has changed, or that this cell has drawn again and not yet shown."""
    from IPython.display import display

    is_redrawn = figure.stale and figure not in _in_this_cell
    if (picture := _picture(figure)) != _in_cell.get(figure) or is_redrawn:
        _in_cell[figure] = picture
        _in_this_cell.add(figure)
        display(figure)
    figure.stale = False


def start_cell() -> None:
    """A cell that is run again must show its pictures again."""
    _in_this_cell.clear()


def _keep(number: int, figure: "Figure") -> None:
    if figure.axes and is_inline():
        _show_in_cell(figure)
    elif figure.axes:
        _earlier[_picture(figure)] = number


def _keep_replaced() -> None:
    if sketches.unseen and not has_window():
        for number, figure in sketches.replaced():
            _keep(number, figure)


def keep_pictures(figures: Sequence["Figure"] | None = None) -> None:
    """The script may now replace these figures, or all: a notebook shows them as they are, and
    without a screen they are remembered."""
    figures = open_figures() if figures is None else figures
    if not figures or not (is_inline() or (not has_screen() and len(_earlier) < _MOST_EARLIER)):
        return
    _keep_replaced()
    for figure in figures:
        sketches.catch_up(figure)
        _keep(int(figure.number), figure)
        sketches.mark_seen(figure)


def _hand_to_pyplot(figure: "Figure") -> None:
    """``plt.show`` waits only for the windows that pyplot knows."""
    if (window := figure.canvas.manager) and not pyplot().isinteractive():
        window.num = max([0, *pyplot().get_fignums()]) + 1
        pyplot().figure(figure)


def show_figures(name: str | None = None) -> list[Path]:
    """End a script: show its figures, or save them and say where if there is no screen.

    MATLAB: none; figure windows outlived the script.

    With a screen this waits, like ``plt.show()``, until the windows are closed.

    Parameters
    ----------
    name : str, optional
        Figure n goes to ``NAME_figure_n.png`` in the current folder, and a diagram from ``view``
        to ``NAME_figure_network_1.png``. By default, the name of the running script.

    Returns
    -------
    list of Path
        The files written.

    Examples
    --------
    >>> lines = plot([1, 4, 9])
    >>> files = show_figures('squares')
    No screen, so figure 1 is saved as ...squares_figure_1.png
    """
    for figure in [*sketches.waiting]:
        sketches.catch_up(figure)
    _keep_replaced()
    sketches.unseen.clear()
    figures = [figure for figure in open_figures() if figure.axes]
    apart = [*diagrams.values()]
    diagrams.clear()
    if (figures or apart) and has_screen():
        for figure in apart:
            _hand_to_pyplot(figure)
        for figure in figures if is_inline() else []:
            _show_in_cell(figure)
            pyplot().close(figure)  # or the notebook shows it once more after the cell
        pyplot().show()
        return []
    stem = name or Path(sys.argv[0]).stem.lstrip("-") or "nntoolbox"
    final = {f"{figure.number}": _picture(figure) for figure in figures}
    replaced = [(number, data) for data, number in _earlier.items() if data not in final.values()]
    _earlier.clear()
    pictures = {f"{number}_earlier_{k}": data for k, (number, data) in enumerate(replaced, 1)}
    final |= {f"network_{k}": _picture(figure) for k, figure in enumerate(apart, 1)}
    paths = []
    for label, data in (pictures | final).items():
        paths.append(Path(f"{stem}_figure_{label}.png").resolve())
        paths[-1].write_bytes(data)
        what = f"figure {label.split('_')[0]}" if label[0].isdigit() else "a network's diagram"
        print(f"No screen, so {what} is saved as {paths[-1]}")
    return paths
