"""In the font of squares a letter and a space are each one em, so widths are counted by hand."""

from dataclasses import replace
from itertools import combinations, pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulepress.typeset.fitting import set_text
from rulepress.typeset.own_fonts import own_family
from rulepress.typeset.text import InlineBox, TextRun, TextStyle
from tests.typeset.specimens import SENTENCES, placed_glyphs, square_font

SQUARES = TextStyle((own_family("squares.ttf", square_font()),), size=1, rag=0)
JUSTIFIED = TextStyle(align="justify")


def squares(*lengths):
    return " ".join("A" * length for length in lengths)


def texts(paragraph):
    return [line.text for line in paragraph.lines]


def test_a_word_goes_down_a_line_to_spare_the_next_a_hole():
    text = squares(5, 2, 2, 5, 9)
    assert texts(set_text(text, SQUARES, 11)) == [squares(5, 2), squares(2, 5), squares(9)]
    one_by_one = set_text(text, replace(SQUARES, rag=1), 11)
    assert texts(one_by_one) == [squares(5, 2, 2), squares(5), squares(9)]


def demerits(widths, limit):
    """As Knuth and Plass count them, with 3 em of stretch in each line but the last."""
    ratios = [(limit - width) / 3 for width in widths[:-1]] + [0]
    classes = [1, *(1 + (ratio > 0.5) + (ratio > 1) for ratio in ratios)]
    jumps = sum(abs(a - b) > 1 for a, b in pairwise(classes))
    return sum((10 + 100 * ratio**3) ** 2 for ratio in ratios) + 5000 * jumps


@settings(max_examples=40)
@given(st.lists(st.integers(3, 5), min_size=4, max_size=9), st.integers(12, 18))
def test_no_other_breaks_have_fewer_demerits(lengths, limit):
    gaps = range(1, len(lengths))
    ways = (cuts for count in range(len(lengths)) for cuts in combinations(gaps, count))
    widths = [
        [sum(lengths[a:b]) + b - a - 1 for a, b in pairwise([0, *cuts, len(lengths)])]
        for cuts in ways
    ]
    best = min(demerits(it, limit) for it in widths if max(it) <= limit)
    chosen = [len(it) for it in texts(set_text(squares(*lengths), SQUARES, limit))]
    assert demerits(chosen, limit) == pytest.approx(best)


def test_a_last_line_is_not_left_a_stub():
    assert texts(set_text(squares(4, 4, 2, 1), SQUARES, 12)) == [squares(4, 4), squares(2, 1)]


@pytest.mark.parametrize("language", ["en", "ru", "el", "ar", "he", "hi", "ko", "ja", "zh"])
def test_justified_lines_reach_both_edges_but_for_the_last(language):
    text = ("" if language in ("ja", "zh") else " ").join([SENTENCES[language]] * 5)
    paragraph = set_text(text, replace(JUSTIFIED, language=language), 237)
    *full, last = paragraph.lines
    assert full
    for line in full:
        drawn = sum(word.width for part in line.fragments for word in part.words) / 100
        assert (line.x, drawn) == pytest.approx((0, 237), abs=0.02)
    assert last.x == pytest.approx(237 - last.width if paragraph.rtl else 0)


def test_japanese_is_spread_evenly_between_its_characters():
    paragraph = set_text("山川田中森林" * 2, replace(JUSTIFIED, language="ja"), 82.1)
    lefts = [glyph.x for glyph in placed_glyphs(paragraph)][:8]
    assert lefts == pytest.approx([10.3 * index for index in range(8)], abs=0.02)


def test_arabic_is_spread_only_at_its_spaces_and_never_hyphenated():
    text, style = " ".join([SENTENCES["ar"]] * 4), replace(JUSTIFIED, language="ar", hyphenate=True)

    def letters(paragraph):
        words = (word for it in paragraph.lines for part in it.fragments for word in part.words)
        return sorted(glyph for word in words for glyph in word.glyphs if glyph[4] != " ")

    assert letters(set_text(text, style, 150)) == letters(set_text(text, style))


def test_a_line_that_would_have_holes_is_left_short():
    paragraph = set_text(squares(2, 2, 19), replace(SQUARES, align="justify"), 20)
    assert [line.width for line in paragraph.lines] == [5, 19]


@pytest.mark.parametrize(("second", "widths"), [(9, [20, 20, 19]), (7, [19, 17, 19])])
def test_one_line_that_would_have_holes_leaves_its_whole_paragraph_ragged(second, widths):
    paragraph = set_text(squares(9, 9, 9, second, 19), replace(SQUARES, align="justify"), 20)
    assert [line.width for line in paragraph.lines] == widths


def test_a_no_break_space_widens_between_words_but_not_between_boxes():
    style, box = replace(SQUARES, align="justify"), InlineBox(1, 1)
    parts = [box, TextRun("\xa0"), box, TextRun(" A\xa0A AAAAAAA")]
    paragraph = set_text(parts, style, 9)
    letters = [glyph.x for glyph in placed_glyphs(paragraph) if glyph.text == "A"]
    assert [it.x for it in paragraph.lines[0].boxes] + letters[:2] == pytest.approx([0, 2, 5, 8])


def test_a_forced_break_ends_a_justified_line_short():
    paragraph = set_text("AAA AAA\nAAA", replace(SQUARES, align="justify"), 8)
    assert [line.width for line in paragraph.lines] == [7, 3]


@pytest.mark.parametrize(("direction", "lefts"), [("ltr", [4, 4, 0]), ("rtl", [0, 0, 0])])
def test_first_lines_may_be_indented(direction, lefts):
    style = replace(SQUARES, indents=(4, 4, 0), direction=direction)
    paragraph = set_text(squares(*[3] * 7), style, 11)
    assert [(it.x, it.width) for it in paragraph.lines] == list(zip(lefts, [7, 7, 11], strict=True))


@pytest.mark.parametrize("marker", ["•", "12."])
def test_an_item_of_a_list_goes_on_under_its_words(marker):
    paragraph = set_text(f"Take:\n{marker} some rope and a lamp", TextStyle(), 70)
    word = next(glyph for glyph in placed_glyphs(paragraph) if glyph.text == "s")
    assert [line.x for line in paragraph.lines] == pytest.approx([0, 0, word.x])


def test_a_line_says_whether_its_break_took_a_space():
    paragraph = set_text([TextRun("well-known words")], TextStyle(), 32)
    found = [(line.text, line.spaced, line.hyphenated) for line in paragraph.lines]
    assert found == [("well-", False, False), ("known", True, False), ("words", True, False)]
