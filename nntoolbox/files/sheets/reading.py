"""``xlsread``."""

from typing import Literal, overload

import numpy as np

from ...core.checks import Matrix
from ...core.containers import Cell
from ...core.errors import Unsupported, warn
from ...core.nargout import wanted
from ...core.numerals import NUMBER, number_from
from ...results import Results
from ..grid import Area, Grid, bounds, cell_name
from ..numbertext import looks_like_number
from ..paths import FileName, reading
from .workbook import Workbook, locate_workbook, sheet_and_range


def convert_text_numbers(grid: Grid, area: Area) -> None:
    """Within ``area``, take a number that is stored as text for the number that it shows."""
    height, width = grid.numbers.shape
    rows, columns = range(height)[area.rows], range(width)[area.columns]
    for place, word in grid.words(lambda word: NUMBER.fullmatch(word.strip()), names=False).items():
        number = number_from(word)
        if np.isinf(number) or (place[0] in rows and place[1] in columns):
            grid.set_number(place, number)


def stray_number(grid: Grid) -> str | None:
    """What to say of the first text that looks like a number, if there is one."""
    if not (strays := grid.words(looks_like_number, names=False)):
        return None
    (row, column), word = min(strays.items())
    return (
        f"cell {cell_name(grid.top + row, grid.left + column)} holds {word[:30]!r} as text. "
        "Convert such cells to numbers in the spreadsheet, or give a range that leaves them out"
    )


def numbers_and_text(grid: Grid, gives_text: bool) -> tuple[Matrix, Cell]:
    """Each without the outer rows and columns that hold none of it.

    A whole outer column of numbers stored as text may be data or labels. MATLAB drops it, so
    either choice could shift a script's columns unseen. It passes only if the text is asked for.
    """
    texts = grid.texts(bounds(grid.is_word())) if gives_text else np.empty((0, 0), object)
    has_numbers = grid.is_number.any()
    convert_text_numbers(grid, bounds(grid.is_number) if has_numbers or gives_text else Area())
    if stray := stray_number(grid):
        if not gives_text:
            raise Unsupported(stray)
        warn(stray)
    return grid.numbers[bounds(grid.is_number)].copy(), texts


def _raw(grid: Grid) -> Cell:
    cell = np.fromiter(grid.numbers.flat, object).reshape(grid.numbers.shape)
    return np.where(grid.is_word(), grid.texts(), cell)


@overload
def xlsread(
    file: FileName,
    sheet: str | float | None = None,
    cells: str | None = None,
    mode: str = "",
    *,
    nargout: Literal[1] = 1,
) -> Matrix: ...
@overload
def xlsread(
    file: FileName,
    sheet: str | float | None = None,
    cells: str | None = None,
    mode: str = "",
    *,
    nargout: Literal[2],
) -> tuple[Matrix, Cell]: ...
@overload
def xlsread(
    file: FileName,
    sheet: str | float | None = None,
    cells: str | None = None,
    mode: str = "",
    *,
    nargout: Literal[3],
) -> tuple[Matrix, Cell, Cell]: ...
def xlsread(
    file: FileName,
    sheet: str | float | None = None,
    cells: str | None = None,
    mode: str = "",
    *,
    nargout: int = 1,
) -> Matrix | tuple[Matrix | Cell, ...]:
    """Read the numbers of a spreadsheet: ``.xlsx``, ``.xls``, ``.ods`` or ``.csv``.

    MATLAB: ``num = xlsread(file)``, ``[num, txt, raw] = xlsread(file, sheet, range)``.

    Parameters
    ----------
    file : str or Path
        Without a suffix, those of spreadsheets are tried.
    sheet : str or int, optional
        Its name, or its number from 1; by default the first. A range may stand here instead.
    cells : str, optional
        The range, such as ``'B2:D9'`` or ``'B:D'``; by default all that is used.
    mode : str, optional
        ``'basic'`` gives dates as Excel's day numbers. Otherwise they are text.
    nargout : int
        The number of results, from 1 to 3.

    Returns
    -------
    num : ndarray (rows, columns)
        The numbers as they lie in the sheet, so a table with one sample in each row needs
        transposing for a network. Outer rows and columns without a number, such as headings, are
        trimmed. An empty or text cell within the rest is NaN.
    txt : ndarray of objects
        The text, trimmed in the same way, with ``''`` in the other cells.
    raw : ndarray of objects
        Every cell as a number or text, with NaN for an empty one.

    Examples
    --------
    >>> from nntoolbox.files.sheets.reading import xlsread
    >>> from nntoolbox.files.sheets.writing import xlswrite
    >>> xlswrite('kiln.xlsx', [['hour', 'heat'], [1, 20.5], [2, 31]])
    >>> xlsread('kiln.xlsx')
    array([[ 1. , 20.5],
           [ 2. , 31. ]])
    >>> [num, txt] = xlsread('kiln.xlsx', 'B1:B3', nargout=2)
    >>> txt
    array([['heat']], dtype=object)
    """
    results = wanted(nargout, 3)
    if mode.lower() not in ("", "basic"):
        raise ValueError(f"the mode of xlsread is {mode!r}, but can only be 'basic'")
    which, cells = sheet_and_range(sheet, cells)
    path = locate_workbook(file)
    with reading(path):
        book = Workbook(path)
        grid = book.grid(which, cells, dates_as_numbers=bool(mode))
        raw = [_raw(grid)] if results == 3 else []
        numbers, texts = numbers_and_text(grid, gives_text=results > 1)
        if results == 1 and not numbers.size and not cells:
            names = ", ".join(map(repr, book.names))
            raise Unsupported(f"sheet {which!r} holds no numbers. Its sheets are {names}")
    return numbers if results == 1 else Results([numbers, texts, *raw])
