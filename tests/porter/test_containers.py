"""Cells, structs, handles and networks in ported code. Each script leaves its answer in x."""

import re
from pathlib import Path

import numpy as np
import pytest
from support import port_and_run, run_ported

from nntoolbox.cli import main
from nntoolbox.core.errors import Unsupported
from nntoolbox.matlab import clear_globals

FILES = {
    "count": "function varargout=count(a,varargin)\n"
    "for k=1:max(nargout,1), varargout{k}=k*nargin; end",
    "relay": "function varargout=relay(f,varargin)\n[varargout{1:nargout}]=f(varargin{:});",
    "pick": "function y=pick(c,k)\ny=[c{k}];",
    "names": "function y=names(s,k)\ny=[s(k).a];",
    "zeroed": "function net=zeroed(net)\nnet.IW{1,1}(1)=0; net.trainParam.lr=0;",
    "grow": "function grow\nglobal G\nfor k=[1 3], G(k)=9; end",
    "itself": "function G=itself\nglobal G",
    "keeper": "function f=keeper(v)\nf=@() v;",
    "stash": "function y=stash(s)\nglobal G\nG=s; y=5;",
    "stored": "function c=stored(c,k,v)\nc{k}=v;",
    "bump": "function y=bump\nglobal G\nG(1)=G(1)+1; y=G(1);",
}
NET = "net=newff([0 1],[2 1]); net.IW{1,1}=[1;2]; net.trainParam.lr=3;"
KEPT = "x=[net.IW{1,1}' net.trainParam.lr];"
CASES = {
    "[a,b]=count(0,0,0); x=[a b count(0)];": [3, 6, 1],
    "c=cell(1,3); [c{1:2}]=count(0); x=[c{:} numel(c)];": [1, 2, 3],
    "[c{1:2}]=size(ones(4,5)); x=[c{:}];": [4, 5],
    "c=cell(2); [c{:}]=deal(7); c{1}(2)=8; x=[c{:}];": [7, 8, 7, 7, 7],
    "c={1,2}; [c{[2 1]}]=c{:}; x=[c{:}];": [2, 1],
    "s=struct('a',{1,2}); [s.a]=deal(5,6); x=[s.a];": [5, 6],
    "[s(1:2).a]=deal(4); x=[s.a];": [4, 4],
    "s.a=1; s.c=cell(1,2); [s.c{:}]=deal(2,3); s.b=deal(4); x=[s.a s.c{:} s.b];": [1, 2, 3, 4],
    "[a,b]=relay(@max,[3 9 4]); x=[a b];": [9, 2],
    "relay(@abs,-2); x=ans;": [2],
    "for k=1:5, s(k,1).a=k; t=s; t(end+1,1).a=0; end; x=[s.a size(t)];": [1, 2, 3, 4, 5, 6, 1],
    "for k=1:4, c{k,1}=k; d=c; d{end+1}=0; end; c{5,1}=7; x=[c{:} d{5}];": [1, 2, 3, 4, 7, 0],
    "for k=1:3, s.log(1,k).a=k; t=s; end; t.log(4).b=1; x=isfield(s.log,'b');": [0],
    "c={1,2;3,4}; f=@(k) [c{k,:}]; x=f(2);": [3, 4],
    "h=[]; s.w=[0 0]; for k=1:4, s.w(1)=k; h=[h;s]; end; x=[h.w];": [1, 0, 2, 0, 3, 0, 4, 0],
    "for k=1:2, r=1:3; r(k)=0; end; x=[r 1:3];": [1, 0, 3, 1, 2, 3],
    "[v,k]=sort(mod(1:60,2),'descend'); [v,j]=sort(1:60,'descend'); x=[k(1:2) j(1)];": [1, 3, 60],
    "x=[size(zeros(uint8(2),3)) sub2ind([4 5],2,3) sum([1 0 1]>0)];": [2, 3, 10, 2],
    "x=pick({1,2,3},[3 1]);": [3, 1],
    "x=names(struct('a',{1,2,3}),[3 1]);": [3, 1],
    "c={1,2,3}; x=[c{find([1 0 1])}];": [1, 3],
    "for k=1:2, s.(['f' num2str(k)])=k; end; n='f2'; x=[s.f1 s.(n)];": [1, 2],
    "s.a=1; s.b.c=s; x=isfield(s.b.c,'b');": [0],
    "s.a=[]; s.a.b=isempty(s.a); x=s.a.b;": [1],
    "eval('a=2; x=a+1;');": [3],
    "f=@(varargin) numel(varargin); g=@(a,varargin) a+varargin{end}; x=[f(1,2) f() g(1,2,3)];": [
        2,
        0,
        4,
    ],
    'm="lm"; switch m, case "lm", x=strcmp(m,\'lm\'); end': [1],
    "P=[1 2 3;4 5 6]; y=P(1,length(P(1,:))); x=y(1);": [3],
    "W=[1 2]; save f W; S=load('f'); x=S.W;": [1, 2],
    "global G\nG=[1 1]; f=@bump; x=G+f();": [3, 3],
    "global G\nG=0; x=[10 20]; x(bump)=x(bump)+1; x=G;": [2],
    "global G\nG=[1 2]; grow; x=G;": [9, 2, 9],
    "c={[1 1],[2 2]}; x=[]; for q=c, c{2}(1)=9; x=[x q{1}]; end": [1, 1, 2, 2],
    "v=[4 5]; save f v; clear; load f; x=v(min(end,3));": [5],
    "c={@max}; f=c{1}; g=@(v) f(v); [a,b]=g([3 9]); x=[a b];": [9, 2],
    "x=[1 2]; y=feval(@(v) v,x); y(1)=0; f=@() x; z=feval(f); z(2)=0; x=[x f()];": [1, 2, 1, 2],
    "global G\nG=[1 1]; s.f=@bump; x=G+s.f();": [3, 3],
    "global G\nG=[1 2]; x=itself; G(1)=0;": [1, 2],
    "x=double(['a' -1]);": [97, 0],
    "h=plot(1:2); h.LineWidth=3; h(1).MarkerSize=4; x=[h.LineWidth get(h,'MarkerSize')];": [3, 4],
    "s.w=[1 2]; t=s; t.w(1)=9; s.w(2)=8; x=[s.w t.w];": [1, 8, 9, 2],
    "s.a.w=[1 2]; s.a.w(1)=3; i=s.a; w=s.a.w; s.a.w(2)=4; x=[i.w w s.a.w];": [3, 2, 3, 2, 3, 4],
    "r.w=[1 2]; s=[r r]; r.w(1)=7; t=s; s(1).w(2)=8; x=[s.w t.w];": [1, 8, 1, 2, 1, 2, 1, 2],
    "s=struct('w',{[1 2],3}); r=s(1); r.w(1)=7; t=s; t(2).v=1; x=[s.w isfield(s,'v')];": [
        1,
        2,
        3,
        0,
    ],
    "s.w=[1 2]; f=@() s.w; s.w(1)=0; x=f();": [1, 2],
    "v=[1 2]; f=keeper(v); v(1)=0; x=f();": [1, 2],
    "global G\ns.w=[1 2]; s.w(1)=stash(s); x=[s.w G.w];": [5, 2, 1, 2],
    "c={}; for k=1:5, c{end+1}=k; end; d=c; c{end+1}=6; d{end+1}=7; x=[c{5:6} d{6}];": [5, 6, 7],
    "c=cell(1,2); v=[1 2]; for k=1:2, c{k}=v; v(1)=9; end; x=[c{:}];": [1, 2, 9, 2],
    "v=[1 2]; c{1}=v; c{2}=v; c{2}=v; v(1)=9; c{1}(2)=8; x=[c{:} v];": [1, 8, 1, 2, 9, 2],
    "c={0}; v=[1 2]; c{end+1}=v; v(1)=9; x=c{2};": [1, 2],
    "r.w=[1 2]; s=[r r]; s(3)=r; s(4).w=r.w; r.w(1)=9; x=[s(3:4).w];": [1, 2, 1, 2],
    "c={0,0}; v=[1 2]; c=stored(c,2,v); v(1)=9; x=c{2};": [1, 2],
    "c=cell(2,2,2); c{2,1,2}=[1 2]; d=c; c{2,1,2}(1)=5; x=[c{6} d{6}];": [5, 2, 1, 2],
    f"{NET} net.layers{{:}}.transferFcn='satlin'; net.biases{{1:2}}.learn=0;"
    " net.layerWeights{:,:}.learn=0;"
    " x=[strcmp(net.layers{2}.transferFcn,'satlin') numel(getx(net))];": [
        1,
        2,
    ],
    f"{NET} net.adaptParam.pass=4; net.trainParam.lambda=5; net=zeroed(net);"
    " x=[net.adaptParam.pass net.trainParam.lambda];": [4, 5],
    "net=zeroed(newff([0 1],[2 1])); x=net.trainParam.lr;": [0],
    f"{NET} net.userdata.w=[1 2]; u=net.userdata; net.userdata.w(1)=7; x=[u.w net.userdata.w];": [
        1,
        2,
        7,
        2,
    ],
    f"{NET} a=net; b=net; b.b{{2}}=5; c=net; c.trainParam.lr=4; save f net; load f;"
    " x=[isequal(a,net) isequal(b,net) isequal(c,net) isequal({a},{net}) isequal(a,1)"
    " isequal(a.layers{1},b.layers{1}) isequal(a.layers{1},a.layers{2})];": [1, 0, 0, 1, 0, 1, 0],
    "P=1:9; net=newff(P,P,2); a=net.inputs{1}.processSettings; b=a{end}; a{end}.ymin=0; b.ymin=5;"
    " x=[a{end}.ymin b.ymin net.inputs{1}.processSettings{end}.ymin];": [0, 5, -1],
    f"{NET} other=net; other.IW{{1,1}}(1)=0; other.trainParam.lr=0; {KEPT}": [1, 2, 3],
    f"{NET} W=net.IW; W{{1,1}}(1)=0; {KEPT}": [1, 2, 3],
    f"{NET} W=net.IW{{1,1}}; W(1)=0; p=net.trainParam; p.lr=0; {KEPT}": [1, 2, 3],
    f"{NET} W=[1;2]; net.IW{{1,1}}=W; W(1)=0; {KEPT}": [1, 2, 3],
    f"{NET} other=zeroed(net); {KEPT}": [1, 2, 3],
    f"{NET} c={{net}}; s.n=net; c{{1}}.IW{{1}}(1)=0; s.n.trainParam.lr=0; {KEPT}": [1, 2, 3],
    f"{NET} W=net.IW{{1,1}}; p=net.trainParam; net=zeroed(net); x=[W' p.lr];": [1, 2, 3],
    f"{NET} W=net.IW; p=net.trainParam; L=net.layers{{1}}; net.IW{{1}}(1)=0; net.trainParam.lr=0;"
    " net.layers{1}.size=5; x=[W{1}' p.lr L.size];": [1, 2, 3, 2],
    f"{NET} f=@() net.IW{{1}}; net.IW{{1}}(1)=0; x=f();": [1, 2],
}


