"""The marks by which tiles are joined.

Each tile lies over the flaps of those to its left and above it. So all but two short ticks on
each seam are drawn where they will be covered, or cut off.
"""

from dataclasses import dataclass, replace

from rulepress.definition.layouts.lengths import MM
from rulepress.press.imposition.geometry import OVERLAP, Tile
from rulepress.press.imposition.marks import GUIDE_COLOR, HAIRLINE, INK
from rulepress.press.pdf.geometry import Box, Matrix
from rulepress.press.pdf.operators import clipped, ellipse, paint, polyline, rectangle
from rulepress.press.pdf.surface import Surface
from rulepress.press.text.paragraphs import paragraph_ops, set_paragraph
from rulepress.typeset.text import TextStyle

TICK = 1.5 * MM
TICKS_AT = (0.15, 0.85)
SPARE = 2 * MM
"""So much of a flap keeps its full colour, so that a poor join shows no white."""
WASH = 0.7
KEY_CELL = 1.1 * MM
LARGEST_KEY = 3 * MM


@dataclass(frozen=True, slots=True)
class JoiningMarks:
    """In points from the bottom left corner of the whole piece."""

    surface: Surface
    style: TextStyle

    def ops(self, tile: Tile, size: tuple[float, float], is_round: bool, bleed: float) -> str:
        width, height = size
        window = window_of(tile, height)
        left, bottom, right, top = window.edges
        # A seam is drawn as if it ran upwards, with its flap to the right.
        upright = Matrix(f=bottom), window.height
        level = Matrix(0, -1, 1, 0, e=left), window.width
        seams = [
            (tile.column > 0, upright, {"e": left}, 0),
            (tile.row > 0, level, {"f": top}, 0),
            (tile.column + 1 < tile.columns, upright, {"e": right - OVERLAP}, tile.number + 1),
            (tile.row + 1 < tile.rows, level, {"f": bottom + OVERLAP}, tile.number + tile.columns),
        ]
        ops = "".join(
            self._seam(way._replace(**start), length, covered_by)
            for is_there, (way, length), start, covered_by in seams
            if is_there
        )
        cut = ellipse(width / 2, height / 2, width / 2, height / 2) if is_round else ""
        ops = clipped(rectangle(*window), ops + paint(cut, None, GUIDE_COLOR, HAIRLINE))
        edge = paint(rectangle(*window), None, GUIDE_COLOR, HAIRLINE)
        return ops + edge + self._key(tile, left + 3 * MM, top + bleed + 0.6 * MM)

    def _seam(self, placed: Matrix, length: float, covered_by: int) -> str:
        ops, places = "", [length * share for share in TICKS_AT]
        if covered_by:
            wash = paint(rectangle(SPARE, 0, OVERLAP - SPARE, length), "#ffffff")
            ops += f"q {self.surface.opacity(WASH)}{wash}Q\n"
            ops += paint(polyline([(0, 0), (0, length)]), None, GUIDE_COLOR, HAIRLINE, (1, 2))
            for y in places:
                corners = [(SPARE, y), (3 * SPARE, y + SPARE), (3 * SPARE, y - SPARE)]
                ops += paint(polyline(corners, closed=True), INK)
        ticks = "".join(polyline([(-TICK, y), (TICK, y)]) for y in places)
        ops = placed.applied(ops + paint(ticks, None, GUIDE_COLOR, 0.6))
        if covered_by:
            x, y = placed.point((SPARE + OVERLAP) / 2, length / 2)
            ops += paint(ellipse(x, y, 3 * MM), "#ffffff", INK, 0.6)
            ops += self._centred(str(covered_by), x, y, 10)
        return ops

    def _key(self, tile: Tile, left: float, bottom: float) -> str:
        """Its number, and where it lies among the others."""
        cell = min(KEY_CELL, LARGEST_KEY / tile.rows)
        ops = ""
        for index in range(tile.columns * tile.rows):
            row, column = divmod(index, tile.columns)
            box = rectangle(left + column * cell, bottom + (tile.rows - 1 - row) * cell, cell, cell)
            ops += paint(box, INK if index + 1 == tile.number else None, INK, HAIRLINE)
        words = f"{tile.number} / {tile.columns * tile.rows}"
        return ops + self._centred(words, left + tile.columns * cell + 7 * MM, bottom + 1.4 * MM, 8)

    def _centred(self, text: str, x: float, y: float, size: float) -> str:
        line = set_paragraph(text, replace(self.style, size=size, weight=700, direction="ltr"))
        return paragraph_ops(self.surface, line, x - line.width / 2, y + line.height / 2)


def window_of(tile: Tile, height: float) -> Box:
    left, _, wide, tall = tile.area
    return Box(left, height - tile.area.bottom, wide, tall)
