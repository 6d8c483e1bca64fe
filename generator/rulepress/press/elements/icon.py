"""`icon`: a Lucide icon, as large as its box allows."""

from rulepress.definition.layouts.kinds import Icon
from rulepress.definition.nodes import Scalar
from rulepress.diagnostics import ContentError, did_you_mean
from rulepress.press.elements.pen import Pen
from rulepress.press.elements.placing import draw_content
from rulepress.press.geometry import Box
from rulepress.press.icons import has_icon, icon_names, icon_ops

EMBLEM = "emblem"
"""Stands for the theme's own icon."""


@draw_content.register
def _draw(element: Icon, box: Box, pen: Pen) -> None:
    name = icon_named(pen.scope.plain(element.icon), pen)
    x, y, size, _ = box.centred(box.shorter_side, box.shorter_side)
    color, fill = pen.ink(element.color, box), pen.color(element.icon_fill)
    pen.add(icon_ops(pen.studio.surface, name, x, y, size, color, element.thickness, fill))


def icon_named(typed: Scalar, pen: Pen) -> str:
    if not typed or typed == EMBLEM:
        return pen.studio.theme.emblem
    if not has_icon(name := typed.strip(":").lower()):
        hint = did_you_mean(name, icon_names()) or "the names are Lucide's"
        raise ContentError.at(typed.at, f"no icon called '{name[:40]}'", hint)
    return name
