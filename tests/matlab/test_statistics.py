"""Statistics where Octave has no such function, or is not MATLAB."""

import io
import os
from pathlib import Path

import numpy as np
import pytest
from support import check_case, port_and_run, script_cases

from nntoolbox import matlab as m
from nntoolbox import rand, rng
from nntoolbox.cli import main
from nntoolbox.core.containers import cell_of

nan = np.nan
# Hald's cement data (Woods, Steinour and Starke, 1932), with the figures of MATLAB's manual.
HALD = np.array(
    [
        [7, 1, 11, 11, 7, 11, 3, 1, 2, 21, 1, 11, 10],
        [26, 29, 56, 31, 52, 55, 71, 31, 54, 47, 40, 66, 68],
        [6, 15, 8, 8, 6, 9, 17, 22, 18, 4, 23, 9, 8],
        [60, 52, 20, 47, 33, 22, 6, 44, 22, 26, 34, 12, 12],
    ],
    float,
).T
CLASSES = np.repeat([5.0, 2, 9], [20, 31, 9])[:, np.newaxis]


@pytest.mark.parametrize("case", script_cases("statistics"))
def test_script(case, capsys):
    check_case(case, capsys)


def test_principal_components_have_the_manuals_signs():
    coeff, _, latent = m.pca(HALD, nargout=3)
    np.testing.assert_allclose(coeff[0], [-0.0678, -0.6460, 0.5673, 0.5062], atol=5e-5)
    np.testing.assert_allclose(latent.T, [[517.7969, 67.4964, 12.4054, 0.2372]], atol=5e-5)
    np.testing.assert_allclose(m.princomp(HALD), coeff)
    np.testing.assert_allclose(m.pcacov(m.cov(HALD)), coeff, atol=1e-10)


def test_pca_leaves_out_a_row_with_a_gap():
    coeff, score = m.pca(np.vstack([HALD, [1, nan, 2, 3]]), nargout=2)
    np.testing.assert_allclose(coeff, m.pca(HALD))
    assert np.isnan(score).any(1).tolist() == [False] * 13 + [True]


def test_few_samples_give_few_components_except_in_princomp():
    assert m.pca(HALD[:3]).shape == (4, 2)
    coeff, score, latent = m.princomp(HALD[:3], nargout=3)
    np.testing.assert_allclose(coeff.T @ coeff, np.eye(4), atol=1e-12)
    assert not score[:, 2:].any() and not latent[2:].any()


@pytest.mark.parametrize("seed", range(5))
def test_perfcurve_is_scikit_learns(seed):
    metrics, draws = pytest.importorskip("sklearn.metrics"), np.random.default_rng(seed)
    labels, scores = draws.integers(1, 4, 40), draws.integers(0, 12, 40) / 12  # with ties
    X, Y, T, area = m.perfcurve(labels, scores, 2, nargout=4)
    want = metrics.roc_curve(labels == 2, scores, drop_intermediate=False)
    np.testing.assert_allclose(np.hstack([X, Y]).T, want[:2])
    np.testing.assert_allclose(T.ravel(), [scores.max(), *want[2][1:]])
    assert area == pytest.approx(metrics.roc_auc_score(labels == 2, scores))


def test_perfcurve_of_names_on_other_axes():
    labels, scores = cell_of(["ill", "well", "ill", "well"]), [[0.9, 0.8, 0.7, nan]]
    X, Y = m.perfcurve(labels, scores, "ill", "xCrit", "reca", "yCrit", "prec", nargout=2)
    np.testing.assert_allclose(np.hstack([X, Y]).T, [[0, 0.5, 0.5, 1], [nan, 1, 0.5, 2 / 3]])


def test_classperf_has_predictions_in_rows():
    cp = m.classperf([[1, 1, 1, 2, 2, 3]], [[1, 1, 2, 2, 1, 3]])
    assert cp.CountingMatrix.tolist() == [[2, 1, 0], [1, 1, 0], [0, 0, 1], [0, 0, 0]]
    assert [cp.CorrectRate, cp.Sensitivity, cp.Specificity] == pytest.approx([2 / 3] * 3)
    assert m.classperf([[1, 1, 2]], [[1, 2, 2]], "Positive", 2).Sensitivity == 1


