"""The table of rules."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto

from ..lattice import Form, Known, May

Args = list[Known]
Infer = Callable[[Args, int], list[Known]]  # the second argument is nargout


class Role(Enum):
    """What a function makes of the class of its arguments."""

    COMPUTES = auto()  # takes masks and text as their numbers
    MEASURES = auto()  # looks only at the size
    REARRANGES = auto()  # gives the elements of its first argument, in their class


@dataclass(frozen=True)
class Rule:
    infer: Infer
    role: Role | None
    most: int | None  # it claims nothing of a call with more arguments


RULES: dict[str, Rule] = {}


def rule(names: str, role: Role | None = None, most: int | None = None) -> Callable[[Infer], Infer]:
    def register(infer: Infer) -> Infer:
        RULES.update(dict.fromkeys(names.split(), Rule(infer, role, most)))
        return infer

    return register


def gives(names: str, *results: Known, role: Role | None = None, most: int | None = None) -> None:
    """A rule that does not depend on the arguments."""
    rule(names, role, most)(lambda args, nargout: list(results))


def as_numbers(x: Known) -> Known:
    """``x`` once it has been taken as numbers."""
    if x.may in May.NUMBER | May.CUBE:
        return x
    form = x.form if x.form in (Form.SCALAR, Form.ARRAY) else Form.ANY
    may = May.NUMBER | x.may & May.CUBE
    return replace(x, form=form, may=may, item=None, fields=(), closed=False, part="")


def results_of(name: str, args: Args, nargout: int) -> list[Known]:
    """What is known of the first results of a call; of none, if no rule applies."""
    found = RULES.get(name)
    if found is None or (found.most is not None and len(args) > found.most):
        return []
    return found.infer(args, nargout)
