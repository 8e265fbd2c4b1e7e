"""nntoolbox compare, and the options of run and port that reproduce what it finds."""

import io
import os
import re
import runpy
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from support import TESTS

import nntoolbox
from nntoolbox import compare
from nntoolbox.cli import main
from nntoolbox.core.streams.shared import shared

CHAOS = """x = rand;
for k = 1:80, x = 3.99*x*(1-x); if mod(k, 10) == 1, fprintf('x %.6f\\n', x); end, end"""


def files():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def anew():
    nntoolbox.use_release(None)
    shared.restart()


@pytest.fixture
def printed(capsys):
    def run(line):
        anew()
        assert main(shlex.split(line)[1:]) == 0
        return capsys.readouterr().out

    return run


@pytest.mark.parametrize(
    "name, options",
    [
        ("parity", "--release 4"),
        ("third_run", "--release 6 --earlier-runs 2"),
        ("seed_not_given", "--release 7 --seed 7"),
    ],
)
def test_the_command_and_the_python_reproduce_a_sample(name, options, printed, capsys):
    shutil.copy(TESTS / "printouts" / f"{name}.m", "lab.m")
    book = TESTS / "printouts" / f"{name}.txt"
    report = printed(f"nntoolbox compare lab.m {shlex.quote(str(book))}")
    assert re.findall("^nntoolbox run.*", report, re.MULTILINE) == [
        f"nntoolbox run lab.m {options}"
    ]
    output = printed(f"nntoolbox run lab.m {options}")
    assert all(n in output for n in re.findall(r"\d\.\d+", book.read_text("utf-8")))
    printed("nntoolbox port lab.m")
    anew()
    lines = report[report.index("from nntoolbox") :]
    exec(Path("lab.py").read_text().replace("use_release(7)", lines), {})
    assert capsys.readouterr().out == re.sub("No screen.*\n", "", output)  # 7's train draws nothing


def test_the_lectures_starting_weights():
    result = compare(*(TESTS / "printouts" / f"example_6_1.{end}" for end in ("m", "txt")))
    assert result and result.command.endswith("--release 2 --draws 84") and shared.is_fresh
    assert re.findall(r"(\S+) +-\S+ +w10 +lost minus sign, lost space", result.text) == [
        "0.5336",
        "0.2980",
    ]


def test_a_script_that_reads_writes_draws_asks_and_times_leaves_no_trace():
    Path("week").mkdir()
    Path("data.txt").write_text("2")
    Path("week/log.txt").write_text("mine")
    Path("week/lab.m").write_text(f"""load ../data.txt
        n = input('How many? '); tic; w = data * randn(1, n).^3; pause
        f = fopen('log.txt', 'w'); fclose(f); save w w; save('{Path.cwd() / "far.mat"}', 'w');
        plot(w); saveas(gcf, 'w.png'); fprintf('took %.2f\\n', toc); w""")
    nntoolbox.use_release(4)
    w = 2 * nntoolbox.randn(1, 43)[0, 40:] ** 3
    before = files()
    result = compare("week/lab.m", "How many? 3\ntook 12.75\nw = {:.4f} {:.4f} {:.4f}".format(*w))
    assert result.command.endswith("--release 4 --normal-draws 40") and "stopped" not in result.text
    assert files() == before


def test_python_scripts_and_a_caller_without_a_main_guard(printed):
    Path("helper.py").write_text("def twice(x):\n    return 2 * x\n")
    Path("lab.py").write_text(
        "import matplotlib.pyplot as plt\nfrom helper import twice\nfrom nntoolbox import *\n"
        "use_release(7)\nw = twice(rand(1, 3))\nplt.plot(w)\nplt.show()\nprint('w', w)\n"
    )
    book = "w = {:.4f} {:.4f} {:.4f}".format(*2 * np.random.RandomState(42).rand(3))
    Path("caller.py").write_text(f"import nntoolbox\nnntoolbox.compare('lab.py', {book!r})")
    before = files()
    report = subprocess.run([sys.executable, "caller.py"], capture_output=True, text=True).stdout
    assert (
        "\nnntoolbox run lab.py --release 7 --seed 42\n" in report and "delete lab.py:4" in report
    )
    assert files() == before and "0.74908" in printed("nntoolbox run lab.py --release 7 --seed 42")


@pytest.mark.parametrize("rate, verdict", [(3.99, "explains"), (3.99 + 1e-9, "does not explain")])
def test_drift(rate, verdict):
    Path("lab.m").write_text(CHAOS)
    x = [np.random.RandomState(1).rand()]
    for _ in range(80):
        x.append(rate * (x[-1] - x[-1] ** 2))
    result = compare("lab.m", "".join(f"x {value:.6f}\n" for value in x[1::10]), timeout=15)
    assert result.found == (rate == 3.99) and f"Rounding {verdict}" in result.text
    assert "rng(1)" in result.text and "where lab.m:2 gives" in result.text


