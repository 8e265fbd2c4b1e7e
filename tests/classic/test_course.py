"""The perceptron, linear, radial basis and Hopfield networks, beyond the reference cases."""

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from support import P, T, peak_bytes

import nntoolbox as nn


def test_one_row_normc_keeps_its_signs():
    assert_array_equal(nn.normc([[-2, 3]]), [[-1, 1]])
    assert set(nn.randnc(1, 50).flat) == {-1, 1}


def test_initff_scales_a_sigmoid_after_purelin_to_minus_one_to_one():
    *_, W2, B2 = nn.initff(P, 3, "purelin", 2, "tansig")
    nn.rand("seed", 0)
    nn.rands(3, 1)
    assert_array_equal(np.hstack([W2, B2]), np.hstack(list(nn.nwtan(2, 3))))


@pytest.mark.parametrize("F", ["hardlim", "hardlims", "satlin", "satlins", "compet", "radbas"])
def test_initff_and_simuff_take_every_transfer_function(F):
    W, B = nn.initff(P, 3, F)
    assert_array_equal(nn.simuff(P, W, B, getattr(nn, F)), getattr(nn, F)(W @ P, B))


@pytest.mark.parametrize("trainer", [nn.trainp, nn.trainpn])
def test_a_perceptron_may_have_no_bias(trainer):
    inputs = nn.rands(3, 30, nargout=1)
    classes = nn.hardlim(nn.rands(2, 3, nargout=1) @ inputs)
    W, B, _, TR = trainer(np.zeros((2, 3)), None, inputs, classes, disp_freq=-50, max_epoch=5000)
    assert B is None and TR[0, -1] == 0
    assert_array_equal(nn.simup(inputs, W), classes)


def test_solvelin_gives_the_basic_solution_of_a_singular_square_system():
    assert_allclose(nn.solvelin([[1, 2], [2, 4]], [[2, 4]], nargout=1), [[0, 1]])


def test_solverbe_has_a_default_spread():
    assert_allclose(nn.solverbe(P, T)[1], np.sqrt(np.log(2)))


@pytest.mark.parametrize("neurons", [1, 5, 90])
def test_solverb_records_the_error_of_each_smaller_network(neurons):
    inputs, targets = nn.rand(6, 150), nn.rand(2, 150)
    W1, B1, W2, B2, TE, TR = nn.solverb(inputs, targets, [1, neurons, 0, 0.5])
    assert TE == len(W1) == TR.size == neurons
    for n in {1, neurons * 9 // 10 or 1, neurons}:
        hidden = nn.radbas(nn.dist(W1[:n], inputs), B1[:n])
        fit = nn.simulin(hidden, *nn.solvelin(hidden, targets))
        assert TR[0, n - 1] == pytest.approx(nn.sumsqr(targets - fit))


def test_solverb_records_true_errors_when_its_neurons_are_nearly_alike():
    inputs = 10 * nn.rand(1, 120)
    targets = np.sin(inputs) + 0.3 * nn.randn(1, 120)
    TR = nn.solverb(inputs, targets, spread=0.15)[-1]
    assert TR[0, 110] == nn.solverb(inputs, targets, spread=0.15, max_neurons=111)[-1][0, -1]


def test_solverb_copes_with_repeated_samples():
    inputs, targets = np.tile(P, 4), np.tile(T, 4) + 0.1 * nn.randn(1, 84)
    *network, TE, TR = nn.solverb(inputs, targets, err_goal=0, spread=0.2)
    assert TE == 84
    assert TR[0, -1] == pytest.approx(nn.sumsqr(targets - nn.simurb(inputs, *network)))


def test_2000_samples_of_50_inputs_need_no_cube():
    inputs, square = nn.rand(50, 2000), 8 * 2000**2
    assert peak_bytes(lambda: nn.dist(inputs.T, inputs)) < 2 * square
    assert peak_bytes(lambda: nn.solverb(inputs, inputs[:1], max_neurons=3)) < 4 * square


def test_class_numbers_round_trip():
    classes = np.ceil(5 * nn.rand(1, 40))
    assert_array_equal(nn.vec2ind(nn.ind2vec(classes)), classes)
    assert nn.ind2vec([1, 2], 4).shape == (4, 2)


def test_halfmoon_follows_the_articles_code():
    x, y, upper = nn.halfmoon(10, 4, 5, 999)
    assert (len(x), upper.sum()) == (1000, 500)
    assert np.abs(np.hypot(x[:500], y[:500]) - 10).max() <= 2 and y[:500].min() >= 0
    assert_allclose([x[500:], y[500:]], [x[:500] + 10, 5 - y[:500]])
