"""A face as a document shows it."""

from dataclasses import dataclass
from math import sqrt

from rulepress.compose.pieces.faces import Face
from rulepress.definition.layouts.lengths import MM
from rulepress.diagnostics import Location

MARK_RADIUS, AT_WIDTH = 3 * MM, 63.5 * MM
"""A larger face is shown at a smaller scale, so its marks are larger, though not in step."""


@dataclass(frozen=True, slots=True)
class DrawnFace:
    face: Face
    marks: tuple[tuple[str, Location], ...] = ()
    """The fields that numbers lead to, each with the place where it was asked for."""

    @property
    def mark_radius(self) -> float:
        return MARK_RADIUS * sqrt(min(self.face.size) / AT_WIDTH)

    @property
    def margin(self) -> float:
        """On each side, for the numbers."""
        return self.mark_radius * 3.2 if self.marks else 0

    @property
    def size(self) -> tuple[float, float]:
        width, height = self.face.size
        return width + 2 * self.margin, height
