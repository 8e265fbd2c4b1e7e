"""Try starts, the cheapest first, until one gives the book's numbers."""

import math
import time
from collections.abc import Iterator
from dataclasses import dataclass, replace

from ..problems import PortError
from ..program.start import START_UP, Start, seeds_from
from . import lanes, luck, raw
from .bench import Trial
from .lanes import Lane
from .matching import DIFFERS
from .runs import Runs
from .script import Script

_SHARES = {7: 6.0, 6: 1.5, 4: 1.5, 2: 0.3}  # of the time, for a script with networks
_FIRST_RUNS, _MOST_RUNS, _PROBES, _NUDGES = 3, 20, 6, 6
_CONTROLS = [(16, 0.3), (40, 2.0)]  # how many, and for how many seconds; then more, if in doubt
_NEAR_DRAWS, _RAW_DRAWS = 100_000, 10_000_000


@dataclass
class Finding:
    trial: Trial
    chance: float = 1.0  # that so many tries agree as well by luck
    tries: int = 1
    runs: int = 0  # the earlier ones that lead to its start
    is_rounding: bool | None = None  # whether that explains where it differs; None if not tried

    @property
    def is_sure(self) -> bool:
        return self.chance < 1 / luck.ONE_IN

    @property
    def is_match(self) -> bool:
        return self.is_sure and (self.trial.match.is_whole or bool(self.is_rounding))


Findings = Iterator[Finding | None]


