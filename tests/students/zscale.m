function [z, m, s] = zscale(x)
% zero mean, unit deviation in each column
n = size(x,1);
m = mean(x);
s = std(x);
z = (x - ones(n,1)*m) ./ repmat(s, n, 1);
