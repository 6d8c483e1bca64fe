import pytest

from rulepress.analysis.simulation.deadlocks import rounds_until_locked
from rulepress.analysis.simulation.simulator import Simulator
from rulepress.engine.machine import MOST_ROUNDS
from rulepress.engine.match import Match
from tests.analysis.dice_games import table, well


def test_six_players_lock_the_closed_door_in_about_a_quarter_of_games():
    at_six = table("closed-door", 6)
    tally = Simulator(at_six).play(range(100))
    assert tally.locked == tally.unfinished
    assert tally.locked / tally.games == pytest.approx(0.24, abs=0.1)
    assert tally.rounds.mean.value > 250
    assert max(tally.lengths) > 800

    seed, rounds = tally.quickest_lock
    replayed = Match.at(at_six, checking=False).play_out(seed, rounds).state.stats
    slots = at_six.game.names.slots
    assert replayed[slots["white_hunger"].index] == (0,) * 6
    assert min(replayed[slots["burden"].index]) == 6


def test_seven_players_nearly_always_lock_and_are_not_played_to_the_cap():
    tally = Simulator(table("closed-door", 7)).play(range(20))
    assert tally.locked >= 19
    assert tally.actions < 20 * MOST_ROUNDS


@pytest.mark.parametrize(("players", "option"), [(5, "as-written"), (6, "capped"), (8, "capped")])
def test_no_alarm_is_raised_where_the_door_always_opens(players, option):
    assert (
        Simulator(table("closed-door", players, stalemate=option)).play(range(40)).unfinished == 0
    )


def test_one_position_with_a_rare_way_out_is_no_lock(tmp_path):
    turn = "- {roll: wheel, as: a}\n- {roll: wheel, as: b}\n- {if: a + b == 2, then: [end: out]}"
    tally = Simulator(table(well(tmp_path, each_round=turn))).play(range(40))
    assert tally.locked == 0
    assert 15 < tally.endings["out"] < 35  # 1 - 1/e of them end within 10,000 rounds.


def test_a_position_that_mostly_leads_to_a_lock_is_not_one_yet(tmp_path):
    # The roll of many dice is more than the search for a way out can go through.
    turn = """
    - {roll: wheel, as: spin}
    - {roll: wheel, count: 4, as: noise}
    - {if: depth == 0 and spin == 1 and total(noise) > 230, then: [{end: out}]}
    - {if: spin == 2, then: [{set: depth, to: 1}]}
    """
    played = table(well(tmp_path, each_round=turn))
    ends = [Match.at(played).play_out(seed, 400).state.outcome is not None for seed in range(30)]
    simulator = Simulator(played)
    assert [simulator.play(range(seed, seed + 1)).locked == 0 for seed in range(30)] == ends
    assert 2 < sum(ends) < 15


def test_a_game_that_goes_on_for_ever_without_circling_is_cut_short(tmp_path):
    turn = "- {change: depth, by: 1}\n- {if: depth < 0, then: [{end: out}]}"
    tally = Simulator(table(well(tmp_path, each_round=turn))).play(range(2))
    assert (tally.unfinished, tally.locked) == (2, 0)


def test_a_round_that_asks_nothing_can_lock(tmp_path):
    played = table(well(tmp_path, each_round="- {if: depth < 0, then: [{end: out}]}"))
    assert rounds_until_locked(played, seed=0) < 100
