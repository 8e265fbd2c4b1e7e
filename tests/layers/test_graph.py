"""The general engine, on random graphs: against a plain loop, and against finite differences."""

from functools import reduce

import numpy as np
import pytest
from numpy.testing import assert_allclose

from nntoolbox.layers import derivatives
from nntoolbox.layers.graph import BIAS, INPUT, LAYER, Graph, Link, Node, Series
from nntoolbox.layers.transfer_table import TRANSFERS

SMOOTH = ["tansig", "logsig", "purelin", "radbas", "softmax"]
DEEPEST = 3


class Example:
    """Several inputs and outputs, delays on any weight, feedback, netprod and frozen weights."""

    def __init__(self, seed):
        random = np.random.default_rng(seed)
        layers, heights = random.integers(1, 5), random.integers(1, 3, random.integers(3))
        self.times, self.width = random.integers(1, 7), random.integers(1, 4)
        rank, links = random.permutation(layers), []

        def delays(least):
            chosen = random.choice(range(least, DEEPEST + 1), random.integers(1, 3), replace=False)
            return (least,) if random.random() < 0.4 else tuple(sorted(chosen.tolist()))

        for k in range(layers):
            some = [Link(k, INPUT, j, delays(0)) for j in range(len(heights))]
            some += [Link(k, LAYER, j, delays(int(rank[j] >= rank[k]))) for j in range(layers)]
            some = [link for link in some if random.random() < 0.6]
            some += [Link(k, BIAS)] * (not some or random.random() < 0.7)
            links += [link._replace(learns=not links or random.random() < 0.85) for link in some]
        nodes = [
            Node(int(random.integers(1, 4)), TRANSFERS[random.choice(SMOOTH)], join)
            for join in random.choice([np.add, np.multiply], layers, p=[0.75, 0.25])
        ]
        outputs = sorted(random.choice(layers, random.integers(1, min(layers, 2) + 1), False))
        self.graph = graph = Graph(nodes, links, outputs)
        sizes = {INPUT: heights, LAYER: [node.size for node in nodes], BIAS: [1]}
        shapes = [(nodes[j.to].size, sizes[j.kind][j.source] * len(j.delays)) for j in links]
        self.W = [random.uniform(-0.8, 0.8, shape) for shape in shapes]
        self.order, columns = np.argsort(rank), self.times * self.width
        self.histories = [random.normal(size=(h, columns + DEEPEST * self.width)) for h in heights]
        states = [random.uniform(-1, 1, (node.size, graph.depth * self.width)) for node in nodes]
        inputs = graph.tapped(self.histories, columns, self.width)
        self.series = Series(inputs, columns, self.width, states if graph.depth else [])
        self.T = random.normal(size=(sum(nodes[k].size for k in outputs), columns))
        self.gains = random.uniform(0.5, 2, self.T.shape)
        self.x = derivatives.flat(graph, self.W)

    def by_hand(self, x, held=None):
        """Time by time and layer by layer. With ``held``, the delays give those outputs."""
        graph, W = self.graph, derivatives.with_flat(self.graph, self.W, x)
        seen = {
            (kind, j, t - depth): block
            for kind, signals in [(INPUT, self.histories), (LAYER, self.series.states)]
            for depth in [DEEPEST if kind == INPUT else graph.depth]
            for j, signal in enumerate(signals)
            for t, block in enumerate(np.hsplit(signal, signal.shape[1] // self.width))
        }
        for t in range(self.times):
            for k in self.order:
                terms = [
                    matrix * np.ones(self.width)
                    if kind == BIAS
                    else matrix @ np.vstack([(d and held or seen)[kind, j, t - d] for d in delays])
                    for matrix, (to, kind, j, delays, _, _) in zip(W, graph.links)
                    if to == k
                ]
                seen[LAYER, k, t] = graph.nodes[k].transfer.value(
                    reduce(graph.nodes[k].join, terms)
                )
        blocks = [[seen[LAYER, k, t] for t in range(self.times)] for k in graph.outputs]
        return np.block(blocks), seen

    def jacobian(self, through_time):
        held = None if through_time else self.by_hand(self.x)[1]
        changes = [
            self.by_hand(self.x + nudge, held)[0] - self.by_hand(self.x - nudge, held)[0]
            for nudge in 1e-6 * np.eye(len(self.x))
        ]
        return np.reshape(changes * self.gains / 2e-6, (len(self.x), -1))


@pytest.mark.parametrize("seed", range(60))
def test_forward_is_the_plain_loop_also_in_blocks(seed):
    case = Example(seed)
    graph, (Y, _) = case.graph, case.by_hand(case.x)
    assert_allclose(graph.output(whole := graph.forward(case.W, case.series)), Y, atol=1e-12)
    traces = [trace for _, trace in graph.traces(case.W, case.series, 2)]
    assert_allclose(np.hstack([*map(graph.output, traces)]), Y, atol=1e-12)
    for ours, theirs in zip(traces[-1].states, whole.states, strict=True):
        assert_allclose(ours, theirs, atol=1e-12)


@pytest.mark.parametrize("through_time", [True, False])
@pytest.mark.parametrize("seed", range(60))
def test_derivatives_are_finite_differences(seed, through_time, monkeypatch):
    case = Example(seed)
    graph, W, J = case.graph, case.W, case.jacobian(through_time)
    trace = graph.forward(W, case.series)
    errors = case.gains * (case.T - graph.output(trace))
    found = derivatives.gradient(graph, W, trace, case.gains * errors, through_time)
    assert_allclose(found, J @ errors.ravel(), rtol=1e-5, atol=1e-6)
    if seed % 2:
        monkeypatch.setattr(derivatives, "_block", lambda weights: 2)
    blocks = [*derivatives.jacobians(graph, W, case.series, case.T, case.gains, through_time)]
    assert_allclose(sum(B @ B.T for B, _ in blocks), J @ J.T, rtol=1e-5, atol=1e-6)
    assert_allclose(sum(B @ e for B, e in blocks), found, rtol=1e-9, atol=1e-11)


def test_the_examples_have_every_feature():
    graphs = [Example(seed).graph for seed in range(60)]
    assert sum(any(len(group) > 1 for group in graph.groups) for graph in graphs) > 15
    assert sum(graph.depth and len(graph.groups) > 1 for graph in graphs) > 10
    assert sum(len(graph.outputs) > 1 for graph in graphs) > 10


def test_a_loop_without_a_delay_names_its_layers():
    nodes = [Node(1, TRANSFERS["purelin"])] * 2
    with pytest.raises(ValueError, match=r"from layer 1 to 2 to 1 .* delays of 1"):
        Graph(nodes, [Link(0, LAYER, 1), Link(1, LAYER, 0)], [1])
