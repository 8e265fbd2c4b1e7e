% An Adaline trained sample by sample, with a falling rate, on data that is shuffled each epoch.
N = 120; X = [ones(N,1) sin((1:N)') cos(0.37*(1:N)') sin(1.9*(1:N)')];
d = sign(X*[0.2; 1; -0.7; 0.4] + 0.1*cos(5*(1:N)'));
w = zeros(4,1); history = [];
for epoch = 1:150
  [ignored, order] = sort(sin(epoch*(1:N)));
  rate = 0.05 / (1 + epoch/50); squared = 0;
  for k = 1:N
    x = X(order(k),:); err = d(order(k)) - x*w;
    w = w + rate*err*x';
    squared = squared + err^2;
  end
  history = [history; epoch, squared/N, mean(sign(X*w) == d)];
end
fprintf('%d %.6g %.4f\n', history(end,:));
