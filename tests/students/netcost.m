function [sse, grad] = netcost(x)
%NETCOST  Sum-squared error of a 2-NH-1 network, and its gradient.
global P T NH CALLS
CALLS = CALLS + 1;
W1 = zeros(NH, 2);
W1(:) = x(1:2*NH);      x(1:2*NH) = [];
b1 = x(1:NH);
W2 = x(NH+1:2*NH)';
b2 = x(end);
a = tanh(W1*P + b1*ones(1, size(P,2)));
e = T - (W2*a + b2);
sse = e*e';
if nargout == 1
    return
end
d = -2 * (1 - a.^2) .* (W2'*e);
gW1 = d*P';
grad = [gW1(:); sum(d, 2); -2*a*e'; -2*sum(e)];
