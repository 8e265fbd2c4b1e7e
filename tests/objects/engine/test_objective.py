"""What training lowers is ``perform``, and its gradient is true, however the network is built."""

import copy

import numpy as np
import pytest
from numpy.testing import assert_allclose

import nntoolbox as nn
from nntoolbox.objects.engine.batch import read_batch
from nntoolbox.objects.engine.objective import objective_of
from nntoolbox.objects.engine.wiring import Wiring
from nntoolbox.objects.model import Model
from nntoolbox.objects.network import model_of
from nntoolbox.training.objectives.chain import Chain
from nntoolbox.training.objectives.graph import Plain

pytestmark = [
    pytest.mark.usefixtures("earliest_release"),
    pytest.mark.filterwarnings("ignore:release 7"),
]


def data(samples=9):
    random = np.random.default_rng(0)
    return random.uniform(-3, 5, (2, samples)), random.uniform(0.1, 0.9, (3, samples))


def objective(net, P, T):
    wiring = Wiring(model := model_of(net))
    return objective_of(model, wiring, read_batch(model, wiring, P, T, None, None, False).samples)


def moved(net, x):
    model_of(net := copy.copy(net)).set_flat(x)
    return net


def derivative(function, x):
    nudges = 1e-6 * np.eye(len(x))
    return np.array([(function(x + nudge) - function(x - nudge)) / 2e-6 for nudge in nudges])


def cascade(P, T):
    return nn.newcf(P, T, [3, 2], ["tansig", "radbas", "purelin"])


def frozen(P, T):
    net = nn.newff(P, T, 3)
    net.inputWeights[0, 0].learn = net.biases[1].learn = 0
    return net


def backwards_with_two_outputs(P, T):
    net = nn.newff(nn.minmax(P), [1, 2], ["logsig", "softmax"])
    net.divideFcn = ""
    net.inputConnect, net.layerConnect, net.outputConnect = [0, 1], [[0, 1], [0, 0]], [1, 1]
    return nn.init(net)


def constant_row(P, T):
    return nn.newff(P, np.vstack([T[:2], np.full_like(T[:1], 0.5)]), 3)


def constant_row_kept(P, T):
    net = constant_row(P, T)
    net.outputs[1].processFcns = ["mapminmax"]
    return nn.init(net)


def regularised(P, T):
    net = nn.configure(nn.patternnet(3), P, T)
    net.performParam.regularization = 0.3
    return net


@pytest.mark.parametrize("measure", ["mse", "sse", "mae", "msereg", "crossentropy"])
@pytest.mark.parametrize(
    "build",
    [cascade, frozen, backwards_with_two_outputs, constant_row, constant_row_kept, regularised],
)
def test_against_perform_and_finite_differences(build, measure):
    P, T = data()
    net = build(P, T)
    settings = dict(vars(net.performParam))
    net.performFcn = measure
    if "regularization" in settings:
        net.performParam.regularization = settings["regularization"]
    net = nn.setx(net, 0.2 * nn.getx(net))  # outputs near the middle, where logarithms exist
    T[1, 3] = np.nan
    function, x = objective(net, P, T), model_of(net).flat()

    def plain(x):
        value = nn.perform(moved(net, x), T, moved(net, x)(P))
        # Only in training does the cross-entropy have a term for the weights.
        is_added = net.performFcn == "crossentropy" and "regularization" in settings
        return value + is_added * settings.get("regularization", 0) * np.mean(x**2)

    value, gradient = function.gradient(x)
    assert function.value(x) == value == pytest.approx(plain(x))
    assert_allclose(gradient, derivative(function.value, x), rtol=1e-5, atol=1e-7)
    assert function.value(x + 0.01) == pytest.approx(plain(x + 0.01))


@pytest.mark.parametrize("build", [cascade, frozen, backwards_with_two_outputs, constant_row])
def test_normal_equations(build):
    nn.use_release(7)  # which leaves out the row of an unknown target
    P, T = data()
    net = build(P, T)
    T[1, 3] = np.nan
    x = model_of(net).flat()

    def errors(x):
        return np.nan_to_num(T - moved(net, x)(P)).ravel()

    J = -derivative(errors, x)
    curvature, descent = objective(net, P, T).normal_equations(x)
    assert_allclose(curvature, J @ J.T, atol=1e-6)
    assert_allclose(descent, J @ errors(x), atol=1e-6)


@pytest.mark.parametrize("delays", [0, [0, 1, 3]])
@pytest.mark.parametrize("measure", ["msereg", "mae"])
def test_the_plain_objective_agrees_with_the_tuned_one(measure, delays, monkeypatch):
    P, T = data(1100)  # several blocks
    net = nn.newff(P, T, [4, 3], ["radbas", "logsig", "purelin"], "trainlm", "learngdm", measure)
    net.inputWeights[0, 0].delays = delays
    net, P, T = nn.init(net), nn.con2seq(P), nn.con2seq(T)
    tuned = objective(net, P, T)
    monkeypatch.setattr(Model, "is_chain", lambda model: False)
    plain = objective(net, P, T)
    assert (type(tuned), type(plain)) == (Chain, Plain)
    x = tuned.start
    assert (plain.start == x).all()
    for method in ("gradient", "normal_equations"):
        for ours, theirs in zip(getattr(plain, method)(x), getattr(tuned, method)(x)):
            assert_allclose(ours, theirs, rtol=1e-9, atol=1e-12)
    with np.errstate(all="ignore"):
        assert np.isnan(plain.value(np.r_[np.inf, x[1:]]))


def test_one_row_of_cross_entropy_stands_for_two_classes():
    P, T = data()
    T = T[:1].round()
    net = nn.configure(nn.patternnet(2), P, T)
    function, x = objective(net, P, T), model_of(net).flat()
    Y = net(P)
    assert function.value(x) == pytest.approx(-np.log(np.where(T, Y, 1 - Y)).mean())
    assert_allclose(function.gradient(x)[1], derivative(function.value, x), atol=1e-7)
