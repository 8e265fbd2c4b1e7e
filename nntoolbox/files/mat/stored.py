"""A variable as its file holds it."""

import struct
import zlib
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import chain, islice

from ...core.containers import Value, duplicate
from . import elements as e
from .elements import Damaged, Element
from .reader import value_of

_NAME_WITHIN = 1024  # bytes from the start of a matrix
_REMEMBERED = 2**19  # bytes of the largest variable whose value is kept


def _expanded(element: Element, most: int = e.LARGEST_VARIABLE) -> Element:
    """The matrix that ``element`` is or has compressed, or its first ``most`` bytes."""
    if element.kind == e.MATRIX:
        return element
    if element.kind != e.COMPRESSED:
        raise Damaged
    try:
        kind, length = struct.unpack(element.order + "II", _inflate(element.data[:4096], 8)[0])
        if length >= e.LARGEST_VARIABLE:
            raise Damaged
        data, complete = _inflate(element.data, min(length, most) + 16)
    except (zlib.error, struct.error):
        raise Damaged from None
    if kind != e.MATRIX or (length <= most and not complete):  # the checksum comes last
        raise Damaged
    return Element(kind, memoryview(data)[8 : 8 + length], element.order)


def _inflate(data: memoryview, most: int) -> tuple[bytes, bool]:
    stream = zlib.decompressobj()
    return stream.decompress(data, most), stream.eof


@lru_cache(maxsize=16)
def _remembered(data: bytes, order: str) -> Value:
    """A fitness function may load the same network thousands of times, and copying is quicker."""
    return value_of(Element(e.MATRIX, memoryview(data), order))


def name_of(element: Element) -> str:
    return e.read_header(e.split(_expanded(element, _NAME_WITHIN).data, element.order)).name


def compressed(matrix: bytes, order: str) -> bytes:
    return e.pack(e.COMPRESSED, zlib.compress(matrix, 1), order)  # weights shrink little anyway


@dataclass(frozen=True, eq=False)
class Stored:
    """A variable of a file. ``save`` writes it back as it was, even if it has no value here."""

    name: str
    element: Element = field(repr=False)
    subsystem: bytes = field(default=b"", repr=False)  # the contents of its file's objects

    def value(self) -> Value:
        """A fresh copy of its value, or a ValueError that says what it is."""
        try:
            matrix = _expanded(self.element)
            # A handle looks for its function when it is read, so it is read each time.
            if len(matrix.data) > _REMEMBERED or b"function_handle" in (data := bytes(matrix.data)):
                return value_of(matrix)
            return duplicate(_remembered(data, matrix.order))
        except ValueError as error:
            raise ValueError(f"the variable {self.name!r} {error}") from None

    def __deepcopy__(self, memo: dict[int, Value]) -> "Stored":
        return self

    def category(self) -> int:
        return self._header(_expanded(self.element, _NAME_WITHIN)).category

    def needs_subsystem(self) -> bool:
        if not self.subsystem:
            return False
        matrix = _expanded(self.element)
        parts = e.split(matrix.data, matrix.order, enters=True)
        inner = (part for part in parts if part.kind == e.MATRIX and part.data)
        return any(self._header(part).category == e.OPAQUE for part in chain([matrix], inner))

    def packed(self, name: str, compress: bool) -> bytes:
        """Its bytes in a file, under ``name``."""
        order = self.element.order
        matrix = _expanded(self.element)  # refuses a damaged one
        if name == self.name and compress and self.element.kind == e.COMPRESSED:
            return self.element.packed()
        if name != self.name:
            place = 1 if self.category() == e.OPAQUE else 2
            before, old_name = islice(e.split(matrix.data, order), place - 1, place + 1)
            new_name = e.pack(e.INT8, name.encode(), order)
            data = b"".join([matrix.data[: before.end], new_name, matrix.data[old_name.end :]])
            matrix = matrix._replace(data=memoryview(data))
        return compressed(matrix.packed(), order) if compress else matrix.packed()

    @staticmethod
    def _header(matrix: Element) -> e.Header:
        return e.read_header(e.split(matrix.data, matrix.order))
