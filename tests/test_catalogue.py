"""The package's names, and the messages for what is not provided or does not fit."""

import os
import subprocess
import sys

import numpy as np
import pytest
from support import ROOT

import nntoolbox as nn


@pytest.mark.parametrize(
    ("name", "advice"),
    [("unconfigure", "configure"), ("nnt2ff", "newff"), ("crab_dataset", "MAT-file")],
)
def test_a_missing_network_is_refused_by_name(name, advice):
    assert not hasattr(nn, name)
    with pytest.raises(AttributeError, match=f"'{name}'.*{advice}"):
        getattr(nn, name)


def test_inputs_and_targets_need_equally_many_samples():
    with pytest.raises(ValueError, match="P and T need equally many samples"):
        nn.train(nn.newff(P := np.eye(2, 60), T := np.eye(1, 50), 3), P, T)


def test_network_objects_are_imported_at_their_first_use():
    nn.save("net.mat", net=nn.newp([[0, 1]], 1))
    code = (
        "import sys, nntoolbox as nn\n"
        "assert 'nntoolbox.objects' not in sys.modules and 'newff' in dir(nn)\n"
        "assert nn.load('net.mat')['net'](1) == 1\n"
        "from nntoolbox import *"
    )
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    subprocess.run([sys.executable, "-c", code], env=environment, check=True)
