"""One sheet that shows how far a printer puts the back from the front."""

from dataclasses import replace

from rulepress.definition.layouts.lengths import MM
from rulepress.press.imposition.guides import GuideLine
from rulepress.press.imposition.marks import lines
from rulepress.press.imposition.options import PAPERS, PrintOptions
from rulepress.press.pdf.operators import paint
from rulepress.press.pdf.surface import Surface
from rulepress.press.text.paragraphs import paragraph_ops, set_paragraph
from rulepress.typeset.catalogue import typeface
from rulepress.typeset.text import TextStyle

BLACK = "#000000"
ARM = 80 * MM
TEXT_LEFT = 22 * MM
# Each half millimetre up to five has a tick of its own, set further along the arm than the last.
HALF_MILLIMETRES = range(-10, 11)
TICK = 6 * MM
TITLE = "Line up the backs"
STEPS = """\
1. Print both sides of this sheet at 100%, just as you will print your cards.
2. Hold it against a light, with the side that has numbers towards you and upright.
3. In ladder X, find the tick that lies right on a line of the cross. Do the same in ladder Y.
4. Print with their two numbers, X first. For example: --back-offset 1.5,-0.5"""


def calibration_sheet(options: PrintOptions) -> bytes:
    """A cross on the front. On the back, the ticks that the cross runs through give the offset."""
    width, height = PAPERS[options.paper]
    surface = Surface(title=TITLE, duplex=options.flip or "long")
    body = TextStyle(typeface("Source Sans 3"), size=10.5)

    surface.begin_page(width, height)
    x, y = width / 2, height / 2
    cross = [GuideLine(x - ARM, y, x + ARM, y), GuideLine(x, y - ARM, x, y + ARM)]
    surface.add(paint(lines(cross, height), stroke=BLACK, width=0.6))
    top = height - 15 * MM
    for text, style in ((TITLE, replace(body, size=18, weight=700)), (STEPS, body)):
        paragraph = set_paragraph(text, style, width - 2 * TEXT_LEFT, top - y - ARM, min_size=8)
        surface.add(paragraph_ops(surface, paragraph, TEXT_LEFT, top))
        top -= paragraph.height + 2 * MM
    surface.end_page()

    surface.begin_page(width, height)
    surface.add(_ladders(surface, replace(body, size=7.5, direction="ltr"), width, height))
    surface.end_page()
    return surface.finish()


def _ladders(surface: Surface, style: TextStyle, width: float, height: float) -> str:
    def centred(text: str, x: float, y: float, style: TextStyle = style) -> str:
        line = set_paragraph(text, style)
        return paragraph_ops(surface, line, x - line.width / 2, height - y + line.height / 2)

    x, y = width / 2, height / 2
    bold = replace(style, size=16, weight=700)
    ops = centred("X", x, y + ARM + 4 * MM, bold) + centred("Y", x + ARM + 4 * MM, y, bold)
    ticks = []
    for step in HALF_MILLIMETRES:
        offset = step / 2 * MM
        side = 1 if step >= 0 else -1
        # The ladders leave the middle clear, where they would cross.
        along = (step + 2 * side) * TICK
        ticks.append(GuideLine(x + offset, y + along - TICK / 2, x + offset, y + along + TICK / 2))
        ticks.append(GuideLine(x + along - TICK / 2, y + offset, x + along + TICK / 2, y + offset))
        ops += centred(f"{step / 2:g}", x + offset + side * 4 * MM, y + along)
        ops += centred(f"{step / 2:g}", x + along, y + offset + side * 3 * MM)
    return ops + paint(lines(ticks, height), stroke=BLACK, width=0.5)
