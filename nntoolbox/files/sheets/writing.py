"""``xlswrite``."""

import math
import re
import sys
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from ...core.checks import describe, numbers
from ...core.containers import Value
from ...core.errors import Unsupported
from ..atomic import replace_file
from ..grid import MOST_COLUMNS, MOST_ROWS, area_of, cell_name, check_size
from ..paths import FileName, destination, naming
from .editing import Content, SheetEditor
from .package import Package
from .workbook import sheet_and_range

_LETTERS, _SHEETS = 32_767, 1000  # the most of each
_UNWRITABLE = re.compile(r"[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
# The archive's comment. Any other program that saves the file drops it.
_STAND_IN = b"xlswrite made this in place of an .xls file"


def xlswrite(
    file: FileName,
    values: Value | ArrayLike,
    sheet: str | float | None = None,
    cells: str | None = None,
) -> None:
    """Write into a spreadsheet, and leave all else in it as it is.

    MATLAB: ``xlswrite(file, A)``, ``xlswrite(file, A, sheet, range)``.

    Parameters
    ----------
    file : str or Path
        An ``.xlsx`` or ``.xlsm`` file. A new one gets ``.xlsx`` in place of ``.xls`` or no suffix.
    values : array_like (rows, columns)
        Numbers, or a mix of numbers and text. NaN leaves a cell empty. Text is never a formula.
    sheet : str or int, optional
        Its name, or its number from 1; by default the first. A missing one is added.
    cells : str, optional
        The first cell, such as ``'B2'``, or a range that the values are cut to fit.

    Examples
    --------
    >>> from nntoolbox.files.sheets.reading import xlsread
    >>> from nntoolbox.files.sheets.writing import xlswrite
    >>> xlswrite('out.xlsx', [[1, 2]], 'errors', 'B2')
    >>> xlsread('out.xlsx', 'errors', 'C2')
    array([[2.]])
    """
    which, cells = sheet_and_range(sheet, cells)
    asked = destination(file, ".xlsx", adds=True)
    is_stand_in = asked.suffix.lower() == ".xls" and not asked.exists()
    path = destination(f"{asked}x", adds=True) if is_stand_in else asked
    with naming(asked, "write"):
        table, top, left = _placed(_table(values), cells)
        package = _opened(path, is_stand_in)
        rows = [
            [_content(value, row, column) for column, value in enumerate(line, left)]
            for row, line in enumerate(table.tolist(), top)
        ]
        SheetEditor(package, _sheet(package, which), rows, top, left).write()
    if is_stand_in and not path.exists():
        print(f"xlswrite: writing {path.name}, as .xls is not written", file=sys.stderr)
    replace_file(path, package.packed())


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
    if rows.start + len(table) > MOST_ROWS or columns.start + table.shape[1] > MOST_COLUMNS:
        raise ValueError(
            f"the values are {describe(table.shape)}, and a sheet ends after {MOST_ROWS} rows and "
            f"{MOST_COLUMNS} columns. Do they need transposing?"
        )
    return table, rows.start, columns.start


def _opened(path: Path, is_stand_in: bool) -> Package:
    if path.suffix.lower() not in (".xlsx", ".xlsm" if path.exists() else ".xlsx"):
        raise Unsupported(
            f"xlswrite writes only .xlsx files. Call it {path.stem}.xlsx (save it so in Excel "
            "first, to keep what it holds), or write text with csvwrite"
        )
    if not path.exists():
        package = Package()
        package.add_sheet("Sheet1")
        package.comment = _STAND_IN * is_stand_in
        return package
    package = Package(path.read_bytes())
    if is_stand_in and package.comment != _STAND_IN:
        raise Unsupported(
            f"xlswrite writes only .xlsx files, and {path.name} is another file. Call it "
            f"{path.name} to write into that one, or choose another name"
        )
    if not is_stand_in and package.comment == _STAND_IN:
        package.comment = b""  # it now holds what was written under its own name
    if any(part.startswith("_xmlsignatures/") for part in package.parts):
        raise Unsupported("its digital signature would be broken. Write to another file")
    return package


def _sheet(package: Package, which: str | int) -> str:
    """The name of this sheet, which is added if there is none."""
    sheets = package.sheets()
    taken = {name.lower(): name for name in sheets}
    if isinstance(which, str):
        if which.lower() not in taken:
            if len(which) > 31 or re.search(r"[][:\\/?*\0-\x1f]|^'|'$|_x\w{4}_", which):
                raise ValueError(
                    f"{which!r} cannot name a sheet: use up to 31 characters, and none of []:\\/?*"
                )
            package.add_sheet(which)
        elif not sheets[taken[which.lower()]]:
            raise ValueError(f"the sheet {which!r} is a chart")
        return taken.get(which.lower(), which)
    if which > _SHEETS:
        raise Unsupported(f"sheet {which} is beyond the limit of {_SHEETS} sheets")
    names = [name for name, part in sheets.items() if part]
    free = (f"Sheet{k}" for k in range(len(names) + 1, 3 * _SHEETS) if f"sheet{k}" not in taken)
    while len(names) < which:
        names.append(next(free))
        package.add_sheet(names[-1])
    return names[which - 1]


def _content(value: Value | None, row: int, column: int) -> Content:
    if isinstance(value, str):
        if len(value) > _LETTERS or _UNWRITABLE.search(value):
            raise ValueError(
                f"the text for cell {cell_name(row, column)} is too long or has a control character"
            )
        return str(value) or None
    if value is None:
        return None
    if type(value) is int:
        return float(value)
    if not isinstance(value, float):
        array = numbers(value, name := f"the value for cell {cell_name(row, column)}")
        if array.size > 1:
            raise ValueError(f"{name} is {describe(array.shape)}, not one number")
        if array.size and np.asarray(value).dtype == bool:
            return bool(array.item())
        value = array.item() if array.size else math.nan
    if math.isinf(value):
        return "Inf" if value > 0 else "-Inf"
    return None if math.isnan(value) else float(value)
