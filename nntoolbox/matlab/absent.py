"""The functions of MATLAB and its toolboxes that are not here, each with what to do instead.

A ? marks a name that is also an everyday one for a variable, which a MAT-file may hold.
"""

from ..files.originals import is_toolbox_data, why_not_included

_FORMULAS = {
    "trimf": "max(min((x-a)/(b-a), (c-x)/(c-b)), 0) for [a b c] with a < b < c",
    "trapmf": "max(min(min((x-a)/(b-a), (d-x)/(d-c)), 1), 0) for [a b c d] with a < b and c < d",
    "gbellmf": "1./(1 + abs((x-c)/a).^(2*b)) for [a b c]",
    "gaussmf": "exp(-(x-c).^2/(2*s^2)) for [s c]",
    "sigmf": "logsig(a*(x-c)) for [a c]",
}
_REASONS = {
    "make the network with newff or its kin, and assign net.IW, net.LW and net.b": "nnt2ff nnt2p "
    "nnt2lin nnt2c nnt2som nnt2hop nnt2rb nnt2elm nnt2lvq",
    "toolbox 1.0's maps are not known well enough. Use nbgrid and trainsm": "neighb1d neighb2d "
    "trainfm",
    "Simulink is out of scope; sim(net, P) runs the network": "open_system load_system set_param "
    "simset setsiminit",
    "it runs computed text as code. For numbered variables, use a cell: W{k}": "eval evalc",
    "it reaches into another workspace. Pass the value, or use global": "evalin assignin",
    "its text must be written out. Use an anonymous function, as in f = @(x) x.^2": "inline",
    "it takes only a script's name in quotes; name another folder in addpath": "run",
    "a script runs in its own folder. Use addpath, or a path to the file": "cd chdir",
    "it changes the computer and not the numbers; do it outside the script": "rmdir "
    "movefile copyfile system dos unix urlread",
    "convert with uint8 or its kin, after floor or fix on doubles": "idivide typecast",
    "string arrays are out of scope. Keep several texts in a cell": "strings",
    "write addpath(folder)": "path?",
    "write the numbers with rand, randn or randi, as in rand(m, n) < p": "randsrc binornd poissrnd",
    "split the samples with dividerand and divideind": "dividevec",
    "use frewind, or read the whole file with textscan or fileread": "fseek ftell",
    "use sscanf, strsplit or textscan": "strread",
    "use a struct with s.(name), or two cells": "containers",
    "the Fuzzy Logic Toolbox is out of scope": "newfis addvar addmf addrule readfis writefis "
    "evalfis evalmf plotmf anfis genfis genfis1 genfis2 genfis3 mamfis sugfis defuzz fcm subclust",
    "the toolboxes for control and identification are out of scope. For a discrete transfer "
    "function, use filter(b, a, u)": "tf? ss? zpk tf2ss ss2tf tfdata c2d c2dm lsim dlsim step? "
    "dstep impulse? bode feedback? idinput arx",
    "the toolboxes for signals and wavelets are out of scope; filter and conv are here": "butter "
    "fir1 freqz spectrogram awgn wgn wavedec wrcoef dwt cwt",
    "the Symbolic Math Toolbox is out of scope. Write the formula as in f = @(x) x.^2, and its "
    "derivative likewise": "sym? syms subs? solve dsolve vpa simplify jacobian? hessian?",
    "MATLAB's solvers are out of scope; scipy.optimize and scipy.integrate have their "
    "like": "fminsearch fminbnd fminunc fmincon fmins "
    "fzero fsolve lsqnonlin lsqcurvefit quadprog linprog optimset optimoptions ode23 ode45 "
    "odeset quad? quadl integral?",
    "the toolboxes for genetic algorithms are out of scope. If you have their .m files, name "
    "that folder in addpath": "ga? gaoptimset initializega crtbp bs2rv ranking? recombin reins",
    "fitted statistical models are out of scope. For least squares, use X\\y": "fitlm regress "
    "fitcsvm fitctree fitcknn fitcecoc svmtrain svmclassify svmpredict classify? predict? "
    "glmfit glmval kfoldloss",
    "write simplefit_dataset, for points on a smooth curve": "simplefit_create",
    "write the operator, as in I + 50 or I .* J": "imadd imsubtract immultiply imdivide",
    "use prepca or pca": "processpca",
    "a sequence is a cell with a column for each time, so use size, subscripts and brackets on it "
    "or on cell2mat(X)": "nnsize numtimesteps numsamples? numelements? numsignals? gettimesteps "
    "getsamples getelements getsignals cattimesteps catelements catsignals extendts nndata?",
    "write net.inputs{1}.size > 0": "isconfigured",
    "configure(net, P, T) fits a network to other data": "unconfigure",
    "use hintonwb(net.IW{1,1}, net.b{1})": "plotwb",
    "all samples train, so write 1:Q; or set net.divideFcn = 'dividetrain'": "dividetrain",
    "deep learning is out of scope; patternnet and feedforwardnet are here": "trainnetwork "
    "trainingoptions trainautoencoder imageinputlayer fullyconnectedlayer convolution2dlayer "
    "lstmlayer relulayer softmaxlayer classificationlayer regressionlayer",
    "only the usual steps on pictures are here": "edge? bwmorph bwdist "
    "bwperim bwboundaries imadjust histeq adapthisteq imnoise imgaussfilt imsharpen wiener2 "
    "imclearborder imtranslate imwarp im2col rgb2ind rgb2hsv gray2ind label2rgb montage? "
    "subimage imshowpair imagedatastore extracthogfeatures",
    "sound is out of scope. Save the samples as a MAT-file or text, and load that": "wavread "
    "wavwrite audioread audiowrite",
    "films are out of scope; remove the line, and drawnow shows each step": "movie2avi "
    "avifile videowriter",
    "windows with controls are out of scope. Use disp and input": "listdlg gui_mainfcn uicontrol "
    "uimenu guidata",
    "complex numbers are out of scope; keep real and imaginary parts apart": "complex ifft ifft2 "
    "angle?",
    "complex numbers are out of scope, so only its sizes count. Write abs(fft(x))": "fft fft2",
    "tables are out of scope. Read the numbers with readmatrix or xlsread": "cell2table "
    "struct2table categorical table readtable writetable table2array array2table",
    "binary files are not written. Use save, or imwrite for a picture": "fwrite",
    "Octave's own blocks are not read; write while true with a break, or try": "do? until "
    "unwind_protect unwind_protect_cleanup end_unwind_protect",
    "write return to end the script": "exit quit",
}
_REASONS |= {
    f"the Fuzzy Logic Toolbox is out of scope. Write {formula}": name
    for name, formula in _FORMULAS.items()
}
ABSENT = {name: reason for reason, names in _REASONS.items() for name in names.split()}


def why_absent(name: str) -> str | None:
    if is_toolbox_data(name):
        return why_not_included(name)
    return ABSENT.get(name.lower()) or ABSENT.get(f"{name.lower()}?")
