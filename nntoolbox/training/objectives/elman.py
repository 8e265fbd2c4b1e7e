"""The error of a two-layer Elman network over one sequence."""

import math

import numpy as np

from ...core.checks import Matrix
from ...layers.recurrent import recur
from ..objective import Objective
from .problem import Problem


def hidden_states(W1: Matrix, B1: Matrix | None, P: Matrix, start: Matrix) -> Matrix:
    """The tansig layer's ``start`` (S1,) and then its output at each time, as Q + 1 columns."""
    weighted = W1[:, : len(P)] @ P + (0 if B1 is None else B1)
    return recur(weighted.T, np.ascontiguousarray(W1[:, len(P) :]), np.tanh, start).T


class Elman(Objective):
    """The sum-squared error, with ``learnbp``'s gradient: no error travels back in time.

    The problem's P ends in one row for each fed-back value. What those rows hold is not used.
    """

    def __init__(self, problem: Problem) -> None:
        self._problem, self.start = problem, problem.start
        self._P = problem.P[: -problem.widths[1]]

    def value(self, x: Matrix) -> float:
        return self.gradient(x)[0]

    def gradient(self, x: Matrix) -> tuple[float, Matrix]:
        (W1, B1, hidden), (W2, B2, _) = self._problem.network(x)
        assert hidden.slope is not None
        states = hidden_states(W1, B1, self._P, np.zeros(len(W1)))
        A1, ones = states[:, 1:], np.ones(self._problem.samples)
        E = self._problem.T - (W2 @ A1 + (0 if B2 is None else B2))
        D1 = hidden.slope(A1) * (W2.T @ E)
        descent = np.empty_like(x)
        first, second = self._problem.split(descent)  # without a bias, each is one row shorter
        first[:] = np.vstack([self._P, states[:, :-1], ones])[: len(first)] @ D1.T
        second[:] = np.vstack([A1, ones])[: len(second)] @ E.T
        return float(np.vdot(E, E)) if np.isfinite(x).all() else math.nan, -descent
