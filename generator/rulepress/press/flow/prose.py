"""Paragraphs, lists, quotes and dividers."""

import re
from dataclasses import replace

from rulepress.compose.blocks import Divider, ItemList, Paragraph, Quote
from rulepress.compose.inline import RichText, Span
from rulepress.press.flow.pen import LineStyle, PagePen, SetText
from rulepress.press.flow.slices import (
    Drawing,
    Frame,
    Slice,
    framed,
    kept_whole,
    overlaid,
    spaced,
    tagged,
)
from rulepress.press.flow.typesetter import Measure
from rulepress.press.pdf.tags import Tag
from rulepress.press.text.type_styles import as_prose

UNBROKEN_LINES = 7
LEAST_JUSTIFIED_EMS = 16
"""Shorter lines have too few spaces to share out what is left."""
DROPPED_LINES = 2
CAPITAL_HEIGHT = 0.68
"""As a share of the type size, near enough for any text face."""

# Latin, Greek and Cyrillic: other scripts join their letters, or have no capitals.
_DROPPABLE = re.compile(r"[A-ZÀ-ÖØ-ÞĀ-ſΆ-ΩЀ-Я](?![\u0300-\u036f'’])")


def paragraph(block: Paragraph, measure: Measure) -> list[Slice]:
    style = as_prose(measure.body, measure.typesetter.theme)
    if measure.width / style.size - max(style.indents, default=0) < LEAST_JUSTIFIED_EMS:
        style = replace(style, align=measure.body.align)
    text = measure.typesetter.set(block.text, style, measure.width, block.origin)
    return _as_paragraph(block.text, lines(text, measure.inset), measure)


def opening_paragraph(block: Paragraph, measure: Measure) -> list[Slice]:
    """With a dropped capital, if it starts with a capital and has the lines to wrap around one."""
    typesetter, first = measure.typesetter, block.text[0] if block.text else None
    if not isinstance(first, Span) or first != Span(first.text) or not _DROPPABLE.match(first.text):
        return paragraph(block, measure)
    drop = (DROPPED_LINES - 1) * typesetter.line
    size = drop / CAPITAL_HEIGHT + typesetter.em
    style = typesetter.style("display", size, color=typesetter.accent)
    indent = typesetter.unwrapped_width(first.text[0], style) + typesetter.em * 0.2
    rest = (replace(first, text=first.text[1:]), *block.text[1:])
    indents = (*[indent / measure.body.size] * DROPPED_LINES, 0)
    body = replace(as_prose(measure.body, typesetter.theme), indents=indents)
    beside = typesetter.set(rest, body, measure.width, block.origin)
    if len(beside.paragraph.lines) < DROPPED_LINES or typesetter.document.right_to_left:
        return paragraph(block, measure)
    capital = typesetter.set(first.text[0], style, indent, block.origin)
    *above, last = beside.paragraph.lines[:DROPPED_LINES]
    rise = sum(it.height for it in above) + last.baseline - capital.baseline
    slices = lines(beside, measure.inset)
    letter = typesetter.set(first.text[0], replace(measure.body, align="end"), indent)

    def draw(pen: PagePen, x: float, y: float) -> None:
        with pen.artifact():
            pen.text(capital, x + measure.inset, y + rise)
        # The capital stands on another line than its word, where a search would not find it.
        pen.hidden_text(letter, x + measure.inset, y + beside.baseline - letter.baseline)

    slices[0].draw = overlaid(draw, slices[0].draw)
    return _as_paragraph(block.text, slices, measure)


def lines(text: SetText, inset: float) -> list[Slice]:
    def drawing(index: int) -> Drawing:
        return lambda pen, x, y: pen.text(text, x + inset, y, slice(index, index + 1))

    return [
        Slice(line.height, drawing(index), baseline=line.baseline, line=line)
        for index, line in enumerate(text.paragraph.lines)
    ]


