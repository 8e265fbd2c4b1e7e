"""Write ported modules to files, all of them or none."""

from pathlib import Path

from ...files.atomic import replace_file
from ..emit.module import Ported
from ..problems import Place, PortError, Problem

Files = list[tuple[Path, bytes]]


def files_of(modules: list[Ported], folder: Path, notebook: bool = False) -> Files:
    """A program's files. Python finds a script's modules beside it, so all go to one folder."""
    files = [
        (target, module.source.read_bytes() if module.is_python else module.text.encode())
        for module in modules
        if (target := folder / f"{module.name}.py").resolve() != module.source.resolve()
    ]
    if notebook and not modules[0].needs_arguments:
        from .notebook import notebook_of

        page = folder / f"{modules[0].source.stem}.ipynb", notebook_of(modules[0]).encode()
        return [page, *(files if modules[0].is_function else files[1:])]
    return files


def write(files: Files, force: bool, earlier: dict[Path, bytes]) -> None:
    """``earlier`` holds what this command has written so far, and gains these."""
    targets: dict[Path, bytes] = {}
    for path, data in files:
        if targets.setdefault(path, earlier.get(path, data)) != data or path.is_dir():
            cause = "two different things would have this name"
            raise PortError(Problem(Place(path), cause, "; rename one of the .m files"))
    changed = {p: data for p, data in targets.items() if not p.exists() or p.read_bytes() != data}
    if not force and (clashes := [path for path in changed if path.exists()]):
        reason = "the file exists already", "; --force overwrites it"
        raise PortError(*(Problem(Place(path), *reason) for path in clashes))
    for path, data in changed.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        replace_file(path, data)
    earlier.update(targets)
