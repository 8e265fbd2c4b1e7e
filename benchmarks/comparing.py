"""Time ``nntoolbox compare``, beside its goals: python benchmarks/comparing.py."""

import itertools
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from nntoolbox.porter.comparing.bench import Limit
from nntoolbox.porter.comparing.numbers import read_printout
from nntoolbox.porter.comparing.raw import Clue, scan
from nntoolbox.porter.program.start import Start

SAMPLES = Path(__file__).parents[1] / "tests" / "printouts"
RAW = "W = rands(2, 3)"


def command(*words: object) -> tuple[float, str]:
    began = time.perf_counter()
    line = [sys.executable, "-m", "nntoolbox", *map(str, words)]
    printed = subprocess.run(line, capture_output=True, text=True, check=True).stdout
    return time.perf_counter() - began, printed


def show(name: str, goal: str, script: Path, printout: Path) -> None:
    seconds, report = min(command("compare", script, printout) for _ in range(3))
    print(f"{name:44} {seconds:5.1f} s  {goal:12} {report.partition('.')[0]}", flush=True)


def main() -> None:
    for script in sorted(SAMPLES.glob("*.m")):
        show(script.stem, "goal 10 s", script, script.with_suffix(".txt"))
    with tempfile.TemporaryDirectory() as folder:
        printout, raw = Path(folder, "printout.txt"), Path(folder, "raw.m")
        for name, release in [("parity", 4), ("seed_not_given", 7)]:
            script = SAMPLES / f"{name}.m"
            printout.write_text(command("run", script, "--release", release, "--draws", 5000)[1])
            show(f"{name}, 5,000 draws in", "goal 20 s", script, printout)
        raw.write_text(RAW)
        printout.write_text(command("run", raw, "--release", 4, "--draws", 9_999_999)[1])
        show("raw values, 9,999,999 draws in", "", raw, printout)
    for release, is_normal in itertools.product((2, 4, 7), (False, True)):
        book = read_printout("0.1234 0.5678 0.9012 0.3456")
        clues = [Clue(number, is_normal, k, 1, 0, 0) for k, number in enumerate(book)]
        began = time.process_time()
        scan(None, Start(release), clues, 10**7, Limit())
        name = f"a scan of 10 million of {'randn' if is_normal else 'rand'}, release {release}"
        print(f"{name:44} {time.process_time() - began:5.1f} s  goal 1 s")


if __name__ == "__main__":
    main()
