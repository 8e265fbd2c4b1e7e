# Written by scripts/generate.py from the catalogue.
# ruff: noqa: I001
# fmt: off
from .classic.backprop import (trainbp, trainbpm, trainbpa, trainbpx, trainlm, train_online)
from .classic.learning import (deltalin, deltatan, deltalog, learnbp, learnbpm, learnlm)
from .layers.transfer import (tansig, logsig, purelin, hardlim, hardlims, satlin, satlins, compet,
    radbas, softmax, poslin, tribas, elliotsig, transfer_function)
from .layers.starting import (nwtan, nwlog, initff, rands, randnr, randnc, midpoint, minmax)
from .layers.performance import (sumsqr, meansqr, sumabs, meanabs)
from .classic.feedforward import (simuff, errsurf)
from .classic.perceptron import (initp, simup, trainp, trainpn)
from .classic.linear import (initlin, simulin, solvelin, trainwh, adaptwh, maxlinlr)
from .classic.radial import (solverb, solverbe, simurb)
from .classic.hopfield import (solvehop, simuhop)
from .classic.competitive import (initc, simuc, trainc)
from .classic.maps import (initsm, simusm, trainsm, nbdist, nbgrid, nbman)
from .classic.lvq import (initlvq, simulvq, learnlvq, trainlvq)
from .classic.elman import (initelm, simuelm, trainelm)
from .classic.utilities import (delaysig, combvec, pnormc, quant, nntwarn)
from .classic.datasets import (halfmoon)
from .layers.classes import (ind2vec, vec2ind)
from .layers.distances import (dist, normc, normr)
from .layers.slopes import (dtansig, dlogsig, dpurelin, dradbas, dtribas, dposlin, dsatlin,
    dsatlins, dhardlim, dhardlms, delliotsig)
from .plots.records import (ploterr, plottr, plotlr, plotfa, barerr)
from .plots.vectors import (plotsm, plotv, plotvec)
from .plots.classes import (plotpv, plotpc)
from .plots.surface import (plotes, plotep)
from .plots.hinton import (hintonw, hintonwb)
from .plots.maps import (plotsom)
from .objects.create.feedforward import (newff, newcf, newfit, newpr, feedforwardnet, fitnet,
    cascadeforwardnet, patternnet)
from .objects.create.linear import (newp, newlin, perceptron, linearlayer, newlind)
from .objects.create.radial import (newrb, newrbe, newgrnn, newpnn)
from .objects.create.competitive import (newc, competlayer, newlvq, lvqnet)
from .objects.create.maps import (newsom, selforgmap)
from .objects.create.recurrent import (newelm, newhop, newlrn)
from .objects.create.early_delays import (newfftd, newdtdnn, newnarx, newnarxsp)
from .objects.create.delays import (timedelaynet, distdelaynet, narxnet, narnet, layrecnet,
    elmannet)
from .objects.create.custom import (network)
from .objects.functions.training import (train)
from .objects.functions.trainers import (traingd, traingdm, traingda, traingdx, trainrp, trainbr,
    trainscg, traincgf, traincgp, traincgb, trainbfg, trainoss, trainb, trainr, trainbu, trainru)
from .objects.functions.adaption import (adapt)
from .objects.functions.simulation import (sim)
from .objects.functions.weights import (init, revert, getx, setx, configure, getwb, setwb,
    separatewb, formwb)
from .objects.functions.performance import (mse, sse, mae, sae, msereg, perform, crossentropy)
from .objects.functions.learning import (learnp, learnpn, learnwh, learnh, learnhd, learnis,
    learnos, learnk, learncon, learngd, learngdm, learnsom, learnsomb, learnlv1, learnlv2)
from .objects.functions.layers import (dotprod, normprod, negdist, netsum, netprod, concur, initcon,
    initzero)
from .objects.functions.topology import (gridtop, hextop, randtop, linkdist, boxdist, mandist)
from .objects.functions.sequences import (con2seq, seq2con, tonndata, fromnndata, catsamples)
from .objects.functions.series import (preparets, closeloop, openloop, removedelay, adddelay,
    sp2narx)
from .objects.functions.arithmetic import (gadd, gsubtract, gmultiply, gdivide)
from .objects.functions.scaling import (premnmx, tramnmx, postmnmx, prestd, trastd, poststd, prepca,
    trapca)
from .objects.functions.processing import (mapminmax, mapstd, removeconstantrows, fixunknowns)
from .objects.functions.division import (dividerand, divideblock, divideint, divideind)
from .objects.functions.scoring import (postreg, confusion, roc, regression)
from .objects.functions.plots import (plotperf, plotperform, plottrainstate, plotregression,
    plotconfusion, plotroc, ploterrhist, plotfit, view)
from .objects.functions.map_plots import (plotsomtop, plotsomnc, plotsomnd, plotsomhits,
    plotsomplanes, plotsompos)
from .objects.functions.correlation import (plotresponse, ploterrcorr, plotinerrcorr, nncorr)
from .objects.export.writing import (genFunction)
from .core.releases import (use_release)
from .files.datasets import (simplefit_dataset, simpleclass_dataset, simplecluster_dataset,
    iris_dataset, wine_dataset, glass_dataset, abalone_dataset, load_dataset)
