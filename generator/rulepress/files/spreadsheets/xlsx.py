"""Excel's workbooks."""

import posixpath
import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from rulepress.diagnostics import Location, Problem
from rulepress.files.spreadsheets import limits, number_formats
from rulepress.files.spreadsheets.archive import Archive
from rulepress.files.spreadsheets.raw_sheet import (
    RawRow,
    RawSheet,
    SheetPlaces,
    too_wide,
    within_limits,
)

WORKBOOK = "xl/workbook.xml"
LONGEST_FORMAT = 255


def read_xlsx(archive: Archive) -> Iterator[RawSheet]:
    """Each sheet that is not hidden."""
    links = [it.attrib for it in archive.elements("xl/_rels/workbook.xml.rels", "Relationship")]
    paths = {
        link["Id"]: posixpath.normpath(posixpath.join("xl", link["Target"])).lstrip("/")
        for link in links
    }
    kinds = {link["Type"].rpartition("/")[2]: paths[link["Id"]] for link in links}
    values = _Values(archive, kinds.get("sharedStrings", ""), kinds.get("styles", ""))
    for sheet in [it.attrib for it in archive.elements(WORKBOOK, "sheet")]:
        if sheet.get("state", "visible") == "visible":
            yield _WorksheetReader(archive, values).read(paths[sheet["id"]], sheet["name"])


class _Values:
    """What a workbook's cells refer to: its strings and its number formats."""

    def __init__(self, archive: Archive, strings: str, styles: str) -> None:
        self.strings = (
            list(map(_text, archive.elements(strings, "si"))) if archive.has(strings) else []
        )
        self.formats = list(_cell_formats(archive, styles)) if archive.has(styles) else []
        self.from_1904 = any(
            settings.get("date1904") in ("1", "true")
            for settings in archive.elements(WORKBOOK, "workbookPr")
        )


def _text(string: Element) -> str:
    """Its own text or that of its runs, but not its pronunciation."""
    parts = (*string.iterfind("t"), *string.iterfind("r/t"))
    return _unescaped("".join(part.text or "" for part in parts))


def _cell_formats(archive: Archive, part: str) -> Iterator[str]:
    codes = dict(number_formats.BUILT_IN)
    for element in archive.elements(part, "numFmt", "cellXfs"):
        if element.tag == "numFmt":
            codes[int(element.attrib["numFmtId"])] = element.attrib["formatCode"][:LONGEST_FORMAT]
        yield from (codes.get(int(it.get("numFmtId", 0)), "") for it in element.iterfind("xf"))


def _unescaped(text: str) -> str:
    """Excel writes a control character as `_x000D_`."""
    text = re.sub(r"_x(00[0-9A-Fa-f]{2})_", lambda match: chr(int(match[1], 16)), text)
    return text.replace("\r\n", "\n").replace("\r", "\n").strip()


def _position(reference: str) -> tuple[int, int]:
    """'B3' is line 3, index 1."""
    letters = reference.rstrip("0123456789")
    column = 0
    for letter in letters[:4].upper():
        column = column * 26 + "ABCDEFGHIJKLMNOPQRSTUVWXYZ".index(letter) + 1
    return int(reference[len(letters) :]), max(0, column - 1)


class _WorksheetReader:
    def __init__(self, archive: Archive, values: _Values) -> None:
        self.archive = archive
        self.values = values
        self.places = SheetPlaces(archive.file)
        self.merged: list[str] = []
        # The first cell in each column that may not read as it was typed, with why and what to do.
        self.doubts: dict[tuple[int, str, str], RawRow] = {}

    def read(self, part: str, name: str) -> RawSheet:
        records = within_limits(self._records(part), self.places)
        self._fill_merged(records)
        problems = tuple(
            Problem(
                "warning", self.places.locate(record, index), message, hint, code="doubtful-cell"
            )
            for (index, message, hint), record in self.doubts.items()
        )
        return RawSheet(within_limits(records, self.places), self.places, name, problems=problems)

    def _records(self, part: str) -> Iterator[RawRow]:
        line = 0
        for element in self.archive.elements(part, "row", "mergeCell"):
            if element.tag == "mergeCell":
                self.merged.append(element.attrib["ref"])
                continue
            record, index = RawRow(line := int(element.get("r", line + 1)), []), -1
            for cell in element.iterfind("c"):
                index = _position(cell.attrib["r"])[1] if "r" in cell.attrib else index + 1
                self._put(record, index, cell)
            if record.cells:
                yield record

    def _put(self, record: RawRow, index: int, cell: Element) -> None:
        def doubt(message: str, hint: str) -> None:
            self.doubts.setdefault((index, message, hint), record)

        kind, inline = cell.get("t", "n"), cell.find("is")
        stored = cell.findtext("v", "") if inline is None else _text(inline)
        if not stored:
            if cell.find("f") is not None and kind != "str":
                doubt("this formula has no saved result", "open the file in a spreadsheet and save")
            return
        if kind == "s":
            text = self.values.strings[int(stored)]
        elif kind == "b":
            text = "TRUE" if stored == "1" else "FALSE"
        elif kind == "n":
            style = int(cell.get("s", 0))
            code = self.values.formats[style] if style < len(self.values.formats) else ""
            if number_formats.is_date(code) and 0 <= float(stored) < 2_900_000:
                text = number_formats.show_date(float(stored), self.values.from_1904)
                doubt("the spreadsheet made this a date or time", "to keep it, format it as text")
            else:
                text = number_formats.show_number(float(stored), code)
        else:
            text = _unescaped(stored) if inline is None else stored
            if kind == "e":
                doubt("this cell holds a formula's error", "mend the formula")
        if text:
            if index >= limits.MOST_COLUMNS:
                raise too_wide(Location(self.archive.file, record.line))
            _set(record, index, text)

    def _fill_merged(self, records: list[RawRow]) -> None:
        """A cell merged down several rows belongs to each of them."""
        positions = {record.line: position for position, record in enumerate(records)}
        budget = limits.MOST_CELLS
        for span in self.merged:
            first, _, last = span.partition(":")
            (top, index), (bottom, _) = _position(first), _position(last or first)
            if top not in positions or index >= len(records[positions[top]].cells):
                continue
            budget -= max(0, bottom - top)
            if budget < 0:
                raise ValueError("merged cells overlap")
            start = positions[top]
            for record in records[start + 1 : start + 1 + max(0, bottom - top)]:
                if record.line <= bottom:
                    _set(record, index, records[start].cells[index])


def _set(record: RawRow, index: int, text: str) -> None:
    record.cells.extend([""] * (index + 1 - len(record.cells)))
    record.cells[index] = text