def item_list(block: ItemList, measure: Measure) -> list[Slice]:
    typesetter = measure.typesetter
    bold = replace(typesetter.body, weight=700, color=typesetter.accent)
    style = replace(bold, align="end", features=("lnum", "tnum"))
    labels = [_label(block, index) for index in range(len(block.items))]
    widest = (typesetter.unwrapped_width(label, style) for label in labels if label)
    width = max(widest, default=typesetter.em * 0.7)
    indented = measure.narrowed(width + typesetter.em * 0.45)
    inner = replace(indented, list_depth=measure.list_depth + 1)
    slices: list[Slice] = []
    for item, label in zip(block.items, labels, strict=True):
        parts = measure.cut(item, inner) or [Slice(typesetter.line, lambda pen, x, y: None)]
        number = typesetter.set(label, style, width, block.origin) if label else None
        tag = Tag("LI")
        parts[0].draw = overlaid(_marker(number, parts[0], tag, measure), parts[0].draw)
        slices += spaced(tagged(parts, tag, Tag("LBody")), 0, typesetter.line * 0.18)
    tagged(slices, Tag("L", is_numbered=block.start is not None))
    if len(slices) > 1:
        slices[0].keeps = slices[-2].keeps = True
    # A lone page is for looking things up, and a list that turns a corner loses its reader.
    is_lone_page = typesetter.document.max_pages == 1
    unbroken = typesetter.room * 0.6 if is_lone_page else UNBROKEN_LINES * typesetter.line
    return spaced(kept_whole(slices, unbroken), 0, _gap(measure))


def quote(block: Quote, measure: Measure) -> list[Slice]:
    typesetter = measure.typesetter
    italic = replace(measure.body, italic=True)
    inner = replace(measure.narrowed(typesetter.em * 1.3, typesetter.em * 0.6), body=italic)

    def draw(pen: PagePen, x: float, y: float, height: float) -> None:
        x += measure.inset + typesetter.em * 0.4
        pen.lines([[(x, y + 2), (x, y + height - 2)]], LineStyle(typesetter.accent, 0.6))

    slices = framed(tagged(measure.cut(block.blocks, inner), Tag("BlockQuote")), Frame(0, 0, draw))
    return spaced(slices, typesetter.line * 0.6, typesetter.line * 0.6)


def divider(block: Divider, measure: Measure) -> list[Slice]:
    def draw(pen: PagePen, x: float, y: float) -> None:
        middle = x + measure.inset + measure.width / 2
        measure.typesetter.flourish(pen, middle, y + 3, min(measure.width, 110))

    space = measure.typesetter.line * 0.7
    return [Slice(6, draw, space, space, keeps=True)]


def _gap(measure: Measure) -> float:
    return measure.typesetter.line * (0.2 if measure.list_depth else 0.45)


def _as_paragraph(text: RichText, slices: list[Slice], measure: Measure) -> list[Slice]:
    """No line is left alone at the foot or the head of a column, nor parted from what it opens."""
    if len(slices) > 1:
        slices[0].keeps = slices[-2].keeps = True
    if slices and isinstance(text[-1], Span):
        slices[-1].keeps = text[-1].text.rstrip().endswith((":", "："))
    return spaced(tagged(slices, Tag("P")), 0, _gap(measure))


def _label(block: ItemList, index: int) -> RichText:
    """What an item has in place of a bullet."""
    if block.start is None:
        return block.box(index)
    gap = "\N{NO-BREAK SPACE}" if index in block.ticks else ""
    return (Span(f"{block.start + index}.{gap}"), *block.box(index))


def _marker(number: SetText | None, first: Slice, item: Tag, measure: Measure) -> Drawing:
    typesetter = measure.typesetter
    baseline = first.baseline or typesetter.em

    def draw(pen: PagePen, x: float, y: float) -> None:
        x, y = x + measure.inset, y + baseline
        if number:
            with pen.tagged(Tag("Lbl"), parent=item):
                pen.text(number, x, y - number.baseline)
        else:
            em, is_nested = typesetter.em, measure.list_depth % 2 == 1
            typesetter.ornament(pen, x + em * 0.35, y - em * 0.27, em * 0.14, open=is_nested)

    return draw
