"""Why a name or a form of call cannot be ported, and what to do instead."""

from collections.abc import Sequence

from ...files.originals import is_toolbox_data
from ...layers.transfer_table import TRANSFERS
from ...matlab.absent import why_absent
from ..analysis.lattice import Known, May
from ..spelling import guess
from .context import Context

_CODES = ("delta", "init", "name", "output")


def why_unknown(context: Context, name: str, has_args: bool) -> tuple[str, str]:
    """The cause and the detail."""
    linker, survey, loads = context.linker, context.facts.survey, context.facts.loads
    if linker.has_file(name):
        if len(linker.definitions(name)) > 1 or linker.needed_on_path(name):
            rule = ", which must then come first in the main script, with its folder written out"
            return f"{name}.m is a script that only addpath can lead to", rule
        return f"{name}.m is a script", ", so it takes no arguments and gives no results"
    if name in survey.assigned:
        also = " (complex numbers are not supported)" if name in ("i", "j") else ""
        return f"{name} is used before it has a value", also
    if file := linker.in_another_case(name):
        rest = ", or another function of that name; spell it as the file does"
        return f"{name} may mean {file}", rest
    if name in ("nargin", "nargout") and not context.function:
        return f"{name} has a value only inside a function", ""
    if name in ("i", "j"):
        return f"{name} has no value", ", and complex numbers are not supported"
    variables = {*survey.assigned, *loads.variables}
    variables.update(context.function.parameters if context.function else [])
    is_function = linker.is_function(name)
    if (reason := why_absent(name)) and (
        is_function or name.lower() not in map(str.lower, variables)
    ):
        if loads.whole and not (has_args or is_function or is_toolbox_data(name)):
            return f"no file that is loaded holds {name}", f". If the function is meant, {reason}"
        return f"{name} is not supported", f": {reason}"
    cause = f"unknown function {name}" if has_args else f"unknown function or variable {name}"
    loaded = ", no file that is loaded holds it" if loads.whole else ""
    missing = f"it is not built in{loaded}, and there is no {name}.m beside this file"
    if near := guess(name, variables):
        return cause, f". {near} Otherwise {missing} or in a folder of addpath"
    return cause, f": {missing}. Put it there, or name its folder in addpath"


def why_not(name: str, texts: Sequence[str | None], args: Sequence[Known]) -> str | None:
    """For a call that would stop the run. ``texts`` has the constant text of each argument."""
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
