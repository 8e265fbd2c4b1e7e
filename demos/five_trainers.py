"""Section 6.6: the five batch trainers, from Example 6.1's start to its goal."""

import matplotlib.pyplot as plt
import numpy as np
from lecture_data import START, P, T

from nntoolbox import show_figures, trainbp, trainbpa, trainbpm, trainbpx, trainlm

epochs = {}
print("trainer   epochs  final SSE  original toolbox")
for trainer, more, original in [
    (trainbp, {}, "6801"),
    (trainbpm, {"mc": 0.95}, "6714"),
    (trainbpa, {}, "about 2300; rounding moves it by hundreds"),
    (trainbpx, {}, "839"),
    (trainlm, {}, "7"),
]:
    name = trainer.__name__
    *_, epochs[name], TR = trainer(*START, P, T, [0, 8000, 0.02], verbose=False, **more)
    print(f"{name:9}{epochs[name]:7d}{TR[0, -1]:11.7f}  {original}")
    plt.loglog(np.arange(1, TR.shape[1]), TR[0, 1:], label=f"{name}: {epochs[name]} epochs")

plt.axhline(0.02, color="grey", linestyle=":")
plt.gca().set(title="Five trainers", xlabel="Epoch", ylabel="Sum-Squared Error")
plt.legend(loc="upper left", bbox_to_anchor=(1, 1))
plt.tight_layout()
show_figures("five_trainers")
