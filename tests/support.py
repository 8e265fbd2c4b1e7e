"""Data shared by several test files."""

import importlib
import runpy
import sys
from pathlib import Path

import numpy as np

from nntoolbox.cli import main

ROOT = Path(__file__).parent.parent
_lecture = runpy.run_path(str(ROOT / "demos" / "lecture_data.py"))
START, P, T = _lecture["START"], _lecture["P"], _lecture["T"]


def random_problem(sizes, names, samples, seed=0):
    """A trainer's arguments W1, B1, F1, ..., P, T."""
    random, args = np.random.default_rng(seed), []
    for R, S, F in zip(sizes, sizes[1:], names):
        args += [random.uniform(-1, 1, (S, R)), random.uniform(-1, 1, (S, 1)), F]
    return [*args, random.uniform(-1, 1, (sizes[0], samples)), random.random((sizes[-1], samples))]


def port_and_run(code, name="script", **other_files):
    """Port MATLAB text in the current folder, run the Python, and return its variables."""
    for stem, text in {name: code, **other_files}.items():
        Path(f"{stem}.m").write_text(text, encoding="utf-8")
    assert main(["port", "--force", f"{name}.m"]) == 0
    return run_ported(name)


def run_ported(name):
    stems = [path.stem for path in Path().glob("*.py")]
    sys.path.insert(0, str(Path.cwd()))
    importlib.invalidate_caches()
    try:
        return runpy.run_path(f"{name}.py", run_name="__main__")
    finally:
        sys.path.pop(0)
        for stem in stems:
            sys.modules.pop(stem, None)
