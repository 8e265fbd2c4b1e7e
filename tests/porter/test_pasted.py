"""Text as it comes from a document, a Chinese keyboard or the console; and long tables."""

from pathlib import Path

import numpy as np
import pytest
from support import peak_bytes, port_and_run

from nntoolbox.cli import main
from nntoolbox.matlab.absent import ABSENT
from nntoolbox.matlab.registry import BUILTINS
from nntoolbox.porter.translate.calls import SPECIALS
from nntoolbox.porter.translate.commands import COMMANDS


@pytest.mark.parametrize(
    ("code", "x"),
    [
        ("x＝max（［１．５，2］）；％注释，’", 2),
        ("x = 【1\u3000−2\xa0–3】;", [[1, -2, -3]]),
        ("x = [1 2…\n3 … % more\n4];", [[1, 2, 3, 4]]),
        ("x = …\n 3;", 3),
        ("x = [1 2...\n3];", [[1, 2, 3]]),
        ("x ...\n = 3;", 3),
        (">> y = 2;\n》x=y；\n» x=x+1;\nEDU>> x=x+1;\n>>", 4),
        ("x = [1 2]’；", [[1], [2]]),
        ("x = [‘a，’ ’b’ ‘it’’s’];", "a，bit's"),
        ("x = 'c’；", "c"),
        ("x = 'it’s “so”（1）；…';", "it’s “so”（1）；…"),
        ("x = sprintf(“%d！”, 1);", "1！"),
        ("a = 1; a1 = 5; x = [a\u200b1];", 5),
        ("format long；x = 1；format", 1),
        ("a = [1 2]; x = [a' a'] * a ';", [[3], [6]]),
        ("a = [1 2]; x = a(end)' + a.'';", [[3, 4]]),
        ("f = @(a,b,c,d,e,g,h,k,m) '%'; x = f(1,2,3,4,5,6,7,8,9);", "%"),
        ("switch 'a', case'a', x = 1; end", 1),
        ("x = 1./[1 2] + 1.e1 + 2.^1 + 1d0;", [[14, 13.5]]),
        ("x = 1;\n%{\n%{\n十 (\n%}\nx = 2;\n%}", 1),
    ],
    ids=ascii,
)
def test_what_has_one_meaning_is_accepted(code, x):
    assert np.array_equal(port_and_run(code)["x"], x)


def test_the_words_of_a_command_are_text(capsys):
    port_and_run("disp 结果（1）：1.2.3x；disp end")
    assert capsys.readouterr().out.endswith("结果（1）：1.2.3x\nend\n")


@pytest.mark.parametrize(
    ("code", "hint"),
    [
        ("W1＝W1十dW1；", "column 6: 十 is not MATLAB. Did you mean +?"),
        ("[dW2，dB2]＝1earnbp（A1，D2，lr）；", "learnbp, with the letter l for the digit 1?"),
        ("lr = 1; x = [2 1r];", "Did you mean lr,"),
        ("k＝0．0l；", "Did you mean 0.01?"),
        ("x = 2y;", "Is a * or a space missing?"),
        ("W1 = 1; x = Wl;", "Did you mean W1, with the digit 1 for the letter l?"),
        ("x = tansgi(1);", "Did you mean tansig?"),
        ("max_epoch=8; lr=1; TP=[max_epochlr];", "Did you mean max_epoch lr, with spaces?"),
        ("W10＝[0.77710.5336-0.38740.29800.0265]；", "perhaps before each minus sign"),
        ("P=-1:\n0.1:\n1；", "lab.m:2: syntax error at column 4: the line ends with :. Join"),
        ("forepoch＝1：\nmax_epoch；", "write for epoch with a space"),
        ("A2=\n0.1659", "If this is MATLAB's answer, delete it"),
        ("首先对网络进行初始化：", "Put % before it"),
        ("x = 3……2\n", "Did you mean ^"),
        ("x = [1, 2, …, 9\n];", "the values that it leaves out"),
        ("x = [" + "1 2;" * 2000 + "3];", "row 2001 has 1 numbers, and row 1 has 2"),
    ],
    ids=lambda text: ascii(text[:20]),
)
def test_what_is_doubtful_gets_a_hint(code, hint, capsys):
    Path("lab.m").write_text(code, encoding="utf-8")
    assert main(["port", "lab.m"]) == 1
    assert hint in capsys.readouterr().err


def test_no_refusal_names_a_function_that_exists():
    both = {name.rstrip("?") for name in ABSENT} & {*BUILTINS, *SPECIALS, *COMMANDS}
    assert both == {"fft", "fft2"}  # which are taken only where their phases are not used


@pytest.mark.parametrize("shape", [(1, 900), (900, 1), (300, 3), (30, 30)])
@pytest.mark.parametrize(
    ("gap", "end"), [(" ", "\n"), (", ", "; ...\n"), ("\t", " % row\n"), (" ... 续\n", ";")]
)
def test_a_long_table_keeps_its_numbers(shape, gap, end):
    want = np.random.default_rng(0).normal(size=shape) * 1e-5
    want[0, 0] = np.nan
    rows = end.join(gap.join(map(repr, row)) for row in want.tolist()).replace("nan", "NaN")
    variables = port_and_run(f"s = 'é'; x = [{rows}]'; % last\nx(2) = x(2); y = 1;")
    np.testing.assert_array_equal(variables["x"], want.T)
    text = Path("script.py").read_text("utf-8")
    assert ".split()" in text and "# last" in text and text.count("# row") == rows.count("% row")


def test_a_long_list_with_arithmetic_is_no_table():
    assert port_and_run("x = [" + "1.0000000000 " * 400 + "5 - 1 3-1];")["x"][0, -2:].sum() == 6


def test_a_long_table_needs_little_memory():
    Path("lab.m").write_text("x = [" + "0.25 -1 " * 25_000 + "];")
    main(["port", "lab.m"])
    assert peak_bytes(lambda: main(["port", "lab.m"])) < 20e6


def test_example_6_1_needs_only_its_lost_spaces_and_results():
    lab = """rand（’seed’，1012629486）；P=-1:0.1:1；
T=[-0.9602 -0.577 -0.0729 0.3771 0.6405 0.66 0.4609 0.1336…
-0.2013 -0.4344 -0.5 -0.393 -0.1647 0.0988 0.3072…
0.396 0.3449 0.1816 -0.0312 -0.2189 -0.3201];
[R,Q]＝size（P）；[S2，Q]＝size（T）；S1＝5；
[W1，B1]＝rands（S1，R）；
[W2，B2]＝rands（S2，S1）；
disp_freq=10；max_epoch＝8000；error_goal＝0.02；lr＝0.01；
TP=[disp_freq max_epoch error_goal lr]；
[W1，B1，W2，B2，epochs]＝trainbp（W1，B1，‘tansig’，W2,B2，’purelin’，P，T，TP）；
》A1=tansig（W1*0.33，B1）；
》A2＝purelin（W2*A1，B2）"""
    assert port_and_run(lab)["epochs"] == 6801
