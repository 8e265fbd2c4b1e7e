"""The ``nntoolbox`` command."""

import argparse
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from . import __version__
from .files.atomic import replace_file
from .porter.problems import PortError, report

if TYPE_CHECKING:
    from .porter.program import Ported

_PORT_EXTRA = ("tree_sitter", "tree_sitter_matlab", "charset_normalizer")


def _encoding(name: str) -> str:
    try:
        b" ".decode(name, errors="ignore")
    except LookupError:
        raise argparse.ArgumentTypeError(f"unknown encoding {name!r}") from None
    return name


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="nntoolbox",
        description="Port and run scripts for the 1992-94 MATLAB Neural Network Toolbox.",
        epilog="Exit status: 0 done, 1 the port or the script failed, 2 wrong usage.",
    )
    parser.add_argument("--version", action="version", version=f"nntoolbox {__version__}")
    commands = parser.add_subparsers(dest="command", required=True)
    port = commands.add_parser("port", help="write NAME.py, and the function files that it calls")
    port.add_argument("files", nargs="+", type=Path, metavar="NAME.m")
    port.add_argument("-o", "--output", type=Path, metavar="DIR", help="default: beside NAME.m")
    port.add_argument("--force", action="store_true", help="overwrite existing files")
    run = commands.add_parser("run", help="port in memory and run, in the script's folder")
    run.add_argument("files", nargs=1, type=Path, metavar="NAME.m")
    for command in (port, run):
        command.add_argument(
            "--partial", action="store_true", help="go on; unsupported lines raise if reached"
        )
        command.add_argument("--encoding", type=_encoding, help="such as gbk; default: detected")
    return parser


def _script(path: Path) -> Path:
    path = path if path.suffix or path.is_dir() else Path(f"{path}.m")
    if not path.is_file():
        raise PortError(
            f"{path}: {'this is a folder' if path.is_dir() else 'there is no such file'}"
        )
    if path.suffix.lower() != ".m":
        raise PortError(f"{path}: this is not a MATLAB .m file")
    return path


def _write(modules: "list[Ported]", asked: list[Path], folder: Path | None, force: bool) -> None:
    targets: dict[Path, bytes] = {}
    clashes = []
    for module in modules:
        path, data = (folder or module.source.parent) / f"{module.name}.py", module.text.encode()
        if targets.get(path, data) != data or path.is_dir():
            raise PortError(f"{path}: two different things would have this name")
        # A function file that two scripts share is no obstacle to porting the second.
        if path.exists() and module.source not in asked and path.read_bytes() == data:
            continue
        if path.exists() and not force:
            clashes.append(f"{path} exists already; --force overwrites it")
        targets[path] = data
    if clashes:
        raise PortError("\n".join(clashes))
    for path, data in targets.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        replace_file(path, data)
        print(f"Wrote {path}")


def _carry_out(options: argparse.Namespace) -> bool:
    if not all(map(find_spec, _PORT_EXTRA)):
        raise PortError(
            'Porting needs the port extra. In the project\'s folder, run: pip install ".[port]"\n'
            'Or: pip install tree-sitter "tree-sitter-matlab<1.4" charset-normalizer'
        )
    from .porter.program import port
    from .porter.running import run

    paths = [*map(_script, options.files)]
    modules = port(paths, options.encoding, options.partial)
    if problems := [problem for module in modules for problem in module.problems]:
        print(
            f"{report(problems)}\nThese lines raise an error if they are reached.", file=sys.stderr
        )
    if options.command == "port":
        _write(modules, paths, options.output, options.force)
        return True
    if modules[0].needs_arguments:
        raise PortError(f"{paths[0]}: this function needs arguments; run a script that calls it")
    return run(modules)


def main(argv: list[str] | None = None) -> int:
    """Carry out a command line and return the exit status."""
    options = _parser().parse_args(argv)
    try:
        return 0 if _carry_out(options) else 1
    except PortError as error:
        print(
            f"{error}\nNothing was {'run' if options.command == 'run' else 'written'}.",
            file=sys.stderr,
        )
    except BrokenPipeError:
        sys.stdout = None  # or Python complains again as it flushes on exit
    except OSError as error:
        print(f"nntoolbox: {error}", file=sys.stderr)
    except KeyboardInterrupt:
        print("Interrupted.", file=sys.stderr)
        return 130
    return 1
