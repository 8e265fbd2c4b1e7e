"""``nntoolbox replay``. The files are made here, with the variables that MATLAB's wizard leaves."""

import numpy as np
import pytest

import nntoolbox as nn
from nntoolbox.cli import main


@pytest.fixture
def workspace():
    x, t = nn.simplefit_dataset()
    net, tr = nn.train(nn.fitnet(3), x, t, nargout=2)
    return {"noise": nn.rand(1, 94), "x": x.T, "t": t, "y": net(x), "net": net, "tr": tr}


def replayed(workspace, capsys):
    nn.save("run.mat", **workspace)
    return main(["replay", "run.mat"]), "".join(capsys.readouterr())


def test_it_finds_the_data_and_agrees(workspace, capsys):
    status, said = replayed(workspace, capsys)
    assert status == 0 and "on x' and t" in said and "at most 0." in said and "gives y to 0" in said


def test_another_run_is_no_match(workspace, capsys):
    workspace["net"].trainParam.mu = 10
    status, said = replayed(workspace, capsys)
    assert status == 1 and "up to epoch 0" in said


@pytest.mark.parametrize(("lost", "cause"), [("net", "no network"), ("x", "its inputs")])
def test_it_says_what_the_file_lacks(lost, cause, workspace, capsys):
    status, said = replayed(workspace | {lost: np.eye(2)}, capsys)
    assert status == 1 and cause in said
