import pytest

import rulepress
from rulepress.analysis.scores import direction, final_scores, scores
from rulepress.diagnostics import ContentError
from rulepress.engine.match import Match
from rulepress.engine.table import Tabletop
from rulepress.rules.loader import load_game

HARVEST = """\
format: 1
title: Harvest
players: 2
stats:
  points: {of: player, start: 1}
  sheaves: {of: player}
endings:
  winter: Winter
setup:
  - rule: reap
    title: Reap
    text: Reap, then sell.
    do:
      - {choose: sheaves, from: [3], by: first(everyone)}
      - {choose: sheaves, from: [5], by: last(everyone)}
      - {for_each: farmer, in: everyone, do: [{change: farmer.points, by: farmer.sheaves}]}
      - end: winter
"""


def started(tmp_path, score):
    (tmp_path / "game.yaml").write_text(HARVEST + score)
    game = load_game(tmp_path)
    return Match.at(Tabletop(game, game.setup()))


def test_points_to_come_count_during_play_and_not_twice_at_the_end(tmp_path):
    match = started(tmp_path, "score: {is: player.points, to_come: player.sheaves, best: low}")
    table = match.machine.table
    match.answer({"sheaves": 3})
    assert scores(table, match.state.stats) == (4, 1)
    match.answer({"sheaves": 5})
    assert final_scores(table, match.state) == (4, 6)
    assert direction(table.game) == -1


def test_without_a_score_the_payoffs_stand_for_it():
    game = load_game("kuhn-poker")
    match = Match.at(Tabletop(game, game.setup()))
    for answer in ({"deck": "jack"}, {"deck": "king"}, {"move": "bet"}, {"reply": "call"}):
        match.answer(answer)
    assert scores(match.machine.table, match.state.stats) == ()
    assert final_scores(match.machine.table, match.state) == (-2, 2)
    assert direction(game) == 1


@pytest.mark.parametrize(
    ("score", "code"),
    [("player.pints", "unknown-name"), ("{is: 1, to_come: player}", "wrong-type")],
)
def test_a_faulty_score_is_reported_at_its_line(tmp_path, score, code):
    with pytest.raises(ContentError) as raised:
        started(tmp_path, f"score: {score}")
    assert [(it.code, it.at.line) for it in raised.value.problems] == [(code, 18)]


def test_a_score_that_cannot_be_worked_out_at_the_start_fails_the_check(tmp_path):
    (tmp_path / "game.yaml").write_text(HARVEST + "score: player.points // player.sheaves")
    (error,) = (it for it in rulepress.check(tmp_path).problems if it.severity == "error")
    assert (error.at.line, error.code) == (HARVEST.count("\n") + 1, "fault-in-play")


@pytest.mark.parametrize(
    ("divisor", "errors"), [("player.sheaves", 0), ("(player.sheaves - 5)", 1)]
)
def test_a_measure_fails_the_check_only_if_it_fails_at_the_end(tmp_path, divisor, errors):
    measure = f"measures: {{rate: {{of: player, is: player.points // {divisor}}}}}"
    (tmp_path / "game.yaml").write_text(HARVEST + measure)
    found = [it for it in rulepress.check(tmp_path).problems if it.severity == "error"]
    line = HARVEST.count("\n") + 1
    assert [(it.at.line, it.code) for it in found] == [(line, "fault-in-play")] * errors
