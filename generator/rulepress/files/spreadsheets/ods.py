"""OpenDocument spreadsheets, which keep each cell's text as the sheet showed it."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from xml.etree.ElementTree import Element

from rulepress.diagnostics import Location
from rulepress.files.spreadsheets import limits
from rulepress.files.spreadsheets.archive import Archive
from rulepress.files.spreadsheets.raw_sheet import (
    RawRow,
    RawSheet,
    SheetPlaces,
    too_long,
    too_wide,
    within_limits,
)

CONTENT = "content.xml"
_SAVED_VALUES = ("string-value", "value", "date-value", "boolean-value")


def read_ods(archive: Archive) -> Iterator[RawSheet]:
    """Each sheet that is not hidden."""
    places = SheetPlaces(archive.file)
    for sheet, rows in groupby(_visible_rows(archive), key=lambda pair: pair[0]):
        records = within_limits(_records((row for _, row in rows), archive.file), places)
        yield RawSheet(records, places, sheet.get("name", ""))


def _visible_rows(archive: Archive) -> Iterator[tuple[Element, Element]]:
    """Each row with its sheet."""
    hidden_styles = set()
    sheet = None
    for element in archive.elements(CONTENT, "style", "table-row", opening="table"):
        if element.tag == "table":
            sheet = None if element.get("style-name") in hidden_styles else element
        elif element.find("table-properties[@display='false']") is not None:
            hidden_styles.add(element.get("name", ""))
        elif element.tag == "table-row" and sheet is not None:
            yield sheet, element


def _records(rows: Iterable[Element], file: str) -> Iterator[RawRow]:
    line = 1
    # A cell merged down several rows belongs to each of them: its last line and its text.
    merged: dict[int, tuple[int, str]] = {}
    for row in rows:
        repeats = max(1, int(row.get("number-rows-repeated", 1)))
        numbers: dict[int, str] = {}
        if cells := _cells(row, Location(file, line), merged, numbers):
            for offset in range(repeats):
                yield RawRow(line + offset, list(cells), numbers=numbers or None)
        line += repeats


def _cells(
    row: Element, at: Location, merged: dict[int, tuple[int, str]], numbers: dict[int, str]
) -> list[str]:
    found = {index: text for index, (last, text) in merged.items() if at.line <= last}
    index = 0
    is_empty = True
    for cell in row:
        text = _text(cell, at).strip() if cell.tag == "table-cell" else ""
        if cell.tag == "table-cell" and cell.find("p") is None:
            text = next(filter(None, map(cell.get, _SAVED_VALUES)), "")
        repeats = max(1, int(cell.get("number-columns-repeated", 1)))
        if (number := cell.get("value", text)) != text:
            columns = range(index, min(index + repeats, limits.MOST_COLUMNS))
            numbers.update(dict.fromkeys(columns, number))
        if text:
            if index + repeats > limits.MOST_COLUMNS:
                raise too_wide(at)
            found.update(dict.fromkeys(range(index, index + repeats), text))
            is_empty = False
            if (rows := int(cell.get("number-rows-spanned", 1))) > 1:
                merged[index] = (at.line + rows - 1, text)
        index += repeats
    return [] if is_empty else [found.get(index, "") for index in range(max(found) + 1)]


def _text(cell: Element, at: Location) -> str:
    text = ""
    for paragraph in cell.iterfind("p"):
        for piece in _pieces(paragraph):
            if len(text := text + piece) > limits.LONGEST_CELL:
                raise too_long(at)
        text += "\n"
    return text


def _pieces(element: Element) -> Iterator[str]:
    if element.tag == "s":
        yield " " * min(int(element.get("c", 1)), limits.LONGEST_CELL + 1)
    yield {"tab": "\t", "line-break": "\n"}.get(element.tag, element.text or "")
    for child in element:
        yield from _pieces(child)
        yield child.tail or ""
