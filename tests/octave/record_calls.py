"""Make each call of calls.txt in GNU Octave: python tests/octave/record_calls.py

It rewrites calls.json, which the suite reads.
"""

import itertools
import json
import re
from pathlib import Path

HERE = Path(__file__).parent
PACKAGES = "pkg load statistics signal;"  # only from its line on, since they replace mean and std


def written_calls():
    """Each call as (name, nargout, arguments), without those that a line with ! leaves out."""
    choices, calls, left_out = {}, [], []
    for line in (HERE / "calls.txt").read_text().splitlines():
        if line.startswith("!"):
            left_out.append(line[1:].split("  # ")[0].strip())
        elif line.startswith("$"):
            name, values = line.split(" = ", 1)
            choices[name] = [v for x in values.split(" | ") for v in choices.get(x, [x])]
        elif line and not line.startswith(("#", PACKAGES)):
            names, forms = line.split(": ", 1)
            for word, form in itertools.product(names.split(), forms.split(" || ")):
                name, _, nargout = word.partition("/")
                options = [choices.get(arg, [arg]) for arg in form.split(" | ") if arg != "-"]
                calls += [(name, int(nargout or 1), args) for args in itertools.product(*options)]
    differs = re.compile("|".join(f"(?:{pattern})" for pattern in left_out))
    return [
        c for c in dict.fromkeys(calls) if not differs.match(f"{c[0]}/{c[1]} {' | '.join(c[2])}")
    ]


def snippet(name, nargout, args):
    results = ", ".join(f"r{k}" for k in range(nargout))
    return f"[{results}] = {name}({', '.join(args)});"


if __name__ == "__main__":
    from runner import run_in_octave  # it is on the path only when this file is run

    calls = written_calls()
    operands = sorted({arg for _, _, args in calls for arg in args})
    values = run_in_octave([f"x = {operand};" for operand in operands])
    snippets, recorded = [snippet(*call) for call in calls], {}
    first = re.search(rf"^{PACKAGES}\n(\w+)", (HERE / "calls.txt").read_text(), re.MULTILINE)[1]
    start = [name for name, _, _ in calls].index(first)
    snippets[start] = f"{PACKAGES} {snippets[start]}"
    for (name, nargout, args), result in zip(calls, run_in_octave(snippets)):
        if isinstance(result, str) and "undefined" in result:
            print(f"{name}: {result}")
        results = None if isinstance(result, str) else list(result.values())
        recorded.setdefault(name, []).append([nargout, [operands.index(a) for a in args], results])
    table = [[operand, value["x"]] for operand, value in zip(operands, values)]
    lines = [json.dumps(row, separators=(",", ":")) for row in [table, *recorded.items()]]
    (HERE / "calls.json").write_text("[" + ",\n".join(lines) + "]\n")
