"""`line`: a rule through the middle of its box, or from corner to corner."""

from rulepress.definition.layouts.kinds import LineElement
from rulepress.press.faces.drawing.borders import dashes, line_width
from rulepress.press.faces.drawing.pen import FacePen
from rulepress.press.faces.drawing.placing import Extents, content_size, draw_content
from rulepress.press.pdf.geometry import Box
from rulepress.press.pdf.operators import moved, paint, polyline


@content_size.register
def _size(element: LineElement, width: float, height: float, pen: FacePen) -> Extents:
    breadth = line_width(element, pen) * (2 if element.double else 1) + pen.points(element.double)
    return (
        breadth if element.line == "vertical" else None,
        breadth if element.line == "horizontal" else None,
    )


@draw_content.register
def _draw(element: LineElement, box: Box, pen: FacePen) -> None:
    (x, y), bled = box.centre, pen.bled(box)
    rises = (element.line == "rising") != pen.mirrored
    ends = {
        "horizontal": [(bled.x, y), (bled.right, y)],
        "vertical": [(x, bled.top), (x, bled.y)],
    }.get(
        element.line,
        [(box.x, box.y if rises else box.top), (box.right, box.top if rises else box.y)],
    )
    width, dash = line_width(element, pen), dashes(element, pen)
    ops = paint(polyline(ends), None, pen.ink(element.stroke, box), width, dash, 0 in dash)
    if element.double:
        apart = (width + pen.points(element.double)) / 2
        dx, dy = (apart, 0.0) if element.line == "vertical" else (0.0, apart)
        ops = moved(ops, dx, dy) + moved(ops, -dx, -dy)
    pen.add(ops)
