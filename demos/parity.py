"""A textbook's 4-bit parity run with newff and trainlm, which prints the book's own digits."""

import matplotlib.pyplot as plt
import numpy as np

from nntoolbox import init, minmax, newff, show_figures, sim, train, use_release

P = np.array([[int(bit) for bit in f"{number:04b}"] for number in range(16)]).T
T = P.sum(axis=0, keepdims=True) % 2

use_release(4)  # a freshly started MATLAB of 1998 to 2007
net = newff(minmax(P), [6, 1], ["logsig", "logsig"])
net = init(net)
net.trainParam.epochs = 500
[net, tr] = train(net, P, T, nargout=2)

Y = sim(net, P)
print(f"net.b{{2}} = {net.b[1][0, 0]:.4f}")
print("targets", *T[0])
print("outputs", *(f"{y:.0f}" for y in Y[0]))

plt.semilogy(tr.epoch[0], tr.perf[0])
plt.xlabel("Epoch")
plt.ylabel("Mean squared error")
plt.title("4-bit parity, trainlm")
show_figures("parity")
