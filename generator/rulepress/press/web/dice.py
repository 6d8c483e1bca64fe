"""A die as a small SVG."""

from html import escape

from rulepress.compose.inline import DieFigure
from rulepress.compose.spoken import description
from rulepress.definition.icons import has_icon
from rulepress.files.pictures.reading import small_data_address
from rulepress.press.pdf.operators import contrasting
from rulepress.press.text.die_shapes import DieShape, pips_of, shape_of
from rulepress.press.web.svg_parts import css_color, icon_shapes

SIDE = 22
"""Of a cube, in a drawing that is 24 high."""
LETTERS = 16
WORDS = 13


def die_svg(die: DieFigure) -> str:
    shape, ink = shape_of(die), contrasting(die.color)
    side = SIDE * 0.72 * shape.scale
    top = SIDE * shape.drop - side / 2
    box = f'x="{-side / 2:.1f}" y="{top:.1f}" width="{side:.1f}" height="{side:.1f}"'
    if die.picture:
        marks = f'<image {box} href="{small_data_address(die.picture.data, 0)}"/>'
    elif has_icon(die.icon):
        strokes = icon_shapes(die.icon)
        look = 'stroke-width="2.4" stroke-linecap="round" stroke-linejoin="round" fill="none"'
        marks = f'<svg {box} viewBox="0 0 24 24" stroke="{ink}" {look}>{strokes}</svg>'
    elif pips := pips_of(die):
        marks = "".join(f'<circle cx="{6 * x}" cy="{-6 * y}" r="2.3"/>' for x, y in pips)
    else:
        # Only the browser knows how wide the letters are, so they are fitted to a guess.
        ems = sum(1 if ord(it) > 0x2E80 else 0.56 for it in die.lettering)
        size = (WORDS if die.is_worded else LETTERS) * shape.scale
        shape = shape.holding(ems * size / SIDE + 0.12) if die.is_worded else shape
        size = min(size, SIDE * shape.room / (ems or 1))
        place = f'y="{SIDE * shape.drop:.1f}" font-size="{size:.1f}"'
        marks = f"<text {place}>{escape(die.lettering)}</text>"
    width = SIDE * shape.width + 2
    return (
        f'<svg class="die" viewBox="{-width / 2:.1f} -12 {width:.1f} 24" role="img" '
        f'aria-label="{escape(description(die))}" fill="{ink}" overflow="visible" '
        f'style="width:{1.25 * width / 24:.2f}em">{_outline(shape, die.color)}{marks}</svg>'
    )


def _outline(shape: DieShape, color: str) -> str:
    look = f'fill="{css_color(color)}" stroke="#1a1a1a" stroke-width="1.3" stroke-linejoin="round"'
    if shape.corners:
        points = " ".join(f"{SIDE * x:.1f},{-SIDE * y:.1f}" for x, y in shape.corners)
        return f'<polygon points="{points}" {look}/>'
    width, radius = SIDE * shape.width, SIDE * shape.radius
    size = f'width="{width:.1f}" height="{SIDE}" rx="{radius:.1f}"'
    return f'<rect x="{-width / 2:.1f}" y="{-SIDE // 2}" {size} {look}/>'
