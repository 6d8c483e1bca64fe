"""Boxes, the grids that pieces are cut from, and sheets of such grids."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

from rulepress.definition.layouts.lengths import MM

# The widest edge that home printers leave blank.
MARGIN = 6.35 * MM
# How far home printers put a back from where it was meant to be.
SHIFT = 3 * MM
# Paper between pieces that do not share a straight cut.
SPACING = 3 * MM
# How far a tile of a large piece runs on under the next.
OVERLAP = 10 * MM
SLACK = 0.001


class Area(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    def grown(self, by: float) -> "Area":
        return Area(self.left - by, self.top - by, self.width + 2 * by, self.height + 2 * by)

    def moved(self, right: float, down: float) -> "Area":
        return Area(self.left + right, self.top + down, self.width, self.height)


class PieceFormat(NamedTuple):
    """All that decides whether pieces can lie side by side in one grid."""

    width: float
    height: float
    outline: Literal["rectangle", "ellipse", "drawn", "page"] = "rectangle"
    inked_back: bool = False
    """The back's ink reaches its edge, so a shifted back shows what lies beside it."""
    deck: Hashable = None
    """Pieces of different decks never share a grid."""


@dataclass(frozen=True, slots=True)
class GridCell:
    """The room that one piece takes in a grid."""

    piece_format: PieceFormat
    bleed: float = 0.0
    halo: float = 0.0
    """Room kept all round the grid, for inked backs to run on into."""
    folded: bool = False
    """The cell holds the front and, beyond a crease, the back."""
    turned: bool = False

    @property
    def spacing(self) -> float:
        return 0.0 if self.piece_format.outline == "rectangle" else SPACING

    @property
    def size(self) -> tuple[float, float]:
        width = (self.piece_format.width + 2 * self.bleed) * (2 if self.folded else 1)
        height = self.piece_format.height + 2 * self.bleed
        return (height, width) if self.turned else (width, height)

    def grid_in(self, width: float, height: float) -> tuple[int, int]:
        """How many columns and rows fit."""
        columns, rows = (
            max(0, int((room - 2 * self.halo + self.spacing + SLACK) / (side + self.spacing)))
            for room, side in zip((width, height), self.size, strict=True)
        )
        is_page = self.piece_format.outline == "page"
        return (min(columns, 1), min(rows, 1)) if is_page else (columns, rows)

    def span(self, columns: int, rows: int) -> tuple[float, float]:
        """The width and height of a grid, with its halo."""
        width, height = self.size
        edges = 2 * self.halo - self.spacing
        return columns * (width + self.spacing) + edges, rows * (height + self.spacing) + edges


@dataclass(frozen=True, slots=True)
class CuttingGrid:
    """Cells in rows from a corner. The last row may be short."""

    cell: GridCell
    left: float
    top: float
    columns: int
    count: int

    @property
    def angle(self) -> int:
        return 90 if self.cell.turned else 0

    @property
    def bounds(self) -> Area:
        span = self.cell.span(min(self.columns, self.count), -(-self.count // self.columns))
        return Area(self.left, self.top, *span)

    def room(self, slot: int) -> Area:
        """One cell, with its bleed."""
        cell = self.cell
        row, column = divmod(slot, self.columns)
        width, height = cell.size
        left = self.left + cell.halo + column * (width + cell.spacing)
        return Area(left, self.top + cell.halo + row * (height + cell.spacing), width, height)

    def trims(self, slot: int) -> tuple[Area, ...]:
        """The trim box in one cell; in a folded cell, the front's and then the back's."""
        left, top, width, height = room = self.room(slot)
        if not self.cell.folded:
            return (room.grown(-self.cell.bleed),)
        if self.cell.turned:
            front = Area(left, top, width, height / 2).grown(-self.cell.bleed)
            return front, front.moved(0, height / 2)
        front = Area(left, top, width / 2, height).grown(-self.cell.bleed)
        return front, front.moved(width / 2, 0)

    def reach(self, slot: int) -> Area:
        """Where a back's ink may go: halfway to each neighbour, else out into the halo."""
        row, column = divmod(slot, self.columns)
        neighbours = (
            column > 0,
            row > 0,
            column + 1 < self.columns and slot + 1 < self.count,
            slot + self.columns < self.count,
        )
        left, up, right, down = (self.cell.spacing / 2 if n else self.cell.halo for n in neighbours)
        room = self.room(slot)
        return Area(
            room.left - left, room.top - up, room.width + left + right, room.height + up + down
        )


@lru_cache(maxsize=64)
def trims_of(grid: CuttingGrid) -> list[tuple[Area, ...]]:
    """Those of each cell in turn. A large deck is a thousand sheets of one grid."""
    return [grid.trims(slot) for slot in range(grid.count)]


class Tile(NamedTuple):
    """A part of a piece that is larger than the paper."""

    area: Area
    """From the piece's top left corner, with its overlaps."""
    column: int
    row: int
    columns: int
    rows: int

    @property
    def number(self) -> int:
        return self.row * self.columns + self.column + 1


class Copy(NamedTuple):
    """One copy of a piece, by its index among the pieces and its number from 0."""

    piece: int
    number: int
    loose_back: bool = False
    """This is its back, printed apart because the pair is too large to fold."""
    tile: Tile | None = None


@dataclass(frozen=True, slots=True)
class Sheet:
    """One side of a sheet of paper, with the copies that fill each of its grids."""

    width: float
    height: float
    grids: tuple[CuttingGrid, ...]
    copies: tuple[Sequence[Copy], ...]
    caption: Area | None
    """A free strip for the ruler and the label, along the bottom or up the left side."""

    @property
    def printable(self) -> Area:
        return Area(0, 0, self.width, self.height).grown(-MARGIN)
