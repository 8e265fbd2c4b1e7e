"""The generators, against values that public test suites and printouts recorded from MATLAB."""

import struct
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from support import check_case, port_and_run, script_cases

from nntoolbox import halfmoon, initff, initp, nwlog, rand, randn, randnc, rands, rng
from nntoolbox import matlab as m
from nntoolbox.core.streams.shared import shared


@pytest.mark.parametrize(
    ("generator", "seed", "first"),
    [
        ("seed", 0, [0.21895918632809036, 0.04704461621448613, 0.678864716868319]),
        ("seed", 931316785, [0.21895918632809036]),
        ("seed", 1, [0.5129089357857168, 0.46048375054285107, 0.35039537369757673]),
        ("SEED", 5.9, [0.5645446789285842]),
        ("seed", 1279689633, [0.901673498983343]),
        ("twister", 1337, [0.262024675015582, 0.158683972154466]),
        ("state", 0, [0.95012928514718, 0.23113851357429, 0.60684258354179]),
    ],
)
def test_first_draws(generator, seed, first):
    rand(generator, seed)
    assert_allclose(rand(1, len(first))[0], first, rtol=0, atol=1e-14)


@pytest.mark.parametrize(("seed", "draws", "now"), [(0, 5, 72185764), (1, 10, 1867023437)])
def test_the_seed_can_be_read(seed, draws, now):
    rand("seed", seed)
    rand(draws, 1)
    assert rand("seed") == now


def test_rng():
    rng("default")
    assert rand() == 0.8147236863931789
    rng(1337)
    assert rand() == pytest.approx(0.262024675015582)
    assert len({(rng("shuffle"), rand()) for _ in range(3)}) == 3


