"""An SVG: vectors if it is line art, and else pixels for the size that it is printed at."""

import hashlib
from collections.abc import Hashable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import ceil, sqrt

from PIL import Image

from rulepress.diagnostics import Location
from rulepress.files.pictures.bitmaps import MOST_PIXELS
from rulepress.files.pictures.kinds import faults_of
from rulepress.files.pictures.reading import PictureFile
from rulepress.press.pdf.images import PdfImage
from rulepress.press.pdf.surface import Surface
from rulepress.press.pictures.encoding import has_clear_background, prepared
from rulepress.press.svg.document import read_svg
from rulepress.press.svg.pixels import Scene
from rulepress.press.svg.vectors import line_art

DRAWING_DPI = 600
_SKETCH_PIXELS = 256
_PIXELS_A_STEP = 32
"""Boxes of nearly one size share an image."""


class Drawing:
    def __init__(self, data: bytes) -> None:
        document = read_svg(data)
        self.left_out = document.left_out
        self._digest = hashlib.sha256(data).digest()
        self._scene, self._line_art = Scene.of(document), line_art(document)
        self.size: tuple[float, float] = document.size or self._sketch(1024, 1024).size

    @cached_property
    def is_clear(self) -> bool:
        alpha = self._sketch(*self._pixels(_SKETCH_PIXELS)).getchannel("A")
        # Along the edge, a background that is a hair too small would count as clear.
        inner = alpha.crop((1, 1, max(2, alpha.width - 1), max(2, alpha.height - 1)))
        return has_clear_background(inner)

    def ops(self, surface: Surface, file: PictureFile, longer_side: float) -> str:
        """They cover the unit square. `longer_side` is as printed, in points."""
        if vectors := self._line_art:
            return surface.once(self._digest, lambda: vectors.store(surface)).ops
        size = self._pixels(_PIXELS_A_STEP * ceil(longer_side / 72 * DRAWING_DPI / _PIXELS_A_STEP))
        return surface.image(_Rendering(file.name, file.at, self._digest, self._scene, size)).ops

    def _sketch(self, width: int, height: int) -> Image.Image:
        return self._scene.pixels(width, height).convert("RGBA")

    def _pixels(self, longer_side: int) -> tuple[int, int]:
        width, height = self.size
        scale = min(longer_side / max(self.size), sqrt(MOST_PIXELS / width / height))
        return max(1, round(width * scale)), max(1, round(height * scale))


@lru_cache(maxsize=256)
def drawing_of(data: bytes) -> Drawing:
    """Remembered, as a kit uses one picture in several of its PDFs, and in every language."""
    return Drawing(data)


@dataclass(frozen=True, slots=True)
class _Rendering:
    name: str
    at: Location
    content: bytes
    scene: Scene
    size: tuple[int, int]

    @property
    def label(self) -> Hashable:
        return self.name, self.size

    @property
    def pixels_to_prepare(self) -> int:
        return self.size[0] * self.size[1]

    def digest(self) -> Hashable:
        return self.content, self.size

    def make(self) -> PdfImage:
        with faults_of(self.name, self.at):
            return prepared(self.scene.pixels(*self.size))
