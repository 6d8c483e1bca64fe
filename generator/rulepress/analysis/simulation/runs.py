"""Plays one set-up: trains its bots, if it has any, and shares the games among the trainings."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from concurrent.futures import Executor
from dataclasses import dataclass
from itertools import chain

from rulepress.analysis.bots.policy import Policy
from rulepress.analysis.bots.training import train
from rulepress.analysis.seating.lineup import Lineup
from rulepress.analysis.simulation.batches import Batch, batches_of, play_batches, seeds_of
from rulepress.analysis.simulation.figures import Figures, Skill
from rulepress.analysis.simulation.simulator import Bots
from rulepress.analysis.simulation.tally import Tally
from rulepress.diagnostics import tracked
from rulepress.engine.table import Tabletop

USUALLY_WATCHED = 1000
"""Under random play, which is so quick that watching every game would slow it down."""
USUAL_TRAININGS = 3
MOST_TRAININGS = 100
MOST_GAMES_OF_SKILL = 600


@dataclass(frozen=True, slots=True)
class Effort:
    games: int
    seed: int = 0
    watched: int | None = None
    training_games: int | None = None
    trainings: int = USUAL_TRAININGS


def play_setup(
    table: Tabletop, lineup: Lineup, effort: Effort, executor: Executor | None = None
) -> Figures:
    game, seeds = table.game, seeds_of(effort.seed, effort.games)
    usually = USUALLY_WATCHED if lineup == Lineup() else effort.games
    watched = usually if effort.watched is None else effort.watched
    if not lineup.bots:
        played = play_batches(
            table, dict(lineup.strategies), batches_of(game, seeds, watched), executor
        )
        return Figures(
            table, (sum((it for _, it in _counted(played, "Games", len(seeds))), Tally()),)
        )
    count = min(effort.trainings, effort.games)
    policies = [
        train(game, table.setup, effort.training_games, effort.seed * MOST_TRAININGS + it, executor)
        for it in tracked(range(count), "Trainings")
    ]
    trainings = [Bots(policy, lineup.bots) for policy in policies]
    batches = chain.from_iterable(
        batches_of(game, _part(seeds, index, count), len(_part(range(watched), index, count)), bots)
        for index, bots in enumerate(trainings)
    )
    played = play_batches(table, dict(lineup.strategies), batches, executor)
    tallies = _by_bots(_counted(played, "Games", len(seeds)))
    skill = _skill(table, policies, seeds[:MOST_GAMES_OF_SKILL], executor)
    return Figures(table, tuple(tallies), policies[0].games, skill)


def _skill(
    table: Tabletop, policies: list[Policy], seeds: range, executor: Executor | None
) -> Skill | None:
    """Each training's bot takes each seat in turn among random players; then those play alone."""
    if table.seats < 2:
        return None
    lone = [Bots(policy, (seat,)) for policy in policies for seat in range(table.seats)]
    each = max(1, len(seeds) // len(lone))
    batches = [
        Batch(range(seeds.start + index * each, seeds.start + (index + 1) * each), 0, bots)
        for index, bots in enumerate(lone)
    ]
    played = play_batches(table, {}, [*batches, Batch(seeds)], executor)
    *tallies, at_random = (it for _, it in _counted(played, "Skill", len(lone) * each + len(seeds)))
    by_training = (tallies[at : at + table.seats] for at in range(0, len(lone), table.seats))
    return Skill(tuple(map(tuple, by_training)), at_random)


def _part(seeds: range, index: int, count: int) -> range:
    return seeds[len(seeds) * index // count : len(seeds) * (index + 1) // count]


def _counted(
    played: Iterable[tuple[Batch, Tally]], label: str, games: int
) -> Iterator[tuple[Batch, Tally]]:
    return tracked(played, label, games, lambda it: it[1].games)


def _by_bots(played: Iterable[tuple[Batch, Tally]]) -> Iterable[Tally]:
    tallies = defaultdict[Bots | None, Tally](Tally)
    for batch, tally in played:
        tallies[batch.bots] += tally
    return tallies.values()
