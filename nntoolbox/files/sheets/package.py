"""An .xlsx file as the archive of XML parts that it is.

A library would load the workbook and write its own idea of it. Here parts are changed as text, so
all that is not changed keeps its bytes.
"""

import io
import posixpath
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from html import escape
from itertools import count
from urllib.parse import unquote
from xml.etree import ElementTree

from ...core.errors import Unsupported
from ..grid import cell_name, column_number
from ..paths import LARGEST_FILE

DAMAGED = "it is damaged, locked by a password, or no spreadsheet. Save it again as .xlsx"
_TYPES = "[Content_Types].xml"
_SCHEMAS = "http://schemas.openxmlformats.org"
_MAIN = f"{_SCHEMAS}/spreadsheetml/2006/main"
_OFFICE = f"{_SCHEMAS}/officeDocument/2006/relationships"
_KIND = "application/vnd.openxmlformats-officedocument.spreadsheetml"
_LINKS = (
    f'<Relationships xmlns="{_SCHEMAS}/package/2006/relationships">'
    f'<Relationship Id="rId1" Type="{_OFFICE}/{{}}" Target="{{}}"/></Relationships>'
)
_HEAD = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
_WITHOUT_SHEETS = {
    _TYPES: f'<Types xmlns="{_SCHEMAS}/package/2006/content-types">'
    '<Default Extension="rels" '
    'ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
    '<Default Extension="xml" ContentType="application/xml"/>'
    f'<Override PartName="/xl/workbook.xml" ContentType="{_KIND}.sheet.main+xml"/>'
    f'<Override PartName="/xl/styles.xml" ContentType="{_KIND}.styles+xml"/></Types>',
    "_rels/.rels": _LINKS.format("officeDocument", "xl/workbook.xml"),
    "xl/workbook.xml": f'<workbook xmlns="{_MAIN}" xmlns:r="{_OFFICE}">'
    "<bookViews><workbookView/></bookViews><sheets></sheets></workbook>",
    "xl/_rels/workbook.xml.rels": _LINKS.format("styles", "styles.xml"),
    "xl/styles.xml": f'<styleSheet xmlns="{_MAIN}">'
    '<fonts count="1"><font><sz val="11"/><name val="Calibri"/></font></fonts>'
    '<fills count="2"><fill><patternFill patternType="none"/></fill>'
    '<fill><patternFill patternType="gray125"/></fill></fills>'
    '<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>'
    '<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>'
    '<cellXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/></cellXfs>'
    '<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>'
    "</styleSheet>",
}


def prefix_in(xml: str) -> str:
    """What stands before the names of a part's elements: mostly nothing, but perhaps ``x:``."""
    root = re.search(r"<(\w+:)?\w", xml)
    return root[1] or "" if root else ""


def elements(name: str) -> re.Pattern[str]:
    """Matches an element, and gives its attributes and its content."""
    return re.compile(rf"<{name}(\s[^>]*?|)(?:/>|>(.*?)</{name}>)", re.DOTALL)


def attribute(attributes: str, name: str) -> str:
    match = re.search(rf"""\s{name}\s*=\s*["']([^"']*)""", attributes)
    return match[1] if match else ""


def without(attributes: str, names: str) -> str:
    return re.sub(rf"""\s(?:{names})\s*=\s*["'][^"']*["']""", "", attributes)


def place_of(attributes: str) -> tuple[int, int]:
    """The row and column of a cell, from 0."""
    name = attribute(attributes, "r")
    letters = name.rstrip("0123456789")
    return int(name[len(letters) :]) - 1, column_number(letters)


def as_xml(text: str) -> str:
    """Excel reads ``_x0041_`` as A, so such text needs escaping too."""
    return escape(re.sub(r"_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", text)).replace("\r", "&#13;")


def _numbered(xml: str) -> str:
    """Some programs leave out the places of rows and cells that follow each other."""
    p, row, column = prefix_in(xml), -1, -1
    if not re.search(rf"<{p}(?:row|c)(?! r=)(?=[\s/>])(?![^>]*\sr\s*=)", xml):
        return xml

    def placed(tag: re.Match[str]) -> str:
        nonlocal row, column
        given = attribute(tag[2], "r")
        if tag[1] == "row":
            row, column = int(given) - 1 if given else row + 1, -1
        else:
            column = place_of(tag[2])[1] if given else column + 1
        name = row + 1 if tag[1] == "row" else cell_name(row, column)
        return tag[0] if given else f'<{p}{tag[1]} r="{name}"{tag[2]}'

    return re.sub(rf"<{p}(row|c)(?=[\s/>])([^>]*)", placed, xml)


@contextmanager
def _undamaged() -> Iterator[None]:
    try:
        yield
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, LookupError, SyntaxError):
        raise ValueError(DAMAGED) from None
    except UnicodeDecodeError:
        raise Unsupported("its XML is not UTF-8. Save it again as .xlsx") from None


