"""Transfer functions: the one table, users' own, and the public functions that read the table."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from ..core.checks import Matrix, conform, numbers

Elementwise = Callable[[Matrix], Matrix]


@dataclass(frozen=True)
class Transfer:
    """One row of the table. ``slope`` takes the layer's output, not its net input."""

    name: str
    title: str
    value: Elementwise
    output: tuple[float, float]
    slope: Elementwise | None = None
    delta: str = "none"
    init: str = "rands"
    with_bias: Callable[[Matrix, Matrix], Matrix] = np.add

    def respond(self, Z: Matrix, B: Matrix | None) -> Matrix:
        """The output for weighted inputs and a bias that are already checked."""
        return self.value(Z if B is None else self.with_bias(Z, B))

    def __call__(self, N: Any, B: Any = None) -> Any:
        if B is None:
            if isinstance(N, str):
                return self._property(N)
            return self.value(numbers(N, "N"))[()]
        Z, bias = numbers(N, "Z"), numbers(B, "B")
        one_sample = Z.ndim == 2 and Z.shape[1] == 1
        layout = "Z:SxQ B:1x1" if one_sample and bias.size == 1 else "Z:SxQ B:Sx1"
        return self.respond(*conform(layout, Z, bias))

    def _property(self, code: str) -> Any:
        properties = {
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


def _logistic(n: Matrix) -> Matrix:
    with np.errstate(over="ignore", under="ignore"):  # 1/(1 + inf) is the right answer, 0
        return 1 / (1 + np.exp(-n))


def _gaussian(n: Matrix) -> Matrix:
    with np.errstate(over="ignore", under="ignore"):
        return np.exp(-(n * n))


def _winners(n: Matrix) -> Matrix:
    (columns,) = conform("N:SxQ", n)
    winners = np.zeros_like(columns)
    rows = np.where(np.isnan(columns), -np.inf, columns).argmax(axis=0)  # MATLAB's max skips NaN
    winners[rows, np.arange(len(rows))] = 1
    return winners.reshape(n.shape)


TANSIG = Transfer(
    "tansig",
    "Hyperbolic Tangent Sigmoid",
    np.tanh,
    (-1, 1),
    lambda a: 1 - a * a,
    "deltatan",
    "nwtan",
)
LOGSIG = Transfer(
    "logsig", "Log Sigmoid", _logistic, (0, 1), lambda a: a * (1 - a), "deltalog", "nwlog"
)
PURELIN = Transfer("purelin", "Linear", np.copy, (-math.inf, math.inf), np.ones_like, "deltalin")

TRANSFERS = {
    transfer.name: transfer
    for transfer in [
        TANSIG,
        LOGSIG,
        PURELIN,
        Transfer("hardlim", "Hard Limit", lambda n: np.where(n >= 0, 1.0, 0.0), (0, 1)),
        Transfer(
            "hardlims", "Symmetric Hard Limit", lambda n: np.where(n >= 0, 1.0, -1.0), (-1, 1)
        ),
        Transfer("satlin", "Saturating Linear", lambda n: np.clip(n, 0, 1), (0, 1)),
        Transfer("satlins", "Symmetric Saturating Linear", lambda n: np.clip(n, -1, 1), (-1, 1)),
        Transfer("compet", "Competitive", _winners, (0, 1), init="midpoint"),
        Transfer("radbas", "Radial Basis", _gaussian, (0, 1), with_bias=np.multiply),
    ]
}


def lookup(F: Any, name: str) -> Transfer:
    """The transfer function meant by a name in any letter case, or by the function itself."""
    if isinstance(F, Transfer):
        return F
    if getattr(F, "__module__", None) == __name__:
        F = F.__name__
    if not isinstance(F, str):
        raise TypeError(
            f"{name} must be a transfer function such as 'tansig', not a {type(F).__name__}. "
            "Each layer is given as W, B, F; a function of your own needs "
            "transfer_function(value, slope)"
        )
    if F.lower() not in TRANSFERS:
        raise ValueError(f"{name} is {F!r}, which is none of {', '.join(TRANSFERS)}")
    return TRANSFERS[F.lower()]


def transfer_function(
    value: Elementwise,
    slope: Elementwise,
    *,
    output: tuple[float, float] = (-1, 1),
    name: str = "custom",
) -> Transfer:
    """A transfer function of your own, for any place that takes ``'tansig'``.

    MATLAB: an M-file like ``logsig.m``, together with its delta function.

    Parameters
    ----------
    value : callable
        The output A for an array of net inputs N, element by element.
    slope : callable
        dA/dN, **as a function of the output A**, as in ``deltalog``. It is checked against
        finite differences here, since a wrong slope would train without any other sign.
    output : (float, float), optional
        The range of the output, by which ``initff`` scales the next layer.
    name : str, optional
        For messages.

    Returns
    -------
    callable
        Called like ``logsig``: ``f(N)`` or ``f(Z, B)``, with Z (S, Q) and B (S, 1).

    Examples
    --------
    A sigmoid with slope parameter a:

    >>> a = 2
    >>> sigmoid = transfer_function(lambda n: 1 / (1 + np.exp(-a * n)), lambda y: a * y * (1 - y))
    >>> simuff([[0, 1]], 1, 0, sigmoid).round(4)
    array([[0.5   , 0.8808]])
    """

    def checked(function: Elementwise, role: str) -> Elementwise:
        def call(argument: Matrix) -> Matrix:
            result = numbers(function(np.array(argument)), f"the {role} of {name}")
            if result.shape not in ((), argument.shape):
                raise ValueError(f"the {role} of {name} must work element by element")
            return np.full(argument.shape, result)

        return call

    value, slope = checked(value, "value"), checked(slope, "slope")
    probes, step = np.array([[-1.37, -0.41, -0.013], [0.017, 0.29, 1.13]]), 1e-6
    with np.errstate(all="ignore"):
        measured = (value(probes + step) - value(probes - step)) / (2 * step)
        stated = slope(value(probes))
    wrong = np.isfinite(measured) & ~np.isclose(stated, measured, rtol=1e-3, atol=1e-6)
    if wrong.any():
        raise ValueError(
            f"the slope of {name} at n = {probes[wrong][0]:g} is {measured[wrong][0]:.4g}, but "
            f"slope(A) gives {stated[wrong][0]:.4g}. slope takes the output A, not the net input"
        )
    return Transfer(name, name, value, output, slope)


def tansig(N: Any, B: Any = None) -> Any:
    """Hyperbolic tangent sigmoid: 2/(1 + exp(-2n)) - 1, between -1 and 1.

    MATLAB: ``A = tansig(N)``, ``A = tansig(Z, B)``, ``tansig(code)``.

    Parameters
    ----------
    N : array_like (S, Q), or str
        Net inputs; or ``'delta'``, ``'init'``, ``'name'`` or ``'output'`` for that property.
    B : array_like (S, 1), optional
        A bias to add to each column first.

    Returns
    -------
    A : ndarray (S, Q)

    Examples
    --------
    >>> tansig([[0, 1]], 0.5).round(4)
    array([[0.4621, 0.9051]])
    """
    return TRANSFERS["tansig"](N, B)


def logsig(N: Any, B: Any = None) -> Any:
    """Log sigmoid: 1/(1 + exp(-n)), between 0 and 1.

    MATLAB: ``A = logsig(N)``, ``A = logsig(Z, B)``, ``logsig(code)``.

    Parameters
    ----------
    N : array_like (S, Q), or str
        Net inputs; or ``'delta'``, ``'init'``, ``'name'`` or ``'output'`` for that property.
    B : array_like (S, 1), optional
        A bias to add to each column first.

    Returns
    -------
    A : ndarray (S, Q)

    Examples
    --------
    >>> logsig([[-1000, 0, 1000]])
    array([[0. , 0.5, 1. ]])
    """
    return TRANSFERS["logsig"](N, B)


def purelin(N: Any, B: Any = None) -> Any:
    """Linear transfer function: n.

    MATLAB: ``A = purelin(N)``, ``A = purelin(Z, B)``, ``purelin(code)``.

    Parameters
    ----------
    N : array_like (S, Q), or str
        Net inputs; or ``'delta'``, ``'init'``, ``'name'`` or ``'output'`` for that property.
    B : array_like (S, 1), optional
        A bias to add to each column first.

    Returns
    -------
    A : ndarray (S, Q)

    Examples
    --------
    >>> purelin([[1, 2], [3, 4]], [[10], [20]])
    array([[11., 12.],
           [23., 24.]])
    """
    return TRANSFERS["purelin"](N, B)


def hardlim(N: Any, B: Any = None) -> Any:
    """Hard limit: 1 where n >= 0, otherwise 0.

    MATLAB: ``A = hardlim(N)``, ``A = hardlim(Z, B)``, ``hardlim(code)``.

    Parameters
    ----------
    N : array_like (S, Q), or str
        Net inputs; or ``'delta'``, ``'init'``, ``'name'`` or ``'output'`` for that property.
    B : array_like (S, 1), optional
        A bias to add to each column first.

    Returns
    -------
    A : ndarray (S, Q)

    Examples
    --------
    >>> hardlim([[-1, 0, 1]])
    array([[0., 1., 1.]])
    """
    return TRANSFERS["hardlim"](N, B)


def hardlims(N: Any, B: Any = None) -> Any:
    """Symmetric hard limit: 1 where n >= 0, otherwise -1.

    MATLAB: ``A = hardlims(N)``, ``A = hardlims(Z, B)``, ``hardlims(code)``.

    Parameters
    ----------
    N : array_like (S, Q), or str
        Net inputs; or ``'delta'``, ``'init'``, ``'name'`` or ``'output'`` for that property.
    B : array_like (S, 1), optional
        A bias to add to each column first.

    Returns
    -------
    A : ndarray (S, Q)

    Examples
    --------
    >>> hardlims([[-1, 0, 1]])
    array([[-1.,  1.,  1.]])
    """
    return TRANSFERS["hardlims"](N, B)


def satlin(N: Any, B: Any = None) -> Any:
    """Saturating linear: n clipped to 0..1.

    MATLAB: ``A = satlin(N)``, ``A = satlin(Z, B)``, ``satlin(code)``.

    Parameters
    ----------
    N : array_like (S, Q), or str
        Net inputs; or ``'delta'``, ``'init'``, ``'name'`` or ``'output'`` for that property.
    B : array_like (S, 1), optional
        A bias to add to each column first.

    Returns
    -------
    A : ndarray (S, Q)

    Examples
    --------
    >>> satlin([[-1, 0.5, 2]])
    array([[0. , 0.5, 1. ]])
    """
    return TRANSFERS["satlin"](N, B)


def satlins(N: Any, B: Any = None) -> Any:
    """Symmetric saturating linear: n clipped to -1..1.

    MATLAB: ``A = satlins(N)``, ``A = satlins(Z, B)``, ``satlins(code)``.

    Parameters
    ----------
    N : array_like (S, Q), or str
        Net inputs; or ``'delta'``, ``'init'``, ``'name'`` or ``'output'`` for that property.
    B : array_like (S, 1), optional
        A bias to add to each column first.

    Returns
    -------
    A : ndarray (S, Q)

    Examples
    --------
    >>> satlins([[-2, 0.5, 2]])
    array([[-1. ,  0.5,  1. ]])
    """
    return TRANSFERS["satlins"](N, B)


def compet(N: Any, B: Any = None) -> Any:
    """Competition: 1 at the largest element of each column (the first on a tie), else 0.

    MATLAB: ``A = compet(N)``, ``A = compet(Z, B)``, ``compet(code)``.

    Parameters
    ----------
    N : array_like (S, Q), or str
        Net inputs; or ``'delta'``, ``'init'``, ``'name'`` or ``'output'`` for that property.
    B : array_like (S, 1), optional
        A bias to add to each column first.

    Returns
    -------
    A : ndarray (S, Q)

    Examples
    --------
    >>> compet([[1, 5], [3, 5]])
    array([[0., 1.],
           [1., 0.]])
    """
    return TRANSFERS["compet"](N, B)


def radbas(N: Any, B: Any = None) -> Any:
    """Radial basis: exp(-n**2).

    MATLAB: ``A = radbas(N)``, ``A = radbas(Z, B)``, ``radbas(code)``.

    Parameters
    ----------
    N : array_like (S, Q), or str
        Net inputs; or ``'delta'``, ``'init'``, ``'name'`` or ``'output'`` for that property.
    B : array_like (S, 1), optional
        A bias that **multiplies** each column first.

    Returns
    -------
    A : ndarray (S, Q)

    Examples
    --------
    >>> radbas([[0, 1]], 2).round(4)
    array([[1.    , 0.0183]])
    """
    return TRANSFERS["radbas"](N, B)
