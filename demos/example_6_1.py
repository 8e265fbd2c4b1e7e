"""The lecture's Example 6.1, line for line. Its misprints are mended: see docs/errata.md."""

import matplotlib.pyplot as plt
import numpy as np

from nntoolbox import (
    colon,
    plot,
    ploterr,
    plotfa,
    purelin,
    rand,
    rands,
    show_figures,
    simuff,
    size,
    sumsqr,
    tansig,
    trainbp,
)

# fmt: off
P = colon(-1, 0.1, 1)                       # P=-1:0.1:1;
T = np.array([[                             # T=[-0.9602 -0.5770 ... -0.3201];
    -0.9602, -0.5770, -0.0729, 0.3771, 0.6405, 0.6600, 0.4609, 0.1336, -0.2013, -0.4344, -0.5000,
    -0.3930, -0.1647, 0.0988, 0.3072, 0.3960, 0.3449, 0.1816, -0.0312, -0.2189, -0.3201]])
P2 = colon(-1, 0.025, 1)                    # P2=-1:0.025:1;

[R, Q] = size(P)                            # [R,Q]=size(P);
[S2, Q] = size(T)                           # [S2,Q]=size(T);
S1 = 5                                      # S1=5;
rand("seed", 1012629486)                    # (where the lecturer's random stream stood)
[W1, B1] = rands(S1, R)                     # [W1,B1]=rands(S1,R);
[W2, B2] = rands(S2, S1)                    # [W2,B2]=rands(S2,S1);
W1, B1, W2, B2 = (X.round(4) for X in (W1, B1, W2, B2))     # W10=[0.7771 ...]; B10=[...]; ...
A2 = purelin(W2 @ tansig(W1 @ P2, B1), B2)  # A2=purelin(W2*tansig(W1*P2,B1),B2);
initial_fit = A2
SSE = sumsqr(T - purelin(W2 @ tansig(W1 @ P, B1), B2))

disp_freq = 10                              # disp_freq=10;
max_epoch = 8000                            # max_epoch=8000;
error_goal = 0.02                           # error_goal=0.02;
lr = 0.01                                   # lr=0.01;
TP = [disp_freq, max_epoch, error_goal, lr] # TP=[disp_freq max_epoch error_goal lr];

history = []                                # (each epoch's weights, for figures 6.7 to 6.11)
[W1, B1, W2, B2, epochs, errors] = trainbp( # trainbp(W1,B1,'tansig',W2,B2,'purelin',P,T,TP)
    W1, B1, "tansig", W2, B2, "purelin", P, T, TP, callback=history.append)

A1 = tansig(W1 * 0.33, B1)                  # A1=tansig(W1*0.33,B1);
A2 = purelin(W2 @ A1, B2)                   # A2=purelin(W2*A1,B2)
# fmt: on

print(f"""
                        lecture   computed
SSE before training     11.9115 {SSE:10.4f}
epochs                     6801 {epochs:10d}
final SSE             0.0199968 {errors[0, -1]:10.7f}
output at 0.33           0.1659 {A2.item():10.4f}

The original toolbox also gives 0.1668 at 0.33. Why the lecture has 0.1659 is unknown.
""")

figure, panels = plt.subplots(2, 4, figsize=(14, 6.4), layout="constrained")
targets, before, *during, curve = panels.flat
plot(P, T, "+", ax=targets)
targets.set(title="6.5  Targets", xlabel="Input", ylabel="Target")
plotfa(P, T, P2, initial_fit, ax=before)
before.set_title(f"6.6  Untrained, SSE {SSE:g}")
for ax, number, epoch in zip(during, range(7, 12), [1000, 2000, 3000, 5000, epochs]):
    now = history[epoch - 1]
    [w1, b1, w2, b2] = now.weights
    plotfa(P, T, P2, simuff(P2, w1, b1, "tansig", w2, b2, "purelin"), ax=ax)
    ax.set_title(f"6.{number}  Epoch {epoch}, SSE {now.sse:g}")
ploterr(errors, error_goal, ax=curve)
curve.set_title("6.11  Error")
show_figures("example_6_1")
