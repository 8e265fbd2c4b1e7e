"""Competitive, map, LVQ and Elman networks, beyond what the reference scripts hold."""

import warnings

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import nntoolbox as nn
from nntoolbox import matlab

P = np.random.default_rng(0).random((3, 40))
START = np.random.default_rng(1).random((6, 3))
CLASSES = 1 + (P[:1] > 0.5)
W2 = nn.ind2vec([1, 1, 1, 2, 2, 2])
M = nn.nbman(2, 3)
TRAINERS = {
    "trainc": lambda P=P, **options: nn.trainc(START, P, **options),
    "trainsm": lambda P=P, **options: nn.trainsm(START, M, P, **options),
    "trainlvq": lambda P=P, **options: nn.trainlvq(START, W2, P, CLASSES, nargout=1, **options),
}
each_trainer = pytest.mark.parametrize("train", TRAINERS.values(), ids=TRAINERS)


def presented(total):
    return [P[:, [int(u * 40)]] for u in np.random.default_rng(5).random(total)]


def test_trainc_without_conscience_is_a_loop_of_learnk():
    W = START
    for p in presented(200):
        W = W + nn.learnk(W, p, nn.simuc(p, W), 0.2)
    assert_allclose(nn.trainc(START, P, [0, 200, 0.2, 1], rng=5), W, 1e-12)


def test_trainsm_is_a_loop_of_learnis():
    W, N = START, 333
    x, y = (1 / N) ** (1 / np.sqrt(1000 * N)), (1 / 3) ** (10 / N)
    for i, p in enumerate(presented(N), 1):
        A = nn.simusm(p, W, M, max(1, 3 * y**i))
        W = W + nn.learnis(W, p, A, (5 / (4 + i) + x**i) / (1 + x))
    assert_allclose(nn.trainsm(START, M, P, [0, N], rng=5), W, 1e-12)


@each_trainer
def test_no_presentations(train, capsys):
    W = train(max_epoch=0)
    assert_array_equal(W, START)
    assert not np.shares_memory(W, START)
    assert len(capsys.readouterr().out.splitlines()) == 1


@each_trainer
@pytest.mark.parametrize(
    "options, draws", [({"max_epoch": 4100}, 4100), ({"callback": lambda now: now.epoch == 7}, 7)]
)
def test_one_draw_for_each_presentation(train, options, draws):
    train(verbose=False, **options)
    following = nn.rand()
    nn.rand("seed", 0)
    assert following == nn.rand(1, draws + 1)[0, -1]


@each_trainer
def test_ctrl_c_keeps_the_last_presentation(train):
    seen = []

    def press(now):
        seen.append(now.weights[0])
        if now.epoch == 5:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        train(callback=press, max_epoch=1e9)
    assert_array_equal(nn.interrupted_result(), seen[-1])
    assert not np.array_equal(seen[-1], seen[-2])


@each_trainer
@pytest.mark.parametrize("lr", [50, 1e200])
def test_divergence_warns_once_and_gives_finite_weights(train, lr):
    with pytest.warns(nn.DivergenceWarning, match="lr") as caught:
        W = train(lr=lr, max_epoch=3000, verbose=False)
    assert np.isfinite(W).all() and len(caught) == 1 and caught[0].filename == __file__


@pytest.mark.parametrize("name", ["trainc", "trainlvq"])
def test_a_share_of_zero_wins_quietly(name):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        W = TRAINERS[name](c=0, verbose=False)
    assert np.isfinite(W).all() and not np.array_equal(W, START)


def test_a_map_of_one_neuron():
    assert_allclose(nn.trainsm(0, nn.nbman(1), [[3, 3]]), [[3]])


def test_grids_use_every_dimension():
    assert nn.nbgrid(2, 3, 2)[0].tolist() == [0, 1, 1, 1, 2, 2, 1, 1, 1, 1, 2, 2]
    assert_allclose(nn.nbdist(2, 3, 2)[0, -1], 6**0.5)
    assert_array_equal(nn.nbman([2, 3]), M)


def test_lvq_keeps_a_last_class_without_a_neuron():
    T = [1] * 20 + [2] * 19 + [3]
    [W1, classes] = nn.initlvq(P, 2, T)
    assert classes.tolist() == [[1, 0], [0, 1], [0, 0]]
    by_number, by_column = (nn.trainlvq(W1, classes, P, t, rng=1)[0] for t in (T, nn.ind2vec(T)))
    assert_array_equal(by_number, by_column)


def test_simuelm_goes_on_from_a_state():
    network = nn.initelm(P, 4, 2)
    [A1, _] = nn.simuelm(P[:, :9], *network, nargout=2)
    assert_allclose(nn.simuelm(P[:, 9:], *network, A1[:, -1]), nn.simuelm(P, *network)[:, 9:])


