"""The training loop. It knows nothing of networks, and neither prints nor draws."""

import itertools
import math
from array import array
from collections.abc import Callable, Iterator

import numpy as np

from ..core.checks import Matrix

# An update rule yields the state before training and then the state after each epoch: the error,
# the flat weights, and the rate (lr or mu). It leaves those weights alone until its next yield.
State = tuple[float, Matrix, float]
States = Iterator[State]

LONGEST_STUCK_RECORD = 10**7


class Halt(Exception):
    """Raised by a rule that cannot go on. The text says why."""

    def __init__(self, reason: str, rate: float) -> None:
        super().__init__(reason)
        self.rate = rate


class Stuck(Halt):
    """Every later epoch would repeat the last one."""


class Diverged(Halt):
    """The error or a weight is no longer finite."""


class Run:
    """One training run. At any moment, Ctrl-C included, it describes a complete epoch."""

    def __init__(self, states: States, max_epoch: int, goal: float) -> None:
        self.max_epoch, self.goal = max_epoch, goal
        self.halt: Halt | None = None
        self._states = states
        with np.errstate(all="ignore"):
            state = next(states)
        if not math.isfinite(state[0]):
            raise ValueError("the error overflows before training: scale the data or weights down")
        self._errors, self._rates = array("d", [state[0]]), array("d", [state[2]])
        self.first_error = state[0]
        self._latest = (0, state)

    @property
    def epoch(self) -> int:
        return self._latest[0]

    @property
    def state(self) -> State:
        return self._latest[1]

    def record(self, with_rates: bool = False) -> Matrix:
        """TR: the error before training and after each epoch, perhaps above the rates."""
        rows = [self._errors, self._rates] if with_rates else [self._errors]
        return np.array([row[: self.epoch + 1] for row in rows])

    def train(self, watch: Callable[[], bool], every: int) -> None:
        """Run to the end. ``watch`` is called every so many epochs; True from it stops the run."""
        try:
            with np.errstate(all="ignore"):  # overflow is reported once, as divergence
                self._follow(self._states, watch, every)
        except Halt as halt:
            self.halt = halt
            if isinstance(halt, Stuck) and self.max_epoch <= LONGEST_STUCK_RECORD:
                self._follow(itertools.repeat(self.state), watch, every)

    def _follow(self, states: States, watch: Callable[[], bool], every: int) -> None:
        goal, errors, rates, isfinite = self.goal, self._errors, self._rates, math.isfinite
        if self.state[0] < goal:
            return
        for epoch, state in zip(range(self.epoch + 1, self.max_epoch + 1), states):
            error, _, rate = state
            if not isfinite(error):
                raise Diverged(f"the error overflowed in epoch {epoch}", rate)
            errors.append(error)
            rates.append(rate)
            self._latest = (epoch, state)  # one assignment completes the epoch
            if (every and epoch % every == 0 and watch()) or error < goal:
                return
