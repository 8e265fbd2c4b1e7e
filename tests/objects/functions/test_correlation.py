"""nncorr, and the plots of a time series."""

import numpy as np
import pytest

from nntoolbox import con2seq, nncorr, ploterrcorr, plotinerrcorr, plotresponse

NAN = np.nan
E = np.array([0.5, -1, 2, 0.25, -0.75, 1.5, -2])


def test_the_toolboxs_values():  # from release 8.0
    unbiased = [1.732142857143, -1.052083333333, 0.225, 0.84375]
    np.testing.assert_allclose(nncorr(E, E, 3, "unbiased"), [unbiased[:0:-1] + unbiased])
    np.testing.assert_allclose(
        nncorr(E, E, 2, "biased")[0, 3:], [-0.9017857142857, 0.1607142857143]
    )


def test_lags_are_mirrored_and_skip_nan():
    assert nncorr([1, 2, NAN], [3, 4, 5]).tolist() == [[5, 14, 11, 14, 5]]
    assert nncorr([2], [3], 2, "unbiased").tolist() == [[0, 0, 6, 0, 0]]


def test_sequences_pair_all_elements_and_average_their_samples():
    A, B = (np.random.default_rng(rows).random((rows, 8)) for rows in (2, 3))
    C = nncorr(con2seq(A, 4), con2seq(B, 4), 2)
    assert C.shape == (2, 3)
    each = [nncorr(A[1, q::2], B[2, q::2], 2) for q in (0, 1)]
    np.testing.assert_allclose(C[1, 2], np.mean(each, axis=0))


def test_the_bars_and_limits_of_correlations():
    (ax,) = ploterrcorr(con2seq([0 * E, E]), "outputIndex", 2).axes
    c = nncorr(E, E, 6, "unbiased")[0]
    assert [bar.get_height() for bar in ax.patches] == list(c)
    assert ax.lines[1].get_ydata()[0] == pytest.approx(2 * c[6] / 7**0.5)
    x, e = np.arange(30.0), np.cos(np.arange(30))
    (ax,) = plotinerrcorr(x, e).axes
    assert [bar.get_height() for bar in ax.patches] == list(nncorr(x, e, 20, "unbiased")[0])
    assert ax.lines[2].get_ydata()[0] == pytest.approx(-2 * x.std(ddof=1) * e.std(ddof=1) / 30**0.5)


def test_a_response_skips_unknown_targets():
    above, below = plotresponse(con2seq([1, NAN, 3]), con2seq([2, 5, 1])).axes
    shown = {line.get_label(): line.get_xydata().tolist() for line in above.lines + below.lines}
    assert shown["Outputs"] == [[1, 2], [3, 1]] and shown["Response"] == [[1, 2], [2, 5], [3, 1]]
    assert shown["Targets - Outputs"] == [[1, -1], [3, 2]]
    legend = [text.get_text() for text in above.get_legend().get_texts()]
    assert legend == ["Targets", "Outputs", "Errors", "Response"]


def test_a_response_of_named_sets_and_a_later_sample():
    first, second, Y = (con2seq(row, 2) for row in ([0, 1, 0, NAN], [0, NAN, 0, 2], [0, 3, 0, 4]))
    above, _ = plotresponse(first, "Train", second, "Test", Y, "sampleIndex", 2).axes
    assert {line.get_label(): list(line.get_ydata()) for line in above.lines} == {
        "Train Targets": [1], "Train Outputs": [3], "Test Targets": [2], "Test Outputs": [4],
        "Response": [3, 4],
    }  # fmt: skip


def test_a_series_that_diverged_is_drawn():
    e = [1, -1e200, np.inf, -np.inf, NAN]
    for figure in (plotresponse(e, e), ploterrcorr(e), plotinerrcorr(e, e)):
        assert np.isfinite(figure.axes[0].get_ylim()).all()


@pytest.mark.parametrize(
    "function, args, message",
    [
        (plotresponse, (E, E[2:]), "7 times of 1 and 5 of 1.*preparets"),
        (ploterrcorr, (E[:, None],), "transpose"),
        (ploterrcorr, (E, "outputIndex", 2), "at most 1"),
        (plotinerrcorr, ([], E), "X is empty"),
        (nncorr, (E, E, 2, "unbased"), "nearest is 'unbiased'"),
    ],
)
def test_mistakes_are_named(function, args, message):
    with pytest.raises(ValueError, match=message):
        function(*args)
