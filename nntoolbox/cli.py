"""The ``nntoolbox`` command."""

import argparse
import gc
import glob
import io
import math
import sys
from importlib.util import find_spec
from pathlib import Path

from . import __version__
from .porter.problems import PortError

_PORT_EXTRA = ("tree_sitter", "tree_sitter_matlab", "chardet")
_SECONDS = 60.0  # for each script of a folder


def _encoding(name: str) -> str:
    try:
        b" ".decode(name, errors="ignore")
    except LookupError:
        raise argparse.ArgumentTypeError(f"unknown encoding {name!r}") from None
    return name


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds <= 10**6:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of seconds, up to a million")
    return seconds


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="nntoolbox",
        description="Port and run scripts for the legacy MATLAB Neural Network Toolbox.",
        epilog="Exit status: 0 done, 1 a port or a script failed, 2 wrong usage.",
    )
    parser.add_argument("--version", action="version", version=f"nntoolbox {__version__}")
    commands = parser.add_subparsers(dest="command", required=True)
    port = commands.add_parser("port", help="write NAME.py, and the function files that it calls")
    port.add_argument("files", nargs="+", type=Path, metavar="NAME.m|FOLDER")
    port.add_argument("-o", "--output", type=Path, metavar="DIR", help="default: beside NAME.m")
    port.add_argument("--notebook", action="store_true", help="write NAME.ipynb for a script")
    run = commands.add_parser("run", help="port in memory and run; a folder, in a scratch copy")
    run.add_argument("files", nargs=1, type=Path, metavar="NAME.m|FOLDER")
    run.add_argument(
        "-o", "--output", type=Path, metavar="DIR", help="for a folder; default: FOLDER-results"
    )
    run.add_argument(
        "--timeout",
        type=_seconds,
        metavar="SECONDS",
        help=f"for each script of a folder; default: {_SECONDS:g}",
    )
    for command in (port, run):
        command.add_argument("--force", action="store_true", help="overwrite existing files")
        command.add_argument(
            "--partial", action="store_true", help="go on; unsupported lines raise if reached"
        )
        command.add_argument(
            "--release",
            type=int,
            choices=(2, 4, 6, 7),
            help="of the toolbox; default: 7, or an earlier one that the script needs",
        )
        command.add_argument("--encoding", type=_encoding, help="such as gbk; default: detected")
    return parser


def _script(path: Path) -> Path:
    if path.is_dir():
        raise PortError(f"{path}: this is a folder; give it alone, or the folder above it")
    path = path if path.suffix else Path(f"{path}.m")
    if not path.is_file():
        raise PortError(f"{path}: there is no such file or folder")
    if path.suffix.lower() != ".m":
        raise PortError(f"{path}: this is not a MATLAB .m file")
    return path


def _expanded(paths: list[Path]) -> list[Path]:
    """Windows' shells leave *.m to the program."""
    expanded: list[Path] = []
    for path in paths:
        matches = [] if path.exists() else sorted(glob.glob(str(path)))
        expanded += map(Path, matches) if matches else [path]
    return expanded


def _carry_out(options: argparse.Namespace) -> bool:
    if not all(map(find_spec, _PORT_EXTRA)):
        raise PortError(
            'Porting needs the port extra. In the project\'s folder, run: pip install ".[port]"\n'
            'Or: pip install tree-sitter "tree-sitter-matlab<1.4" "chardet>=7"'
        )
    if options.command == "port" and options.notebook and not find_spec("nbformat"):
        raise PortError(
            '--notebook needs the notebook extra: pip install ".[notebook]", or nbformat'
        )
    paths = _expanded(options.files)
    if len(paths) == 1 and paths[0].is_dir():
        return _on_folder(paths[0], options)
    if options.command == "run" and (options.output or options.timeout):
        raise PortError("-o and --timeout are for running a folder; give the script's folder")
    return _on_files([*map(_script, paths)], options)


def _on_folder(top: Path, options: argparse.Namespace) -> bool:
    from .porter.folder import port_folder, run_folder
    from .porter.program import Program, port
    from .porter.release import announced

    choices = {}

    def each(path: Path) -> Program:
        program = port(path, options.encoding, options.partial, options.release)
        if program.choice:
            choices[path] = program.choice
        return program

    if options.command == "port":
        done = port_folder(top, options.output, each, options.force, options.notebook)
    else:
        done = run_folder(top, options.output, each, options.force, options.timeout or _SECONDS)
    _tell(announced(choices))
    return done


def _tell(text: str) -> None:
    if text:
        print(text, file=sys.stderr)


def _on_files(paths: list[Path], options: argparse.Namespace) -> bool:
    from .porter.program import port, remarks
    from .porter.release import announced
    from .porter.run import run
    from .porter.write import files_of, write

    if options.command == "run" and len(paths) > 1:
        raise PortError(f"{options.files[0]}: this is {len(paths)} files, and run takes one")
    programs, refusals = [], []
    for path in paths:
        try:
            programs.append(port(path, options.encoding, options.partial, options.release))
        except PortError as error:
            refusals.append(str(error))
    if refusals:
        raise PortError("\n".join(dict.fromkeys(refusals)))
    _tell(remarks([module for modules in programs for module in modules]))
    _tell(announced({path: each.choice for path, each in zip(paths, programs) if each.choice}))
    if options.command == "port":
        files, written = [], dict[Path, bytes]()
        for path, modules in zip(paths, programs):
            files += files_of(modules, options.output or path.parent, options.notebook)
        write(files, options.force, written)
        for path in written:
            print(f"Wrote {path}")
        return True
    if programs[0][0].needs_arguments:
        raise PortError(f"{paths[0]}: this function needs arguments; run a script that calls it")
    return run(programs[0]) is None


def main(argv: list[str] | None = None) -> int:
    """Carry out a command line and return the exit status."""
    options = _parser().parse_args(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):  # a console may lack the letters of a file's name
        sys.stdout.reconfigure(errors="backslashreplace")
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


def program() -> int:
    """``main`` as a whole process."""
    status = main()
    gc.freeze()  # or a last search for garbage takes a fifth of a short run. All writes are flushed
    return status
