"""A Python expression, and what is known of its value."""

from dataclasses import dataclass
from enum import IntEnum

from ..analysis.lattice import Known, integer
from ..analysis.spans import exactly

OTHERS = "?"  # among aliases: something that is not one of this scope's variables


class Binding(IntEnum):
    """How tightly Python's operators hold their operands."""

    CHOICE, OR, AND, NOT, COMPARE, BIT_OR, BIT_AND, SUM, PRODUCT, SIGN, POWER, ATOM = range(12)


@dataclass(frozen=True)
class Code:
    """Whatever a later decision needs is a field here. None is read back from the text."""

    text: str
    known: Known
    binding: Binding = Binding.ATOM
    aliases: frozenset[str] = frozenset()  # the variables whose memory it may share
    base: "tuple[Code | None, int] | None" = None  # the same value as an expression plus an int
    limits: "tuple[Code, ...]" = ()  # if it is a:b or a:d:b
    change: "tuple[str, Code] | None" = None  # the operator and b, if it is a + b or a - b
    listed: str = ""  # the same as Python's lists, if it is written out in brackets or braces
    nonzeros: str = ""  # its positions from 0, if it is the result of find
    ones: "tuple[Code, ...]" = ()  # m and n, if it is ones(m, n)
    test: str = ""  # a call that says whether it is not 0
    is_end: bool = False
    is_inside: bool = False  # as a subscript, it is not past the end
    is_variable: bool = False
    is_inner: bool = False  # it is what a cell or struct holds, and surely no part of a network
    is_single: bool = False  # it is written as one struct out of an array
    is_spread: bool = False  # it stands for any number of values, with a * before it

    def __str__(self) -> str:
        return self.text

    def within(self, binding: int) -> str:
        return self.text if self.binding >= binding else f"({self.text})"

    def parts(self) -> "tuple[Code | None, int]":
        return self.base or (self, 0)

    @property
    def constant(self) -> int | None:
        """Its value, if it is a whole number written out."""
        rest, amount = self.parts()
        return None if rest else amount

    def shifted(self, amount: int) -> str:
        """This int plus ``amount``, with the constants folded."""
        rest, constant = self.parts()
        constant += amount
        if rest is None:
            return str(constant)
        if constant == 0:
            return rest.text
        return f"{rest.within(Binding.SUM)} {'-' if constant < 0 else '+'} {abs(constant)}"


def whole_number(value: int) -> Code:
    binding = Binding.SIGN if value < 0 else Binding.ATOM
    return Code(str(value), integer(exactly(value)), binding, base=(None, value))


def infix(left: Code, operator: str, right: Code, binding: Binding, known: Known) -> Code:
    # Python would chain a < b < c, and group a ** b ** c from the right.
    on_left = binding + (binding in (Binding.COMPARE, Binding.POWER))
    return Code(f"{left.within(on_left)} {operator} {right.within(binding + 1)}", known, binding)


def call(function: str, *args: object) -> str:
    return f"{function}({', '.join(map(str, args))})"


def literal(text: str) -> str:
    """Any text as a Python string."""
    quoted = repr(text)
    return quoted if '"' in text or "'" in text else f'"{quoted[1:-1]}"'


def comment(text: str) -> str:
    """Any text as a Python comment."""
    plain = "".join(c if c.isprintable() else " " for c in text)
    words = plain if plain.startswith("%%") else plain.removeprefix("%")  # editors know "# %%"
    return f"# {words.removeprefix(' ')}".rstrip()
