"""Reading by a format as C does, into one run of values."""

import math
import re
from array import array
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ...core.numerals import number_from
from ..numbertext import plain_table
from .formats import SPACE, Piece, after, only_numbers


class Scanned(NamedTuple):
    values: Sequence[float]  # characters by their codes
    conversions: int
    position: int
    is_stuck: bool  # on text that does not fit the format


@lru_cache(maxsize=64)
def _one_pass(pieces: tuple[Piece, ...]) -> re.Pattern[str] | None:
    """A format of decimal numbers and literals as one pattern, with a group for each number."""
    parts = []
    for k, piece in enumerate(pieces):
        if piece.kind in "fdu" and piece.is_kept and not piece.width:
            # The lookahead keeps a number from giving up digits to the next one.
            parts.append(rf"\s*(?=(?P<n{k}>(?i:{piece.pattern.pattern})))(?P=n{k})")
        elif piece.kind in "= ":
            parts.append(rf"\s*(?!\s){piece.pattern.pattern}")
        else:
            return None
    pattern = re.compile("".join(parts))
    return pattern if pattern.groups else None


def scan(text: str, position: int, pieces: tuple[Piece, ...], most: float) -> Scanned:
    """Repeat the format for ``most`` conversions, or until the text does not fit."""
    values = array("d")
    if most == math.inf and only_numbers(pieces) and len(text) - position > 1000:
        table = plain_table(text[position:].replace("\r", "\n"), 0, None)
        if table is not None:
            values.frombytes(table.tobytes())
            return Scanned(values, len(values), len(text), False)
    if most == math.inf and (one_pass := _one_pass(pieces)):
        while whole := one_pass.match(text, position):
            values.extend(map(number_from, whole.groups()))
            position = whole.end()
    count = len(values)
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
