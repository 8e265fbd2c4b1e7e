"""What can be proved about a value before the script runs. ``Known()`` claims nothing."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from enum import Enum, Flag, auto
from functools import reduce

from .spans import ANY_LENGTH, ANY_VALUE, ONE, POSITIVE, ZERO, Span, as_length, between, exactly

EXACT_BITS = 53  # a double holds whole numbers up to this size; Python's ints go on exactly
COUNTER_BITS = 24  # what a size, a loop counter or a number that is edited is taken to need
_DEEPEST_CONTENTS = 3  # containers are followed this far in, so that the analysis ends


class Form(Enum):
    """How Python holds the value. No edit to a number changes it."""

    SCALAR = auto()  # a plain number or truth value
    ARRAY = auto()  # a 2-D ndarray of float64 or bool
    STRING = auto()
    CELL = auto()  # a 2-D ndarray of objects
    TABLE = auto()  # a 2-D ndarray of any class
    RECORD = auto()  # one struct or one network, with attributes
    FUNCTION = auto()
    ANY = auto()


class May(Flag):
    """What the value may be, in MATLAB's terms."""

    NUMBER = auto()
    LOGICAL = auto()
    TEXT = auto()
    CELL = auto()
    STRUCT = auto()
    OBJECT = auto()  # a network or a part of one
    FUNCTION = auto()
    CUBE = auto()  # have three or more dimensions
    TYPED = auto()  # be of an integer class or single, which is always a ``Typed`` array
    USUAL = NUMBER | LOGICAL
    PLAIN = USUAL | TEXT | CUBE | TYPED  # all that arithmetic takes
    ANYTHING = PLAIN | CELL | STRUCT | OBJECT | FUNCTION


Fields = tuple[tuple[str, "Known"], ...]


@dataclass(frozen=True, slots=True)
class Known:
    form: Form = Form.ANY
    may: May = May.ANYTHING
    rows: Span = ANY_LENGTH
    columns: Span = ANY_LENGTH
    value: Span = ANY_VALUE  # of every element
    whole: bool = False  # surely a Python int
    bits: int = EXACT_BITS  # its size if it is an int; 0 if it never is
    numpy: bool = False  # surely NumPy's, so that 1/0 and overflow give Inf and do not raise
    paired: bool = False  # if it has three dimensions it is a Cube, whose operators are MATLAB's
    item: "Known | None" = None  # of every value in a cell, or every struct of an array
    fields: Fields = ()  # those of a struct, by name
    unsure: frozenset[str] = frozenset()  # those of them that it may lack
    closed: bool = False  # it has no other fields
    part: str = ""  # which part of a network it is, such as "network", "layer" or "network.IW"
    # Of a handle: its result for these arguments, and whether that is a new value.
    call: "Callable[[list[Known]], tuple[Known, bool]] | None" = None

    @property
    def is_plain(self) -> bool:
        """Surely numbers, truth values or text."""
        return self.may in May.PLAIN

    @property
    def is_number(self) -> bool:
        """Surely numbers of some class, in two dimensions."""
        return self.may in (May.NUMBER, May.NUMBER | May.TYPED)

    @property
    def is_one(self) -> bool:
        """1x1 as the script is written."""
        return self.rows.is_one and self.columns.is_one and May.CUBE not in self.may

    @property
    def stays_one(self) -> bool:
        return self.is_one and self.rows.fixed and self.columns.fixed

    @property
    def is_not_one(self) -> bool:
        return any(length.low > 1 or length.high == 0 for length in (self.rows, self.columns))

    @property
    def is_array(self) -> bool:
        """A 2-D ndarray of numbers as the script is written; after an edit, perhaps a number."""
        return self.form is Form.ARRAY or (self.numpy and self.may in May.USUAL and self.is_not_one)

    @property
    def is_full(self) -> bool:
        return self.rows.low > 0 and self.columns.low > 0

    @property
    def elements(self) -> Span:
        return ANY_LENGTH if May.CUBE in self.may else self.rows.times(self.columns)

    def turned(self) -> "Known":
        return replace(self, rows=self.columns, columns=self.rows)

    def each_span(self, change: Callable[[Span], Span]) -> "Known":
        return replace(
            self,
            rows=change(self.rows),
            columns=change(self.columns),
            value=change(self.value),
            item=self.item and self.item.each_span(change),
            fields=tuple((name, known.each_span(change)) for name, known in self.fields),
        )

    def stored(self) -> "Known":
        """As a variable or a field holds it: a constant there is a setting, and may be edited."""
        if not self.value.fixed:
            return self
        return replace(self, value=self.value.loose(), bits=max(self.bits, COUNTER_BITS))


