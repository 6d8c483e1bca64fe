"""A face as the cover of a document."""

from rulepress.compose.pieces.faces import Face
from rulepress.diagnostics import Report
from rulepress.press.faces.context import FaceContext
from rulepress.press.faces.painter import FacePainter
from rulepress.press.imposition.geometry import MARGIN
from rulepress.press.pdf.surface import Surface


def draw_cover(
    face: Face,
    context: FaceContext,
    report: Report,
    surface: Surface,
    width: float,
    height: float,
    *,
    low_ink: bool,
) -> None:
    """In the middle of the page. On a booklet's, smaller than it was designed for, it shrinks."""
    painter = FacePainter(surface, context, report, low_ink=low_ink)
    scale = min(1, (width - 2 * MARGIN) / face.size[0], (height - 2 * MARGIN) / face.size[1])
    with surface.saved(f"{scale:.4f} 0 0 {scale:.4f} 0 {height * (1 - scale):.2f} cm"):
        painter.draw(face, (width / scale - face.size[0]) / 2, (height / scale - face.size[1]) / 2)