@pytest.mark.parametrize("folds", [2, 7, 10])
def test_folds_hold_each_sample_once_and_each_class_evenly(folds):
    c = m.cvpartition(CLASSES, "KFold", folds)
    held = np.hstack([m.test(c, k + 1) for k in range(folds)])
    assert (held.sum(1) == 1).all() and (held.sum(0) == c.TestSize).all()
    assert (m.training(c, 2) == ~held[:, [1]]).all()
    for samples in (held, *(held[CLASSES.ravel() == k] for k in (5, 2, 9))):
        assert np.ptp(samples.sum(0)) <= 1


@pytest.mark.parametrize(("amount", "total"), [(0.3, 18), (0.29, 17), (7, 7)])
def test_holding_out_takes_a_share_of_each_class(amount, total):
    held = m.test(m.cvpartition(CLASSES, "HoldOut", amount))
    assert held.sum() == total
    for k in (5, 2, 9):
        assert abs(held[k == CLASSES].sum() - (k == CLASSES).sum() * total / 60) < 1


def test_datasample_draws_as_randi_and_randperm():
    for options, draw in [
        ((), lambda: m.randi(13, 1, 5)),
        (("Replace", 0), lambda: m.randperm(13, 5)),
    ]:
        rng(4)
        rows, places = m.datasample(HALD, 5, *options, nargout=2)
        rng(4)
        assert (places == draw()).all() and (rows == HALD[places[0].astype(int) - 1]).all()
    taken = m.datasample([[1, 2, 3, 4]], 2, "Replace", False, "Weights", [[0, 1, 0, 5]])
    assert sorted(taken[0]) == [2, 4]


def test_cutting_a_tree():
    Z = [[4, 5, 1], [1, 3, 1], [6, 7, 2.0616], [2, 8, 2.5]]
    assert m.cluster(Z, "MaxClust", [[1, 2, 3]]).T.tolist() == [
        [1] * 5,
        [2, 1, 2, 2, 2],
        [2, 3, 2, 1, 1],
    ]
    assert len(np.unique(m.cluster(Z, "Cutoff", 2.5, "Criterion", "distance"))) == 2
    assert len(np.unique(m.cluster(Z, "Cutoff", 0.8))) == 3


def test_a_dendrogram_gathers_samples_into_its_leaves():
    Z = m.linkage(HALD, "average")
    lines, leaf, order = m.dendrogram(Z, 4, nargout=3)
    clusters = m.cluster(Z, "MaxClust", 4)
    assert ((leaf == leaf.T) == (clusters == clusters.T)).all()
    assert sorted(order[0]) == [1, 2, 3, 4]
    assert [m.get(h, "YData").max() for h in np.sort(lines, None)][-1] == Z[-1, 2]


def test_a_box_has_matlabs_quartiles_whiskers_and_outliers():
    x, groups = [[1, 2, 3, 4, 5, 30, 7, nan]], cell_of([*"bbbbbb", "a", "a"])
    parts = [np.ravel(m.get(h, "YData")).tolist() for h in m.boxplot(x, groups)[:, 0]]
    assert parts[:2] == [[5, 5], [1, 2]] and parts[5:] == [[3.5, 3.5], [30]]
    assert m.get(m.gca(), "XTickLabel").tolist() == [["b", "a"]]


def test_the_curve_of_histfit_has_the_area_of_the_bars():
    curve = m.histfit(HALD[:, 1], 5)[1, 0]
    area = m.trapz(m.get(curve, "XData"), m.get(curve, "YData"))
    assert area == pytest.approx(0.9973 * 13 * np.ptp(HALD[:, 1]) / 5, 1e-3)


@pytest.mark.parametrize(
    ("call", "complaint"),
    [
        (lambda: m.pca(HALD, "Weights", 1), "no option 'Weights'"),
        (lambda: m.pca(HALD, "NumComponents", 5), "only 4 columns"),
        (lambda: m.dummyvar([[0], [1]]), "whole numbers from 1"),
        (lambda: m.perfcurve([[0, 0]], [[1, 2]], 1), "positive class"),
        (lambda: m.classperf([[1, 2]], [[1, 1.7]]), "among the known classes"),
        (lambda: m.cvpartition(5, "HoldOut", 0.1), "empty"),
        (lambda: m.test(m.cvpartition(5, "KFold", 2), 3), "no fold 3"),
        (lambda: m.cluster(HALD, "MaxClust", 2), "tree from linkage"),
        (lambda: m.pdist(HALD[:3], "mahalanobis"), "positive definite"),
        (lambda: m.mvnpdf(HALD, [[1, 2]]), "a point is a row"),
        (lambda: m.boxplot(HALD, [[1, 2]]), "a group for each"),
        (lambda: m.randstream("mlfg6331_64"), "mt19937ar"),
    ],
)
def test_refusal(call, complaint):
    with pytest.raises((ValueError, IndexError), match=complaint):
        call()


