"""Run ported modules from memory, with errors told in terms of the MATLAB files."""

import contextlib
import os
import sys
import traceback
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import CodeType, FrameType, ModuleType
from typing import TYPE_CHECKING, cast

import numpy as np

from ...core.speech import in_matlab
from ...matlab.builtins.errors.wording import in_matlab_terms
from ...plots.canvas.figures import show_figures
from ..emit.layout import Line
from ..emit.module import Ported
from ..problems import Place, Problem

if TYPE_CHECKING:
    from importlib.abc import Loader  # it takes long to import


class Stopped(BaseException):
    """Ends a script from outside. The script's own ``catch`` does not take it."""


def _compiled(module: Ported, file: str) -> CodeType:
    return compile(module.text, file, "exec", dont_inherit=True)


class Runner:
    """Runs the first module, as often as asked, and serves its imports of the others."""

    def __init__(
        self, modules: list[Ported], compiled: Callable[[Ported, str], CodeType] = _compiled
    ) -> None:
        self._main = modules[0]
        self._is_python = self._main.is_python
        self._has_python = any(module.is_python for module in modules)
        self._by_name = {module.name: module for module in modules[self._is_python :]}
        self._by_file = {f"<{module.source}>": module for module in modules}
        self._code = cache(lambda file: compiled(self._by_file[file], file))

    def find_spec(
        self, fullname: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        return ModuleSpec(fullname, cast("Loader", self)) if fullname in self._by_name else None

    def create_module(self, spec: ModuleSpec) -> None:
        """Python's usual one will do."""

    def exec_module(self, module: ModuleType) -> None:
        source = self._by_name[module.__name__].source
        module.__file__ = os.path.abspath(source.name)
        exec(self._code(f"<{source}>"), vars(module))

    def _lines(self, frames: Iterable[tuple[FrameType, int]]) -> Iterator[Line]:
        for frame, number in frames:
            if module := self._by_file.get(frame.f_code.co_filename):
                yield module.lines[(number or 1) - 1]

    def place(self) -> Place:
        """The line of the script that is running."""
        lines = self._lines(traceback.walk_stack(sys._getframe()))
        return next((line.place for line in lines), Place(self._main.source))

    def callers(self, error: BaseException) -> list[Line]:
        """The lines of the script that led to an error, innermost first."""
        return [*self._lines(traceback.walk_tb(error.__traceback__))][::-1] or self._main.lines[:1]

    def problem(self, error: BaseException) -> Problem:
        line = self.callers(error)[0]
        if line.problems and isinstance(error, NotImplementedError):
            return line.problems[0]._replace(detail=", so the run stops here")
        is_own = line.place.path.suffix.lower() == ".py" and not isinstance(error, Stopped)
        reason = f"{type(error).__name__}: {error}" if is_own else in_matlab_terms(error)
        return Problem(line.place, reason)

    def run(self, folder: Path, variables: dict[str, object]) -> BaseException | None:
        """Returns the script's error."""
        home, path, argv, known = os.getcwd(), sys.path, sys.argv, len(sys.modules)
        file = folder.resolve() / self._main.source.name
        variables["__name__"] = "__main__"
        sys.meta_path.insert(0, self)
        os.chdir(folder)
        language = in_matlab.set(not self._is_python)
        if self._is_python:
            variables["__file__"], sys.argv = str(file), [str(file)]
        if self._has_python:
            sys.path = [str(file.parent), *path]
        try:
            with np.errstate(all="ignore"):  # MATLAB is silent about Inf
                exec(self._code(f"<{self._main.source}>"), variables)
        except BrokenPipeError:
            raise
        except SystemExit as error:
            return error if error.code else None
        except (Exception, Stopped) as error:
            return error
        finally:
            in_matlab.reset(language)
            os.chdir(home)
            sys.path, sys.argv = path, argv
            sys.meta_path.remove(self)
            new = list(sys.modules.items())[known:] if self._has_python else []
            own = [n for n, m in new if file.parent / n.partition(".")[0] in _homes(m)]
            for name in [*self._by_name, *own]:
                sys.modules.pop(name, None)
        return None


def _homes(module: ModuleType) -> list[Path]:
    file = Path(getattr(module, "__file__", None) or ".")
    return [file.parent / file.stem, *file.parents]


def run(modules: list[Ported], folder: Path | None = None) -> Problem | None:
    """Run the first module where its data lies, by default beside it. Returns its error."""
    runner, folder = Runner(modules), (folder or modules[0].source.parent).resolve()

    def show_warning(message: Warning | str, *details: object, **more: object) -> None:
        place = runner.place()
        print(f"{f'{place}: ' if place.line else ''}warning: {message}", file=sys.stderr)

    with warnings.catch_warnings():
        warnings.showwarning = show_warning
        if not (error := runner.run(folder, {})):
            return None
    problem = runner.problem(error)
    sys.stdout.flush()
    print(problem._replace(cause=f"error: {problem.cause}"), file=sys.stderr)
    for place in dict.fromkeys(line.place for line in runner.callers(error)[1:]):
        print(f"called from {place}", file=sys.stderr)
    home = os.getcwd()
    os.chdir(folder)
    with contextlib.suppress(Exception):  # the figure itself may be what failed
        show_figures(modules[0].source.stem)
    os.chdir(home)
    return problem
