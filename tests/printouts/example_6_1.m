P=-1:0.1:1; T=sin(3*P);
[R,Q]=size(P); [S2,Q]=size(T); S1=5;
[W1,B1]=rands(S1,R);
[W2,B2]=rands(S2,S1);
[W1,B1,W2,B2]=trainbp(W1,B1,'tansig',W2,B2,'purelin',P,T,[10 20 0.02 0.01]);
