"""Cutting whole time series into what a network's delays hold at the start, and the rest."""

import copy
from typing import NamedTuple

import numpy as np

from ...core.checks import Matrix
from ...core.streams.draws import Source
from ..data.arguments import Signal, require_rows
from ..model import Model
from .configuring import Signals, shared_out, take_signals
from .starting import initialize


class Prepared(NamedTuple):
    """Each list has a matrix for each input, layer or output, with its times side by side."""

    inputs: list[Matrix]
    input_states: list[Matrix]
    layer_states: list[Matrix]
    targets: list[Matrix]
    shift: int


def _assigned(data: Signal | None, sizes: dict[int, int], name: str, role: str) -> Signals:
    if data and not sizes:
        raise ValueError(
            f"{name} is given, but the network has no {role}. The calls are preparets(net, X, T) "
            "without feedback, (net, X, {}, T) for narxnet, and (net, {}, {}, T) for narnet"
        )
    signals = dict(zip(sizes, shared_out(data, [*sizes.values()], name, role))) if data else {}
    for index, matrix in signals.items():
        require_rows(matrix, name, sizes[index] or len(matrix), "to match the network")
    return signals


def _configured(model: Model, inputs: Signals, targets: Signals, stream: Source) -> Model:
    """A copy with all its sizes. The original initialises it after each, and so uses draws."""
    model = copy.deepcopy(model)
    for j, data in sorted(inputs.items()):
        if not model.inputs[j].seen:
            take_signals(model, {j: data}, {})
            initialize(model, stream)
    for layer, data in sorted(targets.items()):
        if not model.layers[layer].size:
            take_signals(model, {}, {layer: data})
            initialize(model, stream)
    return model


def _ahead(Y: Matrix, columns: int) -> Matrix:
    """The signal as it is that many columns later, with NaN beyond its ends."""
    gap = np.full((len(Y), abs(columns)), np.nan)
    return np.hstack([gap, Y, gap])[:, abs(columns) + columns :][:, : Y.shape[1]]


def prepared(
    model: Model, given: list[Signal | None], times: int, width: int, stream: Source
) -> Prepared:
    """``given`` is X, T and F. What is needed and not given is NaN."""
    model.refresh()
    fed_back, depths = model.feedback_inputs(), (model.input_depth(), model.layer_depth())
    ordinary = {j: n for j, n in enumerate(model.input_sizes()) if j not in fed_back.values()}
    sizes = dict(zip(sorted(model.outputs), model.output_sizes()))
    plain = {k: n for k, n in sizes.items() if model.outputs[k].feedback_mode == "none"}
    looped = {k: n for k, n in sizes.items() if k not in plain}
    inputs = _assigned(given[0], ordinary, "X", "ordinary input")
    targets = _assigned(given[1], plain, "T", "output without feedback")
    targets |= _assigned(given[2], looped, "F", "output with feedback")
    inputs |= {j: targets[layer] for layer, j in fed_back.items() if layer in targets}
    model = _configured(model, inputs, targets, stream)
    if not model.is_configured():
        raise ValueError(
            "the network has no sizes yet, so preparets needs all its data: (net, X, T) without "
            "feedback, (net, X, {}, T) for narxnet, and (net, {}, {}, T) for narnet"
        )

    def filled(signals: Signals, index: int, rows: int) -> Matrix:
        return signals[index] if index in signals else np.full((rows, times * width), np.nan)

    X = [filled(inputs, j, rows) for j, rows in enumerate(model.input_sizes())]
    Y = {
        k: _ahead(filled(targets, k, rows), model.outputs[k].feedback_delay * width)
        for k, rows in zip(sizes, model.output_sizes())
    }
    start = (shift := max(depths)) * width
    early_inputs, early_layers = (np.s_[:, start - depth * width : start] for depth in depths)
    states = [
        model.outputs[k].forward()(Y[k][early_layers])
        if k in Y
        else np.zeros((layer.size, depths[1] * width))
        for k, layer in enumerate(model.layers)
    ]
    later = [[M[:, start:] for M in signals] for signals in (X, Y.values())]
    return Prepared(later[0], [M[early_inputs] for M in X], states, later[1], shift)
