"""The saved values of formulas: which are missing, and which a change has put out of date."""

import re
from bisect import bisect_left, insort
from collections import defaultdict
from collections.abc import Iterable, Iterator
from html import unescape
from typing import NamedTuple

from ..grid import MOST_COLUMNS, MOST_ROWS, area_of, column_number
from .package import Package, attribute, elements, place_of, prefix_in, without

Place = tuple[int, int]
_CORNER = r"\$?[A-Z]{1,3}\$?\d+"
_TOKEN = re.compile(
    r'"[^"]*"|'
    r"(?:(?P<sheet>'(?:[^']|'')+'|(?:\[\d+\])?[\w.]+(?::[\w.]+)?)!)?"
    rf"(?:(?P<cells>{_CORNER}(?::{_CORNER})?|\$?[A-Z]{{1,3}}:\$?[A-Z]{{1,3}}|\$?\d+:\$?\d+)(?![\w.(\[])"
    r"|(?P<name>[\w.\\]+)(?P<columns>\[(?:'.|[^]['])*\]|\[(?:[^][]*\[(?:'.|[^]['])*\])+ *\])?"
    r"(?P<call>\()?)|(?P<colon>:)",
    re.IGNORECASE,
)
_MOST_SWEEPS = 20


class Block(NamedTuple):
    """A rectangle of cells, counted from 0, on the sheet with this name in lower case."""

    sheet: str
    rows: range = range(MOST_ROWS)
    columns: range = range(MOST_COLUMNS)

    def places(self) -> Iterator[Place]:
        return ((row, column) for row in self.rows for column in self.columns)

    def holds(self, place: Place) -> bool:
        return place[0] in self.rows and place[1] in self.columns


def block_of(sheet: str, cells: str) -> Block:
    rows, columns = area_of(cells)
    return Block(sheet, range(MOST_ROWS)[rows], range(MOST_COLUMNS)[columns])


class Formula(NamedTuple):
    fills: Block  # its cell, or those of an array
    text: str
    moved: Place  # from the cell that a shared text was written for
    value: str | None


def has_formulas(xml: bytes) -> bool:
    return any(mark in xml for mark in (b"</f>", b":f>", b"<f ", b":f "))


def formulas_in(xml: str, sheet: str) -> Iterator[Formula]:
    p = prefix_in(xml)
    shared: dict[str, tuple[str, Place]] = {}
    pattern = rf"<{p}c(\s[^>]*)>\s*<{p}f(\s[^>]*?|)(?:/>|>([^<]*)</{p}f>)\s*(<{p}v\b[^>]*>([^<]*))?"
    for cell, form, text, has_value, value in re.findall(pattern, xml):
        (row, column), kind = place_of(cell), form and attribute(form, "t")
        fills, origin = Block(sheet, range(row, row + 1), range(column, column + 1)), (row, column)
        if kind == "shared":
            text, origin = shared.setdefault(attribute(form, "si"), (text, origin))
        elif kind in ("array", "dataTable") and (cells := attribute(form, "ref")):
            fills, text = block_of(sheet, cells), text if kind == "array" else "INDIRECT()"
        has_value = value.strip() or (has_value and attribute(cell, "t") == "str")
        moved = row - origin[0], column - origin[1]
        yield Formula(fills, unescape(text), moved, value if has_value else None)


def uncalculated(package: Package, sheet: str) -> Iterator[Block]:
    """The cells of this sheet whose formulas have no value to be trusted."""
    parts = {name: part for name, part in package.sheets().items() if part in package.parts}
    if sheet not in parts or not has_formulas(package.parts[parts[sheet]]):
        return
    # XlsxWriter cannot calculate. It saves 0 for every formula, and asks Excel to do so.
    is_made_up = b'calcId="124519" fullCalcOnLoad="1"' in package.parts[package.book] and all(
        formula.value in ("0", None)
        for name, part in parts.items()
        for formula in formulas_in(package.cells(part), name)
    )
    p = prefix_in(xml := package.cells(parts[sheet]))
    if is_made_up or re.search(rf"(?:</{p}f>|<{p}f\s[^>]*/>)(?!<{p}v>[^<])", xml):
        yield from (f.fills for f in formulas_in(xml, sheet) if is_made_up or f.value is None)


class _Sources:
    """The cells that formulas read. Where only Excel could tell, it says more, never fewer."""

    def __init__(self, package: Package) -> None:
        sheets = package.sheets()
        self._sheets = [name.lower() for name in sheets]
        self._names: dict[str, list[str]] = defaultdict(list)
        for name in package.find(package.book, "definedNames/definedName"):
            self._names[name.get("name", "").lower()].append(name.text or "")
        self._tables = {
            table.get("displayName", "").lower(): (
                block_of(name.lower(), table.get("ref", "")),
                [column.get("name", "").lower() for column in table.findall("*/{*}tableColumn")],
            )
            for name, part in sheets.items()
            if part
            for table in package.tables(part)
        }

    def of(self, text: str, home: str, moved: Place | None, seen: set[str]) -> list[Block]:
        """``moved`` is None in a defined name, which moves with whatever cell uses it."""
        blocks, calls = [], set()
        for token in _TOKEN.finditer(text):
            name = (token["name"] or "").lower()
            if token["cells"]:
                for sheet in self._sheets_of(token["sheet"] or "", home):
                    blocks.append(_moved(sheet, token["cells"].upper(), moved))
            elif name in self._tables:
                blocks.append(self._in_table(name, (token["columns"] or "").lower()))
            elif name in self._names and name not in seen:
                seen.add(name)
                for meaning in self._names[name]:
                    blocks += self.of(meaning, home, None, seen)
            if token["call"] or token["colon"]:
                calls.add(name or ":")
        if "indirect" in calls:
            return [*map(Block, self._sheets)]
        if calls & {"offset", ":"}:
            return [Block(block.sheet) for block in blocks]
        if blocks and calls & {"sumif", "averageif", "lookup"}:
            return _stretched(blocks)
        return blocks

    def _sheets_of(self, named: str, home: str) -> list[str]:
        """One, or a run such as ``Jan:Mar``, or none if it is in another workbook."""
        if not named:
            return [home]
        ends = re.sub("^'|'$", "", named).replace("''", "'").lower().split(":")
        numbers = [self._sheets.index(end) for end in ends if end in self._sheets]
        if len(numbers) == len(ends):
            return self._sheets[min(numbers) : max(numbers) + 1]
        return [] if "[" in named else self._sheets  # as in A1:Data!B2

    def _in_table(self, name: str, named: str) -> Block:
        block, headings = self._tables[name]
        used = [k for k, heading in enumerate(headings) if f"[{heading}]" in named]
        if not used or len(used) != len(re.findall(r"\[[^][#][^][]*\]", named)):
            return block
        return block._replace(columns=block.columns[used[0] : used[-1] + 1])


