"""The function API of the 1992-94 MATLAB Neural Network Toolbox.

One sample is one column. The public names are those here and in ``nntoolbox.matlab``.
"""

from .classic.backprop import train_online, trainbp, trainbpa, trainbpm, trainbpx, trainlm
from .classic.datasets import halfmoon
from .classic.feedforward import errsurf, simuff
from .classic.hopfield import simuhop, solvehop
from .classic.learning import deltalin, deltalog, deltatan, learnbp, learnbpm, learnlm
from .classic.linear import adaptwh, initlin, learnwh, maxlinlr, simulin, solvelin, trainwh
from .classic.perceptron import initp, learnp, simup, trainp, trainpn
from .classic.radial import simurb, solverb, solverbe
from .classic.utilities import nntwarn
from .core.ranges import colon
from .core.shapes import size
from .core.streams.draws import rand, randn, rng
from .files import load, save, xlsread, xlswrite
from .layers.classes import ind2vec, vec2ind
from .layers.distances import dist, normc, normr
from .layers.performance import meansqr, sumsqr
from .layers.slopes import dlogsig, dpurelin, dtansig
from .layers.starting import initff, minmax, nwlog, nwtan, randnc, randnr, rands
from .layers.transfer import (
    compet,
    hardlim,
    hardlims,
    logsig,
    poslin,
    purelin,
    radbas,
    satlin,
    satlins,
    softmax,
    tansig,
    transfer_function,
    tribas,
)
from .objects.constructors import (
    cascadeforwardnet,
    feedforwardnet,
    fitnet,
    newcf,
    newff,
    newfit,
    newpr,
    patternnet,
)
from .objects.division import divideblock, divideind, divideint, dividerand
from .objects.mapping import fixunknowns, mapminmax, mapstd, removeconstantrows
from .objects.network import Network
from .objects.operations import configure, getwb, getx, init, revert, setwb, setx, sim
from .objects.performance import crossentropy, mae, mse, msereg, perform, sse
from .objects.releases import use_release
from .objects.scaling import postmnmx, poststd, premnmx, prepca, prestd, tramnmx, trapca, trastd
from .objects.scoring import confusion, gsubtract, postreg, regression
from .plots.classes import plotpc, plotpv
from .plots.curves import plot
from .plots.figures import show_figures
from .plots.records import barerr, ploterr, plotfa, plotlr, plottr
from .plots.surface import plotep, plotes
from .results import Results
from .training import DivergenceWarning, Epoch, interrupted_result

__version__ = "0.1.0"

__all__ = [
    "DivergenceWarning",
    "Epoch",
    "Network",
    "Results",
    "adaptwh",
    "barerr",
    "cascadeforwardnet",
    "colon",
    "compet",
    "configure",
    "confusion",
    "crossentropy",
    "deltalin",
    "deltalog",
    "deltatan",
    "dist",
    "divideblock",
    "divideind",
    "divideint",
    "dividerand",
    "dlogsig",
    "dpurelin",
    "dtansig",
    "errsurf",
    "feedforwardnet",
    "fitnet",
    "fixunknowns",
    "getwb",
    "getx",
    "gsubtract",
    "halfmoon",
    "hardlim",
    "hardlims",
    "ind2vec",
    "init",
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
    "mapminmax",
    "mapstd",
    "maxlinlr",
    "meansqr",
    "minmax",
    "mse",
    "msereg",
    "newcf",
    "newff",
    "newfit",
    "newpr",
    "nntwarn",
    "normc",
    "normr",
    "nwlog",
    "nwtan",
    "patternnet",
    "perform",
    "plot",
    "plotep",
    "ploterr",
    "plotes",
    "plotfa",
    "plotlr",
    "plotpc",
    "plotpv",
    "plottr",
    "poslin",
    "postmnmx",
    "postreg",
    "poststd",
    "premnmx",
    "prepca",
    "prestd",
    "purelin",
    "radbas",
    "rand",
    "randn",
    "randnc",
    "randnr",
    "rands",
    "regression",
    "removeconstantrows",
    "revert",
    "rng",
    "satlin",
    "satlins",
    "save",
    "setwb",
    "setx",
    "show_figures",
    "sim",
    "simuff",
    "simuhop",
    "simulin",
    "simup",
    "simurb",
    "size",
    "softmax",
    "solvehop",
    "solvelin",
    "solverb",
    "solverbe",
    "sse",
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
    "tramnmx",
    "transfer_function",
    "trapca",
    "trastd",
    "tribas",
    "use_release",
    "vec2ind",
    "xlsread",
    "xlswrite",
]