def one_word_at_a_time(seed, draws):
    """Marsaglia's generator as published, without the batching."""

    def shift(j):
        j ^= j << 13 & 0xFFFFFFFF
        j ^= j >> 17
        return j ^ j << 5 & 0xFFFFFFFF

    j, k, z, borrow = seed, seed, [0] * 32, 0
    for bit in range(32 * 53):
        k = shift(k)
        z[bit // 53] = 2 * z[bit // 53] + (k >> 19 & 1)
    for i in range(draws):
        y = z[(i + 20) % 32] - z[(i + 5) % 32] - borrow
        borrow, z[i % 32], k = y < 0, y % 2**53, shift(j)
        (bits,) = struct.unpack("q", struct.pack("d", z[i % 32] / 2**53))
        yield struct.unpack("d", struct.pack("q", bits ^ (k << 32 | j) % 2**52))[0]
        j = k


def test_the_batched_state_generator_is_the_published_one():
    rand("state", 77)
    assert rand(1, 3000)[0].tolist() == list(one_word_at_a_time(77, 3000))


@pytest.mark.parametrize("generator", ["seed", "state", "twister"])
def test_draws_fill_columns_however_they_are_split(generator):
    rand(generator, 9)
    pieces = np.hstack([rand(7, n) for n in (1, 0, 200, 99)])
    rand(generator, 9)
    assert_array_equal(pieces.ravel(order="F"), rand(1, 2100)[0])


@pytest.mark.parametrize(
    "draw",
    [lambda **k: rand(2, **k), lambda **k: randn(2, **k), lambda **k: rands(2, 2, **k)[1],
     lambda **k: nwlog(2, 2, **k)[0], lambda **k: randnc(2, 2, **k),
     lambda **k: initp(2, 2, **k)[0], lambda **k: m.randi(99, 2, **k),
     lambda **k: m.randperm(9, 4, **k), lambda **k: m.normrnd(0, 1, 2, **k),
     lambda **k: m.unifrnd(0, 1, 2, **k), lambda **k: m.unidrnd(99, 2, **k),
     lambda **k: initff([[0, 1]], 2, "tansig", **k)[1], lambda **k: halfmoon(1, 1, 1, 2, **k)],
)  # fmt: skip
def test_a_private_generator_leaves_the_shared_stream_alone(draw):
    before = rand("seed"), randn("seed")
    assert_array_equal(draw(rng=3), draw(rng=np.random.default_rng(3)))
    assert (rand("seed"), randn("seed")) == before


@pytest.mark.parametrize("case", script_cases("streams"))
def test_matlabs_own_draws(case, capsys):
    check_case(case, capsys)


SEEDINGS = [
    lambda: (rand("seed", 3), randn("seed", 3)),
    lambda: (rand("state", 3), randn("state", 3)),
    lambda: rng(3),
]


@pytest.mark.parametrize("seed", SEEDINGS)
@pytest.mark.parametrize("draw", [rand, randn])
def test_single_draws_equal_an_array_and_leave_the_same_state(seed, draw):
    seed()
    singles = [draw() for _ in range(6000)], rand(), randn()
    seed()
    pieces = np.hstack([draw(1, n) for n in (5, 0, 40, 5955)])
    assert (pieces[0].tolist(), rand(), randn()) == singles


@pytest.mark.parametrize("seed", SEEDINGS)
def test_threads_never_get_the_same_draws(seed):
    seed()
    with ThreadPoolExecutor(4) as pool:
        draws = np.hstack(list(pool.map(lambda _: randn(1, 5000), range(12))))
    seed()
    assert_array_equal(np.sort(draws), np.sort(randn(1, 60000)))


def test_seeding_rand_in_a_loop_does_not_repeat_the_noise():
    noise = port_and_run("for t=1:3, rand('seed',1); n(t)=randn; end")["n"]
    assert_allclose(noise, [[-0.4326, -1.6656, 0.1253]], atol=1e-4)


def test_a_later_generator_starts_the_other_function_at_state_0_if_it_is_unused():
    rand("twister", 7)
    assert randn() == pytest.approx(-0.4325648115282207)
    shared.restart()
    randn("state", 7)
    assert rand() == pytest.approx(0.95012928514718)
    shared.restart()
    randn()
    rand("state", 7)
    assert randn() == pytest.approx(0.6268390826324314)


def test_a_keyword_ends_the_sharing():
    rng(5)
    randn("seed", 1)
    assert rand() == 0.8147236863931789
    rng(5)
    rand("seed", 1)
    assert randn() == pytest.approx(-0.4325648115282207)


@pytest.mark.parametrize(("n", "k"), [(0, 0), (1, 1), (9, 0), (9, 8), (40, 9), (10**12, 5)])
def test_randperm_gives_k_different_numbers(n, k):
    chosen = np.ravel(m.randperm(n, k))
    assert len(set(chosen)) == k and ((chosen >= 1) & (chosen <= n)).all()


def test_distributions_mark_bad_parameters_and_refuse_other_sizes():
    assert_array_equal(np.isnan(m.unifrnd(np.array([[0.0, 2]]), 1)), [[False, True]])
    assert_array_equal(m.unidrnd(np.array([[1, 0, 2.5]])), [[1, np.nan, np.nan]])
    assert set(m.randint(9, 9, -3).flat) == {-2, -1, 0}
    assert set(m.randsample(3, 50, True, [1, 0, 1]).flat) == {1, 3}
    with pytest.raises(ValueError, match="1x2 and 2x1"):
        m.normrnd(np.zeros((1, 2)), 1, 2, 1)


def test_crossvalind_splits_each_class_evenly():
    classes = np.repeat([[1.0], [2]], [6, 9], axis=0)
    folds = m.crossvalind("Kfold", classes, 3)
    assert [classes[folds == k].sum() for k in (1, 2, 3)] == [8, 8, 8]
    train, test = m.crossvalind("HoldOut", classes, 1 / 3, nargout=2)
    assert classes[test].sum() == 8 and (train != test).all()


@pytest.mark.parametrize("args", [("normal",), ("state",), ("seed", -1), (2.5,)])
def test_bad_calls(args):
    with pytest.raises(ValueError):
        rand(*args)


def test_a_state_that_is_read_before_any_seeding_repeats_the_draws():
    state = randn("state")
    first = randn(1, 3)
    randn("state", state)
    assert randn(1, 3).tolist() == first.tolist()
