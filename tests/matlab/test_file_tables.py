import re
from pathlib import Path

import numpy as np
import pytest
from numpy import nan
from numpy.testing import assert_array_equal

from nntoolbox import load, save
from nntoolbox import matlab as m
from nntoolbox.matlab.registry import BUILTINS

CLEAN = [[1.5, -2, 3000], [4, 0.25, 6]]


def file(text, encoding="utf-8"):
    Path("a.txt").write_bytes(text.encode(encoding))
    return "a.txt"


@pytest.mark.filterwarnings("ignore:line 4 has no values")
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gbk"])
@pytest.mark.parametrize(
    "text",
    [
        "1.5 -2 3e3\n4 .25 6.\n",
        "1.5\t-2\t3.0D+03\t\r\n\r\n+4\t0.25\t6\t\r\n\t\t\t\r\n\x1a",
        "\t1.5\t\t-2\t3000\n\t4\t0.25\t\t\t6",
        "% 数据\n1.5,-2,3000\n\n4, 0.25, 6,\r",
        '"p, in m";"t";"u"\n"1.5";"-2";"3000"\n"4";"0.25";"6"',
        "1.5 -2 3000 % first run\n4 0.25 6\t%second",
        "p,t,u\n-,K,-\n1.5,-2,3000\n4,0.25,6",
        "p t u\n- - -\n1.5 -2\t3000\n4 0.25\t6",
        "sep=;\np;t;u\n1,5;-2;3000\n4;0,25;6\n",
        "Kiln run of May 1994\n\n温度 湿度 产量\n-------------\n1.5 -2 3000\n4 0.25 6",
        'Kiln run,,\n"heat\n(K)",t,u\n1.5,-2,3000\n4,0.25,6\n,,\nSource: the log,,',
    ],
)
def test_tables_as_people_save_them(text, encoding):
    name = file(text, encoding)
    imported = m.importdata(name)
    for got in (m.csvread(name), m.dlmread(name), m.readmatrix(name), m.textread(name)):
        assert got.tolist() == CLEAN
    assert (imported if isinstance(imported, np.ndarray) else imported.data).tolist() == CLEAN


@pytest.mark.parametrize("read", [m.csvread, m.readmatrix, m.importdata, m.xlsread])
@pytest.mark.parametrize(
    ("text", "message"),
    [("x,rate\n1,5%\n2,6%", "line 2: '5%'"), ('"1 200",3\n"2 300",4', "line 1: '1 200'"),
     ("1;1,234\n2;2,345", "line 1: '1,234' may be"), ("heat\n20,5\n21,3", "line 2: 20,5 may be"),
     ("1,5 2,5\n3,5 4,5", "line 1"), ("1，2\n3，4", "line 1"), ("1,−2\n3,4", "line 1"),
     ("2020-01-13;3,5;1\xa0261\n2020-01-14;2;7", "line 1"), ("1 200\t3\n2 300\t4", "line 1"),
     ("1,5\n2\n3,25", "line 1: 1,5 may be"), ("1.000;2,5\n2.000;3,5", "line 1: '2,5' may be"),
     ("1,5 %,7\n2,6 %,8", "line 1: '5 %'"), ('1, 2\n"3, 4\n5, 6', "line 2: a quotation mark"),
     ('1,2\n"3,4\n5,6', "line 2: a quotation mark")],
)  # fmt: skip
def test_doubtful_numbers_are_refused(read, text, message):
    with pytest.raises(ValueError, match=f"a.txt: {message}"):
        read(file(text))


@pytest.mark.parametrize("mark", [",", ";", "\t"])
def test_gaps(mark):
    name = file("1,,2\n,4,5\n6,7,\n".replace(",", mark))
    assert m.dlmread(name).tolist() == [[1, 0, 2], [0, 4, 5], [6, 7, 0]]
    for read in (m.readmatrix, m.importdata):
        assert_array_equal(read(name), [[1, nan, 2], [nan, 4, 5], [6, 7, nan]])


def test_offsets_and_ranges():
    name = file("name,p,t\nfirst run,1,2\nb,3,4\nc,5,6\n")
    for got in (m.csvread(name, 2, 1), m.dlmread(name, ",", 2, 1), m.dlmread(name, "", "B3..C4"),
                m.dlmread(name, ",", [2, 1, 3, 2]), m.csvread(name, 2, 1, [2, 1, 3, 2]),
                m.readmatrix(name, "Range", "B3"), m.readmatrix(name, "range", "B3:C4"),
                m.readmatrix(name, "Range", [3, 2])):  # fmt: skip
        assert got.tolist() == [[3, 4], [5, 6]]
    assert_array_equal(m.readmatrix(name, "NumHeaderLines", 3), [[nan, 5, 6]])
    with pytest.raises(ValueError, match="line 2: 'first run' is not a number"):
        m.csvread(name)
    with pytest.raises(ValueError, match="beyond its 4 lines"):
        m.dlmread(name, ",", [1, 1, 4, 2])


