function [x,energie] = abruf(x,maxrunden)
% ABRUF  Läuft bis zum stabilen Zustand.
global W SCHRITTE
if nargin < 2, maxrunden = 10; end
energie = [];
for runde = 1:maxrunden
	alt = x;
	for i = 1:length(x)
		h = W(i,:)*x;
		if h ~= 0, x(i) = sign(h); end
	end
	SCHRITTE = SCHRITTE + 1;
	if nargout > 1, energie(end+1) = -0.5*x'*W*x; end
	if ~any(x-alt), return; end
end
