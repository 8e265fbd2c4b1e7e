"""The one table of transfer functions, and finding a row from what a user gave."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol, overload

import numpy as np
from numpy.typing import ArrayLike

from ..core.checks import Matrix, conform, numbers
from ..core.containers import Handle

Elementwise = Callable[[Matrix], Matrix]
_UNBOUNDED = (-math.inf, math.inf)


@dataclass(frozen=True)
class Transfer:
    """One row of the table.

    A row that can be trained has one of two things. ``slope(A)`` needs only the output, and is
    what the classic trainers ask for. ``pull_back(N, A, D)`` also sees the net input.
    """

    name: str
    title: str
    value: Elementwise
    output: tuple[float, float]
    slope: Elementwise | None = None
    delta: str = "none"
    init: str = "rands"
    with_bias: Callable[[Matrix, Matrix], Matrix] = np.add
    pull_back: Callable[[Matrix, Matrix, Matrix], Matrix] | None = None
    active: tuple[float, float] = _UNBOUNDED  # the net inputs over which the output moves

    def respond(self, Z: Matrix, B: Matrix | None) -> Matrix:
        """The output for weighted inputs and a bias that are already checked."""
        return self.value(Z if B is None else self.with_bias(Z, B))

    def backward(self, N: Matrix, A: Matrix, D: Matrix) -> Matrix:
        """Turn D, a derivative by the outputs A, into the derivative by the net inputs N."""
        if self.pull_back:
            return self.pull_back(N, A, D)
        return self.slope(A) * D if self.slope else np.zeros_like(D)

    @overload
    def __call__(self, N: str) -> str | Matrix: ...  # type: ignore[overload-overlap]
    @overload
    def __call__(self, N: ArrayLike, B: ArrayLike | None = None) -> Matrix: ...
    def __call__(self, N: ArrayLike, B: ArrayLike | None = None) -> str | Matrix:
        return self.apply(N, B)

    def apply(self, N: ArrayLike, B: ArrayLike | None) -> str | Matrix:
        """The answer to a user's call."""
        if B is None:
            if isinstance(N, str):
                return self._property(N)
            return self.value(numbers(N, "N"))[()]
        bias, layout = numbers(B, "B"), "Z:SxQ B:Sx1"
        if bias.size == 1 and numbers(N, "Z").shape[1:] == (1,):  # one bias for all of one sample
            layout = "Z:SxQ B:1x1"
        Z, bias = conform(layout, N, bias)
        return self.value(self.with_bias(Z, bias))

    def _property(self, code: str) -> str | Matrix:
        properties: dict[str, str | Matrix] = {
            "delta": self.delta,
            "init": self.init,
            "name": self.title,
            "output": np.array([self.output], dtype=float),
        }
        if code.lower() not in properties:
            raise ValueError(
                f"{self.name} takes numbers or one of the codes {', '.join(map(repr, properties))}"
                f", not {code!r}"
            )
        return properties[code.lower()]


class StandsForTransfer(Protocol):
    """Something that can be given as F, such as the name of a user's ported ``logsig.m``."""

    def as_transfer(self) -> Transfer: ...


TransferLike = str | Callable[..., object] | StandsForTransfer


@np.errstate(over="ignore", under="ignore")  # 1/(1 + inf) is the right answer, 0
def _logistic(n: Matrix) -> Matrix:
    return 1.0 / (1.0 + np.exp(-n))


@np.errstate(over="ignore", under="ignore")
def _gaussian(n: Matrix) -> Matrix:
    return np.exp(-(n * n))


def _winners(n: Matrix) -> Matrix:
    (columns,) = conform("N:SxQ", n)
    winners = np.zeros(columns.shape)
    rows = np.fmax(columns, -np.inf).argmax(axis=0)  # MATLAB's max skips NaN
    winners[rows, np.arange(len(rows))] = 1
    return winners.reshape(n.shape)


def _shares(n: Matrix) -> Matrix:
    (columns,) = conform("N:SxQ", n)
    with np.errstate(all="ignore"):  # less the largest, no power overflows; Inf gives NaN
        powers = np.exp(columns - columns.max(axis=0, initial=-np.inf))
        return (powers / powers.sum(axis=0)).reshape(n.shape)


