"""What ports say in plain NumPy, and that each such form is right or loud."""

from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_array_equal
from support import port_and_run, run_ported

from nntoolbox import save

DATA = np.arange(1.0, 61).reshape(10, 6)
NET = "net = newff([1 2 3], [1 2 3], 2);"
SWARM = "for i = 1:2, s(i).v = [i 1]; end\nfor i = 1:2, s(i).v = 0.5 * s(i).v; end, x = s(2).v;"


@pytest.mark.parametrize(
    ("code", "form", "x"),
    [
        ("load data\nx = D(1:4, 1)';", "x = D[:4, [0]].T", [[1, 7, 13, 19]]),
        ("load data\nx = D(1, 2);", '[D] = load_all("data", "D")', 2),
        ("load data D\nx = D(1, 2);", '[D] = load_matrices("data", "D")', 2),
        ("S = load('data'); x = S.D(2, 1);", "x = S.D[1, 0]", 7),
        ("D = load('data.txt'); x = D(1, 1:5);", "x = D[[0], :5]", [[1, 2, 3, 4, 5]]),
        ("load data\nx = D(1, 1:size(D, 2) - 4);", "x = D[[0], :-4]", [[1, 2]]),
        ("[~, cm] = confusion(eye(2), eye(2)); x = cm(1, 1) / (cm(1, 1) + 1);",
         "cm[0, 0] / (", 0.5),
        ("net = newff([1 2 3], [1 2 3], [3 2], {'tansig', 'logsig'}); x = net.numLayers;",
         '[3, 2], ["tansig", "logsig"])', 3),
        (f"{NET} x = net.layers{{length(net.layers)}}.size;", "net.layers[-1].size", 1),
        (SWARM, "s[0, i - 1].v = 0.5 * s[0, i - 1].v", [[1, 0.5]]),
        ("for k = 1:2, n.W{k} = [k 3]; end, x = n.W{2}';", "x = n.W[0, 1].T", [[2], [3]]),
        ("y = twice([1 2; 3 4]); x = y(:, 2)';", "x = y[:, [1]].T", [[4, 8]]),
        ("f = @(v) v + 1; y = f(eye(2)); x = y(1, :);", "x = y[[0], :]", [[2, 1]]),
        ("v = [5 6]; k = 0; while k < 2, k = k + 1; x = v(k); end", "x = v[0, k - 1]", 6),
        ("x = [1 9; 2 3]; x(1, find(x(1, :) > 4)) = 4;", "np.flatnonzero(", [[1, 4], [2, 3]]),
        ("A = eye(2); p = [2 1]; x = A(:, p) + A(:, p);",
         "A[:, chosen] + A[:, chosen]", 2 - 2 * np.eye(2)),
        ("n = 2; for k = 1:n, x(k) = 2 * k; end", "x = zeros_to_fill(n)", [[2, 4]]),
        ("for k = 1:2, x(k) = k; end", "for k in range(1, last_k + 1)", [[1, 2]]),
        ("b = (1:2)'; Q = 3; x = b * ones(1, Q);", "b.repeat(Q, axis=1)", [[1] * 3, [2] * 3]),
        ("x = length(find(eye(2) > 0));", "np.count_nonzero(eye(2) > 0)", 2),
        ("x = sqrt(sum([3 4] .^ 2));", "x = np.sqrt(", 5),
        ("v = [NaN -1]; x = [max(v(1), 0) min(2, v(2))];", "max(0, v[0, 0])", [[0, -1]]),
        ("A = [1 2; 3 4]; for i = 1:2, for j = 1:2, x = A(i, :) * A(:, j); end, end",
         "x = item(A[None, i - 1, :].dot(", 22),
        ("A = ones(3, 3, 2); for k = 1:2, x = A(k:k + 1, 1, k); end",
         "index(A, range(k, k + 2), 1, k)", [[1], [1]]),
        ("x = [4 9 2]; [m, j] = max(x); x(j) = 0;", "x[0, at(j)] = 0", [[4, 0, 2]]),
    ],
)  # fmt: skip
def test_a_form(code, form, x):
    save("data", D=DATA)
    save("data.txt", D=DATA)
    assert_array_equal(port_and_run(code, twice="function y = twice(x)\ny = 2 * x;")["x"], x)
    assert form in Path("script.py").read_text()


@pytest.mark.parametrize(
    ("now", "words"),
    [
        ({"D": DATA[:3], "note": "a"}, "3x6, but the code that follows takes 4 rows"),
        ({"D": DATA > 1, "note": "a"}, "D was a matrix of doubles"),
        ({"D": DATA, "note": "a", "x": 1}, "now holds x too"),
        ({"D": DATA}, "no longer holds note"),
    ],
)
def test_a_file_that_no_longer_fits_its_port_is_refused(now, words):
    save("data", D=DATA, note="a", ans=1)
    port_and_run("load data\nx = D(1:4, :); y = note;")
    save("data", **now)
    with pytest.raises((ValueError, IndexError), match=words):
        run_ported("script")


