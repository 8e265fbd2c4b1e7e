"""Double-quoted text: where it means the same as single-quoted, and where it does not.

"abc" is one string and 'abc' is three characters, so they differ in brackets, under operators and
subscripts, and in size. They agree wherever text is only printed, compared or used as a name.
"""

from collections.abc import Callable

from ..syntax import ast
from .survey import Survey

# These give a string when they are given one.
_KEEP = {"sprintf", "upper", "lower", "strtrim", "strrep", "strcat", "fullfile", "regexprep"}
# These would count, convert, store or rearrange it. Other built-ins only read it.
_DIFFER = {
    "size", "length", "numel", "isempty", "isscalar", "isvector", "ischar", "isstr", "class", "isa",
    "double", "abs", "horzcat", "vertcat", "cat", "repmat", "reshape", "fliplr", "flip", "deal",
    "strsplit", "strtok", "deblank", "num2cell", "struct", "setfield", "feval", "ismember",
    "unique", "display", "mat2str", "cellfun", "arrayfun", "setdiff", "union", "intersect",
}  # fmt: skip


def misused_strings(
    survey: Survey, results: list[str], is_builtin: Callable[[str], bool]
) -> set[ast.Node]:
    """The expressions that may be double-quoted text, where that would change the meaning."""
    if not any(isinstance(node, ast.String) and node.double_quoted for node in survey.nodes):
        return set()
    holders: set[str] = set()

    def is_quoted(node: ast.Node) -> bool:
        if not isinstance(node, ast.Path):
            return isinstance(node, ast.String) and node.double_quoted
        if node.root.lower() in _KEEP and is_builtin(node.root):
            return any(map(is_quoted, node.args[:1] if node.root == "sprintf" else node.args))
        return node.root in holders

    stays_here = {
        node: node.targets[0].root
        for node in survey.nodes
        if isinstance(node, ast.Assign)
        and isinstance(node.targets[0], ast.Path)
        and ast.is_name(node.targets[0])
        and node.targets[0].root not in {*results, *survey.globals}
    }
    while new := {name for node, name in stays_here.items() if is_quoted(node.value)} - holders:
        holders |= new

    allowed: set[ast.Node] = set()
    for node in survey.nodes:
        match node:
            case ast.Assign() if node in stays_here:
                allowed |= {node.value, node.targets[0]}
            case ast.Evaluate():
                allowed.add(node.value)
            case ast.Switch():
                labels = [clause.test for clause in node.clauses if clause.test]
                allowed |= {node.subject, *labels, *_in_cells(labels)}
            case ast.Field():
                allowed.update(node.args)
            case ast.Path() if is_builtin(node.root) and node.root.lower() not in _DIFFER:
                allowed |= {*node.args, *_in_cells(node.args)}
    return {
        node
        for node in survey.nodes
        if is_quoted(node)
        and (
            node not in allowed
            or (isinstance(node, ast.Path) and node.root in holders and node.steps)
        )
    }


def _in_cells(nodes: list[ast.Node]) -> list[ast.Node]:
    return [item for node in nodes if isinstance(node, ast.Cell) for item in ast.children(node)]
