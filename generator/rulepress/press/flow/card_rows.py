"""Cards of the kit side by side, as small as they can still be read."""

from collections.abc import Sequence

from rulepress.compose.blocks import CardRow
from rulepress.definition.layouts.lengths import MM
from rulepress.press.flow.pen import PagePen
from rulepress.press.flow.shrinking import shrinkable
from rulepress.press.flow.slices import DIVIDING, Slice
from rulepress.press.flow.typesetter import Measure
from rulepress.press.pdf.tags import Tag

SHORT_SIDE = 36 * MM
"""On a poker card this small, type of 11 pt comes to more than 6."""
LEAST_SQUEEZE = 0.88
"""Cards shrink this much further if another then fits into the row."""
GAP, ARROW_GAP = 3 * MM, 6 * MM
TALLEST = 0.45
"""As a share of the column."""

_Placed = tuple[str, float, float, float]
"""A card's id, its scale, and its width and height at that scale."""


def card_row(block: CardRow, measure: Measure) -> list[Slice]:
    typesetter = measure.typesetter
    sizes = typesetter.card_sizes
    # A kit for few players may leave a card out.
    ids = [card.id for card in block.cards if card.id in sizes]
    if not ids:
        return []
    scales = [min(1, SHORT_SIDE / min(sizes[it])) for it in ids]
    widest = max(sizes[it][0] * scale for it, scale in zip(ids, scales, strict=True))
    tallest = max(sizes[it][1] * scale for it, scale in zip(ids, scales, strict=True))
    gap = ARROW_GAP if block.is_chain else GAP
    count = max(1, int((measure.width + gap) / (widest * LEAST_SQUEEZE + gap)))
    room = (measure.width - (count - 1) * gap) / count
    squeeze = min(1, room / widest, typesetter.room * TALLEST / tallest)
    placed = [
        (it, scale * squeeze, sizes[it][0] * scale * squeeze, sizes[it][1] * scale * squeeze)
        for it, scale in zip(ids, scales, strict=True)
    ]
    rows = [
        _row(placed[start : start + count], measure, block, goes_on=start > 0)
        for start in range(0, len(placed), count)
    ]
    rows[0].before = rows[-1].after = typesetter.line * 0.55
    # What the cards do is told after them.
    rows[-1].penalty = 3 * DIVIDING
    return rows


def _row(cards: Sequence[_Placed], measure: Measure, block: CardRow, *, goes_on: bool) -> Slice:
    typesetter, gap = measure.typesetter, ARROW_GAP if block.is_chain else GAP
    above = gap * (goes_on and block.is_chain)
    height = max(card[3] for card in cards)
    used = sum(card[2] for card in cards) + gap * (len(cards) - 1)

    words = {card.id: f"{card.name}\n{card.text}".strip() or card.id for card in block.cards}

    def arrow(pen: PagePen, name: str, x: float, y: float) -> None:
        pen.icon(name, x, y, gap * 0.72, typesetter.accent, 2.6)

    def draw(pen: PagePen, x: float, y: float) -> None:
        x += measure.inset + (measure.width - used) / 2
        if above:
            arrow(pen, "arrow-down", x + used / 2, y + above / 2)
        for index, (id_, scale, width, tall) in enumerate(cards):
            if index and block.is_chain:
                onwards = "arrow-left" if pen.mirrored else "arrow-right"
                arrow(pen, onwards, x - gap / 2, y + above + height / 2)
            with pen.tagged(Tag("Figure", alt=words[id_])):
                pen.card(id_, (x, y + above + (height - tall) / 2, width, tall), scale)
            x += width + gap

    return shrinkable(Slice(above + height, draw, before=0 if above else gap), measure)
