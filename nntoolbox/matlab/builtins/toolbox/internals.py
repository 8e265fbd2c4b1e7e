"""Release 2.0's inner routines, which old scripts sometimes call directly."""

from collections.abc import Callable, Sequence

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
from ..arguments import text_of
from ..arrays.rearranging import repmat

_GROUP = "Toolbox"


def _at_depth(
    name: str,
    trainer: Callable[..., Several],
    args: Sequence[Value],
    nargout: int | None,
    plot: bool,
) -> Several:
    """Call the trainer, if the arguments are those of the depth that ``name`` ends in."""
    needed = 3 * int(name[-1]) + 2
    drawing = 4 if name == "tbp1" else 0  # WV, BV, ES and V
    if not needed <= len(args) <= needed + 1 + drawing or any(
        isinstance(arg, str) for arg in args[needed - 2 :]
    ):
        raise TypeError(
            f"{name} takes W, B and a transfer function for exactly {name[-1]} layer(s), then P, T "
            f"and perhaps TP. {trainer.__name__} takes any number of layers"
        )
    return trainer(*args[: needed + 1], nargout=nargout, plot=plot)


@builtin(_GROUP, results=4, gives_all=True)
def tbp1(*args: Value, nargout: int | None = None, plot: bool = False) -> Several:
    """MATLAB's ``tbp1(W1, B1, F1, P, T, TP)``: ``trainbp`` for one layer.

    Examples
    --------
    >>> results = tbp1(1, 0, 'purelin', 1, 1)
    TRAINBP: 0/1000 epochs, ...
    """
    return _at_depth("tbp1", trainbp, args, nargout, plot)


@builtin(_GROUP, results=6, gives_all=True)
def tbp2(*args: Value, nargout: int | None = None, plot: bool = False) -> Several:
    """MATLAB's ``tbp2(W1, B1, F1, W2, B2, F2, P, T, TP)``: ``trainbp`` for two layers.

    Examples
    --------
    >>> results = tbp2(1, 0, 'purelin', 1, 0, 'purelin', 1, 1)
    TRAINBP: 0/1000 epochs, ...
    """
    return _at_depth("tbp2", trainbp, args, nargout, plot)


@builtin(_GROUP, results=8, gives_all=True)
def tbp3(*args: Value, nargout: int | None = None, plot: bool = False) -> Several:
    """MATLAB's ``tbp3(W1, B1, F1, ..., W3, B3, F3, P, T, TP)``: ``trainbp`` for three layers.

    Examples
    --------
    >>> results = tbp3(1, 0, 'purelin', 1, 0, 'purelin', 1, 0, 'purelin', 1, 1)
    TRAINBP: 0/1000 epochs, ...
    """
    return _at_depth("tbp3", trainbp, args, nargout, plot)


@builtin(_GROUP, results=4, gives_all=True)
def tbpx1(*args: Value, nargout: int | None = None, plot: bool = False) -> Several:
    """MATLAB's ``tbpx1(W1, B1, F1, P, T, TP)``: ``trainbpx`` for one layer.

    Examples
    --------
    >>> results = tbpx1(1, 0, 'purelin', 1, 1)
    TRAINBPX: 0/1000 epochs, ...
    """
    return _at_depth("tbpx1", trainbpx, args, nargout, plot)


@builtin(_GROUP, results=6, gives_all=True)
def tbpx2(*args: Value, nargout: int | None = None, plot: bool = False) -> Several:
    """MATLAB's ``tbpx2(W1, B1, F1, W2, B2, F2, P, T, TP)``: ``trainbpx`` for two layers.

    Examples
    --------
    >>> results = tbpx2(1, 0, 'purelin', 1, 0, 'purelin', 1, 1)
    TRAINBPX: 0/1000 epochs, ...
    """
    return _at_depth("tbpx2", trainbpx, args, nargout, plot)


@builtin(_GROUP, results=8, gives_all=True)
def tbpx3(*args: Value, nargout: int | None = None, plot: bool = False) -> Several:
    """MATLAB's ``tbpx3(W1, B1, F1, ..., W3, B3, F3, P, T, TP)``: ``trainbpx`` for three layers.

    Examples
    --------
    >>> results = tbpx3(1, 0, 'purelin', 1, 0, 'purelin', 1, 0, 'purelin', 1, 1)
    TRAINBPX: 0/1000 epochs, ...
    """
    return _at_depth("tbpx3", trainbpx, args, nargout, plot)


@builtin(_GROUP, results=4, gives_all=True)
def tlm1(*args: Value, nargout: int | None = None, plot: bool = False) -> Several:
    """MATLAB's ``tlm1(W1, B1, F1, P, T, TP)``: ``trainlm`` for one layer.

    Examples
    --------
    >>> results = tlm1(1, 0, 'purelin', 1, 1)
    TRAINLM: 0/1000 epochs, ...
    """
    return _at_depth("tlm1", trainlm, args, nargout, plot)


