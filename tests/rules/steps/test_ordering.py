"""Shuffling a pile, and looking at its top."""

from fractions import Fraction

import pytest

from rulepress.analysis.memory import Memory
from rulepress.analysis.odds.endings import exact_odds
from rulepress.engine.table import Tabletop
from tests.rules.games import shown, with_steps
from tests.rules.steps.table import THINGS, game_of, holds, match_of, told

LOOK = "- {look: stack, count: 3, by: first(everyone), as: seen%s}\n- {set: noted, to: seen}\n"
STACKED = "- {deal: fruit, to: bowl, count: 4, quiet: yes}\n- {shuffle: bowl, into: stack}\n"
FOUR = ("apple", "fig", "kiwi", "apple")


def test_a_deck_is_shuffled_into_a_pile_with_what_lay_there(tmp_path):
    example = (
        "given: {stack: [kiwi], bowl: [apple, fig]}, answers: [{stack: [fig, kiwi, apple]}], "
        "then: {stack: [apple, kiwi, fig], bowl: []}"
    )
    holds(tmp_path, "- {shuffle: bowl, into: stack}", example)


def test_every_order_is_as_likely(tmp_path):
    """The fig is second of ten cards one time in ten."""
    steps = """\
    - {shuffle: fruit, into: stack}
    - {look: stack, count: 2, by: first(everyone), as: seen}
    - {if: last(seen) == fig, then: [{end: lucky}]}
    """
    game = game_of(tmp_path, steps, things=THINGS.replace("Done}", "Done, lucky: Lucky}"))
    assert exact_odds(Tabletop(game, game.setup())).endings["lucky"] == Fraction(1, 10)


@pytest.mark.parametrize(
    ("stack", "seen"),
    [("[apple, apple, kiwi, fig]", "[fig, kiwi, apple]"), ("[kiwi]", "[kiwi]"), ("[]", "[]")],
)
def test_a_look_changes_nothing(tmp_path, stack, seen):
    holds(
        tmp_path, LOOK % "", f"given: {{stack: {stack}}}, then: {{noted: {seen}, stack: {stack}}}"
    )


def test_the_looker_puts_the_cards_back_from_the_top_down(tmp_path):
    example = (
        "given: {stack: [apple, apple, kiwi, fig]}, answers: [{top_card: [apple, fig]}], "
        "then: {stack: [apple, kiwi, fig, apple], noted: [apple, fig, kiwi]}, seen_by: {stack: Ann}"
    )
    holds(tmp_path, LOOK % ", reorder: yes", example)


def test_equal_cards_take_as_many_questions(tmp_path):
    holds(tmp_path, LOOK % ", reorder: yes", "given: {stack: [apple, apple, apple]}, questions: 2")


def test_a_card_that_was_looked_at_is_taken_from_the_top(tmp_path):
    steps = LOOK % "" + "- {choose: it, from: seen, by: first(everyone)}\n"
    example = (
        "given: {stack: [apple, fig, kiwi, apple]}, answers: [{it: apple}], "
        "then: {stack: [apple, fig, kiwi]}"
    )
    holds(tmp_path, steps + "- {move: it, from: stack, to: peels}", example)


def test_only_the_looker_learns_the_cards_and_keeps_track_of_them(tmp_path):
    steps = STACKED + "- {look: stack, count: 3, by: first(everyone), reorder: yes}\n"
    steps += "- {deal: stack, to: last(everyone).hand}"
    match = match_of(tmp_path, steps, *FOUR, *FOUR, "kiwi", "apple")
    assert told(match, 0).endswith(
        "Shuffled: stack. Ann looks at the top of stack: [Apple] [Fig] [Kiwi]. "
        "Ann puts them back, from the top down: [Kiwi] [Apple] [Fig]. Ben gets 1 card, face down."
    )
    assert told(match, 1).endswith(
        "Ann looks at the top of stack: 3 cards. Ann puts them back in a secret order. "
        "Ben gets [Kiwi]."
    )
    slots = match.machine.table.game.names.slots
    for seat, stack in enumerate([(None, "fig", "apple"), (None, None, None)]):
        memory = Memory(match.machine.table)
        for event in match.view(seat).events:
            memory.see(event)
        assert memory.stats[slots["stack"].index] == stack
        assert memory.stats[slots["hand"].index][1] == ("kiwi",)


@pytest.mark.parametrize(
    ("step", "fault"),
    [
        ("- {look: fruit, by: first(everyone)}", "'fruit' has no order"),
        ("- {shuffle: bowl}", "'bowl' has no order"),
        ("- {look: stack}", "it is unclear who looks"),
        ("- {shuffle: fruit, into: everyone.hand}", "shuffled into one place"),
    ],
)
def test_faults(tmp_path, step, fault):
    assert fault in shown(tmp_path, with_steps(step, THINGS))
