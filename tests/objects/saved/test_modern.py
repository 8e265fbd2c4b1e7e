"""Networks that hold MATLAB's newer objects. The files are made here, in the real ones' layout."""

import pickle
import struct
from pathlib import Path

import numpy as np
import pytest
import scipy.io
from objects.saved.test_matlab import EXPECTED, P, fields
from support import port_and_run

import nntoolbox as nn
from nntoolbox.files.mat import elements as e
from nntoolbox.files.mat.instances import Instance, Unread
from nntoolbox.files.mat.writer import Writer

WINDOW = "nnet.guis.NNTrainToolModel"


def word(text):
    return e.pack(e.INT8, text.encode(), "<")


def head(category, shape=None):
    flags = e.pack(e.UINT32, struct.pack("<2I", category, 0), "<")
    return flags + (e.pack(e.INT32, struct.pack("<2i", *shape), "<") if shape else b"") + word("")


def whole_numbers(category, kind, array):
    return Unread(head(category, (len(array), 1)) + e.pack(kind, array.tobytes(), "<"), "<")


def opaque(name, inside):
    return Unread(head(e.OPAQUE) + word("MCOS") + word(name) + Writer("", "<").element(inside), "<")


def cell(*items):
    return np.fromiter(items, object).reshape(-1, 1)


class File:
    def __init__(self):
        self.names, self.classes, self.objects = [], [0] * 4, [0] * 6
        self.lists, self.values = [0, 0], []

    def place(self, name):
        self.names += [name] * (name not in self.names)
        return self.names.index(name) + 1

    def reference(self, name, properties):
        """How one object refers to another."""
        package, _, own = name.rpartition(".")
        self.classes += [package and self.place(package) or 0, self.place(own), 0, 0]
        number = len(self.objects) // 6
        self.objects += [number, 0, 0, 0, number, number]
        self.lists += [len(properties)]
        for field, value in properties.items():
            self.lists += [self.place(field), 1, len(self.values)]
            self.values.append(value)
        self.lists += [0] * (len(self.lists) % 2)
        return whole_numbers(13, e.UINT32, np.array([0xDD000000, 2, 1, 1, number, number], "<u4"))

    def object(self, name, /, **properties):
        return opaque(name, self.reference(name, properties))

    def write(self, net):
        names = "".join(f"{name}\0" for name in self.names).encode()
        tables = [
            np.array(t, "<u4").tobytes() for t in (self.classes, [], self.objects, self.lists)
        ]
        starts = np.cumsum([40 + len(names), *map(len, tables)]).tolist()
        data = struct.pack("<10I", 2, len(self.names), *starts, 0, 0, 0) + names + b"".join(tables)
        catalogue = whole_numbers(e.BYTES, e.UINT8, np.frombuffer(data, "u1"))
        defaults = cell(*[{}] * (len(self.classes) // 4))
        wrapper = opaque("FileWrapper__", cell(catalogue, None, *self.values, defaults))
        inner = b"\0\1IM\0\0\0\0" + Writer("", "<").element({"MCOS": wrapper})
        subsystem = whole_numbers(e.BYTES, e.UINT8, np.frombuffer(inner, "u1"))
        body = Writer("net", "<").element(net)
        header = b"MATLAB 5.0".ljust(116) + struct.pack("<QHH", 128 + len(body), 0x100, 0x4D49)
        Path("net.mat").write_bytes(header + body + Writer("", "<").element(subsystem))


class Stored:
    """Stands for a network when a file is made."""

    def __init__(self, fields):
        self.fields = fields


@pytest.fixture(autouse=True)
def writes_stored(monkeypatch):
    from nntoolbox.files.mat.classes import WRITERS

    monkeypatch.setitem(WRITERS, Stored, ("", lambda net: Instance("network", net.fields)))


def as_exported(file):
    net = fields()
    net["trainParam"] = file.object("nnetParam", fcn="trainlm", values={"max_fail": 15, "mu": 0.5})
    net["userdata"] = {"note": file.object("string", any=3)}
    return Stored(net)


def as_release_7(file):
    net = fields("7")
    for port in (net["inputs"][0, 0], net["outputs"][0, 1]):
        for field, name in [("processParams", "nnetParam"), ("processSettings", "nnetSetting")]:
            port[field] = cell(*(file.reference(name, {"values": s}) for s in port[field].flat)).T
    parts = {"inputs": "Input", "outputs": "Output", "layers": "Layer", "biases": "Bias"}
    for field, name in (parts | {"inputWeights": "Weight", "layerWeights": "Weight"}).items():
        for place, part in np.ndenumerate(net[field]):
            if isinstance(part, dict):
                net[field][place] = file.object(f"nnet{name}", **part)
    net["trainParam"] = file.object("nnetParam", values={"max_fail": 15, "mu": 0.5})
    return Stored(net)


@pytest.mark.parametrize("layout", [as_exported, as_release_7])
def test_it_opens_trains_and_is_saved_with_its_objects(layout):
    file = File()
    file.write(layout(file))
    net = pickle.loads(pickle.dumps(nn.load("net")["net"]))
    assert np.allclose(net(P), EXPECTED) and net.trainParam.max_fail == 15
    trained = nn.train(net, P, EXPECTED + 1, verbose=False)
    nn.save("again", net=trained)
    old, new = scipy.io.loadmat("net"), scipy.io.loadmat("again")
    assert (old["__function_workspace__"] == new["__function_workspace__"]).all()
    for field in ("trainParam", "userdata", "inputs"):
        assert repr(old["net"][field]) == repr(new["net"][field])
    assert (nn.load("again")["net"](P) == trained(P)).all()


def test_a_window_beside_a_network_is_only_kept():
    file = File()
    file.write({"Network": Stored(fields()), "Results": {"window": file.object(WINDOW), "perf": 2}})
    variables = port_and_run("load net\ny = net.Network([0;5;-2]); net.Results.perf = 3;\nsave net")
    assert np.allclose(variables["y"], EXPECTED[:, :1])
    results = nn.load("net")["net"].Results
    assert results.perf == 3 and WINDOW in repr(results.window)
    with pytest.raises(ValueError, match=WINDOW):
        nn.sumsqr(results.window)


def test_other_objects_outside_a_network_are_still_refused():
    file = File()
    file.write({"name": file.object("string", any=3)})
    with pytest.raises(ValueError, match="an object of class string"):
        nn.load("net")


def test_scrambled_objects_give_only_value_errors():
    file = File()
    file.write(as_release_7(file))
    data, refusals = Path("net.mat").read_bytes(), 0
    start = data.index(b"FileWrapper__")
    for place in range(start, start + 1400, 12):
        Path("net.mat").write_bytes(data[:place] + b"\x07" + data[place + 1 :])
        try:
            nn.load("net")
        except ValueError:
            refusals += 1
    assert refusals > 20
