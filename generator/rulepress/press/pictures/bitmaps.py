"""PNG and JPEG files as PDF images."""

import io
import struct
from dataclasses import dataclass, replace

from PIL import Image
from PIL.JpegImagePlugin import JpegImageFile
from PIL.PngImagePlugin import PngImageFile
from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFStream

from rulepress.diagnostics import ContentError, Location
from rulepress.press.pdf.operators import transformed
from rulepress.press.pdf.surface import Form, Surface

MOST_PIXELS = 50_000_000
_COLOR_SPACES = {"L": "/DeviceGray", "RGB": "/DeviceRGB", "CMYK": "/DeviceCMYK"}
_ORIENTATION_TAG = 0x0112
# What sets the unit square upright, for each EXIF orientation but the plain one.
_UPRIGHT = {
    2: (-1, 0, 0, 1, 1, 0),
    3: (-1, 0, 0, -1, 1, 1),
    4: (1, 0, 0, -1, 0, 1),
    5: (0, -1, -1, 0, 1, 1),
    6: (0, -1, 1, 0, 0, 1),
    7: (0, 1, 1, 0, 0, 0),
    8: (0, 1, -1, 0, 1, 0),
}
_JPEG_SCAN = 0xDA
_JPEG_NOTES = (0xE1, 0xED, 0xFE)


@dataclass(frozen=True, slots=True)
class Bitmap:
    size: tuple[int, int]
    mode: str
    data: bytes
    encoding: dict[str, str]
    alpha: "Bitmap | None" = None
    orientation: int = 1

    @property
    def upright_size(self) -> tuple[int, int]:
        width, height = self.size
        return (height, width) if self.orientation >= 5 else (width, height)

    def store(self, surface: Surface) -> Form:
        form = surface.resource("XObject", self._stream())
        if self.orientation not in _UPRIGHT:
            return form
        return replace(form, ops=transformed(form.ops, *_UPRIGHT[self.orientation]))

    def _stream(self) -> PDFStream:
        entries = {
            "Type": "/XObject",
            "Subtype": "/Image",
            "Width": self.size[0],
            "Height": self.size[1],
            "ColorSpace": _COLOR_SPACES[self.mode],
            "BitsPerComponent": 8,
            **self.encoding,
            **({"SMask": self.alpha._stream()} if self.alpha else {}),
        }
        return PDFStream(PDFDictionary(entries), self.data)


def read_bitmap(data: bytes, name: str, at: Location) -> Bitmap:
    is_png = data.startswith(b"\x89PNG")
    try:
        # These read only the header, so the size is known before any memory is taken.
        image = PngImageFile(io.BytesIO(data)) if is_png else JpegImageFile(io.BytesIO(data))
        if image.width * image.height > MOST_PIXELS:
            raise ContentError.at(
                at,
                f"'{name}' has {image.width} × {image.height} pixels, "
                f"over the limit of {MOST_PIXELS // 1_000_000} million",
                "scale it down: 600 pixels an inch are plenty",
                code="over-limit",
            )
        bitmap = _png(image) if is_png else _jpeg(image, data)
        orientation = image.getexif().get(_ORIENTATION_TAG)
    except (OSError, SyntaxError, ValueError, EOFError, IndexError, struct.error):
        message = f"'{name}' is damaged or cut short"
        hint = "open it in an image editor and save it again"
        raise ContentError.at(at, message, hint, code="bad-picture") from None
    return replace(bitmap, orientation=orientation) if orientation in _UPRIGHT else bitmap


def _jpeg(image: Image.Image, data: bytes) -> Bitmap:
    """PDF reads JPEG itself, so nothing is lost. It is decoded, small, only to prove it whole."""
    encoding = {"Filter": "/DCTDecode"}
    if image.mode == "CMYK" and "adobe" in image.info:
        encoding["Decode"] = "[1 0 1 0 1 0 1 0]"
    bitmap = Bitmap(image.size, image.mode, _without_notes(data), encoding)
    image.draft(None, (1, 1))
    image.load()
    return bitmap


def _without_notes(jpeg: bytes) -> bytes:
    """A photograph's notes can say where it was taken, and a kit is made to be shared."""
    kept, at = [jpeg[:2]], 2
    while jpeg[at] == 0xFF and jpeg[at + 1] not in (_JPEG_SCAN, 0xFF):
        end = at + 2 + int.from_bytes(jpeg[at + 2 : at + 4])
        if jpeg[at + 1] not in _JPEG_NOTES:
            kept.append(jpeg[at:end])
        at = end
    return b"".join(kept) + jpeg[at:]


def _png(image: Image.Image) -> Bitmap:
    if image.mode.startswith("I"):
        # Converting sixteen bits to eight would clip them, not scale them.
        image = image.point(lambda level: level / 257).convert("L")
    mode = "L" if image.mode in ("1", "L", "LA") else "RGB"
    if not image.has_transparency_data:
        return _deflated(image.convert(mode))
    image = image.convert("RGBA")
    alpha = image.getchannel("A")
    opaque = alpha.getextrema()[0] == 255
    return replace(_deflated(image.convert(mode)), alpha=None if opaque else _deflated(alpha))


def _deflated(image: Image.Image) -> Bitmap:
    """A plain PNG's data is a PDF stream as it stands, and smaller than deflated pixels."""
    file = io.BytesIO()
    image.save(file, "PNG", compress_level=4)
    png, at, parts = file.getvalue(), 8, []
    while at < len(png):
        length, kind = struct.unpack_from(">L4s", png, at)
        if kind == b"IDAT":
            parts.append(png[at + 8 : at + 8 + length])
        at += 12 + length
    rows = f"<</Predictor 15/Colors {len(image.getbands())}/Columns {image.width}>>"
    encoding = {"Filter": "/FlateDecode", "DecodeParms": rows}
    return Bitmap(image.size, image.mode, b"".join(parts), encoding)
