"""The table of transfer functions: backward steps, and the ways to name a row."""

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import nntoolbox as nn
from nntoolbox.core.containers import Handle
from nntoolbox.layers import slopes, transfer
from nntoolbox.layers.transfer_table import TRANSFERS

N, D = np.random.default_rng(0).uniform(-2, 2, (2, 4, 9))


@pytest.mark.parametrize("name", TRANSFERS)
def test_backward_step_agrees_with_finite_differences(name):
    function, measured = getattr(transfer, name), np.empty_like(N)
    for row, nudge in enumerate(1e-6 * np.eye(len(N))[:, :, np.newaxis]):
        measured[row] = (D * (function(N + nudge) - function(N - nudge))).sum(axis=0) / 2e-6
    assert_allclose(TRANSFERS[name].backward(N, function(N), D), measured, atol=1e-8)


@pytest.mark.parametrize(
    ("name", "slope"),
    [("poslin", [0, 1, 1]), ("satlin", [0, 1, 1]), ("satlins", [1, 1, 1]), ("tribas", [1, 0, -1])],
)
def test_slope_at_the_corners(name, slope):
    row, corners = TRANSFERS[name], np.array([[-1.0, 0, 1]])
    assert_array_equal(row.backward(corners, row(corners), np.ones((1, 3))), [slope])


@pytest.mark.parametrize("name", sorted(set(TRANSFERS) - {"compet", "softmax"}))
def test_slope_function_agrees_with_finite_differences(name):
    function, name = getattr(transfer, name), name.replace("hardlims", "hardlms")
    measured = (function(N + 1e-6) - function(N - 1e-6)) / 2e-6
    assert_allclose(getattr(slopes, f"d{name}")(N, function(N)), measured, atol=1e-8)


@pytest.mark.parametrize(
    "name", sorted(set(TRANSFERS) - {"tansig", "logsig", "purelin", "elliotsig"})
)
def test_classic_trainers_refuse_what_has_no_delta_function(name):
    with pytest.raises(ValueError, match=f"cannot train F1 = '{name}'"):
        nn.trainbp(1, 0, name, [[1, 2]], [[0, 1]])


def test_a_handle_names_its_function():
    assert nn.simuff(1, 2, 0, Handle(nn.tansig)) == np.tanh(2)
    with pytest.raises(TypeError, match="transfer_function"):
        nn.simuff(1, 2, 0, Handle(lambda n: n, "@(n)n"))


def test_a_name_that_brings_its_own_function_wins_over_the_table():
    class Own(str):
        def as_transfer(self):
            return nn.transfer_function(lambda n: 3 * n, lambda a: 3)

    assert nn.simuff(1, 2, 0, Own("logsig")) == 6
