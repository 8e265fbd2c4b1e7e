"""``train`` beyond the original's numbers: mended faults, messages, and what Python adds."""

import re
import warnings

import matplotlib.pyplot as plt
import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from support import peak_bytes, port_and_run

import nntoolbox as nn
from nntoolbox import getx, train
from nntoolbox.objects.trainers import TRAINERS, Trainer
from nntoolbox.training.rules import marquardt

P = np.linspace(-1, 1, 21)[np.newaxis]
T = 0.8 * np.sin(3 * P)
WITH_VALIDATION = [name for name, row in TRAINERS.items() if "max_fail" in row.limits]

pytestmark = pytest.mark.usefixtures("earliest_release")


def network(trainer="trainlm", release=4, output="purelin", **settings):
    nn.use_release(release)
    net = nn.newff([[-1, 1]], [3, 1], ["tansig", output], trainer)
    for name, value in settings.items():
        net.trainParam[name] = value
    return net


def quietly(net, *data, **options):
    return train(net, *(data or (P, T)), nargout=2, verbose=False, **options)


@pytest.mark.parametrize("release", [4, 6, 7])
@pytest.mark.parametrize("trainer", WITH_VALIDATION)
def test_the_returned_weights_are_those_of_the_record(trainer, release):
    net = network(trainer, release, epochs=12)
    before = getx(net)
    trained, tr, Y, E = train(net, P, T, nargout=4, verbose=False)
    kept = tr.perf[
        0, -1 if release == 4 or (trainer, release) == ("trainbr", 7) else tr.perf.argmin()
    ]
    assert nn.perform(trained, T, Y) == pytest.approx(kept)
    assert kept < tr.perf[0, 0]
    assert_allclose(Y, trained(P))
    assert_allclose(E, T - Y)
    assert_array_equal(getx(net), before)


@pytest.mark.parametrize("release", [4, 6])
@pytest.mark.parametrize("trainer", WITH_VALIDATION)
@pytest.mark.filterwarnings("ignore:.*start at zero")
def test_a_start_with_no_gradient_stays_finite(trainer, release):
    net = nn.setx(network(trainer, release, epochs=5, min_grad=0), np.zeros(10))
    trained, tr = quietly(net, [[-1, 1]], [[-1, 1]])
    assert_array_equal(getx(trained), 0)
    assert np.ptp(tr.perf) == 0


def test_outputs_are_those_of_the_weights_that_validation_chose():
    net, tr, Y = train(network(), P, T, None, None, {"P": P, "T": -T}, nargout=3, verbose=False)
    assert tr.epoch[0, -1] < 100
    assert nn.mse(-T - Y) == pytest.approx(tr.vperf.min())


def test_release_6_gives_outputs_for_the_training_columns_and_7_has_masks():
    net, tr, Y = train(nn.newff(P, T, 3), P, T, nargout=3)
    assert_allclose(Y, net(P[:, tr.trainInd[0].astype(int) - 1]))
    net, tr, Y = train(nn.fitnet(3), P, T, nargout=3)
    assert nn.perform(net, T * tr.valMask[0, 0], Y) == pytest.approx(tr.best_vperf)
    assert nn.perform(net, T * tr.testMask[0, 0], Y) == pytest.approx(tr.best_tperf)


def test_cells_are_one_batch():
    cells = [np.empty((1, 3), object) for _ in "PT"]
    for cell, matrix in zip(cells, (P, T)):
        cell[0] = np.hsplit(matrix, 3)
    net, _, Y = train(network(epochs=3), *cells, nargout=3, verbose=False)
    assert_array_equal(getx(net), getx(quietly(network(epochs=3))[0]))
    assert_allclose(Y[0, 2], net(P[:, 14:]))


def test_softmax_learns_in_release_4():
    net = nn.newff([[-1, 1]], [2], ["softmax"], "trainscg")
    assert quietly(net, P, np.vstack([P < 0, P >= 0]))[1].perf[0, -1] < 0.01


