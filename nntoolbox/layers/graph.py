"""The one general engine: layers joined in any way, with delays on any weight and with feedback.

A signal has its times side by side, each with ``width`` samples; static data is one time. Layers
that feed each other form a group, and only such a group goes time by time. The weights are a list
with one matrix for each link. This module runs a graph, and ``derivatives`` gives its gradient and
its Jacobian.
"""

from collections.abc import Iterable, Iterator, Sequence
from enum import Enum
from functools import partial
from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple

import numpy as np

from ..core.checks import Matrix
from .transfer_table import Transfer
from .weighing import Pairing

Weights = Sequence[Matrix]


class Kind(Enum):
    """What a link reads."""

    INPUT, LAYER, BIAS = range(3)


INPUT, LAYER, BIAS = Kind


class Node(NamedTuple):
    """A layer."""

    size: int
    transfer: Transfer
    join: np.ufunc = np.add  # of its weighted sources and its bias


class Link(NamedTuple):
    """A weight matrix, which reads its source at each delay, one above the other; or a bias."""

    to: int
    kind: Kind
    source: int = 0
    delays: tuple[int, ...] = (0,)
    weigh: Pairing = np.matmul
    learns: bool = True


class Series(NamedTuple):
    """What a graph runs on."""

    inputs: list[Matrix]  # as ``Graph.tapped`` gives them
    columns: int
    width: int = 1  # it matters only with delays between layers
    states: Sequence[Matrix] = ()  # then, what each layer gave at ``Graph.depth`` earlier times

    @property
    def sample_count(self) -> int:
        """Of the samples. Where nothing links the times, every column is one."""
        return self.width if self.states else self.columns

    def samples(self, chosen: np.ndarray) -> "Series":
        """These samples, at all times."""
        inputs = [at_all_times(X, chosen, self.sample_count) for X in self.inputs]
        states = [at_all_times(A, chosen, self.sample_count) for A in self.states]
        return Series(inputs, self.columns // self.sample_count * len(chosen), len(chosen), states)


class Trace(NamedTuple):
    """All that a forward pass worked out."""

    reads: list[Matrix]  # by link; a bias has none
    nets: list[Matrix]  # by layer
    outputs: list[Matrix]
    states: list[Matrix]  # with which a later series goes on
    width: int


def at_all_times(X: Matrix, samples: np.ndarray, width: int) -> Matrix:
    times = X.shape[1] // width
    return X.reshape(len(X), times, width).take(samples, 2).reshape(len(X), times * len(samples))


def delayed(history: Matrix, delays: Sequence[int], columns: int, width: int) -> Matrix:
    """The last ``columns`` of a signal as they were each of these times earlier, stacked."""
    ends = [history.shape[1] - delay * width for delay in delays]
    blocks = [history[:, end - columns : end] for end in ends]
    return blocks[0] if len(blocks) == 1 else np.vstack(blocks)


def by_time(X: Matrix, width: int) -> Matrix:
    """A copy with the times as its first axis."""
    return X.reshape(len(X), X.shape[1] // (width or 1), width).swapaxes(0, 1).copy()


def side_by_side(X: Matrix) -> Matrix:
    """The inverse of ``by_time``."""
    return X.swapaxes(0, 1).reshape(X.shape[1], len(X) * X.shape[2])


def groups_of(layers: int, links: Sequence[Link]) -> list[list[int]]:
    """The layers in groups that feed each other, all in an order in which they can be run."""
    inner = [link for link in links if link.kind is LAYER]
    if all(link.source <= link.to - (not link.delays[0]) for link in inner):
        return [[layer] for layer in range(layers)]
    reach = np.eye(layers, dtype=bool)
    for link in inner:
        reach[link.to, link.source] = True
    for layer in range(layers):
        reach |= reach[:, [layer]] & reach[layer]
    at_once = {k: [j.source for j in inner if j.to == k and not j.delays[0]] for k in range(layers)}
    try:
        order = list(TopologicalSorter(at_once).static_order())
    except CycleError as cycle:
        path = " to ".join(str(layer + 1) for layer in cycle.args[1])
        raise ValueError(
            f"layerConnect has a loop without a delay, from layer {path} (counting from 1). Give "
            "one of its weights delays of 1 or more, as in net.layerWeights{1,2}.delays = 1"
        ) from None
    groups = {tuple(j for j in order if reach[k, j] and reach[j, k]) for k in range(layers)}
    return sorted(map(list, groups), key=lambda group: (reach[group[0]].sum(), group))


class Stage(NamedTuple):
    """A layer, with the places of its links."""

    layer: int
    node: Node
    outer: list[int]  # from outside its group, so that they are weighed for all times at once
    inner: list[int]


class Graph:
    """A network's structure, planned once. ``outputs`` are the layers that face the targets."""

    def __init__(
        self, nodes: Sequence[Node], links: Sequence[Link], outputs: Sequence[int]
    ) -> None:
        self.nodes, self.links, self.outputs = nodes, links, outputs
        self.depth = max([link.delays[-1] for link in links if link.kind is LAYER], default=0)
        self.has_products = any(node.join is np.multiply for node in nodes)
        taps = [(link.source, link.delays) for link in links if link.kind is INPUT]
        self.taps = list(dict.fromkeys(taps))
        # What each link reads: the place of its tap or its layer, and its delays if it has any.
        self._sources = [
            (self.taps.index((source, delays)) if kind is INPUT else source, kind, delays, weigh)
            for _, kind, source, delays, weigh, _ in links
        ]
        self._blanks = [np.zeros((0, 0))] * len(nodes)
        self.groups: list[list[Stage]] = []
        for group in groups_of(len(nodes), links):
            stages = {layer: Stage(layer, nodes[layer], [], []) for layer in group}
            for k, link in enumerate(links):
                if stage := stages.get(link.to):
                    is_inner = link.kind is LAYER and link.source in stages
                    (stage.inner if is_inner else stage.outer).append(k)
            self.groups.append([*stages.values()])

    def tapped(self, histories: Sequence[Matrix], columns: int, width: int) -> list[Matrix]:
        """What the weights read of inputs that begin with the times that their delays hold."""
        return [delayed(histories[j], delays, columns, width) for j, delays in self.taps]

    def forward(self, W: Weights, series: Series) -> Trace:
        inputs, columns, width, states = series
        reads, nets, outputs, sources = [*W], [*self._blanks], [*self._blanks], self._sources
        histories = [*states]  # each layer's states, and then its outputs once it has been run
        for group in self.groups:
            for layer, (size, _, join), outer, inner in group:
                N = None
                for k in outer:
                    source, kind, delays, weigh = sources[k]
                    if kind is BIAS:
                        N = W[k].repeat(columns, axis=1) if N is None else join(N, W[k])
                        continue
                    if kind is INPUT:
                        reads[k] = P = inputs[source]
                    elif delays[-1]:
                        reads[k] = P = delayed(histories[source], delays, columns, width)
                    else:
                        reads[k] = P = outputs[source]
                    N = weigh(W[k], P) if N is None else join(N, weigh(W[k], P))
                if N is None:  # a product starts from 1
                    N = np.full((size, columns), float(bool(inner) and join is np.multiply))
                nets[layer] = N
            if inner:
                self._recur(group, W, Trace(reads, nets, outputs, histories, width))
                continue
            outputs[layer] = self.nodes[layer].transfer.value(nets[layer])
            if states:
                histories[layer] = np.concatenate([states[layer], outputs[layer]], axis=1)
        if states:
            histories = [history[:, columns:] for history in histories]
        return Trace(reads, nets, outputs, histories, width)

    def _recur(self, group: list[Stage], W: Weights, trace: Trace) -> None:
        """Complete the trace of a group, whose net inputs so far lack what is fed back."""
        reads, nets, outputs, histories, width = trace
        depth, columns = self.depth, nets[group[0].layer].shape[1]
        N = {stage.layer: by_time(nets[stage.layer], width) for stage in group}
        A = {k: np.concatenate([by_time(histories[k], width), N[k]]) for k in N}

        def terms(k: int) -> Iterator[Matrix]:
            """A link's weighted source at each time. Each is worked out only when it is taken."""
            _, _, source, delays, weigh, _ = self.links[k]
            past: Iterable[Matrix] = A[source][depth - delays[0] :]
            if len(delays) > 1:
                times = np.arange(depth, len(A[source]))[:, np.newaxis] - delays
                past = (A[source].take(some, 0).reshape(-1, width) for some in times)
            return map(W[k].dot if weigh is np.matmul else partial(weigh, W[k]), past)

        steps = [
            (N[layer], A[layer][depth:], join, transfer.value, [*map(terms, inner)])
            for layer, (_, transfer, join), _, inner in group
        ]
        for t in range(columns // width):
            for net, output, join, value, links in steps:
                n = net[t]
                for link in links:
                    join(n, next(link), n)
                output[t] = value(n)
        for layer, _, _, _ in group:
            nets[layer], histories[layer] = side_by_side(N[layer]), side_by_side(A[layer])
            outputs[layer] = histories[layer][:, depth * width :]
        for k in (k for stage in group for k in stage.inner):
            reads[k] = delayed(
                histories[self.links[k].source], self.links[k].delays, columns, width
            )

    def traces(self, W: Weights, series: Series, most: int) -> Iterator[tuple[slice, Trace]]:
        """``forward`` in blocks of about ``most`` columns, so that the signals stay small."""
        inputs, columns, width, states = series
        step = max(most // width, 1) * width if states else most
        for start in range(0, columns, step):
            block = slice(start, min(start + step, columns))
            part = [X[:, block] for X in inputs]
            trace = self.forward(W, Series(part, block.stop - start, width, states))
            states = trace.states
            yield block, trace

    def output(self, trace: Trace) -> Matrix:
        """The output layers, one above the other. It may be the trace's own matrix."""
        parts = [trace.outputs[layer] for layer in self.outputs]
        return parts[0] if len(parts) == 1 else np.vstack(parts)