from .core.streams.draws import (rand, randn, rng, setdemorandstream)
from .core.shapes import (size)
from .core.ranges import (colon)
from .files.loading import (load)
from .files.saving import (save)
from .files.sheets.reading import (xlsread)
from .files.sheets.writing import (xlswrite)
from .objects.export.formulas import (formula)
from .objects.export.weights import (plain_weights)
from .objects.network import (Network)
from .plots.curves import (plot)
from .plots.canvas.figures import (show_figures)
from .porter.commands.late import (m_function)
from .porter.comparing.public import (compare)
from .results import (Results)
from .training.driver import (DivergenceWarning, Epoch, interrupted_result)

__version__: str
__all__ = ["DivergenceWarning", "Epoch", "Network", "Results", "abalone_dataset", "adapt",
    "adaptwh", "adddelay", "barerr", "boxdist", "cascadeforwardnet", "catsamples", "closeloop",
    "colon", "combvec", "compare", "compet", "competlayer", "con2seq", "concur", "configure",
    "confusion", "crossentropy", "delaysig", "delliotsig", "deltalin", "deltalog", "deltatan",
    "dhardlim", "dhardlms", "dist", "distdelaynet", "divideblock", "divideind", "divideint",
    "dividerand", "dlogsig", "dotprod", "dposlin", "dpurelin", "dradbas", "dsatlin", "dsatlins",
    "dtansig", "dtribas", "elliotsig", "elmannet", "errsurf", "feedforwardnet", "fitnet",
    "fixunknowns", "formula", "formwb", "fromnndata", "gadd", "gdivide", "genFunction", "getwb",
    "getx", "glass_dataset", "gmultiply", "gridtop", "gsubtract", "halfmoon", "hardlim", "hardlims",
    "hextop", "hintonw", "hintonwb", "ind2vec", "init", "initc", "initcon", "initelm", "initff",
    "initlin", "initlvq", "initp", "initsm", "initzero", "interrupted_result", "iris_dataset",
    "layrecnet", "learnbp", "learnbpm", "learncon", "learngd", "learngdm", "learnh", "learnhd",
    "learnis", "learnk", "learnlm", "learnlv1", "learnlv2", "learnlvq", "learnos", "learnp",
    "learnpn", "learnsom", "learnsomb", "learnwh", "linearlayer", "linkdist", "load",
    "load_dataset", "logsig", "lvqnet", "m_function", "mae", "mandist", "mapminmax", "mapstd",
    "maxlinlr", "meanabs", "meansqr", "midpoint", "minmax", "mse", "msereg", "narnet", "narxnet",
    "nbdist", "nbgrid", "nbman", "negdist", "netprod", "netsum", "network", "newc", "newcf",
    "newdtdnn", "newelm", "newff", "newfftd", "newfit", "newgrnn", "newhop", "newlin", "newlind",
    "newlrn", "newlvq", "newnarx", "newnarxsp", "newp", "newpnn", "newpr", "newrb", "newrbe",
    "newsom", "nncorr", "nntwarn", "normc", "normprod", "normr", "nwlog", "nwtan", "openloop",
    "patternnet", "perceptron", "perform", "plain_weights", "plot", "plotconfusion", "plotep",
    "ploterr", "ploterrcorr", "ploterrhist", "plotes", "plotfa", "plotfit", "plotinerrcorr",
    "plotlr", "plotpc", "plotperf", "plotperform", "plotpv", "plotregression", "plotresponse",
    "plotroc", "plotsm", "plotsom", "plotsomhits", "plotsomnc", "plotsomnd", "plotsomplanes",
    "plotsompos", "plotsomtop", "plottr", "plottrainstate", "plotv", "plotvec", "pnormc", "poslin",
    "postmnmx", "postreg", "poststd", "premnmx", "preparets", "prepca", "prestd", "purelin",
    "quant", "radbas", "rand", "randn", "randnc", "randnr", "rands", "randtop", "regression",
    "removeconstantrows", "removedelay", "revert", "rng", "roc", "sae", "satlin", "satlins", "save",
    "selforgmap", "separatewb", "seq2con", "setdemorandstream", "setwb", "setx", "show_figures",
    "sim", "simpleclass_dataset", "simplecluster_dataset", "simplefit_dataset", "simuc", "simuelm",
    "simuff", "simuhop", "simulin", "simulvq", "simup", "simurb", "simusm", "size", "softmax",
    "solvehop", "solvelin", "solverb", "solverbe", "sp2narx", "sse", "sumabs", "sumsqr", "tansig",
    "timedelaynet", "tonndata", "train", "train_online", "trainb", "trainbfg", "trainbp",
    "trainbpa", "trainbpm", "trainbpx", "trainbr", "trainbu", "trainc", "traincgb", "traincgf",
    "traincgp", "trainelm", "traingd", "traingda", "traingdm", "traingdx", "trainlm", "trainlvq",
    "trainoss", "trainp", "trainpn", "trainr", "trainrp", "trainru", "trainscg", "trainsm",
    "trainwh", "tramnmx", "transfer_function", "trapca", "trastd", "tribas", "use_release",
    "vec2ind", "view", "wine_dataset", "xlsread", "xlswrite"]
