"""An old title page: a ruled frame, centred capitals, and the emblem in an engraved glory."""

import math

from rulepress.press.flow.fronts import Front, Stack, check_room, masthead_size, title_style
from rulepress.press.flow.pen import Pen, Stroke
from rulepress.press.flow.setting import Setting
from rulepress.press.flow.slices import Slice

MARGIN = 38.0
RAYS = 144


def _cover(setting: Setting, pen: Pen) -> None:
    document, middle = setting.document, pen.width / 2
    _frame(setting, pen)
    x = MARGIN + 52
    width = pen.width - 2 * x
    size = setting.theme.sizes.title
    title = Stack.of(
        setting,
        width,
        [
            (document.label, setting.style("label", 11, align="center", color=setting.muted), 0),
            (document.title, title_style(setting, size, align="center", color=setting.accent), 22),
        ],
    )
    style = setting.style("body", 17, italic=True, align="center", leading=setting.leading)
    subtitle = Stack.of(setting, width - 50, [(document.subtitle, style, 0)])
    foot = Stack.of(
        setting,
        width,
        [
            (document.facts, setting.style("label", 10, align="center"), 0),
            (document.byline, setting.style("body", 12.5, italic=True, align="center"), 12),
        ],
    )
    y = MARGIN + 66
    title.draw(pen, x, y)
    y += title.height + 20
    setting.flourish(pen, middle, y, 240)
    subtitle.draw(pen, x + 25, y + 18)
    y += 18 + subtitle.height
    bottom = pen.height - MARGIN - 58 - foot.height
    foot.draw(pen, x, bottom)
    check_room(setting, bottom - y - 120)
    _glory(setting, pen, middle, (y + bottom) / 2, min(165, (bottom - y) / 2 - 24))


def _frame(setting: Setting, pen: Pen) -> None:
    """A heavy line, and a fine one inside it that steps around an ornament in each corner."""
    width, height = pen.width - 2 * MARGIN, pen.height - 2 * MARGIN
    pen.box((MARGIN, MARGIN, width, height), stroke=Stroke(setting.ink, 1.8))
    pen.box((MARGIN + 4, MARGIN + 4, width - 8, height - 8), stroke=Stroke(setting.ink, 0.4))
    near, far = MARGIN + 12, MARGIN + 30
    outline: list[tuple[float, float]] = []
    for flip_x, flip_y in ((False, False), (True, False), (True, True), (False, True)):
        corner = [
            (pen.width - x if flip_x else x, pen.height - y if flip_y else y)
            for x, y in ((near, far), (far, far), (far, near), (near + 5, near + 5))
        ]
        setting.ornament(pen, *corner.pop(), 4)
        outline += corner if flip_x == flip_y else corner[::-1]
    pen.polygon(outline, None, Stroke(setting.accent, 0.6))


def _glory(setting: Setting, pen: Pen, x: float, y: float, radius: float) -> None:
    def at(turn: float, reach: float) -> tuple[float, float]:
        angle = math.tau * turn / RAYS
        return x + radius * reach * math.sin(angle), y - radius * reach * math.cos(angle)

    for ray in range(RAYS):
        if ray % 12 == 0:
            pen.polygon([at(ray - 0.55, 0.56), at(ray, 1), at(ray + 0.55, 0.56)], setting.accent)
        else:
            reach = 0.68 + 0.24 * (abs(ray % 12 - 6) / 6) ** 1.6 + 0.17 * (ray % 12 == 6)
            pen.polygon([at(ray - 0.14, 0.56), at(ray, reach), at(ray + 0.14, 0.56)], setting.ink)
    pen.circle(x, y, radius * 0.52, None, Stroke(setting.ink, 1.6))
    pen.circle(x, y, radius * 0.49, setting.tint, Stroke(setting.ink, 0.4))
    pen.icon(setting.theme.emblem, x, y, radius * 0.6, setting.accent, 0.85)


def _masthead(setting: Setting, width: float) -> Slice:
    document, size, em = setting.document, masthead_size(setting), setting.em
    side = size * 1.25
    words = Stack.of(
        setting,
        width - 2 * side - 24,
        [
            (document.label, setting.label(align="center", color=setting.muted), 0),
            (document.title, title_style(setting, size, align="center", color=setting.accent), 4),
            (document.subtitle, setting.style("body", em * 1.05, italic=True, align="center"), 2),
            (document.facts, setting.label(align="center"), 4),
            (document.byline, setting.style("body", em * 0.85, align="center"), 2),
        ],
    )
    height = max(side, words.height) + 24

    def draw(pen: Pen, x: float, y: float) -> None:
        for edge, inward in ((y + 0.7, 3), (y + height - 0.7, -3)):
            pen.rule(x, edge, width, Stroke(setting.ink, 1.3))
            pen.rule(x, edge + inward, width, Stroke(setting.ink, 0.35))
        words.draw(pen, x + side + 12, y + (height - words.height) / 2)
        for middle in (x + side / 2 + 4, x + width - side / 2 - 4):
            pen.circle(middle, y + height / 2, side / 2, None, Stroke(setting.ink, 0.4))
            pen.icon(setting.theme.emblem, middle, y + height / 2, side * 0.56, setting.accent, 1.3)

    return Slice(height, draw)


def _head_rule(setting: Setting, pen: Pen, x: float, y: float, width: float) -> None:
    pen.rule(x, y, width, Stroke(setting.ink, 0.7))
    pen.rule(x, y + 2, width, Stroke(setting.ink, 0.25))


FRAME = Front(_cover, _masthead, _head_rule)
