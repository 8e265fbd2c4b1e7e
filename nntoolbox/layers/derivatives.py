"""The gradient and the Jacobian of a graph whose weights are plain products.

With ``through_time`` they are exact. Without it, whatever a delay holds counts as a given input,
which is Elman's approximation. The flat vector has the links that learn, each column by column.
"""

from collections.abc import Iterator
from functools import reduce
from itertools import accumulate

import numpy as np

from ..core.checks import Matrix
from .graph import (
    BIAS,
    LAYER,
    Graph,
    Series,
    Stage,
    Trace,
    Weights,
    at_all_times,
    by_time,
    side_by_side,
)
from .transfer_table import Transfer

Slopes = dict[int, Matrix]  # derivatives by the outputs of layers, or by the terms of links


def _block(weights: int) -> int:
    """The columns of the Jacobian that are held at a time."""
    return max(256, 2**16 // weights)


def backward(
    graph: Graph, W: Weights, trace: Trace, seeds: Slopes, through_time: bool = False
) -> tuple[Slopes, Slopes]:
    """From direct derivatives by some layers' outputs: the whole ones, and those by the terms.

    A link's term is what it brings to the net input. What the seeds do not reach is left out.
    """
    by_output, by_term = dict(seeds), {}
    for group in reversed(graph.groups):
        others = _other_factors(graph, group, W, trace) if graph.has_products else {}
        if is_unwound := through_time and bool(group[0].inner):
            _unwind(graph, group, W, trace, by_output, others)
        for layer, node, outer, inner in reversed(group):
            if layer not in by_output:
                continue
            D = node.transfer.backward(trace.nets[layer], trace.outputs[layer], by_output[layer])
            for k in outer + inner:
                by_term[k] = D * others[k] if k in others else D
                _, kind, source, delays, _, _ = graph.links[k]
                if kind is not LAYER or (is_unwound and k in inner):
                    continue
                if through_time or not delays[0]:
                    back = W[k].T @ by_term[k]
                    if delays[-1]:
                        back = _earlier(back, delays, trace.width, through_time)
                    by_output[source] = by_output[source] + back if source in by_output else back
    return by_output, by_term


def _earlier(by_reads: Matrix, delays: tuple[int, ...], width: int, through_time: bool) -> Matrix:
    """From derivatives by a source's delayed copies to those by the source itself."""
    blocks = np.vsplit(by_reads, len(delays))
    total = np.zeros_like(blocks[0])
    for delay, block in zip(delays, blocks if through_time else blocks[:1]):
        later = block[:, delay * width :]
        total[:, : later.shape[1]] += later
    return total


def _other_factors(graph: Graph, group: list[Stage], W: Weights, trace: Trace) -> Slopes:
    """For each link into a ``netprod`` layer, the product of that layer's other terms."""
    others = {}
    for layer, node, outer, inner in group:
        if node.join is np.multiply:
            terms = {
                k: W[k] if graph.links[k].kind is BIAS else W[k] @ trace.reads[k]
                for k in outer + inner
            }
            for k in terms:
                rest = (term for j, term in terms.items() if j != k)
                others[k] = reduce(np.multiply, rest, np.ones_like(trace.nets[layer]))
    return others


def _unwind(
    graph: Graph, group: list[Stage], W: Weights, trace: Trace, by_output: Slopes, others: Slopes
) -> None:
    """Add to a group's ``by_output`` all that passes along its inner links, last time first."""
    depth, width, totals = graph.depth, trace.width, {}
    for layer, (size, _, _), _, _ in group:
        direct = by_output.get(layer, np.zeros_like(trace.nets[layer]))
        totals[layer] = np.concatenate([np.zeros((depth, size, width)), by_time(direct, width)])

    def link(k: int) -> tuple[Matrix, Matrix | None, Matrix, np.ndarray | int]:
        _, _, source, delays, _, _ = graph.links[k]
        places = depth - (np.array(delays) if len(delays) > 1 else delays[0])
        back = W[k].T.reshape(*np.shape(places), -1, len(W[k])).copy()
        return back, by_time(others[k], width) if k in others else None, totals[source], places

    def by_net(layer: int, transfer: Transfer) -> Iterator[Matrix]:
        """The derivative by the layer's net input, last time first. Each waits to be taken."""
        N, A, total = trace.nets[layer], trace.outputs[layer], totals[layer][depth:][::-1]
        if transfer.slope and not transfer.pull_back:  # which is known for all times at once
            return map(np.multiply, by_time(transfer.slope(A), width)[::-1], total)
        return map(transfer.backward, by_time(N, width)[::-1], by_time(A, width)[::-1], total)

    steps = [
        (by_net(layer, node.transfer), [*map(link, inner)])
        for layer, node, _, inner in reversed(group)
    ]
    for t in reversed(range(trace.nets[group[0].layer].shape[1] // width)):
        for derivatives, links in steps:
            D = next(derivatives)
            for back, factors, earlier, places in links:
                earlier[t + places] += back.dot(D if factors is None else D * factors[t])
    by_output.update({layer: side_by_side(total[depth:]) for layer, total in totals.items()})


def _places(graph: Graph, W: Weights) -> dict[int, slice]:
    """Of each link that learns, in the flat vector."""
    learners = [k for k, link in enumerate(graph.links) if link.learns]
    ends = [*accumulate((W[k].size for k in learners), initial=0)]
    return {k: slice(start, stop) for k, start, stop in zip(learners, ends, ends[1:])}


def flat(graph: Graph, W: Weights) -> Matrix:
    return np.concatenate([[], *(W[k].ravel("F") for k in _places(graph, W))])


def with_flat(graph: Graph, W: Weights, x: Matrix) -> Weights:
    """The weights, with views of ``x`` for those that learn."""
    places = _places(graph, W)
    return [x[places[k]].reshape(M.shape, order="F") if k in places else M for k, M in enumerate(W)]


def seeds_of(graph: Graph, slopes: Matrix) -> Slopes:
    """Derivatives by the stacked outputs, shared out among their layers."""
    ends = [*accumulate((graph.nodes[layer].size for layer in graph.outputs), initial=0)]
    return {layer: slopes[start:stop] for layer, start, stop in zip(graph.outputs, ends, ends[1:])}


def by_weights(graph: Graph, trace: Trace, k: int, by_term: Matrix) -> Matrix:
    """The derivative by a link's matrix, summed over the samples and times."""
    is_bias = graph.links[k].kind is BIAS
    return by_term.sum(axis=1, keepdims=True) if is_bias else by_term @ trace.reads[k].T


def gradient(graph: Graph, W: Weights, trace: Trace, slopes: Matrix, through_time: bool) -> Matrix:
    """The derivative by the flat vector of a sum, given its ``slopes`` by the stacked outputs."""
    _, by_term = backward(graph, W, trace, seeds_of(graph, slopes), through_time)
    parts = [
        by_weights(graph, trace, k, by_term[k]) if k in by_term else np.zeros_like(matrix)
        for k, matrix in enumerate(W)
    ]
    return flat(graph, parts)


def _rows(
    graph: Graph, W: Weights, trace: Trace, layers: list[int]
) -> Iterator[tuple[Matrix, Slopes]]:
    """For each neuron of these layers, at one time: its Jacobian (weights, columns), and by_term.

    The same memory holds each Jacobian.
    """
    places, columns = _places(graph, W), trace.nets[0].shape[1]
    J = np.empty((sum(W[k].size for k in places), columns))
    for layer in layers:
        for seed in np.eye(graph.nodes[layer].size):
            _, by_term = backward(
                graph, W, trace, {layer: seed.repeat(columns).reshape(-1, columns)}
            )
            for k, place in places.items():
                if k not in by_term or graph.links[k].kind is BIAS:
                    J[place] = by_term.get(k, 0)
                else:
                    blocks = J[place].reshape(len(trace.reads[k]), *by_term[k].shape)
                    np.multiply(trace.reads[k][:, np.newaxis], by_term[k], blocks)
            yield J, by_term


class _Sensitivities:
    """Carries the derivatives of the delayed layers from one block of times to the next.

    At each time they are the static ones, plus a linear map of those that the delays hold.
    """

    def __init__(self, graph: Graph, weights: int, width: int) -> None:
        self._graph = graph
        self._delayed = [k for k, j in enumerate(graph.links) if j.kind is LAYER and j.delays[-1]]
        fed_back = {graph.links[k].source for k in self._delayed}
        self._layers = [*graph.outputs, *sorted(fed_back - set(graph.outputs))]
        *starts, self._size = accumulate((graph.nodes[k].size for k in self._layers), initial=0)
        self._starts = dict(zip(self._layers, starts))
        self._held = np.zeros((width, graph.depth * self._size, weights))

    def of_outputs(self, W: Weights, trace: Trace) -> Iterator[Matrix]:
        """The Jacobian (weights, columns) of each row of the outputs."""
        graph, size, (width, held, weights) = self._graph, self._size, self._held.shape
        times = trace.nets[0].shape[1] // width
        D = np.empty((width, held + times * size, weights))
        D[:, :held] = self._held
        maps = np.zeros((times, width, size, held))
        for row, (J, by_term) in enumerate(_rows(graph, W, trace, self._layers)):
            D[:, held + row :: size] = J.reshape(weights, times, width).T
            for k in (k for k in self._delayed if k in by_term):
                link = graph.links[k]
                blocks = (by_term[k].T @ W[k]).reshape(times, width, len(link.delays), -1)
                for place, delay in enumerate(link.delays):
                    if delay:
                        start = held - delay * size + self._starts[link.source]
                        maps[:, :, row, start : start + blocks.shape[3]] += blocks[:, :, place]
        for start, linear in zip(range(0, times * size, size), maps):
            D[:, start + held : start + held + size] += linear @ D[:, start : start + held]
        self._held = D[:, times * size :].copy()  # a view would keep all of D
        for row in range(sum(graph.nodes[layer].size for layer in graph.outputs)):
            yield D[:, held + row :: size].T.reshape(weights, -1)


def jacobians(
    graph: Graph, W: Weights, series: Series, T: Matrix, gains: Matrix, through_time: bool
) -> Iterator[tuple[Matrix, Matrix]]:
    """J' and e in blocks, for the errors e = gains*(T - A). NaN in T is no error.

    ``gains`` has the shape of T. J is never held for more than a block of columns.
    """
    weights = sum(W[k].size for k in _places(graph, W))
    parts = [(series, T, gains)]
    if series.states and (width := series.width) > (most := _block(weights)):
        chunks = np.array_split(np.arange(width), -(-width // most))
        parts = [
            (series.samples(some), at_all_times(T, some, width), at_all_times(gains, some, width))
            for some in chunks
        ]
    for series, T, gains in parts:
        is_carried = through_time and graph.depth
        carried = _Sensitivities(graph, weights, series.width) if is_carried else None
        for block, trace in graph.traces(W, series, _block(weights)):
            scales = gains[:, block]
            errors = np.where(
                np.isnan(T[:, block]), 0, scales * (T[:, block] - graph.output(trace))
            )
            static = (J for J, _ in _rows(graph, W, trace, [*graph.outputs]))
            for J, scale, e in zip(
                carried.of_outputs(W, trace) if carried else static, scales, errors
            ):
                yield J * scale, e
