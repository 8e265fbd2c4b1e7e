"""The sheets of a workbook as grids."""

import datetime
import inspect
import io
import re
import zipfile
import zlib
from pathlib import Path

import numpy as np

from ...core.checks import count
from ..decoding import text_of
from ..extras import optional
from ..grid import MOST_CELLS, Area, Grid, area_of, cell_name, check_size, column_number
from ..paths import LARGEST_FILE, FileName, locate
from ..text.delimited import read_grid

_DAY = datetime.timedelta(days=1)
_DAY_ZERO = datetime.datetime(1899, 12, 30)
_UNCALCULATED = re.compile(
    rb'<c (?![^>]*t="str")[^>]*><f[^>]*(?:/>|>[^<]*</f>)(?:<v ?/>|<v></v>)?</c>'
)
_DAMAGED = "it is damaged, locked by a password, or no spreadsheet. Save it again as .xlsx"


def is_workbook(data: bytes) -> bool:
    """Whether it starts like .xlsx or .xls."""
    return data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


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


def inspect_archive(data: bytes) -> bool:
    """Refuse an .xlsx file that would not fit in memory, and say if a formula lacks its value."""
    if not data.startswith(b"PK"):
        return False
    uncalculated = False
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        if sum(member.file_size for member in archive.infolist()) > LARGEST_FILE:
            raise ValueError("unpacked, it is larger than the limit of 1 GiB")
        for name in archive.namelist():
            if re.fullmatch(r"xl/worksheets/[^/]*\.xml", name):
                sheet = archive.read(name)
                _check_extent(sheet)
                uncalculated |= b"</f>" in sheet and bool(_UNCALCULATED.search(sheet))
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError):
        raise ValueError(_DAMAGED) from None
    return uncalculated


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
                raise ValueError("it is a web page or XML. Open it in Excel and save it as .xlsx")
            if "\0" in self._text or not self._text:
                raise ValueError(_DAMAGED)
            return
        with optional("reading a spreadsheet", "python-calamine"):
            from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum
        self._has_uncalculated = inspect_archive(self._data)
        try:
            self._book = CalamineWorkbook.from_filelike(io.BytesIO(self._data))
        except CalamineError:
            raise ValueError(_DAMAGED) from None
        sheets = self._book.sheets_metadata
        self.names = [sheet.name for sheet in sheets if sheet.typ == SheetTypeEnum.WorkSheet]

    def grid(self, sheet: str | int, cells: str = "", dates_as_numbers: bool = False) -> Grid:
        """The cells of a range, or else from the first that is used to the last."""
        area = area_of(cells) if cells else None
        if not is_workbook(self._data):
            return read_grid(self._text, area=area)
        name = self._name(sheet)
        grid = self._used_cells(name, dates_as_numbers)
        if self._has_uncalculated:
            self._refuse_uncalculated(name, grid, area or Area())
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
            raise ValueError(_DAMAGED) from None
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
                    grid.words[row, column] = content
        return grid

    def _refuse_uncalculated(self, name: str, grid: Grid, area: Area) -> None:
        with optional("reading a spreadsheet", "openpyxl"):
            from openpyxl import load_workbook
        filled = grid.part(Area()).is_filled()
        for cells in load_workbook(io.BytesIO(self._data), read_only=True)[name].iter_rows():
            for cell in (cell for cell in cells if cell.data_type == "f"):
                place = cell.row - 1, cell.column - 1
                is_wanted = all(s.start <= k < (s.stop or k + 1) for k, s in zip(place, area))
                if is_wanted and not filled[place[0] : cell.row, place[1] : cell.column].any():
                    raise ValueError(
                        f"the formula in {cell_name(*place)} has no value yet. Open the file in "
                        "Excel or LibreOffice and save it"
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
