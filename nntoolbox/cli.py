"""The ``nntoolbox`` command."""

import argparse
import gc
import glob
import io
import math
import sys
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from . import __version__
from .porter.commands.extras import require_parser
from .porter.problems import Gaps, PortError
from .porter.program.request import Request
from .porter.program.start import MOST_DRAWS, MOST_RUNS, Seed, Start, seeds_from, without_clock

if TYPE_CHECKING:
    from .porter.program.porting import Program

_SECONDS = 60.0  # for a search, and for each script of a folder
_PAST = {"port": "written", "run": "run", "compare": "compared", "replay": "replayed"}
_PARTIAL = "--partial ports the other lines, and nntoolbox run goes as far as it can."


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


def _seeds(text: str) -> tuple[Seed, ...]:
    try:
        return seeds_from(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _up_to(most: int) -> Callable[[str], int]:
    def count(text: str) -> int:
        if not (text.isdecimal() and len(text) < 20 and int(text) <= most):
            raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 0 to {most}")
        return int(text)

    return count


def _add_start(command: argparse.ArgumentParser) -> None:
    add = command.add_argument_group("the state of MATLAB before the script").add_argument
    add(
        "--release",
        type=int,
        choices=(2, 4, 6, 7),
        help="of the toolbox; default: 7, or an earlier one that the script needs",
    )
    add("--seed", type=_seeds, default=(), help="7 for rng(7); or state:7, seed:7, twister:7")
    for option, most, meaning in [
        ("--draws", MOST_DRAWS, "numbers that rand had already given"),
        ("--normal-draws", MOST_DRAWS, "numbers that randn had already given"),
        ("--earlier-runs", MOST_RUNS, "times that the script had already been run"),
    ]:
        add(option, type=_up_to(most), default=0, metavar="N", help=meaning)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="nntoolbox",
        description="Port, run and compare scripts for the legacy MATLAB Neural Network Toolbox.",
        epilog="Exit status: 0 done, 1 a port or a script failed or no match, 2 wrong usage.",
    )
    parser.add_argument("--version", action="version", version=f"nntoolbox {__version__}")
    commands = parser.add_subparsers(dest="command", required=True)
    port = commands.add_parser("port", help="write NAME.py, and the function files that it calls")
    port.add_argument("files", nargs="+", type=Path, metavar="NAME.m|FOLDER")
    port.add_argument("-o", "--output", type=Path, metavar="DIR", help="default: beside NAME.m")
    port.add_argument("--notebook", action="store_true", help="write NAME.ipynb for a script")
    run = commands.add_parser("run", help="port in memory and run; a folder, in a scratch copy")
    compare = commands.add_parser("compare", help="find the start that gives a book's numbers")
    for command, timed in [(run, ""), (compare, "for the search, or ")]:
        command.add_argument("files", nargs=1, type=Path, metavar="NAME.m|NAME.py|FOLDER")
        command.add_argument(
            "--timeout",
            type=_seconds,
            metavar="SECONDS",
            help=f"{timed}for each script of a folder; default: {_SECONDS:g}",
        )
    compare.add_argument("printout", type=Path, help="a text file with the book's numbers")
    run.add_argument(
        "-o", "--output", type=Path, metavar="DIR", help="for a folder; default: FOLDER-results"
    )
    for command in (port, run):
        command.add_argument("--force", action="store_true", help="overwrite existing files")
    for command in (port, run, compare):
        partial = "write it although some lines are unsupported; they raise if reached"
        command.add_argument(  # the other two always go as far as they can
            "--partial", action="store_true", help=partial if command is port else argparse.SUPPRESS
        )
        command.add_argument(
            "--with",
            dest="earlier",
            action="append",
            default=[],
            type=Path,
            metavar="FILE",
            help="first load this data file, or run this script; it may be repeated",
        )
        command.add_argument("--encoding", type=_encoding, help="such as gbk; default: detected")
        _add_start(command)
    replay = commands.add_parser("replay", help="repeat a training run that MATLAB saved")
    replay.add_argument("file", type=Path, metavar="NAME.mat")
    return parser


def _script(path: Path, takes_python: bool) -> Path:
    if path.is_dir():
        raise PortError(f"{path}: this is a folder; give it alone, or the folder above it")
    path = path if path.suffix else Path(f"{path}.m")
    if not path.is_file():
        raise PortError(f"{path}: there is no such file or folder")
    if path.suffix.lower() not in (".m", ".py" if takes_python else ".m"):
        raise PortError(f"{path}: this is not a MATLAB .m file{', nor Python' * takes_python}")
    return path


def _earlier(file: Path, home: Path) -> Path:
    """Named from the current folder, or from the script's."""
    for path in (file, home / file):
        if path.is_file():
            return path
        choices = [each for end in (".m", ".mat") if (each := Path(f"{path}{end}")).is_file()]
        if choices[1:]:
            raise PortError(f"--with {file} could be {choices[0]} or {choices[1]}; name one")
        if choices:
            return choices[0]
    raise PortError(f"--with {file}: there is no such file")


