% Neural gas: every unit moves, by its rank in distance from the sample.
M = 25; Q = 400; angle = 2*pi*(1:Q)/Q;
data = [cos(angle) .* (1 + 0.2*sin(9*angle)); sin(angle)];
units = 0.1*[sin(1:M); cos(1:M)]; steps = 8000;
for t = 1:steps
  x = data(:, mod(37*t, Q) + 1);
  gaps = repmat(x, 1, M) - units;
  [nearest, order] = sort(sum(gaps.^2));
  ranks = zeros(1,M); ranks(order) = 0:M-1;
  reach = 10*(0.01/10)^(t/steps); rate = 0.5*(0.005/0.5)^(t/steps);
  units = units + rate*repmat(exp(-ranks/reach), 2, 1) .* gaps;
end
total = 0;
for q = 1:Q
  total = total + min(sum((units - data(:,q)*ones(1,M)).^2));
end
fprintf('%.5g\n', total/Q);
