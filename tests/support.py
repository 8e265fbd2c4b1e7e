"""Data shared by several test files."""

import importlib
import io
import json
import keyword
import re
import runpy
import sys
import tracemalloc
from pathlib import Path

import numpy as np
import pytest

from nntoolbox.cli import main
from nntoolbox.core.containers import Handle, Struct, StructArray, is_cell
from nntoolbox.matlab import double
from nntoolbox.matlab.language.values import array

TESTS = Path(__file__).parent
ROOT = TESTS.parent
SCRIPTS = sorted(TESTS.glob("*/*.expected.json"))  # each lies beside its .m file
_lecture = runpy.run_path(str(ROOT / "demos" / "lecture_data.py"))
START, P, T = _lecture["START"], _lecture["P"], _lecture["T"]
_PROGRESS = re.compile(r"^(?:TRAIN\S+: \d+/|TRAIN\S+, Epoch |NEWRB, ).*", re.MULTILINE)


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


def peak_bytes(call):
    tracemalloc.start()
    call()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def parts_of(value, cells=True):
    """The value and all that it holds; without ``cells``, only what is reached through fields."""
    yield value
    if isinstance(value, Struct):
        inner = vars(value).values()
    else:
        inner = value.flat if cells and (is_cell(value) or isinstance(value, StructArray)) else []
    for item in inner:
        yield from parts_of(item, cells)


def are_apart(a, b):
    """Whether two values share nothing but what both hold in cells or struct arrays."""

    def is_shared(x, y):
        if isinstance(x, np.ndarray) and isinstance(y, np.ndarray):
            return np.shares_memory(x, y)
        return isinstance(x, Struct) and x is y

    return not any(
        is_shared(x, y)
        for one, other in ((a, b), (b, a))
        for x in parts_of(one, cells=False)
        for y in parts_of(other)
    )


def check_script(expected_file, monkeypatch):
    """Run a script that is already ported, with its keyboard input, against its expected values."""
    name, expected = expected_file.name.split(".")[0], json.loads(expected_file.read_text("utf-8"))
    keyboard = expected_file.with_name(f"{name}.stdin")
    monkeypatch.setattr("sys.stdin", io.StringIO(keyboard.read_text() if keyboard.exists() else ""))
    variables = run_ported(name)
    for key, want in expected["variables"].items():
        got = np.atleast_2d(double(variables[key + "_" * keyword.iskeyword(key)]))
        assert got.shape == np.shape(want), key
        np.testing.assert_allclose(got, want, expected["rtol"], expected["atol"], err_msg=key)


def check_recorded(variables, expected):
    """Compare variables with values in the form that octave/README.md describes."""
    for name, want in expected.items():
        if keyword.iskeyword(name):
            name += "_" * (1 + (f"{name}_" in expected))
        _check_value(variables[name], want, name)


def _check_value(got, want, name):
    if isinstance(want, str):
        (kind, *shape), elements = (part.split() for part in want.split(":"))
        assert {"U": "char", "b": "logical"}.get(array(got).dtype.kind, "double") == kind, name
        got = np.atleast_2d(double(got))
        assert got.shape == tuple(map(int, shape)), name
        want = np.array(elements, dtype=float)
        np.testing.assert_allclose(got.ravel(order="F"), want, 1e-12, 1e-13, err_msg=name)
    elif "handle" in want:
        assert isinstance(got, Handle), name
    else:
        assert is_cell(got) == ("cell" in want), name
        got = array(got)
        assert got.shape == tuple(map(int, want.get("cell", want.get("struct")).split())), name
        items = list(got.ravel(order="F"))
        if "struct" in want:
            assert list(got.field_names) == want["fields"].split(), name
            items = [value for one in items for value in vars(one).values()]
        for number, (item, wanted) in enumerate(zip(items, want["items"], strict=True)):
            _check_value(item, wanted, f"{name}/{number}")


_HELD_WRONG = {"patternnet-softmax-2", "regularization-1", "textscan-forms-1"}  # scripts/README.md


def script_cases(*names):
    """The cases of some files in scripts/, as pytest parameters."""
    fails = pytest.mark.xfail(raises=AssertionError, strict=True)
    return [
        pytest.param(case, id=case["id"], marks=[fails] * (case["id"] in _HELD_WRONG))
        for name in names
        for case in json.loads((TESTS / "scripts" / f"{name}.json").read_text("utf-8"))
    ]


def check_case(case, capsys):
    """Port and run one case of scripts/, which scripts/README.md describes."""
    for name, text in {**case.get("files", {}), "case.m": case["script"]}.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, encoding=case.get("encoding", "utf-8"))
    release = [f"--release={case['release']}"] if "release" in case else []
    assert main(["port", "case.m", *release]) == 0
    for script in Path().rglob("*.m"):
        script.unlink()
    check_ported_case(case, capsys)


def check_ported_case(case, capsys):
    capsys.readouterr()
    variables = run_ported("case")
    printed = capsys.readouterr().out
    for key, want in case.get("expected", {}).items():
        got = variables[key + "_" * keyword.iskeyword(key)]
        if isinstance(want, str):
            assert isinstance(got, str) and got == want, key
            continue
        got, want = np.atleast_2d(np.asarray(got, float)), np.array(want, float, ndmin=2)
        if got.size or want.size:
            assert got.shape == want.shape, key
            np.testing.assert_allclose(got, want, case["rtol"], case["atol"], err_msg=key)
    if "progress" in case:
        assert _PROGRESS.findall(printed) == _PROGRESS.findall(case["progress"])
    assert printed == case.get("stdout", printed)
