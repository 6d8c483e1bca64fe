"""Every card is resolved, however seldom random play comes to it."""

import pytest

from rulepress.analysis.trials.faults import find_faults
from tests.analysis.small_games import FAIR, edited, saved

# Nobody is ever dealt a relic at random, though a rule could deal one.
RARE = edited(
    FAIR,
    "holds: wares}",
    "holds: [wares, relics]}\n  hand: {name: hand, of: player, holds: relics, seen_by: owner}",
    "events:\n",
    "events:\n  take: {phrase: 'When you take | this: When you take this', takes: {it: card}}\n"
    "  flood: {phrase: At a flood, zone: stall}\n",
    "keywords:\n",
    "keywords:\n"
    "  crash: {phrase: Crash., do: [{change: you.coins, by: 1 // 0}]}\n"
    "  sell: {phrase: Sell this., do: [{move: this, from: you.stall, to: relics}]}\n"
    "  rain: {phrase: Rain., do: [announce: flood]}\n",
    "          - resolve: first(taken)\n",
    "          - if: you.coins > 999\n"
    "            then: [{deal: relics, to: you.stall}]\n"
    "          - {choose: used, from: you.stall, by: you}\n"
    "          - {announce: take, with: {it: used}}\n"
    "          - rule: use\n            title: Use\n            text: Use it.\n"
    "            do: [{if: used.fixed == 0, then: [resolve: used]}]\n",
    "endings:",
    "  relics:\n    name: Relics\n    cards:\n"
    "      wall: {name: Wall, facts: {fixed: 1}}\nCARDS\nendings:",
)


def problems(folder, *cards, changes=()):
    listed = "\n".join(f"      idol{n}: {{name: Idol, {it}}}" for n, it in enumerate(cards))
    return find_faults(saved(folder, edited(RARE, "CARDS", listed, *changes)))


MOMENTS = ["", "at dawn: ", "rival dawn: ", "at dawn: in hand: ", "when you take this: "]


@pytest.mark.parametrize("moment", MOMENTS)
def test_a_fault_is_found_in_a_card_that_play_never_comes_to(tmp_path, moment):
    (fault,) = problems(tmp_path, f'does: "{moment}crash"')
    assert (fault.severity, fault.code) == ("error", "fault-in-play")
    assert "divides by zero" in fault.message
    assert "putting 'idol0' into a position" in fault.message


def test_a_card_is_put_where_it_would_lie(tmp_path):
    cards = [f'does: "{moment}sell"' for moment in MOMENTS if "hand" not in moment]
    assert problems(tmp_path, *cards) == []


def test_an_event_that_only_another_rare_card_announces_is_reached(tmp_path):
    (fault,) = problems(tmp_path, 'does: "at flood: crash"', "does: rain")
    assert "putting 'idol0'" in fault.message


@pytest.mark.parametrize(
    ("card", "changes", "severity", "cause"),
    [
        (
            "does: gain 1",
            (
                "[wares, relics]",
                "wares",
                "relics, to: you.stall",
                "relics, to: you.hand",
                "to: relics",
                "to: wares",
            ),
            "warning",
            "from where it can lie",
        ),
        ("does: gain 1", ("deal: relics", "deal: wares"), "warning", "takes a card from 'relics'"),
        ('does: "at flood: gain 1"', (), "warning", "came to the event 'flood'"),
        ("does: gain 1, facts: {fixed: 1}", (), "note", "no rule resolved 'idol0'"),
    ],
)
def test_a_card_that_cannot_be_resolved_is_named(tmp_path, card, changes, severity, cause):
    (problem,) = problems(tmp_path, card, changes=changes)
    assert (problem.severity, problem.code) == (severity, "unresolved-card")
    assert cause in problem.message
    assert "idol0" in problem.at.source_line


@pytest.mark.parametrize(
    "card",
    [
        'does: "at flood: gain 1", examples: [{when: flood, goes_on: yes}]',
        "does: crash, count: 0",
    ],
)
def test_a_card_with_an_example_or_with_no_copies_is_not_named(tmp_path, card):
    assert problems(tmp_path, card) == []
