import pytest

from benchmarks.bots import exploitability, trial
from rulepress.analysis.bots.player import Bot
from rulepress.analysis.bots.policy import Policy
from rulepress.engine.table import Tabletop
from rulepress.rules.loader import load_game


def untrained(name):
    game = load_game(name)
    return Bot(Tabletop(game, game.setup(2)), Policy())


def test_uniform_play_has_the_exploitability_that_is_known_for_it():
    pytest.importorskip("pyspiel")
    assert exploitability(untrained("kuhn-poker")) == pytest.approx(11 / 24)


def test_the_others_really_follow_their_strategy():
    assert trial(untrained("pig"), 10, "while-it-pays").wins == 0