@pytest.mark.parametrize("first", ["?,2", "NA,NA", "O.5,2"])
def test_a_first_row_with_a_word_is_no_heading(first):
    assert m.readmatrix(file(f"{first}\n3,4\n5,6")).shape == (3, 2)
    with pytest.raises(ValueError, match="line 1"):
        m.csvread("a.txt")


@pytest.mark.parametrize("text", ["x,,3\n4,5,6", "4,5,6\nx,,3", "1.5-2.5 3\n4 5 6"])
def test_an_outer_row_with_a_fault_is_not_dropped(text):
    assert m.readmatrix(file(text)).shape == (2, 3)
    for read in (m.csvread, m.importdata, load):
        with pytest.raises(ValueError, match="is not a number"):
            read("a.txt")


def test_a_long_table_with_gaps_and_a_late_column():
    table = np.arange(9000.0).reshape(-1, 3)
    table[::7, 1] = table[:2500, 2] = nan
    text = "\n".join(",".join(map(str, row)) for row in table.tolist()).replace("nan", "")
    assert_array_equal(m.readmatrix(file(text)), table)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("end", ["", "\r\n"])
def test_appended_rows_start_a_line_in_the_encoding_of_the_file(encoding, end):
    m.dlmwrite(file(f"1,2{end}", encoding), [[3, 4]], "-append")
    assert load("a.txt").tolist() == [[1, 2], [3, 4]]
    save(file(f"1 2{end}", encoding), "-append", A=[[3, 4]])
    assert load("a.txt").tolist() == [[1, 2], [3, 4]]


def test_a_short_row_does_not_shift_the_rest_unseen():
    text = "1\t\t3\n4\t5\t6\n\t8\t9\n1\t2\t\n"
    with pytest.raises(ValueError, match="line 1 ends before the format"):
        m.textscan(text, "%f%f%f")
    assert m.textscan("1 2\n3\n4 5\n6", "%f%f%f")[0, 2].tolist() == [[3], [6]]
    with pytest.warns(UserWarning, match="5 numbers do not fill"):
        assert m.fscanf(m.fopen(file("1 2 3\n4 5")), "%f", [3, np.inf])[2, 1] == 0
    with pytest.raises(ValueError, match=r"line 2: 'n/a 6' does not fit"):
        m.fscanf(m.fopen(file("1 2 3\n4 n/a 6")), "%f", [3, np.inf])
    m.fclose("all")


def test_importdata_keeps_headings_and_labels():
    got = m.importdata(file("Grades\nhours missed\n6 2\n10 0\n"))
    assert got.textdata.tolist() == [["Grades", ""], ["hours", "missed"]]
    assert got.colheaders.tolist() == [["hours", "missed"]]
    got = m.importdata(file("day,p\n1994-05-01,1\n1994-05-02,2"))
    assert got.data.tolist() == [[1], [2]]
    assert got.textdata.tolist() == [["day", "p"], ["1994-05-01", ""], ["1994-05-02", ""]]
    assert m.importdata(file("a 1\nb 2")).rowheaders.tolist() == [["a"], ["b"]]
    assert m.importdata(file("1 2\n3 4\n5 6"), " ", 1).data.tolist() == [[3, 4], [5, 6]]
    assert m.importdata(file("1,setosa\n2,rosa\n")).tolist() == [["1,setosa"], ["2,rosa"]]


def test_importdata_of_mat_files_and_workbooks():
    save("one", W=[1, 2])
    save("two", W=1, B=2)
    m.xlswrite("a", [[1, 2]])
    assert m.importdata("one.mat").tolist() == m.importdata("a.xlsx").tolist() == [[1, 2]]
    assert m.importdata("two.mat").B == 2
    m.xlswrite("a", [["p"], [3]], "new run")
    got = m.importdata("a.xlsx")
    assert (got.data.new_run, got.colheaders.new_run.tolist()) == (3, [["p"]])
    assert m.readmatrix("a.xlsx", "Sheet", "new run") == 3


def test_writing():
    A = np.array([[1 / 3, 123456], [nan, -np.inf]])
    m.csvwrite("a.csv", A, 1, 1)
    assert Path("a.csv").read_bytes() == b",,\n,0.33333,1.2346e+05\n,NaN,-Inf\n"
    m.dlmwrite("a.csv", A[:1], "\\t")
    m.dlmwrite("a.csv", A[:1], "-append", "delimiter", " ", "precision", 7, "newline", "pc")
    assert Path("a.csv").read_bytes() == b"0.33333\t1.2346e+05\n0.3333333 123456\r\n"


