"""The other families as objects, from Python: rules against plain loops, values, and bad input."""

import copy
import pickle

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from support import port_and_run

import nntoolbox as nn
from nntoolbox import adapt, con2seq, getx, seq2con, train
from nntoolbox.core.containers import cell_of
from nntoolbox.objects.engine import competing

P = np.random.default_rng(0).random((2, 12))
PR, T = nn.minmax(P), 1.0 * (P[:1] > 0.5)
CLASSES = np.vstack([T, 1 - T])

LEARNING = {
    "newp": (lambda: nn.newp(PR, 1), T),
    "newlin": (lambda: nn.newlin(PR, 1, [0, 1, 3]), T),
    "newc": (lambda: nn.newc(PR, 3, 0.3, 0.05), None),
    "newsom": (lambda: nn.newsom(PR, [2, 3], "randtop", "dist", 0.9, 20), None),
    "newlvq": (lambda: nn.newlvq(PR, 4, [0.5, 0.5], 0.2), CLASSES),
    "newelm": (lambda: nn.newelm(PR, [3, 1]), T),
    "newelm from data": (lambda: nn.newelm(P, T, 3), T),
}
NETWORKS = {name: make for name, (make, _) in LEARNING.items()} | {
    "newlind": lambda: nn.newlind(con2seq(P), con2seq(T), con2seq(P[:, :2])),
    "newrb": lambda: nn.newrb(P, T, 0, 1, 4, verbose=False),
    "newrbe": lambda: nn.newrbe(P, T, 0.2),
    "newgrnn": lambda: nn.newgrnn(P, T),
    "newpnn": lambda: nn.newpnn(P, CLASSES),
    "newhop": lambda: nn.newhop([[1, -1], [-1, 1]]),
}

pytestmark = pytest.mark.usefixtures("earliest_release")


@pytest.fixture(autouse=True)
def no_chosen_release():
    yield
    nn.use_release(None)


def joined(sequence):
    return seq2con(sequence)[0, 0]


def outputs(net):
    return joined(net(con2seq(P)) if net.numInputs else net((1, 3), [], [0.3, -0.1]))


def briefly(net, *data, epochs=4, **options):
    net = copy.deepcopy(net)
    net.trainParam.epochs = epochs
    return train(net, *data, verbose=False, rng=0, **options)


def learnt(net, targets):
    sequences = con2seq(P), None if targets is None else con2seq(targets)
    return getx(briefly(adapt(net, *sequences), *sequences))


@pytest.mark.parametrize("name", NETWORKS)
def test_a_network_comes_back_whole_from_a_file_or_a_pickle(name):
    net = NETWORKS[name]()
    net = nn.setx(net, getx(net) + np.linspace(0, 0.1, len(getx(net)))[:, np.newaxis])
    Y = outputs(net)
    nn.save("net", net=net)
    for twin in (nn.load("net")["net"], pickle.loads(pickle.dumps(net))):
        assert_array_equal(outputs(twin), Y)
        assert_array_equal(twin.layers[0].positions, net.layers[0].positions)
        assert repr(twin) == repr(net)
        if name in LEARNING:
            assert_array_equal(learnt(twin, LEARNING[name][1]), learnt(net, LEARNING[name][1]))


@pytest.mark.parametrize("name", LEARNING)
def test_learning_changes_no_argument(name):
    make, targets = LEARNING[name]
    net, inputs = make(), con2seq(P)
    sequence, before = None if targets is None else con2seq(targets), getx(net)
    results = [*adapt(net, inputs, sequence, nargout=2), *briefly(net, inputs, sequence, nargout=3)]
    assert (getx(results[0]) != before).any() and (getx(results[2]) != before).any()
    for result in (results[0], results[2]):
        result.IW[0, 0][:] = 7
    for result in (results[1], results[4]):
        result[0, 0][:] = 7
    assert_array_equal(getx(net), before)
    assert_array_equal(joined(inputs), P)
    assert targets is None or (joined(sequence) == targets).all()


@pytest.mark.parametrize("make", [nn.newlind, nn.newrbe, nn.newgrnn, nn.newpnn])
def test_a_design_shares_no_memory_with_its_data(make):
    inputs, targets = P.copy(), CLASSES.copy()
    net = make(inputs, targets)
    Y = net(P)
    inputs[:] = targets[:] = 0
    assert_array_equal(net(P), Y)


