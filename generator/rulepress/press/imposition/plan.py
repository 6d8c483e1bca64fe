"""Where every copy of every piece goes, front and back. Pure geometry: nothing is drawn."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, NamedTuple

from rulepress.definition.layouts.lengths import MM
from rulepress.press.imposition.geometry import (
    SHIFT,
    Area,
    Copy,
    GridCell,
    PieceFormat,
    Sheet,
    Tile,
    trims_of,
)
from rulepress.press.imposition.options import PAPERS, PrintOptions
from rulepress.press.imposition.packing import fits, pack
from rulepress.press.imposition.tiling import TILE_BORDER, tiles_of


class PieceToPlace(NamedTuple):
    """A piece, as far as paper is concerned."""

    id: str
    copies: int
    piece_format: PieceFormat
    has_back: bool = False


class PagePlace(NamedTuple):
    """A trim box on a page, counted from 1, and how far clockwise the face is turned."""

    page: int
    box: Area
    angle: int

    def as_json(self) -> dict[str, float]:
        return {"page": self.page, **_in_millimetres(self.box), "angle": self.angle}


@lru_cache(maxsize=1024)
def _in_millimetres(box: Area) -> Mapping[str, float]:
    """Remembered, as every sheet of a deck has the same boxes."""
    x, y, width, height = (round(length / MM, 2) for length in box)
    return {"x": x, "y": y, "width": width, "height": height}


@dataclass(frozen=True, slots=True)
class SheetPlan:
    entries: Sequence[PieceToPlace]
    options: PrintOptions
    sheets: tuple[Sheet, ...]
    duplex: bool
    """Each sheet is two pages: fronts, then backs, which may be blank."""
    too_large: tuple[int, ...]
    """The indexes of entries that would take too many tiles, and so have no place."""

    @property
    def page_count(self) -> int:
        return len(self.sheets) * (2 if self.duplex else 1)

    @property
    def has_tiles(self) -> bool:
        return any(run[0].tile for sheet in self.sheets for run in sheet.copies)

    def behind(self, box: Area) -> Area:
        """The box on the back page that lies behind one on the front."""
        width, height = PAPERS[self.options.paper]
        right, down = self.options.back_offset
        if self.options.flip == "long":
            box = Area(width - box.right, box.top, box.width, box.height)
        else:
            box = Area(box.left, height - box.bottom, box.width, box.height)
        return box.moved(right * MM, down * MM)

    def back_angle(self, angle: int) -> int:
        """The turn that puts a back's top behind its front's top."""
        return (-angle if self.options.flip == "long" else 180 - angle) % 360

    def places(self) -> Iterator[tuple[Copy, PagePlace, PagePlace | None]]:
        """Each copy, with its front's place and its back's."""
        for index, sheet in enumerate(self.sheets):
            page = index * (2 if self.duplex else 1) + 1
            for grid, copies in zip(sheet.grids, sheet.copies, strict=True):
                for copy, (box, *beside) in zip(copies, trims_of(grid), strict=True):
                    front = PagePlace(page, box, grid.angle)
                    back = PagePlace(page, beside[0], grid.angle) if beside else None
                    if self.duplex and self.entries[copy.piece].has_back:
                        back = PagePlace(page + 1, self.behind(box), self.back_angle(grid.angle))
                    yield copy, front, back

    def manifest(self) -> list[dict[str, object]]:
        """Each piece's id, count and places, in millimetres from the page's top left.

        The place of a tiled piece is that of its first tile, and lists all its `tiles`.
        """
        found: list[dict[int, dict[str, Any]]] = [{} for _ in self.entries]
        for copy, place, back in self.places():
            record = found[copy.piece].setdefault(copy.number, {})
            sides: dict[str, Any] = (
                {"back": place.as_json()} if copy.loose_back else place.as_json()
            )
            if back:
                sides["back"] = back.as_json()
            if tile := copy.tile:
                tiles = record.setdefault("tiles", [{} for _ in range(tile.columns * tile.rows)])
                tiles[tile.number - 1] |= {"column": tile.column + 1, "row": tile.row + 1, **sides}
            if not tile or tile.number == 1:
                record.update(sides)
        return [
            {"id": entry.id, "count": entry.copies, "places": [places[n] for n in sorted(places)]}
            for entry, places in zip(self.entries, found, strict=True)
        ]


def impose(entries: Sequence[PieceToPlace], options: PrintOptions) -> SheetPlan:
    """Like pieces keep their order; sizes share a sheet only where that saves one."""
    runs: dict[GridCell, list[Copy]] = {}
    known: dict[tuple[PieceFormat, bool], tuple[list[Copy], bool, Sequence[Tile | None]]] = {}
    too_large = []
    duplex = False
    for index, (_, count, piece_format, has_back) in enumerate(entries):
        if not count:
            continue
        if (piece_format, has_back) not in known:
            whole = _cell(piece_format, has_back, options)
            cell, tiles = (whole, (None,)) if whole else _tiled(piece_format, options)
            is_loose = has_back and options.backs == "fold" and not cell.folded
            known[piece_format, has_back] = runs.setdefault(cell, []), is_loose, tiles
        run, is_loose, parts = known[piece_format, has_back]
        if not parts:
            too_large.append(index)
            continue
        duplex = duplex or (has_back and options.flip is not None)
        for number in range(count):
            for loose_back in (False, True) if is_loose else (False,):
                run += [Copy(index, number, loose_back, tile) for tile in parts]
    # A driver may turn a landscape page either way, and that would reverse the backs' offset.
    sheets = pack(list(runs.items()), PAPERS[options.paper], landscape=not duplex)
    return SheetPlan(entries, options, tuple(sheets), duplex, tuple(too_large))


def _tiled(
    piece_format: PieceFormat, options: PrintOptions
) -> tuple[GridCell, Sequence[Tile | None]]:
    size, border = (piece_format.width, piece_format.height), options.bleed * MM + TILE_BORDER
    tiles = tiles_of(size, PAPERS[options.paper], border)
    if tiles:
        size = tiles[0].area.width, tiles[0].area.height
    # No whole piece has this deck, so none shares the tiles' grid.
    return GridCell(PieceFormat(*size, deck=piece_format), border), tiles


def _cell(piece_format: PieceFormat, has_back: bool, options: PrintOptions) -> GridCell | None:
    """The cell that the options ask for, or for a large piece as much of it as fits."""
    is_cut = piece_format.outline != "page"
    if not (has_back and options.flip and is_cut):
        piece_format = piece_format._replace(inked_back=False, deck=None)
    bleed = options.bleed * MM if is_cut else 0.0
    halo = max(0.0, SHIFT - bleed) if piece_format.inked_back else 0.0
    wanted = GridCell(
        piece_format, bleed, halo, folded=has_back and is_cut and options.backs == "fold"
    )
    choices = (wanted, replace(wanted, folded=False, halo=0.0), GridCell(piece_format))
    return next((cell for cell in choices if fits(cell, PAPERS[options.paper])), None)
