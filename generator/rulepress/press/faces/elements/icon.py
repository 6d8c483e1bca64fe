"""`icon`: a Lucide icon, as large as its box allows."""

from rulepress.definition.icons import has_icon, icon_names
from rulepress.definition.layouts.kinds import IconElement
from rulepress.diagnostics import unknown_name
from rulepress.files.yaml.nodes import Scalar
from rulepress.press.faces.drawing.pen import FacePen
from rulepress.press.faces.drawing.placing import draw_content
from rulepress.press.pdf.geometry import Box
from rulepress.press.pictures.icons import icon_ops

EMBLEM = "emblem"
"""Stands for the theme's own icon."""


@draw_content.register
def _draw(element: IconElement, box: Box, pen: FacePen) -> None:
    name = icon_named(pen.scope.plain(element.icon), pen)
    x, y, size, _ = box.centred(box.shorter_side, box.shorter_side)
    color, fill = pen.ink(element.color, box), pen.color(element.icon_fill)
    pen.add(icon_ops(pen.resources.surface, name, x, y, size, color, element.thickness, fill))


def icon_named(typed: Scalar, pen: FacePen) -> str:
    if not typed or typed == EMBLEM:
        return pen.resources.theme.emblem
    if not has_icon(name := typed.strip(":").lower()):
        raise unknown_name(typed.at, "icon", name, icon_names(), "the names are Lucide's")
    return name
