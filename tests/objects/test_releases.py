"""Which release a network follows, and what only one release does."""

import io
import itertools
import pickle
import sys
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from support import peak_bytes, port_and_run

import nntoolbox as nn
from nntoolbox.objects.engine import progress

P = np.array([[0.0, 1, 2, 3, 5, 8, 9, 4], [4, -1, 0, 2, 1, 7, 3, 3]])
T = np.array([[10.0, 30, 20, 50, 40, 35, 15, 25]])


@pytest.mark.parametrize("make", ["newff([0 9; -1 7], [3 1])", "newff(P, T, 3)", "patternnet(3)"])
def test_a_hand_port_and_the_script_agree(make):
    python = make.replace("[0 9; -1 7]", "[[0, 9], [-1, 7]]").replace("[3 1]", "[3, 1]")
    net = eval(f"nn.{python}")
    net.trainParam.epochs = 2
    net = nn.train(net, P, T / 50)
    assert "release 7" in repr(net)
    script = f"net = {make}; net.trainParam.epochs = 2; x = getwb(train(net, P, T / 50));"
    data = "P = [0 1 2 3 5 8 9 4; 4 -1 0 2 1 7 3 3]; T = [10 30 20 50 40 35 15 25];"
    assert_array_equal(port_and_run(f"{data}\n{script}")["x"], nn.getwb(net))


@pytest.mark.parametrize(
    ("before", "then"), [(lambda: nn.rand("seed", 0), 0.2190), (nn.rand, 0.0470)]
)
def test_the_first_network_restarts_no_stream_that_is_in_use(before, then):
    before()
    assert "release 7" in repr(nn.newp(P, 1))
    assert nn.rand() == pytest.approx(then, abs=5e-5)


def test_release_2_is_matlab_4_with_the_networks_of_release_4():
    nn.rng(5), nn.use_release(2)
    assert "release 4" in repr(nn.newp([[0, 1]], 1))
    assert nn.rand() == pytest.approx(0.2190, abs=5e-5)


@pytest.mark.parametrize(
    "setting",
    [
        lambda net: setattr(net.adaptParam, "passes", 5),
        lambda net: setattr(net, "performFcn", "msereg"),
        lambda net: setattr(net, "trainFcn", "trainwb1"),
    ],
)
def test_a_setting_that_release_7_lacks_names_the_release_to_use(setting, recwarn):
    with pytest.warns(UserWarning, match=r"use_release\([46]\)"):
        setting(nn.newlin(P, T))
    nn.use_release(6)
    setting(nn.newlin(P, T))
    assert not recwarn


def test_sums_skip_nan_only_once_release_7_is_in_use():
    assert (
        np.isnan(nn.sumsqr([1, np.nan, 3])) and np.isnan(nn.normr([0, 0] * np.ones((1, 2)))).all()
    )
    nn.use_release(7)
    assert tuple(nn.sumsqr([1, np.nan, 3, np.inf], nargout=2)) == (10, 2)
    assert nn.meansqr(nn.con2seq([[1, np.nan, 3]])) == 5


def test_patternnet_uses_42_draws_and_then_21():
    nn.use_release(7)
    draws = nn.rand(1, 70)[0]
    nn.use_release(7)
    assert [(nn.patternnet(4), nn.rand())[1] for _ in range(2)] == [draws[42], draws[64]]


def test_samples_with_nan_inputs_are_as_if_they_were_absent():
    gaps = np.insert(P, [2, 5], [[np.nan, 3], [2, np.nan]], axis=1)
    net = nn.configure(nn.fitnet(2), P, T)
    net.divideFcn, net.trainParam.epochs = "", 4
    trained = nn.train(net, gaps, np.insert(T, [2, 5], 99, axis=1))
    assert_allclose(nn.getwb(trained), nn.getwb(nn.train(net, P, T)))


def test_steps_that_change_nothing_are_dropped():
    net = nn.configure(nn.patternnet(2), np.vstack([P, np.ones(8)]), nn.ind2vec(1 + (T > 25)))
    assert list(net.input.processFcns.flat) == ["removeconstantrows", "mapminmax"]
    assert net.output.processFcns.size == 0


