"""A modern front: ranged type, a band of colour, and a field of emblems."""

import math
from itertools import product

from rulepress.press.flow.fronts.front import Front, TextStack, check_room
from rulepress.press.flow.pen import LineStyle, PagePen
from rulepress.press.flow.slices import Slice
from rulepress.press.flow.typesetter import Typesetter

MARGIN = 62
ACROSS = 7


def _cover(typesetter: Typesetter, pen: PagePen) -> None:
    document, width = typesetter.document, pen.width - 2 * MARGIN
    words = TextStack(typesetter, width)
    words.add(document.label, typesetter.style("label", 12, color=typesetter.accent))
    words.add(document.title, typesetter.title(typesetter.theme.sizes.title), gap=8)
    words.add(document.subtitle, typesetter.style("body", 17, color=typesetter.muted), gap=10)
    foot = TextStack(typesetter, width)
    foot.add(document.facts, typesetter.style("heading", 12))
    foot.add(document.byline, typesetter.style("body", 11, color=typesetter.muted), gap=6)
    bottom, step = pen.height - MARGIN - foot.height, width / ACROSS
    room = bottom - MARGIN - words.height - 80
    rows = 5 if room >= 5 * step else 3
    check_room(typesetter, room - rows * step)
    _field(typesetter, pen, rows, step)
    words.draw(pen, MARGIN, MARGIN + rows * step + 44)
    if foot.texts:
        pen.rule(MARGIN, bottom - 12, width, typesetter.hairline)
    foot.draw(pen, MARGIN, bottom)


def _field(typesetter: Typesetter, pen: PagePen, rows: int, step: float) -> None:
    middle, radius = (pen.width / 2, MARGIN + rows * step / 2), step * (0.95 + rows * 0.1)
    pen.box((MARGIN, MARGIN, ACROSS * step, rows * step), typesetter.tint)
    for row, column in product(range(rows), range(ACROSS)):
        x, y = MARGIN + (column + 0.5) * step, MARGIN + (row + 0.5) * step
        if math.dist((x, y), middle) < radius + step * 0.3:
            continue
        if (row + column) % 2:
            typesetter.ornament(pen, x, y, 1.6)
        else:
            typesetter.emblem(pen, x, y, step * 0.36, 1.1)
    pen.circle(*middle, radius, typesetter.paper, LineStyle(typesetter.accent, 1.5))
    typesetter.emblem(pen, *middle, radius * 1.1, 1.1)
    pen.box((MARGIN, MARGIN + rows * step, ACROSS * step, 7), typesetter.accent)


def _masthead(typesetter: Typesetter, width: float) -> Slice:
    document, size, em = typesetter.document, typesetter.masthead_size, typesetter.em
    side = size * 1.7
    words = TextStack(typesetter, width - side - 12)
    words.add(document.label, typesetter.label(color=typesetter.accent))
    words.add(document.title, typesetter.title(size), gap=2)
    words.add(document.subtitle, typesetter.style("body", em * 1.1), gap=2)
    words.add(document.facts, typesetter.style("heading", em * 0.9), gap=3)
    words.add(document.byline, typesetter.style("body", em * 0.85, color=typesetter.muted), gap=2)
    height = max(side, words.height)

    def draw(pen: PagePen, x: float, y: float) -> None:
        words.draw(pen, x, y + (height - words.height) / 2)
        middle = (x + width - side / 2, y + height / 2)
        pen.circle(*middle, side / 2, typesetter.tint)
        typesetter.emblem(pen, *middle, side * 0.56, 1.6)
        pen.box((x, y + height + 7, width, 2.5), typesetter.accent)

    return Slice(height + 9.5, draw)


def _head_rule(typesetter: Typesetter, pen: PagePen, x: float, y: float, width: float) -> None:
    pen.rule(x, y, width, typesetter.hairline)


BAND = Front(_cover, _masthead, _head_rule)
