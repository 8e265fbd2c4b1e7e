"""Run seeded random programs on integers in GNU Octave, and record their variables.

python tests/octave/record_integers.py rewrites integers.json. With SEED COUNT FOLDER, it writes
that many other programs there.
"""

import random
import sys
from pathlib import Path

HERE = Path(__file__).parent
OPERANDS = """I=uint8([200 17 255;0 128 3]); J=uint8([100 90 1;7 128 250]); u=uint8(3);
C=cat(3,I,J); K=int8([-128 5 100;-7 127 0]); L=int32([7 -2e9 2e9;15 -15 4]); W=uint16(I)*200;
F=single([0.1 2 -3;1e4 5 0.7]); D=[0.5 -1.5 2.5;300 NaN -Inf]; h=0.5; n=2;
c={I,u}; s.p=J; x=I; y=u;"""
NAMES = ["I", "J", "u", "C", "K", "L", "W", "F", "D", "h", "n", "c", "s", "x", "y"]
SCALARS = ["255", "2", "0.5", "h", "n", "-3", "0", "1.5", "100", "true", "'a'"]
KEEPING = "max min abs round floor sign sort fliplr transpose unique real squeeze"
LEAVING = "double sum mean uint8 int8 int16 uint32 nnz any find size numel isnumeric isinteger"
CALLS = [
    "max(%s,100)", "min(%s,[],2)", "mod(%s,7)", "rem(%s,4)", "repmat(%s,1,2)", "reshape(%s,1,[])",
    "circshift(%s,1,2)", "cat(3,%s)", "minus(255,%s)", "bsxfun(@plus,%s,100)", "class(%s)",
    "arrayfun(@(v) v*2,%s)", "cell2mat({%s})", "cellfun(@(v) v(1)/2,{%s})", "permute(%s,[2 1 3])",
    "feval(@(v) v+99,%s)", "cast(%s,'like',I)", "isequal(%s,I)", "sprintf('%%g,',%s)",
]  # fmt: skip


def expression(pick, own, depth):
    """Mostly of the class of the variables ``own``."""
    if not depth:
        name = pick(own)
        return name + pick(["", "", "", "(1)", "(end)", "(1,:)", "(:,end)", "(:)", "(1,1,end)"])

    def part():
        return expression(pick, own, pick(range(depth)))

    def operator():
        return pick(["+", "-", ".*", "./"])

    return pick(
        [
            lambda: f"({part()}{pick(['*', '/', operator()])}{pick(SCALARS)})",
            lambda: f"({pick(SCALARS)} {pick(['*', operator(), operator()])} {part()})",
            lambda: f"({part()}{operator()}{part()})",
            lambda: f"({part()}{pick(['<', '>=', '==', '&'])}{pick([part(), '128', 'h'])})",
            lambda: pick([f"(-{part()})", f"(~{part()})", f"{part()}'", f"({part()}.^2)"]),
            lambda: f"{pick(KEEPING.split())}({part()})",
            lambda: f"{pick(LEAVING.split())}({part()})",
            lambda: pick(CALLS) % part(),
            lambda: pick([f"[{part()},{part()}]", f"[[];{part()}]", f"[{pick(own)}(1),300,h]"]),
            lambda: f"{pick(['uint8', 'int8', 'int32'])}(D{operator()}{pick(SCALARS)})",
        ]
    )()


def program(pick):
    own = pick([["I", "J", "u", "c{1}", "s.p"]] * 3 + [["I", "C", "u"], ["K"], ["L"], ["W"], ["F"]])
    a, b, name = expression(pick, own, 2), expression(pick, own, 1), pick(own)
    place = pick(["1", "end", "2,:", ":,end+1", "3,4", ":", "u"])
    return pick(
        [
            f"x={a};",
            f"x={a}; y=x(1)*{pick(SCALARS)}/4;",
            f"x={b}; y=x(1,:)/3+x(1,1)/2;",
            f"x={name}; x({place})={pick(['300', '-2.5', 'h', 'NaN', 'u*50'])}; y=x/2;",
            f"x={name}; x(x>100)=1000; x(:,1,:)=[]; y=x-h;",
            f"y=0; for k=1:numel({name}), y=y+{name}(k)/2; end",
            f"x=[]; for i=1:size({name},1), for j=1:size({name},2), "
            f"v={name}(i,j); if v>9, x=[x,v*1.5]; end, end, end",
            f"x=[]; for k=1:u, x=[x,k/2]; end, y=(0:u)/2+numel({b});",
            f"clear z; for k=1:2, z(k)={name}(end)/k; end, x=z*3;",
            f"t.v={name}+1; t.v(1)=99.5; q={{t.v}}; x=q{{1}}/7;",
            f"x=zeros(1,2,class({name}))+h; y=ones(2,1,'int16')/2;",
        ]
    )


def main(seed=1, count=120, folder=HERE):
    from record import write  # these are on the path only when this file is run
    from runner import run_in_octave

    pick = random.Random(int(seed)).choice
    codes = [program(pick) for _ in range(int(count))]
    results = run_in_octave([f"{OPERANDS}\n{code}" for code in codes])
    rows = [
        (code, {name: found[name] for name in "xy"})
        for code, found in zip(codes, results)
        if not isinstance(found, str)
    ]
    write(Path(folder, "integers.json"), rows)


if __name__ == "__main__":
    main(*sys.argv[1:])
