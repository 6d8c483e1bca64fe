"""YAML as it was typed. Every scalar is still text, and every node knows where it stands."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import TypeAlias

from rulepress.diagnostics import Location

_VISIBLE = re.compile(r"\S")
_TYPED = {"'": re.compile(r"''|\S"), '"': re.compile(r"\\(?:x..|u.{4}|U.{8}|.)|\S")}
"""In quotation marks, one character of the text can take several of the file."""
_ESCAPED_SPACES = ("\\n", "\\t", "\\ ", "\\_")


@dataclass(frozen=True, slots=True)
class Source:
    label: str
    lines: tuple[str, ...]

    def line(self, index: int) -> str:
        return self.lines[index] if index < len(self.lines) else ""

    def at(self, line: int, column: int, length: int = 1) -> Location:
        """A location from the parser's marks, which count from 0."""
        return Location(self.label, line + 1, column + 1, max(1, length), self.line(line))


class Scalar(str):
    """Text with a place. `no`, `010` and `1:30` stay as typed until a field asks for a type."""

    # A table's cells have only a place, and so need no dictionary each.
    __slots__ = ("__dict__", "at")

    at: Location
    style: str = ""
    source: Source | None = None

    @classmethod
    def made(cls, text: str, at: Location) -> "Scalar":
        """Text that came from somewhere other than YAML."""
        scalar = cls(text)
        scalar.at = at
        return scalar

    @property
    def is_blank(self) -> bool:
        return not self and not self.style

    @property
    def rest_of_line(self) -> str:
        """What follows an unquoted scalar on its line."""
        if self.style or self.source is None:
            return ""
        last = self.locate(len(self) - 1) if self else self.at
        return last.source_line[last.column - (not self) :]

    def locate(self, offset: int, length: int = 1) -> Location:
        """Where a part of the text is in the file."""
        index = bisect_left(self._marks, (offset,))
        if self.source is None or index == len(self._marks):
            return self.at
        _, row, column = self._marks[index]
        return self.source.at(row, column, min(length, len(self.source.lines[row]) - column))

    @cached_property
    def _marks(self) -> list[tuple[int, int, int]]:
        """The offset, row and column of each visible character. Folding changes only spaces."""
        offsets = (index for index, character in enumerate(self) if not character.isspace())
        return [(offset, *place) for offset, place in zip(offsets, self._places(), strict=False)]

    def _places(self) -> Iterator[tuple[int, int]]:
        lines = self.source.lines if self.source else ()
        row, column = self.at.line - 1, self.at.column - 1
        if self.style in (">", "|"):
            row, column = row + 1, 0
        elif self.style:
            column += 1
        for index in range(row, len(lines)):
            for match in _TYPED.get(self.style, _VISIBLE).finditer(lines[index], column):
                if match[0] not in _ESCAPED_SPACES:
                    yield index, match.start()
            column = 0


def place_of(text: str) -> Location:
    """Where a name was typed, if it was."""
    return text.at if isinstance(text, Scalar) else Location("<built in>")


class Sequence(list["Node"]):
    at: Location
    as_typed: Scalar | None = None
    """The whole of a `[...]` list as text, for a field that reads it as an expression."""


class Mapping(dict[str, "Node"]):
    at: Location
    in_braces: bool = False

    def key_at(self, key: str) -> Location:
        return next((k.at for k in self if k == key and isinstance(k, Scalar)), self.at)

    def like(self, items: "dict[str, Node]") -> "Mapping":
        """Other items, in the same place."""
        mapping = Mapping(items)
        mapping.at, mapping.in_braces = self.at, self.in_braces
        return mapping


Node: TypeAlias = Scalar | Sequence | Mapping
