import contextlib
import shutil
import struct
import subprocess
from pathlib import Path

import numpy as np
import pytest
import scipy.io
from support import TESTS

from nntoolbox import load, save, tansig
from nntoolbox.core.containers import Handle, Record, Struct, StructArray, cell_of, structs
from nntoolbox.core.errors import Unsupported
from nntoolbox.files.loading import stored_variables
from nntoolbox.files.mat.classes import register_class

SAMPLES = TESTS / "files" / "samples"
WITH_OBJECT = SAMPLES / "weights_and_string_object.mat"


def number(x):
    return np.array(x, float, ndmin=2)


CONTAINERS = {
    "c": cell_of(
        [number(1), np.array([[True, False]]), "two", cell_of([np.zeros((0, 0)), ""])], (2, 2)
    ),
    "s": Struct(
        w=number([0.5, -0.25]),
        name="训练误差",
        inner=Struct(rows=np.array([list("ab"), list("cd")])),
    ),
    "a": structs([Struct(k=number(k)) for k in (1, 2, 3)]),
    "none": structs([], (0, 0), ["k"]),
    "cube": np.arange(1.0, 13).reshape((2, 3, 2), order="F"),
    "thin": number([[0, 2], [3, 0]]),
}


def spelled(value):
    """Class, size and contents, in a form that compares."""
    if isinstance(value, dict):
        return {name: spelled(item) for name, item in value.items()}
    if isinstance(value, Struct):
        return [(name, spelled(item)) for name, item in vars(value).items()]
    if isinstance(value, np.ndarray):
        kind = value.field_names if isinstance(value, StructArray) else value.dtype
        return kind, value.shape, [spelled(item) for item in value.flat]
    return value


@pytest.mark.parametrize("version", ["v6", "v7"])
def test_containers_that_octave_wrote(version):
    want = dict(CONTAINERS)
    if version == "v6":
        del want["s"]  # Octave cannot read its own version 6 of this one
    assert spelled(load(SAMPLES / f"containers_{version}")) == spelled(want)


@pytest.mark.parametrize("version", ["-v6", "-v7"])
def test_containers_come_back(version):
    more = {"blank": Struct(), "nul": "a\0b", "face": "a😀", "long": Struct(**{"f" * 63: "x"})}
    save("all", version, CONTAINERS, more, ok=False)
    assert spelled(load("all")) == spelled(CONTAINERS | more | {"ok": np.array([[False]])})


def test_scipy_reads_our_containers():
    save("all", CONTAINERS, options={"lr": 0.1})
    got = scipy.io.loadmat("all.mat", simplify_cells=True)
    assert (got["s"]["name"], got["c"][0][1], got["a"][2]["k"]) == ("训练误差", "two", 3)
    assert got["options"] == {"lr": 0.1}


@pytest.mark.skipif(not shutil.which("octave-cli"), reason="needs Octave")
def test_octave_reads_our_containers():
    save("ours", CONTAINERS, f=Handle(np.sin))
    code = (
        f"a = load('ours.mat'); b = load('{SAMPLES / 'containers_v7.mat'}');"
        "printf('%d', isequal(rmfield(a, 'f'), b), islogical(a.c{2, 1}), a.f(pi / 2))"
    )
    assert subprocess.run(["octave-cli", "--eval", code], capture_output=True).stdout == b"111"


def test_a_modern_object_spoils_only_itself():
    assert load(WITH_OBJECT, "W1")["W1"].tolist() == [[1.5, 2.5]]
    with pytest.raises(ValueError, match="'note' holds an object of class string.*W1, note"):
        load(WITH_OBJECT)


def test_16_bit_text():
    assert load(SAMPLES / "v6_uint16_chinese")["label"] == "训练误差"
    assert load(SAMPLES / "v6_gbk_bytes_as_chars", "W1")["W1"].tolist() == [[1.5, 2.5]]


def test_what_is_no_mat_file_is_called_so():
    Path("page.mat").write_text("<html><body>404</body></html>")
    for file in (SAMPLES / "lfs_pointer.mat", "page"):
        with pytest.raises(ValueError, match="not a MAT-file"):
            load(file)


def with_subsystem(name, contents):
    """The sample with an object, and after it the unnamed variable that holds objects' data."""
    data = WITH_OBJECT.read_bytes()
    tail = struct.pack("<14I8s", 14, 56, 6, 8, 9, 0, 5, 8, 1, 8, 1, 0, 2, 8, contents)
    Path(name).write_bytes(data[:116] + struct.pack("<Q", len(data)) + data[124:] + tail)
    return tail


