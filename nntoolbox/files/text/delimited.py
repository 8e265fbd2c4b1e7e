"""Text as a grid of cells, one row on each line."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice, zip_longest

import numpy as np

from ...core.errors import Unsupported
from ...core.numerals import NUMBER, number_from
from ..grid import MOST_CELLS, Area, Grid, bounds, check_size, rows_and_columns
from ..numbertext import (
    COMMA_NUMBER,
    DECIMAL_COMMA,
    SPACED_NUMBER,
    VALUE_WORD,
    bare_lines,
    blocks_of,
    lines_of,
    looks_like_number,
    refuse_one_column_of_commas,
    unified,
    without_names,
)
from .cutting import Cells, Places, plain_column

SPACES = " "  # as a delimiter: any run of white space
_SAMPLE = 50  # lines
_BATCH = 2000  # lines
_LONG = 20_000  # characters
_COMMENT = re.compile(r"\s*(%|# )")
_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2},\d{3}")
_DECIMAL = re.compile(r"[+-]?[0-9]*,[0-9]+(?:[eE][+-]?[0-9]+)?|[+-]?[0-9]+,")
_EITHER_POINT = re.compile(f"{NUMBER.pattern}|{_DECIMAL.pattern}", re.I)
_ROUND_THOUSANDS = re.compile(r"(?<![\d.:])[1-9]\d{0,2}\.000(?![\d.])")
# After numbers, a % that words follow. Otherwise it may be a percentage.
_END_COMMENT = re.compile(r"^([-+.,;\deE \t]*[ \t,;])%+ *[^\W\d](?!.*[,;\t][-+.]?\d).*", re.M)
_ROW_END = re.compile(r";(?<=[^\n;];)[ \t]*$", re.M)
_QUOTED = re.compile(r'"(?<![^\r\n,;\t]")(?:[^"]|"")*"(?![^\r\n,;\t])')
_FIELDS = re.compile(r"\d[,;\t] *[-+.]?\d")
# As Excel saves them in its commonest languages.
_TRUTHS = dict.fromkeys(["true", "wahr", "vrai", "verdadero", "verdadeiro", "vero", "истина"], 1.0)
_TRUTHS |= dict.fromkeys(["false", "falsch", "faux", "falso", "ложь"], 0.0)


def _rows(lines: Iterable[str], delimiter: str, top: int = 0) -> Iterator[list[str]]:
    """The cells of each line. A quoted cell that goes on over lines leaves those lines empty."""
    if delimiter == SPACES:
        for line in lines:
            if line.isascii() and '"' not in line:
                yield line.split()
            else:
                yield [cell.strip('"') for cell in re.findall(r'"[^"]*"|[^ \t\u3000]+', line)]
        return
    reader, done = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=False), 0
    try:
        for cells in reader:
            yield cells
            if reader.line_num > done + 1:
                if re.search(rf"\d[{delimiter}] *[-+.]?\d", "".join(cells)):
                    raise csv.Error("a quotation mark is not closed")
                yield from ([] for _ in range(reader.line_num - done - 1))
            done = reader.line_num
    except csv.Error as error:
        raise ValueError(f"line {top + done + 1}: {error}") from None


def find_delimiter(text: str) -> str:
    """The one that cuts the last lines into numbers. Headings, which come first, may mislead."""
    ends = lines_of(text, text.rfind("\n", 0, max(len(text) - 20_000, 0)) + 1)
    sample = [line for line in ends if re.search(r"\d", line) and not _COMMENT.match(line)]
    sample, scores = sample[-_SAMPLE:], {}
    # Cut at the wrong mark, a long line would be one cell, and too long for the reader of CSV.
    starts = [line[:_LONG].rstrip("eE+-") if len(line) > _LONG else line for line in sample]
    for delimiter in ("\t", ";", ",", "|", SPACES):
        rows = [[cell.strip() for cell in next(_rows([line], delimiter))] for line in starts]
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


def _fill(grid: Grid, rows: Places, column: int, cells: Sequence[str], point: str) -> None:
    texts = cells if point == "." else [cell.replace(point, ".") for cell in cells]
    if (numbers := plain_column(texts)) is not None:
        grid.numbers[rows, column], grid.is_number[rows, column] = numbers, [*map(bool, cells)]
        return
    words = grid.set_words(rows, column, cells)
    form = NUMBER if point == "." else _EITHER_POINT
    if numerals := {*filter(form.fullmatch, without_names(words))}:
        for row, word in zip(rows.tolist(), map(str.strip, cells)):
            if word in numerals:
                grid.set_number((row, column), number_from(word.replace(point, ".")))


def _widened(grid: Grid, width: int) -> Grid:
    """With room to spare, or ever longer lines would each copy it."""
    height, old = grid.numbers.shape
    wider = max(width, min(old + old // 2, MOST_CELLS // height))
    return grid.part(Area(slice(0, height), slice(0, wider))) if width > old else grid


def _regular(block: str, delimiter: str) -> Cells | None:
    if ("%" in block or "#" in block) and any(map(_COMMENT.match, lines_of(block))):
        return None
    if delimiter == SPACES and any(space in block for space in "\v\f\x1c\x1d\x1e\x1f"):
        return None
    cells = Cells(block, delimiter.strip(SPACES) or None)
    return cells if cells.is_regular and cells.unquote() else None


def _grid(text: str, height: int, delimiter: str) -> Grid:
    """A block of lines at a time. Most are regular, and need no reader of CSV."""
    grid, top, start, point = Grid.blank(height, 0), 0, 0, _decimal_point(text, delimiter)
    for block in blocks_of(text):
        if cells := _regular(block, delimiter):
            numbers, is_left = cells.numbers(point)
            columns = np.flatnonzero(is_left.any(0)).tolist()
            left = {k: np.flatnonzero(is_left[:, k]) for k in columns}
            texts = {k: cells.texts(k, rows) for k, rows in left.items()}
            is_number = ~np.isnan(numbers)
            used = [k for k in texts if any(map(str.strip, texts[k]))]
            width = max([int(np.flatnonzero(is_number.any(0)).max(initial=-1)), *used]) + 1
            grid, place = _widened(grid, width), np.s_[top : top + len(numbers), :width]
            grid.numbers[place], grid.is_number[place] = numbers[:, :width], is_number[:, :width]
            for k in used:
                _fill(grid, top + left[k], k, texts[k], point)
            top += len(numbers)
        else:
            may_go_on = '"' in _QUOTED.sub("", block)  # a quoted cell, into the next block
            lines = lines_of(text, start) if may_go_on else lines_of(block)
            rows = _rows(("" if _COMMENT.match(line) else line for line in lines), delimiter, top)
            while batch := [*map(_trimmed, islice(rows, _BATCH))]:
                grid = _widened(grid, max(map(len, batch)))
                for k, fields in enumerate(zip_longest(*batch, fillvalue="")):
                    _fill(grid, top + np.arange(len(batch)), k, fields, point)
                top += len(batch)
            if may_go_on:
                break
        start += len(block)
    if grid.numbers.size and not (grid.is_number[:, -1].any() or grid.codes[:, -1].any()):
        grid = grid.part(Area(slice(0, height), slice(0, bounds(grid.is_filled()).columns.stop)))
    return grid


def _trimmed(cells: list[str]) -> list[str]:
    while cells and not cells[-1].strip():
        cells.pop()
    return cells


def _decimal_point(text: str, delimiter: str) -> str:
    """A comma, if a table plainly has them throughout. Otherwise ``read_grid`` judges each."""
    if delimiter not in ";\t" or "," not in text or re.search(r"\.(?:\d|(?<=\d\.))", text):
        return "."
    cells = re.finditer(rf"\d{delimiter}({_DECIMAL.pattern})(?=[{delimiter}\n])", text)
    signs = (cell for cell in cells if not _THOUSANDS.fullmatch(cell[1]))
    return "," if len([*islice(signs, _SAMPLE)]) == _SAMPLE < text.count("\n") else "."


def _whole_grid(text: str, delimiter: str) -> Grid:
    start, above = 0, []
    for line in islice(lines_of(text), _SAMPLE):
        fields = line.replace(delimiter, " ").replace('"', "").replace(",", ".").split()
        if fields and all(map(NUMBER.fullmatch, fields)):
            break
        above.append(line)
        start += len(line) + 1
    if delimiter == ",":
        names = [line for line in above if line.strip() and not _COMMENT.match(line)]
        refuse_one_column_of_commas(text, start, names[-1] if names else None)
    text = text[: text.find("\n", len(text.rstrip())) + 1 or None]
    height = text.removesuffix("\n").count("\n") + 1
    if start < len(text):
        first_row = next(_rows(lines_of(text, start), delimiter))
        check_size(height, sum(map(bool, first_row)))
    return _grid(text, height, delimiter)


def one_line_each(text: str) -> str:
    """With a space for each line break inside a quoted cell, so that lines count as rows do."""
    if '"' not in text or not any(line.count('"') % 2 for line in text.splitlines()):
        return text
    return _QUOTED.sub(
        lambda m: m[0] if _FIELDS.search(m[0]) else " ".join(m[0].splitlines()), text
    )


def _without_row_ends(text: str) -> str:
    """Rows may end in a semicolon, as in MATLAB's brackets, where none stands between numbers."""
    if ";" not in text or re.search(r';[ \t"]*[-+.,]?\d|\n *;', text):
        return text
    first = re.search(r"^ *[-+]?\d", text, re.M)
    refuse_one_column_of_commas(text, first.start() if first else 0, None)
    return _ROW_END.sub("", text)


