"""Callouts. The kind chooses the line and the fill; the theme chooses where the lines go."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from rulepress.compose.blocks import CALLOUT_ICONS, Callout, CalloutKind, CardRow, plain_text
from rulepress.compose.inline import RichText, Span
from rulepress.press.flow.pen import Area, LineStyle, PagePen
from rulepress.press.flow.slices import Frame, Slice, framed, kept_whole, overlaid, spaced, tagged
from rulepress.press.flow.typesetter import Measure
from rulepress.press.pdf.geometry import Point
from rulepress.press.pdf.tags import Tag

UNBROKEN_LINES = 11
UNBROKEN_WITH_CARDS = 0.55
"""As a share of the column."""
SEQUELS: tuple[CalloutKind, ...] = ("example", "ruling", "house-rule")
"""These speak of the rule above them."""


@dataclass(frozen=True, slots=True)
class CalloutStyle:
    """No two kinds differ by colour alone."""

    color: str
    width: float
    dash: tuple[float, ...] = ()
    doubled: bool = False
    tinted: bool = False


STYLES: dict[CalloutKind, CalloutStyle] = {
    "ruling": CalloutStyle("accent", 0.9),
    "house-rule": CalloutStyle("ink", 0.9, dash=(4, 2.5)),
    "example": CalloutStyle("muted", 0, tinted=True),
    "note": CalloutStyle("muted", 1, dash=(0, 2.6)),
    "warning": CalloutStyle("accent", 2.2, tinted=True),
    "aloud": CalloutStyle("ink", 0.45, doubled=True),
}


def callout(block: Callout, measure: Measure) -> list[Slice]:
    typesetter, style = measure.typesetter, STYLES[block.kind]
    treatment = typesetter.theme.treatments.callouts
    padding = typesetter.em * 0.75
    is_open = treatment == "bars" and not style.tinted
    indent = padding * (1.3 if treatment == "bars" else 1)
    if block.kind == "aloud":
        body = replace(typesetter.body, italic=True)
    else:
        body = replace(typesetter.body, size=typesetter.em * 0.95)
    inner = replace(measure.narrowed(indent, 0 if is_open else padding), body=body, list_depth=0)
    if block.title:
        title = _title(block, block.title, inner)
        if block.kind in SEQUELS and measure.subject:
            title.draw_stranded = partial(_draw_with_subject, block, title, inner)
        slices = [*tagged([title], Tag("P")), *measure.cut(block.blocks, inner)]
    else:
        slices = _beside_icon(block, inner)

    def draw(pen: PagePen, x: float, y: float, height: float) -> None:
        area = (x + measure.inset, y, measure.width, height)
        if style.tinted:
            pen.box(area, typesetter.tint)
        width = style.width * (2 if treatment == "bars" else 1)
        stroke = LineStyle(typesetter.theme.colors[style.color], width, style.dash)
        if treatment == "bars" and style.dash:
            stroke = replace(stroke, dash=tuple(length * 1.4 for length in style.dash))
        for inset in (width / 2, width * 1.5 + 1.3)[: 1 + style.doubled] if width else ():
            pen.lines(_edges(treatment, area, inset), stroke)

    vertical = typesetter.em * (0.15 if is_open else 0.6)
    frame = Frame(vertical + (0 if is_open else 1), vertical, draw)
    has_cards = any(isinstance(it, CardRow) for it in block.blocks)
    most = UNBROKEN_WITH_CARDS * typesetter.room if has_cards else UNBROKEN_LINES * typesetter.line
    slices = kept_whole(framed(tagged(slices, Tag("Div")), frame), most)
    for first in slices[:1]:
        first.is_sequel = block.kind in SEQUELS
    return spaced(slices, typesetter.line * 0.7, typesetter.line * 0.7)


def _edges(treatment: str, area: Area, inset: float) -> Iterator[list[Point]]:
    x, y, width, height = area
    start, end, top, bottom = x + inset, x + width - inset, y + inset, y + height - inset
    if treatment == "bars":
        yield [(start, y), (start, y + height)]
    elif treatment == "rules":
        yield [(x, top), (x + width, top)]
        yield [(x, bottom), (x + width, bottom)]
    else:
        corners = [(start, top), (end, top), (end, bottom), (start, bottom)]
        yield [*corners, (start, top), (start + 1, top)]


def _color(block: Callout, measure: Measure) -> str:
    typesetter = measure.typesetter
    return typesetter.accent if STYLES[block.kind].color == "accent" else typesetter.ink


def _draw_with_subject(
    block: Callout, plain: Slice, measure: Measure, pen: PagePen, x: float, y: float
) -> None:
    """Parted from its rule, a box names it, if the line has room."""
    longer = _title(block, (*block.title, Span(f" · {plain_text(measure.subject)}")), measure)
    # Other letters may make one line a little taller.
    (longer if longer.height < 1.4 * plain.height else plain).draw(pen, x, y)


def _title(block: Callout, text: RichText, measure: Measure) -> Slice:
    typesetter, color = measure.typesetter, _color(block, measure)
    treatment = typesetter.theme.treatments.callouts
    size = typesetter.label_size * 1.25
    border = typesetter.em * 0.28 if treatment == "stamps" else 0
    indent = size * 1.4
    room = measure.width - indent - 3 * border
    words = typesetter.set(text, typesetter.label(color=color), room, block.origin)
    first = words.paragraph.lines[0].height
    used = indent + words.used + 3 * border
    start = measure.inset + ((measure.width - used) / 2 if treatment == "rules" else 0)
    height = words.height + 2 * border

    def draw(pen: PagePen, x: float, y: float) -> None:
        x += start
        is_short = len(words.paragraph.lines) == 1
        with pen.turned(1.2 if border and is_short else 0, x + used / 2, y + height / 2):
            if border:
                pen.box((x, y, used, height), stroke=LineStyle(color, 0.9), radius=1.8)
            x, y = x + border * 1.4, y + border
            pen.icon(CALLOUT_ICONS[block.kind], x + size / 2, y + first / 2, size, color)
            pen.text(words, x + indent, y)

    return Slice(height, draw, after=typesetter.em * 0.25 + border * 0.6, keeps=bool(block.blocks))


def _beside_icon(block: Callout, measure: Measure) -> list[Slice]:
    typesetter = measure.typesetter
    size = typesetter.em * 1.05
    slices = measure.cut(block.blocks, measure.narrowed(size * 1.5))

    def draw(pen: PagePen, x: float, y: float) -> None:
        x, y = x + measure.inset, y + (slices[0].baseline or typesetter.em) - typesetter.em * 0.32
        pen.icon(CALLOUT_ICONS[block.kind], x + size / 2, y, size, _color(block, measure))

    if slices:
        slices[0].draw = overlaid(draw, slices[0].draw)
    return slices
