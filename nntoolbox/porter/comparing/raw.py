"""A number that is only a scaled draw, such as a weight from ``rands``, is found without a run.

These tasks need no bench, but they move the streams, so they are for a worker too.
"""

import time
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from ...core.streams.shared import shared
from ..program.start import Start
from .bench import Limit, Trial
from .matching import DIFFERS, Row
from .numbers import Number
from .output import agrees

_REACH = 20_000  # among how many of a run's first draws a printed one is sought
_BATCH = 2**17
_MOST_CLUES, _MOST_HITS = 6, 8


class Clue(NamedTuple):
    book: Number
    is_normal: bool
    draw: int  # which of the run's draws it is made from
    slope: float
    offset: float
    slack: float


def _stream(start: Start, is_normal: bool) -> Callable[[int], np.ndarray]:
    start.begin()
    return shared.standard_normal if is_normal else shared.random


def find_clues(_: object, trials: list[Trial]) -> list[Clue]:
    """The first differing numbers that lie on a straight line with one draw, over these runs."""
    if len(trials) < 4:
        return []
    rows = [r for r in trials[0].match.rows if r.verdict == DIFFERS and r.book.digits > 1][:40]
    values = np.array([trial.match.values(rows) for trial in trials]).T
    for is_normal in (False, True):
        draws = np.array([_stream(trial.start, is_normal)(_REACH) for trial in trials])
        clues = [_clue(row, ours, draws, is_normal) for row, ours in zip(rows, values)]
        if found := [clue for clue in clues if clue][:_MOST_CLUES]:
            return found
    return []


def _clue(row: Row, ours: np.ndarray, draws: np.ndarray, is_normal: bool) -> Clue | None:
    unit = max(row.ours.unit, 1e-12) if row.ours else np.inf
    if not ((abs(ours) < 1e100).all() and np.ptp(ours) > 30 * unit):
        return None
    x, y = draws - draws.mean(0), ours - ours.mean()
    slopes = y @ x / (x * x).sum(0)
    misses = abs(y[:, None] - slopes * x).max(0)
    if misses[k := int(misses.argmin())] > 2 * unit:
        return None
    offset = ours.mean() - slopes[k] * draws[:, k].mean()
    return Clue(row.book, is_normal, k, slopes[k], offset, 5 * unit)


def scan(
    _: object, start: Start, clues: list[Clue], most: int, limit: Limit
) -> tuple[int, list[int]]:
    """How many more draws were tried, and after how many of them the clues all fit."""
    draw, span = _stream(start, clues[0].is_normal), max(clue.draw for clue in clues)
    ahead, done, hits = draw(span), 0, list[int]()
    while done < most and time.time() < limit.until and not hits:
        size = min(_BATCH, most - done)
        values = np.concatenate([ahead, draw(size)])
        first, *others = clues
        at = np.flatnonzero(_fits(first, values[first.draw : first.draw + size]))
        for clue in others:
            at = at[_fits(clue, values[at + clue.draw])]
        hits += (done + at).tolist()
        ahead, done = values[size:], done + size
    return done, hits[:_MOST_HITS]


def _fits(clue: Clue, draws: np.ndarray) -> bool | np.ndarray:
    return agrees(clue.book, clue.slope * draws + clue.offset, np.array(clue.slack))
