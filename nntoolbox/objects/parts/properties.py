"""The names of a network's properties. Plain data."""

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


def _all(names: str, gives: str, subscripts: int = 0, part: str = "") -> dict[str, Property]:
    return dict.fromkeys(names.split(), Property(gives, subscripts, part))


_ANY_PART = _all("userdata", "value")
_NAMED = _ANY_PART | _all("name", "text")
_PORT = (
    _NAMED
    | _all("size", "number")
    | _all("range", "matrix")
    | _all("processedSize", "number")
    | _all("processedRange", "matrix")
    | _all("processFcns processSettings", "cell")
    | _all("processParams", "parameters", 1)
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
    | _all("input", "part", 0, "input")
    | _all("output", "part", 0, "output")
    | _all("numInputs numLayers numOutputs numTargets numInputDelays numLayerDelays", "number")
    | _all("numWeightElements", "number")
    | _all("biasConnect inputConnect layerConnect outputConnect targetConnect", "matrix")
    | _all("trainFcn performFcn initFcn adaptFcn", "text")
    | _all("trainParam performParam adaptParam initParam", "parameters")
    | _all("divideFcn", "text")
    | _all("divideParam", "parameters")
    | _all("plotFcns", "cell")
    | _all("divideMode derivFcn", "text")
    | _all("numFeedbackDelays", "number")
    | _all("sampleTime", "value")
    | _all("efficiency", "parameters"),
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
