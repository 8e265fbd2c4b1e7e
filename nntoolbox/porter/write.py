"""Write ported modules to files, all of them or none."""

from pathlib import Path

from ..files.atomic import replace_file
from .emit.module import Ported
from .problems import PortError


def write(programs: list[tuple[list[Ported], Path]], force: bool) -> list[Path]:
    """Each program goes to its folder, where Python finds a script's modules beside it."""
    targets: dict[Path, bytes] = {}
    clashes: dict[Path, str] = {}
    for modules, folder in programs:
        for module in modules:
            path, data = folder / f"{module.name}.py", module.text.encode()
            if targets.get(path, data) != data or path.is_dir():
                raise PortError(f"{path}: two different things would have this name")
            # A function file that two scripts share is no obstacle to porting the second.
            if module is not modules[0] and path.exists() and path.read_bytes() == data:
                continue
            if path.exists() and not force:
                clashes[path] = f"{path} exists already; --force overwrites it"
            targets[path] = data
    if clashes:
        raise PortError("\n".join(clashes.values()))
    for path, data in targets.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        replace_file(path, data)
    return list(targets)
