"""The network object, short of training."""

import copy
import json
import pickle
import warnings
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from support import port_and_run

import nntoolbox as nn
from nntoolbox.core.containers import Handle, Struct, cell_of, duplicate
from nntoolbox.objects.data.processing import reverse_slopes
from nntoolbox.objects.network import model_of
from nntoolbox.objects.parameters import training_settings
from nntoolbox.objects.parts.properties import PROPERTIES
from nntoolbox.objects.trainers import TRAINERS

P = np.array([[0.0, 1, 2, 3, 5], [4, -1, 0, 2, 1]])
T = np.array([[10.0, 30, 20, 50, 40]])
STARTS = json.loads(Path(__file__).with_name("starts.json").read_text())["cases"]


pytestmark = pytest.mark.usefixtures("earliest_release")


@pytest.fixture
def net():
    return nn.newff(nn.minmax(P), [3, 1], ["tansig", "purelin"], "traingd")


@pytest.mark.parametrize("case", STARTS, ids=lambda case: case["id"])
def test_starting_weights_are_the_originals(case):
    nn.rand(*case["seed"])
    made = getattr(nn, case["make"])(*case["arguments"])
    if "configure" in case:
        made = nn.configure(made, *case["configure"])
    assert_allclose(model_of(made).flat(), case["x"], rtol=1e-9, atol=1e-11)
    assert nn.rand() == pytest.approx(case["next_draw"])


def test_sim_is_the_layers_by_hand(net):
    Y = net.LW[1, 0] @ np.tanh(net.IW[0, 0] @ P + net.b[0]) + net.b[1]
    [outputs, _, _, E, perf] = nn.sim(net, P, None, [], T, nargout=5)
    assert_allclose([outputs, E], [Y, T - Y])
    assert perf == pytest.approx(nn.mse(T - Y)) == nn.mse(net, T, Y) == nn.perform(net, T, Y)
    assert_allclose(net(np.tile(P, 1000)), np.tile(Y, 1000))
    assert_allclose(net(P[:, 2]), Y[:, 2:3])
    assert_allclose(net(cell_of([P[:, :2], P[:, 2:]]))[0, 1], Y[:, 2:])


def test_a_cascade_reads_the_input_in_every_layer():
    net = nn.newcf(nn.minmax(P), [3, 1], cell_of([Handle(nn.radbas), "purelin"]))
    hidden = nn.radbas(net.IW[0, 0] @ P + net.b[0])
    assert_allclose(net(P), net.IW[1, 0] @ P + net.LW[1, 0] @ hidden + net.b[1])


def test_outputs_are_in_the_units_of_the_targets():
    net = nn.newff(P, np.vstack([[7] * 5, T]), 3)
    net.LW[1, 0], net.b[1] = [0, 0, 0], 0.5
    assert_allclose(net(P[:, :1]), [[7], [40]])
    rows, slopes = reverse_slopes(model_of(net).outputs[1].steps, 2)
    assert (rows.tolist(), slopes.tolist()) == ([1], [[20]])
    net.outputs[1].processParams[1].ymin = 0
    assert_allclose(net(P[:, :1]), [[7], [30]])
    net.outputs[1].processFcns = []
    assert_allclose(net(P[:, :1]), [[0.5], [0]])


def test_weights_are_copied_in_and_change_in_place(net):
    net.iw[0] = given = np.ones((3, 2))
    given[:] = 5
    net.IW[0, 0][1, :] = 0
    np.asarray(net.IW)[0, 0][:] = 9
    assert_array_equal(nn.getx(net)[:6].T, [[1, 0, 1, 1, 0, 1]])
    net.b = cell_of([np.zeros((3, 1)), 2.0], (2, 1))
    with pytest.raises(ValueError, match=r"net.b\[1\] must be 1x1"):
        net.b = [np.ones((3, 1)), np.ones((3, 1))]
    assert (net.b[0, 0].sum(), net.b[1].item(), np.asarray(net.LW).shape) == (0, 2, (2, 2))


