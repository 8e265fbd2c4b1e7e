"""MATLAB's line styles, markers and colours, in matplotlib's terms."""

import re
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from ...core.checks import vector
from ...core.containers import Value

if TYPE_CHECKING:
    from matplotlib.axes import Axes

Colour: TypeAlias = str | tuple[float, ...]
Marker: TypeAlias = str | tuple[int, int, int]

_COLOURS = {"red": "r", "green": "g", "blue": "b", "cyan": "c", "magenta": "m", "yellow": "y",
            "black": "k", "white": "w"}  # fmt: skip
_SHAPES = {"square": "s", "diamond": "d", "pentagram": "p", "hexagram": "h"}
_MARKERS: dict[str, Marker] = {"*": (8, 2, 0), "p": "*", "h": (6, 1, 0), "d": "D"}
_PART = re.compile(
    rf"(?P<colour>{'|'.join(_COLOURS)}|[rgbcmykw])|(?P<line>--|-\.|-|:)"
    rf"|(?P<marker>{'|'.join(_SHAPES)}|[.o+*xsd^v<>ph])|(?P<other>\S)"
)


class Style(NamedTuple):
    """The parts of a style such as ``'r--o'``. One that is left out is empty."""

    colour: str = ""
    line: str = ""
    marker: str = ""

    def keywords(self, ax: "Axes") -> dict:
        """The keywords that make ``ax.plot`` draw it."""
        chosen: dict = {"linestyle": self.line or ("none" if self.marker else "-")}
        if self.marker:
            chosen["marker"] = marker(self.marker)
        if self.marker == "*":
            chosen |= {"markeredgewidth": 0.6, "markersize": 7}  # or its eight rays make a blot
        if self.colour:
            chosen["color"] = self.colour_on(ax)
        return chosen

    def colour_on(self, ax: "Axes") -> str | None:
        """White was meant for MATLAB 4's black background, so on a white one it becomes black."""
        if self.colour == "w" and ax.get_facecolor() == (1, 1, 1, 1):
            return "w" if ax.images or ax.collections or ax.patches else "k"
        return self.colour or None


def style_in(text: str) -> Style | None:
    """The style that ``text`` spells in any letter case, or None if it is something else."""
    parts: dict[str, str] = {}
    for part in _PART.finditer(text.lower()):
        word = (_COLOURS | _SHAPES).get(part[0], part[0])
        if part.lastgroup == "other" or parts.setdefault(str(part.lastgroup), word) != word:
            return None
    return Style(**parts)


def marker(name: str) -> Marker:
    name = _SHAPES.get(name.lower(), name.lower())
    return _MARKERS.get(name, name)


def colour(value: Value) -> Colour:
    """A colour's name, or its red, green and blue."""
    if isinstance(value, str):
        return _COLOURS.get(value.lower(), value.lower())
    parts = vector(value, "the colour")
    if len(parts) not in (3, 4) or not ((parts >= 0) & (parts <= 1)).all():
        raise ValueError("a colour is a name such as 'r', or [red green blue], each from 0 to 1")
    return tuple(parts.tolist())
