"""From the element of a MAT-file to its value.

Each ValueError goes on from the name of the variable: "its variable 'x' holds ...".
"""

import math
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

import numpy as np

from ...core.containers import Struct, Value, cell_of, duplicate, structs
from ...core.errors import Unsupported
from ...core.integers import SINGLE, Typed
from . import elements as e
from .classes import MODERN_READERS, READERS, handle_named, register_networks
from .elements import Damaged, Element, Header, take
from .instances import Foreign, Instance, Unread
from .modern import catalogue, referred

_ANONYMOUS = "an anonymous function"
_WINDOW = "an object of class nnet."  # the toolbox's apps leave these in their results
_MAY_BE_FOREIGN = [bytes([category]) for category in (e.FUNCTION, e.OPAQUE)]
_MOST_BLANK_STRUCTS = 10**6  # without fields they take no room in the file


class _Lacking(Unsupported):
    def __init__(self, what: str) -> None:
        super().__init__(f"holds {what}, which is not supported")
        self.what = what


class _Within(NamedTuple):
    """Where a value lies."""

    subsystem: bytes
    depth: int = 0
    in_object: bool = False  # there, a field that has no value here does not spoil the rest
    modern: dict[int, Value] | None = None  # in the subsystem: the objects read so far
    native: bool = False


def value_of(matrix: Element, subsystem: bytes = b"", native: bool = False) -> Value:
    """Numbers as float64, masks as bool, a row of text as str, and containers of these.

    With ``native``, integers outside objects keep their class.
    """
    parts = e.split(matrix.data, matrix.order, enters=True)
    return _value(parts, _Within(subsystem, native=native))


def read_field(field: Value | Unread) -> Value:
    """The value of a field of an Instance."""
    if not isinstance(field, Unread):
        return field
    matrix = Element(e.MATRIX, memoryview(field.data), field.order)
    return _alone(matrix, _Within(field.subsystem, in_object=True))


def _alone(matrix: Element, within: _Within) -> Value:
    return _item(chain([matrix], e.split(matrix.data, matrix.order, enters=True)), within)


def _unread(matrix: Element, within: _Within) -> Unread:
    is_needed = within.subsystem and e.holds_modern_objects(matrix)
    return Unread(bytes(matrix.data), matrix.order, within.subsystem if is_needed else b"")


def _item(parts: Iterator[Element], within: _Within) -> Value:
    """The next value within a container."""
    if within.depth >= e.DEEPEST:
        raise Unsupported(f"is nested deeper than the limit of {e.DEEPEST} levels")
    matrix, within = take(parts), within._replace(depth=within.depth + 1)
    if matrix.kind != e.MATRIX:
        raise Damaged
    if not matrix.data:
        return np.zeros((0, 0))
    # All its parts are taken first only where it may be passed over: Octave misstates lengths.
    if matrix.data[8 if matrix.order == "<" else 11 :][:1] in _MAY_BE_FOREIGN:
        parts = iter([take(parts) for _ in e.split(matrix.data, matrix.order, enters=True)])
        try:
            return _value(parts, within)
        except _Lacking as lacking:
            if not (within.in_object or lacking.what.startswith(_WINDOW)):
                raise
            return Foreign(lacking.what, _unread(matrix, within))
    return _value(parts, within)


def _value(parts: Iterator[Element], within: _Within) -> Value:
    header = e.read_header(parts)
    if header.flags & e.COMPLEX:
        raise _Lacking("complex numbers")
    if header.category == e.CELL:
        items = [_item(parts, within) for _ in range(math.prod(header.shape))]
        return cell_of(items, header.shape)
    if header.category == e.STRUCT:
        return _struct(header, parts, within)
    if header.category == e.OBJECT:
        return _object(header, parts, within)
    if header.category == e.OPAQUE:
        take(parts)  # the system of objects that it belongs to
        name = take(parts).word()
        register_networks()
        if not (name in MODERN_READERS and within.subsystem):
            is_function = "function_handle" in name
            raise _Lacking(_ANONYMOUS if is_function else f"an object of class {name}")
        take(parts), e.read_header(parts)
        words = take(parts)
        if isinstance(value := _modern(words.numbers(), words.order, within), Foreign):
            raise _Lacking(f"an array of {name} objects")
        return value
    if header.category == e.FUNCTION:
        return handle_named(_function_name(parts, within))
    if header.category == e.CHAR:
        return _text(header, take(parts))
    dtype = bool if header.flags & e.LOGICAL else float
    if header.category == e.SPARSE:
        return _full(header, parts, dtype)
    flat = (part := take(parts)).numbers()
    if within.modern is not None and referred(flat) is not None:
        return _modern(flat, part.order, within)
    own = e.TYPED.get(header.category, SINGLE)
    if within.native and own != SINGLE and dtype is float and not within.in_object:
        return np.array(_shaped(flat, header), dtype=own, order="C").view(Typed)
    return np.array(_shaped(flat, header), dtype=dtype, order="C")


def _modern(words: np.ndarray, order: str, within: _Within) -> Value:
    """The one object that these words refer to."""
    objects, numbers = catalogue(within.subsystem, order), referred(words) or []
    read = {} if within.modern is None else within.modern
    within = within._replace(in_object=True, modern=read)
    try:
        name = objects.class_name(numbers[0]) if numbers else "unknown"
        if len(numbers) != 1 or name not in MODERN_READERS:
            return Foreign(f"an object of class {name}", Unread(b"", order))
        if (number := numbers[0]) not in read:
            fields = _alone(objects.defaults(number), within)
            fields = fields if isinstance(fields, Struct) else Struct()
            for field, given in objects.properties(number).items():
                vars(fields)[field] = _alone(given, within) if isinstance(given, Element) else given
            read[number] = MODERN_READERS[name](fields)
    except (AttributeError, LookupError):
        raise Damaged from None
    return duplicate(read[number])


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


def _struct(header: Header, parts: Iterator[Element], within: _Within) -> Value:
    names, count = _field_names(parts), math.prod(header.shape)
    if not names and count > _MOST_BLANK_STRUCTS:
        raise Damaged
    items = []
    for _ in range(count):
        items.append(Struct(**{name: _item(parts, within) for name in names}))
    return items[0] if count == 1 else structs(items, header.shape, names)


def _object(header: Header, parts: Iterator[Element], within: _Within) -> Value:
    name = take(parts).word()
    register_networks()
    if name not in READERS:
        raise _Lacking(f"an object of class {name}")
    if math.prod(header.shape) != 1:
        raise _Lacking(f"an array of {name} objects")
    fields, unread = {}, {}
    for field in _field_names(parts):
        matrix = take(parts)
        fields[field] = _item(chain([matrix], parts), within._replace(in_object=True))
        unread[field] = _unread(matrix, within)
    return READERS[name](Struct(**fields), Instance(name, unread))


def _function_name(parts: Iterator[Element], within: _Within) -> str:
    name = getattr(getattr(_item(parts, within), "function_handle", None), "function", None)
    if not isinstance(name, str) or "@" in name:
        raise _Lacking(_ANONYMOUS)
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
