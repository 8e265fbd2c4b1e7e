"""Porting and running a whole course, and writing notebooks."""

import _thread
import shutil
import threading
import time
from pathlib import Path

import nbformat
import pytest
from support import run_ported

from nntoolbox.cli import main

COURSE = {
    "shared/twice.m": "function y = twice(x)\ny = 2*x;",
    "shared/spare.m": "function y = spare(x)\ny = x;",
    "data/points.txt": "1 2 3",
    "week1/lab2.m": "addpath ../shared\nload ../data/points.txt\nfinish\nsave ../data/y y\nplot(y)",
    "week1/finish.m": "y = twice(points); fprintf('%d ', y)",
    "week1/lab10.m": "load ../data/y\nfprintf('%d', sum(y))",
    "week2/bad.m": "x = wavread('a.png');",
}


def make(files):
    for name, text in files.items():
        (path := Path("course", name)).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")


def listing(top):
    return {path.relative_to(top).as_posix() for path in Path(top).rglob("*") if path.is_file()}


def test_a_course_is_ported_although_one_script_is_not(capsys, monkeypatch):
    make(COURSE)
    assert main(["port", "course", "-o", "out"]) == 1
    out, err = capsys.readouterr()
    assert "refused    week2/bad.m  (wavread is not supported)" in out
    assert "called     week1/finish.m  (by week1/lab2.m)" in out
    assert "   1  wavread is not supported" in out and "[6/6] Porting" in err
    assert listing("course") == set(COURSE)
    assert listing("out") == {
        "data/points.txt", "shared/spare.py", "week1/lab2.py", "week1/lab10.py", "week1/twice.py"
    }  # fmt: skip
    shutil.rmtree("course")
    monkeypatch.chdir("out/week1")
    assert run_ported("lab2")["y"].tolist() == [[2, 4, 6]]


def test_a_course_is_run_in_a_copy(capsys):
    make(COURSE | {"week2/wrong.m": "disp('so far')\nx = [1 2];\nx(3)"})
    assert main(["run", "course"]) == 1
    assert "2 ran" in (out := capsys.readouterr().out) and "failed     week2/wrong.m" in out
    assert listing("course") == {*COURSE, "week2/wrong.m"}
    kept = Path("course-results")
    assert listing(kept / "week1/lab2") == {"output.txt", "lab2_figure_1.png", "data/y.mat"}
    assert (kept / "week1/lab10/output.txt").read_text() == "12"
    assert "wrong.m:3: error" in (kept / "week2/wrong/output.txt").read_text()
    assert "wavread" in (kept / "week2/bad/output.txt").read_text()
    assert main(["run", "course"]) == 1
    assert "exists already; --force" in capsys.readouterr().err


def test_an_endless_script_is_stopped_and_its_output_is_kept(capsys):
    make({"endless.m": "disp('started')\nwhile 1, end"})
    assert main(["run", "course", "--timeout", "0.5", "-o", "course/kept"]) == 1
    assert "timed out  endless.m" in capsys.readouterr().out
    text = Path("course/kept/endless/output.txt").read_text()
    assert text.startswith("started") and "endless.m:2: error: it passed the time limit" in text


def test_every_file_that_a_script_wrote_is_kept(capsys):
    names = ["r.txt", "../r.txt", "../../r.txt", "../../w.txt", "output.txt", ".hidden"]
    lab = "".join(f"f=fopen('{name}','w'); fprintf(f,'{name}'); fclose(f);\n" for name in names)
    make({"week/lab.m": lab})
    assert main(["run", "course", "-o", "out"]) == 0
    assert {path.read_text() for path in Path("out/week/lab").iterdir()} == {*names, ""}
    assert Path("out/week/lab/r.txt").read_text() == "r.txt"
    assert "../../w.txt is kept as" in capsys.readouterr().err


def test_ctrl_c_keeps_what_was_saved(capsys):
    def press():
        log, deadline = Path("out/a/output.txt"), time.monotonic() + 50
        while not (log.exists() and log.read_text()) and time.monotonic() < deadline:
            time.sleep(0.02)
        _thread.interrupt_main()

    make({"a.m": "W=1; save weights W\ndisp('saved')\nwhile 1, end", "b.m": "x=1;"})
    threading.Thread(target=press).start()
    assert main(["run", "course", "-o", "out"]) == 130
    assert listing("out/a") == {"output.txt", "weights.mat"} and not Path("out/b").exists()
    assert "1 stopped, 1 not run" in capsys.readouterr().out


