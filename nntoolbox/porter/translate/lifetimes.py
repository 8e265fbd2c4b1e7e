"""``global``, ``persistent`` and ``clear``: from where to where a name means which variable."""

import builtins

from ...matlab.language.globals import is_chosen
from ..analysis.flow import Presence
from ..analysis.lattice import ANYTHING
from ..analysis.survey import assigned_by, names_in
from ..emit.code import call, literal
from ..emit.layout import Line
from ..syntax import ast
from .commands import command, workspace
from .context import Context

_OPTIONS = {"-except", "-all", "-global"}
_KINDS = ("all", "classes", "functions", "global", "variables")


def declare(context: Context, statement: ast.Global) -> Line:
    variables, names = context.variables, context.names
    is_persistent = isinstance(statement, ast.Persistent)
    local = [name for name in statement.names if variables.flow.get(name)]
    if reason := _why_not_declared(context, statement, local):
        line = context.line(context.refuse(reason).text)
    elif is_persistent:
        line = context.note(f" persistent {' '.join(statement.names)}")
    elif context.function:
        variables.start_unset.update(name for name in local if not variables.is_sure(name))
        new = (literal(names.variable(name)) for name in statement.names if name not in local)
        values = (f"{spelling}={spelling}" for spelling in map(names.variable, local))
        line = context.line(call(names.helper("use_globals"), *new, *values))
    else:
        spellings = (literal(names.variable(name)) for name in statement.names)
        home = call(names.python("globals"))
        line = context.line(call(names.helper("declare_global"), home, *spellings))
    for name in statement.names:
        variables.set_link(name, Presence.SURE)
        variables.bind(name, ANYTHING)
    if context.function:
        variables.flow.update(dict.fromkeys(local))
    return line


def _why_not_declared(context: Context, statement: ast.Global, local: list[str]) -> str | None:
    for name in statement.names:
        if context.names.variable(name) not in (name, f"{name}_"):
            return f"{name} is {name}_ in Python, which is another variable here; rename one"
    if not isinstance(statement, ast.Persistent):
        both = context.facts.survey.persistent.intersection(statement.names)
        return f"{min(both)} is declared both global and persistent" if both else None
    if not context.function:
        return "persistent belongs in a function; in a script, remove it"
    if taken := [n for n in statement.names if n in local or n in context.function.results]:
        return f"the persistent {taken[0]} is also a result, or already has a value; rename it"
    return None


def unclear_link(context: Context, statement: ast.Statement) -> str | None:
    """A function spells a global apart from its own variables, so it must know which is meant."""
    variables = context.variables
    if not (context.function and (unclear := variables.linked(in_doubt=True))):
        return None
    if isinstance(statement, (ast.Global, ast.Included, ast.Try)):
        return None
    parts = [part for part in ast.children(statement) if not isinstance(part, ast.Statement)]
    parts += [clause.test for clause in getattr(statement, "clauses", []) if clause.test]
    mentioned = names_in(*parts)
    for name in unclear:
        is_read = name in mentioned and variables.flow.get(
            name
        )  # with no other, only it has a value
        if is_read or name in assigned_by(statement) or mentioned & {"load", "save", "exist"}:
            return (
                f"{name} may or may not be global here, after a branch or a call that clears "
                "globals. Declare it again before this line"
            )
    return None


