"""Scripts on which a careless port is silently wrong, loses data or crashes."""

import io
import shutil
from pathlib import Path

import numpy as np
import pytest
from support import TESTS, port_and_run, run_ported

from nntoolbox import load, save
from nntoolbox.cli import main
from nntoolbox.files.loading import stored_variables

FAULTS = TESTS / "porter" / "faults"
LOGSIG = """function a=logsig(n,b)
if ischar(n), if strcmp(n,'delta'), a='mydelta'; else, a=[]; end, return, end
if nargin==2, n=n+b; end
a=1./(1+exp(-2*n));"""
DELTA = "function d=mydelta(a,e)\nd=2*a.*(1-a).*e;"
STEEP = 1 / (1 + np.exp(-2))


def run(name):
    shutil.copytree((FAULTS / name).parent, ".", dirs_exist_ok=True)
    assert main(["port", Path(name).name]) == 0
    return run_ported(Path(name).stem)


def flat(value):
    return np.ravel(value).tolist()


def test_a_loaded_variable_replaces_the_scripts_own():
    assert flat(run("resave/later_save.m")["W"]) == [0.5, 1]


@pytest.mark.parametrize(
    ("name", "file"), [("with_struct", "net_struct"), ("computed_name", "net")]
)
def test_load_then_save_keeps_every_variable(name, file):
    run(f"resave/{name}.m")
    original = str(FAULTS / "resave" / f"{file}.mat")
    assert set(stored_variables(file)) >= set(stored_variables(original))
    assert flat(load(file)["W"]) == flat(2 * load(original)["W"])


def test_what_is_loaded_is_decided_when_it_runs():
    save("set", lr=0.5, eps=0.25, extra=1)
    code = "lr=9; f='set'; load(f); x=[lr eps exist('extra') exist('absent')];"
    assert flat(port_and_run(code)["x"]) == [0.5, 0.25, 1, 0]


def test_an_own_transfer_function_serves_when_named_in_text():
    found = run("own_logsig/lab.m")
    assert [flat(found[name])[0] for name in "abc"] == pytest.approx([STEEP] * 3)


def test_a_trainer_uses_an_own_transfer_function_and_its_delta():
    found = port_and_run("[W,B]=trainbp(1,0,'logsig',1,0,[9 1 0 1]);", logsig=LOGSIG, mydelta=DELTA)
    assert flat(found["W"]) == pytest.approx([1 - 2 * STEEP**2 * (1 - STEEP)])


@pytest.mark.parametrize(
    "make",
    [
        "net=newff([0 1],1,{'logsig'});",
        "F='logsig'; net=newff([0 1],1,{F});",
        "net=newff([0 1],1); net.layers{1}.transferFcn='logsig';",
    ],
)
def test_a_network_uses_an_own_transfer_function(make):
    code = f"{make} net.IW{{1}}=1; net.b{{1}}=0; y=sim(net,1);"
    assert flat(port_and_run(code, logsig=LOGSIG, mydelta=DELTA)["y"]) == pytest.approx([STEEP])


def test_an_own_function_that_a_network_takes_by_default_is_refused(capsys):
    Path("tansig.m").write_text("function a=tansig(n)\na=n;")
    Path("lab.m").write_text("net=newff([0 1],1);")
    assert main(["port", "lab.m"]) == 1
    assert "tansig.m" in capsys.readouterr().err


def test_a_function_does_not_depend_on_who_calls_it():
    run("shared_function/with_mask.m")
    assert flat(run("shared_function/with_numbers.m")["y"]) == [20, 30]
    assert flat(run_ported("with_mask")["y"]) == [10, 20, 30]


def test_a_size_of_one_may_be_changed_after_porting():
    run("edit_S1_after_port.m")
    Path("edited.py").write_text(
        Path("edit_S1_after_port.py").read_text().replace("S1 = 1", "S1 = 3")
    )
    assert flat(run_ported("edited")["A"]) == [36, 45, 54]


def test_an_unassigned_result_is_named():
    with pytest.raises(NameError, match="result y"):
        run("unassigned_result.m")


def test_seeding_rand_does_not_restart_randn():
    assert len(set(flat(run("randn_restarts.m")["n"]))) == 3


@pytest.mark.parametrize(
    ("name", "text", "encoding"),
    [
        ("utf8_degree", "25 °", None),
        ("gbk_yes", "是", "gb"),
        ("cp1251_russian", "Обучение нейронной сети", "1251"),
        ("cp1252_spanish", "tamaño de la señal", "1252"),
        ("cp1252_umlaut", "Fehler für", "125"),
    ],
)
def test_encodings(name, text, encoding, capsys):
    assert main(["port", str(FAULTS / f"{name}.m"), "-o", "."]) == 0
    assert text in Path(f"{name}.py").read_text("utf-8")
    notes = [n for n in capsys.readouterr().err.lower().splitlines() if "--release" not in n]
    assert [encoding in note for note in notes] == ([True] if encoding else [])


def test_pause_goes_on_when_the_input_has_ended(monkeypatch, capsys):
    keyboard = io.StringIO()
    keyboard.isatty = lambda: True
    monkeypatch.setattr("sys.stdin", keyboard)
    run("pause_at_eof.m")
    assert capsys.readouterr().out.split()[-1] == "2"


def test_a_private_function_comes_first():
    Path("private").mkdir()
    Path("private/f.m").write_text("function y=f\ny=1;")
    assert port_and_run("x=f;", f="function y=f\ny=2;")["x"] == 1


def test_division_warns_when_it_cuts_the_rank():
    with pytest.warns(RuntimeWarning, match="rank"):
        port_and_run("x=[1 1;2 2;3 3]\\[1;2;3];")


def test_a_built_in_on_a_parameter_echoes(capsys):
    port_and_run("f([1 2]);", f="function f(x)\nfliplr(x)")
    assert capsys.readouterr().out.split()[-4:] == ["ans", "=", "2", "1"]


def test_whole_numbers_do_not_overflow_or_stay_exact_through_calls():
    code = "x=1; for k=1:70, x=twice(x); end; y=(x+1)-x; z=abs(x)*x;"
    found = port_and_run(code, twice="function y=twice(x)\ny=2*x;")
    assert [found[name] for name in "xyz"] == [2.0**70, 0, 2.0**140]


def test_wildcards_in_arguments():
    for name in "ab":
        Path(f"{name}.m").write_text("x=1;")
    assert main(["port", "*.m"]) == 0
    assert sorted(path.name for path in Path().glob("*.py")) == ["a.py", "b.py"]


def test_a_console_that_cannot_print_a_files_name(monkeypatch):
    monkeypatch.setattr("sys.stdout", io.TextIOWrapper(io.BytesIO(), "ascii"))
    Path("训练.m").write_text("x=1;")
    assert main(["port", "训练.m"]) == 0
    assert Path("训练.py").exists()


def test_end_does_not_call_a_function_again():
    Path("f.m").write_text("function s = f\ns.a = rand(1, 4);")
    got = port_and_run(
        "rng(0); r = rand(1, 9); rng(0); g = @() f(); a = f().a(end/2); b = g().a(end); c = rand;"
    )
    assert [got[name] for name in "abc"] == got["r"][0, [1, 7, 8]].tolist()


def test_a_handle_that_was_ported_as_a_matrix_is_told_of_feval():
    Path("g.m").write_text("function y = g(f)\nfor i = 1:3, y = 2*f(1, i); end")
    with pytest.raises(ValueError, match="write feval"):
        port_and_run("y = g(@plus);")
