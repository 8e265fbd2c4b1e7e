"""Time ten scripts under ``nntoolbox run`` and under GNU Octave: python benchmarks/octave.py.

Each figure is the CPU time of a whole process, the best of five. Both must print the same.
"""

import os
import resource
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

SCRIPTS = sorted(Path(__file__).with_name("scripts").glob("*.m"))
ONE_THREAD = {**os.environ, "OPENBLAS_NUM_THREADS": "1"}


def spent():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def timed(command, folder):
    times = []
    for _ in range(5):
        start = spent()
        printed = subprocess.run(
            command, cwd=folder, env=ONE_THREAD, check=True, capture_output=True
        ).stdout
        times.append(spent() - start)
    return min(times), printed


def compare(script, folder):
    shutil.copy(script, folder)
    nntoolbox = [sys.executable, "-m", "nntoolbox"]
    theirs, expected = timed(["octave-cli", "--norc", "--quiet", script.name], folder)
    subprocess.run([*nntoolbox, "port", script.name], cwd=folder, check=True, capture_output=True)
    line = f"{script.stem:18} Octave {theirs:.2f} s"
    for name, command in [
        ("ported", [sys.executable, f"{script.stem}.py"]),
        ("run", [*nntoolbox, "run", script.name]),
    ]:
        ours, printed = timed(command, folder)
        assert printed == expected, (script.name, printed, expected)
        line += f", {name} {ours:.2f} s ({theirs / ours:.1f}x)"
    print(line, flush=True)


with tempfile.TemporaryDirectory() as folder:
    for script in SCRIPTS:
        if script.stem in sys.argv[1:] or not sys.argv[1:]:
            compare(script, folder)
