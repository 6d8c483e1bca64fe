"""Plays batches of games as `Match.play_out` would, with every vote cast, and tallies them."""

from collections import Counter
from collections.abc import Mapping
from random import Random

from rulepress.analysis.seating.attendants import attended
from rulepress.analysis.seating.strategies import Strategist
from rulepress.analysis.simulation.coverage import Coverage
from rulepress.analysis.simulation.deadlocks import DeadlockFinder, can_deadlock
from rulepress.analysis.simulation.tally import LockedGame, Tally
from rulepress.engine.machine import Machine
from rulepress.engine.state import Playout
from rulepress.engine.table import Tabletop


class Simulator:
    """Like its table, for one thread. A batch's tally depends on its seeds alone."""

    def __init__(self, table: Tabletop, strategy: str | None = None) -> None:
        coverage = Coverage(table.game.program)
        self._marks = [0] * coverage.size
        attendants = (
            [Strategist(table, dict.fromkeys(range(table.seats), strategy))] if strategy else []
        )
        watched = attended(table, coverage.program, attendants, marks=self._marks)
        self._machine = Machine(watched)
        self._locks = DeadlockFinder(table) if can_deadlock(table.game) else None

    def play(self, seeds: range) -> Tally:
        self._marks[:] = [0] * len(self._marks)
        locked: list[LockedGame] = []
        endings, lengths, wins, actions = Counter[str](), Counter[int](), Counter[int](), 0
        for game, count in self._games(seeds, locked).items():
            actions += game.actions * count
            if game.ending is not None:
                endings[game.ending] += count
                lengths[game.rounds] += count
                wins.update(dict.fromkeys(game.winners, count))
        quickest = min(locked, key=lambda it: it.rounds, default=None)
        marks = tuple(self._marks)
        return Tally(len(seeds), actions, endings, lengths, wins, len(locked), quickest, marks)

    def _games(self, seeds: range, locked: list[LockedGame]) -> Mapping[Playout, int]:
        source = Random(seeds.start)
        if self._locks is None:
            # Seeding takes as long as a short game, and only a lock needs a seed to replay it.
            return self._machine.playouts(source.random, len(seeds))
        games: Counter[Playout] = Counter()
        for seed in seeds:
            source.seed(seed)
            game, is_locked = self._locks.play(self._machine, source.random)
            games[game] += 1
            if is_locked:
                locked.append(LockedGame(seed, game.rounds))
        return games
