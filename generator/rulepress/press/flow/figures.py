"""Figures and sidebars: in the column, with text beside them, or on a page of their own."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from rulepress.compose.blocks import (
    Figure,
    ItemList,
    Origin,
    Paragraph,
    Picture,
    Sidebar,
)
from rulepress.compose.diagram import Diagram
from rulepress.compose.figures import Gallery, Placing
from rulepress.compose.inline import RichText
from rulepress.compose.spoken import file_in_words
from rulepress.compose.table_plan import TablePlan
from rulepress.press.flow import diagrams, galleries, illustrations, table_plans
from rulepress.press.flow.columns import stacked
from rulepress.press.flow.pen import PagePen
from rulepress.press.flow.prose import lines
from rulepress.press.flow.slices import (
    DIVIDING,
    Frame,
    Slice,
    framed,
    kept_whole,
    spaced,
    tagged,
)
from rulepress.press.flow.typesetter import Measure
from rulepress.press.pdf.tags import Tag

CONTENTS: Mapping[type, Callable[[Any, Measure, Origin | None, float], list[Slice]]] = {
    Gallery: galleries.gallery,
    Diagram: diagrams.diagram,
    TablePlan: table_plans.table_plan,
    Picture: illustrations.sized_picture,
}
"""Each takes the height that it may fill if its author gave it a size, or else 0."""

BESIDE_SHARE = 0.4
NOTES_EMS = 13
"""Call-outs stand beside their face if they get this much room."""
TALLEST = 0.7
"""As a share of the column, where the author gave a width."""


def width_of(placing: Placing, measure: Measure) -> float:
    usual = measure.width * (BESIDE_SHARE if placing.is_beside else 1)
    return min(measure.width, placing.points or placing.share * measure.width or usual)


def in_column(block: Figure | Sidebar, measure: Measure) -> list[Slice]:
    spare = measure.width - width_of(block.placing, measure)
    if isinstance(block, Sidebar) and block.placing.is_beside:
        spare = 0
    slices = filling(block, measure.narrowed(spare / 2, spare / 2))
    whole = stacked(slices)
    if whole.height - whole.give > measure.typesetter.room:
        for part in slices[:-3] if isinstance(block, Figure) else ():
            part.keeps, part.penalty = False, DIVIDING
        return slices
    # With a title or a caption it can be found, so it need not stand just where it was written.
    is_named = isinstance(block, Sidebar) or bool(block.caption)
    if not slices or (slices[1:] and not is_named):
        return slices
    whole.floats = is_named and measure.is_outermost
    return [whole]


def filling(block: Figure | Sidebar, measure: Measure, tallest: float = TALLEST) -> list[Slice]:
    """In a measure of its own width."""
    typesetter = measure.typesetter
    if isinstance(block, Sidebar):
        return _sidebar(block, measure)
    below = _caption(block.caption, measure, block.origin)
    is_sized = block.placing != Placing()
    fill = (typesetter.room * tallest - stacked(below).height - typesetter.em) * is_sized
    slices = _with_notes(block, measure, fill) if block.notes else _content(block, measure, fill)
    if slices and below:
        slices[-1].keeps, slices[-1].after = True, typesetter.em * 0.45
    slices = tagged(kept_whole(slices, typesetter.room / 2) + below, Tag("Div"))
    return spaced(slices, typesetter.line * 0.7, typesetter.line * 0.7)


def plate(block: Figure | Sidebar, page: Measure) -> Slice:
    """All of a page of its own."""
    bleeds = block.placing.place == "bleed"
    if bleeds and isinstance(block, Figure) and isinstance(block.content, Picture):
        return _bleeding(block, block.content, page)
    spare = page.width - width_of(block.placing, page)
    whole = stacked(filling(block, page.narrowed(spare / 2, spare / 2), tallest=1))
    whole.origin = block.origin
    return whole


def _content(block: Figure, measure: Measure, fill: float) -> list[Slice]:
    content = block.content
    if isinstance(content, Picture):
        content = replace(content, caption=block.spoken)
    slices = CONTENTS[type(content)](content, measure, block.origin, fill)
    for part in slices if block.placing.points or block.placing.share else ():
        part.give = 0
    return tagged(slices, Tag("Figure", alt=block.description)) if block.description else slices


def _with_notes(block: Figure, measure: Measure, fill: float) -> list[Slice]:
    typesetter, gap = measure.typesetter, measure.typesetter.em
    items = tuple((Paragraph(it, origin=block.origin),) for it in block.notes)
    notes = ItemList(items, start=1, origin=block.origin)
    small = replace(measure, body=replace(measure.body, size=typesetter.em * 0.92))
    if (side := measure.width * 0.46) < NOTES_EMS * typesetter.em or block.placing.has_own_page:
        listed = measure.cut([notes], small)
        fill = max(fill / 2, fill - stacked(listed).height - gap)
        face = _content(block, measure, fill)
        face[-1].keeps, face[-1].after = True, gap * 0.7
        return face + listed
    picture = stacked(_content(block, measure.narrowed(0, side + gap), fill))
    words = stacked(measure.cut([notes], small.narrowed(measure.width - side)))
    height = max(picture.height, words.height)
    give = min(picture.give, height - words.height)

    def draw(pen: PagePen, x: float, y: float) -> None:
        shown = picture.height - picture.give * pen.squeeze
        room = height - give * pen.squeeze
        picture.drawn(pen, x, y + (room - shown) / 2)
        words.drawn(pen, x, y + (room - words.height) / 2)

    return [Slice(height, draw, give=give, inner=words.inner)]


def _caption(text: RichText, measure: Measure, origin: Origin | None) -> list[Slice]:
    return illustrations.caption(text, measure, origin) if text else []


def _bleeding(block: Figure, picture: Picture, page: Measure) -> Slice:
    typesetter, padding = page.typesetter, page.typesetter.em * 0.5
    caption = stacked(_caption(block.caption, page.narrowed(padding, padding), block.origin))
    figure = Tag("Figure", alt=block.spoken or file_in_words(picture.name))

    def draw(pen: PagePen, x: float, y: float) -> None:
        with pen.tagged(figure), typesetter.report.catching():
            illustrations.bleeding(picture, typesetter, pen)
        if block.caption:
            top = typesetter.area.bottom - caption.height
            width = max(it.line.width for it, _ in caption.inner if it.line) + 4 * padding
            area = (
                x + (page.width - width) / 2,
                top - padding,
                width,
                caption.height + 2 * padding,
            )
            pen.box(area, typesetter.paper, None, 2)
            caption.drawn(pen, x, top)

    return Slice(typesetter.room, draw, bleeds=True)


def _sidebar(block: Sidebar, measure: Measure) -> list[Slice]:
    typesetter = measure.typesetter
    padding = typesetter.em * 0.8
    body = replace(typesetter.body, size=typesetter.em * 0.9)
    inner = replace(measure.narrowed(padding, padding), body=body, list_depth=0)
    slices = measure.cut(block.blocks, inner)
    if block.title:
        style = typesetter.style("heading", typesetter.em * 1.05, leading=typesetter.tight)
        style = replace(style, color=typesetter.accent)
        title = lines(typesetter.set(block.title, style, inner.width, block.origin), inner.inset)
        for line in title:
            line.keeps = True
        slices = [*spaced(tagged(title, Tag("P")), 0, typesetter.em * 0.4), *slices]

    def draw(pen: PagePen, x: float, y: float, height: float) -> None:
        x += measure.inset
        pen.box((x, y, measure.width, height), typesetter.tint)
        pen.box((x, y, measure.width, 2.2), typesetter.accent)
        pen.box((x, y + height - 0.6, measure.width, 0.6), typesetter.accent)

    slices = framed(tagged(slices, Tag("Sect")), Frame(padding + 1, padding, draw))
    return spaced(slices, typesetter.line * 0.7, typesetter.line * 0.7)
