"""The state of MATLAB before a script runs, and the lines of Python that restore it."""

import ast
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

import nntoolbox

from ...core.streams.shared import shared
from ..emit.code import call, literal
from ..emit.module import Ported

MATLABS = {2: "MATLAB 4", 4: "MATLAB 5 to R2007a", 6: "R2007b to R2010a", 7: "R2010b on"}
START_UP = {None: "seed:0", 2: "seed:0", 4: "state:0", 6: "0", 7: "0"}  # as for --seed
MOST_DRAWS = 20_000_000
MOST_RUNS = 1000
_SEED = re.compile(r"(?:(?:(randn?):)?(seed|state|twister):)?(\d{1,10})")
_CLOCK = re.compile(r"\b(clock|now|cputime|time|shuffle)\b")


class Seed(NamedTuple):
    function: str  # rand, randn or rng
    generator: str
    number: int


def seeds_from(text: str) -> tuple[Seed, ...]:
    """The meaning of ``--seed``."""
    if "," in text:
        return tuple(seed for part in text.split(",") for seed in seeds_from(part))
    found = _SEED.fullmatch(text.lower())
    if not found or int(found[3]) >= 2**32 or found.groups()[:2] == ("randn", "twister"):
        raise ValueError(
            f"{text!r} is not a seed. Write 7 for rng(7); state:7, seed:7 or twister:7 for an "
            "older generator; or rand:state:7 to seed one function alone"
        )
    function, generator, number = found.groups()
    if not generator:
        return (Seed("rng", "twister", int(number)),)
    functions = [function] if function else ["rand"] + ["randn"] * (generator != "twister")
    return tuple(Seed(name, generator, int(number)) for name in functions)


class Start(NamedTuple):
    release: int | None = None
    seeds: tuple[Seed, ...] = ()
    draws: int = 0
    normal_draws: int = 0
    has_checked: bool = False  # patternnet has been called, so it will use fewer draws

    @property
    def is_fresh(self) -> bool:
        return self == Start(self.release)

    @property
    def is_joined(self) -> bool:
        """Whether ``rand`` and ``randn`` share one stream."""
        return self.seeds[0].function == "rng" if self.seeds else self.release in (6, 7)

    def lines(self, name: Callable[[str], str] = str) -> list[str]:
        """``name`` gives the spelling of each function of ``nntoolbox`` that they call."""
        lines = [call(name("use_release"), self.release)] if self.release else []
        if self.has_checked:
            lines.append(f"{name('patternnet')}()  # its first call uses more draws")
        for function, generator, number in self.seeds:
            lines.append(call(name(function), *[literal(generator)] * (function != "rng"), number))
        for function, count in [("rand", self.draws), ("randn", self.normal_draws)]:
            if count:
                lines.append(f"{call(name(function), 1, count)}  # the draws already used")
        return lines

    def begin(self) -> None:
        """Be as a MATLAB that has just come to this start."""
        if not self.release:
            nntoolbox.use_release(None)
            shared.restart()
        exec("\n".join(self.lines("nntoolbox.{}".format)), {"nntoolbox": nntoolbox})

    def under(self, release: int) -> "Start":
        """The same place in the same streams, with the rules of another release."""
        own = START_UP[self.release]
        seeds = self.seeds or (seeds_from(own) if own != START_UP[release] else ())
        return self._replace(release=release, seeds=seeds)

    def options(self) -> list[str]:
        options = ["--release", str(self.release)] if self.release else []
        if self.seeds:
            forms = [f"{function}:{generator}:{n}" for function, generator, n in self.seeds]
            short = [str(self.seeds[0].number), forms[0].partition(":")[2], ",".join(forms)]
            is_rng = self.seeds[0].function == "rng"
            options += [
                "--seed",
                short[0 if is_rng else 1 if seeds_from(short[1]) == self.seeds else 2],
            ]
        for option, count in [("--draws", self.draws), ("--normal-draws", self.normal_draws)]:
            options += [option, str(count)] if count else []
        return options


def _calls(text: str, *names: str) -> Iterator[tuple[str, ast.Call]]:
    """The statements of Python text that call one of these, in order."""
    if any(name in text for name in names):
        statements = (node for node in ast.walk(ast.parse(text)) if isinstance(node, ast.Expr))
        for statement in sorted(statements, key=lambda node: node.lineno):
            if isinstance(made := statement.value, ast.Call) and made.args:
                name = ast.unparse(made.func).rpartition(".")[2].rstrip("_")
                yield from [(name, made)] if name in names else []


def release_line(text: str) -> tuple[int, ast.Call] | None:
    """The release that a Python script chooses, and where."""
    for _, made in _calls(text, "use_release"):
        if (number := ast.unparse(made.args[0])) in ("2", "4", "6", "7"):
            return int(number), made
    return None


def clock_seeds(text: str) -> list[tuple[str, ast.Call]]:
    """Where Python text seeds from the clock, each with its form of ``--seed`` up to the number."""
    found = []
    for name, made in _calls(text, "rand", "randn", "rng"):
        first = ast.unparse(made.args[0]).strip("'").lower()
        is_seeding = name == "rng" or first in ("seed", "state", "twister")
        if is_seeding and _CLOCK.search(ast.unparse(made)):
            found.append(("" if name == "rng" else f"{name}:{first}:", made))
    return found


def without_clock(module: Ported) -> Ported:
    """For a start with a seed, which one from the clock would undo."""
    return replace(
        module, text=without(module.text, [made for _, made in clock_seeds(module.text)])
    )


def without(text: str, calls: list[ast.Call]) -> str:
    """Python text with ``pass`` for these statements. Every line keeps its number."""
    lines = text.encode().split(b"\n")  # the columns of a syntax tree count bytes
    for made in sorted(calls, key=lambda made: -made.col_offset):
        first, last = made.lineno - 1, (made.end_lineno or 0) - 1
        rest = lines[last][made.end_col_offset :]
        kept = lines[first][: made.col_offset] + b"pass" + rest
        lines[first : last + 1] = [kept, *[b""] * (last - first)]
    return b"\n".join(lines).decode()
