import os
from pathlib import Path

import numpy as np
import pytest
from numpy import inf, nan
from numpy.testing import assert_equal

from nntoolbox import matlab as m
from nntoolbox.core.containers import cell_of


@pytest.fixture(autouse=True)
def closed_afterwards():
    yield
    m.fclose("all")


def opened(text, mode="r", encoding="utf-8"):
    Path("a.txt").write_bytes(text.encode(encoding))
    return m.fopen("A.TXT" if mode == "r" else "a.txt", mode)


def plain(value):
    if isinstance(value, np.ndarray):
        return [plain(item) for item in value]
    return value


def test_a_failing_fopen_gives_minus_one_and_its_use_says_why():
    number, message = m.fopen("no_folder/log.txt", "w", nargout=2)
    assert number == -1 and "no_folder" in message
    assert m.fopen(".") == m.fopen("absent.txt") == -1
    for use in (m.fgetl, m.fclose, lambda file: m.fprintf(file, "x")):
        with pytest.raises(ValueError, match="fopen failed.*absent.txt"):
            use(number)


@pytest.mark.parametrize(("mode", "end"), [("w", "\n"), ("wt", os.linesep)])
def test_only_text_mode_changes_line_ends(mode, end):
    assert m.fprintf(m.fopen("a.txt", mode), "%d\\r\\n", 1) == 3
    assert Path("a.txt").read_bytes() == f"1\r{end}".encode()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gbk"])
def test_lines_and_appending_in_any_encoding(encoding):
    m.fprintf(opened("训练误差\r\n\r\nb\r", "a", encoding), "温度\\n")
    file, lines = m.fopen("a.txt"), []
    while not m.feof(file):
        lines.append(m.fgetl(file))
    assert lines == ["训练误差", "", "b", "温度"] and m.fgetl(file) == m.fgets(file) == -1
    m.frewind(file)
    assert m.fgets(file) == "训练误差\r\n"


def test_reading_what_was_just_written():
    file = m.fopen("a.txt", "w+")
    m.fprintf(file, "1 2\\n")
    assert m.feof(file)
    m.frewind(file)
    assert m.fscanf(file, "%d", 1) == 1
    with pytest.raises(ValueError, match="middle"):
        m.fprintf(file, "3")
    with pytest.raises(ValueError, match="reading only"):
        m.fprintf(m.fopen("a.txt"), "3")


@pytest.mark.parametrize(
    ("args", "want"),
    [(("1 2.5e1\n-Inf x 4", "%f"), [[1], [25], [-inf]]), (("1.5", "%d"), 1), (("x", "%f"), []),
     (("1 2 3", "%d", [2, 2]), [[1, 3], [2, 0]]), (("1 2 3", "%d", 2), [[1], [2]]),
     (("1", "%d", [2, inf]), 1), (("ab cd", "%s"), "abcd"), (("ab cd", "%s", 1), "ab"),
     (("a b", "%c"), "a b"), (("ab 7", "%s %d"), [[97], [98], [7]]),
     (("w=3, b=4", "w=%f, b=%f"), [[3], [4]]), (("x 1 y 2", "%*s %f"), [[1], [2]]),
     (("12 ab 3", "%d %s", [2, 1]), [[12, 98], [97, 0]]),
     (("12345", "%2d"), [[12], [34], [5]]), (("ff 010 0x1f", "%x %i %i"), [[255], [8], [31]]),
     (("abc,d", "%[^,]"), "abc"), (("5% 6%", "%f%%"), [[5], [6]]),
     (("1\t2", "%f\\t%f"), [[1], [2]])],
)  # fmt: skip
def test_sscanf(args, want):
    assert plain(m.sscanf(*args)) == want


def test_sscanf_says_where_it_stopped():
    _, count, message, following = m.sscanf("1 2 x", "%f", nargout=4)
    assert (count, bool(message), following) == (2, True, 5)


def test_fscanf_goes_on_from_where_it_was():
    file = opened("2\r\nname\r\n" + "1 2\r\n" * 400)
    assert (m.fscanf(file, "%d\\n", 1), m.fgetl(file)) == (2, "name")
    assert m.fscanf(file, "%f %f", [2, inf]).tolist() == [[1] * 400, [2] * 400] and m.feof(file)


@pytest.mark.parametrize("read", [m.fscanf, m.textscan])
def test_stopping_early_is_never_silent(read):
    for text in ("p t\n1 2", "1,2\n3,4"):
        with pytest.raises(ValueError, match="a.txt, line 1: .* does not fit"):
            read(opened(text), "%f")
    with pytest.warns(UserWarning, match="line 2: 'end'"):
        read(opened("1 2\nend"), "%f")


