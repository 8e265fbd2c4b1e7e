"""A variable as its file holds it."""

import zlib
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice

from ...core.containers import Value, duplicate
from ...core.errors import reworded
from . import elements as e
from .elements import Element
from .reader import value_of

_NAME_WITHIN = 1024  # bytes from the start of a matrix
_REMEMBERED = 2**19  # bytes of the largest variable whose value is kept


@lru_cache(maxsize=16)
def _remembered(data: bytes, order: str, subsystem: bytes, native: bool) -> Value:
    """A fitness function may load the same network thousands of times, and copying is quicker."""
    return value_of(Element(e.MATRIX, memoryview(data), order), subsystem, native)


def name_of(element: Element) -> str:
    return e.read_header(e.split(e.expanded(element, _NAME_WITHIN).data, element.order)).name


def compressed(matrix: bytes, order: str) -> bytes:
    return e.pack(e.COMPRESSED, zlib.compress(matrix, 1), order)  # weights shrink little anyway


@dataclass(frozen=True, eq=False)
class Stored:
    """A variable of a file. ``save`` writes it back as it was, even if it has no value here."""

    name: str
    element: Element = field(repr=False)
    subsystem: bytes = field(default=b"", repr=False)  # the contents of its file's objects

    def value(self, native: bool = False) -> Value:
        """A fresh copy of its value, or a ValueError that says what it is.

        Integers become doubles, unless ``native``.
        """
        try:
            matrix = e.expanded(self.element)
            # A handle looks for its function when it is read, so it is read each time.
            if len(matrix.data) > _REMEMBERED or b"function_handle" in (data := bytes(matrix.data)):
                return value_of(matrix, self.subsystem, native)
            return duplicate(_remembered(data, matrix.order, self.subsystem, native))
        except ValueError as error:
            raise reworded(error, f"the variable {self.name!r} {error}") from None

    def __deepcopy__(self, memo: dict[int, Value]) -> "Stored":
        return self

    def category(self) -> int:
        return e.category_of(e.expanded(self.element, _NAME_WITHIN))

    def needs_subsystem(self) -> bool:
        return bool(self.subsystem) and e.holds_modern_objects(e.expanded(self.element))

    def packed(self, name: str, compress: bool) -> bytes:
        """Its bytes in a file, under ``name``."""
        order = self.element.order
        matrix = e.expanded(self.element)  # refuses a damaged one
        if name == self.name and compress and self.element.kind == e.COMPRESSED:
            return self.element.packed()
        if name != self.name:
            place = 1 if self.category() == e.OPAQUE else 2
            before, old_name = islice(e.split(matrix.data, order), place - 1, place + 1)
            new_name = e.pack(e.INT8, name.encode(), order)
            data = b"".join([matrix.data[: before.end], new_name, matrix.data[old_name.end :]])
            matrix = matrix._replace(data=memoryview(data))
        return compressed(matrix.packed(), order) if compress else matrix.packed()
