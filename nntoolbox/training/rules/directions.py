"""Update rules that pick a direction and leave the length of the step to a line search."""

import itertools

import numpy as np

from ...core.checks import Matrix
from ..loop import States
from ..objective import Objective
from .marquardt import damped_step
from .searches import Search, Walk

_LEAST_FALL = 0.001  # of the steepest slope, below which a conjugate direction is given up


def _ratio(top: float, bottom: float) -> float:
    return top / bottom if bottom else 0.0


def _unit(u: Matrix) -> Matrix:
    length = np.linalg.norm(u)
    return u / length if length else u


def _falls(g: Matrix, u: Matrix, least: float) -> bool:
    return bool(g.dot(_unit(u)) < -least * np.linalg.norm(g))


def conjugate(objective: Objective, search: Search, polak_ribiere: bool) -> States:
    """Fletcher and Reeves's conjugate gradient, or Polak and Ribière's. It restarts regularly."""
    walk = Walk(objective, search)
    u = -walk.here.gradient
    for epoch in itertools.count(1):
        yield walk.state()
        walk.go(_unit(u))
        g, before = walk.here.gradient, walk.before.gradient
        top = (g - before).dot(g) if polak_ribiere else g.dot(g)
        u = _ratio(top, before.dot(before)) * u - g if epoch % len(g) else -g
        if not _falls(g, u, _LEAST_FALL if polak_ribiere else 0):
            u = -g


def powell_beale(objective: Objective, search: Search) -> States:
    """The conjugate gradient that restarts once successive gradients are far from orthogonal."""
    walk = Walk(objective, search)
    u = -walk.here.gradient
    zeros = np.zeros_like(u)
    restart, restart_u, restart_y = 1, zeros, zeros
    for epoch in itertools.count(1):
        yield walk.state()
        walk.go(_unit(u))
        g, before = walk.here.gradient, walk.before.gradient
        y = g - before
        if abs(before.dot(g)) >= 0.2 * g.dot(g) or epoch - restart >= len(g):
            restart, restart_u, restart_y = epoch - 1, u, y
        u = _ratio(g.dot(y), u.dot(y)) * u - g
        if epoch != restart + 1:
            u += _ratio(g.dot(restart_y), restart_u.dot(restart_y)) * restart_u
        if not _falls(g, u, _LEAST_FALL):
            u, restart, restart_u, restart_y = -g, epoch, zeros, zeros


def one_step_secant(objective: Objective, search: Search) -> States:
    """BFGS as if the last curvature were the identity, so that no matrix is stored."""
    walk = Walk(objective, search)
    d = -walk.here.gradient
    for epoch in itertools.count(1):
        yield walk.state()
        walk.go(d)
        g, move = walk.here.gradient, walk.here.a * d
        y, d = g - walk.before.gradient, -g
        if epoch % len(g) and (overlap := move.dot(y)):
            B = move.dot(g) / overlap
            C = y.dot(g) / overlap - (1 + y.dot(y) / overlap) * B
            if g.dot(secant := C * move - g + B * y) <= 0:
                d = secant


def quasi_newton(objective: Objective, search: Search) -> States:
    """BFGS. "lost" is 1 once the direction is not finite, and "stalls" counts steps of 0."""
    walk = Walk(objective, search)
    d, stalls = -walk.here.gradient, 0
    H = np.eye(len(d))
    while True:
        yield walk.state(lost=float(not np.isfinite(d).all()), stalls=stalls)
        if not search.revised:
            walk.first_try = 1.0
        walk.go(d)
        a, g, before = walk.here.a, walk.here.gradient, walk.before.gradient
        stalls = 0 if a else stalls + 1
        if search.revised and a <= walk.tolerance:
            H, d, walk.change = np.eye(len(g)), -g, walk.here.value
            continue
        y, updated = g - before, H
        for v, divisor in [(before, before.dot(d)), (y, y.dot(a * d))]:
            if divisor or not search.revised:
                updated = updated + np.outer(v, v) / divisor
        if not search.revised or _has_full_rank(updated):
            H = updated
        d = damped_step(H, -g, 0)
        if g.dot(d) > 0:
            H, d = np.eye(len(g)), -g


def _has_full_rank(H: Matrix) -> bool:
    return bool(np.isfinite(H).all() and np.linalg.matrix_rank(H, hermitian=True) == len(H))
