"""The numbers of the original toolbox. cases/README.md gives their origin."""

import inspect
import json
import re

import numpy as np
import pytest
from support import TESTS

import nntoolbox

FILES = sorted((TESTS / "cases").glob("*.json"))
CASES = [case for file in FILES for case in json.loads(file.read_text())]


def as_arguments(case):
    return [np.array(arg, dtype=float) if isinstance(arg, list) else arg for arg in case["args"]]


@pytest.mark.filterwarnings("ignore::nntoolbox.DivergenceWarning")
@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_case(case, capsys):
    function, args, keywords = getattr(nntoolbox, case["fn"]), as_arguments(case), {}
    if "nargout" in inspect.signature(function).parameters:
        keywords["nargout"] = case["nargout"]
    if case["seed"] is not None:
        nntoolbox.rand("seed", case["seed"])
    result = function(*args, **keywords, **case.get("kwargs", {}))

    for got, want in zip([result] if case["nargout"] == 1 else result, case["out"], strict=True):
        if want is None or isinstance(want, str):
            assert got == want
            continue
        assert np.atleast_2d(got).shape == np.atleast_2d(want).shape
        np.testing.assert_allclose(got, np.reshape(want, np.shape(got)), case["rtol"], case["atol"])
        if isinstance(got, np.ndarray):
            assert (type(got), got.ndim, got.dtype) == (np.ndarray, 2, np.float64)
            assert not any(np.shares_memory(got, a) for a in args if isinstance(a, np.ndarray))
    np.testing.assert_equal(args, as_arguments(case))
    if "stdout" in case:
        lines = re.findall(r"TRAIN\w+: \d+/.*\n", capsys.readouterr().out)
        assert "".join(lines) == case["stdout"]