@pytest.mark.parametrize(
    ("name", "good", "bad"),
    [("readmatrix", [None, "Range", None], [None, "OutputType", "string"]),
     ("dlmwrite", [None, None, "\\t", None, None], [None, None, "-append", "digits", None]),
     ("textscan", [None, "%f", None, "delimiter", ","], [None, "%f", "ExpChars", "q"]),
     ("textscan", [None, "%f32 %q"], [None, "%{yyyy}D"]), ("fopen", [None, "r"], ["all"])],
)  # fmt: skip
def test_an_unsupported_form_is_known_when_porting(name, good, bad):
    assert BUILTINS[name].check(good, 1) is None and BUILTINS[name].check(bad, 1)


def numbers_of(imported):
    return imported if isinstance(imported, np.ndarray) else imported.data


@pytest.mark.parametrize(
    ("text", "want"),
    [("1,2\n,\n3,4", [[1, 2], [nan, nan], [3, 4]]), ("p;t\n;\n3;4", [[nan, nan], [3, 4]]),
     ("1\t2\r\n\t\r\n3\t4", [[1, 2], [nan, nan], [3, 4]]), (",\n3,4", [[nan, nan], [3, 4]]),
     ('"1","2"\n"",""\n"3","4"', [[1, 2], [nan, nan], [3, 4]]),
     ('y\n0.5\n""\n0.7', [[0.5], [nan], [0.7]]), ('y\n""\n0.5\n""\n', [[nan], [0.5], [nan]])],
)  # fmt: skip
def test_a_row_of_missing_values_keeps_its_place(text, want):
    name = file(text)
    for read, empty in [(m.readmatrix, nan), (m.importdata, nan), (m.csvread, 0), (m.textread, 0)]:
        with pytest.warns(UserWarning, match="line . has no values, and is read"):
            assert_array_equal(numbers_of(read(name)), np.nan_to_num(want, nan=empty))
    with pytest.raises(ValueError, match="line .: its fields are all empty"):
        load(name)


@pytest.mark.parametrize("mark", ",;\t")
def test_textscan_keeps_a_row_of_missing_values(mark):
    got = m.textscan("1,2\n,\n3,4".replace(",", mark), "%f%f", "Delimiter", mark)
    assert_array_equal(np.hstack(got[0]), [[1, 2], [nan, nan], [3, 4]])


@pytest.mark.parametrize("read", [m.csvread, m.readmatrix, load])
def test_empty_rows_around_a_table_are_no_samples(read):
    with pytest.warns(UserWarning, match="line 5 .* left out"):
        assert read(file("Kiln,,\n,,\n1,2,3\n4,5,6\n,,\n,,\n")).shape == (2, 3)


@pytest.mark.parametrize("read", [m.csvread, m.readmatrix, m.importdata, m.xlsread, m.textread])
@pytest.mark.parametrize(
    ("text", "want"),
    [("0.5,TRUE\n0.7,FALSE", [[0.5, 1], [0.7, 0]]), ("ok\nTrue\nFalse", [[1], [0]]),
     ("p;ok\n0,5;WAHR\n0,7;FALSCH", [[0.5, 1], [0.7, 0]]), ("true,guess\n1,0", [[1, 0]]),
     ("1.5, 2;\n4, 5; \r\n", [[1.5, 2], [4, 5]]),
     ("p t\n1 2;\n3 4;", [[1, 2], [3, 4]]), ("1,2,3;\n4,5,6", [[1, 2, 3], [4, 5, 6]]),
     ("1\t2;\n3\t4;", [[1, 2], [3, 4]])],
)  # fmt: skip
def test_truth_values_and_rows_that_end_in_a_semicolon(read, text, want):
    assert numbers_of(read(file(text))).tolist() == want


def test_importdata_tells_what_it_found():
    for text, want in [("p,t\n1,2", (",", 1)), ("1\t2", ("\t", 0)), ("a\nb c\n1 2", (" ", 2))]:
        assert m.importdata(file(text), nargout=3)[1:] == want
    assert m.importdata(file("TRUE,1\nFALSE,2")).textdata.tolist() == [["TRUE"], ["FALSE"]]


@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_the_code_that_the_import_tool_writes(end):
    stream = m.fopen(file("p,q\n1,2\n3,\n5,6,note\n".replace("\n", end)))
    m.textscan(stream, "%[^\\n\\r]", 1, "WhiteSpace", "", "ReturnOnError", False)
    options = "Delimiter", ",", "TextType", "string", "EmptyValue", nan, "EndOfLine", "\\r\\n"
    got = m.textscan(stream, "%f%f%[^\\n\\r]", np.inf, *options, "ReturnOnError", False)
    m.fclose(stream)
    assert_array_equal(np.hstack(got[0, :2]), [[1, 2], [3, nan], [5, 6]])
    assert got[0, 2].tolist() == [[""], [""], ["note"]]
    assert m.textscan("1 2 3", "%f", 2, nargout=2)[1] == 4


