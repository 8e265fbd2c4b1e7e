"""Ways of writing that old coursework has."""

import io
from pathlib import Path

import numpy as np
import pytest
import scipy.io
from support import port_and_run

from nntoolbox.cli import main

FILES = {
    "setup": "x = 6;",
    "counter": "function k = counter(n)\nfor k = 1:n, end",
    "two": "function y = two(a, b)\nnarginchk(1, 2);\ny = a;",
}


@pytest.mark.parametrize(
    ("code", "want"),
    [
        ("c = {4, 5}; x = c{:};", 4),
        ("s.c = {1, 2; 3, 4}; x = s.c{2, :};", 3),
        ("y = 1; clear ;\nx = exist('y', 'var');", 0),
        ("x = 2; x ;  % shown before\ntic ;\nx ,x = 3;", 3),
        ("f = inline('1./(1+exp(-n))'); x = f(0);", 0.5),
        ("f = inline('y - 2*b + pi*0'); x = f(1, 10);", 8),
        ("f = inline('a - b', 'b', 'a'); x = feval(f, 1, 10);", 9),
        ("run setup", 6),
        ("run('setup.m');", 6),
        ("x = two(3);", 3),
        ("x = 1; if exist('OCTAVE_VERSION') fflush(stdout); end; fprintf(stderr, '');", 1),
        ("nntraintool('close'); dbstop if error\nx = 1;", 1),
        ("parfor k = 1:2, x(k) = k; end", [[1, 2]]),
        ("x = round(max(abs(eig([0 2; -2 0]))));", 2),
        ("[y, s] = mapminmax([0 2 4]); x = mapminmax.reverse(mapminmax.apply(3, s), s);", 3),
        ("x = 1; if (false), gensim(x); end, if 0, wavwrite(x); else, x = 2; end", 2),
        ("x = 1; if exist('OCTAVE_VERSION', 'builtin'), printf('a'); end", 1),
        ("x = waitforbuttonpress;", 1),
        ("x = feval(logsig('deriv'), 0, 0.5);", 0.25),
        ("net = newlin([0 1], 1); e = [1 1 -1]; x = mse(e, net) + mse(e, getx(net));", 2),
        ("for k = 1:2, for k = 1:0, end, x = numel(k); end", 0),
        ("x = numel(counter(0));", 0),
        ("r = 0:0.1:0.3; x = [numel(r), r(end) == 0.3];", [[4, 1]]),
        ("r = 0.3:-0.1:0; for v = 0:0.1:0.3, end, x = [r(end) == 0, v == 0.3];", [[1, 1]]),
        ("x = and(1, 0) + 2*or(1, 0) + 4*not(0);", 6),
    ],
)
def test_gives_matlabs_value(code, want):
    np.testing.assert_array_equal(port_and_run(code, **FILES)["x"], want)


def test_narginchk_stops_a_call_with_too_few():
    with pytest.raises(RuntimeError, match="Too few"):
        port_and_run("x = two();", **FILES)


@pytest.mark.parametrize("letters", [31, 32, 63])
def test_a_long_field_name_is_saved_whole(letters):
    name = "f" * (letters - 1)
    code = f"s.{name}a = 1; s.{name}b = 2; save m s\nclear\nload m\nx = [s.{name}a s.{name}b];"
    np.testing.assert_array_equal(port_and_run(code)["x"], [[1, 2]])
    assert scipy.io.loadmat("m.mat")["s"].dtype.names == (f"{name}a", f"{name}b")


def test_a_diary_holds_what_is_shown_while_it_is_on(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.StringIO("5\n"))
    port_and_run(
        "disp('a'); diary log.txt\nn = input('n? '); fprintf('%d\\n', 2*n); diary off\n"
        "disp('b'); diary on\nwarning('w'); diary('other.txt'); disp('c'); diary\ndisp('d')"
    )
    assert Path("log.txt").read_text() == "n? 5\n10\nWarning: w\n"
    assert Path("other.txt").read_text() == "c\n"
    assert capsys.readouterr().out.endswith("a\nn? 10\nb\nc\nd\n")


def test_a_command_takes_text_in_double_quotes(capsys):
    port_and_run('disp "two words"')
    assert capsys.readouterr().out.endswith("\ntwo words\n")


def test_a_copy_of_a_function_file_runs(capsys):
    Path("lab (2).m").write_text("function lab\ndisp(7)")
    assert main(["run", "lab (2).m"]) == 0
    assert capsys.readouterr().out.strip() == "7"


@pytest.mark.parametrize(
    ("code", "advice"),
    [
        ("[P, T] = crab_dataset;", "data sets are not included"),
        ("load wine_dataset\n[P, T] = crab_dataset;", "data sets are not included"),
        ("load choles_all", "data sets are not included"),
        ("[letters, T] = prprob;", "data sets are not included"),
        ("y = trimf(1:5, [1 2 4]);", "Fuzzy Logic Toolbox"),
        ("[A, B, C, D] = tf2ss(1, [1 2]);", "control"),
        ("a = 2; f = inline('a*x', 'x');", "write @(x) a*x"),
        ("s = 'x'; f = inline(s);", "anonymous function"),
        ("switch 0, case 0, wavwrite(1); end", "lab.m:1: wavwrite"),
        ("s = rand('state');", "cannot be read back"),
        ("f = str2func('@(x) x');", "without str2func"),
        ("s = struct(fitnet(2));", "cannot be made a struct"),
        ("Tf = 2; x = 1/tf;", "Did you mean Tf?"),
        ("r = tansig('active');", "lab.m:1: tansig('active') is not supported"),
        ("persistent n", "belongs in a function"),
    ],
)
def test_what_is_absent_is_named_with_advice(code, advice, capsys):
    Path("lab.m").write_text(code)
    assert main(["run", "lab.m"]) == 1
    assert advice in capsys.readouterr().err


def test_a_loaded_variable_may_have_the_name_of_an_absent_function():
    port_and_run("tf = [2 3]; save data tf")
    assert port_and_run("name = 'data'; load(name); x = tf(2);", "later")["x"] == 3
