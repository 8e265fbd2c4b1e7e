"""What is known of each variable at one point of a script, through branches and loops."""

import itertools
from collections import ChainMap
from collections.abc import Callable, Iterator, Mapping, Sequence
from enum import IntEnum
from functools import partial, reduce
from typing import NamedTuple, TypeVar, cast

from .lattice import ANYTHING, Known, join, widen


class Presence(IntEnum):
    """Whether a variable has a value."""

    SURE = 0
    UNSET = 1  # it is a variable, but may hold ``unset``, as an argument that is left out does
    UNDEFINED = 2  # it may be no variable at all, and Python may not have the name


class Slot(NamedTuple):
    known: Known
    presence: Presence = Presence.SURE
    is_private: bool = False  # a struct whose fields nothing else holds


Changes = dict[str, Slot | None]  # since some earlier point; None is a cleared variable
T = TypeVar("T")

_PATIENT_PASSES = 10  # of one loop; after these, nothing is claimed for the variables it assigns


def _either(
    a: Slot | None, b: Slot | None, combine: Callable[[Known, Known], Known] = join
) -> Slot | None:
    if a is None or b is None:
        slot = a or b
        return slot and slot._replace(presence=Presence.UNDEFINED)
    if a == b:
        return a
    return Slot(combine(a.known, b.known), max(a.presence, b.presence), a.is_private & b.is_private)


def _before(slot: Slot | None, statement: int) -> Slot | None:
    return slot and slot._replace(known=slot.known.each_span(lambda s: s.before(statement)))


class Exits:
    """What is known where jumps leave a loop, a called script or a function."""

    def __init__(self, outside: Mapping[str, Slot | None], journal_length: int) -> None:
        self.outside, self.start = outside, journal_length
        self.states: dict[str, Changes] = {}  # by keyword, joined over all its jumps
        self.read_to: dict[str, int] = {}  # how much of the journal each has taken in

    def by(self, keyword: str) -> list[Changes]:
        return [self.states[keyword]] if keyword in self.states else []


class Flow:
    """A branch keeps only its own changes, so its cost does not grow with the script."""

    def __init__(self) -> None:
        self.variables: ChainMap[str, Slot | None] = ChainMap()
        self.reachable = True
        self._journal: list[str] = []  # the names as they change, so a jump need not look at all
        self._loop_heads: dict[int, Changes] = {}
        self._attempts: list[list[Changes]] = []  # for each open try, all that changed in it

    @property
    def in_try(self) -> bool:
        return bool(self._attempts)

    def get(self, name: str) -> Slot | None:
        for changes in self.variables.maps:  # a ChainMap's own get is five times slower
            if name in changes:
                return changes[name]
        return None

    def items(self) -> Iterator[tuple[str, Slot]]:
        return ((name, slot) for name, slot in self.variables.items() if slot)

    def update(self, changes: Changes) -> None:
        for attempt in self._attempts:
            attempt.append(dict(changes))
        self.variables.update(changes)
        self._journal += changes

    def changes(self) -> Changes:
        """Those of the innermost branch, in the order in which they were first made."""
        return cast(Changes, self.variables.maps[0])

    def exits(self) -> Exits:
        return Exits(self.variables, len(self._journal))

    def jump(self, exits: Exits, keyword: str) -> None:
        if self.reachable:
            names = self._journal[exits.read_to.get(keyword, exits.start) :]
            now = {name: self.get(name) for name in names}
            if (state := exits.states.setdefault(keyword, now)) is not now:
                for name, known in now.items():
                    state[name] = _either(state.get(name, exits.outside.get(name)), known)
            exits.read_to[keyword] = len(self._journal)
        self.reachable = False

    def branch(
        self, work: Callable[[], T], start: Changes | None = None
    ) -> tuple[T, list[Changes]]:
        """Do ``work`` aside. Returns its result, and its changes unless it always jumps away."""
        outer, reachable = self.variables, self.reachable
        changes = dict(start or {})
        self.variables = outer.new_child(changes)
        self._journal += changes
        try:
            return work(), [changes] if self.reachable else []
        finally:
            self._journal += changes
            self.variables, self.reachable = outer, reachable

    def attempt(self, start: int, work: Callable[[], T]) -> tuple[T, list[Changes], Changes]:
        """As ``branch``, and also what holds wherever an error may stop ``work``."""
        self._attempts.append([])
        result, ends = self.branch(work)
        anywhere = self._joined([{}, *self._attempts.pop()])
        return result, ends, {name: _before(slot, start) for name, slot in anywhere.items()}

    def merge(self, ends: Sequence[Changes]) -> None:
        """Go on from any one of these."""
        self.update(self._joined(ends))
        self.reachable = self.reachable and bool(ends)

    def _joined(self, ends: Sequence[Changes]) -> Changes:
        changed: dict[str, list[Slot | None]] = {}
        for end in ends:
            for name, known in end.items():
                changed.setdefault(name, []).append(known)
        return {
            name: reduce(_either, values if len(values) == len(ends) else [*values, self.get(name)])
            for name, values in changed.items()
        }

    def loop(self, start: int, body: Callable[[Exits], T], may_skip: bool, may_finish: bool) -> T:
        """Repeat ``body`` until what it assumes at its start also holds at its end.

        ``start`` is the number of the loop's statement.
        """
        # Resuming from the last visit keeps nested loops from costing exponential time.
        head = self._joined([{}, self._loop_heads.get(start, {})])
        for passes in itertools.count(1):
            exits = self.exits()
            result, ends = self.branch(partial(body, exits), head)
            ends += exits.by("continue")
            after = head | {
                name: _either(head.get(name, self.get(name)), _before(slot, start), widen)
                for name, slot in self._joined(ends).items()
            }
            if after == head:
                break
            head = after
            if passes == _PATIENT_PASSES:
                head = {name: slot and Slot(ANYTHING, slot.presence) for name, slot in head.items()}
        self._loop_heads[start] = head
        leaving = [*(ends if may_finish else []), *exits.by("break")]
        if may_finish:
            # An edit may leave any loop without a pass. What only the loop assigns then raises.
            made = {} if may_skip else self._joined(leaving)
            leaving.append({name: slot for name, slot in made.items() if not self.get(name)})
        self.merge(leaving)
        return result