@pytest.mark.filterwarnings("ignore:.*(train|adapt)Param")
@pytest.mark.parametrize("code", CASES, ids=map(str, range(len(CASES))))
def test_script(code):
    x = port_and_run(code, **{name: text for name, text in FILES.items() if name in code})["x"]
    clear_globals()
    assert np.ravel(x).tolist() == CASES[code]


@pytest.mark.parametrize(
    "change",
    [
        "s=step(s);",
        "s=feval(@step,s);",
        "s=setfield(s,'w',k);",
        "h=[h s];",
        "c=[c {s}];",
        "c{end+1}=s;",
        "f=@() s.P(k); s.w=k;",
        "f=@() P(k);",
        "y=first(P);",
        "r=pair(2); r.w=k; pair(2)=r;",
        "pair=pair([2 1]);",
        "c{1}(k)=0;",
        "Q=s.P; s.w=k;",
        "s.P(k)=0; s=step(s);",
    ],
)
def test_a_change_does_not_copy_what_it_leaves_alone(change):
    files = {
        "step": "function s=step(s)\nP=s.P; s.w=s.w+P(1);",
        "first": "function y=first(P)\nf=@(k) P(k); y=f(1);",
    }
    start = "P=ones(300); s.P=P; s.w=0; h=[]; c={P}; pair=[s s];"
    port_and_run(f"{start} for k=1:2, {change} end; disp(1); for k=1:3, {change} end", **files)
    python = Path("script.py").read_text()
    measured = python.replace("disp(1)", "import tracemalloc; tracemalloc.start()")
    Path("measured.py").write_text(
        f"{measured}peak = tracemalloc.get_traced_memory()[1]; tracemalloc.stop()"
    )
    assert run_ported("measured")["peak"] < 8 * 300**2 / 10


