"""Ported scripts give the original's numbers for the networks other than feed-forward ones."""

import pytest
from support import check_case, script_cases


@pytest.mark.parametrize("case", script_cases("network-families"))
def test_case(case, capsys):
    check_case(case, capsys)
