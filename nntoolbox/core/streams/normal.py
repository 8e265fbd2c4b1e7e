"""MATLAB's three normal generators, which give one draw or a flat array of them."""

import math
from abc import ABC, abstractmethod
from functools import cache

import numpy as np
from numpy.typing import NDArray

from ..checks import Matrix
from .tape import Stream, Tape
from .uniform import BATCH, Congruential, Twister, Words, xorshift, xorshift_path

_BLOCK = 2**15  # draws made at a time, so that the temporaries stay in the cache
_LOW = 2**32 - 1


def _bell(x: float) -> float:
    return math.exp(-0.5 * x * x)


def _edges(outer: float, area: float, number: int) -> list[float]:
    """The edges of layers of this area stacked on the edge ``outer``, narrowest first."""
    edges = [outer]
    for _ in range(number):
        edges.append(math.sqrt(-2 * math.log(_bell(edges[-1]) + area / edges[-1])))
    return edges[::-1]


class Polar(Stream):
    """``randn('seed', n)``: MATLAB 4's polar method, which keeps one value of each pair."""

    def __init__(self, seed: int) -> None:
        self.origin, self.uniform = ("seed", seed), Congruential(seed)

    def one(self) -> float:
        while True:
            a, b = 2 * self.uniform.one() - 1, 2 * self.uniform.one() - 1
            if (t := a * a + b * b) <= 1:
                return a * math.sqrt(-2 * float(np.log(t)) / t)  # the same log as for an array

    def random(self, size: int) -> Matrix:
        draws, filled = np.empty(size), 0
        while size - filled > 8:
            points = 2 * self.uniform.random(2 * min(size - filled, _BLOCK)) - 1
            t = points[::2] ** 2 + points[1::2] ** 2
            a, t = points[::2][t <= 1], t[t <= 1]
            draws[filled : filled + len(a)] = a * np.sqrt(-2 * np.log(t) / t)
            filled += len(a)
        draws[filled:] = [self.one() for _ in range(size - filled)]
        return draws


class Ziggurat(Stream, ABC):
    """Most draws use one word and need no test but the first, so they are made in bulk."""

    words: Tape

    @abstractmethod
    def one(self) -> float:
        """One draw, by all the steps."""

    @abstractmethod
    def _uniform(self) -> float:
        """A uniform draw from the same words."""

    @abstractmethod
    def _first_step(self, words: NDArray[np.int64]) -> tuple[Matrix, NDArray[np.bool_]]:
        """The draw that each word would start, and whether it needs more steps."""

    def _tail(self, start: float) -> float:
        while True:
            excess = math.log(self._uniform()) / start
            if -2 * math.log(self._uniform()) > excess * excess:
                return start - excess

    def random(self, size: int) -> Matrix:
        draws, filled, tape = np.empty(size), 0, self.words
        while size - filled > 8:
            start = tape.used
            values, unfinished = self._first_step(tape.peek(min(size - filled, _BLOCK)))
            starts_a_draw, used = np.ones(len(values), bool), 0
            for at in np.flatnonzero(unfinished).tolist():
                if at >= used:
                    tape.skip(at - used)
                    values[at] = self.one()
                    used = tape.used - start
                    starts_a_draw[at + 1 : used] = False
            tape.skip(max(len(values) - used, 0))
            values = values[starts_a_draw]
            draws[filled : filled + len(values)] = values
            filled += len(values)
        draws[filled:] = [self.one() for _ in range(size - filled)]
        return draws


@cache
def _congruential_jumps() -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """k steps from c lead to ``factors[k] * c + offsets[k]``."""
    factors = np.array([pow(69069, k, 2**32) for k in range(BATCH + 1)], dtype=np.int64)
    return factors, 1234567 * ((np.cumsum(factors) - factors) & _LOW) & _LOW


