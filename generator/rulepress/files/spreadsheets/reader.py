"""From a spreadsheet's file to a `Spreadsheet`."""

from collections.abc import Collection

from rulepress.diagnostics import ContentError, Location, Report
from rulepress.files.folder import Folder
from rulepress.files.spreadsheets import limits
from rulepress.files.spreadsheets.counts import parse_count
from rulepress.files.spreadsheets.delimited import read_delimited
from rulepress.files.spreadsheets.header import (
    COUNT,
    COUNT_HEADINGS,
    column_key,
    filled,
    find_header,
)
from rulepress.files.spreadsheets.raw_sheet import RawRow, RawSheet
from rulepress.files.spreadsheets.spreadsheet import Spreadsheet, SpreadsheetColumn, SpreadsheetRow

SUFFIXES = (".csv", ".tsv", ".tab", ".txt", ".xls", ".xlsx", ".xlsm", ".ods")
TOTAL_LABELS = frozenset({"total", "totals", "sum", "summe", "gesamt", "totale"})


def read_table(
    folder: Folder, name: str, named_at: Location | None = None, *, expected: Collection[str] = ()
) -> Spreadsheet:
    """Read `deck.csv`, `deck.xlsx` or `deck.xlsx#Sheet`. The content decides the format.

    `expected` are the keys of columns that the caller hopes for: they help to find the header.
    """
    sheet = ""
    if "#" in name and not folder.has(name):
        name, _, sheet = name.rpartition("#")
    file = folder.label(name)
    data = folder.read(name, named_at, most=limits.MOST_BYTES)
    if data.startswith(b"PK\x03\x04"):
        from rulepress.files.spreadsheets.workbooks import read_workbook

        grid = read_workbook(data, file, sheet, expected)
    elif data.startswith(b"\xd0\xcf\x11\xe0"):
        message = "this is an old Excel file, or one with a password"
        hint = "save it as XLSX with no password, or CSV"
        raise ContentError.at(Location(file), message, hint, code="unreadable-file")
    elif sheet:
        message = f"'{name}' is text, so it has no sheet called '{sheet}'"
        hint = f"leave out '#{sheet}'"
        raise ContentError.at(named_at or Location(file), message, hint, code="which-sheet")
    else:
        grid = read_delimited(data, file, expected)
    if not grid.records:
        hint = "write the columns' names in the first row, and one row a card below"
        raise ContentError.at(Location(file), "the table is empty", hint, code="empty-table")
    return _table(grid, find_header(grid.records, expected))


def _table(grid: RawSheet, header_index: int) -> Spreadsheet:
    report = Report()
    report.extend(grid.problems)
    header = grid.records[header_index]
    for above in grid.records[:header_index]:
        if filled(above) > 1:
            message = f"left out, since the header is on line {header.line}"
            report.note(grid.places.locate(above, 0), message, code="row-left-out")
    indexes = _indexes(grid, header, report)
    width = max(indexes.values(), default=0) + 1
    unnamed = set(range(limits.MOST_COLUMNS)) - set(indexes.values())
    has_gaps = len(indexes) < width
    rows = []
    for record in grid.records[header_index + 1 :]:
        cells = record.cells
        if cells[0] == header.cells[0] and len(indexes) > 1 and cells == header.cells:
            message = "left out, since it repeats the header"
            report.note(grid.places.locate(record, 0), message, code="row-left-out")
            continue
        if len(cells) < width:
            cells.extend([""] * (width - len(cells)))
        if has_gaps or len(cells) > width:
            _report_strays(grid, header, record, unnamed, report)
            if not any(cells[index] for index in indexes.values()):
                continue
        rows.append(SpreadsheetRow(record, indexes, grid.places))
    if _ends_in_total(rows):
        message = "left out, since it only adds up the counts"
        report.note(rows.pop().at(), message, code="row-left-out")
    report.raise_if_failed()
    columns = tuple(
        SpreadsheetColumn(key, header.cells[index], grid.places.locate(header, index))
        for key, index in indexes.items()
    )
    return Spreadsheet(grid.places.locate(header, 0), columns, tuple(rows), report.problems)


def _ends_in_total(rows: list[SpreadsheetRow]) -> bool:
    if len(rows) < 2 or COUNT not in rows[-1]:
        return False
    if TOTAL_LABELS.isdisjoint(map(column_key, rows[-1].values())):
        return False
    try:
        return parse_count(rows[-1][COUNT]) == sum(
            parse_count(row[COUNT] or "0") for row in rows[:-1]
        )
    except ValueError:
        return False


def _indexes(grid: RawSheet, header: RawRow, report: Report) -> dict[str, int]:
    keys = [column_key(heading) for heading in header.cells]
    if COUNT not in keys:
        keys = [COUNT if key in COUNT_HEADINGS else key for key in keys]
    indexes: dict[str, int] = {}
    for index, key in enumerate(keys):
        if key in indexes:
            both = f"'{header.cells[indexes[key]]}' and '{header.cells[index]}'"
            at = grid.places.locate(header, index)
            message = f"{both} both name the column '{key}'"
            report.error(at, message, "rename one of them", code="duplicate-name")
        elif key:
            indexes[key] = index
    return indexes


def _report_strays(
    grid: RawSheet, header: RawRow, record: RawRow, unnamed: set[int], report: Report
) -> None:
    """Cells under no heading. Each such column is mentioned once, and then leaves `unnamed`."""
    for index, cell in enumerate(record.cells):
        if not cell:
            continue
        if grid.separator and index >= len(header.cells):
            report.error(
                grid.places.locate(record, index),
                f"this row has {len(record.cells)} cells, but the header has {len(header.cells)}",
                f"put quotation marks around a cell that has {grid.separator!r} in it",
                code="ragged-row",
            )
            return
        if index in unnamed:
            unnamed.remove(index)
            at = grid.places.locate(record, index)
            message = "left out, since this column has no heading"
            report.warning(at, message, "give it one", code="unused-field")
