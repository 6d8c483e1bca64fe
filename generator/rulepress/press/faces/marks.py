"""Numbers beside a face, each with a line to one of its fields."""

from collections.abc import Iterator, Sequence

from rulepress.compose.pieces.drawn import DrawnFace
from rulepress.definition.layouts.elements import Element
from rulepress.definition.layouts.kinds import TextElement
from rulepress.press.faces.context import FaceContext
from rulepress.press.faces.drawing.pen import FacePen
from rulepress.press.faces.elements.text import words_in
from rulepress.press.pdf.geometry import Box
from rulepress.press.pdf.operators import contrasting, ellipse, paint, polyline
from rulepress.press.pdf.surface import Surface
from rulepress.press.text.paragraphs import paragraph_ops, set_paragraph
from rulepress.press.text.type_styles import role_style

SPACING = 2.3
"""From one number's centre to the next, in radii."""
OFF_CENTRE = 0.08
"""A field whose middle is nearer to the face's than this share may be reached from either side."""


def field_box(name: str, drawn: Sequence[tuple[Element, Box, FacePen]]) -> Box | None:
    """Where a field shows: in the first element that has it as content, or else depends on it."""
    for as_content in (True, False):
        for element, box, pen in drawn:
            content = getattr(getattr(element, element.key, None), "placeholders", ())
            if any(
                it.name == name for it in (content if as_content else element.own_placeholders())
            ):
                inked = words_in(element, box, pen) if isinstance(element, TextElement) else box
                return pen.matrix.around(inked)
    return None


def mark_ops(surface: Surface, drawn: DrawnFace, boxes: Sequence[Box], context: FaceContext) -> str:
    """From the face's lower left corner."""
    radius, (width, _) = drawn.mark_radius, drawn.face.size
    color, ops = context.theme.colors["accent"], ""
    look = {"weight": 700, "color": contrasting(color), "features": ("lnum",), "align": "center"}
    style = role_style(context.theme, "body", radius * 1.35, language=context.language, **look)
    for number, is_left, y in _places(drawn, boxes, context.rtl):
        box, outwards = boxes[number - 1], -1 if is_left else 1
        x = radius - drawn.margin if is_left else width + drawn.margin - radius
        near = (box.x if is_left else box.right) + outwards * radius * 0.55
        reach = max(0, box.height / 2 - radius * 0.5)
        level = min(max(y, box.centre[1] - reach), box.centre[1] + reach)
        end = min(max(near, radius / 2), width - radius / 2), level
        # It stays clear of the field whose own number has the place beside it.
        line = polyline([(x, y), (end[0] + outwards * abs(y - level), y), end])
        # A pale edge keeps the line visible on dark art.
        ops += paint(line, None, "#ffffff", radius * 0.2) + paint(line, None, color, radius * 0.09)
        ops += paint(ellipse(*end, radius * 0.22), color, "#ffffff", radius * 0.06)
        ops += paint(ellipse(x, y, radius * 0.98), color)
        digits = set_paragraph(str(number), style, 2 * radius)
        top = y - style.size * 0.33 + digits.lines[0].baseline
        ops += paragraph_ops(surface, digits, x - radius, top)
    return ops


def _places(drawn: DrawnFace, boxes: Sequence[Box], rtl: bool) -> Iterator[tuple[int, bool, float]]:
    """Each number, whether it goes on the left, and its height. The outermost choose first."""
    (width, height), step = drawn.face.size, drawn.mark_radius * SPACING
    taken: dict[bool, list[float]] = {not rtl: [], rtl: []}
    for number, box in sorted(
        enumerate(boxes, 1), key=lambda it: min(it[1].x, width - it[1].right)
    ):
        x, level = box.centre
        sides = list(taken) if abs(x / width - 0.5) < OFF_CENTRE else [x < width / 2]
        level = min(max(level, step / 2), height - step / 2)
        heights = (
            level + way * count * step / 2 for count in range(2 * len(boxes)) for way in (-1, 1)
        )
        places = (
            (side, y) for y in heights for side in sides if step / 2 <= y <= height - step / 2
        )
        free = (it for it in places if all(abs(it[1] - y) >= step - 0.01 for y in taken[it[0]]))
        is_left, y = next(free, (sides[0], level))
        taken[is_left].append(y)
        yield number, is_left, y
