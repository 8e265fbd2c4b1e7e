"""The echo, disp and format: the layout, and that no printed digit is wrong."""

import re
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest
from support import check_case, port_and_run, script_cases

from nntoolbox import matlab as m
from nntoolbox.cli import main


@pytest.fixture(autouse=True)
def default_format():
    m.format()
    yield
    m.format()


@pytest.fixture
def lines(capsys):
    """The lines that a script prints under format compact."""

    def run(script):
        port_and_run(f"format compact\n{script}\n")
        return capsys.readouterr().out.splitlines()[1:]  # the first is the porter's

    return run


@pytest.mark.parametrize("case", script_cases("display"))
def test_case(case, capsys):
    check_case(case, capsys)


LAYOUTS = {
    "disp(999.99996)": [" 1000.0000"],
    "disp([9999.99 1])": ["   1.0e+03 *", "   10.0000    0.0010"],
    "disp([0.001 -1e-9])": ["   1.0e-03 *", "    1.0000   -0.0000"],
    "disp([1e23 1])": ["   1.0e+23 *", "    1.0000    0.0000"],
    "disp([999999999999999.9 0])": ["   1.0e+14 *", "   10.0000         0"],
    "disp([2e100 0])": ["  1.0e+100 *", "    2.0000         0"],
    "disp(-1e-100)": [" -1.0000e-100"],
    "format long, disp([987.6 NaN])": [
        "   1.0e+02 *",
        "   9.876000000000000                 NaN",
    ],
    "format bank, disp([3 -0 NaN])": ["          3.00          0.00           NaN"],
    "format bank, disp([1 1e12])": ["             1.00 1000000000000.00"],
    "format shortE, disp([0 0.5])": ["            0   5.0000e-01"],
    "format long, format, disp(0.5)": ["    0.5000", ""],
    "s = 'abc'; s(1:0)": ["ans =", "   Empty string: 1-by-0"],
    "c = {}": ["c = ", "     {}"],
    "c = cell(0, 1)": ["c = ", "   Empty cell array: 0-by-1"],
    "disp({}), disp(zeros(2, 0, 3)), disp(1)": ["     1"],
    "disp(cat(3, 1, 0.5))": ["(:,:,1) =", "     1", "(:,:,2) =", "    0.5000"],
    "t = cat(3, 'ab', 'cd')": ["t(:,:,1) =", "ab", "t(:,:,2) =", "cd"],
    "c = cell(1, 1, 2)": ["c(:,:,1) = ", "    []", "c(:,:,2) = ", "    []"],
    "disp({repmat('a', 1, 500); ones(10, 2); {1}; true; 'b'; []})": [
        "    [ 1x500 char  ]",
        "    [10x2   double]",
        "    { 1x1   cell  }",
        "    [            1]",
        "    'b'            ",
        "                 []",
    ],
    "disp({'', @sin, 1e-5, ['a'; 'b']})": ["    ''    @sin    [1.0000e-05]    [2x1 char]"],
    "disp(num2cell(1:12))": [
        "  Columns 1 through 11",
        "    [1]    [2]    [3]    [4]    [5]    [6]    [7]    [8]    [9]    [10]    [11]",
        "  Column 12",
        "    [12]",
    ],
    "s.a = {'X1', 2}; s.b = {1; 2}; s.c = 1:40; s.d = [true false]; s.e = []; s.f.g = 1; disp(s)": [
        "    a: {'X1'  [2]}",
        "    b: {2x1 cell}",
        "    c: [1x40 double]",
        "    d: [1 0]",
        "    e: []",
        "    f: [1x1 struct]",
    ],
    "format long, s.x = [0.5 2 NaN]": ["s = ", "    x: [0.500000000000000 2 NaN]"],
    "s(2).lr = 1": ["s = ", "1x2 struct array with fields:", "    lr"],
    "s = struct('a', {})": ["s = ", "0x0 struct array with fields:", "    a"],
    "s = struct()": ["s = ", "1x1 struct array with no fields."],
    "f = @tansig": ["f = ", "    @tansig"],
    "c = {1, 'a'}; c{:}": ["ans =", "     1", "ans =", "a"],
}


@pytest.mark.parametrize("script", LAYOUTS)
def test_layout(script, lines):
    assert lines(script) == LAYOUTS[script]


