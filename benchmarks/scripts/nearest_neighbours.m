% Nearest neighbours under ten-fold cross-validation, with a confusion matrix.
N = 300; X = [sin(1:N); cos(2.3*(1:N)); sin(0.7*(1:N)); cos(1:N)]';
label = 1 + (X(:,1) > 0) + (X(:,2) + X(:,3) > 0.4);
for k = 1:2:19
  confusion = zeros(3);
  for fold = 1:10
    test = fold:10:N; learn = setdiff(1:N, test);
    known = X(learn,:); classes = label(learn);
    for i = test
      d = sqrt(sum((known - ones(length(learn),1)*X(i,:)).^2, 2));
      [d, order] = sort(d);
      for c = 1:3
        votes(c) = length(find(classes(order(1:k)) == c));
      end
      [most, guess] = max(votes);
      confusion(label(i),guess) = confusion(label(i),guess) + 1;
    end
  end
  fprintf('k = %d: %.1f%%\n', k, 100*trace(confusion)/N);
end
