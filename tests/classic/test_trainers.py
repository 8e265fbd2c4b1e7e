"""What all trainers promise, and the tuned engine against the plain equations."""

import _thread
import threading

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from support import START, P, T, peak_bytes, random_problem

import nntoolbox as nn

TRAINERS = [nn.trainbp, nn.trainbpm, nn.trainbpa, nn.trainbpx, nn.trainlm, nn.train_online]
every_trainer = pytest.mark.parametrize("trainer", TRAINERS)
DELTA = {"tansig": nn.deltatan, "logsig": nn.deltalog, "purelin": nn.deltalin}
STEEP = nn.transfer_function(lambda n: 1 / (1 + np.exp(-2 * n)), lambda a: 2 * a * (1 - a))


def step_by_hand(layers, P, T, rates):
    """One backpropagation step, in place. Returns the SSE before it."""
    A = [P]
    for W, B, F in layers:
        A.append(getattr(nn, F)(W @ A[-1], B))
    D = [DELTA[layers[-1][2]](A[-1], T - A[-1])]
    for k in reversed(range(len(layers) - 1)):
        D.insert(0, DELTA[layers[k][2]](A[k + 1], D[0], layers[k + 1][0]))
    for layer, inputs, delta, lr in zip(layers, A, D, rates):
        dW, dB = nn.learnbp(inputs, delta, lr)
        layer[:2] = layer[0] + dW, None if layer[1] is None else layer[1] + dB
    return nn.sumsqr(T - A[-1])


def any_network(seed, samples):
    random = np.random.default_rng(seed)
    sizes = random.integers(1, 6, random.integers(2, 7))
    if samples > 1000:
        sizes[1] = 300  # wide enough to be cut into blocks
    *args, P, T = random_problem(sizes, random.choice(list(DELTA), 5).tolist(), samples, seed)
    args[1::3] = [None if random.random() < 0.3 else B for B in args[1::3]]
    return args, [args[k : k + 3] for k in range(0, len(args), 3)], P, T


def assert_same_weights(results, layers):
    for got, want in zip(results, [x for layer in layers for x in layer[:2]]):
        assert got is None if want is None else np.allclose(got, want, rtol=1e-9, atol=1e-11)


@pytest.mark.parametrize("samples", [1, 9, 1501])
@pytest.mark.parametrize("seed", range(8))
def test_trainbp_is_the_hand_written_loop(seed, samples):
    args, layers, P, T = any_network(seed, samples)
    lr = 0.01 / samples**2
    results = nn.trainbp(*args, P, T, [0, 4, 0, lr])
    errors = [step_by_hand(layers, P, T, [lr] * 5) for _ in range(4)]
    assert_same_weights(results, layers)
    assert_allclose(results[-1][0, :4], errors, rtol=1e-10)


@pytest.mark.parametrize(("seed", "samples"), [*((seed, 7) for seed in range(8)), (3, 1030)])
def test_train_online_is_the_hand_written_loop_with_a_rate_for_each_layer(seed, samples):
    args, layers, P, T = any_network(seed, samples)
    rates = [0.1 / samples**2 * k for k in range(1, len(layers) + 1)]
    results = nn.train_online(*args, P, T, [0, 1, 0], lr=rates)
    error = sum(step_by_hand(layers, P[:, [q]], T[:, [q]], rates) for q in range(samples))
    assert_same_weights(results, layers)
    assert results[-1][0, 1] == pytest.approx(error)


def output_jacobian(args, P):
    """By central differences, with one column for each weight in the order of ``flatten``."""
    columns = []
    for matrix in (x for x in args if isinstance(x, np.ndarray)):
        for position in np.ndindex(matrix.shape):
            outputs = []
            for nudge in (1e-6, -2e-6):
                matrix[position] += nudge
                outputs.append(nn.simuff(P, *args).ravel())
            matrix[position] += 1e-6
            columns.append((outputs[0] - outputs[1]) / 2e-6)
    return np.transpose(columns)


def flatten(values):
    return np.concatenate([x for x in values if isinstance(x, np.ndarray)], axis=None)


