"""The names of a network's properties, and the release that brought each name. Plain data."""

from typing import NamedTuple


class Property(NamedTuple):
    """What reading a property gives.

    ``gives`` is "number", "text", "matrix" (2-D), "cell", "part", "parameters" (a struct) or
    "value" (anything). Such a matrix or cell is read-only: change a copy and assign that.

    With ``subscripts`` (1 or 2) the property is cell-like and ``gives`` describes its items, whose
    matrices can be changed in place. A "part" has the properties ``PROPERTIES[part]``.
    """

    gives: str
    subscripts: int = 0
    part: str = ""
    release: int = 4


def _all(
    names: str, gives: str, subscripts: int = 0, part: str = "", release: int = 4
) -> dict[str, Property]:
    return dict.fromkeys(names.split(), Property(gives, subscripts, part, release))


_ANY_PART = _all("userdata", "value")
_NAMED = _ANY_PART | _all("name", "text", release=6)
_PORT = (
    _NAMED
    | _all("size", "number")
    | _all("range", "matrix")
    | _all("processedSize", "number", release=6)
    | _all("processedRange", "matrix", release=6)
    | _all("processFcns processSettings", "cell", release=6)
    | _all("processParams", "parameters", 1, release=6)
)
_LEARNER = (
    _ANY_PART
    | _all("initFcn learnFcn", "text")
    | _all("learn", "number")
    | _all("learnParam", "parameters")
)

PROPERTIES = {
    "network": _NAMED
    | _all("IW LW", "matrix", 2)
    | _all("b", "matrix", 1)
    | _all("inputs", "part", 1, "input")
    | _all("layers", "part", 1, "layer")
    | _all("outputs targets", "part", 1, "output")
    | _all("biases", "part", 1, "bias")
    | _all("inputWeights layerWeights", "part", 2, "weight")
    | _all("input", "part", 0, "input", 7)
    | _all("output", "part", 0, "output", 7)
    | _all("numInputs numLayers numOutputs numTargets numInputDelays numLayerDelays", "number")
    | _all("numWeightElements", "number", release=7)
    | _all("biasConnect inputConnect layerConnect outputConnect targetConnect", "matrix")
    | _all("trainFcn performFcn initFcn adaptFcn", "text")
    | _all("trainParam performParam adaptParam initParam", "parameters")
    | _all("divideFcn", "text", release=6)
    | _all("divideParam", "parameters", release=6)
    | _all("plotFcns", "cell", release=6)
    | _all("divideMode derivFcn", "text", release=7)
    | _all("numFeedbackDelays", "number")
    | _all("sampleTime", "value")
    | _all("efficiency", "parameters", release=7),
    "input": _PORT | _all("exampleInput feedbackOutput", "value"),
    "output": _PORT
    | _all("exampleOutput feedbackInput", "value")
    | _all("feedbackMode", "text")
    | _all("feedbackDelay", "number"),
    "layer": _NAMED
    | _all("size", "number")
    | _all("dimensions positions distances range", "matrix")
    | _all("transferFcn initFcn netInputFcn topologyFcn distanceFcn", "text"),
    "bias": _LEARNER | _all("size", "number"),
    "weight": _LEARNER | _all("size delays", "matrix") | _all("weightFcn", "text"),
}


def _since(release: int, names: str) -> dict[str, int]:
    return dict.fromkeys(names.split(), release)


# The names that release 4 lacks. A script that uses one ran in that release or a later one.
# newff and newcf need 6 unless building.takes_ranges says that the call has the old form.
FUNCTION_RELEASES = {
    **_since(6, "newfit newpr mapminmax mapstd removeconstantrows fixunknowns confusion"),
    **_since(6, "dividerand divideblock divideint divideind"),
    **_since(6, "plotperform plotregression plotconfusion"),
    **_since(7, "feedforwardnet fitnet patternnet cascadeforwardnet configure getwb setwb"),
    **_since(7, "perform crossentropy regression gsubtract dividetrain"),
}
FIELD_RELEASES = {  # of trainParam, performParam and the training record
    **_since(6, "showWindow showCommandLine trainInd valInd testInd"),
    **_since(6, "stop num_epochs best_epoch gradient val_fail"),
    **_since(7, "regularization normalization best_perf best_vperf best_tperf"),
    **_since(7, "trainMask valMask testMask"),
}
