"""Calls of the user's functions, the toolbox and MATLAB's built-ins."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

from ...catalogue import CONSTRUCTORS
from ...files.originals import is_toolbox_data
from ...matlab.registry import BUILTINS, EVERYDAY, Builtin
from ..analysis.lattice import ANYTHING, Form, Known, May, elementwise
from ..analysis.networks import USE_NETWORKS
from ..analysis.rules import results_of
from ..emit.code import Code, call, literal
from ..syntax import ast
from .context import Context, Summary
from .operators import as_double
from .refusals import why_not, why_unknown
from .subscripts import shared_with

_METHODS = ("adapt", "configure", "init", "perform", "sim", "train", "view")  # of a network
_MOST_FOLLOWED = 30_000  # nodes for one script or function, which take about two seconds


class Call(NamedTuple):
    """A call's text, and what is known of the results that it returns."""

    text: str
    results: list[Known]
    aliases: frozenset[str] = frozenset()
    quiet: bool = False
    may_give_nothing: bool = False  # as a statement
    test: str = ""
    nonzeros: str = ""
    ones: tuple[Code, ...] = ()

    def first(self) -> Code:
        return Code(
            self.text,
            self.results[0],
            aliases=self.aliases,
            test=self.test,
            nonzeros=self.nonzeros,
            ones=self.ones,
        )


@dataclass(frozen=True)
class Site:
    """``name(nodes)`` for ``nargout`` results; 0 is a statement."""

    context: Context
    name: str
    nodes: list[ast.Node]
    nargout: int
    arguments: Callable[[list[ast.Node], str], list[Code]]  # translates nodes for a named function

    @property
    def key(self) -> str:
        return self.name.lower()  # MATLAB on Windows ignored the case of function names

    @property
    def texts(self) -> list[str | None]:
        return [*map(ast.text_of, self.nodes)]

    def args(self) -> list[Code]:
        return self.arguments(self.nodes, self.key)

    def refused(self, cause: str, detail: str = "") -> Call:
        text = self.context.refuse(cause, detail).text
        return Call(text, [ANYTHING] * max(self.nargout, 1), quiet=True)


Special = Callable[[Site], Call | None]
SPECIALS: dict[str, Special] = {}


def special(names: str) -> Callable[[Special], Special]:
    """Register a translation of its own for these built-ins. With None it declines."""

    def register(translate: Special) -> Special:
        SPECIALS.update(dict.fromkeys(names.split(), translate))
        return translate

    return register


def translate_call(site: Site) -> Call:
    context = site.context
    if context.linker.differs_in(context.diagnostics.place.path, site.name):
        return site.refused(
            f"{site.name} means one function in this script, and another in the file that calls "
            "it. Rename one of them"
        )
    is_method = _is_method(site)
    if not is_method and (function := context.linker.function(site.name)):
        made = _if_on_path(site, _user_call(site, function))
    elif not is_method and context.linker.has_file(site.name):
        return site.refused(*why_unknown(context, site.name, site.nodes))
    elif site.key in SPECIALS and (own := SPECIALS[site.key](site)):
        made = own
    elif site.key in BUILTINS and not _is_meant_as_variable(site):
        made = library_call(site, site.args())
    elif is_toolbox_data(site.key) and not site.nodes and context.linker.data_file(site.key):
        count, reader = max(site.nargout, 1), context.names.use("nntoolbox", "load_dataset")
        made = Call(call(reader, f'"{site.key}"', f"nargout={count}"), [ANYTHING] * 2)
    elif same := _from_octave(site):
        made = translate_call(same)
    elif _is_tried_too_soon(site):
        return Call(_missing(site), [ANYTHING] * max(site.nargout, 1))
    else:
        site.args()  # what is wrong with them is reported too
        return site.refused(*why_unknown(context, site.name, site.nodes))
    if site.nargout > len(made.results):
        most = len(made.results)
        return site.refused(f"too many results are asked of {site.name}, which gives {most} here")
    return made


def _is_method(site: Site) -> bool:
    """MATLAB gives a network to the toolbox's ``train``, even beside a file ``train.m``."""
    linker = site.context.linker
    if not (site.name in _METHODS and site.nodes and linker.has_file(site.name)):
        return False
    if linker.is_local(site.name):
        return False
    match site.nodes[0]:
        case ast.Path(root=name, steps=[]) if variable := site.context.variables.read(name):
            if variable.known.part == "network":
                return True
    return linker.definitions(site.name) == [None]  # a script, which takes no arguments


