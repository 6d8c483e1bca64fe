from random import Random

import pytest

from rulepress.diagnostics import ContentError
from rulepress.engine.machine import Machine
from rulepress.engine.match import Match
from rulepress.engine.table import Tabletop
from tests.rules.effects.bazaar import bazaar, played

BUYING = "when: buy, with: {bought: rug}"
GUARD = {"dog": "when you would lose coins: cancel it, note 1", "thief": "each rival: lose 2"}
MIXED = GUARD | {
    "mill": "at the start of your turn: store, if full: sell and gain 2 fame",
    "inn": "when anyone buys a card: you may pay 1 to draw 1; this turn: haggle 1",
    "veil": "until your next turn: hide; rob a rival or tax",
}


def test_a_card_notices_only_where_it_must_lie_and_whom_it_names(tmp_path):
    cards = {
        "own": "when you buy a card: note 1",
        "other": "when a rival buys a card: note 2, they: gain 1 fame",
        "every": "when anyone buys a card: note 3",
    }
    given = "given: {Ann.stall: [other], Ann.hand: [every], Ben.stall: [own], Cleo.stall: [own]}"
    example = f"{BUYING}, by: Ben, {given}, then: {{trail: 12, everyone.fame: [0, 1, 0]}}"
    assert played(tmp_path, cards, example).passed


def test_the_player_concerned_comes_first_and_then_the_others_clockwise(tmp_path):
    cards = {f"c{n}": f"when anyone buys a card: note {n}" for n in (1, 2, 3)}
    given = "given: {Ann.stall: c1, Ben.stall: c2, Cleo.stall: c3}"
    assert played(tmp_path, cards, f"{BUYING}, by: Ben, {given}, then: {{trail: 231}}").passed


def test_an_owner_of_several_chooses_their_order(tmp_path):
    cards = {f"c{n}": f"when you buy a card: note {n}" for n in (1, 2)}
    answers = "answers: [{next_card: [c1, c2]}], questions: 2"
    example = f"{BUYING}, given: {{you.stall: [c1, c1, c2]}}, {answers}, then: {{trail: 121}}"
    assert played(tmp_path, cards, example).passed


@pytest.mark.parametrize(("bought", "trail"), [("rag", 1), ("rug", 0), ("gem", 21)])
def test_a_card_is_told_what_the_event_is_about(tmp_path, bought, trail):
    cards = {"clerk": "when you buy a card: if cheap: note 1", "gem": "when you buy this: note 2"}
    answers = "answers: [{next_card: gem}]," * (bought == "gem")
    example = f"when: buy, with: {{bought: {bought}}}, given: {{you.stall: clerk}}, {answers}"
    assert played(tmp_path, cards, f"{example} then: {{trail: {trail}}}").passed


def test_a_card_on_the_table_speaks_to_whomever_it_concerns(tmp_path):
    cards = {"fair": "in the square, when you buy a card: gain 1 fame"}
    example = f"{BUYING}, by: Cleo, given: {{square: fair}}, then: {{everyone.fame: [0, 0, 1]}}"
    assert played(tmp_path, cards, example).passed


def test_a_reaction_cancels_only_its_holder_s_loss(tmp_path):
    example = (
        "given: {Ben.hand: [dog, dog], Cleo.hand: [dog]}, questions: 2, "
        "answers: [{reaction: dog, by: Ben}, {reaction: nothing, by: Cleo}], "
        "then: {everyone.coins: [5, 5, 3], trail: 1}"
    )
    assert played(tmp_path, dict(reversed(GUARD.items())), example).passed


def test_nobody_can_tell_who_held_a_reaction_and_kept_it(tmp_path):
    cards, seen = dict(reversed(GUARD.items())), []
    for held in ("dog", "rag"):
        example = f"given: {{Ben.hand: {held}}}, answers: [{{reaction: nothing}}], questions: 2"
        events = played(tmp_path, cards, example).events
        seen.append([(it.site.kind, it.values) for it in events if {0, 2} & it.audience])
    assert seen[0] == seen[1] != []


@pytest.mark.parametrize(("by", "rebate"), [("Ann", 0), ("Ben", 2)])
def test_a_lasting_effect_ends_at_its_own_player_s_event(tmp_path, by, rebate):
    example = f"when: dusk, by: {by}, given: {{Ann.rebate_until_dusk: 2}}"
    assert played(tmp_path, {"lamp": "tax"}, f"{example}, then: {{Ann.rebate: {rebate}}}").passed


def test_each_copy_keeps_its_own_counters_until_it_moves(tmp_path):
    example = (
        "when: dawn, given: {you.stall: [mill, crate(mill, 1)]}, answers: [{next_card: mill}], "
        "then: {you.stall: [crate(mill, 1)], square: [mill], you.fame: 2}"
    )
    assert played(tmp_path, {"mill": MIXED["mill"]}, example).passed


@pytest.mark.parametrize("stepping", [True, False])
def test_cards_that_set_each_other_off_are_named(tmp_path, stepping):
    cards = {"ping": "when you buy this: echo pong", "pong": "when you buy this: echo ping"}
    echo = "echo: {takes: {bought: card}, phrase: 'Buy {bought}.', do: [{announce: buy}]}"
    game = bazaar(tmp_path, cards, echo)
    table = Tabletop(game, game.setup())
    with pytest.raises(ContentError, match=r"without end: (p.ng) → p.ng → \1"):
        for seed in range(20):
            Match.at(table).play_out(seed) if stepping else Machine(table).playout(
                Random(seed).random
            )


def test_both_compiled_forms_play_the_same_games_and_frames_do_not_linger(tmp_path):
    game = bazaar(tmp_path, MIXED)
    table, deepest = Tabletop(game, game.setup()), 0
    for seed in range(40):
        match, random = Match.at(table), Random(seed).random
        while match.question:
            deepest = max(deepest, len(match.state.calls))
            assert match.question.prompt.rule == "only"
            match.answer_at_random(random)
        assert (match.state.calls, match.state.locals) == ((), ())
        assert Machine(table).playout(Random(seed).random).actions == len(match.answers)
    assert deepest >= 3
