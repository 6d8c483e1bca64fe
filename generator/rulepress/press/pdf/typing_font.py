"""The font in which a viewer sets what is typed into a form."""

import unicodedata
from functools import lru_cache
from io import BytesIO

import icu
import uharfbuzz as hb
from reportlab.pdfbase.pdfdoc import PDFDictionary

from rulepress.press.pdf.font_embedding import GlyphCode, type0_font
from rulepress.typeset.fallback import font_for_language
from rulepress.typeset.fonts import Font
from rulepress.typeset.scripts import script_of

_USUAL, _AUXILIARY = 0, 1
_LATIN = [chr(code) for code in (*range(0x20, 0x7F), *range(0xA0, 0x180))]
_IDEOGRAPHS = icu.UnicodeSet("[:Unified_Ideograph:]")
# No name needs the symbols from the arrows on, short of East Asian punctuation.
_SYMBOLS = range(0x2190, 0x3000)


def typing_font(language: str) -> PDFDictionary:
    """It has the language's whole script, and whatever other letters its family has."""
    return type0_font(*_typing_subset(language))


@lru_cache(maxsize=8)
def _typing_subset(language: str) -> tuple[Font, bytes, tuple[GlyphCode, ...]]:
    letters = _letters_of(language, _USUAL) or "a"
    font = font_for_language(language, letters)
    in_use = {*letters, *_letters_of(language, _AUXILIARY)}
    # All the ideographs of a font would add megabytes to each PDF.
    wanted = [
        character
        for character in map(chr, sorted(font.face.unicodes))
        if ord(character) not in _SYMBOLS
        and (character in in_use or not _IDEOGRAPHS.contains(character))
        and unicodedata.is_normalized("NFC", character)
    ]
    request = font.subset_request()
    request.unicode_set.update(map(ord, wanted))
    request.flags = hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.NOTDEF_OUTLINE
    if not any(script and script.joins for script in map(script_of, letters)):
        request.layout_feature_tag_set.clear()
    program = hb.subset(font.face, request).blob.data
    if not font.covers("a"):
        program = _with_latin(program)
        wanted = sorted({*wanted, *_LATIN})

    # A viewer finds a letter's code by the font's own table or by the PDF's, so they must agree.
    subset = hb.Font(hb.Face(hb.Blob(program)))
    subset.scale = font.harfbuzz.scale
    texts = {subset.get_nominal_glyph(ord(it)): it for it in reversed(wanted)}
    codes = (
        GlyphCode(glyph, texts.get(glyph, ""), subset.get_glyph_h_advance(glyph))
        for glyph in range(subset.face.glyph_count)
    )
    return font, program, tuple(codes)


def _with_latin(program: bytes) -> bytes:
    """A field has one font, and digits and foreign names are typed in any language."""
    from fontTools.pens.ttGlyphPen import TTGlyphPen
    from fontTools.ttLib import TTFont

    latin = font_for_language("en", "a")
    font = TTFont(BytesIO(program), recalcTimestamp=False)
    outlines, metrics, known = font["glyf"], font["hmtx"], set(font.getBestCmap())
    for code in (code for code in map(ord, _LATIN) if code not in known):
        name, glyph, pen = f"latin{code}", latin.harfbuzz.get_nominal_glyph(code), TTGlyphPen(None)
        latin.harfbuzz.draw_glyph_with_pen(glyph, pen)
        outlines[name] = pen.glyph()
        metrics[name] = latin.advance(glyph), latin.harfbuzz.get_glyph_extents(glyph).x_bearing
        for table in font["cmap"].tables:
            table.cmap[code] = name
    font.save(saved := BytesIO())
    return saved.getvalue()


def _letters_of(language: str, kind: int) -> str:
    """By CLDR."""
    locale = icu.Locale.forLanguageTag(language.replace("_", "-"))
    return "".join(icu.LocaleData(locale.getName()).getExemplarSet(0, kind))
