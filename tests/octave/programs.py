"""Seeded random MATLAB statements. ``pick`` is a ``random.Random().choice``.

Many are not valid. ``record.py`` keeps those that Octave can run, so that programs get long.
"""

import re

ARRAYS = "s=3; z=0; h=-1.5; r=[2 -1 4]; c=[1;0;-3]; M=[2 0 1;-1 3 2;4 1 -2]; N=[1 2 3;4 5 7];"
ARRAYS += " t=true; m=[true false true]; e=[]; p=[3 1 2]; w='abc'; Q=reshape(1:12,2,3,2);"
CONTAINERS = """global G
v=[1 2 3]; u=[4 5;6 7]; G=struct('x',[1 2],'y',3); f=@() v; g=@(i) u(i);
a={[1 2],[3 4 5],{6,[7 8]}}; b=cell(1,2); s=struct('x',[1 2],'y',[3 4]); t=s; t.y=s;
r=[s s];"""
FUNCTIONS = """function x=same(x)
end
function x=poke(x)
if iscell(x), x{1}=poke(x{1}); elseif isstruct(x), x(1).x=poke(x(1).x); else, x(1)=-7; end
end
function [p,q]=twice(x)
p=x; q=p;
end
function varargout=back(varargin)
varargout=varargin;
end
function y=swap(x)
global G
y=G; G=x;
end
function y=touch(x)
global G
G=poke(G); y=x;
end
"""


def _one(pick, *choices):
    return pick(choices)()


def subscript(pick, depth):
    plain = ["1", "2", "s", "end", "end-1", ":", ":", "1:2", "2:end", "[2 1]", "[1;2]", "m", "p",
             "end:-1:1", "s-1", "1:s", "r>0", "1:end-1", "end+1", "k", "k", "k+1", "1:k", "[1 end]",
             "ceil(end/2)", "min(end,2)", "k:end", "end-k+1", "1:2:end"]  # fmt: skip
    if not depth or pick([0, 0, 1]) == 0:
        return pick(plain)
    return _one(
        pick,
        lambda: f"p({subscript(pick, depth - 1)})",
        lambda: f"{pick(['length', 'numel'])}({part(pick, depth - 1)})",
        lambda: f"1:size({pick('rcMNxQ')},{pick('12')})",
        lambda: f"find({pick('rcp')}>{pick('z1')})",
    )


def part(pick, depth=1, names="rcMNxywQ"):
    name = pick(names)
    count = pick({"Q": [1, 2, 3, 3, 3], "M": [1, 2, 2], "N": [1, 2, 2]}.get(name, [1, 1, 2]))
    return f"{name}({','.join(subscript(pick, depth) for _ in range(count))})"


def number(pick, depth):
    """An expression."""
    if not depth:
        return pick([*"szhrcMNtmpxykQ", "2", "0.5"])

    def inner():
        return number(pick, pick(range(depth)))

    names = ["sum", "max", "mean", "abs", "cumsum", "size", "length", "numel", "floor", "any"]
    return _one(
        pick,
        *[lambda: f"({inner()}{pick(['+', '-', '*', '*', '.*', '>', '==', '&'])}{inner()})"] * 4,
        *[lambda: f"(0+{part(pick)})"] * 2,
        lambda: part(pick, names="rcMNxyQ"),
        lambda: f"{inner()}'",
        lambda: f"({inner()}/{pick('h2s')})",
        lambda: f"({inner()}.^2)",
        lambda: f"{pick(names)}(0+{inner()})",
        lambda: f"{pick(['sum', 'mean', 'size'])}({inner()},{pick('123')})",
        lambda: f"[{inner()}{pick(',;')}{inner()}]",
        lambda: f"{pick(['zeros', 'ones'])}({pick('1sk')},{pick('12sk')})",
    )


