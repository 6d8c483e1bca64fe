"""Which blocks span the page: those too wide for a column, and what introduces them."""

from collections.abc import Sequence

from rulepress.compose import blocks
from rulepress.compose.blocks import Block
from rulepress.press.flow import (
    code_blocks,
    tables,
)
from rulepress.press.flow.typesetter import Measure

CAPTION_LINES = 4


def spanning(stretch: Sequence[Block], column: Measure) -> set[int]:
    """Their places in the stretch."""
    spans: set[int] = set()
    for at in reversed(range(len(stretch))):
        block = stretch[at]
        leads_on = at + 1 in spans and _introduces(block, stretch[at + 1], column)
        if leads_on or _is_cramped(block, column):
            spans.add(at)
    return spans


def _introduces(block: Block, following: Block, column: Measure) -> bool:
    if not isinstance(block, blocks.Paragraph):
        return isinstance(block, blocks.Heading | blocks.Divider)
    length = column.typesetter.widths(block.text, column.body)[1]
    return length < CAPTION_LINES * column.width and _is_cramped(following, column)


def _is_cramped(block: Block, measure: Measure) -> bool:
    if isinstance(block, blocks.Table):
        return tables.is_cramped(block, measure)
    if isinstance(block, blocks.CodeBlock):
        return code_blocks.is_cramped(block, measure)
    if isinstance(block, blocks.Figure | blocks.Sidebar) and block.placing.place != "here":
        return block.placing.place == "wide"
    wide = (it for it in blocks.walk([block]) if isinstance(it, blocks.Table | blocks.CodeBlock))
    return any(_is_cramped(it, measure.narrowed(2 * measure.typesetter.em)) for it in wide)
