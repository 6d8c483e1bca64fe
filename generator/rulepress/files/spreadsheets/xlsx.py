"""Excel's workbooks."""

import posixpath
import re
from collections.abc import Iterator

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
    links = list(archive.elements("xl/_rels/workbook.xml.rels", "Relationship"))
    paths = {
        link["Id"]: posixpath.normpath(posixpath.join("xl", link["Target"])).lstrip("/")
        for link in links
    }
    kinds = {link["Type"].rpartition("/")[2]: paths[link["Id"]] for link in links}
    values = _Values(archive, kinds.get("sharedStrings", ""), kinds.get("styles", ""))
    for sheet in list(archive.elements(WORKBOOK, "sheet")):
        if sheet.get("state", "visible") == "visible":
            yield _WorksheetReader(archive, values).read(paths[sheet["id"]], sheet["name"])


class _Values:
    """What a workbook's cells refer to: its strings and its number formats."""

    def __init__(self, archive: Archive, strings: str, styles: str) -> None:
        self.strings = list(_shared_strings(archive, strings)) if archive.has(strings) else []
        self.formats = list(_cell_formats(archive, styles)) if archive.has(styles) else []
        self.from_1904 = any(
            settings.get("date1904") in ("1", "true")
            for settings in archive.elements(WORKBOOK, "workbookPr")
        )


def _shared_strings(archive: Archive, part: str) -> Iterator[str]:
    parts: list[str] = []
    in_text = in_pronunciation = False
    for kind, name, _ in archive.events(part):
        if kind == "text":
            if in_text and not in_pronunciation:
                parts.append(name)
        elif name == "t":
            in_text = kind == "start"
        elif name == "rPh":
            in_pronunciation = kind == "start"
        elif name == "si" and kind == "end":
            yield _unescaped("".join(parts))
            parts.clear()


def _cell_formats(archive: Archive, part: str) -> Iterator[str]:
    codes = dict(number_formats.BUILT_IN)
    in_cell_formats = False
    for kind, name, attributes in archive.events(part):
        if kind != "text" and name == "cellXfs":
            in_cell_formats = kind == "start"
        elif kind == "start" and name == "numFmt":
            codes[int(attributes["numFmtId"])] = attributes["formatCode"][:LONGEST_FORMAT]
        elif kind == "start" and name == "xf" and in_cell_formats:
            yield codes.get(int(attributes.get("numFmtId", 0)), "")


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
        record = RawRow(0, [])
        index = -1
        cell: dict[str, str] = {}
        parts: list[str] = []
        in_value = in_pronunciation = has_formula = False
        for kind, name, attributes in self.archive.events(part):
            if kind == "text":
                if in_value and not in_pronunciation:
                    parts.append(name)
            elif name in ("v", "t"):
                in_value = kind == "start"
            elif name == "rPh":
                in_pronunciation = kind == "start"
            elif kind == "end":
                if name == "c":
                    self._put(record, index, cell, "".join(parts), has_formula)
                elif name == "row" and record.cells:
                    yield record
            elif name == "c":
                cell, parts, has_formula = attributes, [], False
                index = _position(cell["r"])[1] if "r" in cell else index + 1
            elif name == "f":
                has_formula = True
            elif name == "row":
                record, index = RawRow(int(attributes.get("r", record.line + 1)), []), -1
            elif name == "mergeCell":
                self.merged.append(attributes["ref"])

    def _put(
        self, record: RawRow, index: int, cell: dict[str, str], stored: str, has_formula: bool
    ) -> None:
        def doubt(message: str, hint: str) -> None:
            self.doubts.setdefault((index, message, hint), record)

        kind = cell.get("t", "n")
        if not stored:
            if has_formula and kind != "str":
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
            text = _unescaped(stored)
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
