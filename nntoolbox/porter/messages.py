"""How ``run`` words an error: as a script's own ``catch`` sees it."""

from ..matlab.builtins.wording import in_matlab_terms

__all__ = ["in_matlab_terms"]
