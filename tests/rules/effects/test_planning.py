"""Each way of joining keywords, played from a position whose result is worked out by hand."""

import pytest

from rulepress.analysis.examples.playing import play_examples
from tests.rules.effects.bazaar import played, text_of
from tests.rules.games import loaded

EFFECTS = [
    ("gain 2 coins; gain 1 fame", "then: {Ann.coins: 7, Ann.fame: 1}"),
    ("Gain two coins.", "by: Ben, then: {everyone.coins: [5, 7, 5]}"),
    ("gain tithe fame", "then: {Ann.fame: 3}"),
    ("gain a coin", "then: {Ann.coins: 6}"),
    ("stock silks, stock spice", "then: {Ann.wares: [silk, spice]}"),
    ("note 1, then note 2 and note 3; note 4", "then: {trail: 1234}"),
    ("draw 2", "answers: [{goods: [rug, rag]}], then: {Ann.hand: [rag, rug]}"),
    ("note 1 or note 2 or note 3", "legal: [1, 2, 3], asked: Ann"),
    ("note 1 or note 2, note 3", "answers: [{option: 2}], then: {trail: 23}"),
    ("(note 1 or note 2), note 3", "answers: [{option: 1}], then: {trail: 13}"),
    ("pay 6 or note 2", "legal: [2]"),
    ("pay 6 or pay 7", "then: {Ann.coins: 5}, questions: 1"),
    ("you may note 1", "answers: [{option: 0}], then: {trail: 0}"),
    ("you may pay 5 to gain 1 fame", "answers: [{option: 1}], then: {Ann.coins: 0, Ann.fame: 1}"),
    ("you may pay 6 to gain 1 fame", "legal: [0]"),
    ("if broke: note 1; note 2", "then: {trail: 2}"),
    ("if broke: note 1; note 2", "given: {you.coins: 0}, then: {trail: 12}"),
    ("unless broke, note 1", "then: {trail: 1}"),
    ("if holding 6: note 1; else: note 2", "then: {trail: 2}"),
    ("if holding 5: note 1, otherwise note 2", "then: {trail: 1}"),
    ("per stalls: gain 2 coins", "given: {you.stall: [rag, rug]}, then: {Ann.coins: 9}"),
    ("each rival: lose 1 coin", "by: Ben, then: {everyone.coins: [4, 5, 4]}"),
    ("each player: gain 1 fame", "then: {everyone.fame: [1, 1, 1]}"),
    ("each rival: note 1 or note 2", "by: Ben, asked: Cleo"),
    (
        "each rival: if broke: gain 1 coin",
        "given: {Ben.coins: 0}, then: {everyone.coins: [5, 1, 5]}",
    ),
    ("each pauper: gain 2 coins", "given: {Cleo.coins: 0}, then: {everyone.coins: [5, 5, 2]}"),
    ("neighbour: gain 1 fame", "by: Cleo, then: {everyone.fame: [1, 0, 0]}"),
    ("a rival: lose 2", "legal: [Ben, Cleo], asked: Ann"),
    ("a rival: lose 2", "answers: [{target: Cleo}], then: {everyone.coins: [5, 5, 3]}"),
    ("a pauper: note 1", "then: {trail: 0}, questions: 0"),
    ("rob a rival", "answers: [{target: Ben}], then: {everyone.coins: [6, 4, 5]}"),
    ("rob each rival", "then: {everyone.coins: [7, 4, 4]}, questions: 0"),
    ("target rival loses 2", "answers: [{target: Ben}], then: {everyone.coins: [5, 3, 5]}"),
    ("note 1 if broke, note 2 if not broke; note 3 unless holding 6", "then: {trail: 23}"),
    ("note 1 per stalls", "given: {you.stall: [rag, rug]}, then: {trail: 11}"),
    ("pay 6, note 1", "then: {trail: 1, you.coins: 5}"),
    ("when dawn: note 1; note 2", "then: {trail: 0}"),
    ("when dawn: note 1; note 2", "when: dawn, given: {you.stall: lamp}, then: {trail: 12}"),
    ("Cards cost you 3 less this turn", "then: {you.rebate: 3}"),
    ("this turn: haggle 3", "then: {'price(Ann, rug)': 1, 'price(Ben, rug)': 4}"),
    ("tax; tax", "by: Ben, then: {toll: 5}"),
    ("until your next turn: hide", "then: {Ben.rivals: [Cleo]}"),
    ("store, if full: sell", "given: {you.stall: [crate(lamp, 1)]}, then: {square: [lamp]}"),
    (
        "store",
        "given: {you.stall: [lamp, lamp]}, then: {'[it.crate for it in you.stall]': [0, 1]}",
    ),
]


@pytest.mark.parametrize(("does", "example"), EFFECTS)
def test_a_card_does_what_it_says(tmp_path, does, example):
    assert played(tmp_path, {"lamp": does}, example).passed


def test_a_card_changes_a_term_for_as_long_as_it_lies_there(tmp_path):
    cards = {"lamp": "while in your stall: haggle 1", "sign": "in the square: hide"}
    given = "given: {Ann.stall: [lamp, crate(lamp, 1), rag], Ben.hand: [lamp], square: sign}"
    then = "then: {everyone.rebate: [2, 0, 0], everyone.safe: [yes, yes, yes]}"
    assert played(tmp_path, cards, f"{given}, {then}").passed


def test_a_keyword_can_use_itself_and_stop_early(tmp_path):
    countdown = """
        count_down:
          takes: {start: number}
          phrase: Count down from {start}.
          do:
            - stop: start == 0
            - {use: note, with: {digit: start}}
            - {use: count_down, with: {start: start - 1}}
            - {use: note, with: {digit: start}}
    """
    assert played(
        tmp_path, {"lamp": "count down from 3"}, "then: {trail: 321123}", countdown
    ).passed


def test_stop_leaves_only_the_loop_that_it_is_in(tmp_path):
    tally = """
        tally:
          phrase: Tally.
          do:
            - for_each: digit
              in: between(1, 5)
              do: [{choose: more, from: [yes, no], by: you}, {stop: not more}, {use: note}]
            - {use: note, with: {digit: 9}}
    """
    example = "answers: [{more: [yes, yes, no]}], then: {trail: 129}"
    assert played(tmp_path, {"lamp": "tally"}, example, tally).passed


def test_a_player_whom_nobody_can_choose_is_still_one_of_each(tmp_path):
    text = text_of({"lamp": "each rival: lose 1; a rival: lose 2"})
    text = text.replace("rivals: {", "targets: {").replace("it != player and ", "")
    example = "{given: {Ben.safe_until_dawn: 1}, then: {everyone.coins: [5, 4, 2]}}"
    (result,) = play_examples(loaded(tmp_path, f"{text}    examples: {{lamp: [{example}]}}\n"))
    assert result.problems == ()
