"""Translate an expression."""

import builtins
import re
from dataclasses import dataclass, replace
from functools import partial

from ...catalogue import CONSTRUCTORS
from ...matlab.registry import BUILTINS, Builtin
from ..analysis.flow import Presence
from ..analysis.lattice import (
    ANYTHING,
    FUNCTION,
    GRAPHICS,
    TRUTH,
    Form,
    Known,
    May,
    cell,
    narrowed,
)
from ..analysis.rules import results_of, role_of
from ..analysis.spans import as_length
from ..analysis.survey import Survey, names_in
from ..analysis.uses import as_operator
from ..emit.code import Binding, Code, call, infix, literal
from ..emit.names import Names
from ..problems import Diagnostics
from ..syntax import ast
from . import literals, specials, subscripts  # noqa: F401  specials register themselves
from .calls import SPECIALS, Call, Site, reach, spelling_of, translate_call
from .context import CALL_BY_NAME, Context, Naming
from .meanings import checked_in_try, compared, either_value, has_two_meanings
from .operators import binary, in_loop, signed_factors, truth, unary, with_signed_zero
from .paths import read_steps, subscripts_in, with_ends
from .refusals import why_unknown
from .typed import as_argument, with_cast
from .variables import Variables

# These take any number of values, so s.name may stand for several there.
_TAKE_LISTS = {
    "cat",
    "horzcat",
    "vertcat",
    "char",
    "strvcat",
    "strcat",
    "deal",
    "sprintf",
    "fprintf",
}
# These may be given the name of a transfer function.
_TAKE_LAYERS = {"simuff", "initff", "errsurf", "train_online", "trainbp", "trainbpm", "trainbpa",
                "trainbpx", "trainlm", "newp"}  # fmt: skip
# These give back a struct that they are given, or most of it.
_KEEP_STRUCTS = {"orderfields", "deal", "repmat", "cat", "horzcat", "vertcat"}
_TAKE_DATA = {"sim", "train", "adapt", "configure", "plotpv", "newlind", "network"}
_TAKE_ROWS = {"axis", "xlim", "ylim", "zlim", "zeros", "ones", "reshape", "repmat", "randi",
              "subplot", "set", "divideind", "mvnrnd", "caxis",
              "filter"}  # fmt: skip
_DRAW_AGAINST = {"plot", "stem", "stairs", "bar", "scatter", "semilogx", "semilogy", "loglog"}
# These take [] or {} for an argument that is left out.
_LEAVE_OUT = {
    May.NUMBER: {"max", "min", "std", "var", "reshape", "divideind"},
    May.CELL: {"preparets", "sim", "newff"},
}
_QUOTED = (
    '"double-quoted" text is one string, and arrays of strings are not supported. Join text with '
    "+, keep several in a cell, or write char(s) for its characters"
)


def value(context: Context, node: ast.Node, in_list: bool = False, of_fields: bool = False) -> Code:
    """``in_list`` says that ``c{:}`` may give several values here, and ``of_fields`` ``s.name``."""
    names, lent = context.names, context.variables.lent
    if node in context.facts.misquoted:
        return context.refuse(_QUOTED)
    match node:
        case ast.Number():
            return literals.number(context, node.text)
        case ast.String():
            return literals.text(node.text)
        case ast.Path() if has_two_meanings(context, node, 1):
            return either_value(context, node.root, partial(value, context, node))
        case ast.Path() if (operation := as_operator(node)) and _are_builtins(context, node):
            return value(context, operation)
        case ast.Path():
            return _path(context, node, in_list, of_fields)
        case ast.Unary():
            operand = value(context, node.operand)
            if node.operator == "-" and node in context.facts.signed_zeros:
                operand = with_signed_zero(names, operand)
            return unary(names, node.operator, operand)
        case ast.Binary(operator="==" | "~=" | "<" | "<=" | ">" | ">="):
            left, right = compared(context, node, partial(value, context))
            return binary(names, left, node.operator, right)
        case ast.Binary(operator="&&" | "||"):
            left, right = (truth(names, value(context, x)) for x in (node.left, node.right))
            return _logic(node.operator, left, right)
        case ast.Binary():
            return _operation(context, node)
        case ast.Range():
            return literals.range_(context, [value(context, limit) for limit in node.limits])
        case ast.Brackets() if (words := ast.text_of(node)) and context.facts.misquoted.isdisjoint(
            ast.walk(node)
        ):
            return literals.text(words)
        case ast.Brackets():
            rows = [[lent(value(context, item, True, True)) for item in row] for row in node.rows]
            return literals.brackets(context, rows, node.on_several_lines)
        case ast.Table():
            return literals.table(context, node.numbers)
        case ast.Cell():
            rows = [[lent(stored_value(context, item, True)) for item in row] for row in node.rows]
            return literals.braces(context, rows)
        case ast.HandleOf(name=name) if _is_told_names(context, node):
            rest = ast.Path("varargin", [ast.Braces([ast.Mark(":")])])
            body = ast.Path(name, [ast.Parens([ast.Path("f"), rest])])
            return _anonymous(context, ast.Lambda(["f", "varargin"], body, f"@{name}", False))
        case ast.HandleOf():
            return handle_of(context, node.name)
        case ast.Lambda():
            return _anonymous(context, node)
        case ast.Mark(text="end") if context.ends:
            return context.ends[-1]()
        case ast.Mark():
            return context.refuse(f"{node.text} cannot stand alone here")
    assert isinstance(node, ast.Foreign)
    return context.refuse(node.reason)


