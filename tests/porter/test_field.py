"""What real scripts and real files once got wrong."""

import numpy as np
import pytest
from support import check_case, port_and_run, script_cases


@pytest.mark.filterwarnings("ignore::UserWarning", "ignore:divide by zero")
@pytest.mark.parametrize("case", script_cases("field"))
def test_case(case, capsys):
    check_case(case, capsys)


def test_patternnet_draws_as_at_first_after_clear_all():
    draw = "rng(0); net = patternnet(2); r = rand;"
    fresh, again = port_and_run(draw)["r"], port_and_run(f"{draw} clear all; {draw}")["r"]
    assert fresh == again == np.random.RandomState(5489).random_sample(43)[-1]
