"""Where Octave cannot be the judge: values from MATLAB's manual, definitions and refusals."""

import io

import numpy as np
import pytest
from scipy import stats

from nntoolbox import matlab as m
from nntoolbox.core.containers import Handle, Struct, cell_of, structs
from nntoolbox.core.linalg import solution_and_rank
from nntoolbox.matlab.registry import BUILTINS

nan, inf = np.nan, np.inf
NOTHING = np.zeros((0, 0))
GAPS = [[1, nan], [3, 4], [8, 6]]
X = np.array([[1, 2.5, 3], [2, 1.1, 7], [4, 4.3, 1], [3, 9.7, 2], [8, 1.3, 6]])


def c(*items):
    return cell_of(items)


CALLS = [
    ("xcorr", [[[1, 2, 3]]], [[3, 8, 14, 8, 3]]),
    ("xcorr", [[[1], [2], [3]], [[0], [1]]], [[0], [1], [2], [3], [0]]),
    ("xcorr", [[[1, 2, 3]], 1, "unbiased"], [[4, 14 / 3, 4]]),
    ("xcorr", [[[1, 2]], 2, "coeff"], [[0, 0.4, 1, 0.4, 0]]),
    ("mean", [NOTHING], nan),
    ("mean", [np.zeros((0, 2))], [[nan, nan]]),
    ("median", [NOTHING], nan),
    ("mode", [NOTHING], nan),
    ("mean", ["ac"], 98),
    ("mean", [GAPS, "omitnan"], [[4, 5]]),
    ("sum", [GAPS, "all", "omitnan"], 22),
    ("max", [GAPS, NOTHING, "all"], 8),
    ("max", [GAPS, NOTHING, "includenan"], [[8, nan]]),
    ("any", [[[0, 0], [0, 1]], "all"], 1),
    ("cumsum", [[[1, 2, 3]], "reverse"], [[6, 5, 3]]),
    ("nansum", [GAPS, 2], [[1], [7], [14]]),
    ("nanmean", [[[nan, 1], [nan, 2]]], [[nan, 1.5]]),
    ("nanmedian", [GAPS], [[3, 5]]),
    ("nanvar", [GAPS], [[13, 2]]),
    ("nanstd", [GAPS, 1, 2], [[0], [0.5], [1]]),
    ("nanmax", [GAPS], [[8, 6]]),
    ("nanmin", [GAPS, NOTHING, 2], [[1], [3], [6]]),
    ("rms", [[[1, 0], [7, 0]]], [[5, 0]]),
    ("var", [[[1, 3]], [[1, 3]]], 0.75),
    ("cov", [[[1, 2, 3]], [[2, 4, 6]]], [[1, 2], [2, 4]]),
    ("diff", [[[4, 1, 7], [2, 9, -3]], 2], [[10, -18]]),
    ("round", [[[1234.567, 0.012345]], 2, "significant"], [[1200, 0.012]]),
    ("round", [[[1.256, 1e308]], 2], [[1.26, 1e308]]),
    ("de2bi", [[[6, 1]], 4, "left-msb"], [[0, 1, 1, 0], [0, 0, 0, 1]]),
    ("bi2de", [[[0, 1, 1], [1, 0, 0]]], [[6], [1]]),
    ("normpdf", [[[0, 3]], 1, 2], stats.norm.pdf([[0, 3]], 1, 2)),
    ("normcdf", [[[0, 3]], 1, 2], stats.norm.cdf([[0, 3]], 1, 2)),
    ("norminv", [[[0.1, 1]], 1, 2], stats.norm.ppf([[0.1, 1]], 1, 2)),
    ("movmean", [[[4, 8, 6, -2]], [[2, 0]]], [[4, 6, 6, 4]]),
    ("movmean", [[[4, 8, 6, -2]], 2], [[4, 6, 7, 2]]),
    ("zeros", [1, 2, "double"], [[0, 0]]),
    ("normalize", [[[1], [nan], [2], [3]]], [[-1], [nan], [0], [1]]),
    ("normalize", [[[1, 2, 5], [0, 4, 2]], 2, "range", [[-1, 1]]], [[-1, -0.5, 1], [-1, 1, 0]]),
    ("normalize", [[[1, 5]], "center"], [[-2, 2]]),
    ("interp2", [[[0, 1, 2]], [[0, 1]], [[0, 1, 4], [2, 3, 6]], 1.5, 0.5, "spline"], 3.25),
    ("bitget", [11, [[1, 2, 3, 4]]], [[1, 1, 0, 1]]),
    ("histc", [2, [[1, 2, 3]]], [[0, 1, 0]]),
    ("accumarray", [[[1], [3]], [[5], [6]], NOTHING, Handle(m.max), -1], [[5], [-1], [6]]),
    ("confusionmat", [[[1, 1, 3, nan]], [[1], [3], [3], [1]]], [[1, 1], [0, 1]]),
    ("confusionmat", [[[1, 1, 3]], [[1, 3, 3]], "order", [[3, 1]]], [[1, 0], [1, 1]]),
    ("confusionmat", [c("z", "z", "a"), c("z", "a", "a")], [[1, 1], [0, 1]]),
    ("pdist2", [[[0, 0], [1, 1]], [[3, 4]], "cityblock"], [[7], [5]]),
    ("pdist2", [[[0, nan]], [[3, 4]], "chebychev"], nan),
    ("pdist", [[[0, 0], [3, 4], [0, 1]], "squaredeuclidean"], [[25, 1, 18]]),
    ("squareform", [[[0, 2], [2, 0]]], 2),
    ("smooth", [[[1, 2, 6, 3, 8, 1]]], [[1], [3], [4], [4], [4], [1]]),
    ("interp1", [[[0, 1, 2]], [[0, 1, 4]], 3, "spline"], 9),
    ("norm", [[[3e-200, 4e-200]]], 5e-200),
    ("norm", [[[1, nan], [3, 4]]], nan),
    ("sortrows", [[[1, 9], [2, 0]], "descend"], [[2, 0], [1, 9]]),
    ("contains", [c("tansig", "purelin"), "SIG", "IgnoreCase", True], [[1, 0]]),
    ("cell2mat", [cell_of([m.ones(1, 2), 4, 3, m.zeros(1, 2)], (2, 2))], [[1, 1, 3], [4, 0, 0]]),
    ("str2double", ["1d2"], 100),
    ("str2num", ["[0.77710.5336]"], NOTHING),
    ("num2str", [[[1, -1, 1]]], "1 -1  1"),
    ("num2str", [[[-10, 200]]], "-10  200"),
    ("num2str", [[[1, nan]]], "1  NaN"),
    ("num2str", [[[0.81472, 0.90579]]], "0.81472     0.90579"),
    ("int2str", [[[-1.2, 0.7]]], "-1  1"),
    ("mat2str", ["it's"], "'it''s'"),
    ("mat2str", [NOTHING], "zeros(0,0)"),
    ("sprintf", ["%2$s %1$d", 1, "b"], "b 1"),
    ("sprintf", ["%d %s", 1.5, np.pi], "1.500000e+00 3.141593e+00"),
    ("upper", ["straße"], "STRAßE"),
    ("datestr", [0.75], " 6:00 PM"),
    ("nargchk", [1, 2, 2], ""),
    ("clusterdata", [[[0], [1], [5]], "MaxClust", 2, "Linkage", "ward"], [[2], [2], [1]]),
]


