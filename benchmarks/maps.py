"""Time a 10x10 map on 1000 samples beside MiniSom (pip install minisom).

Each figure is the least CPU time of five runs of 10,000 presentations, taken in turn. The two do
not learn alike: trainsm moves only the neurons within its radius, and MiniSom weighs all of
them by a neighbourhood, of which "bubble" is the most like trainsm's.
"""

import time
from functools import partial

import numpy as np
from minisom import MiniSom

from nntoolbox import dist, initsm, nbgrid, trainsm

PRESENTATIONS = 10_000


def ours(P):
    return trainsm(initsm(P, 100), nbgrid(10, 10), P, max_epoch=PRESENTATIONS, verbose=False)


def theirs(neighbourhood, sigma, P):
    som = MiniSom(10, 10, len(P), sigma, neighborhood_function=neighbourhood, random_seed=0)
    som.train_random(np.ascontiguousarray(P.T), PRESENTATIONS)
    return som.get_weights().reshape(100, -1)


TRAINERS = {
    "trainsm": ours,
    "MiniSom, gaussian": partial(theirs, "gaussian", 1),
    "MiniSom, bubble": partial(theirs, "bubble", 3),
}

if __name__ == "__main__":
    print(f"inputs  {'trainer':18} us each  times trainsm's  mean distance to the winner")
    for inputs in (2, 10, 100):
        P = np.random.default_rng(0).random((inputs, 1000))
        seconds, errors = dict.fromkeys(TRAINERS, np.inf), {}
        for name, train in 5 * list(TRAINERS.items()):
            start = time.process_time()
            W = train(P)
            seconds[name] = min(seconds[name], time.process_time() - start)
            errors[name] = dist(W, P).min(axis=0).mean()
        for name, taken in seconds.items():
            each, ratio = 1e6 * taken / PRESENTATIONS, taken / seconds["trainsm"]
            print(f"{inputs:6}  {name:18} {each:7.1f}  {ratio:15.1f}  {errors[name]:.3f}")
