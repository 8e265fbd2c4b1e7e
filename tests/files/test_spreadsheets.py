import datetime
import os
import shutil
import sys
from pathlib import Path

import numpy as np
import openpyxl
import pytest
from numpy import nan
from numpy.testing import assert_array_equal, assert_equal
from support import TESTS

from nntoolbox.files.sheets.reading import xlsread
from nntoolbox.files.sheets.writing import xlswrite

KILN = TESTS / "files" / "samples" / "kiln.xls"


def workbook(*rows, **cells):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    for name, value in cells.items():
        book.active[name] = value
    book.save("a.xlsx")
    return "a.xlsx"


def test_an_old_workbook_with_a_merged_title_dates_a_gap_and_a_text_number():
    [num, txt, raw] = xlsread(KILN, nargout=3)
    assert_array_equal(num, [[20.5, 3], [nan, 4], [31, 5]])
    assert txt[:3].tolist() == [
        ["窑炉记录", "", ""],
        ["日期", "温度", "产量"],
        ["1994-05-01", "", ""],
    ]
    assert_equal(raw[3:].tolist(), [["1994-05-02", nan, 4], ["1994-05-03", 31, "5"]])
    assert xlsread(KILN, 1, "", "basic")[:, 0].tolist() == [34455, 34456, 34457]


@pytest.mark.parametrize(
    ("args", "want"),
    [((2,), [[7]]), (("TEST",), [[7]]), (("test", "B3"), [[7]]), (("B3:C3",), [[20.5, 3]]),
     (("数据", "$c$4:b3"), [[20.5, 3], [nan, 4]]), ((1.0, "B:B"), [[20.5], [nan], [31]]),
     (("3:3",), [[20.5, 3]]), ((2, "A1:Z99"), [[7]]), ((2, "X8:Z9"), np.zeros((0, 0)))],
)  # fmt: skip
def test_sheets_and_ranges(args, want):
    assert_array_equal(xlsread(KILN, *args), np.array(want, float), strict=True)


def test_text_within_the_numbers_is_nan():
    file = workbook(["a", "b", "c"], [1, "x", True], [], [datetime.time(6), "#DIV/0!", 2])
    assert_array_equal(xlsread(file), [[1, nan, 1], [nan, nan, nan], [0.25, nan, 2]])


def test_numbers_stored_as_text():
    assert xlsread(workbook(["p", "t"], ["1", " 2.5"])).tolist() == [[1, 2.5]]
    file = workbook(["001", 5], ["002", 6])
    with pytest.raises(ValueError, match="cell A1 holds '001' as text"):
        xlsread(file)
    assert xlsread(file, "B1:B2").tolist() == [[5], [6]]
    with pytest.warns(UserWarning, match="A1"):
        assert xlsread(file, nargout=2)[0].tolist() == [[5], [6]]


def test_csv_is_a_sheet():
    Path("a.csv").write_bytes("温度,产量\r\n1,\r\n3,4\r\n".encode("gbk"))
    assert_array_equal(xlsread("A"), [[1, nan], [3, 4]])


@pytest.mark.parametrize(
    ("cells", "args", "message"),
    [({"A1": 1}, ("B2",), "no sheet 'B2'; it has 'Sheet'"), ({"A1": 1}, (2,), "no sheet 2"),
     ({"A1": 1}, ("A1:B",), "lacks a row"), ({"A1": 1}, (1, "A0"), "not a range"),
     ({"A1": "cover"}, (), "holds no numbers"), ({"A1": 1, "B1": "=A1*2"}, (), "formula in B1"),
     ({"A1": 1, "XFD1048576": 1}, (), "limit of 50,000,000"),
     ({"A1": 1, "A2": "1,5", "A3": 2}, (), "A2 holds '1,5'")],
)  # fmt: skip
def test_refusals_name_the_cause(cells, args, message):
    with pytest.raises(ValueError, match=f"a.xlsx.*{message}"):
        xlsread(workbook(**cells), *args)


def test_a_file_that_is_cut_or_no_workbook():
    whole = Path(workbook([1])).read_bytes()
    for data in (b"", whole[:900], KILN.read_bytes()[:900], b"<html><table>"):
        Path("a.xlsx").write_bytes(data)
        with pytest.raises(ValueError, match="as .xlsx"):
            xlsread("a")
        with pytest.raises(ValueError):
            xlswrite("a", 1)
        assert Path("a.xlsx").read_bytes() == data


def test_a_missing_library_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "python_calamine", None)
    with pytest.raises(ModuleNotFoundError, match="pip install .python-calamine"):
        xlsread(KILN)


def test_every_digit_is_written():
    A = np.array([[0.1 + 0.2, nan, 1e-300], [1e22, 2, -np.inf]])
    xlswrite("a", A)
    assert_array_equal(xlsread("a"), A)


def test_writing_keeps_the_rest_and_text_stays_text():
    file = workbook([1, 2, "=A1+B1"], [datetime.date(1994, 5, 1)])
    xlswrite(file, [["=1+1", "#N/A", "温度"]], "notes", "B2")
    xlswrite(file, [[7, 8], [9, 9]], "A2:A2")
    book = openpyxl.load_workbook(file)
    assert list(book["Sheet"].values) == [(1, 2, "=A1+B1"), (7, None, None)]
    assert [cell.data_type for cell in book["notes"][2][1:]] == ["s"] * 3
    assert xlsread(file, 2, nargout=2)[1].tolist() == [["=1+1", "#N/A", "温度"]]
    assert xlsread(file, "A1:B1").tolist() == [[1, 2]]


def test_xls_is_written_as_xlsx_and_never_over_an_old_one(capsys):
    xlswrite("new.xls", [1, 2], 3)
    assert os.listdir() == ["new.xlsx"] and "new.xlsx" in capsys.readouterr().err
    assert xlsread("new.xls", "Sheet3").tolist() == [[1, 2]]
    shutil.copy(KILN, "old.xls")
    with pytest.raises(ValueError, match="Call it old.xlsx"):
        xlswrite("old.xls", 1)


def test_what_does_not_fit_a_sheet():
    with pytest.raises(ValueError, match="transposing"):
        xlswrite("a", np.ones((1, 20_000)))
    with pytest.raises(ValueError, match="cell B1 is 1x2"):
        xlswrite("a", [[1, np.ones((1, 2))]])
    assert os.listdir() == []


@pytest.mark.parametrize(
    "code",
    ["G/通用格式", "Standard", "G/標準", "G/표준", "Estándar", "Geral", "Standaard", "Yleinen",
     '[Red]G/通用格式"元"', "0.0 kg"],
)  # fmt: skip
def test_a_number_format_in_another_language_is_no_date(code):
    book = openpyxl.Workbook()
    book.active.append([0.123456789012, 2, 3])
    book.active["A1"].number_format, book.active["B1"].number_format = code, "yyyy年m月d日"
    book.save("a.xlsx")
    assert_array_equal(xlsread("a.xlsx"), [[0.123456789012, nan, 3]])


def test_such_formats_in_an_old_workbook():
    got = xlsread(KILN.with_name("general.xls"))  # Standard, G/通用格式, a date, General
    assert_array_equal(got, [[0.123456789012, 0.123456789012, nan, 0.123456789012]])
