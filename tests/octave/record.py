"""Run the snippets, and seeded random ones, in GNU Octave and record their variables.

python tests/octave/record.py rewrites recorded.json and programs.json, which the suite reads.
With SEED COUNT FOLDER, it writes that many other random cases there.
"""

import json
import random
import re
import sys
from pathlib import Path

HERE = Path(__file__).parent
OPERANDS = "s=3; z=0; h=-1.5; r=[2 -1 4]; c=[1;0;-3]; M=[2 0 1;-1 3 2;4 1 -2]; N=[1 2 3;4 5 7];"
OPERANDS += " t=true; m=[true false true]; e=[];"
BINARY = ["+", "-", "*", ".*", "./", "<", ">=", "==", "~=", "&", "|", "*", "+", "-"]
FUNCTIONS = ["sum", "max", "min", "mean", "abs", "round", "any", "all", "cumsum", "sort", "size",
             "length", "numel", "isempty", "prod", "std", "find", "fliplr", "diff"]  # fmt: skip


def expression(pick, depth):
    if depth == 0:
        return pick(["s", "z", "h", "r", "c", "M", "N", "t", "m", "e", "2", "0.5", "r", "M", "1"])

    def part():
        return expression(pick, pick(range(depth)))

    return pick(
        [lambda: f"{part()}{pick(BINARY)}{part()}"] * 5
        + [
            lambda: f"({part()}{pick(BINARY)}{part()})",
            lambda: f"({pick('-~')}{part()})",
            lambda: f"({part()})'",
            lambda: pick([f"({part()}).^2", f"2.^({part()})"]),
            lambda: f"{part()}/{pick('sh2')}",
            lambda: f"{pick('shM2')}^{pick(['2', 's', '-1', 'z'])}",
            lambda: f"{pick(FUNCTIONS)}({part()})",
            lambda: f"{pick(['sum', 'mean', 'any', 'size'])}({pick('rcMNms')},{pick('12')})",
            lambda: f"[{part()}{pick(',;')}{part()}]",
            lambda: f"{pick('rcMNms')}({subscripts(pick)})",
        ]
    )()


def subscripts(pick):
    choices = ["1", "2", "s", "end", "end-1", ":", ":", "1:2", "2:end", "[2 1]", "[1;2]", "m", "[]",
               "end:-1:1", "s-1", "1:s", "t", "r>0", "1:end-1", "end+1", "z+1:2", "4"]  # fmt: skip
    return ",".join(pick(choices) for _ in range(pick([1, 1, 1, 2, 2, 2, 2, 3])))


def statement(pick, depth=2):
    name, small = pick("rcMNse"), pick(["7", "h", "[8 9]", "[8;9]", "r", "t", "c", "2*s"])
    simple = [
        lambda: f"{name}({subscripts(pick)})={small};",
        lambda: f"{name}({pick(['1,:', ':,2', ':,end', '[1 2],:'])})=[];",
        lambda: f"if isvector({name}), {name}({pick(['1', 'end', '[1 2]'])})=[]; end;",
        lambda: f"{pick('xy' + name)}=0+({expression(pick, 2)});",
        lambda: f"{pick('xy')}={name}({subscripts(pick)});",
        lambda: f"{pick('xy' + name)}={pick('rcMNse')};",
    ]
    compound = [
        lambda: f"for k=1:{pick('2sz')}, {statement(pick, depth - 1)} {name}(k)=k; end; k=0;",
        lambda: f"for k=1:2, {statement(pick, depth - 1)} {statement(pick, depth - 1)} end;",
        lambda: f"if {expression(pick, 1)}, {statement(pick, 0)} else, {statement(pick, 0)} end;",
    ]
    return pick(simple * 2 + compound * bool(depth))()


def random_snippets(seed, count):
    pick = random.Random(seed).choice
    for number in range(count):
        yield f"expression {number}", f"{OPERANDS}\nx={expression(pick, 3)};\n"
        steps = "\n".join(statement(pick) for _ in range(pick([1, 2, 3])))
        yield f"statements {number}", f"{OPERANDS}\n{steps}\n"


def written_snippets():
    parts = re.split(r"^=== (.*)\n", (HERE / "snippets.txt").read_text(), flags=re.MULTILINE)
    return zip(parts[1::2], parts[2::2])


def write(file, rows):
    file.write_text("[" + ",\n".join(map(json.dumps, rows)) + "]\n")


def changed(variables, operands):
    """To keep the file small."""
    return {name: value for name, value in variables.items() if operands.get(name) != value}


def short_cases(run, seed, count):
    names, codes = zip(*written_snippets(), *random_snippets(seed, count))
    operands, *results = run([OPERANDS, *codes])
    yield OPERANDS, operands
    for name, code, variables in zip(names, codes, results):
        if isinstance(variables, str):
            # Octave alone refuses to join an empty matrix of the wrong size.
            if re.search(r"dimensions mismatch .*(?:\b0x|x0\b)", variables):
                continue
            variables = None
        elif code.startswith(OPERANDS):
            variables = changed(variables, operands)
        yield name, code.removeprefix(OPERANDS + "\n"), variables


def long_cases(run, kind, start, functions, drafts):
    """Each draft with only the statements that Octave can run, and the variables that it leaves."""
    trials = [
        "\n".join([start, *first, "ran=[];"])
        + "".join(f"\ntry, {line} ran(end+1)={k}; end" for k, line in enumerate(lines))
        + f"\nclear -x ran k__\n{functions}"
        for first, lines in drafts
    ]
    codes = [
        "\n".join([*first, *(lines[int(k)] for k in found["ran"].split(":")[1].split())]) + "\n"
        for (first, lines), found in zip(drafts, run(trials))
    ]
    operands, *results = run([start, *(f"{start}\n{code}{functions}" for code in codes)])
    yield kind, None, operands
    for code, variables in zip(codes, results):
        if not isinstance(variables, str):
            yield kind, code, changed(variables, operands)


def main(seed=1, count=300, folder=HERE):
    import programs  # these are on the path only when this file is run
    from runner import run_in_octave as run

    seed, count, folder = int(seed), int(count), Path(folder)
    write(folder / "recorded.json", short_cases(run, seed, count))
    pick, count = random.Random(seed).choice, 20 if folder == HERE else count
    arrays = [programs.array_program(pick) for _ in range(count)]
    containers = [programs.container_program(pick) for _ in range(count)]
    idioms = [programs.idiom_program(pick) for _ in range(count)]
    rows = [
        *long_cases(run, "arrays", programs.ARRAYS, "", arrays),
        *long_cases(run, "containers", programs.CONTAINERS, programs.FUNCTIONS, containers),
        *long_cases(run, "idioms", programs.IDIOMS, programs.IDIOM_FUNCTIONS, idioms),
    ]
    write(folder / "programs.json", rows)


if __name__ == "__main__":
    main(*sys.argv[1:])
