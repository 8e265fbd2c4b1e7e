"""The public names that ``nntoolbox`` imports only when one of them is first used."""

# ruff: noqa: F401
# mypy: implicit-reexport
from ..core.releases import use_release
from ..files import load, save, xlsread, xlswrite
from .adaption import adapt
from .constructors import (
    cascadeforwardnet,
    feedforwardnet,
    fitnet,
    newcf,
    newff,
    newfit,
    newpr,
    patternnet,
)
from .division import divideblock, divideind, divideint, dividerand
from .families.competitive import newc, newlvq, newsom
from .families.linear import newlin, newlind, newp
from .families.radial import newgrnn, newpnn, newrb, newrbe
from .families.recurrent import newelm, newhop
from .learning import (
    learncon,
    learngd,
    learngdm,
    learnh,
    learnhd,
    learnis,
    learnk,
    learnlv1,
    learnlv2,
    learnos,
    learnp,
    learnpn,
    learnsom,
    learnwh,
)
from .mapping import fixunknowns, mapminmax, mapstd, removeconstantrows
from .network import Network
from .operations import configure, getwb, getx, init, revert, setwb, setx, sim
from .performance import crossentropy, mae, mse, msereg, perform, sse
from .pieces import concur, dotprod, initcon, initzero, negdist, netprod, netsum, normprod
from .plotting import (
    plotconfusion,
    ploterrhist,
    plotfit,
    plotperf,
    plotperform,
    plotregression,
    plotroc,
    plottrainstate,
)
from .scaling import postmnmx, poststd, premnmx, prepca, prestd, tramnmx, trapca, trastd
from .scoring import confusion, gsubtract, postreg, regression
from .sequences import con2seq, seq2con
from .topology import boxdist, gridtop, hextop, linkdist, mandist, randtop
from .training import train