def test_release_7_trainbr_trains_on_the_validation_columns_too():
    net = nn.fitnet(3, "trainbr")
    net.trainParam.epochs = 5
    net, tr = quietly(net)
    assert (tr.trainInd.size, tr.valInd.size, tr.testInd.size, net.performFcn) == (18, 0, 3, "mse")


def test_release_7_trainlm_replaces_other_measures():
    with pytest.warns(UserWarning, match="'mse', not 'crossentropy'"):
        assert train(nn.patternnet(2, "trainlm"), P, P > 0).performFcn == "mse"


def test_rng_leaves_the_shared_stream_alone():
    nn.use_release(7)
    first, second = (train(nn.fitnet(2), P, T, rng=1) for _ in range(2))
    assert_array_equal(getx(first), getx(second))
    assert round(nn.rand(), 4) == 0.8147


def test_release_4_lines(capsys):
    train(network("traincgp", show=np.nan, epochs=2), P, T)
    assert not capsys.readouterr().out
    train(network("traingd", epochs=1, time=1e9), P, T)
    first, _, closing, empty = capsys.readouterr().out.splitlines()
    assert first.startswith("TRAINGD, Epoch 0/1, Time  0.0%, MSE ")
    assert (closing, empty) == ("TRAINGD, Maximum epoch reached, performance goal was not met.", "")
    train(network("trainbr", time=0), P, T)
    assert capsys.readouterr().out.endswith("TRAINBR, Maximum time elapsed.\n\n")


def test_release_6_prints_only_when_asked(capsys):
    train(network(release=6, epochs=2), P, T)
    assert not capsys.readouterr().out
    tr = train(network(release=6, epochs=2, showCommandLine=True), P, T, nargout=2)[1]
    lines = re.sub("Time [^,]+", "Time t", capsys.readouterr().out).splitlines()
    assert lines[:3] == [
        " ",
        "Training with TRAINLM.",
        f"Epoch 0/2, Time t, Performance {tr.perf[0, 0]:.5g}/0, Gradient {tr.gradient[0, 0]:.5g}"
        "/1e-10, Mu 0.001/10000000000, Validation Checks 0/6",
    ]
    assert lines[4:] == ["Training with TRAINLM completed: Maximum epoch reached.", " "]


def test_callback_and_ctrl_c():
    seen = []
    net, tr = quietly(network(), callback=lambda now: seen.append(now) or now.epoch == 3)
    assert [now.perf for now in seen] == tr.perf[0, 1:].tolist()
    assert_array_equal(seen[-1].weights[2], net.LW[1, 0])

    def press(now):
        if now.epoch == 3:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        quietly(network(), callback=press)
    kept, record = nn.interrupted_result()
    assert_array_equal(getx(kept), getx(net))
    assert_array_equal(record.perf, tr.perf)


def test_plot_shows_each_set():
    tr = quietly(nn.newff(P, T, 2), plot=True)[1]
    curves = {line.get_label(): line.get_ydata() for line in plt.figure("TRAINLM").axes[0].lines}
    assert list(curves) == ["Training", "Validation", "Test"]
    assert_array_equal(curves["Validation"], tr.vperf[0])


@pytest.mark.parametrize("release", [4, 6])
@pytest.mark.parametrize("trainer", ["traingd", "traingdm"])
def test_divergence_names_the_rate(trainer, release):
    with pytest.warns(nn.DivergenceWarning, match="lr = 500 is too large") as caught:
        net, tr = quietly(network(trainer, release, lr=500, epochs=1000))
    assert [warning.filename for warning in caught] == [__file__]
    assert np.isfinite(getx(net)).all() and np.isfinite(tr.perf).all()