def array_statement(pick, depth=2):
    name, new = pick("rcMNexyQ"), pick("xye")
    simple = [
        lambda: f"{part(pick, names=name)}=0+{number(pick, pick([0, 0, 1]))};",
        lambda: f"{(place := part(pick, names=name))}={place}{pick('+-*')}{number(pick, 0)};",
        lambda: f"{new}=0+{number(pick, 2)};",
        lambda: f"{new}=0+{number(pick, 3)};",
        lambda: f"{new}={part(pick, 2, 'rcMNxyQ')};",
        lambda: f"{new}={pick('rcMNseQxy')};",
        lambda: f"{new}=[{new}{pick(',;')}0+{number(pick, 1)}];",
        lambda: f"{pick('rcMN')}({pick(['1,:', ':,end', ':,k'])})=[];",
        lambda: f"{new}({pick(['end+1', 'k', 'k,:', ':,k', ':,:,k', 'k,k'])})=0+{number(pick, 1)};",
        lambda: pick([f"w=[w {part(pick, names='w')}];", "w(end+1)='z';", "w(k)=w(end);"]),
    ]

    def body():
        return " ".join(array_statement(pick, depth - 1) for _ in range(pick([1, 2])))

    compound = [
        lambda: f"for k={pick(['1:2', '1:s', '2:-1:1', 'p', '1:size(N,1)'])}, {body()} end;",
        lambda: f"for k=1:2, {body()} end;",
        lambda: f"if {number(pick, 1)}, {body()} else, {body()} end;",
    ]
    return pick(simple + compound * bool(depth))()


def array_program(pick):
    return ["k=1; x=[1 2]; y=2;"], [array_statement(pick) for _ in range(14)]


def place(pick):
    return pick(
        [*"vuabstrG" * 2, "a{1}", "a{2}", "a{k}", "a{end}", "a{3}{2}", "b{1}", "b{2}", "s.x", "s.y",
         "t.x", "t.y", "t.y.x", "r(1).x", "r(2).y", "r(k).x", "G.x", "s.('y')", "b{k}"]
    )  # fmt: skip


def held(pick, depth=2):
    """A value that may share memory with a variable, if the port is wrong."""
    if not depth:
        return place(pick)

    def inner():
        return held(pick, pick(range(depth)))

    return _one(
        pick,
        *[lambda: place(pick)] * 6,
        lambda: f"{pick(['same', 'poke', 'twice', 'back', 'swap', 'touch', 'deal'])}({inner()})",
        lambda: f"{pick(['same', 'poke'])}({inner()})",
        lambda: f"{{{inner()},{inner()}}}",
        lambda: f"struct('x',{{{inner()}}},'y',{{{inner()}}})",
        lambda: f"repmat({pick(['a', 's', 'r', '{v}'])},1,2)",
        lambda: f"cellfun({pick(['@same', '@poke', '@(i) v'])},{pick('ab')},'UniformOutput',false)",
        lambda: pick(["f()", "g(1:2)", "feval(f)", "r(2)", "a(1:2)", "a'", "[a,b]", "{a{:}}"]),
        lambda: pick(["[r,r]", "{r.x}", "a(:)", "u'", "v(:)", "u(:,:)", "[10 20]", "r(end:-1:1)"]),
        lambda: pick(["getfield(s,'x')", "setfield(s,'x',v)", "struct2cell(s)", "num2cell(v)"]),
    )


