"""The statements that name variables in strings, and those that only arranged MATLAB's windows."""

from collections.abc import Callable

from ...files.paths import TEXT_SUFFIXES
from ...matlab.language.workspace import NATIVE
from ...matlab.registry import EVERYDAY
from ..analysis.flow import Presence
from ..analysis.lattice import (
    ANYTHING,
    TEXT_FILE,
    May,
    integer,
    matrix,
    of_shape,
    simplified,
    table,
)
from ..analysis.loads import STAND_INS, FileCommand
from ..analysis.spans import ANY_VALUE
from ..analysis.survey import names_in
from ..analysis.uses import Arrival
from ..emit.code import Code, call, literal
from ..emit.layout import Line
from ..syntax import ast
from .context import Context
from .expressions import called, value
from .shaping import shaped
from .typed import expects_integers

Command = Callable[[Context, ast.Evaluate, ast.Path], list[Line] | None]
COMMANDS: dict[str, Command] = {}
_OF_DOUBLES = (Arrival.DOUBLES, Arrival.MATRIX, Arrival.CHECKED, Arrival.TABLE)
KEPT_AS_COMMENTS = (
    "beep camlight clc colordef commandwindow datacursormode dbclear dbstop doc echo fflush "
    "help home lighting material more movegui nntraintool orient pack pan rehash rotate3d shading "
    "whitebg who whos zoom"
)
# These did something that a user may miss, so there is a notice.
PASSED_OVER = (
    "annotation gensim gpudevice keyboard matlabpool movie nctool nftool nnstart nntool nprtool "
    "ntstool parpool pkg plotbrowser plotedit plottools profile propertyeditor setfsize snapnow "
    "sound soundsc wavplay datetick play playblocking"
)


def command(names: str) -> Callable[[Command], Command]:
    """Register the translation of these statements. With None it declines."""

    def register(translate: Command) -> Command:
        COMMANDS.update(dict.fromkeys(names.split(), translate))
        return translate

    return register


@command(KEPT_AS_COMMENTS)
def _as_comment(context: Context, statement: ast.Evaluate, path: ast.Path) -> list[Line]:
    words = [arg.text for arg in path.args if isinstance(arg, ast.String)]
    return [context.note(" ".join(["", path.root, *words]))]


@command(PASSED_OVER)
def _pass_over(context: Context, statement: ast.Evaluate, path: ast.Path) -> list[Line]:
    """An argument that calls a function is still worked out, since it may draw random numbers."""
    context.linker.passes_over(path.root, statement.place)
    calls = [arg for arg in path.args if not all(map(context.variables.read, names_in(arg)))]
    kept = [context.line(value(context, arg).text) for arg in calls]
    return [*kept, context.note(f" passed over: {statement.place.excerpt()}")]


def _refused(context: Context, reason: str) -> list[Line]:
    return [context.line(context.refuse(reason).text)]


def workspace(context: Context) -> str:
    return context.names.fresh("workspace")


def workspace_line(context: Context) -> list[Line]:
    """What a scope that loads whole files starts with."""
    loads = context.facts.loads
    if not loads.need_workspace:
        return []
    calls = [f"calls={literal(' '.join(sorted(loads.calls)))}"] if loads.calls else []
    made = call(context.names.helper("Workspace"), *calls)
    return [context.line(f"{workspace(context)} = {made}")]


def sparing_integers(context: Context, arrival: Arrival) -> Arrival:
    """Where integers are expected, an arrival that does not refuse them."""
    if arrival in _OF_DOUBLES and expects_integers(context):
        return Arrival.AS_IT_IS
    return Arrival.NUMBERS if arrival is Arrival.SIZE and expects_integers(context) else arrival


