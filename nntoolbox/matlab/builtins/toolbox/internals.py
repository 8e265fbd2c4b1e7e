"""Release 2.0's inner routines, which old scripts sometimes call directly."""

from collections.abc import Callable, Sequence
from typing import Protocol

import numpy as np

from ....classic.backprop import trainbp, trainbpx, trainlm
from ....core.checks import count, vector
from ....core.containers import Value
from ....plots.canvas.figures import pyplot
from ....plots.canvas.text import verbatim
from ....plots.vectors import plotsm
from ....results import Several
from ...language.values import numeric, simple
from ...registry import builtin
from ..arguments import OfOne, text_of
from ..arrays.rearranging import repmat

_GROUP = "Toolbox"


class _Trainer(Protocol):
    def __call__(self, *args: Value, nargout: int | None = None, plot: bool = False) -> Several: ...


def _at_depth(name: str, trainer: Callable[..., Several]) -> _Trainer:
    """The trainer, for arguments of the depth that ``name`` ends in."""
    layers = int(name[-1])
    needed, drawing = 3 * layers + 2, 4 if name == "tbp1" else 0  # WV, BV, ES and V
    usage = f"{name}(W1, B1, F1, ..., P, T, TP): {trainer.__name__} for {layers} layer(s)"

    @builtin(_GROUP, usage=usage, results=2 * layers + 2, gives_all=True)
    def train(*args: Value, nargout: int | None = None, plot: bool = False) -> Several:
        has_more_layers = any(isinstance(arg, str) for arg in args[needed - 2 :])
        if has_more_layers or not needed <= len(args) <= needed + 1 + drawing:
            raise TypeError(
                f"{name} takes W, B and a transfer function for exactly {layers} layer(s), then "
                f"P, T and perhaps TP. {trainer.__name__} takes any number of layers"
            )
        return trainer(*args[: needed + 1], nargout=nargout, plot=plot)

    return train


def _by_row(usage: str, operation: np.ufunc) -> OfOne:
    return builtin(_GROUP, usage=usage)(lambda X: simple(operation.reduce(numeric(X), 1)[:, None]))


tbp1, tbp2, tbp3 = (_at_depth(f"tbp{k}", trainbp) for k in "123")
tbpx1, tbpx2, tbpx3 = (_at_depth(f"tbpx{k}", trainbpx) for k in "123")
tlm1, tlm2, tlm3 = (_at_depth(f"tlm{k}", trainlm) for k in "123")
nnsumr = _by_row("nnsumr(X): the sum of each row", np.add)
nnmaxr = _by_row("nnmaxr(X): the largest element of each row", np.fmax)
nnminr = _by_row("nnminr(X): the least element of each row", np.fmin)


@builtin(_GROUP)
def nncopy(X: Value, m: Value, n: Value) -> Value:
    """MATLAB's ``nncopy(X, m, n)``: m by n copies of a matrix or cell array.

    >>> nncopy([[1, 2]], 1, 2)
    array([[1., 2., 1., 2.]])
    """
    return repmat(X, m, n)


@builtin(_GROUP)
def nncpy(X: Value, n: Value) -> Value:
    """MATLAB's ``nncpy(X, n)``: n copies of X side by side.

    >>> nncpy([[1, 2]], 2)
    array([[1., 2., 1., 2.]])
    """
    return repmat(X, 1, n)


@builtin(_GROUP)
def nncpyi(X: Value, n: Value) -> Value:
    """MATLAB's ``nncpyi(X, n)``: each column n times.

    >>> nncpyi([[1, 2]], 2)
    array([[1., 1., 2., 2.]])
    """
    return simple(np.repeat(numeric(X), count(n, "n"), axis=1))


@builtin(_GROUP)
def nncpyd(X: Value) -> Value:
    """MATLAB's ``nncpyd(X)``: a diagonal matrix for each column, side by side.

    >>> nncpyd([[1], [2]])
    array([[1., 0.],
           [0., 2.]])
    """
    return simple(np.hstack([np.diag(column) for column in numeric(X).T]))


@builtin(_GROUP)
def nndef(x: Value, defaults: Value) -> Value:
    """MATLAB's ``nndef(x, defaults)``: the defaults, except where x has a finite entry.

    >>> nndef([[np.nan, 9]], [[1, 2, 3]])
    array([[1., 9., 3.]])
    """
    row = vector(defaults, "the defaults").copy()
    given = vector(x, "x")[: len(row)]
    np.copyto(row[: len(given)], given, where=np.isfinite(given))
    return simple(row[np.newaxis])


@builtin(_GROUP)
def nnfmc(X: Value) -> Value:
    """MATLAB's ``nnfmc(X)``: the number of the longest column, or of a single row's largest value.

    >>> nnfmc([[1, 0], [1, -2]])
    2.0
    """
    values = numeric(X)
    values = np.where(np.isnan(values), 0, values)
    return float((values if len(values) == 1 else np.square(values).sum(axis=0)).argmax() + 1)


@builtin(_GROUP, results=0, quiet=True, draws=True)
def alabel(
    x: Value, y: Value | None = None, heading: Value | None = None, z: Value | None = None
) -> None:
    """MATLAB's ``alabel(x, y, title, z)``: label the current axes.

    >>> alabel('Input', 'Output', 'Fit')
    """
    ax = pyplot().gca()
    for name, words in (("xlabel", x), ("ylabel", y), ("title", heading), ("zlabel", z)):
        if words is not None and hasattr(ax, f"set_{name}"):  # only 3-D axes have a zlabel
            verbatim(getattr(ax, f"set_{name}")(text_of(words, f"the {name}")))


def _by_function(texts: Sequence[str | None], nargout: int) -> str | None:
    if len(texts) > 2:
        return "plotmap with a neighbourhood function is not supported; give it M from nbgrid"
    return None


@builtin(_GROUP, results=0, quiet=True, draws=True, check=_by_function)
def plotmap(W: Value, M: Value) -> None:
    """MATLAB's ``plotmap(W, M)``: as ``plotsm``.

    >>> plotmap([[0, 0], [1, 1]], nbman(2))
    """
    plotsm(numeric(W), numeric(M))
