"""Run the snippets, and seeded random ones, in GNU Octave and record their variables.

python tests/octave/record.py [SEED COUNT FILE] rewrites recorded.json, which the suite reads.
"""

import json
import random
import re
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).parent
DUMP = r"""
function dump(id, values)
  printf('@%d', id);
  for name = fieldnames(values)'
    x = full(values.(name{1}));
    printf('|%s %s %s:%s', name{1}, merge(iscomplex(x), 'complex', class(x)), ...
           num2str(size(x)), sprintf('%.17g ', real(double(x))));
  end
  printf('\n');
end
"""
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


def run_in_octave(codes):
    """Each snippet's variables, or None if it stopped with an error."""
    with tempfile.TemporaryDirectory() as folder:
        driver = ["1; warning('off', 'all');", DUMP]
        for number, code in enumerate(codes):
            script, *functions = re.split(r"^(?=function)", code, maxsplit=1, flags=re.MULTILINE)
            Path(folder, f"case{number}.m").write_text(f"1;\n{''.join(functions)}\n{script}")
            driver.append(
                f"clear -v; clear -g; try, case{number}; v__=struct(); clear ans; for n__=who()', "
                "if n__{1}(end)~='_' || n__{1}(end-1)~='_', v__.(n__{1})=eval(n__{1}); end, end, "
                f"dump({number}, v__); catch, printf('!%d %s\\n', {number}, lasterr); end"
            )
        Path(folder, "driver.m").write_text("\n".join(driver))
        command = ["octave-cli", "--traditional", "--quiet", "--norc", "driver.m"]
        output = subprocess.run(
            command, cwd=folder, input="", capture_output=True, text=True
        ).stdout
    results = [None] * len(codes)
    for line in re.findall(r"@(\d.*)", output):
        number, *variables = line.split("|")
        results[int(number)] = {text.split()[0]: " ".join(text.split()[1:]) for text in variables}
    # Octave alone refuses to join an empty matrix of the wrong size.
    for number in re.findall(r"!(\d+) .*dimensions mismatch .*(?:\b0x|x0\b)", output):
        results[int(number)] = "differs"
    return results


if __name__ == "__main__":
    seed, count, file = sys.argv[1:] or (1, 300, HERE / "recorded.json")
    names, codes = zip(*written_snippets(), *random_snippets(int(seed), int(count)))
    operands, *results = run_in_octave([OPERANDS, *codes])
    cases = []
    for name, code, variables in zip(names, codes, results):
        if variables == "differs":
            continue
        if code.startswith(OPERANDS):  # keep the file small: only what the snippet changed
            code = code.removeprefix(OPERANDS + "\n")
            variables = variables and {k: v for k, v in variables.items() if operands.get(k) != v}
        cases.append(json.dumps([name, code, variables]))
    header = json.dumps([OPERANDS, operands])
    Path(file).write_text(f"[{header},\n" + ",\n".join(cases) + "]\n")