@pytest.mark.parametrize(
    "code",
    [
        "c=cell(20000);",
        "s(1e8).a=1;",
        "c{20000,20000}=1;",
        "c=repmat({1},20000);",
        "s.a=1; s=repelem(s,1,1e8);",
        "c=num2cell(zeros(20000));",
        "[s(1:3e6).a]=deal(1);",
    ],
)
def test_a_huge_container_is_refused(code):
    with pytest.raises(Unsupported, match="larger than the limit"):
        port_and_run(f"try, {code} end")


@pytest.mark.parametrize("where", ["{}", "net=change(net);"])
@pytest.mark.parametrize(
    "place",
    [
        "net.outputs{2}.processSettings{end}.ymin",
        "net.inputs{1}.processParams{end}.ymin",
        "net.inputs{1}.range(1)",
        "net.layers{1}.positions(1)",
        "net.inputs{1}.processSettings{end}.xmin(1)",
        "net.biasConnect(1)",
        "net.efficiency.memoryReduction",
        "net.layers.size",
        "net.trainParam(1).goal",
        "net(1).b{1}(1)",
    ],
)
def test_an_assignment_to_a_network_holds_or_fails(place, where):
    files = {"change": f"function net=change(net)\n{place}=0;"}
    code = f"P=1:9; net=newff(P,P.^2,3); net.trainParam.goal=1; {where.format(f'{place}=0;')}"
    try:
        net = port_and_run(code, **files)["net"]
    except (AttributeError, TypeError, ValueError) as error:
        assert re.search("cannot be assigned|needs a struct|to one struct", str(error))
        return
    Path("read.m").write_text(f"function x=read(net)\nx={place.replace('net(1)', 'net')};")
    assert main(["port", "read.m"]) == 0
    assert run_ported("read")["read"](net) == 0


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ('x=["a" "b"];', "double-quoted"),
        ('s="abc"; n=s(1);', "double-quoted"),
        ('x(2)="a";', "double-quoted"),
        ("k=1; eval(['x' num2str(k) '=1']);", "eval"),
        ("k=1; [k,x(k)]=deal(2,5);", "both a result and a subscript"),
        ("ax=gca; ax.XLabel.String='a';", "use set"),
    ],
)
def test_refusals(code, message, capsys):
    Path("lab.m").write_text(code)
    assert main(["port", "lab.m"]) == 1
    assert message in capsys.readouterr().err


@pytest.mark.parametrize("folder", ["Lib/Sub", "lib\\sub", ".\\LIB\\SUB\\"])
def test_addpath_in_any_case_and_with_either_slash(folder):
    Path("Lib/Sub").mkdir(parents=True)
    Path("Lib/Sub/f.m").write_text("function y=f\ny=2;")
    Path("Lib/Sub/d.txt").write_text("3")
    assert port_and_run(f"addpath('{folder}'); x=f*load('d.txt');")["x"] == 6


def test_one_value_is_not_spread_over_several_cells():
    with pytest.raises(ValueError, match="assigns to one cell"):
        port_and_run("c={1,2;3,4}; c{1,:}=[5 6];")
