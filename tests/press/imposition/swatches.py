"""Pieces of one flat colour, whose edges can be measured on a rendered page."""

from PIL import ImageChops

from rulepress.compose.pieces.faces import Face, Field, Piece
from rulepress.compose.theme import load_theme
from rulepress.definition.layouts.library import LayoutLibrary
from rulepress.diagnostics import Location
from rulepress.files.folder import Folder
from rulepress.press.faces.context import FaceContext

# The white square marks the top left corner.
LAYOUT = """\
format: 1
size: "{width} x {height}"
outline: OUTLINE
elements:
  - {shape: rect, fill: "{color}"}
  - {shape: rect, fill: "#ffffff", left: 4, top: 4, width: 4, height: 4}
"""


class Swatches:
    def __init__(self, path):
        for outline in ("rectangle", "ellipse"):
            (path / f"{outline}.yaml").write_text(LAYOUT.replace("OUTLINE", outline))
        self.library = LayoutLibrary(Folder(path))
        self.context = FaceContext(load_theme())

    def face(self, color, size, outline):
        values = {
            "color": "#{:02x}{:02x}{:02x}".format(*color),
            "width": size[0],
            "height": size[1],
        }
        fields = {key: Field(value, Location("test")) for key, value in values.items()}
        return Face(self.library.get(f"{outline}.yaml"), fields)

    def piece(self, front, back=None, size=(63.5, 88.9), count=1, outline="rectangle"):
        name = "-".join(map(str, front))
        back = back and self.face(back, size, outline)
        return Piece(name, name, count, self.face(front, size, outline), back)


def extent(image, color):
    """The left, top, right and bottom of a colour, in pixels."""
    red, green, blue = (
        band.point([255 * (level == wanted) for level in range(256)])
        for band, wanted in zip(image.split(), color, strict=True)
    )
    return ImageChops.multiply(ImageChops.multiply(red, green), blue).getbbox()