def test_trainelm_without_biases_takes_learnbps_step():
    [W1, _, W2, _], T = nn.initelm(P, 4, 2), P[:2]
    [A1, A2] = nn.simuelm(P, W1, None, W2, None, nargout=2)
    inputs = np.vstack([P, nn.delaysig(A1, 1, 1)])
    got = nn.trainelm(W1, None, W2, None, P, T, max_epoch=1)
    assert_allclose(got[0], W1 + nn.learnbp(inputs, nn.deltatan(A1, T - A2, W2), 0.001)[0])
    assert_allclose(got[2], W2 + nn.learnbp(A1, T - A2, 0.001)[0])
    assert got[1] is got[3] is None


def test_utilities_at_their_edges():
    assert nn.combvec().shape == (0, 0)
    assert nn.combvec([1, 2], [3], [4, 5]).tolist() == [[1, 2, 1, 2], [3] * 4, [4, 4, 5, 5]]
    assert nn.delaysig([1, 2], 1, 3).tolist() == [[0, 1], [0, 0], [0, 0]]
    assert_allclose(nn.pnormc(nn.normc(P))[-1], 0, atol=1e-7)
    assert matlab.nnfmc([[1, -5, np.nan]]) == 1


def test_rands_of_one_size_is_a_column():
    nn.rand("seed", 65537)
    assert_allclose(nn.rands(2), [[0.02583352430995256], [0.1840430773720345]])
    assert nn.rands(2, nn.minmax(P), nargout=1).shape == (2, 3)


@pytest.mark.parametrize(
    "call, message",
    [
        (lambda: nn.initc(P[:, :1], 2), "two or more columns"),
        (lambda: nn.trainc(START, P.T), "transpose P"),
        (lambda: nn.trainc(START, P, c=2), "c is 2"),
        (lambda: nn.simuc(P * np.nan, START), "P holds NaN"),
        (lambda: nn.trainsm(START, nn.nbman(5), P), "M is 5x5, but must be 6x6"),
        (lambda: nn.nbman(1000, 1000), "most is 16384"),
        (lambda: nn.initlvq(P, 4, CLASSES - 1), "class numbers start at 1"),
        (lambda: nn.initlvq(P, 4, 2 * W2 - 1), "column 1 of T"),
        (lambda: nn.trainlvq(START, W2, P, CLASSES + 1), "T is 3x40"),
        (lambda: nn.simuelm(P, START, None, np.ones((1, 6)), 0), "initelm"),
        (lambda: nn.simuelm(P.T, *nn.initelm(P, 2, 1)), "transpose P"),
        (lambda: nn.pnormc([[3], [4]]), "has length 5"),
        (lambda: nn.quant(1, 0), "q is 0"),
        (lambda: nn.rands(3, nargout=2), "must be 1"),
        (lambda: matlab.tbp1(1, 0, "tansig", 1, 0, "purelin", 1, 1), "exactly 1"),
        (lambda: matlab.tlm2(1, 0, "tansig", 1, 1), "exactly 2"),
    ],
)
def test_refusals(call, message):
    with pytest.raises((ValueError, TypeError), match=message):
        call()


@each_trainer
@pytest.mark.parametrize("inputs", [1, 3])
def test_the_live_plot_ends_on_the_trained_weights(train, inputs, monkeypatch):
    import matplotlib.pyplot as plt

    monkeypatch.setitem(globals(), "START", START[:, :inputs])
    W = train(P[:inputs], plot=True, verbose=False)
    (ax,) = plt.gcf().axes
    dots = [x for line in ax.lines if line.get_marker() in "o." for x in line.get_xdata()]
    assert sorted(dots) == sorted(W[:, 0]) and ax.get_title().endswith(": 100 cycles")


def test_small_weights_differ_in_a_hinton_diagram():
    squares = nn.hintonw([[0.01, -0.0026]]).get_paths()
    assert_allclose([np.ptp(s.vertices[:, 0]) for s in squares], 0.95 * np.sqrt([0.99, 0.25]))


def test_plotsm_obeys_hold_and_leaves_it_off():
    nn.hintonw(START)
    matlab.plot(P[:1], P[1:2], "+")
    matlab.hold("on")
    lines, _ = nn.plotsm(START, M)
    assert np.isnan(lines.get_xdata()).sum() == 7 and len(lines.axes.lines) == 3
    ax = nn.plotsm(START, M)[0].axes
    assert len(ax.lines) == 2 and ax.get_facecolor() == (1, 1, 1, 1) and not ax.yaxis_inverted()
