"""Sections 6.5 and 6.6.1: trainbp stays in a local minimum, and momentum rolls through it."""

import numpy as np

from nntoolbox import colon, errsurf, plotep, plotes, show_figures, trainbp, trainbpm

P = [-2.5, -2, -1, -0.5, 4, 5.5]
T = [0.8, 0.8, 0.4, 0.2, 0.5, 0.4]
W0, B0 = 0, -1.9

WV, BV = colon(-2.5, 0.05, 1), colon(-3.5, 0.1, 1.5)
contours = plotes(WV, BV, errsurf(P, T, WV, BV, "logsig"), [25, 40])[1]

final = {}
print("trainer         W       B     SSE")
for trainer, more, colour in [(trainbp, {}, "black"), (trainbpm, {"mc": 0.95}, "blue")]:
    name, history = trainer.__name__, []
    [W, B, TE, TR] = trainer(
        W0, B0, "logsig", P, T, [0, 2000, 0, 0.1], verbose=False, callback=history.append, **more
    )
    final[name] = TR[0, -1]
    print(f"{name:9}{W.item():8.3f}{B.item():8.3f}{final[name]:8.4f}")
    path = np.array([[W0, B0], *([x.item() for x in now.weights] for now in history)])
    contours.plot(*path.T, color=colour, label=f"{name}: SSE {final[name]:.4f}")
    plotep(W, B, final[name])

print("Such starts are rare: from most, both trainers end in the same minimum.")
contours.annotate("start", (W0, B0), (4, -10), textcoords="offset points")
contours.legend(loc="upper left")
show_figures("local_minimum")
