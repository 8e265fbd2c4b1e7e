% TP 2 : surface d'erreur d'un seul neurone
% on compare plusieurs fonctions d'activation
echo off
clear
P=[-3 -1.5 0.5 2 3.5];
T=[0.1 0.25 0.6 0.8 0.95];
fonctions=str2mat('logsig','tansig','purelin');
wv=-2:0.25:2; bv=-2:0.5:2;
choix=input('Pas d''apprentissage (vecteur) ? ');
depart=input('Point de départ [w b] ? ');
res=zeros(size(fonctions,1),length(choix),2);
for f=1:size(fonctions,1)
    nom=deblank(fonctions(f,:));
    ES=errsurf(P,T,wv,bv,nom);
    [ligne,col]=find(ES==min(ES(:)));
    grille(f,:)=[wv(col(1)) bv(ligne(1)) ES(ligne(1),col(1))];
    switch nom
    case 'logsig'
        gain=10;
    case 'tansig'
        gain=2;
    otherwise
        gain=1;
    end
    for k=1:length(choix)
        [w,b,ep,tr]=trainbp(depart(1),depart(2),nom,P,T,[100 60 0.005 gain*choix(k)]);
        res(f,k,1)=ep;
        res(f,k,2)=tr(length(tr));
    end
    a=feval(nom,w*P,b);
    ecart(f)=max(abs(T-a));
    if strcmp(nom,'logsig'), ES1=ES; sortie=a; end
    disp([upper(nom) ' : w=' num2str(w) ', b=' num2str(b,'%6.3f')])
end
epoques=res(:,:,1)
erreurs=res(:,:,2)
[tri,rang]=sort(erreurs(:,end));
disp('Classement :'); disp(fonctions(rang,:))
arrondi=round(1000*fliplr(tri'))/1000
figure('Name','Surface')
subplot(2,2,1); surf(wv,bv,ES1); shading interp; colorbar
subplot(2,2,2); cs=contour(wv,bv,ES1,[0.05 0.2 0.5 1]); clabel(cs)
subplot(2,1,2); bar(erreurs); set(gca,'XTickLabel',fonctions); ylabel('erreur quadratique')
