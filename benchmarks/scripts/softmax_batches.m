% A rectifier network with a softmax output, trained in small batches with Adam.
1;
function [loss, grads] = gradients(layers, X, T)
  H = max(0, layers(1).W*X + repmat(layers(1).b, 1, size(X,2)));
  Z = exp(bsxfun(@plus, layers(2).W*H, layers(2).b));
  Y = bsxfun(@rdivide, Z, sum(Z));
  loss = -mean(log(sum(Y .* T)));
  D = (Y - T) / size(X,2); B = (layers(2).W'*D) .* (H > 0);
  grads = {[B*X' sum(B,2)], [D*H' sum(D,2)]};
end
N = 320; X = sin((1:6)' * (1:N)); label = 1 + (X(1,:) > 0) + (X(2,:) > X(3,:));
I = eye(3); T = I(:,label); sizes = [6 12 3]; step = 0;
for k = 1:2
  layers(k).W = 0.3*cos((1:sizes(k+1))' * (1:sizes(k))); layers(k).b = zeros(sizes(k+1),1);
  m{k} = 0; v{k} = 0;
end
for epoch = 1:100
  for first = 1:16:N
    batch = first:first+15; step = step + 1;
    [loss, grads] = gradients(layers, X(:,batch), T(:,batch));
    for k = 1:2
      m{k} = 0.9*m{k} + 0.1*grads{k}; v{k} = 0.999*v{k} + 0.001*grads{k}.^2;
      move = 0.003 * (m{k}/(1 - 0.9^step)) ./ (sqrt(v{k}/(1 - 0.999^step)) + 1e-8);
      layers(k).W = layers(k).W - move(:,1:end-1); layers(k).b = layers(k).b - move(:,end);
    end
  end
end
fprintf('%.4g\n', loss);
