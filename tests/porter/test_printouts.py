"""Reading a printout, pairing it with an output, and telling a match from luck."""

from pathlib import Path

import numpy as np
import pytest

from nntoolbox.porter.comparing import luck
from nntoolbox.porter.comparing.matching import match
from nntoolbox.porter.comparing.numbers import Reader, read_printout
from nntoolbox.porter.comparing.output import Origin, Output, marked_quotes
from nntoolbox.porter.problems import Place

LINES = """TRAINLM, Epoch 0/25, MSE 0.376806/0, Gradient 0.527346/1e-10
TRAINLM, Epoch 25/25, MSE 5.86095e-05/0, Gradient 0.0024019/1e-10
"""
MATRIX = "W =\n\n  0.9501  -0.6068  0.8913\n  0.2311  0.4860  0.7621\n\nb =\n\n  0.4565\n  0.0185\n"


def matched(printout, output, code="lr = 0.05"):
    reader, lines = Reader(), output.splitlines()
    numbers = [number for line in lines for number in reader.feed(line)]
    ours = Output(numbers, [Origin(Place(Path("lab.m"), 1))] * len(lines))
    return match(marked_quotes(read_printout(printout), code), ours, set())


@pytest.mark.parametrize(
    "text, values",
    [
        ("MSE 5.86095e-005/1e-010", [5.86095e-5, 1e-10]),
        ("误差为０．０１２３，Ｗ１＝－２", [0.0123, -2]),
        ("[0.77710.5336-0.38740.2980]", [0.7771, 0.5336, -0.3874, 0.298]),
        ("0.960.577 5.123410.2345", [0.96, 0.577, 5.1234, 10.2345]),
        ("x = 5,86×10⁻⁵; y = −0,3768", [5.86e-5, -0.3768]),
        ("[1,2,3] 0.5,0.25 and 1,000", [1, 2, 3, 0.5, 0.25, 1000]),
        ("e = 0. 3768, f = - 0.53, g = 1.5e005", [0.3768, -0.53, 1.5e-5]),
        ("IW{1,1} = 2, y(2.6) = 3, SSE0.02", [2, 3, 0.02]),
        ("A =\n 1.0e+003 *\n\n Columns 1 through 2\n\n 1 2\n 4 5\n\n Column 3\n\n 3\n 6",
         [1000, 2000, 3000, 4000, 5000, 6000]),
        ("列 1 至 2\n1 2\n4 5\n列 3\n3\n6\ncolumn mean 0.5", [1, 2, 3, 4, 5, 6, 0.5]),
        ("Figure 6.11, 图6．5, 6.4.1, 12.03.2004 10:11:12\n>> y = f(0.33)", []),
        ("Elapsed time is 0.52 seconds.\nEpoch 2/9, Time 0.52, Mu 0.1", [2, 9, 0.1]),
    ],
)  # fmt: skip
def test_reading(text, values):
    assert [number.value for number in read_printout(text)] == pytest.approx(values)


@pytest.mark.parametrize(
    "printout, output",
    [
        (LINES.replace("e-", "e-0").splitlines()[1], LINES),
        ("In 2004, with a rate of 0.05, the error fell from 0.3768 to 5.861e-5.\n\n17", LINES),
        ("第0次，误差0.376806，梯度0.527346", LINES),
        ("P=-1:\n0.1:\n1;\nlr=0.05; show=10;\nb =\n0.4565\n0.0185", MATRIX),
        ("te =\n\n 97\n\n45", "te = 97"),
        ("0 0.376806\n25 5.86095e-05", LINES),
        ("W = [0.9501 -0.6068 0.8913; 0.2311 0.4860 0.7621]", MATRIX),
        ("b = 0.4565 0.0185\nW =\n0.9501 0.2311\n-0.6068 0.4860\n0.8913 0.7621", MATRIX),
        ("W =\n0.95 -0.61 0.89\n112\n0.23 0.49 0.76", MATRIX),
        ("W = 0.95012929 -0.60684258", MATRIX),
        ("w =\n 0.1234 0.5679", "w =\n 0.1234 0.5678\nw =\n 0.1234 0.5679"),
        ("y =\n0\n1\n1\nNaN", "y =\n 0 1 1 NaN"),
    ],
)
def test_the_same_numbers_in_another_form(printout, output):
    assert matched(printout, output).is_whole


