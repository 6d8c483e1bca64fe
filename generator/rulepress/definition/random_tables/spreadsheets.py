"""A random table's rows, from a spreadsheet."""

from collections.abc import Sequence
from typing import NamedTuple

from rulepress.definition.game.random_tables import RandomRow, RandomTable
from rulepress.definition.messages import Message
from rulepress.definition.random_tables.dates import range_in_date
from rulepress.definition.random_tables.ranges import read_range
from rulepress.definition.random_tables.rolls import names_dice, plain_roll
from rulepress.diagnostics import ContentError, Report
from rulepress.files.folder import Folder
from rulepress.files.spreadsheets.naming import ColumnNaming
from rulepress.files.spreadsheets.reader import read_table
from rulepress.files.spreadsheets.spreadsheet import SpreadsheetColumn
from rulepress.files.yaml.nodes import Scalar

_ROLL_HEADINGS = ("roll", "range", "dice", "die", "from", "min", "low")
_UPPER_HEADINGS = ("to", "max", "high")


class SheetRows(NamedTuple):
    table: RandomTable
    """With the dice and the headings that the spreadsheet gives, unless it has its own."""
    rows: list[RandomRow]
    ranges: list[Scalar]
    """Of each row, if the spreadsheet has a column for them."""


def read_sheet(table: RandomTable, folder: Folder, report: Report) -> SheetRows:
    assert table.file
    expected = (*_ROLL_HEADINGS, *_UPPER_HEADINGS, "result")
    naming = ColumnNaming(keeps_names=True)
    sheet = read_table(folder, table.file, table.file.at, expected=expected, naming=naming)
    report.extend(sheet.problems)
    for twin in (twin for column in sheet.columns for twin in column.twins):
        message = f"two columns are headed '{twin.heading}'"
        raise ContentError.at(twin.at, message, "rename one of them", code="duplicate-name")
    for column in (column for column in sheet.columns if column.key == "weight"):
        if not any(map(_heads_ranges, sheet.keys)):
            message, hint = (
                "rows have ranges, not weights",
                "head it d20, and type 1–3, 4–8 and so on",
            )
            raise ContentError.at(column.at, message, hint, code="bad-range")
    columns = _ranges_first(sheet.columns)
    headings = [Scalar.made(it.heading, it.at) for it in columns]
    lines = [[Scalar.made(row[it.key], row.at(it.key)) for it in columns] for row in sheet.rows]
    if _is_range(headings[0]):
        headings, lines = [], [headings, *lines]
    if not lines:
        hint = "give each result a row, below the headings"
        raise ContentError.at(sheet.at, "the table has no rows", hint, code="empty-table")
    if headings and names_dice(headings[0]) and not table.roll:
        table = table.replacing(roll=headings[0])
    skipped = _columns_of_ranges([it.key for it in columns], lines)
    if not table.columns:
        table = table.replacing(columns=tuple(map(Message, headings[skipped:])))
    rows = [RandomRow(text=tuple(map(Message, line[skipped:]))) for line in lines]
    return SheetRows(table, rows, [_joined(line[:skipped]) for line in lines if skipped])


def _ranges_first(columns: Sequence[SpreadsheetColumn]) -> list[SpreadsheetColumn]:
    headed = (it for it in columns if _heads_ranges(it.key))
    # With no headings, a result may speak of dice.
    first = columns[0] if _is_range(columns[0].heading) else next(headed, columns[0])
    upper = [it for it in columns if it.key in _UPPER_HEADINGS and first.key in _ROLL_HEADINGS]
    ranges = [first, *upper[:1]]
    return [*ranges, *(it for it in columns if it not in ranges)]


def _columns_of_ranges(keys: Sequence[str], lines: list[list[Scalar]]) -> int:
    if len(keys) > 2 and keys[0] in _ROLL_HEADINGS and keys[1] in _UPPER_HEADINGS:
        return 2
    has_ranges = _heads_ranges(keys[0]) or any(_is_range(line[0]) for line in lines)
    return int(len(keys) > 1 and has_ranges)


def _heads_ranges(key: str) -> bool:
    return key in _ROLL_HEADINGS or names_dice(key.replace("_", " "))


def _is_range(cell: str) -> bool:
    return bool(read_range(cell, plain_roll(1)) or range_in_date(cell))


def _joined(ends: list[Scalar]) -> Scalar:
    return Scalar.made(" to ".join(filter(None, ends)), ends[0].at)
