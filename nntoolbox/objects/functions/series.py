"""Preparing time series for a network, and opening, closing and shifting its loops."""

import copy
from typing import cast

import numpy as np

from ...core.checks import count, describe
from ...core.containers import Cell, Value, cell_of
from ...core.nargout import Outcome, leading, wanted
from ...core.releases import stream_for
from ...core.speech import transposed
from ...layers.starting import Rng
from ...results import Nargout
from ..data.arguments import Argument, Signal, as_cells, is_empty, sequence, spans
from ..engine import loops
from ..engine.batch import read_states
from ..engine.preparing import prepared
from ..network import Network, model_of
from .signatures import as_loop, as_prepared


def _times_and_width(given: dict[str, Signal], shift: int) -> tuple[int, int]:
    """Of sequences that must agree, and be longer than the delays."""
    if not given:
        raise ValueError("preparets needs a time series: X, T or F")
    lengths = {name: data.widths or [data.matrix.shape[1]] for name, data in given.items()}
    for name, widths in lengths.items():
        if len(widths) <= shift and not given[name].widths:
            raise ValueError(
                f"{name} is a {describe(given[name].matrix.shape)} matrix, which is one time, but "
                f"the network needs a sequence. con2seq({name}) makes a time of each column, and "
                f"con2seq({transposed(name)}) of each row"
            )
        if len(widths) <= shift:
            fix = ". The times of a sequence run along a row of cells" * (len(widths) == 1)
            raise ValueError(
                f"{name} has {len(widths)} time{'s' * (len(widths) != 1)}, but the delays alone "
                f"take {shift}. Give a longer series, or use shorter delays{fix}"
            )
    first, *others = lengths.values()
    if any(other != first for other in others) or len(set(first)) > 1:
        found = " and ".join(f"{name} has {len(w)} of {max(w)}" for name, w in lengths.items())
        raise ValueError(f"the series need equally many times, of equally many samples: {found}")
    return len(first), first[0]


@as_prepared
def preparets(
    net: Network,
    X: Argument,
    T: Argument = None,
    F: Argument = None,
    EW: Argument = None,
    *,
    nargout: Nargout | None = None,
    rng: Rng = None,
) -> Outcome:
    """Cut time series into what the delays hold at the start, and the inputs and targets after it.

    MATLAB: ``[Xs, Xi, Ai, Ts, EWs, shift] = preparets(net, X, T, F, EW)``.

    Give ``(net, X, T)`` without feedback, ``(net, X, [], T)`` for ``narxnet``, and
    ``(net, [], [], T)`` for ``narnet``. A network without sizes uses up draws, as in MATLAB.

    Parameters
    ----------
    net : Network
    X, T, F : cell (N, TS), or a list, 1-D array or Series of TS numbers
        The inputs; the targets of outputs without feedback; and those of outputs with it.
    EW : optional
        Error weights. A sequence of them is cut like the targets.
    nargout : int, optional
    rng : numpy.random.Generator or int, optional
        Draw from this and leave the shared stream alone.

    Returns
    -------
    Xs : cell (inputs, TS - shift)
    Xi, Ai : cell (inputs, input delays), cell (layers, layer delays)
    Ts : cell (outputs, TS - shift)
    EWs : cell
    shift : int
        The number of times that the delays took.

    Examples
    --------
    >>> [Xs, Xi, Ai, Ts] = preparets(narnet([1, 2], 3), [], [], [5, 6, 7, 9], nargout=4)
    >>> seq2con(Xi)[0, 0], seq2con(Ts)[0, 0]
    (array([[5., 6.]]), array([[7., 9.]]))
    """
    number, model = wanted(nargout, 6), model_of(net)
    given = {
        name: sequence(data, name) for name, data in zip("XTF", (X, T, F)) if not is_empty(data)
    }
    times, width = _times_and_width(given, max(model.input_depth(), model.layer_depth()))
    *signals, shift = prepared(model, [*map(given.get, "XTF")], times, width, stream_for(rng))
    lengths = [times - shift, model.input_depth(), model.layer_depth(), times - shift]
    results: list[Value] = [as_cells(part, n, width) for part, n in zip(signals, lengths)]
    weights = cell_of([np.ones((1, 1))])
    if not is_empty(EW):
        data = sequence(EW, "EW")
        weights = (
            cast(Cell, data.like(data.matrix)) if data.widths else cell_of([data.matrix.copy()])
        )
    results += [weights[:, shift:] if weights.shape[1] == times else weights, shift]
    return leading(results, number)


