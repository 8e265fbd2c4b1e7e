"""Run each program of names.txt in a fresh GNU Octave, and write its y to names.json."""

import json
import re
import subprocess
import tempfile
from pathlib import Path

HERE = Path(__file__).parent


def programs():
    """Each title with its files. The script is case1.m."""
    parts = re.split(r"^=== (.*)\n", (HERE / "names.txt").read_text(), flags=re.MULTILINE)
    for title, text in zip(parts[1::2], parts[2::2]):
        script, *rest = re.split(r"^--- (.*)\n", text, flags=re.MULTILINE)
        yield title, {"case1.m": script, **dict(zip(rest[::2], rest[1::2]))}


def write_files(files, folder):
    for name, text in files.items():
        Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
        Path(folder, name).write_text(text)


def in_octave(files):
    """The numbers of y, or None after an error."""
    report = "case1; builtin('printf', '\\n@%s\\n', builtin('sprintf', ' %.17g', y))"
    with tempfile.TemporaryDirectory() as folder:
        write_files(files, folder)
        command = ["octave-cli", "--traditional", "--quiet", "--norc", "--eval", report]
        done = subprocess.run(command, cwd=folder, input="", capture_output=True, text=True)
    found = re.search(r"^@(.*)", done.stdout, re.MULTILINE)
    return found and found[1].strip()


if __name__ == "__main__":
    results = {title: in_octave(files) for title, files in programs()}
    (HERE / "names.json").write_text(json.dumps(results, indent=0) + "\n")
