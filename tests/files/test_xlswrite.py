"""xlswrite changes what it is asked to, and no saved value passes for current when it is not."""

import datetime
import os
import re
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import openpyxl
import pytest
from openpyxl.styles import Font
from openpyxl.workbook.defined_name import DefinedName
from openpyxl.worksheet.table import Table

from nntoolbox import xlsread, xlswrite
from nntoolbox.core.errors import Unsupported

DATA, CALC = "xl/worksheets/sheet1.xml", "xl/worksheets/sheet2.xml"


def parts(file="a.xlsx"):
    with zipfile.ZipFile(file) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def store(contents, file="a.xlsx"):
    with zipfile.ZipFile(file, "w") as archive:
        for name, text in contents.items():
            archive.writestr(name, text)


def workbook(*cells):
    """A table of ones in Data!A1:C4, and these cells, one in each row, in the sheet Bob's."""
    book = openpyxl.Workbook()
    book.active.title = "Data"
    for row in [["p", "q", "r"], *[[1, 1, 1]] * 3]:
        book.active.append(row)
    book.active.add_table(Table(displayName="Runs", ref="A1:C4"))
    book.active.merge_cells("E1:F1")
    book.create_sheet("Bob's")
    book.defined_names["rate"] = DefinedName("rate", attr_text="Data!$B$3")
    book.save("a.xlsx")
    contents = parts()
    rows = "".join(
        f'<row r="{k}"><c r="A{k}">{c}<v>7</v></c></row>' for k, c in enumerate(cells, 1)
    )
    contents[CALC] = re.sub(
        "<sheetData.*(?=<pageM)", f"<sheetData>{rows}</sheetData>", contents[CALC]
    )
    store(contents)
    return contents


def saved_values():
    return [cell.value for cell in openpyxl.load_workbook("a.xlsx", data_only=True)["Bob's"]["A"]]


@pytest.mark.parametrize("file", ["a.xlsx", "a.xlsm"])
def test_all_else_keeps_its_bytes(file):
    before = workbook("<f>Data!A2+6</f>")
    extras = '<picture id="1"/><extLst><sparkline/></extLst></worksheet>'
    before[DATA] = before[DATA].replace("</worksheet>", extras).replace(">1<", f">{0.1 + 0.2}<")
    before |= {"xl/vbaProject.bin": "macro", "xl/drawings/drawing1.xml": "<sp/>"}
    store(before, file)
    xlswrite(file, [[5]], "Data", "B3")
    after = parts(file)
    cell = r'<c r="B3".*?</c>|<dimension.*?>'
    assert re.sub(cell, "", after.pop(DATA)) == re.sub(cell, "", before.pop(DATA))
    assert after == before
    xlswrite(file, [[9]], "results")
    assert parts(file)[CALC] == before[CALC] and xlsread(file, 2) == 7 and xlsread(file, 3) == 9


@pytest.mark.parametrize(
    ("formula", "reads_b3"),
    [("Data!B3", True), ("Data!B2+B3", False), ("SUM(data!$A$2:C4)", True), ("SUM(Data!B:B)", True),
     ("SUM(Data!C:C,Data!4:9)", False), ("SUM('Data'!3:3)", True), ("2*rate", True),
     ('"Data!B3"&amp;LOG10(2)', False), ("SUM(Runs[q])", True), ("SUM(Runs[r])", False),
     ("SUM(Runs[[#This Row],[p]:[r]])", True), ("OFFSET(Data!A1,2,1)", True),
     ("INDIRECT(C9)", True), ('SUMIF(C1:C3,"1",Data!B1)', True), ("[1]Data!B3", False),
     ("SUM('Data:Bob''s'!B3)", True), ("SUM(Data!A2:INDEX(Data!C:C,4))", True)],
)  # fmt: skip
def test_only_formulas_that_read_a_changed_cell_lose_their_value(formula, reads_b3):
    workbook("<f>A2</f>", f"<f>{formula}</f>", "<f>'Bob''s'!A1</f>", "<f>Data!A4</f>")
    xlswrite("a.xlsx", [[1, 5, 1]], "Data", "A3")
    assert saved_values() == [None if reads_b3 else 7] * 3 + [7]
    assert xlsread("a.xlsx", 2, "A4") == 7
    if reads_b3:
        with pytest.raises(ValueError, match="formula in A1 has no current value"):
            xlsread("a.xlsx", 2)


def test_writing_the_same_numbers_again_outdates_nothing():
    workbook("<f>SUM(Data!A:C)</f>")
    xlswrite("a.xlsx", np.ones((3, 3)), "Data", "A2")
    assert saved_values() == [7]


FILLED_DOWN = [
    '<f t="shared" ref="A1:A3" si="0">Data!B2+Data!$C$2</f>',
    *['<f t="shared" si="0"/>'] * 2,
]
ARRAY = ['<f t="array" ref="A1:A2">Data!B2:B3</f>', "", "<f>A2</f>"]


