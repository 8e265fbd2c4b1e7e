"""Putting values into the XML of a sheet."""

import re
from collections.abc import Sequence

from ...core.errors import Unsupported
from ..grid import cell_name
from .formats import NumberStyles
from .formulas import Block, Place, block_of, drop_outdated_values
from .package import DAMAGED, Package, as_xml, attribute, elements, place_of, prefix_in, without

Content = float | bool | str | None
Rows = Sequence[Sequence[Content]]


class SheetEditor:
    """Changes the cells of one block, and keeps the bytes of all the others."""

    def __init__(self, package: Package, sheet: str, rows: Rows, top: int, left: int) -> None:
        self._package, self._sheet, self._rows = package, sheet, rows
        self._block = Block(sheet, range(top, top + len(rows)), range(left, left + len(rows[0])))
        self._part = package.sheets()[sheet]
        self._xml = package.cells(self._part)
        self._p = p = prefix_in(self._xml)
        self._cell, self._formula = elements(f"{p}c"), elements(f"{p}f")
        self._number_styles = NumberStyles(package)
        self._letters = [cell_name(0, column)[:-1] for column in self._block.columns]
        self._changed: list[Place] = []
        self._drops_formula = False

    def write(self) -> None:
        p, xml = self._p, self._xml
        start = re.search(rf"<{p}sheetData\s*(/?)>", xml)
        if not start or (not start[1] and (stop := xml.rfind(f"</{p}sheetData>")) < 0):
            raise ValueError(DAMAGED)
        data = "" if start[1] else xml[start.end() : stop]
        before, after = (
            xml[: start.start()],
            xml[start.end() if start[1] else xml.index(">", stop) + 1 :],
        )
        if "<!" in data:
            raise Unsupported("its XML has comments among the cells. Save it again as .xlsx")
        self._refuse_merged(after)
        self._refuse_table_headings()
        self._refuse_split_formulas(data)
        data, before = self._with_rows(data, self._column_styles(before)), self._enlarged(before)
        self._package[self._part] = f"{before}<{p}sheetData>{data}</{p}sheetData>{after}"
        if self._drops_formula:
            self._package.forget_order_of_calculation()
        drop_outdated_values(self._package, self._sheet, self._changed)

    def _overlap(self, block: Block) -> Block:
        spans = zip((block.rows, block.columns), (self._block.rows, self._block.columns))
        return Block("", *(range(max(a.start, b.start), min(a.stop, b.stop)) for a, b in spans))

    def _content(self, place: Place) -> Content:
        return self._rows[place[0] - self._block.rows.start][place[1] - self._block.columns.start]

    def _refuse_merged(self, xml: str) -> None:
        for merged in elements(f"{self._p}mergeCell").finditer(xml):
            block = block_of("", attribute(merged[1], "ref"))
            for place in self._overlap(block).places():
                if place != (block.rows[0], block.columns[0]) and self._content(place) is not None:
                    raise Unsupported(
                        f"cell {cell_name(*place)} is merged with another. Unmerge it, or write "
                        "elsewhere"
                    )

    def _refuse_table_headings(self) -> None:
        """Another part repeats a table's headings and totals, and Excel needs the two to agree."""
        for table in self._package.tables(self._part):
            block = block_of("", table.get("ref", ""))
            names = [column.get("name") for column in table.findall("*/{*}tableColumn")]
            headings = block.rows[: int(table.get("headerRowCount", 1))]
            totals = block.rows[len(block.rows) - int(table.get("totalsRowCount", 0)) :]
            for rows in (headings, totals):
                for place in self._overlap(block._replace(rows=rows)).places():
                    if rows is totals or self._content(place) != names[place[1] - block.columns[0]]:
                        raise Unsupported(
                            f"cell {cell_name(*place)} is a heading or a total of the table "
                            f"{table.get('displayName')}. Make that a range, or write elsewhere"
                        )

    def _refuse_split_formulas(self, data: str) -> None:
        """The first cell of a formula that was filled down holds the text for all the others."""
        p = self._p
        if not re.search(r"\sref\s*=", data):
            return
        for cell, form in re.findall(rf"<{p}c(\s[^>]*)>\s*<{p}f(\s[^>]*\bref\s*=[^>]*)>", data):
            block = block_of("", cells := attribute(form, "ref"))
            overlap = self._overlap(block)
            is_hit = bool(overlap.rows and overlap.columns)
            if attribute(form, "t") == "shared":
                is_hit = self._block.holds(place_of(cell))
            if is_hit and overlap != block:
                raise Unsupported(
                    f"the cells {cells} share one formula. Write over all of them, or elsewhere"
                )

    def _column_styles(self, xml: str) -> dict[int, str]:
        return {
            column: attribute(settings, "style")
            for settings, _ in elements(f"{self._p}col").findall(xml)
            for column in range(
                int(attribute(settings, "min")) - 1, int(attribute(settings, "max"))
            )
        }

    def _enlarged(self, xml: str) -> str:
        """Some readers look no further than the extent that a sheet states."""

        def extent(stated: re.Match[str]) -> str:
            old = block_of("", attribute(stated[1], "ref") or "A1")
            corners = [(b.rows[k], b.columns[k]) for b in (old, self._block) for k in (0, -1)]
            first, last = (cell_name(*map(end, zip(*corners))) for end in (min, max))
            return f'<{self._p}dimension ref="{first}:{last}"/>'

        return elements(f"{self._p}dimension").sub(extent, xml)

    def _with_rows(self, data: str, styles: dict[int, str]) -> str:
        p, lines = self._p, []
        old: dict[int, re.Match[str]] = {}
        for row in elements(f"{p}row").finditer(data):
            if (number := int(attribute(row[1], "r")) - 1) not in self._block.rows:
                lines.append((number, row[0]))
            elif old.setdefault(number, row) is not row:
                raise ValueError(DAMAGED)
        for number, values in zip(self._block.rows, self._rows):
            settings, cells = (
                old[number].groups("") if number in old else (f' r="{number + 1}"', "")
            )
            has_style = number in old and attribute(settings, "customFormat") in ("1", "true")
            usual = (
                dict.fromkeys(self._block.columns, attribute(settings, "s"))
                if has_style
                else styles
            )
            cells = self._with_cells(cells, number, values, usual)
            if cells or number in old:
                lines.append((number, f"<{p}row{without(settings, 'spans')}>{cells}</{p}row>"))
        return "".join(line for _, line in sorted(lines, key=lambda line: line[0]))

    def _with_cells(
        self, xml: str, row: int, values: Sequence[Content], styles: dict[int, str]
    ) -> str:
        old = {place_of(cell[1])[1]: cell for cell in self._cell.finditer(xml)}
        cells = {column: cell[0] for column, cell in old.items()}
        for column, letters, value in zip(self._block.columns, self._letters, values):
            was = old.get(column)
            if value is None and not (was and was[2]):
                continue
            style = attribute(was[1], "s") if was else styles.get(column, "")
            if isinstance(value, float):
                style = self._number_styles[style]
            cells[column] = self._cell_xml(f"{letters}{row + 1}", style, value)
            if not was or not (was[0] == cells[column] or self._is_number(was, value)):
                self._changed.append((row, column))
                self._drops_formula |= bool(was and self._formula.search(was[2] or ""))
        rest = self._cell.sub("", xml).strip()
        return "".join(cells[column] for column in sorted(cells)) + rest

    def _is_number(self, cell: re.Match[str], value: Content) -> bool:
        """Whether the cell holds this number already, so that formulas that read it stay right."""
        saved = re.fullmatch(rf"<{self._p}v>([-+.\dEe]+)</{self._p}v>", cell[2] or "")
        is_number = isinstance(value, float) and attribute(cell[1], "t") in ("", "n")
        return bool(is_number and saved and float(saved[1]) == value)

    def _cell_xml(self, name: str, style: str, value: Content) -> str:
        p = self._p
        start = f'<{p}c r="{name}" s="{style}"' if style else f'<{p}c r="{name}"'
        if isinstance(value, float):
            return f"{start}><{p}v>{value!r}</{p}v></{p}c>"
        if isinstance(value, str):
            text = f'<{p}t xml:space="preserve">{as_xml(value)}</{p}t>'
            return f'{start} t="inlineStr"><{p}is>{text}</{p}is></{p}c>'
        return f"{start}/>" if value is None else f'{start} t="b"><{p}v>{value:d}</{p}v></{p}c>'
