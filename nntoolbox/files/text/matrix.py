"""The text that ``load`` reads and ``save`` writes: a full matrix, one row on each line."""

import re
from array import array
from collections.abc import Iterator

import numpy as np

from ...core.checks import Matrix
from ...core.numerals import NUMBER, number_from
from ..decoding import text_of
from ..numbertext import (
    COMMA_NUMBER,
    DECIMAL_COMMA,
    PADDED_PAIR,
    SPACED_NUMBER,
    VALUE_WORD,
    bare_lines,
    lines_of,
    plain_table,
    refuse_one_column_of_commas,
    unified,
    warn_of_bare_line,
)

_FIELD = re.compile(r"[^\s,;]+")
_COMMENT_LINE = re.compile(r"\n[ \t]*%.*")
_EMPTY_FIELD = re.compile(r"(?:^|[,;])\s*[,;]")
_PERCENTAGE = re.compile(
    r'(?<=[\d.])%"?(?:\s*[,;]|\s+"?[+-]?\.?\d|\s*$)|(?<=\d\s)%"?[,;\t]\s*"?[+-]?\.?\d'
)
_MOST_HEADING_LINES = 1000


class _Line:
    """One line, which starts at the character ``start``."""

    def __init__(self, number: int, start: int, raw: str) -> None:
        self.number, self.start, self.raw, self.text = number, start, raw, raw.partition("%")[0]
        self.fields = _FIELD.findall(self.text)
        if '"' in raw:
            self.fields = [field.strip('"') for field in self.fields]
        self.words = [field for field in self.fields if not NUMBER.fullmatch(field)]

    def refuse(self, cause: str) -> ValueError:
        return ValueError(f"line {self.number}: {cause}")

    def is_heading(self, width: int) -> bool:
        """Whether it is plainly a title or column names, and not a row with a mistake in it."""
        if re.match(r"\s*(# |[-=*#_]{3}[-=*#_\s]*$)", self.text):
            return True
        cells = re.split("[,;\t]", self.text.rstrip(",; \t"))
        if len(cells) == width > 1 and NUMBER.fullmatch(cells[-1].strip(' "')):  # x,,3
            return False
        if self.fields[:1] != self.words[:1] or any(map(VALUE_WORD.fullmatch, self.words)):
            return False
        if not re.search(r"[^\W\d]|\ufffd", self.text):  # no letter, in any encoding
            return False
        if re.search(r"=\s*\[\s*[+-]?\.?\d", self.text):  # P = [1 2 3
            return False
        if len(self.fields) != width:
            if self.words == self.fields and "," in self.text:  # names with spaces or units
                return bool(re.match(r"\W*[^\W\d]|\W*\ufffd", self.text))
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
                f"{word[:30]!r} is not a number{hint}. Keep only the numbers, write NaN for a "
                "missing value, and start a heading or a note with %"
            )
        if "," in self.text:
            self._refuse_commas_inside_numbers()
        if "%" in self.raw and _PERCENTAGE.match(self.raw, len(self.text)):
            raise self.refuse("% starts a comment, so percentages need saving as plain numbers")
        if self._has_spaced_thousands():
            raise self.refuse("a number seems to have a space as its thousands separator")
        if ";" in self.text:
            groups = [len(_FIELD.findall(part)) for part in self.text.strip("; \t").split(";")]
            if len(groups) > 1 and min(groups) == max(groups) > 1:
                raise self.refuse("its semicolons seem to end rows. Put each row on its own line")
        if _EMPTY_FIELD.search(self.text.rstrip(",; \t")):
            raise self.refuse("a field is empty. Write NaN for a missing value")
        return [number_from(field) for field in self.fields]

    def _has_spaced_thousands(self) -> bool:
        if not self.text.isascii() and re.search(r"\d[\xa0\u202f\u2009]\d{3}\b", self.text):
            return True
        if '"' in self.text and any(len(cell.split()) > 1 for cell in self.text.split('"')[1::2]):
            return True
        if " " not in self.text or len(cells := re.split("[,;\t]", self.text.strip(",; \t"))) < 2:
            return False
        return any(map(SPACED_NUMBER.fullmatch, cells))

    def _refuse_commas_inside_numbers(self) -> None:
        text = re.sub(r"\s*,\s+|\s+,", " ", self.text.strip(",; \t"))  # these commas separate
        cells = re.findall(r'"[^"]*"|[^\s;"]+', text)
        for cell in cells:
            apart = len(cells) > 1 or cell.startswith('"')
            if (COMMA_NUMBER if apart else PADDED_PAIR).fullmatch(cell.strip('"')):
                raise self.refuse(f"{cell} {DECIMAL_COMMA}")


