"""The loop, the driver and the rules, on objectives that are not networks."""

from operator import ge, gt, le, lt

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import nntoolbox as nn
from nntoolbox.training.driver import drive
from nntoolbox.training.loop import Run, Stop
from nntoolbox.training.objective import Objective
from nntoolbox.training.rules.descent import guarded_descent, plain_descent
from nntoolbox.training.rules.marquardt import levenberg_marquardt

GOAL, EPOCHS = Stop("perf", le, 1e-12, "goal"), Stop("epoch", ge, 200, "epochs")


class Bowl(Objective):
    """The squared distance from (3, 4)."""

    start, bottom = np.zeros(2), np.array([3.0, 4.0])

    def value(self, x):
        return float(np.square(x - self.bottom).sum())

    def gradient(self, x):
        return self.value(x), 2 * (x - self.bottom)

    def normal_equations(self, x):
        return np.eye(2), self.bottom - x


def finish(run, callback=None, observers=()):
    return drive(
        "test", run, lambda: run.kept, observers=observers, callback=callback, unpack=lambda x: [x]
    )


def counting():
    """A rule whose one weight is the epoch, and which overwrites it."""
    x = np.zeros(1)
    while True:
        yield x, {"perf": 1.0}
        x += 1


@pytest.mark.parametrize(
    "rule",
    [
        lambda bowl: plain_descent(bowl, 0.1),
        lambda bowl: guarded_descent(bowl, 0.1, 1.04, mc=0.5, lr_inc=1.05, lr_dec=0.7),
        lambda bowl: levenberg_marquardt(bowl, 0, 1, 10, 0.1, 1e10),
    ],
)
def test_a_rule_needs_only_an_objective(rule):
    run = Run(rule(Bowl()), [GOAL, EPOCHS])
    assert_allclose(finish(run).x, [3, 4], atol=1e-6)
    assert run.ending.reason == "goal"


def test_the_record_has_named_rows_and_any_of_them_can_stop_the_run():
    flat = Stop("gradient", lt, 2, "flat")
    run = Run(plain_descent(Bowl(), 0.25, True), [GOAL, flat], {"first": lambda x: x[0]})
    finish(run)
    assert run.ending is flat
    assert_array_equal(
        run.record("epoch", "gradient", "first"),
        [[0, 1, 2, 3], [10, 5, 2.5, 1.25], [0, 1.5, 2.25, 2.625]],
    )


@pytest.mark.parametrize("order", [1, -1])
def test_the_first_stop_that_holds_is_the_reason_even_at_the_start(order):
    stops = [Stop("perf", le, 1, "goal"), Stop("epoch", ge, 0, "epochs")][::order]
    run = Run(counting(), stops)
    assert (finish(run).epoch, run.ending) == (0, stops[0])


def validated():
    scores = [5, 6, 3, 4, 3, 7, 8, 0]
    gauges = {"vperf": lambda x: scores[int(x[0])]}
    return Run(counting(), [Stop("fails", gt, 2, "validation")], gauges, best_by="vperf")


def test_the_earliest_best_epoch_is_kept_and_a_tie_is_no_failure():
    run = validated()
    assert (finish(run), run.epoch) == ((2, [2]), 6)
    assert_array_equal(run.record("best", "fails"), [[5, 5, 3, 3, 3, 3, 3], [0, 1, 0, 1, 1, 2, 3]])


def test_ctrl_c_keeps_the_best_epoch():
    def press(now):
        if now.epoch == 4:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        finish(validated(), press)
    assert nn.interrupted_result() == (2, [2])


def test_each_observer_has_its_own_pace():
    class Notes(list):
        def __init__(self, every):
            self.every = every

        def update(self, run):
            self.append(run.epoch)

        start = finish = update

    observers = [Notes(4), Notes(6), Notes(0)]
    finish(Run(counting(), [Stop("epoch", ge, 13, "epochs")]), observers=observers)
    assert observers == [[0, 4, 8, 12, 13], [0, 6, 12, 13], [0, 13]]


def test_divergence_names_the_epoch_that_is_returned():
    run = Run(plain_descent(Bowl(), 1e3), [EPOCHS], best_by="perf")
    with pytest.warns(nn.DivergenceWarning, match="epoch 0 is returned.*lr = 1000"):
        assert_array_equal(finish(run).x, [0, 0])
