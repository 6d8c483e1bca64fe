"""Trains a bot. The work is counted in games, so the result is the same on any executor."""

import threading
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from math import ceil, sqrt

from threadpoolctl import threadpool_limits

from rulepress.analysis.bots.learning import DECIMALS, Critic, blended, improved
from rulepress.analysis.bots.player import Bot
from rulepress.analysis.bots.policy import Policy, Taste
from rulepress.analysis.bots.practice import Course, luck, practise
from rulepress.analysis.bots.survey import Survey, survey
from rulepress.analysis.parcels import packed, unpacked
from rulepress.diagnostics import UsageError, tracked
from rulepress.engine.machine import Machine
from rulepress.engine.table import Tabletop
from rulepress.rules.game import Game, Setup

USUAL_EFFORT = 3_600_000
"""Of a training that is not told how many games to play. See `Survey.effort`."""
FEWEST_USUAL_GAMES, MOST_USUAL_GAMES = 50, 50_000
MOST_GAMES = 10**7
MOST_DECISIONS_A_STEP = 20_000
DECISIONS_A_TASK = 250
FEWEST_STEPS = 16
PACE = 150
"""Of all steps together."""
RECENCY = 3
"""The bot is an average of all its steps, in which a step counts by its number squared."""
PULL = 0.15
"""Towards that average, at each step. Without it, bluffing and calling chase each other."""
MOST_RESOLVE = 4

_worker = threading.local()


@dataclass(frozen=True, slots=True)
class _Work:
    game: bytes
    setup: Setup
    seed: int
    most_answers: int


def train(
    game: Game,
    setup: Setup,
    games: int | None = None,
    seed: int = 0,
    executor: Executor | None = None,
) -> Policy:
    """Raises `UsageError` for a game that does not end."""
    if games is not None and not 1 <= games <= MOST_GAMES:
        raise UsageError(f"bots train on 1 to {MOST_GAMES:,} games, not {games:,}")
    table = Tabletop(game, setup)
    found = survey(table)
    if not found.decisions:
        return Policy()
    games = games or _usual_games(found)
    steps = ceil(max(FEWEST_STEPS, sqrt(games), games * found.decisions / MOST_DECISIONS_A_STEP))
    batches = _divided(range(games), steps)
    work = _Work(packed(game), setup, seed, found.most_answers)
    critic = Critic(len(found.gauge.names) + 1, found.worth_of_a_win)
    tastes: dict[str, Taste] = {}
    average: dict[str, Taste] = {}
    with threadpool_limits(1):
        for step, batch in enumerate(tracked(batches, "Training bots", games, len)):
            tasks = _divided(batch, ceil(len(batch) * found.decisions / DECISIONS_A_TASK))
            play = partial(_practise, work, Policy(found.gauge, tastes))
            courses = [it for own in (executor.map if executor else map)(play, tasks) for it in own]
            if decisions := [it for course in courses for it in course.decisions]:
                pace = PACE / len(batches)
                tastes = improved(tastes, decisions, critic.judge(courses), pace)
                average = blended(average, tastes, RECENCY / (step + RECENCY))
                tastes = blended(average, tastes, 1 - PULL)
    return Policy(found.gauge, _resolute(average, found.decisions / table.seats), games)


def _usual_games(found: Survey) -> int:
    """To two digits."""
    games = min(USUAL_EFFORT / found.effort, MOST_USUAL_GAMES)
    return max(FEWEST_USUAL_GAMES, int(float(f"{games:.2g}")))


def _divided(games: range, parts: int) -> list[range]:
    cuts = dict.fromkeys(len(games) * part // parts for part in range(parts + 1))
    return [games[start:stop] for start, stop in pairwise(cuts)]


def _resolute(tastes: dict[str, Taste], decisions: float) -> dict[str, Taste]:
    """Done with trying things out. Slips add up in a long game, while a short one needs bluffs."""
    resolve = min(MOST_RESOLVE, max(1, sqrt(decisions / 2)))
    return {k: Taste(it.rows, (it.weights * resolve).round(DECIMALS)) for k, it in tastes.items()}


def _practise(work: _Work, policy: Policy, games: range) -> list[Course]:
    if getattr(_worker, "work", None) != work:
        table = Tabletop(unpacked(work.game), work.setup)
        _worker.machine, _worker.bot = Machine(table, narrating=True), Bot(table, policy)
        _worker.work = work
    machine, bot = _worker.machine, _worker.bot
    bot.policy = policy
    played = (practise(machine, bot, luck(work.seed, it), work.most_answers) for it in games)
    return [course for it in played for course in it.courses]
