"""Run ported modules from memory, with errors told in terms of the MATLAB files."""

import contextlib
import importlib.abc
import importlib.util
import os
import sys
import traceback
import warnings
from collections.abc import Sequence
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType

import numpy as np

from ..matlab.builtins.errors.wording import in_matlab_terms
from ..plots.figures import show_figures
from .emit.module import Ported
from .problems import Place, Problem


class Stopped(BaseException):
    """Ends a script from outside. The script's own ``catch`` does not take it."""


class _Importer(importlib.abc.MetaPathFinder, importlib.abc.Loader):
    def __init__(self, modules: list[Ported]) -> None:
        self._by_name = {module.name: module for module in modules}
        self._by_file = {f"<{module.source}>": module for module in modules}

    def find_spec(
        self, fullname: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        return (
            importlib.util.spec_from_loader(fullname, self) if fullname in self._by_name else None
        )

    def exec_module(self, module: ModuleType) -> None:
        self.execute(self._by_name[module.__name__], vars(module))

    def execute(self, ported: Ported, variables: dict[str, object]) -> None:
        exec(compile(ported.text, f"<{ported.source}>", "exec", dont_inherit=True), variables)

    def places(self, frames: traceback.StackSummary) -> list[Place]:
        """The MATLAB lines among these frames, innermost first."""
        return [
            self._by_file[frame.filename].places[(frame.lineno or 1) - 1]
            for frame in reversed(frames)
            if frame.filename in self._by_file
        ]


def run(modules: list[Ported], folder: Path | None = None) -> Problem | None:
    """Run the first module where its data lies, by default beside it. Returns its error."""
    importer, home = _Importer(modules), os.getcwd()

    def show_warning(message: Warning | str, *details: object, **more: object) -> None:
        places = importer.places(traceback.extract_stack())
        print(f"{f'{places[0]}: ' if places else ''}warning: {message}", file=sys.stderr)

    sys.meta_path.insert(0, importer)
    os.chdir(folder or modules[0].source.parent)
    try:
        with warnings.catch_warnings(), np.errstate(all="ignore"):  # MATLAB is silent about Inf
            warnings.showwarning = show_warning
            importer.execute(modules[0], {"__name__": "__main__"})
        return None
    except BrokenPipeError:
        raise
    except (Exception, Stopped) as error:
        places = importer.places(traceback.extract_tb(error.__traceback__))
        first, *callers = places or modules[0].places[:1]
        problem = Problem(first, f"error: {in_matlab_terms(error)}")
        sys.stdout.flush()
        print(problem, file=sys.stderr)
        for place in dict.fromkeys(callers):
            print(f"called from {place}", file=sys.stderr)
        with contextlib.suppress(Exception):  # the figure itself may be what failed
            show_figures(modules[0].source.stem)
        return problem
    finally:
        os.chdir(home)
        sys.meta_path.remove(importer)
        for module in modules:
            sys.modules.pop(module.name, None)
