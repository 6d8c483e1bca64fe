"""A cover that is one picture, out to the edges of the sheet, with the title on a panel."""

from rulepress.press.flow.fronts.front import TextStack, check_room
from rulepress.press.flow.pen import PagePen
from rulepress.press.flow.typesetter import Typesetter

MARGIN, PADDING = 62, 24


def title_panel(typesetter: Typesetter, pen: PagePen) -> None:
    """Low on the page, since most pictures have their subject above the middle."""
    document, width = typesetter.document, pen.width - 2 * MARGIN
    words, centred = TextStack(typesetter, width - 2 * PADDING), {"align": "center"}
    size = min(typesetter.theme.sizes.title, 52)
    words.add(document.label, typesetter.style("label", 11, color=typesetter.accent, **centred))
    words.add(document.title, typesetter.title(size, **centred), gap=6)
    words.add(document.subtitle, typesetter.style("body", 16, **centred), gap=8)
    words.add(document.facts, typesetter.style("heading", 12, **centred), gap=12)
    words.add(document.byline, typesetter.style("body", 11, color=typesetter.muted, **centred), 4)
    height = words.height + 2 * PADDING
    top = pen.height - MARGIN - height
    check_room(typesetter, top - MARGIN)
    pen.box((MARGIN, top, width, height), typesetter.paper)
    pen.box((MARGIN + 6, top + 6, width - 12, height - 12), stroke=typesetter.hairline)
    pen.box((pen.width / 2 - 40, top + 4.5, 80, 3), typesetter.accent)
    words.draw(pen, MARGIN + PADDING, top + PADDING)
