"""The verdict on each number of a printout."""

from collections import Counter
from itertools import groupby
from typing import NamedTuple

import numpy as np

from ..problems import Place
from . import pairing
from .numbers import Number
from .output import Origin, Output, Sought, agrees

SAME, SIGN, DIFFERS = "same", "sign", "differs"
Timings = set[tuple[Place, str]]  # the lines and labels with which a script says how long it took


class Row(NamedTuple):
    sought: Sought
    verdict: str
    ours: Number | None  # what agrees with it, or else stands in its place
    origin: Origin | None
    rivals: int  # how many printed numbers might have stood there

    @property
    def book(self) -> Number:
        return self.sought.number


class Match(NamedTuple):
    rows: list[Row]
    left_out: list[Number]  # long numbers in prose, for which the script has nothing

    @property
    def differing(self) -> list[Row]:
        return [row for row in self.rows if row.verdict == DIFFERS]

    @property
    def is_whole(self) -> bool:
        return bool(self.rows) and not self.differing

    @property
    def digits(self) -> int:
        return sum(row.book.digits for row in self.rows if row.verdict != DIFFERS)

    def values(self, rows: list[Row]) -> np.ndarray:
        """What this run has for the same numbers of the book; NaN for nothing."""
        mine = {row.book.rank: row.ours.value for row in self.rows if row.ours}
        return np.array([mine.get(row.book.rank, np.nan) for row in rows])


def match(book: list[Number], ours: Output, timings: Timings) -> Match:
    blocks = groupby(ours.sought(book), lambda each: each.number.block)
    sought = [each for _, block in blocks for each in _as_printed(list(block), ours)]
    result = _match(sought, ours, timings)
    if len(result.left_out) > sum(row.book.is_precise for row in result.rows):  # too many to ignore
        sought = [s._replace(is_output=s.is_output or s.number in result.left_out) for s in sought]
        return _match(sought, ours, timings)
    return result


def _as_printed(block: list[Sought], ours: Output) -> list[Sought]:
    """A book may lay an oblong matrix on its side."""
    sizes = Counter(each.number.row for each in block)
    (width, *others), height = set(sizes.values()), len(sizes)
    if others or 1 in (width, height) or width == height or len(ours.agreeing(block)):
        return block
    down = [each._replace(key=None) for k in range(width) for each in block[k::width]]
    return down if len(ours.agreeing(down)) else block


def _match(sought: list[Sought], ours: Output, timings: Timings) -> Match:
    pairs = pairing.agreeing(sought, ours)
    others = pairing.stand_ins(sought, pairs, ours)
    # Part of a run of short numbers may be right. If all of it is, it is out of order.
    wrong = {
        k for k, j in others.items() if not agrees(sought[k].number, ours.value[j], ours.slack[j])
    }
    lone = {k for k, each in enumerate(sought) if each.is_output} - {*pairs, *others}
    wrong_blocks = {sought[k].number.block for k in (*wrong, *lone)}
    # Those of one label come in order, so each that the book shows leaves the others less room.
    shown = {
        (s.kind, s.number.label, s.number.value if s.number.is_precise else k)
        for k, s in enumerate(sought)
        if s.is_output
    }
    counts = Counter((kind, label) for kind, label, _ in shown)
    kinds = {each.kind: each for each in sought}
    places = {kind: int(ours.is_printed[ours.fitting(each)].sum()) for kind, each in kinds.items()}
    agreed = {sought[k].number.value for k in pairs}
    result = Match([], [])
    for k, each in enumerate(sought):
        number, j = each.number, pairs.get(k, others.get(k))
        mine = None if j is None else ours.numbers[j]
        origin = ours.origins[mine.line] if mine else None
        if mine and origin and (origin.place, mine.label) in timings:
            continue
        if each.is_output:
            is_aside = not mine and number.is_precise and number.value in agreed  # a summary
        elif k in pairs:
            is_aside = number.digits == 1 or number.is_quote
        elif not (is_aside := len(ours.agreeing([each])) > 0) and not mine:
            is_aside = True
            result.left_out.extend([number] * (number.is_precise and not number.is_quote))
        if not is_aside:
            verdict = DIFFERS
            if mine and (k in pairs or (k not in wrong and number.block in wrong_blocks)):
                verdict = SIGN if mine.value < 0 < number.value else SAME
            rivals = max(places[each.kind] - max(counts[each.kind, number.label] - 1, 0), 1)
            result.rows.append(Row(each, verdict, mine, origin, rivals))
    return result