def arrive(
    context: Context, name: str, presence: Presence, arrival: Arrival, *, is_shared: bool
) -> list[Line]:
    """Bind a parameter or a loaded variable, converted as ``arrival`` says."""
    variables, names = context.variables, context.names
    received = spelling = variables.spelling(name)
    known = ANYTHING
    arrival = sparing_integers(context, arrival)
    if arrival is Arrival.SIZE:
        received, known = call(names.helper("whole"), spelling), integer(ANY_VALUE)
    elif arrival is Arrival.TABLE:
        received, known = call(names.helper("sliceable"), spelling), table()
    elif arrival is Arrival.NUMBERS:
        received = call(names.helper("operand"), spelling)
        known = simplified(may=May.NUMBER | May.CUBE | May.TYPED)
    elif arrival is Arrival.DOUBLES:
        received = call(names.helper("operand"), spelling, "strict=True")
        known = simplified(may=May.NUMBER | May.CUBE)
    elif arrival is not Arrival.AS_IT_IS:
        how = {Arrival.CHECKED: ["strict=True"], Arrival.COMPARED: ["compared=True"]}
        received, known = call(names.helper("matrix"), spelling, *how.get(arrival, [])), matrix()
    is_changed = name in context.facts.survey.changed_in_place
    if is_shared and is_changed:  # the caller's array must stay as it is
        received = call(names.helper("lazy_copy" if known is ANYTHING else "copy"), received)
    elif is_shared:
        variables.sharing.add(name)
    variables.bind(name, known, presence)
    if arrival is Arrival.AS_IT_IS and not (is_shared and is_changed):
        return []
    return [context.line(f"{spelling} = {received}")]


@command("load")
def _load(context: Context, statement: ast.Evaluate, path: ast.Path) -> list[Line]:
    loads, variables, names = context.facts.loads, context.variables, context.names
    load = FileCommand.of(path)
    if load.patterns is None or set(load.options) - {"-ascii", "-mat"}:
        return _refused(context, "load needs its variables written out; or use S = load(file)")
    file = value(context, load.file)
    if name := loads.texts.get(statement):
        code = shaped(context, name, names.helped("load_matrix", TEXT_FILE, file), path)
        variables.bind(name, code.known)
        return [context.line(f"{variables.spelling(name)} = {code}")]
    taken = loads.whole.get(statement, load.patterns)
    if not all(name.isidentifier() and name.isascii() for name in taken):
        return _refused(context, f"load: {' '.join(taken)} are not all names of variables")
    if statement in loads.exact or (taken and {*taken} <= loads.matrices(load).keys()
                                    and statement not in loads.whole):  # fmt: skip
        return _load_known(context, path, file, taken)
    current = {name: str(variables.read_or_unset(name)) for name in taken if variables.read(name)}
    # A default that stood in for a function would pass for a variable in exist and save.
    stand_ins = set() if loads.saves_all else STAND_INS - context.facts.survey.tested
    for name in sorted(stand_ins.intersection(taken).difference(current)):
        current[name] = called(context, ast.Path(name), 1).text
    new = [name for name in taken if name not in current]
    args = [literal(word) for word in [NATIVE, *(p for p in load.patterns if "*" in p), *new]]
    if statement in loads.whole:
        text = call(f"{workspace(context)}.load", file, *args, *names.keywords(current))
    else:
        text = call(names.helper("load_variables"), file, *args, *names.keywords(current))
    targets = ", ".join(map(variables.spelling, [*new, *current]))
    lines = [context.line(f"[{targets}] = {text}" if targets else text)]
    for name in [*new, *current]:
        is_function = context.linker.is_function(name) or context.linker.has_file(name)
        is_function |= name in ("i", "j")
        presence = Presence.UNSET
        if variables.is_sure(name) or (name in stand_ins and not variables.read(name)):
            presence = Presence.SURE
        elif (is_function or name in EVERYDAY) and name not in loads.expected.get(statement, taken):
            presence = Presence.UNDEFINED
        is_unexpected = name in new and name in loads.unexpected.get(statement, ())
        arrival = context.facts.uses.arrival(name, is_unexpected=is_unexpected)
        lines += arrive(context, name, presence, arrival, is_shared=False)
        variables.sharing.add(name)
    return lines


