"""Every demo runs, saves its figure, and bears out its claim."""

import runpy
import shutil
from pathlib import Path

import numpy as np
import pytest
from support import ROOT

from nntoolbox.cli import main

DEMOS = ROOT / "demos"
LECTURE = ["11.9115 11.9115", "6801 6801", "0.0199968 0.0199968", "0.1659 0.1668", "unknown"]

PARITY = (
    "TRAINLM, Epoch 0/500, MSE 0.376806/0, Gradient 0.527346/1e-10 "
    "TRAINLM, Epoch 25/500, MSE 5.86095e-05/0, Gradient 0.0024019/1e-10 "
    "TRAINLM, Epoch 34/500, MSE 1.67761e-12/0, Gradient 2.89689e-11/1e-10 "
    "TRAINLM, Minimum gradient reached, performance goal was not met. "
    "net.b{2} = -4.4138 "
)


def falls(values):
    return (np.diff(values) < 0).all()


CLAIMS = {
    "example_6_1": lambda v, out: all(figures in out for figures in LECTURE),
    "example_6_1_by_hand": lambda v, out: all(figures in out for figures in LECTURE),
    "example_6_1_momentum": lambda v, out: v["epochs"] < 6801 / 2 and v["errors"][0, -1] < 0.02,
    "hidden_size": lambda v, out: all(
        (np.median(errors) < 0.02) == (neurons >= 4) for neurons, errors in v["final"].items()
    ),
    "learning_rate": lambda v, out: (
        falls(v["records"][0.001])
        and v["records"][0.001][-1] > 1 > 0.02 > v["records"][0.01][-1]
        and not falls(v["records"][0.04])
        and v["records"][0.1][-1] > 1e100
    ),
    "starting_weights": lambda v, out: (
        3 * np.median(v["epochs"]["nwtan"]) < np.median(v["epochs"]["rands"])
        and v["TE"] == min(v["epochs"]["nwtan"])
    ),
    "local_minimum": lambda v, out: [round(e, 4) for e in v["final"].values()] == [0.4175, 0.2365],
    "mackey_glass": lambda v, out: v["errors"][0].max() < 1e-3 and v["errors"][1].max() < 0.1,
    "five_trainers": lambda v, out: (
        1800 < v["epochs"].pop("trainbpa") < 3000
        and list(v["epochs"].values()) == [6801, 6714, 839, 7]
    ),
    "double_moon": lambda v, out: v["accuracy"] > 0.99,  # its epoch count is chaotic
    "map_unfolding": lambda v, out: falls([*v["errors"].values()]) and v["errors"][20000] < 0.07,
    "freight_forecast": lambda v, out: np.allclose(v["Y"], v["T"], rtol=0.03),
    "parity": lambda v, out: out.startswith(PARITY) and (v["Y"].round() == v["T"]).all(),
    "xor": lambda v, out: [n == 4 for n in v["right"].values()] == [False, False, True],
}


@pytest.mark.parametrize("name", [p.stem for p in DEMOS.glob("*.py") if p.stem != "lecture_data"])
def test_demo(name, monkeypatch, capsys):
    monkeypatch.syspath_prepend(DEMOS)
    variables = runpy.run_path(str(DEMOS / f"{name}.py"))
    out = " ".join(capsys.readouterr().out.split())
    assert CLAIMS[name](variables, out)
    (picture,) = Path().glob("*.png")
    assert picture.name in out


def test_the_forecast_is_the_same_from_its_m_file(capsys):
    runpy.run_path(str(DEMOS / "freight_forecast.py"))
    by_hand = capsys.readouterr().out.splitlines()[:3]
    for name in ("freight_forecast.m", "freight.xlsx"):
        shutil.copy(DEMOS / name, ".")
    assert main(["run", "freight_forecast.m"]) == 0
    assert capsys.readouterr().out.splitlines()[:3] == by_hand and "2009: forecast" in by_hand[2]
