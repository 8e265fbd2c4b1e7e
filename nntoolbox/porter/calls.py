"""Calls of the user's functions, the toolbox and MATLAB's built-ins."""

import importlib
import inspect
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from . import rules
from .arithmetic import as_double
from .knowledge import Form, Known, May
from .scope import OTHERS, Scope
from .table import CONSTANTS, TABLE, UNSUPPORTED, Builtin
from .writing import Binding, Code, call

if TYPE_CHECKING:
    from .functions import Callee


class Call(NamedTuple):
    """A call's text, and what is known of the results that it returns."""

    text: str
    results: list[Known]
    aliases: frozenset[str] = frozenset()
    quiet: bool = False


def refused(scope: Scope, reason: str, nargout: int) -> Call:
    code = scope.refuse(reason)
    return Call(code.text, [code.known] * max(nargout, 1), quiet=True)


def translate_call(scope: Scope, name: str, args: list[Code], nargout: int) -> Call:
    """``name(args)`` for ``nargout`` results; 0 is a statement."""
    key = name.lower()  # MATLAB on Windows ignored the case of function names
    if function := scope.module.find_function(name):
        made = _user_call(scope, function, args, nargout)
    elif key in CONSTANTS:
        made = _constant(scope, key, args)
    elif key in ("double", "real", "full") and len(args) == 1:  # nothing here is complex or sparse
        code = args[0] if key == "full" else as_double(scope, args[0])
        made = Call(code.within(Binding.ATOM), [code.known], code.aliases)
    elif key in TABLE:
        made = _library_call(scope, key, TABLE[key], args, nargout)
    else:
        return refused(scope, _why_unknown(scope, name, bool(args)), nargout)
    if nargout > len(made.results):
        return refused(
            scope,
            f"too many results are asked of {name}, which gives {len(made.results)} here",
            nargout,
        )
    return made


def _why_unknown(scope: Scope, name: str, has_args: bool) -> str:
    if name.lower() in UNSUPPORTED:
        return f"{name} is not supported: {UNSUPPORTED[name.lower()]}"
    if name in scope.assigned:
        return f"{name} is used before it has a value" + " (complex numbers are not supported)" * (
            name in "ij"
        )
    if name in ("i", "j"):
        return f"{name} has no value, and complex numbers are not supported"
    if scope.program.library.find(scope.place.path, name):
        return f"{name}.m is a script, so it takes no arguments and gives no results"
    kind = "function" if has_args else "function or variable"
    return f"unknown {kind} {name}: it is not built in, and there is no {name}.m beside this file"


def _constant(scope: Scope, name: str, args: list[Code]) -> Call:
    text, known = CONSTANTS[name]
    text = scope.numpy(text[3:]) if text.startswith("np.") else text
    if not args:
        return Call(text, [known])
    if name not in ("inf", "nan", "true", "false"):
        return refused(scope, f"{name} with arguments is not supported", 1)
    return Call(
        call(scope.helper("filled"), text, *args),
        rules.filled(known.may)([a.known for a in args], 1),
    )


@cache
def _accepts(module: str, name: str, arguments: int) -> bool:
    if module == "numpy":
        return arguments == 1
    try:
        inspect.signature(getattr(importlib.import_module(module), name)).bind(*range(arguments))
    except TypeError:
        return False
    return True


def _library_call(scope: Scope, name: str, entry: Builtin, args: list[Code], nargout: int) -> Call:
    if not _accepts(entry.module, entry.name, len(args)):
        return refused(
            scope, f"{name} is not supported with this number of arguments ({len(args)})", nargout
        )
    if entry.module == "numpy":
        function, args = scope.numpy(entry.name), [as_double(scope, arg) for arg in args]
    else:
        function = scope.names.use(entry.module, entry.name)
    scope.draws |= entry.draws
    known = [arg.known for arg in args]
    results = entry.rule(known, nargout)
    usual = entry.usual or len(results)
    if name == "size":
        usual = 1 if len(args) > 1 else 0 if May.CUBE in known[0].may else 2
    asked = nargout or int(not entry.counts_zero)
    keyword = [f"nargout={asked}"] if results and asked != usual else []
    quiet = entry.quiet or results == [rules.HANDLE]
    return Call(call(function, *args, *keyword), results, quiet=quiet)


def _user_call(scope: Scope, function: "Callee", args: list[Code], nargout: int) -> Call:
    definition = function.definition
    if len(args) > len(definition.parameters) and "varargin" not in definition.parameters:
        most = len(definition.parameters)
        return refused(
            scope, f"too many arguments for {definition.name}, which takes {most}", nargout
        )
    for parameter, arg in zip(definition.parameters, args):
        scope.program.facts.allow((definition, parameter), arg.known.may)
    summary = function.summary()
    scope.draws |= summary.draws
    # The function could change a global in place while it holds that array as an argument.
    args = [
        scope.copied(arg)
        if arg.aliases & scope.globals and arg.known.form is not Form.SCALAR
        else arg
        for arg in args
    ]
    missing = (
        [] if function.counts_arguments else ["None"] * (len(definition.parameters) - len(args))
    )
    asked = nargout if function.counts_results else max(nargout, 1)
    keyword = (
        [f"nargout={asked}"] if function.takes_nargout and asked != len(definition.results) else []
    )
    aliases = (
        frozenset([OTHERS]).union(*(arg.aliases for arg in args)) if summary.shares else frozenset()
    )
    text = call(scope.module.spelling_of(function), *args, *missing, *keyword)
    return Call(text, summary.results, aliases)
