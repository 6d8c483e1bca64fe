"""A page's size and margins, and the area that they leave for text."""

from dataclasses import dataclass, replace

from rulepress.compose.blocks import Columns, Document
from rulepress.compose.book import Book
from rulepress.definition.layouts.lengths import MM

SMALL_PAGE = 170 * MM
"""A narrower page, such as a booklet's, has one column."""


@dataclass(frozen=True, slots=True)
class TextArea:
    start: float
    """On odd pages, where a book has its spine on this side."""
    top: float
    width: float
    bottom: float
    even_start: float
    most_columns: int
    gutter: float = 7 * MM

    @classmethod
    def of(cls, document: Document, page: tuple[float, float], book: Book | None) -> "TextArea":
        """A lone page has no running head. A lone column is kept short enough to read."""
        width, height = page
        most_columns = 1 if width < SMALL_PAGE else 2
        counts = {block.count for block in document.blocks if isinstance(block, Columns)}
        is_narrow = most_columns == 2 and max({document.columns, *counts}) == 1
        if book:
            inner, outer, top, bottom = book.margins_on(page, spacious=is_narrow)
            return cls(inner, top, width - inner - outer, height - bottom, outer, most_columns)
        if document.max_pages == 1:
            side, top, bottom = 14 * MM, 13 * MM, 13 * MM
        elif most_columns == 1:
            side, top, bottom = 15 * MM, 20 * MM, 18 * MM
        else:
            side, top, bottom = (28 if is_narrow else 17) * MM, 23 * MM, 20 * MM
        return cls(side, top, width - 2 * side, height - bottom, side, most_columns)

    @property
    def height(self) -> float:
        return self.bottom - self.top

    def on_page(self, number: int) -> "TextArea":
        return self if number % 2 else replace(self, start=self.even_start)

    def column_width(self, count: int) -> float:
        return (self.width - (count - 1) * self.gutter) / count

    def start_of(self, position: int, count: int) -> float:
        return self.start + position * (self.column_width(count) + self.gutter)
