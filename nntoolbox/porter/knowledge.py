"""What can be proved about a value before the script runs."""

import math
from dataclasses import dataclass, replace
from enum import Enum, Flag, auto
from typing import NamedTuple

EXACT_BITS = 53  # a double holds whole numbers up to this size; Python's ints go on exactly
COUNTER_BITS = 24  # what a size or a loop counter is taken to need


class Span(NamedTuple):
    """The least and greatest that a number can be."""

    low: float
    high: float

    @property
    def exact(self) -> float | None:
        return self.low if self.low == self.high else None

    def hull(self, other: "Span") -> "Span":
        return Span(min(self.low, other.low), max(self.high, other.high))

    def plus(self, other: "Span") -> "Span":
        return _ordered(self.low + other.low, self.high + other.high)

    def negated(self) -> "Span":
        return Span(-self.high, -self.low)

    def times(self, other: "Span") -> "Span":
        return _ordered(*(a * b if a and b else 0 for a in self for b in other))

    def widened(self, before: "Span") -> "Span":
        """Jump ahead of a bound that moves in a loop, so that the analysis ends."""
        low = next(b for b in (before.low, 1, 0, -math.inf) if b <= self.low)
        return Span(low, next(b for b in (before.high, 1, math.inf) if b >= self.high))


def exactly(number: float) -> Span:
    return Span(number, number) if math.isfinite(number) else ANY_VALUE


def _ordered(*bounds: float) -> Span:
    low, high = min(bounds), max(bounds)
    overflowed = any(map(math.isnan, bounds)) or low == math.inf or high == -math.inf
    return ANY_VALUE if overflowed else Span(low, high)


ANY_VALUE, ANY_LENGTH = Span(-math.inf, math.inf), Span(0, math.inf)
ZERO, ONE, POSITIVE = Span(0, 0), Span(1, 1), Span(1, math.inf)


class Form(Enum):
    """How Python holds the value."""

    SCALAR = auto()  # a plain number or truth value
    ARRAY = auto()  # a 2-D ndarray of float64 or bool
    STRING = auto()
    ANY = auto()


class May(Flag):
    """What the value may be, in MATLAB's terms."""

    NUMBER = auto()
    LOGICAL = auto()
    TEXT = auto()
    CUBE = auto()  # have three or more dimensions
    USUAL = NUMBER | LOGICAL
    ANYTHING = NUMBER | LOGICAL | TEXT | CUBE


@dataclass(frozen=True)
class Known:
    form: Form = Form.ANY
    may: May = May.NUMBER
    rows: Span = ANY_LENGTH
    columns: Span = ANY_LENGTH
    value: Span = ANY_VALUE  # of every element
    whole: bool = False  # surely a Python int
    bits: int = 0  # its size if it is an int; 0 if it never is
    numpy: bool = False  # surely NumPy's, so that 1/0 and overflow give Inf and do not raise
    bound: bool = True  # a variable that surely has a value

    @property
    def is_one(self) -> bool:
        """Surely 1x1, in whatever form."""
        return self.rows == ONE == self.columns and May.CUBE not in self.may

    @property
    def is_not_one(self) -> bool:
        return any(length.low > 1 or length.high == 0 for length in (self.rows, self.columns))

    @property
    def is_full(self) -> bool:
        return self.rows.low > 0 and self.columns.low > 0

    @property
    def elements(self) -> Span:
        return ANY_LENGTH if May.CUBE in self.may else self.rows.times(self.columns)

    def turned(self) -> "Known":
        return replace(self, rows=self.columns, columns=self.rows)


def scalar(value: Span = ANY_VALUE, numpy: bool = True) -> Known:
    return Known(Form.SCALAR, May.NUMBER, ONE, ONE, value, numpy=numpy)


def integer(value: Span = ANY_LENGTH) -> Known:
    bits = COUNTER_BITS if value.exact is None else max(int(value.low).bit_length(), 1)
    return Known(Form.SCALAR, May.NUMBER, ONE, ONE, value, whole=True, bits=bits)


def matrix(rows: Span = ANY_LENGTH, columns: Span = ANY_LENGTH, may: May = May.NUMBER) -> Known:
    return Known(Form.ARRAY, may, rows, columns, numpy=True)


def unknown(may: May = May.ANYTHING) -> Known:
    return Known(may=may, bits=COUNTER_BITS)


def simplified(rows: Span = ANY_LENGTH, columns: Span = ANY_LENGTH, may: May = May.NUMBER) -> Known:
    """The result of a helper, which gives a plain number for 1x1."""
    if may & (May.TEXT | May.CUBE):
        return Known(may=may)
    known = Known(Form.ANY, may, rows, columns, numpy=may == May.NUMBER)
    return replace(
        known, form=Form.SCALAR if known.is_one else Form.ARRAY if known.is_not_one else Form.ANY
    )


TRUTH = Known(Form.SCALAR, May.LOGICAL, ONE, ONE)
STRING = Known(Form.STRING, May.TEXT, Span(0, 1))
EMPTY = matrix(ZERO, ZERO)


def join(a: Known | None, b: Known | None) -> Known | None:
    """What is known of a variable that came one way or another. None is no value."""
    if a is None or b is None:
        either = a or b
        return either and replace(either, bound=False)
    if a == b:
        return a
    return Known(
        a.form if a.form is b.form else Form.ANY,
        a.may | b.may,
        a.rows.hull(b.rows),
        a.columns.hull(b.columns),
        a.value.hull(b.value),
        a.whole and b.whole,
        max(a.bits, b.bits),
        a.numpy and b.numpy,
        a.bound and b.bound,
    )


def widen(before: Known | None, after: Known | None) -> Known | None:
    """``join`` at the head of a loop."""
    both = join(before, after)
    if before is None or both is None or both == before:
        return both
    levels = (before.bits, COUNTER_BITS, COUNTER_BITS + 2, EXACT_BITS)
    return replace(
        both,
        rows=both.rows.widened(before.rows),
        columns=both.columns.widened(before.columns),
        value=both.value.widened(before.value),
        bits=next(level for level in levels if level >= both.bits),
    )


def _broadcast(a: Span, b: Span) -> Span:
    for one, other in ((a, b), (b, a)):
        if one == ONE:
            return other
    return next((length for length in (a, b) if length.low > 1), a.hull(b))


def elementwise(a: Known, b: Known, may: May = May.NUMBER) -> Known:
    """The result of one of NumPy's operators on numbers."""
    if May.CUBE in a.may | b.may:
        return Known(may=may | May.CUBE)
    form = (
        Form.ARRAY if Form.ARRAY in (a.form, b.form) else a.form if a.form is b.form else Form.ANY
    )
    rows, columns = _broadcast(a.rows, b.rows), _broadcast(a.columns, b.columns)
    return Known(form, may, rows, columns, numpy=a.numpy or b.numpy)


def side_by_side(parts: list[Known]) -> Known:
    """The result of ``horzcat``, which passes over empty parts."""
    may = May(0)
    for part in parts:
        may |= part.may
    if not all(May.LOGICAL in part.may for part in parts):
        may &= ~May.LOGICAL
    if any(part.may == May.TEXT for part in parts):
        may = May.TEXT
    full = [part for part in parts if part.is_full]
    rows = full[0].rows if full else Span(0, max(part.rows.high for part in parts))
    width = Span(sum(p.columns.low for p in full), sum(p.columns.high for p in parts))
    return simplified(rows, width, may)
