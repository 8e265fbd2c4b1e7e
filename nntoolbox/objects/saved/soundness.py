"""Whether a network from a file is one that can be run here, and run rightly."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

import numpy as np

from ...core.checks import describe
from ...core.errors import Unsupported
from ...layers.grids import DISTANCES, TOPOLOGIES
from ...layers.transfer_table import TRANSFERS
from ...layers.weighing import NET_INPUT_FUNCTIONS, WEIGHT_FUNCTIONS
from ..data.processing import PROCESSES
from ..model import FEEDBACK_MODES, Model
from ..parameters import function_of
from ..parts.weights import checked_delays


class Refusal(Unsupported):
    """A reason that is already worded for the user."""


def lacking(feature: str) -> Refusal:
    return Refusal(f"holds a network with {feature}, which is not supported")


def damaged(fault: str) -> Refusal:
    return Refusal(f"holds a damaged network: {fault}")


@contextmanager
def as_damage() -> Iterator[None]:
    """A field may be missing or of any type, and whatever trips over that means the same."""
    try:
        yield
    except Refusal:
        raise
    except (AttributeError, LookupError, OverflowError, TypeError, ValueError) as error:
        raise damaged(str(error).partition("; its fields")[0]) from None


def _known(name: str, role: str, names: Collection[str]) -> None:
    if name not in names:
        raise lacking(f"the {role} {name!r}")


def require_functions(model: Model) -> None:
    """Those that ``sim`` runs. Any other is refused only by what would run it."""
    for port in [*model.inputs, *model.outputs.values()]:
        for process in port.processes:
            _known(function_of(process), "processing function", PROCESSES)
    for layer in model.layers:
        _known(str(layer.transfer_fcn), "transfer function", TRANSFERS)
        _known(layer.net_input_fcn, "net input function", NET_INPUT_FUNCTIONS)
        _known(layer.topology_fcn, "topology function", TOPOLOGIES)
        _known(layer.distance_fcn, "distance function", [*DISTANCES, ""])
    for weight in model.weights():
        _known(weight.weight_fcn, "weight function", WEIGHT_FUNCTIONS)
        if checked_delays(weight.delays) != weight.delays:
            raise damaged("its delays are not a row of numbers")


def require_shapes(model: Model) -> None:
    """A bias or a row of the wrong size would broadcast, and give wrong outputs silently."""
    for index, layer in enumerate(model.layers):
        blocks = [("bias", model.biases[index].value, 1)] if index in model.biases else []
        for weight, from_input, source in model.feeds(index):
            if from_input:
                width = len(model.inputs[source].processed_range)
            else:
                width = model.layers[source].size
            blocks.append(("weight matrix", weight.value, width * len(weight.delays)))
        for name, block, columns in blocks:
            if np.shape(block) != (layer.size, columns):
                raise damaged(
                    f"a {name} of layer {index + 1} is {describe(np.shape(block))}, "
                    f"but must be {describe((layer.size, columns))}"
                )
    for index, port in model.outputs.items():
        is_open = port.feedback_input in range(len(model.inputs))
        if port.feedback_mode not in FEEDBACK_MODES or is_open != (port.feedback_mode == "open"):
            raise damaged(f"the feedback of layer {index + 1} goes nowhere")
        if port.seen and len(port.processed_range) != model.layers[index].size:
            raise damaged(f"layer {index + 1} and its output differ in size")
