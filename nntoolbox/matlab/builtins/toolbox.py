"""The registry's entries for ``nntoolbox``'s own functions, which lie below it."""

import nntoolbox

from ..registry import builtin, helper


def _register(
    names: str,
    group: str = "Toolbox",
    *,
    results: int | None = 1,
    gives_all: bool = False,
    draws: bool = False,
) -> None:
    entry = builtin(
        group, module="nntoolbox", results=results, gives_all=gives_all, quiet=draws, draws=draws
    )
    for name in names.split():
        entry(getattr(nntoolbox, name))


_register("tansig logsig purelin hardlim hardlims satlin satlins compet radbas")
_register("softmax poslin tribas dtansig dlogsig dpurelin")
_register("deltalin deltatan deltalog learnlm maxlinlr errsurf simup simulin")
_register("normr normc randnr randnc minmax dist ind2vec vec2ind halfmoon sumsqr mae mse sse")
_register("learnbp learnp learnwh solvelin solvehop", results=2, gives_all=True)
_register("rands nwtan nwlog initp initlin", results=2, gives_all=True)
_register("trainp trainpn trainwh adaptwh solverbe", results=4, gives_all=True)
_register("solverb", results=6, gives_all=True)
_register("initff learnbpm train_online", results=None, gives_all=True)
_register("trainbp trainbpm trainbpa trainbpx trainlm", results=None, gives_all=True)
_register("simuff", results=None)
_register("simurb simuhop", results=2)
_register("nntwarn", results=0)
_register("ploterr plottr plotlr plotfa barerr plotes plotep plotpv plotpc", draws=True)

_register("initc simuc trainc initsm simusm trainsm nbdist nbgrid nbman learnlvq")
_register("learnh learnhd learnis learnk learnos combvec delaysig pnormc quant")
_register("initlvq trainlvq learnpn", results=2, gives_all=True)
_register("midpoint simulvq simuelm", results=2)
_register("initelm", results=4, gives_all=True)
_register("trainelm", results=6, gives_all=True)
_register("plotsm plotv plotvec hintonw hintonwb", draws=True)

_register("tramnmx trastd trapca meansqr gsubtract")
_register("mapminmax mapstd removeconstantrows fixunknowns", results=2, gives_all=True)
_register("postmnmx poststd prepca", results=2, gives_all=True)
_register("premnmx prestd", results=6, gives_all=True)
_register("regression", results=3, gives_all=True)
_register("postreg", results=3, gives_all=True, draws=True)
_register("confusion", results=4, gives_all=True)
_register("newff newcf newfit newpr feedforwardnet fitnet patternnet cascadeforwardnet")
_register("init revert configure getx setx getwb setwb perform msereg crossentropy")
_register("sim", results=5)
_register("train", results=6)
_register("dividerand divideblock divideint", results=6, gives_all=True)
_register("divideind", results=3, gives_all=True)
_register("plotperf plotperform plottrainstate plotregression", draws=True)
_register("plotconfusion plotroc ploterrhist plotfit", draws=True)
_register("use_release", results=0)

_register("rand randn", "Making matrices")
_register("rng", "Making matrices", results=0)
_register("size", "Sizes and tests", results=None, gives_all=True)

# These are documented as importable from nntoolbox.matlab too.
helper(nntoolbox.mse)
helper(nntoolbox.minmax)