@pytest.mark.parametrize("depth", [1, 2, 3, 4])
@pytest.mark.parametrize("F", [*DELTA, STEEP])
def test_steps_agree_with_finite_differences(F, depth):
    *args, P, T = random_problem([2, 3, 4, 3, 2][: depth + 1], [F] * depth, 2501)
    args[1] = None
    J, e, x = output_jacobian(args, P), (T - nn.simuff(P, *args)).ravel(), flatten(args)
    stepped = flatten(nn.trainbp(*args, P, T, [0, 1, 0, 1e-6])[:-2])
    assert_allclose((stepped - x) / 1e-6, J.T @ e, rtol=1e-5, atol=1e-5)
    stepped = flatten(nn.trainlm(*args, P, T, [0, 1, 0], mu=1e4)[:-2])
    assert_allclose(
        stepped - x, np.linalg.solve(J.T @ J + 1e4 * np.eye(len(x)), J.T @ e), atol=1e-7
    )


def test_a_wrong_slope_is_refused():
    with pytest.raises(ValueError, match="output A, not the net input"):
        nn.transfer_function(np.tanh, lambda n: 1 - np.tanh(n) ** 2)


@every_trainer
def test_every_way_to_say_the_same(trainer):
    want = trainer(*START, P, T, [25, 5, 0.02])
    W1, B1, _, W2, B2, _ = START
    own = nn.transfer_function(np.tanh, lambda a: 1 - a**2)
    for got in [
        trainer(W1, B1, "TanSig", W2, B2, nn.purelin, P, T, max_epoch=5),
        trainer(W1, B1, own, W2, B2, "purelin", P, T, TP=[np.nan, 5, np.inf]),
        trainer(*START, P, T, [1, 99], max_epoch=5),
    ]:
        assert_allclose(flatten(got), flatten(want), rtol=1e-9)


@every_trainer
def test_no_epochs(trainer):
    W1, *_, TE, TR = trainer(*START, P, T, max_epoch=0)
    assert (TE, type(TE), TR.shape[1]) == (0, int, 1)
    assert_array_equal(W1, START[0])


@every_trainer
def test_printing(trainer, capsys):
    trainer(*START, P, T, [2, 3])
    lines, name = capsys.readouterr().out.splitlines(), trainer.__name__.upper()
    assert [line.split()[:2] for line in lines] == [
        [f"{name}:", word] for word in ("0/3", "2/3", "3/3", "The")
    ]
    trainer(*START, P, T, [2, 3], verbose=False)
    assert capsys.readouterr().out == ""


@every_trainer
def test_the_callback_sees_each_epoch_and_stops_only_on_true(trainer):
    seen = []
    *weights, TE, TR = trainer(
        *START, P, T, callback=lambda now: seen.append(now) or np.equal(now.epoch, 4) or [1]
    )
    assert [now.epoch for now in seen] == [1, 2, 3, 4] and TE == 4
    assert [now.sse for now in seen] == TR[0, 1:].tolist()
    assert_array_equal(flatten(seen[1].weights), flatten(trainer(*START, P, T, [0, 2])[:4]))


@every_trainer
@pytest.mark.parametrize("delay", [0.01, 0.023])
def test_ctrl_c_keeps_a_complete_epoch(trainer, delay):
    args = random_problem([3, 20, 2], ["tansig", "purelin"], 200)
    settings = {"err_goal": 0, "verbose": False} | ({} if trainer is nn.trainlm else {"lr": 1e-4})

    def press_soon(now):
        if now.epoch == 1:
            threading.Timer(delay, _thread.interrupt_main).start()

    with pytest.raises(KeyboardInterrupt):
        trainer(*args, max_epoch=1e9, callback=press_soon, **settings)
    kept = nn.interrupted_result()
    assert_array_equal(flatten(kept), flatten(trainer(*args, max_epoch=kept[-2], **settings)))
    with pytest.raises(LookupError):
        nn.interrupted_result()


def test_divergence_returns_the_last_finite_epoch_with_one_warning():
    with pytest.warns(nn.DivergenceWarning, match="epoch 149.*lr = 0.1") as caught:
        results = nn.trainbp(*START, P, T, lr=0.1)
    assert [warning.filename for warning in caught] == [__file__]
    assert (results[-2], results[-1].shape) == (148, (1, 149))
    assert np.isfinite(flatten(results)).all()


