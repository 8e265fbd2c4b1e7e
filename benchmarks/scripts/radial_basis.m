% Centres by k-means, then a radial basis fit by least squares.
N = 600; K = 15; X = [sin(1:N); cos(1.3*(1:N))]'; y = X(:,1).^2 - X(:,2);
C = X(1:K,:);
for pass = 1:8
  for i = 1:N
    for j = 1:K
      d(j) = norm(X(i,:) - C(j,:));
    end
    [smallest, label(i)] = min(d);
  end
  for j = 1:K
    C(j,:) = mean(X(label == j,:), 1);
  end
end
for i = 1:N
  for j = 1:K
    G(i,j) = exp(-sum((X(i,:) - C(j,:)).^2));
  end
end
w = pinv(G)*y;
fprintf('%.6g\n', mean((G*w - y).^2));
