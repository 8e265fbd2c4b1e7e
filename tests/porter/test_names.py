"""Which variable or function a name means. octave/README.md gives the origin of the programs."""

import json
from pathlib import Path

import numpy as np
import pytest
from octave.record_names import programs, write_files
from support import TESTS, run_ported

from nntoolbox.cli import main
from nntoolbox.matlab import double

RECORDED = json.loads((TESTS / "octave" / "names.json").read_text())
PROGRAMS = dict(programs())

pytestmark = pytest.mark.filterwarnings("ignore")


def outcome(files):
    write_files(files, ".")
    assert main(["port", "case1.m"]) == 0
    for source in Path().rglob("*.m"):
        source.unlink()
    return np.ravel(double(run_ported("case1")["y"]), "F").tolist()


@pytest.mark.parametrize("title", PROGRAMS)
def test_as_in_octave(title):
    if RECORDED[title] is None:
        with pytest.raises((NameError, ValueError)):
            outcome(PROGRAMS[title])
    else:
        assert outcome(PROGRAMS[title]) == pytest.approx([*map(float, RECORDED[title].split())])


SEEN = "function r=seen\nglobal G\nr=[numel(G) G];"
LOGSIG = "function a=logsig(n)\na=2*n;"


@pytest.mark.parametrize(
    ("script", "files", "want"),
    [
        ("global G\nG=1; H=2; clear global H\ny=[H seen];", {}, [2, 1, 1]),
        (
            "global G\nG=1; f; a=exist('G'); G=2; y=[a seen];",
            {"f": "function f\nclear all"},
            [0, 0],
        ),
        ("global G H\nG=1; H=2; clearvars -global -except G\ny=[exist('H') seen];", {}, [0, 1, 1]),
        ("f(4); y=seen;", {"f": "function f(G)\nglobal G"}, [1, 4]),
        ("all=1; x=2; clear all\ny=x;", {}, [2]),
        ("y=[FOO(1) Sum([1 2])];", {"Foo": "function y=Foo(x)\ny=7;"}, [7, 3]),
        ("y=MEAN(1);", {"Mean": "function y=Mean(x)\ny=7;"}, [7]),
        ("y=f;", {"f": "function y=f\ny=G;\nfunction y=g\ny=3;"}, [3]),
        ("y=[exist('pi') exist('eps','file')];", {}, [5, 2]),
        ("y=[]; for k=1:2, y=[y j<1 j>0]; j=1; end", {}, [1, 0, 0, 1]),
        ("y=0; for x=zeros(0,3), y=y+1; end", {}, [3]),
        (
            "y=[f f];",
            {"f": "function y=f\npersistent n\nn=[n 1]; clear functions\ny=numel(n);"},
            [1, 2],
        ),
        ("y=simuff(1,3,0,'logsig');", {"Logsig": LOGSIG}, [1 / (1 + np.exp(-3))]),
        (
            "n=newff([0 1],1,{lower('LOGSIG')}); n.IW{1}=3; n.b{1}=0; y=sim(n,1);",
            {"logsig": LOGSIG},
            [6],
        ),
        (
            "n=newlin([0 1],1); n.layers{1}.transferFcn=['log' lower('SIG')];"
            " n.IW{1}=3; y=sim(n,1);",
            {"logsig": LOGSIG},
            [6],
        ),
    ],
)
def test_where_octave_is_not_matlab(script, files, want):
    files = {f"{name}.m": text for name, text in {"case1": script, "seen": SEEN, **files}.items()}
    assert outcome(files) == pytest.approx(want)


@pytest.mark.parametrize(
    ("script", "files", "cause"),
    [
        ("f(1)", {"f": "function f(c)\nif c, global G, end\nG=1;"}, "may or may not be global"),
        (
            "f",
            {"f": "function f\nglobal G\ng; G=1;", "g": "function g\nclear global"},
            "may or may not be global",
        ),
        ("f", {"f": "function f\npersistent n\nclear n"}, "cannot be cleared"),
        ("f", {"f": "function f\nn=1; persistent n"}, "already has a value"),
        ("f", {"f": "function n=f\npersistent n"}, "is also a result"),
        ("y=fcm(1);", {"FCM": "function y=FCM(x)\ny=1;"}, "may mean FCM.m"),
        ("for k=1:2, s; s=1; end", {"s": "x=1;"}, "a variable here, or the script"),
        (
            "if 1, addpath a, else, addpath b, end\ns",
            {"a/s": "x=1;", "b/s": "x=2;"},
            "only addpath",
        ),
        ("f", {"f": "function f\ns\nfunction y=mean(x)\ny=1;", "s": "y=mean(2);"}, "Rename one"),
        ("y=mean(1);", {"mean": "x=1;"}, "is a script"),
        ("y=feval(lower('MEAN'),1);", {"mean": "function y=mean(x)\ny=(;"}, "could not be ported"),
        ("try, feval(lower('ODE45')); end", {}, "there is no function"),
        ("try, feval(@fliplr,1,2); end", {}, "with 2 arguments"),
        ("n=newlin([0 1],1); n.performFcn='mse';", {"mse": "function y=mse(e)\ny=1;"}, "own mse.m"),
        ("n=newff([0 1],1,{'purelin'},'traingd');", {"traingd": "function traingd"}, "own traingd"),
        ("d=fullfile('..','lib'); addpath(d);", {"../lib/mean": "function mean"}, "would hide"),
        ("f=@mean; save m f\nload m\nf(1)", {"mean": "function mean(x)"}, "is not known"),
        ("for k=1:2, try, z=2*j; end, j=1; end", {}, "complex"),
    ],
)
def test_what_cannot_be_told_is_refused(script, files, cause, capsys):
    write_files({f"{name}.m": text for name, text in {"lab": script, **files}.items()}, "course")
    assert main(["run", "course/lab.m"]) == 1
    assert cause in capsys.readouterr().err


def test_the_path_follows_an_edit():
    assert outcome(PROGRAMS["addpath in a branch"]) == [1]
    Path("edited.py").write_text(Path("case1.py").read_text().replace("c = 1", "c = 0"))
    assert run_ported("edited")["y"] == 2


LINE = "net = newlin([0 1], 1, 0, 0.1); net.trainParam.epochs = 500;"
FIT = "net = train(net, [0 1], [1 3]); y = sim(net, 2);"


@pytest.mark.parametrize(
    ("files", "want"),
    [
        ({"case1.m": "train", "train.m": f"{LINE} {FIT}"}, 5),
        ({"case1.m": "y = train;", "train.m": f"function y = train\n{LINE} {FIT}"}, 5),
        ({"case1.m": f"{LINE} {FIT} y = y + sim(1);", "sim.m": "function y = sim(x)\ny = x;"}, 6),
        ({"case1.m": f"{LINE} y = sim(net);\nfunction y = sim(net)\ny = 7;\nend"}, 7),
    ],
)
def test_a_network_goes_to_the_toolbox_beside_a_file_of_the_same_name(files, want):
    assert outcome(files) == pytest.approx([want])
