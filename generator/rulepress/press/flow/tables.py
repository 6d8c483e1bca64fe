"""Tables: columns as wide as their contents ask, and a row to each slice."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

from rulepress.compose.blocks import Table
from rulepress.compose.inline import RichText
from rulepress.definition.layouts.lengths import MM
from rulepress.press.flow.pen import LineStyle, PagePen
from rulepress.press.flow.slices import Frame, Slice, framed, kept_whole, spaced, tagged
from rulepress.press.flow.typesetter import Measure
from rulepress.press.pdf.tags import Tag
from rulepress.typeset.text import TextStyle

UNBROKEN_LINES = 11
SHORT_COLUMN = 0.7
"""As a share of an even split."""
SHRINKING = (1, 0.92, 0.84, 0.76, 0.68)
LEAST_IN_COLUMN = 0.84
"""A table that needs smaller type spans the page."""
FEW_WORDS = 7.5
MOST_NARROW_LINES = 2.5
"""So does one with a column under this many ems wide, whose words take more lines than this."""


@dataclass(frozen=True, slots=True)
class _TableSizes:
    head: TextStyle
    body: TextStyle
    padding: float
    widths: tuple[float, ...]
    """Of each column, with its padding."""
    fits: bool
    unwrapped: tuple[float, ...]
    """What each column would need for no cell to wrap."""


def table(block: Table, measure: Measure) -> list[Slice]:
    typesetter = measure.typesetter
    for scale in SHRINKING:
        if (sizes := _measured(block, measure, scale)).fits:
            break
    else:
        excess = (sum(sizes.widths) - measure.width) / MM
        fault = f"a table in {{}} is {excess:.1f} mm too wide, even in smaller type"
        hint = "use fewer columns or shorter words"
        typesetter.report_overflow(block.origin, fault, hint)
        return []
    rows = [_row(block, cells, index, sizes, measure) for index, cells in enumerate(block.rows)]
    if len(rows) > 1:
        rows[0].keeps = rows[-2].keeps = True
    if block.header:
        header = _row(block, block.header, None, sizes, measure)
        header.keeps = bool(rows)
        for row in rows:
            row.header = header
        rows.insert(0, header)

    def draw(pen: PagePen, x: float, y: float, height: float) -> None:
        x, width, edge = x + measure.inset, sum(sizes.widths), typesetter.ink_line(0.8)
        if _treatment(measure) == "grid":
            pen.box((x + 0.4, y + 0.4, width - 0.8, height - 0.8), stroke=edge)
            return
        if _treatment(measure) == "rules":
            pen.rule(x, y + 0.4, width, edge)
        pen.rule(x, y + height - 0.4, width, edge)

    rows = kept_whole(framed(rows, Frame(0.8, 0.8, draw)), UNBROKEN_LINES * typesetter.line)
    space = typesetter.line * (0.5 if block.compact else 0.7)
    return spaced(tagged(rows, Tag("Table")), space * 0.8, space)


def is_cramped(block: Table, measure: Measure) -> bool:
    tried = (_measured(block, measure, scale) for scale in SHRINKING if scale >= LEAST_IN_COLUMN)
    sizes = next((it for it in tried if it.fits), None)
    return sizes is None or any(
        width < FEW_WORDS * sizes.body.size and unwrapped > MOST_NARROW_LINES * width
        for width, unwrapped in zip(sizes.widths, sizes.unwrapped, strict=True)
    )


def column_widths(needs: Sequence[tuple[float, float]], room: float) -> list[float]:
    """Share out the room, given each column's narrowest and widest. May exceed the room.

    Columns that need little are never wrapped to make way for those that hold sentences.
    """
    spare = room - sum(widest for _, widest in needs)
    if spare >= 0:
        return [widest + spare / len(needs) for _, widest in needs]
    share = room / len(needs) * SHORT_COLUMN
    unwrapped = [(widest if widest <= share else narrowest, widest) for narrowest, widest in needs]
    needs = unwrapped if sum(least for least, _ in unwrapped) <= room else needs
    low, high = 0.0, room
    for _ in range(30):
        cap = (low + high) / 2
        fits = sum(_capped(need, cap) for need in needs) <= room
        low, high = (cap, high) if fits else (low, cap)
    return [_capped(need, low) for need in needs]


def _capped(need: tuple[float, float], cap: float) -> float:
    """Beyond the cap, a column gets room by the root of its text, which evens out the depth."""
    narrowest, widest = need
    return max(narrowest, min(widest, cap * (widest / max(cap, 1)) ** 0.4))


def _measured(block: Table, measure: Measure, scale: float) -> _TableSizes:
    typesetter = measure.typesetter
    size = typesetter.em * scale * (0.82 if block.compact else 0.92)
    body = typesetter.style("body", size, leading=typesetter.tight + 0.1, features=("lnum", "tnum"))
    color = typesetter.ink if _treatment(measure) == "grid" else typesetter.accent
    head = replace(
        typesetter.label(color=color),
        size=typesetter.label_size * scale * (0.85 if block.compact else 0.92),
        tracking=typesetter.theme.fonts["label"].tracking / 2,
    )
    padding = size * scale * (0.35 if block.compact else 0.5)
    cells, titles = [], []
    for index in range(len(block.alignments)):
        title = typesetter.widths(block.header[index], head) if block.header else (0.0, 0.0)
        measured = (typesetter.widths(cell, body) for cell in {row[index] for row in block.rows})
        # A title wraps before the cells under it do, since it costs one line and they cost many.
        narrowest, widest = map(max, zip((title[0], title[0]), *measured, strict=True))
        cells.append((narrowest + 2 * padding, widest + 2 * padding))
        titles.append((widest + 2 * padding, max(widest, title[1]) + 2 * padding))
    has_spare = sum(widest for _, widest in cells) <= measure.width
    widths = column_widths(titles if has_spare else cells, measure.width)
    fits, unwrapped = sum(widths) <= measure.width + 0.01, tuple(widest for _, widest in cells)
    return _TableSizes(head, body, padding, tuple(widths), fits, unwrapped)


def _treatment(measure: Measure) -> str:
    return measure.typesetter.theme.treatments.tables


def _row(
    block: Table, cells: Sequence[RichText], index: int | None, sizes: _TableSizes, measure: Measure
) -> Slice:
    """The header has no index."""
    typesetter, treatment = measure.typesetter, _treatment(measure)
    style = sizes.head if index is None else sizes.body
    origin = block.row_origins[index] if index is not None and block.row_origins else block.origin
    texts = [
        typesetter.set(cell, replace(style, align=align), width - 2 * sizes.padding, origin)
        for cell, align, width in zip(cells, block.alignments, sizes.widths, strict=True)
    ]
    starts = [0, *accumulate(sizes.widths)]
    firsts = [text.baseline for text in texts]
    drops = [max(firsts) - first for first in firsts]
    depth = max(style.size, *(drop + text.height for drop, text in zip(drops, texts, strict=True)))
    if index is None:
        drops = [depth - text.height for text in texts]
    margin = sizes.body.size * ((0.17 if block.compact else 0.3) + 0.1 * (index is None))
    height = depth + 2 * margin

    def draw(pen: PagePen, x: float, y: float) -> None:
        x += measure.inset
        is_striped = treatment == "stripes" and index is not None and index % 2 == 1
        if is_striped or (treatment == "grid" and index is None):
            pen.box((x + 0.8, y, starts[-1] - 1.6, height), typesetter.tint)
        if index is None:
            stroke = typesetter.ink_line(0.4 if treatment == "rules" else 0.8)
            pen.rule(x, y + height - 0.4, starts[-1], stroke)
        elif index and treatment != "stripes":
            stroke = LineStyle(typesetter.muted, 0.35 if treatment == "grid" else 0.15)
            pen.rule(x, y, starts[-1], stroke)
        if treatment == "grid":
            uprights = ([(x + at, y), (x + at, y + height)] for at in starts[1:-1])
            pen.lines(uprights, typesetter.hairline)
        for text, start, drop in zip(texts, starts, drops, strict=False):
            with pen.tagged(Tag("TH" if index is None else "TD")):
                pen.text(text, x + start + sizes.padding, y + margin + drop)

    return Slice(height, draw, origin=origin, tags=(Tag("TR"),))
