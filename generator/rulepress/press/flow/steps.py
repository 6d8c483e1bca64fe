"""A numbered list as steps side by side, each under its icon, with arrows between them."""

import math
from collections.abc import Sequence
from dataclasses import replace

from rulepress.compose.blocks import Block, Paragraph, Steps
from rulepress.compose.inline import Icon
from rulepress.compose.markdown.prose_reader import trimmed
from rulepress.press.flow.badges import badge
from rulepress.press.flow.columns import stacked
from rulepress.press.flow.pen import LineStyle, PagePen
from rulepress.press.flow.shrinking import GIVE, scale_of
from rulepress.press.flow.slices import DIVIDING, Slice, spaced, tagged
from rulepress.press.flow.typesetter import Measure
from rulepress.press.pdf.tags import Tag

NARROWEST_EMS, DISC_EMS, GAP_EMS = 8, 2.9, 1


def steps(block: Steps, measure: Measure) -> list[Slice]:
    typesetter, total = measure.typesetter, len(block.items)
    gap = GAP_EMS * typesetter.em
    most = max(1, int((measure.width + gap) / (NARROWEST_EMS * typesetter.em + gap)))
    count = math.ceil(total / math.ceil(total / most))
    step = (measure.width + gap) / count
    body = typesetter.style("body", typesetter.em * 0.88, leading=typesetter.tight + 0.12)
    cell = replace(measure, width=step - gap, body=body)
    cells = [
        _step(block, n, replace(cell, inset=cell.inset + n % count * step)) for n in range(total)
    ]
    rows = [_row(cells[start : start + count], gap) for start in range(0, total, count)]
    tagged(rows, Tag("L", is_numbered=True))
    # After the last too, since what follows says how it all ends.
    for row in rows:
        row.penalty = 4 * DIVIDING
    space = typesetter.line * 0.7
    return spaced(rows, space, space)


def _row(cells: Sequence[Slice], gap: float) -> Slice:
    def draw(pen: PagePen, x: float, y: float) -> None:
        for cell in cells:
            cell.drawn(pen, x, y)

    return Slice(max(it.height for it in cells), draw, before=gap, give=cells[0].give)


def _step(block: Steps, index: int, measure: Measure) -> Slice:
    typesetter, em = measure.typesetter, measure.typesetter.em
    icon, blocks = _without_icon(block.items[index])
    words, disc, gap = stacked(measure.cut(blocks, measure)), DISC_EMS * em, em * 0.4
    number = badge(str((block.start or 1) + index), typesetter)
    line = LineStyle(typesetter.accent, 0.9)

    def draw(pen: PagePen, x: float, y: float) -> None:
        radius = disc / 2 * scale_of(pen)
        start, middle = x + measure.inset, y + radius
        pen.circle(start + radius, middle, radius - 0.5, typesetter.tint, line)
        if icon:
            pen.icon(icon, start + radius, middle, radius * 1.1, typesetter.accent, 1.8)
        if index < len(block.items) - 1:
            tip, barb = start + measure.width, em * 0.3
            shaft = [(start + 2 * radius + em * 0.6, middle), (tip, middle)]
            head = [(tip - barb, middle - barb), (tip, middle), (tip - barb, middle + barb)]
            pen.lines([shaft, head], line)
        with pen.tagged(Tag("Lbl")):
            corner = radius * 0.72 * bool(icon)
            number.draw(pen, start + radius + corner, middle + corner)
        with pen.tagged(Tag("LBody")):
            words.drawn(pen, x, y + 2 * radius + gap)

    return Slice(disc + gap + words.height, draw, give=GIVE * disc, tags=(Tag("LI"),))


def _without_icon(item: tuple[Block, ...]) -> tuple[str, tuple[Block, ...]]:
    match item:
        case (Paragraph(text=(Icon(name), *words)) as first, *others) if words:
            return name, (replace(first, text=trimmed(tuple(words))), *others)
    return "", item
