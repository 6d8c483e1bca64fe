"""`track`: numbered cells, with the start marked, that may read from both ends."""

from dataclasses import dataclass, replace
from math import ceil, inf

from rulepress.compose.pieces import fields
from rulepress.compose.pieces.fields import Field, Words
from rulepress.compose.pieces.tracks import filled_numbers, track_of
from rulepress.definition.layouts.kinds import TrackElement
from rulepress.definition.layouts.lengths import MM
from rulepress.diagnostics import ContentError
from rulepress.press.faces.drawing import borders
from rulepress.press.faces.drawing.lettering import Lettering, TextBox
from rulepress.press.faces.drawing.outlines import Outline, named_outline
from rulepress.press.faces.drawing.pen import FacePen, Ground
from rulepress.press.faces.drawing.placing import Extents, content_size, draw_content
from rulepress.press.faces.elements.stack import SHARE_BEFORE
from rulepress.press.pdf.form_fields import Widget
from rulepress.press.pdf.geometry import Box
from rulepress.press.pdf.operators import clipped, paint, polyline, rectangle

CELL = 12 * MM
SMALLEST_CELL = 4 * MM
"""A pencil cannot mark less."""
GAP = 1.5 * MM
MARK_HEIGHT = 5 * MM
MARK_SIZE = 7.5
MOST_CELLS = 1000
FILLED_COLOR = "accent 40%"
TWO_ROWS = 1.5
"""How much higher a cell is that reads from both ends."""


@dataclass(frozen=True, slots=True)
class _CellArrangement:
    """How a track's cells lie in a box."""

    source: Field
    track: fields.Track
    filled: range
    columns: int
    rows: int
    width: float
    height: float
    gap: float
    below: float
    """The room under each row for its marks."""

    @classmethod
    def of(
        cls, element: TrackElement, width: float, height: float, pen: FacePen
    ) -> "_CellArrangement":
        source = pen.scope.value(element.track)
        track = track_of(source, MOST_CELLS)
        if not 1 <= (count := track.high - track.low + 1) <= MOST_CELLS:
            message = f"a track has 1 to {MOST_CELLS:,} cells, not {count}"
            raise ContentError.at(source.at, message, code="bad-value")
        columns = min(count, element.per_row or count)
        rows, gap = ceil(count / columns), pen.points(element.gap, default=GAP)
        below, tall = MARK_HEIGHT * bool(track.marks), TWO_ROWS if element.both_ends else 1
        side = min(
            pen.points(element.cell_size, width, CELL),
            (width + gap) / columns - gap,
            ((height + gap) / rows - gap - below) / tall,
        )
        side = max(side, SMALLEST_CELL)
        filled = filled_numbers(track, element.filled, pen.scope) if element.filled else range(0)
        return cls(source, track, filled, columns, rows, side, side * tall, gap, below)

    @property
    def size(self) -> tuple[float, float]:
        return (
            self.columns * (self.width + self.gap) - self.gap,
            self.rows * (self.height + self.below + self.gap) - self.gap,
        )


@content_size.register
def _size(element: TrackElement, width: float, height: float, pen: FacePen) -> Extents:
    needed = _CellArrangement.of(element, width, inf, pen).size
    return needed[0] if element.per_row == 1 else None, needed[1]


