"""Pictures of the faces that a web page shows, each no larger than the page has it."""

from rulepress.compose.blocks import CardRow, Document, Figure, walk
from rulepress.compose.diagram import Diagram
from rulepress.compose.figures import Gallery
from rulepress.definition.layouts.lengths import MM
from rulepress.press.exports.raster import png_pages
from rulepress.press.faces.miniatures import Miniatures

PIXELS_A_MILLIMETRE, MOST_PIXELS_ACROSS = 6.3, 800
THUMBNAIL_PIXELS = 260
"""Along the longer side of a face that only stands over a label."""


def face_pictures(document: Document, cards: Miniatures) -> dict[str, bytes]:
    if not cards.faces:
        return {}
    large, sizes = _shown_large(document), []
    for id_, face in cards.faces.items():
        width, height = face.size
        most = MOST_PIXELS_ACROSS / width if id_ in large else THUMBNAIL_PIXELS / max(face.size)
        scale = min(most, PIXELS_A_MILLIMETRE / MM)
        sizes.append((max(1, round(width * scale)), max(1, round(height * scale))))
    return dict(zip(cards.faces, png_pages(cards.pdf(*cards.faces), sizes, None), strict=True))


def _shown_large(document: Document) -> set[str]:
    large: set[str] = set()
    for block in walk(document.blocks):
        if isinstance(block, Figure) and isinstance(block.content, Diagram):
            large |= {face.id for face in block.content.faces}
        elif isinstance(block, Figure) and isinstance(block.content, Gallery):
            large |= {face.id for it in block.content.piles if not it.label for face in it.faces}
        elif isinstance(block, CardRow):
            large |= {face.id for face in block.cards}
    return large
