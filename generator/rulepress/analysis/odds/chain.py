"""Exact chances, by merging positions that are alike and solving the equations between them.

Each position's future is summed up as the chances of reaching an end, the start of a round, or a
position that play can circle back to. Only the last two kinds are unknowns, so those are few.
"""

from collections import defaultdict
from collections.abc import Generator, Hashable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from math import gcd, lcm

from rulepress.analysis.odds.equations import Place, Solution, solved
from rulepress.analysis.odds.positions import Position, Positions, Step
from rulepress.analysis.odds.ranges import UndecidedError
from rulepress.rules.program.runtime import MOST_NUMBER

MOST_STATES = 60_000
MOST_ANSWERS = 300_000
MOST_TERMS = 30_000_000
"""Of all the sums together. A long number counts for several."""
CEILINGS = tuple(2**power for power in range(3, 11))


class TooManyStatesError(Exception):
    pass


def solve(positions: Positions, starts: Sequence[Sequence[Step]]) -> tuple[list[Solution], int]:
    """What each start comes to, under the lowest ceiling that will do; and how many states."""
    # Seats are numbers too.
    for ceiling in (it for it in CEILINGS if it >= positions.machine.table.seats - 1):
        with suppress(UndecidedError):
            return _Chain(positions, ceiling).solve(starts)
    return _Chain(positions, MOST_NUMBER).solve(starts)


@dataclass(frozen=True, slots=True)
class _Spread:
    ways: dict[tuple[Place, int], int]
    """By where they lead, and the rounds that they begin."""
    out_of: int = 1


class _Chain:
    def __init__(self, positions: Positions, ceiling: int) -> None:
        self._positions, self._ceiling = positions, ceiling
        self._numbers: dict[Hashable, int] = {}
        self._waiting: dict[int, Position] = {}
        self._spreads: dict[int, _Spread] = {}
        self._unknowns: list[int] = []
        self._answers = self._terms = 0

    def solve(self, starts: Sequence[Sequence[Step]]) -> tuple[list[Solution], int]:
        numbers = [-1 - index for index in range(len(starts))]
        for number, steps in zip(numbers, starts, strict=True):
            self._explore(number, steps)
        for unknown in self._unknowns:
            if unknown in self._waiting:
                self._explore(unknown, self._steps_from(unknown))
        unknowns = {it: self._spreads[it].ways for it in (*numbers, *self._unknowns)}
        return solved(unknowns, numbers, self._spend), len(self._numbers)

    def _steps_from(self, number: int) -> Iterable[Step]:
        return self._positions.follow(self._waiting.pop(number), self._ceiling)

    def _explore(self, number: int, steps: Iterable[Step]) -> None:
        """Depth first, with a stack of its own, as play can go deeper than Python."""
        stack = [self._spread(number, steps)]
        while stack:
            if (deeper := next(stack[-1], None)) is None:
                stack.pop()
            else:
                stack.append(self._spread(deeper, self._steps_from(deeper)))

    def _spread(self, own: int, steps: Iterable[Step]) -> Generator[int, None, None]:
        """Yields each position whose spread it needs first."""
        parts = []
        for position, weight, begun, answers in steps:
            self._answers += answers
            if position.state.question is None:
                parts.append((_Spread({(self._positions.label(position), begun): 1}), weight))
                continue
            number = self._number(position)
            if not begun and number in self._waiting:
                yield number
            if begun or number not in self._spreads:
                self._unknowns.append(number)
                parts.append((_Spread({(number, begun): 1}), weight))
            else:
                parts.append((self._spreads[number], weight))
        for spread, _ in parts:
            self._spend(10 * len(spread.ways), spread.out_of)
        self._spreads[own] = _mixed(parts)

    def _number(self, position: Position) -> int:
        count = len(self._numbers)
        number = self._numbers.setdefault(self._positions.key(position), count)
        if number == count:
            self._waiting[number] = position
        if count > MOST_STATES or self._answers > MOST_ANSWERS:
            raise TooManyStatesError
        return number

    def _spend(self, terms: int, as_large_as: int) -> None:
        self._terms += terms * (1 + as_large_as.bit_length() // 1024) ** 2
        if self._terms > MOST_TERMS or self._answers > MOST_ANSWERS:
            raise TooManyStatesError


def _mixed(parts: list[tuple[_Spread, int]]) -> _Spread:
    if len(parts) == 1:
        return parts[0][0]
    common = lcm(*(spread.out_of for spread, _ in parts))
    ways: dict[tuple[Place, int], int] = defaultdict(int)
    for spread, weight in parts:
        scale = common // spread.out_of * weight
        for target, count in spread.ways.items():
            ways[target] += count * scale
    divisor = gcd(*ways.values())
    return _Spread({it: n // divisor for it, n in ways.items()}, sum(ways.values()) // divisor)
