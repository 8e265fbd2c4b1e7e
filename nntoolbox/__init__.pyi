# Written by scripts/generate.py from the catalogue.
# ruff: noqa: I001
# fmt: off
from .classic.backprop import (trainbp as trainbp, trainbpm as trainbpm, trainbpa as trainbpa,
    trainbpx as trainbpx, trainlm as trainlm, train_online as train_online)
from .classic.learning import (deltalin as deltalin, deltatan as deltatan, deltalog as deltalog,
    learnbp as learnbp, learnbpm as learnbpm, learnlm as learnlm)
from .layers.transfer import (tansig as tansig, logsig as logsig, purelin as purelin, hardlim as
    hardlim, hardlims as hardlims, satlin as satlin, satlins as satlins, compet as compet, radbas as
    radbas, softmax as softmax, poslin as poslin, tribas as tribas, elliotsig as elliotsig,
    transfer_function as transfer_function)
from .layers.starting import (nwtan as nwtan, nwlog as nwlog, initff as initff, rands as rands,
    randnr as randnr, randnc as randnc, midpoint as midpoint, minmax as minmax)
from .layers.performance import (sumsqr as sumsqr, meansqr as meansqr, sumabs as sumabs, meanabs as
    meanabs)
from .classic.feedforward import (simuff as simuff, errsurf as errsurf)
from .classic.perceptron import (initp as initp, simup as simup, trainp as trainp, trainpn as
    trainpn)
from .classic.linear import (initlin as initlin, simulin as simulin, solvelin as solvelin, trainwh
    as trainwh, adaptwh as adaptwh, maxlinlr as maxlinlr)
from .classic.radial import (solverb as solverb, solverbe as solverbe, simurb as simurb)
from .classic.hopfield import (solvehop as solvehop, simuhop as simuhop)
from .classic.competitive import (initc as initc, simuc as simuc, trainc as trainc)
from .classic.maps import (initsm as initsm, simusm as simusm, trainsm as trainsm, nbdist as nbdist,
    nbgrid as nbgrid, nbman as nbman)
from .classic.lvq import (initlvq as initlvq, simulvq as simulvq, learnlvq as learnlvq, trainlvq as
    trainlvq)
from .classic.elman import (initelm as initelm, simuelm as simuelm, trainelm as trainelm)
from .classic.utilities import (delaysig as delaysig, combvec as combvec, pnormc as pnormc, quant as
    quant, nntwarn as nntwarn)
from .classic.datasets import (halfmoon as halfmoon)
from .layers.classes import (ind2vec as ind2vec, vec2ind as vec2ind)
from .layers.distances import (dist as dist, normc as normc, normr as normr)
from .layers.slopes import (dtansig as dtansig, dlogsig as dlogsig, dpurelin as dpurelin, dradbas as
    dradbas, dtribas as dtribas, dposlin as dposlin, dsatlin as dsatlin, dsatlins as dsatlins,
    dhardlim as dhardlim, dhardlms as dhardlms, delliotsig as delliotsig)
from .plots.records import (ploterr as ploterr, plottr as plottr, plotlr as plotlr, plotfa as
    plotfa, barerr as barerr)
from .plots.vectors import (plotsm as plotsm, plotv as plotv, plotvec as plotvec)
from .plots.classes import (plotpv as plotpv, plotpc as plotpc)
from .plots.surface import (plotes as plotes, plotep as plotep)
from .plots.hinton import (hintonw as hintonw, hintonwb as hintonwb)
from .plots.maps import (plotsom as plotsom)
from .objects.create.feedforward import (newff as newff, newcf as newcf, newfit as newfit, newpr as
    newpr, feedforwardnet as feedforwardnet, fitnet as fitnet, cascadeforwardnet as
    cascadeforwardnet, patternnet as patternnet)
from .objects.create.linear import (newp as newp, newlin as newlin, perceptron as perceptron,
    linearlayer as linearlayer, newlind as newlind)
from .objects.create.radial import (newrb as newrb, newrbe as newrbe, newgrnn as newgrnn, newpnn as
    newpnn)
from .objects.create.competitive import (newc as newc, competlayer as competlayer, newlvq as newlvq,
    lvqnet as lvqnet)
from .objects.create.maps import (newsom as newsom, selforgmap as selforgmap)
from .objects.create.recurrent import (newelm as newelm, newhop as newhop, newlrn as newlrn)
from .objects.create.early_delays import (newfftd as newfftd, newdtdnn as newdtdnn, newnarx as
    newnarx, newnarxsp as newnarxsp)