def test_a_forced_run_takes_away_old_results_and_nothing_else(capsys):
    make({"lab.m": "W=1; save weights W; save edited W", "gone.m": "x = ("})
    main(["run", "course", "-o", "out"])
    Path("out/lab/edited.mat").write_text("mine")
    Path("out/notes.txt").write_text("mine")
    Path("course/gone.m").unlink()
    make({"lab.m": "error('it passed the time limit')"})
    assert main(["run", "course", "-o", "out", "--force"]) == 1
    assert listing("out") == {".nntoolbox-results", "notes.txt", "lab/edited.mat", "lab/output.txt"}
    out, err = capsys.readouterr()
    assert "edited.mat is not from this run" in err and "failed     lab.m" in out


@pytest.mark.parametrize("force", [[], ["--force"]])
def test_two_functions_of_one_name_never_overwrite_each_other(force, capsys):
    make({f"{k}/f.m": f"function y = f(x)\ny = {k};" for k in "12"})
    make({f"lab{k}.m": f"addpath {k}\nx = f(0);" for k in "12"})
    assert main(["port", "course", *force]) == 1
    assert "refused    lab2.m  (two different things" in capsys.readouterr().out
    assert "y = 1" in Path("course/f.py").read_text() and not Path("course/lab2.py").exists()


def test_porting_again_keeps_what_was_edited():
    make({"a.m": "x = 1;", "b.m": "x = 2;", "d.txt": "1"})
    command = ["port", "course", "-o", "course/out"]
    assert main(command) == main(command) == 0
    make({"out/a.py": "mine", "out/d.txt": "mine"})
    assert main(command) == 1
    assert listing("course/out") == {"a.py", "b.py", "d.txt"}
    assert Path("course/out/a.py").read_text() == Path("course/out/d.txt").read_text() == "mine"


def test_a_notebook_has_a_cell_for_each_section(monkeypatch):
    lab = (
        "%% Data\n% y = W*x*2 <b>\nx = twice(1);\ndisp(x) % shown\n%%%%%\n"
        "%% Loop\nfor k = 1:2\n%% inner\nx = x + 1;\nend\n%%\ny = x;"
    )
    make({"lab.m": lab, "twice.m": COURSE["shared/twice.m"]})
    assert main(["port", "course", "--notebook"]) == main(["port", "course", "--notebook"]) == 0
    assert listing("course") == {"lab.m", "twice.m", "lab.ipynb", "twice.py"}
    notebook = nbformat.read("course/lab.ipynb", 4)
    nbformat.validate(notebook)
    texts = [cell.source for cell in notebook.cells if cell.cell_type == "markdown"]
    assert texts == ["# lab", "## Data\n\ny = W\\*x\\*2 \\<b\\>", "## Loop"]
    code = [cell.source for cell in notebook.cells if cell.cell_type == "code"]
    assert len(code) == 4 and "disp(x);  # shown" in code[1]
    monkeypatch.chdir("course")
    Path("cells.py").write_text("\n".join(code))
    assert run_ported("cells")["y"] == 4


@pytest.mark.parametrize(
    ("comments", "markdown"),
    [
        ("%% A *big* _one_\nclear; clc % wipe", "## A **big** _one_"),
        ("% *Plain* $x$\n%{\nblock\n%}\nclear all", "\\*Plain\\* \\$x\\$  \n  \nblock"),
        ("%%\n% So $a_1<b$, for $5 or $6.", "So $a_1\\lt b$, for \\$5 or \\$6."),
        ("%%\n% $$ e =\n% \\sum_i e_i $$", "$$e = \\sum_i e_i$$"),
        ("%%\n% Do:\n% * |a*b|\n%   too\n% * c\n%\n% # d", "Do:\n\n* `a*b` too\n* c\n\n1. d"),
        ("%%\n% Call\n%\n%   f(```)", "Call\n\n````\n  f(```)\n````"),
        ("%%\n% <https://example.org a[1]> <b>", "[a\\[1\\]](https://example.org) \\<b\\>"),
        ("%%\n% a_1*b_2*c\n% * * *\n% - d", "a\\_1\\*b\\_2\\*c  \n\\* \\* \\*  \n\\- d"),
    ],
)
def test_a_notebook_renders_only_the_markup_of_publish(comments, markdown):
    Path("lab.m").write_text(f"{comments}\nx = 1;")
    assert main(["port", "lab.m", "--notebook"]) == 0
    cells = nbformat.read("lab.ipynb", 4).cells
    assert [cell.source for cell in cells if cell.cell_type == "markdown"] == ["# lab", markdown]
