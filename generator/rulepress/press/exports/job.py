"""What a target is given, and the drawing that all targets share."""

from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeAlias

from rulepress.compose.pieces.faces import Face, Piece
from rulepress.definition.layouts.lengths import MM
from rulepress.definition.layouts.sizes import CARD_SIZES
from rulepress.diagnostics import Location, Report, one_of, tracked
from rulepress.press.faces.context import FaceContext
from rulepress.press.faces.painter import FacePainter
from rulepress.press.pdf.images import ImageMaker
from rulepress.press.pdf.surface import Surface

EIGHTH_INCH = 9.0
NARROWEST_CARD = 40 * MM
VENDOR_DPI = 300
"""What print shops ask of art."""

Files: TypeAlias = Iterator[tuple[str, bytes]]
"""What a target gives: each file's name and bytes."""


class Profile(NamedTuple):
    """A printer's ICC profile."""

    data: bytes
    at: Location


class Placed(NamedTuple):
    """A face with the top left of its trim box, in points from the page's top left."""

    face: Face
    left: float
    top: float
    angle: int = 0


@dataclass(frozen=True, slots=True)
class ExportPage:
    width: float
    height: float
    faces: Sequence[Placed]
    bleed: float = 0.0
    safe_margin: float = 0.0


@dataclass(frozen=True, slots=True)
class Job:
    title: str
    pieces: Sequence[Piece]
    context: FaceContext
    report: Report
    base_url: str
    """Where the exported files will be found, ending in a slash."""
    executor: Executor | None = None
    profile: Profile | None = None

    def draw(self, pages: Sequence[ExportPage]) -> bytes:
        """The pages as a PDF with trim and bleed boxes. Raises every fault found so far."""
        surface = Surface(self.title, self.context.language, images=ImageMaker(self.executor))
        painter = FacePainter(surface, self.context, self.report)
        for number, page in enumerate(tracked(pages, "Drawing faces")):
            trim = (page.bleed, page.bleed, page.width - page.bleed, page.height - page.bleed)
            surface.begin_page(page.width, page.height, trim, (0, 0, page.width, page.height))
            for slot, (face, left, top, angle) in enumerate(page.faces):
                painter.draw(
                    face,
                    left,
                    top,
                    bleed=page.bleed,
                    angle=angle,
                    form_prefix=f"face-{number}-{slot}",
                    safe_margin=page.safe_margin,
                )
            surface.end_page()
        self.report.raise_if_failed()
        return surface.finish()

    def for_print_shop(self) -> "Job":
        return replace(self, context=replace(self.context, least_dpi=VENDOR_DPI))

    def cards(self, known_sizes: Sequence[str]) -> Sequence[Piece]:
        """For a vendor of cards. Other pieces are mentioned, and so are other sizes."""
        cards = self.only(list(filter(is_card, self.pieces)), "this export is for cards")
        for card in {card.size: card for card in cards}.values():
            short, long = (round(side / MM, 2) for side in sorted(card.size))
            if all((short, long) != CARD_SIZES[name] for name in known_sizes):
                message = (
                    f"the vendor's image size for cards of {short:g} × {long:g} mm is not known"
                )
                hint = f"compare the images with its template, or use {one_of(known_sizes)}"
                self.report.warning(card.front.size_at, message, hint, code="unknown-vendor-size")
        return cards

    def only(self, kept: Sequence[Piece], why: str) -> Sequence[Piece]:
        """The pieces that a target can take. The rest are mentioned, by their layouts."""
        taken = set(map(id, kept))
        left_out = {it.front.layout: it.front for it in self.pieces[::-1] if id(it) not in taken}
        for layout, first in left_out.items():
            say = self.report.warning if kept else self.report.error
            say(
                first.size_at,
                f"'{layout.name}' is left out: {why}",
                "export it to 'pdf' or 'png'",
                code="left-out-of-export",
            )
        if not kept:
            self.report.raise_if_failed()
        return kept


def is_card(piece: Piece) -> bool:
    return piece.outline == "rectangle" and min(piece.size) >= NARROWEST_CARD and not piece.folds


def upright_page(face: Face, margin: float, *, is_front: bool) -> ExportPage:
    """As card printers want it, with as much safe margin inside the cut as bleed outside."""
    width, height = face.size
    return face_page(face, margin, margin, 0 if width <= height else 90 if is_front else 270)


def face_page(
    face: Face, bleed: float = 0.0, safe_margin: float = 0.0, angle: int = 0
) -> ExportPage:
    """A page that is one face and its bleed."""
    width, height = face.size[::-1] if angle % 180 else face.size
    placed = Placed(face, bleed, bleed, angle)
    return ExportPage(width + 2 * bleed, height + 2 * bleed, [placed], bleed, safe_margin)