@pytest.mark.parametrize(
    "printout, output, book, ours",
    [
        (LINES.replace("0.0024019", "0.0024018"), LINES, "0.0024018", "0.0024019"),
        ("TRAINLM, Epoch 0/25, MSE 0.527346/0", LINES, "0.527346", "0.376806"),
        ("TRAINLM, Epoch 25/25, MSE 0.376806/0", LINES, "0.376806", "5.86095e-05"),
        ("TRAINC, Epoch 3/100\nb = 0.4565", MATRIX, "3", None),
        ("b =\n0.9501\n-0.6068", MATRIX, "0.9501", "0.4565"),
        ("b =\n-0.4565\n0.0185", MATRIX, "-0.4565", "0.4565"),
        ("b = 0.4565 0.0185\nerr = 0.1234", MATRIX, "0.1234", None),
        ("V = [0.4860 0.7621 0.4565]", MATRIX, "0.4860", "0.9501"),
        ("y = 1 0 1 1", "y = 1 0 0 1 1", "1", "0"),
        ("y = 1 1", "y = 1 -1", "1", "-1"),
        ("e = 0.3768", "e = 0", "0.3768", "0"),
        ("e = 0.2222\ne = 0.1111", "e = 0.1111\ne = 0.2222", "0.2222", "0.2222"),
        ("w = 0.4565\nAt the end of it all, the error was 0.0345.", "w = 0.4565\ne = 0.0299",
         "0.0345", "0.0299"),
        ("w = 0.4565\nEpochen: 34", "w = 0.4565\nepochs: 35", "34", "35"),
    ],
)  # fmt: skip
def test_the_first_number_that_differs(printout, output, book, ours):
    first = matched(printout, output).differing[0]
    assert first.book.text == book and (ours is None or first.ours.text == ours)


def test_a_changed_digit_is_never_missed():
    random = np.random.default_rng(0)
    for _ in range(100):
        rows = random.normal(size=random.integers(1, 4, 2)).round(4)
        output = LINES + "W =\n" + "\n".join(" ".join(f"{x:.4f}" for x in row) for row in rows)
        at = random.choice([k for k, letter in enumerate(output) if letter.isdigit()])
        changed = f"{output[:at]}{(int(output[at]) + 5) % 10}{output[at + 1 :]}"
        assert matched(output, output).is_whole and not matched(changed, output).is_whole, changed


@pytest.mark.parametrize(
    "printed, low, high",
    [
        (lambda u: f"e = {u[0]:.4f}", 5e-5, 2e-3),
        (lambda u: f"e = {u[0]:.4f} {u[1]:.4f}", 5e-9, 1e-6),
        (lambda u: f"mse = {u[0]:.4f}, rmse = {u[0] ** 0.5:.4f}", 5e-5, 2e-3),
        (lambda u: f"y = {1 + u[0] * 1e-4:.4f}, pi = 3.14159", 0.1, 1),
        (lambda u: f"accuracy = {100 * (u > 0.3).mean():.6f}", 0.01, 1),
    ],
    ids=["one", "two", "one twice", "converged", "few values"],
)
def test_only_digits_that_depend_on_the_start_count(printed, low, high):
    book, *others = map(printed, np.random.default_rng(1).random((30, 30)))
    assert low <= luck.chance(matched(book, book), [matched(book, o) for o in others]) <= high


def test_a_short_number_somewhere_in_a_long_output_is_no_match():
    output = "\n".join(f"{x:.2f}" for x in np.linspace(0, 1, 101))
    assert not luck.is_pinned(matched("0.37", output)) and luck.is_pinned(matched("0.37", "0.37"))
