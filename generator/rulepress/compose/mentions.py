"""Where a document speaks of the terms of its index."""

from collections.abc import Iterator, Sequence

from rulepress.compose import blocks
from rulepress.compose.blocks import Block, Document, Heading, Index, plain_text, walk
from rulepress.compose.figures import Gallery
from rulepress.compose.index import IndexEntry, TermFinder
from rulepress.compose.inline import RichText


def sections_of_terms(index: Index, document: Document) -> dict[IndexEntry, list[Heading]]:
    """For a document with no pages: the headings under which each term is found."""
    finder, heading = TermFinder(index.entries), None
    found: dict[IndexEntry, dict[Heading, None]] = {entry: {} for entry in index.entries}
    for block in walk(document.blocks):
        heading = block if isinstance(block, Heading) else heading
        for text in own_texts(block):
            for entry, _ in finder.find(plain_text(text)):
                found[entry] |= {heading: None} if heading else {}
    return {entry: list(headings) for entry, headings in found.items() if headings}


def with_one_index(stretch: Sequence[Block]) -> tuple[Block, ...]:
    """The first, if it would list enough. Any other goes, and takes its heading with it."""
    kept: list[Block] = []
    for block in stretch:
        if not isinstance(block, Index) or _is_wanted(block, kept, stretch):
            kept.append(block)
        elif kept and isinstance(kept[-1], Heading):
            kept.pop()
    return tuple(kept)


def _is_wanted(index: Index, before: Sequence[Block], stretch: Sequence[Block]) -> bool:
    if any(isinstance(it, Index) for it in before):
        return False
    finder = TermFinder(index.entries)
    texts = (text for block in walk(stretch) for text in own_texts(block))
    found: set[IndexEntry] = set()
    for text in texts:
        found.update(entry for entry, _ in finder.find(plain_text(text)))
        if len(found) >= index.fewest:
            return True
    return False


def own_texts(block: Block) -> Iterator[RichText]:
    """Without those of the blocks inside it."""
    if isinstance(block, Heading | blocks.Paragraph):
        yield block.text
    elif isinstance(block, blocks.Callout | blocks.Sidebar):
        yield block.title
    elif isinstance(block, blocks.Table):
        yield from (cell for row in (block.header, *block.rows) for cell in row)
    elif isinstance(block, blocks.Figure):
        if isinstance(block.content, Gallery):
            yield from (group.title for group in block.content.groups)
            yield from (pile.label for pile in block.content.piles)
        yield from (*block.notes, block.caption)
