% Example 6.1 of the lecture, with its misprints mended (docs/errata.md).
% Run it with: nntoolbox run demos/example_6_1.m
P=-1:0.1:1;
T=[-0.9602 -0.5770 -0.0729 0.3771 0.6405 0.6600 0.4609 0.1336 ...
   -0.2013 -0.4344 -0.5000 -0.3930 -0.1647 0.0988 0.3072 ...
   0.3960 0.3449 0.1816 -0.0312 -0.2189 -0.3201];
P2=-1:0.025:1;

[R,Q]=size(P); [S2,Q]=size(T); S1=5;
rand('seed',1012629486);   % where the lecturer's random stream stood
[W1,B1]=rands(S1,R);
[W2,B2]=rands(S2,S1);
% The lecture goes on from the four decimals that it prints.
W1=round(W1*10000)/10000; B1=round(B1*10000)/10000;
W2=round(W2*10000)/10000; B2=round(B2*10000)/10000;
A2=purelin(W2*tansig(W1*P2,B1),B2);
plot(P,T,'+',P2,A2,':'); hold on

disp_freq=1000; max_epoch=8000; error_goal=0.02; lr=0.01;
TP=[disp_freq max_epoch error_goal lr];
[W1,B1,W2,B2,epochs,errors]=trainbp(W1,B1,'tansig',W2,B2,'purelin',P,T,TP);
fprintf('%d epochs, SSE from %g to %g\n',epochs,errors(1),errors(end))

plot(P2,purelin(W2*tansig(W1*P2,B1),B2),'-'); hold off
legend('targets','before training','after training')
figure; ploterr(errors,error_goal)

A1=tansig(W1*0.33,B1);
A2=purelin(W2*A1,B2)
