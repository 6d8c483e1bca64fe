"""Text that runs beside a figure or a sidebar."""

from collections import deque
from dataclasses import replace

from rulepress.compose import blocks
from rulepress.compose.blocks import Block, Figure, Sidebar
from rulepress.press.flow import figures
from rulepress.press.flow.columns import Column, stacked
from rulepress.press.flow.slices import Drawing, Slice
from rulepress.press.flow.typesetter import Measure

LEAST_EMS = 11.5
"""Text needs this much room. With less, it goes below."""
TALLEST = 0.75
"""As a share of the column."""

_PROSE = (blocks.Paragraph, blocks.ItemList, blocks.Quote, blocks.Callout)


def with_text_beside(
    block: Figure | Sidebar, following: deque[Block], measure: Measure
) -> list[Slice]:
    """Takes as many of the following blocks as stand beside it."""
    typesetter = measure.typesetter
    width, gap = figures.width_of(block.placing, measure), typesetter.em * 1.1
    spare, at_start = measure.width - width, block.placing.place == "start"
    if spare - gap < LEAST_EMS * typesetter.em or not _goes_beside(following):
        return figures.in_column(block, measure)
    aside = stacked(
        figures.filling(block, measure.narrowed(spare * (not at_start), spare * at_start))
    )
    if aside.height > typesetter.room * TALLEST:
        return figures.in_column(block, measure)
    narrow = measure.narrowed((width + gap) * at_start, (width + gap) * (not at_start))
    # Its top is level with the tops of the letters.
    drop = (typesetter.line - typesetter.em) * 0.7
    depth, text = drop + aside.height + typesetter.em * 0.3, list[Slice]()
    while _goes_beside(following) and _height(text) < depth:
        if isinstance(next_block := following.popleft(), blocks.Paragraph):
            lacking = depth - _height(text) - (text[-1].after if text else 0)
            text += _around(next_block, measure, narrow, lacking)
        else:
            text += measure.cut([next_block], narrow)
    if (lacking := depth - _height(text)) > 0:
        text.append(Slice(lacking, lambda pen, x, y: None, after=typesetter.line * 0.45))
        if text[1:]:
            text[-2].after = 0
    for part, y in Column(text).placed():
        if y + part.height < depth - 0.01:
            part.keeps = part.is_rigid = True
    opening = Slice(0, lambda pen, x, y: aside.drawn(pen, x, y + drop), keeps=True, is_rigid=True)
    opening.inner = tuple((part, y + drop) for part, y in aside.inner)
    opening.before, text[0].before = max(text[0].before, typesetter.line * 0.45), 0
    return [opening, *text]


def _around(block: Block, measure: Measure, narrow: Measure, depth: float) -> list[Slice]:
    """A paragraph whose lines are narrow down to that depth, and then take the whole measure."""
    body, indent = measure.body, measure.width - narrow.width
    count = sum(y < depth for _, y in Column(measure.cut([block], narrow)).placed())
    body = replace(body, indents=(*[indent / body.size] * count, 0))
    lines = measure.cut([block], replace(measure, body=body))
    for line in lines[:count] if narrow.inset == measure.inset else ():
        line.draw = _shifted(line.draw, -indent)
    return lines


def _shifted(draw: Drawing, by: float) -> Drawing:
    return lambda pen, x, y: draw(pen, x + by, y)


def _goes_beside(following: deque[Block]) -> bool:
    first = following[0] if following else None
    if isinstance(first, blocks.Heading):
        return first.level > 2 and len(following) > 1 and isinstance(following[1], _PROSE)
    inside = blocks.walk([first] if first else [])
    return isinstance(first, _PROSE) and all(isinstance(it, _PROSE) for it in inside)


def _height(slices: list[Slice]) -> float:
    return Column(slices).height if slices else 0
