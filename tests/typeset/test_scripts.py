from dataclasses import replace
from itertools import pairwise

import icu
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulepress.typeset.catalogue import FAMILIES, typeface
from rulepress.typeset.fitting import set_text
from rulepress.typeset.scripts import NOTO_SCRIPTS
from rulepress.typeset.text import InlineBox, TextRun, TextStyle
from tests.typeset.specimens import SENTENCES, placed_glyphs, shown

STYLE = TextStyle()


def fonts(text, **style):
    return [glyph.font for glyph in placed_glyphs(set_text(text, TextStyle(**style)))]


def ids(text, style=STYLE):
    return [glyph.glyph for glyph in placed_glyphs(set_text(text, style))]


@pytest.mark.parametrize("family", [it for it in FAMILIES if it[10:] not in NOTO_SCRIPTS.values()])
def test_every_script_is_set_behind_every_family(family):
    for language, sentence in SENTENCES.items():
        style = TextStyle(typeface(family), language=language)
        assert set_text(sentence, style).ok
        assert 0 not in ids(sentence, style)


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(st.lists(st.text("אבגxyz12,*", min_size=1, max_size=4), min_size=1), st.booleans())
def test_a_line_is_ordered_as_icu_orders_it(words, rtl):
    text = " ".join(words)
    bidi, units = icu.Bidi(), icu.UnicodeString(text)
    bidi.setPara(units, int(rtl))
    style = replace(STYLE, direction="rtl" if rtl else "ltr")
    assert shown(set_text(text, style)) == [str(bidi.writeReordered(0))]


def test_right_to_left_text_wraps_before_it_is_reordered():
    paragraph = set_text("אב 12 גד Big Deck הו", STYLE, 53)
    assert shown(paragraph) == ["Big דג 12 בא", "וה Deck"]
    assert [line.x + line.width for line in paragraph.lines] == pytest.approx([53, 53])


def test_brackets_are_mirrored():
    leftmost, *_, rightmost = ids("(אב)")
    assert [leftmost, rightmost] == ids("()")


def test_boxes_run_in_the_direction_of_their_text():
    parts = [TextRun("אב "), InlineBox(1, 1, "first"), InlineBox(1, 1, "second")]
    boxes = set_text(parts, STYLE).lines[0].boxes
    assert [placed.box.content for placed in boxes] == ["second", "first"]


def test_text_with_no_letters_takes_its_direction_from_the_language():
    assert set_text("12", replace(STYLE, language="ar-EG")).rtl
    assert not set_text("12", STYLE).rtl
    assert not set_text("Deck", replace(STYLE, language="ar")).rtl


def test_arabic_joins_even_across_a_change_of_colour_and_is_never_tracked():
    assert len(set(ids("ع") + ids("ععع"))) == 4
    assert ids([TextRun("ع"), TextRun("ع", color="#ff0000"), TextRun("ع")]) == ids("ععع")
    for word in ("ععع", "कमल"):
        assert set_text(word, replace(STYLE, tracking=0.2)).width == set_text(word, STYLE).width


def test_a_devanagari_vowel_sign_is_drawn_before_its_consonant():
    assert ids("कि")[1:] == ids("क")


@pytest.mark.parametrize("family", ["Source Sans 3", "Literata"])
@pytest.mark.parametrize("text", ["أَلُّ جِيمٍ إِلَى آخِرِ", "कूर्म ट्रैक खींचें दृष्टि"])
def test_lines_of_tall_scripts_never_touch(text, family):
    paragraph = set_text(f"{text}\n{text}", TextStyle(typeface(family), size=1000, leading=1))
    first_line = len(list(placed_glyphs(paragraph))) // 2
    glyphs = [(g.y, g.font.harfbuzz.get_glyph_extents(g.glyph)) for g in placed_glyphs(paragraph)]
    lowest = max(y - box.y_bearing - box.height for y, box in glyphs[:first_line])
    assert lowest <= min(y - box.y_bearing for y, box in glyphs[first_line:])


@pytest.mark.parametrize("width", range(40, 140, 10))
def test_japanese_lines_start_and_end_as_its_rules_allow(width):
    lines = shown(set_text(SENTENCES["ja"], replace(STYLE, language="ja"), width))
    assert "".join(lines) == SENTENCES["ja"]
    assert len(lines) > 1
    assert not any(one[-1] == "「" or other[0] in "、。」っー" for one, other in pairwise(lines))


