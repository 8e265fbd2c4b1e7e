"""Named results, and the advice that a user of pandas or scikit-learn needs."""

import pickle
import warnings

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_array_equal

import nntoolbox as nn
from nntoolbox.results import Results

X = np.random.default_rng(0).random((30, 3))
y, Y, CLASSES = X.sum(axis=1), X[:, :2] ** 2, np.arange(30) % 2 + 1
P, T = X.T, y[None]
W1, B1, W2, B2 = nn.initff(P, 4, "tansig", T, "purelin", rng=0)
LAYERS = W1, B1, "tansig", W2, B2, "purelin"
DEEP = [nn.trainbp, nn.trainbpm, nn.trainbpa, nn.trainbpx, nn.trainlm, nn.train_online]
SINGLE = [nn.trainp, nn.trainpn, nn.trainwh]


@pytest.mark.parametrize("trainer", DEEP)
def test_names_follow_positions(trainer):
    r = trainer(*LAYERS, P, T, max_epoch=3)
    for copy in (r, pickle.loads(pickle.dumps(r))):
        for name, value in zip(["W1", "B1", "W2", "B2", "TE", "TR"], copy, strict=True):
            assert getattr(copy, name) is value
        assert_array_equal(nn.simuff(P, *copy.layers), r.W2 @ nn.tansig(r.W1 @ P, r.B1) + r.B2)


def test_layers_train_on():
    first = nn.trainbp(*LAYERS, P, T, max_epoch=3)
    whole = nn.trainbp(*LAYERS, P, T, max_epoch=6)
    assert_array_equal(nn.trainbp(*first.layers, P, T, max_epoch=3).W1, whole.W1)


@pytest.mark.parametrize(("trainer", "run"), [*zip(SINGLE, [nn.simup, nn.simup, nn.simulin])])
def test_one_layer(trainer, run):
    r = trainer([[0, 0, 0]], None, P, T > 1.5, max_epoch=2)
    assert r.W is r.W1 is r[0] and r.B is None and r.TE == 2
    assert_array_equal(nn.simuff(P, *r.layers), run(P, r.W))


def test_networks_that_simuff_cannot_run_have_no_layers():
    for r in (nn.trainelm(*nn.initelm(P, 2, 1), P, T, max_epoch=2), nn.solverb(P, T, [1, 2])):
        assert r.TE == 2 and r.W2 is r[2]
        with pytest.raises(AttributeError, match="the names are W1, B1, W2, B2, TE, TR,"):
            _ = r.layers


def test_an_interrupted_run_has_names():
    def interrupt(now):
        if now.epoch == 2:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        nn.trainbp(*LAYERS, P, T, callback=interrupt)
    r = nn.interrupted_result()
    assert r.TE == 2
    assert nn.sumsqr(T - nn.simuff(P, *r.layers)) == pytest.approx(r.TR[0, -1])


def test_a_run_with_ones_own_function_pickles():
    own = nn.transfer_function(lambda n: 2 * n, lambda a: 2, name="purelin")
    r = nn.trainbp(0, 0, own, [[1, 2]], [[2, 4]], max_epoch=2)
    assert r.layers[2] is own
    copy = pickle.loads(pickle.dumps(r))
    assert copy.TE == 2 and not hasattr(copy, "layers")


def test_a_pickle_without_names_loads():
    old = pickle.loads(b"\x80\x02cnntoolbox.results\nResults\nK\x01K\x02\x86\x85\x81.")
    assert type(old) is Results and tuple(old) == (1, 2)


@pytest.mark.parametrize(
    "trainer", [*DEEP, *SINGLE, nn.trainelm, nn.trainc, nn.trainsm, nn.trainlvq, nn.solverb]
)
def test_every_trainer_names_the_right_keyword(trainer):
    with pytest.raises(TypeError, match=f"{trainer.__name__} has no .* mean disp_freq="):
        trainer(display_freq=1)


@pytest.mark.parametrize(
    ("given", "meant"),
    [("error_goal", "err_goal"), ("epochs", "max_epoch"), ("momentum", "mc"), ("LR", "lr")],
)
def test_other_names_for_a_keyword(given, meant):
    with pytest.raises(TypeError, match=f"Did you mean {meant}="):
        nn.trainbpm(*LAYERS, P, T, **{given: 1})


@pytest.mark.parametrize("pandas", [False, True])
@pytest.mark.parametrize(
    "call",
    [
        lambda X, y: nn.initff(X, 5, "tansig", y, "purelin"),
        lambda X, y: nn.initp(X, y),
        lambda X, y: nn.initlin(X, y),
        lambda X, y: nn.initelm(X, 2, y),
        lambda X, y: nn.trainbp(*LAYERS, X, y),
        lambda X, y: nn.trainbp(*nn.initff(X, 1, "tansig"), "tansig", X, y),
        lambda X, y: nn.trainwh(*nn.initlin(X, 1), X, y),
        lambda X, y: nn.solverb(X, y),
        lambda X, y: nn.simuff(X, *LAYERS),
        lambda X, y: nn.trainlvq(*nn.initlvq(P, 2, CLASSES), P, np.eye(2)[CLASSES - 1]),
    ],
)
def test_samples_in_rows_are_refused(call, pandas):
    with pytest.raises(ValueError, match=r"transpose .*\([PT]\.T\)"):
        call(*((pd.DataFrame(X), pd.Series(y)) if pandas else (X, y)))


def test_sizes_that_matlab_took_from_rows_only_warn():
    with pytest.warns(UserWarning, match="transpose P and T"):
        assert nn.initff(X, 5, "tansig", Y, "purelin")[0].shape == (5, 30)
    with pytest.warns(UserWarning, match="transpose P "):
        nn.initlvq(X, 4, CLASSES)


def test_ranges_and_letters_are_not_taken_for_rows():
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        assert nn.initp([[0, 1]] * 30, T)[0].shape == (1, 30)
        assert nn.initp(np.eye(35, 26), np.eye(26))[0].shape == (26, 35)


def test_shapes_that_fitted_once_do_not_excuse_other_values():
    Z, B = np.ones((2, 3)), np.ones((2, 1))
    nn.tansig(Z, B)
    with pytest.raises(TypeError, match="complex"):
        nn.tansig(Z + 1j, B)
    with pytest.raises(TypeError, match="None"):
        nn.learnbp(Z, None)


@pytest.mark.parametrize("draw", [nn.plot, nn.matlab.bar, nn.matlab.plot])
def test_years_get_whole_ticks(draw):
    import matplotlib.pyplot as plt

    draw(nn.colon(1990, 2008), nn.colon(1, 19))
    assert set(np.diff(plt.gca().get_xticks())) <= {2, 5}