class Ziggurat64(Ziggurat):
    """``randn('state', n)``: MATLAB 5's ziggurat.

    Each number on its tape is the state that the next word is made from: c on top, j below.
    """

    _INNER = _edges(2.7769942696628758, math.sqrt(math.pi / 2) / 64, 61)[:-1]
    _EDGES = [round(edge, 7) for edge in _INNER] + [2.7769942] * 4
    _TABLE = np.array(_EDGES)

    def __init__(self, j: int, c: int = 362436069) -> None:
        self.origin = "state", j
        self._c, self._j = c, j or 521288629
        self.words = Tape(self._states, np.int64)

    @property
    def state(self) -> tuple[int, int]:
        """The c and j that would resume the stream from here."""
        both = int(self.words.peek(1)[0])
        return both >> 32 & _LOW, both & _LOW

    def _states(self, size: int) -> NDArray[np.int64]:
        (factors, offsets), batches = _congruential_jumps(), []
        for _ in range(0, size, BATCH):
            c, j = (factors * self._c + offsets) & _LOW, xorshift_path(self._j)
            self._c, self._j = int(c[-1]), int(j[-1])
            batches.append(c[:-1] << 32 | j[:-1])
        return np.concatenate(batches)

    @staticmethod
    def _word(state: Words) -> Words:
        unsigned = 69069 * (state >> 32) + 1234567 + xorshift(state & _LOW)
        return (unsigned + 2**31 & _LOW) - 2**31

    def _uniform(self) -> float:
        return 0.5 + self._word(self.words.next()) / 2**32

    def _first_step(self, words: NDArray[np.int64]) -> tuple[Matrix, NDArray[np.bool_]]:
        signed = self._word(words)
        layers = signed & 63
        values = signed / 2.0**31 * self._TABLE[layers + 1]
        return values, np.abs(values) > self._TABLE[layers]

    def one(self) -> float:
        word = self._word(self.words.next())
        inner, outer = self._EDGES[word & 63], self._EDGES[(word & 63) + 1]
        r = word / 2**31 * outer
        if abs(r) <= inner:
            return r
        x, y = (abs(r) - inner) / (outer - inner), self._uniform()
        cap = math.copysign(0.4878992 - 0.4878992 * x, r)
        if x + y > 1.301198:
            return cap
        if x + y <= 0.9689279:
            return r
        if y > 12.67706 - 12.37586 * _bell(cap):
            return cap
        if _bell(outer) + 0.01958303 * y / outer <= _bell(r):
            return r
        return math.copysign(self._tail(2.776994), r)


class Ziggurat256(Ziggurat):
    """``randn`` after ``rng(n)``: a ziggurat on the words of the twister that serves ``rand``."""

    _TAIL, _AREA = 3.6541528853610088, 0.004928673233974658
    _EXACT = [0.0, *_edges(_TAIL, _AREA, 254), _AREA / _bell(_TAIL)]
    _HEIGHTS = [_bell(edge) for edge in _EXACT]
    _EDGES = [float(f"{edge:.15g}") for edge in _EXACT]  # MATLAB's table has 15 digits
    _TABLE = np.array(_EDGES)

    def __init__(self, twister: Twister) -> None:
        self._twister, self.words = twister, twister.pairs

    def _uniform(self) -> float:
        return self._twister.one()

    @staticmethod
    def _layer_and_place(pair: Words) -> tuple[Words, Words]:
        return pair >> 24 & 255, (pair >> 35 & 2**29 - 1) << 24 | pair & 2**24 - 1

    def _first_step(self, words: NDArray[np.int64]) -> tuple[Matrix, NDArray[np.bool_]]:
        layers, places = self._layer_and_place(words)
        values = (places / 2.0**52 - 1) * self._TABLE[layers + 1]
        return values, np.abs(values) > self._TABLE[layers]

    def one(self) -> float:
        while True:
            layer, place = self._layer_and_place(self.words.next())
            r = (place / 2**52 - 1) * self._EDGES[layer + 1]
            if abs(r) <= self._EDGES[layer]:
                return r
            if layer == 255:
                return math.copysign(self._tail(self._TAIL), r)
            top, bottom = self._HEIGHTS[layer : layer + 2]
            if bottom + self._uniform() * (top - bottom) < _bell(r):
                return r
