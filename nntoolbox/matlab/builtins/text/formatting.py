"""Numbers as text."""

import math
import re
from collections import deque
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ....core.checks import Matrix, count
from ....core.containers import Value, is_cell
from ....core.errors import Unsupported
from ...language.values import array, as_text, characters, is_text, numeric, simple
from ...registry import builtin
from ..arguments import (
    OfOne,
    OfSeveral,
    extent,
    flat,
    plane,
    rows_of,
    stacked,
    text_of,
    texts_of,
    whole,
)
from ..elements.elementwise import round

_CONVERSION = re.compile(
    r"%%|%(?:([1-9]\d*)\$)?([-+ 0#]*)(\*|\d*)(?:\.(\*|\d*))?[lh]?([diuoxXfeEgGcs])|%"
)
_ESCAPE = re.compile(r"\\(x[0-9a-fA-F]{1,4}|[0-7]{1,3}|[abfnrtv\\])")
_ESCAPED = dict(zip("abfnrtv\\", "\a\b\f\n\r\t\v\\"))


class _Field(NamedTuple):
    position: str | None
    flags: str
    width: str
    precision: str | None
    kind: str


def unescape(text: str) -> str:
    def character(match: re.Match[str]) -> str:
        code = match[1]
        return _ESCAPED.get(code) or chr(int(code[1:], 16) if code[0] == "x" else int(code, 8))

    return _ESCAPE.sub(character, text)


@lru_cache(maxsize=256)
def _parsed(template: str) -> list[str | _Field | None]:
    """Plain text and fields in turn. None is a stray %, which ends the output."""
    pieces: list[str | _Field | None] = []
    position = 0
    for match in _CONVERSION.finditer(template):
        pieces.append(unescape(template[position : match.start()]))
        pieces.append("%" if match[0] == "%%" else _Field(*match.groups()) if match[5] else None)
        position = match.end()
    return [*pieces, unescape(template[position:])]


def _convert(field: _Field, value: str | float) -> str:
    _, flags, width, precision, kind = field
    digits = "" if precision is None else f".{precision}"
    if not isinstance(value, str):
        if math.isnan(value):
            value, digits = "NaN", ""
        elif math.isinf(value):
            value, digits = "-Inf" if value < 0 else "+Inf" if "+" in flags else "Inf", ""
        elif kind in "feEgG":
            return f"%{flags}{width}{digits}{kind}" % value
        elif kind in "cs" and value.is_integer() and 0 <= value < 0x110000:
            value = chr(int(value))
        elif (
            kind not in "cs"
            and value.is_integer()
            and abs(value) < 2**63
            and (value >= 0 or kind in "di")
        ):
            return f"%{flags}{width}{digits}{kind}" % int(value)
        else:  # what does not suit its field is shown as by %e
            return f"%{flags}{width}{digits}e" % value
    return f"%{'-' if '-' in flags else ''}{width}{digits}s" % value


def _take(values: deque[str | float], kind: str) -> str | float:
    """A whole string for %s; otherwise one number, or one character's code."""
    value = values.popleft() if values else ""
    if isinstance(value, str) and value and kind != "s":
        values.extendleft(float(ord(c)) for c in value[:0:-1])
        return float(ord(value[0]))
    return value


def _values(args: Sequence[Value]) -> deque[str | float]:
    values: deque[str | float] = deque()
    for arg in args:
        if isinstance(arg, (str, float, int)):
            values.append(arg if isinstance(arg, str) else float(arg))
        elif is_text(array(arg)) or not array(arg).size:
            values.append(as_text(characters(arg).ravel(order="F")))
        else:
            values.extend(flat(arg).tolist())
    return values


def _by_position(field: _Field, args: Sequence[Value]) -> str:
    if (
        field.position is None
        or "*" in (field.width, field.precision)
        or int(field.position) > len(args)
    ):
        raise Unsupported("in a format with %1$s, each field must name an argument that is given")
    values = _values([args[int(field.position) - 1]])
    text = _convert(field, _take(values, field.kind))
    if values:
        raise Unsupported("in a format with %1$s, each argument must be one number or string")
    return text


@builtin("Text", gives="string")
def sprintf(template: Value, *args: Value) -> str:
    """MATLAB's ``sprintf(template, ...)``. Matrices are taken column by column, and the template
    repeats until they are used up.

    >>> sprintf('%d:%.1f ', [[1, 2], [0.5, 0.25]])
    '1:0.5 2:0.2 '
    """
    pieces = _parsed(text_of(template, "the format of sprintf and fprintf"))
    fields = [piece for piece in pieces if isinstance(piece, _Field)]
    if any(field.position for field in fields):
        return "".join(_by_position(p, args) if isinstance(p, _Field) else p or "" for p in pieces)
    values, output = _values(args), []
    had_values = bool(values)
    while True:
        for piece in pieces:
            if isinstance(piece, str):
                output.append(piece)
                continue
            if piece is None or (had_values and not values):
                return "".join(output)
            if piece.width == "*":
                piece = piece._replace(width=f"{_take(values, 'd') or 0:.0f}")
            if piece.precision == "*":
                piece = piece._replace(precision=f"{_take(values, 'd') or 0:.0f}")
            output.append(_convert(piece, _take(values, piece.kind)))
        if not (values and fields):
            return "".join(output)


