"""``clear``, ``load`` and ``save``: the statements that name variables in strings."""

from collections.abc import Callable, Iterable
from fnmatch import fnmatchcase
from pathlib import Path

from ..files import TEXT_SUFFIXES, load
from ..matlab.language.values import array
from ..matlab.language.workspace import stem
from . import tree
from .expressions import value
from .knowledge import May, join, matrix, unknown
from .scope import Scope
from .table import CONSTANTS, TABLE, UNSUPPORTED
from .writing import Code, call, comment, literal


def _words(args: list[tree.Node]) -> tuple[list[str], list[str]] | None:
    """Names and options, if all are plain strings."""
    words = [arg.text for arg in args if isinstance(arg, tree.String)]
    if len(words) < len(args):
        return None
    return [w for w in words if w[:1] != "-"], [w.lower() for w in words if w[:1] == "-"]


def _matching(names: Iterable[str], patterns: list[str]) -> list[str]:
    return [name for name in names if not patterns or any(fnmatchcase(name, p) for p in patterns)]


def clear(scope: Scope, args: list[tree.Node]) -> list[str]:
    words = _words(args)
    if words is None or set(words[1]) - {"-except", "-all"}:
        return [scope.refuse("clear is supported with plain variable names").text]
    patterns, options = words
    kind = patterns[0].lower() if patterns else ""
    if kind in ("all", "global", "variables"):
        patterns = patterns[1:]
    are_plain = patterns and "-except" not in options and "*" not in "".join(patterns)
    candidates = dict.fromkeys(patterns) if are_plain else dict(scope.flow.items())
    present = [name for name in candidates if scope.flow.get(name) and name not in scope.globals]
    names = [] if kind == "global" else _matching(present, patterns)
    if "-except" in options:
        names = [name for name in present if name not in names]
    # These are tested or grown later, so they must stay defined in Python.
    emptied = [name for name in names if name in scope.changed_in_place or name in scope.tested]
    deleted = [n for n in names if n not in emptied and (k := scope.flow.get(n)) and k.bound]
    lines = [f"del {', '.join(map(scope.spelling, deleted))}"] if deleted else []
    lines += [" = ".join([*map(scope.spelling, emptied), "None"])] if emptied else []
    chosen = _matching(sorted(scope.declared), patterns)
    if kind == "global" and patterns:
        lines += [
            f"{scope.helper('shared')}.{scope.names.variable(name)} = {scope.empty()}"
            for name in patterns
            if name.isidentifier()
        ]
    elif chosen and kind not in ("all", "global"):
        lines.append(
            scope.refuse(f"clear cannot unlink the global {chosen[0]}; use clear global").text
        )
    elif kind in ("all", "global") and scope.flow.variables and scope.program.facts.has_globals:
        lines.append(call(scope.helper("clear_globals")))
    scope.flow.update(dict.fromkeys(names))
    return lines or [comment(" ".join(["", "clear", *words[0]]))]


def _file(scope: Scope, args: list[tree.Node]) -> tuple[Code, str | None, list[tree.Node]]:
    """The file's name as code and, if it is constant, as text; and the other arguments."""
    rest = list(args)
    named = [arg for arg in args if not (isinstance(arg, tree.String) and arg.text[:1] == "-")]
    if named:
        rest.remove(named[0])
    file = named[0] if named else tree.String("matlab.mat")
    if isinstance(file, tree.String):
        return value(scope, tree.String(file.text)), file.text, rest
    return value(scope, file), None, rest


def _key(name: str) -> str:
    return name.lower().removesuffix(".mat")


def save(scope: Scope, args: list[tree.Node]) -> list[str]:
    file, file_name, rest = _file(scope, args)
    words = _words(rest)
    if words is None:
        return [scope.refuse("save is supported with plain variable names").text]
    patterns, options = words
    present = (
        [name for name, _ in scope.flow.items()] if not patterns or "*" in "".join(patterns) else []
    )
    names = [n for p in patterns or ["*"] for n in (_matching(present, [p]) if "*" in p else [p])]
    variables = {name: scope.variable(name) for name in names}
    if missing := [name for name, code in variables.items() if code is None]:
        return [scope.refuse(f"save: {missing[0]} has no value").text]
    if "-ascii" not in options and file_name is not None:
        saved = {name: code.known.may for name, code in variables.items() if code}
        scope.program.facts.save(_key(file_name), saved, "-append" in options)
        options += ["-mat"] * file_name.lower().endswith(TEXT_SUFFIXES)
    doubtful = [
        n for n, code in variables.items() if code and not code.known.bound and n not in patterns
    ]
    spelt = {name: str(code) for name, code in variables.items() if name not in doubtful}
    parts = [*map(literal, options)]
    if doubtful:
        parts.append(
            call(scope.helper("existing"), call(scope.python("locals")), *map(literal, doubtful))
        )
    keywords = {name: text for name, text in spelt.items() if scope.names.variable(name) == name}
    parts += [
        f"{{{literal(name)}: {text}}}" for name, text in spelt.items() if name not in keywords
    ]
    parts += [f"{name}={text}" for name, text in keywords.items()]
    return [call(scope.names.use("nntoolbox", "save"), file, *parts)]


