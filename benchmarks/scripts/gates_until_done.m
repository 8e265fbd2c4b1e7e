% Perceptrons for each gate of three inputs, trained until a pass makes no mistake.
1;
function a = step(n)
  if n >= 0
    a = 1;
  else
    a = 0;
  end
end
inputs = [0 0 0; 0 0 1; 0 1 0; 0 1 1; 1 0 0; 1 0 1; 1 1 0; 1 1 1]; learnt = [];
for gate = 0:255
  target = mod(floor(gate ./ 2.^(0:7)), 2);
  w = [0 0 0]; b = 0; epoch = 0; mistakes = 1;
  while mistakes > 0 && epoch < 25
    mistakes = 0; epoch = epoch + 1;
    for p = 1:size(inputs,1)
      e = target(p) - step(sum(w .* inputs(p,:)) + b);
      if e ~= 0
        w = w + e*inputs(p,:); b = b + e; mistakes = mistakes + 1;
      end
    end
  end
  if mistakes == 0, learnt = [learnt; gate epoch]; end
end
fprintf('%d gates, %.2f epochs\n', size(learnt,1), mean(learnt(:,2)));
