"""The port and run commands: what they write, print and refuse."""

import io
import os
import subprocess
import sys
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np
import pytest
from support import port_and_run, run_ported

from nntoolbox import __version__, load, save
from nntoolbox.cli import main


@pytest.fixture
def fails(capsys):
    """Run a command that must fail and leave the folder as it was; give its message."""

    def run(code, *command):
        Path("lab.m").write_text(code, encoding="utf-8")
        before = sorted(os.listdir())
        assert main([*(command or ["port"]), "lab.m"]) == 1
        assert sorted(os.listdir()) == before
        return capsys.readouterr().err

    return run


def python(*args):
    return subprocess.run([sys.executable, *args], capture_output=True, text=True, input="")


def test_version_help_and_usage():
    assert python("-m", "nntoolbox", "--version").stdout == f"nntoolbox {__version__}\n"
    for args, status in [(["--help"], 0), ([], 2), (["port", "a.m", "--encoding", "hex"], 2)]:
        with pytest.raises(SystemExit, match=str(status)):
            main(args)
    assert main(["run", "missing.m"]) == 1


def test_only_porting_needs_the_parser():
    port_and_run("x = twice(2)", twice="function y = twice(x)\ny = 2*x;")
    without = "import runpy, sys; sys.modules['tree_sitter'] = None; runpy."
    assert python("-c", without + "run_path('script.py')").stdout.split() == ["x", "=", "4"]
    done = python("-c", without + "run_module('nntoolbox', run_name='__main__')", "run", "script.m")
    assert done.returncode == 1 and 'pip install ".[port]"' in done.stderr


def test_statements_comments_and_blank_lines_carry_over():
    port_and_run("% head\n\nn = 3; % tail\nv = zeros(1,n);\nfor k=1:n\n  %in\n  v(k) = k^2;\nend\n")
    assert (
        Path("script.py")
        .read_text()
        .endswith(
            "# head\n\nn = 3  # tail\nv = row(zeros(1, n))\n"
            "for k in range(1, n + 1):\n    # in\n    v[0, k - 1] = k ** 2\n"
        )
    )


def test_nothing_is_overwritten_without_force(fails):
    Path("f.m").write_text("function y = f(x)\ny = x;")
    Path("f.py").write_text("mine")
    assert "f.py: the file exists already; --force" in fails("a = f(1);")
    assert Path("f.py").read_text() == "mine"
    assert main(["port", "lab.m", "--force"]) == 0
    Path("other.m").write_text("b = f(2);")
    assert main(["port", "other.m"]) == 0  # the same f.py serves both


def test_everything_unsupported_is_reported_at_once(fails):
    Path("f.m").write_text("function y = f(x)\npersistent y")
    message = fails(
        "eval(input('?'));\nim = wavread('a');\nq = quad(1);\ny = foo(q) + bar2(f(im));\nz = 2i;"
    )
    for part in [
        "lab.m:1: eval",
        "lab.m:2: wavread",
        "lab.m:3: quad",
        "lab.m:5: 2i: complex",
        "lab.m:4: unknown function foo",
        "lab.m:4: unknown function bar2",
        "f.m:2: the persistent",
    ]:
        assert part in message
    assert message.count(".m:") == 7


def test_partial_marks_lines_which_raise_only_if_reached():
    Path("lab.m").write_text("a = 1;\nif a > 1, evalc('x'), end\ndisp(a)\nwhile foo(a), end")
    assert main(["port", "lab.m", "--partial"]) == 0
    assert Path("lab.py").read_text().count("# UNSUPPORTED") == 2
    with pytest.raises(NotImplementedError, match="lab.m:4: unknown function foo"):
        run_ported("lab")


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("a = 1;\nb = 3 4;", "lab.m:2: syntax error at column 7"),
        ("a = 1;\nfor k = 1:3\n if a, a = 2; end\n", "lab.m:2: syntax error at column 1: this for"),
        ("a = [1 2\nb = 3;", "lab.m:1: syntax error at column 5: this [ is never closed"),
        ("a = 1;\nend", "lab.m:2: syntax error"),
        ("a = " + "(" * 5000 + "1" + ")" * 5000, "limit of 60"),
        ("if 1\n" * 5000 + "end\n" * 5000, "limit of 60"),
        ("for k=1:2\n" * 17 + "end\n" * 17, "limit of 16"),
        ("a = " + "1+" * 5000 + "1", "limit of 500"),
        ("%" * 2_000_001, "limit of 2 MB"),
        ("a = sin(1, 2, 3);", "number of arguments (3)"),
        ("[a, b] = sin(1);", "too many results are asked of sin"),
        ("a = b + 1; b = 2;", "b is used before it has a value"),
        ("lab", "calls itself"),
        ("x = cold + 1;", "unknown function or variable cold"),
        ("W = [0.77710.5336];", "column 6: 0.77710.5336 is not a number. A space is missing"),
        ("W = [1 -2e3.5];", "A space is missing"),
        ("x = 1; y = x++;", "syntax error"),
        ("for k += 1:3, end", "for takes a plain ="),
        ("x = [1 2]; x(randi(2)) += 1;", "would draw its subscript twice"),
        ("x = 1; # note\ndisp(x = 2)", "assigns in Octave"),
        ("x = max(1,\ny = 2;", "lab.m:1: syntax error at column 8: this ( is never closed"),
        ("[t, x] = sim('model', 3);", "Simulink"),
        ("net = fitnet(2); net.trainFcn = 'trainpso';", "the trainer trainpso is not supported"),
        ("[] = 1;", "a name must stand before the ="),
        ("c{} = 1;", "{} needs a subscript"),
    ],
    ids=lambda text: ascii(text[:30]),
)
def test_refusals(fails, code, message):
    assert message in fails(code)