def _contents(scope: Scope, file_name: str) -> dict[str, May] | None:
    """The variables of a MAT-file that the program saves, or that lies beside it."""
    facts = scope.program.facts
    if _key(file_name) in facts.saved:
        return facts.saved[_key(file_name)]
    if file_name.lower().endswith(TEXT_SUFFIXES):
        return None
    path = scope.place.path.parent / file_name
    if path not in facts.on_disk:  # a statement is translated once for every pass
        facts.on_disk[path] = _read_contents(path)
    return facts.on_disk[path]


def _read_contents(path: Path) -> dict[str, May] | None:
    try:
        variables = load(path)
    except (OSError, ValueError):  # running the script will say what is wrong
        return None
    if not isinstance(variables, dict):
        return None
    kinds = {"U": May.TEXT, "b": May.LOGICAL}
    return {
        name: May.NUMBER | kinds.get(a.dtype.kind, May.CUBE if a.ndim > 2 else May.NUMBER)
        for name, a in zip(variables, map(array, variables.values()))
        if name.isidentifier() and name.isascii()
    }


def _is_text_file(scope: Scope, file_name: str, options: list[str]) -> bool:
    suffix = Path(file_name).suffix.lower()
    beside = scope.place.path.parent / file_name
    if not suffix and beside.is_file() and not Path(f"{beside}.mat").exists():
        return True
    return "-ascii" in options or (suffix not in ("", ".mat") and "-mat" not in options)


def load_(scope: Scope, args: list[tree.Node]) -> list[str]:
    file, file_name, rest = _file(scope, args)
    words = _words(rest)
    if words is None:
        return [scope.refuse("load is supported with plain variable names").text]
    patterns, options = words
    contents = None if file_name is None else _contents(scope, file_name)
    if contents is None and file_name is not None and _is_text_file(scope, file_name, options):
        scope.program.facts.name(stem(file_name))
        scope.bind(stem(file_name), matrix())
        return [f"{scope.spelling(stem(file_name))} = {call(scope.helper('load_matrix'), file)}"]
    if patterns and all(name.isidentifier() and name.isascii() for name in patterns):
        contents = {name: (contents or {}).get(name, May.ANYTHING) for name in patterns}
    elif contents is None and not patterns and not scope.function:
        _expect_any_variable(scope)
        return [call(scope.helper("load_into"), call(scope.python("globals")), file)]
    names = _matching(contents or {}, patterns)
    if not contents or not names:
        reason = (
            "cannot tell which variables this loads: put the file beside this one, or name them"
        )
        return [scope.refuse(reason).text]
    for name in names:
        scope.program.facts.name(name)
        scope.bind(name, unknown(contents[name]))
    targets = ", ".join(map(scope.spelling, names))
    return [f"[{targets}] = {call(scope.helper('load_variables'), file, *map(literal, names))}"]


def _expect_any_variable(scope: Scope) -> None:
    """After an unseen file is loaded, any name that is used like a variable may be one."""
    for name in (
        scope.assigned | {name for name, _ in scope.flow.items()} | scope.used_like_variables()
    ):
        is_function = any(
            name.lower() in names for names in (TABLE, CONSTANTS, UNSUPPORTED, COMMANDS)
        )
        if scope.flow.get(name) or not (is_function or scope.module.find_function(name)):
            scope.program.facts.name(name)
            scope.flow.update({name: join(scope.flow.get(name), unknown())})


COMMANDS: dict[str, Callable[[Scope, list[tree.Node]], list[str]]] = {
    "clear": clear,
    "clearvars": clear,
    "load": load_,
    "save": save,
}
