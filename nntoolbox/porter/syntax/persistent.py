"""A persistent variable is a global one whose name no other function has."""

from . import ast


def make_global(function: ast.Function, file: str) -> None:
    """Rename ``n`` of the function ``count`` to ``count_n``, wherever it is mentioned."""
    nodes = list(ast.walk(*function.body))
    declared = [node for node in nodes if isinstance(node, ast.Persistent)]
    if not declared:
        return
    parts = dict.fromkeys([file if file.isidentifier() else "main", function.name])
    taken = {node.root for node in nodes if isinstance(node, ast.Path)}
    new = {}
    for name in (name for node in declared for name in node.names):
        new[name] = "_".join([*parts, name])
        while new[name] in taken:
            new[name] += "_"
    quoted = {
        ast.text_of(arg)
        for node in nodes
        if isinstance(node, ast.Path) and node.root in ("save", "load", "exist", "clear")
        for arg in node.args
    }
    others = quoted | {*function.parameters, *function.results}
    others |= {name for n in nodes if isinstance(n, ast.Lambda) for name in n.parameters}
    others |= {n.variable for n in nodes if isinstance(n, (ast.For, ast.Try))}
    for node in nodes:
        if isinstance(node, ast.Path):
            node.root = new.get(node.root, node.root)
        elif isinstance(node, ast.Persistent):
            node.misused = [name for name in node.names if name in others]
            node.names = [new[name] for name in node.names]
