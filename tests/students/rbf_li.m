% 径向基网络函数逼近：K均值聚类选中心，伪逆求权值
clc
clear
rand('seed',1114129);
SamNum=30;              % 训练样本数
ClusterNum=6;           % 隐节点数
Overlap=1.0;            % 重叠系数
SamIn=8*rand(1,SamNum)-4;
SamOut=1.1*(1-SamIn+2*SamIn.^2).*exp(-SamIn.^2/2)+0.1*(rand(1,SamNum)-0.5);
TestIn=-4:0.5:4;
TestOut=1.1*(1-TestIn+2*TestIn.^2).*exp(-TestIn.^2/2);
Centers=SamIn(:,1:ClusterNum);
Times=0;
while 1,
    Times=Times+1;
    NumberInClusters=zeros(ClusterNum,1);
    IndexInClusters=zeros(ClusterNum,SamNum);
    for i=1:SamNum
        [MinDist,Pos]=min(dist(Centers',SamIn(:,i)));
        NumberInClusters(Pos)=NumberInClusters(Pos)+1;
        IndexInClusters(Pos,NumberInClusters(Pos))=i;
    end
    OldCenters=Centers;         % 保存旧的中心
    for i=1:ClusterNum
        Index=IndexInClusters(i,1:NumberInClusters(i));
        Centers(:,i)=mean(SamIn(:,Index)')';
    end
    if sum(sum(Centers==OldCenters))==ClusterNum,
        break,
    end
end
AllDistances=dist(Centers',Centers);
Maximum=max(max(AllDistances));
for i=1:ClusterNum
    AllDistances(i,i)=Maximum+1;
end
Spreads=Overlap*min(AllDistances)';
HiddenOut=radbas(dist(Centers',SamIn)./repmat(Spreads,1,SamNum));
W2Ex=SamOut*pinv([HiddenOut' ones(SamNum,1)]');
W2=W2Ex(:,1:ClusterNum)
B2=W2Ex(:,ClusterNum+1)
save rbf_net.mat Centers Spreads W2 B2
clear Centers Spreads W2 B2
load('rbf_net.mat');
NetOut=W2*radbas(dist(Centers',TestIn)./repmat(Spreads,1,length(TestIn)))+B2;
c=polyfit(SamIn,SamOut,5);      % 与多项式拟合比较
Err=[norm(NetOut-TestOut),norm(polyval(c,TestIn)-TestOut)]/sqrt(length(TestIn));
r=corrcoef(NetOut,TestOut);
sprintf('均方根误差 %.4f，相关系数 %.4f',Err(1),r(1,2))
figure,hold on,grid
plot(SamIn,SamOut,'k+')
plot(TestIn,TestOut,'k--')
h=plot(TestIn,NetOut,'r-');
set(h,'linewidth',2);
legend('样本','目标','网络输出');
xlabel('输入 x','fontsize',12);
