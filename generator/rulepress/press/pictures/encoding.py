"""Bitmaps in the encodings that PDF reads. A JPEG and most PNGs are in one already."""

import struct
import zlib
from collections.abc import Iterator
from dataclasses import replace

from PIL import Image, ImageChops

from rulepress.files.pictures.bitmaps import in_eight_bits
from rulepress.press.pdf.images import PdfImage

LEAST_CLEAR_SHARE = 0.01
"""Of a picture with a clear background. The round corners of a card's art are less."""

_COLOR_SPACES = {"L": "/DeviceGray", "RGB": "/DeviceRGB", "CMYK": "/DeviceCMYK"}
_JPEG_SCAN = 0xDA
_JPEG_NOTES = (0xE1, 0xED, 0xFE)
_PNG_GREY, _PNG_RGB = 0, 2
_QUICKEST = 1


def is_embeddable(image: Image.Image) -> bool:
    """Whether a PDF takes the file's own data. It keeps alpha apart, and knows no interlacing."""
    if image.format == "PNG":
        return not image.has_transparency_data and not image.info.get("interlace")
    return image.format in ("JPEG", "MPO")


def embedded(image: Image.Image, data: bytes) -> PdfImage:
    if image.format == "PNG":
        return _from_png(data)
    entries = _entries(_COLOR_SPACES[image.mode], "/DCTDecode")
    if image.mode == "CMYK" and "adobe" in image.info:
        entries["Decode"] = "[1 0 1 0 1 0 1 0]"
    return PdfImage(image.size, entries, _without_notes(data))


def prepared(image: Image.Image) -> PdfImage:
    """Any picture, decoded and encoded again with nothing lost."""
    if image.mode == "CMYK":
        return _deflated(image)
    image = in_eight_bits(image)
    if not image.has_transparency_data:
        return _deflated(image)
    colors, alpha = image.convert(image.mode[:-1]), image.getchannel("A")
    if alpha.getextrema()[0] == 255:
        return _deflated(colors)
    # A viewer blends the colours of unseen pixels into the edge, so they take their neighbours'.
    coarse = image.resize((image.width // 8 + 1, image.height // 8 + 1), Image.Resampling.BILINEAR)
    nearby = coarse.convert(colors.mode).resize(image.size, Image.Resampling.NEAREST)
    colors.paste(nearby, mask=alpha.point(lambda level: 255 * (level == 0)))
    return replace(_deflated(colors), alpha=_deflated(alpha), is_clear=has_clear_background(alpha))


def has_clear_background(alpha: Image.Image) -> bool:
    return sum(alpha.histogram()[:128]) > LEAST_CLEAR_SHARE * alpha.width * alpha.height


def _entries(color_space: str, encoding: str, depth: int = 8) -> dict[str, str]:
    return {"ColorSpace": color_space, "BitsPerComponent": str(depth), "Filter": encoding}


def _deflated(image: Image.Image) -> PdfImage:
    """Each pixel less its left neighbour: nearly as small as a PNG, in half the time."""
    width, height = image.size
    steps = ImageChops.subtract_modulo(image, image.crop((-1, 0, width - 1, height)))
    entries = _entries(_COLOR_SPACES[image.mode], "/FlateDecode")
    entries["DecodeParms"] = f"<</Predictor 2/Colors {len(image.getbands())}/Columns {width}>>"
    return PdfImage(image.size, entries, zlib.compress(steps.tobytes(), _QUICKEST))


def _from_png(png: bytes) -> PdfImage:
    chunks = list(_chunks(png))
    by_kind = dict(chunks)
    width, height, depth, kind = struct.unpack_from(">LLBB", by_kind[b"IHDR"])
    if kind in (_PNG_GREY, _PNG_RGB):
        space = _COLOR_SPACES["RGB" if kind == _PNG_RGB else "L"]
    else:
        # Padded, since a pixel may name a colour past the palette's end.
        palette = bytes(by_kind[b"PLTE"]).ljust(3 << depth, b"\0")[: 3 << depth]
        space = f"[/Indexed/DeviceRGB {(1 << depth) - 1}<{palette.hex()}>]"
    rows = f"/Colors {3 if kind == _PNG_RGB else 1}/BitsPerComponent {depth}/Columns {width}"
    entries = _entries(space, "/FlateDecode", depth) | {"DecodeParms": f"<</Predictor 15{rows}>>"}
    return PdfImage((width, height), entries, b"".join(it for k, it in chunks if k == b"IDAT"))


def _chunks(png: bytes) -> Iterator[tuple[bytes, memoryview]]:
    at, kind = 8, b""
    while kind != b"IEND":
        length, kind = struct.unpack_from(">L4s", png, at)
        yield kind, memoryview(png)[at + 8 : at + 8 + length]
        at += 12 + length


def _without_notes(jpeg: bytes) -> bytes:
    """A photograph's notes can say where it was taken, and a kit is made to be shared."""
    kept, at = [jpeg[:2]], 2
    while jpeg[at] == 0xFF and jpeg[at + 1] not in (_JPEG_SCAN, 0xFF):
        end = at + 2 + int.from_bytes(jpeg[at + 2 : at + 4])
        if jpeg[at + 1] not in _JPEG_NOTES:
            kept.append(jpeg[at:end])
        at = end
    return b"".join(kept) + jpeg[at:]
