"""Headings in each treatment, and the list of them that is the contents."""

from dataclasses import replace

from rulepress.compose.blocks import Contents, Heading, plain_text
from rulepress.press.flow.pen import LineStyle, PagePen
from rulepress.press.flow.slices import Slice, kept_whole, spaced, tagged
from rulepress.press.flow.typesetter import Measure, Typesetter
from rulepress.press.pdf.tags import Tag
from rulepress.typeset.text import TextStyle


def heading(block: Heading, measure: Measure) -> list[Slice]:
    typesetter = measure.typesetter
    if block.level == 1:
        part = _CHAPTERS[typesetter.theme.treatments.headings](block, measure)
        part.before, part.after = typesetter.line * 1.6, typesetter.line * 0.6
    else:
        part = _section(block, measure)
        part.before = typesetter.line * (1 if block.level == 2 else 0.75)
        part.after = typesetter.em * 0.3
    part.keeps, part.heading = True, block
    return tagged([part], Tag("H", level=block.level))


def _chapter_style(typesetter: Typesetter, **changes: object) -> TextStyle:
    size = typesetter.theme.sizes.chapter * typesetter.scale
    return typesetter.style("display", size, leading=typesetter.tight, **changes)


def _ruled(block: Heading, measure: Measure) -> Slice:
    typesetter = measure.typesetter
    words = _run_in(block, measure, _chapter_style(typesetter))

    def draw(pen: PagePen, x: float, y: float) -> None:
        words.draw(pen, x, y)
        below = y + words.height + 3
        pen.rule(x + measure.inset, below, measure.width, LineStyle(typesetter.accent, 1))

    return Slice(words.height + 4, draw)


def _centered(block: Heading, measure: Measure) -> Slice:
    typesetter = measure.typesetter
    style = _chapter_style(typesetter, align="center", color=typesetter.accent)
    words = typesetter.evened(block.text, style, measure.width, block.origin)
    small = replace(style, size=style.size * 0.72, color=typesetter.ink)
    number = typesetter.set(block.number, small, measure.width, block.origin)
    above = number.height + 2 if block.number else style.size + 4 if block.icon else 0

    def draw(pen: PagePen, x: float, y: float) -> None:
        x += measure.inset
        middle = x + measure.width / 2
        if block.number:
            pen.text(number, x, y)
        elif block.icon:
            pen.icon(block.icon, middle, y + style.size / 2, style.size, typesetter.ink, 1.3)
        pen.text(words, x, y + above)
        typesetter.flourish(pen, middle, y + above + words.height + 5, min(measure.width, 170))

    return Slice(above + words.height + 10, draw)


def _boxed(block: Heading, measure: Measure) -> Slice:
    typesetter = measure.typesetter
    style = _chapter_style(typesetter)
    padding = style.size * 0.3
    side = style.size * style.leading + 2 * padding
    digits = replace(style, color=typesetter.paper, align="center")
    tab = max(side, typesetter.unwrapped_width(block.number, digits) + 2 * padding)
    tab = tab if block.number or block.icon else padding
    number = typesetter.set(block.number, digits, tab + 1, block.origin)
    start = tab + padding * 1.5
    room = measure.width - start - padding
    words = typesetter.set(block.text, style, room, block.origin, least=0.6)
    height = max(side, words.height + 2 * padding)

    def draw(pen: PagePen, x: float, y: float) -> None:
        x += measure.inset
        pen.box((x, y, tab, height), typesetter.ink)
        pen.box((x + 0.6, y, measure.width - 1.2, height), stroke=typesetter.ink_line(1.2))
        if block.number:
            pen.text(number, x, y + (height - number.height) / 2)
        elif block.icon:
            pen.icon(block.icon, x + tab / 2, y + height / 2, style.size, typesetter.paper)
        pen.text(words, x + start, y + (height - words.height) / 2)

    return Slice(height, draw)


_CHAPTERS = {"ruled": _ruled, "centered": _centered, "boxed": _boxed}


def _section(block: Heading, measure: Measure) -> Slice:
    typesetter = measure.typesetter
    treatment = typesetter.theme.treatments.headings
    if block.level > 2:
        size, italic = typesetter.em * 1.02, treatment == "centered"
        style = typesetter.style("heading", size, leading=typesetter.tight, italic=italic)
        return _run_in(block, measure, style)
    size = typesetter.theme.sizes.section * typesetter.scale
    color = typesetter.accent if treatment == "ruled" else typesetter.ink
    style = typesetter.style("heading", size, leading=typesetter.tight, color=color)
    return _run_in(block, measure, style, trailing_rule=treatment == "boxed")


