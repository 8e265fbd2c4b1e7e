"""Numbers that are made in batches and handed out in any amounts."""

from collections.abc import Callable

import numpy as np


class Stream:
    """What every generator can tell of its past."""

    origin: tuple[str, int]  # MATLAB's name for it, and its seed
    drawn = 0


class Tape:
    """``make(n)`` gives the next n numbers of a sequence, or a few more."""

    def __init__(self, make: Callable[[int], np.ndarray], dtype: type) -> None:
        self._make = make
        self._ready: np.ndarray = np.empty(0, dtype)
        self._at = 0
        self.used = 0

    def peek(self, size: int) -> np.ndarray:
        """The next numbers, without using them up. The caller must not change them."""
        if (missing := self._at + size - len(self._ready)) > 0:
            self._ready = np.concatenate([self._ready[self._at :], self._make(missing)])
            self._at = 0
        return self._ready[self._at : self._at + size]

    def skip(self, size: int) -> None:
        """Use up numbers that ``peek`` has shown."""
        self._at += size
        self.used += size

    def take(self, size: int) -> np.ndarray:
        numbers = self.peek(size)
        self.skip(size)
        if self._at > 2**16:  # let go of a large batch
            self._ready, self._at = self._ready[self._at :].copy(), 0
        return numbers

    def next(self) -> int:
        """The next number, as Python's own. A tape of doubles gives a float."""
        if self._at == len(self._ready):
            self.peek(1)
        self._at += 1
        self.used += 1
        return self._ready.item(self._at - 1)  # type: ignore[no-any-return]
