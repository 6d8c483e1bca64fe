"""What a translator is given of a game's cards, and what becomes of it."""

import re

import pytest

from rulepress.compose.prose.effects import EffectWording
from rulepress.definition.game.step import Step
from rulepress.definition.tool_words import tool_words
from rulepress.engine.table import Tabletop
from rulepress.project.authoring.translate import translate_game
from rulepress.project.play.narration import as_text, words_for
from tests.cli.manual import run
from tests.i18n.orchard import as_babel_reads, errors_of, language_of, orchard, translated
from tests.press.rendering import copied_text
from tests.project.tabled import DRAW, lamp_game, translate_all
from tests.rules.effects.bazaar import bazaar

CARDS = {
    "lamp": "draw 2",
    "map": "you may draw 1",
    "thief": "each rival: lose 1",
    "dog": "when you would lose coins: cancel it",
}
NUTS = {"hazel": "Small.", "pecan": "Small.", "pine": "Small.", "walnut": "Large."}


def entries_of(game, locale):
    translate_game(game, locale)
    return as_babel_reads(game.folder.root / f"locales/{locale}.po")


def asked_forms(entry):
    return re.findall(r"Needs '\| (\w+):", "\n".join(entry.auto_comments))


def test_a_phrase_comes_with_cards_and_the_forms_that_its_language_asks_of_it(tmp_path):
    entries = entries_of(bazaar(tmp_path, CARDS), "de")
    draw = entries["keywords.draw.phrase"]
    assert draw.auto_comments[-3:] == [
        "Needs '| may: ...', to stand in: du darfst {effect:may}",
        "On the card Map: You may draw a card.",
        "On the card Lamp: Draw 2 cards.",
    ]
    others = ("keywords.lose.phrase", "zones.hand.name", "keywords.pay.phrase", "stats.coins.name")
    assert [asked_forms(entries[it]) for it in others] == [["they"], ["from"], [], []]
    assert not {it.id for it in entries.values()} & set(CARDS.values())


def test_a_translators_own_joiner_decides_which_forms_are_asked_for(tmp_path):
    game = bazaar(tmp_path, CARDS)
    translated(game, "nl", {"rulepress.does-may": "je mag {effect:infinitive}"})
    assert asked_forms(entries_of(game, "nl")["keywords.draw.phrase"]) == ["infinitive"]


def test_a_language_without_the_tools_words_gets_those_that_the_game_can_print(tmp_path):
    listed = {it.removeprefix("rulepress.") for it in entries_of(bazaar(tmp_path, CARDS), "nl")}
    assert {it for it in listed if it.startswith("does-")} == {
        f"does-{it}" for it in ("sentence", "sentences", "may", "each-rival", "reaction", "cancel")
    }
    assert {"rulebook", "tell-resolve", "tell-react", "ask-option", "tell-cancel"} <= listed
    assert not {"ask-target", "ask-next", "equal-cards"} & listed


def test_each_word_is_for_a_feature_or_a_step_that_exists():
    features = """glossary effects options targets triggers reactions lasting standing counters
        chains onlookers impersonal refill board moves endless random_tables reroll explode"""
    named = {it for word in tool_words().values() for it in word.features}
    assert named <= {*features.split(), *Step.kinds}


@pytest.mark.parametrize(
    ("context", "text", "expected"),
    [
        (
            "keywords.pay.phrase",
            "Zahle {amount}. | may: zahlen",
            "the form 'may' has lost {amount}",
        ),
        (
            "keywords.pay.phrase",
            "Zahle. | they: zahlt {amount}",
            "the translation has lost {amount}",
        ),
        (
            "rulepress.does-may",
            "darf {effect} | simple: darf",
            "the form 'simple' has lost {effect}",
        ),
        (
            "events.buy.phrase",
            "Kaufst du | anyone: Kauft jemand | this: Kaufst du dies",
            "the translation has lost the form 'rival', so a card would say something else",
        ),
    ],
)
def test_each_form_of_a_phrase_must_be_whole(tmp_path, context, text, expected):
    game = bazaar(tmp_path, CARDS)
    translated(game, "de", {context: text})
    assert [it.message for it in errors_of(game, "de")] == [expected]


