"""The legacy MATLAB Neural Network Toolbox: its function API and its network objects.

One sample is one column. The public names are those here and in ``nntoolbox.matlab``.
"""

# ruff: noqa: F405
import typing as _typing

from .classic.backprop import train_online, trainbp, trainbpa, trainbpm, trainbpx, trainlm
from .classic.competitive import initc, simuc, trainc
from .classic.datasets import halfmoon
from .classic.elman import initelm, simuelm, trainelm
from .classic.feedforward import errsurf, simuff
from .classic.hopfield import simuhop, solvehop
from .classic.learning import deltalin, deltalog, deltatan, learnbp, learnbpm, learnlm
from .classic.linear import adaptwh, initlin, maxlinlr, simulin, solvelin, trainwh
from .classic.lvq import initlvq, learnlvq, simulvq, trainlvq
from .classic.maps import initsm, nbdist, nbgrid, nbman, simusm, trainsm
from .classic.perceptron import initp, simup, trainp, trainpn
from .classic.radial import simurb, solverb, solverbe
from .classic.utilities import combvec, delaysig, nntwarn, pnormc, quant
from .core.ranges import colon
from .core.shapes import size
from .core.streams.draws import rand, randn, rng
from .layers.classes import ind2vec, vec2ind
from .layers.distances import dist, normc, normr
from .layers.performance import meansqr, sumsqr
from .layers.slopes import dlogsig, dpurelin, dtansig
from .layers.starting import initff, midpoint, minmax, nwlog, nwtan, randnc, randnr, rands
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
from .plots.classes import plotpc, plotpv
from .plots.curves import plot
from .plots.figures import show_figures
from .plots.hinton import hintonw, hintonwb
from .plots.maps import plotsom
from .plots.records import barerr, ploterr, plotfa, plotlr, plottr
from .plots.surface import plotep, plotes
from .plots.vectors import plotsm, plotv, plotvec
from .results import Results
from .training import DivergenceWarning, Epoch, interrupted_result

__version__ = "0.2.0"

if _typing.TYPE_CHECKING:
    from .objects.public import *  # noqa: F403
else:
    # Network objects and files take as long to import as Example 6.1 takes to train.
    def __getattr__(name: str) -> object:
        if name.startswith("_"):
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from .objects import absent, public

        globals()[name] = getattr(public, name) if name in __all__ else absent.refuse_name(name)
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


__all__ = [
    "DivergenceWarning",
    "Epoch",
    "Network",
    "Results",
    "adapt",
    "adaptwh",
    "barerr",
    "boxdist",
    "cascadeforwardnet",
    "colon",
    "combvec",
    "compet",
    "con2seq",
    "concur",
    "configure",
    "confusion",
    "crossentropy",
    "delaysig",
    "deltalin",
    "deltalog",
    "deltatan",
    "dist",
    "divideblock",
    "divideind",
    "divideint",
    "dividerand",
    "dlogsig",
    "dotprod",
    "dpurelin",
    "dtansig",
    "errsurf",
    "feedforwardnet",
    "fitnet",
    "fixunknowns",
    "getwb",
    "getx",
    "gridtop",
    "gsubtract",
    "halfmoon",
    "hardlim",
    "hardlims",
    "hextop",
    "hintonw",
    "hintonwb",
    "ind2vec",
    "init",
    "initc",
    "initcon",
    "initelm",
    "initff",
    "initlin",
    "initlvq",
    "initp",
    "initsm",
    "initzero",
    "interrupted_result",
    "learnbp",
    "learnbpm",
    "learncon",
    "learngd",
    "learngdm",
    "learnh",
    "learnhd",
    "learnis",
    "learnk",
    "learnlm",
    "learnlv1",
    "learnlv2",
    "learnlvq",
    "learnos",
    "learnp",
    "learnpn",
    "learnsom",
    "learnwh",
    "linkdist",
    "load",
    "logsig",
    "mae",
    "mandist",
    "mapminmax",
    "mapstd",
    "maxlinlr",
    "meansqr",
    "midpoint",
    "minmax",
    "mse",
    "msereg",
    "nbdist",
    "nbgrid",
    "nbman",
    "negdist",
    "netprod",
    "netsum",
    "newc",
    "newcf",
    "newelm",
    "newff",
    "newfit",
    "newgrnn",
    "newhop",
    "newlin",
    "newlind",
    "newlvq",
    "newp",
    "newpnn",
    "newpr",
    "newrb",
    "newrbe",
    "newsom",
    "nntwarn",
    "normc",
    "normprod",
    "normr",
    "nwlog",
    "nwtan",
    "patternnet",
    "perform",
    "plot",
    "plotconfusion",
    "plotep",
    "ploterr",
    "ploterrhist",
    "plotes",
    "plotfa",
    "plotfit",
    "plotlr",
    "plotpc",
    "plotperf",
    "plotperform",
    "plotpv",
    "plotregression",
    "plotroc",
    "plotsm",
    "plotsom",
    "plottr",
    "plottrainstate",
    "plotv",
    "plotvec",
    "pnormc",
    "poslin",
    "postmnmx",
    "postreg",
    "poststd",
    "premnmx",
    "prepca",
    "prestd",
    "purelin",
    "quant",
    "radbas",
    "rand",
    "randn",
    "randnc",
    "randnr",
    "rands",
    "randtop",
    "regression",
    "removeconstantrows",
    "revert",
    "rng",
    "satlin",
    "satlins",
    "save",
    "seq2con",
    "setwb",
    "setx",
    "show_figures",
    "sim",
    "simuc",
    "simuelm",
    "simuff",
    "simuhop",
    "simulin",
    "simulvq",
    "simup",
    "simurb",
    "simusm",
    "size",
    "softmax",
    "solvehop",
    "solvelin",
    "solverb",
    "solverbe",
    "sse",
    "sumsqr",
    "tansig",
    "train",
    "train_online",
    "trainbp",
    "trainbpa",
    "trainbpm",
    "trainbpx",
    "trainc",
    "trainelm",
    "trainlm",
    "trainlvq",
    "trainp",
    "trainpn",
    "trainsm",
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
