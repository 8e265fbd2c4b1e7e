"""Which of our numbers agrees with each of the book's, or else stands in its place."""

from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise

import numpy as np

from .output import Output, Sought

_LARGE = 200  # in a matrix of more numbers, some agree by chance, so each line must match whole
Pairs = dict[int, int]  # the book's place, and ours


def _runs(sought: list[Sought], among: Iterable[int], ours: Output) -> Iterator[list[int]]:
    """What must match in one piece: a matrix, if it can; and short numbers, such as 0 1 1 0."""

    def matrix(k: int) -> tuple[int, str, bool]:
        return sought[k].number.block, sought[k].number.label, sought[k].is_output

    def piece(k: int) -> int:
        return -1 if sought[k].number.digits < 3 and sought[k].number.form != "loose" else k

    for _, group in groupby(among, matrix):
        if len(whole := list(group)) == 1 or len(ours.agreeing([sought[k] for k in whole])):
            yield whole
        elif len(whole) > _LARGE:
            yield from (list(run) for _, run in groupby(whole, lambda k: sought[k].number.line))
        else:
            yield from (list(run) for _, run in groupby(whole, piece))


def _in_order(sought: list[Sought], among: Iterable[int], ours: Output, taken: Pairs) -> Pairs:
    """The pairing in order that has the most agreeing digits."""
    best, steps = np.zeros(len(ours.value) + 1), []  # with the first so many of ours
    is_free = np.ones(len(ours.value), bool)
    is_free[[*taken.values()]] = False
    for run in _runs(sought, among, ours):
        starts = ours.agreeing([sought[k] for k in run])
        starts = starts[is_free[starts]]
        worth = sum(sought[k].number.digits + 4 * sought[k].is_output for k in run)
        scores = best[starts] + worth - 0.01 * ~ours.is_printed[starts]
        if (is_better := scores > best[starts + len(run)]).any():
            starts, scores = starts[is_better], scores[is_better]
            steps.append((run, starts, scores, best[starts]))
            best[starts + len(run)] = scores
            np.maximum.accumulate(best, out=best)
    pairs, score, end = {}, best[-1], len(ours.value)
    for run, starts, scores, before in reversed(steps):
        if len(ways := np.flatnonzero((scores == score) & (starts + len(run) <= end))):
            score, end = before[ways[0]], int(starts[ways[0]])
            pairs.update({k: end + offset for offset, k in enumerate(run)})
    return pairs


def _torn(sought: list[Sought], pairs: Pairs, ours: Output) -> set[int]:
    """The book's matrices that lie across two of ours, as they do from a few draws too early."""

    def is_matrix(j: int) -> bool:
        return (
            ours.numbers[j].form == "bare"
            and (ours.block[max(j - 1, 0) : j + 2] == ours.block[j]).sum() > 1
        )

    torn = set()
    for (k, i), (next_k, j) in pairwise(sorted(pairs.items())):
        a, b = sought[k].number, sought[next_k].number
        is_one = (a.block, a.label) == (b.block, b.label) and (
            a.label[-1:] not in ":" or a.line == b.line
        )
        if is_one and ours.block[i] != ours.block[j] and (is_matrix(i) or is_matrix(j)):
            torn |= {a.block} if ours.label[i] and ours.label[j] else set()
    return torn


def agreeing(sought: list[Sought], ours: Output) -> Pairs:
    pairs = _in_order(sought, range(len(sought)), ours, {})
    seen = {sought[k].number.label for k in pairs}
    for label, group in groupby(range(len(sought)), lambda k: sought[k].number.label):
        if label and label not in seen:  # a book may show the variables in an order of its own
            pairs |= _in_order(sought, [k for k in group if sought[k].is_output], ours, pairs)
    torn = _torn(sought, pairs, ours)
    return {k: j for k, j in pairs.items() if sought[k].number.block not in torn}


def _for_prose(sought: Sought, free: np.ndarray, ours: Output, more: int) -> np.ndarray:
    """A short number in prose is no result, unless nothing else can be meant."""
    number, free = sought.number, free[ours.is_printed[free]]
    is_alike = ours.is_whole[free] == number.is_whole
    if not number.is_precise:
        is_alike &= abs(ours.value[free] - number.value) <= abs(number.value) / 2
        is_alike &= len(free) <= more and (number.digits > 1 or number.form != "loose")
    return free[is_alike][np.argsort(abs(ours.value[free[is_alike]] - number.value))[:1]]


def _opening(run: list[Sought], free: np.ndarray, ours: Output, more: int) -> np.ndarray:
    """Where a block of the book starts among these: by its name, its size or its value."""
    first = run[0].number
    if not run[0].label:
        name = first.label.removesuffix("0")  # W10 is W1 at the start
        is_named = np.isin(ours.label[free], [first.label, name]) & bool(name)
        if is_named.any():
            free = free[is_named]
    _, starts, sizes = np.unique(ours.block[free], return_index=True, return_counts=True)
    if len(run) > 1 and (fits := starts[sizes == len(run)]).size:
        misses = abs(ours.value[free[fits]] - first.value) * bool(run[0].label and len(free) > more)
        return free[fits[np.lexsort([misses, ~ours.is_printed[free[fits]]])[0]] :]
    if len(set(ours.label[free])) > 1 or ours.is_printed[free].any():
        free = free[ours.is_printed[free]]
    if len(run) == 1 and len(free) > more:
        return free[[np.argmin(abs(ours.value[free] - first.value))]]
    return free


def stand_ins(sought: list[Sought], pairs: Pairs, ours: Output) -> Pairs:
    """For the numbers without a partner, those of ours between the partners of their neighbours."""
    is_free = np.ones(len(ours.value), bool)
    is_free[[*pairs.values()]] = False
    firm = {k: j for k, j in pairs.items() if sought[k].is_output or sought[k].number.is_precise}
    ends, end = {}, (len(sought), len(is_free))
    for k in reversed(range(len(sought))):
        ends[k] = end = (k, firm[k]) if k in firm else end

    def part(k: int) -> tuple[object, ...]:
        return k in pairs, sought[k].number.block, sought[k].kind, sought[k].is_output or -k - 1

    found, after = {}, -1
    for _, group in groupby(range(len(sought)), part):
        run = list(group)
        if run[0] in pairs:
            after = firm.get(run[-1], after)
            continue
        first, (next_firm, before) = sought[run[0]], ends[run[0]]
        fitting = ours.fitting(first)[is_free[ours.fitting(first)]]
        free = fitting[(fitting > after) & ((fitting < before) | (before < after))]
        free = free if len(free) or not first.label else fitting
        more = sum(s.kind == first.kind for s in sought[run[0] : min(next_firm, run[0] + 200)])
        if not first.is_output:
            free = _for_prose(first, free, ours, more)
        if len(free) and not (run[0] and sought[run[0] - 1].number.block == first.number.block):
            free = _opening([sought[k] for k in run], free, ours, more)
        for k, j in zip(run, free.tolist()):
            found[k], is_free[j] = j, False
            after = j if first.is_output else after
    return found
