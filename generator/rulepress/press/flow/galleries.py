"""Pieces laid out in rows: piles over their labels, and frames around groups of them."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from rulepress.compose.blocks import Origin, plain_text
from rulepress.compose.figures import Gallery, Group, Pile
from rulepress.definition.layouts.lengths import MM
from rulepress.press.flow.columns import stacked
from rulepress.press.flow.pen import LineStyle, PagePen, SetText
from rulepress.press.flow.shrinking import GIVE, scale_of
from rulepress.press.flow.slices import Drawing, Slice, tagged
from rulepress.press.flow.typesetter import Measure, Typesetter
from rulepress.press.pdf.tags import Tag
from rulepress.typeset.text import TextStyle

POKER = (63.5 * MM, 88.9 * MM)
LONE, SIDE_BY_SIDE, LABELLED, FRAMED = 0.8, 0.57, 0.37, 0.25
"""The scale of a poker card in each kind of gallery."""
EVENING = 0.4
"""Larger pieces shrink more than smaller ones, by this power of their size."""
LEAST_SQUEEZE = 0.75
"""Piles shrink this much further if another then fits into the row."""
LABEL_EMS = 9.5
FAN_STEP, STACK_STEP, DEEPEST = 0.3, 1.3, 4
TALLEST = 0.45
"""As a share of the column."""

_Item = TypeVar("_Item")


@dataclass(frozen=True, slots=True)
class SetPile:
    """A pile's picture at one size. It draws from its top corner, and without its label."""

    width: float
    height: float
    draw: Drawing


def gallery(
    content: Gallery, measure: Measure, origin: Origin | None, fill: float = 0
) -> list[Slice]:
    """With `fill`, a lone face is as large as the measure and that height allow."""
    typesetter, piles = measure.typesetter, content.piles
    if any(group.title for group in content.groups):
        return _framed_groups(content.groups, measure, origin)
    if any(pile.label for pile in piles):
        return _rows(piles, LABELLED, measure, origin)
    if fill and len(piles) == 1:
        picture = set_pile(piles[0], typesetter, math.inf, measure.width, fill)
        return [_row([(picture, None)], measure.width, measure)]
    return _rows(piles, LONE if len(piles) == 1 else SIDE_BY_SIDE, measure, origin)


def set_pile(
    pile: Pile,
    typesetter: Typesetter,
    zoom: float,
    widest: float = math.inf,
    tallest: float = math.inf,
) -> SetPile:
    """`zoom` is the scale that a poker card would have."""
    sizes = typesetter.card_sizes
    # A kit for few players may leave a piece out.
    faces = [it for it in pile.faces if it.id in sizes]
    if not faces:
        return _without_faces(pile, typesetter, min(zoom, LONE, widest / POKER[0]))
    width, height = (max(sizes[it.id][side] for it in faces) for side in (0, 1))
    under = (min(pile.depth, DEEPEST) - 1) * STACK_STEP
    fanned = width * (1 + FAN_STEP * (len(faces) - 1))
    wanted = min(1, zoom * (POKER[1] / max(width, height)) ** EVENING) if zoom < math.inf else zoom
    scale = max(0.01, min(wanted, (widest - under) / fanned, (tallest - under) / height))
    description = "; ".join(it.description for it in faces) or faces[0].id

    def draw(pen: PagePen, x: float, y: float) -> None:
        with pen.tagged(Tag("Figure", alt=description)):
            for step in reversed(range(1, min(pile.depth, DEEPEST))):
                shift, (wide, tall) = step * STACK_STEP, sizes[faces[0].id]
                area = (x + shift, y + shift, wide * scale, tall * scale)
                pen.card(faces[0].id, area, scale, blank=True)
            for index, face in enumerate(faces):
                wide, tall = (side * scale for side in sizes[face.id])
                pen.card(face.id, (x + index * FAN_STEP * width * scale, y, wide, tall), scale)

    return SetPile(fanned * scale + under, height * scale + under, draw)


def wrapped(
    items: Sequence[_Item], width: Callable[[_Item], float], room: float, gap: float
) -> Iterator[list[_Item]]:
    """In rows that each take all they can."""
    row: list[_Item] = []
    for item in items:
        if row and sum(width(it) + gap for it in row) + width(item) > room:
            yield row
            row = []
        row.append(item)
    if row:
        yield row


def _without_faces(pile: Pile, typesetter: Typesetter, zoom: float) -> SetPile:
    width, height = (side * zoom for side in POKER)
    if not pile.symbol:
        edge = LineStyle(typesetter.muted, 0.6, (2.5, 2))
        return SetPile(
            width, height, lambda pen, x, y: pen.box((x, y, width, height), None, edge, 3)
        )
    style = typesetter.style(
        "body", width * 0.42, leading=1.15, align="center", color=typesetter.accent
    )
    symbol = typesetter.set(pile.symbol, style, width * 1.5, least=0.3)

    def draw(pen: PagePen, x: float, y: float) -> None:
        with pen.tagged(Tag("Figure", alt=plain_text(pile.label or pile.symbol) or "?")):
            pen.text(symbol, x - (symbol.width - symbol.used) / 2, y)

    return SetPile(symbol.used, symbol.height, draw)


