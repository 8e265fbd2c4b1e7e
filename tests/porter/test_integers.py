"""Integers are rounded and saturated as in MATLAB, or the script stops. Never are they doubles."""

import json
import os
from pathlib import Path

import numpy as np
import pytest
import scipy.io
from octave.record_integers import NAMES, OPERANDS
from support import TESTS, port_and_run

from nntoolbox import load, matlab
from nntoolbox.core.errors import Unsupported
from nntoolbox.matlab import class_, double, uint8

ROWS = json.loads(Path(os.environ.get("RECORDED", TESTS / "octave"), "integers.json").read_text())
WAYS = ["seen", "passed", "loaded", "hidden"]


def described(value):
    a = np.atleast_2d(double(value))
    return class_(value), a.shape, a.ravel(order="F")


def arranged(way, code):
    """The script and its files, such that the porter knows more or less of the operands."""
    if way == "seen":
        return f"{OPERANDS}\n{code}", {}
    if way == "passed":
        call = f"[x,y]=work({','.join(NAMES)})"
        return f"{OPERANDS}\n{call};", {"work": f"function {call}\n{code}"}
    make = {"make": f"function all=make\n{OPERANDS}\nsave operands\nall={{{','.join(NAMES)}}};"}
    if way == "loaded":
        return f"make; load operands\n{code}\nkept={{x,y}};", make
    return f"all=make; [{','.join(NAMES)}]=all{{:}};\n{code}", make


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
@pytest.mark.parametrize("number", range(len(ROWS)))
def test_a_random_program_gives_what_octave_gave_or_stops(number):
    code, expected = ROWS[number]
    # Singles that are loaded, or that a function takes for a matrix, become doubles.
    ways = WAYS if "RECORDED" in os.environ else [WAYS[number % len(WAYS)]]
    for way in ["seen"] if "F" in code else ways:
        script, files = arranged(way, code)
        try:
            variables = port_and_run(script, **files)
        except Unsupported as error:
            assert "double(I)" in str(error)
            assert way != "seen" or "combine only" in str(error)
            continue
        for name, text in expected.items():
            (kind, *shape), elements = (part.split() for part in text.split(":"))
            got = described(variables[name])
            assert got[:2] == (kind, tuple(map(int, shape))), (way, code)
            np.testing.assert_allclose(got[2], np.array(elements, float), 1e-12, err_msg=way + code)


@pytest.mark.parametrize(
    ("body", "want"),
    [
        ("y = 255 - I;", [[55, 245]]),
        ("y = I * 2 + I / 4;", [[255, 23]]),
        ("for k = 1:2, y(k) = I(1, k) > 100; end", [[1, 0]]),
        ("J = I + 100; y = double(J(1, :)) * 2;", [[510, 220]]),
        ("for k = 1:2, y(k) = uint8(I(1, k) / 4); end", [[50, 3]]),
    ],
)
def test_the_usual_forms_work_in_a_function_and_after_load(body, want):
    scipy.io.savemat("pixels.mat", {"I": np.uint8([[200, 10]])})
    passed = port_and_run("y = f(uint8([200 10]));", f=f"function y = f(I)\n{body}")
    assert double(passed["y"]).tolist() == want
    for loading in (
        "load pixels",
        "load pixels I",
        "s = load('pixels'); I = s.I;",
        "I = importdata('pixels.mat');",
    ):
        assert double(port_and_run(f"{loading}\n{body}")["y"]).tolist() == want


def test_a_file_that_was_seen_to_hold_integers_is_not_taken_for_doubles():
    scipy.io.savemat("pixels.mat", {"I": np.uint8([[200, 10]])})
    assert port_and_run("load pixels; J = 255 - I; y = J(1, 2) + I(1, 1);")["y"] == 255


@pytest.mark.parametrize(
    "code",
    [
        "I + [1 2]",
        "I + int8(1)",
        "sqrt(I)",
        "exp(I)",
        "std(I)",
        "cumsum(I)",
        "I * I'",
        "mse(I - 1)",
    ],
)
def test_what_matlab_refuses_or_we_cannot_round_stops(code):
    with pytest.raises(Unsupported, match=r"double\(I\)"):
        port_and_run(f"I = uint8([200 10]); try, y = {code}; end")


def test_classes_are_saved_and_python_loads_doubles():
    port_and_run("a = int16([1 -2]); b = {uint64(7), single(0.5)}; save kept")
    kept = scipy.io.loadmat("kept.mat", mat_dtype=True)
    assert [x.dtype.name for x in (kept["a"], *kept["b"].flat)] == ["int16", "uint64", "float32"]
    assert load("kept")["a"].dtype == matlab.load_value("kept").a.dtype == float


def test_an_edit_in_python_saturates_too():
    pixels = uint8([[200, 10]])
    pixels[0, 1] = 12.5
    pixels += 100
    assert pixels.tolist() == [[255, 113]] and pixels[0, 0] + 1 == 255
    assert (np.hstack([pixels, [[0.1]]]) * 3)[0, 2] == 0.1 * 3
    assert pixels.mean() == 184 and (pixels.astype(float) * 2).max() == 510


def test_a_class_after_the_sizes():
    code = "a = ones(1, 2, 'like', int8(1)); b = randi(9, 2, 'uint8'); c = rand(2, 3, 'double');"
    found = port_and_run(code)
    assert [described(found[name])[:2] for name in "abc"] == [
        ("int8", (1, 2)),
        ("uint8", (2, 2)),
        ("double", (2, 3)),
    ]


def test_64_bits_are_exact_or_refused():
    assert (matlab.int64(2**52) + 1).item() == 2**52 + 1
    with pytest.raises(Unsupported, match="2\\^53"):
        matlab.intmax("int64") - 1
