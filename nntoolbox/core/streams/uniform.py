"""MATLAB's three uniform generators, which give one draw or a flat array of them."""

from functools import cache, cached_property, lru_cache
from typing import TYPE_CHECKING, TypeVar

import numpy as np
from numpy.typing import NDArray

from ..checks import Matrix
from .tape import Stream, Tape

if TYPE_CHECKING:  # numpy.random is slow to import
    from numpy.random import RandomState

Words = TypeVar("Words", int, np.ndarray)  # one word, or many at once
BATCH = 12 * 85


class Congruential(Stream):
    """``rand('seed', n)``: the generator of MATLAB 4."""

    MODULUS = 2**31 - 1
    MULTIPLIER = 16807
    START_UP = 1144108930

    def __init__(self, seed: int) -> None:
        self.origin = "seed", seed
        self._state = min(self._swap_halves(seed) or self.START_UP, self.MODULUS - 1)

    @staticmethod
    def _swap_halves(number: int) -> int:
        return (number % 2**15) * 2**16 + (number & 2**15) + number // 2**16

    @property
    def seed(self) -> int:
        """The seed that would resume the stream from here."""
        return self._swap_halves(self._state)

    def one(self) -> float:
        self._state = self._state * self.MULTIPLIER % self.MODULUS
        return self._state / self.MODULUS

    def random(self, size: int) -> Matrix:
        if size < 32:
            return np.array([self.one() for _ in range(size)])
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


def xorshift(word: Words) -> Words:
    word = word ^ (word << 13) & 0xFFFFFFFF
    word = word ^ word >> 17
    return word ^ (word << 5) & 0xFFFFFFFF


@cache
def _paths_of_bits() -> NDArray[np.int64]:
    """Row b is the path of bit b alone. The shift is linear, so XORs of rows give every path."""
    path = [1 << np.arange(32, dtype=np.int64)]
    for _ in range(BATCH):
        path.append(xorshift(path[-1]))
    return np.column_stack(path)


def xorshift_path(word: int) -> NDArray[np.int64]:
    """``word``, and what each of ``BATCH`` shifts makes of it."""
    return np.bitwise_xor.reduce(_paths_of_bits()[[bit for bit in range(32) if word >> bit & 1]])


@lru_cache(16)
def _first_window(register: int) -> int:
    words = []
    for _ in range(32):
        word = 0
        for _ in range(53):
            register = xorshift(register)
            word = word << 1 | register >> 19 & 1
        words.append(word)
    return sum(word << 64 * slot for slot, word in enumerate(words[-27:]))


class SubtractWithBorrow(Stream):
    """``rand('state', n)``: Marsaglia's generator of MATLAB 5.

    Word n is word n-12 minus word n-27 minus the borrow. Twelve words packed into one long
    integer therefore come from one subtraction, which carries the borrows by itself.
    """

    _TWELVE_WORDS = sum((2**53 - 1) << 64 * slot for slot in range(12))

    def __init__(self, seed: int) -> None:
        self.origin = "state", seed
        self._register = seed or 2**31
        self._window = _first_window(self._register)
        self._borrow = False
        self._tape = Tape(self._batches, np.float64)

    def one(self) -> float:
        return self._tape.next()

    def random(self, size: int) -> Matrix:
        return self._tape.take(size).copy()

    def _batches(self, size: int) -> Matrix:
        return np.concatenate([self._batch() for _ in range(0, size, BATCH)])

    def _batch(self) -> Matrix:
        packed = bytearray()
        for _ in range(BATCH // 12):
            words = (self._window >> 64 * 15) - (self._window & self._TWELVE_WORDS) - self._borrow
            self._borrow = words < 0
            words &= self._TWELVE_WORDS
            self._window = self._window >> 64 * 12 | words << 64 * 15
            packed += words.to_bytes(8 * 12, "little")
        path = xorshift_path(self._register)
        self._register = int(path[-1])
        fractions = np.frombuffer(packed, dtype="<i8") / 2.0**53
        return (fractions.view(np.int64) ^ ((path[1:] % 2**20) << 32 | path[:-1])).view(np.float64)


class Twister(Stream):
    """``rand('twister', n)`` and ``rng(n)``: MT19937 with 53-bit doubles.

    Every draw uses two 32-bit words. ``pairs`` holds them as one number, the first word on top,
    because ``randn`` needs bits that a uniform draw drops.
    """

    def __init__(self, seed: int) -> None:
        self.origin = "twister", seed
        self.pairs = Tape(self._make_pairs, np.int64)

    @cached_property
    def _state(self) -> "RandomState":
        return np.random.RandomState(self.origin[1])

    def _make_pairs(self, size: int) -> NDArray[np.int64]:
        words = self._state.randint(0, 2**32, 2 * max(size, BATCH), dtype=np.uint32)
        return words[::2].astype(np.int64) << 32 | words[1::2]

    @staticmethod
    def _top_bits(pair: Words) -> Words:
        return (pair >> 37 & 2**27 - 1) << 26 | pair >> 6 & 2**26 - 1

    def one(self) -> float:
        return self._top_bits(self.pairs.next()) / 2**53

    def random(self, size: int) -> Matrix:
        pairs = self.pairs.take(size)
        if size < 16:  # NumPy's seven steps would each take longer than all of these
            return np.array([self._top_bits(pair) / 2**53 for pair in pairs.tolist()], float)
        return self._top_bits(pairs) / 2.0**53
