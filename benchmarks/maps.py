"""Time a 10x10 map on 1000 samples beside MiniSom (pip install minisom).

Each figure is the least CPU time of five runs of 10,000 presentations, taken in turn. They do
not learn alike: trainsm and newsom move only the neurons within a radius, and MiniSom weighs all
of them by a neighbourhood, of which "bubble" is the most like ours.
"""

import time
from functools import partial

import numpy as np
from minisom import MiniSom

from nntoolbox import dist, initsm, minmax, nbgrid, newsom, train, trainsm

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

if __name__ == "__main__":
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