def _run_in(
    block: Heading, measure: Measure, style: TextStyle, *, trailing_rule: bool = False
) -> Slice:
    """The icon and the number hang before the words."""
    typesetter = measure.typesetter
    digits = replace(style, color=typesetter.accent, features=("lnum",))
    icon_width = style.size * 1.25 if block.icon else 0
    number_width = typesetter.unwrapped_width(block.number, digits) + style.size * 0.45
    indent = icon_width + (number_width if block.number else 0)
    number = typesetter.set(block.number, digits, number_width, block.origin)
    unstubbed = replace(style, rag=0)
    words = typesetter.set(block.text, unstubbed, measure.width - indent, block.origin, least=0.6)
    first = words.paragraph.lines[0].height if words.paragraph.lines else style.size

    def draw(pen: PagePen, x: float, y: float) -> None:
        x += measure.inset
        if block.icon:
            size = style.size * 0.92
            pen.icon(block.icon, x + size / 2, y + first / 2, size, typesetter.accent)
        pen.text(number, x + icon_width, y + words.baseline - number.baseline)
        pen.text(words, x + indent, y)
        end = indent + words.used + style.size * 0.5
        if trailing_rule and len(words.paragraph.lines) == 1 and end < measure.width - 10:
            pen.rule(x + end, y + first / 2, measure.width - end, typesetter.ink_line(0.6))

    return Slice(max(words.height, first), draw)


def contents(block: Contents, measure: Measure) -> list[Slice]:
    typesetter = measure.typesetter
    listed = block.listed(typesetter.document)
    top = min((entry.level for entry in listed), default=1)
    numbers = (typesetter.unwrapped_width(entry.number, typesetter.body) for entry in listed)
    indent = max(numbers, default=0)
    indent += typesetter.em * 0.7 if indent else 0
    slices = [_entry(entry, entry.level - top, indent, measure) for entry in listed]
    for part, entry, following in zip(slices, listed, listed[1:], strict=False):
        part.keeps = following.level > entry.level
    if all(entry.level == top for entry in listed):
        for part in slices:
            part.before = 0
    slices = kept_whole(tagged(slices, Tag("TOC")), typesetter.room / 3)
    return spaced(slices, typesetter.line * 0.5, typesetter.line)


def _entry(entry: Heading, depth: int, indent: float, measure: Measure) -> Slice:
    typesetter = measure.typesetter
    style = replace(typesetter.body, weight=400 if depth else 700)
    digits = replace(style, color=typesetter.accent, features=("lnum", "tnum"))
    folio_width = typesetter.unwrapped_width("0000", digits)
    start = indent + depth * typesetter.em * (0 if indent and depth == 1 else 1)
    number = typesetter.set(entry.number, digits, indent + typesetter.em, entry.origin)
    words = typesetter.set(entry.text, style, measure.width - start - folio_width, entry.origin)
    height = max(words.height, typesetter.line)

    def draw(pen: PagePen, x: float, y: float) -> None:
        x += measure.inset
        page = str(pen.pages.get(entry.anchor, ""))
        folio = typesetter.set(page, replace(digits, align="end"), measure.width)
        pen.text(number, x, y + words.baseline - number.baseline)
        pen.text(words, x + start, y)
        pen.text(folio, x, y + words.last_baseline - folio.baseline)
        last = words.paragraph.lines[-1].width if words.paragraph.lines else 0
        near, far = x + start + last + typesetter.em * 0.4, x + measure.width - folio_width * 0.6
        if near < far:
            # From the far end, so that the dots of all entries line up.
            dots = LineStyle(typesetter.muted, 0.8, (0, 3.5))
            pen.rule(far, y + words.last_baseline - 0.5, near - far, dots)
        if page:
            pen.link((x, y, measure.width, height), f"#{entry.anchor}", plain_text(entry.text))

    tags = (Tag("TOCI"), Tag("Link"))
    return Slice(height, draw, before=0 if depth else typesetter.line * 0.35, tags=tags)
