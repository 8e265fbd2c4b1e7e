"""Section 6.4.2: too few hidden neurons cannot fit the data; beyond enough, more add little."""

import matplotlib.pyplot as plt
import numpy as np
from lecture_data import P, T

from nntoolbox import initff, show_figures, trainbp

STARTS, EPOCHS = 7, 3000
final = {}
print(f"SSE after {EPOCHS} epochs, over {STARTS} starts\nneurons      best    median")
for neurons in [1, 2, 3, 4, 5, 6, 8, 10]:
    final[neurons] = []
    for _ in range(STARTS):
        [W1, B1, W2, B2] = initff(P, neurons, "tansig", T, "purelin")
        *_, TR = trainbp(W1, B1, "tansig", W2, B2, "purelin", P, T, [0, EPOCHS, 0], verbose=False)
        final[neurons].append(TR[0, -1])
    print(f"{neurons:7d}{min(final[neurons]):10.4f}{np.median(final[neurons]):10.4f}")

plt.semilogy(list(final), list(final.values()), "C0.")
plt.semilogy(list(final), [np.median(errors) for errors in final.values()], "C1", label="median")
plt.axhline(0.02, color="r", linestyle=":", label="the lecture's goal")
plt.gca().set(title="Hidden-layer size", xlabel="Hidden neurons", ylabel=f"SSE at epoch {EPOCHS}")
plt.legend(loc="upper left", bbox_to_anchor=(1, 1))
show_figures("hidden_size")