def test_korean_breaks_between_words():
    assert shown(set_text("카드를 버립니다", STYLE, 55)) == ["카드를", "버립니다"]


@pytest.mark.parametrize(
    ("language", "text", "region"),
    [
        ("ja", "骨", "JP"),
        ("zh", "骨", "SC"),
        ("zh-Hant", "骨", "TC"),
        ("zh_TW", "骨", "TC"),
        ("ko", "骨", "KR"),
        ("en", "骨を", "JP"),
        ("en", "骨们", "SC"),
        ("en", "骨한", "KR"),
        ("zh", "“骨”", "SC"),
    ],
)
def test_the_language_or_else_the_text_picks_the_form_of_shared_characters(language, text, region):
    assert {font.name[:10] for font in fonts(text, language=language)} == {f"NotoSans{region}"}


def test_a_fallback_is_the_preferred_one_and_matches_the_weight():
    (kufi,) = set(fonts("باب", typeface=typeface("Oswald", "Noto Kufi Arabic"), weight=600))
    assert (kufi.name[:14], kufi.weight) == ("NotoKufiArabic", 600)
    assert fonts("ж", typeface=typeface("Black Ops One"))[0].weight == 700


def test_a_family_with_a_stray_greek_letter_is_not_used_for_greek():
    oswald = typeface("Oswald")
    assert oswald[0].font(400).covers("π")
    assert fonts("π", typeface=oswald)[0] is fonts("πόρτα", typeface=oswald)[0]


def test_emphasis_is_italic_or_else_a_mark_that_suits_the_script():
    stressed = [TextRun("aبあ", emphasis=True)]
    assert [(f.italic, f.weight) for f in dict.fromkeys(fonts(stressed))] == [
        (True, 400),
        (False, 400),
        (False, 400),
    ]
    marks = {"ja": "dots-above", "zh": "dots-below", "ko": "dots-above", "he": "underline"}
    for language, mark in (marks | dict.fromkeys(("ar", "hi", "th"), "low-underline")).items():
        run = TextRun(SENTENCES[language].rstrip(".。।"), emphasis=True)
        (line,) = set_text([run], TextStyle(language=language)).lines
        assert {part.mark for part in line.fragments} == {mark}
    (caption,) = set_text([TextRun(SENTENCES["ja"], emphasis=True)], TextStyle()).lines
    assert {part.mark for part in caption.fragments} == {""}
    assert not fonts(stressed, italic=True)[0].italic
    stencil = set_text(
        [TextRun("a"), TextRun("b", emphasis=True)], TextStyle(typeface("Black Ops One"))
    )
    assert [part.mark for part in stencil.lines[0].fragments] == ["", "underline"]


@pytest.mark.parametrize(
    ("language", "text", "upper"), [("tr", "iı", "İI"), ("de", "ß", "SS"), ("el", "πόρτα", "ΠΟΡΤΑ")]
)
def test_capitals_follow_the_language(language, text, upper):
    assert shown(set_text(text, TextStyle(uppercase=True, language=language))) == [upper]


def test_opentype_features_turn_on_and_off():
    book = TextStyle(typeface("EB Garamond"))
    assert ids("a", replace(book, features=("smcp",))) != ids("a", book)
    tabular = TextStyle(typeface("Literata"), features=("tnum",))
    assert set_text("11", tabular).width == set_text("88", tabular).width
    assert ids("ff", replace(STYLE, features=("-liga",))) == ids("f") * 2 != ids("ff")


@pytest.mark.parametrize(
    "odd", "\xa0\u2009\u202f\u2003\u3000\u200b\u200d\u2060\ufeff\ufe0f\u200e\t"
)
def test_odd_spaces_and_invisible_characters_draw_nothing(odd):
    paragraph = set_text(f"A{odd}B", TextStyle(typeface("Cinzel")))
    assert paragraph.ok
    assert len([g for g in placed_glyphs(paragraph) if g.font.ink(g.glyph) != (0, 0)]) == 2


def test_common_symbols_need_no_east_asian_font():
    used = fonts("→←↑↓↔♠♥♦♣×−≥≤✓½\u2011", typeface=typeface("Cinzel"))
    assert not any(font.name.startswith(("NotoSansJP", "NotoSansSC")) for font in used)
    assert set_text("→←↑↓↔♠♥♦♣×−≥≤✓½\u2011", TextStyle(typeface("Cinzel"))).ok