@pytest.mark.parametrize(
    ("text", "args", "want"),
    [
        ("1 2\r\n3 4\r\n", ("%f %f",), [[1, 3], [2, 4]]),
        ("1\n2\n3\n4", ("%f%d32",), [[1, 3], [2, 4]]),
        ("1,2\n3,4", ("%f,%f",), [[1, 3], [2, 4]]),
        ("1,2\n3,4", ("%f,%f", "Delimiter", ","), [[1, 3], [2, 4]]),
        ("1;2\n3;4", ("", "Delimiter", ";"), [[1, 3], [2, 4]]),
        ("h\n1,a b\n\n2,\n", ("%f %s", "delimiter", ",", "HeaderLines", 1), [[1, 2], ["a b", ""]]),
        (",2\n?,\n", ("%f%f", "Delimiter", ",", "TreatAsEmpty", "?"), [[nan, nan], [2, nan]]),
        ("1\t\t2", ("%f%f", "Delimiter", "\\t", "MultipleDelimsAsOne", 1), [[1], [2]]),
        ("# c\n1 x # d\n2 y", ("%f %*s", "CommentStyle", "#"), [[1, 2]]),
        ('"a,""b",1', ("%q%f", "Delimiter", ","), [['a,"b'], [1]]),
        ("a b\nc\n", ("%s", "Delimiter", "\\n"), [["a b", "c"]]),
        ("1 rest of it\n2\n3 x", ("%f %*[^\\n]",), [[1, 2, 3]]),
        ("L1 M\nL2 F", ("L%d %c",), [[1, 2], ["M", "F"]]),
        ("1 2 3", ("%f", 2), [[1, 2]]),
        ("1 2 a\n3 4 b", ("%f %f %s", "CollectOutput", True), [[1, 2, 3, 4], ["a", "b"]]),
    ],
)
def test_textscan(text, args, want):
    for source in (text, opened(text)):
        (got,) = m.textscan(source, *args)
        assert_equal([np.ravel(column).tolist() for column in got], want)


def test_a_short_row_does_not_shift_the_columns():
    with pytest.raises(ValueError, match="line 2 ends before the format"):
        m.textscan("1,2,3\n4,5\n6,7,8\n", "%f%f%f", "Delimiter", ",")


def test_a_long_row_does_not_end_the_reading():
    with pytest.raises(ValueError, match="line 1: 'ok' does not fit"):
        m.textscan("1,2,ok\n3,4,ok\n", "%f%f", "Delimiter", ",")


def test_textread():
    opened("a,b,c\n% note\n5.1,,setosa\n4.9,3,rosa\n")
    options = "delimiter", ",", "commentstyle", "matlab"
    got = m.textread("a.txt", "%f%f%s", "headerlines", 1, *options, nargout=3)
    assert list(map(plain, got)) == [[[5.1], [4.9]], [[0], [3]], [["setosa"], ["rosa"]]]
    with pytest.raises(ValueError, match="line 1: 'a,b,c'.*headerlines"):
        m.textread("a.txt", "%f%f%s", *options, nargout=3)


def test_dir():
    m.mkdir("Data")
    for name in ("b.txt", "C.TXT", "a[1].txt", "d.dat"):
        Path("Data", name).write_text("12")
    found = m.dir("data\\*.txt")
    assert [(entry.name, entry.bytes) for entry in found[:, 0]] == [
        (name, 2) for name in ("a[1].txt", "b.txt", "C.TXT")
    ]
    assert [entry.name for entry in m.dir()[:, 0] if entry.isdir] == [".", "..", "Data"]
    assert m.dir("absent/*").shape == (0, 1)
    os.utime("Data/d.dat", (0, 86400 * 10))
    assert m.dir("data/D.dat").datenum == pytest.approx(719529 + 10, abs=0.6)
    assert m.fileread(m.fullfile(found[0, 0].folder, "B.txt")) == "12"


def test_names_of_files():
    assert m.fullfile("a\\", "", "/b.txt") == os.path.join("a", "b.txt")
    assert m.fullfile("a", cell_of(["b", "c"])).tolist() == [[f"a{os.sep}b", f"a{os.sep}c"]]
    assert m.fileparts("C:\\work\\a.b.m", nargout=3) == ("C:\\work", "a.b", ".m")
    assert m.fileparts("/a", nargout=3) == ("/", "a", "")
