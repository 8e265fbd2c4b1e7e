"""Strings, and numbers as text."""

import math
import re
from collections import deque
from typing import Any

import numpy as np

from ...core.checks import count
from ..language.values import Array, array, as_text, characters, is_text, numeric, simple
from ..registry import builtin
from .elementwise import round

_CONVERSION = re.compile(r"%%|%([-+ 0#]*)(\*|\d*)(?:\.(\*|\d*))?l?([diuoxXfeEgGcs])|%")


_ESCAPE = re.compile(r"\\(x[0-9a-fA-F]{1,4}|[0-7]{1,3}|[abfnrtv\\])")


_ESCAPED = dict(zip("abfnrtv\\", "\a\b\f\n\r\t\v\\"))


def _unescape(text: str) -> str:
    def character(match: re.Match[str]) -> str:
        code = match[1]
        return _ESCAPED.get(code) or chr(int(code[1:], 16) if code[0] == "x" else int(code, 8))

    return _ESCAPE.sub(character, text)


def _convert(flags: str, width: str, precision: str | None, kind: str, value: Any) -> str:
    digits = "" if precision is None else f".{precision}"
    if not isinstance(value, str):
        if not math.isfinite(value):
            value = (
                "NaN" if math.isnan(value) else "-Inf" if value < 0 else "+Inf"["+" not in flags :]
            )
            digits = ""
        elif kind in "cs" and value.is_integer() and 0 <= value < 0x110000:
            value = chr(int(value))
        elif kind in "diuoxX" and value.is_integer() and abs(value) < 2**63:
            return f"%{flags}{width}{digits}{kind}" % int(value)
        else:  # a fraction under %d or %s is shown as by %e
            return f"%{flags}{width}{digits}{kind if kind in 'feEgG' else 'e'}" % value
    return f"%{'-' * ('-' in flags)}{width}{digits}s" % value


def _take(values: deque[Any], kind: str) -> Any:
    """A whole string for %s; otherwise one number, or one character's code."""
    value = values.popleft()
    if isinstance(value, str) and value and kind != "s":
        values.extendleft(float(ord(c)) for c in value[:0:-1])
        return float(ord(value[0]))
    return value


@builtin("Text")
def sprintf(template: Any, *args: Any) -> str:
    """MATLAB's ``sprintf(template, ...)``. Matrices are taken column by column, and the template
    repeats until they are used up.

    Examples
    --------
    >>> sprintf('%d:%.1f ', [[1, 2], [0.5, 0.25]])
    '1:0.5 2:0.2 '
    """
    if not isinstance(template, str):
        raise TypeError("the format of sprintf and fprintf must be a string")
    values: deque[Any] = deque()
    for a in map(array, args):
        if is_text(a) or not a.size:
            values.append(as_text(characters(a).ravel(order="F")))
        else:
            values.extend(numeric(a).ravel(order="F").tolist())
    pieces, had_values = [], bool(values)
    while True:
        position, converted = 0, False
        for match in _CONVERSION.finditer(template):
            pieces.append(_unescape(template[position : match.start()]))
            position = match.end()
            flags, width, precision, kind = match.groups()
            if match[0] == "%%":
                pieces.append("%")
                continue
            if kind is None or (had_values and not values):  # a stray % also ends the output
                return "".join(pieces)
            width, precision = (
                f"{_take(values, 'd'):.0f}" if part == "*" else part for part in (width, precision)
            )
            pieces.append(
                _convert(flags, width, precision, kind, _take(values, kind) if values else "")
            )
            converted = True
        pieces.append(_unescape(template[position:]))
        if not (values and converted):
            return "".join(pieces)


def rows_of(a: Array) -> list[str]:
    return [as_text(row) for row in characters(a)]


def _stacked(rows: list[str]) -> Any:
    width = max(map(len, rows), default=0)
    return simple(
        np.array([list(row.ljust(width)) for row in rows], "U1").reshape(len(rows), width)
    )


@builtin("Text")
def num2str(x: Any, style: Any = None) -> Any:
    """MATLAB's ``num2str(x)``, ``num2str(x, digits)``, ``num2str(x, template)``: a row of text for
    each row of x.

    Examples
    --------
    >>> num2str(3.14159265)
    '3.1416'
    """
    if is_text(array(x)):
        return simple(array(x).copy())
    a = numeric(x)
    if not a.size:
        return ""
    largest = np.abs(a[np.isfinite(a)]).max(initial=0)
    before_point = math.floor(math.log10(largest)) + 1 if largest else 1
    negative = int((a < 0).any())
    if isinstance(style, str):
        template = style
    elif style is None and np.array_equal(a, np.floor(a), equal_nan=True) and largest < 1e15:
        template = f"%{max(before_point + negative, 3 * (not np.isfinite(a).all())) + 2}d"
    else:
        digits = min(max(before_point + 4, 5), 16) if style is None else count(style, "digits")
        template = f"%{digits + 6 + negative + (style is not None)}.{digits}g"
    rows = [sprintf(template, row).rstrip() for row in a]
    indent = min(len(row) - len(row.lstrip()) for row in rows)
    return _stacked([row[indent:] for row in rows])


@builtin("Text")
def int2str(x: Any) -> Any:
    """MATLAB's ``int2str(x)``: x rounded, as text.

    Examples
    --------
    >>> int2str(2.5)
    '3'
    """
    return num2str(round(x))


