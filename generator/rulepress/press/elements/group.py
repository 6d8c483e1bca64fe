"""`group`: elements placed by their offsets."""

from rulepress.definition.layouts.kinds import Group
from rulepress.press.elements.pen import Pen
from rulepress.press.elements.placing import draw_content, place_freely, shown
from rulepress.press.geometry import Box


@draw_content.register
def _draw(element: Group, box: Box, pen: Pen) -> None:
    for child, its_pen in shown(element.children, pen):
        place_freely(child, box, its_pen)
