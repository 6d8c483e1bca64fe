"""A document as a PDF."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeAlias

from rulepress.compose.blocks import Document, Heading, plain_text
from rulepress.compose.book import Book
from rulepress.compose.theme import Theme
from rulepress.diagnostics import Report
from rulepress.press.faces.miniatures import MiniaturePainter, Miniatures
from rulepress.press.flow.columns import Page
from rulepress.press.flow.formats import TextArea
from rulepress.press.flow.fronts.art import title_panel
from rulepress.press.flow.furniture import folio, running_head
from rulepress.press.flow.illustrations import bleeding
from rulepress.press.flow.index import page_anchor
from rulepress.press.flow.pages import FRONTS, lay_out
from rulepress.press.flow.pen import PagePen
from rulepress.press.flow.typesetter import Typesetter
from rulepress.press.pdf.images import ImageMaker
from rulepress.press.pdf.surface import Surface
from rulepress.press.pdf.tags import Tag

Cover: TypeAlias = Callable[[Surface, float, float], None]
"""Draws on a page that is already begun, given its width and height."""

DEEPEST_BOOKMARK = 3
COVER = (595, 792)
"""The least page that covers are designed for. A smaller one gets them scaled down."""


@dataclass(frozen=True, slots=True)
class PrintedDocument:
    pdf: bytes
    page_count: int
    pages: Mapping[str, int]
    """The page that each heading is on, by its anchor, counting from 1."""
    body_size: float


def print_document(
    document: Document,
    theme: Theme,
    page_size: tuple[float, float],
    report: Report | None = None,
    cover: Cover | None = None,
    images: ImageMaker | None = None,
    cards: Miniatures | None = None,
    book: Book | None = None,
) -> PrintedDocument:
    """`page_size` is in points, at the trim. `cover` replaces the document's own front.

    Without a report, faults are raised together. A theme's unusable font is always raised.
    """
    has_cover = cover is not None or document.front == "cover"
    card_sizes = {id_: face.size for id_, face in cards.faces.items()} if cards else {}
    area = TextArea.of(document, page_size, book)
    laid = lay_out(document, theme, area, card_sizes, cover=has_cover)
    typesetter, pages = laid.typesetter, laid.typesetter.numbers.anchors
    title = " · ".join(filter(None, (document.title, document.label)))
    rtl = document.right_to_left
    surface = Surface(
        title=title, language=document.language, duplex="long", rtl=rtl, images=images, tagged=True
    )
    if book:
        surface.set_catalog("PageLayout", "/TwoPageRight")
    painter = MiniaturePainter(cards, surface, typesetter.report) if cards else None
    pen = PagePen(surface, *page_size, rtl, pages, painter, book.bleed if book else 0)
    if has_cover:
        with _page(pen, typesetter.paper, book):
            _draw_cover(pen, typesetter, cover, title)
    chapter: Heading | None = None
    for number, page in enumerate(laid.pages, laid.first_number):
        chapters = [heading for heading, _ in _headings(page) if heading.level == 1]
        opening = next((part.heading for part, _ in page.placed()), None)
        chapter = opening if opening and opening.level == 1 else chapter
        with _page(pen, typesetter.paper, book):
            for column in page.columns:
                count = column.galley.count if column.galley else 1
                column.draw(pen, area.on_page(number).start_of(column.position, count))
            _mark_places(pen, page, number)
            if laid.count > 1 and not page.is_bare:
                if number > 1 or document.front != "masthead":
                    running_head(pen, typesetter, number, chapter, facing=book is not None)
                folio(pen, typesetter, number)
        chapter = chapters[-1] if chapters else chapter
    if report is None:
        typesetter.report.raise_if_failed()
    else:
        report.extend(typesetter.report.problems)
    return PrintedDocument(surface.finish(), laid.count, pages, typesetter.em)


@contextmanager
def _page(pen: PagePen, color: str, book: Book | None) -> Iterator[None]:
    """A book's says where a printer is to cut it."""
    _, _, width, height = pen.sheet
    trim = (pen.bleed, pen.bleed, width - pen.bleed, height - pen.bleed)
    pen.surface.begin_page(width, height, *((trim, (0, 0, width, height)) if book else ()))
    if color != "#ffffff":
        pen.box(pen.sheet, color)
    yield
    pen.surface.end_page()


def _draw_cover(pen: PagePen, typesetter: Typesetter, cover: Cover | None, title: str) -> None:
    document = typesetter.document
    if cover:
        cover(pen.surface, pen.width, pen.height)
        return
    if document.cover_art:
        with pen.tagged(Tag("Figure", alt=title)), typesetter.report.catching():
            bleeding(document.cover_art, typesetter, pen)
    scale = min(pen.width / COVER[0], pen.height / COVER[1], 1)
    with pen.scaled(scale) as scaled, pen.tagged(Tag("Div")):
        if not document.cover_art:
            FRONTS[typesetter.theme.treatments.cover].cover(typesetter, scaled)
        elif not document.cover_art_has_title:
            title_panel(typesetter, scaled)


def _headings(page: Page) -> Iterator[tuple[Heading, float]]:
    return ((part.heading, y) for part, y in page.placed() if part.heading)


def _mark_places(pen: PagePen, page: Page, number: int) -> None:
    pen.surface.anchor(page_anchor(number))
    for heading, y in _headings(page):
        title, top = f"{heading.number} {plain_text(heading.text)}".strip(), pen.up(y) + 6
        pen.surface.anchor(heading.anchor, top)
        if title and heading.level <= DEEPEST_BOOKMARK:
            pen.surface.bookmark(title, heading.level, top)
