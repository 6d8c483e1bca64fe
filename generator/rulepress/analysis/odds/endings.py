"""The exact chance of each ending under random play."""

from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass
from fractions import Fraction
from random import Random

from rulepress.analysis.odds.chain import MOST_STATES, Chain, TooManyStatesError
from rulepress.analysis.odds.symmetry import Likeness
from rulepress.engine.machine import Machine
from rulepress.engine.state import State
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


def exact_odds(table: Tabletop, *, reseat: bool = True) -> Odds:
    """Raises `TooManyStatesError`. `reseat` merges states that differ only in who sits where."""
    machine = Machine(table, groups_agree=True)
    likeness = Likeness(table, table.game.program.body, reseat=reseat)
    if _estimated_states(machine, likeness) > MOST_ESTIMATED:
        raise TooManyStatesError
    chain = Chain(machine, likeness, _ending)
    shares = chain.solve([(machine.start(), 1)])
    endings = {str(id_): Fraction(0) for id_ in table.game.file.endings}
    endings |= {id_: share.chance for id_, share in shares.items()}
    finished = sum(endings.values(), Fraction(0))
    mean = sum(share.rounds for share in shares.values()) / finished if finished else None
    return Odds(endings, 1 - finished, mean, chain.states)


def _ending(state: State) -> str:
    assert state.outcome
    return state.outcome.ending


def _estimated_states(machine: Machine, likeness: Likeness) -> float:
    """Chao's lower bound on how many kinds there are, from those sampled just once and twice."""
    random = Random(0).random
    state = first = machine.start().state
    sampled: Counter[Hashable] = Counter()
    for _ in range(SAMPLED_STATES):
        state = state if state.question else first
        if state.question:
            sampled[likeness(state)] += 1
            state = machine.answer(state, state.question.draw(random)).state
    times = Counter(sampled.values())
    return len(sampled) + times[1] * (times[1] - 1) / (2 * (times[2] + 1))
