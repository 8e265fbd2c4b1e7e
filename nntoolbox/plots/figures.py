"""Getting figures to the user: on the screen, in a notebook, or as files."""

import io
import sys
from pathlib import Path
from typing import Any

_FILE_BACKENDS = {"agg", "cairo", "pdf", "pgf", "ps", "svg", "template"}
_MOST_EARLIER = 30
_earlier: dict[bytes, int] = {}  # pictures that a screen would have shown, and their figures


def pyplot() -> Any:
    """matplotlib.pyplot, imported on first use because that takes longer than most training."""
    import matplotlib.pyplot

    return matplotlib.pyplot


def has_screen() -> bool:
    """Whether anyone can see a figure without its being saved."""
    return pyplot().get_backend().lower() not in _FILE_BACKENDS


def is_inline() -> bool:
    """Whether figures are still pictures in a notebook."""
    return "inline" in pyplot().get_backend()


def open_figures() -> list[Any]:
    """The figures so far, in order; asking does not import matplotlib or change the current one."""
    if "matplotlib.pyplot" not in sys.modules:
        return []
    plt = pyplot()
    numbers = plt.get_fignums()
    if not numbers:
        return []
    current = plt.gcf()
    figures = [plt.figure(number) for number in numbers]
    plt.figure(current)
    return figures


def refresh(figure: Any) -> None:
    """Bring a figure's window up to date, without waiting for anything."""
    if has_screen() and not is_inline():
        if not getattr(figure, "_nntoolbox_shown", False):  # showing again would steal the focus
            figure.show()
            figure._nntoolbox_shown = True
        figure.canvas.draw_idle()
        figure.canvas.flush_events()


def _picture(figure: Any) -> bytes:
    figure.savefig(stream := io.BytesIO(), format="png", bbox_inches="tight")
    return stream.getvalue()


def keep_pictures() -> None:
    """Without a screen, remember the figures as they are, in case the script then replaces them."""
    for figure in open_figures():
        if figure.axes and not has_screen() and len(_earlier) < _MOST_EARLIER:
            _earlier[_picture(figure)] = figure.number


def show_figures(name: str | None = None) -> list[Path]:
    """End a script: show its figures, or save them and say where if there is no screen.

    MATLAB: none; figure windows outlived the script.

    With a screen this waits, like ``plt.show()``, until the windows are closed.

    Parameters
    ----------
    name : str, optional
        Figure n goes to ``NAME_figure_n.png`` in the current folder. By default, the name of
        the running script.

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
    figures = [figure for figure in open_figures() if figure.axes]
    if figures and has_screen():
        pyplot().show()
        return []
    stem = name or Path(sys.argv[0]).stem.lstrip("-") or "nntoolbox"
    final = {f"{figure.number}": _picture(figure) for figure in figures}
    replaced = [(number, data) for data, number in _earlier.items() if data not in final.values()]
    _earlier.clear()
    pictures = {f"{number}_earlier_{k}": data for k, (number, data) in enumerate(replaced, 1)}
    paths = []
    for label, data in (pictures | final).items():
        paths.append(Path(f"{stem}_figure_{label}.png").resolve())
        paths[-1].write_bytes(data)
        print(f"No screen, so figure {label.split('_')[0]} is saved as {paths[-1]}")
    return paths
