"""Calls of the toolbox whose form shows, when porting, that they would stop the run."""

from collections.abc import Sequence

from ...layers.transfer_table import TRANSFERS
from ..analysis.lattice import Known, May

_RUN_OPTIONS = {"useparallel", "usegpu", "showresources", "reduction", "checkpointfile"}
_CODES = ("delta", "init", "name", "output")


def _may_be_a_pair(first: Known, second: Known) -> bool:
    """Targets and outputs, and not errors followed by a network or by its column of weights."""
    is_weights = second.columns.is_one and not first.columns.is_one
    is_other = second.may & (May.OBJECT | May.STRUCT) or second.elements.high == 0 or is_weights
    return not is_other


def why_not(name: str, texts: Sequence[str | None], args: Sequence[Known]) -> str | None:
    """``texts`` has the constant text of each argument."""
    words = [text.lower() if text else "" for text in texts]
    if name == "rand" and words in (["state"], ["twister"]):
        return (
            f"{name}('{texts[0]}') cannot be read back. To repeat the draws, seed with a number: "
            f"{name}('{texts[0]}', 1)"
        )
    if name in ("train", "sim") and (found := _RUN_OPTIONS.intersection(words)):
        option = texts[words.index(min(found))]
        return f"the option '{option}' is not supported; leave it and its value out"
    if name == "newsom" and 0 < len(args) < 5 and args[0].columns.low > 2:
        return (
            "newsom with data first is release 6's batch map, which is not provided. "
            "newsom(minmax(P), ...) makes the map that learns sample by sample"
        )
    if name in ("mse", "sse", "mae") and len(args) == 2 and _may_be_a_pair(*args):
        return (
            f"{name}(T, Y) is ambiguous, since older releases ignore Y. Write {name}(T - Y) for "
            f"the error of Y, or {name}(E) alone"
        )
    if name in TRANSFERS and words and words[0] and words[0] not in _CODES:
        return (
            f"{name}('{texts[0]}') is not supported; write its value out. The codes are "
            f"{', '.join(_CODES)}"
        )
    if name == "str2func" and words and words[0].startswith("@"):
        return f"text cannot be run as code here; write {texts[0]} without str2func and quotes"
    if name == "struct" and len(args) == 1 and args[0].may == May.OBJECT:
        return "a network cannot be made a struct; read its properties, such as net.IW"
    return None
