"""A table: named columns, and rows of cells as they were typed."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from rulepress.diagnostics import Location, Problem
from rulepress.files.spreadsheets.raw_sheet import Places, RawRow


@dataclass(frozen=True, slots=True)
class SpreadsheetColumn:
    """`key` is the heading as rules and layouts name it: 'Hit Points' is `hit_points`."""

    key: str
    heading: str
    at: Location
    twins: tuple["SpreadsheetColumn", ...] = ()
    """Later columns with the same key. Only the first one's cells are read."""


class SpreadsheetRow(Mapping[str, str]):
    """Each column's key to its cell. An empty cell is an empty string."""

    __slots__ = ("_indexes", "_places", "_record")

    def __init__(self, record: RawRow, indexes: dict[str, int], places: Places) -> None:
        self._record = record
        self._indexes = indexes
        self._places = places

    def __getitem__(self, key: str) -> str:
        return self._record.cells[self._indexes[key]]

    def __contains__(self, key: object) -> bool:
        return key in self._indexes

    def __iter__(self) -> Iterator[str]:
        return iter(self._indexes)

    def __len__(self) -> int:
        return len(self._indexes)

    def with_aliases(self, aliases: Mapping[str, str]) -> "SpreadsheetRow":
        more = {alias: self._indexes[key] for alias, key in aliases.items()}
        return SpreadsheetRow(self._record, self._indexes | more, self._places)

    @property
    def line(self) -> int:
        return self._record.line

    def at(self, key: str = "") -> Location:
        """Where a cell is. With no key, or one that the table lacks, where the row starts."""
        return self._places.locate(self._record, self._indexes.get(key, 0))


@dataclass(frozen=True, slots=True)
class Spreadsheet:
    """`problems` are warnings and notes on how the file was read, for the caller to show."""

    at: Location
    columns: tuple[SpreadsheetColumn, ...]
    rows: tuple[SpreadsheetRow, ...]
    problems: tuple[Problem, ...] = ()

    @property
    def keys(self) -> tuple[str, ...]:
        return tuple(column.key for column in self.columns)
