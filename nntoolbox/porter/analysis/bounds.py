"""Which assignments go to elements that exist, since an earlier line read or wrote the same."""

from ..syntax import ast


def surely_read(node: ast.Node) -> list[ast.Path]:
    """The paths that are worked out whenever this expression is."""
    found, pending = [], [node]
    while pending:
        match node := pending.pop():
            case ast.Lambda():
                continue
            case ast.Binary(operator="&&" | "||" | "&" | "|"):
                pending.append(node.left)
                continue
            case ast.Path():
                found.append(node)
        pending += ast.children(node)
    return found


def _place(path: ast.Path) -> tuple[str, ...] | None:
    """The words of ``A(i, 2, :)``."""
    words = [path.root]
    for arg in path.args:
        if isinstance(arg, ast.Path) and not arg.steps:
            words.append(arg.root)
        elif isinstance(arg, ast.Number) or (isinstance(arg, ast.Mark) and arg.text == ":"):
            words.append(arg.text)
        else:
            return None
    is_member = len(path.steps) > 1 and isinstance(path.steps[1], ast.Field)
    return tuple(words) if {*words[1:]} - {":"} and (path.is_call_like or is_member) else None


Places = frozenset[tuple[str, ...]]
_RENEW = {"load", "clear", "clearvars"}
_MOST = 20  # places are remembered, so that a long script costs no more for each line


def _kept(places: Places, statement: ast.Node) -> Places:
    """Those whose matrix and subscripts the statement leaves as they are."""
    changed: set[str] = set()
    for node in ast.walk(statement) if places else []:
        match node:
            case ast.Assign():
                for target in node.targets:
                    if isinstance(target, ast.Path):
                        is_filled = target.steps and not ast.is_deletion(target, node.value)
                        # Filling a matrix keeps its own places, but not those that it picks.
                        changed.add(target.root)
                        if not is_filled or len(node.targets) > 1:
                            changed.add(f"all {target.root}")
            case ast.For():
                changed |= {node.variable, f"all {node.variable}"}
            case ast.Path(root=name) if name.lower() in _RENEW:
                return frozenset()
            case ast.Global() | ast.Try() | ast.Foreign():
                return frozenset()
    return frozenset(
        p for p in places if f"all {p[0]}" not in changed and changed.isdisjoint(p[1:])
    )


def in_bounds(body: ast.Block) -> set[ast.Node]:
    """The targets of such assignments."""
    found: set[ast.Node] = set()

    def reading(places: Places, paths: list[ast.Path]) -> Places:
        new = frozenset(filter(None, map(_place, paths)))
        return new | places if len(places) < _MOST else new

    def block(statements: ast.Block, places: Places) -> None:
        for statement in statements:
            match statement:
                case ast.Assign(targets=[ast.Path() as target]):
                    places = reading(places, surely_read(statement.value))
                    if _place(target) in places:
                        found.add(target)
                    places = reading(places, [target])
                case ast.If():
                    inside = places
                    for clause in statement.clauses:
                        inside = reading(inside, surely_read(clause.test) if clause.test else [])
                        block(clause.body, inside)
                case ast.For() | ast.While() | ast.Included():
                    block(statement.body, _kept(places, statement))
            places = _kept(places, statement)

    block(body, frozenset())
    return found
