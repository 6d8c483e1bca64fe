"""Opens and decodes bitmaps, with Pillow."""

import io
import struct
import warnings
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import BinaryIO

from PIL import ExifTags, Image, ImageOps

from rulepress.files.pictures.kinds import HEAD_BYTES, PictureError, kind_of

MOST_PIXELS = 50_000_000
UPRIGHT = 1
"""Of EXIF's orientations."""

_DAMAGE = (
    *(OSError, SyntaxError, ValueError, EOFError, LookupError, TypeError, OverflowError),
    *(RuntimeError, struct.error, zlib.error),
)
_JPEG_SCAN, _JPEG_END = b"\xff\xda", b"\xff\xd9"


@contextmanager
def opened_bitmap(file: BinaryIO) -> Iterator[Image.Image]:
    """With only its header read. Damage that shows within the block is reported too."""
    file.seek(0)
    kind = kind_of(file.read(HEAD_BYTES))
    try:
        # Pillow warns of odd notes in a file, which do not print.
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(file, formats=[kind])
            if image.width * image.height > MOST_PIXELS:
                raise Image.DecompressionBombError
            yield image
    except PictureError:
        raise
    except Image.DecompressionBombError:
        message = f"is over the limit of {MOST_PIXELS // 1_000_000} million pixels"
        hint = "scale it down: 600 pixels an inch are plenty"
        raise PictureError(message, hint, code="over-limit") from None
    except _DAMAGE:
        hint = "open it in an image editor and save it again"
        raise PictureError("is damaged or cut short", hint) from None


def orientation_of(image: Image.Image) -> int:
    """How its pixels lie, as EXIF counts. Pillow sets those of a TIFF upright by itself."""
    # A PNG's own method would decode it, to look for notes at its end.
    said = Image.Image.getexif(image).get(ExifTags.Base.Orientation, UPRIGHT)
    return int(said) if said in range(1, 9) and image.format != "TIFF" else UPRIGHT


def prove_whole(image: Image.Image, data: bytes) -> None:
    """A PNG by its checksums and a JPEG by its end mark, which takes no decoding."""
    if image.format == "PNG":
        image.verify()
    elif kind_of(data) != "jpeg" or data.rfind(_JPEG_END) < data.rfind(_JPEG_SCAN):
        image.load()


def in_eight_bits(image: Image.Image) -> Image.Image:
    """As grey or RGB, with alpha if it has any."""
    if image.mode.startswith("I"):
        # Converting sixteen bits to eight would clip them, not scale them.
        image = image.convert("I").point(lambda level: level / 257).convert("L")
    elif image.mode == "F":
        image = image.point(lambda level: level * 255).convert("L")
    mode = "L" if image.mode in ("1", "L", "LA") else "RGB"
    mode += "A" * image.has_transparency_data
    return image if image.mode == mode else image.convert(mode)


def as_png_or_jpeg(data: bytes) -> bytes:
    """Any bitmap, whole and upright, in a form that every program reads."""
    with opened_bitmap(io.BytesIO(data)) as image:
        is_usual = image.format in ("PNG", "JPEG") and image.mode != "CMYK"
        if is_usual and orientation_of(image) == UPRIGHT:
            prove_whole(image, data)
            return data
        file = io.BytesIO()
        upright = in_eight_bits(ImageOps.exif_transpose(image))
        upright.save(file, "PNG", compress_level=3, icc_profile=None)
    return file.getvalue()


def reduced(data: bytes, side: int) -> bytes:
    """With its shorter side no longer than this many pixels."""
    with opened_bitmap(io.BytesIO(data)) as image:
        if min(image.size) <= side:
            return data
        small = ImageOps.cover(in_eight_bits(ImageOps.exif_transpose(image)), (side, side))
        small.save(file := io.BytesIO(), "PNG", icc_profile=None)
    return file.getvalue()