def test_a_file_may_lose_what_the_code_does_not_use():
    save("data", D=DATA, ans=1)
    port_and_run("load data\nx = D(end, :);")
    save("data", D=DATA[:2])
    assert_array_equal(run_ported("script")["x"], DATA[[1]])


def test_a_function_reads_the_same_whoever_calls_it():
    files = {"f": "function y = f(x)\ny = g(x, 2)';", "g": "function y = g(x, k)\ny = x(k, :);"}
    texts = set()
    for argument in ("eye(3)", "{1; 2}", "['ab'; 'cd']"):
        port_and_run(f"y = f({argument});", **files)
        texts.add((Path("f.py").read_text(), Path("g.py").read_text()))
    assert len(texts) == 1


def test_a_size_among_the_parameters_is_checked_once():
    f = "function y = f(n)\ny = zeros(1, n);\nfor k = 1:n, y(k) = k * n; end"
    assert_array_equal(port_and_run("x = f(2);", f=f)["x"], [[2, 4]])
    assert "for k in range(1, n + 1)" in Path("f.py").read_text()
    with pytest.raises(ValueError, match="one whole number"):
        port_and_run("x = f([2 3]);", f=f)


def test_a_long_sum_is_broken_between_its_terms():
    port_and_run("weights = 1; x = " + " + ".join(["weights * (weights - 2)"] * 6) + ";")
    lines = Path("script.py").read_text().splitlines()
    assert max(map(len, lines)) <= 100 and lines[-1].lstrip().startswith("+ weights")


@pytest.mark.parametrize("code", ["t = s; t = t.w; t(1) = 9;", "t = c; t = t{1}'; t(1) = 9;"])
def test_a_container_that_is_replaced_by_its_content_leaves_its_copies_alone(code):
    start = "s = same(struct('w', [1 2])); c = same({[1 2]});"
    found = port_and_run(f"{start} {code} x = [s.w c{{1}}];", same="function x = same(x)")
    assert_array_equal(found["x"], [[1, 2, 1, 2]])


@pytest.mark.parametrize(
    ("code", "x"),
    [
        ("for k = 1:3, y(k) = k; if k == 2, break, end, end, x = y;", [[1, 2]]),
        ("for k = 1:3, y(k) = k; x(k) = numel(y); end", [[1, 2, 3]]),
        ("for k = 1:3, y(k) = k; x(k) = y(end); end", [[1, 2, 3]]),
        ("for k = 1:2, y(k) = k > 1; end, x = islogical(y);", True),
        ("w = 'ab'; for k = 1:2, x(k) = w(k); end", "ab"),
        ("for n = [3 1], for k = 1:n, x(k) = n; end, end", [[1, 3, 3]]),
        ("x = [5; 6]; for k = 1:3, x(k) = k; end", [[1], [2], [3]]),
        ("x = 2; for k = 1:x, x(k) = 7; end", [[7, 7]]),
        ("for k = 1:3, ans(k) = k; [7 8]; end, x = ans;", [[7, 8]]),
        ("try, for k = 1:3, x(k) = k; assert(k < 2); end, end", [[1, 2]]),
        ("for k = 1:3, y(k) = k; if k == 2, save kept y, end, end, load kept\nx = y;", [[1, 2]]),
    ],
)
def test_a_row_is_made_before_its_loop_only_where_that_cannot_show(code, x):
    assert_array_equal(port_and_run(code)["x"], x)


def test_a_range_reaches_a_function_handle_as_a_row():
    f = "function y = f(g)\nfor k = 1:2, y = g(1:k); end"
    assert_array_equal(port_and_run("x = f(@(v) v);", f=f)["x"], [[1, 2]])


@pytest.mark.filterwarnings("ignore:invalid value")
@pytest.mark.parametrize(
    "code",
    [
        "for i = 1:2, for j = 1:2, x = w * v; end, end",
        "for i = 1:2, for j = 1:2, x = (v' * w)'; end, end",
        "x = sum(w) * v;",
        "x = product(w, v);",
        "x = product(v', w)';",
    ],
)
def test_a_1x1_zero_times_nan_or_inf_is_nan(code):
    product = "function y = product(a, b)\ny = a * b;"
    found = port_and_run(f"w = zeros(1, 1); v = [NaN Inf 1]; {code}", product=product)
    assert_array_equal(found["x"], [[np.nan, np.nan, 0]])
