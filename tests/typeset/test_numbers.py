import pytest

from rulepress.compose.inline import Span
from rulepress.press.web.inline import words
from rulepress.typeset.fitting import set_text
from rulepress.typeset.text import TextRun, TextStyle
from tests.typeset.specimens import shown

STYLE = TextStyle()
NUMBERS = [
    "-2", "+1", "−3", "–2", "±1", "-1.5", "-50%", "+1/-1", "-X", "10+", "6-",
    "7–9", "7-9", "7—9", "7~9", "-3–-1", "10%–20%", "٧–٩", "-٢",
]  # fmt: skip


@pytest.mark.parametrize("number", NUMBERS)
@pytest.mark.parametrize("letter", "אء")
def test_a_number_keeps_its_order_among_right_to_left_words(number, letter):
    assert shown(set_text(f"{letter} {number} {letter}.", STYLE)) == [
        f".{letter} {number} {letter}"
    ]
    assert shown(set_text(number, TextStyle(direction="rtl"))) == [number]


def test_a_sign_keeps_its_place_when_only_the_digits_are_bold():
    assert shown(set_text([TextRun("א -"), TextRun("2", weight=700)], STYLE)) == ["-2 א"]


@pytest.mark.parametrize(("typed", "seen"), [("ב-2", "2-ב"), ("2-ב", "ב-2"), ("ב-7–9", "7–9-ב")])
def test_a_hyphen_that_joins_a_word_to_a_number_stays_between_them(typed, seen):
    assert shown(set_text(typed, STYLE)) == [seen]


@pytest.mark.parametrize("number", NUMBERS)
def test_no_line_breaks_inside_a_number(number):
    assert shown(set_text(f"on {number} go", STYLE, 1)) == ["on", number, "go"]


def test_a_range_stays_whole_where_words_have_no_spaces():
    assert shown(set_text("目7〜9目", TextStyle(language="ja"), 1)) == ["目", "7〜9", "目"]


def test_a_dash_between_words_still_ends_a_line():
    assert shown(set_text("win–lose", STYLE, 1)) == ["win–", "lose"]


def test_the_web_page_sets_the_same_numbers_apart():
    assert words((Span("<-2 ב-3 7–9"),)) == "&lt;<bdi>-2</bdi> ב-3 <bdi>7–9</bdi>"
