"""What some games came to. Tallies add up in any order, and do not grow with the games."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import accumulate, zip_longest
from typing import NamedTuple

from rulepress.analysis.simulation.samples import Samples, Sums

UNFINISHED = "unfinished"


class LockedGame(NamedTuple):
    seed: int
    rounds: int
    """How many were played before the lock was recognized."""


@dataclass(frozen=True, slots=True)
class Tally:
    games: int = 0
    actions: int = 0
    endings: Counter[str] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    """How many finished games took each number of rounds."""
    wins: Counter[int] = field(default_factory=Counter)
    """By seat."""
    locked: int = 0
    quickest_lock: LockedGame | None = None
    marks: tuple[int, ...] = ()
    """For `Coverage` to read."""
    watched: int = 0
    """In how many games choices and cards were noted."""
    samples: Samples = field(default_factory=Samples)

    def __add__(self, other: "Tally") -> "Tally":
        locks = filter(None, (self.quickest_lock, other.quickest_lock))
        return Tally(
            self.games + other.games,
            self.actions + other.actions,
            self.endings + other.endings,
            self.lengths + other.lengths,
            self.wins + other.wins,
            self.locked + other.locked,
            min(locks, key=lambda it: (it.rounds, it.seed), default=None),
            tuple(map(max, zip_longest(self.marks, other.marks, fillvalue=0))),
            self.watched + other.watched,
            self.samples + other.samples,
        )

    @property
    def unfinished(self) -> int:
        return self.games - self.endings.total()

    def ended(self, ending: str) -> int:
        return self.endings[ending] + (self.unfinished if ending == UNFINISHED else 0)

    @property
    def rounds(self) -> Sums:
        """Of the finished games."""
        samples = Samples()
        for rounds, games in self.lengths.items():
            samples.note((), rounds, games=games)
        return samples[()]

    @property
    def median_rounds(self) -> float | None:
        if not (finished := self.lengths.total()):
            return None
        return (self._length_at((finished - 1) // 2) + self._length_at(finished // 2)) / 2

    def histogram(self, most_bars: int) -> list[tuple[range, int]]:
        """Bars of equal width, which is a round number."""
        if not self.lengths:
            return []
        low, high = min(self.lengths), max(self.lengths)
        widths = (step * 10**power for power in range(9) for step in (1, 2, 5))
        width = next(it for it in widths if high // it - low // it < most_bars)
        bars = (range(at, at + width) for at in range(low // width * width, high + 1, width))
        return [(bar, sum(self.lengths[rounds] for rounds in bar)) for bar in bars]

    def _length_at(self, rank: int) -> int:
        lengths = sorted(self.lengths)
        so_far = accumulate(self.lengths[rounds] for rounds in lengths)
        return next(rounds for rounds, games in zip(lengths, so_far, strict=True) if games > rank)