@pytest.mark.parametrize(
    "code, book, words",
    [
        ("fprintf('e = %.2f', rand)", "e = 0.37", "Inconclusive"),
        ("rng(4);\nw = rand", "w = 0.1234", "0.1234 (w) in line 1 of the printout, where lab.m:2"),
        ("rng('shuffle'); w = rand(1, 3)", "0.1234 0.2345 0.3456", "lab.m:1 seeds from the clock"),
    ],
)
def test_no_match(code, book, words, capsys):
    Path("lab.m").write_text(code)
    Path("book.txt").write_text(book, "utf-16")
    assert main(["compare", "lab.m", "book.txt"]) == 1
    report = capsys.readouterr().out
    assert words in report and "Tried" in report and "nntoolbox run" not in report


def test_the_time_limit(monkeypatch):
    monkeypatch.setattr("nntoolbox.porter.comparing.workers._GRACE", 60)  # for a busy machine
    Path("lab.m").write_text("x = 1;\nwhile 1, end")
    report = compare("lab.m", "y = 0.1234", timeout=2).text
    assert re.search(r"lab.m:\d: it was still running", report)


def test_a_seed_from_the_clock_is_found_and_replaced(printed):
    Path("lab.m").write_text("rand('state', sum(100*clock));\nw = rand(1, 3)")
    nntoolbox.rand("state", 210_520)
    book = "{:.4f} {:.4f} {:.4f}".format(*nntoolbox.rand(1, 3)[0])
    assert printed(compare("lab.m", book, verbose=False).command).split()[2:] == book.split()


def test_marking_a_folder():
    for name, code in {
        "ann/lab.m": "weights = half(rand(1, 2))",
        "ann/half.m": "function y = half(x)\ny = x / 2;",
        "bo.m": "w = rand(1, 2) / 3",
        "cy.m": "w = unknown(2)",
        "di.py": "print(0.40736, 1 / 0)",
    }.items():
        Path("class", name).parent.mkdir(parents=True, exist_ok=True)
        Path("class", name).write_text(code)
    result = compare("class", "w = 0.4074 0.4529")
    marks = {"ann/lab.m": "agrees", "bo.m": "differs", "cy.m": "failed", "di.py": "failed"}
    assert result.scripts == marks and not result and result.text.endswith("1 of 4 agree.")


@pytest.mark.parametrize(
    "content, message",
    [
        (b"%PDF-1.4 0.5", "not plain text"),
        (b"no figures", "no numbers"),
        (b"1 " * 10_001, "10,000"),
    ],
    ids=["PDF", "words", "long"],
)
def test_a_printout_that_cannot_serve(content, message, capsys):
    Path("lab.m").write_text("x = 1")
    Path("book.txt").write_bytes(content)
    assert main(["compare", "lab.m", "book.txt"]) == 1 and message in capsys.readouterr().err
    with pytest.raises(FileNotFoundError):
        compare("lab.m", "boook.txt")


@pytest.mark.parametrize(
    "options, same",
    [
        ("--seed 3", "rng(3);"),
        ("--seed state:3 --draws 5", "rand('state', 3); randn('state', 3); rand(1, 5);"),
        ("--release 2 --seed rand:seed:3", "use_release(2); rand('seed', 3);"),
        ("--release 4 --normal-draws 2", "use_release(4); randn(1, 2);"),
    ],
)
def test_the_options_of_run_and_port(options, same, printed, capsys):
    Path("lab.m").write_text(code := "a = rand, b = randn")
    Path("same.m").write_text(same + code)
    wanted = printed("nntoolbox run same.m")
    assert printed(f"nntoolbox run lab.m {options}") == wanted
    printed(f"nntoolbox port lab.m {options}")
    anew()
    runpy.run_path("lab.py")
    assert capsys.readouterr().out == wanted


def test_earlier_runs_are_as_real_ones_but_silent(printed, monkeypatch):
    code = "net = patternnet(2); n = input(''); a = rand(1, n), rand('state', 1); b = randn\n"
    Path("lab.m").write_text(code)
    Path("thrice.m").write_text(3 * code)
    monkeypatch.setattr("sys.stdin", io.StringIO("2\n" * 4))
    thrice, last = (
        printed("nntoolbox run thrice.m"),
        printed("nntoolbox run lab.m --earlier-runs 2"),
    )
    assert thrice.endswith(last) and last.count("=") == 2
    assert sorted(os.listdir()) == ["lab.m", "thrice.m"]


@pytest.mark.parametrize("option", ["--seed=x", "--seed=4294967296", "--draws=-1", "--draws=1e3"])
def test_wrong_options(option):
    with pytest.raises(SystemExit, match="2"):
        main(["run", "lab.m", option])


def test_of_a_longer_row_only_the_extra_number_differs():
    Path("lab.m").write_text("y = [0 1 1 0]")
    report = compare("lab.m", "y =\n 0 1 1 0 1", verbose=False).text
    assert "4 of 5 numbers agree" in report