def test_targets_beyond_the_output_layer():
    with pytest.warns(UserWarning, match="from -7.9.* tansig output layer only gives -1 to 1"):
        quietly(network(output="tansig", epochs=2), P, 10 * T)
    with pytest.warns(UserWarning, match="mapminmax makes the targets run from -1 to .* logsig"):
        quietly(nn.newff(P, P > 0, 2, ["tansig", "logsig"]), P, P > 0)
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        quietly(network(output="tansig", goal=100), P, 10 * T)
        quietly(nn.newff(P, 10 * T, 2, ["tansig", "tansig"]), P, 10 * T)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ((P.T, T.T), "transpose"),
        ((P, T[:, 1:]), "T is 1x20"),
        ((P, None), "needs targets"),
        ((np.where(P == 1, np.nan, P), T), "P.*NaN"),
        ((P, T, {"P": P, "T": T}), "VV and TV are arguments 6 and 7"),
        ((P, T, [], [], {"p": P, "t": T}), "fields P and T"),
        ((P, T, [], [], [], {"P": P.T, "T": T}), "in TV, P is 21x1"),
    ],
)
def test_bad_data(data, message):
    with pytest.raises((TypeError, ValueError), match=message):
        train(network(), *data)


def test_networks_that_cannot_be_trained():
    with pytest.raises(ValueError, match=r"trainParam\.epochs is 0"):
        train(network(epochs=0), P, T)
    with pytest.raises(ValueError, match="1200001 weights.* GB.* Use trainscg"):
        train(nn.newff([[-1, 1]], [400_000, 1]), np.tile(P, 10_000), np.tile(T, 10_000))
    net = nn.newff([[-1, 1]], [1])
    net.inputWeights[0, 0].learn = net.biases[0].learn = 0
    with pytest.raises(ValueError, match="nothing to train"):
        train(net, P, T)


def test_a_mu_that_cannot_rise_ends_the_run():
    assert "mu_inc is 1" in quietly(network(release=6, mu_inc=1))[1].stop


def test_a_row_needs_no_gradient(monkeypatch, capsys):
    def halving(job):
        x = job.model.flat()
        while True:
            yield x, {"perf": float(abs(x).max())}
            x = x / 2

    monkeypatch.setitem(TRAINERS, "traingd", Trainer(halving, tests=()))
    net = nn.setx(network("traingd", goal=0.25), np.ones(10))
    assert_array_equal(getx(train(net, P, T)), 0.25)
    assert "TRAINGD, Epoch 2/100, MSE 0.25/0.25.\n" in capsys.readouterr().out


@pytest.mark.parametrize("build", [nn.newff, nn.newcf])
def test_memory_does_not_hold_the_jacobian(build):
    net = build([[-1, 1]], [10, 1], ["tansig", "purelin"])
    net.trainParam.epochs = 1
    samples = np.linspace(-1, 1, 100_000)[np.newaxis]
    assert peak_bytes(lambda: quietly(net, samples, samples)) < 8 * samples.nbytes


def test_trainbr_follows_its_equations_down_to_a_constant_and_says_so():
    """With fewer samples than weights it starts from beta = 1, and some starts never recover."""
    X, Z = P[:, ::4], T[:, ::4]
    net = nn.newff([[-1, 1]], [3, 1], ["tansig", "purelin"], "trainbr", rng=1)
    net.trainParam.epochs, x = 6, getx(net).ravel()

    def errors(x):
        return (Z - nn.setx(net, x)(X)).ravel()

    def score(x):
        return beta * errors(x) @ errors(x) + alpha * x @ x

    unit, mu, alpha, beta, gammas = np.eye(10), 0.005, 5 / (x @ x), 1, [10]
    for _ in range(6):
        J = np.array([(errors(x + h) - errors(x - h)) / 2e-6 for h in 1e-6 * unit])
        A, slope = beta * J @ J.T + alpha * unit, beta * J @ errors(x) + alpha * x
        while not score(trial := x - np.linalg.solve(A + mu * unit, slope)) < score(x):
            mu *= 10
        x, mu, gamma = trial, mu / 10, 10 - alpha * np.linalg.inv(A).trace()
        alpha, beta = gamma / (2 * x @ x), (6 - gamma) / (2 * errors(x) @ errors(x))
        gammas.append(gamma)
    with pytest.warns(UserWarning, match="almost constant"):
        assert_allclose(quietly(net, X, Z)[1].gamk, [gammas], rtol=1e-4, atol=1e-8)


