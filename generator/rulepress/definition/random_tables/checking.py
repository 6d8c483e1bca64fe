"""Reads a random table, and makes sure that every roll has one row and no more."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby, pairwise
from math import inf
from typing import NamedTuple

from rulepress.definition.game.declarations import MOST_ITEMS
from rulepress.definition.game.dice import Die
from rulepress.definition.game.random_tables import RandomRow, RandomTable
from rulepress.definition.random_tables.dates import range_in_date
from rulepress.definition.random_tables.ranges import Range, read_range
from rulepress.definition.random_tables.rolls import TableRoll, plain_roll, read_roll
from rulepress.definition.random_tables.spreadsheets import read_sheet
from rulepress.diagnostics import ContentError, Location, Report
from rulepress.files.folder import Folder
from rulepress.files.yaml.nodes import Scalar

MOST_ROWS = 2000


class CheckedTable(RandomTable):
    """A random table that has `rows`, in rising order, however they were given."""

    dice: TableRoll
    ranges: tuple[Range, ...]
    """Of each row."""


class _Row(NamedTuple):
    range: Range
    at: Location
    row: RandomRow


def checked(
    table: RandomTable, dice: Mapping[str, Die], folder: Folder, report: Report
) -> CheckedTable:
    """Raises with every fault that it has. Warnings go to the report."""
    if table.lost_keys:
        raise ContentError([])
    if sum(map(bool, (table.rows, table.results, table.file))) != 1:
        message = "a random table needs one of 'rows', 'results' and 'file'"
        raise ContentError.at(table.at, message, code="conflicting-keys")
    listed = [*table.rows.values(), *table.results]
    typed = list(table.rows)
    if table.file:
        table, listed, typed = read_sheet(table, folder, report)
    elif report.failed and (len(listed) < _typed_rows(table) or not all(it.text for it in listed)):
        raise ContentError([])  # A row that could not be read is not also a gap.
    if len(listed) > MOST_ROWS:
        message = f"a random table has at most {MOST_ROWS:,} rows"
        raise ContentError.at(table.at, message, code="over-limit")
    if typed and not table.roll:
        hint = "add 'roll:' with its dice, such as d20, 2d6 or d66"
        raise ContentError.at(table.at, "it is unclear what is rolled", hint, code="missing-key")
    roll = read_roll(table.roll, dice) if table.roll else plain_roll(len(listed))
    if typed:
        ranges = _read_ranges(typed, roll, report, may_be_dates=bool(table.file))
        rows = sorted(map(_Row, ranges, (it.at for it in typed), listed), key=_start)
    else:
        rows = _numbered(listed, roll, table)
    faults = Report()
    _check_cells(rows, table, faults)
    _check_coverage(rows, roll, faults)
    faults.raise_if_failed()
    own = {name: getattr(table, name) for name in table.typed_fields - {"rows", "results"}}
    return CheckedTable(
        **own,
        rows={Scalar.made(str(it.range), it.at): it.row for it in rows},
        dice=roll,
        ranges=tuple(it.range for it in rows),
    ).placed_as(table)


def _typed_rows(table: RandomTable) -> int:
    return len(table.origin["rows" if table.rows else "results"]) if table.origin else 0


def _start(row: _Row) -> float:
    return -inf if row.range.low is None else row.range.low


def _read_ranges(
    typed: Sequence[Scalar], roll: TableRoll, report: Report, *, may_be_dates: bool
) -> list[Range]:
    ranges, dates, faults = [], [], Report()
    for cell in typed:
        found = read_range(cell, roll)
        is_suspect = found is None or (found.low or 0) > max(roll.totals[-1], MOST_ITEMS)
        if may_be_dates and is_suspect and (meant := range_in_date(cell)):
            dates.append((cell, found := meant))
        if found is None:
            message = f"'{cell[:40]}' is not a range" if cell else "this row has no range"
            hint = "write it as 7, 2–5, 10+ or 6 or less"
            faults.error(cell.at, message, hint, code="bad-range")
        elif found.low is not None and found.high is not None and found.low > found.high:
            hint = f"write {found.high} to {found.low}"
            faults.error(cell.at, "this range runs backwards", hint, code="bad-range")
        else:
            ranges.append(found)
    if dates:
        (cell, meant), more = dates[0], f", and {len(dates) - 1} more likewise" * (len(dates) > 1)
        message = f"a spreadsheet has made this range a date; it is read as {meant}{more}"
        hint = "give the column the format 'Text', and type its ranges again"
        report.warning(cell.at, message, hint, code="doubtful-cell")
    faults.raise_if_failed()
    return ranges


def _numbered(listed: Sequence[RandomRow], roll: TableRoll, table: RandomTable) -> list[_Row]:
    totals = list(dict.fromkeys(roll.totals))
    if len(totals) != len(listed):
        message = f"these dice have {len(totals)} results, but the table has {len(listed)} rows"
        hint = "give each row its range, or leave out 'roll'"
        raise ContentError.at(table.where("roll"), message, hint, code="bad-range")
    places = (row.text[0].at if row.text else row.at for row in listed)
    return list(map(_Row, (Range(it, it) for it in totals), places, listed))


def _check_cells(rows: Sequence[_Row], table: RandomTable, report: Report) -> None:
    width = len(table.columns) or 1
    for it in rows:
        if not any(cell.text for cell in it.row.text):
            report.error(it.at, "this row says nothing", "type its result", code="bad-value")
        elif len(it.row.text) != width:
            message = f"this row has {len(it.row.text)} cells for {width} 'columns'"
            hint = "head each column; inside [ ], put a text with a comma in double quotes"
            report.error(it.at, message, hint, code="ragged-row")


def _check_coverage(rows: Sequence[_Row], roll: TableRoll, report: Report) -> None:
    """Rows may go on past the dice, for a roll that has something added."""
    for before, after in pairwise(rows):
        if before.range.high is None or _start(after) <= before.range.high:
            message = f"the range {after.range} overlaps {before.range}, on line {before.at.line}"
            report.error(after.at, message, "give each number one row", code="bad-range")
    totals = sorted(set(roll.totals))
    missing = {it for it in totals if not any(it in row.range for row in rows)}
    gaps = list(_runs(totals, missing))
    for before, after in pairwise(rows):
        if before.range.high is not None and after.range.low is not None:
            low, high = before.range.high + 1, after.range.low - 1
            if low <= high and (high < totals[0] or low > totals[-1]):
                gaps.append(Range(low, high))
    if gaps:
        later = (it.at for it in rows if _start(it) > (gaps[0].low or 0))
        message = f"no row is for a roll of {', '.join(map(str, gaps[:8]))}"
        hint = "widen a range, or add a row"
        report.error(next(later, rows[-1].at), message, hint, code="bad-range")
    for it in rows if roll.is_read_as_digits else ():
        if not any(total in it.range for total in totals):
            message = f"no roll of d{roll.sides} gives {it.range}"
            hint = f"each digit is one die, from 1 to {roll.sides % 10}"
            report.error(it.at, message, hint, code="bad-range")


def _runs(totals: Sequence[int], wanted: set[int]) -> Iterable[Range]:
    runs = (list(run) for is_in, run in groupby(totals, wanted.__contains__) if is_in)
    return (Range(run[0], run[-1]) for run in runs)
