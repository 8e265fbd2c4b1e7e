"""Bringing data to a common scale, by column. The toolbox's own scaling works by row."""

import numpy as np

from ....core.checks import Matrix, Shape, scalar
from ....core.containers import Value
from ....core.errors import Unsupported
from ...language.operators import bsxfun
from ...language.values import numeric, simple
from ...registry import builtin
from ..arguments import Options, along, flat
from .averages import nanmean, nanstd


@builtin("Statistics")
def rescale(A: Value, low: Value = 0, high: Value = 1) -> Value:
    """MATLAB's ``rescale(A, low, high)``: the whole of A stretched to that range, by default 0 to
    1.

    >>> rescale([[2, 3, 6]])
    array([[0.  , 0.25, 1.  ]])
    """
    return _stretched(
        flat(A)[:, np.newaxis], 0, scalar(low, "low"), scalar(high, "high"), numeric(A).shape
    )


def _stretched(a: Matrix, axis: int, low: float, high: float, shape: Shape) -> Value:
    least = np.fmin.reduce(a, axis, keepdims=True, initial=np.inf)
    span = np.fmax.reduce(a, axis, keepdims=True, initial=-np.inf) - least
    with np.errstate(invalid="ignore"):
        shares = (a - least) / np.where(span == 0, 1, span)
        return simple((low + shares * (high - low)).reshape(shape, order="F"))


_METHOD = Options("zscore range center scale norm", most=4)


@builtin("Statistics", check=_METHOD)
def normalize(A: Value, *options: Value) -> Value:
    """MATLAB's ``normalize(A, dim, method)``: by column, skipping NaN. The method is 'zscore',
    'center', 'scale', 'range' with perhaps ``[low high]`` after it, or 'norm' with perhaps p.

    >>> normalize([[2, 3, 6]], 'range')
    array([[0.  , 0.25, 1.  ]])
    """
    rest = list(options)
    a, axis = along(numeric(A), rest.pop(0) if rest and not isinstance(rest[0], str) else None)
    method = _METHOD.word(rest.pop(0)) if rest else "zscore"
    if (rest and method not in ("range", "norm")) or rest[1:]:
        raise Unsupported("in normalize, only 'range' and 'norm' take a further argument")
    if method == "range":
        if len(ends := flat(rest[0]) if rest else (0, 1)) != 2:
            raise ValueError("the range of normalize must be [low high]")
        return _stretched(a, axis, ends[0], ends[1], a.shape)
    with np.errstate(all="ignore"):
        if method == "norm":
            p = scalar(rest[0], "p") if rest else 2
            return simple(a / np.linalg.norm(np.where(np.isnan(a), 0, a), p, axis, keepdims=True))
        centred = a if method == "scale" else bsxfun(np.subtract, a, nanmean(a, axis + 1))
        return centred if method == "center" else bsxfun(np.divide, centred, nanstd(a, 0, axis + 1))
