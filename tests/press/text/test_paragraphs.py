import io
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ImageChops, ImageDraw
from pypdf import PdfReader

from rulepress.compose.inline import CardFigure, DieFigure, Icon, Span
from rulepress.definition.icons import icon_names
from rulepress.diagnostics import ContentError, Location, Report
from rulepress.press.pdf.surface import Surface
from rulepress.press.pictures.icons import _shapes, icon_ops
from rulepress.press.text.paragraphs import (
    paragraph_ops,
    report_faults,
    set_paragraph,
)
from rulepress.press.text.reading import draw_paragraph
from rulepress.typeset.catalogue import typeface
from rulepress.typeset.fonts import FontError
from rulepress.typeset.own_fonts import own_family
from rulepress.typeset.text import TextStyle
from tests.press.rendering import copied_text, ink_box, one_page, render
from tests.typeset.specimens import SENTENCES, placed_glyphs, square_font

STYLE = TextStyle()


def printed(text, style=STYLE, width=400):
    paragraph = set_paragraph(text, style, width)
    assert paragraph.ok
    return one_page(lambda surface: paragraph_ops(surface, paragraph, 10, 90), width + 20)


def faults(text, *box, style=STYLE, **options):
    report = Report()
    paragraph = set_paragraph(text, style, *box, **options)
    report_faults(paragraph, report, Location("deck.csv", 3), "the text of 'Key'")
    assert paragraph.ok == (not report.problems)
    return "\n".join(map(str, report.problems))


@pytest.mark.parametrize("family", ["Source Sans 3", "EB Garamond"])
@pytest.mark.parametrize(
    "language", [tag for tag in SENTENCES if tag not in ("ar", "he", "th", "bn")]
)
def test_left_to_right_text_is_copied_exactly_by_two_readers(language, family):
    pdf = printed(SENTENCES[language], TextStyle(typeface(family), language=language))
    assert copied_text(pdf) == SENTENCES[language]
    assert PdfReader(io.BytesIO(pdf)).pages[0].extract_text() == SENTENCES[language]


def test_spaced_small_capitals_are_copied_as_typed():
    style = TextStyle(typeface("Literata"), tracking=0.15, features=("smcp",))
    assert copied_text(printed("Final office", style)) == "Final office"


@pytest.mark.parametrize("cff", [False, True])
def test_a_users_font_prints_at_its_exact_size_and_place(cff):
    style = TextStyle(typeface(own_family("Squares", square_font(cff))), size=20)
    pdf = printed("A A", style)
    baseline = 10 + set_paragraph("A A", style).lines[0].baseline
    expected = (10, baseline - 16, 10 + 2 * 20 + 16, baseline)
    assert ink_box(render(pdf, dpi=288)) == pytest.approx([4 * edge for edge in expected], abs=1.5)
    assert copied_text(pdf) == "A A"
    assert pdf == printed("A A", style)


@pytest.mark.parametrize("family", ["Source Sans 3", "Literata"])
@pytest.mark.parametrize(
    "text", ["AVATAR To, x\u0301\u0323", "بِسْمِ اللُّعْبَةِ 12", "שָׁלוֹם", "कुर्सी खींचें", "鍵を"]
)
def test_every_glyph_is_inked_where_it_was_set(text, family):
    """Kerning, accents and subsetting, against the outlines' boxes in the whole font."""
    style = TextStyle(typeface(family), size=30, weight=700, tracking=0.05)
    page = render(printed(text, style), dpi=144)
    rest = page.copy()
    for glyph in placed_glyphs(set_paragraph(text, style, 400)):
        box = glyph.font.harfbuzz.get_glyph_extents(glyph.glyph)
        if box.width:
            left = 2 * (10 + glyph.x + 0.03 * box.x_bearing)
            top = 2 * (10 + glyph.y - 0.03 * box.y_bearing)
            wide, high = 0.06 * box.width, -0.06 * box.height
            cell = (left - 1.5, top - 1.5, left + wide + 1.5, top + high + 1.5)
            ink = ink_box(page.crop(cell))
            assert (ink[2] - ink[0], ink[3] - ink[1]) == pytest.approx((wide, high), abs=4.5)
            ImageDraw.Draw(rest).rectangle(cell, "white")
    assert ink_box(rest) is None


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(st.booleans(), st.integers(0, 1000), st.sampled_from([0, 1, 0x7F, 0x9F, 0xFF]))
def test_a_damaged_font_ends_in_a_pdf_or_a_clean_error(cff, place, byte):
    font = bytearray(square_font(cff))
    font[place % len(font)] = byte
    with suppress(FontError, ContentError):
        paragraph = set_paragraph("A A", TextStyle(typeface(own_family("Mine", bytes(font)))))
        assert one_page(lambda s: paragraph_ops(s, paragraph, 0, 50)).startswith(b"%PDF")


