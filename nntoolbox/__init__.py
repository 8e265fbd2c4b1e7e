"""The function API of the 1992-94 MATLAB Neural Network Toolbox.

One sample is one column. The public names are those here and in ``nntoolbox.matlab``.
"""

from .activations import compet, hardlim, hardlims, logsig, purelin, radbas, satlin, satlins, tansig
from .backprop import train_online, trainbp, trainbpa, trainbpm, trainbpx, trainlm
from .basics import colon, nntwarn, size
from .datasets import halfmoon
from .files import load, save
from .hopfield import simuhop, solvehop
from .initialisers import initff, nwlog, nwtan, randnc, randnr, rands
from .learning import deltalin, deltalog, deltatan, learnbp, learnbpm, learnlm, mae, sumsqr
from .linear import adaptwh, initlin, learnwh, maxlinlr, simulin, solvelin, trainwh
from .network import errsurf, simuff
from .perceptron import initp, learnp, simup, trainp, trainpn
from .plots.classes import plotpc, plotpv
from .plots.curves import plot
from .plots.figures import show_figures
from .plots.records import barerr, ploterr, plotfa, plotlr, plottr
from .plots.surface import plotep, plotes
from .radial import simurb, solverb, solverbe
from .randomness import rand, randn, rng
from .results import Results
from .training.session import DivergenceWarning, Epoch, interrupted_result
from .transfer import transfer_function
from .vectors import dist, ind2vec, normc, normr, vec2ind

__version__ = "0.1.0"

__all__ = [
    "DivergenceWarning",
    "Epoch",
    "Results",
    "adaptwh",
    "barerr",
    "colon",
    "compet",
    "deltalin",
    "deltalog",
    "deltatan",
    "dist",
    "errsurf",
    "halfmoon",
    "hardlim",
    "hardlims",
    "ind2vec",
    "initff",
    "initlin",
    "initp",
    "interrupted_result",
    "learnbp",
    "learnbpm",
    "learnlm",
    "learnp",
    "learnwh",
    "load",
    "logsig",
    "mae",
    "maxlinlr",
    "nntwarn",
    "normc",
    "normr",
    "nwlog",
    "nwtan",
    "plot",
    "plotep",
    "ploterr",
    "plotes",
    "plotfa",
    "plotlr",
    "plotpc",
    "plotpv",
    "plottr",
    "purelin",
    "radbas",
    "rand",
    "randn",
    "randnc",
    "randnr",
    "rands",
    "rng",
    "satlin",
    "satlins",
    "save",
    "show_figures",
    "simuff",
    "simuhop",
    "simulin",
    "simup",
    "simurb",
    "size",
    "solvehop",
    "solvelin",
    "solverb",
    "solverbe",
    "sumsqr",
    "tansig",
    "train_online",
    "trainbp",
    "trainbpa",
    "trainbpm",
    "trainbpx",
    "trainlm",
    "trainp",
    "trainpn",
    "trainwh",
    "transfer_function",
    "vec2ind",
]
