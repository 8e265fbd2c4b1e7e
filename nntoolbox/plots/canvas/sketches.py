"""Pictures that are drawn only when something is about to look at them.

Drawing takes longer than most training, and in a loop each picture replaces the last.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from matplotlib.figure import Figure
    from matplotlib.lines import Line2D

Frame = Callable[[], object]  # draws a whole picture in the current figure, from its own copies


@dataclass
class Sketch:
    """A picture, the figure that it is for, and its lines once it is drawn."""

    frame: Frame
    figure: "Figure"
    lines: list["Line2D"] = field(default_factory=list)

    @property
    def is_shown(self) -> bool:
        """Whether it is in its figure, or will be."""
        if waiting.get(self.figure) is self:
            return True
        return any(line in ax.lines for ax in self.figure.axes for line in self.lines[:1])

    @property
    def is_alone(self) -> bool:
        """Whether it is shown, and the script has added no curve to it."""
        drawn = [line for ax in self.figure.axes for line in ax.lines]
        return waiting.get(self.figure) is self or (self.is_shown and drawn == self.lines)


waiting: dict["Figure", Sketch] = {}
unseen: dict[str, Sketch] = {}  # each trainer's last, until the user has been given it


def is_open(figure: "Figure") -> bool:
    import matplotlib.pyplot as plt

    if not plt.fignum_exists(figure.number):
        return False
    with visiting(figure.number) as holder:  # a new figure may have taken the number
        return holder is figure


def new_figure(number: int | None = None) -> "Figure":
    """``plt.figure``, without its warning about many open figures."""
    import matplotlib.pyplot as plt

    with plt.rc_context({"figure.max_open_warning": 0}):
        return plt.figure(number)


@contextmanager
def visiting(which: "Figure | int | str | None") -> Iterator["Figure"]:
    """Make this figure, or a new one, current, and then give the user's own figure back."""
    import matplotlib.pyplot as plt

    users = plt.gcf() if plt.get_fignums() else None
    figure = new_figure() if which is None else plt.figure(which)
    try:
        yield figure
    finally:
        if users is not None:
            plt.figure(users)


def catch_up(figure: "Figure") -> None:
    """Draw what is waiting for this figure."""
    if (sketch := waiting.pop(figure, None)) and is_open(figure):
        with visiting(figure):
            sketch.frame()
            sketch.lines = [*figure.gca().lines]


def replaced() -> Iterator[tuple[int, "Figure"]]:
    """Each trainer's last picture, if the script drew over it before any pause: the number of the
    figure where it was, and a passing figure that holds it."""
    import matplotlib.pyplot as plt

    for name, sketch in [*unseen.items()]:
        if not sketch.is_shown:
            del unseen[name]
            with visiting(None) as figure:
                sketch.frame()
            yield int(sketch.figure.number), figure
            plt.close(figure)


def mark_seen(figure: "Figure") -> None:
    for name, sketch in [*unseen.items()]:
        if sketch.figure is figure and sketch.is_shown:
            del unseen[name]