def _expanded(paths: list[Path]) -> list[Path]:
    """Windows' shells leave *.m to the program."""
    expanded: list[Path] = []
    for path in paths:
        matches = [] if path.exists() else sorted(glob.glob(str(path)))
        expanded += map(Path, matches) if matches else [path]
    return expanded


def _tell(text: str) -> None:
    if text:
        print(text, file=sys.stderr)


def _carry_out(options: argparse.Namespace) -> bool:
    if options.command == "replay":
        from .porter.commands.replay import replay

        return replay(options.file)
    options.start = Start(options.release, options.seed, options.draws, options.normal_draws)
    paths, takes_one = _expanded(options.files), options.command != "port"
    if takes_one and len(paths) > 1:
        raise PortError(
            f"{options.files[0]}: this is {len(paths)} files, and {options.command} takes one"
        )
    if not (is_folder := len(paths) == 1 and paths[0].is_dir()):
        paths = [_script(path, takes_one) for path in paths]
    home = paths[0] if is_folder else paths[0].parent
    earlier = tuple(_earlier(file, home) for file in options.earlier)
    is_partial = options.partial or options.command != "port"
    options.request = Request(options.encoding, is_partial, earlier, home if is_folder else None)
    if options.command == "compare":
        return _compare(paths[0], options)
    if options.command == "run" and not is_folder and (options.output or options.timeout):
        raise PortError("-o and --timeout are for running a folder; give the script's folder")
    if not is_folder and paths[0].suffix.lower() == ".py":
        return _run_python(paths[0], options)
    require_parser()
    if options.command == "port" and options.notebook and not find_spec("nbformat"):
        raise PortError(
            '--notebook needs the notebook extra: pip install ".[notebook]", or nbformat'
        )
    return _on_folder(paths[0], options) if is_folder else _on_files(paths, options)


def _compare(path: Path, options: argparse.Namespace) -> bool:
    from .porter.comparing.job import Job, text_of
    from .porter.comparing.public import compare_any

    if not options.printout.is_file():
        raise PortError(f"{options.printout}: there is no such file")
    limits = options.timeout or _SECONDS, options.start, options.earlier_runs
    job = Job(text_of(options.printout), *limits, options.request)
    print(result := compare_any(path, job))
    return result.found


def _start(path: Path, options: argparse.Namespace) -> Start:
    if not options.earlier_runs:
        return Start(*options.start)
    from .porter.comparing.job import after_earlier_runs
    from .porter.comparing.script import script_of

    script = script_of(path, options.request)
    start, answers = after_earlier_runs(script, options.start, options.earlier_runs)
    if answers and options.command == "run":  # they were typed once, for all the runs
        sys.stdin = io.StringIO("".join(f"{answer}\n" for answer in answers))
    return start


def _ported(path: Path, options: argparse.Namespace) -> "Program":
    from .porter.program.porting import port

    start = _start(path, options)._replace(release=options.release)
    return port(path, options.request, start)


def _run_python(path: Path, options: argparse.Namespace) -> bool:
    from .porter.commands.run import run
    from .porter.comparing.script import script_of

    script, start = script_of(path, options.request), _start(path, options)
    start._replace(release=start.release or script.release).begin()
    return run([without_clock(m) if start.seeds else m for m in script.modules]) is None


def _on_folder(top: Path, options: argparse.Namespace) -> bool:
    from .porter.commands.folder import port_folder, run_folder
    from .porter.program.release import announced

    choices = {}

    def each(path: Path) -> "Program":
        if (program := _ported(path, options)).choice:
            choices[path] = program.choice
        return program

    if options.command == "port":
        done = port_folder(top, options.output, each, options.force, options.notebook)
    else:
        seconds, earlier = options.timeout or _SECONDS, options.request.earlier
        done = run_folder(top, options.output, each, options.force, seconds, earlier)
    _tell(announced(choices))
    return done


def _on_files(paths: list[Path], options: argparse.Namespace) -> bool:
    from .porter.commands.run import run
    from .porter.commands.write import files_of, write
    from .porter.program.porting import remarks
    from .porter.program.release import announced

    programs, refusals = [], list[PortError]()
    for path in paths:
        try:
            programs.append(_ported(path, options))
        except PortError as error:
            refusals.append(error)
    if refusals:
        advice = _PARTIAL if all(isinstance(error, Gaps) for error in refusals) else ""
        raise PortError(*dict.fromkeys(map(str, refusals)), advice)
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
        print(f"{error}\nNothing was {_PAST[options.command]}.", file=sys.stderr)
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
    gc.set_threshold(20_000)  # what imports and syntax trees make is no garbage
    status = main()
    gc.freeze()  # or a last search for garbage takes a fifth of a short run. All writes are flushed
    return status
