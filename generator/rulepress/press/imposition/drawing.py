"""Prints pieces: plans their places, then draws the plan as a PDF."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from rulepress.compose.pieces.faces import Face, Piece, Words
from rulepress.definition.layouts.lengths import MM
from rulepress.diagnostics import Report, tracked
from rulepress.press.faces.context import FaceContext
from rulepress.press.faces.painter import FacePainter
from rulepress.press.imposition.geometry import (
    SHIFT,
    Area,
    Copy,
    CuttingGrid,
    Sheet,
    Tile,
    trims_of,
)
from rulepress.press.imposition.joining import JoiningMarks, window_of
from rulepress.press.imposition.marks import INK, Captions, guide_ops
from rulepress.press.imposition.options import PrintOptions
from rulepress.press.imposition.placing import plan_sheets
from rulepress.press.imposition.plan import SheetPlan
from rulepress.press.pdf.geometry import Matrix
from rulepress.press.pdf.operators import rectangle
from rulepress.press.pdf.surface import Surface
from rulepress.typeset.catalogue import typeface
from rulepress.typeset.text import TextStyle


@dataclass(frozen=True, slots=True)
class SheetWords:
    title: str
    label: Callable[[int, int], str]
    """What names a sheet, given its number and how many there are."""
    ruler: str
    """Says that the ruler should measure 50 mm."""


@dataclass(frozen=True, slots=True)
class PrintedSheets:
    pdf: bytes
    plan: SheetPlan
    words: Mapping[Face, Sequence[Words]]
    """What each face says. Only a tagged PDF gathers them."""
    with_problems: Sequence[int]
    """The indexes of the sheets whose drawing found a new problem."""


def print_pieces(
    pieces: Sequence[Piece],
    options: PrintOptions,
    context: FaceContext,
    words: SheetWords,
    report: Report,
    *,
    tagged: bool = False,
) -> PrintedSheets:
    """Faults go to the report, and then the PDF is not fit to keep."""
    plan = plan_sheets(pieces, options, report)
    every = range(len(plan.sheets))
    return print_sheets(plan, every, pieces, context, words, report, tagged=tagged)


def print_sheets(
    plan: SheetPlan,
    indexes: Sequence[int],
    pieces: Sequence[Piece],
    context: FaceContext,
    words: SheetWords,
    report: Report,
    *,
    tagged: bool = False,
) -> PrintedSheets:
    """Some of a plan's sheets, each as it is among them all."""
    duplex = plan.options.flip if plan.duplex else "simplex"
    surface = Surface(
        title=words.title,
        language=context.language,
        duplex=duplex,
        rtl=context.rtl,
        images=context.images,
        tagged=tagged,
    )
    said: dict[Face, list[Words]] = {}
    with_problems = []
    if indexes:
        printer = _Printer(surface, plan, pieces, context, words, report)
        for index in tracked(indexes, "Drawing sheets"):
            known = report.count
            printer.draw_sheet(plan.sheets[index], index + 1)
            if report.count > known:
                with_problems.append(index)
        said = printer.said
    return PrintedSheets(surface.finish(), plan, said, with_problems)


def _repeated(pieces: Sequence[Piece]) -> set[int]:
    """The identities of the faces that are printed more than once, and so are stored once."""
    faces = [(f, hash(f), p.count) for p in pieces for f in (p.front, p.back) if f]
    # Hashes stand in for faces to save comparing them: a clash only stores a face apart.
    uses = Counter(look for _, look, _ in faces)
    return {id(face) for face, look, count in faces if count > 1 or uses[look] > 1}


