"""Every test and docstring example starts as a fresh script does, in an empty folder."""

import os
import sys

import numpy as np
import pytest

import nntoolbox
from nntoolbox import matlab
from nntoolbox.core.streams.shared import shared
from nntoolbox.files.paths import forget_search_folders

os.environ["MPLBACKEND"] = "Agg"


@pytest.fixture
def earliest_release():
    """Each network follows the first release that had its call."""
    nntoolbox.use_release(2)


@pytest.fixture(autouse=True)
def fresh_start(tmp_path, monkeypatch, doctest_namespace):
    monkeypatch.chdir(tmp_path)
    forget_search_folders()
    nntoolbox.use_release(None)
    shared.restart()
    matlab.format()
    matlab.clear_globals()
    doctest_namespace.update({name: getattr(nntoolbox, name) for name in nntoolbox.__all__}, np=np)
    doctest_namespace["matlab"] = matlab
    yield
    if "matplotlib.pyplot" in sys.modules:
        sys.modules["matplotlib.pyplot"].close("all")
        nntoolbox.show_figures()  # forgets the pictures kept at a pause