def test_input_just_inside_the_limits_ports():
    loops = "".join(f"for k{n}=1:1\nx=[x 1];\n" for n in range(16)) + "end\n" * 16
    deep = "if 1\n" * 30 + "y=" + "abs(" * 29 + "1" + "+1" * 499 + ")" * 29 + ";\n" + "end\n" * 30
    variables = port_and_run(f"x=[];\n{loops}{deep}")
    assert (variables["x"].shape, variables["y"]) == ((1, 16), 500)


@pytest.mark.parametrize(
    ("encoding", "words"),
    [("utf-8", "训练结束，误差达到目标"), ("utf-8-sig", "训练结束"),
     ("gbk", "训练结束，误差达到目标"),
     ("utf-16", "训练结束"), ("cp1252", "Größe des Fehlers für die Übung")],
)  # fmt: skip
def test_encodings(encoding, words, capsys):
    Path("lab.m").write_bytes(f"% {words}\r\ndisp('{words}')\r\n".encode(encoding))
    assert main(["run", "lab.m"]) == 0
    assert capsys.readouterr().out == f"{words}\n"


def test_the_encoding_can_be_named(capsys):
    Path("lab.m").write_bytes("disp('сеть')".encode("cp1251"))
    assert main(["run", "lab.m", "--encoding", "cp1251"]) == 0
    assert capsys.readouterr().out == "сеть\n"


def test_text_never_becomes_code():
    words = '""" \'); raise SystemExit # \\ {x}, \x0c \u2028 \\'
    quoted = words.replace("'", "''")
    code = f"% coding: rot13\n% {words} \\\ns = ['{quoted}' '{quoted}' '{quoted}'];\n"
    name = "a'b" if os.name == "nt" else 'a"""+1\'\nb'
    assert port_and_run(code, name)["s"] == 3 * words


def test_a_run_time_error_names_the_m_file_and_line(fails):
    Path("pick.m").write_text("function y = pick(x)\n% takes one\ny = x(5);")
    message = fails("a = [1 2];\n\nb = pick(a);", "run")
    assert "pick.m:3: error: the subscript 5 is past the end" in message
    assert "called from lab.m:3" in message
    assert "lab.m:1: error: sqrt is complex" in fails("a = sqrt(-1);", "run")


def test_a_warning_names_the_line(capsys):
    Path("lab.m").write_text("\ntrainbp(1,0,'purelin',[1 2],[1 3],[99 99 0 9]);")
    assert main(["run", "lab"]) == 0
    assert "lab.m:2: warning: trainbp diverged" in capsys.readouterr().err


def test_called_scripts_share_variables_and_may_return():
    variables = port_and_run(
        "a = 1;\nfor k = 1:3, Step; end\nb = a;", step="if k == 2, return, end\na = a*10;"
    )
    assert variables["b"] == 100


def test_function_files_may_call_each_other_and_hide_built_ins():
    variables = port_and_run(
        "a = even(5); b = SUMSQR(2); c = random(1);",
        even="function y = even(n)\nif n == 0, y = 1; else y = odd(n-1); end",
        odd="function y = other_name(n)\nif n == 0, y = 0; else y = even(n-1); end",
        sumsqr="function y = sumsqr(x)\ny = 7;",
        random="function y = random(x)\ny = 8;",
    )
    assert [variables[name] for name in "abc"] == [0, 7, 8]
    assert Path("random_.py").exists()  # random.py would hide Python's own from NumPy


def test_a_function_file_without_arguments_runs(capsys):
    Path("lab.m").write_text("function lab\ndisp(helper(2))\nfunction y = helper(x)\ny = x + 1;")
    assert main(["run", "lab.m"]) == 0
    assert capsys.readouterr().out.strip() == "3"


def test_a_block_comment_opens_only_on_a_line_of_its_own():
    assert port_and_run("y=1; %{\ny=2;\n%}\n %{\ny=3;\n%}")["y"] == 2


def test_a_colon_is_passed_to_a_function_as_text():
    variables = port_and_run("[b, c] = f(1, :, 3);", f="function [b, c] = f(a, b, c)\n")
    assert (variables["b"], variables["c"]) == (":", 3)


