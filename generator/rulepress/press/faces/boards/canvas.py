"""A board's picture fitted into a box on a face."""

from dataclasses import dataclass, replace
from functools import cached_property

from rulepress.compose.board_picture import BoardPicture, PlacePicture
from rulepress.compose.palette import WHITE, contrast
from rulepress.compose.pieces.fields import Words
from rulepress.definition.boards.graph import BoardPlace
from rulepress.definition.layouts.kinds import BoardElement
from rulepress.press.faces.drawing.lettering import Lettering, PlacedParagraph
from rulepress.press.faces.drawing.pen import FacePen
from rulepress.press.pdf.geometry import Box, Point
from rulepress.press.pdf.operators import paint, polyline, rectangle
from rulepress.press.pictures.icons import icon_ops
from rulepress.press.text.paragraphs import paragraph_ops

STEP_GAP = 0.05
"""The squares of a track stand apart, so that its route shows between them."""


@dataclass(frozen=True, eq=False)
class BoardCanvas:
    element: BoardElement
    picture: BoardPicture
    room: Box
    pen: FacePen

    @cached_property
    def unit(self) -> float:
        """The width of a place."""
        width, height = self.picture.size
        return min(self.room.width / width, self.room.height / height)

    @cached_property
    def _whole(self) -> Box:
        return self.room.centred(*(side * self.unit for side in self.picture.size))

    def point(self, at: Point) -> Point:
        (left, top), whole = self.picture.corner, self._whole
        return whole.x + (left + at[0]) * self.unit, whole.top - (top + at[1]) * self.unit

    def centre(self, index: int) -> Point:
        return self.point(self.picture.places[index].centre)

    def box(self, place: PlacePicture) -> Box:
        box = Box(*self.point(place.centre), 0, 0).centred(*(it * self.unit for it in place.size))
        return box.inset(STEP_GAP * self.unit) if self._is_step(place) else box

    def outline(self, place: PlacePicture, inset: float = 0) -> str:
        """`inset` is in widths of a place."""
        if place.shape == "hexagon":
            size = (place.size[0] * (1 - 2 * inset), place.size[1] * (1 - 2 * inset))
            corners = BoardPlace("", place.centre, place.shape, size).outline
            return polyline(map(self.point, corners), closed=True)
        box = self.box(place).inset(inset * self.unit)
        corner = max(0, 0.11 - inset) * self.unit if self._is_step(place) else 0
        return rectangle(*box, box.shorter_side / 2 if place.shape == "round" else corner)

    def ink_on(self, color: str) -> str:
        inks = self.pen.resources.theme.colors["ink"], WHITE
        return max(inks, key=lambda it: contrast(it, color))

    def lettering(self, role: str, size: float, color: str) -> Lettering:
        lettering = Lettering.of(self.element.replacing(size=None), self.pen, role)
        lettering = lettering.styled(size=size, color=color, align="center", leading=1.08)
        return replace(lettering, min_size=min(size, max(size * 0.5, 5)))

    def write(
        self, words: Words, lettering: Lettering, box: Box, *, is_backed: bool = False
    ) -> None:
        """For marks and diagrams: it is made as small as it must be, and is not read out."""
        lettering = replace(lettering.styled(direction="auto"), min_size=lettering.style.size * 0.7)
        paragraph = lettering.set(words, box.width, box.height)
        if paragraph.overflow:
            size = lettering.style.size * min(1, box.width / (lettering.set(words).width or 1))
            lettering = replace(lettering.styled(size=size), min_size=size)
            paragraph = lettering.set(words, box.width + 1)
        top = box.centre[1] + paragraph.height / 2
        placed = PlacedParagraph(paragraph, box.x, top)
        for line in placed.ink() if is_backed else ():
            self.pen.add(paint(rectangle(*line.inset(-0.6), 1), WHITE))
        self.pen.add(paragraph_ops(self.pen.resources.surface, *placed))

    def icon(self, name: str, box: Box, color: str, line: float = 1.7) -> None:
        x, y, size, _ = box.centred(box.shorter_side, box.shorter_side)
        self.pen.add(icon_ops(self.pen.resources.surface, name, x, y, size, color, line))

    def _is_step(self, place: PlacePicture) -> bool:
        return bool(self.picture.route) and place.shape == "square"
