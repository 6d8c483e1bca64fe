"""A kit's faces, for its documents to show."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from rulepress.compose.pieces.drawn import DrawnFace
from rulepress.compose.pieces.faces import Face
from rulepress.definition.layouts.lengths import MM
from rulepress.diagnostics import Report
from rulepress.press.faces.context import FaceContext
from rulepress.press.faces.marks import field_box, mark_ops
from rulepress.press.faces.painter import FacePainter
from rulepress.press.pdf.operators import clipped, ellipse, moved, numbers, paint, rectangle
from rulepress.press.pdf.surface import Surface

CORNER = 3 * MM
LARGEST_CARD = 130 * MM
"""Anything longer is a sheet or a board, and has square corners."""
EDGE = 0.4


@dataclass(frozen=True, eq=False)
class Miniatures:
    faces: Mapping[str, DrawnFace]
    context: FaceContext
    low_ink: bool = False

    def pdf(self, *ids: str) -> bytes:
        """Each face on a page of its own size."""
        surface = Surface(images=self.context.images)
        painter = MiniaturePainter(self, surface, Report())
        for id_ in ids:
            surface.begin_page(*self.faces[id_].size)
            if self.faces[id_].marks:
                painter.draw(id_, 0, 0, 1)
            else:
                surface.add(painter.likeness(id_))
            surface.end_page()
        return surface.finish()


@dataclass(frozen=True, eq=False)
class MiniaturePainter:
    cards: Miniatures
    surface: Surface
    report: Report
    """For the faults of marks. A face's own are reported where the piece itself is printed."""

    def likeness(self, id_: str) -> str:
        return self._painter.likeness(self.cards.faces[id_].face)

    def draw(
        self, id_: str, left: float, bottom: float, scale: float, *, blank: bool = False
    ) -> None:
        """As if it were cut out and laid on the page. A `blank` one lies under another."""
        drawn = self.cards.faces[id_]
        edge = _edge(drawn.face)
        ops = paint(edge, "#ffffff") + ("" if blank else clipped(edge, self.likeness(id_)))
        if drawn.face.layout.outline != "drawn":
            ops += paint(edge, None, self.cards.context.theme.colors["muted"], EDGE / scale)
        ops = moved(ops + self._marks(drawn), drawn.margin, 0) if drawn.marks else ops
        self.surface.add(f"q {numbers(scale, 0, 0, scale, left, bottom, places=5)} cm\n{ops}Q\n")

    def _marks(self, drawn: DrawnFace) -> str:
        elements, boxes = self._painter.elements(drawn.face), []
        for name, at in drawn.marks:
            if box := field_box(name, elements):
                boxes.append(box)
            else:
                message = f"nothing on '{drawn.face.name}' shows its field '{name}'"
                hint = "choose a piece that has one, or delete this call-out"
                self.report.error(at, message, hint, code="unknown-name")
        return mark_ops(self.surface, drawn, boxes, self.cards.context)

    @cached_property
    def _painter(self) -> FacePainter:
        return FacePainter(self.surface, self.cards.context, Report(), low_ink=self.cards.low_ink)


def _edge(face: Face) -> str:
    width, height = face.size
    if face.layout.outline == "ellipse":
        return ellipse(width / 2, height / 2, width / 2, height / 2)
    corner = min(CORNER, min(width, height) / 12) if max(width, height) <= LARGEST_CARD else 0
    return rectangle(0, 0, width, height, corner)
