% Levenberg-Marquardt with a Jacobian that is filled row by row.
1;
function [y, a] = forward(w, p, S)
  W1 = reshape(w(1:2*S), S, 2); b1 = w(2*S+1:3*S); W2 = w(3*S+1:4*S)';
  a = tanh(W1*p + b1);
  y = W2*a + w(end);
end
Q = 80; S = 5; P = [sin(1:Q); cos(1.3*(1:Q))]; T = sin(3*P(1,:)) .* P(2,:);
w = 0.5*sin(1:4*S+1)'; mu = 1;
for epoch = 1:100
  J = []; e = zeros(Q,1);
  for q = 1:Q
    [y, a] = forward(w, P(:,q), S);
    d = w(3*S+1:4*S) .* (1 - a.^2);
    J(q,:) = [d'*P(1,q), d'*P(2,q), d', a', 1];
    e(q) = T(q) - y;
  end
  trial = w + (J'*J + mu*eye(length(w))) \ (J'*e); total = 0;
  for q = 1:Q
    total = total + (T(q) - forward(trial, P(:,q), S))^2;
  end
  if total < e'*e
    w = trial; mu = max(mu/2, 0.01);
  else
    mu = mu*4;
  end
end
fprintf('%.4g\n', e'*e);