def test_a_network_and_its_parts(lines):
    shown = lines("net = newff([0 1], [3 1])\nnet.IW\nnet.layers{1}\nnet.trainParam\n{net}")
    assert shown[0] == "net =" and shown[1].startswith("    Network 1-3-1")
    assert {"    [3x1 double]", "    transferFcn: 'tansig'", "    [1x1 network]"} <= set(shown)
    assert "epochs: 1000" in map(str.strip, shown)


def test_an_unknown_format_is_refused(capsys):
    Path("lab.m").write_text("format rat\n")
    assert main(["port", "lab.m"]) == 1
    assert "format rat is not supported" in "".join(capsys.readouterr())
    with pytest.raises(ValueError, match="format hex is not supported"):
        m.format("hex")


# The decimals of each format, and for the g formats the significant digits.
DIGITS = {"short": 4, "long": 15, "shorte": 4, "longe": 15, "shortg": 5, "longg": 15, "bank": 2}
WORD = re.compile(r"NaN|-?Inf|-?[\d.]+(?:e[-+]\d+)?")


def awkward(random, count):
    """Numbers of about one size, with some on the edge of a power of ten and some special."""
    power = int(random.choice([random.integers(-6, 11), random.integers(-323, 308)], p=[0.7, 0.3]))
    unit = float(f"1e{power}")
    edges = [unit, np.nextafter(unit, 0), np.nextafter(unit, np.inf), unit * 0.9999996]
    pool = [*edges, *(unit * random.uniform(0, 10, 4)), *(unit * random.random(2) ** 20)]
    pool += [0.0, np.nan, np.inf, 5e-324] + ([np.finfo(float).max] if power > 290 else [])
    values = random.choice(pool, count) * random.choice([-1, 1], count)
    return np.round(values) if random.random() < 0.2 else values


def assert_shows(word, x, style, factor=1):
    if not np.isfinite(x):
        assert word == {"nan": "NaN", "inf": "Inf", "-inf": "-Inf"}[str(x)]
        return
    if x == 0:
        assert word == ("0.00" if style == "bank" else "0")
        return
    digits, _, exponent = word.partition("e")
    if style in ("shortg", "longg"):
        unit = Fraction(10) ** (int(f"{x:.17e}".split("e")[1]) + 1 - DIGITS[style])
    elif "." in digits:
        assert len(digits.split(".")[1]) == DIGITS[style]
        unit = Fraction(10) ** (int(exponent or 0) - DIGITS[style])
    else:
        unit = 0
    # Under format short a tie may fall either way, since MATLAB too divides in doubles.
    slack = Fraction(1, 10**14) if style == "short" and factor != 1 else 0
    assert abs(Fraction(word) - Fraction(float(x)) / factor) <= unit / 2 + slack
    assert word.startswith("-") == (x < 0)


@pytest.mark.parametrize("style", DIGITS)
def test_a_printed_matrix_parses_back(style, capsys):
    random = np.random.default_rng(1)
    m.format(style)
    for _ in range(200):
        rows, columns = random.integers(1, 3), random.choice([1, 2, 8, 15])
        a = awkward(random, rows * columns).reshape(rows, columns)
        m.disp(a)
        paragraphs = capsys.readouterr().out.split("\n\n")[:-1]
        factor = Fraction(paragraphs.pop(0).strip(" *")) if "*" in paragraphs[0] else 1
        words = [[] for _ in a]
        for paragraph in paragraphs:
            if "Column" in paragraph:
                assert int(paragraph.split()[1]) == len(words[0]) + 1
                continue
            assert len({len(line) for line in paragraph.split("\n")}) == 1
            for row, line in zip(words, paragraph.split("\n"), strict=True):
                assert len(line) < 80 or style == "bank"
                row += WORD.findall(line)
        assert np.shape(words) == a.shape
        for word, x in zip(np.ravel(words), a.flat):
            assert_shows(str(word), x, style, factor)


@pytest.mark.parametrize("style", DIGITS)
def test_a_number_in_a_container_is_as_in_its_own_echo(style, capsys):
    random = np.random.default_rng(2)
    m.format(style)
    for _ in range(100):
        x = awkward(random, 1)[0]
        m.disp(x)
        m.disp(m.struct("x", x))
        m.disp(m.num2cell(x))
        alone, _, in_struct, in_cell = capsys.readouterr().out.split()
        assert in_struct == alone and in_cell == f"[{alone}]"
