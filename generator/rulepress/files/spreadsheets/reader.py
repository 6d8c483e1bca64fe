"""From a spreadsheet's file to a `Spreadsheet`."""

import re
from collections.abc import Collection
from contextlib import suppress
from decimal import Decimal

from rulepress.diagnostics import ContentError, Location, Report
from rulepress.files.folder import Folder
from rulepress.files.spreadsheets import limits
from rulepress.files.spreadsheets.counts import parse_count
from rulepress.files.spreadsheets.delimited import read_delimited
from rulepress.files.spreadsheets.header import (
    COUNT,
    column_key,
    filled,
    find_header,
)
from rulepress.files.spreadsheets.naming import ColumnNaming
from rulepress.files.spreadsheets.raw_sheet import RawRow, RawSheet
from rulepress.files.spreadsheets.spreadsheet import Spreadsheet, SpreadsheetColumn, SpreadsheetRow

SUFFIXES = (".csv", ".tsv", ".tab", ".txt", ".xls", ".xlsx", ".xlsm", ".ods")
TOTAL_LABELS = frozenset({"total", "totals", "sum", "summe", "gesamt", "totale"})

FORMULA_ERRORS = frozenset({
    "#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!", "#SPILL!", "#CALC!",
    "#ERROR!", "#NV", "#BEZUG!", "#WERT!", "#ZAHL!", "#NOM?", "#VALEUR!", "#N/D", "#¡DIV/0!",
    "#¡REF!", "#¡VALOR!", "#¿NOMBRE?", "#GETTING_DATA", "#FIELD!", "#BLOCKED!", "#CONNECT!",
    "#BUSY!", "#UNKNOWN!",
})  # fmt: skip
"""A CSV has only the text that was shown, in the spreadsheet's language."""


def read_table(
    folder: Folder,
    name: str,
    named_at: Location | None = None,
    *,
    expected: Collection[str] = (),
    naming: ColumnNaming | None = None,
) -> Spreadsheet:
    """Read `deck.csv`, `deck.xlsx` or `deck.xlsx#Sheet`. The content decides the format.

    `expected` are the keys of columns that the caller hopes for: they help to find the header.
    """
    naming = naming or ColumnNaming()
    expected = {*expected, *map(column_key, naming.headings.values())}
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
        hint = "write the columns' names in the first row, and the other rows below it"
        raise ContentError.at(Location(file), "the table is empty", hint, code="empty-table")
    return _table(grid, find_header(grid.records, expected), expected, naming)


def _table(
    grid: RawSheet, header_index: int, expected: Collection[str], naming: ColumnNaming
) -> Spreadsheet:
    report = Report()
    report.extend(grid.problems)
    header = grid.records[header_index]
    for above in grid.records[:header_index]:
        if filled(above) > 1:
            message = f"left out, since the header is on line {header.line}"
            report.note(grid.places.locate(above, 0), message, code="row-left-out")
    found = naming.indexes(header.cells, expected, grid.places.locate(header, 0))
    indexes = {key: first for key, (first, *_) in found.items()}
    named = {index for twins in found.values() for index in twins}
    width = max(named, default=0) + 1
    unnamed = set(range(limits.MOST_COLUMNS)) - named
    has_gaps = len(named) < width
    rows, failed = [], dict[int, RawRow]()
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
            if not any(cells[index] for index in named):
                continue
        if not FORMULA_ERRORS.isdisjoint(cells):
            for index in (it for it in named if cells[it] in FORMULA_ERRORS):
                failed.setdefault(index, record)
        if record.numbers and (count := indexes.get(COUNT, -1)) in record.numbers:
            # A format may hide a 0, or add a word.
            cells[count] = cells[count] if cells[count].isdecimal() else record.numbers[count]
        rows.append(SpreadsheetRow(record, indexes, grid.places))
    for index, record in failed.items():
        at, message = grid.places.locate(record, index), "this cell holds a formula's error"
        report.warning(at, message, "mend the formula", code="doubtful-cell")
    if _ends_in_total(rows):
        message = "left out, since it only adds up the rows above"
        report.note(rows.pop().at(), message, code="row-left-out")
    report.raise_if_failed()

    def column(key: str, first: int, *others: int) -> SpreadsheetColumn:
        twins = tuple(column(key, other) for other in others)
        return SpreadsheetColumn(key, header.cells[first], grid.places.locate(header, first), twins)

    columns = tuple(column(key, *twins) for key, twins in found.items())
    return Spreadsheet(grid.places.locate(header, 0), columns, tuple(rows), report.problems)


def _ends_in_total(rows: list[SpreadsheetRow]) -> bool:
    """Whether the last row is labelled so, and has the sum of the counts or nothing but sums."""
    if len(rows) < 2:
        return False
    *above, last = rows
    labels = {key for key in last if column_key(last[key]) in TOTAL_LABELS}
    if not labels:
        return False
    with suppress(ValueError):
        counts = (parse_count(row[COUNT] or "0") for row in above)
        if COUNT in last and parse_count(last[COUNT]) == sum(counts):
            return True
    others = [key for key in last if last[key] and key not in labels]
    return bool(others) and all(
        _number(last[key]) == sum(_number(row[key]) or 0 for row in above) for key in others
    )


def _number(cell: str) -> Decimal | None:
    is_number = re.fullmatch(r"[+-]?\d{1,15}([.,]\d{1,9})?", cell)
    return Decimal(cell.replace(",", ".")) if is_number else None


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
