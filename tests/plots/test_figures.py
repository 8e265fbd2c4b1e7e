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


@pytest.mark.parametrize(
    ("first", "backend"),
    [("", "module://matplotlib_inline.backend_inline"), ("import matplotlib; ", "nbagg")],
)
def test_jupyters_backend_is_not_inherited(first, backend):
    code = f"{first}import nntoolbox as nn; nn.plot([1, 2]); nn.show_figures('lab')"
    environment = os.environ | {"MPLBACKEND": backend}
    subprocess.run([sys.executable, "-c", code], env=environment, check=True, capture_output=True)
    assert Path("lab_figure_1.png").exists()


def test_a_notebook_shows_each_picture_at_a_pause_once(monkeypatch):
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
            m.pause()
        nn.show_figures()
    assert titles == ["a", "b"]
