"""A file's cover: a tabbed folder, a form filled in by typewriter, and a rubber stamp."""

import math
from hashlib import sha256

from rulepress.press.flow.fronts.front import Front, TextStack, check_room
from rulepress.press.flow.pen import Area, LineStyle, PagePen
from rulepress.press.flow.slices import Slice
from rulepress.press.flow.typesetter import Typesetter

MARGIN = 36.0
TAB = 28


def _cover(typesetter: Typesetter, pen: PagePen) -> None:
    document, heavy = typesetter.document, typesetter.ink_line(1.4)
    _folder(typesetter, pen)
    x = MARGIN + 50
    width = pen.width - x - MARGIN - 30
    y = MARGIN + TAB + 34
    _stripes(typesetter, pen, (x, y, width, 13))
    style = typesetter.title(typesetter.theme.sizes.title)
    title = typesetter.evened(document.title, style, width, height=200)
    pen.text(title, x, y + 38)
    y += 38 + title.height + 20

    rows = [TextStack(typesetter, width - 28) for _ in range(3)]
    rows[0].add(document.subtitle, typesetter.style("mono", 14, leading=typesetter.leading))
    rows[1].add(document.facts, typesetter.style("label", 10.5))
    rows[2].add(document.byline, typesetter.style("mono", 9.5, leading=typesetter.leading))
    rows = [row for row in rows if row.texts]
    bottom = pen.height - MARGIN - 78
    line = bottom - sum(row.height + 24 for row in rows)
    check_room(typesetter, line - y - 80)
    _photograph(typesetter, pen, (x, y, width, line - y))
    pen.box((x, y, width, bottom - y), stroke=heavy)
    for row in rows:
        pen.rule(x, line, width, heavy if row is rows[0] else typesetter.ink_line(0.5))
        row.draw(pen, x + 14, line + 12)
        line += row.height + 24
    _bar_code(typesetter, pen, x + width, bottom + 20)
    _stripes(typesetter, pen, (x, bottom + 35, width - 170, 13))


def _folder(typesetter: Typesetter, pen: PagePen) -> None:
    end, top, bottom = pen.width - MARGIN, MARGIN + TAB, pen.height - MARGIN
    style = typesetter.style("label", 11)
    label = typesetter.set(typesetter.document.label, style, 330, height=TAB - 4)
    tab = MARGIN + max(150, label.used + 70)
    outline = [(MARGIN, top), (MARGIN + 14, MARGIN), (tab, MARGIN), (tab + 14, top)]
    pen.polygon(outline, typesetter.tint, typesetter.ink_line(1.4))
    pen.box((MARGIN, top, end - MARGIN, bottom - top), stroke=typesetter.ink_line(1.4))
    pen.text(label, MARGIN + 50, MARGIN + (TAB - label.height) / 2)
    for y in (pen.height / 2 - 113, pen.height / 2 + 113):
        pen.circle(MARGIN + 22, y, 11, typesetter.tint, typesetter.hairline)
        pen.circle(MARGIN + 22, y, 6, typesetter.paper, typesetter.ink_line(0.8))


def _photograph(typesetter: Typesetter, pen: PagePen, area: Area) -> None:
    """The emblem against a measuring wall, stamped."""
    x, y, width, height = area
    count = 4 * max(1, round(height / 46))
    for index in range(1, count):
        at = y + index * height / count
        if index % 4 == 0:
            pen.rule(x, at, width, LineStyle(typesetter.muted, 0.5))
        reach = 26 if index % 4 == 0 else 15 if index % 2 == 0 else 9
        ticks = [[(x, at), (x + reach, at)], [(x + width - reach, at), (x + width, at)]]
        pen.lines(ticks, typesetter.ink_line(1.2 if index % 4 == 0 else 0.6))
    side = min(height * 0.72, width * 0.52)
    middle = (x + width * 0.42, y + height * 0.47)
    with pen.turned(2.5, *middle):
        card = (middle[0] - side / 2, middle[1] - side / 2, side, side)
        pen.box(card, typesetter.paper, typesetter.ink_line(0.8))
        pen.box((card[0] + 9, card[1] + 9, side - 18, side - 18), typesetter.tint)
        pen.icon(typesetter.theme.emblem, *middle, side * 0.66, typesetter.ink, 1.25)
        for corner in (-1, 1):
            at_x, at_y = middle[0] + corner * side * 0.47, middle[1] + corner * side * 0.47
            with pen.turned(45, at_x, at_y):
                pen.box((at_x - 24, at_y - 7, 48, 14), typesetter.tint, typesetter.hairline)
    _stamp(typesetter, pen, middle[0] + side * 0.68, middle[1] + side * 0.2, side * 0.29)


