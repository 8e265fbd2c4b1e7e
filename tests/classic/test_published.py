"""Numbers printed in books, lectures and articles."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from support import START, P, T

from nntoolbox import (
    deltalin,
    deltalog,
    learnbp,
    logsig,
    purelin,
    rand,
    rands,
    simuff,
    sumsqr,
    trainbp,
)


def test_hagan_chapter_11():
    """Hagan, Demuth and Beale, Neural Network Design. Their rate 0.1 keeps a factor 2."""
    W1, b1, W2, b2 = [-0.27, -0.41], [-0.48, -0.13], [0.09, -0.17], 0.48
    t = 1 + np.sin(np.pi / 4)
    a1 = logsig(np.c_[W1], b1)
    a2 = purelin(np.array([W2]) @ a1, b2)
    assert (a2.item(), t - a2.item()) == pytest.approx((0.446, 1.261), abs=5e-4)
    dW2, _ = learnbp(a1, deltalin(a2, t - a2), 0.2)
    assert_allclose(W2 + dW2, [[0.171, -0.0772]], atol=5e-4)

    stepped = trainbp(W1, b1, "logsig", W2, b2, "purelin", 1, t, [1, 1, 0, 0.2], nargout=4)
    book = [-0.265, -0.420, -0.475, -0.140, 0.171, -0.0772, 0.732]
    assert_allclose(np.concatenate(list(stepped), axis=None), book, atol=5e-4)


def test_mazur_step_by_step():
    """Mazur, A Step by Step Backpropagation Example (2015)."""
    W1, W2 = np.array([[0.15, 0.20], [0.25, 0.30]]), np.array([[0.40, 0.45], [0.50, 0.55]])
    p, t = np.c_[[0.05, 0.10]], np.c_[[0.01, 0.99]]
    a1 = logsig(W1 @ p, 0.35)
    a2 = logsig(W2 @ a1, 0.60)
    d2 = deltalog(a2, t - a2)
    assert sumsqr(t - a2) / 2 == pytest.approx(0.298371109, abs=1e-9)
    assert (W2 + learnbp(a1, d2, 0.5, nargout=1))[0, 0] == pytest.approx(0.35891648, abs=1e-8)
    dW1 = learnbp(p, deltalog(a1, d2, W2), 0.5, nargout=1)
    assert (W1 + dW1)[0, 0] == pytest.approx(0.149780716, abs=1e-9)


def test_example_6_1_from_a_nguyen_widrow_start():
    B1, W2 = [-2.8562, 1.0774, -0.5880, 1.4083, 2.8722], [0.2622, -0.2375, -0.4525, 0.2361, -0.1718]
    *_, TE, TR = trainbp([3.5] * 5, B1, "tansig", W2, 0.1326, "purelin", P, T, verbose=False)
    assert (round(TR[0, 0], 4), TE, round(TR[0, -1], 7)) == (7.9571, 454, 0.0198409)


def test_the_lectures_weights_are_draws_85_to_100_of_a_fresh_matlab_4():
    rand(1, 84)
    assert rand("seed") == 1012629486
    for drawn, printed in zip([*rands(5, 1), *rands(1, 5)], [*START[:2], *START[3:5]]):
        assert_allclose(drawn, printed, atol=5e-5)


def errata_rows():
    """The runs in docs/errata.md."""
    printed_T = [[-0.96, 0.577, -0.0729, 0.377, 0.641, 0.66, 0.461, 0.1336, -0.201, -0.434, -0.5,
                  -0.393, -0.1647, 0.0988, 0.3072, 0.396, 0.3449, 0.1816, -0.0312, -0.2183,
                  -0.3201]]  # fmt: skip
    printed_start = (abs(START[0]) * np.c_[[1, 1, -1, 1, 1]], *START[1:])
    rand("seed", 1012629486)
    unrounded = (*rands(5, 1), "tansig", *rands(1, 5), "purelin")
    for start, targets in [
        (printed_start, printed_T),
        (START, np.copysign(printed_T, T)),
        (unrounded, T),
        (START, T),
    ]:
        W1, B1, W2, B2, TE, TR = trainbp(*start, P, targets, max_epoch=8000, verbose=False)
        output = simuff(0.33, W1, B1, "tansig", W2, B2, "purelin").item()
        yield f"| {TR[0, 0]:.4f} | {TE} | {TR[0, -1]:.7f} | {output:.4f} |"


def test_the_errata_page_gives_what_each_version_of_the_data_computes(request):
    page = (request.config.rootpath / "docs" / "errata.md").read_text(encoding="utf-8")
    for row in errata_rows():
        assert row in page
