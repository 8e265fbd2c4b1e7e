"""Number formats, which are all that tells a date from a number."""

import re
import struct
from html import unescape

from .package import Package, attribute, elements, prefix_in, without

_DATES = {*range(14, 23), *range(27, 37), *range(45, 48), *range(50, 59)}  # built in
_LITERAL = re.compile(r'"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]')
_FORMAT_CODE = re.compile(r"""(?<=\sformatCode=)(["'])(.*?)\1""")
_DATE_LETTERS = set("ymdhsegbtj")


def _is_misleading(code: str) -> bool:
    """Whether it is for numbers, but has letters that calamine takes for those of a date.

    Such are ``0.0 kg``, and General in other languages: ``Standard``, ``Geral``, ``G/通用格式``.
    """
    code = _LITERAL.sub("", code.lower())
    if re.match(r"[^\w]*[0#?]", code):
        return bool(re.search(r"[^\W\d]", re.sub("e[-+]|general", "", code)))
    word = re.match(r"[^a-z]*([a-zà-ž]*)", code)
    is_name = word and word[1] != "general" and len(set(word[1]) - _DATE_LETTERS) > 1
    return bool(is_name or re.match(r"\W*g/[^ymde]", code))


def _is_date(code: str) -> bool:
    return not _is_misleading(code) and bool(re.search("[ymdhs]", _LITERAL.sub("", code.lower())))


def mend_formats(package: Package) -> bool:
    """Put General for each misleading format. True if there was one."""
    old = package["xl/styles.xml"] if "xl/styles.xml" in package.parts else ""
    new = _FORMAT_CODE.sub(lambda m: '"General"' if _is_misleading(unescape(m[2])) else m[0], old)
    if new != old:
        package["xl/styles.xml"] = new
    return new != old


def xls_with_mended_formats(data: bytes) -> bytes:
    """The same for .xls, where a record of type 0x041E holds a format. Its length must stay."""
    mended = bytearray(data)
    for record in re.finditer(rb"\x1e\x04(?=.[\0-\2].{5})", data, re.DOTALL):
        size, _, letters, is_wide = struct.unpack_from("<HHHB", data, record.end())
        if is_wide < 2 and size == 5 + letters * (1 + is_wide):
            start, encoding = record.end() + 7, "utf-16-le" if is_wide else "latin-1"
        elif size == 3 + (letters := letters % 256):  # Excel 5 and 95
            start, encoding = record.end() + 5, "latin-1"
        else:
            continue
        zeros = ("0" * letters).encode(encoding)
        if _is_misleading(data[start : start + len(zeros)].decode(encoding, "replace")):
            mended[start : start + len(zeros)] = zeros
    return bytes(mended)


class NumberStyles(dict[str, str]):
    """For a cell's style, the one to give a number there. One that shows a date gets a twin that
    does not, or the number could not be read back."""

    def __init__(self, package: Package) -> None:
        self._package = package

    def __missing__(self, style: str) -> str:
        self[style] = style
        for part in self._package.linked(self._package.book, "styles").values():
            p = prefix_in(xml := self._package[part])
            listed = elements(f"{p}cellXfs").search(xml)
            styles = list(elements(f"{p}xf").finditer(listed[2] or "")) if listed else []
            if not listed or (number := int(style or 0)) >= len(styles):
                continue
            formats = self._package.find(part, "numFmts/numFmt")
            codes = {entry.get("numFmtId"): entry.get("formatCode", "") for entry in formats}
            used = attribute(styles[number][1], "numFmtId") or "0"
            if _is_date(codes[used]) if used in codes else int(used) in _DATES:
                look, content = without(styles[number][1], "numFmtId"), styles[number][2] or ""
                twin = f'<{p}xf numFmtId="0"{look}>{content}</{p}xf>'
                longer = f'<{p}cellXfs count="{len(styles) + 1}">{listed[2]}{twin}</{p}cellXfs>'
                self._package[part] = xml[: listed.start()] + longer + xml[listed.end() :]
                self[style] = str(len(styles))
        return self[style]
