"""The formats that say what to read, such as ``'%d,%f %*s'``."""

import re
from functools import lru_cache
from typing import NamedTuple

from ...core.errors import Unsupported
from ...core.numerals import NUMBER, number_from

_PIECE = re.compile(
    r"%(\*?)(\d*)(?:\.\d+)?[lh]?(\[\^?\]?[^\]]*\]|[diuoxXfeEgGnsqc])(8|16|32|64)?|(\s+)|(%%|[^%\s])|%"
)
_WHOLE = re.compile(r"[+-]?[0-9]+")
_HEXADECIMAL = re.compile(r"[+-]?(?:0[xX])?[0-9a-fA-F]+")
_PATTERNS = {
    "d": _WHOLE,
    "u": _WHOLE,
    "i": re.compile(r"[+-]?(?:0[xX][0-9a-fA-F]+|0[0-7]*|[0-9]+)"),
    "o": re.compile(r"[+-]?[0-7]+"),
    "x": _HEXADECIMAL,
    "f": NUMBER,
    "s": re.compile(r"\S+"),
    "q": re.compile(r"\S+"),
    "c": re.compile(r".+", re.DOTALL),
}
SPACE = re.compile(r"\s*")


class Piece(NamedTuple):
    """A conversion by its letter, ``[`` for a set, ``=`` for a literal, or a space."""

    kind: str
    pattern: re.Pattern[str]
    width: int = 0
    is_kept: bool = False

    @property
    def is_text(self) -> bool:
        return self.kind in "sqc["

    def match(self, text: str, position: int) -> re.Match[str] | None:
        return self.pattern.match(
            text, position, position + self.width if self.width else len(text)
        )

    def number(self, digits: str) -> float:
        if self.kind == "i":
            return float(int(digits, 8 if re.match(r"[+-]?0[0-7]", digits) else 0))
        if self.kind in "ox":
            return float(int(digits, 8 if self.kind == "o" else 16))
        return number_from(digits)


def _set_pattern(letters: str) -> re.Pattern[str]:
    inside = letters[1:-1]
    escaped = re.escape(inside.removeprefix("^")).replace("\\-", "-")
    try:
        return re.compile(f"[{'^' if inside.startswith('^') else ''}{escaped}]+")
    except re.error:
        raise ValueError(f"%{letters} is not a set of characters") from None


@lru_cache(maxsize=64)
def pieces_of(template: str, sized: bool = False) -> tuple[Piece, ...]:
    """``sized`` lets a conversion end in its bits, as ``%f32`` does for ``textscan``."""
    pieces = []
    for match in _PIECE.finditer(template):
        skip, width, letter, bits, space, literal = match.groups()
        if space:
            pieces.append(Piece(" ", SPACE))
        elif literal:
            pieces.append(Piece("=", re.compile(re.escape(literal[0]))))
        elif not letter:
            raise Unsupported(
                f"the format {template!r} has a conversion that is not supported. Use %f, %d, %s, "
                "%c or %[...]"
            )
        else:
            kind = "f" if letter in "eEgGn" else letter[0].lower()
            pattern = _set_pattern(letter) if kind == "[" else _PATTERNS[kind]
            pieces.append(Piece(kind, pattern, int(width or kind == "c"), not skip))
            if bits and not sized:
                pieces.append(Piece("=", re.compile(bits)))
    return tuple(pieces)


def only_numbers(pieces: tuple[Piece, ...]) -> bool:
    """Whether a format is a plain run of ``%f``."""
    conversions = [piece for piece in pieces if piece.kind != " "]
    return bool(conversions) and all(
        p.kind == "f" and p.is_kept and not p.width for p in conversions
    )


def after(pattern: re.Pattern[str], text: str, position: int) -> int:
    """The position after what ``pattern`` matches there, if anything."""
    match = pattern.match(text, position)
    return match.end() if match else position


def misfit(text: str, position: int) -> str:
    """Say where the text stopped fitting its format."""
    rest = text[position : position + 30].splitlines()
    line = text.count("\n", 0, position) + 1
    return f"line {line}: {rest[0] if rest else ''!r} does not fit the format"
