"""Networks with delays and feedback, as they are used from Python."""

import pickle

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import nntoolbox as nn
from nntoolbox import closeloop, con2seq, getwb, narnet, narxnet, preparets, train
from nntoolbox.objects.trainers import TRAINERS

U = np.sin(0.7 * np.arange(40)) + np.cos(0.23 * np.arange(40))
Y = np.convolve(U, [0, 0.5, 0.3, 0.2])[:40] ** 2


def joined(cells):
    return np.block(cells.tolist())


def two_by_two():
    net = nn.network(2, 2, [[1], [1]], np.eye(2), [[0, 1], [1, 0]], [[1, 1]])
    net.layerWeights[0, 1].delays, net.inputWeights[1, 1].delays = [1, 3], [0, 2]
    net.layers[0].transferFcn, net.layers[1].netInputFcn = "tansig", "netprod"
    for layer in net.layers:
        layer.initFcn = "initnw"
    net.trainFcn = "trainlm"
    return net


NETWORKS = {
    "open": lambda: narxnet([1, 2], [1, 2], 3),
    "closed": lambda: narxnet([0, 1], [1, 2], 3, "closed"),
    "ahead": lambda: nn.removedelay(narxnet([1, 2], [1, 2], 3)),
    "timedelaynet": lambda: nn.timedelaynet([1, 2], 3),
    "distdelaynet": lambda: nn.distdelaynet([[1, 2], [0, 1]], 3),
    "layrecnet": lambda: nn.layrecnet([1, 2], 3),
    "elmannet": lambda: nn.elmannet(1, 3),
    "two_by_two": two_by_two,
}


def ready(name):
    """A configured network, and X, T, Xi and Ai."""
    net = NETWORKS[name]()
    if name == "two_by_two":
        X, T = (np.vstack([con2seq([a]), con2seq([b])]) for a, b in [(U, Y), (Y / 9, U)])
        return nn.configure(net, X, T), X, T, [], []
    targets = ([], Y) if net.outputs[1].feedbackMode != "none" else (Y,)
    X, Xi, Ai, T = preparets(net, U, *targets, nargout=4)
    return nn.configure(net, X, T), X, T, Xi, Ai


@pytest.mark.parametrize("name", NETWORKS)
def test_a_step_of_descent_follows_the_true_gradient(name):
    net, X, T, Xi, Ai = ready(name)
    net.trainFcn, net.divideFcn = "traingd", ""
    net.trainParam.epochs, net.trainParam.lr = 1, 1e-6
    x = getwb(net)

    def perf(x):
        return nn.perform(net, T, nn.setwb(net, x)(X, Xi, Ai))

    slopes = [(perf(x + h) - perf(x - h)) / 2e-6 for h in 1e-6 * np.eye(len(x))[:, :, None]]
    assert_allclose((x - getwb(train(net, X, T, Xi, Ai))).ravel() / 1e-6, slopes, 1e-4, 1e-6)


@pytest.mark.filterwarnings("ignore:trainbr")
@pytest.mark.parametrize("name", ["open", "closed"])
@pytest.mark.parametrize(
    "trainer", [k for k, row in TRAINERS.items() if not row.by_rules] + ["trainb"]
)
def test_every_trainer_lowers_the_error_and_records_each_set(name, trainer):
    net, X, T, Xi, Ai = ready(name)
    net.trainFcn = trainer
    net.trainParam.epochs = 5
    net, tr = train(net, X, T, Xi, Ai, nargout=2)
    assert tr.perf[0, -1] < tr.perf[0, 0]
    for mask, best in [(tr.trainMask, tr.best_perf), (tr.testMask, tr.best_tperf)]:
        assert nn.perform(net, nn.gmultiply(T, mask), net(X, Xi, Ai)) == pytest.approx(best)


@pytest.mark.parametrize("name", NETWORKS)
def test_it_is_saved_and_pickled_whole(name):
    net, X, T, Xi, Ai = ready(name)
    net.trainParam.epochs = 2
    nn.save("net.mat", net=net)
    for other in (nn.load("net.mat")["net"], pickle.loads(pickle.dumps(net))):
        assert repr(other) == repr(net)
        assert_array_equal(*(getwb(train(n, X, T, Xi, Ai, rng=1)) for n in (net, other)))