def test_stored_variables_are_written_back_as_they_were():
    tail = with_subsystem("a.mat", b"12345678")
    before = Path("a.mat").read_bytes()
    save("a", stored_variables("a"))
    save("a", "-v6", stored_variables("a"))
    assert Path("a.mat").read_bytes()[116:] == before[116:]
    save("a", "-append", W1=np.ones((9, 9)))
    after = Path("a.mat").read_bytes()
    assert after[struct.unpack_from("<Q", after, 116)[0] :] == tail


def test_stored_variables_keep_their_class_under_a_new_name():
    scipy.io.savemat("a.mat", {"n": np.int8(3), "z": 1j})
    old = stored_variables("a") | stored_variables(WITH_OBJECT)
    save("b", count=old["n"], z=old["z"])
    save("c", renamed=old["note"])
    got = scipy.io.loadmat("b.mat")
    assert (got["count"].dtype, got["z"], list(stored_variables("c"))) == (np.int8, 1j, ["renamed"])


def test_what_cannot_be_written_leaves_the_file_alone():
    with_subsystem("a.mat", b"12345678")
    with_subsystem("b.mat", b"87654321")
    first, second = stored_variables("a"), stored_variables("b")
    before = Path("a.mat").read_bytes()
    for options, message in [
        (({"x": first["note"], "y": second["note"]},), "x and y hold objects from different"),
        (("-v4", first), "note .* version 4"),
        (("-v4", CONTAINERS), "c is not a matrix"),
        (("-ascii", CONTAINERS), "c is a cell"),
        (("-ascii", "-append", {"W": 1}), "appended to a MAT-file"),
        (({"f": Handle(abs, "@(x)abs(x)")},), "f holds the anonymous function"),
    ]:
        with pytest.raises(ValueError, match=message):
            save("a.mat", *options)
    assert Path("a.mat").read_bytes() == before
    save("a", x=first["note"], W=second["W1"])


def test_nesting_has_a_limit():
    value = 1.0
    for _ in range(100):
        value = cell_of([value])
    save("deep", c=value)
    assert load("deep")["c"].shape == (1, 1)
    scipy.io.savemat("deeper.mat", {"c": cell_of([value])})
    with pytest.raises(Unsupported, match="limit of 100"):
        load("deeper")
    with pytest.raises(ValueError, match="limit of 100"):
        save("deep", c=cell_of([value]))


@pytest.mark.parametrize("version", ["v6", "v7"])
def test_a_changed_byte_gives_a_value_or_a_plain_error(version):
    whole, random = (SAMPLES / f"containers_{version}.mat").read_bytes(), np.random.default_rng(0)
    refused = 0
    for place in random.integers(128, len(whole), 150):
        Path("a.mat").write_bytes(whole[:place] + bytes([whole[place] ^ 0x55]) + whole[place + 1 :])
        refused += 1
        with contextlib.suppress(ValueError):
            load("a")
            refused -= 1
    assert refused > 20


def test_a_handle_finds_its_function_by_name():
    save("a", f=Handle(tansig), g=Handle(tansig, "squash"))
    assert load("a")["f"](1) == tansig(1)
    with pytest.raises(NameError, match="@squash"):
        load("a")["g"](0)


def test_a_registered_class_is_saved_as_an_object():
    class Kiln(Record):
        def __init__(self, heat):
            self.heat = heat

    register_class("kiln", Kiln, lambda s: Kiln(s.heat), lambda kiln: Struct(heat=kiln.heat))
    save("a", one=Kiln(3), inside=cell_of([Kiln(4)]))
    assert scipy.io.loadmat("a.mat")["one"].classname == "kiln"
    assert (load("a")["one"].heat, load("a")["inside"][0, 0].heat) == (3, 4)


def test_loading_again_gives_a_fresh_value_and_sees_a_changed_file():
    save("again", s={"w": [[1.0]]})
    load("again")["s"].w[0, 0] = 9
    assert load("again")["s"].w[0, 0] == 1
    save("again", s={"w": [[2.0]]})
    assert load("again")["s"].w[0, 0] == 2


def test_the_limit_of_text_files_does_not_bar_what_save_wrote(monkeypatch):
    monkeypatch.setattr("nntoolbox.files.paths.LARGEST_FILE", 100)
    save("net", W=[[1, 2]])
    assert load("net")["W"].tolist() == [[1, 2]]


def test_loading_again_gives_neither_stale_nor_shared_values():
    for number in (1, 2):
        save("net", "-v6", s={"W": [[number]]})
        load("net")["s"].W[0, 0] = 9
        assert load("net")["s"].W.tolist() == [[number]]
