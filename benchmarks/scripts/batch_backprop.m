% Batch backpropagation in matrix arithmetic, with a growing error record.
P = -1:0.05:1; T = sin(3*P); Q = length(P); S = 10; lr = 0.002;
W1 = 3*cos(1:S)'; B1 = sin(1:S)'; W2 = 0.1*cos(2*(1:S)); B2 = 0;
for epoch = 1:20000
  A1 = tanh(W1*P + B1*ones(1,Q));
  E = T - (W2*A1 + B2);
  D1 = (1 - A1.^2) .* (W2'*E);
  W2 = W2 + lr*E*A1'; B2 = B2 + lr*sum(E);
  W1 = W1 + lr*D1*P'; B1 = B1 + lr*sum(D1,2);
  errors(epoch) = sum(E.^2);
end
fprintf('%.6g\n', errors(end));
