"""The registry's entries for ``nntoolbox``'s own functions, which lie below it."""

from collections.abc import Sequence

import nntoolbox

from ..registry import FormCheck, builtin, helper


def _register(
    names: str,
    group: str = "Toolbox",
    *,
    results: int | None = 1,
    gives_all: bool = False,
    draws: bool = False,
    check: FormCheck | None = None,
) -> None:
    entry = builtin(
        group,
        module="nntoolbox",
        results=results,
        gives_all=gives_all,
        quiet=draws,
        draws=draws,
        check=check,
    )
    for name in names.split():
        entry(getattr(nntoolbox, name))


def _learning_form(*short: int) -> FormCheck:
    """For a learning function, whose call form of 1994 has one of these numbers of arguments."""

    def check(args: Sequence[str | None], nargout: int) -> str | None:
        if len(args) in (1, *short, *range(6, 13)):
            return None
        forms = " or ".join(map(str, [*short, 12]))
        return f"it takes {forms} arguments, not {len(args)}; write [] for an unused one"

    return check


_register("tansig logsig purelin hardlim hardlims satlin satlins compet radbas")
_register("softmax poslin tribas dtansig dlogsig dpurelin")
_register("deltalin deltatan deltalog learnlm maxlinlr errsurf simup simulin")
_register("normr normc randnr randnc minmax dist ind2vec vec2ind halfmoon mae mse sse")
_register("learnbp solvelin solvehop", results=2, gives_all=True)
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
_register("combvec delaysig pnormc quant")
_register("initlvq trainlvq", results=2, gives_all=True)
_register("midpoint simulvq simuelm", results=2)
_register("initelm", results=4, gives_all=True)
_register("trainelm", results=6, gives_all=True)
_register("plotsm plotv plotvec hintonw hintonwb", draws=True)

_register("tramnmx trastd trapca gsubtract")
_register("sumsqr meansqr", results=2)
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
_register("newp newlin newlind newrbe newgrnn newpnn newc newsom newlvq newelm newhop")
_register("newrb", results=2)
_register("adapt", results=6)
_register("con2seq seq2con gridtop hextop randtop linkdist boxdist mandist")
_register("dotprod normprod negdist netsum netprod concur initcon initzero")
_register("learnp learnpn learnwh", results=2, gives_all=True, check=_learning_form(2, 3))
_register("learnh", results=2, check=_learning_form(3))
_register("learnis learnk learnos", results=2, check=_learning_form(4))
_register("learnhd", results=2, check=_learning_form(5))
_register("learncon learngd learngdm learnsom learnlv1 learnlv2", results=2, check=_learning_form())
_register("plotsom", draws=True)
_register("use_release", results=0)

_register("rand randn", "Making matrices")
_register("rng", "Making matrices", results=0)
_register("size", "Sizes and tests", results=None, gives_all=True)

# These are documented as importable from nntoolbox.matlab too.
helper(nntoolbox.mse)
helper(nntoolbox.minmax)
