"""Data shared by several test files."""

import runpy
from pathlib import Path

import numpy as np

ROOT = Path(__file__).parent.parent
_lecture = runpy.run_path(str(ROOT / "demos" / "lecture_data.py"))
START, P, T = _lecture["START"], _lecture["P"], _lecture["T"]


def random_problem(sizes, names, samples, seed=0):
    """A trainer's arguments W1, B1, F1, ..., P, T."""
    random, args = np.random.default_rng(seed), []
    for R, S, F in zip(sizes, sizes[1:], names):
        args += [random.uniform(-1, 1, (S, R)), random.uniform(-1, 1, (S, 1)), F]
    return [*args, random.uniform(-1, 1, (sizes[0], samples)), random.random((sizes[-1], samples))]
