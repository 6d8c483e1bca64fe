"""Fills sheets with grids, so that straight cuts part them all."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache

from rulepress.definition.layouts.lengths import MM
from rulepress.press.imposition.geometry import (
    MARGIN,
    SHIFT,
    SPACING,
    Area,
    Copy,
    CuttingGrid,
    GridCell,
    Sheet,
)

# Wider than a printer's shift, so that no back ever shows a piece of another grid.
GAP = SHIFT + SPACING / 2
CAPTION_DEPTH = 4.2 * MM
CAPTION_ROOM = CAPTION_DEPTH + 1.5 * MM
CAPTION_LENGTH = 180 * MM
# Only so many offcuts are remembered, which keeps the packing linear.
MOST_OFFCUTS = 64


@dataclass(slots=True)
class _OpenSheet:
    """Its grids are measured from the printable area's corner until the sheet is finished."""

    width: float
    height: float
    full_span: tuple[float, float]
    grids: list[CuttingGrid] = field(default_factory=list)
    copies: list[Sequence[Copy]] = field(default_factory=list)


def fits(cell: GridCell, paper: tuple[float, float]) -> bool:
    room = _printable(paper)
    return any(_capacity(way, room) for way in _ways(cell))


def pack(
    runs: Sequence[tuple[GridCell, Sequence[Copy]]], paper: tuple[float, float], *, landscape: bool
) -> list[Sheet]:
    """Sheets for runs of like pieces. With `landscape`, a page turns instead of its pieces."""
    packer = _Packer(paper, landscape)
    # Small pieces go last, into what the large ones leave.
    for cell, copies in sorted(runs, key=lambda run: -_bulk(run[0])):
        packer.add(cell, copies)
    return [_finished(sheet) for sheet in packer.sheets]


def _bulk(cell: GridCell) -> float:
    width, height, outline, *_ = cell.piece_format
    return float("inf") if outline == "page" else width * height


def _printable(paper: tuple[float, float]) -> Area:
    return Area(0, 0, paper[0] - 2 * MARGIN, paper[1] - 2 * MARGIN)


def _ways(cell: GridCell) -> tuple[GridCell, GridCell]:
    return cell, replace(cell, turned=True)


def _capacity(cell: GridCell, room: Area) -> int:
    columns, rows = cell.grid_in(room.width, room.height)
    return columns * rows


