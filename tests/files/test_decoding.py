import sys
from pathlib import Path

import pytest
from support import TESTS

from nntoolbox import load
from nntoolbox.files.decoding import decode, read_text

SAMPLES = TESTS / "files" / "samples"


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("utf8_degree", "utf-8"), ("gbk_yes", "gb18030"), ("cp1252_spanish", "cp1252"),
     ("cp1252_umlaut", "cp1252"), ("cp1251_russian", "cp1251")],
)  # fmt: skip
def test_the_encoding_is_found_and_named(name, encoding, capsys):
    path = SAMPLES / f"{name}.m"
    assert read_text(path) == path.read_bytes().decode(encoding)
    said = "" if encoding == "utf-8" else f"{name}.m: read as {encoding}\n"
    assert capsys.readouterr().err == said


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_a_bom_is_dropped(encoding):
    text = "x = 1;\r\n% 上层\r\ny = 2;\n"
    assert decode(f"\ufeff{text}".encode(encoding))[0] == text


def test_a_given_encoding_is_obeyed():
    Path("a.m").write_bytes("x\n% é".encode("cp437"))
    assert read_text("a.m", "cp437") == "x\n% é"
    with pytest.raises(ValueError, match="line 2 is not utf-8"):
        read_text("a.m", "utf-8")


def test_ascii_and_load_need_no_chardet(monkeypatch):
    monkeypatch.setitem(sys.modules, "chardet", None)
    assert decode(b"x = 1") == ("x = 1", "utf-8")
    with pytest.raises(ModuleNotFoundError, match="pip install .chardet"):
        decode("é".encode())
    Path("a.txt").write_bytes("温度 y\n1 2".encode("gbk"))
    assert load("a.txt").tolist() == [[1, 2]]
