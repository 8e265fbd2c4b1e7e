"""MATLAB's network objects. The files are made here with SciPy, in the layout of real ones."""

import contextlib
import copy
import pickle
from itertools import cycle
from pathlib import Path

import numpy as np
import pytest
import scipy.io
from scipy.io.matlab import MatlabObject
from support import port_and_run

import nntoolbox as nn
from nntoolbox import load, save
from nntoolbox.core.containers import Struct, cell_of
from nntoolbox.files.loading import stored_variables

NONE = np.zeros((1, 0))
IW, B1 = np.array([[0.5, -1], [2, 0.25], [-0.75, 1.5]]), np.array([[0.1], [-0.2], [0.3]])
LW, B2 = np.array([[1.0, -2, 0.5], [0.25, 1, -1]]), np.array([[0.4], [-0.6]])
P = np.array([[0.0, 3, 10, 12], [5, 5, 6, 5], [-2, 1, 2, 0]])


def row(*items):
    return cell_of(items, (1, len(items)))


def column(*items):
    return row(*items).T


def col(*numbers):
    return np.array(numbers, float).reshape(-1, 1)


def mapminmax(low, high, version):
    low, high = col(*low), col(*high)
    step = {"name": "mapminmax", "xrows": np.uint8(len(low)), "xmax": high, "xmin": low}
    step |= {"xrange": high - low, "yrows": len(low), "ymax": 1, "ymin": np.int16(-1), "yrange": 2}
    if version != "6":
        step |= {"gain": 2 / (high - low), "xoffset": low, "no_change": False}
    return step


def learner(size, **more):
    return {"initFcn": "", "learn": True, "learnFcn": "learngdm", "size": size, "userdata": {},
            "learnParam": {"lr": 0.01, "mc": 0.9}, **more}  # fmt: skip


def weight(*size):
    return learner(np.array(size), delays=0, weightFcn="dotprod", weightParam={})


def layer(size, transfer):
    return {"dimensions": size, "distanceFcn": "", "initFcn": "initnw", "name": "Layer",
            "netInputFcn": "netsum", "netInputParam": {}, "size": np.uint8(size),
            "transferFcn": transfer, "transferParam": {}, "userdata": {}}  # fmt: skip


def port(ranges, steps, **more):
    defaults = {"mapminmax": {"ymin": -1, "ymax": 1}, "removeconstantrows": {"max_range": 0}}
    return {
        "name": "Port",
        "processFcns": row(*steps),
        "processParams": row(*(defaults.get(name, {}) for name in steps)),
        "processSettings": row(*steps.values()),
        "processedRange": np.tile([-1.0, 1.0], (2, 1)),
        "range": np.array(ranges, float),
        "size": len(ranges),
        "userdata": {"note": "mine"},
        **more,
    }


def fields(version="8"):
    """A 3-3-2 network whose second input is constant."""
    constants = {"max_range": 0, "keep": np.uint8([1, 3]), "remove": 2, "xrows": 3, "yrows": 2}
    steps = {"removeconstantrows": constants | {"constants": 5}}  # stored without a name
    steps["mapminmax"] = mapminmax([0, -2], [10, 2], version)
    inputs = port(
        [[0, 10], [5, 5], [-2, 2]],
        steps,
        exampleInput=P[:, :3].clip(max=col(10, 5, 2)) if version == "6" else [],
    )
    outputs = port([[0, 4], [10, 30]], {"mapminmax": mapminmax([0, 10], [4, 30], version)})
    blocks = {"IW": column(IW, NONE), "LW": cell_of([NONE, LW, NONE, NONE], (2, 2))}
    blocks["b"] = column(B1, B2)
    return {
        "version": version, "name": "Mine", "userdata": {"note": "text"},
        "numInputs": np.uint8(1), "numLayers": np.uint8(2),
        "biasConnect": col(1, 1) > 0, "inputConnect": col(1, 0) > 0,
        "layerConnect": np.array([[0, 0], [1, 0]]) > 0, "outputConnect": np.array([[0, 1]]) > 0,
        "inputs": row(inputs), "outputs": row(NONE, outputs),
        "layers": column(layer(3, "tansig"), layer(2, "purelin")),
        "biases": column(learner(3), learner(2)), "inputWeights": column(weight(3, 2), NONE),
        "layerWeights": cell_of([NONE, weight(2, 3), NONE, NONE], (2, 2)),
        "adaptFcn": "trains", "adaptParam": {}, "initFcn": "initlay",
        "divideFcn": "divideblock",
        "divideParam": {"trainRatio": 0.5, "valRatio": 0.25, "testRatio": 0.25},
        "performFcn": "sse", "performParam": {}, "plotFcns": row("plotperform"),
        "trainFcn": "trainlm", "trainParam": {"epochs": np.int16(300), "show": np.nan, "mu": 0.5},
        **blocks,
        "revert": {name: cell * 2 for name, cell in blocks.items()},
        "hint": {"ok": np.uint8(0), "small": np.float32(0.5)},
    }  # fmt: skip


