"""A ported trainer draws, as the original did."""

from pathlib import Path

import matplotlib.pyplot as plt
import pytest
from support import port_and_run, run_ported

from nntoolbox.cli import main
from nntoolbox.plots.live import LivePlot

DATA = "P = [0 1 2]; T = [1 3 5]; W = 0; B = 0; n = 3;\n"
TRAIN = "[W, B] = trainbp(W, B, 'purelin', P, T, [9 2 0 0.01]);"
NET = "net = newff([0 2], 1, {'purelin'}); net.trainParam.epochs = 2;"


def test_a_perceptron_lab_shows_the_trained_boundary():
    port_and_run("P = [0 0 1 1; 0 1 0 1]; T = [0 0 0 1]; [W, B] = trainp([1 -1], 0, P, T, -1);")
    assert "SSE = 0" in plt.figure("TRAINP").get_suptitle()
    assert Path("script_figure_1.png").exists()


@pytest.mark.parametrize(
    ("code", "drawings"),
    [
        (TRAIN, 1),
        (f"for k = 1:30, {TRAIN} end", 1),
        (f"for j = 1:n\nfor k = 1:n\nif k > 1\n{TRAIN}\nend\nend\nend", 1),
        (f"for k = 1:n, {TRAIN} pause, end", 3),
        (f"for k = [1 5], {TRAIN} end", 2),
        (f"while n, n = n - 1; {TRAIN} end", 0),
        (f"{NET} net = train(net, P, T);", 1),
        (f"{NET} net.trainParam.show = NaN; net = train(net, P, T);", 0),
        ("net = feedforwardnet(2); net.divideFcn = ''; net = train(net, P, T);", 0),
    ],
)
def test_only_what_would_be_seen_is_drawn(code, drawings, monkeypatch):
    finished = []
    monkeypatch.setattr(LivePlot, "finish", lambda self, run: finished.append(run))
    port_and_run(DATA + code)
    assert len(finished) == drawings


def test_a_trainer_without_results_gets_one_notice(capsys):
    Path("lab.m").write_text(f"{DATA}for k = 1:2\n{TRAIN.split('= ')[1]}\nend\n{TRAIN} W = 0;")
    assert main(["port", "lab.m"]) == 0
    run_ported("lab")
    (notice,) = [line for line in capsys.readouterr().err.splitlines() if "thrown away" in line]
    assert notice.startswith("lab.m:3: ") and notice.endswith("write [W, B] = trainbp(...)")