def _stamp(typesetter: Typesetter, pen: PagePen, x: float, y: float, radius: float) -> None:
    pen.circle(x, y, radius, None, LineStyle(typesetter.accent, radius * 0.055))
    pen.circle(x, y, radius * 0.68, None, LineStyle(typesetter.accent, radius * 0.025))
    for index in range(20):
        angle, reach = math.tau * index / 20, radius * 0.83
        at = (x + reach * math.cos(angle), y + reach * math.sin(angle))
        pen.circle(*at, radius * 0.04, typesetter.accent)
    with pen.turned(14, x, y):
        typesetter.emblem(pen, x, y, radius * 0.85, 1.9)


def _stripes(typesetter: Typesetter, pen: PagePen, area: Area) -> None:
    x, y, width, height = area
    count = round(width / (height * 1.7))
    step = (width - height) / (count - 0.5)
    for start in (x + index * step for index in range(count)):
        end = start + step / 2
        corners = [(start, y + height), (start + height, y), (end + height, y), (end, y + height)]
        pen.polygon(corners, typesetter.accent)


def _bar_code(typesetter: Typesetter, pen: PagePen, end: float, y: float) -> None:
    """Decoration, which differs from title to title."""
    start = end - 150
    for byte in sha256(typesetter.document.title.encode(errors="replace")).digest() * 2:
        width = 0.8 + byte % 3 * 0.9
        if end - width < start:
            break
        pen.box((end - width, y, width, 28), typesetter.ink)
        end -= width + 1 + byte // 3 % 3 * 0.8


def _masthead(typesetter: Typesetter, width: float) -> Slice:
    document, size, em = typesetter.document, typesetter.masthead_size, typesetter.em
    side, padding = size * 2.3, em * 0.7
    room = width - side - 2 * padding
    title = TextStack(typesetter, room)
    title.add(document.label, typesetter.label(color=typesetter.accent))
    title.add(document.title, typesetter.title(size), gap=2)
    details = TextStack(typesetter, room)
    details.add(document.subtitle, typesetter.style("mono", em * 0.88))
    details.add(document.facts, typesetter.label(), gap=3)
    details.add(document.byline, typesetter.style("mono", em * 0.72, color=typesetter.muted), gap=3)
    upper = title.height + 1.6 * padding
    height = max(side * 0.8, upper + (details.height + 1.4 * padding if details.texts else 0))

    def draw(pen: PagePen, x: float, y: float) -> None:
        pen.box((x + 0.7, y, width - 1.4, height), stroke=typesetter.ink_line(1.4))
        title.draw(pen, x + padding, y + padding)
        edge = x + width - side
        pen.lines([[(edge, y), (edge, y + height)]], typesetter.ink_line(0.6))
        if details.texts:
            pen.rule(x, y + upper, width - side, typesetter.ink_line(0.6))
            details.draw(pen, x + padding, y + upper + padding * 0.7)
        _stamp(typesetter, pen, edge + side / 2, y + height / 2, min(side, height) * 0.39)

    return Slice(height, draw)


def _head_rule(typesetter: Typesetter, pen: PagePen, x: float, y: float, width: float) -> None:
    pen.rule(x, y, width, typesetter.ink_line(1))
    ticks = (x + 0.25 + (width - 0.5) * index / 60 for index in range(61))
    pen.lines(([(at, y), (at, y + 2.5)] for at in ticks), typesetter.ink_line(0.5))


FORM = Front(_cover, _masthead, _head_rule)