def _switched(
    net: Network, Xf: Argument, Af: Argument, nargout: int | None, old: str, new: str
) -> Outcome:
    before, has_states = model_of(net), Xf is not None or Af is not None
    number = wanted(nargout, 3, default=3 if has_states else 1)
    loops.switch(after := copy.deepcopy(before), old, new)
    results: list[Value] = [Network(after)]
    if number > 1:
        for name in before.needed_states():
            if is_empty(Xf if name == "Xi" else Af):
                raise ValueError(
                    f"{name[0]}f is missing, so the feedback would start from zeros. "
                    "[Y, Xf, Af] = net(Xs, Xi, Ai) gives the states to go on from"
                )
        known = [sequence(S, "the states") for S in (Xf, Af) if not is_empty(S)]
        width = known[0].widths[0] if known and known[0].widths else 1
        inputs, layers = read_states(before, Xf, Af, width)
        parts = [inputs[rows] for rows in spans(before.input_sizes())]
        states = loops.carried_states(before, after, parts, layers, width)
        depths = after.input_depth(), after.layer_depth()
        results += [as_cells(part, depth, width) for part, depth in zip(states, depths)]
    return leading(results, number)


@as_loop
def closeloop(
    net: Network, Xf: Argument = None, Af: Argument = None, *, nargout: int | None = None
) -> Outcome:
    """The network with its own outputs in place of its feedback inputs, to forecast many steps.

    MATLAB: ``netc = closeloop(net)``, ``[netc, Xi, Ai] = closeloop(net, Xf, Af)``.

    Parameters
    ----------
    net : Network
    Xf, Af : cell, optional
        The final states from ``sim``.
    nargout : int, optional
        1 by default, and 3 with states.

    Returns
    -------
    net : Network
    Xi, Ai : cell
        The states with which it goes on from there. NaN stands where nothing is read.

    Examples
    --------
    >>> closeloop(narxnet([1, 2], [1, 2, 3], 4)).layerWeights[0, 1].delays
    array([[1., 2., 3.]])
    """
    return _switched(net, Xf, Af, nargout, "open", "closed")


@as_loop
def openloop(
    net: Network, Xf: Argument = None, Af: Argument = None, *, nargout: int | None = None
) -> Outcome:
    """The reverse of ``closeloop``. The feedback becomes the last input.

    MATLAB: ``neto = openloop(net)``, ``[neto, Xi, Ai] = openloop(net, Xf, Af)``.

    Parameters
    ----------
    net : Network
    Xf, Af : cell, optional
        The final states from ``sim``.
    nargout : int, optional
        1 by default, and 3 with states.

    Returns
    -------
    net : Network
    Xi, Ai : cell

    Examples
    --------
    >>> openloop(narxnet([1, 2], [1, 2], 4, 'closed')).numInputs
    2
    """
    return _switched(net, Xf, Af, nargout, "closed", "open")


def removedelay(net: Network, n: Argument = 1) -> Network:
    """The network with shorter input delays, so that it gives each output n times earlier.

    MATLAB: ``net = removedelay(net, n)``.

    Parameters
    ----------
    net : Network
    n : int, optional

    Returns
    -------
    net : Network

    Examples
    --------
    >>> removedelay(timedelaynet([1, 2])).inputWeights[0, 0].delays
    array([[0., 1.]])
    """
    loops.shift_delays(model := copy.deepcopy(model_of(net)), -count(n, "n"))
    return Network(model)


def adddelay(net: Network, n: Argument = 1) -> Network:
    """The reverse of ``removedelay``.

    MATLAB: ``net = adddelay(net, n)``.

    Parameters
    ----------
    net : Network
    n : int, optional

    Returns
    -------
    net : Network

    Examples
    --------
    >>> adddelay(timedelaynet([1, 2])).inputWeights[0, 0].delays
    array([[2., 3.]])
    """
    loops.shift_delays(model := copy.deepcopy(model_of(net)), count(n, "n"))
    return Network(model)


def sp2narx(net: Network) -> Network:
    """``closeloop`` for a network from ``newnarxsp``: its output takes the place of input 2.

    MATLAB: ``net = sp2narx(net)``.

    Parameters
    ----------
    net : Network

    Returns
    -------
    net : Network

    Examples
    --------
    >>> sp2narx(newnarxsp([[0, 1, 2]], [[3, 5, 4]], 1, [1, 2], 3)).numInputs
    1
    """
    (model := copy.deepcopy(model_of(net))).refresh()
    if len(model.inputs) != 2 or len(model.outputs) != 1:
        raise ValueError("sp2narx needs two inputs and one output, as newnarxsp gives")
    (layer,) = model.outputs
    if len(model.inputs[1].processed_range) != model.layers[layer].size:
        raise ValueError("input 2 and the output differ in size, so one cannot stand for the other")
    loops.close_loop(model, layer, 1)
    return Network(model)
