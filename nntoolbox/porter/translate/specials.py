"""Built-ins that have a translation of their own. Each may decline, and is then called as usual."""

import math
import sys
from dataclasses import replace

from ...matlab.absent import ABSENT
from ...matlab.registry import BUILTINS, DRAW_IF_ASKED
from ..analysis.lattice import (
    ANYTHING,
    STRING,
    TEXT_FILE,
    TRUTH,
    Known,
    May,
    integer,
    of_shape,
    scalar,
    simplified,
    struct,
    typed_like,
)
from ..analysis.loads import FileCommand
from ..analysis.quoted import ADD, COMPARE, MAKE
from ..analysis.rules.general import filled
from ..analysis.spans import exactly
from ..emit.code import Binding, Code, call, literal
from ..syntax import ast
from .calls import Call, Site, library_call, special, spelling_of, translate_call
from .context import Context
from .literals import text
from .operators import as_double
from .paths import is_plain_field

_NUMBER = scalar(numpy=False)
# name: its text, with {np} for NumPy, and what is known of it
CONSTANTS: dict[str, tuple[str, Known]] = {
    "pi": ("{np}.pi", scalar(exactly(math.pi), numpy=False)),
    "inf": ("{np}.inf", _NUMBER),
    "nan": ("{np}.nan", _NUMBER),
    "eps": ("{np}.spacing(1.0)", scalar(exactly(sys.float_info.epsilon))),
    "realmax": (repr(sys.float_info.max), _NUMBER),
    "realmin": (repr(sys.float_info.min), _NUMBER),
    "true": ("True", TRUTH),
    "false": ("False", TRUTH),
}


@special(" ".join(CONSTANTS))
def _constant(site: Site) -> Call:
    names, (template, known) = site.context.names, CONSTANTS[site.key]
    spelt = template.format(np=names.use("numpy"))
    if not site.nodes:
        return Call(spelt, [known])
    args = site.args()
    if site.key in ("inf", "nan", "true", "false"):
        shape = filled([arg.known for arg in args], known.may)
        return Call(call(names.helper("filled"), spelt, *args), [shape])
    if site.key == "eps" and len(args) == 1 and args[0].known.may != May.TEXT:
        size = call(names.numpy("abs"), call(names.helper("operand"), *args))
        known = typed_like(Known(may=May.NUMBER | May.CUBE, bits=0), args[0].known)
        return Call(call(names.numpy("spacing"), size), [known])
    return site.refused(f"{site.name} is supported only for doubles, with no argument")


@special("double real full gpuarray gather")
def _unchanged(site: Site) -> Call | None:
    """Nothing here is complex, sparse or on a GPU."""
    if len(site.nodes) != 1 or (x := site.args()[0]).is_spread:
        return None
    code = as_double(site.context.names, x) if site.key in ("double", "real") else x
    return Call(code.within(Binding.ATOM), [code.known], code.aliases)


@special("abs")
def _size_of_eigenvalues(site: Site) -> Call | None:
    """``abs(eig(W))`` is real even where ``eig(W)`` is not."""
    context = site.context
    match site.nodes:
        case [ast.Path(root="eig", args=[_] as inner, is_call_like=True)]:
            if not context.is_users("eig"):
                made = call(context.names.helper("abs_eig"), *site.arguments(inner, "eig"))
                return Call(made, [simplified(may=May.NUMBER)])
    return None


@special("load")
def _loaded(site: Site) -> Call | None:
    """``x = load(file)``, where the file shows what that gives."""
    names, loads = site.context.names, site.context.facts.loads
    if len(site.nodes) != 1 or not (name := site.texts[0]) or name.startswith("-"):
        return None
    load = FileCommand(site.nodes[0], [], [])
    if loads.is_text(load, name):
        return Call(call(names.helper("load_matrix"), literal(name)), [TEXT_FILE])
    used = site.context.facts.survey.fields
    fields = {n: of_shape(shape) for n, shape in loads.matrices(load).items() if n in used}
    made = call(names.helper("load_struct"), *map(literal, [name, *fields]))
    return Call(made, [struct(fields, closed=False)]) if fields else None


