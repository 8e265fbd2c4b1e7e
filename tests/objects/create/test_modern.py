"""Release 7's small networks and the batch map, with the functions that go with them."""

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from support import port_and_run

import nntoolbox as nn
from nntoolbox import getwb, train
from nntoolbox.objects.engine import competing

P = np.random.default_rng(0).normal(size=(3, 30))
T = np.vstack([P[0] * P[1], 10 * P[2]])


@pytest.mark.parametrize("grid", ["hextop", "gridtop"])
def test_the_batch_maps_fast_path_agrees_with_its_learning_function(grid, monkeypatch):
    net = nn.selforgmap([2, 3], 4, 1, grid)
    net.trainParam.epochs = 3
    quick = train(net, P, rng=0)
    monkeypatch.setattr(competing, "_IN_BATCHES", {})
    assert_allclose(getwb(quick), getwb(train(net, P, rng=0)))


@pytest.mark.parametrize(
    ("make", "targets"),
    [
        (lambda: nn.selforgmap([2, 2], 2), None),
        (nn.competlayer, None),
        (nn.perceptron, T > 0),
        (nn.linearlayer, T),
        (lambda: nn.lvqnet(4), np.vstack([T[0] > 0, T[0] <= 0])),
    ],
)
def test_it_is_saved_whole(make, targets):
    net = make()
    net.trainParam.epochs = 2
    net = train(net, P, targets)
    nn.save("net.mat", net=net)
    other = nn.load("net.mat")["net"]
    assert_array_equal(*(getwb(train(nn.init(n, rng=0), P, targets, rng=0)) for n in (net, other)))


def test_separatewb_and_formwb_are_inverses():
    net = nn.configure(nn.cascadeforwardnet(2), P, T)
    b, IW, LW = nn.separatewb(net, getwb(net))
    assert_array_equal(IW[1, 0], net.IW[1, 0])
    assert_array_equal(b[0, 0], net.b[0])
    assert_array_equal(nn.formwb(net, b, IW, LW), getwb(net))


@pytest.mark.parametrize("name", ["trainlm", "trainscg", "traingd", "trainc", "trainb"])
def test_a_trainer_may_be_called_by_its_name(name):
    script = f"""P = [1 2 3]; net = configure(linearlayer, P, P); net.trainFcn = '{name}';
    net.trainParam.epochs = 2; [a, tr] = {name}(net, P, -P); b = train(net, P, -P);
    same = isequal(getwb(a), getwb(b)) && any(getwb(a)) && ~any(getwb(net)); n = tr.num_epochs;"""
    values = port_and_run(script)
    assert values["same"] and values["n"] == 2


def test_regularization_and_weights_in_a_measure():
    net = nn.configure(nn.fitnet(2), P, T)
    net.performParam.regularization = 0.3
    E, x, w = T - net(P), getwb(net), np.array([[2.0], [0.5]])
    assert nn.perform(net, T, T - E) == pytest.approx(0.7 * np.mean(E**2) + 0.3 * np.mean(x**2))
    assert nn.sae(net, T, T - E, w, "regularization", 0.5) == pytest.approx(
        (np.abs(w * E).sum() + np.abs(x).sum()) / 2
    )


@pytest.mark.parametrize("measure", ["mse", "sae"])
def test_training_lowers_the_weighted_and_normalised_errors(measure):
    net = nn.configure(nn.fitnet(2, "traingd"), P, T)
    net.layers[0].transferFcn, net.performFcn, net.divideFcn = "elliotsig", measure, ""
    net.performParam.normalization, net.performParam.regularization = "standard", 0.2
    net.trainParam.epochs, net.trainParam.lr = 1, 1e-7
    x, weights = getwb(net), np.linspace(0, 2, 30)[np.newaxis]

    def perf(x):
        moved = nn.setwb(net, x)
        return nn.perform(moved, T, moved(P), weights)

    slopes = [(perf(x + h) - perf(x - h)) / 2e-6 for h in 1e-6 * np.eye(len(x))[:, :, None]]
    step = x - getwb(train(net, P, T, [], [], weights))
    assert_allclose(step.ravel() / 1e-7, slopes, 1e-4, 1e-6)
