"""Time network objects, and ``train`` beside what a student would use instead.

python benchmarks/networks.py [calls] [families] [descent] [memory] [marquardt]
"""

import contextlib
import io
import sys
import time
import warnings
from functools import partial

import numpy as np
import pyrenn
from sklearn.neural_network import MLPRegressor
from training import peak_megabytes

import nntoolbox as nn
from nntoolbox import getx, minmax, newff, train, trainbp

STARTS = range(5)
MOST_ITERATIONS = 5000  # of L-BFGS


def fits():
    """Name, P, T, hidden neurons and the mean squared error to reach."""
    draw = partial(np.random.default_rng(0).uniform, -1, 1)
    P = np.linspace(-1, 1, 100)[np.newaxis]
    yield "1-10-1, 100 samples", P, np.sin(2 * np.pi * P) * np.exp(-P) / 2, 10, 1e-4
    P = draw((2, 400))
    yield "2-15-1, 400 samples", P, np.sin(3 * P[:1]) * np.cos(2 * P[1:]), 15, 1e-4
    P = draw((8, 2000))
    T = np.sin(2 * P[:1]) * P[1:2] + np.cos(P[2:3] + P[3:4]) + P[4:].mean(axis=0) ** 2
    for goal in (2.5e-4, 2.5e-5):
        yield "8-20-1, 2000 samples", P, T, 20, goal


def network(P, hidden, trainer="trainlm", seed=0):
    return newff(minmax(P), [hidden, 1], ["tansig", "purelin"], trainer, rng=seed)


def timed(job, repeats=3):
    """The least CPU time of a job, and its result."""
    times = []
    for _ in range(repeats):
        start = time.process_time()
        result = job()
        times.append(time.process_time() - start)
    return min(times), result


def with_train(P, T, hidden, goal, seed):
    def job():
        net = network(P, hidden, seed=seed)
        net.trainParam.goal, net.trainParam.epochs = goal, 1000
        return train(net, P, T, verbose=False)

    seconds, net = timed(job)
    return seconds, np.mean((T - net(P)) ** 2)


def with_pyrenn(P, T, hidden, goal, seed):
    """It starts from our weights, with its own scaling turned off."""

    def job():
        net = pyrenn.CreateNN([len(P), hidden, 1])
        net["w"] = getx(network(P, hidden, seed=seed)).ravel()
        net["normP"], net["normY"] = np.ones(len(P)), np.ones(1)
        with contextlib.redirect_stdout(io.StringIO()):
            return pyrenn.train_LM(P, T, net, k_max=1000, E_stop=goal * T.size)

    seconds, net = timed(job, repeats=1)
    return seconds, np.mean((T - pyrenn.NNOut(P, net)) ** 2)


def with_sklearn(P, T, hidden, goal, seed):
    """It cannot stop at a goal, so the iterations that it needs are found first, to within 3%."""

    def fit(iterations):
        model = MLPRegressor(
            hidden_layer_sizes=hidden, activation="tanh", solver="lbfgs", alpha=0, tol=0,
            max_iter=iterations, max_fun=10**6, random_state=seed,
        )  # fmt: skip
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return model.fit(P.T, T[0])

    def error(model):
        return np.mean((T[0] - model.predict(P.T)) ** 2)

    too_few, enough = 0, fit(MOST_ITERATIONS).n_iter_
    while enough - too_few > max(1, 0.03 * enough):
        middle = (too_few + enough) // 2
        if error(fit(middle)) <= goal:
            enough = middle
        else:
            too_few = middle
    seconds, model = timed(partial(fit, enough))
    return seconds, error(model)


def marquardt():
    print(f"Median CPU seconds over {len(STARTS)} starts (and how many reached the goal)")
    for name, P, T, hidden, goal in fits():
        print(f"  {name}, to an MSE of {goal:g}:")
        for way in (with_train, with_sklearn, with_pyrenn):
            seconds, errors = np.transpose([way(P, T, hidden, goal, seed) for seed in STARTS])
            print(f"    {way.__name__[5:]:8} {np.median(seconds):.4f} ({(errors <= goal).sum()})")


def descent():
    P, epochs = np.linspace(-1, 1, 21)[np.newaxis], 5000
    old, later = network(P, 5, "traingd"), newff(P, P**2, 5, ["tansig", "purelin"], "traingd")
    later.divideFcn = ""
    layers = old.IW[0, 0], old.b[0], "tansig", old.LW[1, 0], old.b[1], "purelin"
    jobs = {"trainbp": partial(trainbp, *layers, P, P**2, [0, epochs, 0, 0.001], verbose=False)}
    for name, net in [("traingd, release 4", old), ("traingd, release 6", later)]:
        net.trainParam.epochs, net.trainParam.min_grad = epochs, 0
        jobs[name] = partial(train, net, P, P**2, verbose=False)
    for name, job in jobs.items():
        print(f"{name}: {timed(job, 15)[0] / epochs * 1e6:.1f} us an epoch")


