"""Reading the arguments of drawing calls: property pairs, words and lines of text."""

from collections.abc import Callable, Collection, Sequence
from typing import TypeAlias

import numpy as np

from ...core.containers import Value, is_cell
from ...core.errors import Unsupported
from ...plots.canvas.styles import Style, style_in
from ...plots.curves import LINE_PROPERTIES
from ..builtins.text.formatting import num2str
from ..language.values import array, as_text, is_text
from ..registry import F, FormCheck, builtin

Pairs: TypeAlias = dict[str, Value]

OF_AN_AXIS = {"lim", "tick", "ticklabel", "ticklabelrotation", "scale", "dir", "grid", "color"}
_DRAWN = """fontsize fontweight fontangle rotation horizontalalignment verticalalignment string
    interpreter backgroundcolor textcolor facecolor edgecolor facealpha position visible box name
    xdata ydata zdata cdata clim nextplot location orientation numcolumns currentaxes currentfigure
    parent showtext normalization numbins binwidth barwidth curvature"""
# These change only how a window behaves or fine points of the look. They are stored for get.
_STORED = """units numbertitle menubar toolbar resize windowstyle renderer doublebuffer backingstore
    erasemode fontname fontunits tag userdata tickdir ticklength layer gridlinestyle gridalpha
    gridcolor xminortick yminortick xminorgrid yminorgrid xaxislocation yaxislocation xtickmode
    ytickmode xlimmode ylimmode ticklabelinterpreter outerposition paperposition paperpositionmode
    paperunits papersize papertype paperorientation inverthardcopy handlevisibility clipping margin
    edgealpha markerfacealpha linesmoothing autoupdate pointer dataaspectratio plotboxaspectratio
    colororder textstep labelspacing maxheadsize capsize facelighting edgelighting"""
_READ_ONLY = "type children title xlabel ylabel zlabel screensize number"
PROPERTIES = {
    *LINE_PROPERTIES,
    *(letter + name for letter in "xyz" for name in OF_AN_AXIS),
    *f"{_DRAWN} {_STORED} {_READ_ONLY}".split(),
}


def property_name(text: Value) -> str:
    """The full name of a property, which may be cut short."""
    name = text.lower().strip() if isinstance(text, str) else ""
    if name in PROPERTIES or name.startswith("default"):
        return name
    matches = sorted((known for known in PROPERTIES if known.startswith(name)), key=len)
    if not (name and matches and all(match.startswith(matches[0]) for match in matches)):
        raise Unsupported(f"the property {text!r} is not supported: leave it out")
    return matches[0]


def pairs_in(args: Sequence[Value]) -> Pairs:
    names = [property_name(name) for name in args[::2]]
    if len(args) % 2:
        raise ValueError(f"the property {args[-1]!r} needs a value after it")
    return dict(zip(names, args[1::2]))


def _first_name(args: Sequence[Value | None], words: Collection[str]) -> int:
    for place, arg in enumerate(args):
        if isinstance(arg, str) and arg.lower() not in words and style_in(arg) is None:
            return place
    return len(args)


def split_pairs(args: Sequence[Value], words: Collection[str] = ()) -> tuple[list[Value], Pairs]:
    """Separate the trailing pairs. They start at text that is no style and not in ``words``."""
    start = _first_name(args, words)
    return list(args[:start]), pairs_in(args[start:])


def known_pairs(*words: str, after: int = 0) -> FormCheck:
    """The porter's check that the pairs name supported properties."""

    def check(texts: Sequence[str | None], nargout: int) -> str | None:
        rest = texts[after:]
        start = _first_name(rest, words)
        if (len(rest) - start) % 2 and len(rest) - start > 1:
            start += 1  # that was a label, or the value of a computed name
        try:
            for name in rest[start : -1 if after else None : 2]:
                if name is not None:
                    property_name(name)
        except ValueError as error:
            return str(error)
        return None

    return check


def drawing(usage: str = "", aliases: str = "", check: FormCheck | None = None) -> Callable[[F], F]:
    """Declare a function that gives handles, and by default takes property pairs."""
    check = check or known_pairs()
    return builtin(
        "Drawing", usage=usage, aliases=aliases, quiet=True, draws=True, check=check, gives="drawn"
    )


def data_and_style(args: Sequence[Value]) -> tuple[list[Value], Style]:
    """The arguments that are not text, and what all the line styles among the others say."""
    styles = [style_in(arg) or Style() for arg in args if isinstance(arg, str)]
    return [arg for arg in args if not isinstance(arg, str)], Style(*map(max, zip(*styles)))


def has_word(args: Sequence[Value], *words: str) -> bool:
    return any(isinstance(arg, str) and arg.lower() in words for arg in args)


def lines_of(value: Value) -> list[str]:
    """The rows of a matrix of characters, the strings of a cell, or numbers one by one."""
    if isinstance(value, str):
        return [value]
    if is_cell(value):
        return [
            line for item in np.asarray(value).ravel(order="F") for line in lines_of(item) or [""]
        ]
    matrix = array(value)
    if is_text(matrix):
        return [as_text(row).rstrip() for row in matrix]
    return [str(num2str(number)) for number in matrix.ravel(order="F")]


def is_on(value: Value) -> bool:
    if not isinstance(value, str):
        return bool(value)
    if value.lower() not in ("on", "off"):
        raise ValueError(f"expected on or off, not {value!r}")
    return value.lower() == "on"
