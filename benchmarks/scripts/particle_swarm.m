% A particle swarm in a struct array, with its cost in an anonymous function.
cost = @(x) sum(x.^2 - cos(3*x)) + length(x);
N = 30; D = 6; best.cost = Inf;
for i = 1:N
  swarm(i).x = 2*sin(i*(1:D)); swarm(i).v = zeros(1,D);
  swarm(i).own = swarm(i).x; swarm(i).cost = cost(swarm(i).x);
  if swarm(i).cost < best.cost, best.cost = swarm(i).cost; best.x = swarm(i).x; end
end
for t = 1:400
  for i = 1:N
    r = abs(sin(t*i*(1:D)));
    swarm(i).v = 0.6*swarm(i).v + r.*(swarm(i).own - swarm(i).x) + (1-r).*(best.x - swarm(i).x);
    swarm(i).x = max(min(swarm(i).x + swarm(i).v, 3), -3);
    c = cost(swarm(i).x);
    if c < swarm(i).cost, swarm(i).cost = c; swarm(i).own = swarm(i).x; end
    if c < best.cost, best.cost = c; best.x = swarm(i).x; end
  end
end
fprintf('%.4f\n', best.cost);
