"""The generators, against values that public test suites and printouts recorded from MATLAB."""

import struct

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from nntoolbox import halfmoon, initff, initp, nwlog, rand, randn, randnc, rands, rng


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
     lambda **k: initp(2, 2, **k)[0],
     lambda **k: initff([[0, 1]], 2, "tansig", **k)[1], lambda **k: halfmoon(1, 1, 1, 2, **k)],
)  # fmt: skip
def test_a_private_generator_leaves_the_shared_stream_alone(draw):
    before = rand("seed")
    assert_array_equal(draw(rng=3), draw(rng=np.random.default_rng(3)))
    assert rand("seed") == before


def test_randn_repeats_with_either_seed_and_does_not_move_rand():
    def after(function, seed):
        function("seed", seed)
        return randn()

    for function in (rand, randn):
        assert after(function, 4) == after(function, 4) != after(function, 5)
    rand("seed", 1)
    noise = randn(100)
    assert rand() == 0.5129089357857168
    assert (noise.mean(), noise.std()) == pytest.approx((0, 1), abs=0.04)


@pytest.mark.parametrize("args", [("normal",), ("state",), ("seed", -1), (2.5,)])
def test_bad_calls(args):
    with pytest.raises(ValueError):
        rand(*args)
