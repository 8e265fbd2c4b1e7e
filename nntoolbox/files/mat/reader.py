"""From the element of a MAT-file to its value.

Each ValueError goes on from the name of the variable: "its variable 'x' holds ...".
"""

import math
from collections.abc import Iterator
from itertools import chain

import numpy as np

from ...core.containers import Struct, Value, cell_of, structs
from . import elements as e
from .classes import READERS, handle_named
from .elements import Damaged, Element, Header, take
from .instances import Instance, Unread

_ANONYMOUS = "an anonymous function"
_MOST_BLANK_STRUCTS = 10**6  # without fields they take no room in the file


def value_of(matrix: Element) -> Value:
    """Numbers as float64, masks as bool, a row of text as str, and containers of these."""
    return _value(e.split(matrix.data, matrix.order, enters=True), 0)


def read_field(field: Value | Unread) -> Value:
    """The value of a field of an Instance."""
    if not isinstance(field, Unread):
        return field
    matrix = Element(e.MATRIX, memoryview(field.data), field.order)
    return value_of(matrix) if field.data else np.zeros((0, 0))


def _item(parts: Iterator[Element], depth: int) -> Value:
    """The next value within a container that lies at ``depth``."""
    if depth >= e.DEEPEST:
        raise ValueError(f"is nested deeper than the limit of {e.DEEPEST} levels")
    matrix = take(parts)
    if matrix.kind != e.MATRIX:
        raise Damaged
    return _value(parts, depth + 1) if matrix.data else np.zeros((0, 0))


def _value(parts: Iterator[Element], depth: int) -> Value:
    header = e.read_header(parts)
    if header.flags & e.COMPLEX:
        raise _unsupported("complex numbers")
    if header.category == e.CELL:
        items = [_item(parts, depth) for _ in range(math.prod(header.shape))]
        return cell_of(items, header.shape)
    if header.category == e.STRUCT:
        return _struct(header, parts, depth)
    if header.category == e.OBJECT:
        return _object(header, parts, depth)
    if header.category == e.OPAQUE:
        take(parts)  # the system of objects that it belongs to
        name = take(parts).word()
        raise _unsupported(
            _ANONYMOUS if "function_handle" in name else f"an object of class {name}"
        )
    if header.category == e.FUNCTION:
        return handle_named(_function_name(parts, depth))
    if header.category == e.CHAR:
        return _text(header, take(parts))
    dtype = bool if header.flags & e.LOGICAL else float
    if header.category == e.SPARSE:
        return _full(header, parts, dtype)
    return np.array(_shaped(take(parts).numbers(), header), dtype=dtype, order="C")


def _unsupported(what: str) -> ValueError:
    return ValueError(f"holds {what}, which is not supported")


def _shaped(flat: np.ndarray, header: Header) -> np.ndarray:
    if flat.size != math.prod(header.shape):
        raise Damaged
    return flat.reshape(header.shape, order="F")


def _field_names(parts: Iterator[Element]) -> list[str]:
    widths, names = take(parts).numbers(), bytes(take(parts).data)
    if len(widths) != 1:
        raise Damaged
    width = max(int(widths[0]), 1)
    padded = (names[start : start + width] for start in range(0, len(names), width))
    return [name.partition(b"\0")[0].decode("utf-8", "replace") for name in padded]


def _struct(header: Header, parts: Iterator[Element], depth: int) -> Value:
    names, count = _field_names(parts), math.prod(header.shape)
    if not names and count > _MOST_BLANK_STRUCTS:
        raise Damaged
    items = []
    for _ in range(count):
        items.append(Struct(**{name: _item(parts, depth) for name in names}))
    return items[0] if count == 1 else structs(items, header.shape, names)


def _object(header: Header, parts: Iterator[Element], depth: int) -> Value:
    name = take(parts).word()
    if name not in READERS:
        raise _unsupported(f"an object of class {name}")
    if math.prod(header.shape) != 1:
        raise _unsupported(f"an array of {name} objects")
    fields, unread = {}, {}
    for field in _field_names(parts):
        matrix = take(parts)
        fields[field] = _item(chain([matrix], parts), depth)
        unread[field] = Unread(bytes(matrix.data), matrix.order)
    return READERS[name](Struct(**fields), Instance(name, unread))


def _function_name(parts: Iterator[Element], depth: int) -> str:
    name = getattr(getattr(_item(parts, depth), "function_handle", None), "function", None)
    if not isinstance(name, str) or "@" in name:
        raise _unsupported(_ANONYMOUS)
    return name


def _text(header: Header, part: Element) -> Value:
    ending = "le" if part.order == "<" else "be"
    codecs = {e.UTF8: "utf-8", e.UINT16: f"utf-16-{ending}", e.UTF16: f"utf-16-{ending}",
              e.UTF32: f"utf-32-{ending}"}  # fmt: skip
    text = str(part.data, codecs.get(part.kind, "latin-1"), "replace")
    if header.shape == (0, 0) or header.shape[:-1] == (1,):
        return text
    if part.kind == e.UTF8 and len(text) != math.prod(header.shape) and len(header.shape) == 2:
        # Octave's sizes count bytes, so its rows may differ in their number of letters.
        table = _shaped(np.frombuffer(part.data, "u1"), header)
        rows = [row.tobytes().decode("utf-8", "replace") for row in table]
        width = max(map(len, rows))
        return np.array([list(row.ljust(width)) for row in rows], dtype="U1")
    return np.ascontiguousarray(_shaped(np.array(list(text), dtype="U1"), header))


def _full(header: Header, parts: Iterator[Element], dtype: type) -> Value:
    if math.prod(header.shape) * 8 > e.LARGEST_VARIABLE:
        raise ValueError("is a sparse matrix that would be larger than 2 GiB in full")
    rows, starts, entries = take(parts).numbers(), take(parts).numbers(), take(parts)
    full: np.ndarray = np.zeros(header.shape, dtype)
    try:
        count = int(starts[-1])
        if not 0 <= count <= len(rows) or (np.diff(starts) < 0).any() or starts[0]:
            raise Damaged
        columns = np.repeat(np.arange(header.shape[1]), np.diff(starts))
        # MATLAB labels the bytes of a sparse mask as doubles; they are all true.
        full[rows[:count], columns] = True if dtype is bool else entries.numbers()[:count]
    except (IndexError, TypeError, ValueError):
        raise Damaged from None
    return full
