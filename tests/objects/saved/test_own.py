"""A network made here comes back from a MAT-file whole."""

import dataclasses
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import scipy.io

import nntoolbox as nn
from nntoolbox import load, save
from nntoolbox.core.containers import Handle, Struct, cell_of, structs
from nntoolbox.objects import model as data_model
from nntoolbox.objects.network import Network, model_of
from nntoolbox.objects.saved import own

P = np.array([[0.0, 1, 2, np.nan, 4], [7, 7, 7, 7, 7], [-1, 3, 0.5, 2, 1]])
T = np.array([[1.0, 0, 0, 1, 1], [5, 9, 2, 4, 4]])
FORMAT_1 = Path(__file__).with_name("saved_format_1.mat")  # of elaborate(); never write it again
pytestmark = pytest.mark.usefixtures("earliest_release")


def elaborate():
    net = nn.newcf(P, T, [3, 1], ["logsig", "radbas"], "traingdx", rng=1)
    net.input.processParams[2] = Struct(ymin=0.0, ymax=3.0)
    net.trainParam.epochs, net.trainParam.showWindow = 7, False
    net.divideFcn = "divideind"
    net.divideParam.trainInd = [1, 2, 4]
    net.biasConnect = [1, 0, 1]
    net.biases[0].learn = 0
    net.IW[0, 0] = net.IW[0, 0] / 3
    net.name, net.plotFcns, net.layers[0].name = "网络", ["plotperform"], "first"
    net.userdata = Struct(runs=3, note="", log=cell_of([1.5, "a"]), one=np.ones((1, 1)))
    return net


def pending():
    net = nn.newff(P, T, 2)
    net.input.processParams[2].ymin = 0.0  # takes effect when the network is next used
    return net


def with_python_data():
    net = nn.newff([[0, 1]], [1])
    many = structs([Struct(a=1.0), Struct(a=None)])
    arrays = [np.arange(3), np.ones((2, 0, 2)), np.array([[True, False]]), np.array(["ab", "c"])]
    net.userdata = {(0, 1): [2**70, None, {"x"}], "arrays": arrays, "many": many, "e": cell_of([])}
    net.layers[0].userdata = nn.fitnet(2)
    return net


NETWORKS = {
    "elaborate": elaborate,
    "pending": pending,
    "python data": with_python_data,
    "release 4": lambda: nn.newff([[0, 1], [2, 3]], [2, 1]),
    "unconfigured": lambda: nn.patternnet([3, 2]),
    "trained": lambda: nn.train(nn.fitnet(2), P[2:], T[:1], verbose=False),
    "configured": lambda: nn.configure(nn.fitnet(1), P[2:], T[:1]),
}


def state(value):
    """Everything that an object holds, found without the help of the code under test."""
    if isinstance(value, np.ndarray):
        return type(value), value.dtype, value.shape, [state(x) for x in value.ravel().tolist()]
    if isinstance(value, dict):
        return [(key, state(item)) for key, item in value.items()]
    if isinstance(value, (list, tuple)):
        return type(value), [state(item) for item in value]
    if hasattr(value, "__dict__"):
        slots = {name: getattr(value, name) for name in getattr(type(value), "__slots__", ())}
        fields = {n: v for n, v in vars(value).items() if n not in ("edits", "_simulator")}  # cache
        return type(value), state(fields), state(slots)
    return value if isinstance(value, set) else repr(value)


@pytest.mark.parametrize("version", ["-v6", "-v7"])
@pytest.mark.parametrize("name", NETWORKS)
def test_every_attribute_comes_back(name, version):
    net = NETWORKS[name]()
    save("a", version, net=net)
    assert state(load("a")["net"]) == state(net)


@pytest.mark.filterwarnings("ignore:constant inputs")
@pytest.mark.parametrize("make", [nn.newff, lambda P, T: nn.configure(nn.fitnet(2), P, T)])
def test_any_order_of_processing_comes_back(make):
    random = np.random.default_rng(0)
    for rows in ([0], [1], [0, 1, 2], [1, 2]):
        for _ in range(4):
            net = make(P[rows], P[1:][: len(rows)])
            names = ["fixunknowns", "removeconstantrows", "mapstd", "mapminmax"]
            net.input.processFcns = list(map(str, random.permutation(names)[: random.integers(5)]))
            save("a", net=net)
            assert state(load("a")["net"]) == state(net)


