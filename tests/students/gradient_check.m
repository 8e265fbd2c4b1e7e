% Homework 3, problem 2.
% Check my backprop gradient against finite differences, then run
% steepest descent with step halving.  All weights live in one vector.
clear all;
format long
global P T NH CALLS
rand('seed', 1245203);
P = [-1 -.5 0 .5 1; 1 -1 .5 -.5 0];
T = [.3 -.2 .1 +.4 -.6];
NH = 2;  CALLS = 0;
x = rand(4*NH + 1, 1) - 1/2;

[f0, g] = netcost(x);
h = 1.e-5;
for i = 1:length(x)
    xp = x;  xp(i) = xp(i) + h;
    xm = x;  xm(i) = xm(i) - h;
    gnum(i) = (netcost(xp) - netcost(xm)) / (2*h);
end
if max(abs(g - gnum')) > 1e-7
    error('Gradient doesn''t match!');
else
    disp('Gradient''s OK.');
end

history = [0 f0 NaN];
f = f0;  it = 0;  done = 0;
while (~done)
    it = it + 1;
    step = 1;
    while netcost(x - step*g) > f - 1e-4*step*g'*g
        step = step / 2;
    end
    x = x - step*g;
    [f, g] = netcost(x);
    history(end+1, :) = [it, f, step];
    done = (norm(g, inf) < 1e-3) | (it >= 25);
end
f
steps = history(~isnan(history(:,3)), 3)';
halvings = -log2(steps);

fid = fopen('descent.txt', 'w');
fprintf(fid, '%3d %14.10f %8.4f\n', history(2:end,:)');
fclose(fid);
back = load('descent.txt');
drop = -diff(back(1:5:end, 2))';

disp('  it        SSE');
disp(repmat('-', 1, 18));
fprintf('%4d\t%10.3e\n', history(1:5:end, 1:2)');
subplot(1,2,1); semilogy(history(:,1), history(:,2), 's-'); xlabel('iteration');
subplot(1,2,2); hist(halvings, 0:4); title('halvings per step');
format short
