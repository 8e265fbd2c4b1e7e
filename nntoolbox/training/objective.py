"""All that an update rule knows of a network: a function of one flat vector of weights."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence

import numpy as np

from ..core.checks import Matrix


class Point:
    """Weights ``x`` that a rule changes in place, for epochs too short to allocate in.

    ``evaluate()`` gives their value, and fills in ``descent``, which is minus the gradient.
    """

    def __init__(
        self, start: Matrix, bind: Callable[[Matrix, Matrix], Callable[[], float]]
    ) -> None:
        self.x_and_descent = np.tile(start, (2, 1))
        self.x, self.descent = self.x_and_descent
        self.evaluate = bind(self.x, self.descent)


class Objective(ABC):
    """A value to lower from the weights ``start``. No method keeps or changes its argument.

    The value is NaN if a weight is not finite, which a saturated layer would otherwise hide.
    """

    start: Matrix
    errors: float = np.inf  # how many ``jacobians`` gives
    seldom = 0  # so many of the last weights each count in only some of its blocks

    @abstractmethod
    def value(self, x: Matrix) -> float:
        """The value alone, which is quicker than ``gradient``."""

    @abstractmethod
    def gradient(self, x: Matrix) -> tuple[float, Matrix]:
        """The value, and the gradient in memory of its own."""

    def jacobians(self, x: Matrix) -> Iterator[tuple[Matrix, Matrix]]:
        """J' and the errors e, for the Jacobian J of the outputs, some errors at a time.

        Each block may take the memory of the one before.
        """
        raise NotImplementedError(f"{type(self).__name__} has no Jacobian")

    def normal_equations(self, x: Matrix) -> tuple[Matrix, Matrix]:
        """J'J and J'e as plain sums."""
        curvature, descent = np.zeros((len(x), len(x))), np.zeros(len(x))
        usual = len(x) - self.seldom
        product = np.empty((usual, usual))
        for block, errors in self.jacobians(x):
            top = block[:usual]
            curvature[:usual, :usual] += np.matmul(top, top.T, product)  # a symmetric update
            descent += block @ errors
            if self.seldom:
                rows = usual + np.flatnonzero(block[usual:].any(axis=1))
                curvature[rows] += block[rows] @ block.T
        curvature[:usual, usual:] = curvature[usual:, :usual].T
        return curvature, descent

    def point(self) -> Point:
        """A new point at ``start``."""
        return Point(self.start, self._bind)

    def _bind(self, x: Matrix, descent: Matrix) -> Callable[[], float]:
        """A point's ``evaluate``. A tuned objective has a quicker one."""

        def evaluate() -> float:
            value, gradient = self.gradient(x)
            np.negative(gradient, descent)
            return value

        return evaluate


class OnlineObjective(Objective):
    """An objective that can also be lowered one sample at a time."""

    @abstractmethod
    def learner(self, rates: Sequence[float]) -> Callable[[], tuple[float, Matrix]]:
        """A function that learns each sample once more, with one rate or one for each layer.

        It gives the total of the errors met on the way, and a copy of the weights.
        """
