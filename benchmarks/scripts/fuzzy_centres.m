% Fuzzy c-means places the centres of a radial basis network, whose output layer is then solved.
Q = 200; C = 6; m = 2;
X = [sin(1:Q); cos(1.9*(1:Q))]';
T = sin(2*X(:,1)) .* X(:,2);
U = abs(sin((1:C)'*(1:Q))) + 0.1;
for it = 1:60
  for c = 1:C
    weights = U(c,:).^m;
    centres(c,:) = weights*X / sum(weights);
  end
  for q = 1:Q
    for c = 1:C
      d(c) = norm(X(q,:) - centres(c,:)) + 1e-9;
    end
    U(:,q) = (1 ./ d.^2 / sum(1 ./ d.^2))';
  end
  cost(it) = sum(sum(U.^m));
end
H = ones(Q, C + 1);
for c = 1:C
  H(:,c) = exp(-sum((X - repmat(centres(c,:), Q, 1)).^2, 2));
end
w = (H'*H) \ (H'*T);
fprintf('%.5g %.5g\n', cost(end), mean((H*w - T).^2));
