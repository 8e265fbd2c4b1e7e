"""From the fields of MATLAB's network object, releases 6 to 8, to a model."""

from dataclasses import dataclass

import numpy as np

from ...core.checks import count, numbers, scalar, vector
from ...core.containers import Struct, duplicate
from ...files.mat.instances import Instance
from ...layers.graph import LAYER, Link, groups_of
from ..data.arguments import is_empty, listed
from ..engine.starting import laid_along, observe
from ..model import Layer, Model, Port, Weight
from ..parts.weights import checked_delays
from .fields import cell, matrix, plain, settings, struct, text
from .ports import read_port
from .soundness import (
    Refusal,
    as_damage,
    lacking,
    require_functions,
    require_shapes,
)

# The model's settings, and how the names of their two fields start: trainFcn, trainParam.
FUNCTIONS = {
    "training": "train",
    "performance": "perform",
    "division": "divide",
    "adaption": "adapt",
}
_RELEASES = {"6": 6, "7": 7, "8": 7}  # by the start of the field version


@dataclass(kw_only=True)
class Imported(Model):
    """A network that came from MATLAB. Copies of it, trained or not, remember their origin."""

    origin: Instance

    def drop_idle_steps(self) -> None:
        """The MATLAB that made it kept them, and its object must still hold it."""


def read_object(net: Struct, origin: Instance) -> Imported:
    with as_damage():
        release = _release(net)
        functions = {
            attribute: settings(f"{s}Param", text(net, f"{s}Fcn"), net[f"{s}Param"], release)
            for attribute, s in FUNCTIONS.items()
        }
        model = Imported(release, origin=origin, **functions)  # type: ignore[arg-type]
        model.name, model.userdata = text(net, "name", ""), duplicate(net.userdata)
        model.init_fcn, model.divide_mode = text(net, "initFcn"), text(net, "divideMode", "sample")
        model.plot_fcns = [str(name) for name in listed(vars(net).get("plotFcns"))]
        if isinstance(efficiency := vars(net).get("efficiency"), Struct) and vars(efficiency):
            model.efficiency = Struct(**{name: plain(v) for name, v in vars(efficiency).items()})
        _read_layers(model, net)
        require_functions(model)
        _read_ports(model, net)
        require_shapes(model)
        _read_habits(model, net)
        return model


def _release(net: Struct) -> int:
    version = str(plain(vars(net).get("version", "")))
    if (major := version.partition(".")[0]) not in _RELEASES:
        which = f"version {version}" if version else "a release before 6"
        raise Refusal(f"holds a network of {which}, and only those of releases 6 to 8 are read")
    return _RELEASES[major]


def _without_settings(part: Struct, stem: str) -> str:
    """The name of a transfer, net input or weight function. None of ours takes settings."""
    name = text(part, f"{stem}Fcn")
    if fields := vars(struct(vars(part).get(f"{stem}Param", ""), f"{stem}Param")):
        raise lacking(f"the setting {min(fields)} of {name!r}")
    return name


def _read_layers(model: Model, net: Struct) -> None:
    depth = count(net.numLayers, "numLayers")
    for layer in cell(net, "layers", (depth, 1)).flat:
        model.layers.append(
            Layer(
                size=count(layer.size, "a layer's size"),
                transfer_fcn=_without_settings(layer, "transfer"),
                init_fcn=text(layer, "initFcn"),
                net_input_fcn=_without_settings(layer, "netInput"),
                name=text(layer, "name", ""),
                userdata=duplicate(layer.userdata),
            )
        )
        if text(layer, "distanceFcn", ""):
            _read_map(model.layers[-1], layer)
    inputs = count(net.numInputs, "numInputs")
    model.input_weights = _weights(model, net, "inputConnect", "inputWeights", "IW", inputs)
    model.layer_weights = _weights(model, net, "layerConnect", "layerWeights", "LW", depth)
    biases = _weights(model, net, "biasConnect", "biases", "b", 1)
    model.biases = {layer: bias for (layer, _), bias in biases.items()}
    try:
        groups_of(depth, [Link(i, LAYER, j, w.delays) for (i, j), w in model.layer_weights.items()])
    except ValueError:
        raise lacking("a loop without a delay") from None