def _moved(sheet: str, cells: str, moved: Place | None) -> Block:
    spans = []
    for axis, pattern, most in ((0, r"(\$?)(\d+)", MOST_ROWS), (1, r"(\$?)([A-Z]+)", MOST_COLUMNS)):
        found = re.findall(pattern, cells)
        if not found or (moved is None and not all(fixed for fixed, _ in found)):
            spans.append(range(most))
            continue
        ends = [
            (column_number(end) if axis else int(end) - 1)
            + (moved[axis] if moved and not fixed else 0)
            for fixed, end in found
        ]
        spans.append(range(min(ends), max(ends) + 1))
    return Block(sheet, *spans)


def _stretched(blocks: list[Block]) -> list[Block]:
    """``SUMIF(A1:A9, ">0", B1)`` reads B1:B9."""
    height, width = max(len(b.rows) for b in blocks), max(len(b.columns) for b in blocks)
    return [
        Block(sheet, range(rows.start, rows.start + height), range(left.start, left.start + width))
        for sheet, rows, left in blocks
    ]


class _Changes:
    """A set of cells that can say quickly whether a block holds one."""

    def __init__(self) -> None:
        self._rows: dict[str, dict[int, list[int]]] = defaultdict(lambda: defaultdict(list))

    def add(self, sheet: str, places: Iterable[Place]) -> None:
        for row, column in places:
            insort(self._rows[sheet][column], row)

    def touch(self, block: Block) -> bool:
        columns = self._rows[block.sheet]
        for column in block.columns if len(block.columns) < len(columns) else columns:
            rows = columns.get(column, []) if column in block.columns else []
            if bisect_left(rows, block.rows.start) < bisect_left(rows, block.rows.stop):
                return True
        return False


def _outdated(package: Package, sheet: str, changed: list[Place]) -> list[Block]:
    """The formulas that read a changed cell, directly or through others."""
    formulas = [
        formula
        for name, part in package.sheets().items()
        if has_formulas(package.parts.get(part, b""))
        for formula in formulas_in(package.cells(part), name.lower())
    ]
    if all(formula.value is None for formula in formulas):
        return []
    sources, changes = _Sources(package), _Changes()
    changes.add(sheet.lower(), changed)
    # Most formulas read what lies above or below them, so a sweep each way finds whole chains.
    formulas.sort(key=lambda formula: (formula.fills.rows.start, formula.fills.columns.start))
    waiting = [(f.fills, sources.of(f.text, f.fills.sheet, f.moved, set())) for f in formulas]
    found = []
    for _ in range(_MOST_SWEEPS):
        left = []
        for fills, read in waiting:
            if any(map(changes.touch, read)):
                found.append(fills)
                changes.add(fills.sheet, fills.places())
            else:
                left.append((fills, read))
        if len(left) == len(waiting):
            return found
        waiting = left[::-1]
    return found + [fills for fills, _ in waiting]


def drop_outdated_values(package: Package, sheet: str, changed: list[Place]) -> None:
    """So that no reader takes them for current. Excel and LibreOffice calculate them anew."""
    outdated: dict[str, set[Place]] = defaultdict(set)
    for block in _outdated(package, sheet, changed):
        outdated[block.sheet].update(block.places())
    for name, part in package.sheets().items():
        if name.lower() in outdated:
            package[part] = _without_values(package.cells(part), outdated[name.lower()])
    if outdated:
        _ask_for_calculation(package)


def _without_values(xml: str, places: set[Place]) -> str:
    p = prefix_in(xml)
    formula = elements(f"{p}f")

    def emptied(cell: re.Match[str]) -> str:
        if place_of(cell[1]) not in places:
            return cell[0]
        kept = formula.search(cell[2] or "")
        return f"<{p}c{without(cell[1], 't|vm')}>{kept[0] if kept else ''}</{p}c>"

    return elements(f"{p}c").sub(emptied, xml)


def _ask_for_calculation(package: Package) -> None:
    p = prefix_in(xml := package[package.book])
    if old := elements(f"{p}calcPr").search(xml):
        if attribute(old[1], "fullCalcOnLoad") in ("1", "true"):
            return
        (start, stop), settings = old.span(), without(old[1], "fullCalcOnLoad")
    else:
        earlier = f"{p}(?:sheets|functionGroups|externalReferences|definedNames)"
        start = stop = max(tag.end() for tag in re.finditer(f"</{earlier}>|<{earlier} ?/>", xml))
        settings = ""
    package[package.book] = f'{xml[:start]}<{p}calcPr fullCalcOnLoad="true"{settings}/>{xml[stop:]}'
