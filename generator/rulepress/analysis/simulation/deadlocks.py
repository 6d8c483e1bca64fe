"""Finds positions from which a game only circles, knowing nothing of the game.

A position that keeps coming back is suspected. It counts as a lock if play from there stays among
a few positions for thousands of rounds, keeps returning to it, and a search of the answers finds
no way out. The verdict depends on the position alone, so it is the same in every process.
"""

from collections import Counter, deque
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, lru_cache
from random import Random

from rulepress.analysis.odds.symmetry import Reseating, ignores_seats
from rulepress.analysis.seating.variants import variant
from rulepress.definition.game.step import always_end
from rulepress.engine.machine import MOST_ROUNDS, Machine
from rulepress.engine.state import Playout
from rulepress.engine.table import Tabletop
from rulepress.rules.game import Game
from rulepress.rules.program import instructions as core
from rulepress.rules.program.types import Value

LOOK_EVERY = 16
"""Rounds."""
SUSPICIOUS_VISITS = 3
FEW_POSITIONS = 100
TRIAL_ROUNDS = 2000
SEARCHED_ANSWERS = 12_000

Stats = tuple[Value, ...]


def can_deadlock(game: Game) -> bool:
    """Whether its rounds may go on without limit."""
    file = game.file
    is_limited = file.rounds or game.is_endless or always_end(file.each_round)
    return file.has_rounds and not is_limited


class DeadlockFinder:
    """For a game that `can_deadlock`."""

    def __init__(self, table: Tabletop) -> None:
        self._table = table
        self._rounds = tuple(it for it in table.game.program.body if isinstance(it, core.Loop))
        self._usual: Callable[[Stats], Stats] = tuple
        if ignores_seats(table, self._rounds):
            self._usual = Reseating(table.game.program.slots, table.seats)
        self._is_lock = lru_cache(maxsize=4096)(self._judge)

    def play(
        self, machine: Machine, random: Callable[[], float], most_rounds: int = MOST_ROUNDS
    ) -> tuple[Playout, bool]:
        """One game, cut short if it locks, and whether it did."""
        visits: dict[Stats, int] = {}
        is_locked = False

        def gives_up(stats: Stats) -> bool:
            nonlocal is_locked
            position = self._usual(stats)
            visits[position] = count = visits.get(position, 0) + 1
            is_locked = count >= SUSPICIOUS_VISITS and self._is_lock(position)
            return is_locked

        return machine.playout(random, most_rounds, gives_up=gives_up, every=LOOK_EVERY), is_locked

    @cached_property
    def _machine(self) -> Machine:
        rounds = replace(self._table.game.program, body=self._rounds)
        return Machine(variant(self._table, rounds), groups_agree=True)

    def _judge(self, position: Stats) -> bool:
        return self._only_circles(position) and not self._has_way_out(position)

    def _only_circles(self, position: Stats) -> bool:
        visits: Counter[Stats] = Counter()
        latest: deque[Stats] = deque(maxlen=TRIAL_ROUNDS // 4)

        def strays(stats: Stats) -> bool:
            visits[stats] += 1
            latest.append(stats)
            return len(visits) > FEW_POSITIONS

        trial = self._machine.playout(
            Random(0).random, TRIAL_ROUNDS, start=position, gives_up=strays, every=1
        )
        # A position that play has left for good may have led somewhere else.
        return trial.ending is None and trial.rounds == TRIAL_ROUNDS and position in latest

    def _has_way_out(self, position: Stats) -> bool:
        """Finds an ending that is too rare for the trial, where a round has few enough answers."""
        first = self._machine.start(position).state if self._asks_soon(position) else None
        waiting, seen, answers = [first] if first else [], {first}, 0
        while waiting and answers < SEARCHED_ANSWERS:
            for (state, _, _), _ in self._machine.follow(waiting.pop()):
                answers += 1
                if state.outcome:
                    return True
                if state not in seen:
                    seen.add(state)
                    waiting.append(state)
        return False

    def _asks_soon(self, position: Stats) -> bool:
        """Rounds that ask nothing have no answers to search, and would never come to a stop."""
        return self._machine.playout(Random(0).random, FEW_POSITIONS, start=position).actions > 0


def rounds_until_locked(table: Tabletop, seed: int, most_rounds: int = MOST_ROUNDS) -> int | None:
    """After how many rounds the game that `Match.play_out` plays is seen to be locked, if it is."""
    if not can_deadlock(table.game):
        return None
    playout, is_locked = DeadlockFinder(table).play(
        Machine(table), Random(seed).random, most_rounds
    )
    return playout.rounds if is_locked else None