def _cell_width(piles: Sequence[Pile], zoom: float, typesetter: Typesetter) -> float:
    style = _label_style(typesetter, zoom)
    widths, words = [set_pile(it, typesetter, zoom).width for it in piles], []
    for pile in (it for it in piles if it.label):
        word, line = typesetter.widths(pile.label, style)
        words.append(word / LEAST_SQUEEZE)
        widths.append(
            max(word / LEAST_SQUEEZE, min(line, LABEL_EMS * style.size * zoom / LABELLED))
        )
    # One large piece among labelled cards shrinks, rather than spread them all out.
    most = LABEL_EMS * style.size * 1.2 if zoom == LABELLED else math.inf
    return min(max(widths, default=1), max(most, *words, 1))


def _label_style(typesetter: Typesetter, zoom: float) -> TextStyle:
    size = typesetter.em * (0.78 if zoom <= FRAMED else 0.86)
    return typesetter.style("body", size, leading=typesetter.tight + 0.08, align="center", rag=0)


def _rows(
    piles: Sequence[Pile], zoom: float, measure: Measure, origin: Origin | None
) -> list[Slice]:
    """In cells of one width, and rows as nearly alike as they can be."""
    if not piles:
        return []
    typesetter, gap = measure.typesetter, measure.typesetter.em * 0.8
    cell = _cell_width(piles, zoom, typesetter)
    most = max(1, int((measure.width + gap) / (cell * LEAST_SQUEEZE + gap)))
    count = math.ceil(len(piles) / math.ceil(len(piles) / most))
    room = (measure.width + gap) / count - gap
    cell = min(room, cell * 1.6 if any(it.label for it in piles) else cell)
    style, tallest = _label_style(typesetter, zoom), typesetter.room * TALLEST
    cells = [
        (
            set_pile(pile, typesetter, zoom, cell, tallest),
            typesetter.set(pile.label, style, cell, origin) if pile.label else None,
        )
        for pile in piles
    ]
    rows = [_row(cells[at : at + count], cell, measure) for at in range(0, len(cells), count)]
    for row in rows[1:]:
        row.before = gap
    return rows


def _row(cells: Sequence[tuple[SetPile, SetText | None]], cell: float, measure: Measure) -> Slice:
    em = measure.typesetter.em
    step, pictures = cell + em * 0.8, max(picture.height for picture, _ in cells)
    labels = max((label.height + em * 0.35 for _, label in cells if label), default=0)

    def draw(pen: PagePen, x: float, y: float) -> None:
        x += measure.inset + (measure.width - cell - step * (len(cells) - 1)) / 2
        for index, (picture, label) in enumerate(cells):
            start = x + index * step
            with pen.shrunk(scale_of(pen), start + cell / 2, y):
                picture.draw(
                    pen, start + (cell - picture.width) / 2, y + (pictures - picture.height) / 2
                )
            if label:
                pen.text(label, start, y + pictures * scale_of(pen) + em * 0.35)

    return Slice(pictures + labels, draw, give=GIVE * pictures, tags=(Tag("Div"),))


def _framed_groups(groups: Sequence[Group], measure: Measure, origin: Origin | None) -> list[Slice]:
    gap, rows = measure.typesetter.em * 0.7, []
    asked = [(it, _width_asked(it, measure, gap)) for it in groups]
    for row in wrapped(asked, lambda it: it[1], measure.width, gap):
        scale = (measure.width - gap * (len(row) - 1)) / sum(width for _, width in row)
        start, placed = measure.inset, []
        for group, width in row:
            own = replace(measure, inset=start, width=width * scale)
            placed.append((group, own, stacked(_group(group, own.narrowed(gap, gap), origin))))
            start += own.width + gap
        rows.append(_frames(placed, gap))
    return rows


def _width_asked(group: Group, measure: Measure, gap: float) -> float:
    typesetter = measure.typesetter
    cells = len(group.piles) * (_cell_width(group.piles, FRAMED, typesetter) + gap)
    title = typesetter.unwrapped_width(group.title, typesetter.label())
    return min(measure.width, max(cells, title + gap) + 1.5 * gap)


def _group(group: Group, measure: Measure, origin: Origin | None) -> list[Slice]:
    typesetter, rows = measure.typesetter, _rows(group.piles, FRAMED, measure, origin)
    if not group.title:
        return rows
    style = typesetter.label(color=typesetter.accent, align="center")
    title = typesetter.set(group.title, style, measure.width, origin)
    head = Slice(title.height, lambda pen, x, y: pen.text(title, x + measure.inset, y))
    head.after = typesetter.em * 0.4
    return [*tagged([head], Tag("P")), *rows]


def _frames(placed: Sequence[tuple[Group, Measure, Slice]], padding: float) -> Slice:
    height = max(inside.height for *_, inside in placed) + 2 * padding

    def draw(pen: PagePen, x: float, y: float) -> None:
        for group, own, inside in placed:
            if group.title:
                pen.box((x + own.inset, y, own.width, height), own.typesetter.tint, None, 4)
            inside.drawn(pen, x, y + padding)

    return Slice(height, draw, before=padding)