def _operation(context: Context, node: ast.Binary) -> Code:
    names, left, right = context.names, value(context, node.left), value(context, node.right)
    if node.operator[-1] == "*" and node in context.facts.signed_zeros:
        left, right = signed_factors(names, left, right)
    code = binary(names, left, node.operator, right)
    if node.operator != "*" or left.known.stays_one or right.known.stays_one:
        return code
    if context.is_trial:  # only @ makes these sizes last
        rows, columns = as_length(code.known.rows), as_length(code.known.columns)
        return replace(code, known=replace(code.known, rows=rows, columns=columns))
    is_array = code.known.form is Form.ARRAY
    return in_loop(names, left, right, code, len(context.loops)) if is_array else code


def _are_builtins(context: Context, path: ast.Path) -> bool:
    """Of a function and the handles that it is given."""
    names = [path.root, *(arg.name for arg in path.args if isinstance(arg, ast.HandleOf))]
    return not (context.variables.read(path.root) or any(map(context.linker.has_file, names)))


def stored_value(context: Context, node: ast.Node, in_list: bool = False) -> Code:
    """A value that is kept or passed on. Text that names a user's function then carries it."""
    code = checked_in_try(context, node, value(context, node, in_list, in_list))
    return carrying(context, code, node, Naming.KEPT)


def carrying(context: Context, code: Code, node: ast.Node, naming: Naming) -> Code:
    kinds = May.TEXT | May.CELL if naming is Naming.OF_NETWORK else May.TEXT
    if not code.known.may & kinds:
        return code
    for table in context.linker.tables_for(node, naming):
        if code.is_spread:
            code = replace(code, text="*" + call(context.names.python("map"), table, f"[{code}]"))
        else:
            code = Code(call(table, code), code.known, aliases=code.aliases)
    return code


def _naming(builtin: str, position: int, node: ast.Node) -> Naming | None:
    if builtin in CALL_BY_NAME:
        return Naming.KEPT if position else Naming.CALLED
    if builtin in _TAKE_LAYERS:
        return Naming.LAYER
    if builtin in ("newff", "newcf", "newfit", "newpr", "newelm") and position > 1:
        is_written = all(isinstance(item, ast.String) for item in ast.children(node))
        return None if is_written and not isinstance(node, ast.Path) else Naming.OF_NETWORK
    return Naming.KEPT if builtin in ("", "struct") else None


def _as_list(context: Context, builtin: str, position: int, code: Code) -> Code:
    """A table that is written out, as Python's lists. Data keeps both its dimensions."""
    if code.listed == "[]":
        is_left_out = position > (builtin == "sim") and builtin in _LEAVE_OUT[code.known.may]
        return replace(code, text="[]") if is_left_out else code
    if len(code.limits) == 2 and all(limit.known.whole for limit in code.limits):
        first, last = code.limits
        if builtin in _DRAW_AGAINST and code.known.columns.high > 1:
            return replace(code, text=call(context.names.numpy("arange"), first, last.shifted(1)))
    if not (code.listed and (builtin in CONSTRUCTORS or builtin in _TAKE_DATA | _TAKE_ROWS)):
        return code
    is_data = builtin in _TAKE_DATA
    if made := CONSTRUCTORS.get(builtin):
        is_data |= made.family == "radial" or (position == 0 and made.release < 7)
    if code.known.may == May.CELL:
        return replace(code, text=code.listed) if made and not is_data else code
    is_wrapped = is_data and code.known.rows.is_one
    return replace(code, text=f"[{code.listed}]" if is_wrapped else code.listed)


