"""Small scripts with their right results. scripts/README.md gives the origin."""

import pytest
from support import check_case, script_cases


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("case", script_cases("faults", "language", "everyday"))
def test_case(case, capsys):
    check_case(case, capsys)
