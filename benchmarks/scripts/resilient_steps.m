% Resilient backpropagation, with a step for each weight that masks make larger or smaller.
1;
function [loss, slope] = lossAndSlope(w, P, T, H)
  Q = size(P,2);
  V = reshape(w(1:2*H), H, 2); U = w(2*H+1:end)';
  A = [tanh(V*[P; ones(1,Q)]); ones(1,Q)];
  E = U*A - T; loss = mean(E.^2);
  D = (U(1:H)'*E) .* (1 - A(1:H,:).^2);
  G = D*[P; ones(1,Q)]';
  slope = 2/Q*[G(:); A*E'];
end
P = linspace(-1, 1, 30); T = abs(P) + 0.2*sin(6*P); H = 6;
for start = 1:20
  w = sin(start*(1:3*H+1))'; step = 0.07*ones(size(w)); old = zeros(size(w));
  for epoch = 1:200
    [loss, slope] = lossAndSlope(w, P, T, H);
    same = slope.*old > 0; turned = slope.*old < 0;
    step(same) = min(step(same)*1.2, 50);
    step(turned) = max(step(turned)*0.5, 1e-6);
    slope(turned) = 0;
    w = w - sign(slope).*step; old = slope;
  end
  losses(start) = loss;
end
fprintf('%.3g\n', median(losses));
