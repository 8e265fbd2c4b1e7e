"""Ported scripts give the original's weights, records and progress lines, in each release."""

import pytest
from support import check_case, script_cases


@pytest.mark.filterwarnings("ignore::UserWarning")  # some make a student's mistake on purpose
@pytest.mark.parametrize(
    "case", script_cases("network", "network-dynamic", "network-rest", "old-forms-in-7")
)
def test_case(case, capsys):
    check_case(case, capsys)
