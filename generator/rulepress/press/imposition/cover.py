"""A face as the cover of a document."""

from math import isclose

from rulepress.compose.pieces.faces import Face
from rulepress.diagnostics import Report
from rulepress.press.faces.context import FaceContext
from rulepress.press.faces.painter import FacePainter
from rulepress.press.imposition.geometry import MARGIN
from rulepress.press.pdf.operators import numbers
from rulepress.press.pdf.surface import Surface

SAME_SHAPE = 0.01


def draw_cover(
    face: Face,
    context: FaceContext,
    report: Report,
    surface: Surface,
    width: float,
    height: float,
    *,
    low_ink: bool,
    bleed: float | None = None,
) -> None:
    """In the middle of the page, and smaller if need be.

    Only a book has a `bleed`, and a face of the same shape as its page fills that.
    """
    painter, (wide, tall) = FacePainter(surface, context, report, low_ink=low_ink), face.size
    scale = min(1, (width - 2 * MARGIN) / wide, (height - 2 * MARGIN) / tall)
    fills = bleed is not None and isclose(wide / tall, width / height, rel_tol=SAME_SHAPE)
    scale, bleed = max(width / wide, height / tall) if fills else scale, bleed or 0
    left, bottom = bleed + (width - wide * scale) / 2, bleed + (height - tall * scale) / 2
    with surface.saved(f"{numbers(scale, 0, 0, scale, left, bottom, places=4)} cm"):
        painter.draw(
            face, 0, surface.page_height - tall, bleed=bleed / scale * fills, described=True
        )
