import pytest

from rulepress.definition.tool_words import tool_words, words_never_missed
from rulepress.diagnostics import ContentError, UsageError
from rulepress.i18n.originals import game_originals, tool_originals
from rulepress.project.authoring.translate import translate_game
from rulepress.project.languages import locales_of
from tests.i18n.orchard import errors_of, language_of, line_with, orchard, translated

KIT_WORDS = sum(
    not (it.features or it.optional or it.text.is_name or it.text in words_never_missed())
    for it in tool_words().values()
)


def complete(game):
    return {original.context: original.text for original in game_originals(game) + tool_originals()}


@pytest.mark.parametrize("spelling", ["pt_BR", "pt-br", "pt-BR"])
def test_a_regional_locale_falls_back_entry_by_entry(tmp_path, spelling):
    game = orchard(tmp_path)
    translated(game, "pt", {"title": "Pomar", "rule.pick.title": "Apanha"})
    translated(game, "pt_br", {"rule.pick.title": "Colheita"})
    language, _ = language_of(game, spelling)
    messages = (game.file.title, game.rules["pick"].title, game.rules["rest"].title)
    assert [language.translated(it).text for it in messages] == ["Pomar", "Colheita", "Resting"]
    assert (language.code, locales_of(game)) == ("pt-BR", ["en", "pt", "pt-BR"])


def test_an_unknown_locale_is_refused_with_those_that_exist(tmp_path):
    game = orchard(tmp_path)
    translated(game, "de", {})
    with pytest.raises(UsageError, match="no locale 'fr'; use 'en' or 'de'"):
        language_of(game, "fr")


@pytest.mark.parametrize("locale", [None, "en", "en-GB", "en-XA", "ar-XB"])
def test_some_locales_need_no_catalog(tmp_path, locale):
    language, problems = language_of(orchard(tmp_path), locale, strict=True)
    assert (problems, language.right_to_left) == ((), locale == "ar-XB")


def test_a_game_in_another_language_may_supply_the_tools_words(tmp_path):
    game, word = orchard(tmp_path, ("title: O", "language: eu\ntitle: O")), tool_originals()[0]
    translated(game, "eu", {word.context: f"{word.text} ere"})
    language, (problem,) = language_of(game, None)
    assert language.translated(word.message).text == f"{word.text} ere"
    assert problem.message.startswith(f"Basque has {KIT_WORDS - 1} missing and 0 stale")


@pytest.mark.parametrize(("strict", "severity"), [(False, "warning"), (True, "error")])
def test_gaps_are_counted_and_placed_though_nobody_updated_the_catalog(tmp_path, strict, severity):
    game = orchard(tmp_path)
    entries = complete(game) | {"title": "Baratzea", "rule.rest.title": ""}
    path = translated(game, "eu", entries)
    assert len(language_of(game, "eu")[1]) == 2
    game = orchard(tmp_path, ("Orchard", "Old Orchard"))
    language, problems = language_of(game, "eu", strict)
    assert language.translated(game.file.title).text == "Old Orchard"
    assert {problem.severity for problem in problems} == {severity}
    in_kit = len(entries) - len(words_never_missed())
    assert [(problem.at.line, problem.message) for problem in problems] == [
        (1, f"Basque has 1 missing and 1 stale of {in_kit} entries"),
        (line_with(path, "Baratzea"), "the translation of 'title' is stale"),
        (line_with(path, '"Resting"') + 1, "'rule.rest.title' is not translated"),
    ]


def test_the_credit_is_printed_as_typed(tmp_path):
    game = orchard(tmp_path)
    translate_game(game, "de", credit="Von {uns}")
    assert language_of(game, "de")[0].credit.placeholders() == []


def test_two_catalogs_for_one_locale_are_an_error(tmp_path):
    game = orchard(tmp_path)
    translated(game, "pt_BR", {})
    translated(game, "pt-BR", {})
    with pytest.raises(ContentError, match="both catalogs for pt-BR"):
        locales_of(game)


def test_a_misnamed_catalog_is_mentioned(tmp_path):
    game = orchard(tmp_path)
    translated(game, "German", {})
    assert "its name is no locale" in language_of(game, None)[1][0].message


def test_a_catalog_cannot_lead_out_of_the_folder(tmp_path):
    (tmp_path / "game/locales").mkdir(parents=True)
    (tmp_path / "outside.po").write_text("")
    (tmp_path / "game/locales/de.po").symlink_to(tmp_path / "outside.po")
    assert "leads outside" in errors_of(orchard(tmp_path / "game"), "de")[0].message


def test_the_accented_locale_is_two_fifths_longer(tmp_path):
    game = orchard(tmp_path)
    original = game.rules["pick"].do[1].say
    text = language_of(game, "en-XA")[0].translated(original).text
    assert (text[0], text[-1]) == ("[", "]")
    assert len(text) == pytest.approx(1.4 * len(original.text), abs=1.5)
