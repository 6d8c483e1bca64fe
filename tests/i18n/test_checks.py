import pytest

from tests.i18n.orchard import (
    APPLES,
    KEEPER,
    LEADS,
    errors_of,
    language_of,
    line_with,
    orchard,
    translated,
)

GIVE, HOME, PUT = "rule.pick.summary", "rule.rest.text", "rule.rest.summary"


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return orchard(tmp_path_factory.mktemp("orchard"))


@pytest.mark.parametrize(
    ("locale", "context", "translation", "cause"),
    [
        ("de", GIVE, "Gib sie {keeper.", "is not closed"),
        ("de", GIVE, "Gib sie weg.", "has lost {keeper}"),
        ("de", GIVE, "Gib {keeper} {apples}.", "the original has no placeholder 'apples'"),
        ("de", GIVE, "Gib {keeper, gender, other {ihm}}.", "has lost {keeper}"),
        ("de", GIVE, "{keeper} {keeper, plural, other {x}}", "needs a value"),
        ("de", GIVE, "{keeper} {keeper, gender, femenine {a} other {b}}", "no gender called"),
        ("de", APPLES, "Nimm {apples, plural, one {ihn} other {sie}}.", "has lost {apples}"),
        ("de", APPLES, "Nimm {apples:dative}.", "a number, which has no forms"),
        ("de", APPLES, "{apples} {apples, select, other {x}}", "does not fit"),
        ("de", HOME, "{ruling.pace, select, slow {Geh.} other {Lauf.}}", "lost the case 'fast'"),
        ("de", HOME, "{ruling.pace, select, langsam {Geh.} fast {Lauf.}}", "never 'langsam'"),
        ("de", PUT, "Leg {plum} in {basket}.", "has lost {plum:card}"),
        ("de", LEADS, "{leader} führt {everyone, plural, one {#} other {#}}.", "lost {everyone}"),
        ("de", KEEPER, "Hüter | Hütern", "not a form of a name"),
        ("de", "title", "Garten | plural: Gärten", "no name, so it has no forms"),
        ("pl", APPLES, "{apples, plural, one {#} many {#} other {#}}", "plural form 'few'"),
        ("ru", APPLES, "{apples, plural, =1 {#} few {#} many {#} other {#}}", "plural form 'one'"),
        ("ar", APPLES, "{apples, plural, one {#} two {#} few {#} many {#} other {#}}", "'zero'"),
    ],
)
def test_a_faulty_translation_is_an_error_at_its_line(game, locale, context, translation, cause):
    path = translated(game, locale, {context: translation})
    found = [problem for problem in errors_of(game, locale) if cause in problem.message]
    assert [problem.at.line for problem in found] == [line_with(path, translation)]
    assert found[0].at.file.endswith(f"locales/{locale}.po")


@pytest.mark.parametrize(
    ("locale", "context", "translation"),
    [
        ("ja", APPLES, "りんごを{apples}個取る。"),
        ("fr", APPLES, "{apples, plural, one {# pomme} other {# pommes}}"),
        ("pl", APPLES, "{apples, plural, =1 {jedno} few {#} many {#} other {#}}"),
        ("pl", LEADS, "{everyone} {everyone, plural, one {idzie} other {idą}} za {leader}."),
        ("de", GIVE, "{Keeper} bekommt sie, denn {keeper:dative} gehören sie."),
    ],
)
def test_a_translation_is_free_in_its_grammar(game, locale, context, translation):
    translated(game, locale, {context: translation})
    language, _ = language_of(game, locale)
    assert errors_of(game, locale) == []
    assert translation in [message.text for message in language.translations.values()]


def test_a_form_must_exist_once_its_name_is_translated(game):
    path = translated(game, "pl", {KEEPER: "Stróż", GIVE: "Daj je {keeper:dative}."})
    (problem,) = errors_of(game, "pl")
    assert problem.message == "there is no form 'dative' for 'Stróż'"
    assert problem.at.line == line_with(path, "Daj je")
    assert problem.hint.endswith(f"on line {line_with(path, 'Stróż')}")


def test_a_form_asked_of_a_player_must_exist_for_all_the_cast(game):
    cast = {"cast": "Ola | genitive: Oli", "cast.2": "Jan", "cast.3": "Ewa"}
    translated(game, "pl", cast | {LEADS: "Tura {leader:genitive}: {everyone}."})
    (problem,) = errors_of(game, "pl")
    assert problem.message == "there is no form 'genitive' for 'Jan', nor for 1 more"


def test_a_form_that_serves_21_should_print_its_number(game):
    translated(game, "ru", {APPLES: "{apples, plural, one {одно} few {#} many {#} other {#}}"})
    assert any("it serves 1, 21, 31" in problem.hint for problem in language_of(game, "ru")[1])


def test_names_within_names_cannot_multiply_without_bound(game):
    translated(game, "de", {KEEPER: "x" * 1000, "words.basket": "{keeper}" * 200})
    language, _ = language_of(game, "de")
    assert "more than the limit of 2,000 characters" in errors_of(game, "de")[0].message
    assert language.translated(game.file.words["basket"]) is game.file.words["basket"]
