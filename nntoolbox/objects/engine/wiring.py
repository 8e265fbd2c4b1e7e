"""A model as a graph for the general engine, with its outputs in the units of the targets."""

from collections.abc import Sequence

import numpy as np

from ...core.checks import Matrix
from ...layers.graph import BIAS, INPUT, LAYER, Graph, Link, Node, Series, Trace
from ...layers.weighing import NET_INPUT_FUNCTIONS, weight_function
from ..model import Model, Weight


class Wiring(Graph):
    """It holds until the model's structure changes. ``weights`` has the model's for each link."""

    def __init__(self, model: Model) -> None:
        if not model.outputs:
            raise ValueError("the network has no output: outputConnect is all 0")
        self.weights: list[Weight] = []
        nodes, links, release = [], [], model.release
        for k, layer in enumerate(model.layers):
            nodes.append(Node(layer.size, layer.transfer, NET_INPUT_FUNCTIONS[layer.net_input_fcn]))
            for weight, from_input, source in model.feeds(k):
                kind, weigh = (
                    INPUT if from_input else LAYER,
                    weight_function(weight.weight_fcn, release),
                )
                links.append(Link(k, kind, source, weight.delays, weigh, weight.learns))
                self.weights.append(weight)
            if bias := model.biases.get(k):
                links.append(Link(k, BIAS, learns=bias.learns))
                self.weights.append(bias)
        super().__init__(nodes, links, sorted(model.outputs))
        self._unprocess = [(k, model.outputs[k].backward()) for k in self.outputs]
        self.rows = sum(model.output_sizes())
        # The columns to take at a time, so that the layers' signals stay small.
        self.block = max(1, min(2048, 2**18 // max(node.size or 1 for node in nodes)))

    def values(self) -> list[Matrix]:
        return [weight.value for weight in self.weights]

    def run(self, series: Series) -> Trace:
        return self.forward([weight.value for weight in self.weights], series)

    def answer(self, trace: Trace) -> Matrix:
        """The network's output. Without processing it is the trace's own matrix."""
        if len(self._unprocess) == 1:
            return self._unprocess[0][1](trace.outputs[self.outputs[0]])
        return np.vstack([unprocess(trace.outputs[layer]) for layer, unprocess in self._unprocess])

    def respond(self, series: Series) -> tuple[Matrix, Sequence[Matrix]]:
        """The outputs for a series of any length, and what the layers' delays then hold."""
        Y, states = np.empty((self.rows, series.columns)), series.states
        for block, trace in self.traces(self.values(), series, self.block):
            Y[:, block], states = self.answer(trace), trace.states
        return Y, states
