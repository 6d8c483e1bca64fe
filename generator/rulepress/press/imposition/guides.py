"""Where to cut and fold. Guides go on the fronts only, and never inside a trim box.

Marks in the margin go with the first cut, so hairlines also run along the trim itself: all round
pieces that touch, and at the corners of pieces with bleed, whose edges should stay clean.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from rulepress.definition.layouts.lengths import MM
from rulepress.press.imposition.geometry import SLACK, Area, CuttingGrid, Sheet, trims_of

MARK = 5 * MM
CORNER = 2.5 * MM
CLEARANCE = 1 * MM


class GuideLine(NamedTuple):
    """A level or upright line, from its top left end."""

    x0: float
    y0: float
    x1: float
    y1: float


@dataclass(frozen=True, slots=True)
class Guides:
    cuts: tuple[GuideLine, ...]
    ellipses: tuple[Area, ...]
    creases: tuple[GuideLine, ...]


def guides(sheet: Sheet) -> Guides:
    cuts: list[GuideLine] = []
    ellipses: list[Area] = []
    creases: list[GuideLine] = []
    for grid in sheet.grids:
        outline = grid.cell.piece_format.outline
        # A folded piece is cut through both layers at once, from the front.
        fronts = [front for front, *_ in trims_of(grid)]
        if outline == "ellipse":
            ellipses += fronts
        elif outline == "rectangle":
            rooms = [o.room(s) for o in sheet.grids if o is not grid for s in range(o.count)]
            obstacles = [box.grown(CLEARANCE) for box in (*rooms, sheet.caption) if box]
            cuts += (stroke for box in fronts for stroke in _on_trim(box, grid))
            for mark in _marks(fronts, grid):
                cuts += _shortened(mark, obstacles, sheet.printable)
        if grid.cell.folded:
            creases += (_crease(grid, slot) for slot in range(grid.count))
    folds = set(map(_rounded, creases))
    return Guides(_merged(set(map(_rounded, cuts)) - folds), tuple(ellipses), tuple(creases))


def _merged(strokes: set[GuideLine]) -> tuple[GuideLine, ...]:
    """Strokes that continue one another, as one: a hairline drawn twice comes out darker."""
    merged: list[GuideLine] = []
    level = sorted((s for s in strokes if s.y0 == s.y1), key=lambda s: (s.y0, s.x0))
    for run in (level, sorted(s for s in strokes if s.y0 != s.y1)):
        joined: list[GuideLine] = []
        for stroke in run:
            last = joined[-1] if joined else None
            if last and last.x0 <= stroke.x0 <= last.x1 and last.y0 <= stroke.y0 <= last.y1:
                joined[-1] = last._replace(x1=max(last.x1, stroke.x1), y1=max(last.y1, stroke.y1))
            else:
                joined.append(stroke)
        merged += joined
    return tuple(merged)


def _rounded(stroke: GuideLine) -> GuideLine:
    return GuideLine(*(round(value, 3) for value in stroke))


def _on_trim(box: Area, grid: CuttingGrid) -> Iterator[GuideLine]:
    arm = min(CORNER, box.width / 2, box.height / 2)
    for y in (box.top, box.bottom):
        if grid.cell.bleed:
            yield GuideLine(box.left, y, box.left + arm, y)
            yield GuideLine(box.right - arm, y, box.right, y)
        else:
            yield GuideLine(box.left, y, box.right, y)
    for x in (box.left, box.right):
        if grid.cell.bleed:
            yield GuideLine(x, box.top, x, box.top + arm)
            yield GuideLine(x, box.bottom - arm, x, box.bottom)
        else:
            yield GuideLine(x, box.top, x, box.bottom)


def _marks(fronts: list[Area], grid: CuttingGrid) -> Iterator[GuideLine]:
    """Lines that carry each cut on outwards, from the corner. In a grid they meet only cuts."""
    reach = grid.cell.bleed + MARK
    for box in fronts:
        for x, across in ((box.left, -reach), (box.right, reach)):
            for y, down in ((box.top, -reach), (box.bottom, reach)):
                yield GuideLine(x, y, x + across, y)
                yield GuideLine(x, y, x, y + down)


def _shortened(mark: GuideLine, obstacles: list[Area], printable: Area) -> list[GuideLine]:
    """As much of a mark, from its start, as is printable and touches nothing."""
    x0, y0, x1, y1 = mark
    x1 = min(max(x1, printable.left), printable.right)
    y1 = min(max(y1, printable.top), printable.bottom)
    for box in obstacles:
        level = box.top < y0 < box.bottom
        upright = box.left < x0 < box.right
        if level and upright:
            return []
        if level:
            x1 = min(x1, box.left) if x0 <= box.left else max(x1, box.right)
        elif upright:
            y1 = min(y1, box.top) if y0 <= box.top else max(y1, box.bottom)
    if abs(x1 - x0) + abs(y1 - y0) < SLACK:
        return []
    return [GuideLine(min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1))]


def _crease(grid: CuttingGrid, slot: int) -> GuideLine:
    room = grid.room(slot)
    if grid.cell.turned:
        middle = room.top + room.height / 2
        return GuideLine(room.left, middle, room.right, middle)
    middle = room.left + room.width / 2
    return GuideLine(middle, room.top, middle, room.bottom)
