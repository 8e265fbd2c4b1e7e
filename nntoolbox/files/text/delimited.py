"""Text as a grid of cells, one row on each line."""

import csv
import re
from array import array
from collections.abc import Iterable, Iterator
from itertools import islice

import numpy as np

from ...core.numerals import NUMBER, number_from
from ..grid import Area, Grid
from ..numbertext import (
    COMMA_NUMBER,
    DECIMAL_COMMA,
    SPACED_NUMBER,
    lines_of,
    looks_like_number,
    plain_table,
    refuse_one_column_of_commas,
    unified,
)

SPACES = " "  # as a delimiter: any run of white space
_SAMPLE = 50  # lines
_COMMENT = re.compile(r"\s*(%|# )")
_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2},\d{3}")


def _rows(lines: Iterable[str], delimiter: str) -> Iterator[list[str]]:
    """The cells of each line. A quoted cell that goes on over lines leaves those lines empty."""
    if delimiter == SPACES:
        for line in lines:
            yield [cell.strip('"') for cell in re.findall(r'"[^"]*"|[^ \t\u3000]+', line)]
        return
    reader, done = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=False), 0
    try:
        for cells in reader:
            yield [cell.strip() for cell in cells]
            if reader.line_num > done + 1 and re.search(rf"\d[{delimiter}]\d", "".join(cells)):
                raise csv.Error("a quotation mark is not closed")
            yield from ([] for _ in range(reader.line_num - done - 1))
            done = reader.line_num
    except csv.Error as error:
        raise ValueError(f"line {done + 1}: {error}") from None


def find_delimiter(text: str) -> str:
    """The one that cuts the last lines into numbers. Headings, which come first, may mislead."""
    ends = lines_of(text, text.rfind("\n", 0, max(len(text) - 20_000, 0)) + 1)
    sample = [line for line in ends if re.search(r"\d", line) and not _COMMENT.match(line)]
    sample, scores = sample[-_SAMPLE:], {}
    for delimiter in ("\t", ";", ",", "|", SPACES):
        rows = [next(_rows([line], delimiter)) for line in sample]
        cells = [cell for row in rows if len(row) > 1 for cell in row]
        scores[delimiter] = sum(map(_is_numeric, cells))
        spoiled = any(_is_miscut(cell) for row in rows for cell in row)
        if scores[delimiter] and not spoiled:
            is_spaced = any(map(SPACED_NUMBER.fullmatch, cells))
            lined_up = delimiter == "\t" and not is_spaced and _tabs_only_line_up(sample)
            return SPACES if lined_up else delimiter
    best = max(scores, key=lambda delimiter: scores[delimiter])
    return best if scores[best] else next((d for d in "\t;," if d in "".join(sample)), SPACES)


def _is_numeric(cell: str) -> bool:
    return any(form.fullmatch(cell) for form in (NUMBER, COMMA_NUMBER, SPACED_NUMBER))


def _is_miscut(cell: str) -> bool:
    """Whether it seems to be several numbers, or parts of them."""
    return not _is_numeric(cell) and bool(looks_like_number(cell) or re.search(r"\d;-?\d", cell))


def _tabs_only_line_up(sample: list[str]) -> bool:
    """Whether runs of tabs are padding, and not the empty cells of a spreadsheet."""
    rows = [line for line in sample if all(map(NUMBER.fullmatch, line.split()))]
    patterns = {tuple(bool(cell.strip()) for cell in line.split("\t")) for line in rows}
    if len({sum(pattern) for pattern in patterns}) != 1:
        return False
    if len(patterns) == 1:
        (pattern,) = patterns
        return not all(pattern[: sum(pattern)])
    return len(set(map(len, patterns))) > 1


def _grid(lines: Iterable[str], delimiter: str) -> Grid:
    values, lengths, words = array("d"), [], {}
    uncommented = ("" if _COMMENT.match(line) else line for line in lines)
    for row, cells in enumerate(_rows(uncommented, delimiter)):
        while cells and not cells[-1]:
            cells.pop()
        lengths.append(len(cells))
        for column, cell in enumerate(cells):
            if NUMBER.fullmatch(cell):
                values.append(number_from(cell))
            else:
                values.append(np.nan)
                words[row, column] = cell
    grid = Grid.blank(len(lengths), max(lengths, default=0))
    grid.is_number[:] = np.arange(grid.numbers.shape[1]) < np.array(lengths)[:, None]
    grid.numbers[grid.is_number] = values
    for place, word in words.items():
        grid.is_number[place] = False
        if word:
            grid.words[place] = word
    return grid


def _whole_grid(text: str, delimiter: str) -> Grid:
    """Lines of nothing but numbers, below any heading, take the quick way."""
    start, above = 0, []
    for line in islice(lines_of(text), _SAMPLE):
        if all(map(NUMBER.fullmatch, line.replace(delimiter, " ").split() or [""])):
            break
        above.append(line)
        start += len(line) + 1
    if delimiter == ",":
        names = [line for line in above if line.strip() and not _COMMENT.match(line)]
        refuse_one_column_of_commas(text, start, names[-1] if names else None)
    table = plain_table(text, start, None if delimiter == SPACES else delimiter)
    if table is None or len(table) != text.rstrip().count("\n", start) + 1:
        return _grid(lines_of(text), delimiter)
    head = _grid(above, delimiter)
    width = max(head.numbers.shape[1], table.shape[1])
    grid = head.part(Area(slice(0, len(above) + len(table)), slice(0, width)))
    grid.numbers[len(above) :, : table.shape[1]] = table
    grid.is_number[len(above) :, : table.shape[1]] = True
    return grid


def read_grid(text: str, delimiter: str = "", area: Area | None = None) -> Grid:
    """The cells of ``area``. What looks like a number becomes one, or is refused with its line.

    A delimiter that the text lacks is passed over, and the real one is found.
    """
    text = unified(text)
    if len(delimiter) > 1:
        raise ValueError(f"the delimiter {delimiter!r} must be one character")
    if not delimiter or delimiter not in text:
        delimiter = find_delimiter(text)
    grid = _whole_grid(text, delimiter)
    grid = grid if area is None else grid.part(area)
    doubtful = {place: word for place, word in grid.words.items() if looks_like_number(word)}
    if delimiter != SPACES and _has_decimal_commas(grid, doubtful):
        for place, word in doubtful.items():
            grid.set_number(place, number_from(word.replace(",", ".")))
        return grid
    for (row, _), word in doubtful.items():
        cause = "is not a plain number. Save it without units or marks between its digits"
        cause = DECIMAL_COMMA if COMMA_NUMBER.fullmatch(word) else cause
        raise ValueError(f"line {grid.top + row + 1}: {word[:30]!r} {cause}")
    return grid


def _has_decimal_commas(grid: Grid, doubtful: dict[tuple[int, int], str]) -> bool:
    """Whether it is plainly a table as Excel saves one in much of Europe: 1,5;2,25."""
    if min(grid.numbers.shape) < 2 or all(map(_THOUSANDS.fullmatch, doubtful.values())):
        return False
    others = grid.numbers[np.isfinite(grid.numbers)]
    return bool((others == np.round(others)).all()) and all(
        "." not in word and NUMBER.fullmatch(word.replace(",", ".")) for word in doubtful.values()
    )
