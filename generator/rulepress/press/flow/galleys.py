"""Each kind of block, and what cuts it into slices."""

from collections.abc import Callable, Mapping, Sequence
from itertools import groupby
from typing import Any

from rulepress.compose import blocks
from rulepress.compose.blocks import Block
from rulepress.press.flow import (
    callouts,
    card_rows,
    code_blocks,
    headings,
    illustrations,
    prose,
    tables,
)
from rulepress.press.flow.columns import Galley
from rulepress.press.flow.slices import Slice
from rulepress.press.flow.typesetter import Measure, Typesetter

CAPTION_LINES = 4
CUTTERS: Mapping[type, Callable[[Any, Measure], list[Slice]]] = {
    blocks.Heading: headings.heading,
    blocks.Contents: headings.contents,
    blocks.Paragraph: prose.paragraph,
    blocks.CodeBlock: code_blocks.code_block,
    blocks.ItemList: prose.item_list,
    blocks.Quote: prose.quote,
    blocks.Divider: prose.divider,
    blocks.Table: tables.table,
    blocks.Callout: callouts.callout,
    blocks.Picture: illustrations.picture,
    blocks.CardRow: card_rows.card_row,
    blocks.Chart: illustrations.chart,
}


def galleys(
    typesetter: Typesetter, column_width: Callable[[int], float], most_columns: int
) -> list[Galley | None]:
    """One galley for each stretch with one number of columns, and None for each page break."""

    def measure(count: int) -> Measure:
        return Measure(typesetter, 0, column_width(count), typesetter.body, cut)

    made: list[Galley | None] = []
    count = min(typesetter.document.columns, most_columns)
    stretch: list[Block] = []
    for block in (*typesetter.document.blocks, None):
        if block is not None and not isinstance(block, blocks.Columns | blocks.PageBreak):
            stretch.append(block)
            continue
        spans = _spanning(stretch, measure(count)) if count > 1 else set()
        for is_wide, run in groupby(enumerate(stretch), key=lambda it: it[0] in spans):
            columns = 1 if is_wide else count
            made.append(Galley(cut([it for _, it in run], measure(columns)), columns))
        stretch = []
        if isinstance(block, blocks.Columns):
            count = min(block.count, most_columns)
        elif block is not None:
            made.append(None)
    return made


def _spanning(stretch: Sequence[Block], column: Measure) -> set[int]:
    """Which blocks span the page: those too wide for a column, and what introduces them."""
    spans: set[int] = set()
    for index in reversed(range(len(stretch))):
        block = stretch[index]
        leads_on = index + 1 in spans and _introduces(block, stretch[index + 1], column)
        if leads_on or _is_cramped(block, column):
            spans.add(index)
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
    wide = (it for it in blocks.walk([block]) if isinstance(it, blocks.Table | blocks.CodeBlock))
    return any(_is_cramped(it, measure.narrowed(2 * measure.typesetter.em)) for it in wide)


def _ends_a_caption(run: Sequence[Block]) -> bool:
    """Whether it is a heading, one paragraph, and the table that they introduce."""
    return tuple(map(type, run)) == (blocks.Heading, blocks.Paragraph, blocks.Table)


def cut(stretch: Sequence[Block], measure: Measure) -> list[Slice]:
    typesetter = measure.typesetter
    slices: list[Slice] = []
    opens_chapter = False
    for index, block in enumerate(stretch):
        cutter = CUTTERS[type(block)]
        if slices and _ends_a_caption(stretch[max(0, index - 2) : index + 1]):
            slices[-1].keeps = True
        if opens_chapter and isinstance(block, blocks.Paragraph):
            cutter = prose.opening_paragraph
        with typesetter.report.catching():
            for part in cutter(block, measure):
                part.origin = part.origin or block.origin
                slices.append(part)
        is_chapter = isinstance(block, blocks.Heading) and block.level == 1
        opens_chapter = is_chapter and typesetter.theme.treatments.opening == "drop-cap"
    return slices
