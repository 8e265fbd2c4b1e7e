%BP算法解决异或问题（带动量项）
%第三次作业
clear all;close all;clc
rand('seed',196611)
X=[0 0;0 1;1 0;1 1];%输入样本
D=[0 1 1 0]';%期望输出
[N,n]=size(X);
h=3;%隐层节点数
eta=0.6;alpha=0.5;
V=2*rand(n+1,h)-1;
W=2*rand(h+1,1)-1;
dV=zeros(size(V));dW=zeros(size(W));
k=0;error=1;
while error>0.01&k<600
k=k+1;
error=0;
for p=1:N
x=[-1 X(p,:)];
for j=1:h
net(j)=x*V(:,j);
y(j)=1/(1+exp(-net(j)));
end
yy=[-1,y];
o(p)=1/(1+exp(-yy*W));
error=error+0.5*(D(p)-o(p))^2;
deltao=(D(p)-o(p))*o(p)*(1-o(p));%输出层误差信号
deltay=deltao*W(2:end)'.*y.*(1-y);
dW=eta*deltao*yy'+alpha*dW;
dV=eta*x'*deltay+alpha*dV;
W=W+dW;V=V+dV;
end
E(k)=error;
if rem(k,100)==0 disp(['第',num2str(k),'次，误差=',num2str(error)]);end
end
k
o
[x1,x2]=meshgrid(0:0.1:1);
for i=1:11
for j=1:11
z(i,j)=logsig([-1 logsig([-1 x1(i,j) x2(i,j)]*V)]*W);
end
end
mid=z(6,:);
figure(1);plot(1:k,E,'r-');grid on;title('误差曲线');xlabel('训练次数');ylabel('误差')
figure(2);mesh(x1,x2,z);xlabel('x_1');ylabel('x_2');zlabel('y');view(-30,40)
