"""Means and shares with their intervals, from sums that do not grow with the games.

Each game adds an amount and what it is out of, such as two wins out of three players. What happens
within one game hangs together, so it is the games that count as independent, and not the players.
"""

from collections.abc import Hashable
from math import sqrt
from operator import add
from statistics import NormalDist
from typing import NamedTuple, Self, TypeAlias

CONFIDENCE = 0.95
_Z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)

Topic: TypeAlias = tuple[Hashable, ...]


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


class Sums(NamedTuple):
    games: int = 0
    amount: int = 0
    out_of: int = 0
    amount_squared: int = 0
    product: int = 0
    out_of_squared: int = 0

    @classmethod
    def counting(cls, count: int, games: int) -> Self:
        """Of something that happened in so many of the games."""
        return cls(games, count, games, count, count, games)

    def over(self, games: int) -> "Sums":
        """Per game, where the games that added nothing count too."""
        return Sums(games, self.amount, games, self.amount_squared, self.amount, games)

    def __or__(self, other: "Sums") -> "Sums":
        return Sums._make(map(add, self, other))

    @property
    def deviation(self) -> float:
        """The standard deviation from one game to the next."""
        return sqrt(self._variance * self.games**2 / (self.games - 1)) if self.games > 1 else 0

    @property
    def mean(self) -> Estimate | None:
        if not self.out_of:
            return None
        mean, half = self.amount / self.out_of, _Z * self.deviation / sqrt(self.games)
        return Estimate(mean, mean - half, mean + half)

    @property
    def share(self) -> Estimate | None:
        """With Wilson's interval, which stays sound near none and near all."""
        if not self.out_of:
            return None
        share, variance = self.amount / self.out_of, self._variance
        worth = min(share * (1 - share) / variance, self.out_of) if variance else self.games
        padding = _Z**2 / worth
        middle = (share + padding / 2) / (1 + padding)
        half = sqrt(padding * (share * (1 - share) + padding / 4)) / (1 + padding)
        return Estimate(share, max(0, min(share, middle - half)), min(1, max(share, middle + half)))

    @property
    def _variance(self) -> float:
        """Of the ratio of the two sums. It is in whole numbers until the last step."""
        _, x, y, xx, xy, yy = self
        return (xx * y * y - 2 * xy * x * y + yy * x * x) / y**4


_NOTHING = Sums()


class Samples(dict[Topic, Sums]):
    def __missing__(self, topic: Topic) -> Sums:
        return _NOTHING

    def note(self, topic: Topic, amount: int, out_of: int = 1, games: int = 1) -> None:
        """What one game came to, or each of several."""
        n, x, y, xx, xy, yy = self[topic]
        more, of_more = amount * games, out_of * games
        xx, xy, yy = xx + amount * more, xy + out_of * more, yy + out_of * of_more
        self[topic] = Sums(n + games, x + more, y + of_more, xx, xy, yy)

    def __add__(self, other: "Samples") -> "Samples":
        return Samples(self | {topic: self[topic] | sums for topic, sums in other.items()})