@pytest.mark.parametrize(
    "edit",
    [
        "net.layers[0].transferFcn = 'logsig'",
        "net.layers[0].netInputFcn = 'netprod'",
        "net.layers[0].size = 2",
        "net.inputWeights[0, 0].weightFcn = 'dist'",
        "net.inputWeights[0, 0].delays = 1",
        "net.biasConnect = [0, 1]",
        "net.input.processFcns = []",
        "net.output.processParams[1].ymin = 0",
        "net.layers[0] = nn.newff(P, T, 3, ['radbas']).layers[0]",
        "net.IW[0, 0][0] = 0",
        "net.b[1] = 5",
    ],
)
def test_sim_sees_an_edit_made_after_it_has_run(edit):
    used, fresh = (nn.newff(P, T, 3, rng=0) for _ in range(2))
    before = used(P)
    for net in (used, fresh):
        exec(edit, globals() | {"net": net})
    assert_array_equal(used(P), fresh(P))
    assert (used(P) != before).any()


@pytest.mark.parametrize("release", [4, 6])
@pytest.mark.parametrize("name", ["newc", "newsom", "newlvq"])
def test_the_quick_competitions_take_the_general_steps(name, release, monkeypatch):
    nn.use_release(release)
    make, targets = LEARNING[name]
    net = make()
    net.IW[0, 0] = np.random.default_rng(1).random(net.IW[0, 0].shape)
    quick, record = briefly(net, P, targets, nargout=2)
    monkeypatch.setattr(competing, "_COMPETITIONS", {})
    general, same = briefly(net, P, targets, nargout=2)
    assert_allclose(getx(quick), getx(general), rtol=1e-12)
    assert_array_equal(record.perf, same.perf)


def test_an_adaptive_filter_is_the_classic_one():
    net, Y = adapt(nn.newlin([[0, 1]], 1, [0, 1, 2], 0.1), con2seq(P[0]), con2seq(T), nargout=2)
    A, _, W, B = nn.adaptwh(np.zeros((1, 3)), 0, nn.delaysig(P[:1], 0, 2), T, 0.1)
    assert_allclose(joined(Y), A)
    assert_allclose(getx(net).T, np.hstack([W, B]))


@pytest.mark.parametrize("name", ["newlind", "newelm", "newelm from data"])
def test_a_sequence_goes_on_from_its_final_states(name):
    net = NETWORKS[name]()
    _, Pf, Af = net(con2seq(P[:, :5]), nargout=3)
    assert_allclose(joined(net(con2seq(P[:, 5:]), Pf, Af)), outputs(net)[:, 5:])


def test_deep_elman_layers_run_as_a_plain_loop_on_several_sequences():
    net = nn.newelm(PR, [3, 2, 1], ["tansig", "softmax", "purelin"])
    Y, A1, A2 = net(con2seq(P, 4)), np.zeros((3, 3)), np.zeros((2, 3))
    for time, now in enumerate(np.hsplit(P, 4)):
        A1 = np.tanh(net.IW[0, 0] @ now + net.LW[0, 0] @ A1 + net.b[0])
        A2 = nn.softmax(net.LW[1, 0] @ A1 + net.LW[1, 1] @ A2 + net.b[1])
        assert_allclose(Y[0, time], net.LW[2, 1] @ A2 + net.b[2])


def test_feedback_from_a_later_layer_runs_as_a_plain_loop():
    net = nn.newff(PR, [2, 1])
    net.layerConnect = [[0, 1], [1, 0]]
    net.layerWeights[0, 1].delays = [1, 2]
    net.LW[0, 1], Y = [[0.5, -1], [2, 0.3]], [0, 0]
    for now in np.hsplit(P, 12):
        A = np.tanh(net.IW[0, 0] @ now + net.LW[0, 1] @ [[Y[-1]], [Y[-2]]] + net.b[0])
        Y.append(np.tanh(net.LW[1, 0] @ A + net.b[1]).item())
    assert_allclose(outputs(net), [Y[2:]])


