% self-organising ring, travelling salesman for 8 towns
clear, rand('seed',983055)
towns=[.1 .2;.4 .1;.8 .15;.9 .5;.75 .9;.45 .7;.15 .85;.3 .45];
nt=length(towns); m=16; epochs=40;
phi=2*pi*(1:m)'/m;
w=.5+.1*[cos(phi) sin(phi)];
snap=[]; wins=zeros(m,1);
tic
for t=1:epochs
  rate=.6*(1-t/epochs)+.02; width=max(3*.92^t,.3);
  [dummy idx]=sort(rand(nt,1));
  for c=idx'
    diff=ones(m,1)*towns(c,:)-w;
    [dmin win]=min(sum(diff'.^2));
    wins(win)=wins(win)+1;
    away=abs([1:m]'-win);
    away=min(away,m-away);
    g=exp(-away.^2/2/width^2);
    g(g<1e-3)=0;
    w=w+rate*[g g].*diff;
  end
  if ~mod(t,10), snap=cat(3,snap,w); end
end
seconds=toc;
[near,unit]=min(dist(w,towns'));
[unit,tour]=sort(unit);
tour=[tour tour(1)]
len=tourlen(towns,tour)
idle=find(wins==0)';
if isempty(idle)
  disp('every unit won at least once')
elseif length(idle)==1
  disp(['unit ' num2str(idle) ' never won'])
else
  disp(['units that never won: ' num2str(idle)])
end
trail=squeeze(snap(1,:,:));
for s=1:size(snap,3)
  subplot(2,2,s)
  plot(towns(:,1),towns(:,2),'r*',snap([1:m 1],1,s),snap([1:m 1],2,s),'b-o')
  axis([0 1 0 1]), axis('square'), title(['after ',int2str(10*s),' epochs'])
end
