"""A user's pictures, fitted to a box and stored once in each PDF."""

from dataclasses import dataclass
from functools import cached_property
from math import inf
from typing import Literal, TypeAlias

from rulepress.diagnostics import Location, Problem
from rulepress.files.folder import Folder
from rulepress.files.pictures.kinds import HEAD_BYTES, SVG, faults_of, kind_of
from rulepress.files.pictures.reading import PictureFile
from rulepress.press.pdf.operators import clipped, rectangle, transformed
from rulepress.press.pdf.surface import Surface
from rulepress.press.pictures.bitmaps import Bitmap
from rulepress.press.pictures.drawings import Drawing, drawing_of

LEAST_DPI = 150
Fit: TypeAlias = Literal["fit", "fill"]


@dataclass(frozen=True)
class Art:
    file: PictureFile
    content: Bitmap | Drawing

    @property
    def width(self) -> float:
        """As it is seen, in pixels; for an SVG, in its own units."""
        return self.content.size[0]

    @property
    def height(self) -> float:
        return self.content.size[1]

    @property
    def warnings(self) -> list[Problem]:
        """Of what a browser would show and we do not."""
        if isinstance(self.content, Bitmap) or not self.content.left_out:
            return []
        message = f"'{self.file.name}' is drawn without {', '.join(self.content.left_out[:5])}"
        hint = "look at it in print; if it is wrong, export it as a PNG"
        return [Problem("warning", self.file.at, message, hint, code="simplified-picture")]

    @property
    def may_be_clear(self) -> bool:
        """As far as can be told with no bitmap decoded."""
        return self.content.has_alpha if isinstance(self.content, Bitmap) else self.is_clear

    @cached_property
    def is_clear(self) -> bool:
        """Whether its background is see-through. A bitmap with alpha is decoded to find out."""
        if isinstance(self.content, Bitmap):
            return self.content.has_alpha and self.content.make().is_clear
        with faults_of(self.file.name, self.file.at):
            return self.content.is_clear

    def scale(self, width: float, height: float, fit: Fit) -> float:
        return (max if fit == "fill" else min)(width / self.width, height / self.height)

    def dpi(self, width: float, height: float, fit: Fit = "fit") -> float:
        """How finely it prints in a box of this many points."""
        scale = self.scale(width, height, fit)
        return 72 / scale if isinstance(self.content, Bitmap) and scale > 0 else inf


def load_art(source: Folder | bytes, name: str, at: Location) -> Art:
    """From its bytes, or from the folder that has it. Of a bitmap, only the header is read."""
    file = PictureFile(name, at, source)
    with faults_of(name, at):
        with file.opened() as stream:
            kind = kind_of(stream.read(HEAD_BYTES))
        return Art(file, drawing_of(file.read()) if kind == SVG else Bitmap.of(file))


def art_ops(
    surface: Surface, art: Art, x: float, y: float, width: float, height: float, fit: Fit = "fit"
) -> str:
    """Centred in the box, which is in points: whole if it is to fit, cropped if it is to fill."""
    scale = art.scale(width, height, fit)
    wide, high = art.width * scale, art.height * scale
    if isinstance(art.content, Bitmap):
        ops = art.content.ops(surface)
    else:
        ops = art.content.ops(surface, art.file, max(wide, high))
    ops = transformed(ops, wide, 0, 0, high, x + (width - wide) / 2, y + (height - high) / 2)
    return clipped(rectangle(x, y, width, height), ops) if fit == "fill" else ops