def arguments(context: Context, nodes: list[ast.Node], builtin: str = "") -> list[Code]:
    """Of a call or a subscript. ``builtin`` is the function's name, unless it is the user's."""
    codes = []
    for position, node in enumerate(nodes):
        if isinstance(node, ast.Mark) and node.text == ":":
            code = literals.text(":")
        else:
            code = value(context, node, True, builtin in _TAKE_LISTS)
        if not builtin:
            code = checked_in_try(context, node, code)
        code = as_argument(context, builtin, code)
        if naming := _naming(builtin, position, node):
            code = carrying(context, code, node, naming)
        code = _as_list(context, builtin, position, code)
        if builtin in ("setfield", "rmfield") and position == 0 and not code.is_spread:
            code = context.variables.copied(code)
        codes.append(context.variables.lent(code) if builtin in _KEEP_STRUCTS else code)
    return codes


def _variable(context: Context, path: ast.Path) -> Code | None:
    code = context.variables.read(path.root)
    if code and not context.function and hasattr(builtins, path.root):
        context.variables.read_or_unset(path.root)  # or without a value it would be Python's own
    is_at_risk = context.calls_out or (context.may_call_out and not path.steps)
    if code and is_at_risk and path.root in context.facts.survey.globals:
        return context.variables.copied(code)  # a call on this line may change it in place
    return code


def _path(context: Context, path: ast.Path, in_list: bool, of_fields: bool) -> Code:
    steps = with_ends(context, path).steps
    is_called = False
    if (base := _variable(context, path)) is None:
        base, is_called = called(context, path, 1).first(), True
        steps = steps[1:] if steps and isinstance(steps[0], ast.Parens) else steps
    elif base.known.part == GRAPHICS and steps and isinstance(steps[0], ast.Field):
        args = ast.Parens([ast.Path(path.root), *steps[0].args])
        base, steps = called(context, ast.Path("get", [args]), 1).first(), steps[1:]
    elif path.is_command:
        cure = "In x -1 the minus needs a space on both sides or none"
        return context.refuse(
            f"{path.root} is a variable, but this line reads as a command. {cure}"
        )
    elif (
        context.calls_out
        and path.root in context.facts.survey.globals
        and calls_out(context, *steps)
    ):
        return context.refuse(
            f"a function is called in the subscripts of the global {path.root}, and may change "
            "it. Assign the function's result to a variable first"
        )
    code = read_steps(
        context,
        base,
        steps,
        partial(arguments, context),
        in_list=in_list,
        in_fields_list=of_fields,
        is_called=is_called,
    )
    if May.STRUCT in code.known.may:
        context.variables.lend(path.root)
    return code


def calls_out(context: Context, *nodes: ast.Node) -> bool:
    """Whether these call one of the user's functions: by name, by handle or through ``feval``."""

    def is_call(name: str) -> bool:
        if variable := context.variables.read(name):
            return variable.known.form is Form.FUNCTION
        return context.linker.has_file(name) or name in (*CALL_BY_NAME, *_TAKE_LAYERS)

    return any(map(is_call, names_in(*nodes)))


def may_call_out(context: Context, *nodes: ast.Node) -> bool:
    """Whether these could call a handle that is not known to be one, as in ``s.f(x)``."""
    return any(
        isinstance(step, ast.Parens) and not any(isinstance(arg, ast.Mark) for arg in step.args)
        for path in ast.walk(*nodes)
        if isinstance(path, ast.Path)
        and (variable := context.variables.read(path.root))
        and not variable.known.is_plain
        for step in path.steps[-1:]
    )


def called(context: Context, path: ast.Path, nargout: int) -> Call:
    """A name that is no variable, with its arguments if it has any."""
    name, args = with_cast(context, path)
    return translate_call(Site(context, name, args, nargout, partial(arguments, context)))


