"""Which variables may still be read after each statement."""

from collections.abc import Callable

from ..syntax import ast

Names = frozenset[str]


def names_in(*nodes: ast.Node) -> set[str]:
    return {node.root for node in ast.walk(*nodes) if isinstance(node, ast.Path)}


def live_after(
    body: ast.Block, wanted: set[ast.Node], at_end: Names, also_reads: Callable[[ast.Node], Names]
) -> dict[ast.Node, Names]:
    """For the ``wanted`` statements. ``also_reads`` gives the names that a call has in strings."""
    found: dict[ast.Node, Names] = {}

    def reads(*nodes: ast.Node) -> Names:
        return frozenset(names_in(*nodes)).union(*map(also_reads, ast.walk(*nodes)))

    def block(statements: ast.Block, live: Names, at_jump: Names) -> Names:
        for statement in reversed(statements):
            if statement in wanted:
                found[statement] = live
            live = before(statement, live, at_jump)
        return live

    def before(node: ast.Statement, live: Names, at_jump: Names) -> Names:
        match node:
            case ast.Assign():
                whole = [target for target in node.targets if ast.is_name(target)]
                parts = [target for target in node.targets if not ast.is_name(target)]
                return live - names_in(*whole) | reads(node.value, *parts)
            case ast.If() | ast.Switch():
                tests = [clause.test for clause in node.clauses if clause.test]
                paths = [block(clause.body, live, at_jump) for clause in node.clauses]
                if len(tests) == len(paths):
                    paths.append(live)
                subject = [node.subject] if isinstance(node, ast.Switch) else []
                return reads(*subject, *tests).union(*paths)
            case ast.For() | ast.While():
                again = live
                if not wanted.isdisjoint(ast.walk(node)):
                    again |= reads(node)  # whatever the loop mentions may be read in its next pass
                inside = block(node.body, again, at_jump | again)
                if isinstance(node, ast.For):
                    return live | reads(node.values) | inside - {node.variable}
                return live | reads(node.test) | inside
            case ast.Try():
                after_error = block(node.handler.body, live, at_jump)
                inside = block(node.body, live, at_jump)
                for statement in wanted.intersection(ast.walk(*node.body)):
                    found[statement] |= after_error
                return inside | after_error
            case ast.Included():
                return block(node.body, live, at_jump | live)
            case ast.Jump():
                return at_jump
        return live | reads(node)

    block(body, at_end, at_end)
    return found
