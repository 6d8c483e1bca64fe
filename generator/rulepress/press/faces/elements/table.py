"""`table`: a header and rows. The type shrinks as one until the whole table fits."""

from dataclasses import dataclass, replace
from itertools import accumulate
from math import inf
from typing import TypeVar

from rulepress.compose.pieces.field_values import BLANKS
from rulepress.compose.pieces.fields import Field, Grid, Words
from rulepress.compose.pieces.offsets import SLACK
from rulepress.definition.layouts.kinds import TableElement
from rulepress.definition.layouts.lengths import MM, Length
from rulepress.diagnostics import ContentError
from rulepress.press.faces.drawing import borders
from rulepress.press.faces.drawing.lettering import Lettering, TextBox
from rulepress.press.faces.drawing.outlines import Outline
from rulepress.press.faces.drawing.pen import FacePen
from rulepress.press.faces.drawing.placing import Extents, content_size, draw_content
from rulepress.press.pdf.form_fields import Widget
from rulepress.press.pdf.geometry import Box
from rulepress.press.pdf.operators import paint, polyline
from rulepress.press.text.paragraphs import paragraph_widths

PADDING = 1.4 * MM
HEADER_SIZE = 0.85
SHRINK_STEP = 0.94
MOST_CELLS = 5000

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class _SizedTable:
    """A table at one size of type. The header, if there is one, is its first row."""

    rows: list[tuple[Lettering, tuple[Words, ...]]]
    widths: list[float]
    heights: list[float]


@content_size.register
def _size(element: TableElement, width: float, height: float, pen: FacePen) -> Extents:
    return None, sum(_fitted(element, _grid(element, pen)[1], width, inf, pen).heights)


@draw_content.register
def _draw(element: TableElement, box: Box, pen: FacePen) -> None:
    source, grid = _grid(element, pen)
    name = element.table.lone.name if element.table.lone else "table"
    sized = _fitted(element, grid, box.width, box.height, pen)
    spare, first = box.height - sum(sized.heights), int(bool(grid.header))
    pen.too_large(source.at, f"the table '{name}'", -spare, "tall")
    pen.too_large(source.at, f"the table '{name}'", sum(sized.widths) - box.width, "wide")
    extra = max(0, spare) / max(1, len(grid.rows))
    heights = [height + extra * (row >= first) for row, height in enumerate(sized.heights)]
    downs, acrosses = [0, *accumulate(heights)], [0, *accumulate(sized.widths)]
    padding = pen.points(element.cell_padding, default=PADDING)
    for row, (lettering, cells) in enumerate(sized.rows):
        strip = box.part(0, downs[row], acrosses[-1], heights[row], pen.mirrored)
        shade = (
            element.header_fill if row < first else element.stripe if (row - first) % 2 else None
        )
        borders.fill(Outline(), strip, pen.color(shade), pen)
        color = pen.ink(element.header_color if row < first else element.color, strip)
        for column, words in enumerate(cells):
            cell = strip.part(acrosses[column], 0, sized.widths[column], strip.height, pen.mirrored)
            styled = lettering.styled(
                color=color, align=_for_column(element.align, column, "start")
            )
            if words not in BLANKS:
                TextBox(styled, cell.inset(padding), pen, f"table '{name}'").draw(words, source)
            elif element.fillable and row >= first:
                field = f"{name}-{row - first + 1}-{column + 1}"
                is_deep = cell.height > 3 * styled.style.size
                widget = Widget(field, cell.inset(1), style=styled.style, multiline=is_deep)
                pen.add_widget(replace(widget, area=pen.matrix.around(cell)))
    _draw_rules(element, box, acrosses, downs, bool(first), pen)


def _draw_rules(
    element: TableElement,
    box: Box,
    acrosses: list[float],
    downs: list[float],
    header: bool,
    pen: FacePen,
) -> None:
    def rule(across: float, down: float, width: float, height: float) -> str:
        left, bottom, right, top = box.part(across, down, width, height, pen.mirrored).edges
        return polyline([(left, bottom), (right, top)])

    across = [rule(0, down, acrosses[-1], 0) for down in downs]
    path = "".join(across[1:]) if element.rules != "none" else ""
    if element.rules == "all":
        path += across[0] + "".join(rule(x, 0, 0, downs[-1]) for x in acrosses)
    pen.add(paint(path, None, pen.color(element.rule_color, "muted 60%"), 0.5))
    if header and not element.header_fill:
        pen.add(paint(across[1], None, pen.color(element.header_color, "ink"), 1))


