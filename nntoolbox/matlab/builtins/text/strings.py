"""Building, trimming and splitting text. Most also take a cell array of strings."""

import math
import re
from collections.abc import Callable, Sequence

import numpy as np

from ....core.checks import count, scalar
from ....core.containers import Value, cell_of, duplicate, is_cell
from ....core.nargout import leading, wanted
from ....results import Results
from ...language.values import (
    Array,
    array,
    as_text,
    characters,
    is_text,
    kind_of,
    mismatch,
    numeric,
    simple,
)
from ...registry import builtin
from ..arguments import OfOne, Options, each_text, items_of, rows_of, stacked, text_of, texts_of
from .formatting import unescape

_SPACE = " \t\n\v\f\r"


def _all_rows(values: Sequence[Value]) -> list[Array]:
    return [array(item) for x in values for item in (items_of(x) if is_cell(x) else [x])]


@builtin("Text", aliases="setstr str2mat", gives="characters")
def char(first: Value, *more: Value) -> Value:
    """MATLAB's ``char(codes)``; and ``char(a, b)``, ``char(cells)`` or ``str2mat(a, b)``, which
    stack strings, padded with spaces.

    >>> char([[72, 105]])
    'Hi'
    """
    if not more and not is_cell(first):
        return simple(characters(first).copy())
    return stacked([row for a in _all_rows([first, *more]) for row in rows_of(a) or [""]])


@builtin("Text", gives="text")
def strvcat(*rows: Value) -> Value:
    """MATLAB's ``strvcat(a, b)``: ``char(a, b)``, but empty strings give no row.

    >>> strvcat('', 'ab')
    'ab'
    """
    return stacked([row for a in _all_rows(rows) if a.size for row in rows_of(a)])


@builtin("Text", gives="string")
def blanks(n: Value) -> str:
    """MATLAB's ``blanks(n)``.

    >>> blanks(2)
    '  '
    """
    return " " * count(n, "n")


@builtin("Text")
def newline() -> str:
    r"""MATLAB's ``newline``: the character that ends a line.

    >>> newline()
    '\n'
    """
    return "\n"


@builtin("Text", gives="retyped")
def strcat(first: Value, *more: Value) -> Value:
    """MATLAB's ``strcat(a, b)``: text joined row by row or cell by cell. What is not in a cell
    loses its trailing spaces.

    >>> strcat('net ', '1')
    'net1'
    """
    parts = [first, *more]
    columns = [
        texts_of(part, "each cell of strcat")
        if is_cell(part)
        else [row.rstrip(_SPACE) for row in rows_of(array(part))] or [""]
        for part in parts
    ]
    shapes = {array(x).shape if is_cell(x) else (len(c), 1) for x, c in zip(parts, columns)} - {
        (1, 1)
    }
    if len(shapes) > 1:
        raise mismatch("strcat", *map(array, parts))
    shape = shapes.pop() if shapes else (1, 1)
    joined = ["".join(c[k % len(c)] for c in columns) for k in range(math.prod(shape))]
    return cell_of(joined, shape) if any(map(is_cell, parts)) else stacked(joined)


def _recased(usage: str, change: Callable[[str], str]) -> OfOne:
    def one(x: Value) -> Value:
        a = array(x)
        if not is_text(a):
            return duplicate(x) if a.dtype == object else simple(a.copy())
        # A letter whose other case is two letters stays, so that the size does.
        letters = [change(c) if len(change(c)) == 1 else c for c in as_text(a)]
        return simple(np.array(letters, "U1").reshape(a.shape))

    return builtin("Text", usage=usage, gives="retyped")(lambda text: each_text(one, text))


def _trimmed(usage: str, blank: str, both_ends: bool) -> OfOne:
    def one(x: Value) -> Value:
        if isinstance(x, str):
            return x.strip(blank) if both_ends else x.rstrip(blank)
        a = array(x)
        if not a.size:
            return simple(a.copy())
        if not is_text(a) or a.ndim > 2:
            function = usage.partition("(")[0]
            raise TypeError(f"{function} needs text or a cell array of it, not {kind_of(x)}")
        used = np.flatnonzero(~np.isin(numeric(a), numeric(blank)).all(0))
        return simple(a[:, used[0] if both_ends else 0 : used[-1] + 1].copy()) if len(used) else ""

    return builtin("Text", usage=usage, gives="retyped")(lambda text: each_text(one, text))


