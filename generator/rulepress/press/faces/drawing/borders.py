"""The fill and the outline that any element's box may have."""

from rulepress.compose.palette import WHITE, contrast
from rulepress.definition.layouts.elements import Element
from rulepress.definition.layouts.lengths import MM
from rulepress.press.faces.drawing.outlines import Outline
from rulepress.press.faces.drawing.pen import FacePen, Ground
from rulepress.press.faces.drawing.shapes import Shape
from rulepress.press.pdf.geometry import Box
from rulepress.press.pdf.operators import paint

LINE_WIDTH = 0.75
LOW_INK_AREA = 30 * MM * MM
"""Low-ink printing leaves out any larger fill, unless it is as thin as a rule."""
LOW_INK_RULE = 1 * MM
FAINT = 1.35


def fill(outline: Outline, box: Box, color: str | None, pen: FacePen) -> None:
    if color is None:
        return
    is_large = box.width * box.height > LOW_INK_AREA and box.shorter_side > LOW_INK_RULE
    is_printed = not (pen.low_ink and is_large)
    if pen.opacity > 0.5:
        pen.plan.grounds.append(Ground(pen.matrix.around(box), color, is_printed))
    if is_printed:
        pen.add(paint(outline.path(box, bled=pen.bled(box)), color))
    elif contrast(color, WHITE) < FAINT:
        pen.add(paint(outline.path(box, bled=pen.bled(box)), WHITE))
    elif pen.plan.trim.margin_around(pen.matrix.around(box)) > MM:
        pen.add(paint(outline.path(box, LINE_WIDTH / 2), WHITE, color, LINE_WIDTH))


def stroke(element: Element, outline: Outline, box: Box, pen: FacePen) -> None:
    """The line lies inside the box, so that a box on the trim keeps its whole line."""
    if pen.color(element.stroke) is None:
        return
    width, dash = line_width(element, pen), dashes(element, pen)
    color = pen.ink(element.stroke, box)
    rounded = bool(outline.segments) or 0 in dash
    pen.add(paint(outline.path(box, width / 2), None, color, width, dash, rounded))
    if element.double:
        inset = width * 1.25 + pen.points(element.double)
        pen.add(paint(outline.path(box, inset), None, color, width / 2, dash, rounded))


def enclose(outline: Outline, box: Box, line: float, pen: FacePen) -> None:
    """Words that are set on this shape are to stay inside it, and clear of its line."""
    is_square = not outline.segments and outline.kind == "rect" and max(outline.radii) <= line
    pen.plan.shapes.append(Shape(box, "" if is_square else outline.path(box, line), pen.matrix))


def line_width(element: Element, pen: FacePen) -> float:
    return pen.type_points(element.stroke_width, LINE_WIDTH)


def dashes(element: Element, pen: FacePen) -> list[float]:
    lengths = [max(0, pen.points(length)) for length in element.dash]
    # A finer pattern looks solid, and takes a viewer very long to draw.
    return lengths if sum(lengths) > 0.5 else []
