"""``xlswrite``."""

import io
import math
import re
import sys
import zipfile
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import ArrayLike

from ...core.checks import describe, numbers
from ...core.containers import Value
from ..atomic import replace_file
from ..extras import optional
from ..grid import area_of, cell_name, check_size
from ..paths import FileName, destination
from .workbook import inspect_archive, sheet_and_range

if TYPE_CHECKING:
    from openpyxl import Workbook
    from openpyxl.cell import Cell
    from openpyxl.worksheet.worksheet import Worksheet

_ROWS, _COLUMNS, _LETTERS, _SHEETS = 1_048_576, 16_384, 32_767, 1000  # the most of each
_SHAPE = re.compile(rb"<(?:\w+:)?(?:sp|cxnSp)[ >]")  # openpyxl keeps only pictures and charts


def xlswrite(
    file: FileName,
    values: Value | ArrayLike,
    sheet: str | float | None = None,
    cells: str | None = None,
) -> None:
    """Write into a spreadsheet, and keep its other cells and sheets.

    MATLAB: ``xlswrite(file, A)``, ``xlswrite(file, A, sheet, range)``.

    Parameters
    ----------
    file : str or Path
        An ``.xlsx`` file. A new one is given that suffix in place of ``.xls`` or none.
    values : array_like (rows, columns)
        Numbers, or a mix of numbers and text. NaN leaves a cell empty. Text is never a formula.
    sheet : str or int, optional
        Its name, or its number from 1; by default the first. A missing one is added.
    cells : str, optional
        The first cell, such as ``'B2'``, or a range that the values are cut to fit.

    Examples
    --------
    >>> from nntoolbox.files import xlsread, xlswrite
    >>> xlswrite('out.xlsx', [[1, 2]], 'errors', 'B2')
    >>> xlsread('out.xlsx', 'errors', 'C2')
    array([[2.]])
    """
    which, cells = sheet_and_range(sheet, cells)
    path = _path(file)
    try:
        table, top, left = _placed(_table(values), cells)
        book = _opened(path)
        page = _sheet(book, which)
        for (row, column), value in np.ndenumerate(table):
            _put(page.cell(top + row + 1, left + column + 1), value)
    except ValueError as error:
        raise ValueError(f"cannot write {path}: {error}") from None
    book.save(stream := io.BytesIO())
    replace_file(path, stream.getvalue())


def _path(file: FileName) -> Path:
    path = destination(file, ".xlsx")
    if path.suffix.lower() == ".xls" and not path.exists():
        path = destination(f"{path}x")
        if not path.exists():
            print(f"xlswrite: writing {path.name}, as .xls is not written", file=sys.stderr)
    if path.suffix.lower() != ".xlsx":
        raise ValueError(
            f"cannot write {path}: xlswrite writes only .xlsx files. Call it {path.stem}.xlsx "
            "(save it so in Excel first, to keep what it holds), or write text with csvwrite"
        )
    return path


def _table(values: Value | ArrayLike) -> np.ndarray:
    table = np.array(list(values) if isinstance(values, str) else values, dtype=object, ndmin=2)
    if table.ndim > 2 or not table.size:
        raise ValueError(f"the values are {describe(table.shape)}, but must be rows and columns")
    return table


def _placed(table: np.ndarray, cells: str) -> tuple[np.ndarray, int, int]:
    rows, columns = area_of(cells or "A1")
    if ":" in cells:
        height = rows.stop - rows.start if rows.stop else len(table)
        width = columns.stop - columns.start if columns.stop else table.shape[1]
        check_size(height, width)
        fitted = np.full((height, width), None)
        fitted[: len(table), : table.shape[1]] = table[:height, :width]
        table = fitted
    if rows.start + len(table) > _ROWS or columns.start + table.shape[1] > _COLUMNS:
        raise ValueError(
            f"the values are {describe(table.shape)}, and a sheet ends after {_ROWS} rows and "
            f"{_COLUMNS} columns. Do they need transposing?"
        )
    return table, rows.start, columns.start


def _opened(path: Path) -> "Workbook":
    with optional("writing a spreadsheet", "openpyxl"):
        from openpyxl import Workbook, load_workbook
    if not path.exists():
        book = Workbook()
        book.active.title = "Sheet1"
        return book
    data = path.read_bytes()
    inspect_archive(data)
    try:
        book = load_workbook(io.BytesIO(data), rich_text=True)
    except Exception as error:  # openpyxl reports a bad file by whatever went wrong in reading it
        raise ValueError(f"it is there already, and is not a sound .xlsx file ({error})") from None
    archive = zipfile.ZipFile(io.BytesIO(data))
    drawings = (name for name in archive.namelist() if name.startswith("xl/drawings/drawing"))
    if any(_SHAPE.search(archive.read(name)) for name in drawings):
        raise ValueError("its text boxes or shapes would be lost. Write to another file")
    return book


def _sheet(book: "Workbook", which: str | int) -> "Worksheet":
    if isinstance(which, str):
        if len(which) > 31:
            raise ValueError(f"the name of the sheet {which!r} is longer than 31 characters")
        same = [page for page in book.worksheets if page.title.lower() == which.lower()]
        return same[0] if same else book.create_sheet(which)
    if which > _SHEETS:
        raise ValueError(f"sheet {which} is beyond the limit of {_SHEETS} sheets")
    while len(book.worksheets) < which:
        book.create_sheet(f"Sheet{len(book.worksheets) + 1}")
    return book.worksheets[which - 1]


def _put(cell: "Cell", value: Value | None) -> None:
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE, MergedCell

    name = cell_name(cell.row - 1, cell.column - 1)
    content = _content(value, name)
    if isinstance(cell, MergedCell):
        if content is not None:
            raise ValueError(f"cell {name} is merged with another. Unmerge it, or write elsewhere")
    elif isinstance(content, str):
        if len(content) > _LETTERS or ILLEGAL_CHARACTERS_RE.search(content):
            raise ValueError(f"the text for cell {name} is too long or has a control character")
        cell.value = content
        cell.data_type = "s"  # or text that starts with = would be a formula
    elif isinstance(content, float):
        cell.value = repr(content)  # given a float, openpyxl would drop the 17th digit
        cell.data_type = "n"
        if cell.has_style and cell.is_date:
            cell.number_format = "General"
    else:
        cell.value = content


def _content(value: Value | None, name: str) -> float | bool | str | None:
    if value is None or isinstance(value, str):
        return str(value) if value else None
    if not isinstance(value, float):
        array = numbers(value, f"the value for cell {name}")
        if array.size > 1:
            raise ValueError(
                f"the value for cell {name} is {describe(array.shape)}, not one number"
            )
        if array.size and np.asarray(value).dtype == bool:
            return bool(array.item())
        value = array.item() if array.size else math.nan
    if math.isinf(value):
        return "Inf" if value > 0 else "-Inf"
    return None if math.isnan(value) else float(value)