def invoked(context: Context, path: ast.Path, nargout: int) -> Call | None:
    """``f(x)`` for none or several results, if f is a value that may be a function."""
    if not (path.steps and isinstance(last := path.steps[-1], ast.Parens)):
        return None
    base = value(context, ast.Path(path.root, path.steps[:-1]))
    if not base.known.may & (May.FUNCTION | May.OBJECT):
        return None
    if base.known.form is Form.FUNCTION or nargout > 1:
        args = arguments(context, last.args)
        text = call(base.within(Binding.ATOM), *args, f"nargout={nargout}")
    else:
        args = subscripts_in(context, last, lambda: (base, True), partial(arguments, context))
        text = context.subscripted("index", ANYTHING, base, *args, "nargout=0").text
    results = [ANYTHING] * max(nargout, 1)
    return Call(text, results, subscripts.shared_with([base, *args]), may_give_nothing=True)


def _is_told_names(context: Context, node: ast.HandleOf) -> bool:
    """Whether this is ``@feval`` or its kin, which must know of the user's functions too."""
    linker = context.linker
    is_builtin = node.name in CALL_BY_NAME and not linker.has_file(node.name)
    return is_builtin and bool(linker.tables_for(node, Naming.CALLED))


def _result_of(entry: Builtin, args: list[Known]) -> tuple[Known, bool]:
    results = results_of(entry.name, args, 1) if entry.accepts(len(args)) else []
    return (results[0], True) if results else (ANYTHING, False)


def handle_of(context: Context, name: str) -> Code:
    known = FUNCTION
    if function := context.linker.function(name):
        reach(context, function)
        spelling = function.spelling
        if function.is_on_path:
            return Code(f"{spelling}.now()", FUNCTION)
    elif name.lower() in BUILTINS and not context.linker.has_file(name):
        spelling = spelling_of(context, entry := BUILTINS[name.lower()])
        if role_of(entry.name) == "computes" and entry.name not in SPECIALS:
            known = replace(known, call=partial(_result_of, entry))
    else:
        stop = context.refuse(*why_unknown(context, name, None))  # when it is called
        return context.names.helped(
            "Handle", FUNCTION, f"lambda *_, nargout=1: {stop}", literal(name)
        )
    text = [] if spelling == name else [literal(name)]
    return context.names.helped("Handle", known, spelling, *text)


def _captured(context: Context, node: ast.Lambda, name: str, code: Code) -> Code:
    """A copy, unless nothing can change the variable in place while the handle lives."""
    survey, function = context.facts.survey, context.function
    is_safe = function is None or not (function.parameters or function.results)
    if function and (holder := survey.only_called.get(node)) is not None:
        is_safe |= holder not in (*function.results, *survey.globals)
    is_steady = is_safe and name not in survey.changed_in_place and not context.in_lambda
    if not (is_steady or context.variables.is_sure(name)) and code.known.form is Form.ARRAY:
        return context.names.helped("copy", code.known, code)
    return code if is_steady else context.variables.copied(code)


def _anonymous(context: Context, node: ast.Lambda) -> Code:
    """Each variable that it mentions is a keyword's default, and so is captured by value."""
    names = context.names
    inner = replace(
        context,
        variables=Variables(Survey([]), names, False),
        ends=[],
        calls_out=False,
        in_lambda=True,
    )
    parameters = []
    for number, name in enumerate(node.parameters):
        parameters.append(f"_{number}" if name == "~" else names.variable(name))
        inner.variables.bind(name, ANYTHING)
    if is_open := parameters[-1:] == ["varargin"]:
        parameters[-1] = "*varargin"
        inner.variables.bind("varargin", cell())
    keywords = []
    for name in sorted(names_in(node.body) - set(node.parameters)) if node.captures else []:
        if context.variables.read(name):
            code = context.variables.read_or_unset(name)  # an error only if the handle uses it
            context.variables.lend(name)
            keywords.append(f"{names.variable(name)}={_captured(context, node, name, code)}")
            is_unsure = context.variables.may_be_undefined(name)
            inner.variables.bind(
                name, code.known, Presence.UNDEFINED if is_unsure else Presence.SURE
            )
    body = node.body
    if isinstance(body, ast.Path) and body.is_call_like and _may_give_several(inner, body):
        keywords.append("nargout=1")
        function = inner.variables.read(body.root) or handle_of(inner, body.root)
        helper = inner.subscripted if function.is_variable else names.helped
        args = arguments(inner, body.args, "" if function.is_variable else body.root.lower())
        name = "index" if function.is_variable else "feval"
        result = helper(name, ANYTHING, function, *args, "nargout=nargout")
    elif isinstance(body, ast.Path) and _gives_nothing(inner, body):
        result = Code(called(inner, body, 0).text, ANYTHING)
    else:
        result = value(inner, body)
    context.draws |= inner.draws
    context.clears_globals |= inner.clears_globals
    if is_open and "varargin" in names_in(body):  # Python gives a tuple, and MATLAB a cell
        result = Code(f"(lambda varargin: {result})({names.helper('cells')}(*varargin))", ANYTHING)
    signature = ", ".join(parameters + (["*"] if keywords and not is_open else []) + keywords)
    # func2str drops the spaces, except where they separate elements or lie in text.
    text = node.text if re.search(r"""[\[{"']""", node.text) else "".join(node.text.split())
    known = FUNCTION
    if not (is_open or "nargout=1" in keywords or context.in_lambda):
        known = replace(known, call=_Caller(inner, node, result))
    return names.helped(
        "Handle", known, f"lambda {signature}".rstrip() + f": {result}", literal(text)
    )


