"""Sentences in each script, and a font of plain squares."""

import io
from collections import namedtuple

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen

from rulepress.typeset.fonts import EM

SENTENCES = {
    "en": "The officer shuffles five “difficult” cards.",
    "pl": "Zażółć gęślą jaźń i dobierz kartę.",
    "el": "Τραβήξτε δύο κάρτες από την τράπουλα.",
    "ru": "Возьмите две карты из колоды.",
    "hi": "दो पत्ते खींचिए और कुर्सी की क्रिया पूरी कीजिए।",
    "th": "จั่วการ์ดสองใบแล้วทิ้งหนึ่งใบ",
    "bn": "দুটি কার্ড তুলুন এবং একটি ফেলে দিন।",
    "ta": "இரண்டு அட்டைகளை எடுத்து ஒன்றை நிராகரிக்கவும்.",
    "ja": "サイコロを振って、「カード」を一枚めくってください。",
    "zh": "从牌库抽两张牌，然后弃掉一张。",
    "ko": "카드를 두 장 뽑고 한 장을 버립니다.",
    "ar": "اسحب بطاقتين ثم توقف عن اللعب.",
    "he": "משכו שני קלפים ועצרו.",
}


def square_font(cff=False):
    """Its 'A' is a black square 0.8 em wide that stands on the baseline and advances one em."""
    builder = FontBuilder(2000, isTTF=not cff)
    names = [".notdef", "space", "A"]
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap({32: "space", 65: "A"})
    pens = {name: T2CharStringPen(2000, None) if cff else TTGlyphPen(None) for name in names}
    pens["A"].moveTo((0, 0))
    for corner in ((0, 1600), (1600, 1600), (1600, 0)):
        pens["A"].lineTo(corner)
    pens["A"].closePath()
    if cff:
        builder.setupCFF("Squares", {}, {n: pen.getCharString() for n, pen in pens.items()}, {})
    else:
        builder.setupGlyf({name: pen.glyph() for name, pen in pens.items()})
    builder.setupHorizontalMetrics(dict.fromkeys(names, (2000, 0)))
    builder.setupHorizontalHeader(ascent=1600, descent=-400)
    builder.setupNameTable({"familyName": "Squares", "styleName": "Regular", "psName": "Squares"})
    builder.setupPost()
    file = io.BytesIO()
    builder.save(file)
    return file.getvalue()


PlacedGlyph = namedtuple("PlacedGlyph", "x y font glyph text")


def placed_glyphs(paragraph):
    """Every glyph, line by line from left to right, with y down from the paragraph's top."""
    scale, top = paragraph.size / EM, 0.0
    for line in paragraph.lines:
        for fragment in line.fragments:
            pen = 0
            for word in fragment.words:
                for glyph, advance, right, up, text in word.glyphs:
                    x, y = fragment.x + (pen + right) * scale, top + line.baseline - up * scale
                    yield PlacedGlyph(x, y, word.font, glyph, text)
                    pen += advance
        top += line.height


def shown(paragraph):
    """The characters of each line as they stand, from left to right."""
    return [
        "".join(glyph.text for glyph in placed_glyphs(paragraph._replace(lines=(line,))))
        for line in paragraph.lines
    ]
