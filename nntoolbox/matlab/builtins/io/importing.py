"""``importdata``, whose result takes its form from the file."""

import re

import numpy as np

from ....core.checks import count
from ....core.containers import Cell, Struct, Value, cell_of
from ....core.nargout import leading, wanted
from ....files.decoding import read_text
from ....files.grid import Area, bounds
from ....files.loading import is_mat_file, stored_variables
from ....files.numbertext import lines_of, unified
from ....files.paths import locate, reading
from ....files.sheets.reading import numbers_and_text
from ....files.sheets.workbook import Workbook
from ....files.text.delimited import read_grid
from ....results import Results
from ...language.values import simple
from ...registry import builtin
from .datafiles import is_spreadsheet, refuse_words, used_numbers
from .fileio import GROUP
from .fileoptions import delimiter_from


def _column_of(lines: list[str]) -> Cell:
    return cell_of(lines, (len(lines), 1))


def _imported_text(text: str, delimiter: str, header_lines: int | None) -> list[Value]:
    """What ``importdata`` gives: the data, the delimiter and the number of header lines."""
    text = unified(text)
    if not text.strip():
        raise ValueError("it is empty")
    grid = read_grid(text, delimiter, Area(slice(header_lines or 0, None)), keeps_labels=True)
    rows = grid.data_rows()
    table, is_word = used_numbers(grid, rows), grid.is_word()[rows]
    if not rows.any() or is_word[:, table.shape[1] - 1].all():  # numbers must end each line
        lines = [*filter(str.strip, text.split("\n"))]
        return [_column_of(lines), delimiter, np.float64(len(lines))]
    labels = int(grid.is_number[rows].any(axis=0).argmax())
    refuse_words(grid, rows, labels)
    labels = labels if is_word[:, :labels].any() else 0
    first = grid.top + int(rows.argmax())
    above = [line for line, _ in zip(lines_of(text), range(first)) if line.strip(" \t,;")]
    found: list[Value] = [delimiter or grid.delimiter * (table.shape[1] > 1), np.float64(first)]
    if not above and not labels:
        return [simple(table), *found]
    names = _names(above[-1], delimiter, table.shape[1]) if above else []
    height = len(above) + (len(table) if labels else 0)
    texts = np.full((height, max(len(names), labels, 1)), "", dtype=object)
    texts[: len(above), 0] = above
    if names:
        texts[len(above) - 1] = names
    result = Struct(data=simple(table[:, labels:].copy()), textdata=texts)
    if labels:
        texts[len(above) :, :labels] = grid.texts(Area(columns=slice(0, labels)))[rows]
    if names and not labels:
        result["colheaders"] = cell_of(names)
    if labels == 1 and not above:
        result["rowheaders"] = texts.copy()
    return [result, *found]


def _names(heading: str, delimiter: str, width: int) -> list[str]:
    """The names in a heading, if it has one for each column."""
    for mark in [delimiter] if delimiter.strip(" ") else ["\t", ";", ",", None]:
        names = [name.strip().strip('"') for name in heading.rstrip(",; \t").split(mark)]
        if len(names) == width:
            return names
    return []


def _imported_sheets(book: Workbook) -> Value:
    parts: dict[str, dict[str, Value]] = {"data": {}, "textdata": {}, "colheaders": {}}
    for number, name in enumerate(book.names, 1):
        grid, field = book.grid(name), re.sub(r"[^A-Za-z0-9]", "_", name)
        if not field[0].isalpha():
            field = f"x{field}"
        if any(field in sheets for sheets in parts.values()):
            field = f"{field}_{number}"
        table, _ = numbers_and_text(grid, gives_text=False)
        texts = grid.texts(bounds(grid.is_word()))
        if table.size:
            parts["data"][field] = simple(table)
        if texts.size:
            parts["textdata"][field] = texts
            is_above = bounds(grid.is_word()).rows.stop <= bounds(grid.is_number).rows.start
            if is_above and texts.shape[1] == table.shape[1]:
                parts["colheaders"][field] = texts[-1:].copy()
    filled = {part: sheets for part, sheets in parts.items() if sheets}
    is_one_sheet = len({name for sheets in filled.values() for name in sheets}) == 1
    values = {
        part: next(iter(sheets.values())) if is_one_sheet else Struct(**sheets)
        for part, sheets in filled.items()
    }
    if not values:
        raise ValueError("it is empty")
    return next(iter(values.values())) if len(values) == 1 else Struct(**values)


@builtin(GROUP, results=3)
def importdata(
    file: str,
    delimiter: Value = "",
    header_lines: Value | None = None,
    *,
    nargout: int = 1,
    native: bool = False,
) -> Value | Results:
    """MATLAB's ``[A, delimiter, header_lines] = importdata(file, delimiter, header_lines)``: a
    matrix if the file has only numbers, and with headings or labels a struct of ``data``,
    ``textdata`` and ``colheaders``. Other text gives its lines, and a MAT-file its one variable or
    a struct of them. What is not text has the delimiter NaN. Integers become doubles, unless
    ``native``.

    >>> from nntoolbox.files.sheets.writing import xlswrite
    >>> xlswrite('a.xlsx', [['p', 't'], [1, 2]])
    >>> importdata('a.xlsx').data
    array([[1., 2.]])
    """
    results, path = wanted(nargout, 3), locate(file)
    skipped = None if header_lines is None else count(header_lines, "the number of header lines")
    if is_mat_file(path):
        variables = {name: kept.value(native) for name, kept in stored_variables(path).items()}
        data = variables.popitem()[1] if len(variables) == 1 else Struct(**variables)
    else:
        with reading(path):
            if not is_spreadsheet(path):
                mark = delimiter_from(delimiter)
                return leading(_imported_text(read_text(path), mark, skipped), results)
            data = _imported_sheets(Workbook(path))
    return leading([data, np.float64(np.nan), np.float64(0)], results)
