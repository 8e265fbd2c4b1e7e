% Assignment 2: classify grain samples into three kinds
% grain.dat columns: length, width, weight, kind (-99 = not measured)
clear; close all
format compact
nntwarn off
load grain.dat
rand('seed', 720907);

bad = any(grain' == -99);
grain(bad,:) = [];
fprintf('Dropped %d rows, %d left.\n', sum(bad), size(grain,1));

class = grain(:,end)';
[X, mu, sigma] = zscale(grain(:,1:end-1));
N = length(class);
I = eye(3);
T = I(:,class)*0.8 + 0.1;

% shuffle, then hold out one third
[junk, order] = sort(rand(1,N));
test = order(1:3:N);
train = order;
train(1:3:N) = [];

[W1,b1,W2,b2] = initff(X', 4, 'tansig', T, 'logsig');
tp = [50 ...     display
      150 ...    epochs
      0.05 ...   goal
      0.1];
[W1,b1,W2,b2,te,tr] = trainbp(W1,b1,'tansig',W2,b2,'logsig', ...
                              X(train,:)',T(:,train),tp);

Y = simuff(X(test,:)', W1,b1,'tansig', W2,b2,'logsig');
[conf, guess] = max(Y);
C = zeros(3,3);
for i = 1:length(test)
    C(class(test(i)), guess(i)) = C(class(test(i)), guess(i)) + 1;
end
accuracy = 100*trace(C)/sum(C(:));
disp('Confusion matrix:'), disp(C)
fprintf('%-8s%8s%8s\n', 'sample', 'kind', 'output');
for i = 1:length(test)
    fprintf('%-8d%8d%8.3f', test(i), guess(i), conf(i));
    if guess(i) ~= class(test(i)), fprintf('  <-- wrong'); end
    fprintf('\n');
end
disp(['Accuracy: ' num2str(accuracy,3) '%'])

figure
subplot(1,2,1), bar(C), xlabel('true kind'), legend('1','2','3')
subplot(1,2,2), hold on
marks = 'o+*';  colours = 'rgb';
for c = 1:3
    plot(X(class==c,1), X(class==c,2), [colours(c) marks(c)])
end
hold off, axis square