def _read_map(layer: Layer, stored: Struct) -> None:
    """The positions are the stored ones, since ``randtop`` drew them."""
    layer.dimensions = tuple(
        count(n, "dimensions") for n in vector(stored.dimensions, "dimensions")
    )
    layer.distance_fcn = text(stored, "distanceFcn")
    layer.topology_fcn = text(stored, "topologyFcn") or layer.topology_fcn
    if np.size(numbers(stored.positions, "positions")):
        layer.layout = matrix(stored, "positions", (len(layer.dimensions), layer.size))


def _weights(
    model: Model, net: Struct, connect: str, parts: str, values: str, columns: int
) -> dict[tuple[int, int], Weight]:
    shape, weights = (len(model.layers), columns), {}
    starts = vars(struct(vars(net).get("revert", ""), "revert")).get(values)
    for i, j in np.argwhere(matrix(net, connect, shape)).tolist():
        part = cell(net, parts, shape)[i, j]
        value = numbers(cell(net, values, shape)[i, j], values).copy()
        if not value.size and values != "b":  # not yet configured
            value = value.reshape([int(size) for size in vector(part.size, "size")])
        elif not value.size:
            value = value.reshape(0, 1)
        start = starts[i, j] if isinstance(starts, np.ndarray) and starts.shape == shape else []
        learning = settings(
            "learnParam", text(part, "learnFcn"), part.learnParam, model.release_number
        )
        weights[i, j] = Weight(
            learning,
            value,
            start=np.array(numbers(start, "revert"), ndmin=2),
            learns=bool(scalar(part.learn, "learn")),
            init_fcn=text(part, "initFcn"),
            weight_fcn="dotprod" if values == "b" else _without_settings(part, "weight"),
            delays=(0,) if values == "b" else checked_delays(part.delays),
            userdata=duplicate(part.userdata),
        )
        if isinstance(seen := vars(part).get("initSettings"), Struct) and "posBasis" in vars(seen):
            mean, basis = numbers(seen.posMean, "posMean"), numbers(seen.posBasis, "posBasis")
            weights[i, j].observed = Struct(**laid_along(mean, basis))
    return weights


def _read_ports(model: Model, net: Struct) -> None:
    shape, release = (1, len(model.layers)), model.release_number
    inputs = cell(net, "inputs", (count(net.numInputs, "numInputs"), 1))
    model.inputs = [read_port(stored, "Input", release) for stored in inputs.flat]
    for index in np.flatnonzero(matrix(net, "outputConnect", shape)).tolist():
        port = read_port(stored := cell(net, "outputs", shape)[0, index], "Output", release)
        ends = port.seen.range if port.seen.samples == 2 else np.full((1, 2), np.nan)
        from_layer = np.isinf(ends).any() or (ends == model.layers[index].transfer.output).all()
        if from_layer and not port.processes:  # it has seen no targets
            port = Port(name=port.name, userdata=port.userdata)
        port.feedback_mode = text(stored, "feedbackMode", "none")
        port.feedback_delay = int(scalar(vars(stored).get("feedbackDelay", 0), "feedbackDelay"))
        if port.feedback_mode == "open":
            port.feedback_input = count(stored.feedbackInput, "feedbackInput", least=1) - 1
        model.outputs[index] = port


def _read_habits(model: Model, net: Struct) -> None:
    """What MATLAB's object does not state, but shows."""
    has_feedback = any(port.feedback_mode != "none" for port in model.outputs.values())
    has_delays = bool(model.input_depth() or model.layer_depth())
    model.takes_series = has_feedback or (has_delays and model.divide_mode != "sample")
    model.is_static = text(net, "gradientFcn", "") == "calcgrad" and model.release_number < 7
    model.deriv_fcn = text(net, "derivFcn", model.deriv_fcn)
    model.sample_time = plain(vars(net).get("sampleTime", 1.0))
    examples = [vars(port).get("exampleInput") for port in listed(net.inputs)]
    for weight in model.input_weights.values():
        if weight.init_fcn == "initsompc" and model.release_number < 7:
            weight.observed = Struct(longest_first=True)
    observe(
        model,
        {j: numbers(P, "exampleInput") for j, P in enumerate(examples) if not is_empty(P)},
        {},
    )
