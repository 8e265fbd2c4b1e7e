"""roc."""

import numpy as np
import pytest

from nntoolbox.objects.functions.scoring import regression, roc


def test_ties_pass_together_and_nan_is_left_out():
    tpr, fpr, thresholds = roc([1, 0, 1, 0, np.nan, 1], [1, 0.5, 0.5, -0.2, 0.7, np.nan])
    assert thresholds.tolist() == [[1, 0.5, 0, -0.2]]
    assert tpr.tolist() == [[0, 0.5, 1, 1]] and fpr.tolist() == [[0, 0, 0.5, 0.5]]


def test_each_class_has_the_area_that_scikit_learn_finds():
    metrics, random = pytest.importorskip("sklearn.metrics"), np.random.default_rng(0)
    T = np.eye(3)[:, random.integers(3, size=60)]
    Y = 0.05 + (0.3 * T + 0.6 * random.random(T.shape)).round(1)
    tpr, fpr, _ = roc(T, Y)
    assert tpr.shape == (1, 3)
    for k in range(3):
        area = metrics.auc(fpr[0, k][0], tpr[0, k][0])
        assert area == pytest.approx(metrics.roc_auc_score(T[k], Y[k]))


@pytest.mark.parametrize(
    "T, message", [([[1, 2, 3]], "only 0 and 1"), ([[1], [0], [1]], "transpose")]
)
def test_mistakes_are_named(T, message):
    with pytest.raises(ValueError, match=message):
        roc(T, T)


def test_an_empty_test_set_is_scored():
    none = np.zeros((1, 0))
    assert np.isnan([*regression(none, none)]).all()
    assert not roc(none, none)[0].any()
