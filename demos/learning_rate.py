"""Section 6.4.4: a small learning rate is slow, and a large one oscillates or diverges."""

import warnings

import matplotlib.pyplot as plt
import numpy as np
from lecture_data import START, P, T

from nntoolbox import DivergenceWarning, show_figures, trainbp

warnings.simplefilter("ignore", DivergenceWarning)  # the table says it
records = {}
print("   lr  epochs   final SSE  epochs that rose  outcome")
for lr in [0.001, 0.01, 0.02, 0.04, 0.1]:
    *_, TE, TR = trainbp(*START, P, T, [0, 8000, 0.02, lr], verbose=False)
    records[lr] = errors = TR[0]
    outcome = "diverged" if errors[-1] > errors[0] else "goal met" if TE < 8000 else "goal missed"
    print(f"{lr:5g}{TE:8d}{errors[-1]:12.4g}{(np.diff(errors) > 0).sum():18d}  {outcome}")
    plt.loglog(np.arange(1, TE + 1), np.minimum(errors[1:], 1e4), label=f"lr = {lr}", linewidth=1)

plt.gca().set(title="Learning rate", xlabel="Epoch", ylabel="Sum-Squared Error", ylim=(0.01, 1000))
plt.legend()
show_figures("learning_rate")
