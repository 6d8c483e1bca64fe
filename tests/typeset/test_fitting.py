from dataclasses import replace
from math import inf

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulepress.typeset.catalogue import typeface
from rulepress.typeset.fitting import content_widths, set_text
from rulepress.typeset.lines import Overflow
from rulepress.typeset.own_fonts import own_family
from rulepress.typeset.plain import plain_text
from rulepress.typeset.text import InlineBox, TextRun, TextStyle
from tests.typeset.specimens import SENTENCES, placed_glyphs, shown, square_font

# Every letter and space is exactly one size wide, so that lengths can be counted.
SQUARES = TextStyle(typeface(own_family("Squares", square_font())), size=10, leading=1.2)
seeded = settings(derandomize=True, max_examples=300, deadline=None, database=None)


def test_a_line_takes_the_words_that_fit_and_drops_its_last_space():
    paragraph = set_text("AA AA AAA A\n\nA", SQUARES, 50)
    assert shown(paragraph) == ["AA AA", "AAA A", "", "A"]
    assert (paragraph.width, paragraph.height) == pytest.approx((50, 48))


@pytest.mark.parametrize(
    ("align", "direction", "x"),
    [
        ("start", "ltr", 0),
        ("start", "rtl", 80),
        ("end", "ltr", 80),
        ("end", "rtl", 0),
        ("center", "rtl", 40),
        ("left", "rtl", 0),
        ("right", "ltr", 80),
    ],
)
def test_start_and_end_follow_the_direction(align, direction, x):
    style = replace(SQUARES, align=align, direction=direction)
    assert next(placed_glyphs(set_text("AA", style, 100))).x == pytest.approx(x)


def test_without_a_width_lines_align_within_the_widest():
    paragraph = set_text("AAAA\nAA", replace(SQUARES, align="center"))
    assert [line.x for line in paragraph.lines] == pytest.approx([0, 10])


def test_tracking_goes_between_letters_and_not_after_the_last():
    assert set_text("AAA", replace(SQUARES, tracking=0.1)).width == pytest.approx(32)


def test_text_shrinks_no_further_than_it_must():
    paragraph = set_text("AAAA AAAA", SQUARES, 72, max_lines=1, min_size=5)
    assert (paragraph.size, paragraph.ok) == (8, True)


def test_at_its_floor_text_stays_whole_and_says_by_how_much_it_overflows():
    paragraph = set_text("AAA AAA AAA", SQUARES, 30, 20, min_size=8, max_lines=2)
    assert shown(paragraph) == ["AAA"] * 3
    assert paragraph.overflow == Overflow(0, pytest.approx(3 * 9.6 - 20), 1, "")


def test_a_word_too_long_for_its_line_is_an_overflow():
    paragraph = set_text("A AAAAAAA A", SQUARES, 50)
    assert shown(paragraph) == ["A", "AAAAAAA", "A"]
    assert paragraph.overflow == Overflow(pytest.approx(20), 0, 0, "AAAAAAA")


def test_a_soft_hyphen_shows_only_where_the_line_breaks_and_has_room():
    word = "Spiel\xadkarten\xadstapel"
    assert shown(set_text(word, TextStyle())) == ["Spielkartenstapel"]
    with_hyphen = set_text("Spielkarten-", TextStyle()).width
    assert shown(set_text(word, TextStyle(), with_hyphen + 0.5)) == ["Spielkarten\xad", "stapel"]
    assert shown(set_text(word, TextStyle(), with_hyphen - 1))[0] == "Spiel\xad"


def test_content_widths_are_the_longest_word_and_the_longest_line():
    assert content_widths("AA AAA\nA", SQUARES) == pytest.approx((30, 60))
    assert content_widths("", SQUARES) == (0, 0)


@pytest.mark.parametrize("language", SENTENCES)
def test_text_fits_the_widths_measured_for_it(language):
    text, style = SENTENCES[language], TextStyle(size=9.3, language=language)
    least, most = content_widths(text, style)
    assert set_text(text, style, least).ok
    assert not set_text(text, style, least - 0.1).ok
    assert len(set_text(text, style, most).lines) == 1


def test_a_tall_box_makes_room_in_its_own_line_only():
    first, second = set_text([TextRun("AA "), InlineBox(2, 3), TextRun(" AA")], SQUARES, 50).lines
    assert first.boxes[0].x == pytest.approx(30)
    assert first.height >= 30
    assert second.height == pytest.approx(12)


def test_a_box_stays_with_the_number_that_it_touches():
    assert shown(set_text([TextRun("take 2"), InlineBox(1, 1)], TextStyle(), 30)) == ["take", "2"]


def geometry(paragraph):
    lines = [
        (*line[:4], [(part.x, part.width, part.color) for part in line.fragments])
        for line in paragraph.lines
    ]
    return paragraph[1:], lines, list(placed_glyphs(paragraph))


WORDS = st.one_of(
    st.text("AVTafilo19éжß", min_size=1, max_size=8),
    st.text("ai1.,:;!?'\"()[]-/%$+«»‘’“”„–…•−¿", min_size=1, max_size=3),
)


@seeded
@given(
    st.lists(WORDS, min_size=1, max_size=8).map(" ".join),
    st.builds(
        TextStyle,
        size=st.sampled_from([7.3, 10]),
        tracking=st.sampled_from([0, 0.07]),
        uppercase=st.booleans(),
        align=st.sampled_from(["start", "center", "end"]),
    ),
    st.sampled_from([1, 25, 40.5, 90, inf]),
)
def test_the_short_cut_gives_exactly_what_the_general_route_gives(text, style, width):
    quick = set_text(text, style, width, 30, min_size=6)
    general = set_text([TextRun(text)], style, width, 30, min_size=6)
    assert geometry(quick) == geometry(general)


@pytest.mark.parametrize("language", ["en", "pl", "el", "ru"])
def test_ordinary_sentences_take_the_short_cut(language):
    assert plain_text(SENTENCES[language], TextStyle()) is not None


ODD = "a1 (.\n\r\t\0\xad\u200b\u200d\u200f\u202e\u2067\u0301\ufe0f\ufffc\ud800😀𠀋بِאकि्あ한"


@seeded
@given(st.lists(st.text(ODD, max_size=8), max_size=4), st.sampled_from(["auto", "ltr", "rtl"]))
def test_no_letter_is_ever_lost(texts, direction):
    runs = [TextRun(text, emphasis=bool(index % 2)) for index, text in enumerate(texts)]
    drawn = "".join(shown(set_text(runs, TextStyle(direction=direction), 25)))
    for letter in "1بאकあ한😀":
        assert drawn.count(letter) == "".join(texts).count(letter)
