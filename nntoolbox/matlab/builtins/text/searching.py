"""Comparing text, and finding plain text in it. Each also takes a cell array of strings."""

import re
from collections.abc import Callable

import numpy as np

from ....core.checks import Shape, count, scalar
from ....core.containers import Value, cell_of, is_cell
from ...language.values import Array, array, as_text, is_text, mismatch, needed, numeric, simple
from ...registry import builtin
from ..arguments import OfSeveral, Options, each_text, flat, rows_of, text_of, texts_of


def _compare(A: Value, B: Value, ignore_case: bool, n: int | None = None) -> Value:
    def key(x: Value) -> tuple[Shape, str] | None:
        if isinstance(x, str):
            shape, text = (min(len(x), 1), len(x)), x
        elif isinstance(x, np.ndarray) and is_text(x):
            shape, text = x.shape, as_text(x.ravel(order="F"))
        else:
            return None
        text = text.lower() if ignore_case else text
        return (shape, text) if n is None else ((), text[:n])

    def same(x: Value, y: Value) -> bool:
        first = key(x)
        return first is not None and first == key(y)

    if not (is_cell(A) or is_cell(B)):
        return same(needed(A), needed(B))
    a, b = _as_cells(A), _as_cells(B)
    if a.size != 1 and b.size != 1:
        if a.size != b.size or (is_cell(A) and is_cell(B) and a.shape != b.shape):
            raise mismatch("comparing cells of strings", a, b)
        shape = a.shape if is_cell(A) else b.shape
        a, b = a.reshape(shape, order="F"), b.reshape(shape, order="F")
    return simple(np.frompyfunc(same, 2, 1)(a, b).astype(bool))


def _as_cells(x: Value) -> Array:
    a = array(x)
    if is_text(a) and len(a) > 1:
        return cell_of(rows_of(a), (len(a), 1))
    return a if is_cell(a) else cell_of([x])


@builtin("Text", gives="compared")
def strcmp(a: Value, b: Value) -> Value:
    """MATLAB's ``strcmp(a, b)``: whether both are text, and the same.

    >>> strcmp('y', 'Y')
    False
    """
    return a == b if type(a) is type(b) is str else _compare(a, b, False)


@builtin("Text", gives="compared")
def strcmpi(a: Value, b: Value) -> Value:
    """MATLAB's ``strcmpi(a, b)``: ``strcmp`` in any letter case.

    >>> strcmpi('y', 'Y')
    True
    """
    return _compare(a, b, True)


@builtin("Text", gives="compared")
def strncmp(a: Value, b: Value, n: Value) -> Value:
    """MATLAB's ``strncmp(a, b, n)``: whether the first n characters are the same.

    >>> strncmp('tansig', 'tanh', 3)
    True
    """
    return _compare(a, b, False, count(n, "n"))


@builtin("Text", gives="compared")
def strncmpi(a: Value, b: Value, n: Value) -> Value:
    """MATLAB's ``strncmpi(a, b, n)``: ``strncmp`` in any letter case.

    >>> strncmpi('Yes', 'y', 1)
    True
    """
    return _compare(a, b, True, count(n, "n"))


def _starts(text: str, pattern: str) -> list[int]:
    """Where each match starts. Matches may overlap."""
    return [m.start() for m in re.finditer(f"(?={re.escape(pattern)})", text)] if pattern else []


@builtin("Text")
def strfind(text: Value, pattern: Value) -> Value:
    """MATLAB's ``strfind(text, pattern)``: where each match starts, as a row counted from 1. Rows
    of numbers are searched likewise.

    >>> strfind('banana', 'ana')
    array([[2., 4.]])
    """
    sought = flat(pattern)

    def search(x: Value) -> Value:
        a = numeric(x)
        if a.size and a.shape != (1, a.size):
            raise TypeError("strfind searches one row of text or numbers, or a cell array of them")
        found = np.arange(a.size - len(sought) + 1 if len(sought) else 0)
        for offset, code in enumerate(sought):
            found = found[a.ravel()[found + offset] == code]
        return simple(found[np.newaxis] + 1.0) if len(found) else np.zeros((0, 0))

    return each_text(search, text)


@builtin("Text")
def findstr(a: Value, b: Value) -> Value:
    """MATLAB's ``findstr(a, b)``: ``strfind`` of the shorter string in the longer.

    >>> findstr('an', 'banana')
    array([[2., 4.]])
    """
    return strfind(a, b) if numeric(a).size >= numeric(b).size else strfind(b, a)


@builtin("Text", gives="retyped")
def strrep(text: Value, old: Value, new: Value) -> Value:
    """MATLAB's ``strrep(text, old, new)``. Matches that overlap are each replaced.

    >>> strrep('a-b', '-', '+')
    'a+b'
    """
    sought = text_of(old, "the text to replace")
    replacement = text_of(new, "the replacement") if array(new).size else ""

    def replace(x: Value) -> str:
        source, pieces, end = text_of(x, "the text of strrep"), [], 0
        for start in _starts(source, sought):
            pieces += [source[end:start], replacement]
            end = start + len(sought)
        return "".join(pieces) + source[end:]

    return each_text(replace, text)


_EXACT = Options("exact", 2)


@builtin("Text", check=_EXACT)
def strmatch(start: Value, rows: Value, exact: Value | None = None) -> Value:
    """MATLAB's ``strmatch(start, rows, 'exact')``: a column of the rows or cells that start so, or
    are so.

    >>> strmatch('ta', cell_of(['tansig', 'logsig', 'tanh']))
    array([[1.],
           [3.]])
    """
    texts = texts_of(rows, "each cell of strmatch") if is_cell(rows) else rows_of(array(rows))
    sought = text_of(start, "the text to match")
    if exact is not None and _EXACT.word(exact):
        found = [text.rstrip(" \0") == sought.rstrip(" \0") for text in texts]
    else:
        found = [text.startswith(sought) for text in texts]
    return simple(np.flatnonzero(found)[:, np.newaxis] + 1.0)


_CASE = Options("IgnoreCase", 2)


def _test(usage: str, test: Callable[[str, str], bool]) -> OfSeveral:
    @builtin("Text", usage=f"{usage}, also with 'IgnoreCase', true", check=_CASE)
    def tested(
        text: Value, patterns: Value, option: Value | None = None, ignore: Value = 0
    ) -> Value:
        folds = option is not None and _CASE.word(option) and scalar(ignore, "IgnoreCase")
        fold = str.lower if folds else str
        sought = [fold(pattern) for pattern in texts_of(patterns, "the pattern")]
        found = [any(test(fold(x), part) for part in sought) for x in texts_of(text, "the text")]
        shape = array(text).shape if is_cell(text) else (1, 1)
        return simple(np.array(found, bool).reshape(shape, order="F"))

    return tested


contains = _test("contains(text, patterns): whether any is in the text", str.__contains__)
startsWith = _test("startsWith(text, patterns): whether any starts the text", str.startswith)
endsWith = _test("endsWith(text, patterns): whether any ends the text", str.endswith)