@draw_content.register
def _draw(element: TrackElement, box: Box, pen: FacePen) -> None:
    shape = _CellArrangement.of(element, box.width, box.height, pen)
    track, (width, height) = shape.track, shape.size
    pen.too_large(shape.source.at, f"the track '{_name(element)}'", width - box.width, "wide")
    pen.too_large(shape.source.at, f"the track '{_name(element)}'", height - box.height, "tall")
    step, first = shape.width + shape.gap, (box.width - width) * SHARE_BEFORE[element.align]
    if element.align == "spread" and shape.columns > 1:
        step += (box.width - width) / (shape.columns - 1)
    outline = named_outline(pen.name(element.cell), *[shape.width / 8] * 4)
    marks = dict(track.marks)
    for index, number in enumerate(range(track.low, track.high + 1)):
        pen.scope.reads.step(element.at)
        row, column = divmod(index, shape.columns)
        down = (box.height - height) / 2 + row * (shape.height + shape.below + shape.gap)
        cell = box.part(first + column * step, down, shape.width, shape.height, pen.mirrored)
        _draw_cell(element, shape, outline, cell, index, pen)
        if number in marks:
            under = Box(cell.x, cell.y - shape.below, cell.width, shape.below)
            under = under.centred(step - 1, shape.below)
            lettering = Lettering.of(element, pen).styled(size=MARK_SIZE, leading=1)
            _label(element, replace(lettering, min_size=5), under, marks[number], shape, pen)


def _draw_cell(
    element: TrackElement,
    shape: _CellArrangement,
    outline: Outline,
    cell: Box,
    index: int,
    pen: FacePen,
) -> None:
    track, is_start = shape.track, shape.track.low + index == shape.track.start
    line = pen.ink(element.start_color, cell, "accent") if is_start else None
    line = line or pen.ink(element.cell_stroke, cell, "ink")
    borders.fill(outline, cell, pen.color(element.cell_fill, "paper"), pen)
    if track.low + index in shape.filled and (
        shade := pen.color(element.filled_color, FILLED_COLOR)
    ):
        # It says something, so low ink keeps it.
        pen.add(paint(outline.path(cell), shade))
        pen.plan.grounds.append(Ground(pen.matrix.around(cell), shade, is_printed=True))
    rows = [(cell, _words(track.labels, index, track.low + index))]
    if element.both_ends:
        lower = cell._replace(height=cell.height / 2)
        reverse = _words(track.reverse_labels, index, track.high - index)
        rows = [(lower._replace(y=lower.top), rows[0][1]), (lower, reverse)]
        if (shade := pen.color(element.reverse_fill, "tint")) and not pen.low_ink:
            pen.add(clipped(outline.path(cell), paint(rectangle(*lower), shade)))
            pen.plan.grounds.append(Ground(pen.matrix.around(lower), shade, is_printed=True))
        divider = paint(polyline([(cell.x, lower.top), (cell.right, lower.top)]), None, line, 0.4)
        pen.add(clipped(outline.path(cell), divider))
    weight = 2.2 if is_start else 0.7
    pen.add(paint(outline.path(cell, weight / 2), None, line, weight, rounded=True))
    borders.enclose(outline, cell, weight, pen)
    for area, words in rows:
        lettering = Lettering.of(element, pen, "heading", min(16, area.shorter_side * 0.52))
        lettering = replace(lettering.styled(leading=1), min_size=min(5, lettering.min_size))
        _label(element, lettering, area.padded(0, 1, 0, 1), words, shape, pen)
    if element.fillable:
        add_cross(f"{_name(element)}-{track.low + index}", cell, pen)


def add_cross(name: str, box: Box, pen: FacePen) -> None:
    """A check box that a click crosses out."""
    left, bottom, right, top = box.inset(box.width / 6).edges
    cross = polyline([(left, bottom), (right, top)]) + polyline([(left, top), (right, bottom)])
    mark = paint(cross, None, pen.resources.theme.colors["accent"], 1.8, rounded=True)
    pen.add_widget(Widget(name, box, mark, checked=False))


def _label(
    element: TrackElement,
    lettering: Lettering,
    box: Box,
    words: Words,
    shape: _CellArrangement,
    pen: FacePen,
) -> None:
    lettering = lettering.styled(
        align="center", color=pen.ink(element.color, box), direction="auto"
    )
    TextBox(lettering, box, pen, f"track '{_name(element)}'").draw(words, shape.source)


def _words(labels: tuple[Words, ...], index: int, number: int) -> Words:
    return labels[index] if index < len(labels) else str(number).replace("-", "−")


def _name(element: TrackElement) -> str:
    return element.track.lone.name if element.track.lone else element.id or "track"
