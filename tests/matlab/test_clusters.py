"""What draws its own start is held to its definition."""

import matplotlib.pyplot as plt
import numpy as np
import pytest
from scipy.cluster.vq import kmeans2

from nntoolbox import matlab as m
from nntoolbox import randn, rng

X = np.random.default_rng(0).normal(size=(60, 2)) + np.repeat([[0, 0], [9, 0], [0, 9]], 20, 0)


def test_kmeans_from_given_centres_agrees_with_scipy():
    cluster, centres, sums, D = m.kmeans(X, 3, "Start", X[:3], nargout=4)
    want, labels = kmeans2(X, X[:3], 100, minit="matrix")
    np.testing.assert_allclose(centres, want)
    np.testing.assert_array_equal(cluster, labels[:, None] + 1)
    np.testing.assert_allclose(D, ((X[:, None] - want) ** 2).sum(2))
    np.testing.assert_allclose(sums[:, 0], [D[labels == k, k].sum() for k in range(3)])


@pytest.mark.parametrize("start", ["plus", "sample"])
def test_kmeans_finds_clusters_that_lie_apart(start):
    groups = m.kmeans(X, 3, "Replicates", 8, "Start", start).reshape(3, 20)
    assert (groups == groups[:, :1]).all() and sorted(groups[:, 0]) == [1, 2, 3]


def test_kmeans_leaves_no_cluster_empty():
    assert set(m.kmeans([[0], [0], [0], [5]], 3).flat) == {1, 2, 3}


def test_nngenc_spreads_samples_around_centres_within_the_bounds():
    centres = m.nngenc([[0, 1], [5, 7]], 4, 3, 0)
    assert len(np.unique(centres, axis=1).T) == 4
    assert (centres >= [[0], [5]]).all() and (centres <= [[1], [7]]).all()
    assert m.nngenc([[0, 1]], 1, 4000, 0.3).std() == pytest.approx(0.3, rel=0.05)


def test_mvnrnd_shapes_the_draws_of_randn():
    rng(1)
    want = randn(5, 2) @ [[2, 1], [0, 3]] + [[1, -1]]
    rng(1)
    np.testing.assert_allclose(m.mvnrnd([[1, -1]], [[4, 2], [2, 10]], 5), want)


def test_plotchar_fills_its_rows_from_the_top():
    m.plotchar(np.eye(35)[:, [1]])
    corners = plt.gca().lines[1].get_xydata()[6:10]
    np.testing.assert_array_equal([corners.min(0), corners.max(0)], [[1, 6], [2, 7]])
