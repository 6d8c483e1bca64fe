"""Plays batches of games as `Match.play_out` would, with every vote cast, and tallies them."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random

from rulepress.analysis.bots.policy import Policy
from rulepress.analysis.seating.attendants import Attendant, attended
from rulepress.analysis.seating.seated_bots import SeatedBots
from rulepress.analysis.seating.strategies import Strategist
from rulepress.analysis.simulation.coverage import Coverage
from rulepress.analysis.simulation.deadlocks import DeadlockFinder, can_deadlock
from rulepress.analysis.simulation.observer import Observer
from rulepress.analysis.simulation.outcomes import Final, Outcomes
from rulepress.analysis.simulation.samples import Samples
from rulepress.analysis.simulation.tally import LockedGame, Tally
from rulepress.engine.machine import Machine
from rulepress.engine.state import Playout
from rulepress.engine.table import Tabletop


@dataclass(frozen=True, slots=True, eq=False)
class Bots:
    policy: Policy
    seats: tuple[int, ...]


class Simulator:
    """Like its table, for one thread. A batch's tally depends on its seeds and players alone."""

    def __init__(self, table: Tabletop, strategies: dict[int, str] | None = None) -> None:
        coverage, self._outcomes = Coverage(table.game.program), Outcomes(table)
        self._table, self._program = table, self._outcomes.reporting(coverage.program)
        self._marks, self._finals = [0] * coverage.size, dict[object, Final]()
        self._strategists = [Strategist(table, strategies)] if strategies else []
        self._locks = DeadlockFinder(table) if can_deadlock(table.game) else None
        self._machines: dict[tuple[Attendant, ...], Machine] = {}

    def play(self, seeds: range, watched: int = 0, bots: Bots | None = None) -> Tally:
        """The first so many games are `watched`, which takes longer and changes none of them."""
        self._marks[:] = [0] * len(self._marks)
        self._finals.clear()
        source, samples, locked = Random(seeds.start), Samples(), list[LockedGame]()
        players: list[Attendant] = [*self._strategists]
        if bots:
            self._bots.seat(bots.policy, bots.seats, source.random)
            players.append(self._bots)
        games: Counter[Playout] = Counter()
        if first := seeds[:watched]:
            for game in self._each(self._machine(self._observer, *players), first, source, locked):
                result = self._outcomes.result(game.winners) if game.ending else None
                self._observer.note(samples, result, game.rounds)
                games[game] += 1
        if (rest := seeds[watched:]) and self._locks:
            games.update(self._each(self._machine(*players), rest, source, locked))
        elif rest:
            games.update(self._machine(*players).playouts(source.random, len(rest)))
        quickest = min(locked, key=lambda it: it.rounds, default=None)
        tally = self._tally(games, samples)
        return replace(tally, watched=len(first), locked=len(locked), quickest_lock=quickest)

    @cached_property
    def _observer(self) -> Observer:
        return Observer(self._table)

    @cached_property
    def _bots(self) -> SeatedBots:
        return SeatedBots(self._table)

    def _machine(self, *attendants: Attendant) -> Machine:
        if attendants not in self._machines:
            names = {"marks": self._marks, "finals": self._finals}
            table = attended(self._table, self._program, attendants, **names)
            self._machines[attendants] = Machine(table)
        return self._machines[attendants]

    def _each(
        self, machine: Machine, seeds: range, source: Random, locked: list[LockedGame]
    ) -> Iterator[Playout]:
        for seed in seeds:
            if self._locks is None:
                # Seeding takes as long as a short game, and only a lock needs a seed to replay it.
                yield machine.playout(source.random)
                continue
            source.seed(seed)
            game, is_locked = self._locks.play(machine, source.random)
            if is_locked:
                locked.append(LockedGame(seed, game.rounds))
            yield game

    def _tally(self, games: Counter[Playout], samples: Samples) -> Tally:
        endings, lengths, wins, actions = Counter[str](), Counter[int](), Counter[int](), 0
        # In the place of its winners, each game has reported a `Final`.
        finals: Counter[tuple[str, Final]] = Counter()
        for game, count in games.items():
            actions += game.actions * count
            if game.ending is not None:
                lengths[game.rounds] += count
                finals[game.ending, game.winners] += count
        for (ending, final), count in finals.items():
            endings[ending] += count
            wins.update(dict.fromkeys(final[0], count))
            self._outcomes.note(samples, ending, final, count)
        marks = tuple(self._marks)
        return Tally(games.total(), actions, endings, lengths, wins, marks=marks, samples=samples)
