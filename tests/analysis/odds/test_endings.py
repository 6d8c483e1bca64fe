from fractions import Fraction

import numpy as np
import pytest

from rulepress.analysis.odds import chain
from rulepress.analysis.odds.chain import TooManyStatesError
from rulepress.analysis.odds.endings import exact_odds, exact_wins
from tests.analysis.dice_games import HEAD, table, well


@pytest.mark.parametrize(
    ("players", "rulings", "escape"),
    [
        (5, {}, "21/32"),
        (5, {"deal": "drawn", "call": "signed"}, "21/32"),
        (7, {}, "28085/124659"),
        (6, {"narrator": "extra"}, "28085/124659"),
        (6, {"jail": "smaller"}, "67/84"),
    ],
)
def test_lockd_up_has_the_odds_that_were_worked_out_apart(players, rulings, escape):
    odds, each = exact_odds(table("lockd-up", players, **rulings)), (1 - Fraction(escape)) / 2
    assert odds.endings == {"escape": Fraction(escape), "contraband": each, "treatment": each}
    assert odds.unfinished == 0


def test_the_largest_lockd_up_is_within_the_limits():
    odds = exact_odds(table("lockd-up", 9, narrator="extra", deal="drawn", swap="optional"))
    assert sum(odds.endings.values()) == 1
    assert odds.endings["contraband"] == odds.endings["treatment"]


def test_two_players_open_the_door_after_the_known_mean():
    odds = exact_odds(table("closed-door", 2))
    assert odds.endings == {"door-opens": 1}
    assert round(float(odds.mean_rounds), 5) == 5.30428


def test_a_gamblers_ruin_circles_to_the_textbook_answer(tmp_path):
    walk = """
    - {roll: coin, as: side}
    - {change: depth, by: 2 * side - 3}
    - {if: depth == 0, then: [{end: out}]}
    - {if: depth == 10, then: [{end: wet}]}
    """
    odds = exact_odds(table(well(tmp_path, "- {set: depth, to: 3}", walk)))
    assert odds.endings == {"out": Fraction(7, 10), "wet": Fraction(3, 10)}
    assert odds.mean_rounds == 3 * 7


def test_a_loop_within_a_rule_is_solved(tmp_path):
    steps = """
    - until: depth > 3
      do: [{roll: die, into: depth}]
    - {if: depth == 6, then: [{end: out}], else: [{end: wet}]}
    """
    assert exact_odds(table(well(tmp_path, steps))).endings["out"] == Fraction(1, 3)


def test_play_that_never_ends_is_unfinished_and_left_out_of_the_mean(tmp_path):
    turn = """
    - {roll: die, as: face}
    - {if: face == 1, then: [{set: depth, to: 1}]}
    - {if: face > 4 and depth == 0, then: [{end: out}]}
    """
    odds = exact_odds(table(well(tmp_path, each_round=turn)))
    assert (odds.endings["out"], odds.unfinished) == (Fraction(2, 3), Fraction(1, 3))
    assert odds.mean_rounds == 2


def test_endless_questions_with_one_answer_are_unfinished(tmp_path):
    steps = "- {until: depth > 0, do: [{pick: way, from: [left]}]}\n- end: out"
    odds = exact_odds(table(well(tmp_path, steps)))
    assert (odds.unfinished, odds.mean_rounds) == (1, None)


def test_a_game_with_no_question_has_one_ending(tmp_path):
    assert exact_odds(table(well(tmp_path, "- end: wet"))).endings == {"out": 0, "wet": 1}


def test_a_value_that_is_read_much_later_keeps_states_apart(tmp_path):
    steps = """
    - {roll: die, as: early}
    - repeat: 2
      do:
        - {roll: coin, as: side}
        - {if: depth == 1, then: [{set: depth, to: early}], else: [{set: depth, to: 1}]}
    - {if: depth == 6, then: [{end: out}], else: [{end: wet}]}
    """
    assert exact_odds(table(well(tmp_path, steps))).endings["out"] == Fraction(1, 6)


