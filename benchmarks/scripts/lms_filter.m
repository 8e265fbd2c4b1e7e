% An adaptive filter that cancels noise.
N = 50000; taps = 8; mu = 0.01; t = 1:N;
noise = sin(0.31*t) + cos(1.7*t);
heard = sin(0.02*t) + filter([0.6 0.3], 1, noise);
w = zeros(1,taps); e = zeros(1,N);
for n = taps:N
  x = noise(n:-1:n-taps+1);
  e(n) = heard(n) - w*x';
  w = w + 2*mu*e(n)*x;
end
fprintf('%.6g\n', mean(e.^2));