@pytest.mark.parametrize(
    "twin", [copy.deepcopy, duplicate, lambda n: pickle.loads(pickle.dumps(n))]
)
def test_a_copy_shares_nothing(twin):
    net = nn.newff(P, T, 3)
    Y, other = net(P), twin(net)
    assert_array_equal(other(P), Y)
    other.IW[0, 0][:] = 0
    other.trainParam.EPOCHS = 3
    other.inputs[0].processParams[2].ymin = 0
    other(P)
    assert_array_equal(net(P), Y)
    assert (net.trainParam.epochs, other.trainParam.epochs) == (1000, 3)


def test_functions_leave_their_network_alone(net):
    x = nn.getx(net)
    changed = nn.setwb(net, x * 0), nn.init(net), nn.configure(net, P * 2, T)
    assert_array_equal(nn.getwb(net), x)
    assert_array_equal(nn.getx(nn.revert(changed[0])), x)


def test_every_listed_property_gives_what_the_table_says():
    net = nn.configure(nn.fitnet(3), P, T)
    parts = {"network": net, "input": net.input, "output": net.output, "layer": net.layers[0]}
    parts |= {"bias": net.biases[0], "weight": net.inputWeights[0, 0]}
    kinds = {"number": int, "text": str, "matrix": np.ndarray, "cell": np.ndarray, "value": object}
    for kind, properties in PROPERTIES.items():
        for name, entry in properties.items():
            value = getattr(parts[kind], name.upper())
            value = (
                list(value)[-(name in ("outputs", "targets")) + (name == "layerWeights")]
                if entry.subscripts
                else value
            )
            expected = type(parts[entry.part]) if entry.part else kinds.get(entry.gives, Struct)
            assert isinstance(value, expected), name


def test_assigning_has_side_effects_but_draws_nothing(net):
    W, seed = net.IW[0, 0].copy(), nn.rand("seed")
    net.trainParam.epochs = np.array([[7.0]])
    net.trainFcn = "traingd"
    net.layers[0].size = 4.0
    net.biasConnect = [0, 1]
    net.layerWeights[1, 0].learn = 0
    assert_array_equal(net.IW[0, 0], np.vstack([W, [0, 0]]))
    assert (net.trainParam.epochs, net.b[0].shape, len(nn.getx(net))) == (100, (0, 0), 9)
    assert nn.rand("seed") == seed
    layer = duplicate(net.layers[0])
    layer.size = 2
    assert net.LW[1, 0].shape == (1, 4)
    net.layers[0] = layer
    assert net.LW[1, 0].shape == (1, 2)


def test_an_unknown_field_warns_once_at_the_users_line(net):
    with pytest.warns(UserWarning, match="nearest real field is epochs") as caught:
        net.trainparam.Epochs = 3
        net.trainParam.Epochs = 4
        net.trainParam.mu = 0.1  # another trainer's
    assert [warning.filename for warning in caught] == [__file__]
    assert net.trainParam.epochs == 100


def test_release_4_moves_to_6_for_a_division(net):
    net.trainParam.goal = 0.1
    net.divideFcn = "divideblock"
    assert (net.trainParam.goal, net.trainParam.epochs) == (0.1, 1000)
    tr = nn.train(net, P, T, nargout=2)[1]
    assert [s.tolist() for s in (tr.trainInd, tr.valInd, tr.testInd)] == [[[1, 2, 3]], [[4]], [[5]]]


@pytest.mark.parametrize(
    "release, first_draw, min_grad, perf",
    [(4, 0.9501, 1e-10, np.nan), (6, 0.8147, 1e-10, 2), (7, 0.8147, 1e-7, 4)],
)
def test_releases(release, first_draw, min_grad, perf):
    nn.use_release(release)
    assert round(nn.rand(), 4) == first_draw
    net = nn.newff([[0, 1]], 1)
    nn.use_release(None)
    assert net.trainParam.min_grad == min_grad
    assert_allclose(nn.perform(net, [2, np.nan], [0, 0]), perf)
    for net.trainFcn in set(TRAINERS) - {"trainwb1"}:
        assert training_settings(net.trainParam).get("goal", 0) == 0


