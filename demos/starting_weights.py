"""Sections 6.4.3 and 6.5: nwtan starts train faster than rands; try several and keep the best."""

import matplotlib.pyplot as plt
import numpy as np
from lecture_data import P, T

from nntoolbox import nwtan, rands, show_figures, trainbp

STARTS, LIMIT = 20, 8000
epochs, runs = {}, []
print(f"Epochs to an SSE of 0.02, over {STARTS} starts\nstart  fewest  median  missed the goal")
for initialise in (rands, nwtan):
    name = initialise.__name__
    epochs[name] = []
    for _ in range(STARTS):
        [W1, B1] = initialise(5, 1)
        [W2, B2] = rands(1, 5)
        *weights, TE, TR = trainbp(
            W1, B1, "tansig", W2, B2, "purelin", P, T, max_epoch=LIMIT, verbose=False
        )
        epochs[name].append(TE)
        runs.append((TE, TR[0, -1], name, weights))
    counts = epochs[name]
    print(f"{name}{min(counts):8d}{np.median(counts):8.0f}{counts.count(LIMIT):17d}")
    plt.plot(range(1, STARTS + 1), sorted(counts), "o-", label=name)

TE, SSE, name, best = min(runs, key=lambda run: run[:2])
print(f"Kept: a start from {name}, with an SSE of {SSE:.5f} after {TE} epochs.")
plt.gca().set(
    title="Starting weights", xlabel="Starts, from best to worst", xticks=[1, 5, 10, 15, 20]
)
plt.ylabel(f"Epochs to the goal (at most {LIMIT})")
plt.legend()
show_figures("starting_weights")
