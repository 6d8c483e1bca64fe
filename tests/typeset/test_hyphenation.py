"""The expected syllables are those of Duden and of Merriam-Webster."""

from dataclasses import replace
from itertools import groupby

import pytest

from rulepress.typeset.catalogue import typeface
from rulepress.typeset.fitting import set_text
from rulepress.typeset.text import TextRun, TextStyle
from tests.typeset.specimens import placed_glyphs, shown

STYLE = TextStyle(hyphenate=True, rag=0)
LONG_WORDS = "information development organization responsibility international " * 3


def narrowest(text, **changes):
    return " ".join(shown(set_text(text, replace(STYLE, **changes), 1))).replace("\xad ", "=")


@pytest.mark.parametrize(
    ("language", "cut"),
    [
        ("en", "de=vel=op=ment"),
        ("en", "“Hy=phen=ation,”"),
        ("de-DE", "Spiel=kar=ten=sta=pel"),
        ("ru", "ко=ро=лев=ство"),
        ("tlh", "development"),
    ],
)
def test_words_break_by_the_patterns_of_their_language(language, cut):
    assert narrowest(cut.replace("=", ""), language=language) == cut


@pytest.mark.parametrize(
    "text", ["upon it", "DEVELOPMENT", "development.yaml", "development2", "the player"]
)
def test_short_words_capitals_names_of_files_and_a_last_word_stay_whole(text):
    assert narrowest(text) == text


def test_code_stays_whole_and_a_soft_hyphen_overrules_the_patterns():
    assert narrowest([TextRun("development", typeface=typeface("IBM Plex Mono"))]) == "development"
    assert narrowest("internation\xadalization") == "internation=alization"


def test_a_word_that_is_not_broken_keeps_its_kerning_and_ligatures():
    text = f"Avaricious officers waver {LONG_WORDS}"
    cut, whole = set_text(text, STYLE, 160), set_text(text, STYLE)
    assert any(line.hyphenated for line in cut.lines)
    assert list(placed_glyphs(cut))[:20] == list(placed_glyphs(whole))[:20]


@pytest.mark.parametrize("width", range(90, 200, 13))
def test_hyphens_are_few_in_a_row_and_spare_the_last_word_and_the_text(width):
    lines = set_text(LONG_WORDS.strip(), replace(STYLE, align="justify"), width).lines
    runs = [len(list(run)) for is_cut, run in groupby(it.hyphenated for it in lines) if is_cut]
    assert max(runs, default=0) <= 2
    assert lines[-1].text.endswith("international")
    rejoined = "".join(it.text.removesuffix("\xad") + " " * it.spaced for it in lines)
    assert rejoined == LONG_WORDS


def test_a_long_word_is_hyphenated_before_it_shrinks():
    style = TextStyle(language="de", hyphenate=True)
    paragraph = set_text("Der Spielkartenstapel", style, 70, 26, min_size=6)
    assert (paragraph.size, [line.hyphenated for line in paragraph.lines]) == (10, [True, False])
    whole = set_text("Der Spielkartenstapel", replace(style, hyphenate=False), 70, 26, min_size=6)
    assert whole.size < 10
