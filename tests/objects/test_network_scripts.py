"""Ported scripts give the original's weights, records and progress lines, in each release."""

import pytest
from support import check_case, script_cases


@pytest.mark.filterwarnings("ignore::UserWarning")  # some make a student's mistake on purpose
@pytest.mark.parametrize("case", script_cases("network"))
def test_case(case, capsys, request):
    if case["id"] == "patternnet-softmax-2":  # scripts/README.md says why
        request.applymarker(pytest.mark.xfail(raises=AssertionError, strict=True))
    check_case(case, capsys)