def _from_octave(site: Site) -> Site | None:
    """Octave's names for what MATLAB has too. Some are common for variables, so they come last."""
    match site.name, site.nodes:
        case _ if site.name in site.context.facts.survey.assigned:
            return None
        case "printf", _:
            return replace(site, name="fprintf")
        case "puts" | "fputs", [*file, words]:
            return replace(site, name="fprintf", nodes=[*file, ast.String("%s"), words])
        case "fdisp", [ast.Path(root="stdout"), shown]:
            return replace(site, name="disp", nodes=[shown])
        case "rows" | "columns", [matrix] if not isinstance(matrix, (ast.Number, ast.Mark)):
            dimension = ast.Number("1" if site.name == "rows" else "2")
            return replace(site, name="size", nodes=[matrix, dimension])
    return None


def _is_meant_as_variable(site: Site) -> bool:
    if site.key not in EVERYDAY:
        return False
    picks = any(isinstance(node, ast.Mark) for node in site.nodes)
    return picks or site.name != site.key or not BUILTINS[site.key].accepts(len(site.nodes))


def _missing(site: Site) -> str:
    names = site.context.names
    return call(names.helper("needed"), call(names.helper("Unset"), literal(site.name)))


def _if_on_path(site: Site, made: Call) -> Call:
    """A ``try`` may be there to find out whether a function's folder has been added."""
    context = site.context
    if not (
        context.variables.flow.in_try and (folders := context.linker.needed_on_path(site.name))
    ):
        return made
    if context.linker.is_function(site.name):
        return made
    test = call(context.names.helper("is_on_path"), *map(literal, folders))
    return made._replace(text=f"({made.text} if {test} else {_missing(site)})")


def _is_tried_too_soon(site: Site) -> bool:
    """As in ``try, lr; catch, lr = 0.1; end``."""
    context = site.context
    is_variable = site.name in context.facts.survey.assigned - {"i", "j"}
    return is_variable and context.variables.flow.in_try and not site.nodes


def spelling_of(context: Context, entry: Builtin) -> str:
    context.draws |= entry.draws
    context.linker.calls(entry.name)
    if entry.module == "nntoolbox.matlab":
        return context.names.helper(entry.name)
    return context.names.use(entry.module, entry.name)


def library_call(site: Site, args: list[Code], *keywords: str) -> Call:
    context, entry, nargout = site.context, BUILTINS[site.key], site.nargout
    is_spread = any(arg.is_spread for arg in args)
    if any(isinstance(node, ast.Mark) and node.text == ":" for node in site.nodes):
        return site.refused(f"{site.name} is a function here, so it takes no ':'")
    if not is_spread and (reason := why_not(site.key, site.texts, [arg.known for arg in args])):
        return site.refused(reason)
    if not (is_spread or entry.accepts(len(args))):
        forms = f"help({entry.module}.{entry.name}) gives its forms"
        return site.refused(
            f"{site.name} is not supported with this number of arguments ({len(args)}); {forms}"
        )
    if entry.check and not is_spread and (reason := entry.check(site.texts, nargout)):
        return site.refused(reason)
    for text in site.texts[3 * (site.key == "newp") :] if site.key in USE_NETWORKS else []:
        if reason := why_no_rule(context, text):
            return site.refused(reason)
    if own := _hidden_default(site, args):
        return site.refused(
            f"{site.name} would take your own {own}.m for its layers, which is not supported. "
            f"Rename that file; to use it, put its new name in net.layers{{i}}.transferFcn"
        )
    for text in site.texts if site.key in USE_NETWORKS else []:
        if text and text.lower() in ("usegpu", "useparallel", "showresources"):
            context.linker.passes_over(repr(text), context.diagnostics.place)
    ruled = [] if is_spread else results_of(entry.name, [arg.known for arg in args], nargout)
    if entry.numpy and ruled and len(args) == 1:
        return _numpy_call(context, entry, args[0], ruled[0].may & ~May.CUBE)
    most = entry.results
    if most is None:
        most = len(ruled) or max(nargout, 1)
    results = [*ruled, *[ANYTHING] * most][:most]
    asked = nargout or int(not entry.counts_zero)
    usual = _usual_results(entry, args, ruled)
    keyword = [f"nargout={asked}"] if entry.takes_nargout and asked != usual else []
    text = call(spelling_of(context, entry), *args, *keyword, *keywords)
    is_seeding = site.key in ("rand", "randn") and len(args) == 2 and bool(site.texts[0])
    return Call(text, results, quiet=entry.quiet or is_seeding, may_give_nothing=asked == 0)