def test_a_series_may_be_a_list_an_array_or_from_pandas():
    series = pytest.importorskip("pandas").Series(Y, index=np.arange(40)[::-1])
    results = []
    for given in (con2seq([Y]), Y, Y.tolist(), series):
        nn.rng(0)
        X, Xi, Ai, T = preparets(net := narnet([1, 2], 2), [], [], given, nargout=4)
        results.append(joined(train(net, X, T, Xi, Ai)(given, Xi)))
    assert all(np.array_equal(results[0], other) for other in results)


def test_a_closed_loop_is_the_open_one_fed_with_its_own_answers():
    X, Xi, Ai, T = preparets(net := narnet([1, 3], 3), [], [], Y, nargout=4)
    net = nn.configure(net, X, T)
    closed, Xic, Aic = closeloop(net, *net(X, Xi, Ai, nargout=3)[1:])
    known = list(Y)
    for _ in range(5):
        known.append(net([0], known[-3:])[0, 0].item())
    assert_allclose(joined(closed(5, Xic, Aic))[0], known[-5:])
    assert_array_equal(getwb(nn.openloop(closed)), getwb(net))


def test_adddelay_undoes_removedelay():
    net = nn.adddelay(nn.removedelay(narxnet([2, 3], [2, 4], 1), 2), 2)
    assert net.inputWeights[0, 1].delays.tolist() == [[2, 4]] and not net.outputs[1].feedbackDelay


def test_catsamples_pads_the_shorter_sequence():
    both = nn.catsamples(con2seq([[1, 2]]), con2seq([[3]]), "pad")
    assert_array_equal(joined(both), [[1, 3, 2, np.nan]])


@pytest.mark.parametrize(
    ("call", "mend"),
    [
        ("preparets(net, [U], [], [Y])", "con2seq"),
        ("train(nn.timedelaynet(), [U], [Y])", "con2seq"),
        ("preparets(net, U[:2], [], Y[:2])", "delays"),
        ("preparets(net, U, Y)", r"\(net, X, \{\}, T\) for narxnet"),
        ("preparets(net, U, [], Y[1:])", "40.*39"),
        ("train(net, X, T)", "Xi is missing.*preparets"),
        ("net(X, Xi[:, :1])", "Xi holds 2x1 values, but must hold 2x2"),
        ("net(X[:1], Xi)", "preparets"),
        ("closeloop(net)(X[:1], Xi[:1])", "Ai is missing"),
        ("narxnet([1], [0, 1])", "0"),
        ("nn.removedelay(net, 2)", "read the future"),
    ],
)
def test_a_mistake_is_named_with_its_mend(call, mend):
    net, X, T, Xi, Ai = ready("open")
    with pytest.raises(ValueError, match=mend):
        exec(call, globals() | locals())


def test_a_loop_needs_a_delay():
    net, X, T, _, _ = ready("two_by_two")
    net.layerWeights[0, 1].delays = 0
    with pytest.raises(ValueError, match="loop without a delay.*delays = 1"):
        net(X)


def test_any_empty_cells_stand_for_the_times_of_a_closed_loop():
    closed, Xi, Ai = closeloop(nn.configure(narnet([1, 2], 3), Y, Y), Y[:2])
    blanks = np.empty((1, 2), object)
    blanks.fill(np.zeros((0, 0)))  # MATLAB's cell(1, 2)
    assert_array_equal(joined(closed(blanks, Xi, Ai)), joined(closed(2, Xi, Ai)))


def test_switching_a_loop_makes_up_no_states():
    net = nn.configure(narnet([1, 2], 3), Y, Y)
    with pytest.raises(ValueError, match="Xf is missing"):
        closeloop(net, nargout=3)
    with pytest.raises(ValueError, match="Af is missing"):
        nn.openloop(closeloop(net), [], [])


@pytest.mark.parametrize("make", [narxnet, narnet, nn.timedelaynet, nn.layrecnet, nn.elmannet])
def test_no_delays_are_not_the_usual_ones(make):
    with pytest.raises(ValueError, match=r"the delays are \[\]"):
        make([])


def test_learning_from_a_matrix_is_pointed_out():
    net = nn.layrecnet(1, 2)
    net.trainParam.epochs = 1
    with pytest.warns(UserWarning, match="the delays hold only zeros.*con2seq"):
        train(net, [U], [Y])
