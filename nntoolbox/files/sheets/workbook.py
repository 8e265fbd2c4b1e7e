"""The sheets of a workbook as grids."""

import datetime
import inspect
import io
import re
import zipfile
from pathlib import Path

import numpy as np

from ...core.checks import count
from ...core.errors import Unsupported
from ..decoding import text_of
from ..extras import optional
from ..grid import MOST_CELLS, Area, Grid, area_of, cell_name, check_size, column_number
from ..paths import FileName, is_workbook, locate
from ..text.delimited import one_line_each, read_grid
from .formats import mend_formats, xls_with_mended_formats
from .formulas import uncalculated
from .package import DAMAGED, Package

_DAY = datetime.timedelta(days=1)
_DAY_ZERO = datetime.datetime(1899, 12, 30)


def locate_workbook(file: FileName) -> Path:
    try:
        return locate(file, (".xls", ".xlsx", ".xlsm", ".xlsb", ".ods", ".csv"))
    except FileNotFoundError as missing:
        if not str(file).lower().endswith(".xls"):
            raise
        try:
            return locate(f"{file}x")  # what xlswrite makes of this name
        except FileNotFoundError:
            raise missing from None


def sheet_and_range(sheet: str | float | None, cells: str | None) -> tuple[str | int, str]:
    """The name or number of the sheet, and the range. Alone, text with a colon is the range."""
    if cells is None and isinstance(sheet, str) and ":" in sheet:
        return 1, sheet
    if not isinstance(cells, (str, type(None))):
        raise TypeError("the range must be text, such as 'B2:D9'")
    if sheet is None or isinstance(sheet, str):
        return sheet or 1, cells or ""
    return count(sheet, "the sheet", least=1), cells or ""


def _check_extent(sheet: bytes) -> None:
    """calamine sets memory aside for the whole rectangle around the cells."""
    stated = re.search(rb'<dimension ref="\w+:([A-Z]+)(\d+)"', sheet[:4096])
    if stated and (column_number(stated[1].decode()) + 1) * int(stated[2]) <= MOST_CELLS:
        return
    rows, letters = 0, set()
    for cell in re.finditer(rb'<c r="([A-Z]+)(\d+)"[^>/]*>', sheet):  # those with contents
        letters.add(cell[1])
        rows = max(rows, int(cell[2]))
    check_size(rows, max((column_number(word.decode()) + 1 for word in letters), default=0))


class Workbook:
    """A spreadsheet file. Delimited text counts as one with a single sheet."""

    def __init__(self, path: Path) -> None:
        self._data = path.read_bytes()
        if not is_workbook(self._data):
            self._text, self.names = text_of(self._data, path.name), [path.stem]
            if self._text.lstrip().startswith("<"):
                raise Unsupported("it is a web page or XML. Open it in Excel and save it as .xlsx")
            if "\0" in self._text or not self._text:
                raise ValueError(DAMAGED)
            return
        with optional("reading a spreadsheet", "python-calamine"):
            from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum
        self._package = Package(self._data) if self._data.startswith(b"PK") else None
        try:
            self._book = CalamineWorkbook.from_filelike(io.BytesIO(self._fit_to_read()))
        except CalamineError:
            raise ValueError(DAMAGED) from None
        sheets = self._book.sheets_metadata
        self.names = [sheet.name for sheet in sheets if sheet.typ == SheetTypeEnum.WorkSheet]

    def _fit_to_read(self) -> bytes:
        if self._package is None:
            return xls_with_mended_formats(self._data)
        for name, xml in self._package.parts.items():
            if re.fullmatch(r"xl/worksheets/[^/]*\.xml", name):
                _check_extent(xml)
        is_mended = mend_formats(self._package)
        return self._package.packed(zipfile.ZIP_STORED) if is_mended else self._data

    def grid(self, sheet: str | int, cells: str = "", dates_as_numbers: bool = False) -> Grid:
        """The cells of a range, or else from the first that is used to the last."""
        area = area_of(cells) if cells else None
        if not is_workbook(self._data):
            return read_grid(one_line_each(self._text), area=area)
        name = self._name(sheet)
        self._refuse_uncalculated(name, area or Area())
        grid = self._used_cells(name, dates_as_numbers)
        return grid if area is None else grid.part(area)

    def _name(self, sheet: str | int) -> str:
        for number, name in enumerate(self.names, 1):
            if sheet == number or (
                isinstance(sheet, str) and sheet.strip().lower() == name.strip().lower()
            ):
                return name
        raise ValueError(f"it has no sheet {sheet!r}; it has {', '.join(map(repr, self.names))}")

    def _used_cells(self, name: str, dates_as_numbers: bool) -> Grid:
        from python_calamine import CalamineError

        # The newer calamine warns without this keyword, and the newest for Python 3.10 lacks it.
        read = self._book.get_sheet_by_name
        has_keyword = "load_merged_cells" in inspect.signature(read).parameters
        try:
            sheet = read(name, load_merged_cells=False) if has_keyword else read(name)
        except CalamineError:
            raise ValueError(DAMAGED) from None
        if sheet.start is None:
            return Grid.blank(0, 0)
        grid = Grid.blank(sheet.height, sheet.width, *sheet.start)
        for row, values in enumerate(sheet.to_python()):
            if {float, int}.issuperset(map(type, values)):
                grid.numbers[row], grid.is_number[row] = np.array(values), True
                continue
            for column, value in enumerate(values):
                content = _content(value, dates_as_numbers)
                if not isinstance(content, str):
                    grid.set_number((row, column), content)
                elif content.strip():
                    grid.set_word((row, column), content)
        return grid

    def _refuse_uncalculated(self, name: str, area: Area) -> None:
        if self._package is None or "xl/workbook.xml" not in self._package.parts:
            return
        for block in uncalculated(self._package, name):
            rows, columns = (
                range(max(span.start, part.start), min(span.stop, part.stop or span.stop))
                for span, part in zip((block.rows, block.columns), area)
            )
            if rows and columns:
                raise Unsupported(
                    f"the formula in {cell_name(rows[0], columns[0])} has no current value. Open "
                    "the file in Excel or LibreOffice, recalculate and save it, or give a range "
                    "that leaves the formula out"
                )


def _content(
    value: float | str | datetime.date | datetime.time | datetime.timedelta, dates_as_numbers: bool
) -> float | str:
    """As MATLAB gets it from Excel: a date is text, and a time of day is a fraction."""
    if isinstance(value, datetime.time):
        value = datetime.datetime.combine(_DAY_ZERO, value) - _DAY_ZERO
    if isinstance(value, datetime.date):
        if not dates_as_numbers:
            return str(value)
        value = datetime.datetime.fromisoformat(value.isoformat()) - _DAY_ZERO
    return value / _DAY if isinstance(value, datetime.timedelta) else value
