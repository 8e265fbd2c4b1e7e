"""Reading text by a format."""

import math
import re
from collections.abc import Sequence
from itertools import groupby

import numpy as np

from ....core.checks import count, numbers, scalar
from ....core.containers import Value, cell_of
from ....core.errors import Unsupported, warn
from ....core.nargout import leading, wanted
from ....files.opened import whole_text
from ....files.paths import locate, reading
from ....files.text.columns import Column, ColumnReader, Layout
from ....files.text.formats import Piece, misfit, pieces_of
from ....files.text.scanf import scan
from ....results import Results
from ...language.values import array, as_text, characters, is_text, simple
from ...registry import builtin
from ..arguments import Settings
from .datafiles import filled_table
from .fileio import GROUP, opened
from .fileoptions import unescaped, words_from

_SHARED = "Delimiter HeaderLines EmptyValue CommentStyle Whitespace EndOfLine BufSize"
_TEXTREAD = Settings("textread", _SHARED)
_TEXTSCAN = Settings(
    "textscan",
    f"{_SHARED} CollectOutput MultipleDelimsAsOne TreatAsEmpty ReturnOnError TextType DateLocale",
)
_COMMENTS = {"matlab": ["%"], "shell": ["#"], "c": ["/*", "*/"], "c++": ["//"]}
_WITHIN_NUMBERS = re.compile(r"[,;.]\s*[+-]?\.?\d")


def _pieces(template: Value, sized: bool = False) -> tuple[Piece, ...]:
    return pieces_of(unescaped(template, "the format"), sized)


def _check_format(texts: Sequence[str | None], nargout: int) -> str | None:
    try:
        _pieces(texts[1] or "" if len(texts) > 1 else "")
    except ValueError as error:
        return str(error)
    return None


def _scan(text: str, position: int, template: str, size: Value) -> tuple[Value, float, int, bool]:
    """The result, the number of conversions, the new position, and whether it got stuck."""
    pieces, sizes = _pieces(template), numbers(size, "the size").ravel().tolist()
    if len(sizes) not in (1, 2):
        raise ValueError("the size must be a number, Inf, [m n] or [m Inf]")
    for length in sizes[:-1] if sizes[-1] == math.inf else sizes:
        count(length, "the size")
    most = math.prod(sizes) if all(sizes) else 0
    found = scan(text, position, pieces, most)
    values, kept = np.array(found.values), [piece for piece in pieces if piece.is_kept]
    is_all_text = bool(kept) and all(piece.is_text for piece in kept)
    if not values.size:
        matrix = np.zeros((0, 0))
    elif len(sizes) == 1:
        matrix = values[None] if is_all_text else values[:, None]
    else:
        rows = min(int(sizes[0]), len(values))
        matrix = np.pad(values, (0, -len(values) % rows)).reshape((rows, -1), order="F")
    result = simple(characters(matrix) if is_all_text else matrix)
    return result, np.float64(found.conversions), found.position, found.is_stuck


def _text_of(value: Value) -> str:
    if isinstance(value, str):
        return value
    if not is_text(array(value)):
        raise TypeError("what is to be read must be text")
    return as_text(array(value).ravel("F"))


def _report_stop(name: str, text: str, position: int, read_nothing: bool) -> None:
    """MATLAB stops without a word. A script may mean that, but not at a heading or a comma."""
    message = f"{name}, {misfit(text, position)}"
    if read_nothing:
        raise Unsupported(f"{message}. Skip a heading with fgetl, or read a table with readmatrix")
    if _WITHIN_NUMBERS.match(text, position):
        raise Unsupported(f"{message}. Put the separator in it, or read a table with readmatrix")
    warn(f"{message}, so reading stopped there")


def _is_padded(template: str, result: Value, conversions: float) -> bool:
    has_text = any(piece.is_text and piece.is_kept for piece in _pieces(template))
    return not has_text and array(result).size > conversions


