"""The forms in which integer classes are made and left."""

from dataclasses import replace

from ...core.integers import CLASSES
from ...files.paths import TEXT_SUFFIXES
from ..analysis.lattice import May
from ..analysis.rules.kinds import as_numbers
from ..emit.code import Code, call
from ..syntax import ast
from .calls import Call, Site, library_call, special
from .context import Context

_TAKE_A_CLASS = ("zeros", "ones", "eye", "randi", "nan", "inf")
# The toolbox takes integers as doubles. MATLAB's mostly refused them, but these computed in them.
_WOULD_SATURATE = ("gadd", "gsubtract", "gmultiply", "gdivide", "sumsqr", "meansqr", "sse", "mse")


def expects_integers(context: Context) -> bool:
    """Whether this scope shows that it works on integers.

    Elsewhere a value is checked to be doubles where that makes for plainer and quicker code.
    """
    return context.facts.uses.makes_integers or context.facts.loads.holds_integers


def as_argument(context: Context, builtin: str, x: Code) -> Code:
    """``x`` without its class, where the built-in drops it."""
    if May.TYPED not in x.known.may or x.is_spread:
        return x
    if builtin == "double":
        text = call(context.names.helper("double"), x)
    elif builtin in _WOULD_SATURATE and x.known.is_plain and expects_integers(context):
        text = call(context.names.helper("operand"), x, "strict=True")
    else:
        return x
    known = replace(as_numbers(x.known), bits=0, numpy=True, paired=True)
    return Code(text, known, aliases=x.aliases)


@special("importdata")
def _importing(site: Site) -> Call | None:
    """Unless the file is plainly no MAT-file."""
    name = (site.texts[0] or "").lower() if site.nodes else ""
    if name.endswith((*TEXT_SUFFIXES, ".xls", ".xlsx")):
        return None
    return library_call(site, site.args(), "native=True")


def with_cast(context: Context, path: ast.Path) -> tuple[str, list[ast.Node]]:
    """A call's name and arguments, with ``zeros(n, 'uint8')`` as ``cast(zeros(n), 'uint8')``.

    So ``zeros`` itself gives no integers, whatever its arguments turn out to be.
    """
    name, args = path.root, path.args
    if name in ("rand", "randn") and args and ast.text_of(args[-1]) == "double":
        return name, args if context.linker.has_file(name) else args[:-1]
    if name.lower() not in _TAKE_A_CLASS or any(map(context.linker.has_file, (name, "cast"))):
        return name, args
    match args:
        case [*sizes, ast.String(text="like"), _] if expects_integers(context):
            pass
        case [*sizes, ast.String(text=word)] if word in CLASSES:
            pass
        case [*sizes, ast.Path(root="class", args=[_])] if not context.variables.read("class"):
            pass
        case _:
            return name, args
    return "cast", [ast.Path(name, [ast.Parens(sizes)]), *args[len(sizes) :]]
