import re

import pytest

from rulepress.diagnostics import ContentError, UsageError
from rulepress.i18n.originals import tool_originals
from rulepress.project.authoring.translate import translate_game
from tests.i18n.orchard import APPLES, KEEPER, LEADS, as_babel_reads, line_with, orchard, translated

SUN, BIRDS = "rule.pick.say.2", "rule.pick.say.3"
GERMAN = {"title": "Obstgarten", SUN: "Die Sonne geht auf.", BIRDS: "Die Vögel singen."}


@pytest.fixture
def path(tmp_path):
    game = orchard(tmp_path)
    path = translated(game, "de", GERMAN)
    translate_game(game, "de")
    return path


def after(path, *edits):
    translate_game(orchard(path.parents[1], *edits), "de")
    return as_babel_reads(path)


def test_a_catalog_has_what_is_printed_and_nothing_else(path):
    sources = {entry.id for entry in as_babel_reads(path).values()}
    assert {"Orchard", "Cleo", "Plum", "Worth a {score} of one.", "The day begins."} <= sources
    assert not {"Spare", "Nobody reads this."} & sources


def test_an_entry_says_where_it_is_and_what_its_placeholders_mean(tmp_path):
    game = orchard(tmp_path)
    path = translated(game, "pl", {KEEPER: "Stróż | dative: Stróżowi"})
    translate_game(game, "pl")
    entries = as_babel_reads(path)
    assert entries[APPLES].locations == [("game.yaml", line_with(tmp_path / "game.yaml", "Pick {"))]
    assert entries[APPLES].auto_comments == [
        "{apples}: a number",
        "Plural forms in Polish: one (1), few (2, 3, 4…), many (0, 5, 6…), and always other.",
    ]
    assert "{leader}: a player" in entries[LEADS].auto_comments
    notes = entries["rule.pick.summary"].auto_comments
    assert "{keeper}: the name 'Keeper' = 'Stróż'; forms: dative" in notes


def test_a_spreadsheets_cells_are_entries(tmp_path):
    (tmp_path / "nuts.csv").write_text("title,text\nHazel,Small.\nWalnut,Large.\n")
    game = orchard(tmp_path, ("decks:\n", "decks:\n  nuts: {name: Nuts, table: nuts.csv}\n"))
    translate_game(game, "de")
    entry = as_babel_reads(tmp_path / "locales/de.po")["decks.nuts.cards.walnut.text"]
    assert (entry.id, entry.locations) == ("Large.", [("nuts.csv", 3)])


def test_an_update_with_nothing_to_do_gives_the_same_bytes(path):
    edits = [("Orchard", "The Orchard"), ("      - say: The birds start to sing at once.\n", "")]
    after(path, *edits)
    before = path.read_bytes()
    after(path, *edits)
    assert path.read_bytes() == before


def test_changed_words_make_an_entry_fuzzy_until_a_translator_clears_it(path):
    after(path, ("Orchard", "Old Orchard"))
    entry = after(path, ("Orchard", "Very Old Orchard"))["title"]
    assert (entry.id, entry.string, entry.fuzzy) == ("Very Old Orchard", "Obstgarten", True)
    assert '#| msgid "Orchard"' in path.read_text(encoding="utf-8")
    assert after(path)["title"].fuzzy


def test_folding_a_passage_anew_changes_nothing(path):
    entry = after(
        path, ("say: The sun comes up", "say: >\n          The sun\n          comes  up")
    )[SUN]
    assert (entry.string, entry.fuzzy) == (GERMAN[SUN], False)


def test_an_entry_keeps_its_translation_when_it_moves_or_its_rule_is_renamed(path):
    inserted = ("      - say: The sun", "      - say: It is dark.\n      - say: The sun")
    entries = after(path, ("rule: pick", "rule: gather"), inserted)
    says = [entries[f"rule.gather.say.{place}"] for place in (2, 3, 4)]
    assert [entry.string for entry in says] == ["", GERMAN[SUN], GERMAN[BIRDS]]
    assert not any(entry.fuzzy for entry in says)


def test_an_entry_that_moves_and_changes_at_once_is_known_by_its_words(path):
    inserted = ("      - say: The birds", "      - say: It is warm.\n      - say: The small birds")
    entries = after(path, inserted)
    assert entries[BIRDS].string == ""
    assert (entries["rule.pick.say.4"].string, entries["rule.pick.say.4"].fuzzy) == (
        GERMAN[BIRDS],
        True,
    )


def test_a_removed_entry_is_kept_as_obsolete_and_comes_back(path):
    assert BIRDS not in after(path, ("      - say: The birds start to sing at once.\n", ""))
    assert '#~ msgstr "Die Vögel singen."' in path.read_text(encoding="utf-8")
    assert after(path)[BIRDS].string == GERMAN[BIRDS]
    assert "#~" not in path.read_text(encoding="utf-8")


def test_comments_headers_and_the_credit_survive(path, tmp_path):
    translate_game(orchard(tmp_path), "de", credit="Von einem Modell übersetzt")
    text = path.read_text(encoding="utf-8").replace('"MIME', '"X-Generator: Poedit 3.5\\n"\n"MIME')
    text = re.sub(r'(?=msgctxt "(title|rule.rest.title)")', "# Unsure.\n", f"# My notes.\n{text}")
    path.write_text(text, encoding="utf-8")
    entries = after(path, ("Orchard", "Old Orchard"))
    assert (
        entries["title"].user_comments[0]
        == entries["rule.rest.title"].user_comments[0]
        == "Unsure."
    )
    for kept in ("# My notes.", "Poedit 3.5", "X-Translator-Credit: Von einem Modell übersetzt"):
        assert kept in path.read_text(encoding="utf-8")


def test_a_broken_catalog_is_left_as_it_is(path):
    broken = path.read_bytes().replace(b'"Obstgarten"', b'"Obstgarten')
    path.write_bytes(broken)
    with pytest.raises(ContentError, match="not in double quotes"):
        after(path)
    assert path.read_bytes() == broken


def test_the_tools_words_are_listed_only_where_they_are_wanted(tmp_path):
    game, tools = orchard(tmp_path), {original.context for original in tool_originals()}
    for locale, all_words, expected in (
        ("de", False, set()),
        ("en", False, set()),
        ("en", True, tools),
    ):
        translate_game(game, locale, all_words=all_words)
        assert tools & as_babel_reads(tmp_path / f"locales/{locale}.po").keys() == expected


def test_every_spelling_of_a_locale_updates_one_file(tmp_path):
    game = orchard(tmp_path)
    translated(game, "pt_BR", {"title": "Pomar"})
    assert translate_game(game, "pt-br").translated == 1
    assert [file.name for file in (tmp_path / "locales").iterdir()] == ["pt_BR.po"]


@pytest.mark.parametrize("locale", ["german", "zz", "../de", "", "en-XA"])
def test_only_a_real_locale_gets_a_catalog(tmp_path, locale):
    with pytest.raises(UsageError, match="locale"):
        translate_game(orchard(tmp_path), locale)
    assert not (tmp_path / "locales").exists()