@builtin(GROUP, results=4, check=_check_format)
def sscanf(
    text: Value, template: str, size: Value = math.inf, *, nargout: int = 1
) -> Value | Results:
    """MATLAB's ``[A, count, message, next] = sscanf(text, template, size)``. The template repeats
    until the text no longer fits. Numbers come as a column, or fill ``size`` column by column.

    >>> sscanf('1,2 3,4', '%f,%f', [2, np.inf])
    array([[1., 3.],
           [2., 4.]])
    """
    results = wanted(nargout, 4)
    result, conversions, position, is_stuck = _scan(_text_of(text), 0, template, size)
    message = "The text does not fit the format." if is_stuck else ""
    return leading([result, conversions, message, np.float64(position + 1)], results)


@builtin(GROUP, results=2, check=_check_format)
def fscanf(
    file: Value, template: str, size: Value = math.inf, *, nargout: int = 1
) -> Value | Results:
    """MATLAB's ``[A, count] = fscanf(file, template, size)``: ``sscanf`` on an open file.

    >>> from nntoolbox.matlab import fopen
    >>> save('a.txt', A=[[1, 2], [3, 4]])
    >>> fscanf(fopen('a.txt'), '%f', [2, np.inf]).T
    array([[1., 2.],
           [3., 4.]])
    """
    results, stream = wanted(nargout, 2), opened(file)
    text, start = stream.text(), stream.position
    result, conversions, stream.position, is_stuck = _scan(text, start, template, size)
    if results == 1:  # a script that asks for the count looks for itself
        name, is_padded = stream.path.name, _is_padded(template, result, conversions)
        if is_stuck and is_padded and not _WITHIN_NUMBERS.match(text, stream.position):
            raise Unsupported(f"{name}, {misfit(text, stream.position)}, so a column is unfinished")
        if is_stuck:
            _report_stop(name, text, stream.position, not start and not conversions)
        elif is_padded:
            warn(
                f"{name}: its {conversions:g} numbers do not fill the last column, which ends in "
                "zeros. Is a field missing?"
            )
    return leading([result, conversions], results)


def _repeats(args: tuple[Value, ...]) -> tuple[float, tuple[Value, ...]]:
    """The most records to read, and the options after it."""
    if not args or isinstance(args[0], str):
        return math.inf, args
    most = scalar(args[0], "the number of records")
    return math.inf if most < 0 else most, args[1:]


def _layout(options: dict[str, Value], empty_value: float) -> Layout:
    given = options.get("delimiter", "")
    marks = words_from(given, "the delimiter")
    layout = Layout(
        delimiters=list("".join(marks)) if isinstance(given, str) else marks,
        merges_delimiters=bool(scalar(options.get("multipledelimsasone", 0), "the option")),
        header_lines=count(options.get("headerlines", 0), "HeaderLines"),
        comment=words_from(options.get("commentstyle", ""), "CommentStyle"),
        empty_words=words_from(options.get("treatasempty", ""), "TreatAsEmpty"),
        empty_value=scalar(options.get("emptyvalue", empty_value), "EmptyValue"),
    )
    if "whitespace" in options:
        layout.whitespace = unescaped(options["whitespace"], "Whitespace")
    if unescaped(options.get("endofline", ""), "EndOfLine").strip("\r\n"):
        layout.delimiters += words_from(options["endofline"], "EndOfLine")
    return layout


def _columns(pieces: tuple[Piece, ...], columns: Sequence[Column]) -> list[np.ndarray]:
    arrays: list[np.ndarray] = []
    for piece, column in zip((piece for piece in pieces if piece.is_kept), columns):
        if piece.kind == "c":
            letters = [list(str(word).ljust(piece.width)) for word in column]
            arrays.append(np.array(letters, "U1").reshape(-1, piece.width))
        elif piece.is_text:
            arrays.append(cell_of(column, (len(column), 1)))
        else:
            arrays.append(np.array(column, float)[:, None])
    return arrays


def _value(column: np.ndarray) -> Value:
    return column if column.dtype == object else simple(column)


