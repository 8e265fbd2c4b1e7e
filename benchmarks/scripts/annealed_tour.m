% Simulated annealing of a tour through twenty cities.
1;
function total = tour_length(D, tour)
  total = D(tour(end), tour(1));
  for k = 1:length(tour)-1
    total = total + D(tour(k), tour(k+1));
  end
end
n = 20; cities = [sin((1:n).^2); cos(3*(1:n))]';
for i = 1:n
  for j = 1:n
    D(i,j) = sqrt(sum((cities(i,:) - cities(j,:)).^2));
  end
end
tour = 1:n; cost = tour_length(D, tour); heat = 1; seed = 1;
while heat > 0.01
  for attempt = 1:60
    seed = mod(seed*16807, 2147483647);
    ends = sort([mod(seed, n), mod(floor(seed/n), n)] + 1);
    other = tour; other(ends(1):ends(2)) = fliplr(tour(ends(1):ends(2)));
    change = tour_length(D, other) - cost;
    if change < 0 || exp(-change/heat) > seed/2147483647
      tour = other; cost = cost + change;
    end
  end
  heat = 0.95*heat;
end
fprintf('%.6g\n', cost);