def _grid(element: TableElement, pen: FacePen) -> tuple[Field, Grid]:
    source = pen.scope.value(element.table)
    if not isinstance(grid := source.value, Grid):
        message = "'table' needs a field that is a table"
        raise ContentError.at(element.table.at, message, code="wrong-type")
    if (len(grid.rows) + 1) * max(map(len, (grid.header, *grid.rows))) > MOST_CELLS:
        message = f"a table on a piece has at most {MOST_CELLS:,} cells"
        raise ContentError.at(source.at, message, code="over-limit")
    return source, grid


def _fitted(
    element: TableElement, grid: Grid, width: float, height: float, pen: FacePen
) -> _SizedTable:
    body = Lettering.of(element, pen)
    header = Lettering.of(element.replacing(font=element.header_font), pen, "label")
    size = body.style.size
    while True:
        small = max(size * HEADER_SIZE, body.min_size)
        rows = [(replace(body.styled(size=size), min_size=size), row) for row in grid.rows]
        if grid.header:
            rows.insert(0, (replace(header.styled(size=small), min_size=small), grid.header))
        sized = _set(element, rows, bool(grid.header), width, pen)
        fits = sum(sized.widths) <= width + SLACK and sum(sized.heights) <= height + SLACK
        if size <= body.min_size or (fits and _words_fit(element, sized, pen)):
            return sized
        size = max(body.min_size, size * SHRINK_STEP)


def _set(
    element: TableElement,
    rows: list[tuple[Lettering, tuple[Words, ...]]],
    has_header: bool,
    width: float,
    pen: FacePen,
) -> _SizedTable:
    count = max((len(cells) for _, cells in rows), default=0)
    rows = [(lettering, cells + ("",) * (count - len(cells))) for lettering, cells in rows]
    around = 2 * pen.points(element.cell_padding, default=PADDING)
    ranges = []
    for column in range(count):
        stated = _for_column(element.columns, column, "auto")
        if isinstance(stated, Length):
            ranges.append((pen.points(stated, width), pen.points(stated, width), False))
        else:
            needs = [paragraph_widths(cells[column], each.style, each.look) for each, cells in rows]
            least, most = (max(side) + around for side in zip(*needs, strict=True))
            ranges.append((least, most, True))
    widths = _shared(ranges, width)
    heights = []
    for row, (lettering, cells) in enumerate(rows):
        set_cells = (lettering.set(c, w - around) for c, w in zip(cells, widths, strict=True))
        needed = max([lettering.style.size * element.leading, *(p.height for p in set_cells)])
        least = 0 if has_header and row == 0 else pen.points(element.row_height)
        heights.append(max(least, needed + around))
        pen.scope.reads.step(element.at, count)
    return _SizedTable(rows, widths, heights)


def _shared(ranges: list[tuple[float, float, bool]], width: float) -> list[float]:
    """Each column gets its longest word, then what stops it wrapping, then an even share."""
    spare = max(0, width - sum(least for least, _, _ in ranges))
    wanted = sum(most - least for least, most, _ in ranges)
    share = min(1, spare / wanted) if wanted else 0
    even = max(0, spare - wanted) / max(1, sum(is_auto for _, _, is_auto in ranges))
    return [least + (most - least) * share + even * is_auto for least, most, is_auto in ranges]


def _words_fit(element: TableElement, sized: _SizedTable, pen: FacePen) -> bool:
    around = 2 * pen.points(element.cell_padding, default=PADDING)
    return all(
        paragraph_widths(words, lettering.style, lettering.look)[0] <= width - around + SLACK
        for lettering, cells in sized.rows
        for words, width in zip(cells, sized.widths, strict=True)
    )


def _for_column(given: tuple[T, ...], column: int, default: T) -> T:
    return given[min(column, len(given) - 1)] if given else default
