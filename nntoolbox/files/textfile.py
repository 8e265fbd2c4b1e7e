"""Matrices as text, one row on each line."""

import json
import re

import numpy as np

from ..checks import Matrix

_NUMBER = re.compile(r"[+-]?(?:(?:\d+(?:\.\d*)?|\.\d+)(?:[ed][+-]?\d+)?|nan|inf)", re.I | re.A)
_FIELD = re.compile(r"[^\s,;]+")
# 1,5 and 1.234,5 and 1,234.5: a comma that may lie inside one number.
_COMMA_NUMBER = re.compile(
    r"[+-]?(?:(?:\d{1,3}(?:\.\d{3})+|\d+),\d+(?:e[+-]?\d+)?|\d{1,3}(?:,\d{3})+(?:\.\d+)?)", re.I
)
_PADDED_PAIR = re.compile(r"[+-]?\d+,0\d+|-0,\d+")
_EMPTY_FIELD = re.compile(r"(?:^|[,;])\s*[,;]")
_MISSING_VALUE = {"na", "n/a", "#n/a", "null", "none", "missing"}


class _Line:
    """One line that holds more than a comment and separators."""

    def __init__(self, number: int, text: str) -> None:
        self.number, self.text = number, text
        self.fields = [field.strip('"') for field in _FIELD.findall(text)]
        self.words = [field for field in self.fields if not _NUMBER.fullmatch(field)]

    def refuse(self, cause: str) -> ValueError:
        return ValueError(f"line {self.number}: {cause}")

    def is_heading(self, width: int) -> bool:
        """Whether it is plainly a title or column names, and not a row with a mistake in it."""
        first, numbers = self.fields[0], len(self.fields) - len(self.words)
        if first.startswith("#") and first[1:2] in ("", "#", " "):
            return True
        if not any(map(str.isalpha, self.text)) and not any(map(str.isdigit, self.text)):
            return len(self.text.strip()) > 2 * width  # a rule under the names, not "?" or "-"
        if first not in self.words[:1] or not re.match(r"\W*([^\W\d]|\ufffd)", first):
            return False
        if any(word.lower() in _MISSING_VALUE for word in self.words):
            return False
        if width == 1 and len(self.fields) == 1:
            return not re.fullmatch(r".?[\d.]*[\d.].?[\d.]*", first) or first[1:].isdigit()
        return numbers == 0 or (len(self.fields) != width and numbers < max(width, 2))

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
        if _EMPTY_FIELD.search(self.text.rstrip(",; \t")):
            raise self.refuse("a field is empty. Write NaN for a missing value")
        return [float(field.lower().replace("d", "e")) for field in self.fields]

    def _refuse_commas_inside_numbers(self) -> None:
        text = re.sub(r"\s*,\s+|\s+,", ",,", self.text.strip(",; \t"))  # these commas separate
        cells = re.findall(r'"[^"]*"|[^\s;"]+', text)
        for cell in cells:
            apart = len(cells) > 1 or cell.startswith('"')
            if (_COMMA_NUMBER if apart else _PADDED_PAIR).fullmatch(cell.strip('"')):
                raise self.refuse(
                    f"{cell} may be one number with a decimal comma or a thousands separator, or "
                    "two numbers. Save the file with decimal points and one kind of separator"
                )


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


def read_matrix(data: bytes) -> Matrix:
    """The matrix in a text file. A ValueError names the line and the cause."""
    text = data.decode(json.detect_encoding(data), errors="replace")  # only digits need survive
    if "\0" in text:
        raise ValueError("it is neither numeric text nor a MAT-file")
    lines = [
        line
        for number, raw in enumerate(re.split(r"\r\n?|\n", text.rstrip("\x1a")), 1)
        if (line := _Line(number, raw.partition("%")[0])).fields
    ]
    width = next((len(line.fields) for line in lines if not line.words), 0)
    start = next((k for k, line in enumerate(lines) if not line.is_heading(width)), len(lines))
    lines = lines[start:]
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
    return np.array(rows)


def write_matrices(matrices: list[Matrix], separator: str) -> bytes:
    """One under the other, with all the digits that a double needs to come back the same."""
    rows = (separator.join(map(repr, row)) for matrix in matrices for row in matrix.tolist())
    return "".join(row.replace("nan", "NaN").replace("inf", "Inf") + "\n" for row in rows).encode()