@pytest.mark.parametrize(("cells", "want"), [(FILLED_DOWN, [7, None, 7]), (ARRAY, [None] * 3)])
def test_formulas_that_fill_several_cells(cells, want):
    workbook(*cells)
    xlswrite("a.xlsx", 5, "Data", "B3")
    assert saved_values() == want
    with pytest.raises(ValueError, match="formula in A2"):
        xlsread("a.xlsx", 2, "A2")
    xlswrite("a.xlsx", [[1], [2], [3]], 2)
    assert saved_values() == [1, 2, 3]


@pytest.mark.parametrize(
    ("cells", "where", "message"),
    [(FILLED_DOWN, (2, "A1"), "A1:A3 share one formula"), (ARRAY, (2, "A2"), "A1:A2 share"),
     ([], (1, "F1"), "F1 is merged"), ([], (1, "B1"), "heading or a total of the table Runs")],
)  # fmt: skip
def test_what_would_damage_the_workbook_is_refused(cells, where, message):
    before = workbook(*cells)
    with pytest.raises(Unsupported, match=message):
        xlswrite("a.xlsx", 5, *where)
    assert parts() == before


def test_the_order_of_calculation_goes_with_a_formula():
    contents = workbook("<f>1</f>")
    link = '<Relationship Id="x" Type="urn:/calcChain" Target="calcChain.xml"/></Rel'
    contents["xl/_rels/workbook.xml.rels"] = contents["xl/_rels/workbook.xml.rels"].replace(
        "</Rel", link
    )
    store(contents | {"xl/calcChain.xml": "<calcChain/>"})
    xlswrite("a.xlsx", 5, 2, "B1")
    assert "xl/calcChain.xml" in parts()
    xlswrite("a.xlsx", 5, 2, "A1")
    assert "calcChain" not in str(parts())


def test_zeros_that_were_never_calculated_are_not_read():
    contents = workbook("<f>Data!A2</f>")  # openpyxl asks for calculation as XlsxWriter does
    store(contents | {CALC: contents[CALC].replace(">7<", ">0<")})
    with pytest.raises(ValueError, match="formula in A1"):
        xlsread("a.xlsx", 2)


def test_xml_with_prefixes_and_without_places():
    contents = workbook()
    xml = re.sub(r'<(row|c) r="\w+"', r"<\1", contents[DATA]).replace("xmlns=", "xmlns:x=")
    store(contents | {DATA: re.sub(r"<(/?)(?=\w)", r"<\1x:", xml)})
    xlswrite("a.xlsx", [[5, 6], [7, 8]], 1, "C4")
    ElementTree.fromstring(parts()[DATA])
    rows = list(openpyxl.load_workbook("a.xlsx").active.values)
    assert [row[1:4] for row in rows[2:]] == [(1, 1, None), (1, 5, 6), (None, 7, 8)]


def test_a_cell_keeps_its_look_but_a_number_does_not_show_as_a_date():
    book = openpyxl.Workbook()
    book.active.append([datetime.date(1994, 5, 1)] * 2)
    book.active["A1"].font = Font(bold=True)
    book.active.column_dimensions["C"].number_format = "0.00"
    book.save("a.xlsx")
    xlswrite("a.xlsx", 0.5)
    xlswrite("a.xlsx", 2, 1, "C1")
    first, second, third = openpyxl.load_workbook("a.xlsx").active[1]
    assert (first.value, first.font.b, second.is_date, third.number_format) == (
        0.5,
        True,
        True,
        "0.00",
    )


def test_text_comes_back_as_it_was():
    words = [[" <a&b> ", "_x0041_", "two\r\nlines"]]
    xlswrite("a", words, "R&D")
    assert xlsread("a", "R&D", nargout=2)[1].tolist() == words


def test_xls_stands_only_for_the_xlsx_that_was_made_for_it():
    before = workbook()
    with pytest.raises(Unsupported, match="a.xlsx is another file"):
        xlswrite("a.xls", 5)
    assert parts() == before
    xlswrite("b.xls", 1)
    xlswrite("b.xls", 2, "B1:B1")
    assert xlsread("b.xls").tolist() == [[1, 2]]
    xlswrite("b.xlsx", 3)
    with pytest.raises(Unsupported, match="b.xlsx is another file"):
        xlswrite("b.xls", 5)


@pytest.mark.parametrize("name", ["A.xlsx", "A.xls", "A"])
def test_a_workbook_in_another_case_is_left_alone(name):
    before = workbook()
    if Path("A.xlsx").exists():
        pytest.skip("this file system ignores case")
    with pytest.raises(Unsupported, match="only in letter case from a.xlsx"):
        xlswrite(name, 5)
    assert parts() == before and os.listdir() == ["a.xlsx"]
