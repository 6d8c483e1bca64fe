"""Finds the round on which a finished game turned."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from rulepress.analysis.playthroughs import Playthrough
from rulepress.analysis.scores import direction, scores
from rulepress.engine.machine import Machine
from rulepress.engine.match import Match
from rulepress.engine.state import Turn

ANSWERS_TO_TRY = 20_000
"""In all the ways of going on from one game's rounds."""
FEWEST_TRIES, MOST_TRIES = 10, 200
LEAST_SWING = 0.1
LAST_ROUND = 0.25
"""Any game is decided at its end, so a turn that comes then is less to learn from."""


class TurningPoint(NamedTuple):
    round: int
    drama: float
    """For comparing games of one kind. More is a greater reversal."""


class Comeback(NamedTuple):
    round: int
    """In which the winner took the lead for good."""
    gap: int
    """The most by which they had trailed."""


def turning_point(played: Playthrough) -> TurningPoint | None:
    """By the score, if it tells. Otherwise by how likely random play was to end the same way."""
    last = max(it.number for it in played.stages)
    if last < 2 or not played.ending:
        return None
    if found := comeback(played):
        return TurningPoint(found.round, found.gap * (LAST_ROUND if found.round == last else 1))
    if leads := _leads(played):
        return TurningPoint(max(range(1, last + 1), key=lambda it: leads[it] - leads[it - 1]), 0)
    chances = _chances(played, last)
    swings = {it: chances[it + 1] - chances[it] for it in chances if it + 1 in chances}
    round_ = max(swings, key=swings.__getitem__, default=last)
    if swings.get(round_, 0) < LEAST_SWING:
        return TurningPoint(last, 0)
    return TurningPoint(round_, swings[round_])


def comeback(played: Playthrough) -> Comeback | None:
    """Of a game that one player won from behind."""
    leads = _leads(played)
    if not leads or min(leads) >= 0:
        return None
    return Comeback(max(n for n, lead in enumerate(leads) if lead <= 0) + 1, -min(leads))


def _leads(played: Playthrough) -> list[int]:
    """After the set-up and each round. Empty unless one player won, and by having the lead."""
    table = played.table
    if len(played.winners) != 1 or table.seats < 2 or not table.game.file.score:
        return []
    leads = []
    for stage in (it for it in played.stages if it.kind != "final"):
        points = [direction(table.game) * it for it in scores(table, stage.stats)]
        leads.append(points.pop(played.winners[0]) - max(points))
    return leads if leads[-1] > 0 else []


def _chances(played: Playthrough, last: int) -> dict[int, float]:
    """As each round begins. Where nobody wins, an ending counts only if it comes as soon."""
    match, starts = Match(Machine(played.table)), dict[int, Turn]()
    for answer in played.answers:
        starts.setdefault(match.rounds, Turn(match.state, [], match.rounds))
        match.answer(answer.values)
    starts.pop(0, None)
    length = len(played.answers)
    tries = min(MOST_TRIES, max(FEWEST_TRIES, 2 * ANSWERS_TO_TRY // (1 + length * last)))

    def ends_the_same(start: Turn, random: Callable[[], float]) -> bool:
        other = Match(match.machine, start._replace(events=[]))
        while other.question and len(other.answers) < 4 * length:
            other.answer_at_random(random)
        is_soon_enough = bool(played.winners) or other.rounds <= last
        return is_soon_enough and other.state.outcome == match.state.outcome

    return {
        round_: sum(ends_the_same(start, Random(it).random) for it in range(tries)) / tries
        for round_, start in starts.items()
    }
