"""`group`: elements placed by their offsets."""

from rulepress.definition.layouts.kinds import GroupElement
from rulepress.press.faces.drawing.pen import FacePen
from rulepress.press.faces.drawing.placing import draw_content, place_freely, shown
from rulepress.press.pdf.geometry import Box


@draw_content.register
def _draw(element: GroupElement, box: Box, pen: FacePen) -> None:
    for child, its_pen in shown(element.children, pen):
        place_freely(child, box, its_pen)