@pytest.mark.parametrize(("name", "args", "want"), CALLS, ids=[call[0] for call in CALLS])
def test_value(name, args, want):
    got = BUILTINS[name].function(*args)
    if isinstance(want, str):
        assert got == want
    else:
        assert np.shape(got) == np.shape(want)
        np.testing.assert_allclose(got, want, 1e-12)


@pytest.mark.parametrize("degree", [3, 4])
def test_polyfit_keeps_every_term_over_years(degree):
    years = np.arange(1990.0, 2011)[np.newaxis]
    t = (years - 2000) ** 3 / 1000
    np.testing.assert_allclose(m.polyval(m.polyfit(years, t, degree), years), t, atol=1e-3)


def test_polyfit_centres_and_gives_standard_errors():
    x, y = X[:, :1], X[:, 1:2]
    p, S, mu = m.polyfit(x, y, 1, nargout=3)
    fit, delta = m.polyval(p, x.mean(), S, mu, nargout=2)
    spread = np.sqrt(np.polyfit(x[:, 0], y[:, 0], 1, full=True)[1][0] / 3)
    np.testing.assert_allclose([fit, delta], [y.mean(), spread * np.sqrt(1 + 1 / 5)])


def test_polyfit_warns_of_too_few_points():
    with pytest.warns(RuntimeWarning, match="not unique"):
        p = m.polyfit([[1, 2]], [[3, 5]], 3)
    np.testing.assert_allclose(m.polyval(p, [[1, 2]]), [[3, 5]])


def test_the_rank_of_a_solution_is_told():
    assert solution_and_rank(np.ones((3, 2)), np.ones((3, 1)))[1] == 1
    assert solution_and_rank(X, np.ones((5, 1)))[1] == 3


