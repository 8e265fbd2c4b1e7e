"""Feedback from an output: through an input (open), or from its layer (closed).

Each function changes the model that it is given.
"""

import copy
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ...core.checks import Matrix
from ..model import Model, Weight


def _shifted(weight: Weight, steps: int) -> Weight:
    if weight.delays[0] + steps < 0:
        raise ValueError(
            f"the delays {list(weight.delays)} cannot be made {-steps} shorter, since the network "
            "would read the future"
        )
    return replace(weight, delays=tuple(delay + steps for delay in weight.delays))


def remove_input(model: Model, removed: int) -> None:
    def place(j: int) -> int:
        return j - (j > removed)

    del model.inputs[removed]
    weights = model.input_weights.items()
    model.input_weights = {(i, place(j)): w for (i, j), w in weights if j != removed}
    for layer, j in model.feedback_inputs().items():
        model.outputs[layer].feedback_input = place(j)
        if j == removed:
            model.outputs[layer].feedback_mode, model.outputs[layer].feedback_input = "none", None
    model.edits += 1


def close_loop(model: Model, layer: int, source: int) -> None:
    """Feed the layer's own output to the weights that read this input, and remove the input."""
    for (i, j), weight in model.input_weights.items():
        if j == source:
            if (i, layer) in model.layer_weights:
                raise ValueError(
                    f"layer {i + 1} reads both the feedback input and layer {layer + 1} (counting "
                    "from 1), so the loop cannot be closed"
                )
            model.layer_weights[i, layer] = _shifted(weight, model.outputs[layer].feedback_delay)
    remove_input(model, source)
    model.reshape()


def add_feedback_input(model: Model, layer: int) -> int:
    """A last input, processed like the layer's output."""
    port = model.outputs[layer]
    model.inputs.append(replace(copy.deepcopy(port), feedback_mode="none", feedback_delay=0))
    if not port.seen:
        model.inputs[-1].take_size(model.layers[layer].size, model.release)
    port.feedback_mode, port.feedback_input = "open", len(model.inputs) - 1
    return port.feedback_input


def set_mode(model: Model, layer: int, mode: str) -> None:
    """Give an output the feedbackMode "open", "closed" or "none"."""
    port = model.outputs[layer]
    was, source = port.feedback_mode, port.feedback_input
    if source is not None and mode == "closed":
        close_loop(model, layer, source)
    elif source is not None and mode == "none":
        remove_input(model, source)
    elif source is None and mode == "open":
        source = add_feedback_input(model, layer)
        for i, j in [*model.layer_weights] if was == "closed" else []:
            if j == layer:
                weight = model.layer_weights.pop((i, j))
                model.input_weights[i, source] = _shifted(weight, -port.feedback_delay)
    port.feedback_mode = mode
    model.reshape()


def switch(model: Model, old: str, new: str) -> None:
    model.refresh()
    for layer, port in sorted(model.outputs.items()):
        if port.feedback_mode == old:
            set_mode(model, layer, new)


def shift_delays(model: Model, steps: int) -> None:
    """Make the inputs' delays longer, so that each output is that much less ahead."""
    model.input_weights = {key: _shifted(w, steps) for key, w in model.input_weights.items()}
    for port in model.outputs.values():
        port.feedback_delay -= steps
    model.edits += 1


def _newest(states: Matrix, columns: int) -> Matrix:
    """Cut, or filled with NaN, at the old end."""
    filled = np.hstack([np.full((len(states), columns), np.nan), states])
    return filled[:, filled.shape[1] - columns :]


def carried_states(
    old: Model, new: Model, inputs: Sequence[Matrix], layers: Sequence[Matrix], width: int
) -> tuple[list[Matrix], list[Matrix]]:
    """The states of ``old``'s inputs and layers, for the same network with its loops switched."""
    layers, before, after = list(layers), old.feedback_inputs(), new.feedback_inputs()
    kept = [X for j, X in enumerate(inputs) if j not in before.values() or after]
    for layer, j in before.items():
        if layer not in after:
            layers[layer] = old.inputs[j].forward()(inputs[j])
    kept += [old.outputs[k].backward()(layers[k]) for k in sorted(after) if k not in before]
    return (
        [_newest(X, new.input_depth() * width) for X in kept],
        [_newest(A, new.layer_depth() * width) for A in layers],
    )
