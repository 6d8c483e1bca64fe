"""Each kind of block, what cuts it into slices, and the galleys that they make."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

from rulepress.compose import blocks
from rulepress.compose.blocks import Block
from rulepress.compose.diagram import Diagram
from rulepress.press.flow import (
    callouts,
    card_rows,
    charts,
    code_blocks,
    figures,
    headings,
    illustrations,
    index,
    prose,
    steps,
    tables,
    wrapping,
)
from rulepress.press.flow.columns import Galley
from rulepress.press.flow.slices import Slice
from rulepress.press.flow.spanning import spanning
from rulepress.press.flow.typesetter import Measure, Typesetter

LINES_KEPT_WITH_A_DIAGRAM = 6
DEEPEST_SUBJECT = 3
CUTTERS: Mapping[type, Callable[[Any, Measure], list[Slice]]] = {
    blocks.Heading: headings.heading,
    blocks.Contents: headings.contents,
    blocks.Paragraph: prose.paragraph,
    blocks.CodeBlock: code_blocks.code_block,
    blocks.ItemList: prose.item_list,
    blocks.Steps: steps.steps,
    blocks.Quote: prose.quote,
    blocks.Divider: prose.divider,
    blocks.Table: tables.table,
    blocks.Callout: callouts.callout,
    blocks.Picture: illustrations.picture,
    blocks.Figure: figures.in_column,
    blocks.Sidebar: figures.in_column,
    blocks.Index: index.index,
    blocks.CardRow: card_rows.card_row,
    blocks.Chart: charts.chart,
}


class Galleys:
    """A document's galleys. When page numbers change, only the blocks that print one are reset."""

    def __init__(self, typesetter: Typesetter) -> None:
        self._typesetter = typesetter
        self._stretches = list(self._divided())
        self._settled: dict[int, tuple[list[Slice], int]] = {}

    def made(self) -> list[Galley | None]:
        """One for each stretch with one number of columns, and None for each page break."""
        return [
            Galley(_cut(stretch, self._measure(count), self._settled), count) if count else None
            for stretch, count in self._stretches
        ]

    def _measure(self, count: int) -> Measure:
        typesetter = self._typesetter
        width = typesetter.area.column_width(count)
        return Measure(typesetter, 0, width, typesetter.body, cut, is_outermost=True)

    def _divided(self) -> Iterator[tuple[list[Block], int]]:
        """Each stretch with its number of columns, which is 0 for a page break."""
        typesetter, most = self._typesetter, self._typesetter.area.most_columns
        count, stretch = min(typesetter.document.columns, most), list[Block]()
        for block in (*typesetter.document.blocks, blocks.PageBreak()):
            if isinstance(block, blocks.Columns) and min(block.count, most) == count:
                continue
            if not isinstance(block, blocks.Columns | blocks.PageBreak | blocks.Index):
                stretch.append(block)
                continue
            # A heading would be left in a column, apart from all that it heads.
            heads: list[Block] = []
            if count > 1 and not isinstance(block, blocks.PageBreak):
                while stretch and isinstance(stretch[-1], blocks.Heading):
                    heads.insert(0, stretch.pop())
            spans = spanning(stretch, self._measure(count)) if count > 1 else set()
            for is_wide, run in groupby(enumerate(stretch), key=lambda it: it[0] in spans):
                yield [it for _, it in run], 1 if is_wide else count
            stretch = []
            if isinstance(block, blocks.Columns):
                count, stretch = min(block.count, most), heads
            elif isinstance(block, blocks.Index):
                yield heads, 1
                yield [block], index.columns_for(typesetter.area.width, typesetter.em)
            else:
                yield [], 0


def _ends_a_caption(run: Sequence[Block]) -> bool:
    """Whether it is a heading, one paragraph, and the table that they introduce."""
    return tuple(map(type, run)) == (blocks.Heading, blocks.Paragraph, blocks.Table)


def _is_diagram(block: Block) -> bool:
    """It has no caption but the words before it."""
    return isinstance(block, blocks.Figure) and isinstance(block.content, Diagram)


def cut(stretch: Sequence[Block], measure: Measure) -> list[Slice]:
    """For blocks inside a block."""
    return _cut(stretch, replace(measure, is_outermost=False), {})


def _cut(
    stretch: Sequence[Block], measure: Measure, settled: dict[int, tuple[list[Slice], int]]
) -> list[Slice]:
    """`settled` has the slices that hold no page number, and how many blocks made them."""
    typesetter, slices, following = measure.typesetter, list[Slice](), deque(stretch)
    parts: list[Slice] = []
    while following:
        at = len(stretch) - len(following)
        block = following.popleft()
        # A lesser heading with no number is the title of a table.
        if isinstance(block, blocks.Heading) and (block.number or block.level <= DEEPEST_SUBJECT):
            measure = replace(measure, subject=block.text)
        if slices and _ends_a_caption(stretch[max(0, at - 2) : at + 1]):
            slices[-1].keeps = True
        for line in parts[-LINES_KEPT_WITH_A_DIAGRAM:] if _is_diagram(block) else ():
            line.keeps = True
        if id(block) in settled and measure.is_outermost:
            parts, taken = settled[id(block)]
            for _ in range(taken):
                following.popleft()
        else:
            parts, asked = [], typesetter.page_numbers_asked
            with typesetter.report.catching():
                parts = _slices(block, stretch[at - 1] if at else None, following, measure)
            if typesetter.page_numbers_asked == asked:
                settled[id(block)] = parts, len(stretch) - len(following) - at - 1
        if slices and parts and parts[0].plates and not parts[0].height:
            # On a slice of its own, it would double the space between two blocks.
            slices[-1] = replace(slices[-1], plates=slices[-1].plates + parts[0].plates)
        else:
            slices += parts
    return slices


def _slices(
    block: Block, previous: Block | None, following: deque[Block], measure: Measure
) -> list[Slice]:
    typesetter = measure.typesetter
    opens_chapter = isinstance(previous, blocks.Heading) and previous.level == 1
    match block:
        case blocks.Figure() | blocks.Sidebar() if block.placing.has_own_page:
            plate = figures.plate(block, replace(measure, width=typesetter.area.width))
            _note_source(block, [plate], typesetter)
            return [Slice(0, lambda pen, x, y: None, keeps=True, plates=(plate,))]
        case blocks.Figure() | blocks.Sidebar() if block.placing.is_beside:
            parts = wrapping.with_text_beside(block, following, measure)
        case blocks.Paragraph() if (
            opens_chapter and typesetter.theme.treatments.opening == "drop-cap"
        ):
            parts = prose.opening_paragraph(block, measure)
        case _:
            parts = CUTTERS[type(block)](block, measure)
    _note_source(block, parts, typesetter)
    return parts


def _note_source(block: Block, parts: Sequence[Slice], typesetter: Typesetter) -> None:
    """Where it was written, for messages, and what it speaks of, for the index."""
    for part in parts:
        part.origin = part.origin or block.origin
    if parts and typesetter.terms:
        index.note_terms(block, parts, typesetter.terms)
