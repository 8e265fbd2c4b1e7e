% The perceptron rule on two classes that overlap, so that it never settles.
N = 200; X = [cos(1:N); sin(2*(1:N)); ones(1,N)];
d = sign(X(1,:) + 0.5*X(2,:) + 0.2*sin(7*(1:N)));
w = zeros(3,1); mistakes = [];
for epoch = 1:400
  wrong = 0;
  for k = 1:N
    y = sign(w'*X(:,k));
    if y ~= d(k)
      w = w + 0.1*(d(k) - y)*X(:,k);
      wrong = wrong + 1;
    end
  end
  mistakes = [mistakes wrong];
end
fprintf('%.6g\n', sum(mistakes), norm(w));