def container_statement(pick, depth=1):
    # Octave, unlike MATLAB, lets c(1) = 5 put a number into a cell. Hence the tests of class.
    name, at, fresh = pick("vuabst"), place(pick), pick(range(10, 99))
    simple = [
        *[lambda: f"{place(pick)}={held(pick)};"] * 4,
        *[lambda: f"if isnumeric({at}), {at}({pick(['1', 'k', 'end', 'end+1'])})={fresh}; end;"]
        * 5,
        lambda: f"{at}(1)={at}(1)+1;",
        lambda: (
            f"[{name},{pick(['b{1}', 'r(1).x', 'G'])}]={pick(['twice', 'deal'])}({held(pick)});"
        ),
        lambda: f"[v,u]={pick(['back(a{1:2})', 'a{1:2}', 'twice(v)', 'r.x'])};",
        lambda: f"[b{{1:2}}]={pick(['twice', 'deal'])}({held(pick)});",
        lambda: f"{pick(['a{end+1}', 'r(end+1).x', 't.z.x', 'b{3}', 's.y.x'])}={held(pick)};",
        lambda: f"if isstruct(r) && isstruct(s), r({pick(['k', '1:2'])})=s; end;",
        lambda: f"if iscell(a) && iscell(b), {pick(['a(1:2)={v};', 'b(:)=a(1);'])} end;",
        lambda: pick(["a(1)=[];", "r(1)=[];", "[r.x]=deal(v);", "[r(1:2).y]=a{1:2};"]),
        lambda: pick([f"f=@() {place(pick)};", "g=@(i) v(i);", "f=@() poke(a);"]),
    ]

    def body():
        return " ".join(container_statement(pick, 0) for _ in range(2))

    compound = [
        lambda: f"for k=1:2, {body()} end;",
        lambda: f"for b={pick('ab')}, {body()} end;",
        lambda: f"if numel({place(pick)})>2, {body()} end;",
    ]
    return pick(simple + compound * depth)()


def container_program(pick):
    return ["k=1;"], [container_statement(pick) for _ in range(16)]


