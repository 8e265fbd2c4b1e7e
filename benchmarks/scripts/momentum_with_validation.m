% Backpropagation with momentum on shuffled samples, which keeps the best weights on validation.
1;
function [y, h] = respond(net, x)
  h = 1 ./ (1 + exp(-(net.W1*x + net.b1)));
  y = net.W2*h + net.b2;
end
N = 120;
P = [sin(1:N); cos(0.7*(1:N)); sin(1.3*(1:N))];
T = P(1,:).*P(2,:) + 0.5*P(3,:);
net.W1 = 0.5*sin((1:7)'*(1:3)); net.b1 = 0.1*cos(1:7)';
net.W2 = 0.3*cos(1:7); net.b2 = 0;
dW1 = zeros(7,3); dW2 = zeros(1,7);
lr = 0.05; mc = 0.7; best = Inf; history = [];
for epoch = 1:120
  [unused, order] = sort(sin(epoch*(1:90)));
  for q = order
    [y, h] = respond(net, P(:,q));
    e = T(q) - y;
    delta = (net.W2'*e) .* h .* (1 - h);
    dW2 = mc*dW2 + lr*e*h';
    dW1 = mc*dW1 + lr*delta*P(:,q)';
    net.W2 = net.W2 + dW2; net.b2 = net.b2 + lr*e;
    net.W1 = net.W1 + dW1; net.b1 = net.b1 + lr*delta;
  end
  check = 0;
  for q = 91:N
    check = check + abs(T(q) - respond(net, P(:,q)));
  end
  history = [history; epoch check];
  if check < best
    best = check; kept = net;
  end
end
fprintf('%.5g %d %.5g\n', best, size(history, 1), kept.b2);
