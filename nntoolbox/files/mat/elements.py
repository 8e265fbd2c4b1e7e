"""The pieces of a MAT-file from version 5 on: each is a type, a length and that many bytes."""

import struct
import zlib
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

# The types of elements.
INT8, UINT8, UINT16, INT32, UINT32, FLOAT64 = 1, 2, 4, 5, 6, 9
MATRIX, COMPRESSED, UTF8, UTF16, UTF32 = 14, 15, 16, 17, 18
_DTYPES = {1: "i1", 2: "u1", 3: "i2", 4: "u2", 5: "i4", 6: "u4", 7: "f4", 9: "f8", 12: "i8",
           13: "u8"}  # fmt: skip
KINDS = {np.dtype(dtype): kind for kind, dtype in _DTYPES.items()}

# The classes of matrices, and their flags. From DOUBLE to 15 they are numbers.
CELL, STRUCT, OBJECT, CHAR, SPARSE, DOUBLE, BYTES, FUNCTION, OPAQUE = 1, 2, 3, 4, 5, 6, 9, 16, 17
TYPED = dict(enumerate(map(np.dtype, ["f4", "i1", "u1", "i2", "u2", "i4", "u4", "i8", "u8"]), 7))
LOGICAL, COMPLEX = 0x200, 0x800

DEEPEST = 100  # cells and structs inside each other
LARGEST_VARIABLE = 2**31  # bytes, which is MATLAB's own limit for these versions


class Damaged(ValueError):
    def __init__(self) -> None:
        super().__init__("is truncated or damaged. Copy the file again, or save it again")


class Element(NamedTuple):
    kind: int
    data: memoryview
    order: str  # of the bytes: "<" or ">"
    end: int = 0  # where the next one starts

    def numbers(self) -> np.ndarray:
        if self.kind not in _DTYPES or len(self.data) % int(_DTYPES[self.kind][1]):
            raise Damaged
        return np.frombuffer(self.data, self.order + _DTYPES[self.kind])

    def word(self) -> str:
        return str(self.data, "utf-8", "replace")

    def packed(self) -> bytes:
        return pack(self.kind, self.data, self.order)


def split(data: memoryview, order: str, enters: bool = False) -> Iterator[Element]:
    """The elements that follow each other in ``data``.

    With ``enters``, a matrix is followed by its own parts. Its stated length is then not relied
    on, since Octave overstates that of some text.
    """
    start = 0
    while start < len(data):
        if start + 8 > len(data):
            raise Damaged
        kind, length = struct.unpack_from(order + "II", data, start)
        first, end = start + 8, start + 8 + length + -length % 8
        if kind >> 16:  # up to four bytes share eight with their type and length
            kind, length, first, end = kind & 0xFFFF, kind >> 16, start + 4, start + 8
        elif kind == MATRIX and enters:
            end = first
        elif first + length > len(data):
            raise Damaged
        elif kind == COMPRESSED:
            end = first + length
        yield Element(kind, data[first : first + length], order, end)
        start = end


def take(parts: Iterator[Element]) -> Element:
    """The next element, which must be there."""
    for part in parts:
        return part
    raise Damaged


def check_length(length: int) -> None:
    if length >= LARGEST_VARIABLE:
        raise ValueError("is larger than the 2 GiB that a MAT-file allows one variable")


def pack(kind: int, data: bytes | memoryview, order: str) -> bytes:
    check_length(len(data))
    if 0 < len(data) <= 4:
        return struct.pack(order + "I4s", len(data) << 16 | kind, bytes(data))
    padding = b"" if kind == COMPRESSED else bytes(-len(data) % 8)
    return b"".join([struct.pack(order + "II", kind, len(data)), data, padding])


class Header(NamedTuple):
    """How every matrix starts."""

    flags: int
    shape: tuple[int, ...]
    name: str

    @property
    def category(self) -> int:
        return self.flags & 0xFF


def read_header(parts: Iterator[Element]) -> Header:
    words = take(parts).numbers()
    if len(words) != 2 or words.dtype.kind == "f":
        raise Damaged
    flags = int(words[0])
    sizes = np.ones(2, int) if flags & 0xFF == OPAQUE else take(parts).numbers()
    if not 2 <= len(sizes) <= 32 or sizes.dtype.kind == "f" or sizes.min() < 0:
        raise Damaged
    return Header(flags, tuple(sizes.tolist()), take(parts).word())


def expanded(element: Element, most: int = LARGEST_VARIABLE) -> Element:
    """The matrix that ``element`` is or has compressed, or its first ``most`` bytes."""
    if element.kind == MATRIX:
        return element
    if element.kind != COMPRESSED:
        raise Damaged
    try:
        kind, length = struct.unpack(element.order + "II", _inflate(element.data[:4096], 8)[0])
        if length >= LARGEST_VARIABLE:
            raise Damaged
        data, complete = _inflate(element.data, min(length, most) + 16)
    except (zlib.error, struct.error):
        raise Damaged from None
    if kind != MATRIX or (length <= most and not complete):  # the checksum comes last
        raise Damaged
    return Element(kind, memoryview(data)[8 : 8 + length], element.order)


def _inflate(data: memoryview, most: int) -> tuple[bytes, bool]:
    stream = zlib.decompressobj()
    return stream.decompress(data, most), stream.eof


def holds_modern_objects(matrix: Element) -> bool:
    """Whether it means nothing without its file's subsystem."""
    inner = (part for part in split(matrix.data, matrix.order, enters=True) if part.kind == MATRIX)
    return any(category_of(part) == OPAQUE for part in (matrix, *inner))


def category_of(matrix: Element) -> int:
    return read_header(split(matrix.data, matrix.order)).category if matrix.data else DOUBLE