@pytest.mark.parametrize(
    "seeding",
    [
        "RandStream.setGlobalStream(RandStream('mt19937ar', 'Seed', 7));",
        "s = RandStream.create('mt19937ar', 'seed', 7); RandStream.setDefaultStream(s)",
        "rng(7); rand(3); reset(RandStream.getGlobalStream);",
        "s = RandStream.getGlobalStream(); reset(s, 7)",
        "s = RandStream('mt19937ar', 'Seed', 7); RandStream.setGlobalStream(s); rand; reset(s);",
    ],
)
def test_a_stream_seeds_as_rng_does(seeding):
    drawn = port_and_run(f"{seeding}\nx = rand(1, 3);")["x"]
    rng(7)
    assert (drawn == rand(1, 3)).all()


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("y = abs(fft(x));", [11, 13**0.5, 3, 13**0.5]),
        ("Y = fft(uint8(x)); y = abs(Y(1:2:end)/4);", [2.75, 0.75]),
        ("Y = fft(x); Y(1) = []; y = Y.*conj(Y);", [13, 9, 13]),
        ("for k = 1:2, F(k, :) = fft(k*x, 2); end; y = abs(F(:))';", [3, 6, 1, 2]),
        ("y = abs(fftshift(fft2(reshape(x, 2, 2)))); y = y(:)';", [1, 5, 3, 11]),
    ],
)
def test_the_sizes_of_a_spectrum(code, expected):
    assert port_and_run(f"x = [1 2 3 5]; {code}")["y"].tolist() == [pytest.approx(expected)]


@pytest.mark.parametrize(
    "use", ["y = real(Y);", "y = abs(Y + 1);", "plot(Y)", "y = Y", "save f Y", "y = abs(Y*Y');"]
)
def test_a_spectrum_whose_phase_is_seen_is_refused(use, capsys):
    Path("lab.m").write_text(f"Y = fft(1:4); {use}")
    assert main(["port", "lab.m"]) == 1 and "Write abs(fft(x))" in capsys.readouterr().err


def test_dialogs_ask_on_the_terminal(monkeypatch, capsys):
    os.mkdir("runs")
    monkeypatch.setattr("sys.stdin", io.StringIO("2\nB.TXT\n\nruns\nno\n\n0.5\n\nout.mat\n"))
    found = port_and_run(
        "csvwrite('a.txt', 1); csvwrite('b.txt', 2); csvwrite('c.dat', 3);\n"
        "[name, folder] = uigetfile('*.txt', 'Data'); x = load([folder name]);\n"
        "[again, ~, kind] = uigetfile({'*.dat;*.csv', 'Old'; '*.txt', 'Text'});\n"
        "none = uigetfile; where = uigetdir;\n"
        "said = questdlg('Train again?'); usual = questdlg('Which?', 'Net', 'A', 'B', 'B');\n"
        "both = str2double(inputdlg({'Rate:', 'Epochs:'}, 'Settings', 1, {'0.1', '500'}));\n"
        "target = uiputfile('*.mat'); uiwait(errordlg({'Too', 'few'}, 'Oh'));"
    )
    got = [found[name] for name in ["x", "again", "kind", "none", "said", "usual", "target"]]
    assert got == [2, "b.txt", 2, 0, "No", "B", "out.mat"]
    assert found["where"] == os.path.abspath("runs") and found["both"].T.tolist() == [[0.5, 500]]
    out = capsys.readouterr().out
    assert "Data\n  1) a.txt\n  2) b.txt\nFile: " in out
    assert out.endswith("Too\nfew\n")


def test_everyday_names_may_still_be_variables_of_a_file(capsys):
    found = port_and_run(
        "make; load(['data' char(46) 'mat']);\n"
        "x = [training(1, 2), cluster(3), test(:, 1), square(4)];",
        make="function make\ntraining = [1 2]; cluster = 4:6; test = 7; save data",
    )
    assert found["x"].tolist() == [[2, 6, 7, -1]]
    Path("lab.m").write_text("x = test(:, 1);")
    assert main(["port", "lab.m"]) == 1 and "data.mat holds it" in capsys.readouterr().err