def test_the_pseudo_locales_reach_every_word_of_a_composed_text(tmp_path):
    game = bazaar(tmp_path, {"map": "you may draw 1, then each rival: lose 2"})
    table = Tabletop(game, game.setup())
    plain, accented, mirrored = (
        as_text(EffectWording(words_for(table, it)).card_text("map"))
        for it in ("en", "en-XA", "ar-XB")
    )
    assert not re.search("[acdeghiklnoprstuwyz]", accented, re.IGNORECASE | re.ASCII)
    assert [it.isupper() for it in accented if it.isalpha()].index(True) == 0
    assert sum(map(str.isupper, accented)) == sum(map(str.isupper, plain))
    assert re.findall("\u202e(\\w+)\u202c", mirrored) == re.findall(r"[^\W\d]+", plain)


def test_another_number_in_a_cell_leaves_nothing_to_translate(tmp_path):
    folder = lamp_game(tmp_path)
    for locale in DRAW:
        translate_all(folder, locale)
    for count, texts in (
        (2, {"de": "Ziehe 2 Karten.", "pl": "Dobierz 2 karty."}),
        (5, {"de": "Ziehe 5 Karten.", "pl": "Dobierz 5 kart."}),
    ):
        lamp_game(tmp_path, f"draw {count}")
        built = run("build", folder, "--locale", "de,pl", "--strict", "--out", tmp_path / "out")
        assert (built.exit_code, "warning" in built.output) == (0, False)
        for locale, text in texts.items():
            kit = tmp_path / "out/lamps" / locale
            assert text in copied_text((kit / "cards.pdf").read_bytes())
    assert run("translate", folder, "--locale", "all").output.count("0 stale, 0 missing") == 2


def nuts(folder, texts):
    rows = "".join(f"{name},{text},{len(text)}c\n" for name, text in texts.items())
    (folder / "nuts.csv").write_text(f"title,text,cost\n{rows}")
    return orchard(folder, ("decks:\n", "decks:\n  nuts: {name: Nuts, table: nuts.csv}\n"))


def with_texts(folder, **texts):
    game = nuts(folder, NUTS)
    return translated(game, "de", {f"decks.nuts.cards.{k}.text": it for k, it in texts.items()})


def printed(game):
    language, problems = language_of(game, "de")
    assert not [it for it in problems if it.code == "stale-translation"]
    cards = game.file.decks["nuts"].cards
    return {id_: language.translated(card.text).text for id_, card in cards.items()}


def test_equal_texts_and_equal_words_are_one_entry_each(tmp_path):
    entries = entries_of(nuts(tmp_path, NUTS), "de").values()
    sources = [it.id for it in entries]
    assert [sources.count(it) for it in ("Small.", "Large.", "6c")] == [1, 1, 1]
    assert translate_game(nuts(tmp_path, NUTS), "de").missing == len(sources)


def test_a_catalog_with_an_entry_for_each_card_is_merged_where_they_agree(tmp_path):
    path = with_texts(tmp_path, hazel="Klein.", pecan="Winzig.", pine="Klein.", walnut="Groß.")
    expected = {"hazel": "Klein.", "pecan": "Winzig.", "pine": "Klein.", "walnut": "Groß."}
    assert printed(nuts(tmp_path, NUTS)) == expected
    for order in (NUTS, {"pecan": "Small."} | NUTS, dict(reversed(NUTS.items()))):
        game = nuts(tmp_path, order)
        assert translate_game(game, "de").obsolete == 0
        assert (printed(game), path.read_text(encoding="utf-8").count("Klein.")) == (expected, 1)


@pytest.mark.parametrize(
    ("texts", "expected"),
    [
        ({"acorn": "Small."} | NUTS, "Klein. Klein. Klein. Klein. Groß."),
        ({"pecan": "Small.", "pine": "Small."}, "Klein. Klein."),
        (NUTS | {"hazel": "Small too."}, "Small too. Klein. Klein. Groß."),
        (NUTS | {"walnut": "Small."}, "Klein. Klein. Klein. Klein."),
        (NUTS | {"hazel": "Large."}, "Groß. Klein. Klein. Groß."),
    ],
)
def test_a_shared_entry_outlasts_edits_to_its_cards(tmp_path, texts, expected):
    with_texts(tmp_path, hazel="Klein.", walnut="Groß.")
    game = nuts(tmp_path, texts)
    assert " ".join(printed(game).values()) == expected
    translate_game(game, "de")
    assert " ".join(printed(game).values()) == expected


def test_a_shared_text_that_changes_is_stale_once(tmp_path):
    with_texts(tmp_path, hazel="Klein.")
    game = nuts(tmp_path, dict.fromkeys(("hazel", "pecan", "pine"), "Tiny."))
    assert [it.code for it in language_of(game, "de")[1]].count("stale-translation") == 1
    assert translate_game(game, "de").stale == 1
