% Übung 5: Hopfield-Netz, Muster mit 5x3 Bildpunkten
% Hebb-Regel, asynchrone Aktualisierung
clear all
global W SCHRITTE
rand('seed',458759);
M(:,:,1) = [1 1 1; 1 0 1; 1 0 1; 1 0 1; 1 1 1];
M(:,:,2) = [0 1 0; 1 1 0; 0 1 0; 0 1 0; 0 1 0];
M(:,:,3) = [1 0 0; 1 0 1; 1 1 1; 0 0 1; 0 0 1];
M(M==0) = -1;
[ze,sp,anz] = size(M);
n = ze*sp;
W = zeros(n);
for k = 1:anz,
	m = M(:,:,k);
	X(:,k) = m(:);
	W = W + m(:)*m(:)';
end;
W = W - diag(diag(W));		% keine Selbstkopplung
SCHRITTE = 0;
stoerung = [0.1 0.2 0.35];
treffer = zeros(anz,length(stoerung));
for k = 1:anz,
	for s = 1:length(stoerung),
		for versuch = 1:5,
			x = X(:,k);
			kipp = find(rand(n,1) < stoerung(s));
			x(kipp) = -x(kipp);
			[y,en] = abruf(x);
			treffer(k,s) = treffer(k,s) + isequal(y,X(:,k));
		end;
	end;
	bild = reshape(abruf(x,1),ze,sp);
	subplot(2,anz,k); imagesc(reshape(x,ze,sp)); axis off; title('gestört');
	subplot(2,anz,anz+k); imagesc(bild); axis image; title(sprintf('E = %g',en(end)));
end;
colormap(gray);
text1 = setstr(32 + 3*(bild>0));
disp(text1)
fprintf('Störung %4.2f: %3.0f %% erkannt\n', [stoerung; 100*mean(treffer)/5]);
ueberlappung = X'*X/n
