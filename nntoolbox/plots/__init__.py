"""Plots. Importing these modules does not import matplotlib; drawing does."""

import sys

sys.modules[f"{__name__}.figures"] = sys.modules["nntoolbox"]  # as 0.2.0's pickled handles name it
