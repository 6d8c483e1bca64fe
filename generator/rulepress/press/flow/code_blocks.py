"""Code and diagrams made of letters: a fixed-width font, and lines that stay whole if they can."""

from dataclasses import replace

from rulepress.compose.blocks import CodeBlock
from rulepress.press.flow.pen import PagePen
from rulepress.press.flow.prose import lines
from rulepress.press.flow.slices import Frame, Slice, framed, kept_whole, spaced, tagged
from rulepress.press.flow.typesetter import Measure
from rulepress.press.pdf.tags import Tag
from rulepress.typeset.text import TextStyle

UNBROKEN_LINES = 16
LEAST_IN_COLUMN = 0.8
LEAST = 0.68
"""How far its type shrinks before it spans the page, and before its lines wrap."""


def code_block(block: CodeBlock, measure: Measure) -> list[Slice]:
    typesetter, inner, style = measure.typesetter, _inside(measure), _style(measure)
    scale = _scale_to_fit(block, measure)
    style = replace(style, size=style.size * max(LEAST, scale))
    width = inner.width if scale < LEAST else inner.width + 0.01
    text = typesetter.set(block.text, style, width, block.origin)

    def draw(pen: PagePen, x: float, y: float, height: float) -> None:
        pen.box((x + measure.inset, y, measure.width, height), typesetter.tint)

    padding, space = typesetter.em * 0.45, typesetter.line * 0.5
    slices = framed(lines(text, inner.inset), Frame(padding, padding, draw))
    tagged(slices, Tag("P"), Tag("Code"))
    return spaced(kept_whole(slices, UNBROKEN_LINES * typesetter.line), space, space)


def is_cramped(block: CodeBlock, measure: Measure) -> bool:
    return _scale_to_fit(block, measure) < LEAST_IN_COLUMN


def _scale_to_fit(block: CodeBlock, measure: Measure) -> float:
    widest = measure.typesetter.unwrapped_width(block.text, _style(measure))
    return min(1, _inside(measure).width / max(widest, 1))


def _inside(measure: Measure) -> Measure:
    return measure.narrowed(measure.typesetter.em * 0.6, measure.typesetter.em * 0.6)


def _style(measure: Measure) -> TextStyle:
    """A diagram runs from the left in any language. Spaces alone line it up."""
    style = measure.typesetter.style("mono", measure.typesetter.em * 0.85, leading=1.25)
    return replace(style, direction="ltr", tracking=0, uppercase=False, features=("-liga", "-calt"))