def test_a_heavier_weight_puts_more_ink_on_paper():
    pages = [render(printed("Hill", replace(STYLE, weight=w))) for w in (300, 400, 600, 900)]
    lightness = [sum(page.convert("L").tobytes()) for page in pages]
    assert lightness == sorted(set(lightness), reverse=True)


def test_markup_and_pdf_syntax_stay_text():
    text = r"<d6> R&D (a\) )]TJ ET /X1 Do %"
    assert copied_text(printed(text)) == text


def test_slices_of_a_paragraph_add_up_to_the_whole():
    paragraph = set_paragraph((Span("one two "), DieFigure(3), Span(" three four five")), STYLE, 40)
    below = 90 - paragraph.lines[0].height

    def in_slices(surface):
        first = paragraph_ops(surface, paragraph, 10, 90, slice(1))
        return first + paragraph_ops(surface, paragraph, 10, below, slice(1, None))

    whole = one_page(lambda surface: paragraph_ops(surface, paragraph, 10, 90))
    assert len(paragraph.lines) > 2
    assert ImageChops.difference(render(whole), render(one_page(in_slices))).getbbox() is None


def blots(image):
    """How many separate dark patches there are."""
    pixels, count = image.convert("L").point(lambda level: 255 * (level > 128)), 0
    while (at := pixels.tobytes().find(0)) >= 0:
        ImageDraw.floodfill(pixels, (at % pixels.width, at // pixels.width), 255)
        count += 1
    return count


@pytest.mark.parametrize("face", range(1, 7))
def test_a_die_shows_its_pips_within_an_outline(face):
    assert blots(render(printed((DieFigure(face),), replace(STYLE, size=30), 60))) == face + 1


def test_larger_dice_and_cards_carry_real_text():
    pdf = printed((DieFigure(17, 20), CardFigure("Key", "key-round")))
    assert copied_text(pdf).split() == ["17", "Key"]


@pytest.mark.parametrize("figure", [DieFigure(4), CardFigure("Key")])
def test_a_stroke_runs_right_across_a_struck_figure(figure):
    style = replace(STYLE, size=30)
    plain, struck = (
        ink_box(render(printed((one,), style, 100)))
        for one in (figure, replace(figure, struck=True))
    )
    assert struck[0] < plain[0] < plain[2] < struck[2]


def test_an_icon_is_upright_in_its_box_and_colour():
    page = render(one_page(lambda s: icon_ops(s, "arrow-up", 2, 2, 96, "#ff0000")), dpi=72)
    # Lucide draws it from 5 to 19 of 24, with a stroke 2 wide.
    assert ink_box(page) == pytest.approx((18, 18, 82, 82), abs=1)
    assert page.getpixel((36, 36)) == (255, 0, 0)
    assert page.getpixel((36, 64)) == (255, 255, 255)


def test_every_icon_has_an_outline():
    assert [name for name in icon_names() if not any(path for path, _ in _shapes(name))] == []


def test_overflow_is_reported_with_its_amount():
    squares = TextStyle(typeface(own_family("Squares", square_font())), size=12, leading=1)
    assert faults("AAAAAAAAAAAA", 72, style=squares).startswith(
        "deck.csv:3:1: error: the text of 'Key' does not fit at 12 pt: "
        "'AAAAAAAAAAAA' is 25.4 mm too wide"
    )
    assert "at 9 pt: it is 2.8 mm too tall" in faults("A\nA", 72, 10, style=squares, min_size=9)


def test_missing_glyphs_and_icons_are_all_reported():
    said = faults((Span("𓀀"), CardFigure("ᚠ"), Icon("key-rond")))
    assert "'𓀀' (U+13000 egyptian hieroglyph a001)" in said
    assert "U+16A0" in said
    assert "did you mean 'key-round'?" in said
    assert faults((Span("fine"), Icon("key-round"))) == ""


def test_a_link_covers_its_words_on_each_line():
    text = (Span("See "), Span("the whole site", link="https://example.org/ä"))
    surface = Surface()
    surface.begin_page(100, 100)
    draw_paragraph(surface, set_paragraph(text, STYLE, 45), 10, 90)
    surface.end_page()
    first, second = (
        a.get_object() for a in PdfReader(io.BytesIO(surface.finish())).pages[0].annotations
    )
    assert first["/A"]["/URI"] == second["/A"]["/URI"] == "https://example.org/%C3%A4"
    assert first["/Rect"][0] > second["/Rect"][0] == 10
    assert (first["/Rect"][3], second["/Rect"][3]) == (90, 77.5)
