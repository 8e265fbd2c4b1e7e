"""Getting past what is unsupported, or lacking."""

from pathlib import Path

import numpy as np
import pytest
from support import port_and_run, run_ported

from nntoolbox import load, save, xlswrite
from nntoolbox.cli import main

TWICE = "function y = twice(x)\ny = 2*x;"


@pytest.fixture
def command(capsys):
    """Write some files and give a command: its status, output and complaints."""

    def run(line, files=()):
        for name, text in dict(files).items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_text(text, encoding="utf-8")
        capsys.readouterr()
        status = main(line.split())
        return status, *(text.replace("\\", "/") for text in capsys.readouterr())

    return run


def test_a_run_stops_only_where_it_reaches_a_gap(command):
    lab = "x = 2; f = @lacking;\nif x > 5, anfis(x), end\ndisp(x); save kept x; plot(1:3)\n"
    status, out, err = command("run lab.m", {"lab.m": lab})
    assert status == 0 and out.startswith("     2") and "lab.m:2: anfis is not supported" in err
    Path("kept.mat").unlink(), Path("lab_figure_1.png").unlink()
    status, out, err = command("run lab.m", {"lab.m": lab + "y = f(x);\ndisp('past')"})
    assert status == 1 and "past" not in out and "lab.m:1: error: unknown function lacking" in err
    assert load("kept")["x"] == 2 and Path("lab_figure_1.png").exists()
    status, _, err = command("port lab.m")
    assert status == 1 and "--partial" in err and not Path("lab.py").exists()


@pytest.mark.parametrize(
    "line",
    ["anfis(1)", "y = inner(1)", "eval('anfis(1)', 'disp(1)')", "arrayfun(@anfis, 1)", "broken(1)"],
)
def test_no_catch_takes_the_stop(command, line):
    inner = "function y = inner(x)\ntry, y = anfis(x); catch, y = 0; end"
    lab = f"disp('start')\ntry, {line}; catch, disp('caught'), end\ndisp('past')"
    files = {"lab.m": lab, "inner.m": inner, "broken.m": "function broken(x)\ny = (;"}
    assert command("run lab.m", files)[:2] == (1, "start\n")


def test_what_changes_no_result_is_passed_over_with_one_notice(command):
    lab = """rng(1); net = newlind([1 2], [1 3]); gensim(net, -1); plotbrowser
        sound(rand(1, 2), 8000); delete(gcp('nocreate')); M(2) = getframe; movie(M)
        y = gather(sim(net, gpuArray(3), 'useGPU', 'yes')); r = rand;
        if (false), genFunction(net, 'f'); y = f(3); gensim(net); end"""
    status, _, err = command("port lab.m", {"lab.m": lab})
    assert status == 0 and err.count("notice") == 1
    assert "gensim (lab.m:1)" in err and "'useGPU' (lab.m:3)" in err
    variables = run_ported("lab")
    assert variables["y"] == pytest.approx(5)
    assert variables["r"] == np.random.RandomState(1).rand(3)[-1]


FCM = """def fcm(data, c, how="none", nargout=1):
    data[0, 0] = 9
    assert data.ndim == c.ndim == 2 and isinstance(how, str)
    return data.sum(axis=0, keepdims=True), nargout, {"n": len(how), "model": range(4)}
"""


