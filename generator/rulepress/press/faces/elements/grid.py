"""`grid`: elements in equal cells."""

from math import ceil

from rulepress.definition.layouts.kinds import CellsElement
from rulepress.press.faces.drawing.pen import FacePen
from rulepress.press.faces.drawing.placing import (
    Extents,
    content_size,
    draw_content,
    place_freely,
    shown,
)
from rulepress.press.pdf.geometry import Box


@content_size.register
def _size(element: CellsElement, width: float, height: float, pen: FacePen) -> Extents:
    if element.row_height is None:
        return None, None
    rows, gap = ceil(len(shown(element.children, pen)) / element.columns), pen.points(element.gap)
    return None, max(0, rows * (pen.points(element.row_height, height) + gap) - gap)


@draw_content.register
def _draw(element: CellsElement, box: Box, pen: FacePen) -> None:
    children, gap = shown(element.children, pen), pen.points(element.gap)
    if not (rows := ceil(len(children) / element.columns)):
        return
    width = max(0, (box.width + gap) / element.columns - gap)
    height = max(0, pen.points(element.row_height, box.height, (box.height + gap) / rows - gap))
    pen.too_large(element.at, "a grid", rows * (height + gap) - gap - box.height, "tall")
    pen.too_large(element.at, "a grid", (element.columns - 1) * gap - box.width, "wide")
    for index, (child, its_pen) in enumerate(children):
        row, column = divmod(index, element.columns)
        cell = box.part(column * (width + gap), row * (height + gap), width, height, pen.mirrored)
        place_freely(child, cell, its_pen)
