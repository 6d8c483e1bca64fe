"""Divides a simulation into batches that give the same total wherever and whenever they run."""

import pickle
import threading
import zlib
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Executor, Future
from dataclasses import dataclass
from functools import lru_cache

from rulepress.analysis.simulation.deadlocks import can_deadlock
from rulepress.analysis.simulation.simulator import Simulator
from rulepress.analysis.simulation.tally import Tally
from rulepress.engine.table import Tabletop
from rulepress.rules.game import Game, Setup

MOST_GAMES = 10**9
"""Also how far apart the games of two seeds are numbered, so that they share none."""
FEWEST_BATCHES = 64
LARGEST_BATCH = 5000
LARGEST_BATCH_OF_LONG_GAMES = 250
MOST_IN_FLIGHT = 256

_worker = threading.local()


@dataclass(frozen=True, slots=True)
class _Work:
    """All that a worker needs. It need not have the game's files, or be a fork of this process."""

    game: bytes
    setup: Setup
    strategy: str | None


def play_batches(
    game: Game,
    setup: Setup,
    games: int,
    seed: int = 0,
    strategy: str | None = None,
    executor: Executor | None = None,
) -> Iterator[Tally]:
    """A tally for each batch, in order. Without an executor, they are played here."""
    seeds = range(seed * MOST_GAMES, seed * MOST_GAMES + games)
    largest = LARGEST_BATCH_OF_LONG_GAMES if can_deadlock(game) else LARGEST_BATCH
    size = max(1, min(games // FEWEST_BATCHES, largest))
    batches = (seeds[start : start + size] for start in range(0, games, size))
    if executor is None:
        yield from map(Simulator(Tabletop(game, setup), strategy).play, batches)
        return
    work = _Work(_packed(game), setup, strategy)
    in_flight: deque[Future[Tally]] = deque()
    try:
        for batch in batches:
            in_flight.append(executor.submit(_play, work, batch))
            if len(in_flight) == MOST_IN_FLIGHT:
                yield in_flight.popleft().result()
        while in_flight:
            yield in_flight.popleft().result()
    finally:
        for future in in_flight:
            future.cancel()


@lru_cache(maxsize=1)
def _packed(game: Game) -> bytes:
    return zlib.compress(pickle.dumps(game), level=1)


def _play(work: _Work, seeds: range) -> Tally:
    if getattr(_worker, "work", None) != work:
        # These bytes come from `_packed` in the calling process, never from a game's folder.
        game = pickle.loads(zlib.decompress(work.game))
        _worker.simulator, _worker.work = Simulator(Tabletop(game, work.setup), work.strategy), work
    tally: Tally = _worker.simulator.play(seeds)
    return tally