@dataclass(eq=False)
class _Caller:
    """Works out what an anonymous function gives for the arguments of one call."""

    inner: Context
    node: ast.Lambda
    general: Code

    def __call__(self, args: list[Known]) -> tuple[Known, bool]:
        names = Names(self.inner.names.variables)
        variables = Variables(Survey([]), names, False)
        variables.flow.update(dict(self.inner.variables.flow.items()))
        for name, known in zip(self.node.parameters, args):
            variables.bind(name, known)
        diagnostics = Diagnostics(self.inner.diagnostics.place)
        trial = replace(
            self.inner,
            variables=variables,
            names=names,
            diagnostics=diagnostics,
            is_trial=True,
            from_one=True,
        )
        known = narrowed(self.general.known, value(trial, self.node.body).known)
        return known.each_span(lambda span: span.before(0)), not self.general.aliases


def _may_give_several(context: Context, path: ast.Path) -> bool:
    name = path.root
    if has_two_meanings(context, path, 1):
        return False
    if variable := context.variables.read(name):
        has_marks = any(isinstance(node, ast.Mark) for node in ast.walk(*path.args))
        return bool(path.steps) and May.FUNCTION in variable.known.may and not has_marks
    if function := context.linker.function(name):
        return function.takes_nargout
    return name.lower() in BUILTINS and BUILTINS[name.lower()].takes_nargout


def _gives_nothing(context: Context, path: ast.Path) -> bool:
    if context.variables.read(path.root):
        return False
    if function := context.linker.function(path.root):
        return not function.results
    return path.root.lower() in BUILTINS and BUILTINS[path.root.lower()].results == 0


def _logic(operator: str, left: Code, right: Code) -> Code:
    word, binding = ("and", Binding.AND) if "&" in operator else ("or", Binding.OR)
    return infix(left, word, right, binding, TRUTH)


def condition(context: Context, node: ast.Node) -> Code:
    """The test of an if or a while, where ``&`` and ``|`` also stop at their first operand."""
    return _condition(context, node)[0]


def _tested(context: Context, node: ast.Node) -> tuple[Code, bool]:
    """Python's ``if`` takes a mask of one element as MATLAB's does, and raises for more."""
    if isinstance(node, ast.Binary) and node.operator in ("&&", "||"):
        left, right = (_tested(context, x)[0] for x in (node.left, node.right))
        return _logic(node.operator, left, right), True
    code = value(context, node)
    is_bare = code.known.is_one and code.known.may == May.LOGICAL
    return code if is_bare else truth(context.names, code), code.known.stays_one


def _condition(context: Context, node: ast.Node) -> tuple[Code, bool]:
    """And whether the expression is surely 1x1."""
    if not (isinstance(node, ast.Binary) and node.operator in ("&", "|")):
        return _tested(context, node)
    left, left_is_one = _condition(context, node.left)
    if left_is_one or node.operator == "&":
        right, right_is_one = _condition(context, node.right)
        return _logic(node.operator, left, right), left_is_one and right_is_one
    first, second = value(context, node.left), value(context, node.right)
    return context.names.helped("either", TRUTH, first, f"lambda: {second}"), False
