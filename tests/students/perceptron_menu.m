% Æwiczenie 1 - perceptron, bramki logiczne
% wybór funkcji z klawiatury, 0 koñczy pracê
clear
rand('seed', 327685);
P = [0 0 1 1
     0 1 0 1];
wyniki = [];
nazwy = ['AND '; 'OR  '; 'NAND'; 'XOR '];
while 1
   disp(' ')
   for i = 1:size(nazwy,1)
      disp([int2str(i) ') ' nazwy(i,:)])
   end
   wybor = input('Wybierz funkcjê: ');
   switch wybor
      case 0
         break
      case 1
         T = P(1,:) & P(2,:);
      case 2
         T = P(1,:) | P(2,:);
      case 3
         T = ~(P(1,:) & P(2,:));
      case 4
         T = xor(P(1,:), P(2,:));
      otherwise
         disp('B³êdny wybór!')
         continue
   end
   ile = input('Liczba epok [20]: ');
   if isempty(ile), ile = 20; end
   [W, b] = initp(P, T);
   for epoka = 1:ile
      A = simup(P, W, b);
      if all(A == T), break, end
      [dW, db] = learnp(P, T - A);
      W = W + dW;  b = b + db;
   end
   bledy = sum(simup(P, W, b) ~= T);
   wyniki = [wyniki; wybor epoka bledy W b];
   fprintf('%s: %d epok, %d b³êdów\n', deblank(nazwy(wybor,:)), epoka, bledy);
   odp = input('Rysowaæ? (t/n) ', 's');
   if lower(odp(1)) == 't'
      figure
      plotpv(P, T); plotpc(W, b);
      title(['Bramka ' nazwy(wybor,:)])
   end
end
wyniki
udane = wyniki(wyniki(:,3) == 0, 1)'
