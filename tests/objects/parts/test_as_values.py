"""Networks and structs where MATLAB takes any value."""

import numpy as np
from support import port_and_run

import nntoolbox as nn


def test_a_struct_a_handle_and_a_network_are_one_by_one():
    v = port_and_run(
        "s.a = 1:3; net = newff([0 1], [3 1]); n = [size(s); size(@sin); size(net); size(net.b)];"
    )
    assert v["n"].tolist() == [[1, 1], [1, 1], [1, 1], [2, 1]]


def test_all_the_weights_of_one_kind_save_as_a_cell():
    net = nn.newff([[0, 1]], [3, 1])
    nn.save("weights", IW=net.IW)
    np.testing.assert_array_equal(nn.load("weights")["IW"][0, 0], net.IW[0, 0])