def test_the_elman_gradient_holds_what_is_fed_back_fixed():
    net = nn.newelm(PR, [3, 1], ["tansig", "purelin"], "traingd")
    net.trainParam.lr, fed_back = 1e-3, np.zeros((3, 12))
    for t in range(11):
        fed_back[:, t + 1] = np.tanh(
            net.IW[0, 0] @ P[:, t] + net.LW[0, 0] @ fed_back[:, t] + net.b[0][:, 0]
        )

    def error(x):
        n = nn.setx(net, x)
        return nn.mse(
            T - n.LW[1, 0] @ np.tanh(n.IW[0, 0] @ P + n.LW[0, 0] @ fed_back + n.b[0]) - n.b[1]
        )

    x = getx(net).ravel()
    slopes = [(error(x + nudge) - error(x - nudge)) / 2e-6 for nudge in 1e-6 * np.eye(len(x))]
    step = x - getx(briefly(net, con2seq(P), con2seq(T), epochs=1)).ravel()
    assert_allclose(step / 1e-3, slopes, atol=1e-7)


def test_adapt_by_gradient_takes_the_step_of_traingd():
    net = nn.newcf(P, T, 3, [], "traingd", "learngd")
    net.divideFcn, net.outputs[1].processFcns = "", []  # adapt leaves out the scaling's slope
    assert_allclose(getx(adapt(net, P, T)), getx(briefly(net, P, T, epochs=1)))


def test_release_6_takes_data_and_scores_after_each_epoch():
    net = nn.newp(P, CLASSES)
    assert_array_equal(net.inputs[0].range, PR)
    net, tr = briefly(net, P, CLASSES, epochs=1, nargout=2)
    assert tr.perf[0, -1] == nn.mae(CLASSES - net(P)) > 0
    assert (nn.newlin(P, T).trainParam.epochs, nn.newlin(PR, 1).trainParam.epochs) == (1000, 100)
    assert_allclose(nn.newc(P, 2).IW[0, 0], nn.midpoint(2, PR))


def test_release_6_draws_samples_with_replacement():
    nn.use_release(6)
    net = nn.newc(P, 3)
    net.trainParam.epochs = 1
    order = (12 * nn.rand(1, 12)[0]).astype(int)
    nn.use_release(6)
    assert_allclose(getx(train(net, P)), getx(adapt(net, con2seq(P[:, order]))))


def test_release_6_gives_newrb_a_goal_for_the_mean(capsys):
    _, old = nn.newrb(P, T, 0.24, nargout=2, verbose=False)
    nn.use_release(6)
    _, new = nn.newrb(P, T, 0.02, nargout=2)
    assert_allclose(new.perf, np.hstack([[[T.var()]], old.perf[:, 1:] / 12]))
    assert capsys.readouterr().out == f"NEWRB, neurons = 0, MSE = {T.var():g}\n"


def test_newrb_at_the_limits_of_its_size():
    assert nn.newrb(P, T, 0, 0.2, 99, verbose=False).layers[0].size == 12
    assert nn.newrb(P, T, 0, 1, 1, nargout=2, verbose=False)[1].epoch.tolist() == [[0, 1]]


def test_one_d_is_one_hopfield_state():
    assert_array_equal(getx(nn.newhop([1, -1, 1])), getx(nn.newhop([[1], [-1], [1]])))


def test_a_perceptron_whose_error_jumps_has_not_diverged(recwarn):
    net = nn.newp([[-1, 1]], 1)
    net.IW[0, 0], X = 1e-3, np.linspace(-1, 1, 100)
    tr = briefly(net, X, (X > 0) & (X < 1), epochs=1, nargout=2)[1]
    trained = briefly(nn.setx(nn.newp(X, X), getx(net)), X, (X > 0) & (X < 1), epochs=1)
    assert nn.mae(((X > 0) & (X < 1)) - trained(X)) > 10 * tr.perf[0, 0] and not recwarn


def test_summaries():
    assert "IW[0, 0]: delays [0, 1, 3]" in repr(NETWORKS["newlin"]())
    assert "learning: learnk (lr 0.3), learncon (lr 0.05)" in repr(NETWORKS["newc"]())
    assert "map: 2x3, randtop, dist" in repr(NETWORKS["newsom"]())
    assert "LW[1, 0]: normprod" in repr(NETWORKS["newgrnn"]())


def test_plotsom_joins_neighbours():
    net = nn.newsom(PR, [2, 3], "gridtop")
    lines, dots = nn.plotsom(P.T[:6], net.layers[0].distances)
    assert np.isfinite(lines.get_xdata()).sum() == 2 * 7
    assert_array_equal(dots.get_data(), P[:, :6])
    assert nn.plotsom(nn.hextop(2, 2, 2))[1].axes.get_zlabel() == "position(3,i)"


