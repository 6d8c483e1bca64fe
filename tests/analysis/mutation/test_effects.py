"""Mutants of keywords, of cards and of what they wait for."""

from textwrap import indent

import pytest

from rulepress.analysis.examples.playing import play_examples
from rulepress.analysis.meaning import Meaning
from rulepress.analysis.mutation.mutants import mutants_of
from rulepress.analysis.mutation.reach import MutantReach
from rulepress.analysis.mutation.scoring import score_examples
from rulepress.analysis.mutation.side_by_side import SideBySide
from rulepress.cli.mutant_scores import scores_as_json
from rulepress.project.kits.check import wording_of
from tests.analysis.small_games import FAIR, edited, saved
from tests.rules.effects.bazaar import bazaar


def changes(game, part):
    found = (it for it in mutants_of(game, Meaning(game)) if it.part == part)
    return [(it.before, it.after) for it in found if it.is_sound_in(game)]


@pytest.mark.parametrize(
    ("does", "expected"),
    [
        ("draw two cards", {"draw 3", "draw 1"}),
        ("sell, store", {"sell or store", "store, sell"}),
        ("sell or store", {"sell, store"}),
        ("rob a rival", {"rob a player"}),
        ("each rival: sell", {"sell", "a rival: sell", "each player: sell"}),
        ("you may sell to store", {"sell, store", "you may sell", "you may store"}),
        ("if broke: sell", {"sell", "unless broke: sell"}),
        ("per stalls: sell", {"sell"}),
        ("this turn: hide", {"until dawn: hide"}),
        ("when you buy a card: sell", {"when rival buy", "when anyone buy"}),
        ("at dusk: sell", {"when you dawn"}),
    ],
)
def test_the_changes_to_a_does(tmp_path, does, expected):
    found = [after for _, after in changes(bazaar(tmp_path, {"lamp": does}), "cards.lamp")]
    assert set(found) == expected | {"left out"}


def test_cards_that_share_an_effect_share_its_mutants(tmp_path):
    shared = "    every: {size: {big: big, wee: wee}}\n"
    shared += '    each_card: {name: "{Size} jar", does: gain 7, text: Gain seven.}\n    cards:'
    game = saved(tmp_path, edited(FAIR, "    cards:", shared))
    found = [it.cards for it in mutants_of(game, Meaning(game)) if it.before == "gain 7"]
    assert found == [["big_jar", "wee_jar"]] * 3


def test_a_mutant_plays_the_same_as_if_all_were_planned_again(tmp_path):
    game = saved(tmp_path, FAIR)
    meaning = Meaning(game)
    reach = MutantReach(game, meaning)
    for mutant in mutants_of(game, meaning):
        if afresh := mutant.is_sound_in(game) and mutant.applied_to(game, meaning.parts):
            partly = mutant.applied_to(game, reach.stale(mutant))
            assert not list(SideBySide(afresh, 0).divergences(partly)), str(mutant)


def test_composed_text_notices_and_every_other_change_gets_an_example_of_its_own(tmp_path):
    game = saved(tmp_path, FAIR)
    score = scores_as_json({"": score_examples(game, wording_of(game), answers=200)})[""]
    missed = {(it["in"], it["change"], it["to"]): it for it in score["unnoticed"]}
    # The Fig has 3: left out, and two numbers. The Loan: left out, four numbers, three offers.
    assert (score["noticed"], score["printed"]) == (0, 3 + 8)
    assert {key: missed[key]["rule"] for key in OWNERS} == OWNERS

    examples = {}
    for it in missed.values():
        examples.setdefault(it["rule"], {})[it["example"]] = None
    text, of_cards = FAIR, "    name: Wares\n    examples:\n"
    for owner, items in examples.items():
        kind, _, name = owner.partition(".")
        listed = indent("\n".join(items), " " * 8)
        if kind == "cards":
            of_cards += f"      {name}:\n{listed}\n"
        else:
            head = f"  {name}:\n" if name else f"  - rule: {owner}\n"
            text = edited(text, head, f"{head}    examples:\n{listed}\n")
    game = saved(tmp_path, edited(text, "    name: Wares\n", of_cards))
    assert all(it.passed for it in play_examples(game))
    assert score_examples(game, wording_of(game), answers=200).percent == 100


def test_effects_whose_order_cannot_matter_need_no_declaration(tmp_path):
    game = saved(tmp_path, edited(FAIR, "at dawn: gain 1", "gain 1, gain 2"))
    problems = score_examples(game, wording_of(game), answers=200).problems
    assert [it.severity for it in problems if "to 'gain 2, gain 1'" in it.message] == ["note"]


OWNERS = {
    ("keywords.gain", "amount + you.bonus", "amount - you.bonus"): "keywords.gain",
    ("keywords.pay", "change: you.coins", "left out"): "keywords.pay",
    ("keywords.pay", "you.coins >= amount", "you.coins > amount"): "cards.loan",
    ("keywords.boost", "amount", "amount + 1"): "keywords.boost",
    ("cards.hive", "gain 1", "gain 2"): "cards.hive",
    ("cards.hive", "when you dawn", "when rival dawn"): "cards.hive",
    ("cards.sign", "boost 1", "boost 2"): "cards.sign",
}
