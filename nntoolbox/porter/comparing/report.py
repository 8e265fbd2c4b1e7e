"""What a comparison tells the user."""

import os
import shlex
import subprocess
from collections.abc import Iterator
from pathlib import Path

from ..program.start import MATLABS, Start
from .luck import ONE_IN
from .matching import DIFFERS, SIGN, Match, Row
from .script import Script
from .search import Finding, Search

_SHOWN = 40  # rows of the table


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def _label(row: Row) -> str:
    return row.book.label.rstrip(":") if len(row.book.label) < 20 else ""


def _ours(row: Row) -> str:
    if row.ours and row.origin and row.origin.variable:
        return f"{row.ours.value:.{max(row.book.digits + 2, 6)}g}"
    return row.ours.text if row.ours else "none"


def _remark(row: Row) -> str:
    remarks = {
        "DIFFERS": row.verdict == DIFFERS,
        "lost minus sign": row.verdict == SIGN,
        "lost space before it": row.book.is_joined,
        f"not printed: {row.origin and row.origin.variable}": row.origin and row.origin.variable,
    }
    return ", ".join(remark for remark, applies in remarks.items() if applies)


def table(match: Match) -> str:
    """The first rows, and those that need a look."""
    marked = [
        k
        for k, row in enumerate(match.rows)
        if row.verdict in (SIGN, DIFFERS) or row.book.is_joined
    ]
    shown = sorted({*range(min(len(match.rows), _SHOWN)), *marked[: _SHOWN // 2]})
    lines = [("line", "book", "ours", "label", "")]
    for row in (match.rows[k] for k in shown):
        label = _label(row)
        lines.append((str(row.book.line + 1), row.book.text, _ours(row), label, _remark(row)))
    a, b, c, d, _ = (max(map(len, column)) for column in zip(*lines))
    text = [
        f"  {n:>{a}}  {x:>{b}}  {y:>{c}}  {label:{d}}  {note}".rstrip()
        for n, x, y, label, note in lines
    ]
    more = len(match.rows) - len(shown)
    return "\n".join(text + [f"  and {_counted(more, 'more number')}"] * bool(more))


def difference(row: Row) -> str:
    label = f" ({_label(row)})" if _label(row) else ""
    book = f"{row.book.text}{label} in line {row.book.line + 1} of the printout"
    if not (row.ours and row.origin):
        return f"{book}, for which the script prints nothing"
    return f"{book}, where {row.origin.place} gives {_ours(row)}"


def _described(start: Start, runs: int, like: int) -> str:
    if not start.release and start.is_fresh:
        return "the script as it stands"
    parts = [f"release {start.release} ({MATLABS[start.release]})"] if start.release else []
    if runs:
        return ", ".join([*parts, f"after {_counted(runs, 'earlier run')} of the script"])
    seeding = "; ".join(Start(None, start.seeds).lines()).replace('"', "'")
    parts += [f"after {seeding}"] if seeding else []
    for count, noun in [(start.draws, "draw"), (start.normal_draws, "normal draw")]:
        parts += [f"with {count} {noun}{'s' * (count > 1)} already used"] if count else []
    parts += [f"as after {_counted(like, 'earlier run')} of the script"] if like else []
    return ", ".join([*parts, "freshly started"] if start.is_fresh else parts)


def command(path: Path, options: list[str]) -> str:
    words = ["nntoolbox", "run", os.path.join(".", path) if str(path)[0] == "-" else str(path)]
    return (subprocess.list2cmdline if os.name == "nt" else shlex.join)([*words, *options])


def python_lines(start: Start) -> str:
    names = set[str]()
    lines = start.lines(lambda name: names.add(name) or name)  # type: ignore[func-returns-value]
    return "\n".join([f"from nntoolbox import {', '.join(sorted(names))}", *lines] if lines else [])


def _reproduction(script: Script, start: Start, line: str) -> Iterator[str]:
    yield f"To reproduce it:\n\n{line}"
    if lines := python_lines(start):
        gone = [script.replaced, *(place for _, place in script.clock_seeds() if start.seeds)]
        places = " and ".join(str(place) for place in gone if place)
        instead = f", and delete {places}" if places else ""
        yield f"In Python, put these lines first{instead}:\n\n{lines}"


def _tried(search: Search) -> Iterator[str]:
    for what in dict.fromkeys(what for what, _ in search.runs.tried):
        counts = {
            release: n for (kind, release), n in search.runs.tried.items() if kind == what and n
        }
        if what == "releases":
            yield "the script as it stands" + "".join(
                f", release {r}" for r in counts if r != search.given.release
            )
        elif counts:
            yield f"{what}: " + ", ".join(
                f"{n:,}" + f" in release {r}" * bool(r) for r, n in counts.items()
            )


def _causes(search: Search, found: Finding, is_late: bool) -> Iterator[str]:
    script, rows = search.script, found.trial.match.rows
    if failure := found.trial.failure:
        yield f"The script stopped at {failure}"
    if not any(row.ours for row in rows):
        yield "The script prints nothing like these numbers. Add the lines that print them."
        return
    if found.is_sure:
        yield "A setting, the data or a later line of the script is not the book's."
        yield "The book has a misprint there, or the number was copied wrongly."
        return
    if clocks := script.clock_seeds():
        yield f"{clocks[0][1]} seeds from the clock, so every run differs, as it did in MATLAB."
    elif script.is_python and script.mentions("random"):
        yield "The script draws from NumPy or Python. MATLAB's numbers need our rand and randn."
    elif not search.is_random:
        yield "No seed or earlier draw changes these numbers, so the start is not the cause."
    elif is_late:
        yield "The author had another seed, or had used more draws. --timeout searches longer."
    yield "The data, a size or a setting is not the book's. Look for a lost minus sign or digit."
    if search.is_random:
        yield "The script draws in another order than the book's, such as with one more init."
        yield "The numbers are from late in a long run. Earlier ones, such as epoch 0's, tell more."


def worded(search: Search, found: Finding, line: str, is_late: bool) -> Iterator[str]:
    """The paragraphs of the report. ``line`` is the command that runs the finding."""
    match, start = found.trial.match, found.trial.start
    described, differing = (
        _described(start, found.runs, search.strides.get(start, 0)),
        match.differing,
    )
    agreeing = f"{len(match.rows) - len(differing)} of {len(match.rows)} numbers agree"
    if found.is_match:
        as_it_is = start == search.given and start.is_fresh and start.release
        yield f"Found: {'the script as it stands, in ' * bool(as_it_is)}{described}. {agreeing}."
    elif match.is_whole:
        luck = f"one of {found.tries:,} tries" if found.tries > 1 else "so long an output"
        yield (
            f"Inconclusive: the numbers agree with {described}, but too few digits tell. "
            f"More than once in {ONE_IN:,}, {luck} would agree as well by chance. "
            "Paste more of the output, above all its first numbers."
        )
    elif found.is_sure and search.is_random:
        yield f"Not found, but the first numbers agree with {described}. {agreeing}."
    else:
        yield f"Not found. With {described}, {agreeing}."
    if match.rows:
        yield table(match)
    if match.left_out:
        numbers = ", ".join(f"{n.text} (line {n.line + 1})" for n in match.left_out[:10])
        yield f"Taken for prose, since the script has nothing in their place: {numbers}"
    if differing:
        place = differing[0].origin and differing[0].origin.place
        excerpt = f":\n    {place.excerpt()}" if place and place.line else "."
        yield f"The first number that differs is {difference(differing[0])}{excerpt}"
    if found.is_rounding:
        yield "Rounding explains the drift: disturbing the start by 1e-15 moves them as far."
    elif found.is_rounding is not None:
        yield "Rounding does not explain it: disturbing the start by 1e-15 moves it far less."
    if found.is_match:
        if found.trial.failure:
            yield f"After these numbers, the script stopped at {found.trial.failure}"
        yield from _reproduction(search.script, start, line)
        return
    yield "\n  ".join([f"Tried{', until the time limit' * is_late}:", *_tried(search)])
    if not match.is_whole:
        yield "\n- ".join(["Likely causes:", *_causes(search, found, is_late)])
    if found.is_sure and search.is_random:
        yield f"That start is: {line}"