@builtin(_GROUP, results=6, gives_all=True)
def tlm2(*args: Value, nargout: int | None = None, plot: bool = False) -> Several:
    """MATLAB's ``tlm2(W1, B1, F1, W2, B2, F2, P, T, TP)``: ``trainlm`` for two layers.

    Examples
    --------
    >>> results = tlm2(1, 0, 'purelin', 1, 0, 'purelin', 1, 1)
    TRAINLM: 0/1000 epochs, ...
    """
    return _at_depth("tlm2", trainlm, args, nargout, plot)


@builtin(_GROUP, results=8, gives_all=True)
def tlm3(*args: Value, nargout: int | None = None, plot: bool = False) -> Several:
    """MATLAB's ``tlm3(W1, B1, F1, ..., W3, B3, F3, P, T, TP)``: ``trainlm`` for three layers.

    Examples
    --------
    >>> results = tlm3(1, 0, 'purelin', 1, 0, 'purelin', 1, 0, 'purelin', 1, 1)
    TRAINLM: 0/1000 epochs, ...
    """
    return _at_depth("tlm3", trainlm, args, nargout, plot)


@builtin(_GROUP)
def nncopy(X: Value, m: Value, n: Value) -> Value:
    """MATLAB's ``nncopy(X, m, n)``: m by n copies of a matrix or cell array.

    Examples
    --------
    >>> nncopy([[1, 2]], 1, 2)
    array([[1., 2., 1., 2.]])
    """
    return repmat(X, m, n)


@builtin(_GROUP)
def nncpy(X: Value, n: Value) -> Value:
    """MATLAB's ``nncpy(X, n)``: n copies of X side by side.

    Examples
    --------
    >>> nncpy([[1, 2]], 2)
    array([[1., 2., 1., 2.]])
    """
    return repmat(X, 1, n)


@builtin(_GROUP)
def nncpyi(X: Value, n: Value) -> Value:
    """MATLAB's ``nncpyi(X, n)``: each column n times.

    Examples
    --------
    >>> nncpyi([[1, 2]], 2)
    array([[1., 1., 2., 2.]])
    """
    return simple(np.repeat(numeric(X), count(n, "n"), axis=1))


@builtin(_GROUP)
def nncpyd(X: Value) -> Value:
    """MATLAB's ``nncpyd(X)``: a diagonal matrix for each column, side by side.

    Examples
    --------
    >>> nncpyd([[1], [2]])
    array([[1., 0.],
           [0., 2.]])
    """
    return simple(np.hstack([np.diag(column) for column in numeric(X).T]))


@builtin(_GROUP)
def nndef(x: Value, defaults: Value) -> Value:
    """MATLAB's ``nndef(x, defaults)``: the defaults, except where x has a finite entry.

    Examples
    --------
    >>> nndef([[np.nan, 9]], [[1, 2, 3]])
    array([[1., 9., 3.]])
    """
    row = vector(defaults, "the defaults").copy()
    given = vector(x, "x")[: len(row)]
    np.copyto(row[: len(given)], given, where=np.isfinite(given))
    return simple(row[np.newaxis])


@builtin(_GROUP)
def nnsumr(X: Value) -> Value:
    """MATLAB's ``nnsumr(X)``: the sum of each row.

    Examples
    --------
    >>> nnsumr([[1, 2], [4, 3]]).T
    array([[3., 7.]])
    """
    return simple(numeric(X).sum(axis=1, keepdims=True))


@builtin(_GROUP)
def nnmaxr(X: Value) -> Value:
    """MATLAB's ``nnmaxr(X)``: the largest element of each row.

    Examples
    --------
    >>> nnmaxr([[1, 2], [4, 3]]).T
    array([[2., 4.]])
    """
    return simple(np.fmax.reduce(numeric(X), axis=1, keepdims=True))


@builtin(_GROUP)
def nnminr(X: Value) -> Value:
    """MATLAB's ``nnminr(X)``: the least element of each row.

    Examples
    --------
    >>> nnminr([[1, 2], [4, 3]]).T
    array([[1., 3.]])
    """
    return simple(np.fmin.reduce(numeric(X), axis=1, keepdims=True))


@builtin(_GROUP)
def nnfmc(X: Value) -> Value:
    """MATLAB's ``nnfmc(X)``: the number of the longest column, or of a single row's largest value.

    Examples
    --------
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

    Examples
    --------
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

    Examples
    --------
    >>> plotmap([[0, 0], [1, 1]], nbman(2))
    """
    plotsm(numeric(W), numeric(M))
