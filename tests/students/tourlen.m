function L=tourlen(xy,order)
L=0;
for k=2:length(order), L=L+leg(xy(order(k-1),:),xy(order(k),:)); end

function d=leg(a,b)
d=sqrt((a-b)*(a-b)');
