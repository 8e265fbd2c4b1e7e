import os
from pathlib import Path

import pytest

from nntoolbox import load, save
from nntoolbox import matlab as m
from nntoolbox.files.loading import is_mat_file, stored_variables
from nntoolbox.matlab import addpath


def test_either_slash_and_any_case():
    Path("Data/Runs").mkdir(parents=True)
    save("Data/Runs/Net", W=1)
    save(".\\DATA\\runs\\Net.mat", W=2)
    assert os.listdir("Data/Runs") == ["Net.mat"]
    assert load("data\\RUNS/../runs/NET")["W"] == 2


def test_search_folders_come_after_the_current_one_and_the_latest_first():
    for value, folder in enumerate(["A", "B"]):
        Path(folder).mkdir()
        save(f"{folder}/net", W=value)
        addpath(f".\\{folder.lower()}")
        assert load("net")["W"] == value
    save("net", W=5)
    assert load("net")["W"] == 5 and load("B/net")["W"] == 1


def test_names_that_differ_only_in_case_are_not_guessed():
    Path("ab.txt").write_text("1")
    Path("AB.txt").write_text("2")
    if len(os.listdir()) == 1:
        pytest.skip("this file system ignores case")
    assert load("AB.txt") == 2
    with pytest.raises(FileNotFoundError, match="AB.txt or ab.txt"):
        load("Ab.txt")


@pytest.mark.skipif(os.name == "nt", reason="the drive may exist")
def test_a_drive_letter_is_explained():
    with pytest.raises(FileNotFoundError, match="Windows.*call it data.txt"):
        load("D:\\work\\data.txt")


def test_a_file_is_known_by_its_content():
    save("w.txt", "-mat", W=1)
    save("2 x-y.mat", "-ascii", W=[1, 2])
    assert [is_mat_file(name) for name in ("w.txt", "2 x-y", "absent")] == [True, False, False]
    assert stored_variables("2 x-y")["X2_x_y"].value().tolist() == [[1, 2]]


def beside_another_case(name):
    Path(name.upper()).write_bytes(b"1\n")
    if Path(name).exists():
        pytest.skip("this file system ignores case")
    return name


@pytest.mark.parametrize(
    ("name", "write"),
    [("t.mat", lambda name: save("t", W=2)), ("t.txt", lambda name: save(name, W=2)),
     ("t.csv", lambda name: m.csvwrite(name, 2)), ("t.txt", lambda n: m.fclose(m.fopen(n, "w"))),
     ("t.svg", lambda name: m.saveas(m.gcf(), name))],
)  # fmt: skip
def test_a_file_in_another_case_is_not_replaced(name, write, capsys):
    write(beside_another_case(name))
    assert Path(name).exists() and Path(name.upper()).read_bytes() == b"1\n"
    assert f"{name.upper()} stays" in capsys.readouterr().err


@pytest.mark.parametrize(
    "add",
    [lambda name: save(name, "-append", W=2), lambda name: m.dlmwrite(name, 2, "-append"),
     lambda name: m.fopen(name, "a"), lambda name: m.fopen(name, "r+"),
     lambda name: m.fprintf(name, "2")],
)  # fmt: skip
def test_adding_to_a_file_in_another_case_is_not_guessed(add):
    with pytest.raises(ValueError, match="only in letter case from T.TXT"):
        add(beside_another_case("t.txt"))
    assert os.listdir() == ["T.TXT"] and Path("T.TXT").read_bytes() == b"1\n"
