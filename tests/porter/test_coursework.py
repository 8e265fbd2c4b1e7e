"""Whole scripts, ported and then run without their .m files. Each folder gives its origin."""

import shutil
from pathlib import Path

import pytest
from support import ROOT, SCRIPTS, check_script

from nntoolbox.cli import main


@pytest.mark.parametrize("file", SCRIPTS, ids=lambda file: file.name.split(".")[0])
def test_script(file, monkeypatch):
    shutil.copytree(file.parent, ".", dirs_exist_ok=True)
    assert main(["port", file.name.replace(".expected.json", ".m")]) == 0
    for source in Path().glob("*.[mM]"):
        source.unlink()
    check_script(file, monkeypatch)


def test_example_6_1_runs_from_its_m_file(capsys):
    shutil.copy(ROOT / "demos" / "example_6_1.m", ".")
    assert main(["run", "example_6_1.m"]) == 0
    out = capsys.readouterr().out
    assert "6801 epochs, SSE from 11.9115 to 0.0199968" in out and "0.1668" in out
    assert sorted(path.suffix for path in Path().iterdir()) == [".m", ".png", ".png", ".png"]


def test_example_6_1_comes_out_as_a_person_would_write_it():
    assert main(["port", str(ROOT / "demos" / "example_6_1.m"), "-o", "out"]) == 0
    lines = Path("out/example_6_1.py").read_text().splitlines()
    by_hand = (ROOT / "demos" / "example_6_1.py").read_text()
    for line in ["[W1, B1] = rands(S1, R)", "A2 = purelin(W2 @ tansig(W1 @ P2, B1), B2)"]:
        assert line in lines and line in by_hand