def _convert_truths(grid: Grid, keeps_labels: bool) -> None:
    """TRUE and FALSE are 1 and 0, except in a heading such as ``true,predicted``."""
    listed = "\0".join([*grid.vocabulary, ""]).lower()  # one search is quicker than many
    if not any(f"\0{truth}\0" in listed for truth in _TRUTHS):
        return
    words = grid.words(bool)
    truths = {p: _TRUTHS[word.lower()] for p, word in words.items() if word.lower() in _TRUTHS}
    has_numbers, has_values = grid.is_number.sum(axis=0) > 0, grid.is_number.sum(axis=0) > 0
    has_values[rows_and_columns(truths)[1]] = True
    top = grid.is_number.any(axis=1).argmax() if has_numbers.any() else len(grid.numbers)
    headings = set()
    for (row, column), word in words.items():
        if row < top and (row, column) in truths:
            is_name = has_numbers[column]
        else:
            is_name = row < top and has_values[column] and not VALUE_WORD.fullmatch(word)
        if is_name:
            headings.add(row)
    left = has_numbers.argmax() if keeps_labels else 0
    for (row, column), truth in truths.items():
        if column >= left and row not in headings:
            grid.set_number((row, column), truth)


def read_grid(
    text: str, delimiter: str = "", area: Area | None = None, keeps_labels: bool = False
) -> Grid:
    """The cells of ``area``. What looks like a number becomes one, or is refused with its line.

    A delimiter that the text lacks is passed over, and the real one is found. With
    ``keeps_labels``, TRUE and FALSE to the left of the numbers stay words.
    """
    text = unified(text)
    if len(delimiter) > 1:
        raise Unsupported(f"the delimiter {delimiter!r} must be one character")
    if "%" in text:
        text = _END_COMMENT.sub(r"\1", text)
    text = _without_row_ends(text)
    if not delimiter or delimiter not in text:
        delimiter = find_delimiter(text)
    grid = _whole_grid(text, delimiter)
    bare = set(bare_lines(text, delimiter))
    if area is not None:
        if area.columns.start:  # a row may have nothing but the labels that are passed over
            filled = grid.is_filled()
            has_values = filled[:, area.columns].any(axis=1)
            bare.update(np.flatnonzero(filled.any(axis=1) & ~has_values).tolist())
        grid = grid.part(area)
    doubtful = grid.words(looks_like_number, names=False)
    commas = {place: word for place, word in doubtful.items() if _DECIMAL.fullmatch(word)}
    if commas and delimiter != SPACES and _has_decimal_commas(text, grid, commas):
        for place, word in commas.items():
            grid.set_number(place, float(word.replace(",", ".")))
            del doubtful[place]
    if doubtful:
        (row, _), word = min(doubtful.items())
        cause = "is not a plain number. Save it without units or marks between its digits"
        cause = DECIMAL_COMMA if COMMA_NUMBER.fullmatch(word) else cause
        raise ValueError(f"line {grid.top + row + 1}: {word[:30]!r} {cause}")
    _convert_truths(grid, keeps_labels)
    return replace(grid, delimiter=delimiter, bare=tuple(sorted(k for k in bare if k >= grid.top)))


def _has_decimal_commas(text: str, grid: Grid, commas: dict[tuple[int, int], str]) -> bool:
    """Whether it is plainly a table as Excel saves one in much of Europe: 1,5;2,25."""
    if min(grid.numbers.shape) < 2 or all(map(_THOUSANDS.fullmatch, commas.values())):
        return False
    if ".000" in text and _ROUND_THOUSANDS.search(text):  # beside 2,5 this is a thousand
        return False
    if "." not in text:  # 1e-05
        return True
    others = grid.numbers[np.isfinite(grid.numbers)]
    return bool((others == np.round(others)).all())
