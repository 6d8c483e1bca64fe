"""`write_in`: ruled lines for a pencil, which are text fields on screen."""

from dataclasses import replace

from rulepress.compose.pieces.field_lists import with_bullets
from rulepress.compose.pieces.field_values import plain_of, words_of
from rulepress.compose.pieces.fields import Field
from rulepress.compose.pieces.offsets import SLACK
from rulepress.definition.layouts.kinds import WriteInElement
from rulepress.definition.layouts.lengths import MM
from rulepress.press.faces.drawing.lettering import Lettering, TextBox
from rulepress.press.faces.drawing.pen import FacePen
from rulepress.press.faces.drawing.placing import Extents, content_size, draw_content
from rulepress.press.pdf.form_fields import Widget
from rulepress.press.pdf.geometry import Box
from rulepress.press.pdf.operators import paint, polyline

SPACING = 8 * MM
CLOSEST = 2 * MM
INDENT = 2
SIZE = 11


@content_size.register
def _size(element: WriteInElement, width: float, height: float, pen: FacePen) -> Extents:
    return None, element.lines * _spacing(element, pen) if element.lines else None


@draw_content.register
def _draw(element: WriteInElement, box: Box, pen: FacePen) -> None:
    count = element.lines
    if count is None:
        count = max(1, int((box.height + SLACK) / _spacing(element, pen)))
    step = box.height / max(1, count)
    pen.too_large(
        element.at, f"the field '{element.write_in}'", count * CLOSEST - box.height, "tall"
    )
    rows = [box.part(0, line * step, box.width, step, False) for line in range(count)]
    rules = "".join(polyline([(row.x, row.y), (row.right, row.y)]) for row in rows)
    color = pen.ink(element.rule_color, box, "muted")
    width, dash = (0.9, (0, 2.6)) if element.dotted else (0.5, ())
    pen.add(paint(rules, None, color, width, dash, element.dotted))

    lettering = Lettering.of(element, pen, size=SIZE, color=pen.ink(element.color, box))
    blank = Widget(element.write_in, box, style=lettering.style, multiline=count != 1)
    if element.value and not pen.scope.is_blank(element.value):
        found = pen.scope.value(element.value)
        words = with_bullets(words_of(found))
        if count != 1:
            leading = step / lettering.style.size if count else element.leading
            lettering = replace(lettering.styled(leading=leading), valign="top")
        if count > 1:  # Smaller type would leave the lines.
            lettering = replace(lettering, min_size=lettering.style.size)
            # So would the lines of a script that is given more room than others.
            pitch = max((line.height for line in lettering.set(words).lines), default=step)
            lettering = lettering.styled(leading=lettering.style.leading * step / pitch)
        frame = TextBox(lettering, box.padded(0, INDENT, 0, INDENT), pen, element.write_in)
        ops, _ = frame.ops(words, found, pen.face, pen.plan.faults)
        # With no extent, they cannot be taken for another field's label.
        pen.note_words(box.centred(0, 0), lambda _: [words])
        if element.fillable:
            # As a plain tuple, a translated fact gives its translation.
            typed = plain_of(Field(words if isinstance(words, str) else (*words,), found.at))
            pen.add_widget(replace(blank, appearance=ops, value=typed))
        else:
            pen.add(ops)
    elif element.fillable:
        # A viewer spaces lines as it likes, so each ruled line is a field of its own.
        for row in rows or [box]:
            pen.add_widget(replace(blank, box=row, multiline=not rows))


def _spacing(element: WriteInElement, pen: FacePen) -> float:
    return max(CLOSEST, pen.points(element.spacing, default=SPACING))
