"""Time the trainers beside what a student would use instead: python benchmarks/training.py."""

import subprocess
import sys
import time
import tracemalloc
import warnings
from functools import partial

import numpy as np

VALUE = {"tansig": np.tanh, "logsig": lambda n: 1 / (1 + np.exp(-n)), "purelin": lambda n: n}
SLOPED = {
    "tansig": lambda a, e: (1 - a * a) * e,
    "logsig": lambda a, e: a * (1 - a) * e,
    "purelin": lambda a, e: e,
}
# name: layer sizes, transfer functions, samples, epochs, learning rate
BATCH = {
    "1-5-1, 21 samples": ((1, 5, 1), ("tansig", "purelin"), 21, 6801, 0.01),
    "35-10-26, 260 samples": ((35, 10, 26), ("logsig", "logsig"), 260, 2000, 0.002),
    "64-128-10, 20,000 samples": ((64, 128, 10), ("tansig", "purelin"), 20_000, 30, 1e-7),
}


def problem(sizes, names, samples):
    draw = partial(np.random.default_rng(0).uniform, -1, 1)
    network = []
    for R, S, F in zip(sizes, sizes[1:], names):
        network += [draw((S, R)) / R**0.5, draw((S, 1)), F]
    return *network, draw((sizes[0], samples)), (draw((sizes[-1], samples)) + 1) / 2


def with_numpy(W1, B1, F1, W2, B2, F2, P, T, epochs, lr):
    errors = []
    for _ in range(epochs):
        A1 = VALUE[F1](W1 @ P + B1)
        A2 = VALUE[F2](W2 @ A1 + B2)
        E = T - A2
        errors.append((E * E).sum())
        D2 = SLOPED[F2](A2, E)
        D1 = SLOPED[F1](A1, W2.T @ D2)
        W1, B1 = W1 + lr * (D1 @ P.T), B1 + lr * D1.sum(axis=1, keepdims=True)
        W2, B2 = W2 + lr * (D2 @ A1.T), B2 + lr * D2.sum(axis=1, keepdims=True)
    return W1


def with_trainbp(*args):
    from nntoolbox import trainbp

    return trainbp(*args[:-2], max_epoch=args[-2], lr=args[-1], err_goal=0, verbose=False)[0]


def with_sklearn(W1, B1, F1, W2, B2, F2, P, T, epochs, lr):
    """The same work per epoch, but from its own start and always with a linear output layer."""
    from sklearn.neural_network import MLPRegressor

    model = MLPRegressor(
        hidden_layer_sizes=len(W1), activation={"tansig": "tanh", "logsig": "logistic"}[F1],
        solver="sgd", alpha=0, batch_size=P.shape[1], learning_rate_init=lr * P.shape[1],
        momentum=0, max_iter=epochs, shuffle=False, tol=0, n_iter_no_change=epochs, random_state=0,
    )  # fmt: skip
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        model.fit(P.T, T.T.squeeze())
    assert model.n_iter_ == epochs


def best_seconds(*jobs, repeats=7):
    """The best time of each job. They take turns, so that a busy moment hits all alike."""

    def seconds(job):
        start = time.perf_counter()
        job()
        return time.perf_counter() - start

    return np.min([[seconds(job) for job in jobs] for _ in range(repeats)], axis=0)


def peak_megabytes(job):
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def batch_arguments(name):
    *shape, epochs, lr = BATCH[name]
    return *problem(*shape), epochs, lr


def batch():
    ways = [with_trainbp, with_numpy, with_sklearn]
    print("trainbp | NumPy loop | MLPRegressor")
    for name in BATCH:
        args = batch_arguments(name)
        np.testing.assert_allclose(with_trainbp(*args), with_numpy(*args), rtol=1e-8, atol=1e-10)
        times = best_seconds(*(partial(way, *args) for way in ways)) / args[-2] * 1e6
        commands = [[sys.executable, __file__, way.__name__, name] for way in ways]
        whole = best_seconds(*(partial(subprocess.run, c, check=True) for c in commands), repeats=3)
        print(f"  {name}: {times.round(1)} us an epoch ({times[1] / times[0]:.2f}x);", end=" ")
        print(f"whole process {whole.round(2)} s")
    args = (*problem((64, 128, 10), ("tansig", "purelin"), 200_000), 2, 1e-8)
    peaks = [round(peak_megabytes(partial(way, *args)), 1) for way in ways]
    print(f"  peak memory at 200,000 samples: {peaks} MB")