def _each_character(test: Callable[[str], bool], text: Value) -> Value:
    a = array(text)
    if not is_text(a):
        return simple(np.zeros(a.shape, bool))
    return simple(np.array([test(c) for c in as_text(a)], bool).reshape(a.shape))


def _test(usage: str, test: Callable[[str], bool]) -> OfOne:
    return builtin("Text", usage=usage)(lambda text: _each_character(test, text))


lower = _recased("lower(text)", str.lower)
upper = _recased("upper(text)", str.upper)
deblank = _trimmed("deblank(text): without trailing white space and NULs", _SPACE + "\0", False)
strtrim = _trimmed("strtrim(text): without white space at either end", _SPACE, True)
isspace = _test("isspace(text): true at each white-space character", str.isspace)
isletter = _test("isletter(text): true at each letter", str.isalpha)


@builtin("Text", results=2)
def strtok(text: Value, delimiters: Value = _SPACE, *, nargout: int = 1) -> Value | Results:
    """MATLAB's ``[token, rest] = strtok(text, delimiters)``: the first word, and all that follows
    it.

    >>> strtok(' ab cd', nargout=2)
    Results('ab', ' cd')
    """
    marks = text_of(delimiters, "the delimiters")

    def cut(x: Value) -> tuple[str, str]:
        rest = text_of(x, "the text of strtok").lstrip(marks)
        end = next((k for k, c in enumerate(rest) if c in marks), len(rest))
        return rest[:end], rest[end:]

    results = [each_text(lambda x: cut(x)[0], text), each_text(lambda x: cut(x)[1], text)]
    return leading(results, wanted(nargout or 1, 2))


_COLLAPSE = Options("CollapseDelimiters", 2)


@builtin("Text", check=_COLLAPSE)
def strsplit(
    text: Value,
    delimiters: Value | None = None,
    option: Value | None = None,
    collapse: Value = True,
) -> Value:
    """MATLAB's ``strsplit(text, delimiters)``: the pieces between them, as a row of cells; by
    default white space divides. Neighbouring delimiters count as one unless 'CollapseDelimiters' is
    false.

    >>> strsplit('a,b', ',')
    array([['a', 'b']], dtype=object)
    """
    if option is not None:
        _COLLAPSE.word(option)
    marks = list(_SPACE) if delimiters is None else texts_of(delimiters, "a delimiter")
    marks = sorted((unescape(mark) for mark in marks if mark), key=len, reverse=True)
    pattern = "|".join(map(re.escape, marks)) or "(?!)"
    repeat = "+" if scalar(collapse, "CollapseDelimiters") else ""
    return cell_of(re.split(f"(?:{pattern}){repeat}", text_of(text, "the text of strsplit")))


@builtin("Text")
def strjoin(cells: Value, delimiter: Value = " ") -> str:
    """MATLAB's ``strjoin(cells, delimiter)``: the strings as one, with the delimiter between them.

    >>> strjoin(cell_of(['a', 'b']), ', ')
    'a, b'
    """
    if not is_cell(cells):
        raise TypeError(f"strjoin needs a cell array of strings, not {kind_of(cells)}")
    texts = texts_of(cells, "each cell of strjoin")
    if not is_cell(delimiter):
        return unescape(text_of(delimiter, "the delimiter")).join(texts)
    marks = texts_of(delimiter, "each delimiter")
    if len(marks) != len(texts) - 1:
        raise ValueError("strjoin needs one delimiter, or one for each gap")
    return "".join(text + mark for text, mark in zip(texts, [*marks, ""]))


_CATEGORIES: dict[str, Callable[[str], bool]] = {
    "alpha": str.isalpha,
    "alphanum": str.isalnum,
    "digit": str.isdecimal,
    "lower": str.islower,
    "upper": str.isupper,
    "wspace": str.isspace,
    "xdigit": lambda letter: letter in "0123456789abcdefABCDEF",
}
_CATEGORY = Options(" ".join(_CATEGORIES))


@builtin("Text", check=_CATEGORY)
def isstrprop(text: Value, category: Value) -> Value:
    """MATLAB's ``isstrprop(text, 'digit')``, and 'alpha', 'alphanum', 'lower', 'upper', 'wspace' or
    'xdigit': true at each such character. Numbers are taken as character codes.

    >>> isstrprop('a1', 'digit')
    array([[False,  True]])
    """
    test = _CATEGORIES[_CATEGORY.word(category)]
    return each_text(lambda item: _each_character(test, characters(numeric(item))), text)
