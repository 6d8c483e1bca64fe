"""A modern front: ranged type, a band of colour, and a field of emblems."""

import math
from itertools import product

from rulepress.press.flow.fronts.front import (
    Front,
    TextStack,
    check_room,
    masthead_size,
    title_style,
)
from rulepress.press.flow.pen import LineStyle, PagePen
from rulepress.press.flow.slices import Slice
from rulepress.press.flow.typesetter import Typesetter

MARGIN = 62
ACROSS = 7


def _cover(typesetter: Typesetter, pen: PagePen) -> None:
    document, width = typesetter.document, pen.width - 2 * MARGIN
    words = TextStack.of(
        typesetter,
        width,
        [
            (document.label, typesetter.style("label", 12, color=typesetter.accent), 0),
            (document.title, title_style(typesetter, typesetter.theme.sizes.title), 8),
            (document.subtitle, typesetter.style("body", 17, color=typesetter.muted), 10),
        ],
    )
    foot = TextStack.of(
        typesetter,
        width,
        [
            (document.facts, typesetter.style("heading", 12), 0),
            (document.byline, typesetter.style("body", 11, color=typesetter.muted), 6),
        ],
    )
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
            pen.icon(typesetter.theme.emblem, x, y, step * 0.36, typesetter.accent, 1.1)
    pen.circle(*middle, radius, typesetter.paper, LineStyle(typesetter.accent, 1.5))
    pen.icon(typesetter.theme.emblem, *middle, radius * 1.1, typesetter.accent, 1.1)
    pen.box((MARGIN, MARGIN + rows * step, ACROSS * step, 7), typesetter.accent)


def _masthead(typesetter: Typesetter, width: float) -> Slice:
    document, size = typesetter.document, masthead_size(typesetter)
    side = size * 1.7
    words = TextStack.of(
        typesetter,
        width - side - 12,
        [
            (document.label, typesetter.label(color=typesetter.accent), 0),
            (document.title, title_style(typesetter, size), 2),
            (document.subtitle, typesetter.style("body", typesetter.em * 1.1), 2),
            (document.facts, typesetter.style("heading", typesetter.em * 0.9), 3),
            (
                document.byline,
                typesetter.style("body", typesetter.em * 0.85, color=typesetter.muted),
                2,
            ),
        ],
    )
    height = max(side, words.height)

    def draw(pen: PagePen, x: float, y: float) -> None:
        words.draw(pen, x, y + (height - words.height) / 2)
        middle = (x + width - side / 2, y + height / 2)
        pen.circle(*middle, side / 2, typesetter.tint)
        pen.icon(typesetter.theme.emblem, *middle, side * 0.56, typesetter.accent, 1.6)
        pen.box((x, y + height + 7, width, 2.5), typesetter.accent)

    return Slice(height + 9.5, draw)


def _head_rule(typesetter: Typesetter, pen: PagePen, x: float, y: float, width: float) -> None:
    pen.rule(x, y, width, typesetter.hairline)


BAND = Front(_cover, _masthead, _head_rule)
