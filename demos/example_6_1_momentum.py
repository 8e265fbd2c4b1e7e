"""Example 6.1 with the lecture's two improvements: nwtan (6.4.3) and momentum (6.6.1)."""

import matplotlib.pyplot as plt
from lecture_data import P, T, compare

from nntoolbox import colon, nwtan, ploterr, plotfa, rand, rands, show_figures, simuff, trainbpm

rand("seed", 1012629486)
[W1, B1] = nwtan(5, 1)  # [W1,B1]=nwtan(S1,R);
[W2, B2] = rands(1, 5)  # [W2,B2]=rands(S2,S1);
TP = [100, 8000, 0.02, 0.01, 0.95, 1.04]  # TP=[disp_freq max_epoch err_goal lr mc err_ratio];
[W1, B1, W2, B2, epochs, errors] = trainbpm(W1, B1, "tansig", W2, B2, "purelin", P, T, TP)
network = (W1, B1, "tansig", W2, B2, "purelin")

compare(errors[0, 0], epochs, errors[0, -1], simuff(0.33, *network).item())
print("The lecture's figures are for rands and trainbp. This is another run to the same goal.")

figure, (fit, curve) = plt.subplots(1, 2, figsize=(10, 4), layout="constrained")
P2 = colon(-1, 0.025, 1)
plotfa(P, T, P2, simuff(P2, *network), ax=fit)
ploterr(errors, TP[2], ax=curve)
show_figures("example_6_1_momentum")
