"""A spreadsheet's row as the fields of a face."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import TypeAlias

from rulepress.compose.inline import Span
from rulepress.compose.markdown.inline_reader import is_plain, parse_inline
from rulepress.compose.markdown.pictures import OwnPictures
from rulepress.compose.pieces.fields import Field, Wording, Words
from rulepress.compose.quotation import with_own_quotes
from rulepress.definition.layouts.layout import Layout
from rulepress.diagnostics import Location
from rulepress.files.pictures.kinds import IMAGE_SUFFIXES
from rulepress.files.spreadsheets.spreadsheet import SpreadsheetRow
from rulepress.files.yaml.nodes import Scalar

Cell: TypeAlias = tuple[str, Location | Callable[[], Location]]
"""Its text, and where that was written."""


def typed_cell(row: SpreadsheetRow, key: str) -> Cell:
    return row[key], partial(row.at, key)


@dataclass(frozen=True, slots=True)
class RowReader:
    pictures: OwnPictures
    quotes: str = ""
    """The language whose quotation marks straight ones become."""
    cell: Callable[[SpreadsheetRow, str], Cell] = typed_cell

    def fields(
        self, row: SpreadsheetRow, layout: Layout, columns: Mapping[str, str]
    ) -> dict[str, Field]:
        fields = {}
        for name, key in columns.items():
            text, place = self.cell(row, key)
            # A cell with no emphasis or icon stays a plain string, which is set the fastest.
            is_ready = is_plain(text) and not (self.quotes and '"' in text)
            words = text if is_ready else self._words(text, place() if callable(place) else place)
            if name in layout.consulted_fields and name in layout.printed_fields:
                words = _as_consulted(row[key], text, words)
            fields[name] = Field(words, place)
        return fields

    def _words(self, text: str, at: Location) -> Words:
        if _is_picture(text):
            return text
        warn = partial(self.pictures.report.warning, code="doubtful-cell")
        words = parse_inline(text, warn, self.pictures, Scalar.made(text, at))
        words = with_own_quotes(words, self.quotes)
        if len(words) == 1 and isinstance(span := words[0], Span):
            return span.text if span == Span(span.text) else words
        return words


def _as_consulted(typed: str, translation: str, words: Words) -> Words:
    """A lookup by a card's kind gives the same colour in every language."""
    if typed in ("", translation) or _is_picture(translation):
        return words
    return Wording.of(typed, (Span(words),) if isinstance(words, str) else words)


def _is_picture(text: str) -> bool:
    return text[-5:].lower().endswith(IMAGE_SUFFIXES)
