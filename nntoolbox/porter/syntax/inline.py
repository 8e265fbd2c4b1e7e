"""``inline('x.^2')`` of constant text is an anonymous function."""

import re

from . import ast

_CONSTANTS = {"i", "j", "pi", "inf", "Inf", "nan", "NaN", "eps"}


def anonymous(body: ast.Node, text: str, given: list[str]) -> ast.Node:
    """Without ``given`` names, the arguments are the variables in alphabetical order, or x."""
    found = {node.root for node in ast.walk(body) if isinstance(node, ast.Path) and not node.steps}
    parameters = given or sorted(found - _CONSTANTS) or ["x"]
    if not all(re.fullmatch(r"[A-Za-z]\w*", name, re.ASCII) for name in parameters):
        return ast.Foreign("inline needs the name of one argument in each further string")
    if len(set(parameters)) < len(parameters):
        return ast.Foreign("inline names an argument twice")
    if unknown := sorted(found - _CONSTANTS - set(parameters)):
        return ast.Foreign(
            f"inline cannot see {unknown[0]}; write @({','.join(parameters)}) {text}"
        )
    return ast.Lambda(parameters, body, f"@({','.join(parameters)}){text}", captures=False)
