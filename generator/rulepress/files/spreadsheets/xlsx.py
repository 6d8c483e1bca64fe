"""Excel's workbooks."""

import posixpath
import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from rulepress.diagnostics import Location, Problem
from rulepress.files.spreadsheets import limits
from rulepress.files.spreadsheets.archive import Archive
from rulepress.files.spreadsheets.formats import cells
from rulepress.files.spreadsheets.raw_sheet import (
    RawRow,
    RawSheet,
    SheetPlaces,
    too_long,
    too_wide,
    within_limits,
)

_USUAL_WORKBOOK = "xl/workbook.xml"


def read_xlsx(archive: Archive) -> Iterator[RawSheet]:
    """Each sheet that is not hidden."""
    workbook = _linked_parts(archive, "").get("officeDocument", _USUAL_WORKBOOK)
    parts = _linked_parts(archive, workbook)
    values = _Values(archive, workbook, parts)
    for sheet in [it.attrib for it in archive.elements(workbook, "sheet")]:
        if sheet.get("state", "visible") == "visible":
            yield _WorksheetReader(archive, values).read(parts[f"#{sheet['id']}"], sheet["name"])


def _linked_parts(archive: Archive, part: str) -> dict[str, str]:
    """The parts that one links to, each by its kind and by '#' and its id."""
    folder, name = posixpath.split(part)
    links = posixpath.join(folder, "_rels", f"{name}.rels")
    parts = {}
    for link in archive.elements(links, "Relationship") if archive.has(links) else ():
        target = posixpath.join(folder, link.attrib["Target"].replace("\\", "/"))
        kind = link.get("Type", "").rpartition("/")[2]
        parts[kind] = parts[f"#{link.get('Id')}"] = posixpath.normpath(target)
    return parts


class _Values:
    """What a workbook's cells refer to: its strings and its number formats."""

    def __init__(self, archive: Archive, workbook: str, parts: dict[str, str]) -> None:
        strings = parts.get("sharedStrings", "xl/sharedStrings.xml")
        styles = parts.get("styles", "xl/styles.xml")
        items = archive.elements(strings, "si") if archive.has(strings) else ()
        self.strings = [_text(item) for item in items]
        self.formats = list(_cell_formats(archive, styles)) if archive.has(styles) else []
        settings = archive.elements(workbook, "workbookPr")
        from_1904 = any(it.get("date1904") in ("1", "true") for it in settings)
        self.epoch = cells.MAC_EPOCH if from_1904 else cells.EPOCH


def _text(string: Element) -> str:
    """Its own text or that of its runs, but not its pronunciation."""
    parts = (*string.iterfind("t"), *string.iterfind("r/t"))
    return _unescaped("".join(part.text or "" for part in parts))


def _cell_formats(archive: Archive, part: str) -> Iterator[str]:
    codes = dict(cells.BUILT_IN)
    for element in archive.elements(part, "numFmt", "cellXfs"):
        if element.tag == "numFmt":
            codes[int(element.attrib["numFmtId"])] = element.attrib["formatCode"]
        for number in (int(it.get("numFmtId", 0)) for it in element.iterfind("xf")):
            yield codes.get(number, f"[number {number}]")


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
            record, index = RawRow(line := int(element.get("r", line + 1)), [], numbers={}), -1
            for cell in element.iterfind("c"):
                index = _position(cell.attrib["r"])[1] if "r" in cell.attrib else index + 1
                self._put(record, index, cell)
            if record.cells:
                yield record if record.numbers else record._replace(numbers=None)

    def _put(self, record: RawRow, index: int, cell: Element) -> None:
        def doubt(message: str, hint: str) -> None:
            self.doubts.setdefault((index, message, hint), record)

        kind, stored = cell.get("t", "n"), cell.findtext("v", "").strip()
        style = int(cell.get("s", 0))
        code = self.values.formats[style] if style < len(self.values.formats) else ""
        if (inline := cell.find("is")) is not None and (typed := _text(inline)):
            shown = cells.show_text(typed, code)
        elif not stored:
            if cell.find("f") is not None and kind != "str":
                doubt("this formula has no saved result", "open the file in a spreadsheet and save")
            return
        elif kind == "s":
            shown = cells.show_text(self.values.strings[int(stored)], code)
        elif kind == "b":
            shown = cells.ShownCell("TRUE" if stored in ("1", "true") else "FALSE")
        elif kind == "e":
            shown = cells.ShownCell(stored)
        elif kind == "n":
            shown = cells.show_number(float(stored), code, self.values.epoch)
            plain = cells.plain_number(float(stored))
            if record.numbers is not None and shown.text != plain and not shown.is_date:
                record.numbers[index] = plain
        else:
            shown = cells.show_text(_unescaped(stored), code)
        if not shown.is_followed:
            message = f"the format '{code[:60]}' cannot be followed, so the plain value is printed"
            doubt(message, "choose a simpler format, or type the cell as text")
        elif shown.is_date:
            doubt("the spreadsheet made this a date or time", "to keep it, format it as text")
        if shown.text:
            if index >= limits.MOST_COLUMNS:
                raise too_wide(Location(self.archive.file, record.line))
            if len(shown.text) > limits.LONGEST_CELL:
                raise too_long(Location(self.archive.file, record.line))
            _set(record, index, shown.text)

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
