% A 10x10 self-organising map.
N = 500; X = [sin(1:N); cos(1.7*(1:N))]';
[gx, gy] = meshgrid(1:10, 1:10); grid = [gx(:) gy(:)];
W = 0.1*[cos(1:100); sin(3*(1:100))]'; steps = 12000;
for t = 1:steps
  x = X(mod(t-1,N)+1, :);
  D = repmat(x,100,1) - W;
  [nearest, k] = min(sum(D.^2, 2));
  width = 4*(1 - t/steps) + 0.5;
  h = exp(-((grid(:,1) - grid(k,1)).^2 + (grid(:,2) - grid(k,2)).^2) / (2*width^2));
  W = W + 0.3*(1 - t/steps) * [h h] .* D;
end
fprintf('%.6g\n', sum(sum(W.^2)));
