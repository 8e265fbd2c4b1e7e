"""The performance functions' arithmetic."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from ...core.checks import Matrix, describe, numbers, scalar
from ...core.containers import Value, cell_of, is_cell
from ...core.releases import Release
from ...layers.performance import CRITERIA, squares
from ..data.arguments import Argument, Signal, is_empty, one_of
from ..model import Model
from ..parameters import usable

_EPS = 2.0**-52
_SPANS = {"none": None, "standard": 2.0, "percent": 1.0}  # of normalised targets


def counted(errors: Matrix, release: Release) -> Matrix:
    """The errors that count, given what the release does with NaN."""
    if release.nan_errors == "spread" or not (unknown := np.isnan(errors)).any():
        return errors
    return np.where(unknown, 0, errors) if release.nan_errors == "zero" else errors[~unknown]


def measured(name: str, values: Matrix) -> float:
    """One performance function of some errors or weights. The cross-entropy's terms come ready."""
    power, is_sum = CRITERIA[name]
    total = squares(values) if power == 2 else float((np.abs(values) if power else values).sum())
    return total if is_sum else total / values.size if values.size else np.nan


def score(
    name: str,
    T: Matrix,
    Y: Matrix,
    release: Release,
    scales: Matrix | None = None,
    emphasis: Matrix | None = None,
) -> float:
    """Without any term for the weights. ``emphasis`` is the error weights."""
    if power := CRITERIA[name].power:
        errors = T - Y if scales is None else scales * (T - Y)
    else:
        errors = cross_entropies(T, Y, len(T) == 1)
    if emphasis is not None:
        errors = errors * (np.sqrt(emphasis) if power == 2 else emphasis)
    return measured(name, counted(errors, release))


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


class Blend(NamedTuple):
    """What ``performParam`` asks for."""

    share: float  # of the performance that is the errors'; the rest measures the weights
    scales: Matrix | None = None  # a factor for each row of errors


def blend(model: Model, name: str, fields: Mapping[str, Value] | None = None) -> Blend:
    """From these settings, or else the network's."""
    if fields is None:
        fields = vars(model.performance) if model.release.regularizes or name == "msereg" else {}
    if name == "msereg":
        return Blend(fraction(scalar(fields.get("ratio", 0.9), "ratio"), "performParam.ratio"))
    share = 1 - fraction(
        scalar(fields.get("regularization", 0), "regularization"), "regularization"
    )
    span = _SPANS[one_of(fields.get("normalization", "none"), "normalization", _SPANS)]
    if span is None or name == "crossentropy":
        return Blend(share)
    ranges = [
        np.diff(port.seen.range) if port.seen else np.zeros((model.layers[layer].size, 1))
        for layer, port in sorted(model.outputs.items())
    ]
    varies = np.isfinite(widths := np.vstack(ranges)) & (widths > 0)
    return Blend(share, span / np.where(varies, widths, span))


def error_weights(EW: Argument, targets: Signal) -> Matrix | None:
    """A weight for each target, or None if all are 1. A size of 1 stretches, also among cells."""
    if is_empty(EW):
        return None
    shape = targets.matrix.shape
    heights, widths = targets.heights or shape[:1], targets.widths or shape[1:]
    cells = np.atleast_2d(EW) if isinstance(EW, np.ndarray) and is_cell(EW) else cell_of([EW])
    blocks = [[np.atleast_2d(numbers(item, "EW")) for item in row] for row in cells]
    try:
        if cells.size == 1 and (blocks[0][0].shape[1] in (1, shape[1])):
            weights = np.broadcast_to(blocks[0][0], shape)
        else:
            i, j = (
                np.broadcast_to(np.arange(n), len(k))
                for n, k in zip(cells.shape, (heights, widths))
            )
            weights = np.block(
                [
                    [np.broadcast_to(blocks[a][b], (h, w)) for b, w in zip(j, widths)]
                    for a, h in zip(i, heights)
                ]
            )
    except ValueError:
        raise ValueError(
            f"the error weights do not fit the {describe(shape)} targets. They are one number, a "
            "row for the samples, a column for the outputs, or shaped like the targets"
        ) from None
    if (weights < 0).any() or np.isinf(weights).any():
        raise ValueError("the error weights must be finite, and 0 or more")
    return None if (weights == 1).all() else weights


def performance(
    model: Model,
    T: Matrix,
    Y: Matrix,
    name: str = "",
    emphasis: Matrix | None = None,
    fields: Mapping[str, Value] | None = None,
) -> float:
    """The network's performance, by its own function unless another is named. NaN with none."""
    if not (name := name or usable(model.performance)):
        return np.nan
    share, scales = blend(model, name, fields)
    if scales is not None and len(scales) != len(T):
        raise ValueError(
            f"T has {len(T)} rows, but normalization needs the network's {len(scales)}"
        )
    value = score(name, T, Y, model.release, scales, emphasis)
    if share == 1:
        return value
    # Unlike in training, the cross-entropy has no term for the weights here.
    return share * value + (1 - share) * (CRITERIA[name].power and measured(name, model.flat()))
