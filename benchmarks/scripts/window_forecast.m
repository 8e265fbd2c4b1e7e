% A network forecasts a chaotic series from a sliding window, first one step ahead and then freely.
x = zeros(1,600); x(1:18) = 1.2;
for t = 18:599
  x(t+1) = x(t) + 0.2*x(t-17)/(1 + x(t-17)^10) - 0.1*x(t);
end
L = 5; H = 8; U = 0.4*sin((1:H)'*(1:L+1)); v = 0.2*cos(1:H+1); eta = 0.03;
for epoch = 1:30
  sse = 0;
  for t = L+1:500
    in = [x(t-L:t-1) 1]';
    hidden = 1 ./ (1 + exp(-U*in));
    e = x(t) - v*[hidden; 1];
    for h = 1:H
      U(h,:) = U(h,:) + eta*e*v(h)*hidden(h)*(1 - hidden(h))*in';
    end
    v = v + eta*e*[hidden; 1]'; sse = sse + e*e;
  end
  curve(epoch) = sse/(500 - L);
end
free = x(496:500);
for t = 1:50
  free(end+1) = v*[1 ./ (1 + exp(-U*[free(end-L+1:end) 1]')); 1];
end
fprintf('%.5g %.5g\n', curve(end), free(end));
