"""Reads a game's measures at the end of a few games, as a simulation will."""

from random import Random

from rulepress.analysis.seating.variants import variant
from rulepress.analysis.simulation.outcomes import Outcomes
from rulepress.diagnostics import ContentError, Problem
from rulepress.engine.machine import Machine
from rulepress.engine.table import Tabletop
from rulepress.rules.game import Game

MOST_GAMES = 200
MOST_ANSWERS = 10_000
MOST_ROUNDS = 1000


def faults_of_measures(game: Game) -> list[Problem]:
    if not (game.file.measures and game.file.endings and game.has_logic):
        return []
    random, answers = Random(0), 0
    try:
        table = Tabletop(game, game.setup())
        measuring = variant(table, Outcomes(table).reporting(game.program), finals={})
        machine = Machine(measuring, groups_agree=True)
        for _ in range(MOST_GAMES):
            answers += machine.playout(random.random, MOST_ROUNDS).actions
            if answers > MOST_ANSWERS:
                break
    except ContentError as error:
        return list(error.problems)
    return []
