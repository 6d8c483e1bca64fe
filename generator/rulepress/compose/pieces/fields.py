"""The named values that fill a layout."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TypeAlias

from rulepress.compose.board_picture import BoardPicture
from rulepress.compose.inline import Inline, RichText
from rulepress.diagnostics import Location

Words: TypeAlias = RichText | str


class Wording(tuple[Inline, ...]):
    """A fact in the reader's language. Lookups and conditions still see it as it was typed."""

    typed: str

    @classmethod
    def of(cls, typed: str, words: RichText) -> "Wording":
        wording = cls(words)
        wording.typed = typed
        return wording

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Wording) and (self.typed, *self) == (other.typed, *other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash((self.typed, *self))


@dataclass(frozen=True, slots=True)
class Track:
    """One cell for each number from `low` to `high`."""

    low: int
    high: int
    start: int | None = None
    marks: tuple[tuple[int, Words], ...] = ()
    """Small notes on single cells, by the cell's number."""
    labels: tuple[Words, ...] = ()
    """What each cell shows in place of its number."""
    reverse_labels: tuple[Words, ...] = ()
    """The same for the second row of a track that reads from both ends, in the cells' order."""


@dataclass(frozen=True, slots=True)
class Grid:
    """A table. The header may be empty; an empty cell is one to write in."""

    header: tuple[Words, ...]
    rows: tuple[tuple[Words, ...], ...]


@dataclass(frozen=True, slots=True)
class Records:
    """A list for a layout to repeat over. Each record has fields of its own."""

    records: tuple["Fields", ...]

    def __hash__(self) -> int:
        return hash(tuple(tuple(record.items()) for record in self.records))


Value: TypeAlias = Words | int | float | bool | Track | Grid | Records | BoardPicture


@dataclass(frozen=True, slots=True)
class Field:
    value: Value
    place: Location | Callable[[], Location] = field(compare=False)
    """Or how to find it: that is slow in a spreadsheet, and few cells are ever reported."""

    @property
    def at(self) -> Location:
        return self.place() if callable(self.place) else self.place


Fields: TypeAlias = Mapping[str, Field]