def test_every_declared_field_is_in_the_file():
    save("a", net=elaborate())
    stored = {}

    def visit(value):
        if isinstance(value, np.ndarray) and value.dtype.names:
            if "fields" in value.dtype.names:
                stored[value["type"][0, 0][0]] = value["fields"][0, 0].dtype.names
            for name in value.dtype.names:
                visit(value[name][0, 0])
        elif isinstance(value, np.ndarray) and value.dtype == object:
            for item in value.flat:
                visit(item)

    visit(scipy.io.loadmat("a.mat")["net"])
    for kind in (data_model.Model, data_model.Port, data_model.Layer, data_model.Weight):
        assert stored[kind.__name__] == tuple(field.name for field in dataclasses.fields(kind))


def test_the_first_format_still_loads():
    net = load(FORMAT_1)["net"]
    outputs = [[0.28144055994914974, 0.5057517364446376], [-2.8843996582335043, 6.40781945514582]]
    assert np.allclose(net(P[:, 2:4]), outputs, rtol=1e-12)
    assert (net.trainFcn, net.trainParam.epochs, net.name) == ("traingdx", 7, "网络")
    assert net.biases[0].learn == 0 and net.userdata.runs == 3


def test_networks_inside_cells_and_structs():
    net = elaborate()
    save("a", both=cell_of([net, Struct(best=net)]))
    first, second = load("a")["both"].flat
    assert state(first) == state(second.best) == state(net)


def stored_with(monkeypatch, edit):
    fields = own.write(model_of(elaborate()))
    edit(fields, fields.network.fields)
    with monkeypatch.context() as patch:
        patch.setattr(own, "write", lambda model: fields)
        save("a", net=elaborate(), W=3)


def scaling(model):
    return model.inputs.items[0, 0].fields.steps.items[0, 2].fields


def first_layer(model):
    return model.layers.items[0, 0].fields


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda f, m: setattr(f, "format", 3.0), "format 3, .* up to 2. Upgrade"),
        (lambda f, m: setattr(m, "from_the_future", 1.0), "from_the_future, .* Upgrade"),
        (lambda f, m: setattr(f.network, "type", "Popen"), "Popen, which is not known"),
        (lambda f, m: setattr(first_layer(m), "transfer_fcn", "gelu"), "function 'gelu'"),
        (lambda f, m: setattr(first_layer(m).size, "digits", "4"), "damaged .* layer 1"),
        (lambda f, m: setattr(m, "biases", ""), "biases is not a dict"),
        (lambda f, m: setattr(scaling(m), "xmin", np.zeros((1, 2))), "xmin is 1x2"),
        (lambda f, m: delattr(m, "training"), "damaged network"),
        (lambda f, m: delattr(f, "format"), "damaged network"),
    ],
)
def test_a_newer_or_damaged_network_is_refused(monkeypatch, edit, message):
    stored_with(monkeypatch, edit)
    with pytest.raises(ValueError, match=f"'net' holds a .*{message}"):
        load("a")
    assert load("a", "W")["W"] == 3


def test_a_field_that_an_older_file_lacks_gets_its_default(monkeypatch):
    stored_with(monkeypatch, lambda f, m: delattr(m, "plot_fcns"))
    assert load("a")["net"].plotFcns.size == 0


def test_what_cannot_be_saved_leaves_the_old_file():
    save("a", W=1)
    nets = [nn.newff([[0, 1]], [1]) for _ in range(5)]
    nets[0].layers[0].transferFcn = nn.transfer_function(np.exp, lambda A: A)
    nets[1].userdata = Handle(abs, "@(x)abs(x)")
    nets[2].userdata = Path()
    nets[3].userdata.me = nets[3]
    nets[4].userdata.me = nets[4].userdata
    for net, message in zip(nets, ["getwb", "anonymous", "Path", "nested", "nested"]):
        with pytest.raises(ValueError, match=f"net .*{message}"):
            save("a", net=net)
    assert list(load("a")) == ["W"]


def test_loading_a_network_needs_only_numpy():
    code = (
        "import sys, nntoolbox; print(type(nntoolbox.load(sys.argv[1])['net']).__name__, "
        "{'scipy', 'matplotlib'} & set(sys.modules))"
    )
    root = str(Path(nn.__file__).parent.parent)
    run = subprocess.run([sys.executable, "-c", code, FORMAT_1], capture_output=True, cwd=root)
    assert run.stdout.decode().split() == [Network.__name__, "set()"]
