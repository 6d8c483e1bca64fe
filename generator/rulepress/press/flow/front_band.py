"""A modern front: ranged type, a band of colour, and a field of emblems."""

import math
from itertools import product

from rulepress.press.flow.fronts import Front, Stack, check_room, masthead_size, title_style
from rulepress.press.flow.pen import Pen, Stroke
from rulepress.press.flow.setting import Setting
from rulepress.press.flow.slices import Slice

MARGIN = 62
ACROSS = 7


def _cover(setting: Setting, pen: Pen) -> None:
    document, width = setting.document, pen.width - 2 * MARGIN
    words = Stack.of(
        setting,
        width,
        [
            (document.label, setting.style("label", 12, color=setting.accent), 0),
            (document.title, title_style(setting, setting.theme.sizes.title), 8),
            (document.subtitle, setting.style("body", 17, color=setting.muted), 10),
        ],
    )
    foot = Stack.of(
        setting,
        width,
        [
            (document.facts, setting.style("heading", 12), 0),
            (document.byline, setting.style("body", 11, color=setting.muted), 6),
        ],
    )
    bottom, step = pen.height - MARGIN - foot.height, width / ACROSS
    room = bottom - MARGIN - words.height - 80
    rows = 5 if room >= 5 * step else 3
    check_room(setting, room - rows * step)
    _field(setting, pen, rows, step)
    words.draw(pen, MARGIN, MARGIN + rows * step + 44)
    if foot.texts:
        pen.rule(MARGIN, bottom - 12, width, setting.hairline)
    foot.draw(pen, MARGIN, bottom)


def _field(setting: Setting, pen: Pen, rows: int, step: float) -> None:
    middle, radius = (pen.width / 2, MARGIN + rows * step / 2), step * (0.95 + rows * 0.1)
    pen.box((MARGIN, MARGIN, ACROSS * step, rows * step), setting.tint)
    for row, column in product(range(rows), range(ACROSS)):
        x, y = MARGIN + (column + 0.5) * step, MARGIN + (row + 0.5) * step
        if math.dist((x, y), middle) < radius + step * 0.3:
            continue
        if (row + column) % 2:
            setting.ornament(pen, x, y, 1.6)
        else:
            pen.icon(setting.theme.emblem, x, y, step * 0.36, setting.accent, 1.1)
    pen.circle(*middle, radius, setting.paper, Stroke(setting.accent, 1.5))
    pen.icon(setting.theme.emblem, *middle, radius * 1.1, setting.accent, 1.1)
    pen.box((MARGIN, MARGIN + rows * step, ACROSS * step, 7), setting.accent)


def _masthead(setting: Setting, width: float) -> Slice:
    document, size = setting.document, masthead_size(setting)
    side = size * 1.7
    words = Stack.of(
        setting,
        width - side - 12,
        [
            (document.label, setting.label(color=setting.accent), 0),
            (document.title, title_style(setting, size), 2),
            (document.subtitle, setting.style("body", setting.em * 1.1), 2),
            (document.facts, setting.style("heading", setting.em * 0.9), 3),
            (document.byline, setting.style("body", setting.em * 0.85, color=setting.muted), 2),
        ],
    )
    height = max(side, words.height)

    def draw(pen: Pen, x: float, y: float) -> None:
        words.draw(pen, x, y + (height - words.height) / 2)
        middle = (x + width - side / 2, y + height / 2)
        pen.circle(*middle, side / 2, setting.tint)
        pen.icon(setting.theme.emblem, *middle, side * 0.56, setting.accent, 1.6)
        pen.box((x, y + height + 7, width, 2.5), setting.accent)

    return Slice(height + 9.5, draw)


def _head_rule(setting: Setting, pen: Pen, x: float, y: float, width: float) -> None:
    pen.rule(x, y, width, setting.hairline)


BAND = Front(_cover, _masthead, _head_rule)
