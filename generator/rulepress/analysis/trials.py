"""Plays a few random games in every set-up, to find faults that only play can show."""

from collections.abc import Iterator
from itertools import product
from math import prod
from random import Random

from rulepress.definition.game import Game, Setup
from rulepress.diagnostics import ContentError, Location, Problem
from rulepress.engine.machine import Machine
from rulepress.engine.table import Table

MOST_COMBINATIONS = 64
ANSWERS_IN_ALL = 12_000
FEWEST_ANSWERS = 60
MOST_GAMES = 40
MOST_ROUNDS = 40


def setups(game: Game) -> Iterator[Setup]:
    """Every count with every combination of options, or if those are many, with each option."""
    options = game.options
    if prod(map(len, options.values())) <= MOST_COMBINATIONS:
        chosen = [dict(zip(options, it, strict=True)) for it in product(*options.values())]
    else:
        chosen = [{}, *({id_: it} for id_, all_ in options.items() for it in all_[1:])]
    return (game.setup(players, rulings) for rulings in chosen for players in game.player_counts)


def find_faults(game: Game) -> list[Problem]:
    """The first at each place: a deck run out, a question with no answer, a broken invariant."""
    found: dict[Location, Problem] = {}
    every_setup = list(setups(game))
    answers_each = max(FEWEST_ANSWERS, ANSWERS_IN_ALL // len(every_setup))
    for seed, setup in enumerate(every_setup):
        try:
            table = Table(game, setup)
            if game.has_logic:
                _play(Machine(table, checking=True, groups_agree=True), seed, answers_each)
        except ContentError as error:
            for problem in error.problems:
                found.setdefault(problem.at, problem)
    return list(found.values())


def _play(machine: Machine, seed: int, answers: int) -> None:
    random = Random(seed).random
    for _ in range(MOST_GAMES):
        answers -= machine.playout(random, MOST_ROUNDS).actions
        if answers <= 0:
            return
