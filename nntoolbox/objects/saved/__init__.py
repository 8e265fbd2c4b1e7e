"""Networks in MAT-files.

``own`` is this package's format. ``reading`` and ``rewriting`` deal with MATLAB's objects.
Each ValueError goes on from the name of the variable: "net holds ...".
"""

from ...core.containers import Struct
from ...core.errors import warn
from ...files.mat.classes import register_class, register_foreign_class, register_modern_class
from ...files.mat.instances import Instance
from ..network import Network, model_of
from . import own
from .reading import Imported, read_object
from .rewriting import rewritten


def _write(net: Network) -> Struct | Instance:
    model = model_of(net)
    if not isinstance(model, Imported):
        return own.write(model)
    if instance := rewritten(model):
        return instance
    fields = own.write(model)
    warn(
        "this network came from MATLAB, but more than its weights and training settings has "
        "changed. It is saved whole in nntoolbox's own format, which MATLAB cannot run"
    )
    return fields


register_class("nntoolbox_network", Network, lambda fields: Network(own.read(fields)), _write)
register_foreign_class("network", lambda fields, origin: Network(read_object(fields, origin)))
for _settings in ("Param", "Setting"):
    register_modern_class(f"nnet{_settings}", lambda fields: fields["values"])
for _part in ("Input", "Output", "Layer", "Bias", "Weight"):  # release 7.0's
    register_modern_class(f"nnet{_part}", lambda fields: fields)
