% SETTINGS FOR LAB 4
rand('seed',589833)
P=-1:.125:1;
T=sin(pi*P).*exp(-P.^2/2);
S1=4; ME=120; MC=.8;
RATES=[.002 .008 .02];
