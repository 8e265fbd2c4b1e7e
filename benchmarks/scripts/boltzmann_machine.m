% A restricted Boltzmann machine, trained by one step of contrastive divergence for each pattern.
V = 16; H = 8; Q = 40;
data = double(sin((1:Q)'*(1:V).^2) > 0);
W = 0.1*cos((1:V)'*(1:H));
a = zeros(1,V); b = zeros(1,H);
sigmoid = @(n) 1 ./ (1 + exp(-n));
tick = 0;
for epoch = 1:200
  wrong = 0;
  for q = 1:Q
    tick = tick + 1;
    v = data(q,:);
    p = sigmoid(v*W + b);
    h = p > mod(tick*0.618034 + (1:H)*0.414214, 1);
    again = sigmoid(h*W' + a);
    p2 = sigmoid(again*W + b);
    W = W + 0.05*(v'*p - again'*p2);
    a = a + 0.05*(v - again);
    b = b + 0.05*(p - p2);
    wrong = wrong + sum(round(again) ~= v);
  end
  if mod(epoch, 50) == 0
    disp(['epoch ' num2str(epoch) ': ' num2str(wrong) ' wrong']);
  end
end
