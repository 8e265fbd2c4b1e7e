"""Translate assignments, and expressions that stand as statements."""

from . import subscripts, tree
from .calls import refused
from .expressions import called, subscripts_of, value
from .knowledge import Form, May, scalar, unknown
from .scope import OTHERS, Scope
from .table import IGNORED
from .workspace import COMMANDS
from .writing import Code, Line, call, comment, literal


def _echo(scope: Scope, name: str, code: object) -> str:
    return call(scope.helper("display"), code, literal(name))


def _needs_copy(scope: Scope, name: str, code: Code) -> bool:
    """Whether ``name = code`` would let a later change in place show in two variables."""
    others = code.aliases - {name}
    if not others or code.known.form in (Form.SCALAR, Form.STRING):
        return False
    if name in scope.changed_in_place or others & scope.changed_in_place:
        return True
    scope.sharing.add(name)
    return False


def _store(scope: Scope, target: tree.Node, code: Code) -> str:
    known = code.known
    if (
        len(scope.loops) > 1
        and known.is_one
        and known.may == May.NUMBER
        and known.form is not Form.SCALAR
    ):
        code = scope.helped("item", scalar(), code)  # a 1x1 array would slow all that it touches
    if isinstance(target, tree.Apply) and target.args:
        parts = subscripts_of(scope, scope.variable(target.name), target.args)
        return subscripts.write(scope, target.name, parts, code)
    if type(target) is tree.Name:
        code = scope.copied(code) if _needs_copy(scope, target.name, code) else code
        scope.bind(target.name, code.known)
        return f"{scope.spelling(target.name)} = {code}"
    if isinstance(target, tree.Foreign):
        _forget(scope, target.binds[:1])
        return scope.refuse(target.reason).text
    return scope.refuse("this cannot be assigned to").text


def _forget(scope: Scope, names: list[str]) -> None:
    """What is not ported would have assigned these, so their later uses are not faults too."""
    for name in names:
        scope.program.facts.name(name)
        scope.bind(name, unknown(May.USUAL))


def _unpack(scope: Scope, statement: tree.Assign) -> list[str]:
    """``[a, b(k), ~] = f(x)``."""
    node, targets = statement.value, statement.targets
    if isinstance(node, tree.Name) and not scope.variable(node.name):
        made = called(scope, node, len(targets))
    elif isinstance(node, tree.Foreign):
        made = refused(scope, node.reason, len(targets))
    else:
        made = refused(scope, "only a function gives several results", len(targets))
    aliases = made.aliases | {OTHERS} if made.aliases else made.aliases
    spellings, later = [], []
    for number, (target, known) in enumerate(zip(targets, made.results), 1):
        if isinstance(target, tree.Mark):
            spellings.append("_")
        elif type(target) is tree.Name:
            spellings.append(scope.spelling(target.name))
            scope.bind(target.name, known)
            result = Code(spellings[-1], known, aliases=aliases)
            if _needs_copy(scope, target.name, result):
                later.append(f"{result} = {scope.copied(result)}")
        else:
            spellings.append(scope.names.fresh(f"result{number}"))
            later.append(_store(scope, target, Code(spellings[-1], known)))
    return [f"[{', '.join(spellings)}] = {made.text}", *later]


def assign(scope: Scope, statement: tree.Assign) -> list[Line]:
    target, node = statement.targets[0], statement.value
    if len(statement.targets) > 1:
        texts = _unpack(scope, statement)
    elif (
        isinstance(target, tree.Apply)
        and target.args
        and isinstance(node, tree.Brackets)
        and not node.rows
    ):
        parts = subscripts_of(scope, scope.variable(target.name), target.args)
        texts = [subscripts.delete(scope, target.name, parts)]
    else:
        texts = [_store(scope, target, value(scope, node))]
    if statement.echo:
        named = [target.name for target in statement.targets if isinstance(target, tree.Name)]
        texts += [_echo(scope, name, scope.spelling(name)) for name in named]
    return [*map(scope.line, texts)]


def evaluate(scope: Scope, statement: tree.Evaluate) -> list[Line]:
    node = statement.value
    if isinstance(node, tree.Foreign):
        _forget(scope, node.binds)
        return [scope.line(scope.refuse(node.reason).text)]
    if isinstance(node, tree.Name) and not scope.variable(node.name):
        key, args = node.name.lower(), node.args if isinstance(node, tree.Apply) else []
        if (key in COMMANDS or key in IGNORED) and not scope.module.find_function(node.name):
            words = [arg.text for arg in args if isinstance(arg, tree.String)]
            texts = (
                COMMANDS[key](scope, args)
                if key in COMMANDS
                else [comment(" ".join(["", key, *words]))]
            )
            return [*map(scope.line, texts)]
        made = called(scope, node, 0)
        if made.quiet or not made.results:
            return [scope.line(made.text)]
        code = Code(made.text, made.results[0], aliases=made.aliases)
    else:
        code = value(scope, node)
    if type(node) is tree.Name and scope.variable(node.name):
        return [scope.line(_echo(scope, node.name, code))] * statement.echo
    if "ans" in scope.mentions:
        texts = [
            _store(scope, tree.Name("ans"), code),
            *[_echo(scope, "ans", "ans")] * statement.echo,
        ]
        return [*map(scope.line, texts)]
    return [scope.line(_echo(scope, "ans", code) if statement.echo else code.text)]
