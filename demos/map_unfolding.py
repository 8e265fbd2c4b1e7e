"""A self-organising map starts as one point, unfolds, and spreads over its data."""

import matplotlib.pyplot as plt

from nntoolbox import dist, initsm, nbman, plotsm, rand, show_figures, trainsm

rand("seed", 1)
P = rand(2, 1000)
M = nbman(8, 8)
W = initsm(P, 64)
stages = dict.fromkeys([0, 100, 400, 800, 1500, 20000], W)


def keep(now):
    if now.epoch in stages:
        [stages[now.epoch]] = now.weights


W = trainsm(W, M, P, max_epoch=20000, verbose=False, callback=keep)

figure, panels = plt.subplots(2, 3, figsize=(11, 7.6), layout="constrained")
errors = {}
print("samples  mean distance to the winner")
for ax, (presented, weights) in zip(panels.flat, stages.items()):
    errors[presented] = dist(weights, P).min(axis=0).mean()
    print(f"{presented:7}  {errors[presented]:.3f}")
    ax.plot(*P, ".", color="0.75", markersize=3)
    plotsm(weights, M, ax=ax)
    ax.set(title=f"After {presented} samples", aspect="equal")
show_figures("map_unfolding")