class _Printer:
    def __init__(
        self,
        surface: Surface,
        plan: SheetPlan,
        pieces: Sequence[Piece],
        context: FaceContext,
        words: SheetWords,
        report: Report,
    ) -> None:
        self.surface = surface
        self.plan = plan
        self.pieces = pieces
        self.words = words
        self.painter = FacePainter(surface, context, report, low_ink=plan.options.low_ink)
        style = TextStyle(typeface("Source Sans 3"), size=7, color=INK, language=context.language)
        self.captions = Captions(surface, style, report, pieces[0].front.size_at)
        self.joining = JoiningMarks(surface, style)
        self.repeated = _repeated(pieces)
        self.said: dict[Face, list[Words]] = {}
        self.furniture: dict[tuple[object, ...], str] = {}

    def draw_sheet(self, sheet: Sheet, number: int) -> None:
        self.surface.begin_page(sheet.width, sheet.height)
        self._fronts(sheet)
        self.surface.add(self._furniture(sheet))
        if sheet.caption:
            label = self.words.label(number, len(self.plan.sheets))
            self.surface.add(self.captions.label(sheet, sheet.caption, label))
        self.surface.end_page()
        if self.plan.duplex:
            # Nothing but backs: a guide or a label, once shifted, would mark a card.
            self.surface.begin_page(sheet.width, sheet.height)
            self._backs(sheet)
            self.surface.end_page()

    def _fronts(self, sheet: Sheet) -> None:
        for grid, copies in zip(sheet.grids, sheet.copies, strict=True):
            angle, bleed = grid.angle, grid.cell.bleed
            for copy, trims in zip(copies, trims_of(grid), strict=True):
                piece = self.pieces[copy.piece]
                face = piece.back if copy.loose_back and piece.back else piece.front
                if copy.tile:
                    self._draw_tile(face, copy.tile, trims[0], angle, is_marked=True)
                else:
                    self._draw(face, copy, trims[0], angle, bleed)
                if piece.back and len(trims) > 1 and not copy.loose_back:
                    self._draw(piece.back, copy, trims[1], angle, bleed)

    def _backs(self, sheet: Sheet) -> None:
        for grid, copies in zip(sheet.grids, sheet.copies, strict=True):
            angle, trims = self.plan.back_angle(grid.angle), trims_of(grid)
            for slot, copy in enumerate(copies):
                piece = self.pieces[copy.piece]
                if not piece.back:
                    continue
                box = self.plan.behind(trims[slot][0])
                if tile := copy.tile:
                    behind = tile.area._replace(left=piece.size[0] - tile.area.right)
                    self._draw_tile(piece.back, tile._replace(area=behind), box, angle)
                elif grid.cell.halo:
                    with self.surface.saved(self._clip(sheet, grid, slot)):
                        self._draw(piece.back, copy, box, angle, SHIFT)
                else:
                    self._draw(piece.back, copy, box, angle, grid.cell.bleed)

    def _clip(self, sheet: Sheet, grid: CuttingGrid, slot: int) -> str:
        reach = self.plan.behind(grid.reach(slot))
        path = rectangle(reach.left, sheet.height - reach.bottom, reach.width, reach.height)
        return f"{path}W n"

    def _draw_tile(
        self, face: Face, tile: Tile, box: Area, angle: int, *, is_marked: bool = False
    ) -> None:
        window, turn = window_of(tile, face.size[1]), Matrix.turn(angle)
        turned, top = turn.around(window), self.surface.page_height - box.top
        placed = turn._replace(e=box.left - turned.x, f=top - turned.top)
        bleed = self.plan.options.bleed * MM if is_marked else SHIFT
        described = self.surface.is_tagged and face not in self.said
        words = self.painter.draw_part(face, window, placed, bleed=bleed, described=described)
        if described:
            self.said[face] = words
        if is_marked:
            is_round = face.layout.outline == "ellipse"
            self.surface.add(placed.applied(self.joining.ops(tile, face.size, is_round, bleed)))

    def _draw(self, face: Face, copy: Copy, box: Area, angle: int, bleed: float) -> None:
        piece = self.pieces[copy.piece]
        side = "" if face is piece.front else "-back"
        # Further copies would only be read out again.
        described = self.surface.is_tagged and face not in self.said
        words = self.painter.draw(
            face,
            box.left,
            box.top,
            bleed=bleed,
            angle=angle,
            repeated=id(face) in self.repeated,
            form_prefix=f"{piece.id}-{copy.number + 1}{side}",
            described=described,
        )
        if described:
            self.said[face] = words

    def _furniture(self, sheet: Sheet) -> str:
        """The guides and the ruler, stored once for all sheets that are laid out alike."""
        key = (sheet.width, sheet.grids)
        if key not in self.furniture:
            ops = guide_ops(sheet)
            if sheet.caption:
                ops += self.captions.ruler(sheet, sheet.caption, self.words.ruler)
            page = (0, 0, sheet.width, sheet.height)
            self.furniture[key] = self.surface.form(ops, page).ops if ops else ""
        return self.furniture[key]
