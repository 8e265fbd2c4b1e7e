"""Whole scripts, ported and then run without their .m files. Each folder gives its origin."""

import io
import json
import keyword
import shutil
from pathlib import Path

import numpy as np
import pytest
from support import ROOT, run_ported

from nntoolbox.cli import main
from nntoolbox.matlab import double

EXPECTED = sorted(Path(__file__).parent.glob("*/*.expected.json"))


@pytest.mark.parametrize("file", EXPECTED, ids=lambda file: file.name.split(".")[0])
def test_script(file, monkeypatch):
    name, expected = file.name.split(".")[0], json.loads(file.read_text(encoding="utf-8"))
    shutil.copytree(file.parent, ".", dirs_exist_ok=True)
    assert main(["port", f"{name}.m"]) == 0
    for source in Path().glob("*.[mM]"):
        source.unlink()
    keyboard = Path(f"{name}.stdin")
    monkeypatch.setattr("sys.stdin", io.StringIO(keyboard.read_text() if keyboard.exists() else ""))
    variables = run_ported(name)
    for key, want in expected["variables"].items():
        got = np.atleast_2d(double(variables[key + "_" * keyword.iskeyword(key)]))
        assert got.shape == np.shape(want), key
        np.testing.assert_allclose(got, want, expected["rtol"], expected["atol"], err_msg=key)


def test_example_6_1_runs_from_its_m_file(capsys):
    shutil.copy(ROOT / "demos" / "example_6_1.m", ".")
    assert main(["run", "example_6_1.m"]) == 0
    out = capsys.readouterr().out
    assert "6801 epochs, SSE from 11.9115 to 0.0199968" in out and "0.1668" in out
    assert sorted(path.suffix for path in Path().iterdir()) == [".m", ".png", ".png"]


def test_example_6_1_comes_out_as_a_person_would_write_it():
    assert main(["port", str(ROOT / "demos" / "example_6_1.m"), "-o", "out"]) == 0
    lines = Path("out/example_6_1.py").read_text().splitlines()
    by_hand = (ROOT / "demos" / "example_6_1.py").read_text()
    for line in ["[W1, B1] = rands(S1, R)", "A2 = purelin(W2 @ tansig(W1 @ P2, B1), B2)"]:
        assert line in lines and line in by_hand
