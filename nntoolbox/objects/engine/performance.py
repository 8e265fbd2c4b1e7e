"""The performance functions' arithmetic."""

from collections.abc import Callable

import numpy as np

from ...core.checks import Matrix, scalar
from ...core.releases import Release
from ...layers.performance import squares
from ..model import Model
from ..parameters import usable

_EPS = 2.0**-52


def _mean(values: Matrix) -> float:
    return float(values.mean()) if values.size else np.nan


def mean_square(values: Matrix) -> float:
    return squares(values) / values.size if values.size else np.nan


MEASURES: dict[str, Callable[[Matrix], float]] = {
    "mse": mean_square,
    "msereg": mean_square,
    "sse": squares,
    "mae": lambda errors: _mean(np.abs(errors)),
}


def counted(errors: Matrix, release: Release) -> Matrix:
    """The errors that count, given what the release does with NaN."""
    if release.nan_errors == "spread" or not (unknown := np.isnan(errors)).any():
        return errors
    return np.where(unknown, 0, errors) if release.nan_errors == "zero" else errors[~unknown]


def score(name: str, T: Matrix, Y: Matrix, release: Release) -> float:
    """One performance function, without any term for the weights."""
    if name != "crossentropy":
        return MEASURES[name](counted(T - Y, release))
    return _mean(counted(cross_entropies(T, Y, len(T) == 1), release))


def cross_entropies(T: Matrix, Y: Matrix, lone: bool) -> Matrix:
    """The term of each target. A ``lone`` row stands for two classes."""
    terms = -T * np.log(np.maximum(Y, _EPS))
    return terms + cross_entropies(1 - T, 1 - Y, False) if lone else terms


def cross_entropy_slopes(T: Matrix, Y: Matrix, lone: bool) -> Matrix:
    """Minus the derivative of each term by its output."""
    slopes = T / (np.maximum(Y, 0) + _EPS)
    return slopes - cross_entropy_slopes(1 - T, 1 - Y, False) if lone else slopes


def fraction(value: float, name: str) -> float:
    if not 0 <= value <= 1:
        raise ValueError(f"{name} is {value:g}, but must be from 0 to 1")
    return value


def error_share(model: Model, name: str) -> float:
    """How much of the performance is the errors'; the rest measures the weights."""
    fields = vars(model.performance)
    if name == "msereg":
        return fraction(scalar(fields.get("ratio", 0.9), "ratio"), "performParam.ratio")
    if not model.release.regularizes:
        return 1
    if fields.get("normalization", "none") != "none":
        raise ValueError("performParam.normalization can only be 'none'; scale the targets instead")
    share = scalar(fields.get("regularization", 0), "regularization")
    return 1 - fraction(share, "performParam.regularization")


def performance(model: Model, T: Matrix, Y: Matrix, name: str = "") -> float:
    """The network's performance, by its own function unless another is named. NaN with none."""
    if not (name := name or usable(model.performance)):
        return np.nan
    value, share = score(name, T, Y, model.release), error_share(model, name)
    if share == 1:
        return value
    # Unlike in training, the cross-entropy has no term for the weights here.
    return share * value + (1 - share) * (MEASURES[name](model.flat()) if name in MEASURES else 0)