@pytest.mark.parametrize(
    "call",
    [
        lambda: nn.trainbp(*START, P, T, [0, 20, 0, 0.1]),  # finite, but far above its start
        lambda: nn.trainbp(0, 0, "tansig", [[9, 9]], [[1, 1]], lr=1e308),  # saturation hides Inf
        lambda: nn.trainbpm(*START, P, T, lr=1, undo=False),
        lambda: nn.train_online(*START, P, T, lr=5),
        lambda: nn.trainwh(1, 0, P, T, lr=1000),
        lambda: nn.adaptwh(1, 0, np.tile(P, 50), np.tile(T, 50), 50)[2:],
    ],
)
def test_other_divergences(call):
    with pytest.warns(nn.DivergenceWarning, match="lr = ") as caught:
        assert np.isfinite(flatten(call())).all()
    assert len(caught) == 1


@pytest.mark.filterwarnings("error")
def test_a_run_that_converged_to_rounding_does_not_warn():
    TR = nn.trainbpx(0, 0, "logsig", [-1, 1], [0, 1], [0, 30_000, 0])[-1]
    assert np.isfinite(TR).all()
    nn.trainbpm(0, 0, "purelin", [1, 2, 3.3], [2.1, 4.1, 6.7], [0, 8000, 0, 0.03])


@pytest.mark.parametrize(("max_epoch", "epochs"), [(500, 500), (1e9, 0)])
def test_trainbpm_that_can_never_move(max_epoch, epochs):
    with pytest.warns(nn.DivergenceWarning, match="stuck.*lr = 0.1 is too large"):
        W1, *_, TE, TR = nn.trainbpm(*START, P, T, [0, max_epoch, 0.02, 0.1])
    assert_array_equal(W1, START[0])
    assert (TE, TR.shape, np.ptp(TR)) == (epochs, (1, epochs + 1), 0)


@pytest.mark.parametrize(
    ("settings", "reason"),
    [({"min_grad": 1e3}, "min_grad"), ({"mu_max": 1e-3}, "mu_max"), ({"mu": 0}, "mu fell to 0")],
)
def test_trainlm_says_why_it_stopped(settings, reason, capsys):
    nn.trainlm(*START, P, T, **settings)
    assert reason in capsys.readouterr().out.splitlines()[-1]


@every_trainer
def test_targets_that_the_output_layer_cannot_give_are_named(trainer, capsys):
    trainer(0.1, 0, "logsig", [[1, 2]], [[-1, 5]], [0, 200])
    closing = capsys.readouterr().out.splitlines()[-1]
    assert "from -1 to 5, but a logsig output layer only gives 0 to 1" in closing
    assert "purelin" in closing and "longer" not in closing


def test_a_perceptron_is_told_of_its_range_but_not_of_purelin(capsys):
    nn.trainp(0, 0, [[1, 2]], [[-1, 1]], [0, 3])
    assert capsys.readouterr().out.endswith("0 to 1. Scale the targets into that range.\n")


@pytest.mark.parametrize(
    ("F", "target"),
    [("tansig", 1 + 1e-15), ("purelin", 50), (nn.transfer_function(lambda n: n, np.ones_like), 50)],
)
def test_targets_within_reach_are_not_blamed(F, target, capsys):
    nn.trainbp(0, 0, F, [[1, 2]], [[0, target]], [0, 1])
    assert "Train longer" in capsys.readouterr().out


def test_memory_does_not_depend_on_max_epoch():
    assert peak_bytes(lambda: nn.trainbpx(*START, P, T, [0, 1e9])) < 1e6


@pytest.mark.parametrize("trainer", [nn.trainbp, nn.trainlm])
def test_memory_does_not_grow_with_the_samples(trainer):
    def peak(samples):
        args = random_problem([8, 20, 1], ["tansig", "purelin"], samples)
        return peak_bytes(lambda: trainer(*args, [0, 1, 0, 1e-9]))

    assert peak(204_800) < 1.3 * peak(20_480)
