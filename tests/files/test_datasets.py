"""The toolbox's data sets: ours, a user's own, and those that are missing."""

from pathlib import Path

import numpy as np
import pytest
from support import port_and_run

import nntoolbox as nn
from nntoolbox import load_dataset, matlab


def checksum(table):
    rows, columns = table.shape
    return np.arange(1, rows + 1) @ table @ np.sqrt(np.arange(1, columns + 1))


@pytest.mark.parametrize(
    "name, sums",  # of the toolbox's own files
    [
        ("iris", [37725.81308573798, 2781.493587065632]),
        ("wine", [15021923.659676503, 3469.6187557502312]),
        ("glass", [991787.214472653, 3487.684815477637]),
        ("simplefit", [3871.0483760842617, 3085.1287527065865]),
        ("simpleclass", [33340.67374519422, 53364.2630137292]),
        ("simplecluster", [31467.629434277373]),
    ],
)
def test_the_toolboxs_values(name, sums):
    function, loaded = getattr(nn, f"{name}_dataset"), nn.load(f"{name}_dataset")
    assert [*map(checksum, function())][: len(sums)] == pytest.approx(sums, 1e-13)
    assert [*loaded] == [f"{name}Inputs", f"{name}Targets"]
    assert np.array_equal(function(nargout=1), loaded[f"{name}Inputs"])


def test_abalone_begins_as_ucis_table():
    x, t = nn.abalone_dataset()
    assert [*x[:, 0], t[0, 0]] == [2, 0.455, 0.365, 0.095, 0.514, 0.2245, 0.101, 0.15, 15]
    assert np.bincount(x[0].astype(int)).tolist() == [1307, 1342, 1528]


def test_changing_a_result_spoils_no_later_one():
    nn.iris_dataset(nargout=1)[:] = 0
    assert nn.iris_dataset(nargout=1)[0, 0] == 5.1


def test_a_script_loads_them():
    variables = port_and_run(
        "load fisheriris\nx = meas'; n = sum(strcmp(species, 'virginica'));\n"
        "load('Wine_Dataset.mat', 'wineTargets'); S = load('glass_dataset'); g = S.glassTargets;"
    )
    assert checksum(variables["x"]) == pytest.approx(37732.49460745331, 1e-13)
    assert variables["n"] == 50
    assert variables["wineTargets"].shape == (3, 178) and variables["g"].shape == (2, 214)


def test_a_users_file_comes_first():
    Path("data").mkdir()
    nn.save("data/IRIS_dataset", irisInputs=[[1, 2]], irisTargets=[[3, 4]], x=0)
    matlab.addpath("data")
    assert [a.tolist() for a in nn.iris_dataset()] == [[[1, 2]], [[3, 4]]]


@pytest.mark.parametrize(
    "name, inputs, targets",
    [("crab_dataset", "crabInputs", "crabTargets"), ("a_dataset", "P", "T"),
     ("prprob", "alphabet", "targets")],
)  # fmt: skip
def test_a_users_file_serves_any_name(name, inputs, targets):
    nn.save(name, **{targets: 2, "notes": "mine", inputs: 1})
    assert [*load_dataset(name)] == [1, 2] and load_dataset(name, nargout=1) == 1


def test_a_users_file_serves_the_function_call():
    nn.save("crab_dataset", crabInputs=1, crabTargets=2)
    variables = port_and_run("[x, t] = crab_dataset; y = crab_dataset; load iris_dataset")
    assert [variables[name] for name in "xty"] == [1, 2, 1] and "irisTargets" in variables
    assert [*nn.crab_dataset()] == [1, 2]


def test_a_single_series_comes_alone():
    nn.save("simplenar_dataset", simplenarTargets=nn.con2seq([[1, 2, 3]]))
    assert load_dataset("simplenar_dataset").shape == (1, 3)
    with pytest.raises(ValueError, match="has only simplenarTargets"):
        load_dataset("simplenar_dataset", nargout=2)


def test_variables_are_not_guessed():
    nn.save("iris_dataset", data=1, t=2)
    with pytest.raises(ValueError, match="irisInputs and irisTargets, but it has data, t"):
        nn.iris_dataset()


@pytest.mark.parametrize(
    "name, advice",
    [
        ("cancer_dataset", r"cancerInputs \(9x699\).*Proben1's cancer1.dt"),
        ("housing.mat", r"p \(13x506\).*Boston"),
        ("magdata", r"magdata.mat beside the script, with u "),
        ("prprob", r"alphabet \(35x26.*no public original"),
        ("simplenar_dataset", "with simplenarTargets, a row of cells"),
        ("maglev_dataset", "maglevInputs and maglevTargets, each a row of cells"),
        ("vinyl_dataset", "vinylInputs and vinylTargets, with a column for each sample"),
    ],
)
def test_a_missing_set_says_what_to_supply(name, advice):
    with pytest.raises(FileNotFoundError, match=advice):
        nn.load(name)


@pytest.mark.parametrize("name", ["mine/iris_dataset.mat", "iris_dataset.txt"])
def test_ours_does_not_stand_in_for_another_file(name):
    with pytest.raises(FileNotFoundError, match="there is no file [^:]*$"):
        nn.load(name)


def test_ours_cannot_be_written_to():
    assert matlab.fopen("iris_dataset.mat", "r+") == -1
    nn.save("iris_dataset", **nn.load("iris_dataset"), mine=1)
    Path("iris_dataset.mat").unlink()
    assert "mine" not in nn.load("iris_dataset")


@pytest.mark.parametrize(
    "constructor, size, printed",
    [("feedforwardnet", 10, "1.4639e-04"), ("feedforwardnet", 20, "2.3654e-06"),
     ("cascadeforwardnet", 10, "1.9372e-05")],
)  # fmt: skip
def test_published_fits(constructor, size, printed):
    nn.rng(0)
    x, t = nn.simplefit_dataset()
    net = nn.train(getattr(nn, constructor)(size), x, t)
    assert f"{nn.perform(net, t, net(x)):.4e}" == printed


def test_published_iris():
    x, t = nn.iris_dataset()
    nn.patternnet(10)  # the manual's run was not the first of its MATLAB
    nn.rng(0)
    net = nn.train(nn.patternnet(10), x, t)
    assert f"{nn.perform(net, t, net(x)):.4f}" == "0.0181"
