"""What a bot has learnt, as plain data."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import repeat
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[np.float64]


@dataclass(frozen=True, eq=False)
class Gauge:
    """The traits of a situation that are worth reading, each with its usual value and range."""

    names: tuple[str, ...] = ()
    centres: Array = field(default_factory=lambda: np.zeros(0))
    spreads: Array = field(default_factory=lambda: np.ones(0))

    def read(self, situation: Mapping[str, float]) -> Array:
        """First comes a one, for what holds in every situation."""
        amounts = np.fromiter(map(situation.get, self.names, repeat(0)), float, len(self.names))
        return np.concatenate(((1.0,), (amounts - self.centres) / self.spreads))


@dataclass(frozen=True, eq=False)
class Taste:
    """For one question: how much each trait of an answer is liked, given the situation."""

    rows: dict[str, int]
    weights: Array
    """A row for each trait of an answer, and a column for each of the gauge's first readings."""

    def liking(self, reading: Array) -> dict[str, float]:
        amounts = (self.weights * reading[: self.weights.shape[1]]).sum(axis=1)
        return dict(zip(self.rows, amounts.tolist(), strict=True))


@dataclass(frozen=True, eq=False)
class Policy:
    """A question for which it has no taste is answered at random."""

    gauge: Gauge = Gauge()
    tastes: dict[str, Taste] = field(default_factory=dict)
    games: int = 0
    """How many it was trained on."""

    @property
    def digest(self) -> str:
        """Equal for policies that are equal in every byte."""
        gauge = self.gauge
        parts = [repr(gauge.names).encode(), gauge.centres.tobytes(), gauge.spreads.tobytes()]
        for key, taste in self.tastes.items():
            parts += [repr((key, taste.rows)).encode(), taste.weights.tobytes()]
        return hashlib.sha256(b"".join(parts)).hexdigest()
