"""What is known of one number: a value, or the length of a dimension.

A student goes on editing the Python, so there are two kinds of knowledge. ``floor`` and ``fixed``
hold whatever number a variable is given, and only they may justify code that would otherwise be
silently wrong. The rest holds for the script as written, and shows that a NumPy form which is
right or loud will not in fact be loud.
"""

import math
from dataclasses import dataclass, replace
from typing import NamedTuple


class Symbol(NamedTuple):
    """A number that is known only when the script runs, plus a constant."""

    statement: int  # the one that computed it, counted in the order of translation
    tag: str
    offset: float = 0

    def plus(self, amount: float) -> "Symbol":
        return self._replace(offset=self.offset + amount)

    def at_most(self, other: "Symbol | None") -> bool:
        return other is not None and self[:2] == other[:2] and self.offset <= other.offset


@dataclass(frozen=True, slots=True)
class Span:
    low: float = -math.inf
    high: float = math.inf
    floor: float = -math.inf  # it stays at least this
    fixed: bool = False  # it stays between low and high
    name: Symbol | None = None  # it equals this
    cap: Symbol | None = None  # it is at most this

    @property
    def exact(self) -> float | None:
        return self.low if self.low == self.high else None

    @property
    def is_constant(self) -> bool:
        return self.fixed and self.low == self.high

    @property
    def is_one(self) -> bool:
        return self.low == 1 == self.high

    @property
    def stays_one(self) -> bool:
        return self.fixed and self.is_one

    def equals(self, other: "Span") -> bool:
        if self.exact is not None:
            return self.exact == other.exact
        return self.name is not None and self.name == other.name

    def at_most(self, other: "Span") -> bool:
        return self.high <= other.low or (self.cap is not None and self.cap.at_most(other.name))

    def loose(self) -> "Span":
        """This number where it may be edited."""
        return replace(self, floor=-math.inf, fixed=False) if self.fixed else self

    def named(self, symbol: Symbol) -> "Span":
        """With a name, so that what is made from it can be compared with it."""
        if self.exact is not None or self.cap:
            return self
        return replace(self, name=symbol, cap=symbol)

    def before(self, statement: int) -> "Span":
        """Without what rests on this statement or a later one, which a loop runs again."""
        if self.cap is None or self.cap.statement < statement:
            return self
        return replace(self, name=None, cap=None)

    def hull(self, other: "Span") -> "Span":
        if self == other:
            return self
        cap = None
        if self.cap and other.cap and self.cap[:2] == other.cap[:2]:
            cap = max(self.cap, other.cap)
        return Span(
            min(self.low, other.low),
            max(self.high, other.high),
            min(self.floor, other.floor),
            self.fixed and other.fixed,
            self.name if self.name == other.name else None,
            cap,
        )

    def widened(self, before: "Span") -> "Span":
        """Jump ahead of a bound that moves in a loop, so that the analysis ends."""
        low, floor = (
            next(b for b in (old, 1, 0, -math.inf) if b <= new)
            for old, new in ((before.low, self.low), (before.floor, self.floor))
        )
        high = next(b for b in (before.high, 1, math.inf) if b >= self.high)
        cap = self.cap if self.cap == before.cap else None
        return Span(low, high, floor, self.fixed, self.name if cap else None, cap)

    def plus(self, other: "Span") -> "Span":
        total = _ordered(self.low + other.low, self.high + other.high)
        if self.is_constant and other.is_constant:
            return exactly(total.low)
        variable, amount = (other, self.exact) if other.exact is None else (self, other.exact)
        name, cap = (
            symbol.plus(amount) if symbol and amount is not None else None
            for symbol in (variable.name, variable.cap)
        )
        return replace(total, floor=self.floor + other.floor, name=name, cap=cap)

    def negated(self) -> "Span":
        return exactly(-self.low) if self.is_constant else Span(-self.high, -self.low)

    def times(self, other: "Span") -> "Span":
        for one, rest in ((self, other), (other, self)):
            if one.stays_one:
                return rest
        ends = [(a, b) for a in (self.low, self.high) for b in (other.low, other.high)]
        product = _ordered(*(a * b if a and b else 0 for a, b in ends))
        if self.is_constant and other.is_constant:
            return exactly(product.low)
        if min(self.floor, other.floor) >= 0:
            return replace(product, floor=self.floor * other.floor)
        return product


def exactly(number: float) -> Span:
    """A number that stands in the code where it is used."""
    return Span(number, number, number, fixed=True) if math.isfinite(number) else ANY_VALUE


def _ordered(*bounds: float) -> Span:
    low, high = min(bounds), max(bounds)
    overflowed = any(map(math.isnan, bounds)) or low == math.inf or high == -math.inf
    return ANY_VALUE if overflowed else Span(low, high)


def between(low: float, high: float) -> Span:
    """A length as the script is written."""
    return Span(low, high, 0)


def as_length(size: Span) -> Span:
    """The length that a size asks for, as in ``zeros(1, n)``. Even the 1 may be edited."""
    return Span(max(size.low, 0), max(size.high, 0), 0, False, size.name, size.cap)


ANY_VALUE, ANY_LENGTH, POSITIVE = Span(), between(0, math.inf), Span(1, math.inf, 1)
ZERO, ONE = exactly(0), exactly(1)