@pytest.mark.parametrize("measure", ["mse", "sse"])
def test_trainlm_finds_the_least_of_the_blended_performance(measure):
    net = nn.feedforwardnet([])
    net.input.processFcns = net.output.processFcns = []
    net.divideFcn, net.performFcn, net.performParam.regularization = "", measure, 0.4
    X = np.vstack([np.ones(8), P])
    decay = 0.4 / 0.6 * (8 / 3 if measure == "mse" else 1)
    ridge = np.linalg.solve(X @ X.T + decay * np.eye(3), X @ T.T)
    assert_allclose(nn.getwb(nn.train(net, P, T)), ridge, rtol=1e-6)


def test_trainrp_caps_each_step_at_deltamax():
    net = nn.newff([[0, 1]], [1], ["purelin"], "trainrp")
    net.trainParam.epochs, net.trainParam.deltamax = 5, 0.1
    moved = nn.getwb(nn.train(net, [[1, 2]], [[100, 200]])) - nn.getwb(net)
    assert_allclose(moved, 0.07 * 1.2 + 4 * 0.1)


@pytest.mark.parametrize("store", ["pickle", "mat"])
def test_a_stored_network_holds_no_sample(store):
    X = np.random.default_rng(0).normal(size=(3, 5000))
    net = nn.newff(X, X[:1] ** 2, 2)
    if store == "mat":
        nn.save("net", "-v6", net=net)
    data = pickle.dumps(net) if store == "pickle" else Path("net.mat").read_bytes()
    assert sum(value.tobytes() in data for value in X[0, :500]) <= 2  # at most the range's ends


@pytest.mark.parametrize(
    "names", itertools.permutations(["fixunknowns", "removeconstantrows", "mapstd", "mapminmax"], 3)
)
def test_processing_is_found_from_the_statistics_as_from_the_data(names):
    X = np.vstack([P, np.full(8, 2.0), np.where(T > 20, P[0], np.nan)])
    net = nn.newff(X, T, 2)
    net.input.processFcns = names
    for name, found in zip(names, net.input.processSettings.flat):
        X, settings = getattr(nn, name)(X)
        for field, value in vars(settings).items():
            assert found[field] == value if field == "name" else np.allclose(found[field], value)
    assert_allclose(net.input.processedRange, np.c_[np.nanmin(X, 1), np.nanmax(X, 1)], atol=1e-12)


def test_no_assignment_is_accepted_and_ignored():
    net = nn.newff(P, T, 2)
    with pytest.raises(AttributeError, match=r"net.layers\[0\].transferFcn"):
        net.layers.transferFcn = "logsig"
    with pytest.raises(AttributeError, match="processSettings"):
        net.output.processSettings[0, -1].ymin = 0
    with pytest.raises(ValueError, match="read-only"):
        net.output.processSettings[0, -1].xmin[0] = 0


@pytest.mark.parametrize("design", [nn.newrbe, nn.newgrnn, nn.newlind])
def test_a_design_notices_one_column_of_samples(design):
    with pytest.warns(UserWarning, match="transpose"):
        design(P[:1].T, T.T)


def test_a_large_radial_network_is_run_in_blocks():
    X = np.linspace(0, 1, 4000)[np.newaxis]
    net = nn.newgrnn(X, X)
    net(X[:, :2])
    assert peak_bytes(lambda: net(X)) < 20e6


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.mark.parametrize(
    ("stream", "delay", "verbose", "shows"),
    [(Terminal, 0, None, True), (Terminal, 0, False, False), (Terminal, 1e9, None, False)]
    + [(io.StringIO, 0, None, False)],
)
def test_a_long_training_shows_a_bar_on_a_terminal(
    stream, delay, verbose, shows, monkeypatch, capsys
):
    monkeypatch.setattr(progress, "_DELAY", delay)
    monkeypatch.setattr(sys, "stderr", shown := stream())
    nn.train(nn.fitnet(2), P, T, verbose=verbose)
    assert not capsys.readouterr().out
    text = shown.getvalue()
    assert ("epoch 1/1000, training" in text and "validation" in text) if shows else not text