def write(net, **others):
    record = np.empty((1, 1), [(name, object) for name in net])
    for name, value in net.items():
        record[name][0, 0] = value
    scipy.io.savemat("net.mat", {"net": MatlabObject(record, "network"), **others})


def loaded(net):
    write(net)
    return load("net")["net"]


def from_scaled(X):
    return (LW @ np.tanh(IW @ X + B1) + B2 + 1) * col(2, 10) + col(0, 10)


EXPECTED = from_scaled(np.array([P[0] / 5 - 1, P[2] / 2]))


def as_stored(file):
    net = scipy.io.loadmat(file)["net"]
    return net.classname, {name: repr(net[name][0, 0]) for name in net.dtype.names}


def edited(path, value):
    net = owner = fields()
    *way, last = [int(key) if key.isdigit() else key for key in path.split(".")]
    for key in way:
        owner = owner[key].T.flat if isinstance(owner[key], np.ndarray) else owner[key]
    owner[last] = value
    return net


@pytest.mark.parametrize(("version", "release"), [("6", 6), ("7", 7), ("8", 7)])
def test_outputs_and_settings(version, release):
    net = loaded(fields(version))
    assert np.allclose(nn.sim(net, P), EXPECTED, rtol=1e-14)
    assert f"release {release}" in repr(net)
    assert (net.trainFcn, net.trainParam.epochs, net.trainParam.mu) == ("trainlm", 300, 0.5)
    assert (net.divideFcn, net.divideParam.valRatio) == ("divideblock", 0.25)
    assert nn.perform(net, EXPECTED + 1, EXPECTED) == pytest.approx(8)
    assert (nn.revert(net).IW[0, 0] == 2 * IW).all()
    assert np.array_equal(net.input.range, [[0, 10], [5, 5], [-2, 2]])
    assert (pickle.loads(pickle.dumps(net))(P) == net(P)).all()


def test_a_step_that_matlab_skips_is_skipped():
    net = loaded(edited("inputs.0.processSettings.1.no_change", True))
    assert np.allclose(net(P), from_scaled(P[[0, 2]]))


def test_unknowns_and_deviations_use_the_stored_statistics():
    unknowns = {"xrows": 1, "unknown": 1, "known": NONE, "xmeans": 7}
    deviations = {"xrows": 2, "xmean": col(1, 0.5), "xstd": col(4, 2), "ymean": 0, "ystd": 1}
    inputs = port([[0, 9]], {"fixunknowns": unknowns, "mapstd": deviations})
    net = loaded(edited("inputs.0", inputs))
    assert np.allclose(net([[3, np.nan]]), from_scaled(np.array([[0.5, 1.5], [0.25, -0.25]])))


def test_a_network_without_sizes_can_be_configured():
    net = fields()
    for part in (net["inputs"][0, 0], net["outputs"][0, 1]):
        part |= {"size": 0, "range": [], "processedRange": []}
    net["layers"][1, 0]["size"] = 0
    net["inputWeights"][0, 0], net["layerWeights"][1, 0] = weight(3, 0), weight(0, 3)
    net["IW"][0, 0] = net["LW"][1, 0] = net["b"][1, 0] = np.zeros((0, 0))
    assert nn.configure(loaded(net), P, EXPECTED)(P).shape == (2, 4)


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        ("layerWeights.1.delays", np.array([0, 1]), "damaged network: a weight matrix of layer 2"),
        ("numInputs", 2, "damaged network: inputConnect"),
        ("outputs.1.feedbackMode", "open", "damaged network"),
        ("layers.0.transferFcn", "mysig", "transfer function 'mysig'"),
        ("layers.0.transferParam", {"alpha": 2}, "setting alpha of 'tansig'"),
        ("layers.0.netInputFcn", "mynet", "net input function 'mynet'"),
        ("inputWeights.0.weightFcn", "convwf", "weight function 'convwf'"),
        ("inputs.0.processFcns.1", "processpca", "processing function 'processpca'"),
        ("inputs.0.processSettings.1.gain", col(1, np.nan), "NaN or Inf"),
        ("version", "9", "version 9"),
        ("version", "", "before 6"),
        ("b.0", 1.0, "damaged network: a bias of layer 1 is 1x1, but must be 3x1"),
        ("IW.0", IW.T, "damaged network: a weight matrix of layer 1 is 2x3"),
        ("inputs.0.processSettings.1.gain", 1.0, "damaged network: gain is 1x1"),
        ("inputs.0.processSettings.0.keep", np.array([1, 1]), "damaged network: remove and keep"),
        ("numLayers", 1e12, "damaged network: layers is 2x1"),
        ("layers.0", "text", "damaged network"),
    ],
)
def test_a_refusal_names_its_cause_and_loses_nothing(path, value, message):
    write(edited(path, value), W=3.0)
    with pytest.raises(ValueError, match=f"'net' holds a .*{message}"):
        load("net")
    assert load("net", "W")["W"] == 3
    save("again", stored_variables("net"))
    assert as_stored("again") == as_stored("net")