def test_a_function_is_supplied_in_python(command):
    lab = """X = [1 2; 3 4]; [a, n, s] = fcm(X, 2, 'abc'); f = @fcm;
        b = f(X, 1) + feval('fcm', X, 1); k = select(s.model) + s.n; disp(k)"""
    err = command("port lab.m", {"lab.m": lab})[2]
    assert "write fcm.py beside the script, starting with def fcm(X, x2, x3):" in err
    assert "select_.py" in err
    files = {"fcm.py": FCM, "select_.py": "def select_(model):\n    return len(model)\n"}
    assert command("run lab.m", files)[:2] == (0, "     7\n\n")
    assert command("port lab.m")[:2] == (0, "Wrote lab.py\n")
    found = run_ported("lab")
    assert found["a"].tolist() == [[12, 6]] and found["b"].tolist() == [[24, 12]]
    assert found["X"][0, 0] == 1 and found["n"] == 3
    assert command("port lab.m -o out")[0] == 0 and Path("out/fcm.py").read_text() == FCM


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("return x[0]", "f gave a 1-D array"),
        ("return x * 1j", "complex"),
        ("pass", "1 results are asked of f, which gave 0"),
        ("return x.nothing", "f.py:2: error: AttributeError"),
    ],
)
def test_what_a_supplied_function_does_wrong_is_named(command, body, message):
    status, _, err = command("run lab.m", {"lab.m": "y = f([1 2])", "f.py": f"def f(x):\n {body}"})
    assert status == 1 and message in err


def test_a_supplied_picture_keeps_its_class(command):
    files = {
        "lab.m": "[I, k] = f([200 51]); fprintf('%g ', I + 100, im2double(I(2)), k/2)",
        "f.py": "def f(x):\n    return x.astype('uint8'), x.argsort()",
    }
    assert command("run lab.m", files)[:2] == (0, "255 151 0.2 0.5 0 ")


def test_python_hides_no_function_that_is_here(capsys):
    for name in ("sumsqr", "twice"):
        Path(f"{name}.py").write_text(f"def {name}(x):\n    return 0\n")
    assert port_and_run("y = twice(sumsqr(3));", twice=TWICE)["y"] == 18
    assert "sumsqr.py: notice: sumsqr is built in" in capsys.readouterr().err


def test_an_earlier_step_is_named_and_then_taken(command):
    Path("one").mkdir()
    save("one/data", T=[[4, 5]])
    xlswrite("one/extra.xlsx", [[100]])
    files = {
        "one/first.m": "load p.txt\nP = own(twice(p));\nfunction y = own(x)\ny = x + 1;\nend",
        "one/p.txt": "1 2",
        "one/twice.m": TWICE,
        "two/lab.m": "P = P + T(1, :) + 100;\nfprintf('%d ', P)",
    }
    err = command("port two/lab.m", files)[2]
    assert "one/first.m assigns it; to start from there, add --with one/first.m" in err
    assert "one/data.mat holds it" in err
    earlier = "--with one/first.m --with one/data"
    assert command(f"run two/lab.m {earlier}")[:2] == (0, "107 110 ")
    out = command("run s.m --with one/extra.xlsx --with one/p.txt", {"s.m": "disp(extra + p)"})[1]
    assert out.split() == ["101", "102"]
    assert command(f"port two/lab.m {earlier} --notebook")[0] == 0
    assert "first.m" in Path("two/lab.ipynb").read_text()
    assert "would hide one/p.txt" in command(f"run two/lab.m {earlier}", {"two/p.txt": "0 0"})[2]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("lab.m --with absent.mat", "there is no such file"),
        ("lab.m --with twice.m", "this is a function, which leaves no variables"),
        ("twice.m --with first.m", "--with is for scripts"),
        ("lab.m --with first.m", "look for a later clear"),
    ],
)
def test_an_earlier_step_that_cannot_serve(command, line, message):
    files = {"lab.m": "clear all\ny = x;", "first.m": "x = 1;", "twice.m": TWICE}
    status, _, err = command(f"run {line}", files)
    assert status == 1 and message in err


