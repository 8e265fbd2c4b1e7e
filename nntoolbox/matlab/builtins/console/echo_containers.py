"""How cells, structs, handles and networks are laid out in the command window."""

from collections.abc import Iterable
from typing import NamedTuple

from ....core.checks import describe
from ....core.containers import Cell, Handle, Record, Struct, StructArray, Value, is_cell
from ...language.values import Array, array, as_text, is_text, plainest, trimmed
from ...strings import String
from ..containers.classes import class_
from .echo_numbers import LINE, column_blocks, headed, short_form

_INDENT = "    "


class _Entry(NamedTuple):
    """What stands for one item in a table of cells. Its kind says where padding goes."""

    kind: str  # "text", "number", "summary" or "other"
    text: str


def is_network(value: object) -> bool:
    """By name, since importing network objects would slow every script that prints."""
    return type(value).__name__ == "Network"


def _summary(a: Array) -> str:
    """The size and class, in place of the contents."""
    size = describe(a.shape)
    if is_cell(a):
        return f"{{{size} cell}}"
    value = plainest(a)
    is_part = isinstance(value, Record) and not is_network(value)
    return f"[{size} {'struct' if is_part else class_(value)}]"


def _is_row(a: Array) -> bool:
    return a.size > 0 and a.shape == (1, a.size)


def _entry(value: Value, style: str, room: int) -> _Entry:
    if isinstance(value, Handle):
        return _Entry("other", repr(value))
    if isinstance(value, String):
        return _Entry("text", f'"{value}"')
    a = trimmed(array(value))
    if is_text(a):
        if a.shape == (0, 0) or (_is_row(a) and a.size + 2 <= room):
            return _Entry("text", f"'{as_text(a)}'")
    elif a.shape == (0, 0) and not isinstance(a, StructArray):
        return _Entry("other", "{}" if is_cell(a) else "[]")
    elif a.size == 1 and a.dtype != object:
        return _Entry("number", f"[{short_form(float(a.item()), style)}]")
    return _Entry("summary", _summary(a))


def _lined_up(summaries: Iterable[str]) -> dict[str, str]:
    """Each summary padded inside, so that the first x and the class are under those of the rest."""
    parts = {text: text[1:-1].replace("x", " ", 1).split() for text in summaries}
    widths = [max(map(len, column)) for column in zip(*parts.values())]
    return {
        text: f"{text[0]}{rows:>{widths[0]}}x{rest:<{widths[1]}} {name:<{widths[2]}}{text[-1]}"
        for text, (rows, rest, name) in parts.items()
    }


def _column(entries: list[_Entry], alone: bool) -> list[str]:
    """The entries of one column, indented and of one width."""
    if alone and all(kind == "text" for kind, _ in entries):
        return [_INDENT + text for _, text in entries]
    summaries = _lined_up(text for kind, text in entries if kind == "summary")
    width = max(map(len, [*summaries.values(), *(text for _, text in entries)]))
    lines = []
    for kind, text in entries:
        if kind == "text":
            padded = text.ljust(width)
        elif kind == "number":
            padded = "[" + text[1:].rjust(width - 1)
        else:
            padded = summaries.get(text, text).rjust(width)
        lines.append(_INDENT + padded)
    return lines


def _cell_paragraphs(cell: Cell, style: str) -> list[str]:
    room, alone = LINE - len(_INDENT), cell.shape[1] == 1
    columns = [_column([_entry(item, style, room) for item in items], alone) for items in cell.T]
    blocks = column_blocks([len(column[0]) for column in columns])
    bodies = ["\n".join(map("".join, zip(*columns[start:stop]))) for start, stop in blocks]
    return headed(blocks, bodies)


def _field_text(value: Value, style: str, room: int) -> str:
    """The value of a field, in full if it is a row that fits."""
    a = trimmed(array(value))
    if _is_row(a) and a.size <= room:
        if is_cell(a):
            text = "{" + "  ".join(_entry(item, style, room).text for item in a.flat) + "}"
            return text if len(text) <= room else _summary(a)
        if a.size > 1 and a.dtype.kind in "fbiu":
            text = "[" + " ".join(short_form(float(x), style) for x in a.flat) + "]"
            return text if len(text) <= room else _summary(a)
    kind, text = _entry(value, style, room)
    return text[1:-1] if kind == "number" else text


def _field_lines(fields: dict[str, Value], style: str) -> list[str]:
    width = len(_INDENT) + max(map(len, fields))
    room = LINE - width - len(": ")
    return [f"{name:>{width}}: {_field_text(item, style, room)}" for name, item in fields.items()]


def _struct_array_lines(a: StructArray) -> list[str]:
    start = f"{describe(a.shape)} struct array with"
    if not a.field_names:
        return [f"{start} no fields."]
    return [f"{start} fields:", *(_INDENT + name for name in a.field_names)]


def container_paragraphs(a: Array, style: str) -> list[str]:
    """The body of any array of objects but a cell array that is empty or has pages."""
    if is_cell(a):
        return _cell_paragraphs(a, style)
    value = plainest(a)
    if isinstance(value, Struct) and vars(value):
        lines = _field_lines(vars(value), style)
    elif isinstance(a, StructArray):
        lines = _struct_array_lines(a)
    elif isinstance(value, Handle) or is_network(value):
        lines = [_INDENT + line for line in repr(value).splitlines()]
    else:  # a part of a network, such as a layer, which is a struct to MATLAB
        lines = _field_lines({name: getattr(value, name) for name in value.__dir__()}, style)
    return ["\n".join(lines)]
