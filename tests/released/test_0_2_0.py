"""What users made with release 0.2.0 still works. README.md gives the origin."""

import copy
import json
import pickle
from pathlib import Path

import numpy as np
import pytest
from support import TESTS, check_ported_case

import nntoolbox as nn
from nntoolbox import matlab

HERE = TESTS / "released" / "0.2.0"
EXPECTED = json.loads((HERE / "expected.json").read_text())
PORTED = json.loads((HERE / "ported.json").read_text("utf-8"))
P, GAPS, T = (np.array(EXPECTED[name], float) for name in ("P", "gaps", "T"))


def unpickled(name):
    pytest.importorskip("numpy._core.numeric")  # NumPy 2 made them, which 1.26.0 cannot read
    return pickle.loads((HERE / f"{name}.pickle").read_bytes())


@pytest.fixture(params=["pickle", "mat", "pickled again", "saved again"])
def networks(request):
    stored = unpickled("networks") if "pickle" in request.param else nn.load(HERE / "networks.mat")
    if request.param == "pickled again":
        return pickle.loads(pickle.dumps(stored))
    if request.param == "saved again":
        nn.save("again.mat", **stored)
        return nn.load("again.mat")
    return stored


def outputs(name, net):
    if name == "newhop":
        return nn.sim(net, P.shape[1], [], P / 3)
    if name in ("newlin", "newelm"):
        return nn.seq2con(nn.sim(net, nn.con2seq(P)))[0, 0]
    return nn.sim(net, GAPS if name == "newff6" else P)


@pytest.mark.parametrize("module", [nn, matlab])
def test_no_public_name_has_gone(module):
    names = json.loads((HERE / "names.json").read_text())[module.__name__]
    assert set(names) <= set(module.__all__) <= set(dir(module))
    assert all(getattr(module, name) is not None for name in names)


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_networks_compute_what_they_did(networks):
    for name, want in EXPECTED["networks"].items():
        net = networks[name]
        assert net.trainFcn == want["trainFcn"] and f"release {want['release']}" in repr(net)
        np.testing.assert_allclose(outputs(name, net), want["Y"], 1e-9, 1e-9, err_msg=name)
        if "reverted" in want:
            np.testing.assert_allclose(outputs(name, nn.revert(net)), want["reverted"], 1e-9, 1e-9)
            nn.rng(3)
            further = nn.train(net, GAPS if name == "newff6" else P, T, verbose=False)
            np.testing.assert_allclose(outputs(name, further), want["trained further"], 1e-6, 1e-6)
        if "with mapstd" in want:
            other, first = copy.copy(net), ["fixunknowns"] * (name == "newff6")
            other.inputs[0].processFcns = [*first, "removeconstantrows", "mapstd"]
            np.testing.assert_allclose(outputs(name, other), want["with mapstd"], 1e-9, 1e-9)


def test_networks_keep_their_settings(networks):
    fit = networks["fitnet"]
    assert (fit.name, fit.userdata.note, fit.trainParam.epochs) == ("拟合", "kiln", 4)
    assert nn.train(networks["blank"], P, T, nargout=2)[1].num_epochs == 2


@pytest.mark.parametrize("form", ["pickle", "mat"])
def test_a_record_and_a_scaling(form):
    stored = unpickled("values") if form == "pickle" else nn.load(HERE / "workspace.mat")
    np.testing.assert_array_equal(stored["tr"].perf, EXPECTED["perf"])
    np.testing.assert_array_equal(stored["tr"].trainInd, EXPECTED["trainInd"])
    assert stored["tr"].trainParam.epochs == 4
    scaled = nn.mapminmax("apply", P[:, :2], stored["scaling"], nargout=1)
    np.testing.assert_allclose(scaled, EXPECTED["scaled"], 1e-12)


def test_networks_inside_containers():
    models = nn.load(HERE / "workspace.mat")["models"]
    np.testing.assert_allclose(models.best(P), EXPECTED["networks"]["fitnet"]["Y"], 1e-9)
    np.testing.assert_array_equal(models.others[0, 0](P), EXPECTED["networks"]["newp"]["Y"])


def test_pickled_parts_and_containers():
    stored = unpickled("values")
    assert (stored["layer"].size, stored["layer"].transferFcn) == (3, "tansig")
    assert stored["settings"].epochs == 4
    assert [result.trainFcn for result in stored["results"]] == ["trainlm", "trainlm"]
    assert [one.a for one in stored["structs"].flat] == [1, "two"]
    standard = nn.mapstd("apply", P, stored["standard"], nargout=1)
    np.testing.assert_allclose(standard.std(axis=1, ddof=1), 1)
    assert stored["handles"]["tansig"](0.5) == pytest.approx(np.tanh(0.5))


def test_pickled_handles():
    handles = unpickled("handles")
    assert len(handles) == 508 and all(map(callable, handles.values()))
    assert handles["sin"](0.5) == pytest.approx(np.sin(0.5))
    assert handles["median"](np.array([[1.0, 9, 4]])) == 4
    assert list(handles["max"](np.array([[1.0, 9, 4]]), nargout=2)) == [9, 2]


def test_pickled_handles_to_the_toolbox():
    handles = unpickled("toolbox-handles")
    assert len(handles) == 204
    assert all(handle.function is getattr(nn, name) for name, handle in handles.items())


@pytest.mark.filterwarnings("ignore::RuntimeWarning", "ignore::UserWarning")
@pytest.mark.parametrize("case", PORTED, ids=lambda case: case["id"])
def test_ported_script(case, capsys):
    for name, text in case["files"].items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, encoding="utf-8")
    check_ported_case(case, capsys)


def test_ported_notebook(capsys):
    variables = {}
    for cell in json.loads((HERE / "lab.ipynb").read_text("utf-8"))["cells"]:
        if cell["cell_type"] == "code":
            exec("".join(cell["source"]), variables)
    assert "8.0143e-04" in capsys.readouterr().out
