% Q-learning in a grid with walls.
maze = zeros(8); maze(3,2:6) = 1; maze(6,3:8) = 1;
Q = zeros(64,4); tick = 0; lengths = [];
for episode = 1:300
  place = [1 1]; steps = 0;
  while ~isequal(place, [8 8]) && steps < 200
    s = sub2ind([8 8], place(1), place(2)); tick = tick + 1;
    [value, action] = max(Q(s,:));
    if mod(tick, 7) == 0, action = mod(floor(tick/7), 4) + 1; end
    switch action
      case 1, next = place + [-1 0];
      case 2, next = place + [1 0];
      case 3, next = place + [0 -1];
      otherwise, next = place + [0 1];
    end
    if any(next < 1) || any(next > 8) || maze(next(1), next(2)) == 1
      next = place;
    end
    Q(s,action) = Q(s,action) + 0.5*(-1 + 0.95*max(Q((next(2)-1)*8 + next(1), :)) - Q(s,action));
    place = next; steps = steps + 1;
  end
  lengths(episode) = steps;
end
fprintf('%d %.6g\n', sum(lengths), min(Q(:)));
