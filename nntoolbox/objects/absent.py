"""The toolbox's own names that are not here, each with what to do instead."""

from ..files.originals import is_toolbox_data, why_not_included

_REASONS = {
    "make the network with newff or its kin, and assign net.IW, net.LW and net.b": "nnt2ff nnt2p "
    "nnt2lin nnt2c nnt2som nnt2hop nnt2rb nnt2elm nnt2lvq",
    "it cannot be called directly; init(net) gives new starting weights": "initnw initlay initwb",
}
_ABSENT = {name: reason for reason, names in _REASONS.items() for name in names.split()}


def why_not_provided(name: str) -> str | None:
    return why_not_included(name) if is_toolbox_data(name) else _ABSENT.get(name.lower())
