"""Matrices as text, one row on each line."""

import re

import numpy as np

from ..core.checks import Matrix
from .decoding import text_of

_NUMBER = re.compile(r"[+-]?(?:(?:\d+(?:\.\d*)?|\.\d+)(?:[ed][+-]?\d+)?|nan|inf)", re.I | re.A)
_FIELD = re.compile(r"[^\s,;]+")
# 1,5 and 1.234,5 and 1,234.5: a comma that may lie inside one number.
_COMMA_NUMBER = re.compile(
    r"[+-]?(?:(?:\d{1,3}(?:\.\d{3})+|\d+),\d+(?:e[+-]?\d+)?|\d{1,3}(?:,\d{3})+(?:\.\d+)?)", re.I
)
_PADDED_PAIR = re.compile(r"[+-]?\d+,0\d+|-0,\d+")
_EMPTY_FIELD = re.compile(r"(?:^|[,;])\s*[,;]")
_VALUE_WORD = re.compile(r"#.*|[+-]?(?:n/?a|null|none|missing|infinity|true|false|pi)", re.I)
_PAIR = re.compile(r"\s*[+-]?\d+,\d+\s*(;?)\s*")
_DECIMAL_COMMA = (
    "may be one number with a decimal comma or a thousands separator, or two numbers. Save the "
    "file with decimal points and one kind of separator"
)


class _Line:
    """One line that holds more than a comment and separators."""

    def __init__(self, number: int, raw: str) -> None:
        self.number, self.raw, self.text = number, raw, raw.partition("%")[0]
        self.fields = [field.strip('"') for field in _FIELD.findall(self.text)]
        self.words = [field for field in self.fields if not _NUMBER.fullmatch(field)]

    def refuse(self, cause: str) -> ValueError:
        return ValueError(f"line {self.number}: {cause}")

    def is_heading(self, width: int) -> bool:
        """Whether it is plainly a title or column names, and not a row with a mistake in it."""
        if re.match(r"\s*(# |[-=*#_]{3}[-=*#_\s]*$)", self.text):
            return True
        if self.fields[:1] != self.words[:1] or any(map(_VALUE_WORD.fullmatch, self.words)):
            return False
        if not re.search(r"[^\W\d]|\ufffd", self.text):  # no letter, in any encoding
            return False
        if len(self.fields) != width:
            return len(self.fields) - len(self.words) < max(width, 1) and not re.match(
                r"\W*\d", self.text
            )
        names = r"[^\W\d].*|\D+" if width > 1 else r"[^\W\d]|\D\D+"  # alone, O.5 is a typo
        return self.words == self.fields and all(re.fullmatch(names, word) for word in self.words)

    def values(self) -> list[float]:
        if self.words:
            word = self.words[0]
            hint = "" if word.isascii() else " (full-width or other non-ASCII characters?)"
            raise self.refuse(
                f"{word[:30]!r} is not a number{hint}. Write NaN for a missing value, and start "
                "a heading or a note with %"
            )
        if "," in self.text:
            self._refuse_commas_inside_numbers()
        if re.search(r"\d%[\s,;]+[+-]?[\d.]+%", self.raw):
            raise self.refuse("% starts a comment, so percentages need saving as plain numbers")
        if not self.text.isascii() and re.search(r"\d[\xa0\u202f]\d{3}\b", self.text):
            raise self.refuse("a number seems to have a space as its thousands separator")
        if ";" in self.text:
            groups = [len(_FIELD.findall(part)) for part in self.text.strip("; \t").split(";")]
            if len(groups) > 1 and min(groups) == max(groups) > 1:
                raise self.refuse("its semicolons seem to end rows. Put each row on its own line")
        if _EMPTY_FIELD.search(self.text.rstrip(",; \t")):
            raise self.refuse("a field is empty. Write NaN for a missing value")
        return [float(field.lower().replace("d", "e")) for field in self.fields]

    def _refuse_commas_inside_numbers(self) -> None:
        text = re.sub(r"\s*,\s+|\s+,", " ", self.text.strip(",; \t"))  # these commas separate
        cells = re.findall(r'"[^"]*"|[^\s;"]+', text)
        for cell in cells:
            apart = len(cells) > 1 or cell.startswith('"')
            if (_COMMA_NUMBER if apart else _PADDED_PAIR).fullmatch(cell.strip('"')):
                raise self.refuse(f"{cell} {_DECIMAL_COMMA}")


def _refuse_one_column_of_commas(lines: list[_Line], heading: _Line | None) -> None:
    """Lines such as 1,5 are two columns, as in MATLAB, unless something says that there is one."""
    first = _PAIR.fullmatch(lines[0].text)
    one_name = heading is not None and "," not in heading.text
    if first and (first[1] or one_name) and all(_PAIR.fullmatch(line.text) for line in lines):
        raise lines[0].refuse(f"{lines[0].text.strip()} {_DECIMAL_COMMA}")


def _refuse_shifted_cells(lines: list[_Line]) -> None:
    """Tabs run together like spaces, so a spreadsheet's empty cells would shift their rows."""
    if len({line.text.count("\t") for line in lines}) == 1:
        filled = [[bool(cell.strip()) for cell in line.text.split("\t")] for line in lines]
        for line, pattern in zip(lines, filled):
            if pattern != filled[0]:
                raise line.refuse(
                    f"its empty cells are not those of line {lines[0].number}. "
                    "Write NaN for a missing value"
                )


def read_matrix(data: bytes, name: str) -> Matrix:
    """The matrix in a text file. A ValueError names the line and the cause."""
    text = text_of(data, name)
    if "\0" in text:
        raise ValueError("it is neither numeric text nor a MAT-file")
    lines = [
        line
        for number, raw in enumerate(re.split(r"\r\n?|\n", text.rstrip("\x1a")), 1)
        if (line := _Line(number, raw)).fields
    ]
    width = next((len(line.fields) for line in lines if not line.words), 0)
    start = next((k for k, line in enumerate(lines) if not line.is_heading(width)), len(lines))
    heading, lines = lines[start - 1] if start else None, lines[start:]
    if not lines:
        raise ValueError("it holds no numbers")
    rows = [line.values() for line in lines]
    for line, row in zip(lines, rows):
        if len(row) != len(rows[0]):
            raise line.refuse(
                f"it has {len(row)} numbers, but line {lines[0].number} has {len(rows[0])}. "
                "Every row needs the same number of columns"
            )
    _refuse_shifted_cells(lines)
    _refuse_one_column_of_commas(lines, heading)
    return np.array(rows)


def write_matrices(matrices: list[Matrix], separator: str) -> bytes:
    """One under the other, with all the digits that a double needs to come back the same."""
    rows = (separator.join(map(repr, row)) for matrix in matrices for row in matrix.tolist())
    return "".join(row.replace("nan", "NaN").replace("inf", "Inf") + "\n" for row in rows).encode()