def scalar(value: Span = ANY_VALUE, numpy: bool = True) -> Known:
    return Known(Form.SCALAR, May.NUMBER, ONE, ONE, value, bits=0, numpy=numpy, paired=True)


def integer(value: Span = ANY_LENGTH) -> Known:
    bits = max(int(value.low).bit_length(), 1) if value.exact is not None else 0
    bits = bits if value.fixed else max(bits, COUNTER_BITS)
    return replace(scalar(value, numpy=False), whole=True, bits=bits)


def matrix(rows: Span = ANY_LENGTH, columns: Span = ANY_LENGTH, may: May = May.NUMBER) -> Known:
    return Known(Form.ARRAY, may, rows, columns, bits=0, numpy=True, paired=True)


def of_shape(shape: tuple[int, ...]) -> Known:
    """A matrix in a file, which may be replaced as a number may be edited."""
    return matrix(between(shape[0], shape[0]), between(shape[1], shape[1]))


def simplified(rows: Span = ANY_LENGTH, columns: Span = ANY_LENGTH, may: May = May.NUMBER) -> Known:
    """The result of a helper, which gives a plain number for 1x1."""
    if May.CUBE in may:
        rows = columns = ANY_LENGTH
    if may == May.CELL:
        return cell(rows, columns)
    if may not in May.USUAL | May.CUBE | May.TYPED:
        bits = 0 if may in May.PLAIN else EXACT_BITS
        return Known(may=may, bits=bits, paired=May.CUBE not in may)
    known = replace(matrix(rows, columns, may), form=Form.ANY)
    return replace(known, form=Form.SCALAR) if known.stays_one and May.TYPED not in may else known


def typed_like(known: Known, *sources: Known) -> Known:
    """What is known of a result in doubles, if it takes the class of any of ``sources``."""
    if not any(May.TYPED in source.may for source in sources):
        return known
    return replace(known, form=Form.ANY, may=known.may | May.TYPED, value=ANY_VALUE, whole=False)


def _shallow(known: Known, depth: int) -> Known:
    if not depth:
        return replace(known, item=None, fields=(), closed=False)
    fields = tuple((name, _shallow(part, depth - 1)) for name, part in known.fields)
    return replace(known, item=known.item and _shallow(known.item, depth - 1), fields=fields)


def cell(rows: Span = ANY_LENGTH, columns: Span = ANY_LENGTH, item: Known | None = None) -> Known:
    inside = None if item is None or item == ANYTHING else item.stored()
    known = Known(Form.CELL, May.CELL, rows, columns, bits=0, paired=True, item=inside)
    return _shallow(known, _DEEPEST_CONTENTS)


def record(may: May, part: str = "") -> Known:
    return Known(Form.RECORD, may, ONE, ONE, bits=0, paired=True, part=part)


def struct(fields: dict[str, Known], closed: bool) -> Known:
    ordered = tuple((name, fields[name].stored()) for name in sorted(fields))
    return _shallow(replace(record(May.STRUCT), fields=ordered, closed=closed), _DEEPEST_CONTENTS)


def with_field(owner: Known, name: str, known: Known) -> Known:
    """One struct, after a field has been assigned to."""
    made = struct(dict(owner.fields) | {name: known}, owner.closed)
    return replace(made, unsure=owner.unsure - {name})


def table(rows: Span = ANY_LENGTH, columns: Span = ANY_LENGTH, may: May = May.ANYTHING) -> Known:
    may &= ~(May.CUBE | May.FUNCTION | May.OBJECT)
    return Known(Form.TABLE, may, rows, columns, bits=0, paired=True)


def structs(rows: Span, columns: Span, item: Known) -> Known:
    """Any number of structs. Python holds one of them as a ``Struct``."""
    known = Known(may=May.STRUCT, rows=rows, columns=columns, bits=0, paired=True, item=item)
    return _shallow(known, _DEEPEST_CONTENTS)


ANYTHING = Known()
TRUTH = replace(scalar(numpy=False), may=May.LOGICAL)
STRING = Known(Form.STRING, May.TEXT, between(0, 1), bits=0, paired=True)
TEXT = simplified(may=May.TEXT)
FUNCTION = Known(Form.FUNCTION, May.FUNCTION, ONE, ONE, bits=0, paired=True)
NETWORK = record(May.OBJECT, "network")
EMPTY = matrix(ZERO, ZERO)
TEXT_FILE = matrix(POSITIVE, POSITIVE)  # one with no numbers is refused
GRAPHICS = "graphics"  # the part of a number that is the handle of something drawn


def string(length: int) -> Known:
    return replace(
        STRING, rows=as_length(exactly(min(length, 1))), columns=as_length(exactly(length))
    )


