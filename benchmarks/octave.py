"""Time scripts, ported and under ``run``, beside Octave: python benchmarks/octave.py [NAME ...].

Each figure is the CPU time of a whole process, the best of five turns. All must print the same.
"""

import os
import resource
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import geometric_mean

SCRIPTS = sorted(Path(__file__).with_name("scripts").glob("*.m"))
# An installed package has its bytecode.
SETTINGS = {**os.environ, "OPENBLAS_NUM_THREADS": "1", "PYTHONDONTWRITEBYTECODE": ""}
NNTOOLBOX = [sys.executable, "-m", "nntoolbox"]


def spent():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def timed(command, folder):
    start = spent()
    run = subprocess.run(command, cwd=folder, env=SETTINGS, check=True, capture_output=True)
    return spent() - start, run.stdout


def compare(script, folder):
    """Octave's time over that of the port, and over that of ``run``."""
    shutil.copy(script, folder)
    timed([*NNTOOLBOX, "port", script.name], folder)
    commands = [
        ["octave-cli", "--norc", "--quiet", script.name],
        [sys.executable, f"{script.stem}.py"],
        [*NNTOOLBOX, "run", script.name],
    ]
    turns = [[timed(command, folder) for command in commands] for _ in range(5)]
    assert len({printed for turn in turns for _, printed in turn}) == 1, script.name
    octave, ported, run = (min(runs)[0] for runs in zip(*turns))
    print(
        f"{script.stem:20} Octave {octave:.2f} s, ported {ported:.2f} s ({octave / ported:.1f}x), "
        f"run {run:.2f} s ({octave / run:.1f}x)",
        flush=True,
    )
    return octave / ported, octave / run


with tempfile.TemporaryDirectory() as folder:
    chosen = [script for script in SCRIPTS if script.stem in sys.argv[1:]] or SCRIPTS
    ported, run = map(geometric_mean, zip(*[compare(script, folder) for script in chosen]))
print(f"geometric mean: ported {ported:.2f}x, run {run:.2f}x")
