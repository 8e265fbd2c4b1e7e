import os
from pathlib import Path

import numpy as np
import pytest
import scipy.io
from numpy.testing import assert_array_equal, assert_equal
from support import TESTS, peak_bytes

from nntoolbox import load, save, simuff

OCTAVE = TESTS / "octave" / "files"
SAMPLES = TESTS / "files" / "samples"
CLEAN = [[1.5, -2, 3000], [4, 0.25, 6]]


def load_text(text, encoding="utf-8"):
    Path("data.txt").write_bytes(text.encode(encoding))
    return load("data.txt")


@pytest.mark.filterwarnings("ignore:line 4 has no values")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
@pytest.mark.parametrize(
    "text",
    [
        "1.5 -2 3e3\n4 .25 6.\n",
        "1.5\t-2\t3.0D+03\t\r\n\r\n+4\t0.25\t6\t\r\n\t\t\t\r\n\x1a",
        "% 数据\n1.5,-2,3000 % note, 1,5\n\n4,0.25,6,",
        "1.5; -2; 3000;\r4; 0.25; 6;",
        '"1.5","-2","3000"\n"4","0.25","6"',
        "Kiln run of May 1994\n\n温度 x2 y\n-------------\n1.5 -2 3000\n4 0.25 6",
    ],
)
def test_text_as_people_save_it(text, encoding):
    assert load_text(text, encoding).tolist() == CLEAN


@pytest.mark.parametrize(
    ("text", "want"),
    [("1 2", [[1, 2]]), ("y\n1\n2", [[1], [2]]), ("7", [[7]]), ("0,1\n1,0", [[0, 1], [1, 0]]),
     ("1 2% a note\n3 4 % 5%, or so", [[1, 2], [3, 4]]),
     ("NaN -Inf", [[np.nan, -np.inf]])],
)  # fmt: skip
def test_small_matrices_stay_2d(text, want):
    assert_array_equal(load_text(text), np.array(want, dtype=float), strict=True)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1 2\n\n3\n", "line 3: it has 1 numbers, but line 1 has 2"),
        ("1,5 2,5\n3,5 4,5", "line 1: 1,5 .*decimal comma"),
        ("1;2\n3,5;4", "line 2: 3,5 .*decimal comma"),
        ('"1,5"\n"2,5"', "decimal comma"),
        ("1,5\n2,05", "line 2.*decimal comma"),
        ("1,234.5\t2\n", "thousands"),
        ("1,,3\n4,,6", "line 1: a field is empty"),
        ("1\t\t3\n4\t5\t", "line 2: its empty cells"),
        ("O.5 2\n3 4", "line 1: 'O.5' is not a number"),
        ("O.5\n3", "line 1: 'O.5'"),
        ("NA\n3", "line 1: 'NA'"),
        ("a 1 2\nb 3 4", "line 1: 'a'"),
        ("1 2\ntotal 3", "line 2: 'total'"),
        ("1，2\n3，4", "line 1.*full-width"),
        ("#DIV/0!\n1\n2", "line 1: '#DIV/0!'"),
        ("Infinity\n1", "line 1"),
        ("A 1\nB 2\n3", "line 1"),
        ("Temperatur\n20,5\n21,3", "line 2: 20,5 .*decimal comma"),
        ("1,5, 2,5", "decimal comma"),
        ("1,5;\n2,5;", "decimal comma"),
        ("1 2;3 4", "semicolons seem to end rows"),
        ("50%\t20%", "percentages"),
        ("1\xa0234\n2\xa0345", "thousands"),
        ("1_0", "not a number"),
        ("% nothing\n", "no numbers"),
        ("1,5 %,7\n2,10 %,8", "line 1.*percentages"),
        ("1\t5%\n2\t6%", "line 1.*percentages"),
        ("1 200;3\n2 300;4", "line 1.*thousands"),
        ("1 2\n3 1e", "line 2: '1e'"),
    ],
)
def test_doubtful_text_is_refused(text, message):
    with pytest.raises(ValueError, match=f"data.txt.*{message}"):
        load_text(text)


@pytest.mark.parametrize(
    ("name", "message"),
    [("percent_column.csv", "line 2.*percentages"), ("first_row_dropped.txt", "line 1: 'P'"),
     ("space_thousands.csv", "line 1.*thousands")],
)  # fmt: skip
def test_no_data_is_dropped_or_split(name, message):
    with pytest.raises(ValueError, match=message):
        load(SAMPLES / name)


def test_a_percent_sign_in_a_heading():
    assert load(SAMPLES / "percent_in_heading_refused.csv").tolist() == [[1, 2]]