def test_eig_is_in_order_for_what_is_symmetric_to_rounding():
    for seed in range(20):
        data = np.random.default_rng(seed).random((9, 4))
        assert m.issorted(m.eig(np.corrcoef(data.T)))
        assert m.issorted(m.eig(data.T @ np.diag(data[:, 0]) @ data))
    A = np.array([[1e20, 1], [0, 1]])  # not symmetric, though its corners are small
    assert m.eig(A)[0, 0] == 1e20


def test_p_values():
    want = stats.pearsonr(X[:, 0], X[:, 2])
    np.testing.assert_allclose(m.corr(X[:, :1], X[:, 2:], nargout=2)[1], want.pvalue)


def test_unique_names_first_places_in_columns():
    values, i, j = m.unique([[9, 2, 9, 5]], "stable", nargout=3)
    assert [values.tolist(), i.tolist()] == [[[9, 2, 5]], [[1], [2], [4]]]
    assert j.tolist() == [[1], [2], [1], [3]]


def test_what_is_repeated_can_be_changed_in_one_place():
    one = Struct(w=m.ones(1, 2))
    assert m.put(m.repmat(c(one), 1, 2), [1], "w", (1,), 7)[0, 1].w[0, 0] == one.w[0, 0] == 1
    for twice in m.repmat(one, 1, 2), m.struct("w", X, "k", c(1, 2)):
        twice[0, 0].w[0, 0] = 7
        assert twice[0, 1].w[0, 0] == 1
    assert m.isequal(m.repmat(Struct(a=1), 1, 2), structs([Struct(a=1), Struct(a=1)]))


@pytest.mark.parametrize(
    ("name", "args", "cause"),
    [
        ("strtrim", [5], "needs text"),
        ("strrep", [c(1), "a", "b"], "one row of text"),
        ("ones", [2, "uint8"], "double"),
        ("sum", [c(1)], "cell array"),
        ("sort", [c(1, 2)], "one row of text"),
        ("sort", [1, "down"], "ascend descend"),
        ("std", [X, 2], "dimension comes third"),
        ("fieldnames", [X], "needs a struct"),
        ("reshape", [X, 2, NOTHING], "15 elements"),
        ("roots", [[[1, 0, 1]]], "complex"),
        ("perms", [m.ones(1, 30)], "rows"),
        ("bin2dec", ["12"], "base 2"),
        ("str2num", ["sqrt(-1)"], "complex"),
        ("str2num", ["1+2i"], "complex"),
        ("str2num", ["disp(1)"], "disp cannot be used"),
        ("str2num", ["(" * 5000 + "1" + ")" * 5000], "nested"),
        ("cellfun", [Handle(m.zeros), c(2)], "UniformOutput"),
        ("assert", [False, "need %d", 3], "need 3"),
    ],
    ids=lambda value: value[:16] if isinstance(value, str) else "",
)
def test_a_wrong_argument_is_named(name, args, cause):
    with pytest.raises((TypeError, ValueError, RuntimeError), match=cause):
        BUILTINS[name].function(*args)


@pytest.mark.parametrize(
    ("name", "good", "bad"),
    [
        ("interp1", [None, None, None, "Spline", "extrap"], [None, None, None, "makima"]),
        ("unique", ["text", "rows"], [None, "legacy"]),
        ("sum", [None, None], [None, "native"]),
        ("cellfun", ["length", None, "UniformOutput", None], [None, None, "ErrorHandler", None]),
        ("datenum", [None], ["31-Dec-1994"]),
    ],
)
def test_a_form_is_refused_before_running(name, good, bad):
    assert BUILTINS[name].check(good, 1) is None
    assert BUILTINS[name].check(bad, 1)


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.mark.parametrize(
    ("typed", "want"),
    [("5 -2", 3), ("[5 -2]", [[5, -2]]), ("2^-1;", 0.5), ("'a''b'", "a'b"), ("", NOTHING)],
)
def test_input_reads_an_expression(typed, want, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO(typed + "\n"))
    assert m.isequal(m.input("? "), want)


def test_input_says_what_is_wrong_and_asks_again(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", Terminal("[0.77710.5336]\n1 2\nlr\n7\n"))
    assert m.input() == 7
    printed = capsys.readouterr().out
    assert all(cause in printed for cause in ("space is missing", "in brackets", "variables"))


@pytest.mark.parametrize("keyboard", [io.StringIO, Terminal])
def test_pause_goes_on_at_the_end_of_input(keyboard, monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", keyboard(""))
    m.pause()
    assert ("Press Enter" in capsys.readouterr().out) == (keyboard is Terminal)
