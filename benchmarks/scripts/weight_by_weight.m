% A layer trained one weight at a time, inside a function.
1;
function [V, total] = learn(X, V, passes)
  for pass = 1:passes
    total = 0;
    for q = 1:size(X,1)
      for j = 1:size(V,2)
        s = 0;
        for i = 1:size(X,2)
          s = s + X(q,i)*V(i,j);
        end
        e = 1 - 1/(1 + exp(-s));
        for i = 1:size(X,2)
          V(i,j) = V(i,j) + 0.01*e*X(q,i);
        end
        total = total + e^2;
      end
    end
  end
end
[V, total] = learn(abs(sin((1:60)' * (1:5))), cos((1:5)' * (1:8)), 50);
fprintf('%.6g\n', total);
