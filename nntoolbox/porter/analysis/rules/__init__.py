"""What is known of a built-in's results, given what is known of its arguments.

Most built-ins declare one of the ``kinds``; a rule here is for those that need a computation of
their own. Both are optional: without one, a result may be anything, and the code after it uses
helpers. A rule must never claim too much, since the translation of later operators rests on it. A
test holds each to the real function.
"""

from . import general, objects, toolbox  # noqa: F401  they register their rules
from .table import RULES, results_of, role_of

__all__ = ["RULES", "results_of", "role_of"]