class Search:
    """A base is a release's fresh start, with the user's options."""

    def __init__(self, script: Script, runs: Runs, given: Start, releases: list[int]) -> None:
        self.script, self.runs, self.given, self._releases = script, runs, given, releases
        self.is_random = False  # whether the numbers that differ depend on the start
        self.strides: dict[Start, int] = {}  # runs that are told by their draws alone
        self._has_normal = script.mentions("randn|normrnd|mvnrnd|nngenc")
        self._clocks = {form for form, _ in script.clock_seeds() if not given.seeds}
        self._fresh: dict[Start, Trial] = {}
        self._chains: dict[Start, list[Trial]] = {}  # each base's runs, one after another

    def result(self, searches: bool = True) -> Finding:
        """A match; or else the run that came nearest."""
        starts = [self.given, *(self.given._replace(release=r) for r in self._releases)]
        for trial in self.runs.first_trials([*dict.fromkeys(starts)]):
            self.runs.count("releases", trial.start)
            self._fresh[trial.start] = trial
            if trial.match.is_whole and trial.start == self.given:
                return Finding(trial, 0.0 if luck.is_pinned(trial.match) else 1.0)
            if trial.match.is_whole and (found := self._judged(trial, trial.start)):
                return found
        bases = _distinct([self._fresh[start] for start in dict.fromkeys(starts)])
        best = Finding(max(bases or [self._fresh[self.given]], key=lambda base: base.match.digits))
        try:
            for found in filter(None, self._findings(bases) if searches else []):
                if found.trial.match.is_whole:
                    return found
                if not best.is_sure or found.trial.match.digits > best.trial.match.digits:
                    best = found
                    if (best := self._followed(found)).is_match:
                        break
        except PortError:  # a run was stuck in one long step
            if not self.runs.is_late:
                raise
        return best

    def _findings(self, bases: list[Trial]) -> Findings:
        self.runs.probes.update({base.start: [base] for base in bases})
        if self._clocks:
            yield from self._clocked(bases)
            return
        self._chains = {base.start: [base] for base in bases}
        yield from self._earlier_runs(_FIRST_RUNS)
        varying = [base for base in bases if self._varies(base)]
        self.is_random = bool(varying)
        for base in sorted(bases, key=lambda base: -base.match.digits):
            if base.match.digits > 5 and not varying:
                yield Finding(base, 0.0)  # nothing is left to chance, but it may drift
            elif any(row.book.is_precise and row.verdict != DIFFERS for row in base.match.rows):
                yield self._judged(base, base.start)
        for chain in self._chains.values():
            self.strides |= {start: k for k, start in enumerate(lanes.repeated(chain))}
        yield from self._scanned(varying)
        racing = [lane for base in varying for lane in self._lanes(base, base is varying[0])]
        yield from self._earlier_runs(_MOST_RUNS)
        yield from (self._judged(*hit) for hit in self.runs.raced(racing))

    def _varies(self, base: Trial) -> bool:
        probes, rows = self.runs.probed(base.start, _PROBES, 1.0), base.match.differing
        return len({probe.match.values(rows).tobytes() for probe in probes}) > 1

    def _judged(self, trial: Trial, base: Start, runs: int = 0, tries: int = 0) -> Finding | None:
        """A whole match, sure or not; or the sure match of a part."""
        tries, is_whole = tries or self.runs.tries, trial.match.is_whole
        usual = self._fresh.get(self.given) if trial.start == base and is_whole else None
        for count, seconds in _CONTROLS:
            probes = self.runs.probed(trial.start if self._clocks else base, count, seconds)
            controls = [probe.match for probe in probes if probe.start != trial.start]
            chance = tries * luck.chance(trial.match, controls, usual.match if usual else None)
            if chance < luck.ONE_IN**-2 or (chance > 0.5 and not is_whole):
                break
        found = Finding(trial, chance, tries, runs)
        return found if found.is_sure or is_whole else None

    def _earlier_runs(self, most: int) -> Findings:
        end = time.time() + self.runs.seconds / 6
        while time.time() < end and not self.runs.is_late:
            afters = {
                base: after
                for base, chain in self._chains.items()
                if (after := chain[-1].after) and after != chain[-1].start and len(chain) <= most
            }
            if not afters:
                return
            for base, trial in zip(afters, self.runs.trials([*afters.values()])):
                self.runs.count("earlier runs", base)
                self.runs.probes[base].append(trial)
                (chain := self._chains[base]).append(trial)
                if trial.match.is_whole or trial.match.digits > chain[0].match.digits + 3:
                    yield self._judged(trial, base, len(chain) - 1)

    def _scanned(self, bases: list[Trial]) -> Findings:
        runs, submit = self.runs, self.runs.workers.submit
        tasks = {base.start: submit(raw.find_clues, runs.probes[base.start]) for base in bases}
        clues = {base: task.result() for base, task in tasks.items() if task.result()}
        own = [(base, base) for base in clues]
        mixed = [  # such as release 4 in a MATLAB that had the twister
            (base, base._replace(seeds=seeds_from(seed)))
            for base in clues
            for seed in dict.fromkeys(START_UP.values())
            if seed != START_UP[base.release] and self._fresh[base].era and not base.seeds
        ]
        for most, streams in [(_NEAR_DRAWS, own + mixed), (_RAW_DRAWS, own)]:
            scans = [
                submit(raw.scan, start, clues[base], most, runs.limit) for base, start in streams
            ]
            for (base, start), scan in zip(streams, scans):
                runs.tried["raw draws", base.release], hits = scan.result()
                starts = [lanes.moved(start, hit, clues[base][0].is_normal) for hit in hits]
                for hit, trial in zip(hits, runs.trials(starts)):
                    found = self._judged(trial, base, tries=(hit + 1) * len(streams) + runs.tries)
                    yield found if found and found.is_sure else None  # a seed may yet be surer

    def _lane(self, what: str, base: Trial, starts: Iterator[Start], share: float = 1) -> Lane:
        release = base.start.release or 7
        share *= _SHARES[release] if base.era else 1 + (release == self.given.release)
        if base.era > release:  # the script's calls are of a later MATLAB
            share /= 10
        watch = lanes.watch_for([base, *self.runs.probes[base.start]])
        return Lane(what, base.start, starts, watch, base.match.digits, share)

    def _draw_lanes(self, base: Trial) -> Iterator[Lane]:
        yield self._lane("draws already used", base, lanes.used(base.start, False))
        if self._has_normal and not base.start.is_joined:
            yield self._lane("normal draws already used", base, lanes.used(base.start, True))

    def _lanes(self, base: Trial, is_first: bool) -> Iterator[Lane]:
        start = base.start
        if later := lanes.repeated(self._chains[start])[len(self._chains[start]) :]:
            del self._chains[start]
            yield self._lane("earlier runs", base, iter(later[:_MOST_RUNS]), 20)
        # A seed undoes all that a release means to a script without networks.
        if not start.seeds and (is_first or (base.era and start.release != 2)):
            for seeds, share in [(lanes.COMMON_SEEDS, 20), (lanes.OTHER_SEEDS, 1)]:
                yield self._lane("seeds", base, lanes.seeded(start, seeds, self._has_normal), share)
        yield from self._draw_lanes(base)

    def _clocked(self, bases: list[Trial]) -> Findings:
        """``sum(100*clock)`` has only some 20,000 values."""
        self.is_random, racing = True, []
        if self.script.mentions(r"100 \* clock|clock\(\) \* 100"):
            for base in [b for b in bases if b.era and b.start.release != 2] or bases[:1]:
                starts = lanes.clocked(base.start, self._clocks)
                self.runs.probes[base.start] += self.runs.probed(next(starts), _PROBES, 1.0)
                racing.append(
                    self._lane(
                        "seeds from the clock", base, lanes.clocked(base.start, self._clocks)
                    )
                )
        yield from (self._judged(*hit) for hit in self.runs.raced(racing))

    def _followed(self, found: Finding) -> Finding:
        """The first numbers agree. The rest may need another release, or be lost to rounding."""
        start, runs = found.trial.start, self.runs
        others = [
            start.under(r) for r in self._releases if r != start.release and not start.has_checked
        ]
        for trial in runs.trials(
            [start] * found.trial.is_cut + others, math.inf if found.trial.is_cut else 0
        ):
            if (
                trial.match.is_whole
                or trial.match.digits > found.trial.match.digits + 3
                or trial.start == start
            ):
                found = replace(found, trial=trial, runs=found.runs * (trial.start == start))
            if trial.match.is_whole:
                return found
        runs.progress("disturbing the start")
        start, has_failed = found.trial.start, found.trial.failure and not found.trial.is_cut
        if not has_failed and (nudged := runs.nudged(start, _NUDGES)):
            found.is_rounding = luck.rounding_explains(found.trial.match, nudged)
        if found.is_rounding or start.is_joined or not self._has_normal:
            # Only a start a few draws away can do better.
            soon = min(runs.limit.until, time.time() + runs.seconds / 15)
            runs.limit = runs.limit._replace(until=soon)
        elif start not in self._fresh and not found.runs and self._varies(found.trial):
            # Of the two streams, one may be right.
            for trial, _ in runs.raced([*self._draw_lanes(found.trial)]):
                if trial.match.is_whole and (whole := self._judged(trial, start)) and whole.is_sure:
                    return whole
        return found


def _distinct(trials: list[Trial]) -> list[Trial]:
    """Without the releases that lack some of the book's lines, or that repeat another."""

    def labels(trial: Trial) -> int:
        return len({row.sought.label for row in trial.match.rows} - {""})

    trials = [trial for trial in trials if trial.start.release] or trials
    most, bases = max(labels(t) for t in trials), dict[object, Trial]()
    for trial in trials:
        ours = [row.ours for row in trial.match.rows]
        if trial.is_cut or (labels(trial) == most and any(ours)):
            bases.setdefault((trial.start.is_joined or trial.start.release, *ours), trial)
    return [base for base in bases.values() if base.match.differing]
