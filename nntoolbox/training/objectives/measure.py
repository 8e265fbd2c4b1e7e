"""How a network's errors and weights become the one number that training lowers."""

from collections.abc import Callable
from dataclasses import dataclass

from ...core.checks import Matrix

# For targets T and outputs A, of any number of samples: a total, and minus its derivative by A.
Loss = Callable[[Matrix, Matrix], tuple[float, Matrix]]


@dataclass(frozen=True, eq=False)
class Measure:
    """weight*(the sum of the squared errors, or the total of ``loss``) + decay*(x @ x).

    An error is gains*(T - A), and 0 where T is NaN. ``gains`` (S, 1) undoes a scaling of the
    targets. A ``loss`` sees T and A as they are, and normal equations always use the errors.
    """

    weight: float = 1.0
    decay: float = 0.0
    gains: Matrix | None = None
    loss: Loss | None = None
    gradient_share: float = 1.0  # how much of the true gradient the rules are given


CLASSIC_SSE = Measure(gradient_share=0.5)  # learnbp has no factor 2