class Package:
    """The parts of a workbook by their names. Without data, it is a new one with no sheets."""

    def __init__(self, data: bytes | None = None) -> None:
        self.parts = {name: (_HEAD + xml).encode() for name, xml in _WITHOUT_SHEETS.items()}
        self.comment = b""
        if data is not None:
            with _undamaged(), zipfile.ZipFile(io.BytesIO(data)) as archive:
                if sum(member.file_size for member in archive.infolist()) > LARGEST_FILE:
                    raise Unsupported("unpacked, it is larger than the limit of 1 GiB")
                self.parts = {name: archive.read(name) for name in archive.namelist()}
                self.comment = archive.comment

    def packed(self, compression: int = zipfile.ZIP_DEFLATED) -> bytes:
        with zipfile.ZipFile(stream := io.BytesIO(), "w", compression, compresslevel=2) as archive:
            archive.comment = self.comment
            for name, data in self.parts.items():
                archive.writestr(name, data)
        return stream.getvalue()

    def __getitem__(self, part: str) -> str:
        with _undamaged():
            return self.parts[part].decode()

    def __setitem__(self, part: str, xml: str) -> None:
        self.parts[part] = xml.encode()

    def find(self, part: str, path: str) -> list[ElementTree.Element]:
        """The elements at a path such as ``sheets/sheet``, in whatever namespace."""
        with _undamaged():
            root = ElementTree.fromstring(self.parts[part])
        return root.findall(re.sub(r"(\w+)", r"{*}\1", path))

    def linked(self, part: str, kind: str) -> dict[str, str]:
        """The parts of one kind that this part refers to, by their ids."""
        links = self.find(_links_of(part), "Relationship") if _links_of(part) in self.parts else []
        folder, spelled = f"/{posixpath.dirname(part)}", {n.lower(): n for n in self.parts}
        names = {
            link.get("Id", ""): posixpath.normpath(posixpath.join(folder, link.get("Target", "")))
            for link in links
            if link.get("Type", "").endswith(f"/{kind}")
        }
        return {key: spelled.get(unquote(name[1:]).lower(), name) for key, name in names.items()}

    @cached_property
    def book(self) -> str:
        """The main part."""
        return next(iter(self.linked("", "officeDocument").values()), "xl/workbook.xml")

    def sheets(self) -> dict[str, str]:
        """The part of each sheet by its name, in order. That of a chart sheet is empty."""
        parts, found = self.linked(self.book, "worksheet"), {}
        for sheet in self.find(self.book, "sheets/sheet"):
            link = next((value for key, value in sheet.items() if key.endswith("}id")), "")
            found[sheet.get("name", "")] = parts.get(link, "")
        return found

    def cells(self, part: str) -> str:
        """The XML of a sheet, in which each row and cell states its place."""
        return _numbered(self[part])

    def tables(self, part: str) -> list[ElementTree.Element]:
        """What Excel's "Format as table" has made in a sheet."""
        return [self.find(table, ".")[0] for table in self.linked(part, "table").values()]

    def append(self, part: str, parent: str, child: str) -> None:
        """Put an element last in ``parent``."""
        p = prefix_in(xml := self[part])
        before, end, after = xml.rpartition(f"</{p}{parent}>")
        if not end:
            raise ValueError(DAMAGED)
        self[part] = f"{before}<{p}{child}{end}{after}"

    def add_sheet(self, name: str) -> None:
        ids = [int(sheet.get("sheetId", 0)) for sheet in self.find(self.book, "sheets/sheet")]
        folder, links = posixpath.dirname(self.book), _links_of(self.book)
        taken = " ".join([*self.parts, self[links]]).lower()
        file = next(file for k in count(1) if (file := f"worksheets/sheet{k}.xml") not in taken)
        link = next(link for k in count(1) if (link := f"rId{k}").lower() not in taken)
        part = posixpath.join(folder, file)
        main = self.find(self.book, ".")[0].tag[1:].partition("}")[0]
        office = (
            _OFFICE if main == _MAIN else "http://purl.oclc.org/ooxml/officeDocument/relationships"
        )
        self[part] = (
            f'{_HEAD}<worksheet xmlns="{main}"><dimension ref="A1"/><sheetData/></worksheet>'
        )
        kind = f"{_KIND}.worksheet+xml"
        self.append(_TYPES, "Types", f'Override PartName="/{part}" ContentType="{kind}"/>')
        target = f'Type="{office}/worksheet" Target="{file}"'
        self.append(links, "Relationships", f'Relationship Id="{link}" {target}/>')
        entry = f'name="{as_xml(name)}" sheetId="{max(ids, default=0) + 1}" r:id="{link}"'
        self.append(self.book, "sheets", f'sheet xmlns:r="{office}" {entry}/>')

    def forget_order_of_calculation(self) -> None:
        """Excel rebuilds that list, but finds the file damaged if it names a plain cell."""
        for part in self.linked(self.book, "calcChain").values():
            self.parts.pop(part, None)
            for listing in (_TYPES, _links_of(self.book)):
                entry = r"<([\w:]+)\s[^<>]*calcChain[^<>]*?(?:/>|>\s*</\1>)"
                self[listing] = re.sub(entry, "", self[listing])


def _links_of(part: str) -> str:
    folder, name = posixpath.split(part)
    return posixpath.join(folder, "_rels", f"{name}.rels")
