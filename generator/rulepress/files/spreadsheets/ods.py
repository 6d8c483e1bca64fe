"""OpenDocument spreadsheets, which keep each cell's text as the sheet showed it."""

from collections.abc import Iterator

from rulepress.diagnostics import Location
from rulepress.files.spreadsheets import limits
from rulepress.files.spreadsheets.archive import Archive, Event
from rulepress.files.spreadsheets.raw_sheet import (
    RawRow,
    RawSheet,
    SheetPlaces,
    too_long,
    too_wide,
    within_limits,
)

CONTENT = "content.xml"
_NOT_CELL_TEXT = ("annotation", "frame", "custom-shape", "shapes")
_SAVED_VALUES = ("string-value", "value", "date-value", "boolean-value")


def read_ods(archive: Archive) -> Iterator[RawSheet]:
    """Each sheet that is not hidden."""
    places = SheetPlaces(archive.file)
    hidden_styles = set()
    style = ""
    events = archive.events(CONTENT)
    for kind, name, attributes in events:
        if kind != "start":
            continue
        if name == "style":
            style = attributes.get("name", "")
        elif name == "table-properties" and attributes.get("display") == "false":
            hidden_styles.add(style)
        elif name == "table" and attributes.get("style-name") in hidden_styles:
            _skip(events)
        elif name == "table":
            records = within_limits(_records(events, archive.file), places)
            yield RawSheet(records, places, attributes.get("name", ""))


def _inside(events: Iterator[Event]) -> Iterator[Event]:
    """The events up to the end of the element that has just started."""
    depth = 0
    for event in events:
        depth += (event[0] == "start") - (event[0] == "end")
        if depth < 0:
            return
        yield event


def _skip(events: Iterator[Event]) -> None:
    for _ in _inside(events):
        pass


def _records(events: Iterator[Event], file: str) -> Iterator[RawRow]:
    line = 1
    # A cell merged down several rows belongs to each of them: its last line and its text.
    merged: dict[int, tuple[int, str]] = {}
    sheet = _inside(events)
    for kind, name, attributes in sheet:
        if kind == "start" and name == "table-row":
            cells = _cells(_inside(sheet), Location(file, line), merged)
            repeats = max(1, int(attributes.get("number-rows-repeated", 1)))
            if cells:
                yield from (RawRow(line + offset, list(cells)) for offset in range(repeats))
            line += repeats


def _cells(row: Iterator[Event], at: Location, merged: dict[int, tuple[int, str]]) -> list[str]:
    found = {index: text for index, (last, text) in merged.items() if at.line <= last}
    index = 0
    is_empty = True
    for kind, name, attributes in row:
        if kind != "start" or name not in ("table-cell", "covered-table-cell"):
            continue
        text = _text(_inside(row), at)
        text = text or next((attributes[key] for key in _SAVED_VALUES if key in attributes), "")
        repeats = max(1, int(attributes.get("number-columns-repeated", 1)))
        if text and name == "table-cell":
            if index + repeats > limits.MOST_COLUMNS:
                raise too_wide(at)
            found.update(dict.fromkeys(range(index, index + repeats), text))
            is_empty = False
            if (rows := int(attributes.get("number-rows-spanned", 1))) > 1:
                merged[index] = (at.line + rows - 1, text)
        index += repeats
    return [] if is_empty else [found.get(index, "") for index in range(max(found) + 1)]


def _text(cell: Iterator[Event], at: Location) -> str:
    text = ""
    in_paragraph = False
    for kind, name, attributes in cell:
        if kind == "text":
            text += name if in_paragraph else ""
        elif name == "p":
            in_paragraph = kind == "start"
            text += "" if in_paragraph else "\n"
        elif kind == "start" and name in _NOT_CELL_TEXT:
            _skip(cell)
        elif kind == "start" and name == "s":
            text += " " * min(int(attributes.get("c", 1)), limits.LONGEST_CELL + 2)
        elif kind == "start":
            text += {"tab": "\t", "line-break": "\n"}.get(name, "")
        if len(text) > limits.LONGEST_CELL + 1:
            raise too_long(at)
    return text.strip()
