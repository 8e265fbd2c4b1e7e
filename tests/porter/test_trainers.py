"""A ported trainer draws, as the original did."""

from pathlib import Path

import matplotlib.pyplot as plt
import pytest
from support import port_and_run, run_ported

from nntoolbox.cli import main

DATA = "P = [0 1 2]; T = [1 3 5]; W = 0; B = 0; n = 3;\n"
TRAIN = "[W, B] = trainbp(W, B, 'purelin', P, T, [9 2 0 0.01]);"
NET = "use_release(4); net = newff([0 2], 1, {'purelin'}); net.trainParam.epochs = 2;"


def titles():
    return [[ax.get_title() for ax in plt.figure(n).axes] for n in plt.get_fignums()]


def saved():
    return sorted(path.stem.removeprefix("script_figure_") for path in Path().glob("*.png"))


@pytest.mark.parametrize(
    ("call", "title"),
    [
        ("trainp(W, 0, P, T, -1)", "Vectors"),
        ("trainp(W, 0, P, T, [-5 20])", "Vectors"),
        ("trainp(W, 0, P, T, -tp)", "Vectors"),
        ("trainp(W, 0, P, T, tp)", "Sum-Squared"),
        ("trainp(W, 0, P, T, [])", "Sum-Squared"),
        ("trainp(W, 0, P, T)", "Sum-Squared"),
        ("trainpn(W, 0, P, T, tp)", "Vectors"),
        ("trainwh(1, 0, P(1, :), T, tp)", "Sum-Squared"),
        ("trainbp(W, 0, 'logsig', P, T, tp)", "Sum-Squared"),
        ("tbp1(W, 0, 'logsig', P, T, tp)", "Sum-Squared"),
        ("trainbpx(1, 0, 'logsig', P(1, :), T, tp)", "Training for"),
    ],
)
def test_a_classic_trainer_replaces_the_current_plot(call, title):
    data = "P = [0 0 1 1; 0 1 0 1]; T = [0 0 0 1]; W = [1 -1]; tp = 1;"
    port_and_run(f"{data} plotpv(P, T); [W, B] = {call};")
    ((top, *_),) = titles()
    assert top.startswith(title) and saved() == ["1"]


def test_the_picture_is_of_the_data_as_they_were_and_takes_the_scripts_title():
    port_and_run(f"{DATA} subplot(1, 2, 2); {TRAIN} T(1) = 99; title('mine'); subplot(1, 2, 1);")
    assert titles() == [["mine", ""]]
    assert list(plt.gcf().axes[0].lines[0].get_ydata()) == [1, 3, 5]


@pytest.mark.parametrize(
    ("code", "files"),
    [
        (f"while n, n = n - 1; {TRAIN} end", ["1"]),
        (f"for k = 1:2, figure; {TRAIN} end", ["1", "2"]),
        (f"{TRAIN} pause, {TRAIN}", ["1", "1_earlier_1"]),
        (f"for k = 1:n, {TRAIN} plot(P); end", ["1", "1_earlier_1"]),
        (f"{TRAIN} title('a'); pause, plot(P);", ["1", "1_earlier_1"]),
        (f"{NET} plot(P); for k = 1:n, net = train(init(net), P, T); plot(T); end", ["1", "2"]),
        ("use_release(4); net = train(newff([0 2], 1, {'purelin'}), P, T);", ["1"]),
        (f"{NET} net.trainParam.show = NaN; net = train(net, P, T);", []),
        ("net = feedforwardnet(2); net.divideFcn = ''; net = train(net, P, T);", []),
        ("net = newc([0 2], 2); net.trainParam.epochs = 2; net = train(net, P);", []),
    ],
)
def test_the_pictures_that_are_saved(code, files):
    port_and_run(DATA + code)
    assert saved() == files


@pytest.mark.parametrize("train", [TRAIN, "net = train(init(net), P, T);"])
def test_a_loop_draws_once(train, monkeypatch):
    curves, plot = [], plt.Axes.plot
    monkeypatch.setattr(plt.Axes, "plot", lambda *a, **k: curves.append(a) or plot(*a, **k))
    port_and_run(f"{DATA}{NET} for k = 1:20, {train} drawnow; end")
    assert len(curves) in (1, 2) and saved() == ["1"]


@pytest.mark.parametrize(
    "code",
    [
        "plot(P); net = newrb(P, T);",
        "plot(P); net = train(net, P, T);",
        "net = train(net, P, T); figure(1); hold on; plot(P);",
    ],
)
def test_release_4_draws_apart_from_the_scripts_figure(code):
    port_and_run(f"{DATA}{NET} {code} title('mine');")
    (mine,), (training,) = titles()
    assert mine == "mine" and training.startswith("Performance is")
    assert len(plt.figure(1).axes[0].lines) == 1


def test_a_held_plot_is_spared():
    port_and_run(f"{DATA} hold on; for k = 1:n, {TRAIN} plot(P, W * P); end")
    assert len(plt.gca().lines) == 3 and titles() == [[""], ["Function Approximation"]]


def test_a_trainer_without_results_gets_one_notice(capsys):
    Path("lab.m").write_text(f"{DATA}for k = 1:2\n{TRAIN.split('= ')[1]}\nend\n{TRAIN} W = 0;")
    assert main(["port", "lab.m"]) == 0
    run_ported("lab")
    (notice,) = [line for line in capsys.readouterr().err.splitlines() if "thrown away" in line]
    assert notice.startswith("lab.m:3: ") and notice.endswith("write [W, B] = trainbp(...)")
