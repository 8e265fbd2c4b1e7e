"""The toolbox's own names that are not here, each with what to do instead."""

from ..files.originals import is_toolbox_data, why_not_included

_FORERUNNERS = {
    "perceptron": "newp(minmax(P), S)",
    "linearlayer": "newlin(minmax(P), S, delays, lr)",
    "competlayer": "newc(minmax(P), S)",
    "lvqnet": "newlvq(minmax(P), S, shares)",
    "selforgmap": "newsom(minmax(P), [rows columns])",
}
_REASONS = {
    "the plots of the batch map are not provided. For a map from newsom, use "
    "plotsom(net.IW{1,1}, net.layers{1}.distances)": "plotsomhits plotsomtop plotsompos "
    "plotsomnd plotsomnc plotsomplanes",
    "make the network with newff or its kin, and assign net.IW, net.LW and net.b": "nnt2ff nnt2p "
    "nnt2lin nnt2c nnt2som nnt2hop nnt2rb nnt2elm nnt2lvq",
    "it cannot be called directly. Put its name in net.trainFcn, and call train": "traingd "
    "traingdm traingda traingdx trainrp trainscg trainbfg trainoss traincgf traincgp traincgb "
    "trainbr trainb trainr",
    "it cannot be called directly; init(net) gives new starting weights": "initnw initlay initwb",
}
_ABSENT = {
    **{name: reason for reason, names in _REASONS.items() for name in names.split()},
    **{
        name: f"its digits are not known well enough. Use the older {form}, whose training differs"
        for name, form in _FORERUNNERS.items()
    },
}


def why_not_provided(name: str) -> str | None:
    return why_not_included(name) if is_toolbox_data(name) else _ABSENT.get(name.lower())