IDIOMS = f"{ARRAYS} L=reshape(1:30,5,6); o=struct('a',struct('b',1)); q=o;"
IDIOM_FUNCTIONS = """function y=doubled(x)
y=2*x;
end
function y=applied(a,b)
y=a*b;
end
function y=top(x)
y=x(1,:);
end
function y=picked(x,k)
y=x(k);
end
function y=steps(n,a,b)
y=zeros(1,n); for k=1:n, y(k)=k*n; end
if nargin>2, y=y+a*b; end
end
function y=cut(x)
y=[x(:,1) x(:,1:2)]';
end
"""
# The forms that ports write without helpers. A and B are matrices, V is a vector, K a subscript,
# E anything, and X what is assigned.
FORMS = [
    "if A(K,K)>1, A(k,1)=0; else, A(K,K)=5; end;", "X=A(k,:); A(k,K)=7;", "X=A(k); k=k+1; A(k)=3;",
    "X=A(k,1); A(1,:)=[]; A(k,1)=3;", "A(k,find(A(k,:)>1))=9;", "A(find(A(:,k)>2),k)=0;",
    "X=A(:,find(V>0));", "X=V(find(B>1));", "X=A(V>0,:);", "X=A(:,V>0);",
    "n=0; while n<2, n=n+1; X(n)=0+V(n); end;", "n=1; while n<3, X=A(n,K); n=n+1; end;",
    "X=A(1:2,:);", "X=L(1:5,K)';", "X=L(2:5,1:4);", "L=L'; X=L(1:5,1)+L(1:5,2)+L(2:6,3);",
    "X=A(:,1:size(A,2)-1);", "X=A(size(A,1),:);", "X=A(1:s/2,:);", "X=A(:,p)+B(:,p);",
    "for j=1:s/2, X(j,:)=V(1:2)*j; end;", "for j=1:2, X(:,j)=A(:,j)+B(:,j); end;",
    "X=[s V];", "X=[h;V];", "X=[V V]; y=X(K);", "X=max(0+E,0.5);", "X=min(0+E,0+E);",
    "X=sum(A,2);", "X=sum(A,1)*B;", "X=sum(A(:));", "X=bsxfun(@minus,0+A,0+V);",
    "X=max(0+A,[],2);", "V(k)=0+A(1,:)*c;", "X=doubled(E)';", "X=applied(E,E)*E;", "X=top(A)*E;",
    "X=picked(A,E)*E;", "X=steps(s); y=X(K);", "X=steps(k,E,E)';", "X=cut(A);", "w=cut([w;w]);",
    "[~,j]=max(0+V); X=A(j,:); y=B(j,1);", "X=E; switch X(1), case 1, X=5; case {2,3}, X=6; end;",
    "u(K).a=E;", "for j=1:2, u(j).a=E; u(j).b=j; end;", "u(k).a=u(k).a+1; X=u(k).a*2;",
    "for j=1:2, u(j).b=u(j).a; u(j).a(1)=j; end;", "X=u(k).b; u(k).b=A; A(1)=8;",
    "v=u; u(1).a=u(1).a+1;", "v=repmat(o,1,2); v(1).a=E; X=v(2).a.b+1;",
    "q=o; o.a.b=E; o.a.c=A; A(1)=6;", "for j=1:2, o.w{j}=E; end; X=o.w{1}+1;",
    "if k>1, o.d=0+E; end; o.d(2)=4; X=o.d';",
    "for j=[2 0.5], X=1/(j-2)*E; end;",
    "for i=1:2, for j=1:2, X=2/(V*V'-j)*E; end; end;",
    "f=@abs; X=f(0+E)'*E; clear f;", "f=@(a,b) a*b+s; X=f(E,E)'; y=X(K); clear f;",
    "f=@(a) a; X=f(A); X(1)=7; clear f;", "X=10^-2*E;", "k=2;", "k=1;",
    "clear f; for j=1:s, f(j)=j*h; end; X=f; clear f;", "for j=1:k+1, X(j)=A(j)*2; y=X(j); end;",
    "e=[]; for j=1:numel(V), e(j)=V(j)+E(1); end; X=e;", "X=[]; for j=1:2, X(j)=V(j)>1; end;",
    "clear f; for i=2:-1:1, for j=1:i, f(j)=i+j; end; end; X=f; clear f;",
    "X=A(:,k)*ones(1,s);", "X=ones(k,1)*A(K,:)-E;", "X=V*ones(1,2);", "X=ones(numel(E),1)*V;",
    "for i=1:2, for j=1:2, X=A(j,:)*B(:,i)+E; end; end;",
    "for i=1:2, for j=1:2, X=V'*A(:,j)*E; end; end;", "for j=1:2, X=A(:,j)*B(j,:)*E; end;",
    "X=length(find(E>1))*E;", "for j=1:2, X=sum(A(j,:)>1)/sum(V>9)*E; end;",
    "for j=1:3, X=V(max(1,j-1))+min(h,2)*max(j,A(1)); end;", "X=max(0,A(K)-2)*min(k,s)*E;",
    "X=sqrt(sum((0+E).^2))*E;", "X=sqrt(mean(A.^2,2)+V(1).^2);",
    "X=0+V; [y,j]=max(X); X(j)=-1; y=X*E;", "X=setdiff(1:4,k); y=X(K)*E;", "X=unique(V(:)')*E;",
    "for j=1:2, X=Q(1:j,j:s,k); y=A(j:k); end;", "for j=1:2, Q(j:2,1:k,j)=h; X(1:j)=V(1:j); end;",
    "X=V(:); y=X(1:k)*E; X=X(y(1:0));",
]  # fmt: skip


def idiom(pick, matrices="MNLxrc", vectors="rcpx", others="szhrcMNtmxk"):
    chosen = {"A": pick(matrices), "B": pick(matrices), "V": pick(vectors), "X": pick("xy")}
    anew = {"K": ["1", "2", "k", "s", "end"], "E": others}
    return re.sub("[ABVXKE]", lambda m: chosen.get(m[0]) or pick(anew[m[0]]), pick(FORMS))


def idiom_program(pick):
    return ["k=1; x=[1 2]; y=2;"], [idiom(pick) for _ in range(16)]


def files_of(functions):
    texts = re.split(r"^(?=function)", functions, flags=re.MULTILINE)[1:]
    return {re.search(r"=(\w+)", text)[1]: text for text in texts}
