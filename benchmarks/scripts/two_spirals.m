% A three-layer network for two spirals, with its weights in a struct and a function for each pass.
1;
function [out, cache] = forwardPass(net, x)
  cache.a1 = tanh(net.W1*x + net.b1);
  cache.a2 = tanh(net.W2*cache.a1 + net.b2);
  out = 1/(1 + exp(-(net.W3*cache.a2 + net.b3)));
end
function net = backwardPass(net, cache, x, delta, eta)
  d2 = (net.W3'*delta) .* (1 - cache.a2.^2);
  d1 = (net.W2'*d2) .* (1 - cache.a1.^2);
  net.W3 = net.W3 + eta*delta*cache.a2'; net.b3 = net.b3 + eta*delta;
  net.W2 = net.W2 + eta*d2*cache.a1'; net.b2 = net.b2 + eta*d2;
  net.W1 = net.W1 + eta*d1*x'; net.b1 = net.b1 + eta*d1;
end
t = linspace(0.5, 6, 50); X = [t.*cos(t), -t.*cos(t); t.*sin(t), -t.*sin(t)]/6;
y = [ones(1,50) zeros(1,50)];
net.W1 = sin((1:8)'*[1 2]); net.b1 = cos(1:8)';
net.W2 = 0.5*cos((1:6)'*(1:8)); net.b2 = zeros(6,1);
net.W3 = 0.5*sin(1:6); net.b3 = 0;
for epoch = 1:80
  wrong = 0;
  for n = 1:100
    k = mod(n*37, 100) + 1;
    [out, cache] = forwardPass(net, X(:,k));
    net = backwardPass(net, cache, X(:,k), y(k) - out, 0.02);
    wrong = wrong + ((out > 0.5) ~= y(k));
  end
end
fprintf('%d wrong, %.3f\n', wrong, out);
