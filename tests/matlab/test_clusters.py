"""What draws its own start is held to its definition."""

import matplotlib.pyplot as plt
import numpy as np
import pytest
from scipy.cluster.vq import kmeans2
from scipy.spatial.distance import cdist

from nntoolbox import matlab as m
from nntoolbox import randn, rng
from nntoolbox.core.containers import cell_of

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


@pytest.mark.parametrize(
    ("distance", "name"), [("city", "cityblock"), ("cosine", "cosine"), ("corr", "correlation")]
)
def test_kmeans_by_other_distances_and_around_nan(distance, name):
    data = np.random.default_rng(1).normal(size=(30, 4))
    data[5, 2] = np.nan
    got = m.kmeans(data, 3, "dist", distance, "rep", 2, "start", "uniform", nargout=4)
    cluster, centres, _, D = got
    np.testing.assert_allclose(D, cdist(data, centres, name), atol=1e-12)
    assert np.isnan(cluster[5]) and (np.delete(cluster.T - D.argmin(1), 5) == 1).all()
    if name == "cityblock":
        np.testing.assert_allclose(centres[0], np.median(data[cluster[:, 0] == 1], 0))


def test_mvnrnd_with_a_singular_covariance_draws_once_for_each_dimension_that_it_has():
    rng(1)
    want = randn(5, 1) @ [[1, 2, 0]] + [[1, 3, 7]]
    rng(1)
    np.testing.assert_allclose(m.mvnrnd([[1, 3, 7]], [[1, 2, 0], [2, 4, 0], [0, 0, 0]], 5), want)
    with pytest.raises(ValueError, match="negative eigenvalue"):
        m.mvnrnd([[0, 0]], [[1, 2], [2, 1]])


def test_the_draws_of_crossvalind():
    rng(0)
    assert m.crossvalind("Kfold", 7, 3).T.tolist() == [[2, 1, 3, 3, 1, 2, 2]]
    rng(0)
    want = np.zeros(9, bool)
    for group in (np.r_[0:9:2], np.r_[1:9:2]):  # b comes first
        want[group[m.randperm(len(group))[0, -2:].astype(int) - 1]] = True
    rng(0)
    _, test = m.crossvalind("HoldOut", cell_of("babababab"), 0.5, nargout=2)
    np.testing.assert_array_equal(test[:, 0], want)


def test_randsample_draws_again_for_each_repeat():
    rng(0)
    assert m.randsample(100, 3).T.tolist() == [[91, 82, 13]]
    rng(2)
    found, rounds = set(), 0
    while missing := 25 - len(found):
        found, rounds = found | set(np.ravel(m.randi(100, 1, missing))), rounds + 1
    want = np.array(sorted(found))[m.randperm(25)[0].astype(int) - 1]
    rng(2)
    assert rounds > 1 and m.randsample(100, 25)[:, 0].tolist() == want.tolist()
