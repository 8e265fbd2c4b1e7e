"""The table of rules."""

from collections.abc import Callable
from dataclasses import dataclass

from ....matlab.registry import BUILTINS, Builtin, Role
from ..integers import with_classes
from ..lattice import Known
from .kinds import KINDS, Args

Infer = Callable[[Args, int], list[Known]]  # the second argument is nargout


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


def _declared(entry: Builtin) -> Rule:
    if unknown := sorted({*entry.gives.split()} - KINDS.keys()):
        raise KeyError(f"{entry.name} gives={unknown[0]!r}, but the words are {', '.join(KINDS)}")
    kinds = [KINDS[word] for word in entry.gives.split()]
    return Rule(lambda args, nargout: [kind(args) for kind in kinds], entry.role, entry.up_to)


def _rule_for(name: str) -> Rule | None:
    if name not in RULES and name in BUILTINS and BUILTINS[name].name == name:
        return _declared(BUILTINS[name])
    return RULES.get(name)


def role_of(name: str) -> Role | None:
    return found.role if (found := _rule_for(name)) else None


def results_of(name: str, args: Args, nargout: int) -> list[Known]:
    """What is known of the first results of a call; of none, if no rule applies."""
    found = _rule_for(name)
    if found is None or (found.most is not None and len(args) > found.most):
        return []
    return with_classes(name, args, found.infer(args, nargout))
