"""What every line search works with: its settings, and the objective along one direction."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ...core.checks import Matrix
from ..objective import Objective

MOST_ROUNDS = 1000  # for the loops that the original could stay in for ever


@dataclass(frozen=True)
class Search:
    """A search's settings, under the toolbox's names. ``revised`` gives the searches of 2008."""

    searchFcn: str
    scale_tol: float
    alpha: float
    beta: float
    delta: float
    gama: float
    low_lim: float
    up_lim: float
    maxstep: float
    minstep: float
    bmax: float
    min_grad: float
    revised: bool


class Hints(NamedTuple):
    """What the steps so far suggest for the next one."""

    last: float  # the step before, or delta if that is more
    guess: float  # the step if the value changed as much again; negative after a fall
    tolerance: float  # the width of bracket at which to stop


class Height(NamedTuple):
    """The value at ``a`` times the direction. Its numbers are NumPy's, which can divide by 0."""

    a: float
    value: float


class Probe(NamedTuple):
    """A ``Height`` with its slope, weights and gradient."""

    a: float
    value: float
    slope: float
    x: Matrix
    gradient: Matrix


class Line:
    """The objective along one direction. NaN raises ``FloatingPointError``."""

    def __init__(self, objective: Objective, start: Probe, direction: Matrix) -> None:
        self._objective, self.direction = objective, direction
        self.start = start._replace(a=np.float64(0), slope=start.gradient.dot(direction))

    def at(self, a: float) -> Probe:
        x = self.start.x + a * self.direction
        value, gradient = self._objective.gradient(x)
        return Probe(np.float64(a), _number(value), gradient.dot(self.direction), x, gradient)

    def height(self, a: float) -> Height:
        """Quicker than ``at``, for the searches that need no slope."""
        value = self._objective.value(self.start.x + a * self.direction)
        return Height(np.float64(a), _number(value))

    def ceiling(self, a: float, search: Search) -> float:
        """The value to get below at ``a``, for the fall to be enough."""
        return self.start.value + search.alpha * a * self.start.slope

    def is_good(self, probe: Probe, search: Search) -> bool:
        """Whether the value has fallen enough, and the slope is flat enough."""
        is_flat = abs(probe.slope) <= abs(search.beta * self.start.slope)
        return is_flat and probe.value <= self.ceiling(probe.a, search)


def _number(value: float) -> float:
    if math.isnan(value):
        raise FloatingPointError
    return np.float64(value)


def cubic_step(A: Probe, B: Probe) -> float:
    """How far beyond A the cubic through both points is least. NaN if it has no least."""
    width = B.a - A.a
    z = 3 * (A.value - B.value) / width + A.slope + B.slope
    root = np.sqrt(z * z - A.slope * B.slope)
    divisor = B.slope - A.slope + 2 * root
    return width * (1 - (B.slope + root - z) / divisor) if divisor else math.inf
