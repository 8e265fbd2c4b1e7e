"""A user's script type-checks, with no Any in it, and its mistakes are caught."""

import runpy
import subprocess
import sys
from pathlib import Path

import pytest
from support import ROOT

SCRIPT = ROOT / "tests" / "typed_script.py"


def test_the_script_runs():
    pytest.importorskip("typing_extensions")
    runpy.run_path(str(SCRIPT))["main"]()


def test_the_script_type_checks(monkeypatch):
    pytest.importorskip("mypy")
    monkeypatch.setenv("MYPYPATH", str(ROOT))
    Path("script.py").write_bytes(SCRIPT.read_bytes())
    # The cache is kept, since reading NumPy and matplotlib afresh takes most of the time.
    options = ["--follow-imports=silent", "--warn-unused-ignores", "--check-untyped-defs"]
    options.append("--no-implicit-reexport")
    command = ["-m", "mypy", *options, "--cache-dir", ROOT / ".mypy_cache" / "user", "script.py"]
    done = subprocess.run([sys.executable, *command], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
