"""The network object."""

import copy
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NoReturn, TypeVar, cast

import numpy as np

from ..core.checks import Matrix, count, describe, numbers
from ..core.containers import Cell, Struct, cell_of
from ..core.nargout import Outcome, wanted
from ..core.speech import item
from .data.arguments import Argument, is_empty, listed, name_of, without_options
from .data.types import Attribute, Simulates
from .engine.loops import remove_input
from .engine.simulator import Simulator
from .engine.starting import redraw
from .model import DIVIDE_MODES, Layer, Model, Port, Weight
from .parameters import Parameters, function_of
from .parts.cells import Cells, Part, attribute, chosen, read_only, stored
from .parts.layers import LayerPart
from .parts.ports import InputPart, OutputPart
from .parts.settings import function_name, function_settings
from .parts.summary import summary
from .parts.weights import BiasPart, WeightPart

Key = TypeVar("Key", int, tuple[int, int])
State = TypeVar("State", Port, Layer, Weight)


def _shaped(value: Argument, shape: tuple[int, ...], name: str, advice: str = "") -> Matrix:
    """A copy of a matrix that must have exactly this shape; 1-D will do for a row or column."""
    array = numbers(value, name)
    if array.ndim < 2 and 1 in shape and array.size == np.prod(shape):
        array = array.reshape(shape)
    if array.shape != shape:
        fix = ". It fits if you transpose it" if array.T.shape == shape else advice
        raise ValueError(f"{name} must be {describe(shape)}, not {describe(array.shape)}{fix}")
    return array.copy()


def _both(i: int, j: int) -> tuple[int, int]:
    return i, j


def _either(i: int, j: int) -> int:
    return i + j  # in a row or a column, one of them is 0


