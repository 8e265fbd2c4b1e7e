"""The network object of 1998 on, with its scaling and scoring."""

import sys

# Handles that 0.2.0 pickled name their functions in these modules.
_FORMER = (
    "adaption constructors division families families.competitive families.linear families.radial "
    "families.recurrent learning mapping operations performance pieces plotting releases scaling "
    "scoring sequences topology training"
)
for _module in _FORMER.split():
    sys.modules[f"{__name__}.{_module}"] = sys.modules["nntoolbox"]
