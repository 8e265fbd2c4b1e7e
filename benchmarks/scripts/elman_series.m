% An Elman network that predicts a series, with its state and its record in structs.
n = 200; series = sin(0.3*(1:n)) .* cos(0.05*(1:n)); H = 6; lags = 3;
model = struct('U', 0.3*sin((1:H)' * (1:lags+H+1)), 'V', 0.3*cos(1:H+1), 'rate', 0.02);
for epoch = 1:50
  context = zeros(H,1); outputs = []; states = {};
  for t = lags+1:n
    x = [series(t-lags:t-1)'; context; 1];
    context = tanh(model.U*x);
    y = model.V*[context; 1]; e = series(t) - y;
    back = model.V(1:H)' .* (1 - context.^2) * e;
    model.V = model.V + model.rate*e*[context' 1];
    model.U = model.U + model.rate*back*x';
    outputs(end+1) = y; states{end+1} = context;
  end
  record(epoch) = struct('epoch', epoch, 'rms', sqrt(mean((outputs - series(lags+1:n)).^2)));
end
fprintf('%.6g\n', record(end).rms, norm(states{end}));
