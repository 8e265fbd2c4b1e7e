"""The quick forms that ported loops use give MATLAB's values and errors."""

import itertools
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_array_equal
from support import port_and_run, run_ported

from nntoolbox import colon, matlab, save
from nntoolbox.matlab import among, assign, between, grown, index


def test_a_range_of_subscripts_is_the_list_of_them():
    def outcome(function):
        try:
            return function().tolist()
        except IndexError as error:
            return str(error)

    for limits in itertools.product([-1, 0, 1, 2, 5, 2.0], [-2, -1, 0, 1, 3], [-1, 0, 1, 4, 4.5]):
        for given in (limits, limits[::2]):
            assert outcome(lambda: between(*given)) == outcome(lambda: among(colon(*given)))  # noqa: B023


@pytest.mark.parametrize("length", [3, 100])
@pytest.mark.parametrize("bad", [0, 1.5, -1, np.nan, np.inf])
def test_short_and_long_lists_refuse_the_same_subscripts(length, bad):
    with pytest.raises(IndexError, match="not a whole number from 1 up"):
        index(np.ones((1, 5)), np.array([[2.0] * length + [bad]]))


@pytest.mark.parametrize("seed", range(20))
def test_growth_in_any_order_keeps_the_elements_and_fills_with_zeros(seed):
    rng = np.random.default_rng(seed)
    A, expected = np.ones((1, 1)), np.zeros((200, 200))
    expected[0, 0] = 1
    for value in range(2, 60):
        i, j = (int(n + rng.choice([0, 0, 1, 2])) for n in A.shape)
        if value % 2:
            A = assign(A, i, j, value)
        else:
            A = grown(A, i, j)
            A[i - 1, j - 1] = value
        expected[i - 1, j - 1] = value
        assert_array_equal(A, expected[:i, :j])


def test_a_column_that_was_taken_out_stays_as_it_was():
    script = """A=[1 2;3 4];
    for k=1:2, c=A(:,k); r=A(k,:); A(:,k)=A(k,1:2)'*10; A(:,end+1)=c; s{k}=r; A(k,:)=-r(1); end
    B=A; A(:,end+1)=7; B(:,end+1)=8; r=[s{:}];"""
    found = port_and_run(script)
    assert_array_equal(found["A"], [[-1, 200, -1, -1, 7], [-20, -20, -20, -20, 7]])
    assert_array_equal(found["B"][:, -1], [8, 8])
    assert_array_equal(found["r"], [[1, 2, 20, 4, 3]])


@pytest.mark.parametrize(
    ("code", "want"),
    [
        ("for k = 1:1, [A(k,:), A(k+1,:)] = swap(A(k,:), A(k+1,:)); end, x = A;", [[3, 4], [1, 2]]),
        ("[A(1), x] = swap(A, 9);", [[1, 2], [3, 4]]),
        ("s.a = [1 2]; [s.a(1), s.b] = swap(s.a, 9); x = s.b;", [[1, 2]]),
        ("c = {A}; x = c; c(2) = {1}; x([]) = []; c{1}(1) = 0; x = x{1};", [[1, 2], [3, 4]]),
        ("x = A; A(:, []) = []; y = A; y(1) = 0;", [[1, 2], [3, 4]]),
    ],
)
def test_a_write_does_not_reach_another_value(code, want):
    found = port_and_run(f"A = [1 2; 3 4]; {code}", swap="function [b, a] = swap(a, b)")
    assert_array_equal(found["x"], want)


def test_a_matrix_that_is_filled_after_a_load_has_numpys_subscripts():
    save("data", n=2)
    found = port_and_run("load data\nfor k = 1:2, Y(:, k) = [k; 5]; x = num2str(Y(1, k)); end")
    assert found["x"] == "2" and "Y[0, k - 1]" in Path("script.py").read_text()
    save("data", n=2, Y=np.full((2, 3), 7.0))
    with pytest.raises(ValueError, match="now holds Y too. Port it again"):
        run_ported("script")


@pytest.mark.parametrize("name", ["sum", "prod", "mean", "median", "cumsum", "cumprod"])
def test_dim_may_be_given_by_name(name):
    A = np.array([[1.0, 2, 6], [3, 5, 4]])
    expected = getattr(np, name)(A, axis=1).reshape(2, -1)
    assert_array_equal(getattr(matlab, name)(A, dim=2), expected)


def test_dim_may_be_given_by_name_after_a_second_argument():
    A = np.array([[1.0, 2, 3], [9, 5, 1]])
    assert_array_equal(matlab.max(A, [], dim=2), [[3], [9]])
    assert_array_equal(matlab.std(A, dim=2), [[1], [4]])


@pytest.mark.parametrize("length", [2, 60])
def test_the_norm_of_a_short_or_long_vector_neither_overflows_nor_hides_nan(length):
    assert matlab.norm(np.full((1, length), 1e200)) == pytest.approx(1e200 * length**0.5)
    assert np.isnan(matlab.norm(np.array([[np.inf] * length + [np.nan]])))


def test_a_moving_average_is_the_same_with_and_without_its_state():
    x = np.sin(np.arange(20.0))[:, np.newaxis]
    [y, _] = matlab.filter([[1, 2, 3]], 4, x, nargout=2)
    np.testing.assert_allclose(matlab.filter([[1, 2, 3]], 4, x), y)


def test_a_vector_may_be_written_over_itself_in_another_order():
    found = port_and_run("u = [1 2 3]; u([3 2 1]) = u; s.v = [1 2 3]; s.v(3:-1:1) = s.v;")
    assert found["u"].tolist() == found["s"].v.tolist() == [[3, 2, 1]]
