"""Positions on a board: side by side if they stay legible so, or else one over the other."""

from collections.abc import Sequence

from rulepress.compose.blocks import Origin
from rulepress.compose.diagram import Diagram
from rulepress.compose.figures import Pile
from rulepress.press.flow.columns import stacked
from rulepress.press.flow.pen import PagePen
from rulepress.press.flow.shrinking import shrinkable
from rulepress.press.flow.slices import Slice
from rulepress.press.flow.typesetter import Measure
from rulepress.press.pdf.tags import Tag

LEAST_SCALE = 0.66
LABEL_EMS = 7
TALLEST = 0.36
"""As a share of the column."""


def diagram(content: Diagram, measure: Measure, origin: Origin | None, _: float) -> list[Slice]:
    typesetter, piles = measure.typesetter, content.piles
    width, height = typesetter.card_sizes[content.faces[0].id]
    gap, largest = typesetter.em * 0.6, min(1, typesetter.room * TALLEST / height)
    beside = (measure.width - gap * (len(piles) - 1)) / len(piles) / width
    if beside >= min(largest, LEAST_SCALE):
        return [_row(piles, min(largest, beside), gap, measure, origin)]
    scale = min(largest, measure.width / width)
    return [stacked([_row([it], scale, gap, measure, origin) for it in piles])]


def _row(
    piles: Sequence[Pile], scale: float, gap: float, measure: Measure, origin: Origin | None
) -> Slice:
    typesetter = measure.typesetter
    width, height = (side * scale for side in typesetter.card_sizes[piles[0].faces[0].id])
    cell = max(width, min(LABEL_EMS * typesetter.em, measure.width / len(piles) - gap))
    style = typesetter.label(color=typesetter.muted, align="center")
    labels = [typesetter.set(it.label, style, cell, origin) if it.label else None for it in piles]
    above = max((it.height for it in labels if it), default=0)

    def draw(pen: PagePen, x: float, y: float) -> None:
        x += measure.inset + (measure.width + gap - len(piles) * (cell + gap)) / 2
        for pile, label in zip(piles, labels, strict=True):
            if label:
                pen.text(label, x, y)
            with pen.tagged(Tag("Figure", alt=pile.faces[0].description)):
                area = (x + (cell - width) / 2, y + above, width, height)
                pen.card(pile.faces[0].id, area, scale)
            x += cell + gap

    return shrinkable(Slice(above + height, draw, before=gap / 2, tags=(Tag("Div"),)), measure)
