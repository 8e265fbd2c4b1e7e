"""Time the readers of data files beside other libraries: python benchmarks/files.py [ROWS ...].

Each table has a heading and ten columns. Each figure is CPU time, the best of three, and every
reader must give the numbers that were written. It needs pandas, and uses GNU Octave if it is there.
"""

import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import pandas as pd
import scipy.io

from nntoolbox import load, save, xlsread, xlswrite
from nntoolbox import matlab as m

COLUMNS = 10
FORMAT = "%f" * COLUMNS
OCTAVE_SCAN = "textscan(fopen(f), '%s', 'Delimiter', ',', 'HeaderLines', 1)"


def after_heading(file):
    m.fgetl(number := m.fopen(str(file)))
    return number


def scanned(file, template=FORMAT):
    return m.textscan(after_heading(file), template, "Delimiter", ",", "CollectOutput", 1)[0, -1]


def line_by_line(file):
    number, rows = after_heading(file), []
    while not m.feof(number):
        rows.append(m.sscanf(m.fgetl(number), "%f,").ravel())
    return rows


def write_text(file, table, mark=",", cell=str, label=""):
    rows = [label.format(k) + mark.join(map(cell, row)) for k, row in enumerate(table.tolist())]
    file.write_text("\n".join([label + mark.join("abcdefghij"), *rows, ""]))


def cases(table):
    """For each kind of file: how to write it, its readers, and Octave's commands."""
    gaps = np.where(table > 2, np.nan, table)
    tables = {
        "csvread": m.csvread,
        "dlmread": m.dlmread,
        "readmatrix": m.readmatrix,
        "importdata": lambda f: m.importdata(f).data,
        "pandas": pd.read_csv,
    }
    plain = {
        "load": load,
        **tables,
        "np.loadtxt": lambda f: np.loadtxt(f, delimiter=",", skiprows=1, quotechar='"'),
    }
    by_format = {
        "textscan": scanned,
        "textread": lambda f: np.hstack(
            list(m.textread(f, FORMAT, "delimiter", ",", "headerlines", 1, nargout=COLUMNS))
        ),
        "fscanf": lambda f: m.fscanf(after_heading(f), ",".join(["%f"] * COLUMNS)),
        "fgetl+sscanf": line_by_line,
    }
    octave = {"dlmread": "dlmread(f, ',', 1, 0)", "textscan": OCTAVE_SCAN % FORMAT}
    yield "plain.csv", table, write_text, plain | by_format, octave
    yield "quoted.csv", table, lambda f, t: write_text(f, t, cell='"{}"'.format), plain, {}
    yield (
        "gaps.csv",
        gaps,
        lambda f, t: write_text(f, t, cell=lambda x: str(x).replace("nan", "")),
        {"readmatrix": m.readmatrix, "textscan": scanned, "pandas": pd.read_csv},
        octave,
    )
    yield (
        "marks.csv",
        gaps,
        lambda f, t: write_text(f, t, cell=lambda x: str(x).replace("nan", "NA")),
        {"readmatrix": m.readmatrix, "pandas": pd.read_csv},
        {},
    )
    yield (
        "names.csv",
        table,
        lambda f, t: write_text(f, t, label='"Rose, no. {}",'),
        {"importdata": tables["importdata"], "pandas": lambda f: pd.read_csv(f, index_col=0)},
        {},
    )
    yield (
        "commas.csv",
        table,
        lambda f, t: write_text(f, t, ";", lambda x: str(x).replace(".", ",")),
        {"readmatrix": m.readmatrix, "pandas": lambda f: pd.read_csv(f, sep=";", decimal=",")},
        {},
    )
    yield (
        "labels.csv",
        table,
        lambda f, t: write_text(f, t, label="rose,"),
        {
            "importdata": tables["importdata"],
            "textscan": lambda f: scanned(f, "%s" + FORMAT),
            "pandas": lambda f: pd.read_csv(f, index_col=0),
        },
        {"textscan": OCTAVE_SCAN % ("%s" + FORMAT)},
    )
    yield (
        "table.xlsx",
        table,
        lambda f, t: xlswrite(f, [list("abcdefghij"), *t.tolist()]),
        {"xlsread": xlsread, "pandas (calamine)": lambda f: pd.read_excel(f, engine="calamine")},
        {},
    )
    yield (
        "table.mat",
        table,
        lambda f, t: save(f, A=t),
        {"load": lambda f: load(f)["A"], "scipy.io": lambda f: scipy.io.loadmat(f)["A"]},
        {"load": "load(f)"},
    )


def timed(read, file, expected):
    times = []
    for _ in range(3):
        start = time.process_time()
        result = read(file)
        times.append(time.process_time() - start)
        m.fclose("all")
    np.testing.assert_allclose(np.ravel(result), expected.ravel())
    return min(times)


def timed_in_octave(command, file):
    loop = f"for k=1:3, s=cputime; A={command}; t(k)=cputime-s; end"
    script = f"f='{file}'; {loop}; disp(min(t))"
    run = subprocess.run(["octave-cli", "--norc", "-q", "--eval", script], capture_output=True)
    return float(run.stdout)


for rows in map(int, sys.argv[1:] or [5000, 50_000]):
    numbers = np.random.default_rng(0).normal(size=(rows, COLUMNS)).round(4)
    with tempfile.TemporaryDirectory() as folder:
        for name, table, write, readers, octave in cases(numbers):
            write(file := Path(folder, name), table)
            times = {reader: timed(read, file, table) for reader, read in readers.items()}
            if shutil.which("octave-cli"):
                times |= {f"Octave {k}": timed_in_octave(call, file) for k, call in octave.items()}
            figures = ", ".join(f"{reader} {1000 * spent:.0f}" for reader, spent in times.items())
            print(f"{name}, {rows} rows, ms: {figures}", flush=True)
