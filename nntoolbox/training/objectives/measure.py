"""How a network's errors and weights become the one number that training lowers."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ...core.checks import Matrix

# For targets T and outputs A, of any number of samples: terms, and minus their derivatives by A.
Loss = Callable[[Matrix, Matrix], tuple[Matrix, Matrix]]
Pass = Callable[[], float]


@dataclass(frozen=True, eq=False)
class Measure:
    """weight*(offset + the sum of the squared errors, or the total of ``loss``) + decay*(x @ x).

    An error is gains*(T - A), and 0 where T is NaN. ``gains`` (S, 1) undoes a scaling of the
    targets. A ``loss`` sees T and A as they are, and normal equations always use the errors.
    """

    weight: float = 1.0
    decay: float = 0.0
    gains: Matrix | None = None
    loss: Loss | None = None
    emphasis: Matrix | None = None  # a factor for each term, which only the plain objective takes
    gradient_share: float = 1.0  # how much of the true gradient the rules are given
    offset: float = 0.0  # the part of the total that no weight can change
    keeps_unknown_rows: bool = False  # where T is NaN, the error is 0 but J'J still has its row
    absolute_decay: bool = False  # the decay is of sum(abs(x)) instead

    def around(self, total: Pass, x: Matrix, descent: Matrix | None) -> Pass:
        """The measure at whatever ``x`` then holds, from a pass that gives the bare total.

        That pass fills ``descent``, if given, by backpropagating the errors or the loss's slopes.
        """
        weight, decay, offset = self.weight, self.decay, self.offset
        factor = self.gradient_share * weight * (1 if self.loss else 2)
        if weight == factor == 1 and not decay and not offset:
            return total
        factors = np.full_like(x, factor)  # quicker than broadcasting

        def evaluate() -> float:
            value = weight * (total() + offset)
            if descent is not None:
                np.multiply(descent, factors, descent)
            if decay:
                slopes = np.sign(x) if self.absolute_decay else 2 * x
                value += decay * float(np.abs(x).sum() if self.absolute_decay else x.dot(x))
                if descent is not None:
                    np.subtract(descent, decay * self.gradient_share * slopes, descent)
            return value

        return evaluate


CLASSIC_SSE = Measure(gradient_share=0.5)  # learnbp has no factor 2
