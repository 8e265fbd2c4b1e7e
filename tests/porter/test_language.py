"""Ported snippets against what Octave made of them. octave/README.md gives the origin."""

import json
import os
import re
from pathlib import Path

import pytest
from support import TESTS, check_recorded, port_and_run

RECORDED = Path(os.environ.get("RECORDED", TESTS / "octave"), "recorded.json")
(OPERANDS, OPERAND_VALUES), *CASES = json.loads(RECORDED.read_text())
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
    check_recorded(port_and_run(code, **files), dict(unchanged) | expected)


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
