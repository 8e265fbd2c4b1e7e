"""Handles. As in old MATLAB they are numbers, so a script can keep them in matrices.

0 is the screen, a whole number is a figure, and anything else has a fraction.
"""

import itertools
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, TypeAlias, cast
from weakref import WeakValueDictionary

import numpy as np

from ...core.containers import Value
from ...plots.canvas.figures import open_figures
from ...plots.canvas.sketches import catch_up
from ..language.values import numeric, simple

if TYPE_CHECKING:
    from matplotlib.artist import Artist
    from matplotlib.container import Container
    from matplotlib.lines import Line2D


class Group:
    """Artists that are one object to MATLAB, such as a series of bars. ``key`` is for a legend."""

    def __init__(self, parts: Iterable["Artist"], key: "Container | None" = None) -> None:
        self.parts, self.key = list(parts), key
        for part in self.parts:
            notes(part).group = self


class Unseen:
    """An object that has properties but shows nothing: the screen, or a wait bar."""


Thing: TypeAlias = "Artist | Group | Unseen"


@dataclass
class Notes:
    """What MATLAB knows of an object and matplotlib does not."""

    handle: float = 0.0
    group: Group | None = None
    told: dict[str, Value] = field(default_factory=dict)  # the properties that were set
    heights: np.ndarray | None = None  # what colours the edges of a mesh
    surface: Sequence[np.ndarray] | None = None  # its x, y and z
    last_plot: tuple[object, list["Line2D"]] | None = None  # of axes: its styles and its lines
    gathered: "Line2D | None" = None  # of axes: what may take their next curve
    gathers: bool = True


SCREEN = Unseen()
wait_bars: set[Unseen] = set()
_things: WeakValueDictionary[float, Thing] = WeakValueDictionary({0.0: SCREEN})
_serial = itertools.count(173)
_FRACTION = 2**-13 + 2**-31  # so that no ordinary number is taken for a handle
_KINDS = {"Figure": "figure", "Axes": "axes", "Line2D": "line", "Text": "text", "Legend": "legend",
          "AxesImage": "image", "Unseen": "root"}  # fmt: skip


def notes(thing: Thing) -> Notes:
    """They are kept on the object, so that they go when it does."""
    if "_nntoolbox_notes" not in vars(thing):
        vars(thing)["_nntoolbox_notes"] = Notes()
    return vars(thing)["_nntoolbox_notes"]


def kind(thing: Thing) -> str:
    """MATLAB's ``Type``."""
    names = (base.__name__ for base in type(thing).__mro__)
    return next((_KINDS[name] for name in names if name in _KINDS), "patch")


def handle(thing: Thing) -> float:
    if kind(thing) == "figure":
        return float(thing.number)  # type: ignore[union-attr]
    if thing is not SCREEN and not notes(thing).handle:
        notes(thing).handle = new_handle(thing)
    return notes(thing).handle


def new_handle(thing: Thing) -> float:
    _things[number := next(_serial) + _FRACTION] = thing
    return number


def is_handle(value: Value) -> bool:
    """Whether it is that of anything but a figure or the screen."""
    return isinstance(value, float) and not value.is_integer() and value in _things


def hand_over(number: float, thing: Thing) -> None:
    notes(thing).handle, _things[number] = number, thing


def handles(things: Sequence[Thing]) -> Value:
    """A column of handles."""
    return simple(np.array([handle(thing) for thing in things], dtype=float).reshape(-1, 1))


def inherit(old: Thing, new: Thing) -> None:
    """Let the handle of ``old`` stand for ``new``."""
    if number := notes(old).handle:
        hand_over(number, new)


def retire(thing: Thing) -> None:
    """The object will stand for a new one, so its handle is that of something deleted."""
    if number := notes(thing).handle:
        del _things[number]
    notes(thing).handle = 0.0


def parts_of(thing: Thing) -> list["Artist"]:
    if isinstance(thing, Unseen):
        return []
    return thing.parts if isinstance(thing, Group) else [thing]


def find(number: float) -> "Thing | None":
    """The object with this handle, unless it was deleted or drawn over."""
    if number and number.is_integer():
        window = next((figure for figure in open_figures() if figure.number == number), None)
        if window is not None:
            catch_up(window)
        return window
    thing = _things.get(number)
    if isinstance(thing, Unseen):
        return thing if thing is SCREEN or thing in wait_bars else None
    if thing is None or not all(map(_is_shown, parts_of(thing)[:1])):
        return None
    if hasattr(thing, "separate"):  # gathered lines
        thing.separate()
    return _things[number]


def _is_shown(artist: "Artist") -> bool:
    return artist.figure in open_figures()


def things(value: "Value | Thing | Sequence[Thing]") -> list[Thing]:
    """The objects that handles stand for. The toolbox's own plots give the objects themselves."""
    if isinstance(value, (list, tuple)):
        return [thing for item in value for thing in things(item)]
    if hasattr(value, "set_visible"):
        return [value]  # type: ignore[list-item]
    found = []
    for number in numeric(cast(Value, value)).ravel(order="F").tolist():
        if (thing := find(number)) is None:
            raise ValueError(f"{number:g} is not a handle, or its object was deleted or drawn over")
        found.append(thing)
    return found
