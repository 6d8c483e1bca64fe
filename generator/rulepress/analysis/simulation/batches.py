"""Divides a simulation into batches that give the same total wherever and whenever they run."""

import threading
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Executor, Future
from dataclasses import dataclass
from typing import NamedTuple

from rulepress.analysis.parcels import packed, unpacked
from rulepress.analysis.simulation.deadlocks import can_deadlock
from rulepress.analysis.simulation.simulator import Bots, Simulator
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


class Batch(NamedTuple):
    seeds: range
    watched: int = 0
    bots: Bots | None = None


@dataclass(frozen=True, slots=True)
class _Work:
    """All that a worker needs. It need not have the game's files, or be a fork of this process."""

    game: bytes
    setup: Setup
    strategies: dict[int, str]


def seeds_of(seed: int, games: int) -> range:
    return range(seed * MOST_GAMES, seed * MOST_GAMES + games)


def batches_of(game: Game, seeds: range, watched: int, bots: Bots | None = None) -> Iterator[Batch]:
    largest = LARGEST_BATCH_OF_LONG_GAMES if bots or can_deadlock(game) else LARGEST_BATCH
    size = max(1, min(len(seeds) // FEWEST_BATCHES, largest))
    for start in range(0, len(seeds), size):
        yield Batch(seeds[start : start + size], max(0, watched - start), bots)


def play_batches(
    table: Tabletop,
    strategies: dict[int, str],
    batches: Iterable[Batch],
    executor: Executor | None = None,
) -> Iterator[tuple[Batch, Tally]]:
    """Each with its tally, in order. Without an executor, they are played here."""
    if executor is None:
        simulator = Simulator(table, strategies)
        yield from ((batch, simulator.play(*batch)) for batch in batches)
        return
    work = _Work(packed(table.game), table.setup, strategies)
    in_flight: deque[tuple[Batch, Future[Tally]]] = deque()
    try:
        for batch in batches:
            in_flight.append((batch, executor.submit(_play, work, batch)))
            if len(in_flight) == MOST_IN_FLIGHT:
                yield _first_done(in_flight)
        while in_flight:
            yield _first_done(in_flight)
    finally:
        for _, future in in_flight:
            future.cancel()


def _first_done(in_flight: deque[tuple[Batch, Future[Tally]]]) -> tuple[Batch, Tally]:
    batch, future = in_flight.popleft()
    return batch, future.result()


def _play(work: _Work, batch: Batch) -> Tally:
    if getattr(_worker, "work", None) != work:
        table = Tabletop(unpacked(work.game), work.setup)
        _worker.simulator, _worker.work = Simulator(table, work.strategies), work
    tally: Tally = _worker.simulator.play(*batch)
    return tally