@pytest.mark.parametrize("targets", [1 + (T > 0), np.sign(np.vstack([T, -T]))])
def test_crossentropy_needs_targets_from_0_to_1(targets):
    with pytest.raises(ValueError, match="crossentropy needs targets from 0 to 1"):
        train(nn.patternnet(2), P, targets)


def test_the_masks_cover_every_time_of_a_sequence():
    nn.use_release(7)
    try:
        net = nn.newelm(P, T, 2)
    finally:
        nn.use_release(None)
    net.trainParam.epochs, net.divideFcn = 1, "divideind"
    net.divideParam = {"trainInd": [1, 3], "valInd": 2}
    tr = train(net, nn.con2seq(P, 7), nn.con2seq(T, 7), nargout=2)[1]
    assert_array_equal(nn.seq2con(tr.trainMask)[0, 0], [[1, np.nan, 1] * 7])
    assert_array_equal(nn.seq2con(tr.valMask)[0, 0], [[np.nan, 1, np.nan] * 7])


@pytest.mark.parametrize("make", [nn.fitnet, nn.cascadeforwardnet, lambda H: nn.layrecnet(1, H)])
@pytest.mark.parametrize("release, regularization", [(6, 0), (7, 0), (7, 0.3)])
def test_few_errors_give_the_usual_marquardt_steps(make, release, regularization, monkeypatch):
    nn.use_release(release)
    X, targets = nn.con2seq(nn.rand(4, 9)), nn.con2seq(nn.rand(2, 9) * [[1], [20]])
    targets[0, 2][0] = np.nan
    net = nn.configure(make(5), X, targets)
    net.divideFcn, net.trainParam.epochs = "", 3
    net.performParam.regularization = regularization
    usual, expected = quietly(net, X, targets)
    monkeypatch.setattr(marquardt, "_MANY_WEIGHTS", 0)
    monkeypatch.delattr(marquardt.Damping, "equations")
    trained, tr = quietly(net, X, targets)
    assert_allclose(getx(trained), getx(usual), atol=1e-7)
    assert_allclose([tr.gradient, tr.mu], [expected.gradient, expected.mu], 1e-6)


def test_few_errors_need_no_equation_for_each_weight():
    net = nn.newff(np.tile([0, 1], (300, 1)), [20, 1], ["tansig", "purelin"])  # 290 MB, squared
    net.trainParam.epochs = 1
    assert peak_bytes(lambda: quietly(net, nn.rand(300, 21), T)) < 10e6


def test_a_network_called_as_a_statement_shows_its_outputs(capsys):
    port_and_run("net = newlind([1 2], [3 5]); net(4)\ns.net = net; s.net(5)")
    assert re.findall(r"\d+\.?\d*", capsys.readouterr().out.replace(".0000", "")) == ["9", "11"]


def test_weights_that_stay_zero_are_pointed_out():
    nn.use_release(7)
    net = nn.configure(nn.fitnet(2), P, T)
    net.layers[0].size, net.trainParam.epochs = 3, 2
    with pytest.warns(UserWarning, match=r"start at zero.*init\(net\)"):
        quietly(net)
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        quietly(nn.init(net))


@pytest.mark.parametrize("make", [lambda: nn.selforgmap([2, 2]), lambda: nn.competlayer(3)])
def test_a_table_of_samples_in_rows_is_pointed_out_to_a_map(make):
    with pytest.warns(UserWarning, match=r"only 2 samples.*P\.T"):
        nn.configure(make(), nn.rand(30, 2))
