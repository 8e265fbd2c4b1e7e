"""Every public name: where it is, and what the porter must know of it. Plain data.

``nntoolbox`` imports each name at its first use. After a change, run ``scripts/generate.py``.
"""

from typing import NamedTuple


class Constructor(NamedTuple):
    """A function that makes a network, with the network's defaults."""

    family: str  # its module in objects.create
    release: int  # the first that had it
    transfers: tuple[str, ...] = ("tansig", "purelin")  # of the hidden layers, and of the last
    trainer: str = "trainlm"
    measure: str = "mse"
    cascades: bool = False  # every layer reads the input and all earlier layers
    results: int = 1
    title: str = "Custom"  # in release 7, its name is this and "Neural Network"


_RADIAL = ("radbas", "purelin")
CONSTRUCTORS = {
    "newff": Constructor("feedforward", 4),
    "newcf": Constructor("feedforward", 4, cascades=True),
    "newfit": Constructor("feedforward", 6),
    "newpr": Constructor("feedforward", 6, ("tansig",), "trainscg"),
    "feedforwardnet": Constructor("feedforward", 7, title="Feed-Forward"),
    "fitnet": Constructor("feedforward", 7, title="Function Fitting"),
    "cascadeforwardnet": Constructor("feedforward", 7, title="Cascade-Forward"),
    "patternnet": Constructor(
        "feedforward",
        7,
        ("tansig", "softmax"),
        "trainscg",
        "crossentropy",
        title="Pattern Recognition",
    ),
    "newp": Constructor("linear", 4, ("hardlim",), "trainc", "mae"),
    "newlin": Constructor("linear", 4, ("purelin",), "trainb"),
    "perceptron": Constructor("linear", 7, ("hardlim",), "trainc", "mae", title="Perceptron"),
    "linearlayer": Constructor("linear", 7, ("purelin",), "trainb", title="Linear"),
    "newlind": Constructor("linear", 4, ("purelin",), ""),
    "newrb": Constructor("radial", 4, _RADIAL, "", results=2),
    "newrbe": Constructor("radial", 4, _RADIAL, ""),
    "newgrnn": Constructor("radial", 4, _RADIAL, ""),
    "newpnn": Constructor("radial", 4, ("radbas", "compet"), ""),
    "newc": Constructor("competitive", 4, ("compet",), "trainr", ""),
    "competlayer": Constructor("competitive", 7, ("compet",), "trainru", "", title="Competitive"),
    "newlvq": Constructor("competitive", 4, ("compet", "purelin"), "trainr"),
    "lvqnet": Constructor("competitive", 7, ("compet", "purelin"), "trainr", title="LVQ"),
    "newsom": Constructor("maps", 4, ("compet",), "trainr", ""),
    "selforgmap": Constructor("maps", 7, ("compet",), "trainbu", "", title="Self-Organizing Map"),
    "newelm": Constructor("recurrent", 4, trainer="traingdx"),
    "newhop": Constructor("recurrent", 4, ("satlins",), ""),
    "newlrn": Constructor("recurrent", 6),
    "newfftd": Constructor("early_delays", 4),
    "newdtdnn": Constructor("early_delays", 6),
    "newnarx": Constructor("early_delays", 6),
    "newnarxsp": Constructor("early_delays", 6),
    "timedelaynet": Constructor("delays", 7, title="Time Delay"),
    "distdelaynet": Constructor("delays", 7, title="Distributed Delay"),
    "narxnet": Constructor("delays", 7, title="NARX"),
    "narnet": Constructor("delays", 7, title="NAR"),
    "layrecnet": Constructor("delays", 7, title="Layer Recurrent"),
    "elmannet": Constructor("delays", 7, trainer="traingdx", title="Elman"),
    "network": Constructor("custom", 4, ("purelin",), ""),
}


