"""What is known of each variable at one point of a script, through branches and loops."""

import itertools
from collections import ChainMap
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import reduce
from typing import TypeVar

from .knowledge import Known, join, unknown, widen

Changes = dict[str, Known | None]  # since some earlier point; None is a cleared variable
T = TypeVar("T")


_PATIENT_PASSES = 10  # of one loop; after these, nothing is claimed for the variables it assigns


class Exits:
    """What is known where jumps leave a loop, a called script or a function."""

    def __init__(self, outside: Mapping[str, Known | None], journal_length: int) -> None:
        self.outside, self.start = outside, journal_length
        self.states: dict[str, Changes] = {}  # by keyword, joined over all its jumps
        self.read_to: dict[str, int] = {}  # how much of the journal each has taken in

    def by(self, keyword: str) -> list[Changes]:
        return [self.states[keyword]] if keyword in self.states else []


class Flow:
    """A branch keeps only its own changes, so its cost does not grow with the script."""

    def __init__(self) -> None:
        self.variables: ChainMap[str, Known | None] = ChainMap()
        self.reachable = True
        self._journal: list[str] = []  # the names as they change, so a jump need not look at all
        self._loop_heads: dict[object, Changes] = {}

    def get(self, name: str) -> Known | None:
        return self.variables.get(name)

    def items(self) -> Iterator[tuple[str, Known]]:
        return ((name, known) for name, known in self.variables.items() if known)

    def update(self, changes: Changes) -> None:
        self.variables.update(changes)
        self._journal += changes

    def exits(self) -> Exits:
        return Exits(self.variables, len(self._journal))

    def jump(self, exits: Exits, keyword: str) -> None:
        if self.reachable:
            names = self._journal[exits.read_to.get(keyword, exits.start) :]
            now = {name: self.get(name) for name in names}
            if (state := exits.states.setdefault(keyword, now)) is not now:
                for name, known in now.items():
                    state[name] = join(state.get(name, exits.outside.get(name)), known)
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
        result = work()
        self._journal += changes
        ends = [changes] if self.reachable else []
        self.variables, self.reachable = outer, reachable
        return result, ends

    def merge(self, ends: Sequence[Changes]) -> None:
        """Go on from any one of these."""
        self.update(self._joined(ends))
        self.reachable = self.reachable and bool(ends)

    def _joined(self, ends: Sequence[Changes]) -> Changes:
        changed: dict[str, list[Known | None]] = {}
        for end in ends:
            for name, known in end.items():
                changed.setdefault(name, []).append(known)
        return {
            name: reduce(join, values + [self.get(name)] * (len(values) < len(ends)))
            for name, values in changed.items()
        }

    def loop(self, key: object, body: Callable[[Exits], T], may_skip: bool, may_finish: bool) -> T:
        """Repeat ``body`` until what it assumes at its start also holds at its end."""
        # Resuming from the last visit keeps nested loops from costing exponential time.
        head = self._joined([{}, self._loop_heads.get(key, {})])
        for passes in itertools.count(1):
            exits = self.exits()
            result, ends = self.branch(lambda: body(exits), head)  # noqa: B023
            ends += exits.by("continue")
            after = head | {
                name: widen(head.get(name, self.get(name)), known)
                for name, known in self._joined(ends).items()
            }
            if after == head:
                break
            head = after
            if passes == _PATIENT_PASSES:
                head = {name: known and join(known, unknown()) for name, known in head.items()}
        self._loop_heads[key] = head
        self.merge([{}] * may_skip + ends * may_finish + exits.by("break"))
        return result
