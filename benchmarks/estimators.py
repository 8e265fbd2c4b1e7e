"""Time NetRegressor and NetClassifier beside scikit-learn's own networks.

python benchmarks/estimators.py

Each standardizes the data of five splits. The epochs that it needs for the test error are found
beforehand, so that only one fit is timed, from the raw data on.
"""

import time
import warnings
from functools import partial

import numpy as np
from sklearn import datasets
from sklearn.base import clone
from sklearn.compose import TransformedTargetRegressor
from sklearn.model_selection import train_test_split
from sklearn.neural_network import MLPClassifier, MLPRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from threadpoolctl import threadpool_limits

from nntoolbox.estimators import NetClassifier, NetRegressor

SPLITS = range(5)
EPOCHS = sorted({round(1.25**k) for k in range(29)})  # up to 517
# The test error to reach: 1 - R squared, or the share of wrong classes.
REGRESSIONS = {
    "diabetes": (datasets.load_diabetes(return_X_y=True), 0.65),
    "friedman1": (datasets.make_friedman1(500, noise=1, random_state=0), 0.1),
    "friedman3": (datasets.make_friedman3(500, noise=0.05, random_state=0), 0.1),
}
CLASSIFICATIONS = {
    "iris": (datasets.load_iris(return_X_y=True), 0.06),
    "wine": (datasets.load_wine(return_X_y=True), 0.05),
    "breast cancer": (datasets.load_breast_cancer(return_X_y=True), 0.04),
    "digits": (datasets.load_digits(return_X_y=True), 0.05),
}
LIKE_OURS = {"hidden_layer_sizes": 10, "activation": "tanh", "solver": "lbfgs", "alpha": 0.2}


def ours(classifies, seed, epochs=200):
    return (NetClassifier if classifies else NetRegressor)(epochs=epochs, random_state=seed)


def theirs(settings, classifies, seed, epochs=200):
    mlp = (MLPClassifier if classifies else MLPRegressor)(
        **settings, max_iter=epochs, random_state=seed
    )
    model = make_pipeline(StandardScaler(), mlp)
    return model if classifies else TransformedTargetRegressor(model, transformer=StandardScaler())


WAYS = {"ours": ours, "MLP": partial(theirs, {}), "L-BFGS": partial(theirs, LIKE_OURS)}


def milliseconds(model, X, y):
    times = []
    for fresh in [clone(model) for _ in range(3)]:
        start = time.process_time()
        fresh.fit(X, y)
        times.append(time.process_time() - start)
    return 1000 * min(times)


def measure(way, classifies, data, goal, seed):
    """The time to the goal; and with its own stopping rule, the time and the test error."""
    X, X_test, y, y_test = train_test_split(*data, random_state=seed)

    def error(model):
        return 1 - model.fit(X, y).score(X_test, y_test)

    models = (way(classifies, seed, epochs) for epochs in EPOCHS)
    enough = next((model for model in models if error(model) <= goal), None)
    soonest, usual = milliseconds(enough, X, y) if enough else np.inf, way(classifies, seed)
    return soonest, milliseconds(usual, X, y), error(usual)


def main():
    print(
        "Medians: CPU ms to the goal (how many splits reach it); ms and test error of a whole fit"
    )
    for name, (data, goal) in (REGRESSIONS | CLASSIFICATIONS).items():
        print(f"{name}, to {goal}:")
        rows = [
            [measure(way, name in CLASSIFICATIONS, data, goal, seed) for way in WAYS.values()]
            for seed in SPLITS
        ]
        for title, results in zip(WAYS, np.swapaxes(rows, 0, 1)):
            soonest, whole, error = np.median(results, axis=0)
            reached = np.isfinite(results[:, 0]).sum()
            print(f"  {title:7} {soonest:7.1f} ({reached}) {whole:7.1f} {error:6.3f}", flush=True)


if __name__ == "__main__":
    warnings.simplefilter("ignore")  # of iterations that ran out
    with threadpool_limits(1):
        main()
