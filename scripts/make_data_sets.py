"""Write the data sets in nntoolbox/files/data: python scripts/make_data_sets.py Glass.rda

It needs ``pip install scikit-learn scikit-lego rdata``. Glass.rda is in the data folder of the R
package mlbench, which Debian has as r-cran-mlbench. The data's NOTICE says where each set is from.
"""

import math
import sys

import numpy as np
import rdata
from sklearn.datasets import load_iris, load_wine
from sklego.datasets import load_abalone

from nntoolbox import save
from nntoolbox.core.checks import Matrix
from nntoolbox.core.streams.uniform import Congruential
from nntoolbox.files.paths import INCLUDED

Pair = tuple[Matrix, Matrix]  # inputs and targets, with samples in columns


def class_rows(classes: np.ndarray) -> Matrix:
    return np.eye(classes.max() + 1)[:, classes]


def simplefit() -> Pair:
    """Points that are about evenly spaced along a curve."""

    def f(x: float) -> float:
        return (17 - math.sin(math.sqrt(x) * math.cos(0.7 * x)) * (x - 5) ** 2) / 2

    def chord(x: float, step: float) -> float:
        return math.hypot(step, f(x + step) - f(x))

    x, places = 2.0, []
    while x <= 9:
        places.append(x)
        step = 0.1
        while chord(x, step) > 0.18:
            step *= 0.9
        while chord(x, step) < 0.12:
            step /= 0.9
        x += step
    heights = np.array([[f(x) for x in places]])
    return (np.array([places]) - 2) * 10 / 7, (heights - heights.min()) / np.ptp(heights) * 10


def discs(skipped: int, radii: list[float]) -> Pair:
    """1000 points in four discs at the corners of the unit square."""
    pick, turn, reach = Congruential(0).random(skipped + 3000)[skipped:].reshape(-1, 3).T
    classes, angle = (4 * pick).astype(int), 2 * np.pi * turn
    offsets = reach**0.8 * np.take(radii, classes) * [np.cos(angle), np.sin(angle)]
    return np.divmod(classes, 2) + offsets, class_rows(classes)


def iris() -> Pair:
    table, classes = load_iris(return_X_y=True)
    table[[34, 37]] = 4.9, 3.1, 1.5, 0.1  # the toolbox has UCI's copy, with its two errors
    return table.T, class_rows(classes)


def wine() -> Pair:
    table, classes = load_wine(return_X_y=True)
    return table.T, class_rows(classes)


def glass(file: str) -> Pair:
    table = rdata.read_rda(file, default_encoding="ascii")["Glass"]
    is_window = table.pop("Type").astype(int).to_numpy() <= 3
    return table.to_numpy(float).T, class_rows(is_window.astype(int))


def abalone() -> Pair:
    table = load_abalone(as_frame=True)
    table["sex"] = table["sex"].map("FIM".index)
    rows = table.to_numpy(float).T.round(4)
    return rows[:-1], rows[-1:]


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    for name, (inputs, targets) in {
        "simplefit": simplefit(),
        "simpleclass": discs(11244, [0.4] * 4),
        "simplecluster": discs(5244, [0.7, 0.6, 0.3, 0.7]),
        "iris": iris(),
        "wine": wine(),
        "glass": glass(sys.argv[1]),
        "abalone": abalone(),
    }.items():
        save(INCLUDED / f"{name}_dataset", **{f"{name}Inputs": inputs, f"{name}Targets": targets})
    fisher = load_iris()
    species = np.array(fisher.target_names.tolist(), object)[fisher.target, None]
    save(INCLUDED / "fisheriris", meas=fisher.data, species=species)
