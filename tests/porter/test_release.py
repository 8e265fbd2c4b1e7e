"""Which release a script gets, and what the commands say of it."""

import re
from pathlib import Path

import pytest

from nntoolbox.cli import main

NET = "net = newff([0 1], [2 1]);"
LINEAR = "net = newlin([0 1], 1);"


@pytest.mark.parametrize(
    "code, release",
    [
        (NET, 7),
        ("net = newff([1 2 3], [4 5 6], 2); y = mapminmax([1 2 3]);", 7),
        (f"rand('state', 0); {NET}", 7),
        (f"{NET} y = tansig(1, 2); ploterr([2 1]);", 7),
        (f"{LINEAR} net.adaptParam.passes = 10;", 6),
        (f"{LINEAR} net.adaptParam.passes = 1;", 7),
        (f"{LINEAR} net.adaptParam.passes = 10; y = net(1);", 7),
        (f"{NET} net.performFcn = 'msereg';", 6),
        ("net = fitnet(2); net.performFcn = 'msereg';", 7),
        ("net = newc([0 1], 2); net.trainFcn = 'trainwb1'; net.adaptParam.passes = 2;", 4),
        ("[W, B] = nwtan(2, 1);", 2),
        ("[W, B] = rands(2, 1);", 2),
        ("a = logsig(rand(2), [1; 2]);", 2),
        ("d = learnwh(rand(2), rand(2), 0.1);", 2),
        ("e = sumsqr(deltalin([1 NaN]));", 2),
        ("W = rands(2, 1); a = logsig(W);", 7),
        ("x = randperm(3);", 7),
        ("f = @randn; x = f(1);", 7),
        ("name = 'rand'; x = feval(name, 1);", 7),
        ("y = mapminmax([1 1 1]);", 7),
        ("x = rand; rand('seed', 1);", 7),
        ("rand('seed', 1); x = randn;", 7),
        ("randn('state', 1); x = rand;", 7),
        ("if 0, rng(1); end, x = rand;", 7),
        ("x = noisy(2);", 7),
        ("x = 1; train = 2; legend('train', 'rand');", None),
        ("rand('seed', 1); [W, B] = nwtan(2, 1);", None),
        ("rand('state', 1); x = randn + rand;", None),
        ("for k = 1:2, rng(k); x = noisy(rand); end", None),
        ("x = seeded(2);", None),
    ],
)
def test_choice(code, release, capsys):
    Path("noisy.m").write_text("function y = noisy(x)\ny = x + randn;")
    Path("seeded.m").write_text("function y = seeded(x)\nrng(1);\ny = noisy(x);")
    Path("lab.m").write_text(code)
    assert main(["port", "lab.m"]) == 0
    wanted = [str(release)] if release else []
    assert re.findall(r"use_release\((\d)\)", Path("lab.py").read_text()) == wanted
    assert re.findall(r"^lab.m: release (\d) .*--release.*\n", capsys.readouterr().err) == wanted


@pytest.mark.parametrize(
    "options, first, why",
    [([], "0.8147", "7 (R2010b on), the default"), (["--release=4"], "0.9501", "as asked")],
)
def test_run_says_it_in_one_line_on_stderr(options, first, why, capsys):
    Path("lab.m").write_text("fprintf('%.4f', rand)")
    assert main(["run", "lab.m", *options]) == 0
    out, err = capsys.readouterr()
    assert out == first and why in err and err.count("\n") == 1


def test_a_script_may_choose_for_itself(capsys):
    Path("lab.m").write_text("use_release(4); fprintf('%.4f', rand)")
    assert main(["run", "lab.m"]) == 0
    assert capsys.readouterr() == ("0.9501", "")


def test_a_folder_gets_one_line_for_each_release(capsys):
    for k, code in enumerate(["x = rand;"] * 3 + ["[W, B] = nwtan(2, 1);", "x = 1;"]):
        Path(f"lab{k}.m").write_text(code)
    assert main(["port", "."]) == 0
    assert re.findall(r".*: release \d", capsys.readouterr().err) == [
        "lab0.m and 2 more: release 7",
        "lab3.m: release 2",
    ]
