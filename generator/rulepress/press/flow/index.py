"""The index: which slices speak of which terms, and the list of their pages."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import accumulate, groupby

from rulepress.compose import blocks
from rulepress.compose.blocks import Block, Document, Index, plain_text
from rulepress.compose.index import TermFinder, count_letters
from rulepress.compose.inline import Span
from rulepress.compose.mentions import own_texts
from rulepress.press.flow.prose import lines
from rulepress.press.flow.slices import Slice, spaced, tagged
from rulepress.press.flow.typesetter import Measure
from rulepress.press.pdf.tags import Tag
from rulepress.typeset.lines import Line
from rulepress.typeset.scripts import subtags

FEWEST_WITH_LETTERS = 36
"""A shorter index is one plain list."""
COLUMN_EMS = 14.5
MOST_COLUMNS = 3


def page_anchor(number: int) -> str:
    """No heading's anchor has a space."""
    return f"page {number}"


def note_terms(block: Block, slices: Sequence[Slice], finder: TermFinder) -> None:
    """Gives each of a block's slices the terms in its own words."""
    if isinstance(block, blocks.Paragraph):
        words = " ".join(it.text if isinstance(it, Span) else "" for it in block.text)
        if found := list(finder.find(words)):
            ends = list(accumulate(_letters_in(it.line) for it in slices))
            for entry, letters in found:
                index = next((n for n, end in enumerate(ends) if letters < end), -1)
                slices[index].terms += (entry,)
    elif isinstance(block, blocks.Table):
        rows = (block.header, *block.rows) if block.header else block.rows
        for row, part in zip(rows, slices, strict=False):
            part.terms += tuple(it for cell in row for it, _ in finder.find(plain_text(cell)))
    else:
        for text in own_texts(block):
            slices[0].terms += tuple(it for it, _ in finder.find(plain_text(text)))


def _letters_in(line: Line | None) -> int:
    words = (word for fragment in (line.fragments if line else ()) for word in fragment.words)
    return count_letters("".join(glyph[4] for word in words for glyph in word.glyphs))


def columns_for(width: float, em: float) -> int:
    return max(1, min(MOST_COLUMNS, int(width / (COLUMN_EMS * em))))


def index(block: Index, measure: Measure) -> list[Slice]:
    typesetter = measure.typesetter
    mentions = typesetter.page_numbers().mentions
    entries = [it for it in block.entries if it in mentions]
    slices: list[Slice] = []
    for letter, alike in groupby(entries, lambda it: it.letter):
        group = [part for it in alike for part in _entry(it.name, mentions[it], block, measure)]
        if letter and len(entries) >= FEWEST_WITH_LETTERS:
            style = typesetter.style("heading", typesetter.em, color=typesetter.accent)
            (head,) = lines(typesetter.set(letter, style, measure.width), measure.inset)
            head.keeps, group = True, [*tagged([head], Tag("P")), *group]
            spaced(group, typesetter.line * 0.35, 0)
        slices += group
    return spaced(tagged(slices, Tag("Index")), 0, typesetter.line)


def _entry(name: str, pages: Mapping[int, bool], block: Index, measure: Measure) -> list[Slice]:
    """Its later lines are indented."""
    typesetter = measure.typesetter
    size, hang = typesetter.em * 0.9, typesetter.em
    style = replace(typesetter.body, size=size, features=("lnum",), indents=(0, hang / size))
    text = (Span(f"{name}\N{EN SPACE}"), *_numbers(pages, _comma(typesetter.document)))
    slices = lines(typesetter.set(text, style, measure.width, block.origin), measure.inset)
    for line in slices[:-1]:
        line.keeps = len(slices) < 5
    return tagged(slices, Tag("P"))


def _comma(document: Document) -> str:
    """Without its mark, a list of numbers would run from the left in any language."""
    comma = "\N{ARABIC COMMA}" if subtags(document.language)[0] in ("ar", "fa", "ur") else ","
    return "\N{RIGHT-TO-LEFT MARK}" * document.right_to_left + f"{comma} "


def _numbers(pages: Mapping[int, bool], comma: str) -> Iterator[Span]:
    """Pages that follow each other make a range. Those with a heading for the term are bold."""
    runs = groupby(enumerate(sorted(pages)), lambda it: (it[1] - it[0], pages[it[1]]))
    for count, ((_, is_chief), run) in enumerate(runs):
        first, *others = (page for _, page in run)
        if count:
            yield Span(comma)
        text = f"{first}–{others[-1]}" if others else str(first)
        yield Span(text, bold=is_chief, link=f"#{page_anchor(first)}")
