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
from .files import load, save
from .layers.classes import ind2vec, vec2ind
from .layers.distances import dist, normc, normr
from .layers.performance import mae, meansqr, mse, sse, sumsqr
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
from .objects.mapping import fixunknowns, mapminmax, mapstd, removeconstantrows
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
    "Results",
    "adaptwh",
    "barerr",
    "colon",
    "compet",
    "confusion",
    "deltalin",
    "deltalog",
    "deltatan",
    "dist",
    "dlogsig",
    "dpurelin",
    "dtansig",
    "errsurf",
    "fixunknowns",
    "gsubtract",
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
    "mapminmax",
    "mapstd",
    "maxlinlr",
    "meansqr",
    "minmax",
    "mse",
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
]