def _template_for(a: Matrix, digits: Value | None) -> str:
    """Columns as wide as num2str makes them. A minus sign takes its place from the gap."""
    largest, is_whole = extent(a)
    if digits is None and is_whole and largest < 1e15:
        least = 3 if largest < 100 and not np.isfinite(a).all() else 1
        return f"%{max(len(str(int(largest))), least) + 2}d"
    if digits is None:
        digits = min(max(math.floor(math.log10(largest)) + 5, 5), 16)
    return f"%{count(digits, 'digits') + 7}.{count(digits, 'digits')}g"


@builtin("Text")
def num2str(x: Value, style: Value | None = None) -> Value:
    """MATLAB's ``num2str(x)``, ``num2str(x, digits)``, ``num2str(x, template)``: a row of text for
    each row of x.

    >>> num2str(3.14159265)
    '3.1416'
    """
    if is_text(array(x)):
        return simple(array(x).copy())
    a = numeric(x)
    if not a.size:
        return ""
    template = style if isinstance(style, str) else _template_for(a, style)
    if a.size == 1:
        return stacked([sprintf(template, a.item()).strip()])
    rows = [sprintf(template, row).rstrip() for row in a.reshape(len(a), -1, order="F")]
    indent = min(len(row) - len(row.lstrip()) for row in rows)
    return stacked([row[indent:] for row in rows])


@builtin("Text")
def int2str(x: Value) -> Value:
    """MATLAB's ``int2str(x)``: x rounded, as text.

    >>> int2str(2.5)
    '3'
    """
    return num2str(round(x))


@builtin("Text", gives="string")
def mat2str(A: Value, digits: Value = 15) -> str:
    """MATLAB's ``mat2str(A, digits)``: A as it would be typed.

    >>> mat2str([[1, 2], [3, 4.5]])
    '[1 2;3 4.5]'
    """
    a = array(A)
    plane(a, "mat2str")
    if not a.size:
        return (
            "''"
            if is_text(a)
            else f"{'false' if a.dtype == bool else 'zeros'}({len(a)},{a.shape[1]})"
        )
    if is_text(a):
        rows = ["'" + row.replace("'", "''") + "'" for row in rows_of(a)]
    elif a.dtype == bool:
        rows = [" ".join(str(x).lower() for x in row) for row in a]
    else:
        rows = [sprintf(f"%.{count(digits, 'digits')}g ", row).rstrip() for row in a]
    return f"[{';'.join(rows)}]" if isinstance(simple(a), np.ndarray) else rows[0]


@builtin("Text")
def dec2base(x: Value, base: Value, width: Value = 1) -> Value:
    """MATLAB's ``dec2base(x, base, width)``: a row of digits for each element.

    >>> dec2base(11, 3)
    '102'
    """
    if (flat(x) < 0).any():
        raise Unsupported("the number to convert must be whole, from 0 up")
    numbers = whole(np.floor(flat(x)), "the number to convert", 0).flat
    digits = [np.base_repr(int(number), count(base, "the base", 2)) for number in numbers]
    longest = max([count(width, "width"), *map(len, digits)])
    return stacked([row.zfill(longest) for row in digits])


@builtin("Text")
def base2dec(text: Value, base: Value) -> Value:
    """MATLAB's ``base2dec(text, base)``: a column with the number in each row or cell. Spaces are
    skipped.

    >>> float(base2dec('102', 3))
    11.0
    """
    rows = texts_of(text, "the digits") if is_cell(text) else rows_of(array(text))
    if rows and not (is_cell(text) or is_text(array(text))):
        raise TypeError("the digits must be text; num2str makes text of numbers")
    radix = count(base, "the base", 2)
    allowed = set("0123456789abcdefghijklmnopqrstuvwxyz"[:radix] + " ")
    for row in rows:
        if not set(row.lower()) <= allowed:
            raise ValueError(f"{row!r} is not text made of digits in base {radix}")
    values = [float(int(row.replace(" ", "") or "0", radix)) for row in rows]
    return simple(np.array(values).reshape(len(rows), min(len(rows), 1)))


def _to_digits(usage: str, base: int) -> OfSeveral:
    return builtin("Text", usage=usage, gives="text")(lambda x, width=1: dec2base(x, base, width))


def _from_digits(usage: str, base: int) -> OfOne:
    return builtin("Text", usage=usage)(lambda text: base2dec(text, base))


dec2bin = _to_digits("dec2bin(x, width): a row of binary digits for each element", 2)
dec2hex = _to_digits("dec2hex(x, width): a row of hexadecimal digits for each element", 16)
bin2dec = _from_digits("bin2dec(text): a column with the binary number in each row or cell", 2)
hex2dec = _from_digits("hex2dec(text): a column with the hexadecimal number in each row", 16)
