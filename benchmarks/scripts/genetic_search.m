% A binary genetic algorithm with a roulette wheel, crossover and mutation.
1;
function r = chance(k)
  r = mod(k*k*0.618034 + k*0.414214, 1);
end
function f = fitness(bits)
  x = sum(bits .* 2.^(length(bits)-1:-1:0)) / (2^length(bits) - 1) * 10;
  f = 20 + x + 10*sin(5*x) + 7*cos(4*x);
end
N = 40; L = 16; pop = double(sin((1:N)' * (1:L).^2) > 0); draw = 0; best = [];
for generation = 1:150
  for i = 1:N
    fit(i) = fitness(pop(i,:));
  end
  best = [best; generation max(fit) mean(fit)];
  wheel = cumsum(fit / sum(fit)); children = [];
  for i = 1:2:N
    a = find(wheel >= chance(draw + 1)); b = find(wheel >= chance(draw + 2));
    cut = 1 + floor((L-1)*chance(draw + 3)); draw = draw + 3;
    children = [children; pop(a(1),1:cut) pop(b(1),cut+1:end); pop(b(1),1:cut) pop(a(1),cut+1:end)];
  end
  for i = 1:N
    draw = draw + 1;
    if chance(draw) < 0.2
      place = ceil(L*chance(draw + 7000));
      children(i,place) = 1 - children(i,place);
    end
  end
  pop = children;
end
fprintf('%.6g\n', max(best(:,2)), best(end,3));
