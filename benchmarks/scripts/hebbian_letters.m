% A Hebbian memory for letters that are drawn as text, tried with more and more noise.
names = {'T', 'L', 'X', 'O'};
drawn = {'#####..#....#....#....#..', '#....#....#....#....#####', ...
         '#...#.#.#...#...#.#.#...#', '.###.#...##...##...#.###.'};
W = zeros(4,25);
for k = 1:4
  for i = 1:25
    if drawn{k}(i) == '#', P(i,k) = 1; else, P(i,k) = -1; end
  end
  t = -ones(4,1); t(k) = 1; W = W + t*P(:,k)';
end
for flips = 0:9
  answers = {};
  for trial = 1:100
    for k = 1:length(names)
      p = P(:,k);
      for f = 1:flips
        i = mod(trial*f*7 + f^2 + k, 25) + 1; p(i) = -p(i);
      end
      a = W*p; winners = find(a == max(a));
      if length(winners) > 1, answer = '?'; else, answer = names{winners}; end
      answers{trial,k} = sprintf('%s as %s', names{k}, answer);
    end
  end
  right = 0;
  for k = 1:4
    right = right + sum(strcmp(answers(:,k), [names{k} ' as ' names{k}]));
  end
  fprintf('%d flips: %d right\n', flips, right);
end
