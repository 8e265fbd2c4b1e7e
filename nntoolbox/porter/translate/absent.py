"""Functions of MATLAB and its other toolboxes that are not here, each with what to do instead.

Unlike those in ``refusals``, these names may also be variables that a MAT-file holds.
"""

from ...objects.absent import why_not_provided

_FORMULAS = {
    "trimf": "max(min((x-a)/(b-a), (c-x)/(c-b)), 0) for [a b c] with a < b < c",
    "trapmf": "max(min(min((x-a)/(b-a), (d-x)/(d-c)), 1), 0) for [a b c d] with a < b and c < d",
    "gbellmf": "1./(1 + abs((x-c)/a).^(2*b)) for [a b c]",
    "gaussmf": "exp(-(x-c).^2/(2*s^2)) for [s c]",
    "sigmf": "logsig(a*(x-c)) for [a c]",
}
_REASONS = {
    "seed the one stream with rng(n)": "randstream",
    "write addpath(folder)": "path",
    "write the numbers with rand, randn or randi, as in rand(m, n) < p": "random randsrc binornd "
    "exprnd poissrnd",
    "split the samples with dividerand and divideind": "dividevec",
    "save the network, and call sim(net, P)": "genfunction",
    "use frewind, or read the whole file with textscan or fileread": "fseek ftell",
    "use sscanf, strsplit or textscan": "strread",
    "use a struct with s.(name), or two cells": "containers",
    "write rng(n), which repeats the run but may draw other numbers": "setdemorandstream",
    "the Fuzzy Logic Toolbox is out of scope": "newfis addvar addmf addrule readfis writefis "
    "evalfis evalmf plotmf anfis genfis genfis1 genfis2 genfis3 mamfis sugfis defuzz fcm subclust",
    "the toolboxes for control and identification are out of scope. For a discrete transfer "
    "function, use filter(b, a, u)": "tf ss zpk tf2ss ss2tf tfdata c2d c2dm lsim dlsim step "
    "dstep impulse bode feedback idinput arx",
    "the toolboxes for signals and wavelets are out of scope; filter and conv are here": "butter "
    "fir1 freqz hamming hanning spectrogram awgn wgn square sawtooth wavedec wrcoef dwt cwt",
    "the Symbolic Math Toolbox is out of scope. Write the formula as in f = @(x) x.^2, and its "
    "derivative likewise": "sym syms subs solve dsolve vpa simplify jacobian hessian",
    "MATLAB's solvers are out of scope. Port with --partial, and call scipy.optimize or "
    "scipy.integrate on that line of the Python": "fminsearch fminbnd fminunc fmincon fmins "
    "fzero fsolve lsqnonlin lsqcurvefit quadprog linprog optimset optimoptions ode23 ode45 "
    "odeset quad quadl integral",
    "the toolboxes for genetic algorithms are out of scope. If you have their .m files, name "
    "that folder in addpath": "ga gaoptimset initializega crtbp bs2rv ranking recombin reins",
    "fitted statistical models are out of scope. For least squares, use X\\y": "fitlm regress "
    "fitcsvm fitctree fitcknn fitcecoc svmtrain svmclassify svmpredict classify predict",
    "use prepca, or eig(cov(X))": "pca princomp processpca",
    "split the samples with randperm or crossvalind": "cvpartition",
    "deep learning is out of scope; patternnet and feedforwardnet are here": "trainnetwork "
    "trainingoptions trainautoencoder imageinputlayer fullyconnectedlayer convolution2dlayer "
    "lstmlayer relulayer softmaxlayer classificationlayer regressionlayer",
    "images are out of scope. Save the pixels as a MAT-file or text, and load that": "bwlabel "
    "bwmorph fspecial imfilter mat2gray graythresh imdilate imerode imfill imrotate imadjust "
    "medfilt2 regionprops strel im2uint8 imcomplement",
    "sound is out of scope. Save the samples as a MAT-file or text, and load that": "sound "
    "soundsc wavread wavwrite audioread audiowrite",
    "films are out of scope; remove the line, and drawnow shows each step": "getframe movie "
    "moviein movie2avi avifile videowriter",
    "windows with controls are out of scope. Use disp and input": "msgbox errordlg warndlg "
    "helpdlg listdlg uiwait uigetdir gui_mainfcn nnstart nctool ntstool",
    "complex numbers are out of scope; keep real and imaginary parts apart": "fft2 ifft2 angle",
    "tables are out of scope. Read the numbers with readmatrix or xlsread": "cell2table "
    "struct2table categorical",
    "binary files are not read or written. Save the data as a MAT-file, and load that": "fread "
    "fwrite",
    "there is no prompt to stop at; remove it, or use pause": "keyboard",
    "write return to end the script": "exit quit",
    "it is Octave's and not MATLAB's; write fprintf": "printf puts fputs fdisp",
    "it is Octave's and not MATLAB's; write end": "endif endfor endwhile endfunction endswitch",
}
_ABSENT = {
    **{name: reason for reason, names in _REASONS.items() for name in names.split()},
    **{
        name: f"the Fuzzy Logic Toolbox is out of scope. Write {formula}"
        for name, formula in _FORMULAS.items()
    },
}


def why_absent(name: str) -> str | None:
    return why_not_provided(name) or _ABSENT.get(name.lower())
