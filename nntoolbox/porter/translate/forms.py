"""Calls of the toolbox whose form shows, when porting, that they would stop the run."""

from collections.abc import Sequence

from ...layers.transfer_table import TRANSFERS
from ..analysis.lattice import Known, May

_CODES = ("delta", "init", "name", "output")


def why_not(name: str, texts: Sequence[str | None], args: Sequence[Known]) -> str | None:
    """``texts`` has the constant text of each argument."""
    words = [text.lower() if text else "" for text in texts]
    if name == "rand" and words in (["state"], ["twister"]):
        return (
            f"{name}('{texts[0]}') cannot be read back. To repeat the draws, seed with a number: "
            f"{name}('{texts[0]}', 1)"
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
