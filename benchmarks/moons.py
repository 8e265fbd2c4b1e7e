"""How the double-moon run varies with its seed: python benchmarks/moons.py [SEEDS]."""

import sys

import numpy as np

from nntoolbox import halfmoon, rand, simuff, train_online


def inputs(points):
    return np.vstack([points[:2], np.ones(points.shape[1])])


def layers(weights):
    return [part for W in weights for part in (W, None, "logsig")]


def run(seed):
    rand("seed", seed)
    data = halfmoon(10, 5, 5, 1000)[:, np.argsort(rand(1, 1000)[0])]
    start = [0.2 * rand(*shape) for shape in [(20, 3), (10, 20), (1, 10)]]
    *trained, TE, _ = train_online(
        *layers(start), inputs(data), data[2:], [0, 3000, 0.2, 0.3], verbose=False
    )
    fresh = halfmoon(10, 5, 5, 10_000)
    return TE, np.mean((simuff(inputs(fresh), *layers(trained[::2]))[0] > 0.5) == fresh[2])


if __name__ == "__main__":
    seeds = range(int(sys.argv[1]) if sys.argv[1:] else 200)
    epochs, accuracy = np.transpose([run(seed) for seed in seeds])
    print(f"{len(seeds)} seeds: median {np.median(epochs):.0f} epochs,", end=" ")
    print(f"{(epochs == 3000).sum()} not converged, lowest accuracy {accuracy.min():.2%}")
