from textwrap import dedent

import pytest

from rulepress.analysis.odds import symmetry
from rulepress.analysis.odds.endings import exact_odds
from tests.analysis.dice_games import HEAD, table, well

# One seat is singled out, and then a question lets states merge.
BEFORE = """\
- {pick: leader, from: everyone}
- {set: leader.score, to: 1}
- {roll: coin, as: side}
"""
AFTER = "- {if: depth == 1, then: [{end: out}], else: [{end: wet}]}\n"

BY_SEAT = {
    "a seat's number": "- {set: depth, to: seat_of(leader)}",
    "the first of a group": "- {set: depth, to: first(everyone.score)}",
    "lists compared": '- {if: "everyone.score == [1, 0, 0]", then: [{set: depth, to: 1}]}',
    "a sorted list and another": """
        - {if: high_to_low(everyone.score) == everyone.score, then: [{set: depth, to: 1}]}""",
    "a sorted list made longer": """
        - if: high_to_low([1]) + everyone.score == high_to_low([1, 1, 0, 0])
          then: [{set: depth, to: 1}]""",
    "a list among lists": """
        - {if: "everyone.score in [[1, 0, 0]]", then: [{set: depth, to: 1}]}""",
    "distinct lists": '- {set: depth, to: "count(distinct([everyone.score, [1, 0, 0]]))"}',
    "a choice between sets": """
        - {choose: pair, from: "sets_of(2, everyone.score)", by: leader}
        - {set: depth, to: total(pair)}""",
    "the last turn counts": "- {for_each: one, in: everyone, do: [{set: depth, to: one.score}]}",
    "turns that look at others": """
        - {for_each: one, in: everyone, do: [{change: one.score, by: total(everyone.score)}]}
        - {if: leader.score == 2, then: [{set: depth, to: 1}]}""",
    "a turn that ends the game": """
        - for_each: one
          in: everyone
          do: [{if: one == leader, then: [{end: out}], else: [{end: wet}]}]""",
    "a sealed choice of one stat": """
        - {together: one, in: everyone, choose: depth, from: "[one.score]"}""",
    "a deal that counts the deck": """
        - {deal: bag, to: everyone.hand, count: count(bag) // 2}
        - {set: depth, to: count(leader.hand)}""",
    "a roll that counts the dice": """
        - {roll: coin, into: everyone.rolled, count: 1 + count(everyone.rolled)}
        - {set: depth, to: count(leader.rolled)}""",
    "an ordered zone": """
        - {move: gold, from: bag, to: stack}
        - {deal: bag, to: stack, count: 2}
        - {deal: stack, to: everyone.hand}
        - {if: gold in leader.hand, then: [{set: depth, to: 1}]}""",
}
SEATLESS = {
    "sorted lists compared": """
        - {roll: coin, into: everyone.rolled, count: 1}
        - if: high_to_low(everyone.rolled) > high_to_low(leader.rolled)
          then: [{set: depth, to: 1}]""",
    "turns that keep apart": """
        - for_each: one
          in: everyone
          do: [{roll: coin, as: gain}, {change: one.score, by: gain}]
        - {if: leader.score == highest(everyone.score), then: [{set: depth, to: 1}]}""",
    "a deal": """
        - {deal: bag, to: everyone.hand}
        - {if: gold in leader.hand, then: [{set: depth, to: 1}]}""",
    "sealed choices of players": """
        - {together: one, in: everyone, choose: friend, from: everyone, where: friend != one}
        - {if: leader.friend.friend == leader, then: [{set: depth, to: 1}]}""",
    "a pair and a set of players": """
        - {choose: {giver_: everyone, taker: everyone}, by: everyone}
        - {pick: team, from: "sets_of(2, everyone)"}
        - {set: depth, to: total(team.score) + giver_.score - 2 * taker.score}""",
}


def at_table(folder, steps):
    head = HEAD.replace("  depth:", "  friend: {of: player, holds: player}\n  depth:")
    return table(well(folder, BEFORE + dedent(steps).strip() + "\n" + AFTER, head=head))


@pytest.mark.parametrize("steps", BY_SEAT.values(), ids=list(BY_SEAT))
def test_seats_are_not_exchanged_where_that_would_change_the_odds(tmp_path, monkeypatch, steps):
    played = at_table(tmp_path, steps)
    in_full = exact_odds(played, reseat=False).endings
    assert exact_odds(played).endings == in_full
    monkeypatch.setattr(symmetry, "ignores_seats", lambda *_: True)
    assert exact_odds(played).endings != in_full


@pytest.mark.parametrize("steps", SEATLESS.values(), ids=list(SEATLESS))
def test_exchanging_seats_saves_states_and_keeps_the_odds(tmp_path, steps):
    played = at_table(tmp_path, steps)
    reduced, in_full = exact_odds(played), exact_odds(played, reseat=False)
    assert reduced.endings == in_full.endings
    assert reduced.states < in_full.states


def test_a_stat_that_starts_each_round_as_one_seat_singles_it_out(tmp_path):
    host = "  host: {holds: player, lasts: round, start: first(everyone)}\n  depth:"
    turn = "- {roll: coin, as: other}\n- {if: host == leader, then: [{end: out}], else: [end: wet]}"
    game = well(tmp_path, BEFORE, turn, head=HEAD.replace("  depth:", host))
    assert str(exact_odds(table(game)).endings["out"]) == "1/3"


def test_lockd_up_has_the_same_odds_with_every_seating_played():
    played = table("lockd-up", 5, swap="optional")
    reduced, in_full = exact_odds(played), exact_odds(played, reseat=False)
    assert (reduced.endings, reduced.mean_rounds) == (in_full.endings, in_full.mean_rounds)
    assert reduced.states * 5 < in_full.states
