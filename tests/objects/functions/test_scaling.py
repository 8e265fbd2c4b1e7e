"""Scaling and scoring, through the public functions."""

import matplotlib.pyplot as plt
import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import nntoolbox as nn
from nntoolbox.core.containers import cell_of

X = np.array([[2.0, 4, 10, 6], [-1, 0, 1, 3]])


@pytest.fixture(params=[6, 7])
def release(request):
    nn.use_release(request.param)
    yield request.param
    nn.use_release(None)


@pytest.mark.parametrize("f", [nn.mapminmax, nn.mapstd, nn.removeconstantrows, nn.fixunknowns])
def test_apply_repeats_and_reverse_undoes(f, release):
    data = np.vstack([X, [0.1] * 4, [1, np.nan, 2, 7]])
    [Y, ps] = f(data)
    assert_array_equal(f("apply", data, ps), Y)
    assert_allclose(f("reverse", Y, ps), data, atol=1e-14)
    assert_allclose(f("apply", data[:, 1], ps), Y[:, 1:2])
    assert not np.shares_memory(Y, data)


def test_edited_settings_give_a_new_range(release):
    [Y, ps] = nn.mapminmax(X)
    ps.ymin = 0
    assert_allclose(nn.mapminmax(X, ps, nargout=1), (Y + 1) / 2)
    assert_allclose(nn.mapminmax(X, 0, nargout=1), Y + 1)


def test_a_constant_row_depends_on_the_release(release):
    assert nn.mapminmax([[5, 5]], nargout=1)[0, 0] == {6: -1, 7: 5}[release]
    assert nn.mapstd([[0.1] * 3], nargout=1)[0, 0] == pytest.approx({6: 0, 7: 0.1}[release])


def test_cells_keep_their_form():
    [Y, ps] = nn.mapminmax(cell_of([X[:, :1], X[:, 1:]]))
    assert Y.shape == (1, 2)
    assert_allclose(Y[0, 1], [[-0.5, 1, 0], [-0.5, 0, 1]])
    assert_allclose(nn.mapminmax("reverse", Y, ps)[0, 0], X[:, :1])
    assert_allclose(nn.gsubtract(Y, 1)[0, 0], [[-2], [-2]])


@pytest.mark.parametrize(
    "pre, again, post", [(nn.premnmx, nn.tramnmx, nn.postmnmx), (nn.prestd, nn.trastd, nn.poststd)]
)
def test_the_older_functions(pre, again, post):
    results = pre(X, X[:1] * 3)
    assert_array_equal(again(X, *results[1:3]), results[0])
    assert_allclose(post(*results)[1], X[:1] * 3)
    assert_array_equal(pre(X[:1].T)[0], results[0][:1].T)
    with pytest.warns(UserWarning, match="constant rows of P are left unscaled: 1"):
        assert_array_equal(pre([[0.1] * 3, [1, 2, 3]])[0], [[0.1] * 3, [-1, 0, 1]])


def test_components_are_uncorrelated():
    pn = nn.prestd(X, nargout=1)
    [pt, U] = nn.prepca(pn, 0.01)
    assert pt[0] @ pt[1] == pytest.approx(0, abs=1e-12)
    assert_allclose(nn.trapca(pn, U), pt)


def test_the_line_is_that_of_least_squares():
    [m, b, r] = nn.postreg(X[0], X[1])
    assert_allclose([m, b, r], [*np.polyfit(X[1], X[0], 1), np.corrcoef(X)[0, 1]])
    assert_allclose(plt.gca().lines[1].get_ydata(), [b - m, b + 3 * m])
    assert_allclose(np.ravel(list(nn.regression(X[1], X[0]))), [r, m, b])


def test_confusion_of_one_row(release):
    [c, cm, ind, per] = nn.confusion([1, 1, 1, 0], [0.9, 0.5, 0.2, 0.1])
    assert c == 0.25
    assert_array_equal(cm, {6: [[2, 1], [0, 1]], 7: [[1, 0], [1, 2]]}[release])
    assert_array_equal(ind[0, 0], {6: [[1, 2]], 7: [[4]]}[release])
    assert_allclose(per[0], {6: [1 / 3, 0, 2 / 3], 7: [0, 0.5, 0.5, 1]}[release])


@pytest.mark.parametrize(
    "call, message",
    [
        (lambda: nn.mapminmax("apply", X.T, nn.mapminmax(X)[1]), "must have 2 rows.*transpose"),
        (lambda: nn.mapminmax("apply", X, nn.mapstd(X)[1]), "come from mapstd"),
        (lambda: nn.mapminmax("reverse", X), "the settings"),
        (lambda: nn.mapminmax("revers", X, X), "nearest is 'reverse'"),
        (lambda: nn.mapminmax(X, 1, 0), "less than ymax"),
        (lambda: nn.tramnmx(X.T, [0, 0], [1, 1]), "transpose"),
        (lambda: nn.prepca(X.T, 0.1), "transpose"),
        (lambda: nn.confusion([1, 2, 3], [1, 2, 3]), "ind2vec"),
        (lambda: nn.regression(X, X.T), "transpose"),
        (lambda: nn.use_release(5), "R2007b"),
    ],
)
def test_bad_input(call, message):
    with pytest.raises((TypeError, ValueError), match=message):
        call()


@pytest.mark.parametrize("scale", [nn.mapminmax, nn.mapstd, nn.premnmx, nn.prestd])
def test_inf_gives_no_scale(scale):
    with pytest.raises(ValueError, match=r"Inf at .\[0, 2\]"):
        scale([[1, np.nan, np.inf, 3]])


@pytest.mark.parametrize("scale", [nn.mapminmax, nn.prestd])
def test_a_data_frame_must_be_transposed(scale):
    frame = pytest.importorskip("pandas").DataFrame(X.T, columns=["speed", "load"])
    with pytest.warns(UserWarning, match="named columns.*transpose"):
        scale(frame)
    assert_array_equal(scale(frame.T)[0], scale(X)[0])


@pytest.mark.parametrize("measure", [nn.mse, nn.sse, nn.mae])
def test_outputs_after_targets_are_never_silently_ignored(measure):
    nn.use_release(7)
    series = pytest.importorskip("pandas").Series(X[0])
    for T, Y in [(series, series**2), (X[0], X[1:2]), ((1, 2), (3, 1)), (3.0, 2.0)]:
        assert measure(T, Y) == pytest.approx(measure(np.ravel(T) - np.ravel(Y)))
    with pytest.warns(UserWarning, match=r"shapes differ.*\(T - Y\)"):
        assert measure(X[:1], X[:1].T) == measure(X[:1])
    nn.use_release(6)
    with pytest.warns(UserWarning, match="Release 6 always does"):
        assert measure(X, X) == measure(X)


def test_scores_notice_samples_in_rows():
    T = np.eye(2)[np.arange(30) % 2]
    with pytest.raises(ValueError, match="class in each row"):
        nn.confusion(T, T)
    with pytest.warns(UserWarning, match="2 samples of 30 values"):
        nn.regression(T, T / 2)


def test_truth_values_choose_columns():
    [A, B, C] = nn.divideind(X, np.ones(4, bool), X[0] > 5, [])
    assert_array_equal(A, X)
    assert_array_equal(B, X[:, 2:])
    assert not C.size
