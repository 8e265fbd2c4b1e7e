"""The line searches that first bracket the least value by doubling, and then narrow the bracket.

The bracket runs from A to B. All three follow release 6, whatever the network's release.
"""

from collections.abc import Callable
from typing import TypeVar

from .line import MOST_ROUNDS, Height, Hints, Line, Probe, Search, cubic_step

_GOLDEN = 1 - 0.618  # the toolbox's rounding of the ratio
_LEAST_SPAN = 0.02  # of the bracket, for points to be worth fitting a curve to
_Point = TypeVar("_Point", Height, Probe)


def _lowest(*points: _Point) -> _Point:
    return min(points, key=lambda point: point.value)


def _bracket(
    start: _Point, at: Callable[[float], _Point], search: Search, hints: Hints
) -> tuple[_Point, _Point | None, _Point]:
    """A, the point between if B was doubled, and B."""
    A, X, B = start, None, at(max(hints.last, abs(hints.guess)))
    while (X or A).value > B.value and 0 < B.a < search.bmax:
        A, X, B = X or A, B, at(2 * B.a)
    return A, X, B


def _section(line: Line, near: Height, far: Height) -> Height:
    return line.height(near.a + _GOLDEN * (far.a - near.a))


def _reached(line: Line, best: Height) -> Probe:
    return line.at(best.a) if best.a else line.start


def golden_section(line: Line, search: Search, hints: Hints) -> Probe:
    """``srchgol``: drop the outer part beside the higher of two inner points."""
    A, inner, B = _bracket(Height(*line.start[:2]), line.height, search, hints)
    X, Y = inner or _section(line, A, B), _section(line, B, A)
    best = _lowest(B, X, Y, A)
    for _ in range(MOST_ROUNDS):
        if B.a - A.a <= hints.tolerance or best.value < line.ceiling(best.a, search):
            break
        A_is_least = A.value < _lowest(X, Y, B).value
        B_is_least = B.value < _lowest(A, X, Y).value
        if A_is_least or (X.value < Y.value and not B_is_least):
            B, Y = Y, X
            X = new = _section(line, A, B)
        else:
            A, X = X, Y
            Y = new = _section(line, B, A)
        best = _lowest(best, new)
    return _reached(line, best)


def _vertex(V: Height, W: Height, X: Height) -> float | None:
    """Where the parabola through three points turns. None if they lie on a line."""
    by_W, by_V = (X.a - W.a) * (X.value - V.value), (X.a - V.a) * (X.value - W.value)
    if by_W == by_V:
        return None
    return X.a - ((X.a - W.a) * by_W - (X.a - V.a) * by_V) / (2 * (by_W - by_V))


def brent(line: Line, search: Search, hints: Hints) -> Probe:
    """``srchbre``: the vertex of a parabola through the best points X, W and V, or a section."""
    A, inner, B = _bracket(Height(*line.start[:2]), line.height, search, hints)
    X = inner or _section(line, A, B)
    for _ in range(0 if inner else MOST_ROUNDS):
        if X.value < max(A.value, B.value) or B.a - A.a <= hints.tolerance:
            break
        B, X = X, _section(line, A, X)
    V = W = X
    for _ in range(MOST_ROUNDS):
        if B.a - A.a <= hints.tolerance or X.value < line.ceiling(X.a, search):
            break
        known, vertex = {V.a, W.a, X.a}, None
        is_spread = len(known) == 3 and max(known) - min(known) > _LEAST_SPAN * (B.a - A.a)
        if is_spread and (vertex := _vertex(V, W, X)) is None:
            break
        if vertex is not None and A.a < vertex < B.a:
            U = line.height(vertex)
        else:
            U = _section(line, X, A if X.a >= (A.a + B.a) / 2 else B)
        wins = U.value <= X.value
        winner, loser = (U, X) if wins else (X, U)
        if loser.a > winner.a:
            B = loser
        elif A.value >= U.value:
            A = loser
        else:
            B = loser
            V = W = X = _section(line, A, B)
        if wins:
            V, W, X = W, X, U
        elif U.value <= W.value or W.a == X.a:
            V, W = W, U
        elif U.value <= V.value or V.a in (X.a, W.a):
            V = U
    return _reached(line, _lowest(A, B, V, W, X))


def _bisection(A: Probe, X: Probe, B: Probe) -> float:
    """The middle of the part, before or after X, that must hold a least value."""
    turns_up = A.slope < 0 and (X.slope > 0 or X.value > A.value)
    dips = A.slope > 0 and X.slope > 0 and X.value < A.value
    return (X.a + (A if turns_up or dips else B).a) / 2


def hybrid(line: Line, search: Search, hints: Hints) -> Probe:
    """``srchhyb``: the least of a cubic through X and the lower end, or else a bisection."""
    A, inner, B = _bracket(line.start, line.at, search, hints)
    X = inner or line.at((A.a + B.a) / 2)
    for _ in range(MOST_ROUNDS):
        if B.a - A.a <= hints.tolerance or line.is_good(_lowest(B, X, A), search):
            break
        near, far = sorted([_lowest(A, B), X], key=lambda point: point.a)
        a = near.a + cubic_step(near, far)
        if far.a - near.a < _LEAST_SPAN * (B.a - A.a) or not A.a < a < B.a:
            a = _bisection(A, X, B)
        U = line.at(a)
        if U.slope < search.min_grad and U.value <= min(A.value, B.value):  # signed, as it was
            return U
        A, X, B = X if U.a >= X.a else A, U, X if U.a <= X.a else B
    return _lowest(B, X, A)
