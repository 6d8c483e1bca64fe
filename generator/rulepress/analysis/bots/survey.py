"""A first look at a game, by random play: how long it is, and what varies in it."""

from collections import Counter, defaultdict, deque
from dataclasses import dataclass
from statistics import fmean, pstdev

import numpy as np

from rulepress.analysis.bots.player import Bot, Weighing
from rulepress.analysis.bots.policy import Gauge, Policy
from rulepress.analysis.bots.practice import Practice, luck, practise
from rulepress.analysis.bots.senses import ROUND
from rulepress.analysis.bots.traits import WITHIN
from rulepress.diagnostics import UsageError
from rulepress.engine.machine import Machine
from rulepress.engine.table import Tabletop

MOST_ANSWERS = 10_000
"""In one game."""
ENOUGH_ANSWERS = 1500
FEWEST_GAMES = 2
MOST_TRIES = 6
"""At finding a game that ends."""
EFFORT_OF_AN_ANSWER = 2
MOST_WEIGHINGS = 3000
MOST_READINGS = 120
LEAST_SPREAD = 0.5
RAREST = 0.02
"""A trait is read only if it is off its commonest value this often."""


@dataclass(frozen=True, slots=True)
class Survey:
    gauge: Gauge
    decisions: float
    """In a game, on average. A question with one answer is no decision."""
    effort: float
    """What a game takes, in traits read or the like of that."""
    most_answers: int
    """A game in training that goes on for longer is given up."""
    worth_of_a_win: float
    """In points of the score."""


def survey(table: Tabletop) -> Survey:
    if table.game.is_endless:
        raise UsageError(f"bots cannot learn {table.game.id}: it has no ending, so nobody wins")
    machine, bot = Machine(table, narrating=True), Bot(table, Policy())
    played: list[Practice] = []
    weighings = deque[Weighing](maxlen=MOST_WEIGHINGS)
    while not _is_enough(played):
        played.append(practise(machine, bot, luck(0, len(played)), MOST_ANSWERS, weighings))
    if not (finished := [it for it in played if it.is_over]):
        raise UsageError(
            f"bots cannot learn {table.game.id}, as it does not seem to end: with {table}, none of "
            f"{len(played)} games of random play came to an ending in {MOST_ANSWERS:,} answers"
        )
    decisions = fmean(sum(len(course.decisions) for course in it.courses) for it in finished)
    situations = [it.situation for it in weighings]
    of_answers = sum(len(traits) for it in weighings for traits in it.traits.values())
    traits = (sum(map(len, situations)) + of_answers) / max(1, len(situations))
    return Survey(
        _gauge(situations),
        decisions,
        decisions * traits + fmean(it.answers for it in finished) * EFFORT_OF_AN_ANSWER,
        3 * max(it.answers for it in finished) + 100,
        max(1, pstdev(course.standing for it in finished for course in it.courses)),
    )


def _is_enough(played: list[Practice]) -> bool:
    has_ended = sum(it.is_over for it in played) >= FEWEST_GAMES or len(played) >= MOST_TRIES
    return has_ended and sum(it.answers + 1 for it in played) >= ENOUGH_ANSWERS


def _gauge(situations: list[dict[str, float]]) -> Gauge:
    """The round comes first, and what lies within lists last."""
    seen = defaultdict[str, Counter[float]](Counter)
    for situation in situations:
        for name, amount in situation.items():
            seen[name][amount] += 1
    for amounts in seen.values():
        amounts[0] += len(situations) - amounts.total()
    varies = {name: 1 - max(it.values()) / len(situations) for name, it in seen.items()}
    worthwhile = (name for name in varies if name != ROUND and varies[name] >= RAREST)
    names = (ROUND, *sorted(worthwhile, key=lambda it: (WITHIN in it, -varies[it])))[:MOST_READINGS]
    columns = [np.array([*seen[name].elements()] or [0.0]) for name in names]
    centres = np.array([it.mean() for it in columns])
    spreads = np.array([max(LEAST_SPREAD, it.std()) for it in columns])
    return Gauge(names, centres.round(3), spreads.round(3))
