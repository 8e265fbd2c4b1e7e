"""Port or run every script of a folder. One that fails does not stop the others."""

import filecmp
import os
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from pathlib import Path

from ..emit.module import Ported
from ..problems import Place, PortError, Problem, report
from ..program.porting import remarks
from . import tree
from .keeping import Keeper
from .outcomes import Outcome, table
from .scratch import Scratch, counting_interrupts
from .write import files_of, write

Port = Callable[[Path], list[Ported]]
Programs = dict[Path, list[Ported]]


def _progress(verb: str, names: list[Path]) -> Iterator[Path]:
    for number, name in enumerate(names, 1):
        print(f"[{number}/{len(names)}] {verb} {name.as_posix()}", file=sys.stderr, flush=True)
        yield name


def _attempt(port: Port, path: Path) -> list[Ported] | Exception:
    """The program, or why there is none."""
    try:
        return port(path)
    except (PortError, OSError) as error:
        return error
    except Exception as error:
        return RuntimeError(f"a fault in nntoolbox stopped the port: {error!r}")


def _sort_out(top: Path, names: list[Path], port: Port) -> tuple[Programs, dict[Path, Outcome]]:
    """The programs that stand on their own, and what became of the other .m files."""
    sources = [name for name in names if tree.is_source(top / name)]
    if not sources:
        raise PortError(f"{top}: there is no .m file in this folder or below it")
    tried = {name: _attempt(port, top / name) for name in _progress("Porting", sources)}
    ported = {name: modules for name, modules in tried.items() if isinstance(modules, list)}
    programs: Programs = {}
    callers: dict[Path, Path] = {}
    for name in sorted(ported, key=lambda name: _calls_others_first(ported[name])):
        stands_alone = not (ported[name][0].is_function or _gaps(ported[name]))
        if stands_alone or (top / name).resolve() not in callers:
            programs[name] = ported[name]
            for source in _sources(ported[name]):
                callers.setdefault(source.resolve(), name)
    outcomes = {}
    for name, result in tried.items():
        if name in programs:
            if text := remarks(programs[name]):
                print(text, file=sys.stderr)
        elif caller := callers.get((top / name).resolve()):
            # A function may need its caller's addpath, and a script its caller's variables.
            outcomes[name] = Outcome(name, "called", f"by {caller.as_posix()}")
        else:
            outcomes[name] = _refused(top, name, result)
    return {name: programs[name] for name in sources if name in programs}, outcomes


def _gaps(modules: list[Ported]) -> int:
    return sum(len(module.problems) for module in modules)


def _sources(modules: list[Ported]) -> set[Path]:
    return {place.path for module in modules for place in module.places}


def _calls_others_first(modules: list[Ported]) -> tuple[bool, bool, int]:
    return modules[0].is_function, modules[0].needs_arguments, -len(_sources(modules))


def _refused(top: Path, name: Path, error: object) -> Outcome:
    problems = error.problems if isinstance(error, PortError) else []
    problems = problems or [Problem(Place(top / name), str(error))]
    print(report(problems), file=sys.stderr)
    return Outcome(name, "refused", problems=problems)


def _closing(names: list[Path], outcomes: dict[Path, Outcome]) -> str:
    return table([outcomes[name] for name in names if name in outcomes])


def port_folder(top: Path, output: Path | None, port: Port, force: bool, notebook: bool) -> bool:
    """Write each program in its script's place in the tree. True if none was refused."""
    output = output or top
    names = tree.entries(top, output)
    programs, outcomes = _sort_out(top, names, port)
    written: dict[Path, bytes] = {}
    for name, modules in programs.items():
        try:
            files = files_of(modules, output / name.parent, notebook)
            write(files, force, written)
        except (PortError, OSError) as error:
            outcomes[name] = _refused(top, name, error)
        else:
            marked = _gaps(modules)
            note = "a function that no ported script calls" if modules[0].needs_arguments else ""
            outcomes[name] = Outcome(name, "ported", f"{marked} unsupported" if marked else note)
    if output.resolve() != top.resolve():
        _copy_data(top, [name for name in names if output / name not in written], output, force)
    print(f"\n{_closing(names, outcomes)}")
    if written:
        print(f"\nThe Python files are in {output}")
    return not any(outcome.problems for outcome in outcomes.values())


def _copy_data(top: Path, names: list[Path], output: Path, force: bool) -> None:
    """A script may compute a file's name, so all that is not MATLAB code goes with it."""
    for name in names:
        source, target = top / name, output / name
        if tree.is_source(source) or (target.is_file() and filecmp.cmp(source, target, False)):
            continue
        if target.is_file() and not force:
            print(f"{target} differs from {source} and is kept; see --force", file=sys.stderr)
        else:
            tree.copy(source, target)


def run_folder(
    top: Path, output: Path | None, port: Port, force: bool, seconds: float, earlier: Iterable[Path]
) -> bool:
    """Run the scripts in order, in one copy, so that a lab finds what an earlier one saved."""
    output = output or Path(f"{top.resolve().name}-results")
    if top.resolve().is_relative_to(output.resolve()):
        raise PortError(f"{output}: the results need a folder of their own; name another with -o")
    if output.exists() and any(output.iterdir()) and not force:
        raise PortError(f"{output} exists already; --force overwrites it, or name another with -o")
    names = tree.entries(top, output)
    programs, outcomes = _sort_out(top, names, port)
    for name in [name for name, modules in programs.items() if modules[0].needs_arguments]:
        outcomes[name] = Outcome(name, "skipped", "a function that needs arguments")
        del programs[name]
    refused = {name: outcome.problems for name, outcome in outcomes.items() if outcome.problems}
    with tempfile.TemporaryDirectory(prefix="nntoolbox-", ignore_cleanup_errors=True) as temporary:
        # As deep as the course itself lies, so that no ../ leads out of the copy.
        root = Path(temporary).resolve()
        copy = root.joinpath(*["up"] * (len(top.resolve().parents) - 1), top.resolve().name)
        for name in names:
            tree.copy(top / name, copy / name)
        for file in earlier:
            tree.copy(
                file, Path(os.path.normpath(copy / os.path.relpath(file.resolve(), top.resolve())))
            )
        with (
            counting_interrupts() as presses,
            closing(Keeper(output, [*refused, *programs])) as kept,
        ):
            for name, problems in refused.items():
                kept.log(name).write_text(f"{report(problems)}\n", "utf-8", "backslashreplace")
            scratch = Scratch(root, copy, kept, seconds, presses)
            outcomes |= {name: Outcome(name, "not run") for name in programs}
            for name in _progress("Running", [*programs]):
                outcomes[name] = scratch.run(programs[name], name)
                if outcomes[name].problems:
                    print(report(outcomes[name].problems), file=sys.stderr)
                if presses:
                    break
    print(f"\n{_closing(names, outcomes)}\n\nThe output and figures of each are in {output}")
    if presses:
        raise KeyboardInterrupt
    return not any(outcome.problems for outcome in outcomes.values())
