"""Cuts a piece that is larger than the paper into tiles that overlap."""

from math import ceil
from typing import NamedTuple

from rulepress.definition.layouts.lengths import MM
from rulepress.press.imposition.geometry import MARGIN, OVERLAP, SLACK, Area, Tile
from rulepress.press.imposition.packing import CAPTION_ROOM

MOST_TILES = 100
TILE_BORDER = 4 * MM
"""Paper kept clear round a tile, for its number."""


class _Split(NamedTuple):
    columns: int
    rows: int


def tiles_of(
    size: tuple[float, float], paper: tuple[float, float], border: float
) -> tuple[Tile, ...]:
    """As few as the paper allows, all of one size, row by row. None, if that is too many."""
    short, long = (side - 2 * (MARGIN + border) for side in paper)
    # Each sheet keeps its ruler: tiles that are printed at different scales do not join.
    rooms = [(short - CAPTION_ROOM, long), (short, long - CAPTION_ROOM)]
    splits = [_Split(*map(_parts, size, way)) for room in rooms for way in (room, room[::-1])]
    columns, rows = min(splits, key=lambda it: (it.columns * it.rows, _seams(it, size)))
    if columns * rows > MOST_TILES:
        return ()
    across, down = (size[0] - OVERLAP) / columns, (size[1] - OVERLAP) / rows
    return tuple(
        Tile(
            Area(column * across, row * down, across + OVERLAP, down + OVERLAP),
            *(column, row, columns, rows),
        )
        for row in range(rows)
        for column in range(columns)
    )


def _parts(length: float, room: float) -> int:
    return max(1, ceil((length - OVERLAP - SLACK) / (room - OVERLAP)))


def _seams(split: _Split, size: tuple[float, float]) -> float:
    return (split.columns - 1) * size[1] + (split.rows - 1) * size[0]
