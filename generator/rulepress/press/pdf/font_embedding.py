"""A font in one PDF: the codes of the glyphs used, and at the end a subset that holds them."""

import hashlib
import io
import re
import zlib
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias

import uharfbuzz as hb
from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFStream

from rulepress.diagnostics import ContentError, Location
from rulepress.press.pdf.glyph_widths import with_widths
from rulepress.press.pdf.operators import number, numbers
from rulepress.typeset.fonts import EM, Font
from rulepress.typeset.shaping import MOST_CACHED_WORDS, Glyph, Word

# Codes avoid these bytes, so that no string needs an escape.
_SPECIAL = frozenset(b"\r\n()\\")
_TABLES_FOR_SHAPING = ("GSUB", "GPOS", "GDEF", "BASE", "STAT", "MATH", "kern", "vhea", "vmtx")
_MOST_IN_A_BLOCK = 100
_LAST_CODE = 0xFFFF
_UNUSED = (0, "", 0)

_Spelled: TypeAlias = tuple[str, int, int, int]
"""A glyph's code, its x and y offsets, and how much further the pen has to go after it."""


# A kit's PDFs share art, and a preview makes the same PDF after every save.
_remembered = lru_cache(maxsize=128)(zlib.compress)
_MOST_REMEMBERED_BYTES = 1 << 19


def compressed_stream(data: bytes, **entries: Any) -> PDFStream:
    compress = _remembered if len(data) < _MOST_REMEMBERED_BYTES else zlib.compress
    return PDFStream(PDFDictionary({**entries, "Filter": "/FlateDecode"}), compress(data))


class EmbeddedFont:
    """A glyph gets a code for each text that it stands for, so that copied text is exact.

    It also gets one for each width. Readers take a jump of the pen for a space between words, so
    letter-spacing and the way back from an accent are part of the width.
    """

    def __init__(self, font: Font, name: str) -> None:
        self.font = font
        self.name = name
        self._glyphs: list[tuple[int, str, int]] = [_UNUSED]
        self._codes: dict[tuple[int, str, int], str] = {}

    def code(self, glyph: int, text: str, width: int) -> str:
        """The two bytes that show a glyph."""
        if (known := self._codes.get(key := (glyph, text, width))) is None:
            if len(self._glyphs) > _LAST_CODE:
                message = "one PDF uses more of this font's glyphs than it can hold"
                hint = "split the work into several files"
                raise ContentError.at(Location(self.font.name), message, hint, code="over-limit")
            while not _SPECIAL.isdisjoint(code := len(self._glyphs).to_bytes(2)):
                self._glyphs.append(_UNUSED)
            self._glyphs.append(key)
            known = self._codes[key] = code.decode("latin-1")
        return known

    def dictionary(self, *, exact_widths: bool) -> PDFDictionary:
        """The Type0 font, with all that it refers to. Only validators look for `exact_widths`."""
        subset = _subset if "glyf" in self.font.face.table_tags else _converted_to_truetype
        program, new_ids = subset(self.font, sorted({glyph for glyph, _, _ in self._glyphs}))
        glyphs = [new_ids[glyph] for glyph, _, _ in self._glyphs]
        if exact_widths:
            widths = (width / self.font.scale for _, _, width in self._glyphs)
            program, glyphs = with_widths(program, list(zip(glyphs, widths, strict=True)))
        tag = "".join(chr(65 + byte % 26) for byte in hashlib.sha256(program).digest()[:6])
        # Readers make up a character for a code with no text, so it gets an invisible one.
        codes = [
            GlyphCode(new_id, text or "\N{WORD JOINER}" * bool(glyph), width)
            for new_id, (glyph, text, width) in zip(glyphs, self._glyphs, strict=True)
        ]
        return type0_font(self.font, program, codes, f"{tag}+")


class GlyphCode(NamedTuple):
    """What one code of a font stands for."""

    glyph: int
    text: str
    width: int


def type0_font(
    font: Font, program: bytes, codes: Sequence[GlyphCode], tag: str = ""
) -> PDFDictionary:
    """`codes` count from 0, and name glyphs of `program`. A subset's name starts with a `tag`."""
    widths = numbers(*(it.width / font.scale for it in codes), places=1)
    name = re.sub("[^A-Za-z0-9-]", "", font.name)[:60]
    if "wght" in font.axes:
        name = f"{name.partition('-')[0]}-{font.weight}{'Italic' * font.italic}"
    extents = font.harfbuzz.get_font_extents("ltr")
    descriptor = {
        "Type": "/FontDescriptor",
        "FontName": f"/{tag}{name}",
        "Flags": 4 + 64 * font.italic,
        "FontBBox": f"[{-EM} {-EM} {2 * EM} {2 * EM}]",
        "ItalicAngle": -12 * font.italic,
        "Ascent": extents.ascender,
        "Descent": extents.descender,
        "CapHeight": font.cap_height,
        "StemV": font.weight // 5,
        "FontFile2": compressed_stream(program, Length1=len(program)),
    }
    is_identity = all(code == it.glyph for code, it in enumerate(codes))
    glyphs = b"".join(it.glyph.to_bytes(2) for it in codes)
    descendant = {
        "Type": "/Font",
        "Subtype": "/CIDFontType2",
        "BaseFont": descriptor["FontName"],
        "CIDSystemInfo": "<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>",
        "FontDescriptor": _Indirect(descriptor),
        "W": f"[0[{widths}]]",
        "CIDToGIDMap": "/Identity" if is_identity else compressed_stream(glyphs),
    }
    return _Indirect(
        {
            "Type": "/Font",
            "Subtype": "/Type0",
            "BaseFont": descriptor["FontName"],
            "Encoding": "/Identity-H",
            "DescendantFonts": PDFArray([_Indirect(descendant)]),
            "ToUnicode": compressed_stream(_unicode_map(codes).encode()),
        }
    )


