"""A sheet's cells before anyone has decided which row is the header."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from rulepress.diagnostics import ContentError, Location, Problem
from rulepress.files.spreadsheets import limits


class RawRow(NamedTuple):
    """A row that is not empty. A text file's record also knows its offset in the text."""

    line: int
    cells: list[str]
    offset: int = 0
    numbers: dict[int, str] | None = None
    """In a workbook, the plain number behind each cell that its format shows otherwise."""


class Places(Protocol):
    def locate(self, record: RawRow, index: int) -> Location:
        """Where one cell is. Worked out on demand, since few cells are ever reported."""


@dataclass(frozen=True, slots=True)
class RawSheet:
    records: list[RawRow]
    places: Places
    sheet: str = ""
    separator: str = ""
    problems: tuple[Problem, ...] = ()


@dataclass(frozen=True, slots=True)
class SheetPlaces:
    """A workbook has no lines of text, so a row is shown as its cells between bars."""

    file: str

    def locate(self, record: RawRow, index: int) -> Location:
        shown = [cell[:60].replace("\n", " ") for cell in record.cells]
        column = 1 + sum(len(cell) + 3 for cell in shown[:index])
        length = len(shown[index]) if index < len(shown) else 1
        return Location(self.file, record.line, column, length, " | ".join(shown))


def within_limits(records: Iterable[RawRow], places: Places) -> list[RawRow]:
    """The records, unless they outgrow a limit: then reading stops there."""
    kept: list[RawRow] = []
    cells = characters = 0
    for record in records:
        size = sum(map(len, record.cells))
        if size > limits.LONGEST_CELL:
            _check_cells(record, places)
        if len(record.cells) > limits.MOST_COLUMNS:
            if any(record.cells[limits.MOST_COLUMNS :]):
                raise too_wide(places.locate(record, 0))
            del record.cells[limits.MOST_COLUMNS :]
        cells += len(record.cells)
        characters += size
        kept.append(record)
        if len(kept) > limits.MOST_ROWS:
            raise _too_much(places.locate(record, 0), f"{limits.MOST_ROWS:,} rows")
        if cells > limits.MOST_CELLS:
            raise _too_much(places.locate(record, 0), f"{limits.MOST_CELLS:,} cells")
        if characters > limits.MOST_CHARACTERS:
            raise _too_much(places.locate(record, 0), f"{limits.MOST_CHARACTERS:,} characters")
    return kept


def too_wide(at: Location) -> ContentError:
    message = f"this row is over the limit of {limits.MOST_COLUMNS} columns"
    return ContentError.at(at, message, "delete the columns that are not needed", code="over-limit")


def too_long(at: Location) -> ContentError:
    message = f"this cell is over the limit of {limits.LONGEST_CELL:,} characters"
    return ContentError.at(at, message, "shorten it", code="over-limit")


def _check_cells(record: RawRow, places: Places) -> None:
    for index, cell in enumerate(record.cells):
        if len(cell) > limits.LONGEST_CELL:
            raise too_long(places.locate(record, index))


def _too_much(at: Location, limit: str) -> ContentError:
    message = f"the table is over the limit of {limit}"
    return ContentError.at(at, message, "split it in two", code="over-limit")