TANSIG = Transfer(
    "tansig",
    "Hyperbolic Tangent Sigmoid",
    np.tanh,
    (-1, 1),
    slope=lambda a: 1 - a * a,
    delta="deltatan",
    init="nwtan",
    active=(-2, 2),
)
LOGSIG = Transfer(
    "logsig",
    "Log Sigmoid",
    _logistic,
    (0, 1),
    slope=lambda a: a * (1 - a),
    delta="deltalog",
    init="nwlog",
    active=(-4, 4),
)
PURELIN = Transfer("purelin", "Linear", np.array, _UNBOUNDED, slope=np.ones_like, delta="deltalin")

_ROWS = [
    TANSIG,
    LOGSIG,
    PURELIN,
    Transfer("hardlim", "Hard Limit", lambda n: (n >= 0.0).astype(float), (0, 1)),
    Transfer("hardlims", "Symmetric Hard Limit", lambda n: np.where(n >= 0, 1.0, -1.0), (-1, 1)),
    Transfer(
        "satlin",
        "Saturating Linear",
        lambda n: n.clip(0.0, 1.0),
        (0, 1),
        pull_back=lambda n, a, d: np.where((n >= 0) & (n <= 1), d, 0.0),
        active=(0, 1),
    ),
    Transfer(
        "satlins",
        "Symmetric Saturating Linear",
        lambda n: n.clip(-1.0, 1.0),
        (-1, 1),
        pull_back=lambda n, a, d: np.where(np.abs(n) <= 1, d, 0.0),
        active=(-1, 1),
    ),
    Transfer("compet", "Competitive", _winners, (0, 1), init="midpoint"),
    Transfer(
        "radbas",
        "Radial Basis",
        _gaussian,
        (0, 1),
        with_bias=np.multiply,
        pull_back=lambda n, a, d: -2 * n * a * d,
        active=(-2, 2),
    ),
    Transfer(
        "poslin",
        "Positive Linear",
        lambda n: np.maximum(n, 0.0),
        (0, math.inf),
        pull_back=lambda n, a, d: np.where(n >= 0, d, 0.0),
        active=(0, math.inf),
    ),
    Transfer(
        "tribas",
        "Triangle Basis",
        lambda n: np.maximum(1 - np.abs(n), 0.0),
        (0, 1),
        pull_back=lambda n, a, d: np.where(np.abs(n) <= 1, -np.sign(n) * d, 0.0),
        active=(-1, 1),
    ),
    Transfer(
        "elliotsig",
        "Elliot Symmetric Sigmoid",
        lambda n: n / (1 + np.abs(n)),
        (-1, 1),
        slope=lambda a: (1 - np.abs(a)) ** 2,
        active=(-2, 2),
    ),
    Transfer(
        "softmax",
        "Soft Max",
        _shares,
        (0, 1),
        pull_back=lambda n, a, d: a * (d - (a * d).sum(axis=0)),
    ),
]
TRANSFERS = {row.name: row for row in _ROWS}
_ELSEWHERE = {"tanh": "tansig", "sigmoid": "logsig", "logistic": "logsig", "relu": "poslin",
              "linear": "purelin", "identity": "purelin", "softsign": "elliotsig"}  # fmt: skip


def lookup(F: object, name: str) -> Transfer:
    """The row meant by a name in any letter case, the function itself, or a handle to it."""
    if type(F) is str and F in TRANSFERS:
        return TRANSFERS[F]
    if isinstance(F, Transfer):
        return F
    if hasattr(F, "as_transfer"):  # before the names, since it may be a kind of str
        return F.as_transfer()
    if isinstance(F, Handle):
        return lookup(F.function, name)
    if getattr(F, "__module__", None) == f"{__package__}.transfer" or F is np.tanh:
        F = getattr(F, "__name__", F)
    if not isinstance(F, str):
        raise TypeError(
            f"{name} must be a transfer function such as 'tansig', not a {type(F).__name__}. "
            "Each layer is given as W, B, F; a function of your own needs "
            "transfer_function(value, slope)"
        )
    if ours := _ELSEWHERE.get(F.lower()):
        only = "" if TRANSFERS[ours].slope else ", and trains it in network objects such as newff's"
        raise ValueError(f"{name} is {F!r}. The toolbox calls that {ours!r}{only}")
    if F.lower() not in TRANSFERS:
        raise ValueError(f"{name} is {F!r}, which is none of {', '.join(TRANSFERS)}")
    return TRANSFERS[F.lower()]
