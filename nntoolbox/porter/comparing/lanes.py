"""The starts that a search tries, as sequences that share its time."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass

from ..program.start import MOST_DRAWS, Start, seeds_from
from .bench import Trial
from .screen import Watch

_YEARS = range(1992, 2031)
COMMON_SEEDS = [0, 1, 2, 42, *range(3, 11), 100, 123, 1234, 12345]
_OTHERS = [
    491218382,  # of the toolbox's demonstrations
    *range(101), 1000, 123456, 1337, 200, 500, *range(111, 1000, 111), 314, 321, 1024, 1111, 4321,
    9999, 10000, 54321, *_YEARS,
]  # fmt: skip
OTHER_SEEDS = [seed for seed in _OTHERS if seed not in COMMON_SEEDS]
# sum(100*clock) is 100 times the sum of the year, month, day, hour, minute and second.
_CLOCKS = sorted(range(100 * _YEARS[0], 100 * (_YEARS[-1] + 185)), key=lambda n: abs(n - 210_500))


@dataclass
class Lane:
    what: str  # for the report
    base: Start
    starts: Iterator[Start]
    watch: Watch
    digits: int  # that agree without it
    share: float  # of the time
    booked: float = 0.0  # seconds, with those of batches under way
    is_over: bool = False
    count: int = 0
    seconds: float = 0.0

    @property
    def pace(self) -> float:
        return self.seconds / self.count if self.count else 0.05


def watch_for(trials: list[Trial]) -> Watch:
    """The first numbers that the first run missed. The others show whether their place is fixed."""
    rows = trials[0].match.differing
    first, *others = ([row for row in rows if row.sought.is_output] or rows)[:3]
    places = {
        (row.rivals, bool(row.origin and not row.origin.variable))
        for trial in trials
        for row in trial.match.rows
        if row.book.rank == first.book.rank
    }
    earlier = itertools.takewhile(lambda row: row is not first, trials[0].match.rows)
    within = first.rivals + sum(row.sought.kind == first.sought.kind for row in earlier)
    is_fixed = places == {(first.rivals, True)}
    return Watch([row.sought for row in [first, *others]], within if is_fixed else None)


def seeded(base: Start, seeds: list[int], has_normal: bool) -> Iterator[Start]:
    forms = ["", "state:", "seed:", "twister:"]
    forms += ["rand:state:", "rand:seed:", "randn:state:", "randn:seed:"] * has_normal
    for number, form in itertools.product(seeds, forms):
        if has_normal or form != "twister:" or not number:  # or else it is the same as rng's
            yield base._replace(seeds=seeds_from(f"{form}{number}"))


def clocked(base: Start, forms: set[str]) -> Iterator[Start]:
    """If both functions are seeded from the clock, they nearly always get the same number."""
    form = min(forms).partition(":")[2] if len(forms) > 1 else min(forms)
    return (base._replace(seeds=seeds_from(f"{form}{number}")) for number in _CLOCKS)


def repeated(chain: list[Trial]) -> list[Start]:
    """The starts of the first hundred runs, if each of these used as many draws."""
    base, steps = chain[0].start, set()
    for start, after in ((trial.start, trial.after) for trial in chain):
        if not after or after.seeds != base.seeds or after.has_checked:
            return []
        steps.add((after.draws - start.draws, after.normal_draws - start.normal_draws))
    (uniform, normal), *others = steps
    counts = range(0 if others else min(100, MOST_DRAWS // max(uniform, normal, 1)))
    return [
        *dict.fromkeys(moved(moved(base, k * uniform, False), k * normal, True) for k in counts)
    ]


def moved(base: Start, draws: int, is_normal: bool) -> Start:
    if is_normal:
        return base._replace(normal_draws=base.normal_draws + draws)
    return base._replace(draws=base.draws + draws)


def used(base: Start, is_normal: bool) -> Iterator[Start]:
    return (moved(base, draws, is_normal) for draws in range(1, MOST_DRAWS))
