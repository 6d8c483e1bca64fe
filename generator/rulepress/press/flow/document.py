"""A document as a PDF."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import TypeAlias

from rulepress.compose.blocks import Document, Heading, plain_text
from rulepress.compose.theme import Theme
from rulepress.diagnostics import Report
from rulepress.press.faces.miniatures import MiniaturePainter, Miniatures
from rulepress.press.flow.columns import Page
from rulepress.press.flow.pages import FRONTS, Pages, lay_out
from rulepress.press.flow.pen import PagePen
from rulepress.press.pdf.images import ImageMaker
from rulepress.press.pdf.surface import Surface
from rulepress.press.pdf.tags import Structure, Tag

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
    structure: Structure


def print_document(
    document: Document,
    theme: Theme,
    page_size: tuple[float, float],
    report: Report | None = None,
    cover: Cover | None = None,
    images: ImageMaker | None = None,
    cards: Miniatures | None = None,
) -> PrintedDocument:
    """`page_size` is in points. `cover` replaces the document's own front.

    Without a report, faults are raised together. A theme's unusable font is always raised.
    """
    has_cover = cover is not None or document.front == "cover"
    card_sizes = {id_: face.size for id_, face in cards.faces.items()} if cards else {}
    laid = lay_out(document, theme, page_size, card_sizes, cover=has_cover)
    typesetter = laid.typesetter
    numbered = list(enumerate(laid.pages, laid.first_number))
    pages = {h.anchor: number for number, page in numbered for h, _ in _headings(page) if h.anchor}
    title = " · ".join(filter(None, (document.title, document.label)))
    rtl = document.right_to_left
    surface = Surface(
        title=title, language=document.language, duplex="long", rtl=rtl, images=images, tagged=True
    )
    pen = PagePen(
        surface, *page_size, rtl, pages, MiniaturePainter(cards, surface) if cards else None
    )
    if has_cover:
        _begin_page(pen, typesetter.paper)
        if cover:
            with pen.tagged(Tag("Figure", alt=title)):
                cover(surface, *page_size)
        else:
            scale = min(pen.width / COVER[0], pen.height / COVER[1], 1)
            with pen.scaled(scale) as scaled, pen.tagged(Tag("Div")):
                FRONTS[theme.treatments.cover].cover(typesetter, scaled)
        surface.end_page()
    chapter: Heading | None = None
    for number, page in numbered:
        _begin_page(pen, typesetter.paper)
        chapters = [heading for heading, _ in _headings(page) if heading.level == 1]
        opening = next((part.heading for c in page.columns[:1] for part, _ in c.placed()), None)
        chapter = opening if opening and opening.level == 1 else chapter
        for column in page.columns:
            column.draw(pen, laid.area.start_of(column))
        _mark_headings(pen, page)
        if laid.count > 1:
            _running_head(pen, laid, number, chapter)
            _folio(pen, laid, number)
        chapter = chapters[-1] if chapters else chapter
        surface.end_page()
    if report is None:
        typesetter.report.raise_if_failed()
    else:
        report.extend(typesetter.report.problems)
    return PrintedDocument(
        surface.finish(), laid.count, pages, typesetter.em, surface.tagger.structure
    )


def _begin_page(pen: PagePen, color: str) -> None:
    pen.surface.begin_page(pen.width, pen.height)
    if color != "#ffffff":
        pen.box((0, 0, pen.width, pen.height), color)


def _headings(page: Page) -> Iterator[tuple[Heading, float]]:
    for column in page.columns:
        yield from ((part.heading, y) for part, y in column.placed() if part.heading)


def _mark_headings(pen: PagePen, page: Page) -> None:
    for heading, y in _headings(page):
        title, top = f"{heading.number} {plain_text(heading.text)}".strip(), pen.height - y + 6
        pen.surface.anchor(heading.anchor, top)
        if title and heading.level <= DEEPEST_BOOKMARK:
            pen.surface.bookmark(title, heading.level, top)


def _running_head(pen: PagePen, laid: Pages, number: int, chapter: Heading | None) -> None:
    typesetter, area, document = laid.typesetter, laid.area, laid.typesetter.document
    if number == 1 and document.front == "masthead":
        return
    y = area.top - 17
    topic = (plain_text(chapter.text), chapter.origin) if chapter else (document.label, None)
    for words, origin, align in ((document.title, None, "start"), (*topic, "end")):
        style = typesetter.label(color=typesetter.muted, align=align)
        # The words are printed whole elsewhere, so here they may be cut short.
        while words[1:] and typesetter.unwrapped_width(words, style) > area.width * 0.48:
            words = words[: min(len(words) - 2, 120)].rstrip() + "…"
        text = typesetter.set(words, style, area.width, origin)
        pen.text(text, area.start, y - 3 - text.height)
    FRONTS[typesetter.theme.treatments.cover].head_rule(typesetter, pen, area.start, y, area.width)


def _folio(pen: PagePen, laid: Pages, number: int) -> None:
    """At the outer edge: where lines end on odd pages, and where they start on even ones."""
    typesetter, area = laid.typesetter, laid.area
    align, edge, inward = ("end", area.width, -1) if number % 2 else ("start", 0, 1)
    style = typesetter.style("label", 9, align=align, tracking=0, features=("lnum",))
    folio = typesetter.set(str(number), style, area.width)
    y = area.bottom + (pen.height - area.bottom) * 0.42
    pen.text(folio, area.start, y - folio.height / 2)
    x = area.start + edge + inward * (folio.used + 11)
    typesetter.emblem(pen, x, y, 10, 1.7)
