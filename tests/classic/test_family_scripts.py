"""Ported scripts give release 2.0's numbers, lines and draws for its remaining families."""

import pytest
from support import check_case, script_cases


@pytest.mark.parametrize("case", script_cases("families"))
def test_case(case, capsys):
    check_case(case, capsys)
