"""Reading by a format as C does, into one run of values."""

from array import array
from collections.abc import Sequence
from typing import NamedTuple

from ..numbertext import plain_table
from .formats import SPACE, Piece, after, only_numbers


class Scanned(NamedTuple):
    values: Sequence[float]  # characters by their codes
    conversions: int
    position: int
    is_stuck: bool  # on text that does not fit the format


def scan(text: str, position: int, pieces: tuple[Piece, ...], most: float) -> Scanned:
    """Repeat the format for ``most`` conversions, or until the text does not fit."""
    values, count = array("d"), 0
    if most == float("inf") and only_numbers(pieces) and len(text) - position > 1000:
        table = plain_table(text[position:].replace("\r", "\n"), 0, None)
        if table is not None:
            values.frombytes(table.tobytes())
            return Scanned(values, len(values), len(text), False)
    while True:
        start = position
        for piece in pieces:
            is_full = count >= most
            if is_full and piece.is_kept:
                return Scanned(values, count, position, False)
            if piece.kind not in "c[":
                position = after(SPACE, text, position)
            match = piece.match(text, position)
            if not match:
                return Scanned(values, count, position, position < len(text) and not is_full)
            position = match.end()
            if piece.is_kept:
                values.extend(map(ord, match[0]) if piece.is_text else [piece.number(match[0])])
                count += 1
        if position == start or count >= most:
            return Scanned(values, count, position, False)
