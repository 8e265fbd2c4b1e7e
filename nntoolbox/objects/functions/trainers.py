"""The trainers, called by name. ``trainlm`` and ``trainc`` are with the function API."""

from collections.abc import Callable

from ...classic.trainer import called_on_network
from ...core.nargout import Outcome
from ..data.arguments import Argument
from ..network import Network
from ..trainers import TRAINERS

_DOC = """``train`` with this trainer. If the network names another, ``trainParam`` starts afresh.

MATLAB: ``[net, tr] = {name}(net, P, T, ...)``.

Parameters
----------
net : Network
*args
    P (R, Q), T (S, Q) and the rest, as for ``train``.
**kwargs
    As for ``train``.
nargout : int, optional
    1 by default.

Returns
-------
net : Network
tr : Struct

Examples
--------
>>> net = {network}
>>> net.trainFcn = '{name}'
>>> net.trainParam.epochs = 2
>>> {name}(net, [[0, 1, 2]], [[0, 1, 4]], nargout=2)[1].trainFcn
'{name}'
"""


def _trainer(name: str) -> Callable[..., Outcome]:
    def trainer(
        net: Network, *args: Argument, nargout: int | None = None, **kwargs: Argument
    ) -> Outcome:
        return called_on_network(name, (net, *args), nargout=nargout, **kwargs)

    example = "linearlayer()" if TRAINERS[name].by_rules else "feedforwardnet(2)"
    trainer.__name__ = trainer.__qualname__ = name
    trainer.__doc__ = _DOC.format(
        name=name, network="competlayer(2)" if TRAINERS[name].is_unsupervised else example
    )
    return trainer


traingd, traingdm, traingda, traingdx = map(
    _trainer, ["traingd", "traingdm", "traingda", "traingdx"]
)
trainrp, trainbr, trainscg = map(_trainer, ["trainrp", "trainbr", "trainscg"])
traincgf, traincgp, traincgb = map(_trainer, ["traincgf", "traincgp", "traincgb"])
trainbfg, trainoss = map(_trainer, ["trainbfg", "trainoss"])
trainb, trainr, trainbu, trainru = map(_trainer, ["trainb", "trainr", "trainbu", "trainru"])
