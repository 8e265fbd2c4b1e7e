"""A MATLAB or Python script as Python text, whose start is for the caller to set."""

import re
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from ..commands.extras import require_parser
from ..emit.module import Ported, python_module
from ..problems import Place, PortError, Problem
from ..program.request import Request
from ..program.start import clock_seeds, release_line, without


class Script(NamedTuple):
    modules: list[Ported]  # its own first
    release: int | None  # that it gets unasked
    replaced: Place | None = None  # the line of a Python script that chooses that release

    @property
    def path(self) -> Path:
        return self.modules[0].source

    @property
    def is_python(self) -> bool:
        return self.modules[0].is_python

    @property
    def code(self) -> str:
        """Of all its modules, without imports and comments."""
        text = "\n".join(module.text for module in self.modules)
        return re.sub(r'(?m)^from \S+ import (\([^)]*\)|.*)|^"""Ported .*|(^|\s)# .*', "", text)

    def mentions(self, pattern: str) -> bool:
        return bool(re.search(rf"\b({pattern})\b", self.code))

    def helpers(self) -> set[Path]:
        """The files that it uses, and itself if it cannot run alone."""
        paths = {place.path for module in self.modules for place in module.places}
        if self.is_python:
            names = re.findall(r"(?m)^\s*(?:from|import) (\w+)", self.modules[0].text)
            paths = {self.path.with_name(f"{name}.py") for name in names}
        own = set() if self.modules[0].needs_arguments else {self.path.resolve()}
        return {path.resolve() for path in paths} - own

    def clock_seeds(self) -> list[tuple[str, Place]]:
        return [
            (form, module.places[made.lineno - 1])
            for module in self.modules
            for form, made in clock_seeds(module.text)
        ]


def script_of(path: Path, request: Request) -> Script:
    if is_python := path.suffix.lower() == ".py":
        if request.earlier:
            raise PortError(
                Problem(Place(path), "--with is for MATLAB scripts", "; call load in it")
            )
        modules, is_ours = [python_module(path)], True
    else:
        require_parser()
        from ..program.porting import port

        modules = program = port(path, request._replace(partial=True))
        is_ours = bool(program.choice)
    main, *others = modules
    if not (is_ours and (found := release_line(main.text))):
        return Script([main, *others], None)
    release, made = found
    bare = replace(main, text=without(main.text, [made]))
    return Script([bare, *others], release, main.places[made.lineno - 1] if is_python else None)