class Entry(NamedTuple):
    home: str  # the module, below nntoolbox
    results: int | None  # the most that it gives; None if that depends on the call
    gives_all: bool  # without nargout=, it gives all its results and not just the first
    draws: bool
    group: str  # its heading among the functions of ported scripts; none if it is not one of them
    release: int  # 2 if only the function API has it; or else the first network release that has


PUBLIC: dict[str, Entry] = {}


def _add(
    home: str, names: str, release: int = 0, draws: bool = False, group: str = "Toolbox"
) -> None:
    """``f`` gives one result, and ``f/4`` four. ``f/+4`` gives one, and up to four if asked.

    ``*`` in place of the number says that it depends on the call.
    """
    for word in names.split():
        name, _, most = word.partition("/")
        results = None if "*" in most else int(most or 1)
        PUBLIC[name] = Entry(home, results, most[:1] not in "+0", draws, group, release)


# The lecture's 14 functions, with their kin
_add("classic.backprop", "trainbp/* trainbpm/* trainbpa/* trainbpx/* trainlm/* train_online/*", 2)
_add("classic.learning", "deltalin deltatan deltalog learnbp/2 learnbpm/* learnlm", 2)
_add("layers.transfer", "tansig logsig purelin hardlim hardlims satlin satlins compet radbas")
_add("layers.transfer", "softmax poslin tribas elliotsig")
_add("layers.starting", "nwtan/2 nwlog/2 initff/*", 2)
_add("layers.starting", "rands/2 randnr randnc midpoint/+2 minmax")
_add("layers.performance", "sumsqr/+2 meansqr/+2 sumabs/+2 meanabs/+2")

# The rest of the function API
_add("classic.feedforward", "simuff/+*", 2)
_add("classic.feedforward", "errsurf")
_add("classic.perceptron", "initp/2 simup trainp/4 trainpn/4", 2)
_add("classic.linear", "initlin/2 simulin solvelin/2 trainwh/4 adaptwh/4", 2)
_add("classic.linear", "maxlinlr")
_add("classic.radial", "solverb/6 solverbe/4 simurb/+2", 2)
_add("classic.hopfield", "solvehop/2 simuhop/+2", 2)
_add("classic.competitive", "initc simuc trainc/+2", 2)
_add("classic.maps", "initsm simusm trainsm nbdist nbgrid nbman", 2)
_add("classic.lvq", "initlvq/2 simulvq/+2 learnlvq trainlvq/2", 2)
_add("classic.elman", "initelm/4 simuelm/+2 trainelm/6", 2)
_add("classic.utilities", "delaysig", 2)
_add("classic.utilities", "combvec pnormc quant nntwarn/0")
_add("classic.datasets", "halfmoon")
_add("layers.classes", "ind2vec vec2ind")
_add("layers.distances", "dist normc normr")
_add("layers.slopes", "dtansig dlogsig dpurelin dradbas dtribas dposlin dsatlin dsatlins")
_add("layers.slopes", "dhardlim dhardlms delliotsig")
_add("plots.records", "ploterr plottr plotlr plotfa barerr", 2, draws=True)
_add("plots.vectors", "plotsm", 2, draws=True)
_add("plots.vectors", "plotv plotvec", draws=True)
_add("plots.classes", "plotpv plotpc", draws=True)
_add("plots.surface", "plotes plotep", draws=True)
_add("plots.hinton", "hintonw hintonwb", draws=True)
_add("plots.maps", "plotsom", draws=True)

# Network objects
for _name, _row in CONSTRUCTORS.items():
    _add(f"objects.create.{_row.family}", f"{_name}/+{_row.results}", _row.release)
_add("objects.functions.training", "train/+6", 4)
for _name in "gd gdm gda gdx rp br scg cgf cgp cgb bfg oss b r bu ru".split():  # noqa: SIM905
    _add("objects.functions.trainers", f"train{_name}/+6", 4)
