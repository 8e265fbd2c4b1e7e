"""Why a name or a form of call cannot be ported, and what to do instead."""

import re
from collections.abc import Sequence
from keyword import iskeyword

from ...files.originals import is_toolbox_data
from ...layers.transfer_table import TRANSFERS
from ...matlab.absent import why_absent
from ..analysis.lattice import Known, May
from ..emit.names import module_name
from ..spelling import guess
from ..syntax import ast
from .context import Context

_CODES = ("delta", "init", "name", "output")
_ANGLES = {"imrotate": (1, 90), "strel": (2, 45)}  # which argument, and its step
# No function of the user's could stand in for these.
_OF_THE_LANGUAGE = re.compile(
    "evalc?|evalin|assignin|inline|run|path|exit|quit|do|until|.*unwind_.*"
)


def why_unknown(context: Context, name: str, args: list[ast.Node] | None) -> tuple[str, str]:
    """The cause and the detail. ``args`` is None after an @."""
    linker, survey, loads = context.linker, context.facts.survey, context.facts.loads
    if linker.has_file(name):
        if not linker.is_readable(name):
            return f"{name}.m cannot be read", "; mend the fault that is listed for it"
        if len(linker.definitions(name)) > 1 or linker.needed_on_path(name):
            rule = ", which must then come first in the main script, with its folder written out"
            return f"{name}.m is a script that only addpath can lead to", rule
        return f"{name}.m is a script", ", so it takes no arguments and gives no results"
    if name in survey.assigned:
        if name in ("i", "j"):
            return f"{name} is used before it has a value", " (complex numbers are not supported)"
        hint = linker.whereabouts(name)
        return f"{name} is used before it has a value", hint and f". {hint}"
    if file := linker.in_another_case(name):
        rest = ", or another function of that name; spell it as the file does"
        return f"{name} may mean {file}", rest
    if name in ("nargin", "nargout") and not context.function:
        return f"{name} has a value only inside a function", ""
    if name in ("i", "j"):
        return f"{name} has no value", ", and complex numbers are not supported"
    variables = {*survey.assigned, *loads.variables}
    variables.update(context.function.parameters if context.function else [])
    is_function, is_bare = linker.is_function(name), args == []
    if not (reason := why_absent(name)) or (
        name.lower() in map(str.lower, variables) and not is_function
    ):
        return _why_nowhere(context, name, args, guess(name, variables))
    if loads.whole and is_bare and not (is_function or is_toolbox_data(name)):
        return f"no file that is loaded holds {name}", f". If the function is meant, {reason}"
    advice = [reason, linker.whereabouts(name)]
    if not (_OF_THE_LANGUAGE.fullmatch(name.lower()) or is_toolbox_data(name)):
        advice.append(f"Or supply it {_in_python(name, args)}")
    return f"{name} is not supported", f": {'. '.join(filter(None, advice))}"


def _why_nowhere(
    context: Context, name: str, args: list[ast.Node] | None, near: str | None
) -> tuple[str, str]:
    is_variable = any(isinstance(arg, ast.Mark) for arg in args or [])
    kind = "variable" if is_variable else "function or variable" if args == [] else "function"
    advice = [hint := context.linker.whereabouts(name)]
    if context.facts.loads.whole:
        advice.insert(0, "No file that is loaded holds it")
    if kind != "function" and not (hint or context.function):
        advice.append("If an earlier step made it, name that script or data file in --with")
    if kind == "function" or not (hint or is_variable):
        advice.append(
            f"It is not built in, so put {name}.m beside the script, or supply it "
            + _in_python(name, args)
        )
    return (
        f"unknown {kind} {name}",
        f". {f'{near} ' if near else ''}{'. '.join(filter(None, advice))}",
    )


def _in_python(name: str, args: list[ast.Node] | None) -> str:
    words = [
        arg.root
        if isinstance(arg, ast.Path) and not (arg.steps or iskeyword(arg.root))
        else f"x{k}"
        for k, arg in enumerate(args or [], 1)
    ]
    if len(set(words)) < len(words):
        words = [f"x{k + 1}" for k in range(len(words))]
    own, parameters = module_name(name), "*args" if args is None else ", ".join(words)
    return f"in Python: write {own}.py beside the script, starting with def {own}({parameters}):"


def why_not(name: str, texts: Sequence[str | None], args: Sequence[Known]) -> str | None:
    """For a call that would stop the run. ``texts`` has the constant text of each argument."""
    words = [text.lower() if text else "" for text in texts]
    if name == "rand" and words in (["state"], ["twister"]):
        return (
            f"{name}('{texts[0]}') cannot be read back. To repeat the draws, seed with a number: "
            f"{name}('{texts[0]}', 1)"
        )
    if name in ("rand", "randn", "randi", "randperm") and args and args[0].may == May.STRUCT:
        return (
            f"{name} draws only from the global stream. Write RandStream.setGlobalStream(s) first, "
            "and leave the stream out here"
        )
    if name in TRANSFERS and words and words[0] and words[0] not in _CODES:
        return (
            f"{name}('{texts[0]}') is not supported; write its value out. The codes are "
            f"{', '.join(_CODES)}"
        )
    if name == "sim" and args and args[0].may == May.TEXT:
        return "sim of a Simulink model is not supported; save its signals, and load them"
    place, step = _ANGLES.get(name, (len(args), 0))
    angle = args[place].value.exact if args[place:] else None
    if angle and angle % step and (name != "strel" or words[0] == "line"):
        return f"{name} is supported only for multiples of {step} degrees"
    if name == "imfill" and not any(May.TEXT in arg.may for arg in args[1:]):
        return "imfill is supported only as imfill(BW, 'holes')"
    if name == "str2func" and words and words[0].startswith("@"):
        return f"text cannot be run as code here; write {texts[0]} without str2func and quotes"
    if name == "struct" and len(args) == 1 and args[0].may == May.OBJECT:
        return "a network cannot be made a struct; read its properties, such as net.IW"
    return None