def test_a_mask_can_be_turned_into_targets():
    assert port_and_run("T=[1 -2]>0; T(T==0)=-1;")["T"].tolist() == [[1, -1]]


def test_figures_that_a_screen_would_have_shown_are_saved():
    port_and_run("plot(1:3); pause; pause; bar(1:3); close all; stem(1:3); pause")
    labels = sorted(path.stem.removeprefix("script_figure_") for path in Path().glob("*.png"))
    assert labels == ["1", "1_earlier_1", "1_earlier_2"]


def test_echo(capsys):
    port_and_run(
        "format compact\nx = [1 2.5]\ny = 3;\ny\ny + 1\n[a, b] = size(x)\ns = 'hi'\nformat"
    )
    words = capsys.readouterr().out.split()[2:]
    assert " ".join(words) == "x = 1.0000 2.5000 y = 3 ans = 4 a = 1 b = 2 s = hi"


def test_keyboard_input_and_pause(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("3\n[1 2; 3 4]\nyes\n\n"))
    v = port_and_run(
        "n = input('n? '); pause\nA = input('A? ') * n; pause(100)\n"
        "s = input('ok? ', 's'); e = isempty(input('')); for k = 1:n, end"
    )
    assert (v["A"].tolist(), v["s"], v["e"], v["k"]) == ([[3, 6], [9, 12]], "yes", True, 3)


def test_load_and_save():
    save("given", P=[[1, 2]], error=3, **{"lambda": 4})
    variables = port_and_run(
        "load given\nQ = P*error*lambda; if Q(1) > 99, never = 1; end\nsave all\n"
        "save('q.txt', 'Q', '-ascii'); clear\nload q.txt\nr = load('q.txt');"
    )
    assert variables["q"].tolist() == variables["r"].tolist() == [[12, 24]]
    assert set(load("all")) == {"P", "Q", "error", "lambda"}


def test_a_loaded_variable_may_have_the_name_of_a_colour_map():
    Path("lab.m").write_text("load later\ny = hot; colormap(gray)")
    assert main(["port", "lab.m"]) == 0
    save("later", hot=90)
    assert run_ported("lab")["y"] == 90


def test_a_file_that_is_made_after_porting_loads():
    Path("lab.m").write_text("n = 1; load later\ny = P(1,:)*n;")
    assert main(["port", "lab.m"]) == 0
    save("later", P=[[1, 2]], n=[[1], [1]])
    assert run_ported("lab")["y"] == 3


@pytest.mark.filterwarnings("error", "ignore::DeprecationWarning")  # old matplotlib's, of pyparsing
def test_drawing_obeys_hold_and_subplot():
    port_and_run(
        "x = 1:3; subplot(221), plot(x), plot(x, x, 'r'), hold on, plot(x, -x), grid\n"
        "legend('_a', '$b', 2), title('cost $1_$'), subplot(2,2,2), bar([x; x]), axis([0 3 0 9])\n"
        "subplot(2,1,2), mesh(x'*x), zlabel('z'), figure, hist(x), xlabel(3)"
    )
    first, bars, surface = plt.figure(1).axes
    assert [text.get_text() for text in first.get_legend().get_texts()] == ["_a", "$b"]
    assert (len(first.lines), len(bars.patches), surface.name) == (2, 6, "3d")
    assert np.allclose(bars.get_ylim(), (0, 9))
    assert len(list(Path().glob("script_figure_?.png"))) == 2


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("for k = 1:9, x = A(k); end", "the subscript 7 is past the end"),
        ("x = A(:, find([0 0 0 1]));", "the subscript 4 is past the end"),
        ("x = A(round(A(1)*0), 1);", "the subscript 0 is not a whole number from 1 up"),
        ("A(:, 1) = [1; 2; 3];", "a 3x1 value cannot be assigned to a 2x1 part"),
        ("x = A + A';", "the sizes 2x3 and 3x2 do not agree"),
        ("t = 'abc'; for k = 1:5, u = t(k); end", "past the end"),
        ("s.a = 1; x = s.b;", "the struct has no field 'b'"),
        ("if A(1) > 2, x = 1; end, y = x + 1;", "x has no value"),
        ("f = @(x) x; f(1, 2)", "too many arguments"),
        ("f = @(x, y) x + y; f(1)", "no value"),
    ],
)
def test_run_time_errors_speak_matlabs_terms(fails, code, message):
    assert message in fails(f"A = rand(2, 3);\n{code}", "run")


@pytest.mark.parametrize(
    ("code", "cause"),
    [("if nargin < 1, end", "only inside a function"), ("delete('e.csv')", "delete removes only")],
)
def test_a_refusal_names_what_is_refused(code, cause, capsys):
    Path("lab.m").write_text(code)
    assert main(["port", "lab.m"]) == 1
    assert cause in capsys.readouterr().err
