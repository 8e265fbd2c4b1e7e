"""What is converted, what is refused, and how several results behave."""

import pickle
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_array_equal
from support import START, P, T

import nntoolbox as nn


@pytest.mark.filterwarnings("ignore::PendingDeprecationWarning")
@pytest.mark.parametrize(
    "convert",
    [list, np.array, np.matrix, pd.DataFrame, lambda x: np.array(x, dtype=bool),
     lambda x: np.array(x, dtype=np.uint8), lambda x: pd.DataFrame(x, dtype="Int64")],
)  # fmt: skip
def test_containers_convert(convert):
    result = nn.deltatan(convert([[0, 1], [1, 0]]), convert([[1, 1], [1, 0]]))
    assert (type(result), result.dtype) == (np.ndarray, np.float64)
    assert_array_equal(result, [[1, 0], [0, 0]])


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: nn.sumsqr(["1", "2"]), "A must hold real numbers, but holds text"),
        (lambda: nn.tansig([1j]), "complex"),
        (lambda: nn.learnbp(None, 1), "P .* None"),
        (lambda: nn.sumsqr([[1, 2], [3]]), "rows differ"),
        (lambda: nn.sumsqr(np.ma.array([1, 2], mask=[0, 1])), "masked"),
        (lambda: nn.rands(2.5, 1), "S is 2.5"),
        (lambda: nn.rands(2, -1), "R is -1"),
        (lambda: nn.rands(2, 1, nargout=3), "nargout"),
        (lambda: nn.nwtan(2, 1, nargout=1), "nargout"),
        (lambda: nn.nwtan(2, [[1, 2], [3, 3]]), "row 2 of P .* constant"),
        (lambda: nn.initff([[1], [2]], 2, "tansig"), "two or more columns"),
        (lambda: nn.learnbpm(1, 1, 0.1, 0.9, 0, nargout=2), "nargout"),
        (lambda: nn.tansig("slope"), "'delta'"),
        (lambda: nn.tansig(np.ones((3, 3)), np.ones((1, 3))), r"B is 1x3, but must be 3x1.*B\.T"),
        (lambda: nn.tansig(np.ones((3, 3)), 1), "B is 1x1"),
        (lambda: nn.purelin(np.ones((5, 4)), np.ones((2, 1))), "W @ P"),
        (lambda: nn.learnbp([1, 2], [3, 4]), "both as a row .* and as a column"),
        (lambda: nn.deltatan([1, 2], [3, 4]), "both as a row"),
        (lambda: nn.simuff(P, START[0].T, START[1].T, "tansig"), "transpose W1 and B1"),
        (lambda: nn.solvelin([1, 2, 3], [2, 4, 6]), "both as a row"),
        (lambda: nn.simuff(np.ones((2, 2, 2)), 1, 0, "tansig"), "must be 2-D"),
        (lambda: nn.simuff(1, 1, 0, "tansig", nargout=2), "nargout"),
        (lambda: nn.simuff(1, 1, 0, np.sin), "transfer_function"),
        (lambda: nn.simuff(1, 1, 0, "tanh"), "F1 is 'tanh'"),
        (lambda: nn.trainbp(*START, P.T, T.T), "P is 21x1, .*transpose P and T"),
        (lambda: nn.trainbp(START[0].T, *START[1:], P, T), "transpose W1"),
        (lambda: nn.trainbp(*START, P), "then P, T"),
        (lambda: nn.trainbp(*START, P, T, [1, 2.5]), "max_epoch .* 2.5"),
        (lambda: nn.trainbp(*START, P, T, lr=-1), "lr is -1"),
        (lambda: nn.trainbp(*START, P, T, mc=0.9), "mc"),
        (lambda: nn.trainbpm(*START, P, T, mc=9), "from 0 to 1"),
        (lambda: nn.trainlm(*START, P, T, mu_inc=1), "above 1"),
        (
            lambda: nn.trainlm(
                np.ones((2000, 600)), None, "tansig", np.eye(600), np.eye(2000, 600)
            ),
            "trainbpx",
        ),
        (lambda: nn.trainbp(*START, P, np.where(P == 0, np.nan, T)), r"NaN at T\[0, 10\]"),
        (lambda: nn.trainbp(np.inf, 0, "tansig", P, T), r"Inf at W1\[0, 0\]"),
        (lambda: nn.trainbp(1, 0, "tansig", [[]], [[]]), "P is empty"),
        (lambda: nn.trainbp(1e200, 0, "purelin", P, T), "overflows before training"),
        (lambda: nn.trainbpx(1, 0, "hardlim", P, T), "cannot train F1 = 'hardlim'.*slope"),
        (lambda: nn.train_online(*START, P, T, lr=[1, 2, 3]), "one for each layer"),
        (lambda: nn.trainp([[1, 1]], 0, np.ones((4, 2)), np.ones((1, 4))), "transpose P"),
        (lambda: nn.solverb(P, T, spread=0), "spread"),
        (lambda: nn.solverbe(np.ones((1, 20_001)), np.ones((1, 20_001))), "up to 20000"),
        (lambda: nn.ind2vec([0, 1]), "class number is 0.*1 or more"),
        (lambda: nn.colon(0, 1e-12, 1), "more than"),
    ],
)
def test_bad_input_is_explained(call, message):
    with pytest.raises((TypeError, ValueError), match=message):
        call()


