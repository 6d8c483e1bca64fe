import pytest

from rulepress.compose.prose.effects import EffectWording
from rulepress.engine.table import Tabletop
from rulepress.project.play.narration import as_text, scenes, words_for
from tests.rules.effects.bazaar import bazaar, played

TEXTS = {
    "draw 2; gain 1 coin": "Draw 2 cards.\nGain 1 coin.",
    "draw 1, gain tithe coins, stock silk": "Draw a card, gain 3 coins and take silk.",
    "draw 2, then pay 1": "Draw 2 cards, then pay 1 coin.",
    "draw 2 or gain 2 fame": "Draw 2 cards or gain 2 fame.",
    "draw 1 or pay 1, draw 3": "Choose one: draw a card; or pay 1 coin and draw 3 cards.",
    "you may draw 1": "You may draw a card.",
    "you may pay 2 to gain 1 fame": "You may pay 2 coins. If you do, gain 1 fame.",
    "you may each rival: lose 1": "You may do this: each rival loses 1 coin.",
    "if broke: draw 2; else: draw 1": "If you have no coins, draw 2 cards. Otherwise, draw a card.",
    "unless holding 4: draw 1": "Unless you have 4 or more coins, draw a card.",
    "per stalls: gain 1 coin": "Gain 1 coin for each card in your stall.",
    "each rival: lose 1 coin": "Each rival loses 1 coin.",
    "each player: draw 1, lose 2": "Each player draws a card and loses 2 coins.",
    "each rival: if broke: draw 1": "Each rival draws a card if they have no coins.",
    "each rival: stock spice": "Each rival: take spice.",
    "each pauper: draw 1": "Each player with no coins draws a card.",
    "a rival: lose 2": "A rival of your choice loses 2 coins.",
    "neighbour: draw 1": "The player on your left draws a card.",
    "rob each rival": "Take a coin from each rival.",
    "per stalls: draw 1, pay 1": "For each card in your stall, draw a card and pay 1 coin.",
    "rob a rival": "Take a coin from a rival of your choice.",
    "you may tax": "You may do this: the toll is 2 higher this turn.",
    "this turn: haggle 1": "This turn, cards cost you 1 less.",
    "while in stall: hide": "While this is in your stall, nobody can choose you.",
    "draw 1; when dawn: store. If full, sell.": (
        "Draw a card.\n"
        "At the start of your turn, put a crate on this. Then if it is full, sell this."
    ),
    "when a rival buys a card: they: lose 1": "When a rival buys a card, that player loses 1 coin.",
    "when you buy a card: until your next turn: hide": (
        "When you buy a card, until your next turn, nobody can choose you."
    ),
    "when you would lose coins: cancel it, draw 1": (
        "When you would lose coins, you may reveal this from your hand "
        "to cancel it and draw a card."
    ),
}


@pytest.fixture(scope="module")
def wording(tmp_path_factory):
    cards = {f"c{number}": does for number, does in enumerate(TEXTS)}
    game = bazaar(tmp_path_factory.mktemp("bazaar"), cards)
    return EffectWording(words_for(Tabletop(game, game.setup())))


@pytest.mark.parametrize(("number", "does"), list(enumerate(TEXTS)))
def test_a_card_s_text_follows_from_what_it_does(wording, number, does):
    assert wording.card_text(f"c{number}") == TEXTS[does]


def test_a_card_that_waits_is_one_sentence_and_one_with_a_text_keeps_it(tmp_path):
    cards = """\
        dog: {name: Dog, when: you would lose coins, does: "cancel it; draw 1"}
        bell: {name: Bell, does: draw 1, text: Ring!}
    """
    game = bazaar(tmp_path, cards)
    wording = EffectWording(words_for(Tabletop(game, game.setup())))
    assert wording.card_text("dog") == TEXTS["when you would lose coins: cancel it, draw 1"]
    assert wording.card_text("bell") == "Ring!"


def test_a_chain_of_effects_is_told_with_its_cards(tmp_path):
    cards = {"thief": "you may pay 1 to a rival: lose 2", "dog": "when loss: cancel it"}
    answers = "answers: [{option: 1}, {target: Ben}, {reaction: dog}]"
    result = played(tmp_path, cards, f"given: {{Ben.hand: dog}}, {answers}, goes_on: yes")
    (scene,) = scenes(words_for(result.table), result.events, for_one_seat=False)
    assert as_text(" ".join(scene.paragraphs)) == (
        "[Thief]: You may pay 1 coin. If you do, a rival of your choice loses 2 coins. "
        "Ann chooses: Pay 1 coin. Then a rival of your choice loses 2 coins. Ann’s coins: now 4. "
        "Ann chooses Ben. Ben reveals [Dog]. That cancels it."
    )


def test_a_card_that_is_resolved_again_and_again_is_told_once(tmp_path):
    again = "again: {phrase: Again., do: [{repeat: 3, do: [{resolve: bell}]}]}"
    result = played(tmp_path, {"echo": "again", "bell": "note 1"}, "then: {trail: 111}", again)
    (scene,) = scenes(words_for(result.table), result.events, for_one_seat=False)
    assert scene.paragraphs == ("[Echo]: Again. 3 × [Bell]: Note 1.",)


@pytest.mark.parametrize(
    "typed",
    [
        "Each player loses 2 coins.",
        "A rival of your choice draws a card.",
        "Take a coin from each rival.",
        "Gain 1 coin for each card in your stall.",
        "This turn, cards cost you 1 less.",
        "If you have no coins, draw 2 cards. Otherwise, draw a card.",
        "Until your next turn, nobody can choose you.",
        "Draw a card.\\nAt the start of your turn, put a crate on this.",
    ],
)
def test_a_card_s_printed_text_can_be_typed_as_its_effect(tmp_path, typed):
    game = bazaar(tmp_path, {"lamp": typed})
    wording = EffectWording(words_for(Tabletop(game, game.setup())))
    assert wording.card_text("lamp") == typed.replace("\\n", "\n")
