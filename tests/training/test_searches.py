"""The line searches, on their own and under each trainer that has one."""

import numpy as np
import pytest

import nntoolbox as nn
from nntoolbox.training.objective import Objective
from nntoolbox.training.rules.line import Search
from nntoolbox.training.rules.searches import SEARCHES, Walk

TRAINERS = ["traincgf", "traincgp", "traincgb", "trainbfg", "trainoss"]
BRACKETING = ["srchgol", "srchbre", "srchhyb"]


def record(search, trainer, seed, epochs):
    nn.rand("twister", seed)
    P = np.diag([3, 1.7]) @ nn.rands(2, 9, nargout=1) + 1
    net = nn.newff(nn.minmax(P), [3, 1], ["tansig", "purelin"], trainer)
    net.trainParam.searchFcn, net.trainParam.epochs = search, epochs
    return nn.train(net, P, 4 * np.sin(P[:1]) + P[1:], nargout=2, verbose=False)[1].perf.ravel()


@pytest.mark.parametrize(
    "search, trainer, seed, last",  # from toolbox 6.0.2
    [
        ("srchgol", "traincgf", 42, 3.2572172953907854),
        ("srchbre", "traincgp", 44, 2.125643433496015),
        ("srchhyb", "traincgb", 46, 1.026074466427034),
    ],
)
def test_the_original_record(search, trainer, seed, last):
    nn.use_release(6)
    assert record(search, trainer, seed, 6)[6] == pytest.approx(last, 1e-8)


@pytest.mark.parametrize("release", [4, 6, 7])
@pytest.mark.parametrize("search", BRACKETING)
def test_each_trainer_falls_at_every_epoch(search, release):
    nn.use_release(release)
    for trainer in TRAINERS:
        perf = record(search, trainer, 1, 30)
        assert (np.diff(perf) <= 1e-12).all() and perf[-1] < perf[0] / 5, trainer


class Curve(Objective):
    start = np.zeros(1)

    def __init__(self, f):
        self.f = f

    def value(self, x):
        return float(self.f(x[0])) if np.isfinite(x[0]) else np.nan

    def gradient(self, x):
        return self.value(x), np.array([(self.value(x + 1e-6) - self.value(x - 1e-6)) / 2e-6])


def step(name, f, direction=1.0, **changes):
    settings = {"scale_tol": 20, "alpha": 0.001, "beta": 0.1, "delta": 0.01, "gama": 0.1}
    settings |= {"low_lim": 0.1, "up_lim": 0.5, "maxstep": 100, "minstep": 1e-6, "bmax": 26}
    with np.errstate(all="ignore"):  # as in the training loop
        walk = Walk(Curve(f), Search(name, min_grad=1e-6, revised=True, **settings | changes))
        walk.go(np.array([direction]))
    return walk.here


@pytest.mark.parametrize("name", BRACKETING)
def test_a_strict_search_narrows_down_to_the_least(name):
    def f(a):
        return np.cosh(a - 0.7) + 30

    # No point falls enough for this alpha, and with min_grad signed srchhyb may stop short.
    found = step(name, f, alpha=10, beta=0)
    assert found.a == pytest.approx(0.7, abs=0.2 if name == "srchhyb" else 1e-3)


@pytest.mark.parametrize("name", SEARCHES)
@pytest.mark.parametrize(
    "f, direction",
    [
        (lambda a: 1.0, 1),
        (lambda a: 0.0, 1),
        (lambda a: (a - 1) ** 2, 0),
        (lambda a: (a - 1) ** 2, np.nan),
        (lambda a: 1 - a if a < 1e-3 else np.nan, 1),
        (lambda a: 1 - a if a < 1e-3 else np.inf, 1),
    ],
    ids=["flat", "zero", "no direction", "NaN direction", "NaN ahead", "wall"],
)
def test_a_hopeless_direction_does_no_harm(name, f, direction):
    for delta in (0.01, 0):
        found = step(name, f, direction, delta=delta)
        assert np.isfinite(found.x).all() and found.value <= f(0)


@pytest.mark.parametrize("name", BRACKETING)
def test_doubling_ends_at_bmax(name):
    assert 5 <= step(name, lambda a: 0.1 - a, bmax=5).a < 10