def marquardt():
    from scipy.optimize import least_squares

    from nntoolbox import trainlm

    *network, P, _ = problem((8, 20, 1), ("tansig", "purelin"), 2000)
    T, goal = np.sin(2 * P[:1]) * P[1:2] + np.cos(P[2:3] + P[3:4]) + P[4:].mean(axis=0) ** 2, 0.5
    inputs = np.vstack([P, np.ones(2000)])

    class Reached(Exception):
        pass

    def residuals(x):
        errors = x[180:200] @ np.tanh(x[:180].reshape(20, 9) @ inputs) + x[200] - T[0]
        if errors @ errors < goal:
            raise Reached
        return errors

    def jacobian(x):
        A = np.tanh(x[:180].reshape(20, 9) @ inputs)
        hidden = (x[180:200, None] * (1 - A * A))[:, None] * inputs
        return np.vstack([hidden.reshape(180, -1), A, inputs[-1:]]).T

    def with_scipy():
        start = np.concatenate([np.hstack(network[:2]), *network[3:5]], axis=None)
        try:
            least_squares(residuals, start, jacobian, method="lm", x_scale=1.0)
        except Reached:
            return
        raise AssertionError("least_squares missed the goal")

    def with_trainlm():
        assert trainlm(*network, P, T, err_goal=goal, verbose=False)[-1][0, -1] < goal

    ours, theirs = best_seconds(with_trainlm, with_scipy, repeats=5)
    print(f"trainlm {ours:.3f} s | least_squares {theirs:.3f} s ({theirs / ours:.1f}x)")


def online():
    from nntoolbox import halfmoon, train_online

    data, random = halfmoon(10, 5, 5, 1000, rng=0), np.random.default_rng(0)
    data = random.permutation(data, axis=1)
    P, T, epochs, lr = np.vstack([data[:2], np.ones(1000)]), data[2:], 5, 0.3
    start = [0.2 * random.random(shape) for shape in [(20, 3), (10, 20), (1, 10)]]

    def plain():
        W1, W2, W3 = (W.copy() for W in start)
        for _ in range(epochs):
            total = 0
            for p, t in zip(P.T, T.T):
                a1 = 1 / (1 + np.exp(-(W1 @ p)))
                a2 = 1 / (1 + np.exp(-(W2 @ a1)))
                a3 = 1 / (1 + np.exp(-(W3 @ a2)))
                e = t - a3
                total += e @ e
                d3 = a3 * (1 - a3) * e
                d2 = a2 * (1 - a2) * (W3.T @ d3)
                d1 = a1 * (1 - a1) * (W2.T @ d2)
                W3 += lr * np.outer(d3, a2)
                W2 += lr * np.outer(d2, a1)
                W1 += lr * np.outer(d1, p)
        return W1

    def ours():
        network = [part for W in start for part in (W, None, "logsig")]
        return train_online(*network, P, T, [0, epochs, 0, lr], verbose=False)[0]

    np.testing.assert_allclose(ours(), plain(), rtol=1e-6)
    fast, slow = best_seconds(ours, plain) / epochs / 1000 * 1e6
    print(f"train_online {fast:.1f} | NumPy loop {slow:.1f} us a sample ({slow / fast:.2f}x)")


def others():
    from nntoolbox import dist, rand, solverb

    for generator in ("seed", "state", "twister"):
        rand(generator, 1)
        print(f"a million draws, {generator!r}: {best_seconds(partial(rand, 1000))[0]:.3f} s")
    P, T = rand(50, 2000), rand(1, 2000)
    for name, job in [
        ("dist", partial(dist, P.T, P)),
        ("solverb, 100 neurons", partial(solverb, P, T, [0, 100, 0, 3], verbose=False)),
        ("solverb, 2000 neurons", partial(solverb, P, T, [0, 2000, 0, 3], verbose=False)),
    ]:
        seconds = best_seconds(job, repeats=1 if "2000" in name else 3)[0]
        print(
            f"{name}, on 2000 samples of 50 inputs: {seconds:.2f} s, {peak_megabytes(job):.0f} MB"
        )


if __name__ == "__main__":
    if sys.argv[1:]:  # one way of training, as a whole process
        globals()[sys.argv[1]](*batch_arguments(sys.argv[2]))
    else:
        for part in (batch, marquardt, online, others):
            part()
