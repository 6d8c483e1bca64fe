import pytest

from tests.rules.games import shown, with_steps
from tests.rules.steps.table import THINGS, holds, match_of, told

NAMED = "- {let: ann, be: first(everyone)}\n- {let: ben, be: last(everyone)}\n"
GIVEN = "given: {Ann.coins: 3, Ben.secret: 5, Ann.hand: [apple, fig], peels: [kiwi, apple]}"


@pytest.mark.parametrize(
    ("keys", "then"),
    [
        ("swap: ann.coins, with: ben.secret", "Ann.coins: 5, Ben.secret: 3"),
        ("swap: ann.coins, with: ann.coins", "Ann.coins: 3"),
        ("swap: ann.hand, with: ben.hand", "Ann.hand: [], Ben.hand: [apple, fig]"),
        ("swap: ann.hand, with: ann.hand", "Ann.hand: [apple, fig]"),
        ("swap: peels, with: ann.hand", "Ann.hand: [apple, kiwi], peels: [apple, fig]"),
        (
            "swap: fig, from: ann.hand, with: first(peels), in: peels",
            "Ann.hand: [apple, kiwi], peels: [apple, fig]",
        ),
        (
            "swap: [apple, fig], from: ann.hand, with: kiwi, in: peels",
            "Ann.hand: [kiwi], peels: [apple, apple, fig]",
        ),
    ],
)
def test_each_side_gets_what_the_other_had(tmp_path, keys, then):
    holds(tmp_path, f"{NAMED}- {{{keys}}}", f"{GIVEN}, then: {{{then}}}")


def test_a_third_player_sees_only_how_many_cards_change_hands(tmp_path):
    steps = NAMED + "- {deal: fruit, to: everyone.hand}\n- {swap: ann.hand, with: ben.hand}"
    match = match_of(tmp_path, steps, "fig", "apple", "kiwi", players=3)
    assert told(match, 0).endswith("Cleo’s hand: [Fig]. From Cleo’s hand to Ann’s hand: [Kiwi].")
    assert told(match, 1).endswith("From Cleo’s hand to Ann’s hand: 1 card, face down.")


@pytest.mark.parametrize(
    ("keys", "fault"),
    [
        ("swap: ann.coins, with: noted", "expected a number here, but this is a list of cards"),
        ("swap: ann.coins, with: peels", "no stat called 'peels'"),
        ("swap: everyone.hand, with: peels", "one place, not a group's"),
        ("swap: fig, with: kiwi", "give their zones with 'from' and 'in'"),
        ("swap: fig, from: fruit, with: kiwi", "'from' and 'in' go together"),
        ("swap: fig, from: fruit, with: kiwi, in: peels", "the card to move is not there: kiwi"),
    ],
)
def test_faults(tmp_path, keys, fault):
    assert fault in shown(tmp_path, with_steps(f"{NAMED}- {{{keys}}}", THINGS))