def _unicode_map(codes: Sequence[GlyphCode]) -> str:
    entries = [
        f"<{code:04x}><{it.text.encode('utf-16-be').hex()}>\n"
        for code, it in enumerate(codes)
        if it.text
    ]
    blocks = (
        entries[start : start + _MOST_IN_A_BLOCK]
        for start in range(0, len(entries), _MOST_IN_A_BLOCK)
    )
    return (
        "/CIDInit /ProcSet findresource begin\n12 dict begin\nbegincmap\n"
        "/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def\n"
        "/CMapName /Adobe-Identity-UCS def\n/CMapType 2 def\n"
        "1 begincodespacerange\n<0000> <ffff>\nendcodespacerange\n"
        + "".join(f"{len(b)} beginbfchar\n{''.join(b)}endbfchar\n" for b in blocks)
        + "endcmap\nCMapName currentdict /CMap defineresource pop\nend\nend\n"
    )


class _Indirect(PDFDictionary):
    __RefOnly__ = 1


class Spellings(dict[Word, str]):
    """Each word in one font and size, ready to stand between `[(` and `)]TJ`."""

    def __init__(self, font: EmbeddedFont, size: float) -> None:
        self._font = font
        self._size = size
        self._glyphs: defaultdict[int, dict[Glyph, _Spelled]] = defaultdict(dict)
        """By the spacing between letters."""
        self.selection = f"/{font.name} {number(size * font.font.scale)} Tf "

    def __missing__(self, word: Word) -> str:
        if len(self) >= MOST_CACHED_WORDS:
            self.clear()
        font, known = word.font, self._glyphs[word.tracking]
        spelling, owed, rise = "", 0, 0
        for glyph in word.glyphs:
            if (found := known.get(glyph)) is None:
                found = known[glyph] = self._spelled(glyph, word)
            code, right, up, owes = found
            if up != rise:
                spelling += _rise(up * self._size / EM)
                rise = up
            if owed + right:
                spelling += _shift(owed + right, font.scale)
            spelling += code
            owed = owes
        if rise:
            spelling += _rise(0)
        if owed:
            spelling += _shift(owed, font.scale)
        self[word] = spelling
        return spelling

    def _spelled(self, glyph: Glyph, word: Word) -> _Spelled:
        id_, advance, right, up, text = glyph
        natural = word.font.advance(id_)
        moves = natural + word.tracking if natural else max(0, advance - right)
        return self._font.code(id_, text, moves), right, up, advance - moves - right


@lru_cache(maxsize=4096)
def _shift(right: int, scale: float) -> str:
    return f"){number(-right / scale, 1)}("


@lru_cache(maxsize=4096)
def _rise(points: float) -> str:
    return f")]TJ {number(points, 2)} Ts[("


def _subset(font: Font, glyphs: list[int]) -> tuple[bytes, dict[int, int]]:
    request = font.subset_request()
    request.glyph_set.update(glyphs)
    request.flags = (
        hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.NO_LAYOUT_CLOSURE | hb.SubsetFlags.NOTDEF_OUTLINE
    )
    request.drop_table_tag_set.update(int.from_bytes(tag.encode()) for tag in _TABLES_FOR_SHAPING)
    try:
        plan = hb.SubsetPlan(font.face, request)
        return plan.execute().blob.data, dict(plan.old_to_new_glyph_mapping.items())
    except (RuntimeError, MemoryError):
        # Some table is damaged, but the outlines were sound enough to set the text.
        return _converted_to_truetype(font, glyphs)


def _converted_to_truetype(font: Font, glyphs: list[int]) -> tuple[bytes, dict[int, int]]:
    """PDF can map codes to glyphs freely only in TrueType, so other outlines are redrawn."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    names = {glyph: f"g{glyph}" if glyph else ".notdef" for glyph in glyphs}
    outlines = {}
    for glyph, name in names.items():
        pen = TTGlyphPen(None)
        font.harfbuzz.draw_glyph_with_pen(glyph, Cu2QuPen(pen, 0.5, reverse_direction=True))
        outlines[name] = pen.glyph()
    builder = FontBuilder(round(EM * font.scale), isTTF=True)
    builder.updateHead(created=0, modified=0)
    builder.font.recalcTimestamp = False
    builder.setupGlyphOrder(list(names.values()))
    builder.setupCharacterMap({})
    program = io.BytesIO()
    try:
        builder.setupGlyf(outlines)
        builder.setupHorizontalMetrics(
            {name: (max(0, font.advance(g)), outlines[name].xMin) for g, name in names.items()}
        )
        builder.setupHorizontalHeader()
        builder.setupPost(keepGlyphNames=False)
        builder.save(program)
    except Exception:  # fontTools raises many kinds for outlines beyond the format's range.
        message = "this font's outlines are damaged"
        hint = "use another copy of it"
        raise ContentError.at(Location(font.name), message, hint, code="bad-font") from None
    return program.getvalue(), {glyph: index for index, glyph in enumerate(glyphs)}
