"""Why backpropagation: no single layer can learn XOR, and two layers can."""

import matplotlib.pyplot as plt
import numpy as np

from nntoolbox import (
    initff,
    initp,
    plotpv,
    rand,
    show_figures,
    simuff,
    simulin,
    simup,
    solvelin,
    trainbp,
    trainpn,
)

P = np.array([[0, 0, 1, 1], [0, 1, 0, 1]])
T = np.array([[0, 1, 1, 0]])

rand("seed", 1)
history = []  # the perceptron never settles, so give it its best epoch
trainpn(*initp(P, T), P, T, max_epoch=100, verbose=False, callback=history.append)
[Wp, Bp] = min(history, key=lambda now: now.sse).weights
[Wl, Bl] = solvelin(P, T)  # the best that any linear layer can do: 0.5 everywhere
[W1, B1, W2, B2] = initff(P, 4, "tansig", T, "logsig")
[W1, B1, W2, B2, TE, TR] = trainbp(W1, B1, "tansig", W2, B2, "logsig", P, T, lr=1, verbose=False)
networks = {
    "Perceptron": lambda p: simup(p, Wp, Bp),
    "Linear network": lambda p: simulin(p, Wl, Bl).round(9),
    "Two layers, trainbp": lambda p: simuff(p, W1, B1, "tansig", W2, B2, "logsig"),
}

figure, panels = plt.subplots(1, 3, figsize=(12, 4.2), layout="constrained")
x, y = np.meshgrid(np.linspace(-0.5, 1.5, 300), np.linspace(-0.5, 1.5, 300))
right = {}
print(f"{'targets':20}", *(f"{t:5.2f}" for t in T[0]))
for ax, (name, network) in zip(panels, networks.items()):
    A = network(P)
    right[name] = int(((A > 0.5) == T).sum())
    print(f"{name:20}", *(f"{a:5.2f}" for a in A[0]), f"  {right[name]} of 4 right")
    for markers in plotpv(P, T, ax=ax):
        markers.set(color="black", markersize=12, markeredgewidth=2)
    outputs = network(np.array([x.ravel(), y.ravel()])).reshape(x.shape)
    shading = ax.pcolormesh(x, y, outputs, cmap="coolwarm", vmin=0, vmax=1)
    ax.set_title(f"{name}: {right[name]} of 4 right")
figure.colorbar(shading, label="Output (target of o: 0, of +: 1)")
show_figures("xor")