def test_first_use_configures_a_copy():
    net = nn.patternnet(3)
    trained = nn.train(net, P, T > 25)
    assert_array_equal(trained.input.processedRange, [[-1, 1], [-1, 1]])
    assert trained.layers[1].transferFcn == "logsig"
    assert "?-3-? (tansig, softmax)" in repr(net)


def test_hidden_layers_draw_in_the_constructor():
    for make, draws in [(nn.feedforwardnet, 6), (nn.fitnet, 12)]:
        nn.rng(1)
        expected = nn.rand(1, draws + 1)[0, -1]
        nn.rng(1)
        make([2, 3])
        assert nn.rand() == expected


def test_performance_with_a_term_for_the_weights(net):
    net.performFcn = "msereg"
    net.performParam.ratio = 0.5
    expected = 0.5 * nn.mse(T) + 0.5 * nn.meansqr(nn.getx(net))
    assert nn.msereg(T, net) == nn.perform(net, T, 0 * T) == pytest.approx(expected)
    later = nn.configure(nn.fitnet(2), P, T)
    later.performFcn = "msereg"
    later.performParam.regularization = 1
    assert (later.performFcn, nn.perform(later, T, T)) == ("mse", nn.meansqr(nn.getx(later)))
    assert nn.crossentropy([1, 0], [0.5, 0.75]) == pytest.approx(np.log(8) / 2)


def test_cells_of_errors_and_of_inputs():
    cell = cell_of([P[:, :2], P[:, 2:]])
    assert [f(cell) for f in (nn.mse, nn.sse, nn.mae)] == pytest.approx([6.1, 61, 1.9])
    assert_array_equal(nn.minmax(cell)[0, 0], nn.minmax(P))


@pytest.mark.parametrize("f", [nn.dividerand, nn.divideblock, nn.divideint])
def test_a_division_uses_every_column_once(f):
    X = np.arange(1.0, 21)[np.newaxis]
    [A, B, C, *indices] = f(X, 5, 4, 1)
    assert [M.size for M in (A, B, C)] == [10, 8, 2]
    assert_array_equal(np.sort(np.hstack(indices)), X)
    assert_array_equal(nn.divideind(X, *indices)[1], B)


def test_nan_and_constant_inputs_warn(net):
    with pytest.warns(UserWarning, match="NaN, first in column 2"):
        net([[0, np.nan], [0, 0]])
    with pytest.warns(UserWarning, match="constant inputs"):
        assert not nn.newff([[1, 1]], [2, 1]).IW[0, 0].any()


@pytest.mark.parametrize(
    "code, message",
    [
        ("net.IW[0, 0] = np.ones((2, 3))", "must be 3x2, not 2x3. It fits if you transpose"),
        ("net.IW[1, 1]", "count from 0"),
        ("net.LW[1, 1] = 1", "not connected"),
        ("net.IW = np.ones((3, 2))", "is a cell"),
        ("net.biasConnect[0] = 0", "read-only"),
        ("net.trainFcn = 'trainlmm'", "nearest is 'trainlm'"),
        ("net.trainParams", "nearest is trainParam"),
        ("net.layers[0].transferfcn = 'logsig'", "needs the spelling transferFcn"),
        ("net.layers[0].transferFcn = 'relu'", "relu"),
        ("net.biases[0].size = 2", "cannot be assigned"),
        ("net.inputWeights[0, 0].delays = [1, 0]", "must be a rising row"),
        ("net.divideParam.trainRatio = 1", "divideFcn is ''"),
        ("net.layerConnect = [[0, 1], [1, 0]]; net(P)", "loop"),
        ("net.trainParam.lr = -1; training_settings(net.trainParam)", "lr is -1"),
        ("nn.fitnet().trainParam.epochs = 2.5", "whole number"),
        ("net(P.T)", "must have 2 rows.*transpose"),
        ("nn.sim(P, net)", "must be a network"),
        ("nn.fitnet()(P)", "configure"),
        ("nn.setx(net, [1, 2])", "2 values, but the network has 13"),
        ("nn.newff(P, [3, 1], ['tansig', 'purelin'])", r"minmax\(P\)"),
        ("nn.newff([[1, 0]], [3, 1])", "lowest value above"),
        ("nn.newff([[0, 1]], [3, 1], ['tansig'])", "the output layer too"),
        ("nn.newff(P.T, T.T, 3)", "transpose"),
        ("nn.newff(P, T.T, 3)", "transpose"),
        ("nn.divideind(P, [0], [], [])", "from 1 to 5"),
        ("nn.train(net, P * [[1], [np.nan]], T)", r"NaN at P\[1, 0\]"),
        ("net.b[1] = np.inf; nn.train(net, P, T)", r"net.b\[1\] holds Inf"),
    ],
)
def test_bad_input(net, code, message):
    with pytest.raises((AttributeError, IndexError, TypeError, ValueError), match=message):
        exec(code, globals() | {"net": net})


