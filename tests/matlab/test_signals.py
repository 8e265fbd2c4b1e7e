"""Filters and interpolation against their definitions, also around NaN and Inf."""

import numpy as np
import pytest
from numpy import inf, nan
from numpy.testing import assert_allclose, assert_array_equal

from nntoolbox import matlab as m
from nntoolbox.core.errors import Unsupported


@pytest.mark.parametrize("odd", [nan, inf])
def test_conv2_keeps_nan_and_inf_to_the_sums_that_hold_them(odd):
    x, want = np.array([[1, 2, odd, 4, 5]]), [[1, 3, odd, odd, 9, 5]]
    for got in (m.conv2([[1, 1]], x), m.conv2(x, [[1, 1]]), m.conv2(x.T, [[1], [1]]).T):
        assert_array_equal(got, want)
    assert_array_equal(m.filter2([[odd, 1]], [[1, 2, 3]], "full"), [[1, odd, odd, odd]])


@pytest.mark.parametrize("window", [1, 4, 5, 40])
def test_moving_means(window):
    x = np.array([1e17, 1, 2, 3, 4, 5, inf, 6, 7, 8, 9, 10, 11.5])
    want = [x[max(k - window // 2, 0) : k + (window + 1) // 2].mean() for k in range(13)]
    assert_allclose(m.movmean(np.stack([x, x]), window, 2), [want, want])
    reaches = [min((window - 1) // 2, k, 12 - k) for k in range(13)]
    assert_allclose(
        m.smooth(x, window)[:, 0], [x[k - r : k + r + 1].mean() for k, r in enumerate(reaches)]
    )


@pytest.mark.parametrize("method", ["linear", "nearest", "spline"])
@pytest.mark.parametrize("y", [[0, 1], [0, 1, 3], [4, 3, 2, 1, 0]])
def test_interp2_is_interp1_each_way(method, y):
    x, z = [[0, 1, 2, 4]], np.random.default_rng(0).random((len(y), 4))
    z[0, 0] = 0 if method == "spline" else nan
    at = np.arange(-1, 5, 0.5)[np.newaxis]
    want = m.interp1([y], m.interp1(x, z.T, at, method).T, at, method)
    assert_allclose(m.interp2(x, [y], z, at, at.T, method), want, atol=1e-9)


@pytest.mark.parametrize(
    "call",
    [lambda x: m.conv2(x, x, x), lambda x: m.spline(x[:, :2], x, 1), lambda x: m.smooth(x, "loess"),
     lambda x: m.movmean(x, 2, "omitnan"), lambda x: m.pchip(x, x.T @ x, 1),
     lambda x: m.kmeans(x, 2, "Distance", "hamming"), lambda x: m.readmatrix("a", "Encoding", "")],
)  # fmt: skip
def test_valid_matlab_that_we_lack_is_our_own_limit(call):
    with pytest.raises(Unsupported):
        call(np.array([[1.0, 2, 3, 4]]))