def test_one_dimensional_arguments_follow_their_neighbours():
    flat = [x if isinstance(x, str) else x.ravel().tolist() for x in (*START, P, T)]
    for got, want in zip(*(nn.trainbp(*args, [0, 5]) for args in (flat, (*START, P, T)))):
        assert_array_equal(got, want)
    inputs, W, B = nn.rand(3, 4), *nn.rands(2, 3)
    assert_array_equal(nn.simup(inputs[:, 1], W, B), nn.simup(inputs, W, B)[:, 1:2])
    assert nn.tansig(W @ inputs[:, 0], B).shape == (2, 1)
    assert nn.learnbp(inputs[:, 0], [1, 2], nargout=1).shape == (2, 3)
    assert nn.initff(P[0], 3, "tansig", T[0], "purelin")[2].shape == (1, 3)
    assert nn.logsig(np.zeros(4)).shape == (4,)


def test_a_count_may_be_a_whole_float_or_a_1x1_array():
    assert nn.rands(2.0, np.array([[3.0]]), nargout=1).shape == (2, 3)
    assert nn.trainbp(*START, P, T, [0, np.array([[4.0]])])[-2] == 4


@pytest.mark.parametrize(
    "misuse",
    ["W @ P", "P @ W", "0 * W", "W * 2", "W + W", "P - W", "-W", "W / 2", "W > 0", "W.T",
     "W[:, 0]",
     "np.asarray(W)", "np.tanh(W)", "np.dot(W, P)", "nn.sumsqr(W)"],
)  # fmt: skip
def test_several_results_are_not_a_matrix(misuse):
    with pytest.raises((TypeError, AttributeError), match="Unpack.*nargout=1"):
        eval(misuse, {"W": nn.rands(5, 1), "P": P, "np": np, "nn": nn})


def test_several_results_are_still_a_tuple():
    results = nn.rands(2, 3)
    again = pickle.loads(pickle.dumps(results))
    assert type(again) is nn.Results and isinstance(again, tuple)
    assert_array_equal(again[1], results[-1])
    assert np.zeros(nn.size(P)).shape == nn.rand(nn.size(P)).shape == (1, 21)


@pytest.mark.parametrize(
    ("limits", "length", "last"),
    [((-1, 0.1, 1), 21, 1), ((0, 0.1, 0.3), 4, 0.3), ((1, 4.7), 4, 4), ((5, -2, 0), 3, 1),
     ((0, 0.3, 1), 4, 0.3 * 3), ((0.5, 3), 3, 2.5), ((2, 2), 1, 2)],
)  # fmt: skip
def test_colon_has_matlabs_length_and_endpoint(limits, length, last):
    row = nn.colon(*limits)
    assert (row.shape, row[0, 0], row[0, -1]) == ((1, length), limits[0], last)


def test_colon_is_symmetric_and_may_be_empty():
    assert_array_equal(P, -P[:, ::-1])
    assert nn.colon(1, 0).shape == nn.colon(1, 0, 5).shape == (1, 0)


def test_import_is_light_and_silent():
    code = "import sys, nntoolbox; sys.exit(bool({'scipy', 'matplotlib'} & set(sys.modules)))"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")
