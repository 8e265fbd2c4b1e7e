"""Whole tables to and from files."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

import nntoolbox

from ....core.checks import Matrix, count, describe, numbers
from ....core.containers import Value
from ....core.errors import Unsupported
from ....files.atomic import append_lines, replace_file
from ....files.decoding import read_text
from ....files.grid import Area, Grid, area_of, bounds, check_size
from ....files.numbertext import unified
from ....files.paths import destination, is_workbook, locate, reading
from ....files.sheets import writing
from ....files.sheets.reading import convert_text_numbers, stray_number
from ....files.sheets.workbook import Workbook
from ....files.text.delimited import read_grid
from ...language.values import array, is_text, numeric, simple
from ...registry import builtin
from ..arguments import Settings
from ..text.formatting import sprintf
from .fileio import GROUP
from .fileoptions import delimiter_from, unescaped

_READMATRIX = Settings("readmatrix", "Range Sheet NumHeaderLines Delimiter FileType")
_DLMWRITE = Settings("dlmwrite", "delimiter precision roffset coffset newline")


def _check_xlsread(texts: Sequence[str | None], nargout: int) -> str | None:
    if len(texts) == 4 and texts[3] is not None and texts[3].lower() not in ("", "basic"):
        return "the fourth argument of xlsread can only be 'basic'; leave it out"
    return None


xlsread = builtin(GROUP, results=3, check=_check_xlsread)(nntoolbox.xlsread)


@builtin(GROUP, quiet=True)
def xlswrite(
    file: str, values: Value, sheet: str | float | None = None, cells: str | None = None
) -> bool:
    """MATLAB's ``status = xlswrite(file, A, sheet, range)``. A failure is always an error.

    >>> from nntoolbox import matlab
    >>> matlab.xlswrite('a.xlsx', [[1, 2]])
    True
    """
    writing.xlswrite(file, values, sheet, cells)
    return True


def is_spreadsheet(path: Path) -> bool:
    with path.open("rb") as stream:
        return is_workbook(stream.read(4))


def used_numbers(grid: Grid, rows: np.ndarray) -> Matrix:
    """The numbers of these rows, up to the last column that they fill."""
    used = np.flatnonzero(rows @ grid.is_filled())
    return grid.numbers[:, : used.max(initial=-1) + 1].compress(rows, 0)


def refuse_words(grid: Grid, rows: np.ndarray, first_column: int = 0) -> None:
    if (is_word := grid.is_word()[:, first_column:] & rows[:, np.newaxis]).any():
        row, column = np.argwhere(is_word)[0]
        word = grid.word(row, first_column + column)
        raise ValueError(
            f"line {grid.top + row + 1}: {word[:30]!r} is not a number. Skip it "
            "by an offset, or use readmatrix, which gives NaN for text"
        )


def filled_table(text: str, delimiter: str, top: int, left: int, empty: float = 0) -> Matrix:
    """The table from an offset on, without its headings, and with ``empty`` in its gaps."""
    grid = read_grid(text, delimiter, Area(slice(top, None), slice(left, None)))
    rows = grid.data_rows()
    if not rows.any():
        raise ValueError("it holds no numbers" + (" from that offset on" if top or left else ""))
    refuse_words(grid, rows)
    table = used_numbers(grid, rows)
    table[~grid.is_number[rows, : table.shape[1]]] = empty
    return table


def _range(cells: Value) -> Area:
    if isinstance(cells, str):
        return area_of(cells)
    corners = [count(k, "a corner of the range") for k in numbers(cells, "the range").flat]
    if len(corners) != 4 or corners[2] < corners[0] or corners[3] < corners[1]:
        raise ValueError("the range must be [top left bottom right], or text such as 'B2..D9'")
    return Area(slice(corners[0], corners[2] + 1), slice(corners[1], corners[3] + 1))


def _delimited(file: str, delimiter: str, top: Value, left: Value, cells: Value | None) -> Value:
    path, area = locate(file, ()), None if cells is None else _range(cells)
    corner = count(top, "the row offset"), count(left, "the column offset")
    with reading(path):
        if is_spreadsheet(path):
            raise ValueError("it is a spreadsheet. Read it with xlsread")
        if area is None:
            return simple(filled_table(read_text(path), delimiter, *corner))
        text = unified(read_text(path))
        grid, lines = read_grid(text, delimiter, area), text.rstrip().count("\n") + 1
        if grid.top + len(grid.numbers) > lines:
            raise ValueError(f"the range goes beyond its {lines} lines. Offsets count from 0")
        refuse_words(grid, np.ones(len(grid.numbers), bool))
        return simple(np.where(grid.is_number, grid.numbers, 0))


@builtin(GROUP, gives="matrix")
def csvread(file: str, top: Value = 0, left: Value = 0, cells: Value | None = None) -> Value:
    """MATLAB's ``csvread(file)``, ``csvread(file, R, C)`` and ``csvread(file, R, C, range)``.
    Offsets count from 0, and an empty field is 0.

    >>> csvwrite('a.csv', [[1, 2, 3], [4, 5, 6]])
    >>> csvread('a.csv', 1, 1)
    array([[5., 6.]])
    """
    return _delimited(file, "", top, left, cells)


@builtin(GROUP, gives="matrix")
def dlmread(
    file: str,
    delimiter: Value = "",
    top: Value = 0,
    left: Value | None = None,
    cells: Value | None = None,
) -> Value:
    """MATLAB's ``dlmread(file, delimiter)``, ``dlmread(file, delimiter, R, C)`` and
    ``dlmread(file, delimiter, range)``. Offsets count from 0, and an empty field is 0.

    >>> dlmwrite('a.txt', [[1, 2, 3], [4, 5, 6]], ';')
    >>> dlmread('a.txt', ';', 'B1..C1')
    array([[2., 3.]])
    """
    if left is None and (isinstance(top, str) or array(top).size > 1):
        top, cells = 0, top
    return _delimited(file, delimiter_from(delimiter), top, 0 if left is None else left, cells)


def _matrix_area(options: dict[str, Value]) -> Area:
    top, cells = count(options.get("numheaderlines", 0), "NumHeaderLines"), options.get("range", "")
    if isinstance(cells, str):
        area = area_of(cells) if cells else Area(slice(top, None))
        if ":" in cells:
            return area
        return Area(slice(area.rows.start, None), slice(area.columns.start, None))
    corners = numbers(cells, "the range").ravel() - 1
    if len(corners) > 2:
        return _range(corners)
    return Area(*(slice(count(k, "a corner of the range"), None) for k in corners))


@builtin(GROUP, check=_READMATRIX.check(1), gives="matrix")
def readmatrix(file: str, *args: Value) -> Value:
    """MATLAB's ``readmatrix(file, name, value, ...)``: a table of text or a spreadsheet, without
    its headings, and with NaN for an empty field or text.

    >>> _ = xlswrite('a.xlsx', [['p', 't'], [1, 'none']])
    >>> readmatrix('a.xlsx')
    array([[ 1., nan]])
    """
    options = _READMATRIX.read(args)
    area = _matrix_area(options)
    path = locate(file, (".txt", ".csv", ".dat", ".xlsx", ".xls"))
    with reading(path):
        if is_spreadsheet(path):
            sheet = options.get("sheet", 1)
            which = sheet if isinstance(sheet, str) else count(sheet, "the sheet", 1)
            grid = Workbook(path).grid(which)
            if "range" not in options:
                area = area._replace(columns=slice(grid.left, None))
            grid = grid.part(area)
            convert_text_numbers(grid, Area())
            if stray := stray_number(grid):
                raise Unsupported(stray)
            within = range(len(grid.numbers))[bounds(grid.is_number).rows]
            empty = np.flatnonzero(~grid.is_filled().any(axis=1)).tolist()
            grid = replace(grid, bare=tuple(grid.top + row for row in empty if row in within))
        else:
            grid = read_grid(read_text(path), delimiter_from(options.get("delimiter", "")), area)
        if area.rows.stop is not None:
            return simple(grid.numbers)
        if not (rows := grid.data_rows()).any():
            raise ValueError("it holds no numbers")
    return simple(used_numbers(grid, rows))


def _check_dlmwrite(texts: Sequence[str | None], nargout: int) -> str | None:
    rest = [text for text in texts[2:] if text != "-append"]
    has_names = rest and rest[0] is not None and len(rest[0]) > 2
    return _DLMWRITE.check(0)(rest, nargout) if has_names else None


@builtin(GROUP, results=0, check=_check_dlmwrite)
def dlmwrite(file: str, values: Value, *args: Value) -> None:
    """MATLAB's ``dlmwrite(file, A, delimiter, R, C)`` and ``dlmwrite(file, A, '-append', name,
    value, ...)``. As in MATLAB, numbers get five digits unless ``'precision'`` says otherwise.

    >>> dlmwrite('a.txt', [[1 / 3, 2]], 'delimiter', ' ', 'precision', '%.2f')
    >>> dlmread('a.txt')
    array([[0.33, 2.  ]])
    """
    rest = [arg for arg in args if not (isinstance(arg, str) and arg.lower() == "-append")]
    plain = next((k for k, arg in enumerate(rest[:3]) if _DLMWRITE.knows(arg)), 3)
    options = dict(zip(["delimiter", "roffset", "coffset"], rest[:plain]))
    options |= _DLMWRITE.read(rest[plain:])
    mark = unescaped(options.get("delimiter", ","), "the delimiter")
    top, left = (count(options.get(name, 0), name) for name in ("roffset", "coffset"))
    end = "\r\n" if str(options.get("newline")).lower() == "pc" else "\n"
    table = array(values)
    if table.ndim > 2:
        raise ValueError(f"the matrix is {describe(table.shape)}, but must be 2-D")
    check_size(top + len(table), left + table.shape[1])
    lines = [mark * (left + table.shape[1] - 1)] * top
    lines += [mark * left + line for line in _lines(table, options.get("precision", 5), mark)]
    text = "".join(line + end for line in lines)
    if len(rest) == len(args):
        replace_file(destination(file), text.encode())
    else:
        append_lines(destination(file, adds=True), text)


def _lines(table: np.ndarray, precision: Value, mark: str) -> list[str]:
    if is_text(table):
        return [mark.join(row) for row in table]
    if isinstance(precision, str):
        return [
            mark.join(sprintf(f"{precision}\0", row).split("\0")[:-1]) for row in numeric(table)
        ]
    template = mark.replace("%", "%%").join(
        [f"%.{count(precision, 'precision')}g"] * table.shape[1]
    )
    lines = (template % tuple(row) for row in numeric(table))
    return [line.replace("nan", "NaN").replace("inf", "Inf") for line in lines]


@builtin(GROUP, results=0)
def csvwrite(file: str, values: Value, top: Value = 0, left: Value = 0) -> None:
    """MATLAB's ``csvwrite(file, A, R, C)``. As in MATLAB, numbers get five digits.

    >>> csvwrite('a.csv', [[1 / 3, 2]])
    >>> csvread('a.csv')
    array([[0.33333, 2.     ]])
    """
    dlmwrite(file, values, ",", top, left)
