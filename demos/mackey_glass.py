"""Forecast the chaotic Mackey-Glass series: one step at a time, and then from its own answers."""

import matplotlib.pyplot as plt
import numpy as np

from nntoolbox import closeloop, fromnndata, narnet, preparets, rng, show_figures, sim, train

x = [1.2] * 18
for _ in range(1200):
    x.append(0.9 * x[-1] + 0.2 * x[-18] / (1 + x[-18] ** 10))
known, future = np.array(x[-1100:-300]), np.array(x[-300:])

rng(0)
net = narnet(range(1, 19), 10)
[Xs, Xi, Ai, Ts, _, _] = preparets(net, [], [], known)
net.trainParam.epochs = 100
net = train(net, Xs, Ts, Xi, Ai)
[_, Xf, Af] = sim(net, Xs, Xi, Ai, nargout=3)  # what the delays hold where the known part ends

[closed, Xic, Aic] = closeloop(net, Xf, Af)
forecasts = {
    "Open loop: each step sees the true past": net(future, Xf, Af),
    "Closed loop: each step sees earlier forecasts": closed(len(future), Xic, Aic),
}

figure, (upper, lower) = plt.subplots(2, sharex=True, figsize=(9, 6), layout="constrained")
steps, errors = np.arange(1, len(future) + 1), []
upper.plot(np.arange(-99, len(future) + 1), [*known[-100:], *future], "0.8", lw=5, label="Series")
for (name, Y), style in zip(forecasts.items(), ["C0-", "C1--"]):
    y = fromnndata(Y, True, True, False)[0]
    errors.append(np.abs(y - future))
    print(f"{name}. Largest error in {len(future)} steps: {errors[-1].max():.2g}")
    upper.plot(steps, y, style, lw=1, label=name)
    lower.semilogy(steps, errors[-1], style, lw=1)
upper.legend(loc="lower left", bbox_to_anchor=(0, 1), frameon=False)
upper.set(ylabel="x")
lower.set(xlabel="Steps after the training data", ylabel="Error")
show_figures("mackey_glass")
