import pytest

from rulepress.compose.prose.language import Language
from rulepress.compose.prose.phrasing import Phrasing, Shown, plain
from rulepress.engine.table import Tabletop
from rulepress.rules.program.types import GROUP, PLAYER
from rulepress.typeset.segments import bidi_levels, visual_order
from tests.i18n.orchard import APPLES, KEEPER, LEADS, errors_of, language_of, orchard, translated


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return orchard(tmp_path_factory.mktemp("orchard"))


def phrasing(game, locale, translations):
    translated(game, locale, translations)
    assert errors_of(game, locale) == []
    return Phrasing(Tabletop(game, game.setup(3)), language_of(game, locale)[0], {"ink": "#000000"})


def leads(words, leader, everyone=(0, 1, 2)):
    values = {"leader": Shown(leader, PLAYER), "everyone": Shown(everyone, GROUP)}
    return words.filled(words.game.rules["pick"].do[0].say, values)


def from_left_to_right(markdown):
    text = plain(markdown)
    order = visual_order(bidi_levels(text, "auto", "ar")[1])
    return "".join(text[index] for index in order if text[index].isprintable())


@pytest.mark.parametrize(
    ("locale", "cases", "expected"),
    [
        (
            "pl",
            "one {# jabłko} few {# jabłka} many {# jabłek} other {# jabłka}",
            ["0 jabłek", "1 jabłko", "2 jabłka", "5 jabłek", "21 jabłek"],
        ),
        (
            "ru",
            "one {# яблоко} few {# яблока} many {# яблок} other {# яблока}",
            ["0 яблок", "1 яблоко", "2 яблока", "5 яблок", "21 яблоко"],
        ),
        (
            "ar",
            "zero {لا تفاح} one {تفاحة} two {تفاحتان} few {# تفاحات} many {# تفاحةً} other {#}",
            ["لا تفاح", "تفاحة", "تفاحتان", "5 تفاحات", "21 تفاحةً"],
        ),
    ],
)
def test_plurals_follow_the_language(game, locale, cases, expected):
    words = phrasing(game, locale, {APPLES: f"{{apples, plural, {cases}}}"})
    text = game.rules["pick"].text
    assert [words.filled(text, {"apples": number}) for number in (0, 1, 2, 5, 21)] == expected


@pytest.mark.parametrize(("locale", "number"), [("ru", 21), ("fr", 0)])
def test_a_gap_counts_by_its_own_language(game, locale, number):
    words = phrasing(game, locale, {})
    assert words.filled(game.rules["pick"].text, {"apples": number}) == f"Pick {number} apples."


@pytest.mark.parametrize(
    ("locale", "expected"),
    [("de", "Ana, Eva und Inés"), ("es", "Ana, Eva e Inés"), ("ja", "Ana、Eva、Inés")],
)
def test_lists_follow_the_language(locale, expected):
    assert Language(locale).listed(["Ana", "Eva", "Inés"]) == expected


@pytest.mark.parametrize(
    ("locale", "ordered"),
    [("de", ["Öl", "Ost", "Zug"]), ("sv", ["Ost", "Zug", "Öl"]), ("pl", ["lód", "łan", "mak"])],
)
def test_sorting_follows_the_language(locale, ordered):
    shuffled = ordered[::-1]
    assert sorted(shuffled, key=Language(locale).sort_key) == ordered


def test_an_apostrophe_before_a_placeholder_is_only_an_apostrophe(game):
    summary = "Donne-les à l'{keeper}, qu'il n'en manque pas."
    words = phrasing(game, "fr", {KEEPER: "Intendant", "rule.pick.summary": summary})
    expected = "Donne-les à l'Intendant, qu'il n'en manque pas."
    assert words.prose(game.rules["pick"].summary) == expected


def test_a_name_inflects_inside_a_name(game):
    names = {KEEPER: "Stróż | genitive: Stróża", "words.basket": "kosz {keeper:genitive}"}
    assert phrasing(game, "pl", names).name(game.file.words["basket"]) == "kosz Stróża"


CAST = {
    "cast": "Ola | accusative: Olę | gender: feminine",
    "cast.2": "Jan | accusative: Jana | gender: masculine",
    "cast.3": "Ewa | accusative: Ewę | gender: feminine",
}


def test_players_inflect_for_case_and_gender(game):
    say = "{leader} {leader, gender, feminine {wzięła} other {wziął}} {everyone:accusative}."
    words = phrasing(game, "pl", CAST | {LEADS: say})
    assert leads(words, 0, (1, 2)) == "Ola wzięła Jana i Ewę."
    assert leads(words, 1, (0,)) == "Jan wziął Olę."


def test_a_group_has_the_gender_that_all_of_it_shares(game):
    say = "{everyone} {everyone, gender, feminine {poszły} other {poszli}}; {leader} też."
    words = phrasing(game, "pl", CAST | {LEADS: say})
    assert leads(words, 1, (0, 2)) == "Ola i Ewa poszły; Jan też."
    assert leads(words, 2, (0, 1)) == "Ola i Jan poszli; Ewa też."


def test_a_gap_in_a_right_to_left_kit_keeps_its_order(game):
    words = phrasing(game, "ar", {"cast": "ا", "cast.2": "ب"})
    assert from_left_to_right(leads(words, 0, (1,))) == "ا leads ب."


def test_a_value_keeps_its_order_in_a_right_to_left_sentence(game):
    words = phrasing(
        game, "ar", {APPLES: "ب {apples}", "cast": "Ann!", LEADS: "{leader} ب {everyone}"}
    )
    assert from_left_to_right(words.filled(game.rules["pick"].text, {"apples": -3})) == "−3 ب"
    assert from_left_to_right(leads(words, 0, (1,))) == "Ben ب Ann!"


def test_gaps_that_follow_one_another_keep_their_order_and_their_lists(game):
    words = phrasing(game, "ar", {})
    both = f"**{words.prose(game.file.title)}** {leads(words, 0)}"
    assert from_left_to_right(both) == "Orchard Ann leads Ann, Ben, and Cleo."
