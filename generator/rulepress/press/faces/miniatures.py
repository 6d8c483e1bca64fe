"""A kit's cards, for its documents to show."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from rulepress.compose.pieces.faces import Face
from rulepress.definition.layouts.lengths import MM
from rulepress.diagnostics import Report
from rulepress.press.faces.context import FaceContext
from rulepress.press.faces.painter import FacePainter
from rulepress.press.pdf.operators import clipped, ellipse, numbers, paint, rectangle
from rulepress.press.pdf.surface import Surface

CORNER = 3 * MM
EDGE = 0.4


@dataclass(frozen=True, eq=False)
class Miniatures:
    faces: Mapping[str, Face]
    context: FaceContext
    low_ink: bool = False

    def pdf(self, id_: str) -> bytes:
        """One card, on a page of its own size."""
        surface = Surface(images=self.context.images)
        surface.begin_page(*self.faces[id_].size)
        surface.add(MiniaturePainter(self, surface).likeness(id_))
        surface.end_page()
        return surface.finish()


@dataclass(frozen=True, eq=False)
class MiniaturePainter:
    cards: Miniatures
    surface: Surface

    def likeness(self, id_: str) -> str:
        return self._painter.likeness(self.cards.faces[id_])

    def draw(self, id_: str, left: float, bottom: float, scale: float) -> None:
        """As if it were cut out and laid on the page."""
        face = self.cards.faces[id_]
        width, height = face.size
        edge = rectangle(0, 0, width, height, CORNER)
        if face.layout.outline == "ellipse":
            edge = ellipse(width / 2, height / 2, width / 2, height / 2)
        ops = paint(edge, "#ffffff") + clipped(edge, self.likeness(id_))
        ops += paint(edge, None, self.cards.context.theme.colors["muted"], EDGE / scale)
        self.surface.add(f"q {numbers(scale, 0, 0, scale, left, bottom, places=5)} cm\n{ops}Q\n")

    @cached_property
    def _painter(self) -> FacePainter:
        # A face's faults are reported where the card itself is printed.
        return FacePainter(self.surface, self.cards.context, Report(), low_ink=self.cards.low_ink)
