"""Ported snippets against what Octave made of them. octave/README.md gives the origin."""

import json
import keyword
import os
import re
from pathlib import Path

import numpy as np
import pytest
from support import port_and_run

from nntoolbox.matlab import double

RECORDED = os.environ.get("RECORDED", Path(__file__).with_name("octave") / "recorded.json")
(OPERANDS, OPERAND_VALUES), *CASES = json.loads(Path(RECORDED).read_text())
RANDOM = [case for case in CASES if re.match(r"(expression|statements) \d", case[0])]
WRITTEN = [case for case in CASES if not re.match(r"(expression|statements) \d", case[0])]
# Through a function the porter cannot see the shapes, so it takes its other path: the helpers.
HIDDEN = re.sub(r"=(.*?);( |$)(?=[a-zA-Z]=|$)", r"=hide(\1); ", OPERANDS)

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")


def compare(code, expected, unchanged=(), **files):
    if expected is None:
        with pytest.raises((IndexError, ValueError, NameError)):
            port_and_run(code, **files)
        return
    variables = port_and_run(code, **files)
    for name, text in (dict(unchanged) | expected).items():
        (kind, *shape), elements = (part.split() for part in text.split(":"))
        if keyword.iskeyword(name):
            name += "_" * (1 + (f"{name}_" in expected))
        got = variables[name]
        dtype = np.asarray(got).dtype
        assert {"U": "char", "b": "logical"}.get(dtype.kind, "double") == kind, name
        got = np.atleast_2d(double(got))
        assert got.shape == tuple(map(int, shape)), name
        want = np.array(elements, dtype=float)
        np.testing.assert_allclose(got.ravel(order="F"), want, 1e-12, 1e-13, err_msg=name)


@pytest.mark.parametrize(("name", "code", "expected"), WRITTEN, ids=[case[0] for case in WRITTEN])
def test_written(name, code, expected):
    compare(code, expected)


@pytest.mark.parametrize("operands", [OPERANDS, HIDDEN], ids=["seen", "hidden"])
@pytest.mark.parametrize(("name", "code", "expected"), RANDOM, ids=[case[0] for case in RANDOM])
def test_random(name, code, expected, operands):
    compare(f"{operands}\n{code}", expected, OPERAND_VALUES, hide="function y=hide(x)\ny=x;")


@pytest.mark.parametrize(("name", "code", "expected"), RANDOM, ids=[case[0] for case in RANDOM])
def test_random_inside_a_function(name, code, expected):
    arguments, results = ",".join(OPERAND_VALUES), ",".join(OPERAND_VALUES | (expected or {}))
    call = f"[{results}]=work({arguments})"
    compare(f"{OPERANDS}\n{call};", expected, OPERAND_VALUES, work=f"function {call}\n{code}")
