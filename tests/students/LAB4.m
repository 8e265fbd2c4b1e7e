% LAB 4 - BACKPROP WITH MOMENTUM, THREE RATES
% DATA AND SETTINGS ARE IN LAB4SET.M
clear
LAB4SET
[R,Q]=SIZE(P); [S2,Q]=SIZE(T);
[W10,B10]=NWTAN(S1,R);
[W20,B20]=RANDS(S2,S1);
W20=W20*.5; B20=B20*.5;
REC=ZEROS(3,ME);
K=0;
for LR=RATES
  K=K+1;
  W1=W10; B1=B10; W2=W20; B2=B20;
  DW1=0*W1; DB1=0*B1; DW2=0*W2; DB2=0*B2;
  for I=1:ME
    A1=TANSIG(W1*P,B1);
    A2=PURELIN(W2*A1,B2);
    E=T-A2;
    REC(K,I)=SUMSQR(E);
    D2=DELTALIN(A2,E);
    D1=DELTATAN(A1,D2,W2);
    [DW1,DB1]=LEARNBPM(P,D1,LR,MC,DW1,DB1);
    [DW2,DB2]=LEARNBPM(A1,D2,LR,MC,...
                       DW2,DB2);
    W1=W1+DW1; B1=B1+DB1;
    W2=W2+DW2; B2=B2+DB2;
  end
  fprintf('LR=%g  SSE=%e\n',LR,REC(K,ME))
end
LAST=REC(:,ME)'
[BEST,KB]=MIN(LAST)
clg
subplot(211)
semilogy(REC')
legend('SLOW','MEDIUM','FAST')
ylabel('SSE')
subplot(212)
plot(P,T,'+',P,A2,'--')
axis([-1 1 -1.5 1.5])
text(-.9,1.1,['RATE ',num2str(LR)])
pause(1)
