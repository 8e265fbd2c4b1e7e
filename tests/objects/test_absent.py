"""What is not provided says so, and data that does not fit says why."""

import numpy as np
import pytest

import nntoolbox as nn


@pytest.mark.parametrize(
    ("name", "advice"),
    [("selforgmap", "newsom"), ("narxnet", "delaysig"), ("iris_dataset", "MAT-file")],
)
def test_a_missing_network_is_refused_by_name(name, advice):
    assert not hasattr(nn, name)
    with pytest.raises(AttributeError, match=f"'{name}'.*{advice}"):
        getattr(nn, name)


def test_inputs_and_targets_need_equally_many_samples():
    with pytest.raises(ValueError, match="P and T need equally many samples"):
        nn.newff(np.eye(2, 60), np.eye(1, 50), 3)
