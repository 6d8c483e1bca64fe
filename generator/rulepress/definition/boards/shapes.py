"""The places and directions that a grid, hexes, a track or a ring begins with."""

from collections.abc import Mapping
from math import ceil, cos, pi, sin, sqrt
from string import ascii_lowercase
from typing import NamedTuple

from rulepress.definition.boards.graph import BoardPlace, Point, Shape
from rulepress.definition.game.board import Board, ColumnsAndRows

_SIDES = {"north": (0, -2), "east": (2, 0), "south": (0, 2), "west": (-2, 0)}
_CORNERS = {
    "north_east": (1, -1),
    "south_east": (1, 1),
    "south_west": (-1, 1),
    "north_west": (-1, -1),
}
_DIAGONALS = {name: (2 * right, 2 * down) for name, (right, down) in _CORNERS.items()}
_HEX_SIDES = {"east": (2, 0), "west": (-2, 0)} | {
    name: (right, 2 * down) for name, (right, down) in _CORNERS.items()
}
"""Steps are counted in half places, since rows of hexes are shifted by one."""
_HEX_HEIGHT = 2 / sqrt(3)


class Generated(NamedTuple):
    places: list[BoardPlace]
    exits: dict[str, dict[str, str]]
    """For each direction, where it leads from each place, by id."""


def generated(board: Board) -> Generated:
    """A free map has nothing but what is declared."""
    if board.grid:
        steps = _SIDES | _DIAGONALS if board.diagonals else _SIDES
        return _in_rows(board, board.grid, "square", steps)
    if board.hexes:
        return _in_rows(board, board.hexes, "hexagon", _HEX_SIDES)
    if board.track:
        per_row = board.per_row or ceil(sqrt(1.5 * board.track))
        centres = [_winding(index, per_row) for index in range(board.track)]
        return _in_line(centres, "square", is_closed=False)
    if board.ring and board.ring % 2 == 0:
        return _in_line(_round_a_rectangle(board.ring), "square", is_closed=True)
    if board.ring:
        return _in_line(_round_a_circle(board.ring), "round", is_closed=True)
    return Generated([], {})


def _in_rows(
    board: Board, size: ColumnsAndRows, shape: Shape, steps: Mapping[str, tuple[int, int]]
) -> Generated:
    is_hex = shape == "hexagon"
    height, pitch = (_HEX_HEIGHT, 0.75 * _HEX_HEIGHT) if is_hex else (1, 1)
    places = {}
    for row in range(size.rows):
        down = row if board.first_row == "top" else size.rows - 1 - row
        for column in range(size.columns):
            id_, right = f"{ascii_lowercase[column]}{row + 1}", 2 * column + (is_hex and row % 2)
            facts = {"column": str(column + 1), "row": str(row + 1)}
            centre = right / 2, down * pitch
            places[right, 2 * down] = BoardPlace(id_, centre, shape, (1, height), id_, facts=facts)
    exits = {
        name: {
            place.id: other.id
            for (x, y), place in places.items()
            if (other := places.get((x + right, y + down)))
        }
        for name, (right, down) in steps.items()
    }
    return Generated(list(places.values()), exits)


def _in_line(centres: list[Point], shape: Shape, *, is_closed: bool) -> Generated:
    places = [
        BoardPlace(f"p{number}", centre, shape, label=str(number), facts={"number": str(number)})
        for number, centre in enumerate(centres, start=1)
    ]
    ids = [place.id for place in places]
    forward = dict(zip(ids, ids[1:] + ids[:1] * is_closed, strict=False))
    return Generated(places, {"forward": forward, "back": {v: k for k, v in forward.items()}})


def _winding(index: int, per_row: int) -> Point:
    row, along = divmod(index, per_row)
    return (per_row - 1 - along if row % 2 else along), -row


def _round_a_rectangle(count: int) -> list[Point]:
    down = count // 4
    right = count // 2 - down
    return [
        *((step, 0) for step in range(right)),
        *((right, step) for step in range(down)),
        *((right - step, down) for step in range(right)),
        *((0, down - step) for step in range(down)),
    ]


def _round_a_circle(count: int) -> list[Point]:
    radius = 0.55 / sin(pi / count)
    angles = (2 * pi * step / count for step in range(count))
    return [(radius * sin(angle), -radius * cos(angle)) for angle in angles]
