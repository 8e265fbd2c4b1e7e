"""What is changed in a script, and around it, for the runs of a comparison."""

import ast
import random
import re
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import NoReturn

import numpy as np

import nntoolbox

from ... import matlab
from ...core.streams.shared import shared
from ...matlab.registry import BUILTINS

NUDGE = 1e-15
_NEVER = "show_figures drawnow shg waitbar web print saveas savefig like_matlab draws_training"
_DRAWING = {
    entry.name for entry in BUILTINS.values() if entry.draws or entry.group == "Drawing"
} - {"postreg", "delete"}  # they do more than draw


class Nothing:
    """In place of all that draws, and of what that returns. A script that needs more fails."""

    is_used = False

    def __call__(self, *args: object, **keywords: object) -> "Nothing":
        Nothing.is_used = True
        return self

    def __getattr__(self, name: str) -> "Nothing":
        if name.startswith("_"):
            raise AttributeError(name)
        return self

    def subplots(self, *args: object, **keywords: object) -> tuple["Nothing", "Nothing"]:
        return self(), self

    def _refuse(self, *args: object, **keywords: object) -> NoReturn:
        raise TypeError("nothing was drawn")

    __getitem__ = __setitem__ = __call__
    __bool__ = __iter__ = __array__ = __str__ = _refuse


@contextmanager
def _replaced(owner: object, name: str, value: object) -> Iterator[None]:
    before = getattr(owner, name)
    setattr(owner, name, value)
    try:
        yield
    finally:
        setattr(owner, name, before)


def _replace_public(stack: ExitStack, names: set[str], value: object) -> ExitStack:
    for module in (nntoolbox, matlab):
        for name in names.intersection(module.__all__):
            stack.enter_context(_replaced(module, name, value))
    return stack


def stop_drawing() -> ExitStack:
    """A figure takes as long as dozens of runs. Closing the result lets scripts draw again."""
    return _replace_public(ExitStack(), _DRAWING, Nothing())


def stop_showing() -> ExitStack:
    stack = _replace_public(ExitStack(), set(_NEVER.split()), lambda *args, **keywords: False)
    stack.enter_context(_replaced(time, "sleep", lambda seconds: None))
    return stack


def slow_clocks() -> ExitStack:
    """Whatever the script times seems to take days, which tells its timings from its results."""
    stack, late = ExitStack(), iter(range(10**7, 10**18, 10**7))

    def slowed(clock: Callable[..., float]) -> Callable[..., float]:
        def read(*args: object, **keywords: object) -> float:
            caller = sys._getframe(1).f_code.co_filename
            is_scripts = caller.startswith("<") and not caller.startswith("<frozen")
            return clock(*args, **keywords) + (next(late) if is_scripts else 0)

        return read

    for owner, names in [
        (matlab, "toc etime cputime"),
        (time, "time perf_counter process_time monotonic"),
    ]:
        for name in names.split():
            stack.enter_context(_replaced(owner, name, slowed(getattr(owner, name))))
    return stack


def nudged_draws(seed: int) -> ExitStack:
    stack, signs = ExitStack(), np.random.default_rng(seed)

    def nudged(draw: Callable[..., np.ndarray]) -> Callable[..., np.ndarray]:
        return lambda *size: draw(*size) * (1 + NUDGE * signs.choice([-1, 1], size or None))

    for name in ("random", "one_uniform", "standard_normal", "one_normal"):
        stack.enter_context(_replaced(shared, name, nudged(getattr(shared, name))))
    return stack


def nudge_constants(tree: ast.Module, seed: int) -> None:
    """A start may be written out. Arguments are spared, as in ``colon(0, 0.1, 1)``."""
    signs = random.Random(seed)
    for parent in ast.walk(tree):
        for node in (
            ast.iter_child_nodes(parent) if isinstance(parent, ast.List | ast.Assign) else []
        ):
            node = node.operand if isinstance(node, ast.UnaryOp) else node
            if isinstance(node, ast.Constant) and isinstance(node.value, float) and node.value % 1:
                node.value *= 1 + NUDGE * signs.choice([-1, 1])


def move_paths(tree: ast.Module, moved: Callable[[str], str]) -> None:
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            node.value = moved(node.value)


def _after(statement: ast.stmt, code: str) -> list[ast.stmt]:
    return ast.increment_lineno(ast.parse(code), statement.lineno - 1).body


def add_notes(tree: ast.Module) -> None:
    """After each statement at the top, ``__note__`` gets the names that it may have changed."""
    body = []
    for statement in tree.body:
        body.append(statement)
        if not isinstance(statement, ast.FunctionDef | ast.ClassDef | ast.Expr):
            names = [node.id for node in ast.walk(statement) if isinstance(node, ast.Name)]
            body += _after(statement, f"__note__({[*dict.fromkeys(names)]})") if names else []
    tree.body = body


def stop_pyplot(tree: ast.Module) -> None:
    for k, statement in enumerate(tree.body):
        is_import = isinstance(statement, ast.Import | ast.ImportFrom)
        if is_import and re.fullmatch(
            r"[^,]*matplotlib\W[^,]*pyplot as plt", ast.unparse(statement)
        ):
            tree.body[k : k + 1] = _after(statement, "plt = __nothing__")
