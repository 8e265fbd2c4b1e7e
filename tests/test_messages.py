"""Help and messages speak the reader's language, and name the mend."""

import inspect
from pathlib import Path

import numpy as np
import pytest
from support import ROOT

import nntoolbox as nn
from nntoolbox.cli import main

P, T = np.array([[1000.0, 2000, 3000, 4000]]), np.array([[0.1, 0.5, 0.2, 0.7]])


def test_signatures_are_short():
    functions = [f for f in (getattr(nn, name) for name in nn.__all__) if inspect.isfunction(f)]
    assert max(len(str(inspect.signature(f))) for f in functions) < 250
    assert str(inspect.signature(nn.trainbp)).startswith("(W1, B1, F1, ..., P, T, TP=None, ")


@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("A = simuff(ones(3, 4), ones(3, 2), ones(2, 1), 'tansig');", "(W1')"),
        ("net = newff([0 1], [3 1]); net.IW{1,1} = [1 2];", "IW{1,1} must be 3x1"),
        ("net = newff([0 1], [3 1]); W = net.LW{3,1};", "{3,1}"),
        ("net = newff([0 1], [3 1]); sim(net, [1; 2]);", "(P')"),
        ("[W, B] = trainbp(1, 1, 'tansig', [1 NaN], [0 1]);", "at P(1,2)"),
    ],
)
def test_a_script_is_answered_in_matlab(script, words, capsys):
    Path("lab.m").write_text(script)
    assert main(["run", "lab.m"]) == 1
    assert words in capsys.readouterr().err


def test_python_is_answered_in_python():
    with pytest.raises(ValueError, match=r"IW\[0, 0\] must be 3x1"):
        nn.newff([[0, 1]], [3, 1]).IW[0, 0] = [[1, 2]]


def test_large_inputs_get_the_advice_to_scale(capsys):
    start = *nn.rands(3, 1), "tansig", *nn.rands(1, 3), "purelin"
    for inputs, advice in [(P, "Scale the inputs"), (P / 4000, "Train longer")]:
        nn.trainbp(*start, inputs, T, max_epoch=20)
        assert advice in capsys.readouterr().out
    net = nn.newff(nn.minmax(P), [3, 1], ["tansig", "purelin"], "traingd")
    with pytest.warns(UserWarning, match="reach 4000.*Scale the inputs"):
        nn.train(net, P, T)


@pytest.mark.parametrize(
    ("functions", "words"),
    [
        ({"tansig", "purelin"}, "square brackets"),
        (["tanh"] * 2, "'tansig'"),
        (["ReLU"] * 2, "'poslin'"),
    ],
)
def test_transfer_functions_as_python_users_write_them(functions, words):
    with pytest.raises((TypeError, ValueError), match=words):
        nn.newff([[0, 1]], [3, 1], functions)


def test_no_message_cites_a_page_that_is_not_installed():
    for file in (ROOT / "nntoolbox").rglob("*.py"):
        for line in file.read_text(encoding="utf-8").splitlines():
            assert not (line.count('"') in (2, 4) and ".md" in line), line
