"""Families made of a user's own files."""

import struct
from functools import lru_cache
from io import BytesIO

from rulepress.diagnostics import Location
from rulepress.typeset.fonts import Family, FontError, FontFile

_WEB_FONTS = (b"wOFF", b"wOF2")


@lru_cache(maxsize=32)
def own_family(
    name: str,
    regular: bytes,
    bold: bytes | None = None,
    italic: bytes | None = None,
    bold_italic: bytes | None = None,
    *,
    named_at: Location | None = None,
) -> Family:
    """A family of TrueType, OpenType or WOFF files. A variable font serves every weight."""
    styles = (
        ("", regular, 400, False),
        ("bold ", bold, 700, False),
        ("italic ", italic, 400, True),
        ("bold italic ", bold_italic, 700, True),
    )
    files = []
    for style, data, weight, slanted in styles:
        if data is not None:
            data = _unpacked(data)
            files.append(FontFile(data, weight, slanted))
            if fault := _fault(data, files[-1]):
                hint = "use a whole TTF, OTF, WOFF or WOFF2 file"
                raise FontError(f"the {style}font of '{name}' cannot be used: {fault}", hint)
    return Family(name, tuple(files), named_at=named_at)


def _unpacked(data: bytes) -> bytes:
    """The font inside a web font. Anything else comes back as it is."""
    if data[:4] not in _WEB_FONTS:
        return data
    from fontTools.ttLib import TTFont

    unpacked = BytesIO()
    try:
        font = TTFont(BytesIO(data), recalcBBoxes=False, recalcTimestamp=False)
        font.flavor = None
        font.save(unpacked)
    except Exception:  # fontTools, zlib and Brotli raise many kinds for a damaged file.
        return data
    return unpacked.getvalue()


def _fault(data: bytes, file: FontFile) -> str:
    """HarfBuzz takes a damaged table for an empty one, and would set invisible text."""
    if data[:4] in _WEB_FONTS:
        return "it is a web font that is damaged or cut short"
    if data[:4] == b"ttcf":
        return "it is a collection of several fonts"
    if data[:4] not in (b"\0\1\0\0", b"OTTO", b"true"):
        return "it is not a font file"
    directory_end = 12 + 16 * int.from_bytes(data[4:6])
    if len(data) < directory_end:
        return "it is cut short"
    tables = list(struct.iter_unpack(">4sLLL", data[12:directory_end]))
    if any(offset + length > len(data) for _, _, offset, length in tables):
        return "it is cut short"
    tags = {tag for tag, *_ in tables}
    if not tags & {b"glyf", b"CFF ", b"CFF2"}:
        return "it has no outlines"
    if not all(tag.isascii() for tag in tags):
        return "it is damaged"
    try:
        font = file.at(400)
    except UnicodeDecodeError:  # The name of an axis.
        return "it is damaged"
    if font is None or not tags >= {b"cmap", b"head", b"hhea", b"hmtx", b"maxp"}:
        return "it is damaged"
    glyphs = filter(None, map(font.harfbuzz.get_nominal_glyph, font.face.unicodes))
    drawable = any(font.ink(glyph) != (0, 0) and font.advance(glyph) for glyph in glyphs)
    return "" if drawable else "it is damaged"