def _combined(
    a: Known, b: Known, spans: Callable[[Span, Span], Span], bits: Callable[[int, int], int]
) -> Known:
    if a == b:
        return a
    mine, theirs = dict(a.fields), dict(b.fields)
    fields = (mine if b.closed else {}) | (theirs if a.closed else {})
    unsure = a.unsure | b.unsure | (mine.keys() ^ theirs.keys())
    fields |= {n: _combined(mine[n], theirs[n], spans, bits) for n in mine.keys() & theirs.keys()}
    item = _combined(a.item, b.item, spans, bits) if a.item and b.item else None
    return Known(
        a.form if a.form is b.form else Form.ANY,
        a.may | b.may,
        spans(a.rows, b.rows),
        spans(a.columns, b.columns),
        spans(a.value, b.value),
        a.whole and b.whole,
        bits(a.bits, b.bits),
        a.numpy and b.numpy,
        a.paired and b.paired,
        item,
        tuple((name, fields[name]) for name in sorted(fields)),
        unsure.intersection(fields),
        a.closed and b.closed,
        a.part if a.part == b.part else "",
    )


def join(a: Known, b: Known) -> Known:
    """What is known of a value that came one way or the other."""
    return _combined(a, b, Span.hull, max)


def join_all(values: Iterable[Known]) -> Known:
    return reduce(join, values)


def widen(before: Known, after: Known) -> Known:
    """``join`` at the head of a loop, after which only a few more steps up are possible."""
    return _combined(before, join(before, after), lambda old, new: new.widened(old), _more_bits)


def _more_bits(old: int, new: int) -> int:
    levels = (old, COUNTER_BITS, COUNTER_BITS + 2, EXACT_BITS - 1, EXACT_BITS)
    return next(level for level in levels if level >= new)


def narrowed(general: Known, found: Known) -> Known:
    """A function's result, with the class and size that one call's arguments give it.

    How Python holds it depends on the function's own text, so that comes from ``general`` alone.
    """
    if found == NETWORK:
        return found
    if not (found.is_plain and (may := general.may & found.may) & ~May.CUBE) or general.part:
        return general
    rows, columns = (
        old if old.fixed or old.floor else new.before(0)
        for old, new in ((general.rows, found.rows), (general.columns, found.columns))
    )
    paired = general.paired or May.CUBE not in may
    known = replace(general, may=may, rows=rows, columns=columns, paired=paired)
    return replace(known, numpy=True, bits=0) if may == May.NUMBER and known.is_not_one else known


def _broadcast(a: Span, b: Span) -> Span:
    for one, other in ((a, b), (b, a)):
        if one.stays_one:
            return other
    for one, other in ((a, b), (b, a)):
        if one.is_one:
            return as_length(other)
    return next((as_length(length) for length in (a, b) if length.low > 1), a.hull(b))


def elementwise(a: Known, b: Known, may: May = May.NUMBER) -> Known:
    """The result of one of NumPy's operators on numbers."""
    known = _in_doubles(a, b, may)
    return typed_like(known, a, b) if May.NUMBER in may else known


def _in_doubles(a: Known, b: Known, may: May) -> Known:
    numpy = a.numpy or b.numpy
    if May.CUBE in a.may | b.may:
        paired = all(x.paired or May.CUBE not in x.may for x in (a, b))
        return Known(may=may | May.CUBE, bits=0, numpy=numpy, paired=paired)
    form = Form.ANY
    if Form.ARRAY in (a.form, b.form):
        form = Form.ARRAY
    elif a.form is b.form is Form.SCALAR:
        form = Form.SCALAR
    rows, columns = _broadcast(a.rows, b.rows), _broadcast(a.columns, b.columns)
    return replace(matrix(rows, columns, may), form=form, numpy=numpy)


def side_by_side(parts: list[Known]) -> Known:
    """The result of ``horzcat``, which passes over empty parts."""
    may = reduce(May.__or__, (part.may for part in parts))
    if may not in May.PLAIN:
        is_cell = May.CUBE not in may and any(part.may == May.CELL for part in parts)
        return simplified(may=May.CELL if is_cell else may)
    if not all(May.LOGICAL in part.may for part in parts):
        may &= ~May.LOGICAL
    if any(part.may == May.TEXT for part in parts):
        may &= ~(May.USUAL | May.TYPED)
    full = [part.rows for part in parts if part.is_full]
    rows = as_length(full[0]) if full else between(0, max(part.rows.high for part in parts))
    if any(part.stays_one for part in parts) or all(part.rows.stays_one for part in parts):
        rows = ONE
    low = sum(part.columns.low for part in parts if part.is_full)
    return simplified(rows, between(low, sum(part.columns.high for part in parts)), may)