def test_a_ported_script_sets_delays_and_weights_and_keeps_its_copies():
    got = port_and_run(
        "net = newlin([0 9], 1); net.inputWeights{1,1}.delays = [0 2];\n"
        "net.IW{1,1} = [1 10]; other = net; other.IW{1,1}(2) = 0; other.b{1} = 1;\n"
        "save nets net other; clear; load nets\n"
        "a = cell2mat(sim(net, {1 2 3}, {4 5})); b = cell2mat(sim(other, {1 2 3}));\n"
        "d = net.inputWeights{1,1}.delays(end) + net.numInputDelays;\n"
    )
    assert (got["a"].tolist(), got["b"].tolist(), got["d"]) == ([[41, 52, 13]], [[2, 3, 4]], 4)


@pytest.mark.parametrize(
    "code, message",
    [
        ("nn.newp(P.T, T.T)", "transpose P and T"),
        ("nn.newgrnn(P, T)([100, 100])", "too far from every centre"),
        ("nn.newp(PR, 1)([0, np.nan])", "column 1 .* mean nothing"),
        ("nn.newlvq(PR, 10, [0.7, 0.2, 0.1])", "neuron 10 without a class|class 3"),
        ("nn.newlvq(PR, 2, [0.2, 0.3, 0.5])", "class 1 .* none of the 2 neurons"),
        ("briefly(nn.newlvq(PR, 2, [0.5, 0.5]), P, 2 * CLASSES - 1)", "must be 0 and 1"),
        ("briefly(nn.newp(PR, 1), P, 2 * T - 1)", "only gives 0 to 1"),
        ("briefly(nn.newlin(PR, 1, 0, 0.9), P, T)", "rose from .* lr = 0.9 is too large"),
        ("adapt(nn.newlin(PR, 1, 0, 0.9), con2seq(9 * P), con2seq(T))", "grew to .* lr = 0.9"),
        ("adapt(nn.newlin(PR, 1, 0, 0.9), con2seq(1e20 * P), con2seq(T))", "overflowed.* lr = 0.9"),
    ],
)
def test_warnings(code, message):
    with pytest.warns(UserWarning, match=message):
        exec(code)


@pytest.mark.parametrize(
    "code, message",
    [
        ("nn.newrb(P.T, T.T)", "transpose P and T"),
        ("nn.newlind(P * [[1], [np.nan]], T)", r"NaN at P\[1, 0\]"),
        ("nn.newrbe(P, T, 0)", "spread is 0"),
        ("nn.newpnn(P, T + 1)", "ind2vec"),
        ("nn.newc(PR, 2, 0.01, 0.1)", "must not exceed klr"),
        ("nn.newlvq(PR, 4, [1, 1])", "sums to 2"),
        ("train(nn.newlvq(PR, 2, [0.5, 0.5]), P, T + 1)", "ind2vec"),
        ("train(nn.newc(PR, 2), P.T)", "transpose"),
        ("train(nn.newp(PR, 1), P)", "needs targets"),
        ("train(nn.newrbe(P, T), P, T)", "designed network"),
        ("adapt(nn.newrbe(P, T), P, T)", "designed network"),
        ("adapt(nn.newlin(PR, 1, [0, 1]), P, con2seq(T))", "same times"),
        ("adapt(nn.newlin(PR, 1), con2seq(P, 3), con2seq(T, 4))", "same times"),
        ("nn.newlin(PR, 1, [0, 2])(con2seq(P), [1, 2])", "must hold 2x2"),
        ("nn.newlin(PR, 1, 1)(cell_of([P, P[:, :1]]))", "same number of samples"),
        ("nn.newhop(CLASSES)(CLASSES)", "has no input"),
        ("nn.newsom(PR).layers[0].dimension", "nearest is dimensions"),
        ("con2seq(P, 5)", "do not make 5 equal times"),
        ("nn.learnwh([], P, [], [], [], [], T, [], [], [], [], [])", "needs LP.lr"),
        ("nn.netsum(P, [[1], [2]])", "concur"),
    ],
)
def test_bad_input(code, message):
    with pytest.raises((AttributeError, TypeError, ValueError), match=message):
        exec(code, globals() | {"cell_of": cell_of})
