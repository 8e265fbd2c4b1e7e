% Adaptive resonance (ART1), which adds a row for each new category.
patterns = double(sin((1:120)' * (1:25) .^ 1.5) > 0.1);
for vigilance = [0.3 0.4 0.5 0.6 0.7]
  top = ones(1,25); bottom = top / 26;
  for pass = 1:3
    for p = 1:size(patterns,1)
      x = patterns(p,:); score = bottom*x'; settled = false;
      while ~settled
        [best, j] = max(score);
        common = x & top(j,:);
        if sum(common) / sum(x) >= vigilance
          if all(top(j,:))
            top = [top; ones(1,25)]; bottom = [bottom; ones(1,25)/26];
          end
          top(j,:) = common; bottom(j,:) = common / (0.5 + sum(common));
          category(p) = j; settled = true;
        else
          score(j) = -1;
        end
      end
    end
  end
  fprintf('%.1f: %d categories\n', vigilance, numel(unique(category)));
end