def _filled_lines(text: str, start: int = 0) -> Iterator[_Line]:
    """The lines that hold more than a comment and separators."""
    for number, raw in enumerate(lines_of(text, start), text.count("\n", 0, start) + 1):
        if any((line := _Line(number, start, raw)).fields):
            yield line
        start += len(raw) + 1


def _first_row(text: str) -> tuple[_Line, str | None]:
    """The first line of the data, and the heading just above it."""
    top = []
    for line in _filled_lines(text):
        top.append(line)
        if not line.words or len(top) > _MOST_HEADING_LINES:
            break
    heading, width = None, len(top[-1].fields) if top and not top[-1].words else 0
    for line in top:
        if not line.is_heading(width):
            return line, heading
        heading = line.raw
    raise ValueError("it holds no numbers")


def _line_by_line(text: str, first: _Line) -> Matrix:
    def filled_cells(line: _Line) -> list[bool]:
        return [bool(cell.strip()) for cell in line.text.split("\t")]

    values, width, pattern = array("d"), len(first.fields), filled_cells(first)
    shifted, same_tabs = None, len(pattern) > 1
    for line in _filled_lines(text, first.start):
        values.extend(line.values())
        if len(line.fields) != width:
            raise line.refuse(
                f"it has {len(line.fields)} numbers, but line {first.number} has {width}. "
                "Every row needs the same number of columns"
            )
        same_tabs = same_tabs and line.text.count("\t") == len(pattern) - 1
        if same_tabs and not shifted and filled_cells(line) != pattern:
            shifted = line
    # Tabs run together like spaces, so a spreadsheet's empty cells would shift their rows.
    if same_tabs and shifted:
        raise shifted.refuse(
            f"its empty cells are not those of line {first.number}. Write NaN for a missing value"
        )
    return np.array(values).reshape(-1, width)


def _refuse_missing_rows(text: str, first: _Line, heading: str | None, delimiter: str) -> None:
    """Leaving one out would shift the samples after it. Under a title it is only a gap."""
    top = first.number
    if heading is None or len(_FIELD.findall(heading)) == len(first.fields):
        top = text.count("\n", 0, text.rfind(heading, 0, first.start)) if heading else 0
    line = next((line for line in bare_lines(text, delimiter) if line >= top), None)
    if line is None:
        return
    if len(first.fields) == 1 or line < text.rstrip('\n\t ,;"').count("\n"):
        raise ValueError(
            f"line {line + 1}: its fields are all empty. Write NaN for a missing value, or delete "
            "the line"
        )
    warn_of_bare_line(line, "left out, as it comes after the data")


def read_matrix(data: bytes, name: str) -> Matrix:
    """The matrix in a text file. A ValueError names the line and the cause."""
    text = unified(text_of(data, name))
    first, heading = _first_row(text)
    if text.find("%", first.start) >= 0:
        text = text[: first.start] + _COMMENT_LINE.sub("\n", text[first.start :])
    delimiter = next((mark for mark in ",;\t" if text.find(mark, first.start) >= 0), None)
    if delimiter == ",":
        refuse_one_column_of_commas(text, first.start, heading)
    if delimiter or '"' in text:
        _refuse_missing_rows(text, first, heading, delimiter or " ")
        text = text[: text.find("\n", len(text.rstrip('\n\t ,;"'))) + 1 or None]
    matrix = plain_table(text, first.start, delimiter, '"')
    return _line_by_line(text, first) if matrix is None else matrix


def write_matrices(matrices: list[Matrix], separator: str) -> str:
    """One under the other, with all the digits that a double needs to come back the same."""
    rows = (separator.join(map(repr, row)) for matrix in matrices for row in matrix.tolist())
    return "".join(row.replace("nan", "NaN").replace("inf", "Inf") + "\n" for row in rows)
