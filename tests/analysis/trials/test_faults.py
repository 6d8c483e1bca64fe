import pytest

from rulepress.analysis.trials import faults as trials
from tests.rules.games import loaded

GAME = """
format: 1
title: Orchard
players: {{from: 2, to: 4}}
rulings:
  helping:
    gap: How many?
    reason: Taste.
    options: {{small: One., large: Two.}}
dice: {{die: {{name: die}}}}
stats: {{heat: {{}}}}
decks: {{fruit: {{name: fruit, cards: {{apple: {{name: Apple, count: {copies}}}}}}}}}
zones: {{hand: {{of: player, holds: fruit}}}}
endings: {{done: Done}}
rounds: {rounds}
each_round:
- rule: pick
  title: Pick
  text: Pick.
  do:
  - {{deal: fruit, to: everyone.hand, count: "{helping}"}}
  - {{roll: die, as: face}}
  - {{change: heat, by: face}}
  - {{choose: pause, from: [1, 2], by: everyone}}
  - {{if: "{stop}", then: [{{end: done}}]}}
after_the_last_round:
- {{rule: last, title: Last, text: Last., do: [{{end: done}}]}}
"""


def faults(tmp_path, copies, rounds, stop="no", helping="1"):
    game = loaded(tmp_path, GAME.format(copies=copies, rounds=rounds, stop=stop, helping=helping))
    return [(problem.at.line, problem.message) for problem in trials.find_faults(game)]


@pytest.mark.parametrize(
    ("rounds", "stop"),
    [
        pytest.param(8, "no", id="in every game"),
        pytest.param(90, "no", id="after ninety rounds"),
        pytest.param(8, "face < 6", id="in one game of 280,000"),
        pytest.param(12, "face < 6 or pause == 1", id="by luck and by choice"),
        pytest.param(10, "heat > 20", id="only after low rolls throughout"),
    ],
)
def test_a_deck_is_found_too_small_just_when_it_lacks_a_card(tmp_path, rounds, stop):
    short = [(21, "'fruit' has too few cards for this deal, with 4 players")]
    assert faults(tmp_path, 4 * rounds - 1, rounds, stop) == short
    assert faults(tmp_path, 4 * rounds, rounds, stop) == []


def test_a_game_that_ends_as_its_deck_runs_low_has_no_fault(tmp_path):
    assert faults(tmp_path, 10, 50, "count(fruit) < players") == []


def test_a_fault_under_one_option_names_it(tmp_path):
    helping = "2 if ruling.helping == 'large' else 1"
    ((_, message),) = faults(tmp_path, 6 * 8, 8, "face < 6", helping)
    assert message.endswith("with 4 players and helping=large")


@pytest.mark.parametrize(("stop", "warnings"), [("face > 6", 1), ("heat > 3000", 0)])
def test_a_game_that_never_ends_gets_a_warning_and_a_long_one_none(tmp_path, stop, warnings):
    found = faults(tmp_path, 1, 100_000, stop, helping="0")
    assert [message[:19] for _, message in found] == ["no trial game ended"] * warnings


def test_trials_that_run_out_of_time_say_so(tmp_path, monkeypatch):
    monkeypatch.setattr(trials, "MOST_SECONDS", 0)
    ((_, message),) = faults(tmp_path, 40, 3)
    assert "not all were played" in message
