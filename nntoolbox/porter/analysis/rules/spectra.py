"""Whether a script uses only the sizes of what ``fft`` gives, so that it needs no complex numbers.

Picking, rearranging and scaling do the same to the sizes as to the values. So the sizes can stand
for the values if each use of them ends in ``abs``, in ``Y .* conj(Y)`` or in their count.
"""

from collections.abc import Callable
from fnmatch import fnmatchcase

from ...syntax import ast
from ..loads import Loads
from ..survey import Survey, assigned_by

_SEE_NO_PHASE = ("abs", "length", "numel", "size", "isempty")
_PASS_ON = ("conj", "fftshift", "ifftshift", "transpose", "fliplr", "flipud", "reshape", "squeeze")
_OF_ONE_NUMBER = ("sqrt", "floor", "ceil", "round", "fix", "nextpow2", "pow2", "max", "min")


class _PhaseSeen(Exception):
    pass


class _Tracer:
    """Follows one call through a scope. ``held`` are the variables that may hold its phases."""

    def __init__(
        self,
        survey: Survey,
        args: list[ast.Node],
        kept: set[str],
        is_builtin: Callable[[str], bool],
    ) -> None:
        self.survey, self.args, self.kept, self.is_builtin = survey, args, kept, is_builtin
        self.held: set[str] = set()
        self.is_met = False

    def is_one_number(self, node: ast.Node, within: tuple[str, ...] = ()) -> bool:
        match node:
            case ast.Path(root=name, args=args, is_call_like=True) if self.is_builtin(name):
                if name in ("length", "numel", "pi") or (name == "size" and len(args) == 2):
                    return True
                return name in _OF_ONE_NUMBER and all(self.is_one_number(x, within) for x in args)
            case ast.Path(root=name, steps=[]) if name not in self.survey.globals:
                sources = [n for n in self.survey.nodes if name in assigned_by(n)]
                each = (self._sets_one_number(source, (*within, name)) for source in sources)
                return name in within or (bool(sources) and all(each))
            case ast.Unary() | ast.Binary():
                return all(self.is_one_number(part, within) for part in ast.children(node))
        return isinstance(node, ast.Number)

    def _sets_one_number(self, source: ast.Node, within: tuple[str, ...]) -> bool:
        match source:
            case ast.Assign(targets=[ast.Path(steps=[])]):
                return self.is_one_number(source.value, within)
            case ast.Assign(targets=[_, _, *_], value=ast.Path(root="size")):
                return self.is_builtin("size")
        return isinstance(source, ast.For) and isinstance(source.values, ast.Range)

    def plain(self, *nodes: ast.Node) -> None:
        if any(map(self.has_phase, nodes)):
            raise _PhaseSeen

    def has_phase(self, node: ast.Node) -> bool:
        match node:
            case ast.Path() if node.args is self.args or node.root in self.held:
                self.is_met |= node.args is self.args
                self.plain(*node.steps)
                return True
            case ast.Path(root=name, args=[first, *rest], is_call_like=True) if name in (
                *_SEE_NO_PHASE,
                *_PASS_ON,
            ) and self.is_builtin(name):
                self.plain(*rest)
                return self.has_phase(first) and name in _PASS_ON
            case ast.Binary(operator=".*" | "./" | "*" | "/" | ".^" as sign, left=a, right=b):
                left, right = self.has_phase(a), self.has_phase(b)
                if left and right and sign == ".*" and (self._undoes(a, b) or self._undoes(b, a)):
                    return False
                if not (left or right) or sign in (".*", "./"):
                    return left or right
                if not (self.is_one_number(b) or (sign == "*" and self.is_one_number(a))):
                    raise _PhaseSeen
                return True
            case ast.Unary(operator="'" | ".'" | "-"):
                return self.has_phase(node.operand)
        self.plain(*ast.children(node))
        return False

    def _undoes(self, a: ast.Node, b: ast.Node) -> bool:
        return self.is_builtin("conj") and ast.same(b, ast.Path("conj", [ast.Parens([a])]))

    def assign(self, statement: ast.Assign) -> None:
        has_phase = self.has_phase(statement.value)
        for target in statement.targets:
            if isinstance(target, ast.Path):
                self.plain(*target.steps)
                if has_phase:
                    self.held.add(target.root)
                elif not target.steps:
                    self.held.discard(target.root)
                if target.root in self.held and (statement.echo or target.root in self.kept):
                    raise _PhaseSeen

    def block(self, body: ast.Block, may_stop: bool = False) -> None:
        on_leaving: set[str] = set()
        for statement in body:
            if isinstance(statement, ast.Assign):
                self.assign(statement)
            else:
                self._any_number_of_times(statement, may_stop or isinstance(statement, ast.Try))
            if may_stop or any(isinstance(node, ast.Jump) for node in ast.walk(statement)):
                on_leaving |= self.held
        self.held |= on_leaving

    def _any_number_of_times(self, statement: ast.Statement, may_stop: bool) -> None:
        parts, before = ast.children(statement), None
        while before != self.held:
            before = set(self.held)
            self.plain(*(part for part in parts if not isinstance(part, ast.Statement)))
            self.block([part for part in parts if isinstance(part, ast.Statement)], may_stop)
            self.held |= before


def only_sizes_count(
    args: list[ast.Node],
    survey: Survey,
    loads: Loads,
    function: ast.Function | None,
    has_file: Callable[[str], bool],
) -> bool:
    """For the call with these very ``args``."""
    own = {*survey.assigned, *loads.variables, *(assigned_by(function) if function else [])}
    saved = {n for n in own if loads.saves_all or any(fnmatchcase(n, p) for p in loads.saved)}
    kept = {*saved, *survey.globals}  # what is seen from elsewhere
    tracer = _Tracer(survey, args, kept, lambda name: name not in own and not has_file(name))
    try:
        tracer.block(survey.body)
    except _PhaseSeen:
        return False
    return tracer.is_met and tracer.held.isdisjoint(function.results if function else [])