def _load_known(context: Context, path: ast.Path, file: Code, taken: list[str]) -> list[Line]:
    """The file is checked to hold what it holds now."""
    variables, load = context.variables, FileCommand.of(path)
    survey, loads = context.facts.survey, context.facts.loads
    shapes = loads.matrices(load)
    used = {*survey.mentions, *survey.tested, *survey.globals, *loads.saved, *(load.patterns or [])}
    used.update(context.function.results if context.function else [])
    matrices = [name for name in dict.fromkeys(taken) if name in shapes and name in used]
    others = [name for name in taken if name not in shapes and name in used]
    unused = [name for name in taken if name not in used]
    rest = {"others": others, "unused": unused}
    args = [*map(literal, matrices), *(f"{k}={literal(' '.join(x))}" for k, x in rest.items() if x)]
    text = call(context.names.helper("load_matrices" if load.patterns else "load_all"), file, *args)
    lines = [
        context.line(f"[{', '.join(map(variables.spelling, matrices + others + unused))}] = {text}")
    ]
    for name in matrices:
        loaded = Code(variables.spelling(name), of_shape(shapes[name]))
        code = shaped(context, name, loaded, path)
        variables.bind(name, code.known)
        lines += [] if code is loaded else [context.line(f"{loaded} = {code}")]
    for name in others:
        arrival = context.facts.uses.arrival(name)
        lines += arrive(context, name, Presence.SURE, arrival, is_shared=False)
    for name in unused:
        variables.bind(name, ANYTHING, Presence.UNSET)
    variables.sharing.update(taken)
    return lines


@command("save")
def _save(context: Context, statement: ast.Evaluate, path: ast.Path) -> list[Line]:
    variables, names, save = context.variables, context.names, FileCommand.of(path)
    if "-struct" in save.options:
        return _refused(context, "save -struct is not supported; save(file, 'S') keeps S whole")
    if save.patterns is None or "-regexp" in save.options:
        return _refused(context, "save needs its variables written out, as in save(file, 'W', 'B')")
    named = [name for name in save.patterns if "*" not in name]
    if missing := [name for name in named if not variables.read(name)]:
        return _refused(context, f"save: {missing[0]} has no value")
    chosen = [*named, *filter(save.takes, variables.present())]
    sure = {n: variables.spelling(n) for n in chosen if n in named or variables.is_sure(n)}
    doubtful = [f"{literal(n)}: {variables.read_or_unset(n)}" for n in chosen if n not in sure]
    options = ["-v7" if option == "-v7.3" else option for option in save.options]
    # In MATLAB the suffix does not decide the format.
    if "-ascii" not in options and (save.name is None or save.name.lower().endswith(TEXT_SUFFIXES)):
        options.append("-mat")
    args = [value(context, save.file), *map(literal, options)]
    function = names.use("nntoolbox", "save")
    if context.facts.loads.need_workspace and not save.patterns:
        function = f"{workspace(context)}.save"
    elif context.facts.loads.need_workspace and save.is_open:
        args.append(call(f"{workspace(context)}.matching", *map(literal, save.patterns)))
    if doubtful:
        args.append(call(names.helper("existing"), f"{{{', '.join(doubtful)}}}"))
    return [context.line(call(function, *args, *names.keywords(sure)))]


@command("narginchk")
def _count_arguments(context: Context, statement: ast.Evaluate, path: ast.Path) -> list[Line]:
    if not context.function or len(path.args) != 2:
        return _refused(context, "narginchk(least, most) belongs in a function")
    message = ast.Path("nargchk", [ast.Parens([*path.args, ast.Path("nargin")])])
    return [context.line(called(context, ast.Path("error", [ast.Parens([message])]), 0).text)]
