"""The laws that make the analysis of branches and loops right, and make it end."""

import os
import random

from nntoolbox.porter.analysis import lattice
from nntoolbox.porter.analysis.lattice import ANYTHING, May, join, widen
from nntoolbox.porter.analysis.spans import ANY_LENGTH, POSITIVE, Symbol, as_length, exactly

TRIALS = int(os.environ.get("TRIALS", 300))


def span(pick):
    number = exactly(pick([0, 1, 1, 2, 7, 2**30]))
    named = ANY_LENGTH.named(Symbol(pick([1, 2]), "n")).plus(exactly(pick([0, 1])))
    return pick([number, number.loose(), as_length(number), ANY_LENGTH, POSITIVE, named])


def known(pick, depth=2):
    rows, columns = (pick([exactly(pick([0, 1, 3])), as_length(span(pick))]) for _ in "rc")
    choices = [
        *[ANYTHING, lattice.TRUTH, lattice.STRING, lattice.FUNCTION, lattice.NETWORK],
        lattice.integer(span(pick)),
        lattice.scalar(span(pick)),
        lattice.matrix(rows, columns),
        lattice.simplified(rows, columns, pick([May.USUAL, May.TEXT, May.NUMBER | May.CUBE])),
    ]
    if depth and pick([0, 1]):
        fields = {name: known(pick, depth - 1) for name in pick(["", "a", "ab"])}
        item = known(pick, depth - 1)
        choices = [lattice.cell(rows, columns, item), lattice.struct(fields, pick([True, False]))]
    return pick(choices)


def triples():
    pick = random.Random(1).choice
    return [(known(pick), known(pick), known(pick)) for _ in range(TRIALS)]


def test_join_is_a_least_upper_bound():
    for a, b, c in triples():
        assert join(a, ANYTHING) == ANYTHING
        assert join(a, a) == a
        assert join(a, b) == join(b, a)
        assert join(join(a, b), c) == join(a, join(b, c))
        assert join(a, join(a, b)) == join(a, b)


def test_widening_covers_both_values():
    for a, b, _ in triples():
        wide = widen(a, b)
        assert join(wide, a) == wide == join(wide, b)
        assert widen(a, a) == a


def test_widening_ends_on_values_that_grow_for_ever():
    makers = [
        lambda n: lattice.integer(exactly(2**n)),
        lambda n: lattice.integer(exactly(-n)),
        lambda n: lattice.cell(item=lattice.matrix(exactly(n), exactly(50 - n))),
        lambda n: lattice.struct({"a": lattice.integer(exactly(2**n))}, True),
        lambda n: lattice.integer(ANY_LENGTH.named(Symbol(1, "n")).plus(exactly(n))),
    ]
    for make in makers:
        steps = [make(0)]
        for n in range(1, 50):
            steps.append(widen(steps[-1], make(n)))
        assert len(set(steps)) <= 8
