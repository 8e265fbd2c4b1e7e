"""MATLAB's three uniform generators, each giving its draws as a flat array."""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..checks import Matrix


class Congruential:
    """``rand('seed', n)``: the generator of MATLAB 4."""

    MODULUS = 2**31 - 1
    MULTIPLIER = 16807
    START_UP = 1144108930

    def __init__(self, seed: int) -> None:
        self._state = min(self._swap_halves(seed) or self.START_UP, self.MODULUS - 1)

    @staticmethod
    def _swap_halves(number: int) -> int:
        return (number % 2**15) * 2**16 + (number & 2**15) + number // 2**16

    @property
    def seed(self) -> int:
        """The seed that would resume the stream from here."""
        return self._swap_halves(self._state)

    def random(self, size: int) -> Matrix:
        states = np.empty(size + 1, dtype=np.int64)
        states[0] = self._state
        known = 1
        while known <= size:  # jumping ahead by `known` steps doubles what is known
            more = min(known, size + 1 - known)
            jump = pow(self.MULTIPLIER, known, self.MODULUS)
            states[known : known + more] = states[:more] * jump % self.MODULUS
            known += more
        self._state = int(states[-1])
        return states[1:] / self.MODULUS


def _xorshift(word: Any) -> Any:
    word = word ^ (word << 13) & 0xFFFFFFFF
    word = word ^ word >> 17
    return word ^ (word << 5) & 0xFFFFFFFF


@cache
def _xorshift_paths(steps: int) -> NDArray[np.int64]:
    """Row b is the path of bit b alone. The shift is linear, so XORs of rows give every path."""
    path = [1 << np.arange(32, dtype=np.int64)]
    for _ in range(steps):
        path.append(_xorshift(path[-1]))
    return np.column_stack(path)


class SubtractWithBorrow:
    """``rand('state', n)``: Marsaglia's generator of MATLAB 5.

    Word n is word n-12 minus word n-27 minus the borrow. Twelve words packed into one long
    integer therefore come from one subtraction, which carries the borrows by itself.
    """

    _BATCH = 12 * 85
    _TWELVE_WORDS = sum((2**53 - 1) << 64 * slot for slot in range(12))

    def __init__(self, seed: int) -> None:
        self._register = register = seed or 2**31
        words = []
        for _ in range(32):
            word = 0
            for _ in range(53):
                register = _xorshift(register)
                word = word << 1 | register >> 19 & 1
            words.append(word)
        self._window = sum(word << 64 * slot for slot, word in enumerate(words[-27:]))
        self._borrow = False
        self._spare: Matrix = np.empty(0)

    def random(self, size: int) -> Matrix:
        if (missing := size - len(self._spare)) > 0:
            batches = [self._batch() for _ in range(0, missing, self._BATCH)]
            self._spare = np.concatenate([self._spare, *batches])
        draws, self._spare = self._spare[:size], self._spare[size:]
        return draws.copy()

    def _batch(self) -> Matrix:
        packed = bytearray()
        for _ in range(self._BATCH // 12):
            words = (self._window >> 64 * 15) - (self._window & self._TWELVE_WORDS) - self._borrow
            self._borrow = words < 0
            words &= self._TWELVE_WORDS
            self._window = self._window >> 64 * 12 | words << 64 * 15
            packed += words.to_bytes(8 * 12, "little")
        bits = [bit for bit in range(32) if self._register >> bit & 1]
        path = np.bitwise_xor.reduce(_xorshift_paths(self._BATCH)[bits])
        self._register = int(path[-1])
        fractions = np.frombuffer(packed, dtype="<i8") / 2.0**53
        return (fractions.view(np.int64) ^ ((path[1:] % 2**20) << 32 | path[:-1])).view(np.float64)


class Twister:
    """``rand('twister', n)`` and ``rng(n)``: MT19937 with 53-bit doubles."""

    def __init__(self, seed: int) -> None:
        self._state = np.random.RandomState(seed)

    def random(self, size: int) -> Matrix:
        return self._state.random_sample(size)