from .objects.create.delays import (timedelaynet as timedelaynet, distdelaynet as distdelaynet,
    narxnet as narxnet, narnet as narnet, layrecnet as layrecnet, elmannet as elmannet)
from .objects.create.custom import (network as network)
from .objects.functions.training import (train as train)
from .objects.functions.trainers import (traingd as traingd, traingdm as traingdm, traingda as
    traingda, traingdx as traingdx, trainrp as trainrp, trainbr as trainbr, trainscg as trainscg,
    traincgf as traincgf, traincgp as traincgp, traincgb as traincgb, trainbfg as trainbfg, trainoss
    as trainoss, trainb as trainb, trainr as trainr, trainbu as trainbu, trainru as trainru)
from .objects.functions.adaption import (adapt as adapt)
from .objects.functions.simulation import (sim as sim)
from .objects.functions.weights import (init as init, initlay as initlay, initnw as initnw, initwb
    as initwb, revert as revert, getx as getx, setx as setx, configure as configure, getwb as getwb,
    setwb as setwb, separatewb as separatewb, formwb as formwb)
from .objects.functions.performance import (mse as mse, sse as sse, mae as mae, sae as sae, msereg
    as msereg, perform as perform, crossentropy as crossentropy)
from .objects.functions.learning import (learnp as learnp, learnpn as learnpn, learnwh as learnwh,
    learnh as learnh, learnhd as learnhd, learnis as learnis, learnos as learnos, learnk as learnk,
    learncon as learncon, learngd as learngd, learngdm as learngdm, learnsom as learnsom, learnsomb
    as learnsomb, learnlv1 as learnlv1, learnlv2 as learnlv2)
from .objects.functions.layers import (dotprod as dotprod, normprod as normprod, negdist as negdist,
    netsum as netsum, netprod as netprod, concur as concur, initcon as initcon, initzero as
    initzero)
from .objects.functions.topology import (gridtop as gridtop, hextop as hextop, randtop as randtop,
    linkdist as linkdist, boxdist as boxdist, mandist as mandist)
from .objects.functions.sequences import (con2seq as con2seq, seq2con as seq2con, tonndata as
    tonndata, fromnndata as fromnndata, catsamples as catsamples)
from .objects.functions.series import (preparets as preparets, closeloop as closeloop, openloop as
    openloop, removedelay as removedelay, adddelay as adddelay, sp2narx as sp2narx)
from .objects.functions.arithmetic import (gadd as gadd, gsubtract as gsubtract, gmultiply as
    gmultiply, gdivide as gdivide)
from .objects.functions.scaling import (premnmx as premnmx, tramnmx as tramnmx, postmnmx as
    postmnmx, prestd as prestd, trastd as trastd, poststd as poststd, prepca as prepca, trapca as
    trapca)
from .objects.functions.processing import (mapminmax as mapminmax, mapstd as mapstd,
    removeconstantrows as removeconstantrows, fixunknowns as fixunknowns)
from .objects.functions.division import (dividerand as dividerand, divideblock as divideblock,
    divideint as divideint, divideind as divideind)
from .objects.functions.scoring import (postreg as postreg, confusion as confusion, roc as roc,
    regression as regression)
from .objects.functions.plots import (plotperf as plotperf, plotperform as plotperform,
    plottrainstate as plottrainstate, plotregression as plotregression, plotconfusion as
    plotconfusion, plotroc as plotroc, ploterrhist as ploterrhist, plotfit as plotfit, view as view)
from .objects.functions.map_plots import (plotsomtop as plotsomtop, plotsomnc as plotsomnc,
    plotsomnd as plotsomnd, plotsomhits as plotsomhits, plotsomplanes as plotsomplanes, plotsompos
    as plotsompos)
from .objects.functions.correlation import (plotresponse as plotresponse, ploterrcorr as
    ploterrcorr, plotinerrcorr as plotinerrcorr, nncorr as nncorr)
from .objects.export.writing import (genFunction as genFunction)
from .core.releases import (use_release as use_release)
from .files.datasets import (simplefit_dataset as simplefit_dataset, simpleclass_dataset as
    simpleclass_dataset, simplecluster_dataset as simplecluster_dataset, iris_dataset as
    iris_dataset, wine_dataset as wine_dataset, glass_dataset as glass_dataset, abalone_dataset as
    abalone_dataset, load_dataset as load_dataset)
