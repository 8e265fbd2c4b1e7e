"""Rules for network objects, and for the scaling that came with them."""

from ....catalogue import CONSTRUCTORS
from ..lattice import ANYTHING, NETWORK, Known, May, matrix, scalar, struct
from ..spans import ONE
from .kinds import Args
from .table import gives, rule

MAKE_NETWORKS = " ".join(
    [*CONSTRUCTORS, "init revert configure setx setwb train adapt removedelay adddelay sp2narx"]
)
_STRUCT = struct({}, closed=False)

gives(MAKE_NETWORKS, NETWORK)
gives("train", NETWORK, _STRUCT)
gives("getx getwb", matrix(columns=ONE))
gives("perform", scalar(numpy=False))
gives("premnmx prestd", *[matrix()] * 6)
gives("postmnmx poststd prepca", matrix(), matrix())
gives("tramnmx trastd trapca", matrix())


@rule("closeloop openloop")
def _switched(args: Args, nargout: int) -> list[Known]:
    return [NETWORK, ANYTHING, ANYTHING][: 3 if len(args) > 1 or nargout > 1 else 1]


@rule("sim")
def _simulated(args: Args, nargout: int) -> list[Known]:
    """Cells give cells, and a Hopfield network takes a count in place of its inputs."""
    return [matrix()] if all(arg.may in May.USUAL | May.CUBE for arg in args[1:]) else []


@rule("mapminmax mapstd")
def _mapped(args: Args, nargout: int) -> list[Known]:
    if args and args[0].may in May.USUAL:
        return [matrix(args[0].rows, args[0].columns), _STRUCT]
    if len(args) == 3 and args[0].may == May.TEXT and args[1].may in May.USUAL | May.CUBE:
        return [matrix(args[1].rows, args[1].columns)]  # 'apply' or 'reverse'
    return []