def memory():
    for samples in (2000, 20_000, 200_000):
        P = np.random.default_rng(0).uniform(-1, 1, (8, samples))
        T, peaks = P[:1] * P[1:2], []
        for net in (network(P, 20), newff(P, T, 20)):
            net.trainParam.epochs = 1
            peaks.append(peak_megabytes(partial(train, net, P, T, verbose=False)))
        print(
            f"trainlm, 8-20-1, {samples} samples ({(P.nbytes + T.nbytes) / 1e6:.1f} MB): peak "
            f"{peaks[0]:.1f} MB, or {peaks[1]:.1f} MB with scaling and division"
        )


def single_calls(scale):
    """Name and job of what scripts call thousands of times in a loop of their own."""
    random = np.random.default_rng(0)
    P, hidden = random.uniform(-1, 1, (4, 50 * scale)), 10 * scale
    T, p, t = P[:1] * P[1:2], P[:, :1].copy(), np.ones((1, 1))
    old, scaled = network(P, hidden), newff(P, T, hidden, rng=0)
    W1, B1, W2, B2 = old.IW[0, 0], old.b[0], old.LW[1, 0], old.b[1]

    def fitness(net):
        net.IW[0, 0], net.b[0], net.LW[1, 0], net.b[1] = W1, B1, W2, B2
        return nn.sim(net, P)

    for name, net in [("newff(PR)", old), ("newff(P, T)", scaled)]:
        yield f"sim, one sample, {name}", partial(nn.sim, net, p)
        yield f"net(p), {name}", partial(net, p)
        yield f"set the weights and sim, {name}", partial(fitness, net)
    yield "setwb, newff(P, T)", partial(nn.setwb, scaled, getx(scaled))
    yield "adapt, one sample, newp", partial(nn.adapt, nn.newp(minmax(P), 1), p, t)
    yield "adapt, one sample, newff", partial(nn.adapt, old, p, t)


def family_runs(scale):
    """Name, job and number of steps, for 200 samples or ``scale`` times as many."""
    Q = 200 * scale
    P = np.random.default_rng(0).uniform(-1, 1, (4, Q))
    PR, T = minmax(P), P[:1] * P[1:2]
    classes, inputs = 1.0 * np.vstack([T > 0, T <= 0]), nn.con2seq(P)
    elman = nn.newelm(PR, [10, 1], ["tansig", "purelin"], rng=0)
    for name, net, targets in [
        ("newlin with 5 delays", nn.newlin(PR, 1, range(5)), T),
        ("newp", nn.newp(PR, 1), classes[:1]),
        ("newff", network(P, 10), T),
    ]:
        yield f"adapt, {name}", partial(nn.adapt, net, inputs, nn.con2seq(targets), nargout=3), Q
    for name, net, data in [
        ("newp", nn.newp(PR, 1), [P, classes[:1]]),
        ("newc", nn.newc(PR, 8), [P]),
        ("newsom", nn.newsom(PR, [10, 10]), [P]),
        ("newlvq", nn.newlvq(PR, 8, [0.5, 0.5]), [P, classes]),
        ("newelm", elman, [inputs, nn.con2seq(T)]),
    ]:
        net.trainParam.epochs = 10
        yield f"train, {name}", partial(train, net, *data, verbose=False, rng=0), 10 * Q
    yield "newrb, 50 neurons (for each)", partial(nn.newrb, P, T, 0, 1, 50, verbose=False), 50


def calls():
    print("CPU us a call, for 4-10-1 with 50 samples and 4-100-1 with 500")
    for jobs in zip(single_calls(1), single_calls(10)):
        each = [timed(lambda job=job: [job() for _ in range(200)], 7)[0] / 200 for _, job in jobs]
        print(f"  {jobs[0][0]:38}", *(f"{seconds * 1e6:8.1f}" for seconds in each))


def families():
    print("CPU us a presentation, with 200 and 2000 samples of 4 inputs")
    for jobs in zip(family_runs(1), family_runs(10)):
        each = [timed(job)[0] / steps for _, job, steps in jobs]
        print(f"  {jobs[0][0]:38}", *(f"{seconds * 1e6:8.1f}" for seconds in each))


if __name__ == "__main__":
    nn.use_release(2)  # so that each network follows the first release that had its call
    parts = {part.__name__: part for part in (calls, families, descent, memory, marquardt)}
    for name in sys.argv[1:] or parts:
        parts[name]()