from .core.streams.draws import (rand as rand, randn as randn, rng as rng, setdemorandstream as
    setdemorandstream)
from .core.shapes import (size as size)
from .core.ranges import (colon as colon)
from .files.loading import (load as load)
from .files.saving import (save as save)
from .files.sheets.reading import (xlsread as xlsread)
from .files.sheets.writing import (xlswrite as xlswrite)
from .objects.export.formulas import (formula as formula)
from .objects.export.weights import (plain_weights as plain_weights)
from .objects.network import (Network as Network)
from .plots.curves import (plot as plot)
from .plots.canvas.figures import (show_figures as show_figures)
from .porter.commands.late import (m_function as m_function)
from .porter.comparing.public import (compare as compare)
from .results import (Results as Results)
from .training.driver import (DivergenceWarning as DivergenceWarning, Epoch as Epoch,
    interrupted_result as interrupted_result)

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
    "initlay", "initlin", "initlvq", "initnw", "initp", "initsm", "initwb", "initzero",
    "interrupted_result", "iris_dataset", "layrecnet", "learnbp", "learnbpm", "learncon", "learngd",
    "learngdm", "learnh", "learnhd", "learnis", "learnk", "learnlm", "learnlv1", "learnlv2",
    "learnlvq", "learnos", "learnp", "learnpn", "learnsom", "learnsomb", "learnwh", "linearlayer",
    "linkdist", "load", "load_dataset", "logsig", "lvqnet", "m_function", "mae", "mandist",
    "mapminmax", "mapstd", "maxlinlr", "meanabs", "meansqr", "midpoint", "minmax", "mse", "msereg",
    "narnet", "narxnet", "nbdist", "nbgrid", "nbman", "negdist", "netprod", "netsum", "network",
    "newc", "newcf", "newdtdnn", "newelm", "newff", "newfftd", "newfit", "newgrnn", "newhop",
    "newlin", "newlind", "newlrn", "newlvq", "newnarx", "newnarxsp", "newp", "newpnn", "newpr",
    "newrb", "newrbe", "newsom", "nncorr", "nntwarn", "normc", "normprod", "normr", "nwlog",
    "nwtan", "openloop", "patternnet", "perceptron", "perform", "plain_weights", "plot",
    "plotconfusion", "plotep", "ploterr", "ploterrcorr", "ploterrhist", "plotes", "plotfa",
    "plotfit", "plotinerrcorr", "plotlr", "plotpc", "plotperf", "plotperform", "plotpv",
    "plotregression", "plotresponse", "plotroc", "plotsm", "plotsom", "plotsomhits", "plotsomnc",
    "plotsomnd", "plotsomplanes", "plotsompos", "plotsomtop", "plottr", "plottrainstate", "plotv",
    "plotvec", "pnormc", "poslin", "postmnmx", "postreg", "poststd", "premnmx", "preparets",
    "prepca", "prestd", "purelin", "quant", "radbas", "rand", "randn", "randnc", "randnr", "rands",
    "randtop", "regression", "removeconstantrows", "removedelay", "revert", "rng", "roc", "sae",
    "satlin", "satlins", "save", "selforgmap", "separatewb", "seq2con", "setdemorandstream",
    "setwb", "setx", "show_figures", "sim", "simpleclass_dataset", "simplecluster_dataset",
    "simplefit_dataset", "simuc", "simuelm", "simuff", "simuhop", "simulin", "simulvq", "simup",
    "simurb", "simusm", "size", "softmax", "solvehop", "solvelin", "solverb", "solverbe", "sp2narx",
    "sse", "sumabs", "sumsqr", "tansig", "timedelaynet", "tonndata", "train", "train_online",
    "trainb", "trainbfg", "trainbp", "trainbpa", "trainbpm", "trainbpx", "trainbr", "trainbu",
    "trainc", "traincgb", "traincgf", "traincgp", "trainelm", "traingd", "traingda", "traingdm",
    "traingdx", "trainlm", "trainlvq", "trainoss", "trainp", "trainpn", "trainr", "trainrp",
    "trainru", "trainscg", "trainsm", "trainwh", "tramnmx", "transfer_function", "trapca", "trastd",
    "tribas", "use_release", "vec2ind", "view", "wine_dataset", "xlsread", "xlswrite"]
