"""What is known of each variable at one point of a script, through branches and loops."""

from collections import ChainMap
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import reduce
from typing import TypeVar

from .knowledge import Known, join, widen

Changes = dict[str, Known | None]  # since some earlier point; None is a cleared variable
T = TypeVar("T")


@dataclass
class Exits:
    """The states in which jumps leave a loop, a called script or a function."""

    depth: int
    states: dict[str, list[Changes]] = field(default_factory=dict)


class Flow:
    """A branch keeps only its own changes, so its cost does not grow with the script."""

    def __init__(self) -> None:
        self.variables: ChainMap[str, Known | None] = ChainMap()
        self.reachable = True
        self._loop_heads: dict[object, Changes] = {}

    def get(self, name: str) -> Known | None:
        return self.variables.get(name)

    def items(self) -> Iterator[tuple[str, Known]]:
        return ((name, known) for name, known in self.variables.items() if known)

    def exits(self) -> Exits:
        return Exits(len(self.variables.maps))

    def jump(self, exits: Exits, keyword: str) -> None:
        if self.reachable:
            since = self.variables.maps[: -exits.depth]
            exits.states.setdefault(keyword, []).append(dict(ChainMap(*since)))
        self.reachable = False

    def branch(
        self, work: Callable[[], T], start: Changes | None = None
    ) -> tuple[T, list[Changes]]:
        """Do ``work`` aside. Returns its result, and its changes unless it always jumps away."""
        outer, reachable = self.variables, self.reachable
        changes = dict(start or {})
        self.variables = outer.new_child(changes)
        result = work()
        ends = [changes] if self.reachable else []
        self.variables, self.reachable = outer, reachable
        return result, ends

    def merge(self, ends: Sequence[Changes]) -> None:
        """Go on from any one of these."""
        self.variables.update(self._joined(ends))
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
        while True:
            exits = self.exits()
            result, ends = self.branch(lambda: body(exits), head)  # noqa: B023
            ends += exits.states.get("continue", [])
            after = head | {
                name: widen(head.get(name, self.get(name)), known)
                for name, known in self._joined(ends).items()
            }
            if after == head:
                break
            head = after
        self._loop_heads[key] = head
        self.merge([{}] * may_skip + ends * may_finish + exits.states.get("break", []))
        return result
