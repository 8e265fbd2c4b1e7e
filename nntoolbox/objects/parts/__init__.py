"""A network's data under MATLAB's names. Users' pickles name the parts here."""

from .layers import LayerPart
from .ports import InputPart, OutputPart
from .weights import BiasPart, WeightPart

__all__ = ["BiasPart", "InputPart", "LayerPart", "OutputPart", "WeightPart"]
