"""Dealing from a pile that can run out, and how moves are told."""

import pytest

from tests.rules.games import shown, with_steps
from tests.rules.steps.table import THINGS, holds, match_of, told

DRAW = "- {deal: %s, to: first(everyone).hand, count: 3, refill: peels, as: got%s}\n"
NOTE = "- {set: noted, to: got}"


def test_a_deal_goes_on_from_the_discards(tmp_path):
    example = (
        "given: {bowl: [kiwi], peels: [fig, apple, apple]}, answers: [{bowl: [kiwi, fig, apple]}], "
        "then: {Ann.hand: [apple, fig, kiwi], noted: [apple, fig, kiwi], bowl: [apple], peels: []}"
    )
    holds(tmp_path, DRAW % ("bowl", "") + NOTE, example)


def test_the_discards_stay_while_there_are_cards_enough(tmp_path):
    example = "given: {stack: [kiwi, apple, fig], peels: [apple]}, "
    example += "then: {peels: [apple], stack: [], noted: [fig, apple, kiwi]}"
    holds(tmp_path, DRAW % ("stack", "") + NOTE, example)


def test_an_ordered_pile_is_refilled_by_a_shuffle_from_the_top_down(tmp_path):
    example = (
        "given: {stack: [apple], peels: [apple, fig, kiwi]}, "
        "answers: [{stack: [fig, kiwi, apple]}], then: {noted: [apple, fig, kiwi], stack: [apple]}"
    )
    holds(tmp_path, DRAW % ("stack", "") + NOTE, example)


@pytest.mark.parametrize("left", ["[]", "[fig]"])
def test_or_fewer_deals_what_there_is(tmp_path, left):
    example = f"given: {{peels: {left}}}, then: {{Ann.hand: {left}, noted: {left}}}"
    holds(tmp_path, DRAW % ("bowl", ", or_fewer: yes") + NOTE, example)


@pytest.mark.parametrize(
    ("step", "fault"),
    [
        (DRAW % ("bowl", ""), "'bowl' has too few cards for this deal"),
        ("- {deal: fruit, to: everyone.hand, as: got}", "'as' names the cards of one zone"),
        ("- {deal: bowl, to: stack, refill: everyone.hand}", "refilled from one place"),
        ("- {deal: bowl, to: stack, refill: bowl}", "'bowl' cannot refill itself"),
    ],
)
def test_faults(tmp_path, step, fault):
    assert fault in shown(tmp_path, with_steps(step, THINGS))


def test_equal_cards_and_deals_in_a_row_are_told_once(tmp_path):
    steps = "- {repeat: 4, do: [{deal: fruit, to: everyone.hand}]}"
    match = match_of(tmp_path, steps, "fig", *["apple"] * 7)
    assert told(match) == "Ann gets 3 × [Apple] and [Fig]. Ben gets 4 × [Apple]."
    assert told(match, 1) == "Ann gets 4 cards, face down. Ben gets 4 × [Apple]."


def test_a_refill_is_told_between_the_cards_before_it_and_after_it(tmp_path):
    steps = "- {deal: fruit, to: bowl, quiet: yes}\n- {deal: fruit, to: peels, count: 2}\n"
    match = match_of(tmp_path, steps + DRAW % ("bowl", ""), *["kiwi", "fig", "apple"] * 2)
    assert told(match) == (
        "From fruit to peels: [Fig] [Apple]. Ann gets [Kiwi]. "
        "Shuffled into bowl: peels. Ann gets [Apple] [Fig]."
    )


def test_a_seat_hears_once_that_an_ordered_pile_is_refilled(tmp_path):
    steps = "- {deal: fruit, to: peels, count: 3}\n" + DRAW % ("stack", "")
    match = match_of(tmp_path, steps, *["kiwi", "fig", "apple"] * 2)
    assert told(match, 1).count("Shuffled") == 1
