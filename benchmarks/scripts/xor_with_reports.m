% Backpropagation with momentum on XOR, which reports and logs every epoch.
P = [0 0 1 1; 0 1 0 1]; T = [0 1 1 0]; lr = 0.1; mc = 0.8;
W1 = [0.5 -0.4; 0.3 0.8; -0.6 0.1]; b1 = [0.1; -0.2; 0.3]; W2 = [0.4 -0.7 0.2]; b2 = 0.1;
dW1 = zeros(size(W1)); dW2 = zeros(size(W2)); epoch = 0; err = 1;
while err > 1e-6 && epoch < 2000
  epoch = epoch + 1; E = [];
  for q = 1:4
    a1 = 1 ./ (1 + exp(-(W1*P(:,q) + b1)));
    a2 = 1 / (1 + exp(-(W2*a1 + b2)));
    e = T(q) - a2; E = [E e];
    s2 = a2*(1 - a2)*e;
    s1 = diag(a1 .* (1 - a1)) * W2' * s2;
    dW2 = mc*dW2 + lr*s2*a1'; dW1 = mc*dW1 + lr*s1*P(:,q)';
    W2 = W2 + dW2; b2 = b2 + lr*s2; W1 = W1 + dW1; b1 = b1 + lr*s1;
  end
  err = mean(E.^2);
  history(epoch).error = err; history(epoch).W1 = W1;
  disp(['Epoch ' num2str(epoch) ', error ' num2str(err)]);
end
fprintf('%.6g\n', min([history.error]));