@builtin("Text")
def mat2str(A: Any, digits: Any = 15) -> str:
    """MATLAB's ``mat2str(A, digits)``: A as it would be typed.

    Examples
    --------
    >>> mat2str([[1, 2], [3, 4.5]])
    '[1 2;3 4.5]'
    """
    a = array(A)
    if is_text(a):
        rows = [f"'{row}'" for row in rows_of(a)]
    elif a.dtype == bool:
        rows = [" ".join(str(x).lower() for x in row) for row in a]
    else:
        rows = [sprintf(f"%.{count(digits, 'digits')}g ", row).rstrip() for row in a]
    if not a.size:
        return "''" if is_text(a) else f"zeros({len(a)},{a.shape[1]})"
    return f"[{';'.join(rows)}]" if isinstance(simple(a), np.ndarray) else rows[0]


@builtin("Text", aliases="setstr str2mat")
def char(*rows: Any) -> Any:
    """MATLAB's ``char(codes)``; and ``char(a, b)`` or ``str2mat(a, b)``, which stack strings,
    padded with spaces.

    Examples
    --------
    >>> char([[72, 105]])
    'Hi'
    """
    return _stacked([row for x in rows for row in rows_of(array(x)) or [""]])


@builtin("Text")
def blanks(n: Any) -> str:
    """MATLAB's ``blanks(n)``.

    Examples
    --------
    >>> blanks(2)
    '  '
    """
    return " " * count(n, "n")


@builtin("Text")
def strcmp(a: Any, b: Any) -> bool:
    """MATLAB's ``strcmp(a, b)``: whether both are text, and the same.

    Examples
    --------
    >>> strcmp('y', 'Y')
    False
    """
    first, second = array(a), array(b)
    return is_text(first) and is_text(second) and np.array_equal(first, second)


@builtin("Text")
def strcmpi(a: Any, b: Any) -> bool:
    """MATLAB's ``strcmpi(a, b)``: ``strcmp`` in any letter case.

    Examples
    --------
    >>> strcmpi('y', 'Y')
    True
    """
    return strcmp(lower(a), lower(b))


@builtin("Text")
def strncmp(a: Any, b: Any, n: Any) -> bool:
    """MATLAB's ``strncmp(a, b, n)``: whether the first n characters are the same.

    Examples
    --------
    >>> strncmp('tansig', 'tanh', 3)
    True
    """
    n = count(n, "n")
    return isinstance(a, str) and isinstance(b, str) and len(a) >= n and a[:n] == b[:n]


def _each_row(change: Any, text: Any) -> Any:
    a = array(text)
    return _stacked([change(row) for row in rows_of(a)]) if is_text(a) else simple(a.copy())


@builtin("Text")
def lower(text: Any) -> Any:
    """MATLAB's ``lower(text)``.

    Examples
    --------
    >>> lower('TanSig')
    'tansig'
    """
    return _each_row(str.lower, text)


@builtin("Text")
def upper(text: Any) -> Any:
    """MATLAB's ``upper(text)``.

    Examples
    --------
    >>> upper('y')
    'Y'
    """
    return _each_row(str.upper, text)


@builtin("Text")
def deblank(text: Any) -> Any:
    """MATLAB's ``deblank(text)``: without trailing spaces.

    Examples
    --------
    >>> deblank(' a ')
    ' a'
    """
    return _each_row(str.rstrip, text)


@builtin("Text")
def strtrim(text: Any) -> str:
    """MATLAB's ``strtrim(text)``: one string without spaces at either end.

    Examples
    --------
    >>> strtrim(' a ')
    'a'
    """
    return str.strip(text)


@builtin("Text")
def strcat(*parts: Any) -> str:
    """MATLAB's ``strcat(a, b)``: strings joined, each without its trailing spaces.

    Examples
    --------
    >>> strcat('net ', '1')
    'net1'
    """
    if any(len(array(part)) > 1 for part in parts):
        raise ValueError("strcat takes strings of one row")
    return "".join(row.rstrip(" \t\v\n\r\f") for part in parts for row in rows_of(array(part)))


@builtin("Text")
def strrep(text: Any, old: Any, new: Any) -> str:
    """MATLAB's ``strrep(text, old, new)``.

    Examples
    --------
    >>> strrep('a-b', '-', '+')
    'a+b'
    """
    return str.replace(text, old, new) if old else str(text)


@builtin("Text")
def strfind(text: Any, pattern: Any) -> Any:
    """MATLAB's ``strfind(text, pattern)``: where each match starts, as a row counted from 1.

    Examples
    --------
    >>> strfind('banana', 'ana')
    array([[2., 4.]])
    """
    starts = [k + 1.0 for k in range(len(text)) if pattern and text.startswith(pattern, k)]
    return simple(np.array([starts]) if starts else np.zeros((0, 0)))


@builtin("Text")
def dec2bin(x: Any, width: Any = 1) -> Any:
    """MATLAB's ``dec2bin(x, width)``: a row of binary digits for each element.

    Examples
    --------
    >>> dec2bin(5, 4)
    '0101'
    """
    digits = [f"{count(value, 'x'):b}" for value in numeric(x).ravel(order="F")]
    longest = max([count(width, "width"), *map(len, digits)])
    return _stacked([row.zfill(longest) for row in digits])


@builtin("Text")
def findstr(a: Any, b: Any) -> Any:
    """MATLAB's ``findstr(a, b)``: ``strfind`` of the shorter string in the longer.

    Examples
    --------
    >>> findstr('an', 'banana')
    array([[2., 4.]])
    """
    return strfind(*sorted([a, b], key=len, reverse=True))


@builtin("Text")
def strvcat(*rows: Any) -> Any:
    """MATLAB's ``strvcat(a, b)``: ``char(a, b)``, but empty strings give no row.

    Examples
    --------
    >>> strvcat('', 'ab')
    'ab'
    """
    return char(*(row for row in rows if array(row).size))
