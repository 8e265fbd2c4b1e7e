% A convolution layer with pooling, written out in loops.
for k = 1:3
  kernels(:,:,k) = sin(k*(1:3)' * (1:3));
end
features = [];
for sample = 1:40
  picture = abs(sin(sample + (1:14)' * (1:14)/9));
  maps = zeros(12,12,3); pooled = zeros(6,6,3);
  for k = 1:3
    for r = 1:12
      for c = 1:12
        maps(r,c,k) = max(0, sum(sum(picture(r:r+2, c:c+2) .* kernels(:,:,k))));
      end
    end
    for r = 1:6
      for c = 1:6
        block = maps(2*r-1:2*r, 2*c-1:2*c, k);
        pooled(r,c,k) = max(block(:));
      end
    end
  end
  features(:,sample) = pooled(:);
end
fprintf('%.6g\n', mean(features(:)));
