"""Whether a network from a file is one that can be run here, and run rightly."""

import copy
from collections.abc import Collection, Iterator
from contextlib import contextmanager

import numpy as np

from ...core.checks import describe
from ...layers.grids import DISTANCES, TOPOLOGIES
from ...layers.transfer_table import TRANSFERS
from ...layers.weighing import NET_INPUT_FUNCTIONS, WEIGHT_FUNCTIONS
from ..model import Model
from ..network import Network
from ..parameters import DEFAULTS, Parameters
from ..parts import WeightPart
from ..starting import BIAS_STARTS, LAYER_STARTS, WEIGHT_STARTS
from ..views import Part

_ROLES = {
    "trainParam": "trainer",
    "performParam": "performance function",
    "divideParam": "division function",
    "adaptParam": "adaption function",
    "learnParam": "learning function",
    "processParams": "processing function",
}


class Refusal(ValueError):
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


def known(name: str, role: str, names: Collection[str]) -> str:
    if name not in names:
        raise lacking(f"the {role} {name!r}")
    return name


def default_settings(kind: str, function: str, release: int) -> Parameters:
    known(function, _ROLES.get(kind, "function"), [*DEFAULTS[release][kind], ""])
    return Parameters(kind, function, release)


def require_functions(model: Model) -> None:
    for layer in model.layers:
        known(str(layer.transfer_fcn), "transfer function", TRANSFERS)
        known(layer.net_input_fcn, "net input function", NET_INPUT_FUNCTIONS)
        known(layer.topology_fcn, "topology function", TOPOLOGIES)
        known(layer.distance_fcn, "distance function", [*DISTANCES, ""])
        known(layer.init_fcn, "initialisation function", [*LAYER_STARTS, ""])
    for weight in model.weights():
        known(weight.weight_fcn, "weight function", WEIGHT_FUNCTIONS)
        known(weight.init_fcn, "initialisation function", [*WEIGHT_STARTS, *BIAS_STARTS, ""])
    # These have no table, so ask whether a user could assign them.
    trial = copy.deepcopy(model)
    _assign_again(Network(trial), "initFcn", f"the initialisation function {model.init_fcn!r}")
    _assign_again(Network(trial), "divideMode", f"the divideMode {model.divide_mode!r}")
    for weight in trial.weights():
        if weight.delays != (0,):
            _assign_again(WeightPart(trial, weight), "delays", "delays")


def _assign_again(part: Part, name: str, feature: str) -> None:
    try:
        setattr(part, name, getattr(part, name))
    except ValueError:
        raise lacking(feature) from None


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
        if len(port.example) and len(port.processed_range) != model.layers[index].size:
            raise damaged(f"layer {index + 1} and its output differ in size")
