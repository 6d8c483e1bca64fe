"""A picture made of pixels. Its header is all that a layout needs."""

import io
from collections.abc import Hashable
from dataclasses import dataclass

from rulepress.files.pictures.bitmaps import UPRIGHT, opened_bitmap, orientation_of, prove_whole
from rulepress.files.pictures.kinds import faults_of
from rulepress.files.pictures.reading import PictureFile
from rulepress.press.pdf.images import PdfImage
from rulepress.press.pdf.operators import transformed
from rulepress.press.pdf.surface import Surface
from rulepress.press.pictures.encoding import embedded, is_embeddable, prepared

# What sets the unit square upright, for each EXIF orientation but the plain one.
_TURNS = {
    2: (-1, 0, 0, 1, 1, 0),
    3: (-1, 0, 0, -1, 1, 1),
    4: (1, 0, 0, -1, 0, 1),
    5: (0, -1, -1, 0, 1, 1),
    6: (0, -1, 1, 0, 0, 1),
    7: (0, 1, 1, 0, 0, 0),
    8: (0, 1, -1, 0, 1, 0),
}


@dataclass(frozen=True, slots=True)
class Bitmap:
    """It is its own order for an image."""

    file: PictureFile
    size: tuple[int, int]
    """As it is seen."""
    orientation: int
    has_alpha: bool
    pixels_to_prepare: int

    @classmethod
    def of(cls, file: PictureFile) -> "Bitmap":
        with file.opened() as stream, opened_bitmap(stream) as image:
            (width, height), orientation = image.size, orientation_of(image)
            size = (height, width) if orientation >= 5 else (width, height)
            work = 0 if is_embeddable(image) else width * height
            return cls(file, size, orientation, image.has_transparency_data, work)

    def ops(self, surface: Surface) -> str:
        """They cover the unit square."""
        ops = surface.image(self).ops
        return ops if self.orientation == UPRIGHT else transformed(ops, *_TURNS[self.orientation])

    @property
    def label(self) -> Hashable:
        return self.file.name

    def digest(self) -> Hashable:
        return self.file.digest()

    def make(self) -> PdfImage:
        data = self.file.read()
        with faults_of(self.file.name, self.file.at), opened_bitmap(io.BytesIO(data)) as image:
            if not is_embeddable(image):
                return prepared(image)
            prove_whole(image, data)
            return embedded(image, data)