def test_a_large_game_is_refused_from_a_sample_alone(monkeypatch):
    monkeypatch.delattr(chain._Chain, "solve")
    with pytest.raises(TooManyStatesError):
        exact_odds(table("closed-door", 4))


def test_states_without_end_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(chain, "MOST_STATES", 500)
    turn = "- {roll: coin, as: side}\n- {change: depth, by: 1}\n"
    turn += "- {if: side == 1 and depth % 3 == 0, then: [{end: out}]}"
    with pytest.raises(TooManyStatesError):
        exact_odds(table(well(tmp_path, each_round=turn)))


RACE = """
- for_each: runner
  in: everyone
  do:
    - {roll: die, as: pips}
    - {change: runner.score, by: pips}
    - {if: runner.score == 27, then: [{set: runner.score, to: 1}]}
    - {if: runner.score >= 30, then: [{set: leader, to: runner}, {end: out}]}
"""
WON = HEAD.replace("out: Out", "out: {name: Out, winners: leader}")


def test_a_race_with_a_setback_comes_to_what_one_runners_chances_give(tmp_path):
    moves = np.zeros((30, 30))
    for start, to in ((start, start + pips) for start in range(30) for pips in range(1, 7)):
        if to < 30:
            moves[start, 1 if to == 27 else to] += 1 / 6
    running = np.array([np.linalg.matrix_power(moves, turns)[0].sum() for turns in range(300)])
    first_wins = (running[:-1] - running[1:]) @ running[:-1]

    head = WON.replace("players: 3", "players: 2")
    odds = exact_odds(table(well(tmp_path, each_round=RACE, head=head)))
    assert odds.wins[0] + odds.wins[1] == odds.endings["out"] == 1
    assert float(odds.wins[0]) == pytest.approx(first_wins, abs=1e-12)
    assert float(odds.mean_rounds) == pytest.approx(running @ running, abs=1e-12)


def test_seats_that_were_merged_still_have_their_own_wins(tmp_path):
    steps = '- {pick: leader, from: "everyone + [first(everyone)]"}'
    turn = """
    - {roll: coin, as: again}
    - {if: again == 1, then: [{pick: leader, from: everyone}]}
    - end: out
    """
    played = table(well(tmp_path, steps, turn, head=WON))
    assert exact_odds(played).wins is None
    by_hand = {0: Fraction(5, 12), 1: Fraction(7, 24), 2: Fraction(7, 24)}
    assert exact_wins(played) == exact_odds(played, reseat=False).wins == by_hand


GUESS = """
- {roll: die, into: everyone.secret}
- {choose: guess, from: "between(1, 6)", by: first(everyone)}
- {if: guess == SEAT(everyone).secret, then: [{end: out}], else: [{end: wet}]}
"""
KNOWING = "strategies: {know: {name: Know, habits: [{choosing: guess, prefer: HABIT}]}}\n"


@pytest.mark.parametrize(
    ("whose", "seats", "chance"), [("first", [0], "1"), ("first", [1], "1/6"), ("last", [0], "1/6")]
)
def test_a_strategy_goes_by_what_its_seat_has_seen(tmp_path, whose, seats, chance):
    more = KNOWING.replace("HABIT", f"guess == {whose}(everyone).secret")
    game = well(tmp_path, GUESS.replace("SEAT", whose), more=more)
    assert exact_odds(table(game), dict.fromkeys(seats, "know")).endings["out"] == Fraction(chance)


def test_a_habit_of_one_voter_sways_a_vote(tmp_path):
    steps = """
    - {choose: guess, from: [1, 2], by: everyone}
    - {if: guess == 1, then: [{end: out}], else: [{end: wet}]}
    """
    game = well(tmp_path, steps, more=KNOWING.replace("HABIT", "guess == 1"))
    assert exact_odds(table(game), {0: "know"}).endings["out"] == Fraction(3, 4)
