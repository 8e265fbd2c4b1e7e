% The usual homework: read a spreadsheet, scale it, train, scale back and report.
% Run it with: nntoolbox run demos/freight_forecast.m
[data, heading] = xlsread('freight.xlsx');   % made-up figures, one year in each row
years = data(:, 1)';
P = data(:, 2:4)';
T = data(:, 5)';
known = 1:17;
later = 18:20;

[Pn, inputs] = mapminmax(P(:, known));
[Tn, targets] = mapminmax(T(known));
net = newff(minmax(Pn), [2 1], {'tansig', 'purelin'}, 'trainlm');
net.trainParam.goal = 3e-4;
net = train(net, Pn, Tn);

Yn = sim(net, mapminmax('apply', P, inputs));
Y = mapminmax('reverse', Yn, targets);
fprintf('%d: forecast %.0f, actual %.0f\n', [years(later); Y(later); T(later)]);

figure
plot(years, T, 'o', years(known), Y(known), '-', years(later), Y(later), '*')
legend('实际 actual', '拟合 fit', '预测 forecast', 'Location', 'northwest')
xlabel(heading{end, 1})
ylabel(heading{end, 5})
title(heading{1, 1})
