% Asynchronous recall in a Hopfield network.
n = 100; M = sign(sin((1:n)' .^ 2 * (1:6)));
W = M*M' - 6*eye(n); recalled = 0;
for trial = 1:120
  goal = M(:, mod(trial,6)+1); s = goal;
  flip = find(sin(trial*(1:n)) > 0.7); s(flip) = -s(flip);
  for sweep = 1:6
    for i = 1:n
      if W(i,:)*s >= 0
        s(i) = 1;
      else
        s(i) = -1;
      end
    end
  end
  recalled = recalled + isequal(s, goal);
end
fprintf('%d\n', recalled);
