"""The performance functions as scripts call them."""

from collections.abc import Callable

from ...core.checks import numbers, scalar
from ...core.containers import Struct, Value, is_cell
from ...core.errors import warn
from ...core.releases import release_for
from ...layers.performance import elements
from ..data.arguments import Argument, is_empty, one_of, paired, signal
from ..engine.performance import (
    blend,
    counted,
    error_weights,
    fraction,
    measured,
    performance,
    score,
)
from ..network import Network, model_of

Arguments = tuple[Argument, ...]
_DOC = """The {what}.

MATLAB: ``perf = {name}(E)``, ``{name}(T, Y)``, ``{name}(net, T, Y, EW, name, value, ...)``.

Before release 7, Y was ignored without a network, and so it is here if you chose such a release.

Parameters
----------
E : array_like (S, Q), cell or Network
*args
    Y (S, Q) after T. After a network: T, Y and perhaps error weights, then ``'regularization'`` and
    ``'normalization'`` with their values. The network's own ``performParam`` is not used.

Returns
-------
float

Examples
--------
>>> {name}([[1, -3]]), {name}([[1, 1]], [[0, 4]])
({result}, {result})
"""


def _of_network(name: str, net: Argument, args: Arguments, fields: dict[str, Value]) -> float:
    """``fields`` are the settings to start from."""
    if len(args) < 2:
        raise TypeError(f"{name or 'perform'}(net, T, Y) needs the targets and the outputs")
    T, Y, *rest = args
    EW = rest.pop(0) if rest and not isinstance(rest[0], (str, Struct)) else None
    if rest and isinstance(rest[0], Struct):
        fields |= vars(rest.pop(0))
    if len(rest) % 2:
        raise TypeError(
            "the options after T, Y and the error weights are pairs of a name and a value"
        )
    for option, value in zip(rest[::2], rest[1::2]):
        fields[one_of(option, "an option", ("regularization", "normalization", "ratio"))] = value  # type: ignore[assignment]
    emphasis = None if is_empty(EW) else error_weights(EW, signal(Y, "Y"))
    return performance(model_of(net), *paired(T, Y), name, emphasis, fields)


def _own_settings(net: Argument) -> dict[str, Value]:
    model = model_of(net)
    fields = vars(model.performance)
    return {name: fields[name] for name in fields if model.release.regularizes or name == "ratio"}


def _without_network(name: str, E: Argument, args: Arguments) -> float:
    errors, release, Y = elements(E, "E"), release_for(4), args[0] if args else None
    if not (is_empty(Y) or isinstance(Y, (Network, Struct, dict, str))):
        T, outputs = (signal(data, label) for data, label in [(E, "T"), (Y, "Y")])
        is_pair = T.matrix.shape == outputs.matrix.shape or (is_cell(E) and is_cell(Y))
        if is_pair and release.scores_pairs:
            emphasis = error_weights(args[1], outputs) if args[1:] else None
            return score(name, *paired(E, Y), release, emphasis=emphasis)
        if outputs.matrix.size == errors.size:
            why = f"Release {release.number} always does" if is_pair else "Their shapes differ"
            warn(f"{name}(T, Y) ignores Y here, as MATLAB would. {why}: write {name}(T - Y)")
    if name == "mae" and not errors.size:
        raise ValueError("E is empty, so it has no mean")
    return measured(name, counted(errors, release))


def _function(name: str, what: str, result: float) -> Callable[..., float]:
    def measure(E: Argument, *args: Argument) -> float:
        if isinstance(E, Network):
            return _of_network(name, E, args, {})
        return _without_network(name, E, args)

    measure.__name__ = measure.__qualname__ = name
    measure.__doc__ = _DOC.format(name=name, what=what, result=result)
    return measure


mse = _function("mse", "mean of the squared errors; NaN if there are none", 5.0)
sse = _function("sse", "sum of the squared errors", 10.0)
mae = _function("mae", "mean absolute error", 2.0)
sae = _function("sae", "sum of the absolute errors", 4.0)


def msereg(E: Argument, x: Argument, pp: Argument = None) -> float:
    """A mix of the mean squared error and the mean squared weight.

    MATLAB: ``perf = msereg(E, net)``, ``msereg(E, x, pp)``, ``msereg(net, T, Y)``.

    Parameters
    ----------
    E : array_like (S, Q) or cell
    x : Network or array_like (n, 1)
        The network, or its weights.
    pp : Struct or float, optional
        Its ``ratio`` is the errors' share: by default the network's, or 0.9.

    Returns
    -------
    float

    Examples
    --------
    >>> msereg([[1, 3]], [1, 1], 0.5)
    3.0
    """
    if isinstance(E, Network):
        return _of_network("msereg", E, (x, pp), _own_settings(E))
    if isinstance(x, Network):
        weights, ratio = model_of(x).flat(), blend(model_of(x), "msereg").share
    else:
        weights, ratio = numbers(x, "x"), 0.9
    if pp is not None:
        ratio = fraction(scalar(pp.ratio if isinstance(pp, Struct) else pp, "ratio"), "ratio")
    return ratio * mse(E) + (1 - ratio) * measured("mse", weights)


def crossentropy(first: Argument, *args: Argument) -> float:
    """The mean of -t*log(y). One row stands for two classes, and adds -(1 - t)*log(1 - y).

    MATLAB: ``perf = crossentropy(net, T, Y, EW, name, value)``, ``crossentropy(T, Y)``.

    Parameters
    ----------
    first : Network or array_like (S, Q)
    *args
        After a network, as for ``perform``; Y (S, Q) after T.

    Returns
    -------
    float

    Examples
    --------
    >>> round(crossentropy([[1], [0]], [[0.5], [0.5]]), 4)
    0.3466
    """
    if isinstance(first, Network):
        return _of_network("crossentropy", first, args, _own_settings(first))
    if len(args) != 1:
        raise TypeError("crossentropy takes (net, T, Y) or (T, Y)")
    return score("crossentropy", *paired(first, args[0]), release_for(7))


def perform(net: Network, T: Argument, Y: Argument, EW: Argument = 1, *options: Argument) -> float:
    """The network's own performance function, ``net.performFcn``, with its ``performParam``.

    MATLAB: ``perf = perform(net, T, Y, EW)``.

    Parameters
    ----------
    net : Network
    T, Y : array_like (S, Q) or cell
    EW : array_like or cell, optional
        Error weights: one number, a row for the samples, a column for the outputs, or (S, Q).
    *options
        ``'regularization'`` or ``'normalization'`` and a value, in place of the network's.

    Returns
    -------
    float

    Examples
    --------
    >>> perform(fitnet(3), [[1, 3]], [[0, 0]])
    5.0
    """
    return _of_network("", net, (T, Y, EW, *options), _own_settings(net))