class Network(Part[Model]):
    """MATLAB's network object, as made by ``newff``, ``feedforwardnet`` and their kin.

    Its properties have MATLAB's names, with subscripts from 0: ``net.IW[0, 0]``, ``net.b[0]``,
    ``net.layers[0].transferFcn``, ``net.trainParam.epochs``. ``net(P)`` is ``sim(net, P)``.
    In Python ``other = net`` is the same network; ``copy.copy(net)`` is another.

    Examples
    --------
    >>> net = newff([[0, 1]], [3, 1], ['tansig', 'purelin'], 'traingd')
    >>> net.trainParam.lr = 0.05
    >>> net
    Network 1-3-1 (tansig, purelin), release 7, 10 weights and biases
      training: traingd on mse, epochs 1000, goal 0
    """

    _kind = "network"
    _simulator: Simulator | None = None

    def __init__(self, model: Model) -> None:
        super().__init__(model, model)

    def _run(
        self,
        P: Argument,
        Pi: Argument = None,
        Ai: Argument = None,
        T: Argument = None,
        *options: Argument,
        nargout: int | None = None,
    ) -> Outcome:
        return simulate(self, P, (Pi, Ai, T, *options), nargout)

    __call__ = cast("Simulates", _run)

    def __getstate__(self) -> dict[str, Model]:
        return {"_model": self._model, "_state": self._state}

    def __copy__(self) -> "Network":
        return copy.deepcopy(self)  # a shallow copy would be the same network

    if not TYPE_CHECKING:  # a type checker would take it for something that a user may do

        def __iter__(self) -> NoReturn:
            raise TypeError(
                "this is one network, not several results. Ask for more with nargout, "
                "as in [net, tr] = train(net, P, T, nargout=2)"
            )

    def __repr__(self) -> str:
        return summary(self._model)

    def _repr_html_(self) -> str:
        from .parts.diagram import for_notebook  # which other runs need not load

        return for_notebook(self._model)

    # Weights and parts

    def _blocks(
        self, name: str, columns: int, weights: dict[Key, Weight], key: Callable[[int, int], Key]
    ) -> Cells[Matrix]:
        def get(i: int, j: int) -> Matrix:
            return weights[key(i, j)].value if key(i, j) in weights else np.zeros((0, 0))

        def put(i: int, j: int, value: Argument) -> None:
            weight = weights.get(key(i, j))
            if weight and type(value) is np.ndarray and value.shape == weight.value.shape:
                weight.value = numbers(value, name).copy()  # the usual case, in a script's loop
                return
            label = item(name, *np.atleast_1d(key(i, j)))
            if weight:
                ready = self._model.is_configured()
                advice = (
                    "" if ready else ". Call net = configure(net, P, T) first, to fix the sizes"
                )
                weight.value = _shaped(value, weight.value.shape, label, advice)
            elif not is_empty(value):
                raise ValueError(
                    f"{label} is not connected, so it must stay []. Subscripts count from 0"
                )

        return Cells(name, (self.numLayers, columns), get, put)

    def _parts(
        self,
        name: str,
        shape: tuple[int, int],
        view: type[Part[State]],
        states: dict[Key, State],
        key: Callable[[int, int], Key],
    ) -> Cells:
        def get(i: int, j: int) -> Part[State] | Matrix:
            return view(self._model, states[key(i, j)]) if key(i, j) in states else np.zeros((0, 0))

        def put(i: int, j: int, part: Argument) -> None:
            if key(i, j) not in states:
                if not is_empty(part):
                    raise ValueError(f"that place in {name} is not connected, so it must stay []")
                return
            if not isinstance(part, view):
                raise TypeError(f"an item of {name} can only be replaced by another {view._kind}")
            own, given = states[key(i, j)], vars(copy.deepcopy(part._state))
            # A weight's values belong to IW, LW and b, and not to its description.
            vars(own).update({n: v for n, v in given.items() if n not in ("value", "start")})
            self._model.reshape()

        return Cells(name, shape, get, put)

    @property
    def IW(self) -> Cells[Matrix]:
        return self._blocks("net.IW", self.numInputs, self._model.input_weights, _both)

    @property
    def LW(self) -> Cells[Matrix]:
        return self._blocks("net.LW", self.numLayers, self._model.layer_weights, _both)

    @property
    def b(self) -> Cells[Matrix]:
        return self._blocks("net.b", 1, self._model.biases, _either)

    @property
    def inputs(self) -> Cells[InputPart]:
        ports = dict(enumerate(self._model.inputs))
        return self._parts("net.inputs", (self.numInputs, 1), InputPart, ports, _either)

    @property
    def layers(self) -> Cells[LayerPart]:
        layers = dict(enumerate(self._model.layers))
        return self._parts("net.layers", (self.numLayers, 1), LayerPart, layers, _either)

    @property
    def outputs(self) -> Cells[OutputPart]:
        return self._parts(
            "net.outputs", (1, self.numLayers), OutputPart, self._model.outputs, _either
        )

    targets = outputs

    @property
    def biases(self) -> Cells[BiasPart]:
        return self._parts("net.biases", (self.numLayers, 1), BiasPart, self._model.biases, _either)

    @property
    def inputWeights(self) -> Cells[WeightPart]:
        return self._parts(
            "net.inputWeights", self.IW.shape, WeightPart, self._model.input_weights, _both
        )

    @property
    def layerWeights(self) -> Cells[WeightPart]:
        return self._parts(
            "net.layerWeights", self.LW.shape, WeightPart, self._model.layer_weights, _both
        )

    @property
    def input(self) -> InputPart:
        return self.inputs[0]

    @input.setter
    def input(self, part: InputPart) -> None:
        self.inputs[0] = part

    @property
    def output(self) -> OutputPart:
        return self.outputs[min(self._model.outputs)]

    @output.setter
    def output(self, part: OutputPart) -> None:
        self.outputs[min(self._model.outputs)] = part

    # Architecture

    @property
    def numInputs(self) -> int:
        return len(self._model.inputs)

    @numInputs.setter
    def numInputs(self, value: Argument) -> None:
        model, number = self._model, count(value, "numInputs")
        while len(model.inputs) < number:
            model.inputs.append(Port())
            model.inputs[-1].take_size(int(not model.release.starts_unsized), model.release)
        while len(model.inputs) > number:
            remove_input(model, len(model.inputs) - 1)

    @property
    def numLayers(self) -> int:
        return len(self._model.layers)

    @numLayers.setter
    def numLayers(self, value: Argument) -> None:
        model, number = self._model, count(value, "numLayers")
        size, more = int(not model.release.starts_unsized), range(len(model.layers), number)
        model.layers = model.layers[:number] + [Layer(size) for _ in more]
        model.outputs = {k: port for k, port in model.outputs.items() if k < number}
        model.biases = {k: bias for k, bias in model.biases.items() if k < number}
        model.input_weights = {k: w for k, w in model.input_weights.items() if k[0] < number}
        model.layer_weights = {k: w for k, w in model.layer_weights.items() if max(k) < number}

    @staticmethod
    def _connections(
        name: str, field: str, cells: str, key: Callable[[int, int], Key]
    ) -> Attribute[Matrix]:
        """A matrix of 0 and 1, shaped like the property ``cells``, over a dict of the model."""

        def get(net: "Network") -> Matrix:
            shape, present = getattr(net, cells).shape, getattr(net._model, field)
            flags = [key(i, j) in present for i, j in np.ndindex(shape)]
            return read_only(np.array(flags, dtype=float).reshape(shape))

        def put(net: "Network", value: Argument) -> None:
            model, flags = net._model, _shaped(value, getattr(net, cells).shape, name)
            if not np.isin(flags, (0, 1)).all():
                raise ValueError(f"{name} must hold only 0 and 1")
            old, new = getattr(model, field), Port if cells == "outputs" else model.new_weight
            keys = [key(i, j) for i, j in np.argwhere(flags).tolist()]
            setattr(model, field, {k: old.get(k) or new() for k in keys})
            model.reshape()
            if field == "biases" and model.release.starts_unsized:
                for layer in (k for k in model.biases if k not in old):
                    redraw(model, layer)

        return attribute(get, put)

    biasConnect = _connections("biasConnect", "biases", "b", _either)
    inputConnect = _connections("inputConnect", "input_weights", "IW", _both)
    layerConnect = _connections("layerConnect", "layer_weights", "LW", _both)
    outputConnect = _connections("outputConnect", "outputs", "outputs", _either)

    @property
    def targetConnect(self) -> Matrix:
        return self.outputConnect

    @targetConnect.setter
    def targetConnect(self, value: Argument) -> None:
        if self._model.release.has_window:  # from then on it is another name
            self.outputConnect = value
        elif (_shaped(value, self.outputs.shape, "targetConnect") != self.outputConnect).any():
            raise ValueError("targetConnect must equal outputConnect, so assign that first")

    @property
    def numOutputs(self) -> int:
        return len(self._model.outputs)

    @property
    def numTargets(self) -> int:
        return self.numOutputs

    @property
    def numInputDelays(self) -> int:
        return self._model.input_depth()

    @property
    def numLayerDelays(self) -> int:
        return self._model.layer_depth()

    @property
    def numFeedbackDelays(self) -> int:
        model, closed = self._model, self._model.layer_depth()
        fed = [
            weight.delays[-1] + model.outputs[layer].feedback_delay
            for layer, source in model.feedback_inputs().items()
            for (_, j), weight in model.input_weights.items()
            if j == source
        ]
        return max([closed, *fed])

    @property
    def numWeightElements(self) -> int:
        return len(self._model.flat())

    # Functions and their settings

    name, userdata = stored("name", str), stored("userdata", Struct)
    efficiency, initParam = stored("efficiency", Struct), stored("init_param", Struct)
    derivFcn, sampleTime = stored("deriv_fcn", str), stored("sample_time", float)
    initFcn = chosen("init_fcn", "initFcn", ["initlay", ""])
    divideMode = chosen("divide_mode", "divideMode", [*DIVIDE_MODES])
    trainFcn, trainParam = function_name("training"), function_settings("training")
    adaptFcn, adaptParam = function_name("adaption"), function_settings("adaption")
    performFcn, performParam = function_name("performance"), function_settings("performance")
    divideParam = function_settings("division")

    @property
    def divideFcn(self) -> str:
        return function_of(self._model.division)

    @divideFcn.setter
    def divideFcn(self, function: Argument) -> None:
        model = self._model
        model.division = Parameters("divideParam", function, max(model.release_number, 6))
        model.require_release(6)

    @property
    def plotFcns(self) -> Cell:
        return read_only(cell_of(self._model.plot_fcns))

    @plotFcns.setter
    def plotFcns(self, functions: Argument) -> None:
        self._model.plot_fcns = [name_of(function, "plotFcns") for function in listed(functions)]


def model_of(net: Argument) -> Model:
    """The data of a user's argument, which must be a network. It is not a copy."""
    if not isinstance(net, Network):
        raise TypeError(
            f"net must be a network from newff, feedforwardnet or their kin, "
            f"not a {type(net).__name__}"
        )
    return net._model


def simulate(net: Network, P: Argument, rest: Sequence[Argument], nargout: int | None) -> Outcome:
    is_plain = len(rest) == 3 and rest[0] is rest[1] is rest[2] is None
    Pi, Ai, T = rest if is_plain else without_options(rest, 3)
    number, model = wanted(nargout, 5, default=1), model_of(net)
    model.refresh()
    if net._simulator is None or net._simulator.edits != model.edits:
        net._simulator = Simulator(model)
    return net._simulator.run(P, Pi, Ai, T, number)