@command("clear clearvars")
def _clear(context: Context, statement: ast.Evaluate, path: ast.Path) -> list[Line]:
    names = context.names
    words = [text for arg in path.args if (text := ast.text_of(arg)) is not None]
    options = {word.lower() for word in words if word[:1] == "-"}
    patterns, keep = [word for word in words if word[:1] != "-"], "-except" in options
    if len(words) < len(path.args) or options - _OPTIONS or (keep and words[0][:1] != "-"):
        reason = "clear needs its variables written out, as in clear W B or clearvars -except W"
        return [context.line(context.refuse(reason).text)]
    is_clear, kind = path.root.lower() == "clear", ""
    if is_clear and patterns and patterns[0].lower() in _KINDS:
        kind = "" if context.variables.read(patterns[0]) else patterns.pop(0).lower()
    kind = (
        "global"
        if "-global" in options
        else "all"
        if "-all" in options or kind == "classes"
        else kind
    )
    args = [*map(literal, patterns), *["keep=True"] * keep]
    if kind == "functions":
        texts = [call(names.helper("clear_functions"), *args)]
    elif kind == "global":
        texts = [call(names.helper("clear_globals"), *args)]
        _unlink(context, [n for n in _globals(context) if is_chosen(n, patterns, keep)])
    else:
        files = _functions(context, patterns) if is_clear and not (kind or keep) else []
        texts = _clear_variables(context, [] if kind == "all" else patterns, keep, kind == "all")
        texts += [call(names.helper("clear_functions"), *map(literal, files))] if files else []
    context.clears_globals |= kind in ("all", "global")
    return [*map(context.line, texts)] or [context.note(" ".join(["", path.root, *words]))]


def _globals(context: Context) -> list[str]:
    return [n for n in context.variables.linked() if n not in context.facts.survey.persistent]


def _unlink(context: Context, cleared: list[str]) -> None:
    """Where the name may also be a plain variable, that one stays."""
    variables = context.variables
    for name in cleared:
        link, slot = variables.link(name), variables.flow.get(name)
        stays = slot and link and link.presence is not Presence.SURE
        variables.flow.update(
            {
                name: slot._replace(known=ANYTHING, presence=Presence.UNDEFINED)
                if slot and stays
                else None
            }
        )
        variables.set_link(name, None)


def _functions(context: Context, words: list[str]) -> list[str]:
    """The files that ``clear f`` names. A variable of that name is meant first."""
    linker = context.linker
    return [
        linker.file_of(word)
        for word in words
        if not context.variables.is_sure(word) and any(linker.definitions(word))
    ]


def _clear_variables(context: Context, patterns: list[str], keep: bool, is_all: bool) -> list[str]:
    variables, names = context.variables, context.names
    survey, loads = context.facts.survey, context.facts.loads
    is_plain = patterns and not keep and "*" not in "".join(patterns)
    present = filter(variables.read, dict.fromkeys(patterns)) if is_plain else variables.present()
    chosen = [name for name in present if is_chosen(name, patterns, keep)]
    if kept := survey.persistent.intersection(chosen):
        reason = f"the persistent {min(kept)} cannot be cleared here; assign [] to it"
        return [context.refuse(reason).text]
    texts = []
    linked = [name for name in chosen if variables.link(name)]
    # A function cannot tell what its callers keep.
    if is_all and (context.function or context.linker.keeps_values()):
        texts.append(call(names.helper("clear_all")))
    elif linked and not context.function:
        texts.append(
            call(names.helper("unlink_globals"), *(literal(names.variable(n)) for n in linked))
        )
    _unlink(context, linked)
    own = [name for name in chosen if variables.flow.get(name)]
    # These may be tested, grown or saved later, so Python must keep their names.
    looked_at = survey.changed_in_place | survey.tested | loads.variables | survey.unsure
    looked_at |= set(context.function.results if context.function else [])
    deleted = [
        name
        for name in own
        if variables.is_sure(name)
        and not (name in looked_at or loads.saves_all)
        and not (context.linker.is_function(name) or context.linker.has_file(name))
        and not hasattr(builtins, name)
    ]
    texts += [f"del {', '.join(map(variables.spelling, deleted))}"] if deleted else []
    if emptied := [name for name in own if name not in deleted]:
        texts.append(" = ".join([*map(variables.spelling, emptied), names.helper("unset")]))
    if loads.whole and loads.saves_all:
        args = [*map(literal, patterns), *["keep=True"] * keep]
        texts.append(call(f"{workspace(context)}.clear", *args))
    variables.flow.update(dict.fromkeys(own))
    return texts
