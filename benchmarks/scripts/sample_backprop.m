% Backpropagation sample by sample, with a function for the sigmoid.
1;
function a = sigmoid(n)
  a = 1 ./ (1 + exp(-n));
end
X = sin((1:4)' * (1:150)); T = double([X(1,:) > 0; X(2,:) > X(3,:)]);
V = 0.5*cos((1:8)' * (1:5)); W = 0.5*sin((1:2)' * (1:9)); lr = 0.2;
for epoch = 1:150
  total = 0;
  for q = 1:size(X,2)
    x = [X(:,q); 1];
    h = [sigmoid(V*x); 1];
    y = sigmoid(W*h);
    e = T(:,q) - y;
    d2 = e .* y .* (1 - y);
    d1 = (W'*d2) .* h .* (1 - h);
    W = W + lr*d2*h';
    V = V + lr*d1(1:end-1)*x';
    total = total + sum(e.^2);
  end
end
fprintf('%.6g\n', total);