def test_a_shallow_copy_is_another_network():
    net = nn.newp([[0, 1]], 1)
    other = copy.copy(net)
    other.b[0], other.trainParam.epochs = 7, 3
    assert (net.b[0].item(), net.trainParam.epochs) == (0, 100)


def test_unpacking_a_network_names_nargout():
    with pytest.raises(TypeError, match="nargout=2"):
        [_, _] = nn.train(nn.newp([[0, 1]], 1), [[0, 1]], [[0, 1]], verbose=False)


def test_a_network_prints_whatever_its_settings_hold():
    net = nn.newff([[0, 1, 2]], [[0, 1, 4]], 2)
    net.trainParam.epochs, net.trainParam.goal, net.divideParam.valRatio = [5], "low", []
    assert "epochs 5, goal low" in repr(net)


@pytest.mark.parametrize(
    "make", [nn.newfit, nn.newlind, nn.newgrnn, lambda P, T: nn.configure(nn.fitnet(2), P, T)]
)
def test_samples_in_rows_are_noticed(make):
    X = np.random.default_rng(0).random((30, 3))
    with pytest.warns(UserWarning, match="3 samples of 30 values"):
        make(X, X**2)
    with warnings.catch_warnings(), pytest.raises((ValueError, UserWarning), match=r"P \(P.T\)"):
        warnings.simplefilter("error")
        make(X[:, :2], X[:, 2])


def test_the_layers_started_one_by_one_are_the_whole_start():
    net = nn.newff([[0, 5], [-1, 1]], [3, 2, 1])
    nn.rng(1)
    whole = nn.init(net)
    nn.rng(1)
    assert_array_equal(nn.getx(nn.initnw(nn.initnw(nn.initnw(net, 1), 2), 3)), nn.getx(whole))
    net.layerWeights[1, 0].initFcn = "initzero"
    changed = nn.initwb(net, 2)
    assert not changed.LW[1, 0].any() and (changed.b[1] == net.b[1]).all()
    for layer in (0, 4):
        with pytest.raises(ValueError, match=f"is {layer}"):
            nn.initnw(net, layer)


def test_a_handle_called_as_a_statement_gives_the_first_result():
    script = "f = @mapminmax; f(1:3); a = ans; f = @train; f(perceptron, 1:2, 0:1); b = ans(1:2);"
    found = port_and_run(script)
    assert_array_equal([*found["a"].flat, *found["b"].flat], [-1, 0, 1, 0, 1])


def test_sizes_may_be_put_right_after_samples_in_rows():
    nn.use_release(7)
    X, targets = nn.rand(9, 2), nn.rand(3, 9)
    with pytest.warns(UserWarning, match=r"transpose P \(P.T\)"):
        net = nn.newff(X, targets, 2)
    with pytest.raises(ValueError, match="must have 9 rows"):
        nn.train(net, X.T, targets)
    net.inputs[0].size, net.divideFcn, net.trainParam.epochs = 2, "dividetrain", 1
    net.divideParam = "none"
    assert (net := nn.init(net)).IW[0, 0].all()
    assert np.isfinite(nn.train(net, X.T, targets)(X.T)).all()