def test_the_quick_way_agrees_with_going_line_by_line():
    def outcome(text):
        try:
            return str(load_text(text).tolist())
        except ValueError:
            return None

    random = np.random.default_rng(0)
    fields = ["1", "05", "-2.5", "200", "1e3", "NaN", "-inf", ".5", "", "1e"]
    for _ in range(200):
        marks = random.choice([" ", "\t", ",", ", ", ";", "\t\t"], random.choice([1, 1, 2]))
        text = ""
        for row in random.choice(fields, random.integers(1, 4, 2)):
            text += "".join(field + random.choice(marks) for field in row)[
                : random.choice([-1, 99])
            ]
            text += "\n"
        # A line of non-ASCII space means nothing, but rules out the quick way.
        assert outcome(text) == outcome(text + "\xa0"), text


@pytest.mark.parametrize("note", ["", "; % note"])
def test_text_loads_in_modest_memory(note):
    text = "0.123456 0.654321 0.111111 0.222222\n" * 5000 + note
    load_text(text[:72])
    assert peak_bytes(lambda: load_text(text)) < 8 * len(text)


@pytest.mark.parametrize("version", ["v4", "v6", "v7"])
def test_files_that_octave_wrote(version):
    variables = load(OCTAVE / version)
    assert_equal(variables, {"W": np.array(CLEAN), "n": [[200]], "F": "tansig"})
    assert variables["n"].dtype == np.float64


@pytest.mark.parametrize(
    ("name", "kind"), [("text", "Octave's text"), ("binary", "Octave's binary"), ("hdf5", "7.3")]
)
def test_other_formats_say_how_to_save_again(name, kind):
    with pytest.raises(ValueError, match=f"{kind}.*save -v7"):
        load(OCTAVE / name)


@pytest.mark.parametrize("option", ["-v4", "-v6", "-v7"])
def test_round_trip_as_doubles(option):
    save("net", option, {"file": 3}, W=CLEAN, row=np.arange(2), B=None, F="logsig")
    assert {kind for *_, kind in scipy.io.whosmat("net.mat")} == {"double", "char"}
    want = {"file": [[3]], "W": CLEAN, "row": [[0, 1]], "B": np.zeros((0, 0)), "F": "logsig"}
    assert_equal(load("NET"), want)


@pytest.mark.parametrize("option", ["-v4", "-v6", "-v7"])
def test_a_file_cut_anywhere_is_refused(option):
    save("net", option, W=CLEAN)
    whole = Path("net.mat").read_bytes()
    for length in range(len(whole)):
        Path("cut.mat").write_bytes(whole[:length])
        with pytest.raises(ValueError, match="truncated"):
            load("cut")


def test_compact_numbers_become_doubles_and_masks_stay_masks():
    scipy.io.savemat("a.mat", {"n": np.uint8([[200]]), "m": np.array([[True]]), "s": {"x": 1j}})
    assert [value.dtype for value in load("a", "n", "m").values()] == [np.float64, bool]
    with pytest.raises(ValueError, match="'s' holds complex"):
        load("a")


@pytest.mark.parametrize("name", ["w.txt", "w.csv", "w.tsv"])
def test_text_keeps_every_digit(name):
    W = np.array([[0.1 + 0.2, 1e-300, np.nan], [-np.inf, 1, 5]])
    save(name, W=W)
    save(name, "-append", W=W)
    assert_array_equal(load(name), np.vstack([W, W]))


def test_a_missing_bias_survives():
    save("net", W=2, B=None)
    assert simuff([1, 2], *load("net").values(), "purelin").tolist() == [[2, 4]]


def test_append_leaves_other_variables_as_they_are():
    scipy.io.savemat("net.mat", {"n": np.int8(3), "s": {"x": 1}})
    save("net", "-append", b=3)
    assert [kind for *_, kind in scipy.io.whosmat("net.mat")] == ["int8", "struct", "double"]


@pytest.mark.parametrize("option", ["-v4", "-v7"])
def test_append_replaces_a_variable(option):
    save("net", option, a=1, b=2)
    save("net", "-append", b=3)
    assert_equal(load("net"), {"a": [[1]], "b": [[3]]})


def test_a_failed_or_interrupted_save_leaves_the_old_file(monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    save("net", W=1)
    for bad in ({"W": 2, "B": 1j}, {"_W": 2}):
        with pytest.raises((TypeError, ValueError)):
            save("net", bad)
    monkeypatch.setattr(os, "fsync", interrupt)
    with pytest.raises(KeyboardInterrupt):
        save("net", W=2)
    assert os.listdir() == ["net.mat"] and load("net")["W"] == 1