def test_compare_and_a_folder_take_an_earlier_step(command):
    save("data", x=1.23456)
    files = {
        "course/a/lab.m": "finish",
        "course/a/finish.m": "fprintf('%.5f', twice(half(x))); if x > 2, anfis(x), end",
        "course/a/half.py": "def half(x):\n    return x / 2\n",
        "course/b/twice.m": TWICE,
        "book.txt": "1.23456",
    }
    status, out, _ = command("run course --with data.mat", files)
    assert status == 0 and "ran        a/lab.m" in out and "called     a/finish.m" in out
    log = Path("course-results/a/lab/output.txt").read_text()
    assert "anfis is not supported" in log and log.endswith("1.23456")
    Path("course/b").rename("course/a/b")
    status, out, _ = command("compare course/a/lab.m book.txt --with data.mat")
    assert status == 0 and "nntoolbox run course/a/lab.m --with data.mat" in out


def test_a_function_in_a_subfolder_is_found_if_it_is_the_only_one(command):
    files = {"lab.m": "start\ndisp(twice(x))", "a/b/twice.m": TWICE, "a/start.m": "x = sumsqr(2);"}
    status, out, err = command("run lab.m", files | {"a/sumsqr.m": TWICE.replace("2*", "")})
    assert (status, out) == (0, "     8\n\n") and "notice: twice is taken from a/b/twice.m" in err
    status, _, err = command("port lab.m", {"c/twice.m": TWICE})
    assert status == 1 and "c/twice.m or a/b/twice.m" in err
    err = command("port d/lab.m", {"d/lab.m": "start"})[2]
    assert "write addpath('../a')" in err
    err = command("port e/f/lab.m", {"e/f/lab.m": "start"})[2]
    assert "write addpath('../../a')" in err


def test_a_reason_is_told_once_for_a_file(command):
    err = command("port lab.m", {"lab.m": "a = P;\nb = T;\nc = P;\nd = P;"})[2]
    assert err.count("variable P") == 1 and "a = P;\n    and at lines 3, 4\nlab.m:2:" in err


def test_integers_of_an_earlier_step_stay_integers(command):
    command("run first.m", {"first.m": "I = uint8([200 7]); save pixels I"})
    for earlier in ("first.m", "pixels.mat"):
        files = {"lab.m": "fprintf('%d ', I + 100, I(2)/2)"}
        assert command(f"run lab.m --with {earlier}", files)[:2] == (0, "255 107 4 ")


def test_a_refusal_is_whole_although_a_loaded_file_is_absent(command):
    lab = "load absent\ny = anfis(X(:, 1));\nz = mystery(y) + X(1);\nw = broken(z);"
    err = command("port lab.m", {"lab.m": lab, "broken.m": "function y = broken(x)\ny = (;"})[2]
    assert "anfis is not supported" in err and "broken.m:2: syntax error" in err
    assert "taken for its variables: mystery." in err


@pytest.mark.parametrize(
    ("lacking", "known"),
    [
        ("imrotate(I, 30)", "imrotate(I, -90); imrotate(I, I(1))"),
        ("strel('line', 5, 30)", "strel('line', 5, 135); strel('disk', 5, 4)"),
        ("pca(I, 'Algorithm', 'als')", "pca(I, 'Algorithm', 'eig', 'Rows', 'complete')"),
        ("rand(RandStream('mt19937ar'), 2)", "RandStream.setGlobalStream(RandStream('twister'))"),
        ("imfill(I, [1 1])", "imfill(I, 8, 'holes')"),
        ("imread('a', 'Frames', 'all')", "imread('a', 'PNG')"),
        ("imwrite(I, 'a.png', 'BitDepth', 4)", "imwrite(I, gray, 'a', 'jpg', 'Quality', 9)"),
        ("linkage(I, 'single', 'spearman')", "linkage(I, 'ward', 'Euclidean')"),
    ],
)
def test_a_limit_that_the_text_shows_is_told_when_porting(command, lacking, known):
    status, _, err = command("port lab.m", {"lab.m": f"I = rand(9); {known};\n{lacking};"})
    assert status == 1 and "lab.m:2:" in err and "lab.m:1:" not in err


def test_a_called_script_may_have_functions():
    first = "x = twice(2);\n" + TWICE + "\nend"
    assert port_and_run("first\nfirst\ny = x;", first=first)["y"] == 4
