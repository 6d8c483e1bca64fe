"""The book that a rulebook is to be: from the command, the game and its theme, in that order."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from rulepress.compose.blocks import Document, Origin, Picture
from rulepress.compose.book import Book
from rulepress.compose.markdown.pictures import OwnPictures
from rulepress.compose.prose.edition import Edition
from rulepress.definition.books import parse_book_size
from rulepress.definition.layouts.lengths import MM
from rulepress.definition.models.value_faults import BadValueError
from rulepress.diagnostics import ContentError, Report, UsageError
from rulepress.press.imposition.options import PAPERS
from rulepress.press.pdf.booklet import booklet_page, fits_booklet

LEAST_TEXT = 50 * MM
LEAST_HEAD = 10 * MM


@dataclass(frozen=True, slots=True)
class BookOptions:
    size: tuple[float, float] | None = None
    """In points. Without it, the game's own, if it has one."""
    booklet: bool = False

    @classmethod
    def of(cls, size: str | None, paper: str, *, booklet: bool = False) -> "BookOptions":
        try:
            page = None if size is None else parse_book_size(size)
        except BadValueError as error:
            raise UsageError(f"{error}; {error.hint}".removesuffix("; ")) from None
        if page and booklet and not fits_booklet(page, PAPERS[paper]):
            others = [name for name, it in PAPERS.items() if fits_booklet(page, it)]
            way = f"use --paper {others[0]}" if others else "take rulebook.pdf to a print shop"
            raise UsageError(f"{_too_large(page, paper)}; {way}, or choose a smaller book")
        return cls(page, booklet)


class Bookbinder:
    def __init__(
        self, edition: Edition, options: BookOptions, bleed: float, report: Report
    ) -> None:
        """`bleed` is the command's, in millimetres."""
        self._edition, self._report = edition, report
        self._declared = [it for it in (edition.game.file.book, *edition.theme.books) if it]
        margins = [it.margins for it in self._declared if it.margins]
        self.size: tuple[float, float] | None = options.size or _first(self._declared, "size")
        """None if the rulebook is only for the paper."""
        self._book = Book(
            bleed * MM or _first(self._declared, "bleed") or 0,
            *(_first(margins, side) for side in ("inner", "outer", "top", "bottom")),
        )

    def book(self, page: tuple[float, float]) -> Book:
        inner, outer, top, bottom = self._book.margins_on(page)
        if min(page[0] - inner - outer, page[1] - top - bottom) < LEAST_TEXT:
            message = f"these margins leave no room for text on a page of {_in_mm(page)}"
        elif min(top, bottom) < LEAST_HEAD:
            message = f"the running head and the folio need margins of {LEAST_HEAD / MM:.0f} mm"
        else:
            return self._book
        at = next(it.where("margins") for it in self._declared if it.margins)
        raise ContentError.at(at, message, "change them, or leave them out", code="bad-value")

    def booklet_page(self, paper: str) -> tuple[float, float]:
        """The book's own, if two lie side by side on the paper. A booklet is never scaled."""
        half = booklet_page(PAPERS[paper])
        if self.size and not fits_booklet(self.size, PAPERS[paper]):
            message = f"{_too_large(self.size, paper)}, so the booklet is set at {_in_mm(half)}"
            at = next(it.where("size") for it in self._declared if it.size)
            self._report.warning(at, message, "for its own size, change --paper", code="overflow")
            return half
        return self.size or half

    def with_cover(self, rulebook: Document) -> Document:
        if (name := _first(self._declared, "cover")) is None:
            return rulebook
        if (file := self._edition.game.file).cover:
            if file.book and file.book.cover:
                message = "the game has a 'cover' piece too, so this picture is not printed"
                hint = "keep one of them, or show the picture in that piece's layout"
                self._report.warning(name.at, message, hint, code="unused-field")
            return rulebook
        data = OwnPictures(self._edition.folder, self._report).read(name, name.at)
        art = Picture(str(name), data, origin=Origin(name.at, "the cover")) if data else None
        has_title = bool(_first(self._declared, "cover_has_title"))
        return replace(rulebook, cover_art=art, cover_art_has_title=has_title)


def _first(declared: Iterable[object], key: str) -> Any:
    return next((value for it in declared if (value := getattr(it, key)) is not None), None)


def _too_large(page: tuple[float, float], paper: str) -> str:
    return f"two pages of {_in_mm(page)} do not fit side by side on {paper.capitalize()} paper"


def _in_mm(page: tuple[float, float]) -> str:
    return f"{page[0] / MM:.4g} × {page[1] / MM:.4g} mm"
