"""The training loop. It knows nothing of networks, and neither prints nor draws."""

import itertools
import math
from array import array
from collections.abc import Callable, Iterator, Mapping, Sequence
from operator import itemgetter
from struct import Struct
from typing import NamedTuple

import numpy as np

from ..core.checks import Matrix

# An update rule yields the state before training and then the state after each epoch: the flat
# weights, which it leaves alone until its next yield, and a new dict of that epoch's entries in
# the record. "perf" is the objective's value; the rule names the others, such as "lr" or "mu".
Entries = dict[str, float]
State = tuple[Matrix, Entries]
States = Iterator[State]
Gauge = Callable[[Matrix], float]  # one more row, measured at each epoch's weights

LONGEST_STUCK_RECORD = 10**7


class Stop(NamedTuple):
    """End the run once ``reached(entry, limit)`` holds for the newest entry of ``row``."""

    row: str
    reached: Callable[[float, float], bool]
    limit: float
    reason: str


class Halt(Exception):
    """An end that no stop test sees. A rule raises it, with any entries that it has changed."""

    def __init__(self, reason: str, **entries: float) -> None:
        super().__init__(reason)
        self.reason, self.entries = reason, entries


class Stuck(Halt):
    """Every later epoch would repeat the last one."""


class Diverged(Halt):
    """The error or a weight is no longer finite."""


class Snapshot(NamedTuple):
    """The weights after an epoch."""

    epoch: int
    x: Matrix


class Run:
    """One training run. Once started it describes a complete epoch, even after Ctrl-C.

    The record has the rule's rows, "epoch", and one row for each of the ``gauges``. The ``stops``
    are tested after every epoch, and at the start; the first that holds is the ``ending``.

    With ``best_by``, the weights of that row's earliest lowest entry are ``kept``. Two more rows
    then hold that entry ("best") and how many epochs since have been above it ("fails").

    Without ``has_perf``, "perf" is NaN throughout. Without ``records``, only ``first`` and ``now``
    are known, and memory does not grow with the epochs.
    """

    def __init__(
        self,
        states: States,
        stops: Sequence[Stop],
        gauges: Mapping[str, Gauge] | None = None,
        best_by: str | None = None,
        *,
        has_perf: bool = True,
        records: bool = True,
    ) -> None:
        self._has_perf, self._records = has_perf, records
        self.ending: Stop | Halt | None = None
        self._states, self._stops = states, stops
        self._gauges, self._best_by = gauges or {}, best_by

    def start(self) -> None:
        """Record epoch 0."""
        with np.errstate(all="ignore"):
            x, entries = next(self._states)
            if self._has_perf and not math.isfinite(entries["perf"]):
                raise ValueError(
                    "the error overflows before training: scale the data or weights down"
                )
            entries["epoch"] = 0
            best = self._measure(x, entries, None)
        self.first = entries
        self._record = array("d", entries.values())
        self._latest = (x, entries, best)

    @property
    def x(self) -> Matrix:
        """The newest weights. The next epoch may overwrite them."""
        return self._latest[0]

    @property
    def now(self) -> Entries:
        """The newest entry of each row."""
        return self._latest[1]

    @property
    def epoch(self) -> int:
        return int(self.now["epoch"])

    @property
    def kept(self) -> Snapshot:
        """What the trainer should return: the best weights if asked for, or else the newest."""
        return self._latest[2] or Snapshot(self.epoch, self.x)

    def limit(self, row: str, default: float) -> float:
        """Where the run stops on this row: the goal for "perf", the most epochs for "epoch"."""
        return next((stop.limit for stop in self._stops if stop.row == row), default)

    def record(self, *rows: str) -> Matrix:
        """These rows, with one column for the start and one for each epoch."""
        names = list(self.first)
        end = (self.epoch + 1) * len(names)
        return np.array([self._record[names.index(row) : end : len(names)] for row in rows])

    def entry(self, row: str, epoch: int) -> float:
        return self._record[epoch * len(self.first) + list(self.first).index(row)]

    def train(self, watch: Callable[[], None], every: int) -> None:
        """Run to the end. ``watch`` is called every so many epochs, and may raise ``Halt``."""
        try:
            with np.errstate(all="ignore"):  # overflow is reported once, as divergence
                try:
                    self.ending = self._follow(self._states, watch, every)
                except Stuck as stuck:
                    self.ending = stuck
                    if self.limit("epoch", math.inf) <= LONGEST_STUCK_RECORD:
                        x, entries = self.x, self.now
                        self._follow(((x, entries.copy()) for _ in itertools.count()), watch, every)
        except Halt as halt:
            self.ending = self.ending or halt

    def _follow(self, states: States, watch: Callable[[], None], every: int) -> Stop:
        _, entries, best = self._latest
        tests = [(stop.row, stop.reached, stop.limit, stop) for stop in self._stops]
        in_order, pack = itemgetter(*self.first), Struct(f"{len(self.first)}d").pack
        append, isfinite = self._record.frombytes, math.isfinite  # quicker than extend
        measures, epoch = bool(self._gauges or self._best_by), self.epoch
        records = self._records
        while True:
            for row, reached, limit, stop in tests:
                if reached(entries[row], limit):
                    return stop
            x, entries = next(states)
            epoch += 1
            if not isfinite(entries["perf"]) and self._has_perf:
                del entries["perf"]
                raise Diverged(f"the error overflowed in epoch {epoch}", **entries)
            entries["epoch"] = epoch
            if measures:
                best = self._measure(x, entries, best)
            if records:
                append(pack(*in_order(entries)))
            self._latest = (x, entries, best)  # one assignment completes the epoch
            if every and epoch % every == 0:
                watch()

    def _measure(self, x: Matrix, entries: Entries, best: Snapshot | None) -> Snapshot | None:
        """Add the loop's own rows to ``entries``, and give the best epoch so far."""
        for row, gauge in self._gauges.items():
            entries[row] = gauge(x)
        if self._best_by is None:
            return None
        score = entries[self._best_by]
        if best is None or score < self.now["best"]:
            entries.update(best=score, fails=0)
            return Snapshot(int(entries["epoch"]), x.copy())
        entries.update(best=self.now["best"], fails=self.now["fails"])
        if score > entries["best"]:
            entries["fails"] += 1
        return best
