from pathlib import Path

import pytest
from support import TESTS

from nntoolbox import load, save
from nntoolbox import matlab as m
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


@pytest.mark.parametrize(
    ("encoding", "words"),
    [("gbk", "是 类别 初始 版本 误差 训练误差曲线"), ("cp932", "誤差 重みの更新 平均二乗誤差"),
     ("cp949", "오차 평균제곱오차를계산한다"), ("cp950", "訓練 類神經網路"),
     ("cp1253", "σφάλμα εκπαίδευση"), ("cp1251", "ошибка")],
)  # fmt: skip
def test_a_single_word_tells_its_encoding(encoding, words):
    for word in words.split():
        text = f"x = 1;\n% {word}\n"
        assert decode(text.encode(encoding))[0] == text


def through_fopen(mode):
    def add(name, text):
        file = m.fopen(name, mode)
        while mode == "r+" and not m.feof(file):
            m.fgetl(file)
        try:
            for letter in f"{text}\n":
                m.fprintf(file, letter)
        finally:
            m.fclose(file)

    return add


APPENDERS = [
    *map(through_fopen, ["a", "a+", "r+"]),
    lambda name, text: m.fprintf(name, f"{text}\n"),
    lambda name, text: m.dlmwrite(name, text, "-append", "delimiter", ""),
]


@pytest.mark.parametrize("add", APPENDERS)
@pytest.mark.parametrize(
    ("start", "encoding"),
    [*(("\ufeff", f"utf-{kind}") for kind in ("8", "16-le", "16-be", "32-le", "32-be")),
     ("1 2 3\n" * 9, "utf-16-be"), ("", "gbk"), ("", "cp932"), ("1\n" * 40_000, "gbk")],
    ids=lambda word: word[:9].strip(),
)  # fmt: skip
def test_what_is_added_takes_the_encoding_of_the_file(add, start, encoding):
    old = f"{start}平均温度の最大値\n" if encoding == "cp932" else f"{start}训练误差曲线\n"
    Path("a.txt").write_bytes(old.encode(encoding))
    add("a.txt", "1 温度")
    assert Path("a.txt").read_bytes().decode(encoding).replace("\r", "") == f"{old}1 温度\n"


def test_a_letter_that_ends_like_a_line_is_no_line_end():
    Path("a.txt").write_bytes("\ufeff% 上".encode("utf-16-be"))
    save("a.txt", "-append", A=[[3, 4]])
    assert load("a.txt").tolist() == [[3, 4]]


@pytest.mark.parametrize("add", APPENDERS)
def test_a_letter_that_the_file_cannot_hold(add):
    Path("a.txt").write_bytes(old := "tamaño de la señal\n".encode("cp1252"))
    with pytest.raises(ValueError, match="'温' to a.txt.*UTF-8"):
        add("a.txt", "温")
    assert Path("a.txt").read_bytes() == old
