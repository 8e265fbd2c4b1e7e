"""``try`` and ``catch``, and ``persistent``."""

import numpy as np
import pytest
from support import port_and_run

from nntoolbox.core.errors import Unsupported

FAIL = "function y = fail(k)\nif k > 2, error('lab:big', '%d is too big', k); end\ny = k;"
COUNT = "function y = tally\npersistent n\nif isempty(n), n = 0; end\nn = n + 1; y = n;"


@pytest.mark.parametrize(
    ("code", "want"),
    [
        ("try, x = 1; catch, x = 2; end", 1),
        ("try x = fail(3); catch x = 2; end", 2),
        ("x = 5; try, x = fail(3); end", 5),
        ("try, fail(3); catch ME, x = ME.message; end", "3 is too big"),
        ("try\nfail(4);\ncatch ME % why\nx = ME.identifier;\nend", "lab:big"),
        ("x = 1; try\nfail(4);\ncatch % why\nx\nend", 1),
        ("try, error('100%'); catch, x = lasterr; end", "100%"),
        ("try, try, fail(3); catch a, rethrow(a); end, catch b, x = b.identifier; end", "lab:big"),
        ("try, throw(MException('a:b', 'n=%d', 2)); catch e, x = getReport(e); end", "n=2"),
        ("try, load nothing.mat; catch, x = 7; end", 7),
        ("for k = 1:4, try, x(k) = fail(k); catch, continue; end, end", [[1, 2]]),
        ("x = [0 0]; v = [1 2 3]; try, x(3) = fail(v(3)); end", [[0, 0]]),
        ("s.a = 1; try, s.b.c = fail(3); end, x = isfield(s, 'b');", False),
        ("try, s.a = fail(3); end, x = exist('s', 'var');", 0),
        ("eval('x = fail(1);', 'x = 5;'); eval('x = fail(3);', 'x = x + 1;');", 2),
        ("a = 2; try, a = [1 2; 3 4]; fail(3); a = 1; catch, x = a*a; end", [[7, 10], [15, 22]]),
        ("x = 1; try, return; catch, x = 2; end, x = 3;", 1),
        ("a = 4; save f a; a = 0; try, load f; a = fail(a); catch, x = a; end", 4),
    ],
)
def test_what_is_left_after_try(code, want):
    np.testing.assert_array_equal(port_and_run(code, fail=FAIL)["x"], want)


def test_an_error_of_arithmetic_is_caught_in_matlabs_terms_and_not_in_silence():
    with pytest.warns(UserWarning, match="catch took this error"):
        variables = port_and_run("a = [1 2]; try, b = a(1, 3); catch e, x = e.message; end")
    assert "past the end" in variables["x"]


def test_the_wording_of_a_fault_does_not_make_it_a_limit():
    with pytest.warns(UserWarning, match="complex"):
        assert port_and_run("s.a = 1; try, x = s.complex; catch, x = 2; end")["x"] == 2


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("sqrt(-1)", "complex"),
        ("corner(ones(2, 2, 2))", "for a matrix"),
        ("2^[1 2; 3 4]", "whole power"),
        ("[4 1; 1 3]^0.5", "whole power"),
        ("1:NaN", "not defined"),
        ("str2num('sqrt(-1)')", "complex"),
        ("str2num('besselh(1, 2)')", "besselh"),
        ("sum(1:3, lower('NATIVE'))", "native"),
        ("zeros(2, lower('INT8'))", "int8"),
        ("struct('a', {1, 2}); x = x.a", "one struct"),
        ("bi2de([1 2])", "0 and 1"),
    ],
)
def test_what_matlab_would_compute_is_not_caught(code, cause):
    corner = "function y = corner(A)\ny = 2 * A(end, 1);"
    with pytest.raises(Unsupported, match=cause):
        port_and_run(f"try, x = {code}; catch, x = 0; end", corner=corner)


@pytest.mark.parametrize(
    ("between", "want"),
    [("", 3), ("n = 9;", 3), ("clear tally", 1), ("clear functions", 1), ("clear all", 1)],
)
def test_a_persistent_variable_lasts_until_it_is_cleared(between, want):
    code = f"clear all\nouter; outer; other;\n{between}\nx = outer;"
    outer, other = "function y = outer\ny = tally;", COUNT.replace("tally", "other")
    assert port_and_run(code, tally=COUNT, outer=outer, other=other)["x"] == want
