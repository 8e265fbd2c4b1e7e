"""The runs of one search: what was tried, and what each start's neighbours print."""

import itertools
import math
import time
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future

from ..program.start import Start
from .bench import Bench, Limit, Trial
from .lanes import Lane, moved
from .matching import Match
from .workers import Workers

_BATCH = 0.15  # seconds
_FEWEST_PROBES = 5


class Runs:
    def __init__(self, workers: Workers, until: float, progress: Callable[[str], None]) -> None:
        self.workers, self.progress = workers, progress
        self.seconds = until - time.time()
        self.limit = Limit(until, max(self.seconds / 20, 1))
        self.tried: Counter[tuple[str, int | None]] = Counter()
        self.tries = 0  # of whole starts, which raw draws are not
        self.probes: dict[Start, list[Trial]] = defaultdict(list)

    @property
    def is_late(self) -> bool:
        return time.time() > self.limit.until

    def count(self, what: str, start: Start, count: int = 1) -> None:
        self.tried[what, start.release] += count
        self.tries += count
        self.progress(f"{self.tries:,} starts tried; now {what}")

    def trials(self, starts: list[Start], seconds: float = 0) -> Iterator[Trial]:
        limit = self.limit._replace(seconds=seconds or self.limit.seconds)
        return map(Future.result, [self.workers.submit(Bench.trial, s, limit) for s in starts])

    def first_trials(self, starts: list[Start]) -> Iterator[Trial]:
        """The quick ones first, and then the slow. They tell how long a run may take."""
        durations, slow = [], []
        for trial in self.trials(starts):
            first = next(iter(trial.match.differing), None)
            is_lost = first and first.ours and first.sought.label and first.rivals == 1
            if trial.is_cut and first and not is_lost:
                slow.append(trial.start)
            else:
                durations += [trial.seconds] * (not trial.is_cut)
                yield trial
        patience = min(100 * max(durations), self.seconds / 3) if durations else math.inf
        for trial in self.trials(slow, patience):
            durations += [trial.seconds] * (not trial.is_cut)
            yield trial
        if durations:
            self.limit = self.limit._replace(seconds=max(8 * max(durations), 0.3))

    def nudged(self, start: Start, count: int) -> list[Match]:
        limit = Limit(self.limit.until)
        tasks = [self.workers.submit(Bench.trial, start, limit, k + 1) for k in range(count)]
        return [trial.match for task in tasks if not (trial := task.result()).is_cut]

    def probed(self, base: Start, count: int, seconds: float) -> list[Trial]:
        """Runs from other places in the same streams, which show what depends on them."""
        probes, end = self.probes[base], time.time() + seconds
        while len(probes) < count and not self.is_late:
            if len(probes) >= _FEWEST_PROBES and time.time() > end:
                break
            starts = []
            for k in range(len(probes), min(len(probes) + self.workers.count, count)):
                start = moved(base, step := 3001 + 1009 * k, False)
                starts.append(start if base.is_joined else moved(start, step, True))
            probes += self.trials(starts)
        return probes

    def raced(self, lanes: list[Lane]) -> Iterator[tuple[Trial, Start]]:
        """Each lane gets its share of the time, in batches that keep every worker busy.

        Gives the runs that are worth judging, each with its lane's base.
        """
        pending: deque[tuple[Lane, list[Start], Future[tuple[int, float, Trial | None]]]] = deque()
        while not self.is_late:
            going = [lane for lane in lanes if not lane.is_over]
            if going and len(pending) < 2 * self.workers.count:
                lane = min(going, key=lambda lane: lane.booked / lane.share)
                starts = [*itertools.islice(lane.starts, int(_BATCH / lane.pace) + 1)]
                lane.booked, lane.is_over = lane.booked + len(starts) * lane.pace, not starts
                task = self.workers.submit(Bench.sift, starts, self.limit, lane.watch, lane.digits)
                pending.append((lane, starts, task))
                continue
            if not pending:
                return
            lane, starts, task = pending.popleft()
            count, seconds, trial = task.result()
            lane.count, lane.seconds = lane.count + count, lane.seconds + seconds
            self.count(lane.what, lane.base, count)
            if trial:
                lane.starts, lane.is_over = itertools.chain(starts[count:], lane.starts), False
                lane.digits = max(lane.digits, trial.match.digits)
                yield trial, lane.base
