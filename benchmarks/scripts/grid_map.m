% A map whose weights are kept by row, column and input, and moved one neuron at a time.
R = 6; C = 6; D = 3; W = zeros(R,C,D);
for i = 1:R
  for j = 1:C
    W(i,j,:) = 0.5 + 0.1*sin(i*(1:D) + j);
  end
end
colours = abs(sin((1:60)' * [1 2.3 3.7]));
for t = 1:400
  x = colours(mod(t,60)+1, :)'; best = inf;
  for i = 1:R
    for j = 1:C
      d = norm(x - squeeze(W(i,j,:)));
      if d < best, best = d; bi = i; bj = j; end
    end
  end
  radius = round(2*exp(-t/200)); alpha = 0.5*exp(-t/300);
  for i = max(1,bi-radius):min(R,bi+radius)
    for j = max(1,bj-radius):min(C,bj+radius)
      w = reshape(W(i,j,:), D, 1);
      W(i,j,:) = w + alpha*(x - w);
    end
  end
end
fprintf('%.6g\n', sum(W(:)));
