"""Figures reach the user in a notebook, and in a program that a notebook starts."""

import os
import subprocess
import sys
import types
from pathlib import Path

import matplotlib.pyplot as plt
import pytest

import nntoolbox as nn
from nntoolbox import matlab as m
from nntoolbox.core.containers import Struct
from nntoolbox.plots.canvas.figures import keep_pictures, start_cell


@pytest.mark.parametrize(
    ("first", "backend"),
    [("", "module://matplotlib_inline.backend_inline"), ("import matplotlib; ", "nbagg")],
)
def test_jupyters_backend_is_not_inherited(first, backend):
    code = f"{first}import nntoolbox as nn; nn.plot([1, 2]); nn.show_figures('lab')"
    environment = os.environ | {"MPLBACKEND": backend}
    subprocess.run([sys.executable, "-c", code], env=environment, check=True, capture_output=True)
    assert Path("lab_figure_1.png").exists()


@pytest.mark.parametrize("seconds", [[], [2], [0.1]])
def test_a_notebook_shows_each_picture_at_a_pause_once(monkeypatch, seconds):
    titles = []

    def show(figure):
        titles.append(figure.axes[0].get_title())

    m.figure()
    monkeypatch.setitem(sys.modules, "IPython.display", types.SimpleNamespace(display=show))
    with monkeypatch.context() as notebook:
        notebook.setattr(plt, "get_backend", lambda: "inline")
        notebook.setattr(plt, "show", lambda: [show(plt.figure(n)) for n in plt.get_fignums()])
        for name in "aab":
            m.title(name)
            m.pause(*seconds)
        nn.show_figures()
    assert titles == ["a", "b"]


def test_a_cell_that_is_run_again_shows_its_picture_again(monkeypatch):
    shown = []
    m.figure()
    monkeypatch.setitem(sys.modules, "IPython.display", types.SimpleNamespace(display=shown.append))
    with monkeypatch.context() as notebook:
        notebook.setattr(plt, "get_backend", lambda: "inline")
        for cell in (lambda: m.plot(1), lambda: m.plot(1), m.gcf):
            start_cell()
            cell()
            keep_pictures()
    assert len(shown) == 2


def test_a_figure_is_wide_only_while_it_holds_the_error_surface():
    usual = list(plt.gcf().get_size_inches())
    nn.plotes([0, 1], [0, 1], [[3, 2], [2, 1]])
    assert plt.gcf().get_figwidth() > usual[0]
    m.plot(1)
    assert list(plt.gcf().get_size_inches()) == usual


def test_limits_follow_a_curve_that_is_replaced():
    curve = nn.ploterr([1, 2], None, nn.ploterr([1e6, 2]))
    assert curve.axes.get_ylim()[1] < 10
    m.set(m.plot([[0, 1000]]), "YData", [[0, 1]])
    assert plt.ylim()[1] < 2


def test_plotperf_passes_over_a_set_that_is_all_nan():
    record = Struct(epoch=[0, 1, 2], perf=[3, 2, 1], vperf=[float("nan")] * 2)
    assert len(nn.plotperf(record).axes[0].lines) == 1
