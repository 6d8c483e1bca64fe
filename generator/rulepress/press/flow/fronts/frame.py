"""An old title page: a ruled frame, centred capitals, and the emblem in an engraved sunburst."""

import math

from rulepress.press.flow.fronts.front import Front, TextStack, check_room
from rulepress.press.flow.pen import LineStyle, PagePen
from rulepress.press.flow.slices import Slice
from rulepress.press.flow.typesetter import Typesetter

MARGIN = 38.0
RAYS = 144


def _cover(typesetter: Typesetter, pen: PagePen) -> None:
    document, middle = typesetter.document, pen.width / 2
    _frame(typesetter, pen)
    x = MARGIN + 52
    width = pen.width - 2 * x
    size = typesetter.theme.sizes.title
    title = TextStack(typesetter, width)
    title.add(document.label, typesetter.style("label", 11, align="center", color=typesetter.muted))
    title.add(
        document.title, typesetter.title(size, align="center", color=typesetter.accent), gap=22
    )
    style = typesetter.style("body", 17, italic=True, align="center", leading=typesetter.leading)
    subtitle = TextStack(typesetter, width - 50)
    subtitle.add(document.subtitle, style)
    foot = TextStack(typesetter, width)
    foot.add(document.facts, typesetter.style("label", 10, align="center"))
    foot.add(document.byline, typesetter.style("body", 12.5, italic=True, align="center"), gap=12)
    y = MARGIN + 66
    title.draw(pen, x, y)
    y += title.height + 20
    typesetter.flourish(pen, middle, y, 240)
    subtitle.draw(pen, x + 25, y + 18)
    y += 18 + subtitle.height
    bottom = pen.height - MARGIN - 58 - foot.height
    foot.draw(pen, x, bottom)
    check_room(typesetter, bottom - y - 120)
    _sunburst(typesetter, pen, middle, (y + bottom) / 2, min(165, (bottom - y) / 2 - 24))


def _frame(typesetter: Typesetter, pen: PagePen) -> None:
    """A heavy line, and a fine one inside it that steps around an ornament in each corner."""
    width, height = pen.width - 2 * MARGIN, pen.height - 2 * MARGIN
    pen.box((MARGIN, MARGIN, width, height), stroke=typesetter.ink_line(1.8))
    pen.box((MARGIN + 4, MARGIN + 4, width - 8, height - 8), stroke=typesetter.ink_line(0.4))
    near, far = MARGIN + 12, MARGIN + 30
    outline: list[tuple[float, float]] = []
    for flip_x, flip_y in ((False, False), (True, False), (True, True), (False, True)):
        corner = [
            (pen.width - x if flip_x else x, pen.height - y if flip_y else y)
            for x, y in ((near, far), (far, far), (far, near), (near + 5, near + 5))
        ]
        typesetter.ornament(pen, *corner.pop(), 4)
        outline += corner if flip_x == flip_y else corner[::-1]
    pen.polygon(outline, None, LineStyle(typesetter.accent, 0.6))


def _sunburst(typesetter: Typesetter, pen: PagePen, x: float, y: float, radius: float) -> None:
    def at(turn: float, reach: float) -> tuple[float, float]:
        angle = math.tau * turn / RAYS
        return x + radius * reach * math.sin(angle), y - radius * reach * math.cos(angle)

    for ray in range(RAYS):
        if ray % 12 == 0:
            pen.polygon([at(ray - 0.55, 0.56), at(ray, 1), at(ray + 0.55, 0.56)], typesetter.accent)
        else:
            reach = 0.68 + 0.24 * (abs(ray % 12 - 6) / 6) ** 1.6 + 0.17 * (ray % 12 == 6)
            corners = [at(ray - 0.14, 0.56), at(ray, reach), at(ray + 0.14, 0.56)]
            pen.polygon(corners, typesetter.ink)
    pen.circle(x, y, radius * 0.52, None, typesetter.ink_line(1.6))
    pen.circle(x, y, radius * 0.49, typesetter.tint, typesetter.ink_line(0.4))
    typesetter.emblem(pen, x, y, radius * 0.6, 0.85)


def _masthead(typesetter: Typesetter, width: float) -> Slice:
    document, size, em = typesetter.document, typesetter.masthead_size, typesetter.em
    side = size * 1.25
    words = TextStack(typesetter, width - 2 * side - 24)
    words.add(document.label, typesetter.label(align="center", color=typesetter.muted))
    words.add(
        document.title, typesetter.title(size, align="center", color=typesetter.accent), gap=4
    )
    italic = typesetter.style("body", em * 1.05, italic=True, align="center")
    words.add(document.subtitle, italic, gap=2)
    words.add(document.facts, typesetter.label(align="center"), gap=4)
    words.add(document.byline, typesetter.style("body", em * 0.85, align="center"), gap=2)
    height = max(side, words.height) + 24

    def draw(pen: PagePen, x: float, y: float) -> None:
        for edge, inward in ((y + 0.7, 3), (y + height - 0.7, -3)):
            pen.rule(x, edge, width, typesetter.ink_line(1.3))
            pen.rule(x, edge + inward, width, typesetter.ink_line(0.35))
        words.draw(pen, x + side + 12, y + (height - words.height) / 2)
        for middle in (x + side / 2 + 4, x + width - side / 2 - 4):
            pen.circle(middle, y + height / 2, side / 2, None, typesetter.ink_line(0.4))
            typesetter.emblem(pen, middle, y + height / 2, side * 0.56, 1.3)

    return Slice(height, draw)


def _head_rule(typesetter: Typesetter, pen: PagePen, x: float, y: float, width: float) -> None:
    pen.rule(x, y, width, typesetter.ink_line(0.7))
    pen.rule(x, y + 2, width, typesetter.ink_line(0.25))


FRAME = Front(_cover, _masthead, _head_rule)
