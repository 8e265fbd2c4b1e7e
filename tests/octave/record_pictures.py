"""Run pictures.txt in GNU Octave with its image package: python tests/octave/record_pictures.py

It rewrites those cases of scripts/pictures.json whose evidence is "octave", and keeps the others.
"""

import json
import re
from pathlib import Path

import numpy as np

HERE = Path(__file__).parent
CASES = HERE.parent / "scripts" / "pictures.json"
START = """I=uint8(mod((1:5)'*(3:9)*37+(1:5)'.^2*(1:7).^2*11,256)); D=double(I)/255; B=I>140;
C=cat(3,I,255-I,I/2); W=uint16(I)*200; S=int16(I)*100-9000; X=mod(I,4);
map=[0 0 0;1 .4 .2;.2 .2 1;1 1 1];
"""


def case_of(name, code, variables):
    """The results are the variables of one small letter. The script also notes their classes."""
    expected, kinds = {}, {}
    for key, text in sorted(variables.items()):
        if len(key) == 1 and key.islower() and isinstance(text, str):
            (kinds[key], *shape), elements = (part.split() for part in text.split(":"))
            rounded = [float(f"{float(x):.11g}") for x in elements]
            numbers = [int(x) if x.is_integer() else x for x in rounded]
            table = np.array(numbers, object).reshape([*map(int, shape)], order="F")
            expected[key] = table.tolist()
    noted = f"kinds=[{' '.join(f'class({key})' for key in kinds)}];\n"
    expected["kinds"] = "".join(kinds.values())
    limits = {"rtol": 1e-9, "atol": 1e-12}
    script = START + code + noted
    return {"id": name, "evidence": "octave", "script": script, "expected": expected, **limits}


def main():
    from record import write  # these are on the path only when this file is run
    from runner import run_in_octave

    parts = re.split(r"^=== (.*)\n", (HERE / "pictures.txt").read_text(), flags=re.MULTILINE)
    names, codes = parts[1::2], parts[2::2]
    results = run_in_octave([f"pkg load image; {START}{code}" for code in codes])
    assert not (errors := [found for found in results if isinstance(found, str)]), errors
    kept = [case for case in json.loads(CASES.read_text()) if case["evidence"] != "octave"]
    write(CASES, [*kept, *map(case_of, names, codes, results)])


if __name__ == "__main__":
    main()
