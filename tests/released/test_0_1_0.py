"""What users made with release 0.1.0 still works. README.md gives the origin."""

import json
import pickle
import shutil
from pathlib import Path

import numpy as np
import pytest
from support import SCRIPTS, TESTS, check_recorded, check_script, run_ported

import nntoolbox as nn
from nntoolbox import matlab

HERE = TESTS / "released" / "0.1.0"
FILES = HERE / "files"
PORTED = json.loads((HERE / "ported.json").read_text("utf-8"))
W = [[0.1, 2], [3, -4e-300]]


@pytest.mark.parametrize("module", [nn, matlab])
def test_no_public_name_has_gone(module):
    names = json.loads((HERE / "names.json").read_text())[module.__name__]
    assert set(names) <= set(module.__all__) <= set(dir(module))


@pytest.mark.parametrize("name", PORTED["scripts"])
def test_ported_script(name, monkeypatch):
    (expected,) = (file for file in SCRIPTS if file.name == f"{name}.expected.json")
    shutil.copytree(expected.parent, ".", dirs_exist_ok=True)
    for file, text in PORTED["scripts"][name].items():
        Path(file).write_text(text, encoding="utf-8")
    check_script(expected, monkeypatch)


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
@pytest.mark.parametrize("snippet", PORTED["snippets"], ids=lambda snippet: snippet[0])
def test_ported_snippet(snippet):
    _, text, expected = snippet
    Path("script.py").write_text(text, encoding="utf-8")
    check_recorded(run_ported("script"), expected)


@pytest.mark.parametrize("version", "467")
def test_mat_file(version):
    variables = nn.load(FILES / f"v{version}")
    assert list(variables) == ["W", "B", "name", "mask"]
    assert (variables["W"].tolist(), variables["B"].size, variables["name"]) == (W, 0, "net")
    assert variables["mask"].tolist() == [[True, False]]
    assert variables["mask"].dtype == (float if version == "4" else bool)


def test_mat_file_with_text_and_three_dimensions():
    variables = nn.load(FILES / "wide")
    assert (variables["title"], variables["flag"]) == ("训练误差", 1)
    assert variables["rows"].tolist() == [["a", "b"], ["c", "d"]]
    np.testing.assert_array_equal(variables["cube"], np.arange(12).reshape(2, 3, 2))


@pytest.mark.parametrize("name", ["table.txt", "table.csv", "table.tsv", "ascii.dat"])
def test_text_table(name):
    assert nn.load(FILES / name).tolist() == W


def test_pickled_result():
    pytest.importorskip("numpy._core")  # NumPy 2 made the pickle, which 1.26.0 cannot read
    results = pickle.loads((FILES / "results.pickle").read_bytes())
    now = nn.trainbp(0, 0, "purelin", [1, 2], [2, 4], max_epoch=2, lr=0.125, verbose=False)
    assert isinstance(results, nn.Results) and len(results) == len(now)
    for stored, fresh in zip(results, now):
        np.testing.assert_array_equal(stored, fresh)
