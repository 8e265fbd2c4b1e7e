"""MATLAB's own functions, by topic."""

import sys

# Handles that 0.2.0 pickled name their functions in these modules.
_FORMER = (
    "angles catching cells classes clusters correlation counting datafiles echo elementwise "
    "factorizations fileio folders formatting importing integers internals keyboard making "
    "mapping matrices messages moments normalizing patterned patterns polynomials random "
    "rearranging reductions scanning searching sets signals sizes sorting special statistics "
    "strings structs timing typed ufuncs wording"
)
for _module in _FORMER.split():
    sys.modules[f"{__name__}.{_module}"] = sys.modules["nntoolbox.matlab"]