@special("feval")
def _feval(site: Site) -> Call | None:
    name = site.texts[0] if site.nodes else None
    if not (name and name.isidentifier()):
        return None
    return translate_call(replace(site, name=name, nodes=site.nodes[1:]))


@special("tansig logsig purelin")
def _name_of_slope(site: Site) -> Call | None:
    """Release 4's ``logsig('deriv')``."""
    if site.texts != ["deriv"]:
        return None
    name = text(f"d{site.key}")
    return Call(name.text, [name.known])


@special("display")
def _display(site: Site) -> Call | None:
    match site.nodes:
        case [ast.Path(root=name, steps=[])]:
            return library_call(site, [*site.args(), text(name)])
    return None


@special("fprintf sprintf input")
def _template(site: Site) -> Call | None:
    """The template as a Python user would write it, where that means the same."""
    if not (site.nodes and isinstance(site.nodes[0], ast.String)):
        return None
    plain = site.nodes[0].text.replace("\\n", "\n").replace("\\t", "\t")
    return None if "\\" in plain else library_call(site, [text(plain), *site.args()[1:]])


@special("struct")
def _struct(site: Site) -> Call | None:
    """One struct with plain names. A cell among the values would make an array of them."""
    variables, fields = site.context.variables, site.texts[::2]
    if (
        len(site.nodes) % 2
        or not all(map(is_plain_field, fields))
        or len(set(fields)) < len(fields)
    ):
        return None
    values = site.args()[1::2]
    if any(May.CELL in value.known.may for value in values):
        return None
    pairs = [f"{name}={variables.copied(value)}" for name, value in zip(fields, values)]
    known = struct({str(name): value.known for name, value in zip(fields, values)}, closed=True)
    return Call(call(site.context.names.helper("Struct"), *pairs), [known])


def _found_by_name(context: Context, name: str, kind: str | None, on_disk: str) -> str:
    """What ``exist`` gives for a name that is no variable. The .m files may be gone by then."""
    linker, stem = context.linker, name.removesuffix(".m")
    is_constant = name in (*CONSTANTS, "Inf", "NaN", "i", "j")
    otherwise = on_disk
    if is_constant and kind != "file":
        otherwise = "5.0"
    elif is_constant or (name.islower() and linker.is_function(name) and name not in ABSENT):
        otherwise = on_disk if name in ("stdout", "stderr") else "2.0"
    if not linker.has_file(stem):
        return otherwise
    if folders := linker.needed_on_path(stem):
        test = call(context.names.helper("is_on_path"), *map(literal, folders))
        return f"(2.0 if {test} else {otherwise})"
    return "2.0"


@special("addpath")
def _add_folders(site: Site) -> Call | None:
    if not site.context.linker.is_computed(site.nodes, site.context.diagnostics.place.path):
        return None
    return library_call(site, [*site.args(), Code("computed=True", TRUTH)])


@special("exist")
def _exist(site: Site) -> Call:
    context, names = site.context, site.context.names
    name, kind = [*site.texts, None, None][:2]
    if name == "OCTAVE_VERSION":
        return Call("0.0", [_NUMBER])
    if len(site.nodes) not in (1, 2) or (
        len(site.nodes) == 2 and kind not in ("var", "file", "dir")
    ):
        return site.refused("exist is supported as exist(name), or with 'var', 'file' or 'dir'")
    if name is None and kind not in ("file", "dir"):
        return site.refused("exist needs a quoted name for a variable; for a file, add 'file'")
    found = call(names.helper("exist_file"), site.args()[0])
    if kind == "dir":
        return Call(f"(7.0 * ({found} == 7))", [_NUMBER])
    if name:
        found = _found_by_name(context, name, kind, found)
    if name and kind != "file" and context.variables.read(name):
        is_set = call(names.helper("has_value"), context.variables.read_or_unset(name))
        if kind == "var":
            return Call(call(names.python("float"), is_set), [_NUMBER], test=is_set)
        return Call(f"(1.0 if {is_set} else {found})", [_NUMBER])
    return Call("0.0" if kind == "var" else found, [_NUMBER])


