"""The plots of a map show the right shapes and colours in the right places."""

import numpy as np
import pytest

import nntoolbox as nn
from nntoolbox.objects.functions import map_plots as p


def som(sizes, W=None, *options):
    net = nn.newsom([[0, 1]] * (2 if W is None else np.shape(W)[1]), sizes, *options)
    if W is not None:
        net.IW[0, 0] = W
    return net


def shapes(collection):
    return np.array([path.vertices[:-1] for path in collection.get_paths()])


def area(corners):
    x, y = np.moveaxis(corners, -1, 0)
    return abs((x * np.roll(y, 1, -1) - y * np.roll(x, 1, -1)).sum(-1)) / 2


@pytest.mark.parametrize("topology, cell, links", [("hextop", 0.75**0.5, 23), ("gridtop", 1, 17)])
def test_cells_and_rhombi_each_tile_the_plane(topology, cell, links):
    net = som([4, 3], None, topology)
    cells = shapes(p.plotsomtop(net).axes[0].collections[0])
    np.testing.assert_allclose(cells.mean(axis=1).T, net.layers[0].positions, atol=1e-12)
    np.testing.assert_allclose(area(cells), cell)
    rhombi = shapes(p.plotsomnc(net).axes[0].collections[0])
    np.testing.assert_allclose(area(rhombi), [cell / (3 if topology == "hextop" else 2)] * links)


@pytest.mark.parametrize(
    "W, colors",
    [([0, 1, 3, 6], [[1, 1, 0], [1, 0, 0], [0, 0, 0]]), ([0, 1, 2, 3], [[1, 0, 0]] * 3)],
)
def test_far_neighbours_are_dark(W, colors):
    rhombi = p.plotsomnd(som([4], np.c_[W])).axes[0].collections[0]
    assert rhombi.get_facecolor()[:, :3].tolist() == colors
    assert shapes(rhombi).mean(axis=1)[:, 0].tolist() == [0.5, 1.5, 2.5]


def test_only_a_new_plot_of_distances_takes_draws():
    net = som([4])
    nn.rng(0)
    draws = nn.rand(1, 10)
    nn.rng(0)
    p.plotsomnd(net), p.plotsomnd(net)
    assert nn.rand(1, 1) == draws[0, 9]


def test_hits_are_counted_and_shown_as_areas(monkeypatch):
    monkeypatch.setattr(p, "_BLOCK", 6)
    net = som([3], [[0], [1], [2]], "gridtop")
    (ax,) = p.plotsomhits(net, [0.1, 2, np.nan, 1.9, 2.2, 3]).axes
    assert [text.get_text() for text in ax.texts] == ["1", "0", "4"]
    np.testing.assert_allclose(area(shapes(ax.collections[1])), [0.25, 1])


def test_a_large_map_has_a_count_in_each_cell():
    (ax,) = p.plotsomhits(som([21, 20]), np.ones((2, 3))).axes
    assert len(ax.collections[2].get_paths()) == 420


def test_each_plane_has_its_own_scale():
    _, second = p.plotsomplanes(som([3], [[0, 30], [1, 20], [2, 10]])).axes
    assert second.collections[0].get_facecolor()[:, :2].tolist() == [[1, 1], [1, 0], [0, 0]]
    (ax,) = p.plotsomplanes(som([2], np.eye(2, 30))).axes
    assert len(np.unique(shapes(ax.collections[0]).mean(axis=1), axis=0)) == 60


def test_positions_join_neighbours():
    (ax,) = p.plotsompos(som([3], [[0, 1, 9], [2, 3, 9], [4, 7, 9]]), [[5], [6], [7]]).axes
    assert np.array(ax.collections[0].get_segments()).reshape(2, 4).tolist() == [
        [0, 1, 2, 3],
        [2, 3, 4, 7],
    ]
    assert ax.lines[0].get_xydata().tolist() == [[5, 6]]


@pytest.mark.parametrize(
    "sizes, topology", [([3, 2], "randtop"), ([2, 2, 2], "gridtop"), ([1], "hextop")]
)
def test_no_cell_hides_another(sizes, topology):
    net = som(sizes, None, topology)
    cells = p.plotsomnd(net).axes[0].collections[2]
    assert len(np.unique(shapes(cells).mean(axis=1), axis=0)) == np.prod(sizes)


def test_mistakes_are_named():
    with pytest.raises(ValueError, match="needs a map"):
        p.plotsomtop(nn.newff([[0, 1]], [2, 1]))
    with pytest.raises(ValueError, match="transpose"):
        p.plotsomhits(som([3]), np.ones((9, 2)))
