"""Games of a bot against itself, and what each seat chose and gained in them."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import chain
from math import log, sqrt
from random import Random
from typing import NamedTuple

from rulepress.analysis.bots.player import Bot, Seated, Weighing
from rulepress.analysis.bots.policy import Array
from rulepress.analysis.bots.senses import key_of
from rulepress.analysis.examples.disclosures import payoffs
from rulepress.analysis.scores import direction, final_scores, names_scored, scores
from rulepress.engine.machine import Machine
from rulepress.engine.match import Match
from rulepress.rules.game import Game

RIVALRY = 0.5
"""How much the others' scores count against one's own. Under 1, so that a shared score counts."""
_STRIDES = tuple(sqrt(prime) % 1 for prime in (2, 3, 5, 7, 11, 13))


class Decision(NamedTuple):
    question: str
    reading: Array
    contrast: dict[str, float]
    surprise: float
    """The logarithm of one over the chance of the answer that was taken."""
    standing: float
    """The seat's, by the score, as it was asked."""
    deal: int
    """How many rounds had begun afresh. What follows the next is not put down to this decision."""


@dataclass(slots=True)
class Course:
    """One seat's way through one game."""

    decisions: list[Decision] = field(default_factory=list)
    standing: float = 0
    """At the end, with any payoff."""
    won: bool = False
    """And was paid nothing for it."""


class Practice(NamedTuple):
    courses: list[Course]
    answers: int
    is_over: bool


def luck(seed: int, game: int) -> Callable[[], float]:
    """Random numbers for a game. The first few are spread evenly over a training's games.

    So a very short game has each deal as often as it should, and is learnt from far fewer games.
    """
    start = Random(seed)
    first = ((start.random() + game * stride) % 1 for stride in _STRIDES)
    return chain(first, iter(Random(f"{seed} {game}").random, None)).__next__


def practise(
    machine: Machine,
    bot: Bot,
    random: Callable[[], float],
    most_answers: int,
    weighings: deque[Weighing] | None = None,
) -> Practice:
    """One game. What the bot made of each question is added to `weighings`."""
    match = Match(machine)
    table = match.machine.table
    seated = Seated(bot, match, range(table.seats))
    courses = [Course() for _ in range(table.seats)]
    round_, deal = 0, 0
    while (question := match.question) and len(match.answers) < most_answers:
        if len(question.pool) == 1 or (player := seated.asked()) is None:
            match.answer_at_random(random)
            continue
        if match.rounds != round_:
            round_, deal = match.rounds, deal + _began_afresh(match)
        seat, weighing = question.seats[0], player.weigh(question)
        taken = weighing.draw(random)
        decision = Decision(
            key_of(question.prompt),
            weighing.reading,
            weighing.contrast(taken),
            -log(weighing.chances[taken]),
            _standing(match, scores(table, match.state.stats), seat),
            deal,
        )
        courses[seat].decisions.append(decision)
        if weighings is not None:
            weighings.append(weighing)
        match.take(weighing.answers[taken])
    _settle(match, courses)
    return Practice(courses, len(match.answers), match.state.outcome is not None)


def _began_afresh(match: Match) -> bool:
    """Whether this round took nothing over from the last but the score, as a new deal does."""
    table = match.machine.table
    began = next(it.values for it in reversed(match.events) if it.site.kind == "state")
    lasting = _lasting(table.game)
    return bool(table.game.file.score) and all(began[it] == table.start[it] for it in lasting)


@lru_cache(maxsize=8)
def _lasting(game: Game) -> list[int]:
    """The slots in which a player can build something up: all zones, places and own stats."""
    fleeting = {name for name, it in game.file.stats.items() if it.lasts == "round"}
    own = {it.name for it in game.program.slots if it.per_player} - names_scored(game)
    slots = (it for it in game.program.slots if it.is_zone or it.per_place or it.name in own)
    return [it.index for it in slots if it.name not in fleeting]


def _settle(match: Match, courses: list[Course]) -> None:
    table, state = match.machine.table, match.state
    paid = payoffs(table, state)
    is_final = state.outcome and table.game.file.score
    scored = final_scores(table, state) if is_final else scores(table, state.stats)
    for seat, course in enumerate(courses):
        course.standing = _standing(match, scored, seat) + (paid[seat] if paid else 0)
        course.won = not paid and state.outcome is not None and seat in state.outcome.winners


def _standing(match: Match, scored: tuple[int, ...], seat: int) -> float:
    if not scored:
        return 0
    theirs = (sum(scored) - scored[seat]) / max(1, len(scored) - 1)
    return direction(match.machine.table.game) * (scored[seat] - RIVALRY * theirs)
