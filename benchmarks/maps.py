"""Time 10x10 maps beside MiniSom (pip install minisom).

Sample by sample, each figure is the least CPU time of five runs of 10,000
presentations, taken in turn. They do
not learn alike: trainsm and newsom move only the neurons within a radius, and MiniSom weighs all
of them by a neighbourhood, of which "bubble" is the most like ours.
"""

import time
from functools import partial

import numpy as np
from minisom import MiniSom
from networks import timed
from training import peak_megabytes

from nntoolbox import dist, initsm, minmax, nbgrid, newsom, selforgmap, train, trainsm

PRESENTATIONS = 10_000


def ours(P):
    return trainsm(initsm(P, 100), nbgrid(10, 10), P, max_epoch=PRESENTATIONS, verbose=False)


def as_object(P):
    net = newsom(minmax(P), [10, 10])
    net.trainParam.epochs = PRESENTATIONS // P.shape[1]
    return train(net, P, verbose=False).IW[0, 0]


def theirs(neighbourhood, sigma, P):
    som = MiniSom(10, 10, len(P), sigma, neighborhood_function=neighbourhood, random_seed=0)
    som.train_random(np.ascontiguousarray(P.T), PRESENTATIONS)
    return som.get_weights().reshape(100, -1)


TRAINERS = {
    "trainsm": ours,
    "newsom": as_object,
    "MiniSom, gaussian": partial(theirs, "gaussian", 1),
    "MiniSom, bubble": partial(theirs, "bubble", 3),
}


def batch():
    """Beside the quicker of MiniSom's two ways. 200 passes would take it long on the large data."""
    print("samples inputs passes  selforgmap  MiniSom  ratio  data MB  peak MB")
    for samples, inputs, passes in [
        (1000, 4, 200),
        (1000, 100, 200),
        (100_000, 4, 5),
        (100_000, 100, 5),
    ]:
        P = np.random.default_rng(0).random((inputs, samples))
        net = selforgmap([10, 10], passes // 2)
        net.trainParam.epochs = passes
        som = MiniSom(10, 10, inputs, 3, random_seed=0)
        job = partial(train, net, P, verbose=False)
        here = timed(job)[0]
        ways = partial(som.train, use_epochs=True), som.train_batch_offline
        there = min(timed(partial(way, P.T.copy(), passes), 1)[0] for way in ways)
        print(
            f"{samples:7} {inputs:6} {passes:6} {here:11.2f} {there:8.2f} {there / here:6.1f} "
            f"{P.nbytes / 1e6:8.1f} {peak_megabytes(job):8.1f}"
        )


def by_sample():
    print(f"inputs  {'trainer':18} us each  times trainsm's  mean distance to the winner")
    for inputs in (2, 10, 100):
        P = np.random.default_rng(0).random((inputs, 1000))
        seconds, errors = dict.fromkeys(TRAINERS, np.inf), {}
        for name, trainer in 5 * list(TRAINERS.items()):
            start = time.process_time()
            W = trainer(P)
            seconds[name] = min(seconds[name], time.process_time() - start)
            errors[name] = dist(W, P).min(axis=0).mean()
        for name, taken in seconds.items():
            each, ratio = 1e6 * taken / PRESENTATIONS, taken / seconds["trainsm"]
            print(f"{inputs:6}  {name:18} {each:7.1f}  {ratio:15.1f}  {errors[name]:.3f}")


if __name__ == "__main__":
    by_sample()
    batch()
