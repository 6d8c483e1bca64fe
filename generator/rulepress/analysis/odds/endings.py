"""The exact chance of each ending and of each seat's win, under random play or strategies."""

from collections import Counter
from collections.abc import Hashable, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from random import Random
from typing import cast

from rulepress.analysis.odds.chain import MOST_STATES, TooManyStatesError, solve
from rulepress.analysis.odds.positions import Position, Positions
from rulepress.analysis.odds.ranges import ORDERING
from rulepress.analysis.odds.symmetry import Likeness
from rulepress.analysis.seating.attendants import attended
from rulepress.analysis.seating.strategies import Strategist
from rulepress.engine.machine import Machine
from rulepress.engine.state import Outcome
from rulepress.engine.table import Tabletop

SAMPLED_STATES = 6000
MOST_ESTIMATED = MOST_STATES // 4
"""A sample misses the rare states, which are most of them."""


@dataclass(frozen=True, slots=True)
class Odds:
    endings: dict[str, Fraction]
    unfinished: Fraction
    """The chance that play never ends."""
    mean_rounds: Fraction | None
    """Of the games that end, if any do."""
    states: int
    wins: dict[int, Fraction] | None
    """By seat, and empty if nobody ever wins. None if seats were merged: see `exact_wins`."""


def exact_odds(
    table: Tabletop, strategies: Mapping[int, str] | None = None, *, reseat: bool = True
) -> Odds:
    """Raises `TooManyStatesError`. `reseat` merges states that differ only in who sits where."""
    positions = _positions(table, strategies or {}, reseat=reseat)
    if _estimated_states(positions) > MOST_ESTIMATED:
        raise TooManyStatesError
    ((chances, mean_rounds),), states = solve(positions, [[positions.start()]])
    endings = {str(id_): Fraction(0) for id_ in table.game.file.endings}
    wins = dict.fromkeys(range(table.seats), Fraction(0))
    for outcome, chance in cast("dict[Outcome, Fraction]", chances).items():
        endings[outcome.ending] += chance
        wins.update({seat: wins[seat] + chance for seat in outcome.winners})
    known = {} if not any(wins.values()) else None if positions.likeness.reseats else wins
    return Odds(endings, 1 - sum(endings.values(), Fraction(0)), mean_rounds, states, known)


def exact_wins(table: Tabletop) -> dict[int, Fraction]:
    """Under random play. It follows one seat at a time, so that the others can still be merged."""
    positions = replace(_positions(table, {}, reseat=True), label=_fate)
    solutions, _ = solve(positions, [[positions.start(seat)] for seat in range(table.seats)])
    return {seat: it.chances.get("wins", Fraction(0)) for seat, it in enumerate(solutions)}


def _positions(table: Tabletop, strategies: Mapping[int, str], *, reseat: bool) -> Positions:
    strategist = Strategist(table, strategies) if strategies else None
    table = attended(table, table.game.program, [strategist] if strategist else [], **ORDERING)
    # Habits make one seat unlike another.
    likeness = Likeness(table, table.game.program.body, reseat=reseat and not strategist)
    machine = Machine(table, groups_agree=not (strategist and strategist.guides_votes))
    return Positions(machine, likeness, _outcome, strategist)


def _outcome(position: Position) -> Outcome | None:
    return position.state.outcome


def _fate(position: Position) -> str:
    assert position.state.outcome
    return "wins" if position.followed in position.state.outcome.winners else "loses"


def _estimated_states(positions: Positions) -> float:
    """Chao's lower bound on how many kinds there are, from those sampled just once and twice."""
    random = Random(0).random
    position = first = positions.start().to
    sampled: Counter[Hashable] = Counter()
    for _ in range(SAMPLED_STATES):
        position = position if position.state.question else first
        if question := position.state.question:
            sampled[positions.key(position)] += 1
            position = positions.after(position, question.draw(random)).to
    times = Counter(sampled.values())
    return len(sampled) + times[1] * (times[1] - 1) / (2 * (times[2] + 1))
