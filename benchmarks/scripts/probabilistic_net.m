% A probabilistic network, whose width is chosen by leaving one sample out at a time.
Q = 150; P = [sin(1:Q); cos(1.7*(1:Q)); sin(0.4*(1:Q))];
kind = 1 + (P(1,:) + P(2,:) > 0) + (P(3,:) > 0.5);
widths = 0.05:0.05:1; right = zeros(size(widths));
for s = 1:length(widths)
  for q = 1:Q
    others = [1:q-1, q+1:Q]; score = zeros(1,3);
    for c = 1:3
      members = P(:, others(kind(others) == c));
      n = size(members, 2);
      apart = members - repmat(P(:,q), 1, n);
      score(c) = sum(exp(-sum(apart.^2, 1) / (2*widths(s)^2))) / n;
    end
    [top, guess] = max(score);
    if guess == kind(q), right(s) = right(s) + 1; end
  end
end
[best, s] = max(right);
fprintf('width %.2f: %d of %d\n', widths(s), best, Q);
