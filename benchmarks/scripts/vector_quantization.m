% Learning vector quantization, with the winner found by a function of its own.
1;
function winner = closest(W, x)
  least = Inf;
  for j = 1:size(W,1)
    d = sqrt((x - W(j,:)) * (x - W(j,:))');
    if d < least
      least = d; winner = j;
    end
  end
end
N = 150; data = [sin(1:N); cos(1.9*(1:N)); sin(0.4*(1:N))]';
data = [data, 1 + (data(:,1) + data(:,2) > 0)];
W = data(1:6,1:3); class_of = data(1:6,4); alpha = 0.1;
for epoch = 1:60
  right = 0;
  for i = 1:N
    x = data(i,1:3); j = closest(W, x);
    if class_of(j) == data(i,end)
      W(j,:) = W(j,:) + alpha*(x - W(j,:)); right = right + 1;
    else
      W(j,:) = W(j,:) - alpha*(x - W(j,:));
    end
  end
  alpha = 0.95*alpha;
end
fprintf('%d %.6g\n', right, sum(abs(W(:))));
