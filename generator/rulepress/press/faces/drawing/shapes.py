"""The shapes that words are set on, and how far a box sticks out of one."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise
from math import dist
from operator import mul

from rulepress.compose.pieces.offsets import SLACK
from rulepress.press.pdf.geometry import Box, Matrix, Point

STEPS_IN_A_CURVE = 8


@dataclass(frozen=True)
class Shape:
    """`path` is a PDF path in `box`, and `matrix` takes both to the face. A rectangle has none."""

    box: Box
    path: str
    matrix: Matrix

    @cached_property
    def bounds(self) -> Box:
        return self.matrix.around(self.box)

    def excess(self, box: Box, matrix: Matrix) -> float:
        """How far the edge of a box, moved by `matrix`, lies outside at its farthest."""
        xs = [box.x + box.width * step / 4 for step in range(5)]
        ys = [box.y + box.height * step / 4 for step in range(1, 4)]
        edge = [(x, y) for x in xs for y in (box.y, box.top)]
        edge += [(x, y) for y in ys for x in (box.x, box.right)]
        outside = (it for it in (matrix.point(*it) for it in edge) if not self.holds(it))
        return max((min(_distance(it, *side) for side in self._sides) for it in outside), default=0)

    def holds(self, point: Point) -> bool:
        """By the path's winding round the point, as it is filled."""
        (x, y), winding = point, 0
        for (x1, y1), (x2, y2) in self._sides:
            if (y1 <= y) != (y2 <= y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1):
                winding += 1 if y2 > y1 else -1
        return winding != 0

    @cached_property
    def _sides(self) -> list[tuple[Point, Point]]:
        loops: list[list[Point]] = []
        for typed, operator in re.findall(r"([^mlch]*)([mlch])", self.path):
            values = list(map(float, typed.split()))
            points = list(map(self.matrix.point, values[::2], values[1::2]))
            if operator == "m":
                loops.append([])
            loops[-1] += _flattened(loops[-1][-1], *points) if operator == "c" else points
        return [side for loop in loops for side in pairwise([*loop, loop[0]])]


@lru_cache(maxsize=256)
def reaches_outside(box: Box, matrix: Matrix, shape: Shape) -> bool:
    """Whether a box that lies on the shape has room outside it. Most faces of a deck ask alike."""
    on_it = bool(shape.path) and shape.holds(matrix.point(*box.centre))
    return on_it and shape.excess(box, matrix) > SLACK


def _flattened(*curve: Point) -> Iterator[Point]:
    for step in range(1, STEPS_IN_A_CURVE + 1):
        t = step / STEPS_IN_A_CURVE
        weights = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
        x, y = (sum(map(mul, weights, axis)) for axis in zip(*curve, strict=True))
        yield x, y


def _distance(point: Point, start: Point, end: Point) -> float:
    (x, y), (x1, y1), (x2, y2) = point, start, end
    along = ((x - x1) * (x2 - x1) + (y - y1) * (y2 - y1)) / (dist(start, end) ** 2 or 1)
    share = min(max(along, 0), 1)
    return dist(point, (x1 + share * (x2 - x1), y1 + share * (y2 - y1)))