def why_no_rule(context: Context, text: str | None) -> str | None:
    """Why a network cannot be given this name, where no transfer function may stand."""
    if not (text and any(context.linker.definitions(text))):
        return _why_no_trainer(text) if text and re.fullmatch("train(?!ing)[a-z]+", text) else None
    return (
        f"{text} would be your own {text}.m, but a network takes only your transfer functions. "
        "To use the toolbox's, rename that file"
    )


def _why_no_trainer(name: str) -> str | None:
    from ...objects.trainers import TRAINERS  # only scripts with networks need it loaded

    if name in (*TRAINERS, "trains"):  # which adapt takes
        return None
    return f"the trainer {name} is not supported; there are {', '.join(TRAINERS)}"


def _hidden_default(site: Site, args: list[Code]) -> str | None:
    """A transfer function that a new network takes unasked, if the user has one of that name."""
    if any(arg.known.may == May.CELL for arg in args[2:]) or (site.key == "newp" and args[2:]):
        return None
    usual = CONSTRUCTORS[site.key].transfers if site.key in CONSTRUCTORS else ()
    return next(filter(site.context.linker.has_file, usual), None)


def _usual_results(entry: Builtin, args: list[Code], ruled: list[Known]) -> int | None:
    """How many it gives without ``nargout=``, if that can be told."""
    if not entry.gives_all:
        return 1
    if entry.name == "size":
        return 1 if len(args) > 1 else 2 if ruled and May.CUBE not in args[0].known.may else None
    return entry.results or len(ruled) or None


def _numpy_call(context: Context, entry: Builtin, x: Code, may: May) -> Call:
    """NumPy would give one of its own integers for an int, and those overflow in silence."""
    names = context.names
    x = as_double(names, x)
    known = replace(elementwise(x.known, x.known, may), numpy=True)
    if x.known.bits and entry.name == "abs":
        kept = replace(known, whole=x.known.whole, bits=x.known.bits, numpy=False)
        return Call(call(names.python("abs"), x), [kept])
    if x.known.bits and entry.name in ("floor", "ceil", "fix", "sign"):
        is_scalar = x.known.form is Form.SCALAR
        x = Code(call(names.python("float") if is_scalar else names.helper("double"), x), x.known)
    return Call(call(names.numpy(entry.numpy), x), [known])


def reach(context: Context, function: Summary) -> None:
    """Note what the function does beside giving its results."""
    context.draws |= function.draws
    if function.clears_globals:
        context.clears_globals = True
        context.variables.doubt_links()


def _user_call(site: Site, function: Summary) -> Call:
    context, definition, nargout = site.context, function.definition, site.nargout
    args = site.arguments(site.nodes, "")
    is_open = definition.parameters[-1:] == ["varargin"]
    fixed = len(definition.parameters) - is_open
    is_spread = any(arg.is_spread for arg in args)
    if len(args) > fixed and not (is_open or is_spread):
        return site.refused(f"too many arguments for {definition.name}, which takes {fixed}")
    reach(context, function)
    missing = 0 if is_spread else (function.needed if function.has_defaults else fixed) - len(args)
    results, usual = function.results, len(function.results)
    if function.results_for and not (is_spread or context.is_trial):
        given = (arg.known.stored().each_span(lambda span: span.before(0)) for arg in args)
        if nargout and args and context.followed + function.size < _MOST_FOLLOWED:
            context.followed += function.size
            results = function.results_for(tuple(given))
    if definition.results[-1:] == ["varargout"]:
        results, usual = [*results[:-1], *[ANYTHING] * max(nargout, 1)], 1
    keyword = [f"nargout={nargout}"] if function.takes_nargout and nargout != usual else []
    text = call(function.spelling, *args, *[context.names.helper("unset")] * missing, *keyword)
    aliases = shared_with(args) if function.shares else frozenset()
    return Call(text, results, aliases, may_give_nothing=function.takes_nargout)
