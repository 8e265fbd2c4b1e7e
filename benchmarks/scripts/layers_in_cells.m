% A network of any depth, with its weights in cells and its settings in a struct.
net.sizes = [3 8 6 1]; net.lr = 0.05; L = length(net.sizes) - 1;
X = sin((1:3)' * (1:40)); T = X(1,:) .* X(2,:);
for k = 1:L
  net.W{k} = 0.5*cos((1:net.sizes(k+1))' * (1:net.sizes(k)) + k);
  net.b{k} = zeros(net.sizes(k+1), 1);
end
a = cell(1, L+1);
for epoch = 1:200
  total = 0;
  for q = 1:size(X,2)
    a{1} = X(:,q);
    for k = 1:L
      a{k+1} = tanh(net.W{k}*a{k} + net.b{k});
    end
    e = T(q) - a{L+1}; total = total + e^2;
    for k = L:-1:1
      d = e .* (1 - a{k+1}.^2);
      e = net.W{k}'*d;
      net.W{k} = net.W{k} + net.lr*d*a{k}';
      net.b{k} = net.b{k} + net.lr*d;
    end
  end
end
fprintf('%.6g\n', total);
