"""Whether an agreement means anything, and whether rounding explains a difference."""

import math

import numpy as np

from .matching import DIFFERS, SIGN, Match, Row
from .output import rounding

ONE_IN = 1000


def _unit(row: Row) -> float:
    return max(row.book.unit, 2 * rounding(row.ours) if row.ours else 0)


def _by_digits(row: Row) -> float:
    """The chance of hitting it, if all its digits but the first are left to chance."""
    size = max(abs(row.book.value), _unit(row))
    return _unit(row) / 10 ** np.ceil(np.log10(min(size, 1e300) * 1.001))


def is_pinned(match: Match) -> bool:
    """Whether a run's agreement is more than having some such number in a long output."""
    chances = [row.rivals * _by_digits(row) for row in match.rows]
    return (
        any(row.rivals == 1 for row in match.rows) or math.prod(min(c, 1) for c in chances) < 0.05
    )


def _step(values: np.ndarray, unit: float) -> float:
    """What all differ by multiples of: a score of 93.3333% has six digits, but few values."""
    if abs(values).max() > 1e9:
        return unit
    parts = np.arange(1, min(0.1 / unit, 10_000) + 1)
    scaled = np.outer(parts, values)
    fits = np.flatnonzero((abs(scaled - scaled.round()) <= parts[:, None] * unit / 2).all(1))
    whole = scaled[fits[0]].round().astype(np.int64) if len(fits) else np.zeros(1, np.int64)
    return max(np.gcd.reduce(whole - whole[0]) / parts[fits[0]] if len(fits) else 0, unit)


def _by_spread(row: Row, others: np.ndarray) -> float:
    """The chance that another start hits it, judging by how near these came."""
    others = others[abs(others) < 1e300]
    if len(others) < 3 or abs(row.book.value) > 1e300:
        return 1.0
    if row.book.value > 0 and (row.verdict == SIGN or row.book.digits > 2):
        others = abs(others)
    unit, misses = _unit(row), np.sort(abs(others - row.book.value))
    step = _step(np.append(others, row.book.value), unit)
    if hits := int((misses < 0.75 * step).sum()):
        return (hits + 1) / (len(others) + 1)
    distinct = np.unique(others)
    if 1 < len(distinct) < len(others) and np.median(np.diff(distinct)) > 100 * unit:
        return 1 / len(others)  # starts share values that lie far apart, as an adaptive rate's do
    rank = max(2, len(others) // 4)
    return min(max(step * (rank + 1) / (len(others) * misses[rank]), _by_digits(row)), 1.0)


def chance(match: Match, controls: list[Match], usual: Match | None = None) -> float:
    """That one other start agrees as well. ``controls`` are runs from other starts.

    Digits that every start prints count for nothing, unless the ``usual`` release lacks them.
    A number that follows from others counts only for what is new in it.
    """
    first = match.differing[0].book.rank if match.differing else np.inf
    rows = [row for row in match.rows if row.verdict != DIFFERS]
    if 3 * len(match.differing) > sum(row.book.is_precise for row in rows):  # it is no misprint
        rows = [row for row in rows if row.book.rank < first]
    rows = sorted(rows, key=lambda row: (row.book.digits < 3, row.book.rank))[:100]
    table = (
        np.array([control.values(rows) for control in controls]).reshape(len(controls), len(rows)).T
    )
    lacking = {row.book.rank for row in usual.differing} if usual else set()
    singles = []
    for row, others in zip(rows, table):
        is_fixed = row.book.rank in lacking and row.ours and (others == row.ours.value).all()
        single = _by_digits(row) * row.rivals if is_fixed else _by_spread(row, others)
        # Past a difference, any of the numbers might have been the lucky one.
        singles.append((single * (len(match.rows) if row.book.rank > first else 1), is_fixed))
    total, basis, seen = 1.0, np.zeros((0, len(controls))), set()
    for k in np.argsort([single for single, _ in singles]):
        single, is_fixed = singles[k]
        if single >= 1 or abs(rows[k].book.value) in seen:
            continue
        seen.add(abs(rows[k].book.value))
        if not is_fixed:
            ranks = (table[k][:, None] > table[k]).sum(1) - (table[k][:, None] < table[k]).sum(1)
            new = ranks - ranks @ basis.T @ basis
            if (share := np.linalg.norm(new) / (np.linalg.norm(ranks) or 1)) < 0.3:
                continue
            basis, single = np.vstack([basis, new / np.linalg.norm(new)]), min(single / share, 1)
        total *= single
    return float(total)


def rounding_explains(match: Match, nudged: list[Match]) -> bool:
    """Whether runs from the same start but for its 15th digit stray about as far as the book."""
    rows = match.differing
    book, ours = np.array([row.book.value for row in rows]), match.values(rows)
    others = np.array([other.values(rows) for other in nudged]).reshape(len(nudged), len(rows))
    with np.errstate(all="ignore"):
        has_moved = (abs(others - ours) > abs(book - ours) / 100) | (
            np.isnan(others) != np.isnan(ours)
        )
        is_near = abs(book - ours) < 4 * np.array([_unit(row) for row in rows])
    is_near &= [row.book.digits > 3 for row in rows]
    # Once two runs have parted altogether, they print other lines.
    is_past = np.logical_or.accumulate(has_moved.any(0)) & np.array(
        [not row.book.is_precise or not row.ours for row in rows]
    )
    return bool(has_moved.any() and (has_moved.any(0) | is_near | is_past).all())
