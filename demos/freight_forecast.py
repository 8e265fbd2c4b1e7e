"""The usual homework: read a spreadsheet, scale it, train, scale back and report.

freight_forecast.m is the same in MATLAB, and gives the same numbers. The figures are made up.
"""

from pathlib import Path

from nntoolbox import mapminmax, minmax, newff, show_figures, sim, train, use_release, xlsread
from nntoolbox.matlab import legend, plot, title, xlabel, ylabel

use_release(7)  # what the .m file gets
[data, heading] = xlsread(Path(__file__).with_name("freight.xlsx"), nargout=2)
years, P, T = data.T[[0]], data.T[1:4], data.T[[4]]  # one year in each column
known, later = slice(0, 17), slice(17, 20)

[Pn, inputs] = mapminmax(P[:, known])
[Tn, targets] = mapminmax(T[:, known])
net = newff(minmax(Pn), [2, 1], ["tansig", "purelin"], "trainlm")
net.trainParam.goal = 3e-4
net = train(net, Pn, Tn)

Yn = sim(net, mapminmax("apply", P, inputs))
Y = mapminmax("reverse", Yn, targets)
for year, forecast, actual in zip(years[0, later], Y[0, later], T[0, later]):
    print(f"{year:.0f}: forecast {forecast:.0f}, actual {actual:.0f}")

plot(years, T, "o", years[:, known], Y[:, known], "-", years[:, later], Y[:, later], "*")
legend("实际 actual", "拟合 fit", "预测 forecast", "Location", "northwest")
xlabel(heading[-1, 0])
ylabel(heading[-1, 4])
title(heading[0, 0])
show_figures("freight_forecast")
