"""The double-moon article: a 3-20-10-1 network learns two interlocking moons, sample by sample."""

import matplotlib.pyplot as plt
import numpy as np

from nntoolbox import halfmoon, plot, rand, show_figures, simuff, train_online


def with_constant(points):
    """The article feeds a constant 1 to the network in place of biases."""
    return np.vstack([points[:2], np.ones(points.shape[1])])


rand("seed", 2)
data = halfmoon(10, 5, 5, 1000)  # d = 5 moves the lower moon up, into the upper one
shuffled = data[:, np.argsort(rand(1, 1000)[0])]
P, T = with_constant(shuffled), shuffled[2:]

W1, W2, W3 = 0.2 * rand(20, 3), 0.2 * rand(10, 20), 0.2 * rand(1, 10)
# The article stops below 0.1 on half the squares. A few starts never get there, hence the cap.
[W1, _, W2, _, W3, _, TE, TR] = train_online(
    W1, None, "logsig", W2, None, "logsig", W3, None, "logsig", P, T, [25, 3000, 0.2, 0.3]
)


def classify(points):
    network = (W1, None, "logsig", W2, None, "logsig", W3, None, "logsig")
    return simuff(with_constant(points), *network)[0] > 0.5


fresh = halfmoon(10, 5, 5, 10_000)
accuracy = np.mean(classify(fresh) == fresh[2])
print(f"After {TE} epochs, {accuracy:.2%} of 10,000 fresh points are classified correctly.")

figure, (points, curve, regions) = plt.subplots(1, 3, figsize=(14, 4), layout="constrained")
x, y = np.meshgrid(np.linspace(-15, 25, 300), np.linspace(-9, 14, 200))
upper = classify(np.array([x.ravel(), y.ravel()])).reshape(x.shape)
regions.contourf(x, y, upper, [-1, 0.5, 2], colors=["mistyrose", "lightsteelblue"])
for ax, title in [(points, "Data"), (regions, "Decision regions")]:
    plot(*data[:2, :500], "b.", *data[:2, 500:], "r.", ax=ax, markersize=3)
    ax.set(title=title, xlabel="x", ylabel="y")
plot(TR[:, 1:] / 2, ".", ax=curve)
curve.set(title="Error", xlabel="Epoch", ylabel="Half the sum of squares", yscale="log")
show_figures("double_moon")