@special("stdout stderr")
def _stream(site: Site) -> Call:
    """Octave's names for the files 1 and 2, which scripts for both programs mention."""
    number = 1 if site.key == "stdout" else 2
    return Call(str(number), [integer(exactly(number))])


@special("flops")
def _flops(site: Site) -> Call:
    """MATLAB stopped counting operations with release 6. None are counted here either."""
    return Call("0", [integer(exactly(0))], quiet=bool(site.nodes))


@special("gcp parpool annotation nnmatlab nnmex nnsimple nn7 getframe moviein audioplayer")
def _of_no_use(site: Site) -> Call:
    """What is kept only to be passed to another line that changes no result."""
    site.context.linker.passes_over(site.name, site.context.diagnostics.place)
    is_frame = site.key in ("getframe", "moviein")
    code = Code("0.0", _NUMBER) if is_frame else site.context.empty()
    return Call(code.text, [code.known], quiet=True)


@special(f"{MAKE} {ADD} {COMPARE}")
def _of_strings(site: Site) -> Call:
    name = {MAKE: "string", ADD: "add_text", COMPARE: "same_text"}[site.name]
    return Call(call(site.context.names.helper(name), *site.args()), [ANYTHING])


@special("error warning")
def _from_catalogue(site: Site) -> Call | None:
    """``error(message('lab:few'))``. MATLAB's own catalogue has the words, so the name is shown."""
    match site.nodes:
        case [ast.Path(root="message", args=[ast.String() as name, *_])]:
            if not site.context.is_users("message"):
                return library_call(site, [text(name.text), text("%s"), text(name.text)])
    return None


@special("mfilename")
def _file_name(site: Site) -> Call:
    context = site.context
    file = context.diagnostics.place.path.with_suffix("")
    if not site.nodes:
        return Call(literal(file.name), [STRING])
    home = call(spelling_of(context, BUILTINS["pwd"]))  # the main script runs in its own folder
    whole = spelling_of(context, BUILTINS["fullfile"])
    return Call(call(whole, home, literal(context.linker.from_home(file))), [STRING])


# The trainers, which drew while they trained


@special(DRAW_IF_ASKED)
def _drawing(site: Site) -> Call:
    args, context = site.args(), site.context
    if site.key == "train" and not _may_draw_training(context):
        return library_call(site, args)
    if site.key == "train":
        plot = call(context.names.helper("draws_training"), *_network(site, site.nodes))
    elif site.key == "trainp":
        plot = call(context.names.helper("like_matlab"), _disp_freq(site))
    else:
        plot = call(context.names.helper("like_matlab"))
    context.draws = True
    return library_call(site, args, f"plot={plot}")


def _may_draw_training(context: Context) -> bool:
    """It drew in the releases that had none of these fields."""
    fields = context.facts.survey.fields
    is_later = fields & {"divideFcn", "divideParam", "showWindow", "best_epoch", "best_vperf"}
    return context.linker.may_draw_training() and not (context.function and is_later)


def _network(site: Site, args: list[ast.Node]) -> list[str]:
    """The network whose settings ``train`` follows, unless it is made in the call."""
    match args:
        case [net, *_] if _can_repeat(site, net):
            return [str(site.arguments([net], "")[0])]
        case [ast.Path(root="init" | "configure") as made, *_]:
            return _network(site, made.args)
    return []


def _disp_freq(site: Site) -> str:
    """trainp's TP, or its first entry where that is written out."""
    if len(site.nodes) != 5:
        return "1"
    settings = site.nodes[-1]
    if isinstance(settings, ast.Brackets) and (entries := ast.children(settings)):
        settings = entries[0]
    return str(site.arguments([settings], "")[0]) if _can_repeat(site, settings) else "1"


def _can_repeat(site: Site, argument: ast.Node) -> bool:
    """Whether it calls no function, so that it may be worked out twice."""
    paths = (node for node in ast.walk(argument) if isinstance(node, ast.Path))
    return all(site.context.variables.read(path.root) for path in paths)
