"""NetRegressor and NetClassifier."""

import runpy

import numpy as np
import pytest
from sklearn.datasets import load_diabetes, load_iris, make_friedman3
from sklearn.model_selection import cross_val_score
from sklearn.utils.estimator_checks import check_estimator
from threadpoolctl import threadpool_limits

import nntoolbox as nn
from nntoolbox.estimators import NetClassifier, NetRegressor

X, y = make_friedman3(200, random_state=0)
FLOWERS, KINDS = load_iris(return_X_y=True)


@pytest.mark.parametrize(
    "model", [NetRegressor(3, epochs=5), NetClassifier(3, epochs=20)], ids=repr
)
def test_scikit_learns_checks(model):
    results = check_estimator(model, on_skip=None)
    assert sum(result["status"] == "passed" for result in results) > 40


@pytest.mark.parametrize("trainer", ["auto", "trainlm", "trainscg"])
def test_scores_are_the_same_in_any_unit(trainer):
    model = NetRegressor(5, trainFcn=trainer, epochs=60, random_state=0)
    scores = cross_val_score(model, X, y, cv=2)
    assert scores.min() > 0.8
    other = cross_val_score(model, X * [1e-6, 3, 1e7, 0.1] + [0, 273.15, 0, 0], 100 * y - 7, cv=2)
    np.testing.assert_allclose(other, scores, 1e-9)


@pytest.mark.parametrize("unit", [1e-200, 1e200])
def test_units_whose_squares_no_double_holds(unit):
    usual, other = (NetRegressor(3, epochs=9, random_state=0).fit(k * X, k * y) for k in (1, unit))
    np.testing.assert_allclose(other.predict(unit * X) / unit, usual.predict(X), 1e-9)


def test_classes_are_the_same_in_any_unit():
    one, other = (NetClassifier(random_state=0).fit(k * FLOWERS, KINDS) for k in (1, 2540))
    assert one.score(FLOWERS, KINDS) > 0.97
    np.testing.assert_allclose(
        other.predict_proba(2540 * FLOWERS), one.predict_proba(FLOWERS), 1e-9
    )


def test_only_random_state_decides():
    """Workers of n_jobs have fewer BLAS threads."""
    data, first = load_diabetes(return_X_y=True), nn.rand(1, 1)
    nn.rand("seed", 0)
    curves = []
    for threads, seed in [(1, 0), (2, 0), (1, 1)]:
        with threadpool_limits(threads):
            curves.append(NetRegressor(epochs=5, random_state=seed).fit(*data).loss_curve_)
    assert curves[0] == curves[1] != curves[2]
    assert nn.rand(1, 1) == first


def test_it_neither_fits_noise_nor_takes_few_samples_for_it():
    draws = np.random.default_rng(0)
    U = draws.uniform(-1, 1, (650, 10))
    noisy = U[:, 0] + draws.normal(0, 0.3, 650)
    assert NetRegressor(random_state=0).fit(U[:150], noisy[:150]).score(U[150:], U[150:, 0]) > 0.9
    product = U[:, 0] * U[:, 1]
    assert (
        NetRegressor(random_state=0).fit(U[:45, :2], product[:45]).score(U[:, :2], product) > 0.95
    )


@pytest.mark.parametrize("hidden", [(), 3, (4, 2)])
def test_the_network_takes_raw_data_and_can_be_exported(hidden):
    wide, Y = np.column_stack([X, np.full(200, 0.1)]), np.column_stack([1000 * y, np.full(200, 5)])
    regressor = NetRegressor(hidden, epochs=3, random_state=0).fit(wide, Y)
    classifier = NetClassifier(hidden, epochs=3, random_state=0).fit(wide, y > 1.4)
    assert (regressor.predict(wide)[:, 1] == 5).all()
    for model, predict in (regressor, regressor.predict), (classifier, classifier.predict_proba):
        nn.genFunction(model.net_, "model.py")
        found = runpy.run_path("model.py")["model"](wide.T + 1).T
        np.testing.assert_allclose(found, predict(wide + 1), 1e-10)


@pytest.mark.parametrize(
    "setting", [{"hidden": 0}, {"trainFcn": "adam"}, {"epochs": 2.5}, {"alpha": -1}, {"tol": 1}]
)
def test_a_bad_setting_is_named(setting):
    with pytest.raises(ValueError, match=next(iter(setting)).replace("hidden", "layer's size")):
        NetRegressor(**setting).fit(X, y)
