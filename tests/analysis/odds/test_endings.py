from fractions import Fraction

import pytest

from rulepress.analysis.odds import chain
from rulepress.analysis.odds.chain import TooManyStatesError
from rulepress.analysis.odds.endings import exact_odds
from tests.analysis.dice_games import table, well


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
    monkeypatch.delattr(chain.Chain, "solve")
    with pytest.raises(TooManyStatesError):
        exact_odds(table("closed-door", 4))


def test_states_without_end_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(chain, "MOST_STATES", 500)
    turn = "- {roll: coin, as: side}\n- {change: depth, by: 1}\n"
    turn += "- {if: side == 1 and depth > 0, then: [{end: out}]}"
    with pytest.raises(TooManyStatesError):
        exact_odds(table(well(tmp_path, each_round=turn)))
