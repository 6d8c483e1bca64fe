"""`check_box`: a box to tick, on paper or on screen."""

from rulepress.definition.layouts.kinds import CheckBoxElement
from rulepress.press.faces.drawing.borders import line_width
from rulepress.press.faces.drawing.outlines import outline_of
from rulepress.press.faces.drawing.pen import FacePen
from rulepress.press.faces.drawing.placing import draw_content
from rulepress.press.pdf.form_fields import Widget
from rulepress.press.pdf.geometry import Box
from rulepress.press.pdf.operators import paint, polyline

_TICK = ((0.22, 0.5), (0.43, 0.27), (0.8, 0.76))


@draw_content.register
def _draw(element: CheckBoxElement, box: Box, pen: FacePen) -> None:
    ink = pen.ink(None, box)
    if element.stroke is None:
        width = line_width(element, pen)
        pen.add(paint(outline_of(element, box, pen).path(box, width / 2), None, ink, width))
    tick = polyline((box.x + x * box.width, box.y + y * box.height) for x, y in _TICK)
    appearance = paint(tick, None, ink, box.shorter_side / 8, rounded=True)
    checked = element.checked is not None and pen.scope.says_yes(element.checked)
    pen.add_widget(Widget(element.check_box, box, appearance, checked=checked))
