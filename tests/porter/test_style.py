"""All the test scripts come out as code that a person could go on editing."""

import ast
import builtins
from functools import cache

from support import SCRIPTS

from nntoolbox.porter.program.porting import port

FROM_ONE = {"index", "assign", "delete", "content", "member"}


@cache
def modules():
    sources = [file.with_name(file.name.replace(".expected.json", ".m")) for file in SCRIPTS]
    return {module.name: ast.parse(module.text) for file in sources for module in port(file)}


def calls(*nodes):
    found = (n.func for node in nodes for n in ast.walk(node) if isinstance(n, ast.Call))
    return [function.id.rstrip("_") for function in found if isinstance(function, ast.Name)]


def is_from_zero(node):
    """``A.shape[0]`` and ``np.r_[...]`` pick no elements."""
    return isinstance(node, ast.Subscript) and getattr(node.value, "attr", "") not in (
        "shape",
        "r_",
    )


def test_no_statement_mixes_subscripts_from_0_and_from_1():
    for name, tree in modules().items():
        for statement in (node for node in ast.walk(tree) if isinstance(node, ast.stmt)):
            parts = [part for part in ast.iter_child_nodes(statement) if isinstance(part, ast.expr)]
            if FROM_ONE.intersection(calls(*parts)):
                mixed = [node for part in parts for node in ast.walk(part) if is_from_zero(node)]
                assert not mixed, f"{name}: {ast.unparse(statement)}"


def test_no_import_hides_one_of_pythons_built_ins():
    aliases = [n for tree in modules().values() for n in ast.walk(tree) if isinstance(n, ast.alias)]
    assert aliases and not [a.name for a in aliases if hasattr(builtins, a.asname or a.name)]


def test_helpers_are_few():
    helpers = {"index", "assign", "transpose", "mtimes", "mrdivide"}
    assert sum(name in helpers for name in calls(*modules().values())) <= 103
