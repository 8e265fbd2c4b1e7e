"""Time NARX networks beside pyrenn, and on long series.

python benchmarks/series.py [goal] [length]
"""

import contextlib
import io
import sys
from functools import partial

import numpy as np
import pyrenn
from networks import timed
from training import peak_megabytes

import nntoolbox as nn


def plant(steps):
    """Narendra's second-order system, driven by smoothed noise."""
    u = np.convolve(np.random.default_rng(0).uniform(-1, 1, steps), np.ones(3) / 2, "same")
    y = np.zeros(steps)
    for t in range(2, steps):
        a, b = y[t - 1], y[t - 2]
        y[t] = (a * b * (a + 2.5) / (1 + a * a + b * b) + u[t - 1]) / 2
    return u, y


def prepared(u, y, mode, hidden, seed, **settings):
    nn.rng(seed)
    net = nn.narxnet([1, 2], [1, 2], hidden, mode)
    net.divideFcn = ""
    vars(net.trainParam).update(settings)
    Xs, Xi, Ai, Ts = nn.preparets(net, u, [], y, nargout=4)
    return partial(nn.train, net, Xs, Ts, Xi, Ai, verbose=False)


def ours(*args, **settings):
    """From the raw series to the trained network's error."""
    return prepared(*args, **settings)(nargout=2)[1].best_perf


def theirs(u, y, mode, hidden, seed, goal):
    np.random.seed(seed)  # noqa: NPY002
    is_open = mode == "open"
    net = pyrenn.CreateNN([1 + is_open, hidden, 1], [1, 2], [], [] if is_open else [1, 2])
    P = np.vstack([u, y] if is_open else [u])
    with contextlib.redirect_stdout(io.StringIO()):
        net = pyrenn.train_LM(P, y, net, k_max=100, E_stop=goal * len(y) / abs(y).max() ** 2)
    return np.mean((y - pyrenn.NNOut(P, net)) ** 2)


def goal():
    print("Median CPU seconds over 5 starts (and how many reached the goal)")
    for mode, steps, hidden, mse in [
        ("open", 200, 5, 1e-4),
        ("open", 1000, 10, 1e-5),
        ("closed", 200, 5, 1e-3),
        ("closed", 1000, 10, 1e-4),
    ]:
        print(f"  {mode:6} {steps:5} steps, {hidden:2} neurons, to {mse:g}:", end="")
        for way in (partial(ours, epochs=100), theirs):
            jobs = [partial(way, *plant(steps), mode, hidden, seed, goal=mse) for seed in range(5)]
            seconds, errors = np.transpose([timed(job, 1) for job in jobs])
            print(f"  {np.median(seconds):.3f} ({(errors <= mse).sum()})", end="", flush=True)
        print()


def length():
    print("train, 10 neurons, 5 epochs: microseconds for each step, and peak megabytes")
    for mode in ("open", "closed"):
        for steps in (1000, 10_000, 100_000):
            job = prepared(*plant(steps), mode, 10, 0, epochs=5)
            each = 1e6 * timed(job, 1)[0] / steps
            print(f"  {mode:6} {steps:7} steps: {each:6.1f} {peak_megabytes(job):6.1f}")


if __name__ == "__main__":
    for part in sys.argv[1:] or ["goal", "length"]:
        {"goal": goal, "length": length}[part]()
