"""MATLAB's newer objects. A variable holds only their numbers, and the file's subsystem the rest.

The subsystem is a small MAT-file whose one cell array starts with a catalogue, goes on with the
values of properties, and ends with each class's defaults. The catalogue has a header of ten words,
then names, and then tables that the header points to.
"""

from functools import lru_cache

import numpy as np

from . import elements as e
from .elements import Damaged, Element

_REFERENCE = 0xDD000000
_BY_NAME, _BY_PLACE = 0, 1  # how a property's value is given; otherwise it is the number itself


def children(matrix: Element) -> list[Element]:
    return [part for part in e.split(matrix.data, matrix.order) if part.kind == e.MATRIX]


def _numbers(matrix: Element) -> np.ndarray:
    return [*e.split(matrix.data, matrix.order)][-1].numbers()


def referred(words: np.ndarray) -> list[int] | None:
    """The numbers of the objects that these words stand for, if they do."""
    if words.dtype.kind != "u" or len(words) < 5 or words[0] != _REFERENCE:
        return None
    return [int(number) for number in words[2 + int(words[1]) : -1]]


class Catalogue:
    """The objects of one file."""

    def __init__(self, subsystem: bytes, order: str) -> None:
        file = _numbers(e.expanded(e.take(e.split(memoryview(subsystem), order)))).data[8:]
        (wrapper,) = children(children(e.take(e.split(file, order)))[0])
        first, _, *self._values, defaults = children(wrapper)
        self._defaults, data = children(defaults), _numbers(first).tobytes()
        _, _, *starts = np.frombuffer(data[:40], order + "u4").tolist()
        self._names = ["", *data[40 : starts[0]].decode("ascii", "replace").split("\0")]
        self._classes, _, self._objects, table = (
            np.frombuffer(data[start:stop], order + "u4").tolist()
            for start, stop in zip(starts, starts[1:5])
        )
        self._lists, at = [], 0
        while at < len(table):  # a count and that many triples, padded to eight bytes
            length = 1 + 3 * table[at]
            self._lists.append(table[at + 1 : at + length])
            at += length + length % 2

    def class_name(self, number: int) -> str:
        package, name = self._classes[4 * self._objects[6 * number] :][:2]
        return ".".join(self._names[k] for k in (package, name) if k)

    def defaults(self, number: int) -> Element:
        """A struct of what the object's properties hold unless ``properties`` says otherwise."""
        return self._defaults[self._objects[6 * number]]

    def properties(self, number: int) -> dict[str, Element | str | float]:
        triples = self._lists[self._objects[6 * number + 4]]
        found: dict[str, Element | str | float] = {}
        for name, how, value in zip(triples[::3], triples[1::3], triples[2::3]):
            if how == _BY_PLACE:
                found[self._names[name]] = self._values[value]
            else:
                found[self._names[name]] = self._names[value] if how == _BY_NAME else float(value)
        return found


@lru_cache(maxsize=1)
def catalogue(subsystem: bytes, order: str) -> Catalogue:
    try:
        return Catalogue(subsystem, order)
    except (LookupError, ValueError):
        raise Damaged from None
