"""Read what a run prints, and drop the run as soon as it has missed the book's first number."""

import io
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from ...core.containers import Struct
from ...objects.network import Network, model_of
from ..commands.run import Stopped
from ..problems import Place
from .numbers import Number, Reader, plain
from .output import Origin, Sought, agrees, rounding

MOST_OUTPUT = 500_000  # numbers and lines of one run


class Watch(NamedTuple):
    """A run is worth a look only if it prints one of these."""

    sought: list[Sought]
    within: int | None  # the first must be among so many that fit it


class Dropped(Stopped):
    pass


class Notes:
    """Which variables a book may show although the script does not print them."""

    def __init__(self, book: list[Number]) -> None:
        self._sizes = set(Counter(number.block for number in book).values())
        self._labels, self._most = {number.label for number in book}, len(book)

    def matrices(self, name: str, value: object) -> list[np.ndarray]:
        """Those with a name of the book's, or with the size of one of its matrices."""
        if isinstance(value, Network):
            parts: list[object] = [weight.value for weight in model_of(value).weights()]
        else:
            parts = [*vars(value).values()] if isinstance(value, Struct) else [value]
        is_named = name.casefold() in self._labels
        arrays = (
            np.asarray(p) for p in parts if isinstance(p, int | float | np.number | np.ndarray)
        )
        return [
            a
            for a in arrays
            if a.dtype.kind in "fiu"
            and (a.size <= self._most if is_named else a.size in self._sizes and (a % 1).any())
        ]


class Screen(io.StringIO):
    def __init__(
        self, where: Callable[[], Place], notes: Notes, watch: Watch | None = None
    ) -> None:
        super().__init__()
        self.numbers: list[Number] = []
        self.origins: list[Origin] = []
        self._watch, self._where, self._notes, self._seen = watch, where, notes, 0
        self._reader, self._rest, self._last = Reader(), "", Place(where().path)
        self.has_shown = False
        self._noted: dict[tuple[str, int], bytes] = {}

    def reconfigure(self, **settings: object) -> None:
        """Python scripts call it to choose an encoding."""

    def write(self, text: str) -> int:
        *lines, self._rest = (self._rest + text).replace("\r", "\n").split("\n")
        self._last = self._where()
        self._take(lines, Origin(self._last))
        return len(text)

    def finish(self) -> None:
        self._take([self._rest], Origin(self._last))

    def note(self, name: str, value: object) -> None:
        if self._watch and self._watch.within:
            return  # what it watches for is printed
        for k, matrix in enumerate(self._notes.matrices(name, value)):
            if self._noted.get((name, k)) != (data := matrix.tobytes()):
                self._noted[name, k] = data
                row = " ".join(f"{x:.14e}" if x % 1 else f"{x:.0f}" for x in matrix.flat)
                self._take([f"{name} =", row, "end"], Origin(self._where(), name))

    def _take(self, lines: list[str], origin: Origin) -> None:
        for line in lines:
            self.origins.append(origin)
            for number in self._reader.feed(line if line.isascii() else plain(line)):
                self.numbers.append(number)
                if self._watch:
                    self._look(self._watch, number, not origin.variable)
        if len(self.origins) + len(self.numbers) + len(self._rest) > MOST_OUTPUT:
            raise Stopped(f"it printed more than {MOST_OUTPUT:,} numbers and lines")

    def _look(self, watch: Watch, ours: Number, is_printed: bool) -> None:
        for k, each in enumerate(watch.sought):
            if each.fits(ours.label, ours.key):
                if agrees(each.number, ours.value, rounding(ours)):
                    self.has_shown = True
                    raise Dropped  # to be run again in full
                self._seen += is_printed and not k
        if watch.within and self._seen >= watch.within:
            raise Dropped
