"""view(net): what the diagram says, that its wires are sound, and where its figure goes."""

from itertools import combinations, pairwise
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np
import pytest
from support import port_and_run

import nntoolbox as nn
from nntoolbox.objects.functions.plots import view
from nntoolbox.objects.network import model_of
from nntoolbox.objects.parts.diagram import diagram_of, for_notebook
from nntoolbox.plots.diagram.layout import Layout


def words(net):
    return [text.get_text() for text in view(net).axes[0].texts]


def test_sizes_functions_and_biases():
    shown = words(nn.newff([[0, 1]] * 4, [7, 1], ["logsig", "purelin"]))
    assert {"4", "7 neurons", "1 neuron", "logsig", "purelin"} <= {*shown}
    assert shown.count("b") == 2
    shown = words(nn.newsom([[0, 1]], [5, 3]))
    assert {"5×3 neurons", "negdist", "compet"} <= {*shown} and "b" not in shown
    assert words(nn.fitnet(3)).count("?") == 2


def test_open_and_closed_loops():
    net = nn.narxnet([1, 2], [1, 2, 3])
    shown = words(net)
    assert {"x(t)", "1:2", "1:3"} <= {*shown} and shown.count("y(t)") == 2
    assert {"y(t)", "y(t+1)", "0:1"} <= {*words(nn.removedelay(net))}
    closed = Layout(diagram_of(model_of(nn.closeloop(net))))
    assert [wire.source for wire in closed.wires if wire.goes_back] == [(2, 0)]


@pytest.mark.parametrize(
    "delays, text",
    [([3], "3"), ([0, 2], "0,2"), ([0, 6, 12, 18], "0:6:18"), ([*range(9), 24], "0,1,2,3,…,24")],
)
def test_delays_are_written_as_typed(delays, text):
    assert text in words(nn.timedelaynet(delays))


def test_names_stay_text():
    net = nn.fitnet(2)
    net.name, net.layers[0].name = r"$\bad{$ <b>", "$x_$"
    assert {net.name, "$x_$"} <= {*words(net)}
    assert "<b>" not in for_notebook(model_of(net))  # which also renders it


@pytest.mark.parametrize("seed", range(20))
def test_any_wiring_is_drawn_without_overlap(seed):
    random = np.random.default_rng(seed)
    R, L = random.integers(1, 5, 2)
    links = [random.random(shape) < 0.5 for shape in [(L, 1), (L, R), (L, L), (1, L)]]
    diagram = diagram_of(model_of(nn.network(R, L, *links)))
    layout = Layout(diagram)
    assert len(layout.wires) == sum(matrix.sum() for matrix in links[1:])
    legs = [(w.source, np.sort(leg, axis=0)) for w in layout.wires for leg in pairwise(w.points)]
    for (one, a), (other, b) in combinations(legs, 2):
        shared = np.minimum(a[1], b[1]) - np.maximum(a[0], b[0])
        assert one == other or shared.min() < 0 or shared.max() == 0
    for _, (low, high) in legs:
        assert (low == high).any()  # level or upright
        for block, (left, right) in zip(diagram.blocks, layout.spans[1:]):
            assert high[0] <= left or low[0] >= right or abs(low[1]) > block.top


def test_the_diagram_takes_no_figure_of_the_script(capsys):
    variables = port_and_run(
        "net = fitnet(3); for k = 1:2, view(net), end\n"
        "plot(1:3); a = gcf; view(fitnet(4)); b = gcf; c = figure; close all"
    )
    assert [variables[name] for name in "abc"] == [1, 1, 2]
    assert str(variables["net"]) in capsys.readouterr().out
    assert len([*Path().glob("script_figure_network_?.png")]) == 2


def test_pyplot_does_not_know_it():
    view(nn.fitnet(3))
    assert plt.get_fignums() == []
    assert [path.name for path in nn.show_figures("a")] == ["a_figure_network_1.png"]
    assert nn.show_figures("a") == []
