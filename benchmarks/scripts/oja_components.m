% Sanger's rule finds principal components, one output after another.
N = 200; S = [3*sin(1:N); 1.5*cos(2.2*(1:N)); 0.5*sin(3.3*(1:N))];
X = cos((1:6)'*(1:3)) * S; X = X - repmat(mean(X,2), 1, N);
W = 0.1*sin((1:3)'*(1:6)); change = zeros(1,200);
for epoch = 1:200
  old = W;
  for n = 1:N
    x = X(:,n); y = W*x;
    W = W + 0.002*(y*x' - tril(y*y')*W);
  end
  change(epoch) = max(max(abs(W - old)));
  lengths(:,epoch) = sqrt(diag(W*W'));
end
fprintf('%.5g ', change(end), lengths(:,end)); fprintf('\n');
