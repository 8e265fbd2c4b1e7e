"""The tuned objective against the plain forward pass and finite differences."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from support import random_problem

from nntoolbox.layers.forward import read_layers
from nntoolbox.training.objectives.chain import Chain
from nntoolbox.training.objectives.measure import Measure
from nntoolbox.training.objectives.problem import Problem

GAINS = np.array([[2.0], [0.5]])


def cross_entropy(T, A):
    return -(T * np.log(A)).sum(), T / A


def chain_problem(names, samples):
    *args, P, T = random_problem([2, 3, 2], names, samples)
    return Problem(read_layers(args)[0], P, T)


def outputs(problem, x):
    A = problem.P
    for W, B, transfer in problem.network(x):
        A = transfer.value(W @ A + (0 if B is None else B))
    return A


def errors(problem, x):
    return np.nan_to_num(GAINS * (problem.T - outputs(problem, x))).ravel()


def derivative(function, x):
    nudges = 1e-7 * np.eye(len(x))
    return np.array([(function(x + nudge) - function(x - nudge)) / 2e-7 for nudge in nudges])


@pytest.mark.parametrize("samples", [7, 8193], ids=["one block", "two blocks"])
@pytest.mark.parametrize(
    "names",
    [("tansig", "purelin"), ("radbas", "softmax"), ("poslin", "satlins"), ("tribas", "satlin")],
)
def test_scaled_and_regularised_squares_with_an_unknown_target(names, samples):
    problem = chain_problem(names, samples)
    problem.T[1, 3] = np.nan
    chain, x = Chain(problem, Measure(0.9 / samples, 0.1, GAINS)), problem.start * 0.9

    def plain(x):
        return 0.9 / samples * np.square(errors(problem, x)).sum() + 0.1 * x @ x

    value, gradient = chain.gradient(x)
    chain.gradient(2 * x)  # must leave the first gradient alone
    assert chain.value(x) == value == pytest.approx(plain(x))
    assert_allclose(gradient, derivative(plain, x), atol=1e-6)
    J = -derivative(lambda x: errors(problem, x), x)
    curvature, descent = chain.normal_equations(x)
    assert_allclose(curvature, J @ J.T, atol=1e-6 * samples)
    assert_allclose(descent, J @ errors(problem, x), atol=1e-6 * samples)


@pytest.mark.parametrize("last", ["purelin", "softmax"])
@pytest.mark.parametrize("sizes", [[9, 12, 4], [50, 4]])
def test_normal_equations_of_many_weights_and_outputs(sizes, last):
    *args, P, T = random_problem(sizes, ["tansig", last][3 - len(sizes) :], 20)
    problem = Problem(read_layers(args)[0], P, T)
    J = derivative(lambda x: outputs(problem, x).ravel(), problem.start)
    assert_allclose(Chain(problem).normal_equations(problem.start)[0], J @ J.T, atol=1e-5)


@pytest.mark.parametrize("samples", [7, 8193])
def test_another_loss(samples):
    problem = chain_problem(("tansig", "softmax"), samples)
    chain, x = Chain(problem, Measure(1 / samples, loss=cross_entropy)), problem.start

    def plain(x):
        return cross_entropy(problem.T, outputs(problem, x))[0] / samples

    assert chain.value(x) == pytest.approx(plain(x))
    assert_allclose(chain.gradient(x)[1], derivative(plain, x), atol=1e-6)


@pytest.mark.parametrize("measure", [Measure(), Measure(loss=cross_entropy)])
def test_saturation_does_not_hide_an_infinite_weight(measure):
    problem = chain_problem(("tansig", "softmax"), 7)
    x = problem.start.copy()
    x[0] = np.inf
    with np.errstate(invalid="ignore"):
        assert np.isnan(Chain(problem, measure).value(x))