def test_a_row_with_nothing_but_its_label_keeps_its_place():
    name, want = (
        file("day,p,t\nMon,,\nTue,1,2\nWed,,\nThu,3,4"),
        [[nan, nan], [1, 2], [nan, nan], [3, 4]],
    )
    with pytest.warns(UserWarning, match="line 2 has no values"):
        assert_array_equal(m.csvread(name, 1, 1), np.nan_to_num(want))
        assert_array_equal(m.importdata(name).data, want)
        assert_array_equal(m.readmatrix(name)[:, 1:], want)
    m.xlswrite("a", want)
    with pytest.warns(UserWarning, match="line 3 has no values"):
        assert_array_equal(m.readmatrix("a.xlsx"), want[1:])


@pytest.mark.filterwarnings("ignore:line 2 has no values")
@pytest.mark.parametrize("first", ["Mon,NA,NA", "Mon,,TRUE", '"Mon\nday",1,TRUE'])
def test_an_unusual_first_row_of_labelled_data_is_one_sample(first):
    assert len(m.readmatrix(file(f"day,p,ok\n{first}\nTue,2,FALSE"))) == 2
    assert len(m.xlsread(file(f"day,p,ok\nSun,2,FALSE\n{first}\nTue,2,FALSE"))) == 3


@pytest.mark.parametrize(("mark", "point"), [(",", "."), (";", ","), ("\t", "."), (", ", ".")])
def test_a_long_table_with_gaps_and_labels_has_every_digit(mark, point):
    draws = np.random.default_rng(0)
    values = draws.normal(size=(900, 3)) * 10.0 ** draws.integers(-3, 9, (900, 3))
    cells = [[f"{x:.{draws.integers(1, 17)}f}" for x in row] for row in values]
    for k, odd in enumerate(["", "?", "1e-05", "-0", "+7", "NaN", "1_0", "1.2.x"]):
        cells[100 * k + 50][1] = odd
    lines = [mark.join(['"花"', *row]).replace(".", point) for row in cells]
    lines[700] = lines[700].replace("花", f"a{mark}b")
    Path("long.csv").write_text("\n".join(["Title", *lines]).replace("1.2.x", "x"), "utf-8")
    wanted = [[np.nan if re.search(r"^$|[?_x]", c) else float(c) for c in row] for row in cells]
    np.testing.assert_array_equal(m.readmatrix("long.csv")[:, 1:], wanted)


def test_lines_that_grow_longer_give_no_spare_columns():
    text = ("1," * 8 + "\n") * 300 + "1," * 8 + "2\n"
    assert m.xlsread(Path(file(text)).rename("a.csv"), nargout=3)[2].shape == (301, 9)


def test_a_line_may_hold_thousands_of_samples():
    assert m.readmatrix(file((",".join(["1.25e-03"] * 15_000) + "\n") * 2)).shape == (2, 15_000)


def test_textscan_tells_a_gap_from_nan_in_a_long_table():
    text = '"a",1.5,NaN\nb,,?\n\n' * 400
    options = "Delimiter", ",", "TreatAsEmpty", "?", "EmptyValue", -1
    names, first, second = m.textscan(text, "%q%f%f", *options)[0]
    assert names.ravel().tolist() == ["a", "b"] * 400
    np.testing.assert_array_equal(np.hstack([first, second]), [[1.5, np.nan], [-1, -1]] * 400)


def test_long_numbers_beside_gaps_are_rounded_as_python_rounds_them():
    draw = np.random.default_rng(0)
    cells = [
        repr(x) for x in (draw.normal(size=6000) * 10.0 ** draw.integers(-2, 9, 6000)).tolist()
    ]
    cells += map(str, draw.integers(2**53, 2**63, 6000).tolist())
    cells += ["9007199254740993", "18446744073709551617"]
    Path("a.csv").write_text("".join(f"{cell},,1\n" for cell in cells))
    assert m.readmatrix("a.csv")[:, 0].tolist() == [*map(float, cells)]


def test_a_quoted_label_may_hold_the_delimiter():
    Path("a.csv").write_text('"Ash, A",1,2\n"Elm, B",3,4\n"Ash, A",5,6\n')
    found = m.importdata("a.csv")
    assert found.textdata.ravel().tolist() == ["Ash, A", "Elm, B", "Ash, A"]
    assert found.data.tolist() == [[1, 2], [3, 4], [5, 6]]
