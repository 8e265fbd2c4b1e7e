"""A number that is changed in the Python gives what the same change to the .m does, or an error."""

import os
import random
import re
from pathlib import Path

import numpy as np
import pytest
from octave.programs import IDIOM_FUNCTIONS, array_statement, files_of, idiom
from support import port_and_run, run_ported

from nntoolbox import save
from nntoolbox.matlab.language.values import array

SEEDS = int(os.environ.get("SEEDS", 25))
# Each @ is a number to change.
START = """rand('seed',1); t=true; m=[true false true]; p=[3 1 2]; w='abc'; e=[]; h=-1.5;
s=@; z=@; k=@; d=@;
r=rand(@,@); c=rand(@,@); M=rand(s,k); N=rand(@,@); Q=rands(@,@); x=zeros(@,@); y=ones(@,@);
"""
STRUCTS = "o.a.b=1; u(1).a=1; u(2).b=2;"
USUAL = [3, 0, 1, 1, 1, 3, 3, 1, 2, 3, 1, 1, 1, 3, 1, 1]
MORE = ["x=sum({a},d)*{b};", "x={a}*({b}*{a});", "x={a}*{b}';", "x={a}/{b};", "x={a}^2;",
        "x=max({a})*{b};", "x={a}(k)*{b};", "x={a}(2:end);", "x={a}(s-1);", "x={a}(p);",
        "x=[{a} {b}]; y=x(k);", "for j={a}, x=j*{b}; end", "x=mean({a})*{b};", "x={a}(z+1:end);",
        "if {a}>0.3 | {b}>0.3, x=1; end", "{a}(k,:)={b};", "{a}(k)=5; x={a}*{b};", "x=~{a};",
        "x=find({a}>0.2); y=x(k);", "x=zeros(size({a}))+{b};", "x={a}({a}>0.3);"]  # fmt: skip
SETTING = re.compile(r"^[szkd] = \d+$|^[rcNQxy] = \S*(rands?|zeros|ones)\(\d+, \d+", re.MULTILINE)


def filled(numbers):
    return START.replace("@", "{}").format(*numbers)


def edited(python, numbers):
    rest = list(numbers)

    def change(line):
        return re.sub(r"\d+", lambda old: str(rest.pop(0)), line[0]) if rest else line[0]

    python = SETTING.sub(change, python)
    assert not rest
    return python


def outcome(run, *args):
    try:
        variables = run(*args)
    except (ValueError, IndexError, TypeError, NameError, AttributeError, ZeroDivisionError):
        return None
    return {name: array(variables[name]) for name in "rcMNQxyew"}


def test_a_loop_that_an_edit_leaves_without_a_pass_empties_its_counter():
    port_and_run("N = 2; k = 7; for k = 2:N, end, x = numel(k);")
    Path("edited.py").write_text(Path("script.py").read_text().replace("N = 2", "N = 1"))
    assert run_ported("edited")["x"] == 0


def test_a_loop_that_an_edit_leaves_without_a_pass_makes_no_row_of_an_empty_matrix():
    port_and_run("N = 2; x = []; for k = 1:N, x(k) = k; end")
    Path("edited.py").write_text(Path("script.py").read_text().replace("N = 2", "N = 0"))
    with pytest.raises(ValueError, match="1 or more"):
        run_ported("edited")


def with_functions(code):
    return port_and_run(code, **files_of(IDIOM_FUNCTIONS))


def check_same(got, want, story):
    assert want, f"MATLAB stops: {story}"
    for name in want:
        if got[name].size == want[name].size == 0:  # the manual says that it may lie either way
            continue
        assert got[name].shape == want[name].shape, f"{name}: {story}"
        if name != "w":
            np.testing.assert_allclose(got[name], want[name], err_msg=f"{name}: {story}")


def compared(code, first, *edits):
    """How many of these edits of the Python ran, and so were held to a port of the same edit."""
    outcome(with_functions, filled(first) + code)
    python, count = Path("script.py").read_text(), 0
    for numbers in edits:
        Path("edited.py").write_text(edited(python, numbers))
        if not (got := outcome(run_ported, "edited")):
            continue
        want = outcome(with_functions, filled(numbers) + code)
        check_same(got, want, f"{code} from {first} to {numbers}")
        count += 1
    return count


def usual(**changes):
    """USUAL with other sizes for some of the matrices."""
    numbers = list(USUAL)
    for name, size in changes.items():
        start = 4 + 2 * "rcNQxy".index(name)
        numbers[start : start + 2] = size
    return numbers


@pytest.mark.parametrize(
    ("code", "first", "edit"),
    [
        ("x=r/y;", usual(), usual(y=(1, 3))),
        ("x=N/Q;", usual(Q=(1, 1)), usual(Q=(2, 3))),
        ("x=c([1 1]);", usual(), usual(c=(1, 1))),
        ("x=r([1;1]);", usual(), usual(r=(1, 1))),
    ],
)
def test_an_edit_that_changes_what_an_operation_means(code, first, edit):
    assert compared(code, first, edit) == 1


@pytest.mark.filterwarnings("ignore")
def test_an_edit_is_right_or_loud():
    count = 0
    for seed in range(SEEDS):
        pick = random.Random(seed).choice
        first = [pick([n, n, 1]) for n in USUAL]
        more = pick(MORE).format(a=pick("rcMNQy"), b=pick("rcMNQs"))
        edits = [
            [pick([n, n, n, n, n, n, pick([1, 2, 3]), pick([0, 1, 2, 3, 4])]) for n in first]
            for _ in range(4)
        ]
        plain = f"L=rand(5,6); {STRUCTS} " + idiom(pick, "rcMNQy", "rcpy", "szrcMNtk")
        count += compared(pick([array_statement(pick, 1), more, plain, plain]), first, *edits)
    assert count >= SEEDS, f"only {count} of {4 * SEEDS} edits ran, so little was compared"


@pytest.mark.filterwarnings("ignore")
def test_another_data_file_is_right_or_loud():
    count = 0
    for seed in range(SEEDS):
        pick, draw = random.Random(seed).choice, np.random.default_rng(seed).random
        first = dict(zip("rcMNQyL", [(1, 3), (3, 1), (3, 3), (2, 3), (1, 1), (1, 3), (6, 6)]))
        other = {name: tuple(pick([n] * 4 + [1, 2, 4]) for n in x) for name, x in first.items()}
        more = pick(MORE).format(a=pick("rcMNQy"), b=pick("rcMNQs"))
        code = f"s=3; z=0; k=1; d=1; t=true; p=[3 1 2]; w='abc'; e=[]; h=-1.5; x=0; {STRUCTS}\n"
        code += "load data\n" + pick([more, *[idiom(pick, "rcMNLy", "rcpy", "szrcMNtk")] * 2])
        save("data", **{name: 3 * draw(shape) for name, shape in first.items()})
        outcome(with_functions, code)
        save("data", **{name: 3 * draw(shape) for name, shape in other.items()})
        if got := outcome(run_ported, "script"):
            check_same(got, outcome(with_functions, code), f"{code} with {other}")
            count += 1
    assert count >= SEEDS / 3, f"only {count} of {SEEDS} ran, so little was compared"