@pytest.mark.parametrize(
    ("path", "value", "needs"),
    [
        ("trainFcn", "mytrain", lambda net: nn.train(net, P, EXPECTED)),
        ("performFcn", "myperf", lambda net: nn.perform(net, P, P)),
        ("divideFcn", "mydivide", lambda net: nn.train(net, P, EXPECTED)),
        ("divideMode", "mymode", lambda net: nn.train(net, P, EXPECTED)),
        ("adaptFcn", "learnp", lambda net: nn.adapt(net, P, EXPECTED)),
        ("biases.0.learnFcn", "mylearn", lambda net: nn.adapt(net, P, EXPECTED)),
        ("initFcn", "myinit", nn.init),
        ("layers.0.initFcn", "myinit", nn.init),
    ],
)
def test_a_function_that_sim_never_runs_is_kept_and_refused_only_when_needed(path, value, needs):
    net = loaded(edited(path, value))
    assert np.allclose(net(P), EXPECTED) and "3-3-2" in repr(net)
    with pytest.raises(ValueError, match=value):
        needs(net)
    save("again", net=nn.setwb(net, nn.getwb(net) + 1))
    field = path.partition(".")[0]
    assert as_stored("again")[1][field] == as_stored("net")[1][field]


def test_a_missing_or_mistyped_field_never_changes_the_outputs():
    for name, wrong in zip(fields(), cycle(["x", row(1.0), NONE])):
        without = {key: value for key, value in fields().items() if key != name}
        for net in (without, edited(name, wrong)):
            try:
                net = loaded(net)
            except ValueError as error:
                assert "'net' holds a" in str(error)
            else:
                assert np.allclose(net(P), EXPECTED)


def test_cut_or_scrambled_files_give_only_value_errors():
    write(fields())
    data, random = Path("net.mat").read_bytes(), np.random.default_rng(0)
    for place in random.integers(130, len(data), 60):
        Path("net.mat").write_bytes(data[:place])
        with pytest.raises(ValueError, match="truncated"):
            load("net")
        Path("net.mat").write_bytes(data[:place] + b"\x07" + data[place + 1 :])
        with contextlib.suppress(ValueError):
            load("net")


@pytest.mark.parametrize("version", ["6", "8"])
def test_it_is_written_back_as_it_was(version):
    net = loaded(fields(version))
    net(P)
    save("again", net=copy.deepcopy(net), inside=Struct(best=net))
    assert as_stored("again") == as_stored("net")
    assert scipy.io.loadmat("again")["inside"]["best"][0, 0].classname == "network"


def test_new_weights_and_settings_go_into_the_object():
    net = loaded(fields())
    net = nn.setwb(net, nn.getwb(net) + 1)
    net.b[1][0] = 9  # in place
    net.trainParam.goal, net.divideFcn, net.userdata = 0.5, "dividerand", 4
    save("again", net=net)
    (kind, old), (new_kind, new) = as_stored("net"), as_stored("again")
    assert new_kind == kind and list(new) == list(old)
    changed = {name for name in old if old[name] != new[name]}
    assert changed == {"IW", "LW", "b", "trainParam", "divideFcn", "divideParam", "userdata"}
    stored = scipy.io.loadmat("again")["net"][0, 0]
    assert (stored["IW"][0, 0] == IW + 1).all() and stored["b"][1, 0][0] == 9
    assert stored["trainParam"].dtype.names == ("epochs", "show", "mu", "goal")
    assert (load("again")["net"](P) == net(P)).all()


@pytest.mark.parametrize(
    "change",
    [
        lambda net: setattr(net.layers[0], "transferFcn", "logsig"),
        lambda net: setattr(net.layers[0], "size", 5),
        lambda net: setattr(net, "biasConnect", [0, 1]),
        lambda net: setattr(net, "numLayers", 3),
        lambda net: setattr(net.input, "range", [[0, 1], [5, 5], [0, 1]]),
        lambda net: setattr(net.output.processParams[0], "ymin", 0),
        lambda net: setattr(net.biases[0], "learn", 0),
    ],
)
def test_any_other_change_is_kept_in_our_format(change):
    net = loaded(fields())
    change(net)
    with pytest.warns(UserWarning, match="own format"):
        save("again", net=net)
    again = load("again")["net"]
    assert as_stored("again")[0] == "nntoolbox_network"
    assert (again(P) == net(P)).all() and np.array_equal(nn.getx(again), nn.getx(net))


