"""The families that come with Rulepress, by name, and families made of a user's own files."""

import struct
from functools import lru_cache

from rulepress.diagnostics import did_you_mean
from rulepress.typeset.fonts import Family, FontError, FontFile, Typeface

INSTALL_CJK = (
    "install the fonts for Chinese, Japanese and Korean: the extra [cjk], "
    'from a checkout with pip install ".[cjk]"'
)


def _path(family: str, ending: str) -> str:
    package = "fontpkg_" + family.lower().replace(" ", "_")
    return f"{package}/files/{family.replace(' ', '')}{ending}.ttf"


def _variable(name: str, axes: str, *, italic: bool = False, serif: bool = False) -> Family:
    files = [FontFile(_path(name, f"[{axes}]"))]
    if italic:
        files.append(FontFile(_path(name, f"-Italic[{axes}]"), italic=True))
    return Family(name, tuple(files), serif)


def _static(name: str, *, serif: bool = False, scale: float = 1, **weights: int) -> Family:
    files = (
        FontFile(_path(name, f"-{style}"), weight, style.endswith("Italic"), scale)
        for style, weight in weights.items()
    )
    return Family(name, tuple(files), serif)


def _with_italics(name: str, **weights: int) -> Family:
    italics = {f"{style.removesuffix('Regular')}Italic": it for style, it in weights.items()}
    return _static(name, serif=False, scale=1, **weights, **italics)


def _east_asian(region: str) -> Family:
    path = f"justmytype_intl_cjk/fonts/ofl/notosans{region.lower()}/NotoSans{region}[wght].ttf"
    return Family(f"Noto Sans {region}", (FontFile(path),))


FAMILIES = {
    family.name: family
    for family in (
        _variable("Source Sans 3", "wght", italic=True),
        _variable("Noto Sans", "wdth,wght", italic=True),
        _variable("Literata", "opsz,wght", italic=True, serif=True),
        _variable("Source Serif 4", "opsz,wght", italic=True, serif=True),
        _variable("EB Garamond", "wght", italic=True, serif=True),
        _variable("Cormorant Garamond", "wght", italic=True, serif=True),
        _variable("Cinzel", "wght", serif=True),
        _variable("Oswald", "wght"),
        _static("Black Ops One", Regular=700),
        _with_italics("IBM Plex Mono", Light=300, Regular=400, Medium=500, SemiBold=600, Bold=700),
        _variable("Noto Sans Arabic", "wdth,wght"),
        _variable("Noto Kufi Arabic", "wght"),
        _static("Amiri", Regular=400, Bold=700, serif=True, scale=1.12),
        _variable("Heebo", "wght"),
        _variable("Frank Ruhl Libre", "wght", serif=True),
        _variable("Noto Sans Devanagari", "wdth,wght"),
        *map(_east_asian, ("JP", "SC", "TC", "KR")),
    )
}
_BY_FOLDED_NAME = {name.casefold(): family for name, family in FAMILIES.items()}


def typeface(*choices: str | Family) -> Typeface:
    """A family and its preferred fallbacks. Other scripts find a font by themselves."""
    return tuple(_named(choice) if isinstance(choice, str) else choice for choice in choices)


def _named(name: str) -> Family:
    if family := _BY_FOLDED_NAME.get(name.strip().casefold()):
        return family
    hint = did_you_mean(name, FAMILIES) or f"the families are {', '.join(FAMILIES)}"
    raise FontError(f"no font family called '{name}'", hint)


@lru_cache(maxsize=32)
def own_family(
    name: str,
    regular: bytes,
    bold: bytes | None = None,
    italic: bytes | None = None,
    bold_italic: bytes | None = None,
) -> Family:
    """A family of TrueType or OpenType files. A variable font serves every weight by itself."""
    styles = (
        ("", regular, 400, False),
        ("bold ", bold, 700, False),
        ("italic ", italic, 400, True),
        ("bold italic ", bold_italic, 700, True),
    )
    files = []
    for style, data, weight, slanted in styles:
        if data is not None:
            files.append(FontFile(data, weight, slanted))
            if fault := _fault(data, files[-1]):
                hint = "use a whole TrueType (.ttf) or OpenType (.otf) file"
                raise FontError(f"the {style}font of '{name}' cannot be used: {fault}", hint)
    return Family(name, tuple(files))


def _fault(data: bytes, file: FontFile) -> str:
    """HarfBuzz takes a damaged table for an empty one, and would set invisible text."""
    if data[:4] in (b"wOFF", b"wOF2"):
        return "it is a web font (WOFF)"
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