_add("objects.functions.adaption", "adapt/+6", 4)
_add("objects.functions.simulation", "sim/+5", 4)
_add("objects.functions.weights", "init initlay initnw initwb revert getx setx", 4)
_add("objects.functions.weights", "configure getwb setwb separatewb/3 formwb", 7)
_add("objects.functions.performance", "mse sse mae sae msereg")
_add("objects.functions.performance", "perform crossentropy", 7)
_add("objects.functions.learning", "learnp/2 learnpn/2 learnwh/2 learnh/+2 learnhd/+2 learnis/+2")
_add("objects.functions.learning", "learnos/+2 learnk/+2 learncon/+2 learngd/+2 learngdm/+2")
_add("objects.functions.learning", "learnsom/+2 learnsomb/+2 learnlv1/+2 learnlv2/+2")
_add("objects.functions.layers", "dotprod normprod negdist netsum netprod concur initcon initzero")
_add("objects.functions.topology", "gridtop hextop randtop linkdist boxdist mandist")
_add("objects.functions.sequences", "con2seq seq2con")
_add("objects.functions.sequences", "tonndata fromnndata catsamples", 7)
_add("objects.functions.series", "preparets/6 closeloop/* openloop/* removedelay adddelay", 7)
_add("objects.functions.series", "sp2narx", 6)
_add("objects.functions.arithmetic", "gadd gsubtract gmultiply gdivide", 7)
_add("objects.functions.scaling", "premnmx/6 tramnmx postmnmx/2 prestd/6 trastd poststd/2")
_add("objects.functions.scaling", "prepca/2 trapca")
_add("objects.functions.processing", "mapminmax/2 mapstd/2 removeconstantrows/2 fixunknowns/2", 6)
_add("objects.functions.division", "dividerand/6 divideblock/6 divideint/6 divideind/3", 6)
_add("objects.functions.scoring", "postreg/3", draws=True)
_add("objects.functions.scoring", "confusion/4 roc/3", 6)
_add("objects.functions.scoring", "regression/3", 7)
_add("objects.functions.plots", "plotperf plotperform plottrainstate plotregression", draws=True)
_add("objects.functions.plots", "plotconfusion plotroc ploterrhist plotfit", draws=True)
_add("objects.functions.map_plots", "plotsomtop plotsomnc plotsomnd plotsomhits", 6, draws=True)
_add("objects.functions.map_plots", "plotsomplanes plotsompos", 6, draws=True)
_add("objects.functions.correlation", "plotresponse ploterrcorr plotinerrcorr", 7, draws=True)
_add("objects.functions.correlation", "nncorr", 7)
_add("objects.export.writing", "genFunction/0", 7)
_add("core.releases", "use_release/0")
_add("files.datasets", "simplefit_dataset/2 simpleclass_dataset/2 simplecluster_dataset/2")
_add("files.datasets", "iris_dataset/2 wine_dataset/2 glass_dataset/2 abalone_dataset/2")

# From MATLAB itself
_add("core.streams.draws", "rand randn rng/0", group="Making matrices")
_add("core.streams.draws", "setdemorandstream/0", 7)
_add("core.shapes", "size/*", group="Sizes and tests")

# For Python alone, or with a form of their own in ported scripts
for _home, _names in {
    "core.ranges": "colon",
    "files.datasets": "load_dataset",
    "files.loading": "load",
    "files.saving": "save",
    "files.sheets.reading": "xlsread",
    "files.sheets.writing": "xlswrite",
    "layers.transfer": "transfer_function",
    "objects.export.formulas": "formula",
    "objects.export.weights": "plain_weights",
    "objects.functions.plots": "view",
    "objects.network": "Network",
    "plots.curves": "plot",
    "plots.canvas.figures": "show_figures",
    "porter.commands.late": "m_function",
    "porter.comparing.public": "compare",
    "results": "Results",
    "training.driver": "DivergenceWarning Epoch interrupted_result",
}.items():
    _add(_home, _names, group="")
