"""Which release of the toolbox a program gets, and whether that can change its numbers."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from ...catalogue import PUBLIC
from ...matlab.registry import BUILTINS
from ..analysis.rules.objects import MAKE_NETWORKS
from ..syntax import ast
from .module import Module
from .start import MATLABS


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


_NETWORKS = _names(MAKE_NETWORKS)
_BY_RELEASE = _NETWORKS | _names(
    "mapminmax mapstd removeconstantrows fixunknowns dividerand divideblock divideint confusion "
    "plotconfusion mse sse mae sae sumsqr meansqr sumabs meanabs normc normr normprod"
)
_ONLY_IN_7 = {name for name, entry in PUBLIC.items() if entry.release == 7}
_FIELDS_OF_7 = _names(
    "regularization normalization divideMode best_perf best_vperf best_tperf trainMask valMask "
    "testMask"
)
_FUNCTION_API = {name for name, entry in PUBLIC.items() if entry.release == 2} | _names(
    "tbp1 tbp2 tbp3 tbpx1 tbpx2 tbpx3 tlm1 tlm2 tlm3"
)
# Later releases have these too, but not with a bias, or not with so few arguments.
_TRANSFERS = _names("tansig logsig purelin hardlim hardlims satlin satlins compet radbas")
_RULES = _names("learnp learnpn learnwh learnh learnhd learnis learnk learnos")

_UNIFORM, _NORMAL = frozenset({"rand"}), frozenset({"randn"})
_BOTH = _UNIFORM | _NORMAL
_DRAWS = {  # any other built-in draws from the uniform stream if it takes rng=
    **dict.fromkeys(["kmeans", "initlvq"], _UNIFORM),
    **dict.fromkeys(["randn", "normrnd", "mvnrnd"], _NORMAL),
    "nngenc": _BOTH,
}


class Choice(NamedTuple):
    release: int
    why: str


def choose(modules: list[Module], given: int | None) -> Choice | None:
    """The release for the program that starts in the first module. None if it cannot matter."""
    called = {name for module in modules for name in module.builtins}
    if "use_release" in called or not (called & _BY_RELEASE or _draws_unseeded(modules, called)):
        return None
    if given:
        return Choice(given, "as asked")
    nodes = [n for m in modules for n in ast.walk(*m.file.script, *m.file.functions)]
    if called & {*_NETWORKS, "sim"}:
        if not (called & _ONLY_IN_7 or _is_written_for_7(nodes)):
            return min(_not_honoured_by_7(nodes), default=Choice(7, "the default"))
    elif old := sorted({*called & _FUNCTION_API, *_old_forms(nodes, called)}):
        named = next((name for name in old if name.startswith("train")), old[0])
        return Choice(2, f"because only the functions of 1992-94 have {named}")
    return Choice(7, "the default")


def _not_honoured_by_7(nodes: list[ast.Node]) -> Iterator[Choice]:
    for node in nodes:
        match node:
            case ast.String(text="trainwb1") | ast.HandleOf(name="trainwb1"):
                yield Choice(4, "because later ones cannot run trainwb1")
            case ast.String(text="msereg") | ast.HandleOf(name="msereg"):
                yield Choice(6, "because 7 ignores msereg")
            case ast.Assign(value=ast.Number(text="1")):
                pass
            case ast.Assign(targets=[ast.Path(steps=[*_, ast.Field() as a, ast.Field() as b])]):
                if f"{a.name}.{b.name}".lower() == "adaptparam.passes":
                    yield Choice(6, "because 7 ignores adaptParam.passes")


def _is_written_for_7(nodes: list[ast.Node]) -> bool:
    """Whether a network is called as ``net(P)``, or a field is named that only 7 has."""
    networks = set()
    for node in nodes:
        match node:
            case ast.Assign(targets=[ast.Path(root=name, steps=[]), *_], value=ast.Path() as made):
                networks |= {name} if made.root in _NETWORKS else set()
    return any(
        (isinstance(node, ast.Path) and node.root in networks and bool(node.args))
        or (isinstance(node, ast.Field) and node.name in _FIELDS_OF_7)
        for node in nodes
    )


def _old_forms(nodes: list[ast.Node], called: set[str]) -> Iterator[str]:
    for node in nodes:
        match node:
            case ast.Assign(targets=[_, _], value=ast.Path(root="rands")) if "rands" in called:
                yield "rands with two results"
            case ast.Path(root=name, args=[_, _, *more]) if (name := name.lower()) in called:
                if name in _TRANSFERS:
                    yield f"{name} with a bias"
                elif name in _RULES and len(more) < 4:
                    yield f"{name} with {len(more) + 2} arguments"


def _seeded_by(statement: ast.Statement) -> frozenset[str]:
    match statement:
        case ast.Evaluate(value=ast.Path(root="rng", args=[_, *_])):
            return _BOTH
        case ast.Evaluate(value=ast.Path(root="rand", args=[ast.String(text=generator), _])):
            # In every release, the later generators leave randn at the start of 'state'.
            return _BOTH if generator in ("state", "twister") else _UNIFORM
        case ast.Evaluate(value=ast.Path(root="randn", args=[ast.String(), _])):
            return _NORMAL
    return frozenset()


def _streams_of(name: str) -> frozenset[str]:
    takes_rng = name in BUILTINS and "rng" in BUILTINS[name].signature.parameters
    return _DRAWS.get(name, _UNIFORM if takes_rng else frozenset())


def _draws_unseeded(modules: list[Module], called: set[str]) -> bool:
    """Whether a stream may be used before the program seeds it. In doubt, it may."""
    bodies: dict[str, list[ast.Block]] = {}
    for module in modules:
        for k, function in enumerate(module.file.functions):
            name = module.file.path.stem if module.file.is_function and not k else function.name
            bodies.setdefault(name, []).append(function.body)
    takes_names = bool(called & {"feval", "str2func", "cellfun", "arrayfun"})
    entered = set()

    def calls(name: str, seeded: frozenset[str]) -> bool:
        if name in bodies and (name, seeded) not in entered:
            entered.add((name, seeded))
            pending.extend((body, seeded) for body in bodies[name])
        is_builtin = name.lower() in called or (takes_names and name.startswith("rand"))
        return is_builtin and not _streams_of(name.lower()) <= seeded

    main = modules[0].file
    pending: list[tuple[Iterable[ast.Node], frozenset[str]]] = [
        (main.functions[0].body if main.is_function else main.script, frozenset())
    ]
    while pending:
        nodes, seeded = pending.pop()
        for node in nodes:
            if isinstance(node, ast.Statement) and (streams := _seeded_by(node)):
                seeded |= streams  # for the rest of this block alone, which may never be run
                continue
            match node:
                case ast.Path(root=name) | ast.HandleOf(name=name) | ast.String(text=name):
                    if calls(name, seeded):
                        return True
            pending.append((ast.children(node), seeded))
    return False


def announced(choices: dict[Path, Choice]) -> str:
    """One line for each release that these scripts got."""
    lines = []
    for release in sorted({choice.release for choice in choices.values()}, reverse=True):
        first, *others = (path for path, choice in choices.items() if choice.release == release)
        more = f" and {len(others)} more" if others else ""
        *some, last = (str(other) for other in MATLABS if other != release)
        lines.append(
            f"{first}{more}: release {release} ({MATLABS[release]}), {choices[first].why}. "
            f"For another, add --release {', '.join(some)} or {last}"
        )
    return "\n".join(lines)
