"""The line searches: how far to go in a direction."""

import numpy as np

from ...core.checks import Matrix
from ..loop import State
from ..objective import Objective
from .brackets import brent, golden_section, hybrid
from .line import MOST_ROUNDS, Hints, Line, Probe, Search, cubic_step


def _charalambous(line: Line, search: Search, hints: Hints) -> Probe:
    """``srchcha``: widen or narrow a bracket, by thirds or to the least of a cubic."""
    step = max(hints.last, abs(hints.guess) if search.revised else hints.guess)
    A, B = line.start, line.at(step)
    for _ in range(100 if search.revised else MOST_ROUNDS):
        best, width = A if A.value < B.value else B, B.a - A.a
        if width <= hints.tolerance or line.is_good(best, search):
            break
        if search.revised and A.value == B.value:
            break
        if B.slope < 0 and (step > search.minstep or not search.revised):
            step = step / 3 if B.value > A.value else step * 3
        else:
            step = min(max(cubic_step(A, B), search.gama * width), (1 - search.gama) * width)
        C = line.at(A.a + step)
        if C.a > B.a:
            A, B = B, C
        elif C.slope > 0 or C.value > A.value:
            B = C
        else:
            A = C
    return A if A.value < B.value else B


def _shorter(start: Probe, now: Probe, before: Probe | None) -> float:
    """The least of a parabola through the first trial, or of a cubic through the last two."""
    if before is None:
        return -start.slope / (2 * (now.value - start.value - start.slope))
    U, V = ((p.value - start.value - start.slope * p.a) / p.a**2 for p in (now, before))
    cubic, square = (U - V) / (now.a - before.a), (now.a * V - before.a * U) / (now.a - before.a)
    if cubic == 0:
        return -start.slope / (2 * square)
    return float((np.sqrt(square**2 - 3 * cubic * start.slope) - square) / (3 * cubic))


def _backtracking(line: Line, search: Search, hints: Hints) -> Probe:
    """``srchbac``: shrink the step until the value falls enough, then mend a steep ending."""
    found = _backtrack(line, search, max(1, abs(hints.guess)) if search.revised else 1)
    return line.start if search.revised and found.value > line.start.value else found


def _backtrack(line: Line, search: Search, first: float) -> Probe:
    start, length = line.start, np.linalg.norm(line.direction)
    shortest, longest = search.minstep / length, search.maxstep / length
    if search.revised:
        shortest = min(shortest, search.minstep / abs(start.slope))
    steep = search.beta * start.slope

    def is_low(probe: Probe) -> bool:
        if search.revised and probe.value < start.value < -search.alpha * probe.a * start.slope:
            return True  # the usual test asks for a value below 0
        return probe.value <= line.ceiling(probe.a, search)

    now, before = line.at(first), None
    for _ in range(MOST_ROUNDS):
        if is_low(now) or now.a < shortest:
            break
        a = min(max(_shorter(start, now, before), search.low_lim * now.a), search.up_lim * now.a)
        now, before = line.at(a), now
    slope = now.slope  # of the latest point that was low enough
    if not (is_low(now) and slope < steep):
        return now

    if before is None and length < search.maxstep:
        while is_low(now) and slope < steep and now.a < longest:
            now, before = line.at(float(min(2 * now.a, longest))), now
            if is_low(now):
                slope = now.slope
    if before is None or now.a == 1 or (now.a > 1 and now.value <= line.ceiling(now.a, search)):
        return now

    near, far = (now, before) if now.a < before.a else (before, now)
    width = far.a - near.a
    for _ in range(MOST_ROUNDS):
        if not (slope < steep and width > shortest):
            break
        step = max(-slope * width**2 / (2 * (far.value - (near.value + slope * width))), width / 5)
        now = line.at(near.a + step)
        if not is_low(now):
            width, far = step, now
        elif (slope := now.slope) < steep:
            width, near = width - step, now
    return near if slope < steep or (search.revised and near.value < now.value) else now


_BRACKETING = {"srchgol": golden_section, "srchbre": brent, "srchhyb": hybrid}
SEARCHES = {"srchcha": _charalambous, "srchbac": _backtracking, **_BRACKETING}


class Walk:
    """A path of line searches, with what each passes on to the next."""

    def __init__(self, objective: Objective, search: Search) -> None:
        self._objective, self.search = objective, search
        value, gradient = objective.gradient(objective.start)
        self.here = self.before = Probe(1.0, np.float64(value), 0.0, objective.start, gradient)
        self.change = self.here.value  # of the value in the last step; at first, all of it
        self.first_try = search.delta
        self.tolerance = np.float64(search.delta) / search.scale_tol

    def state(self, **entries: float) -> State:
        here = self.here
        length = float(np.linalg.norm(here.gradient))
        return here.x, {"perf": float(here.value), "gradient": length, "step": here.a, **entries}

    def go(self, direction: Matrix) -> None:
        """Search along ``direction``. A search that meets NaN stays where it was."""
        line, search = Line(self._objective, self.here, direction), self.search
        guess = -2 * self.change / line.start.slope
        try:
            found = SEARCHES[search.searchFcn](
                line, search, Hints(self.first_try, guess, self.tolerance)
            )
        except FloatingPointError:
            found = line.start
        self.before, self.here, self.change = self.here, found, found.value - self.here.value
        self.first_try = max(found.a, search.delta)
        if search.revised or search.searchFcn in _BRACKETING:
            self.tolerance = np.float64(self.first_try) / search.scale_tol