@pytest.mark.parametrize("version", ["6", "8"])
def test_it_trains_further_in_its_own_scaling_and_is_saved_as_trained(version):
    net, T = loaded(fields(version)), EXPECTED + 1
    [trained, tr] = nn.train(net, P, T, nargout=2, verbose=False)
    assert tr.perf[0, 0] == pytest.approx(4) and tr.mu[0, 0] == 0.5  # sse of two columns of ones
    assert tr.valInd.tolist() == [[3]] and tr.perf[0, -1] < tr.perf[0, 0]
    save("again", net=trained)
    assert as_stored("again")[1]["inputs"] == as_stored("net")[1]["inputs"]
    assert (load("again")["net"](P) == trained(P)).all() and (trained(P) != net(P)).all()


@pytest.mark.parametrize("function", ["dotprod", "convwf"])  # the second is not provided
def test_a_script_that_loads_and_saves_keeps_the_network(function):
    write(edited("inputWeights.0.weightFcn", function), W=3.0)
    before = as_stored("net")
    port_and_run("load net\nW = W + 1;\nsave net\n")
    assert as_stored("net") == before and load("net", "W")["W"] == 4


def narx():
    """The second input is the output, fed back one and two times later."""
    net = fields()
    feedback = np.arange(12.0).reshape(3, 4) / 20
    net["outputs"][0, 1] |= {"feedbackMode": "open", "feedbackInput": 2, "feedbackDelay": 0}
    inputs = column(net["inputs"][0, 0], net["outputs"][0, 1] | {"feedbackOutput": 2})
    weights = [weight(3, 2), NONE, weight(3, 4) | {"delays": np.uint8([1, 2])}, NONE]
    net |= {"numInputs": 2, "inputs": inputs, "inputConnect": np.array([[1, 1], [0, 0]]) > 0}
    net |= {
        "inputWeights": cell_of(weights, (2, 2)),
        "IW": cell_of([IW, NONE, feedback, NONE], (2, 2)),
    }
    return net | {"divideMode": "time"}, feedback


def test_a_network_with_feedback_runs_open_and_closed():
    stored, feedback = narx()
    net, T = loaded(stored), np.array([[1.0, 3, 2, 0], [12, 20, 28, 15]])
    scaled = list(((T - col(2, 20)) / col(2, 10)).T)

    def next_output(t, past):
        N = IW @ [P[0, t] / 5 - 1, P[2, t] / 2] + feedback @ np.append(past[t - 1], past[t - 2])
        return LW @ np.tanh(N + B1[:, 0]) + B2[:, 0]

    ahead = [*scaled[:2], next_output(2, scaled)]
    for network, last in [
        (net, next_output(3, scaled)),
        (nn.closeloop(net), next_output(3, ahead)),
    ]:
        Xs, Xi, Ai = nn.preparets(network, nn.con2seq(P), [], nn.con2seq(T), nargout=3)
        assert np.allclose(network(Xs, Xi, Ai)[0, -1][:, 0], last * [2, 10] + [2, 20])
    save("again", net=net)
    assert as_stored("again") == as_stored("net")


def test_a_map_keeps_its_positions_and_its_start():
    positions, basis = np.array([[0.0, 0.9, 3]]), np.array([[2.0, 0], [1, 0]])
    lattice = {"distanceFcn": "dist", "topologyFcn": "randtop", "positions": positions}
    start = {"initFcn": "initsompc", "initSettings": {"posMean": col(5, 5), "posBasis": basis}}
    net = loaded(fields() | {
        "numLayers": 1, "biasConnect": False, "inputConnect": True, "layerConnect": False,
        "outputConnect": True, "biases": row(NONE), "layerWeights": row(NONE), "revert": {},
        "layers": row(layer(3, "compet") | lattice | {"initFcn": "initwb"}),
        "inputs": row(port([[0, 9], [0, 9]], {})), "outputs": row(port([], {})),
        "inputWeights": row(weight(3, 2) | start | {"weightFcn": "negdist"}),
        "IW": row(IW), "LW": row(NONE), "b": row(NONE),
    })  # fmt: skip
    assert np.array_equal(net(IW.T), np.eye(3))
    assert np.allclose(net.layers[0].distances[0], positions)
    assert np.allclose(nn.init(net).IW[0, 0], 5 + np.outer([-1, -0.4, 1], [2, 1]))
