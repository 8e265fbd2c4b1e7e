% A bidirectional associative memory, which is probed until both of its sides stop changing.
n = 30; m = 20; pairs = 4;
A = sign(sin((1:pairs)' * (1:n).^2 + 0.5)); B = sign(cos((1:pairs)'.^2 * (1:m).^1.3));
W = zeros(n,m);
for k = 1:pairs
  W = W + A(k,:)'*B(k,:);
end
for noise = 0:2:10
  found = 0; rounds = [];
  for trial = 1:500
    k = rem(trial, pairs) + 1; a = A(k,:); b = zeros(1,m);
    flipped = unique(mod(trial*(1:noise).^2, n) + 1);
    a(flipped) = -a(flipped); count = 0;
    while true
      newB = sign(a*W); newB(newB == 0) = 1;
      newA = sign(newB*W'); newA(newA == 0) = 1;
      count = count + 1;
      if isequal(newA, a) && all(newB == b), break; end
      a = newA; b = newB;
    end
    rounds(end+1) = count; found = found + isequal(b, B(k,:));
  end
  fprintf('%2d flips: %3d found, %.2f rounds\n', noise, found, mean(rounds));
end