class _Packer:
    def __init__(self, paper: tuple[float, float], landscape: bool) -> None:
        self.paper = paper
        self.landscape = landscape
        self.sheets: list[_OpenSheet] = []
        self.offcuts: list[tuple[_OpenSheet, Area]] = []

    def add(self, cell: GridCell, copies: Sequence[Copy]) -> None:
        if cell.piece_format.outline != "page":
            copies = self._into_offcuts(cell, copies)
        if not copies:
            return
        paper = self.paper
        cell = min(_ways(cell), key=lambda way: self._sheets_for(way, len(copies)))
        if cell.turned and self.landscape:
            cell, paper = replace(cell, turned=False), (paper[1], paper[0])
        room = _printable(paper)
        columns, rows = cell.grid_in(room.width, room.height)
        for start in range(0, len(copies), columns * rows):
            sheet = _OpenSheet(*paper, cell.span(columns, rows))
            self.sheets.append(sheet)
            self._place(sheet, room, cell, copies[start : start + columns * rows])

    def _sheets_for(self, cell: GridCell, count: int) -> float:
        capacity = _capacity(cell, _printable(self.paper))
        return -(-count // capacity) if capacity else float("inf")

    def _into_offcuts(self, cell: GridCell, copies: Sequence[Copy]) -> Sequence[Copy]:
        """Use what earlier sheets left, if that saves a sheet. Returns the copies left over."""
        uses = []
        left = len(copies)
        # The newest offcut is the nearest to where the rest of the run will be.
        for sheet, room in reversed(self.offcuts):
            takes = [min(left, _capacity(way, room)) for way in _ways(cell)]
            if taken := max(takes):
                uses.append((sheet, room, _ways(cell)[takes.index(taken)], taken))
                left -= taken
        with_offcuts, without = (
            min(self._sheets_for(way, count) for way in _ways(cell))
            for count in (left, len(copies))
        )
        if with_offcuts == without:
            return copies
        for sheet, room, way, taken in reversed(uses):
            self.offcuts = [o for o in self.offcuts if o[0] is not sheet or o[1] != room]
            self._place(sheet, room, way, copies[:taken])
            copies = copies[taken:]
        return copies

    def _place(self, sheet: _OpenSheet, room: Area, cell: GridCell, copies: Sequence[Copy]) -> None:
        columns, _ = cell.grid_in(room.width, room.height)
        grid = CuttingGrid(cell, room.left, room.top, columns, len(copies))
        sheet.grids.append(grid)
        sheet.copies.append(copies)
        if cell.piece_format.outline != "page":
            self.offcuts += [(sheet, it) for it in _offcuts(grid, room, sheet.height)]
            del self.offcuts[:-MOST_OFFCUTS]


# A large deck is a thousand sheets alike, so this and `_centred` remember their last answers.
@lru_cache(maxsize=8)
def _offcuts(grid: CuttingGrid, room: Area, sheet_height: float) -> tuple[Area, ...]:
    bottom = min(room.bottom, sheet_height - 2 * MARGIN - CAPTION_ROOM)
    used = grid.bounds
    corners = [
        (used.right + GAP, room.top, room.right, min(used.bottom, bottom)),
        (room.left, used.bottom + GAP, room.right, bottom),
    ]
    full_rows, short = divmod(grid.count, grid.columns)
    if full_rows and short:
        width, height = grid.cell.span(short, full_rows)
        corner = room.left + width + GAP, room.top + height + GAP
        corners.append((*corner, used.right, min(used.bottom, bottom)))
    return tuple(
        Area(left, top, right - left, low - top)
        for left, top, right, low in corners
        if min(right - left, low - top) > 2 * GAP
    )


def _finished(sheet: _OpenSheet) -> Sheet:
    grids, caption = _centred(tuple(sheet.grids), sheet.width, sheet.height, sheet.full_span)
    return Sheet(sheet.width, sheet.height, grids, tuple(sheet.copies), caption)


@lru_cache(maxsize=8)
def _centred(
    grids: tuple[CuttingGrid, ...], width: float, height: float, full_span: tuple[float, float]
) -> tuple[tuple[CuttingGrid, ...], Area | None]:
    """The grids in the middle of a sheet, and a strip for the caption.

    A part-filled sheet is centred as if it were full, so one setting of a cutter does for all.
    """
    bounds = [grid.bounds for grid in grids]
    spare_width = width - 2 * MARGIN - max(full_span[0], *(b.right for b in bounds))
    spare_height = height - 2 * MARGIN - max(full_span[1], *(b.bottom for b in bounds))
    left, top = spare_width / 2, spare_height / 2
    caption = None
    if grids[0].cell.piece_format.outline == "page":
        pass  # Nothing is cut off such a sheet, so a caption would stay on it.
    elif spare_height >= CAPTION_ROOM:
        top = min(top, spare_height - CAPTION_ROOM)
        low = height - MARGIN - CAPTION_DEPTH
        caption = Area((width - CAPTION_LENGTH) / 2, low, CAPTION_LENGTH, CAPTION_DEPTH)
    elif spare_width >= CAPTION_ROOM:
        left = max(left, CAPTION_ROOM)
        caption = Area(MARGIN, (height - CAPTION_LENGTH) / 2, CAPTION_DEPTH, CAPTION_LENGTH)
    moved = (replace(it, left=it.left + MARGIN + left, top=it.top + MARGIN + top) for it in grids)
    return tuple(moved), caption