def _check_textscan(texts: Sequence[str | None], nargout: int) -> str | None:
    return _check_format(texts, nargout) or _TEXTSCAN.check(2)(texts, nargout)


def _check_textread(texts: Sequence[str | None], nargout: int) -> str | None:
    return _check_format(texts, nargout) or _TEXTREAD.check(2)(texts, nargout)


@builtin(GROUP, results=2, check=_check_textscan)
def textscan(source: Value, template: str, *args: Value, nargout: int = 1) -> Value | Results:
    """MATLAB's ``[C, position] = textscan(file, template, n, name, value, ...)``, also on text: a
    row of cells, with a column of doubles or a cell of text for each conversion.

    >>> textscan('a,1\\nb,2', '%s %f', 'Delimiter', ',')[0, 1]
    array([[1.],
           [2.]])
    """
    most, args = _repeats(args)
    options = _TEXTSCAN.read(args)
    stream = None if is_text(array(source)) else opened(source)
    text = stream.text() if stream else _text_of(source)
    start, name = (stream.position, stream.path.name) if stream else (0, "the text")
    reader = ColumnReader(text, start, _layout(options, math.nan))
    pieces = _pieces(template or "%f" * reader.numbers_on_first_line(), sized=True)
    goes_on = scalar(options.get("returnonerror", 1), "ReturnOnError")
    stop = Unsupported if goes_on else ValueError  # only in the second case does MATLAB stop too
    try:
        columns = _columns(pieces, reader.read(pieces, most))
    except ValueError as error:
        raise stop(f"{name}, {error}") from None
    if columns and len(columns[0]) < most and reader.position < len(text):
        line_start = max(text.rfind(end, 0, reader.position) for end in "\r\n") + 1
        is_within_line = bool(text[line_start : reader.position].strip())
        if is_within_line or not goes_on:
            raise stop(f"{name}, {misfit(text, reader.position)}")
        _report_stop(name, text, reader.position, not start and not len(columns[0]))
    if stream:
        stream.position = reader.position
    if scalar(options.get("collectoutput", 0), "CollectOutput"):
        columns = [np.hstack(list(run)) for _, run in groupby(columns, lambda a: a.dtype)]
    return leading([cell_of(map(_value, columns)), np.float64(reader.position)], wanted(nargout, 2))


@builtin(GROUP, results=None, check=_check_textread)
def textread(file: str, template: str = "", *args: Value, nargout: int = 1) -> Value | Results:
    """MATLAB's ``[a, b, ...] = textread(file, template, n, name, value, ...)``: a column for each
    conversion. Without a template, the matrix of a table.

    >>> save('a.txt', A=[[1, 2], [3, 4]])
    >>> [p, t] = textread('a.txt', '%f %f', nargout=2)
    >>> t.T
    array([[2., 4.]])
    """
    most, args = _repeats(args)
    layout, path = _layout(_TEXTREAD.read(args), 0), locate(file, ())
    layout.comment = _COMMENTS.get("".join(layout.comment).lower(), layout.comment)
    text, pieces = whole_text(path), _pieces(template, sized=True)
    gives = max(sum(piece.is_kept for piece in pieces), 1)
    if nargout != gives:
        raise ValueError(f"the format of textread reads {gives} columns, but {nargout} are taken")
    with reading(path):
        if not pieces:
            if layout.comment:
                text = re.sub(rf"{re.escape(layout.comment[0])}[^\r\n]*", "", text)
            mark = layout.delimiters[0] if len(layout.delimiters) == 1 else ""
            table = filled_table(text, mark, layout.header_lines, 0, layout.empty_value)
            return simple(table[: int(min(most, len(table)))])
        reader = ColumnReader(text, 0, layout)
        columns = _columns(pieces, reader.read(pieces, most))
        if not columns or (len(columns[0]) < most and reader.position < len(text)):
            raise ValueError(f"{misfit(text, reader.position)}. 'headerlines' skips a heading")
    return leading([_value(column) for column in columns], nargout)