def test_each_missing_character_is_returned_once():
    assert set_text("a𓀀 ᚠb 𓀀\a", STYLE).missing == "𓀀ᚠ\a"


@pytest.mark.parametrize("family", ["EB Garamond", "IBM Plex Mono"])
@pytest.mark.parametrize("stop", ".:!")
def test_an_arabic_sentence_keeps_its_font_through_a_stop_and_the_space_after_it(family, stop):
    assert len(set(fonts(f"توقف{stop} اسحب", typeface=typeface(family), language="ar"))) == 1


@pytest.mark.parametrize("heading", ["Партия 1: побег!", "Γύρος 2: φυγή!", [TextRun("Раунд 3!")]])
def test_a_heading_takes_its_digits_and_stops_from_the_family_of_its_letters(heading):
    alone = fonts(heading, typeface=typeface("EB Garamond"))
    assert fonts(heading, typeface=typeface("Cinzel", "EB Garamond")) == alone


def test_latin_words_among_cyrillic_ones_keep_the_first_family():
    first, *_, last = fonts("Door, дверь", typeface=typeface("Cinzel", "EB Garamond"))
    assert [first] == fonts("D", typeface=typeface("Cinzel"))
    assert [last] == fonts("ь", typeface=typeface("EB Garamond"))


@pytest.mark.parametrize(
    ("language", "text"), [("ja", "第12ラウンドは50%"), ("zh", "掷3个骰子"), ("ko", "카드3장")]
)
def test_numbers_in_an_east_asian_language_take_the_font_of_its_letters(language, text):
    assert len(set(fonts(text, typeface=typeface("EB Garamond"), language=language))) == 1


@pytest.mark.parametrize(("language", "text"), [("ja", "用紙A4"), ("en", "Draw 罪 on 4")])
def test_numbers_that_belong_to_latin_words_keep_their_font(language, text):
    garamond = typeface("EB Garamond")
    assert fonts(text, typeface=garamond, language=language)[-1:] == fonts("4", typeface=garamond)


def test_thai_breaks_between_its_words_though_it_has_no_spaces():
    lines = shown(set_text("ฉันรักแมวมาก", STYLE, 1))
    assert lines == ["ฉัน", "รัก", "แมว", "มาก"]


@pytest.mark.parametrize(("consonant", "sign"), [("ক", "ি"), ("க", "ெ")])
def test_bengali_and_tamil_draw_a_vowel_sign_before_its_consonant(consonant, sign):
    assert ids(consonant + sign)[1:] == ids(consonant)


@pytest.mark.parametrize("symbol", "⚡🔥⚔🛡♥★→⚀♞✦➜☠🎲🪙⬡↻🂡")
def test_a_symbol_is_the_same_drawing_with_any_variation_selector(symbol):
    (font,) = fonts(symbol)
    assert not font.name.startswith(("NotoSansJP", "NotoSansSC"))
    assert font.ink(ids(symbol)[0]) != (0, 0)
    for typed in (symbol + "\ufe0e", symbol + "\ufe0f"):
        assert (fonts(typed), ids(typed)) == ([font], ids(symbol))


@pytest.mark.parametrize(
    "emoji", ["🧙\u200d♂\ufe0f", "👍🏽", "1\ufe0f\u20e3", "🇩🇪", "❤\ufe0f\u200d🔥"]
)
def test_an_emoji_of_several_characters_is_one_drawing(emoji):
    assert len(ids(emoji)) == 1
    assert 0 not in ids(emoji)


def test_a_symbol_takes_the_colour_of_its_words_and_is_never_underlined():
    (line,) = set_text([TextRun("⚀🔥", weight=700, emphasis=True, color="#aa0000")], STYLE).lines
    assert {(part.color, part.mark) for part in line.fragments} == {("#aa0000", "")}


def test_a_symbol_stays_with_the_number_that_it_touches():
    assert shown(set_text("2⚡ 🔥3", STYLE, 1)) == ["2⚡", "🔥3"]


def test_full_width_stops_follow_the_language_even_among_digits():
    assert fonts("2，3", language="zh-Hant")[1].name.startswith("NotoSansTC")
